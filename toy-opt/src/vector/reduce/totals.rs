//! Running totals in vector registers.

use super::extremes;
use crate::vector::{
    Machine,
    kernel::{Kernel, Reduction, Term, cost},
    lanes::Lanes,
    machine::FUNCTION_CYCLES,
    map,
    prefetch::Streams,
    range::{Range, pieces},
};
use toy_emit::{arith, vector};
use toy_mlir::{Builder, Value};

/// So many vectors at a time hide the latency of an addition.
pub(super) const TOTALS: usize = 4;
/// A maximum takes twice as many, since it has more to do once for each step of its loop.
pub(super) const MOST_VECTORS: usize = 2 * TOTALS;
/// The code in one step of a loop costs about so many cycles for each lane, at most.
const STEP_CYCLES: f64 = 8.0;

pub(super) struct Reducer<'c, 'k> {
    pub(super) machine: Machine,
    pub(super) kernel: &'k Kernel<'c>,
    pub(super) reduction: &'k Reduction<'c>,
    pub(super) ranges: &'k [Range<'c>],
}

/// How many copies of the code to put in a loop's body, if it is short.
fn copies(code: &[Term<'_>]) -> usize {
    1 << ((STEP_CYCLES / cost(code).max(1.0)) as usize)
        .clamp(1, TOTALS)
        .ilog2()
}

/// How many lanes of the code to run side by side.
pub(super) fn lanes_for(machine: Machine, code: &[Term<'_>]) -> usize {
    if cost(code) < FUNCTION_CYCLES {
        copies(code) * machine.lanes
    } else {
        map::lanes_for(machine, cost(code))
    }
}

impl<'c> Reducer<'c, '_> {
    pub(super) fn copies(&self) -> usize {
        copies(&self.reduction.code)
    }

    /// Whether to combine many vectors into one total, and not each into its own.
    fn combines_many(&self) -> bool {
        self.reduction.combiner.extreme().is_some() && self.copies() > 1
    }

    /// The lanes of the total of a row.
    pub(super) fn lanes_along_row(&self) -> usize {
        let length = self.kernel.extents[self.kernel.extents.len() - 1];
        let lanes =
            if self.combines_many() || length <= TOTALS * self.machine.lanes && self.copies() > 1 {
                self.machine.lanes
            } else {
                lanes_for(self.machine, &self.reduction.code)
            };
        lanes.min(length.next_power_of_two())
    }

    pub(super) fn combine(&self, b: Builder<'c>, values: &[Value<'c>]) -> Value<'c> {
        let Reduction {
            combiner,
            start,
            code,
            ..
        } = self.reduction;
        let b = b.at(combiner.location);
        match combiner.extreme().filter(|_| !self.machine.is_neon()) {
            Some(beats) if extremes::is_ordinary(start) && extremes::is_ordinary(code) => {
                extremes::of_ordinary(b, beats, values)
            }
            Some(beats) if values.len() > 2 => extremes::of_any(b, beats, values),
            Some(_) | None => combiner.combine(b, values),
        }
    }

    /// The totals of the outputs `at`, `height` times over: each vector holds so many steps of the last axis.
    pub(super) fn total(&self, b: Builder<'c>, at: &Lanes<'c>, height: usize) -> Value<'c> {
        let (last, lanes) = (self.kernel.extents.len() - 1, height * at.count);
        let vectors = lanes.div_ceil(self.machine.lanes);
        let length = self.kernel.extents[last];
        let room = if self.combines_many() || length <= TOTALS * height {
            2 * self.copies()
        } else {
            self.copies()
        };
        let step = height << (room / vectors).max(1).ilog2();
        let runs = |at: &Lanes<'c>, length| -> Vec<_> {
            pieces(length, height)
                .map(|(offset, height)| at.shifted(last, offset).stacked(last, height))
                .collect()
        };
        if last == self.kernel.rank && length <= step && self.ranges[last].is_whole() {
            return vector::resize(b, self.add(b, None, &runs(at, length), lanes), lanes);
        }
        let streams = Streams::along(self.machine, self.kernel, last);
        let identities = self.reduction.combiner.identities(b, at.with_spare(lanes));
        let total = self.fold_outer(b, at, self.kernel.rank, identities, &|b, at, total| {
            self.ranges[last].fold(b, step, vec![total], |b, start, length, totals| {
                let at = at.at(last, start);
                if at.count == 1 {
                    streams.prefetch(b, &at.along(last, length));
                }
                vec![self.add(b, Some(totals[0]), &runs(&at, length), lanes)]
            })[0]
        });
        vector::resize(b, total, lanes)
    }

    /// Passes a total through loops over the reduced axes from `axis` on, but for the last.
    fn fold_outer(
        &self,
        b: Builder<'c>,
        at: &Lanes<'c>,
        axis: usize,
        total: Value<'c>,
        body: &dyn Fn(Builder<'c>, &Lanes<'c>, Value<'c>) -> Value<'c>,
    ) -> Value<'c> {
        if axis == self.kernel.extents.len() - 1 {
            return body(b, at, total);
        }
        self.ranges[axis].fold(b, 1, vec![total], |b, start, _, totals| {
            vec![self.fold_outer(b, &at.at(axis, start), axis + 1, totals[0], body)]
        })[0]
    }

    /// Combines the code's values in these runs with a total of so many lanes. The last run may be shorter.
    /// The total, and so the result, may have spare lanes.
    pub(super) fn add(
        &self,
        b: Builder<'c>,
        total: Option<Value<'c>>,
        runs: &[Lanes<'c>],
        lanes: usize,
    ) -> Value<'c> {
        let Reduction { combiner, code, .. } = self.reduction;
        let all = total.map_or(runs[0].with_spare(lanes), vector::lanes);
        let pad = |run: &Lanes<'c>, mut value: Value<'c>| {
            if run.count < lanes {
                let length = vector::lanes(value);
                let chosen = (0..lanes).map(|lane| if lane < run.count { lane } else { length });
                value = vector::shuffle(b, value, combiner.identities(b, length), chosen);
            }
            vector::resize(b, value, all)
        };
        let (mut values, mut total) = (Vec::new(), total);
        if let Some((Term::Apply(op, factors), before)) = code.split_last()
            && self.machine.has_fma
            && combiner.adds_floats()
            && combiner.sums_products_of(*op)
        {
            // A chain of several would keep the next step of the loop waiting for the total.
            let mut sum = if runs.len() == 1 { total.take() } else { None };
            for run in runs {
                let terms = run.evaluate_terms(b, before, &[]);
                let (b, [x, y]) = (
                    b.at(op.location()),
                    [0, 1].map(|side| pad(run, terms[factors[side]])),
                );
                sum =
                    Some(sum.map_or_else(|| arith::mulf(b, x, y), |sum| vector::fma(b, x, y, sum)));
            }
            values.extend(sum);
        } else {
            for run in runs {
                values.push(pad(run, run.evaluate_terms(b, code, &[])[code.len() - 1]));
            }
        }
        let Some(total) = total else {
            return self.combine(b, &values);
        };
        if self.combines_many() {
            return self.combine(b, &[&[total], values.as_slice()].concat());
        }
        self.combine(b, &[total, self.combine(b, &values)])
    }
}
