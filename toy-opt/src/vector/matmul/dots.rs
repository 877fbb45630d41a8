//! A product with few rows or few columns, whose operands both run along the depth, such as a matrix times
//! a vector.
//!
//! Packing would cost as much as the product. So vectors run along the depth too: a group of dot products is
//! computed side by side, and their lanes are summed at the end. The large operand is read once, in order.

use super::{
    COLUMN, DEPTH, Part, Product, ROW,
    plan::DEPTH_STEP,
    tile::{multiply_add, resize},
    view::View,
};
use crate::vector::{combiner::Combiner, machine::LINE_BYTES, range::pieces, reduce};
use std::fmt;
use toy_emit::{arith, vector};
use toy_mlir::{Builder, Value};

/// With more rows than this, it pays to pack B.
const MOST_ROWS: usize = 16;
/// The most lines of the small operand in a group.
const MOST_SHORT: usize = 4;
/// The most lines of the large one: enough totals to hide the latency of a multiply-add.
const MOST_LONG: usize = 8;
/// The epilogue runs after so many lines of the large operand.
const FINISHED_TOGETHER: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Dots {
    /// Of the rows and the columns, the axis with more and the axis with fewer.
    long: usize,
    short: usize,
    /// The size of a group along each.
    long_step: usize,
    short_step: usize,
    lanes: usize,
}

impl Dots {
    pub(super) fn choose(product: &Product<'_>) -> Option<Self> {
        let (sizes, machine) = (product.sizes(), product.machine);
        let [rows, columns, depth] = sizes;
        if product.reduction().panel_width.is_some()
            || product.steps().iter().any(|steps| steps[DEPTH] != 1)
        {
            return None;
        }
        // Summing the lanes must cost less than packing B would, or than filling up its few columns.
        let has_few_rows = rows == 1
            || rows <= MOST_ROWS
                && 4 * rows <= depth
                && (rows <= MOST_SHORT || product.fits_cache(rows * depth));
        let has_few_columns = 2 * columns <= machine.lanes && depth >= 8 * machine.lanes;
        if !has_few_rows && !has_few_columns {
            return None;
        }
        let (long, short) = if rows > columns {
            (ROW, COLUMN)
        } else {
            (COLUMN, ROW)
        };
        let short_step =
            sizes[short].div_ceil(sizes[short].div_ceil(MOST_SHORT.min(machine.registers / 8)));
        let long_step = (machine.registers / 2 / short_step).min(MOST_LONG);
        Some(Self {
            long,
            short,
            long_step: 1 << long_step.ilog2(),
            short_step,
            lanes: machine.lanes.min(1 << depth.ilog2()),
        })
    }

    /// What a task's rows, columns and depth must be multiples of.
    pub(super) fn steps(self) -> [usize; 3] {
        let mut steps = [DEPTH_STEP; 3];
        (steps[self.long], steps[self.short]) = (self.long_step, self.short_step);
        steps
    }

