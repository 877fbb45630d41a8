//! One kernel for neighbouring nests that work on the same rows, such as the four of a softmax.
//!
//! The lanes of a row each have a few of its columns, and the same ones in every nest. So what one nest stores and a
//! later one loads stays in a register, and is not stored at all unless something else needs it. A softmax then reads
//! and writes each element once.

mod search;

pub(super) use search::group;

use super::{
    index::{self, Bounded},
    launch::{Grid, Launcher, Thread},
    limits::THREADS,
    reduce::Lanes,
    work::Work,
};
use crate::vector::kernel::{Access, Kernel, Term};
use std::{cell::RefCell, slice};
use toy_emit::arith;
use toy_mlir::{Builder, Value};

/// The columns that a lane has, as long as there are lanes to spare.
const USUAL_COLUMNS: usize = 4;

/// What becomes one launch, or for a long reduction two.
pub(super) enum Run<'c> {
    Alone(Box<Work<'c>>),
    Rows(Rows<'c>),
}

impl<'c> Run<'c> {
    pub(super) fn work(&self) -> &[Work<'c>] {
        match self {
            Self::Alone(work) => slice::from_ref(work),
            Self::Rows(rows) => &rows.work,
        }
    }
}

pub(super) struct Rows<'c> {
    work: Vec<Work<'c>>,
    stages: Vec<Stage<'c>>,
    /// The rows, and the columns.
    shape: [usize; 2],
}

struct Stage<'c> {
    /// Its first axis is that of the rows, and its second, if it has one, that of the columns.
    kernel: Kernel<'c>,
    /// Whether anything but the later stages needs its output.
    is_stored: bool,
}

/// Whether two accesses name the same element, wherever in a row they are made.
fn is_same<'c>(one: &Access<'c>, other: &Access<'c>) -> bool {
    one.buffer == other.buffer && has_same_strides(one, other)
}

fn has_same_strides(one: &Access<'_>, other: &Access<'_>) -> bool {
    let place = |access: &Access<'_>| {
        (
            access.at.start,
            access.step(0),
            access.at.steps.get(1).copied().unwrap_or(0),
        )
    };
    place(one) == place(other)
}

/// What one lane knows.
struct Lane<'c, 't> {
    thread: &'t Thread<'c>,
    is_first: Value<'c>,
    row: Bounded<'c>,
    columns: Vec<Bounded<'c>>,
    /// The elements that it has loaded or computed, the latest last: for each of its columns, or one for the row.
    known: RefCell<Vec<(Access<'c>, Vec<Value<'c>>)>>,
}

impl<'c> Lane<'c, '_> {
    fn position(&self, column: usize) -> [Value<'c>; 2] {
        [self.row.safe, self.columns[column].safe]
    }

    fn elements(&self, b: Builder<'c>, access: &Access<'c>) -> Vec<Value<'c>> {
        let mut known = self.known.borrow_mut();
        if let Some((_, values)) = known.iter().rfind(|(other, _)| is_same(access, other)) {
            return values.clone();
        }
        let count = if access.at.steps.get(1).is_some_and(|&step| step != 0) {
            self.columns.len()
        } else {
            1
        };
        let values: Vec<_> = (0..count)
            .map(|column| self.thread.load(b, access, &self.position(column)))
            .collect();
        known.push((access.clone(), values.clone()));
        values
    }

    fn evaluate(
        &self,
        b: Builder<'c>,
        code: &[Term<'c>],
        column: usize,
        total: Option<Value<'c>>,
    ) -> Value<'c> {
        self.thread
            .evaluate_with(b, code, &self.position(column), total, &|b, access| {
                let values = self.elements(b, access);
                Some(values[column % values.len()])
            })
    }

    /// The kernel's outputs in this lane's row.
    fn compute(&self, b: Builder<'c>, lanes: Lanes, kernel: &Kernel<'c>) -> Vec<Value<'c>> {
        let Some(reduction) = &kernel.reduction else {
            let count = if kernel.rank == 2 {
                self.columns.len()
            } else {
                1
            };
            return (0..count)
                .map(|column| self.evaluate(b, &kernel.code, column, None))
                .collect();
        };
        let combiner = reduction.combiner;
        let identity = arith::constant(b, combiner.identity(b), combiner.ty);
        let element = |column: usize| {
            self.columns[column].choose(
                b,
                self.evaluate(b, &reduction.code, column, None),
                identity,
            )
        };
        let own = combiner.combine(b, &Vec::from_iter((0..self.columns.len()).map(element)));
        // The start may be in the output, which the first lane stores. So only that lane's copy of it counts.
        let started = combiner.combine(b, &[self.evaluate(b, &reduction.start, 0, None), own]);
        let own = arith::select(b, self.is_first, started, own);
        let total = lanes.tree(b, self.thread, combiner, own);
        vec![self.evaluate(b, &kernel.code, 0, Some(total))]
    }
}

impl<'c> Rows<'c> {
    pub(super) fn write(&self, launcher: &mut Launcher<'c>, b: Builder<'c>) -> String {
        let [rows, width] = self.shape;
        let lanes = Lanes {
            count: width
                .div_ceil(USUAL_COLUMNS)
                .next_power_of_two()
                .min(THREADS),
            are_adjacent: true,
        };
        let grid = Grid::of(rows.div_ceil(lanes.outputs()));
        let kernels: Vec<_> = self.stages.iter().map(|stage| &stage.kernel).collect();

        launcher.launch(b, "rows", &kernels, grid, |b, thread| {
            let [row, number] = lanes.of(b, thread);
            let row = Bounded::new(
                b,
                index::join(b, thread.workgroup, lanes.outputs(), row),
                rows,
                lanes.outputs(),
            );
            let column = |first: usize| match index::plus(b, number, first) {
                column if first + lanes.count <= width => Bounded {
                    safe: column,
                    is_inside: None,
                },
                column => Bounded::new(b, column, width, lanes.count),
            };
            let columns = (0..width).step_by(lanes.count).map(column).collect();
            let lane = Lane {
                thread,
                is_first: arith::equal(b, number, arith::index(b, 0)),
                row,
                columns,
                known: RefCell::default(),
            };

            for Stage { kernel, is_stored } in &self.stages {
                let values = lane.compute(b, lanes, kernel);
                if *is_stored {
                    for (column, &value) in values.iter().enumerate() {
                        let has_it = if kernel.rank == 2 {
                            lane.columns[column].is_inside
                        } else {
                            Some(lane.is_first)
                        };
                        index::guard(b, &[row.is_inside, has_it], |b| {
                            thread.store(b, kernel, value, &lane.position(column))
                        });
                    }
                }
                lane.known
                    .borrow_mut()
                    .push((kernel.output.clone(), values));
            }
        });
        format!(
            "one of {} nests that keep each row in registers, in trees of {}; {grid}",
            self.stages.len(),
            lanes.count
        )
    }
}
