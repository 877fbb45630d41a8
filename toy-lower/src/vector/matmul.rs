//! Matrix products, `C = A B`, with either operand in either order in memory.
//!
//! ```text
//! for each block of columns:
//!   for each block of the depth:
//!     pack that block of B                 it stays in the second-level cache
//!     for each strip of a few rows:        that part of A stays in the first-level cache
//!       for each tile of a few vectors:    that part of C stays in registers
//!         for each k:  C[tile] += A[rows, k] * B[k, columns]
//!       after the last block, run the epilogue on the strip
//! ```
//!
//! Packing puts the elements in the order in which a tile reads them. An operand is read where it is
//! when that is as fast, or when it is used too few times to repay the copy.

use super::{
    Machine,
    kernel::{Access, Kernel, Term, cost},
    lanes::Lanes,
    map,
    range::{Range, pieces},
    reduce,
    tasks::{Cut, Task},
};
use crate::emit::{arith, memref, scf, vector};
use toy_dialect::{Binary, Reduction};
use toy_mlir::{Builder, Value};

// The kernel's axes.
const ROW: usize = 0;
const COLUMN: usize = 1;
const DEPTH: usize = 2;

const MOST_DEPTH: usize = 256;
/// The elements in a packed block of B: 256 KiB.
const BLOCK: usize = 32 * 1024;
/// An operand with up to this many elements stays in the first-level cache as it is.
const SMALL: usize = 2048;

#[derive(Clone, Copy)]
pub(super) struct Product {
    machine: Machine,
    /// Which terms of the reduction's code load A and B.
    operands: [usize; 2],
    /// The size of a tile.
    height: usize,
    width: usize,
    /// The size of a block.
    depth: usize,
    columns: usize,
    /// The fewest columns that a task which packs B should have.
    thin: usize,
    pack_a: bool,
    pack_b: bool,
}

/// Where a tile finds an operand.
#[derive(Clone, Copy)]
enum Source<'c, 'k> {
    InPlace(&'k Access<'c>),
    /// In a buffer: a panel that starts here, and holds the tile's elements for each `k` in turn.
    Packed(Value<'c>, Value<'c>),
}

impl Product {
    pub(super) fn recognize(machine: Machine, kernel: &Kernel<'_>) -> Option<Self> {
        let (&[rows, columns, depth], 2, Some((Reduction::Sum, code))) =
            (&kernel.extents[..], kernel.rank, &kernel.reduction)
        else {
            return None;
        };
        let [
            Term::Load(first),
            Term::Load(second),
            Term::Binary(Binary::Mul, x, y),
        ] = &code[..]
        else {
            return None;
        };
        let fits = |a: &Access<'_>, b: &Access<'_>| {
            x != y && a.strides[COLUMN] == 0 && b.strides[ROW] == 0
        };
        let (operands, a, b) = if fits(first, second) {
            ([0, 1], first, second)
        } else {
            ([1, 0], second, first)
        };
        if !fits(a, b) {
            return None;
        }

        // Three quarters of the registers hold the tile.
        let totals = machine.registers * 3 / 4;
        let vectors = (totals / rows.min(if machine.registers > 16 { 8 } else { 6 }))
            .min(4)
            .min(columns.div_ceil(machine.lanes));
        let (height, width) = ((totals / vectors).min(8).min(rows), vectors * machine.lanes);
        let block_depth = depth.div_ceil(depth.div_ceil(MOST_DEPTH));
        Some(Self {
            machine,
            operands,
            height,
            width,
            depth: block_depth,
            columns: (BLOCK / block_depth).min(1024) / width * width,
            thin: if rows < 192 || columns < 192 { 32 } else { 96 },
            pack_a: a.strides[DEPTH] > 16 && columns > 4 * width && rows * depth > SMALL,
            pack_b: b.strides[COLUMN] > 1
                || rows > 4 * height && columns > 2 * width && columns * depth > SMALL,
        })
    }

    pub(super) fn cycles(machine: Machine, kernel: &Kernel<'_>) -> f64 {
        let [rows, columns, depth] = [ROW, COLUMN, DEPTH].map(|axis| kernel.extents[axis] as f64);
        let lanes = columns.min(machine.lanes as f64);
        rows * columns * (depth / (2.0 * lanes) + cost(&kernel.code) + 0.5)
            + 0.4 * depth * (rows + columns)
    }

