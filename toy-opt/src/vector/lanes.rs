//! Running a kernel's code for several neighbouring elements at once.
//!
//! A remainder is the same code with a shorter vector, such as `vector<3xf64>`, so there are no
//! masks and nothing is read past the end of a buffer.

mod access;
mod evaluate;

pub(super) use access::shuffles;

use super::{Machine, kernel::Strides};
use toy_emit::{arith, scf};
use toy_mlir::{Builder, Type, Value};

/// A run of elements: it starts at a position, and goes on along one axis. It may be several short rows, one
/// after another.
#[derive(Clone)]
pub(super) struct Lanes<'c> {
    /// A subscript for each axis; `None` is 0.
    position: Vec<Option<Value<'c>>>,
    /// What is added to each subscript.
    shift: Vec<usize>,
    axis: Option<usize>,
    pub(super) count: usize,
    /// If there are several rows: the axis that leads to the next, and the lanes in each.
    rows: Option<(usize, usize)>,
    /// If it is known, code that suits only some processors can be used.
    machine: Option<Machine>,
}

impl<'c> Lanes<'c> {
    /// The first element of a kernel with this many axes.
    pub(super) fn origin(axes: usize) -> Self {
        Self {
            position: vec![None; axes],
            shift: vec![0; axes],
            axis: None,
            count: 1,
            rows: None,
            machine: None,
        }
    }

    pub(super) fn on(self, machine: Machine) -> Self {
        Self {
            machine: Some(machine),
            ..self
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
            rows: None,
            ..self.clone()
        }
    }

    /// This run and the next ones along `axis`, `height` in all. Code with a gather cannot have several rows.
    pub(super) fn stacked(&self, axis: usize, height: usize) -> Self {
        if self.count == 1 {
            return self.along(axis, height);
        }
        Self {
            count: height * self.count,
            rows: (height > 1).then_some((axis, self.count)),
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

    /// How far one of the lanes is from the first.
    fn distance(&self, at: &Strides, lane: usize) -> i64 {
        let step = self.axis.map_or(0, |axis| at.steps[axis]);
        match self.rows {
            Some((axis, width)) => {
                (lane / width) as i64 * at.steps[axis] + (lane % width) as i64 * step
            }
            None => lane as i64 * step,
        }
    }

    /// Where one of the lanes is in a buffer. The constant part comes last, where it folds into the
    /// machine's addressing.
    pub(super) fn offset(&self, b: Builder<'c>, at: &Strides, lane: usize) -> Value<'c> {
        let index = |value| arith::int(b, value, Type::index(b.context()));
        let shifts = at
            .steps
            .iter()
            .zip(&self.shift)
            .map(|(step, &shift)| step * shift as i64);
        let constant = at.start + shifts.sum::<i64>() + self.distance(at, lane);
        let terms =
            self.position
                .iter()
                .zip(&at.steps)
                .filter_map(|(&subscript, &step)| match step {
                    0 => None,
                    1 => subscript,
                    _ => Some(arith::muli(b, subscript?, index(step))),
                });
        match terms.reduce(|sum, term| arith::addi(b, sum, term)) {
            Some(sum) if constant == 0 => sum,
            Some(sum) => arith::addi(b, sum, index(constant)),
            None => index(constant),
        }
    }
}
