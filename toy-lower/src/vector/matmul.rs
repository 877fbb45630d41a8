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

mod blocks;

use super::{
    Machine,
    kernel::{Access, Kernel, Term, cost},
    tasks::Cut,
};
use toy_dialect::{Binary, Reduction};

// The kernel's axes.
const ROW: usize = 0;
const COLUMN: usize = 1;
const DEPTH: usize = 2;

const MOST_DEPTH: usize = 256;
/// The elements in a packed block of B: 256 KiB.
const BLOCK: usize = 32 * 1024;
/// An operand with up to this many elements stays in the first-level cache as it is.
const SMALL: usize = 2048;
/// Rows that are a multiple of this many elements apart compete for one set of the cache.
const PAGE: usize = 512;
/// The distance between the rows of a packed strip of A, which is not such a multiple.
const PITCH: usize = MOST_DEPTH + 8;

#[derive(Clone, Copy)]
pub(super) struct Product {
    machine: Machine,
    /// Which terms of the reduction's code load A and B.
    operands: [usize; 2],
    rows: usize,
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
    /// Whether A and C are too large to be found in the cache when they are needed.
    prefetch: bool,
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
            rows,
            height,
            width,
            depth: block_depth,
            columns: (BLOCK / block_depth).min(1024) / width * width,
            thin: if rows < 192 || columns < 192 { 32 } else { 96 },
            pack_a: (a.strides[DEPTH] > 16 || a.strides[ROW].is_multiple_of(PAGE))
                && columns > 4 * width
                && rows * depth > SMALL,
            prefetch: rows * depth.max(columns) > 2 * BLOCK && depth >= 64,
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
        let rows = if self.pack_b {
            (self.rows / 3).clamp(96, 384)
        } else {
            2 * self.height
        };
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
}