    /// Each task packs B for itself, so it should have many rows to use it on.
    pub(super) fn cuts(self) -> Vec<Cut> {
        let rows = if self.pack_b { 96 } else { 2 * self.height };
        let columns = if self.pack_b { self.thin } else { 256 };
        vec![
            Cut {
                axis: COLUMN,
                step: self.width,
                least: columns,
            },
            Cut {
                axis: ROW,
                step: self.height,
                least: rows,
            },
        ]
    }

    pub(super) fn write<'c>(
        self,
        b: Builder<'c>,
        kernel: &Kernel<'c>,
        task: &Task<'c>,
        start: &Lanes<'c>,
    ) {
        let [a, b_operand] = self.operands.map(|term| match &kernel.inner_code()[term] {
            Term::Load(access) => access,
            _ => unreachable!("the operands are loads"),
        });
        let columns = self
            .columns
            .min(task.ranges[COLUMN].longest.next_multiple_of(self.width));
        let b_size = if self.pack_b { self.depth * columns } else { 0 };
        let size = b_size
            + if self.pack_a {
                self.depth * self.height
            } else {
                0
            };
        let blocks = |scratch| {
            Blocks {
                plan: self,
                kernel,
                ranges: &task.ranges,
                start,
                a,
                b: b_operand,
                scratch,
                b_size,
            }
            .write(b)
        };
        if size == 0 {
            blocks(None)
        } else {
            task.with_scratch(b, size, |scratch| blocks(Some(scratch)))
        }
    }
}

struct Blocks<'c, 'k> {
    plan: Product,
    kernel: &'k Kernel<'c>,
    ranges: &'k [Range<'c>],
    start: &'k Lanes<'c>,
    a: &'k Access<'c>,
    b: &'k Access<'c>,
    /// The packed block of B, and after it the packed strip of A.
    scratch: Option<Value<'c>>,
    b_size: usize,
}

impl<'c, 'k> Blocks<'c, 'k> {
    fn write(&self, b: Builder<'c>) {
        let plan = self.plan;
        // Blocks of columns start at multiples of a tile's width, which the step must divide.
        let lanes = Some(map::lanes_for(plan.machine, cost(&self.kernel.code)))
            .filter(|lanes| plan.width % lanes == 0);
        let lanes = lanes.unwrap_or(plan.machine.lanes);
        self.ranges[COLUMN].blocks(b, plan.columns, |b, columns| {
            self.ranges[DEPTH].blocks(b, plan.depth, |b, depth| {
                self.pack_b(b, columns, depth);
                if !self.kernel.has_epilogue() {
                    return self.strips(b, self.ranges[ROW], columns, depth);
                }
                self.ranges[ROW].blocks(b, plan.height, |b, rows| {
                    self.strips(b, rows, columns, depth);
                    scf::if_then(b, arith::equal(b, depth.end, self.ranges[DEPTH].end), |b| {
                        rows.each(b, |b, row| {
                            reduce::finish(
                                b,
                                self.kernel,
                                columns,
                                &self.start.at(ROW, row),
                                COLUMN,
                                lanes,
                            )
                        });
                    });
                });
            });
        });
    }

    fn strips(&self, b: Builder<'c>, rows: Range<'c>, columns: Range<'c>, depth: Range<'c>) {
        rows.steps(b, self.plan.height, &|b, row, height| {
            let strip = self.start.at(ROW, row);
            let a = self.pack_a(b, &strip, height, depth);
            columns.steps(b, self.plan.width, &|b, column, width| {
                let sources = [a, self.panel_of_b(b, columns, column)];
                self.tile(
                    b,
                    &strip.at(COLUMN, column),
                    [height, width],
                    depth,
                    sources,
                );
            });
        });
    }

    fn panel_of_b(&self, b: Builder<'c>, columns: Range<'c>, column: Value<'c>) -> Source<'c, 'k> {
        match self.scratch.filter(|_| self.plan.pack_b) {
            Some(scratch) => Source::Packed(
                scratch,
                arith::muli(
                    b,
                    arith::subi(b, column, columns.start),
                    arith::index(b, self.plan.depth),
                ),
            ),
            None => Source::InPlace(self.b),
        }
    }

