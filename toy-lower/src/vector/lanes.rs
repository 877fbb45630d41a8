//! Running a kernel's code for several neighbouring elements at once.
//!
//! A remainder is the same code with a shorter vector, such as `vector<3xf64>`, so there are no
//! masks and nothing is read past the end of a buffer.

use super::{
    kernel::{Access, Term},
    math,
};
use crate::scalar;
use toy_dialect::{Binary, Unary};
use toy_emit::{arith, memref, scf, vector};
use toy_mlir::{Builder, Value};

/// A run of elements: it starts at a position, and goes on along one axis.
#[derive(Clone)]
pub(super) struct Lanes<'c> {
    /// A subscript for each axis; `None` is 0.
    position: Vec<Option<Value<'c>>>,
    /// What is added to each subscript.
    shift: Vec<usize>,
    axis: Option<usize>,
    pub(super) count: usize,
}

impl<'c> Lanes<'c> {
    /// The first element of a kernel with this many axes.
    pub(super) fn origin(axes: usize) -> Self {
        Self {
            position: vec![None; axes],
            shift: vec![0; axes],
            axis: None,
            count: 1,
        }
    }

    pub(super) fn at(&self, axis: usize, subscript: Value<'c>) -> Self {
        let mut moved = self.clone();
        (moved.position[axis], moved.shift[axis]) = (Some(subscript), 0);
        moved
    }

    pub(super) fn shifted(&self, axis: usize, by: usize) -> Self {
        let mut moved = self.clone();
        moved.shift[axis] += by;
        moved
    }

    pub(super) fn along(&self, axis: usize, count: usize) -> Self {
        Self {
            axis: Some(axis),
            count,
            ..self.clone()
        }
    }

    /// A loop over this run and the next ones along `axis`, `times` in all.
    pub(super) fn repeat(
        &self,
        b: Builder<'c>,
        axis: usize,
        times: usize,
        body: impl FnOnce(Builder<'c>, &Self),
    ) {
        let first = self.position[axis].unwrap_or_else(|| arith::index(b, 0));
        let bounds =
            [0, times].map(|n| arith::addi(b, first, arith::index(b, self.shift[axis] + n)));
        scf::for_loop(b, bounds, 1, |b, subscript| {
            body(b, &self.at(axis, subscript))
        });
    }

    /// The distance from one lane to the next.
    fn step(&self, strides: &[usize]) -> usize {
        self.axis.map_or(0, |axis| strides[axis])
    }

    /// Where one of the lanes is in a buffer. The constant part comes last, where it folds into the
    /// machine's addressing.
    fn offset(&self, b: Builder<'c>, strides: &[usize], lane: usize) -> Value<'c> {
        let constant = strides
            .iter()
            .zip(&self.shift)
            .map(|(stride, shift)| stride * shift)
            .sum::<usize>()
            + lane * self.step(strides);
        let terms = self
            .position
            .iter()
            .zip(strides)
            .filter_map(|(&subscript, &stride)| match stride {
                0 => None,
                1 => subscript,
                _ => Some(arith::muli(b, subscript?, arith::index(b, stride))),
            });
        match terms.reduce(|sum, term| arith::addi(b, sum, term)) {
            Some(sum) if constant == 0 => sum,
            Some(sum) => arith::addi(b, sum, arith::index(b, constant)),
            None => arith::index(b, constant),
        }
    }

    /// The first lane, as a scalar.
    pub(super) fn load_one(&self, b: Builder<'c>, access: &Access<'c>) -> Value<'c> {
        memref::load(b, access.buffer, &[self.offset(b, &access.strides, 0)])
    }

    pub(super) fn load(&self, b: Builder<'c>, access: &Access<'c>) -> Value<'c> {
        let scalar =
            |lane| memref::load(b, access.buffer, &[self.offset(b, &access.strides, lane)]);
        match self.step(&access.strides) {
            0 => vector::broadcast(b, scalar(0), self.count),
            1 => vector::load(
                b,
                access.buffer,
                self.offset(b, &access.strides, 0),
                self.count,
            ),
            _ => vector::from_elements(b, &(0..self.count).map(scalar).collect::<Vec<_>>()),
        }
    }

    /// Starts to bring the first lane into the cache. It may lie past the end of the buffer.
    pub(super) fn prefetch(&self, b: Builder<'c>, access: &Access<'c>) {
        memref::prefetch(b, access.buffer, self.offset(b, &access.strides, 0));
    }

    pub(super) fn store(&self, b: Builder<'c>, value: Value<'c>, access: &Access<'c>) {
        if self.step(&access.strides) == 1 {
            return vector::store(b, value, access.buffer, self.offset(b, &access.strides, 0));
        }
        for lane in 0..self.count {
            memref::store(
                b,
                vector::extract(b, value, lane),
                access.buffer,
                &[self.offset(b, &access.strides, lane)],
            );
        }
    }

    pub(super) fn number(&self, b: Builder<'c>, value: f64) -> Value<'c> {
        arith::float(b, value, vector::of_f64(b, self.count))
    }

    fn counter(&self, b: Builder<'c>, strides: &[usize]) -> Value<'c> {
        let first = vector::broadcast(
            b,
            arith::index_to_float(b, self.offset(b, strides, 0)),
            self.count,
        );
        let steps: Vec<_> = (0..self.count)
            .map(|lane| (lane * self.step(strides)) as f64)
            .collect();
        scalar::binary(b, Binary::Add, first, arith::floats(b, &steps, first.ty()))
    }

    /// The value of `code`.
    pub(super) fn evaluate(
        &self,
        b: Builder<'c>,
        code: &[Term<'c>],
        given: &[Value<'c>],
    ) -> Value<'c> {
        let mut values: Vec<Value<'c>> = Vec::new();
        for term in code {
            values.push(match *term {
                Term::Load(ref access) => self.load(b, access),
                Term::Counter(ref strides) => self.counter(b, strides),
                Term::Number(value) => self.number(b, value),
                Term::Unary(Unary::Exp, x) => math::exp(b, values[x]),
                Term::Unary(Unary::Log, x) => math::log(b, values[x]),
                Term::Unary(Unary::Tanh, x) => math::tanh(b, values[x]),
                Term::Unary(kind, x) => scalar::unary(b, kind, values[x]),
                Term::Binary(kind, x, y) => scalar::binary(b, kind, values[x], values[y]),
                Term::Given(number) => given[number],
            });
        }
        *values.last().expect("code is not empty")
    }
}
