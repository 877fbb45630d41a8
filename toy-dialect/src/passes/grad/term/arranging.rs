//! Terms whose elements are moved, repeated or picked.

use super::{Operand, Term, size};
use crate::{build, extensions::Subscripts, types};
use toy_mlir::{Builder, Value};

impl<'c> Term<'c> {
    pub(crate) fn transpose(self) -> Self {
        self.inferred(build::transpose(self.b, self.value()))
    }

    pub(crate) fn permute(self, axes: &[usize]) -> Self {
        self.inferred(build::permute(self.b, self.value(), axes))
    }

    /// Swaps the last two axes.
    pub(crate) fn transpose_matrices(self) -> Self {
        let rank = self.rank();
        if rank == 2 {
            return self.transpose();
        }
        self.permute(
            &(0..rank - 2)
                .chain([rank - 1, rank - 2])
                .collect::<Vec<_>>(),
        )
    }

    pub(crate) fn reshape(self, shape: &[usize]) -> Self {
        if self.shape() == shape {
            return self;
        }
        self.with(build::reshape(
            self.b,
            self.value(),
            types::tensor(self.b.context(), shape),
        ))
    }

    /// Inserts an axis of size 1.
    pub(crate) fn unsqueeze(self, axis: usize) -> Self {
        let mut shape = self.shape();
        shape.insert(axis, 1);
        self.reshape(&shape)
    }

    /// One matrix, with the rows of a whole batch.
    pub(crate) fn rows(self) -> Self {
        let shape = self.shape();
        let (leading, last) = shape.split_at(shape.len() - 1);
        self.reshape(&[size(leading), size(last)])
    }

    /// Broadcasts to a shape.
    pub(crate) fn stretch(self, shape: &[usize]) -> Self {
        if self.size() == 1 || self.size() == size(shape) {
            return self.reshape(shape);
        }
        self * self.with(1.0).reshape(shape)
    }

    /// Undoes a broadcast from `narrow` to `wide`. This term broadcasts to `wide`, and the result to `narrow`.
    pub(crate) fn unbroadcast(self, wide: &[usize], narrow: &[usize]) -> Self {
        if wide == narrow {
            return self;
        }
        if size(narrow) == 1 {
            return self.sum(None) * (size(wide) / self.size()) as f64;
        }
        let padded = |shape: &[usize]| [&vec![1; wide.len() - shape.len()], shape].concat();
        let (narrow, mut own) = (padded(narrow), padded(&self.shape()));
        let mut total = self;
        let mut copies = 1.0;
        for axis in (0..wide.len())
            .rev()
            .filter(|&axis| narrow[axis] != wide[axis])
        {
            if own[axis] == 1 {
                copies *= wide[axis] as f64;
            } else {
                total = total.sum(Some((axis + self.rank() - wide.len()) as i64));
                own[axis] = 1;
            }
        }
        let leading = own.iter().take_while(|&&size| size == 1).count();
        total.reshape(&own[leading..]) * copies
    }

    pub(crate) fn concatenate(b: Builder<'c>, parts: &[Value<'c>]) -> Self {
        Self::number(b, 0.0).inferred(build::concatenate(b, parts, 0))
    }

    /// `self[subscripts]`
    pub(crate) fn index(self, subscripts: &Subscripts<'c>) -> Self {
        self.inferred(build::index(self.b, self.value(), subscripts))
    }

    /// The tensor after `self[subscripts] = value`.
    pub(crate) fn set(self, subscripts: &Subscripts<'c>, value: impl Into<Operand<'c>>) -> Self {
        self.with(build::update(
            self.b,
            self.value(),
            subscripts,
            self.with(value).value(),
            false,
        ))
    }

    /// The tensor after `self[subscripts] += value`.
    pub(crate) fn add_at(self, subscripts: &Subscripts<'c>, value: Self) -> Self {
        self.with(build::update(
            self.b,
            self.value(),
            subscripts,
            self.with(value).value(),
            true,
        ))
    }
}
