//! A place in a matrix, from which neighbouring elements are a constant distance away.

use super::{COLUMN, Part};
use crate::vector::{
    kernel::{Access, Strides},
    lanes::Lanes,
};
use toy_emit::{arith, memref};
use toy_mlir::{Builder, Value};

/// After the product's own three axes, one whose subscript is the place's offset in the buffer.
const OFFSET: usize = 3;

#[derive(Clone)]
pub(super) struct View<'c> {
    access: Access<'c>,
    offset: Value<'c>,
}

impl<'c> Part<'c, '_> {
    /// The first element of this part's matrix in `access`.
    pub(super) fn view(&self, b: Builder<'c>, access: &Access<'c>) -> View<'c> {
        let steps = self.product.axes.map(|axis| access.step(axis));
        let offset = self.at.offset(b, &access.at, 0);
        View::new(b.at(access.location), access.buffer, offset, steps)
    }
}

impl<'c> View<'c> {
    pub(super) fn new(
        b: Builder<'c>,
        buffer: Value<'c>,
        offset: Value<'c>,
        steps: [i64; 3],
    ) -> Self {
        let at = Strides {
            start: 0,
            steps: [&steps[..], &[1]].concat(),
        };
        let location = b.location();
        let access = Access {
            buffer,
            at,
            location,
        };
        Self { access, offset }
    }

    pub(super) fn step(&self, axis: usize) -> i64 {
        self.access.step(axis)
    }

    /// The place that is so many steps further along an axis.
    pub(super) fn moved(&self, b: Builder<'c>, axis: usize, by: Value<'c>) -> Self {
        let distance = match self.step(axis) {
            0 => return self.clone(),
            1 => by,
            step => arith::muli(b, by, arith::int(b, step, by.ty())),
        };
        Self {
            access: self.access.clone(),
            offset: arith::addi(b, self.offset, distance),
        }
    }

    /// The same for a constant, which costs no instruction.
    pub(super) fn shifted(&self, axis: usize, by: usize) -> Self {
        let mut shifted = self.clone();
        shifted.access.at.start += self.step(axis) * by as i64;
        shifted
    }

    /// The panel of a packed operand that starts here. Within it, columns are neighbours.
    pub(super) fn panel(mut self) -> Self {
        self.access.at.steps[COLUMN] = 1;
        self
    }

    fn lanes(&self) -> Lanes<'c> {
        Lanes::origin(OFFSET + 1).at(OFFSET, self.offset)
    }

    pub(super) fn load_one(&self, b: Builder<'c>) -> Value<'c> {
        self.lanes().load_one(b, &self.access)
    }

    pub(super) fn load(&self, b: Builder<'c>, axis: usize, count: usize) -> Value<'c> {
        self.lanes().along(axis, count).load(b, &self.access)
    }

    pub(super) fn store(&self, b: Builder<'c>, axis: usize, vector: Value<'c>) {
        let count = toy_emit::vector::lanes(vector);
        self.lanes()
            .along(axis, count)
            .store(b, vector, &self.access);
    }

    /// Starts to bring the element into the second-level cache. It may lie past the end of the buffer.
    pub(super) fn prefetch(&self, b: Builder<'c>) {
        self.lanes().prefetch(b, &self.access);
    }

    /// The same, into the first level.
    pub(super) fn prefetch_near(&self, b: Builder<'c>) {
        let at = self.lanes().offset(b, &self.access.at, 0);
        memref::prefetch_near(b, self.access.buffer, at);
    }
}