    fn pack_b(&self, b: Builder<'c>, columns: Range<'c>, depth: Range<'c>) {
        let copy = |b, column, width, k| {
            if let Source::Packed(scratch, panel) = self.panel_of_b(b, columns, column) {
                let at = self
                    .start
                    .at(COLUMN, column)
                    .at(DEPTH, k)
                    .along(COLUMN, width);
                vector::store(
                    b,
                    at.load(b, self.b),
                    scratch,
                    in_panel(b, panel, depth, k, self.plan.width, 0),
                );
            }
        };
        // B is read in the order in which it lies.
        match self.b.strides[COLUMN] {
            _ if !self.plan.pack_b => {}
            1 => depth.each(b, |b, k| {
                columns.steps(b, self.plan.width, &|b, column, width| {
                    copy(b, column, width, k)
                })
            }),
            _ => columns.steps(b, self.plan.width, &|b, column, width| {
                depth.each(b, |b, k| copy(b, column, width, k))
            }),
        }
    }

    fn pack_a(
        &self,
        b: Builder<'c>,
        strip: &Lanes<'c>,
        height: usize,
        depth: Range<'c>,
    ) -> Source<'c, 'k> {
        let Some(scratch) = self.scratch.filter(|_| self.plan.pack_a) else {
            return Source::InPlace(self.a);
        };
        let panel = arith::index(b, self.b_size);
        depth.each(b, |b, k| {
            let elements = strip.at(DEPTH, k).along(ROW, height).load(b, self.a);
            vector::store(
                b,
                elements,
                scratch,
                in_panel(b, panel, depth, k, self.plan.height, 0),
            );
        });
        Source::Packed(scratch, panel)
    }

    fn tile(
        &self,
        b: Builder<'c>,
        corner: &Lanes<'c>,
        [height, width]: [usize; 2],
        depth: Range<'c>,
        [from_a, from_b]: [Source<'c, 'k>; 2],
    ) {
        let vectors = pieces(width, self.plan.machine.lanes);
        let cells = (0..height).flat_map(|row| vectors.clone().map(move |piece| (row, piece)));
        let cells: Vec<_> = cells
            .map(|(row, (offset, count))| {
                corner
                    .shifted(ROW, row)
                    .shifted(COLUMN, offset)
                    .along(COLUMN, count)
            })
            .collect();

        let mut totals: Vec<_> = cells.iter().map(|cell| cell.number(b, 0.0)).collect();
        if self.ranges[DEPTH].longest > self.plan.depth {
            let is_resumed = arith::unequal(b, depth.start, self.ranges[DEPTH].start);
            totals = scf::if_else(b, is_resumed, &totals, |b| {
                cells
                    .iter()
                    .map(|cell| cell.load(b, &self.kernel.output))
                    .collect()
            });
        }
        let totals = scf::fold(b, [depth.start, depth.end], 1, &totals, |b, k, totals| {
            let at = corner.at(DEPTH, k);
            let load_b = |(offset, count)| match from_b {
                Source::InPlace(access) => at
                    .shifted(COLUMN, offset)
                    .along(COLUMN, count)
                    .load(b, access),
                Source::Packed(scratch, panel) => vector::load(
                    b,
                    scratch,
                    in_panel(b, panel, depth, k, self.plan.width, offset),
                    count,
                ),
            };
            let load_a = |row| match from_a {
                Source::InPlace(access) => at.shifted(ROW, row).load_one(b, access),
                Source::Packed(scratch, panel) => memref::load(
                    b,
                    scratch,
                    &[in_panel(b, panel, depth, k, self.plan.height, row)],
                ),
            };
            let of_b: Vec<_> = vectors.clone().map(load_b).collect();
            let pairs = (0..height)
                .map(load_a)
                .flat_map(|x| of_b.iter().map(move |&y| (x, y)));
            pairs
                .zip(totals)
                .map(|((x, y), &total)| {
                    vector::fma(b, vector::broadcast(b, x, vector::lanes(y)), y, total)
                })
                .collect()
        });
        cells
            .iter()
            .zip(totals)
            .for_each(|(cell, total)| cell.store(b, total, &self.kernel.output));
    }
}

/// Where element `offset` for `k` is, in a panel that holds `size` elements for each `k`.
fn in_panel<'c>(
    b: Builder<'c>,
    panel: Value<'c>,
    depth: Range<'c>,
    k: Value<'c>,
    size: usize,
    offset: usize,
) -> Value<'c> {
    let line = arith::muli(b, arith::subi(b, k, depth.start), arith::index(b, size));
    arith::addi(b, arith::addi(b, panel, line), arith::index(b, offset))
}
