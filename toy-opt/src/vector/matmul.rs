//! Matrix products, `C = A B`, with either operand in either order in memory, and batches of them.
//!
//! A product is known by its strides: it sums the products of two loads, of which one is the same in
//! every column and the other in every row. Any further axis of the output is a batch.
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
    Machine, Outcome,
    kernel::{Access, Kernel, Reduction, Term, cost},
    lanes::Lanes,
    machine::{FIRST_LEVEL_BYTES, LOAD_CYCLES, PAGE_BYTES, SECOND_LEVEL_BYTES, STORE_CYCLES},
    reduce,
    tasks::{self, Cut, Division},
};
use std::fmt;
use toy_mlir::{Builder, linear};

/// The longest block of the depth. A strip of A that is so long stays in the first-level cache.
const MOST_DEPTH: usize = 256;
/// The distance between the rows of a packed strip of A, which is no multiple of a page.
const PITCH: usize = MOST_DEPTH + 8;

#[derive(Clone, Copy)]
pub(super) struct Product {
    machine: Machine,
    /// Which terms of the reduction's code load A and B.
    operands: [usize; 2],
    /// The kernel's axis of the rows. That of the columns is the output's last.
    row_axis: usize,
    rows: usize,
    /// The bytes in an element.
    bytes: usize,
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
        let Reduction { combiner, code, .. } = kernel.reduction.as_ref()?;
        let [
            Term::Load(first),
            Term::Load(second),
            Term::Apply(product, factors),
        ] = &code[..]
        else {
            return None;
        };
        if kernel.rank < 2
            || !kernel.holds_totals()
            || kernel.extents.len() != kernel.rank + 1
            || !combiner.sums_products_of(*product)
            || factors[0] == factors[1]
        {
            return None;
        }
        let (column_axis, depth_axis) = (kernel.rank - 1, kernel.rank);
        let row_axis = |a: &Access<'_>, b: &Access<'_>| {
            if a.step(column_axis) != 0 {
                return None;
            }
            (0..column_axis).rfind(|&axis| b.step(axis) == 0)
        };
        let (operands, a, b, row_axis) = match row_axis(first, second) {
            Some(axis) => ([0, 1], first, second, axis),
            None => ([1, 0], second, first, row_axis(second, first)?),
        };
        let [rows, columns, depth] =
            [row_axis, column_axis, depth_axis].map(|axis| kernel.extents[axis]);
        let bytes = linear::bits_of(combiner.ty)? / 8;
        // An operand of up to `small` elements stays in the first-level cache as it is.
        let (small, block) = (FIRST_LEVEL_BYTES / bytes, SECOND_LEVEL_BYTES / bytes);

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
            row_axis,
            rows,
            bytes,
            height,
            width,
            depth: block_depth,
            columns: (block / block_depth).min(1024) / width * width,
            thin: if rows < 192 || columns < 192 { 32 } else { 96 },
            pack_a: (a.step(depth_axis).abs() > 16
                || a.step(row_axis) % (PAGE_BYTES / bytes) as i64 == 0)
                && columns > 4 * width
                && rows * depth > small,
            prefetch: rows * depth.max(columns) > 2 * block && depth >= 64,
            pack_b: b.is_strided(column_axis)
                || rows > 4 * height && columns > 2 * width && columns * depth > small,
        })
    }

    pub(super) fn write<'c>(self, b: Builder<'c>, kernel: &Kernel<'c>) -> Outcome {
        let wanted = tasks::count(self.machine, self.cycles(kernel));
        let by_outputs = Division::new(&kernel.extents, wanted, self.cuts(kernel));
        let cut = Cut {
            axis: kernel.rank,
            step: 32,
            least: 64,
        };
        let by_parts = Division::new(&kernel.extents, wanted.min(32), [cut]);
        let mut outcome = Outcome {
            method: self.to_string(),
            lanes: self.machine.lanes,
            tasks: by_outputs.tasks(),
        };
        if by_outputs.tasks() > 1 || by_parts.tasks() == 1 {
            let origin = Lanes::origin(kernel.extents.len());
            by_outputs.run(b, |b, task| self.write_task(b, kernel, task, &origin));
        } else {
            reduce::in_parts(
                b,
                self.machine,
                kernel,
                &by_parts,
                |b, part, task, start| self.write_task(b, part, task, start),
            );
            outcome.tasks = by_parts.tasks();
            outcome.method += ", cut along the reduced axis";
        }
        outcome
    }

    fn batch_axes(self, kernel: &Kernel<'_>) -> Vec<usize> {
        (0..kernel.rank - 1)
            .filter(|&axis| axis != self.row_axis)
            .collect()
    }

    pub(super) fn cycles(self, kernel: &Kernel<'_>) -> f64 {
        let [rows, columns, depth] =
            [self.row_axis, kernel.rank - 1, kernel.rank].map(|axis| kernel.extents[axis] as f64);
        let lanes = columns.min(self.machine.lanes as f64);
        let one = rows * columns * (depth / (2.0 * lanes) + cost(&kernel.code) + STORE_CYCLES)
            + LOAD_CYCLES * depth * (rows + columns);
        one * kernel.outputs() as f64 / (rows * columns)
    }

    /// Each task packs B for itself, so it should have many rows to use it on.
    pub(super) fn cuts(self, kernel: &Kernel<'_>) -> Vec<Cut> {
        let rows = if self.pack_b {
            (self.rows / 3).clamp(96, 384)
        } else {
            2 * self.height
        };
        let columns = if self.pack_b { self.thin } else { 256 };
        let batches = self.batch_axes(kernel).into_iter().map(|axis| Cut {
            axis,
            step: 1,
            least: 1,
        });
        let within = [
            Cut {
                axis: kernel.rank - 1,
                step: self.width,
                least: columns,
            },
            Cut {
                axis: self.row_axis,
                step: self.height,
                least: rows,
            },
        ];
        batches.chain(within).collect()
    }
}

impl fmt::Display for Product {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            height,
            width,
            depth,
            columns,
            ..
        } = self;
        let packed = match (self.pack_a, self.pack_b) {
            (false, false) => "neither operand",
            (true, false) => "the left operand",
            (false, true) => "the right operand",
            (true, true) => "both operands",
        };
        write!(
            f,
            "a matrix product, in tiles of {height}x{width} and blocks of up to {depth}x{columns}, with {packed} packed"
        )
    }
}

/// The rows of a tile, if the kernel is a product.
pub(super) fn tile_height(machine: Machine, kernel: &Kernel<'_>) -> Option<usize> {
    Some(Product::recognize(machine, kernel)?.height)
}
