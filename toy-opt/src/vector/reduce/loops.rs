//! The loops of a reduction along rows, and of one down columns.

use super::{MOST_TOTALS, STRIP};
use crate::vector::{
    Machine,
    kernel::{Kernel, Reduction, Term, cost},
    lanes::Lanes,
    map,
    range::{Range, each_point, pieces},
};
use toy_emit::vector;
use toy_mlir::{Builder, Value};

pub(super) struct Reducer<'c, 'k> {
    pub(super) machine: Machine,
    pub(super) kernel: &'k Kernel<'c>,
    pub(super) reduction: &'k Reduction<'c>,
    pub(super) ranges: &'k [Range<'c>],
}

impl<'c> Reducer<'c, '_> {
    /// How many copies of the code to put in a loop's body, if it is short.
    fn copies(&self) -> usize {
        1 << ((8.0 / cost(&self.reduction.code).max(1.0)) as usize)
            .clamp(1, MOST_TOTALS)
            .ilog2()
    }

    fn identity(&self, b: Builder<'c>, lanes: usize) -> Value<'c> {
        self.reduction.combiner.identities(b, lanes)
    }

    fn combine(&self, b: Builder<'c>, values: &[Value<'c>]) -> Value<'c> {
        self.reduction.combiner.combine(b, values)
    }

    pub(super) fn rows(&self, b: Builder<'c>, start: &Lanes<'c>) {
        let Kernel {
            rank,
            extents,
            code,
            output,
            ..
        } = self.kernel;
        let length = extents[extents.len() - 1];
        let lanes = self.machine.lanes.min(length.next_power_of_two());
        each_point(
            b,
            self.ranges,
            &(0..*rank).collect::<Vec<_>>(),
            start,
            &|b, at| {
                let totals = vec![
                    self.identity(b, lanes);
                    self.copies()
                        .min(length.div_ceil(lanes).next_power_of_two())
                ];
                let mut total = self.combine(b, &self.row(b, at, *rank, totals));
                while let half @ 1.. = vector::lanes(total) / 2 {
                    total = self.combine(
                        b,
                        &[0..half, half..2 * half]
                            .map(|lanes| vector::shuffle(b, total, total, lanes)),
                    );
                }
                let Reduction {
                    combiner, start, ..
                } = self.reduction;
                if !matches!(start[..], [Term::Number(number)] if number == combiner.identity(b)) {
                    total = self.combine(b, &[at.evaluate(b, start, &[]), total]);
                }
                at.store(b, at.evaluate(b, code, &[total]), output);
            },
        );
    }

    /// Adds to `totals` everything from `axis` inwards.
    fn row(
        &self,
        b: Builder<'c>,
        at: &Lanes<'c>,
        axis: usize,
        totals: Vec<Value<'c>>,
    ) -> Vec<Value<'c>> {
        if axis < self.kernel.extents.len() - 1 {
            return self.ranges[axis].fold(b, 1, totals, |b, start, _, totals| {
                self.row(b, &at.at(axis, start), axis + 1, totals.to_vec())
            });
        }
        let lanes = vector::lanes(totals[0]);
        self.ranges[axis].fold(
            b,
            lanes * totals.len(),
            totals,
            |b, start, length, totals| {
                let mut totals = totals.to_vec();
                for (total, (offset, count)) in totals.iter_mut().zip(pieces(length, lanes)) {
                    let mut value = at
                        .at(axis, start)
                        .shifted(axis, offset)
                        .along(axis, count)
                        .evaluate(b, &self.reduction.code, &[]);
                    if count < lanes {
                        value = vector::shuffle(
                            b,
                            value,
                            self.identity(b, count),
                            (0..lanes).map(|lane| lane.min(count)),
                        );
                    }
                    *total = self.combine(b, &[*total, value]);
                }
                totals
            },
        )
    }

    pub(super) fn columns(&self, b: Builder<'c>, start: &Lanes<'c>, axis: usize) {
        let Kernel {
            rank,
            extents,
            output,
            ..
        } = self.kernel;
        let (last, lanes) = (extents.len() - 1, self.machine.lanes);
        let others: Vec<_> = (0..*rank).filter(|&other| other != axis).collect();
        each_point(b, self.ranges, &others, start, &|b, at| {
            self.ranges[axis].blocks(b, STRIP, |b, strip| {
                strip.vectors(b, at, axis, lanes, &|b, at| {
                    at.store(b, at.evaluate(b, &self.reduction.start, &[]), output)
                });
                each_point(
                    b,
                    self.ranges,
                    &(*rank..last).collect::<Vec<_>>(),
                    at,
                    &|b, at| {
                        self.ranges[last].steps(b, self.copies(), &|b, row, height| {
                            strip.vectors(b, &at.at(last, row), axis, lanes, &|b, at| {
                                let rows: Vec<_> = (0..height)
                                    .map(|row| {
                                        at.shifted(last, row).evaluate(b, &self.reduction.code, &[])
                                    })
                                    .collect();
                                at.store(
                                    b,
                                    self.combine(b, &[at.load(b, output), self.combine(b, &rows)]),
                                    output,
                                );
                            });
                        });
                    },
                );
                finish(
                    b,
                    self.kernel,
                    strip,
                    at,
                    axis,
                    map::lanes_for(self.machine, cost(&self.kernel.code)),
                );
            });
        });
    }
}

/// Runs the code that follows the reduction, on totals that are in the output and still in the cache.
pub(in crate::vector) fn finish<'c>(
    b: Builder<'c>,
    kernel: &Kernel<'c>,
    range: Range<'c>,
    at: &Lanes<'c>,
    axis: usize,
    lanes: usize,
) {
    if kernel.has_epilogue() {
        range.vectors(b, at, axis, lanes, &|b, at| {
            at.store(
                b,
                at.evaluate(b, &kernel.code, &[at.load(b, &kernel.output)]),
                &kernel.output,
            );
        });
    }
}
