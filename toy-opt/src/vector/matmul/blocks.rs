//! The loops of one task of a matrix product.
//!
//! ```text
//! for each block of columns:
//!   for each block of the depth:
//!     pack that block of B                 it stays in the second-level cache
//!     for each band of a few rows:
//!       pack that part of A                it stays in the first-level cache
//!       for each tile of the band:         that part of C stays in registers
//!         for each k:  C[tile] += A[rows, k] * B[k, columns]
//!       after the last block, run the epilogue on the band
//! ```

use super::{
    COLUMN, DEPTH, Part, Product, ROW, pack,
    plan::{Plan, Right},
    prefetch::Block,
    symmetric,
    tile::{Multiplier, Tile, resize},
    view::View,
};
use crate::vector::{
    kernel::{Term, cost},
    lanes::Lanes,
    machine::LINE_BYTES,
    map,
    range::{Range, pieces},
    reduce,
    tasks::Task,
};
use toy_emit::{arith, scf};
use toy_mlir::{Builder, Value, types};

/// How far ahead in a packed panel a tile prefetches.
const PANEL_AHEAD_BYTES: usize = 1024;
/// With a shorter depth, a tile ends too soon for prefetching to help.
const LEAST_PREFETCH_DEPTH: usize = 64;

pub(super) fn write<'c>(
    b: Builder<'c>,
    product: &Product<'c>,
    plan: Plan,
    task: &Task<'c>,
    start: &Lanes<'c>,
) {
    let line = LINE_BYTES / product.bytes;
    let mut b_size = 0;
    if plan.right == Right::Packed {
        b_size =
            (plan.depth * plan.columns.next_multiple_of(plan.tile.width)).next_multiple_of(line);
    }
    // The distance between the rows of a packed band is an odd number of lines, so that they share no set.
    let pitch = (plan.depth.div_ceil(line) | 1) * line;
    let size = b_size + if plan.packs_a { plan.band * pitch } else { 0 };
    let run = |scratch| {
        product.each_part(b, task, start, &|b, part| {
            let [a, right] = product.operands().map(|operand| part.view(b, operand));
            let blocks = Blocks {
                part,
                plan,
                a,
                b: right,
                c: part.view(b, &product.kernel.output),
                scratch,
                b_size,
                pitch,
                line,
            };
            blocks.write(b)
        })
    };
    if size == 0 {
        return run(None);
    }
    let ty = types::memref(&[size], product.reduction().combiner.ty);
    task.with_scratch(b, ty, |scratch| run(Some(scratch)));
}

struct Blocks<'c, 'p> {
    part: &'p Part<'c, 'p>,
    plan: Plan,
    /// The first element of each matrix.
    a: View<'c>,
    b: View<'c>,
    c: View<'c>,
    /// The packed block of B, which has `b_size` elements, and after it the packed band of A.
    scratch: Option<Value<'c>>,
    b_size: usize,
    pitch: usize,
    /// The elements in a cache line.
    line: usize,
}

