//! The loops of each [`Method`](super::Method).

use super::{method::STRIP, totals::Reducer};
use crate::vector::{
    kernel::{Kernel, Term, cost},
    lanes::Lanes,
    map,
    prefetch::{self, Streams},
    range::{Range, each_point},
};
use toy_emit::vector;
use toy_mlir::{Builder, Value};

impl<'c> Reducer<'c, '_> {
    /// Along rows, `group` of them at a time.
    pub(super) fn rows(&self, b: Builder<'c>, start: &Lanes<'c>, group: usize) {
        let outputs: Vec<_> = (0..self.kernel.rank).collect();
        let total = |b, at: &Lanes<'c>| self.total(b, at, self.lanes_along_row());
        let Some((&axis, outer)) = outputs.split_last().filter(|_| group > 1) else {
            return each_point(b, self.ranges, &outputs, start, &|b, at| {
                self.conclude(b, at, self.halve(b, total(b, at), 1));
            });
        };
        each_point(b, self.ranges, outer, start, &|b, at| {
            self.ranges[axis].steps(b, group, &|b, first, count| {
                let at = at.at(axis, first);
                let rows = (0..count).map(|row| total(b, &at.shifted(axis, row)));
                let totals = self.combine_each(b, rows.collect());
                self.conclude(b, &at.along(axis, count), totals);
            });
        });
    }

    /// Vectors of `width` outputs along `axis`, whose totals stay in registers. A vector holds `height` such rows.
    pub(super) fn across(
        &self,
        b: Builder<'c>,
        start: &Lanes<'c>,
        axis: usize,
        width: usize,
        height: usize,
    ) {
        let (before, after): (Vec<_>, Vec<_>) = (0..self.kernel.rank)
            .filter(|&other| other != axis)
            .partition(|&other| other < axis);
        each_point(b, self.ranges, &before, start, &|b, at| {
            if after.is_empty() {
                prefetch::gathered_rows(b, self.machine, self.kernel, self.ranges, at, axis);
            }
            self.ranges[axis].vectors(b, at, axis, width, &|b, at| {
                each_point(b, self.ranges, &after, at, &|b, at| {
                    self.conclude(b, at, self.halve(b, self.total(b, at, height), at.count));
                });
            });
        });
    }

    /// Down columns: a few rows at a time are combined into a strip of the output.
    pub(super) fn columns(&self, b: Builder<'c>, start: &Lanes<'c>, axis: usize) {
        let Kernel {
            rank,
            extents,
            output,
            code,
            ..
        } = self.kernel;
        let (last, lanes, height) = (extents.len() - 1, self.machine.lanes, self.copies());
        let others: Vec<_> = (0..*rank).filter(|&other| other != axis).collect();
        let reduced: Vec<_> = (*rank..last).collect();
        let streams = Streams::below(self.machine, self.kernel, axis, last, height);
        let add_rows = |b, at: &Lanes<'c>, height| {
            let rows: Vec<_> = (0..height).map(|row| at.shifted(last, row)).collect();
            for row in &rows {
                streams.prefetch(b, row);
            }
            at.store(
                b,
                self.add(b, Some(at.load(b, output)), &rows, at.count),
                output,
            );
        };
        each_point(b, self.ranges, &others, start, &|b, at| {
            self.ranges[axis].blocks(b, STRIP, |b, strip| {
                strip.vectors(b, at, axis, lanes, &|b, at| {
                    at.store(b, at.evaluate(b, &self.reduction.start, &[]), output)
                });
                each_point(b, self.ranges, &reduced, at, &|b, at| {
                    self.ranges[last].steps(b, height, &|b, row, height| {
                        strip.vectors(b, &at.at(last, row), axis, lanes, &|b, at| {
                            add_rows(b, at, height)
                        });
                    });
                });
                finish(
                    b,
                    self.kernel,
                    strip,
                    at,
                    axis,
                    map::lanes_for(self.machine, cost(code)),
                );
            });
        });
    }

    /// Takes in the totals' first values, runs the code that follows the reduction, and stores the results.
    fn conclude(&self, b: Builder<'c>, at: &Lanes<'c>, mut totals: Value<'c>) {
        let (combiner, start) = (self.reduction.combiner, &self.reduction.start);
        // Adding 0 does something: it makes 0 of -0.
        let is_idle = matches!(start[..], [Term::Number(number)] if number == combiner.identity(b))
            && !combiner.adds_floats();
        if !is_idle {
            totals = self.combine(b, &[at.evaluate(b, start, &[]), totals]);
        }
        at.store(
            b,
            at.evaluate(b, &self.kernel.code, &[totals]),
            &self.kernel.output,
        );
    }

    /// Combines the halves of a vector until at most so many lanes are left.
    fn halve(&self, b: Builder<'c>, mut totals: Value<'c>, lanes: usize) -> Value<'c> {
        while vector::lanes(totals) > lanes {
            let half = vector::lanes(totals) / 2;
            let halves =
                [0..half, half..2 * half].map(|lanes| vector::shuffle(b, totals, totals, lanes));
            totals = self.combine(b, &halves);
        }
        totals
    }

    /// A vector with a lane for each of these, in which its lanes are combined.
    ///
    /// `[a0 a1]` and `[b0 b1]` give `[a0 b1]` and `[a1 b0]`, whose sum is `[a b]`. The same is then done
    /// with pairs of lanes, and so on. So one operation serves two rows, and then four.
    fn combine_each(&self, b: Builder<'c>, rows: Vec<Value<'c>>) -> Value<'c> {
        let count = rows.len();
        let mut rows: Vec<_> = rows
            .into_iter()
            .map(|row| self.halve(b, row, self.machine.lanes))
            .collect();
        let lanes = vector::lanes(rows[0]);
        for half in (0..count.next_power_of_two().ilog2()).map(|level| 1 << level) {
            let merge = |pair: &[Value<'c>]| {
                let (x, y) = (pair[0], pair[pair.len() - 1]);
                let straight =
                    (0..lanes).map(|lane| if lane & half == 0 { lane } else { lanes + lane });
                let crossed = straight.clone().map(|lane| lane ^ half);
                self.combine(
                    b,
                    &[
                        vector::shuffle(b, x, y, straight),
                        vector::shuffle(b, x, y, crossed),
                    ],
                )
            };
            rows = rows.chunks(2).map(merge).collect();
        }
        vector::resize(b, self.halve(b, rows[0], count.next_power_of_two()), count)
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
