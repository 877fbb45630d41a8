//! The shape of an array, kept without an allocator.

use core::ops::Deref;

use super::error::Cause;

/// The language's limit on the number of axes.
pub(super) const MAX_RANK: usize = 32;

/// The dimensions of an array, outermost first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    dimensions: [usize; MAX_RANK],
    rank: usize,
}

impl Shape {
    pub(super) fn new(dimensions: &[usize]) -> Result<Self, Cause> {
        let mut shape = Self::default();
        dimensions.iter().try_for_each(|&size| shape.push(size))?;
        Ok(shape)
    }

    pub(super) fn push(&mut self, size: usize) -> Result<(), Cause> {
        *self.dimensions.get_mut(self.rank).ok_or(Cause::Rank)? = size;
        self.rank += 1;
        Ok(())
    }

    /// Checks that a Toy tensor can have this shape.
    pub(super) fn check(&self) -> Result<(), Cause> {
        if self.contains(&0) {
            return Err(Cause::Empty);
        }
        let bytes = self.iter().try_fold(8isize, |bytes, &size| {
            bytes.checked_mul(size.try_into().ok()?)
        });
        bytes.map(drop).ok_or(Cause::TooLarge)
    }
}

impl Deref for Shape {
    type Target = [usize];

    fn deref(&self) -> &[usize] {
        &self.dimensions[..self.rank]
    }
}