impl<'c> Blocks<'c, '_> {
    fn write(&self, b: Builder<'c>) {
        let (plan, [rows, all_columns, all_depth]) = (self.plan, self.part.ranges);
        all_columns.blocks(b, plan.columns, |b, columns| {
            all_depth.blocks(b, plan.depth, |b, depth| {
                let right = self.block_of_b(b, columns, depth);
                rows.blocks(b, plan.band, |b, rows| {
                    self.band(b, &right, [rows, columns, depth]);
                    if plan.is_triangle || self.part.product.kernel.has_epilogue() {
                        let is_last = arith::equal(b, depth.end, all_depth.end);
                        scf::if_then(b, is_last, |b| self.finish(b, rows, columns));
                    }
                });
            });
        });
    }

    /// A view of the scratch buffer from `start` on, where the first element of the ranges is to be.
    fn in_scratch(
        &self,
        b: Builder<'c>,
        start: usize,
        steps: [i64; 3],
        ranges: [(usize, Range<'c>); 2],
    ) -> View<'c> {
        let scratch = self.scratch.expect("the plan packs");
        let mut view = View::new(b, scratch, arith::index(b, start), steps);
        for (axis, range) in ranges {
            view = view.moved(b, axis, arith::subi(b, arith::index(b, 0), range.start));
        }
        view
    }

    /// Where tiles find this block of B, which is packed if the plan says so.
    fn block_of_b(&self, b: Builder<'c>, columns: Range<'c>, depth: Range<'c>) -> View<'c> {
        let Plan { tile, right, .. } = self.plan;
        if right != Right::Packed {
            return self.b.clone();
        }
        let steps = [0, self.plan.depth as i64, tile.width as i64];
        let packed = self.in_scratch(b, 0, steps, [(COLUMN, columns), (DEPTH, depth)]);
        pack::panels(b, self.part.product, tile, &self.b, &packed, columns, depth);
        packed
    }

    /// The same for a band of A.
    fn band_of_a(&self, b: Builder<'c>, rows: Range<'c>, depth: Range<'c>) -> View<'c> {
        if !self.plan.packs_a {
            return self.a.clone();
        }
        let steps = match self.a.step(DEPTH) {
            1 => [self.pitch as i64, 0, 1],
            _ => [1, 0, self.plan.band as i64],
        };
        let packed = self.in_scratch(b, self.b_size, steps, [(ROW, rows), (DEPTH, depth)]);
        pack::band(b, self.plan.tile, &self.a, &packed, rows, depth);
        packed
    }

    fn band(&self, b: Builder<'c>, right: &View<'c>, [rows, columns, depth]: [Range<'c>; 3]) {
        let plan = self.plan;
        let left = self.band_of_a(b, rows, depth).moved(b, DEPTH, depth.start);
        let right = right.moved(b, DEPTH, depth.start);
        let mut computed = columns;
        if plan.is_triangle {
            let first = symmetric::first_column(b, plan.tile, rows.start);
            computed.start = arith::maxui(b, columns.start, first);
        }
        computed.steps(b, plan.tile.width, &|b, column, width| {
            rows.steps(b, plan.tile.height, &|b, row, height| {
                let (a, right) = (left.moved(b, ROW, row), right.moved(b, COLUMN, column));
                let multiplier = self.multiplier(a, right, [height, width]);
                let totals = self.multiply(b, &multiplier, columns, depth, [row, column]);
                self.store(b, &totals, depth, [row, column], [height, width]);
            });
        });
    }

    /// The innermost loop for a tile of this size, whose operands start at `a` and `b`.
    fn multiplier(&self, a: View<'c>, b: View<'c>, [height, width]: [usize; 2]) -> Multiplier<'c> {
        let (plan, product) = (self.plan, self.part.product);
        let mut multiplier = Multiplier {
            combiner: product.reduction().combiner,
            tile: Tile {
                height,
                width,
                ..plan.tile
            },
            a,
            b,
            near: None,
            far: None,
            line: self.line,
        };
        let prefetches = product.machine.prefetches_streams();
        match plan.right {
            Right::InPlace => {}
            Right::Streamed => multiplier.far = prefetches.then_some(plan.depth),
            Right::Packed | Right::Shared => {
                multiplier.b = multiplier.b.panel();
                multiplier.tile.width = width.next_multiple_of(plan.tile.lanes);
                if prefetches
                    && plan.depth * plan.columns * product.bytes > product.machine.first_level
                {
                    multiplier.near =
                        Some(PANEL_AHEAD_BYTES.div_ceil(plan.tile.width * product.bytes));
                }
            }
        }
        multiplier
    }

    /// The totals of a tile. Its steps are taken in turns, between which its part of C and the next band of A are
    /// prefetched.
    fn multiply(
        &self,
        b: Builder<'c>,
        multiplier: &Multiplier<'c>,
        columns: Range<'c>,
        depth: Range<'c>,
        [row, column]: [Value<'c>; 2],
    ) -> Vec<Value<'c>> {
        let (plan, product) = (self.plan, self.part.product);
        let Tile { height, width, .. } = plan.tile;
        let [all_rows, all_columns, all_depth] = product.sizes();
        let steps = [arith::index(b, 0), arith::subi(b, depth.end, depth.start)];
        let zeros = multiplier.zeros(b);
        if plan.depth < LEAST_PREFETCH_DEPTH {
            return multiplier.add(b, steps, &zeros);
        }

        // Each block, how many tiles share the work of fetching it, and which of those this is.
        let mut blocks = Vec::new();
        if !product.fits_cache(all_rows * all_columns) {
            let tile = self.c.moved(b, ROW, row).moved(b, COLUMN, column);
            let block = Block::new(tile, [(ROW, height), (COLUMN, width)]);
            blocks.extend(block.map(|block| (block, 1, steps[0])));
        }
        if !product.fits_cache(all_rows * all_depth) {
            let band = self.a.moved(b, ROW, row).moved(b, DEPTH, depth.start);
            let block = Block::new(
                band.shifted(ROW, plan.band),
                [(DEPTH, plan.depth), (ROW, height)],
            );
            let number = arith::divui(
                b,
                arith::subi(b, column, columns.start),
                arith::index(b, width),
            );
            blocks.extend(block.map(|block| (block, plan.columns.div_ceil(width), number)));
        }
        if blocks.is_empty() {
            return multiplier.add(b, steps, &zeros);
        }
        let (turns, length) = (height, plan.depth.div_ceil(height));
        scf::fold(b, steps, length, &zeros, |b, start, totals| {
            let turn = arith::divui(b, start, arith::index(b, length));
            for (block, tiles, number) in &blocks {
                let turn = arith::addi(b, arith::muli(b, *number, arith::index(b, turns)), turn);
                block.prefetch(b, turn, tiles * turns, self.line);
            }
            let end = arith::minui(b, arith::addi(b, start, arith::index(b, length)), steps[1]);
            multiplier.add(b, [start, end], totals)
        })
    }

    /// Adds a tile's totals to those of the blocks before, or else to the reduction's first value.
    fn store(
        &self,
        b: Builder<'c>,
        totals: &[Value<'c>],
        depth: Range<'c>,
        [row, column]: [Value<'c>; 2],
        [height, width]: [usize; 2],
    ) {
        let (product, all_depth) = (self.part.product, self.part.ranges[DEPTH]);
        let (combiner, start) = (product.reduction().combiner, &product.reduction().start);
        let [row_axis, column_axis, _] = product.axes;
        let corner = self.c.moved(b, ROW, row).moved(b, COLUMN, column);
        let mut cells = Vec::new();
        for down in 0..height {
            cells.extend(
                pieces(width, self.plan.tile.lanes).map(|(across, count)| (down, across, count)),
            );
        }
        let place = |down, across| corner.shifted(ROW, down).shifted(COLUMN, across);

        let mut totals: Vec<_> = cells
            .iter()
            .zip(totals)
            .map(|(&(.., count), &total)| resize(b, total, count))
            .collect();
        if all_depth.longest > self.plan.depth {
            totals = scf::if_else(
                b,
                arith::unequal(b, depth.start, all_depth.start),
                &totals,
                |b| {
                    let add = |(&(down, across, count), &total)| {
                        combiner.combine(b, &[place(down, across).load(b, COLUMN, count), total])
                    };
                    cells.iter().zip(&totals).map(add).collect()
                },
            );
        }
        if !matches!(start[..], [Term::Number(number)] if number == combiner.identity(b)) {
            let at = self.part.at.at(row_axis, row).at(column_axis, column);
            totals = scf::if_else(
                b,
                arith::equal(b, depth.start, all_depth.start),
                &totals,
                |b| {
                    let add = |(&(down, across, count), &total)| {
                        let at = at
                            .shifted(row_axis, down)
                            .shifted(column_axis, across)
                            .along(column_axis, count);
                        combiner.combine(b, &[at.evaluate(b, start, &[]), total])
                    };
                    cells.iter().zip(&totals).map(add).collect()
                },
            );
        }
        for (&(down, across, _), total) in cells.iter().zip(totals) {
            place(down, across).store(b, COLUMN, total);
        }
    }

    /// What follows the last block of the depth, while the band is still in the cache.
    fn finish(&self, b: Builder<'c>, rows: Range<'c>, columns: Range<'c>) {
        let (
            Product {
                machine,
                kernel,
                axes,
                ..
            },
            tile,
        ) = (self.part.product, self.plan.tile);
        if self.plan.is_triangle {
            return symmetric::mirror(b, tile, &self.c, rows, columns);
        }
        // Blocks of columns start at multiples of a tile's width, which the step must divide.
        let mut lanes = map::lanes_for(*machine, cost(&kernel.code));
        if !columns.is_whole() && !tile.width.is_multiple_of(lanes) {
            lanes = tile.lanes;
        }
        rows.each(b, |b, row| {
            reduce::finish(
                b,
                kernel,
                columns,
                &self.part.at.at(axes[ROW], row),
                axes[COLUMN],
                lanes,
            )
        });
    }
}