    pub(super) fn write<'c>(self, b: Builder<'c>, part: &Part<'c, '_>) {
        let Product {
            kernel,
            axes,
            machine,
            ..
        } = part.product;
        let (combiner, start) = (
            part.product.reduction().combiner,
            &part.product.reduction().start,
        );
        // A's lines are rows, and B's are columns.
        let operands = part.product.operands().map(|operand| part.view(b, operand));
        part.ranges[self.long].blocks(b, FINISHED_TOGETHER, |b, block| {
            block.steps(b, self.long_step, &|b, long, longs| {
                part.ranges[self.short].steps(b, self.short_step, &|b, short, shorts| {
                    let lines = |axis: usize, first, count| {
                        let first = operands[axis].moved(b, axis, first);
                        (0..count)
                            .map(|line| first.shifted(axis, line))
                            .collect::<Vec<_>>()
                    };
                    let totals = self.group(
                        b,
                        part,
                        &lines(self.short, short, shorts),
                        &lines(self.long, long, longs),
                    );
                    let corner = part
                        .at
                        .at(axes[self.short], short)
                        .at(axes[self.long], long);
                    for (line, totals) in totals.chunks(longs).enumerate() {
                        let sums = sum_lanes(b, combiner, totals.to_vec());
                        for (sum, (offset, count)) in
                            sums.into_iter().zip(pieces(longs, self.lanes))
                        {
                            let at = corner
                                .shifted(axes[self.short], line)
                                .shifted(axes[self.long], offset)
                                .along(axes[self.long], count);
                            let sum = combiner
                                .combine(b, &[at.evaluate(b, start, &[]), resize(b, sum, count)]);
                            at.store(b, sum, &kernel.output);
                        }
                    }
                });
            });
            if kernel.has_epilogue() {
                part.ranges[self.short].each(b, |b, short| {
                    let at = part.at.at(axes[self.short], short);
                    let lanes = machine.lanes.min(self.long_step);
                    reduce::finish(b, kernel, block, &at, axes[self.long], lanes);
                });
            }
        });
    }

    /// A vector of totals for each pair of a line from `short` and a line from `long`.
    fn group<'c>(
        self,
        b: Builder<'c>,
        part: &Part<'c, '_>,
        short: &[View<'c>],
        long: &[View<'c>],
    ) -> Vec<Value<'c>> {
        let (product, lanes) = (part.product, self.lanes);
        let combiner = product.reduction().combiner;
        let sizes = product.sizes();
        let prefetches = product.machine.prefetches_streams()
            && !product.fits_cache(sizes[self.long] * sizes[DEPTH]);
        let zeros = combiner.identities(b, lanes);
        let totals = vec![zeros; short.len() * long.len()];
        part.ranges[DEPTH].fold(b, lanes, totals, |b, k, count, totals| {
            // A remainder is the last whole vector, with zeros in the lanes that have been counted.
            let counted = lanes - count;
            let k = arith::subi(b, k, arith::index(b, counted));
            let load = |line: &View<'c>| {
                let vector = line.moved(b, DEPTH, k).load(b, DEPTH, lanes);
                if counted == 0 {
                    return vector;
                }
                let chosen =
                    (0..lanes).map(|lane| if lane < counted { lanes + lane } else { lane });
                vector::shuffle(b, vector, zeros, chosen)
            };
            if prefetches {
                // The next group's lines, of which each step asks for its share.
                let every = (LINE_BYTES / product.bytes / lanes).clamp(1, long.len());
                let turn = arith::remui(
                    b,
                    arith::divui(b, k, arith::index(b, lanes)),
                    arith::index(b, every),
                );
                for line in long.iter().step_by(every) {
                    let next = line
                        .shifted(self.long, self.long_step)
                        .moved(b, self.long, turn);
                    next.moved(b, DEPTH, k).prefetch(b);
                }
            }
            let ys: Vec<_> = long.iter().map(load).collect();
            let mut sums = Vec::new();
            for x in short.iter().map(load) {
                for &y in &ys {
                    sums.push(multiply_add(b, combiner, x, y, totals[sums.len()]));
                }
            }
            sums
        })
    }
}

/// The sum of each vector's lanes, in order, in as few vectors as hold them. Each round adds neighbouring
/// lanes, which leaves room to join two vectors.
fn sum_lanes<'c>(
    b: Builder<'c>,
    combiner: Combiner<'c>,
    mut vectors: Vec<Value<'c>>,
) -> Vec<Value<'c>> {
    let lanes = vector::lanes(vectors[0]);
    for _ in 0..lanes.ilog2() {
        let join = |pair: &[Value<'c>]| {
            let (x, y) = (pair[0], pair[pair.len() - 1]);
            let halves =
                [0, 1].map(|first| vector::shuffle(b, x, y, (first..2 * lanes).step_by(2)));
            combiner.combine(b, &halves)
        };
        vectors = vectors.chunks(2).map(join).collect();
    }
    vectors
}

impl fmt::Display for Dots {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [rows, columns, _] = self.steps();
        write!(f, "as dot products in groups of {rows}x{columns}")
    }
}
