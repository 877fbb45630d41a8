//! Copying an operand into the order in which tiles read it.
//!
//! Packed, B is a row of *panels*, each as wide as a tile. A panel holds its columns for one `k` after
//! another, so a tile reads it from start to end. The last panel is filled up to a whole vector.

use super::{
    COLUMN, DEPTH, Product, ROW,
    tile::{Tile, resize},
    view::View,
};
use crate::vector::{
    kernel::{Access, Strides, Term},
    lanes::Lanes,
    machine::{LINE_BYTES, MEMORY_BYTES_A_CYCLE},
    range::{Range, pieces},
    tasks::{self, Cut, Division},
    transpose::transpose,
};
use toy_emit::{arith, memref, scf, vector};
use toy_mlir::{Builder, Value, types};

/// A larger operand than this is packed a block at a time, so that a program's memory is never doubled.
const MOST_SHARED_BYTES: usize = 16 << 20;
/// The side of a square that is transposed in registers. A larger one takes much code.
const MOST_SIDE: usize = 8;
/// How many rows of B ahead a copy prefetches.
const ROWS_AHEAD: usize = 4;

impl Product<'_> {
    /// The extents of a packed copy of B. They are 1 along the axes where B stays the same.
    fn packed_extents(&self) -> Vec<usize> {
        let mut extents = self.kernel.extents.clone();
        for (axis, extent) in extents[..self.axes[COLUMN]].iter_mut().enumerate() {
            if self.operands()[1].step(axis) == 0 {
                *extent = 1;
            }
        }
        extents
    }

    pub(super) fn can_pack_ahead(&self, tile: Tile) -> bool {
        let mut extents = self.packed_extents();
        extents[self.axes[COLUMN]] = self.sizes()[COLUMN].next_multiple_of(tile.width);
        let bytes = extents.into_iter().fold(self.bytes, usize::saturating_mul);
        self.reduction().panel_width.is_none()
            && self.sizes()[ROW] > 1
            && self.is_worth_packing_b(tile)
            && bytes <= MOST_SHARED_BYTES
    }
}

/// Packs all of B into a new buffer, on threads. Returns the product that reads the copy, and the buffer.
pub(super) fn ahead<'c>(
    b: Builder<'c>,
    product: &Product<'c>,
    tile: Tile,
) -> (Product<'c>, Value<'c>) {
    let ([_, columns, depth], [_, column_axis, depth_axis]) = (product.sizes(), product.axes);
    let (extents, source) = (product.packed_extents(), product.operands()[1]);
    let mut steps = vec![0; extents.len()];
    (steps[column_axis], steps[depth_axis]) = (depth as i64, tile.width as i64);
    let mut size = columns.next_multiple_of(tile.width) * depth;
    for axis in (0..column_axis).rev() {
        if extents[axis] > 1 {
            steps[axis] = size as i64;
            size *= extents[axis];
        }
    }
    let ty = types::memref(&[size], product.reduction().combiner.ty);
    let copy = Access {
        buffer: memref::align(b, memref::alloc_of(b, ty)),
        at: Strides { start: 0, steps },
        location: source.location,
    };

    // A task reads runs that are as long as they can be.
    let cut = |axis, step| Cut {
        axis,
        step,
        least: step,
    };
    let mut within = [cut(depth_axis, 16), cut(column_axis, tile.width)];
    if source.step(column_axis) != 1 {
        within.reverse();
    }
    let batches = product.batch_axes().into_iter().map(|axis| cut(axis, 1));
    let cycles = (size * product.bytes) as f64 / MEMORY_BYTES_A_CYCLE;
    let division = Division::new(
        &extents,
        tasks::count(product.machine, cycles),
        batches.chain(within),
    );
    division.run(b, |b, task| {
        product.each_part(b, task, &Lanes::origin(extents.len()), &|b, part| {
            let [_, columns, depth] = part.ranges;
            let (from, to) = (part.view(b, source), part.view(b, &copy));
            panels(b, product, tile, &from, &to, columns, depth);
        })
    });

    let (mut packed, buffer) = (product.clone(), copy.buffer);
    let reduction = packed.kernel.reduction.as_mut().expect("a product sums");
    reduction.code[product.operands[1]] = Term::Load(copy);
    reduction.panel_width = Some(tile.width);
    (packed, buffer)
}

/// Packs a block of B. Both views are at column 0 and depth 0.
pub(super) fn panels<'c>(
    b: Builder<'c>,
    product: &Product<'c>,
    tile: Tile,
    from: &View<'c>,
    to: &View<'c>,
    columns: Range<'c>,
    depth: Range<'c>,
) {
    if from.step(COLUMN) != 1 {
        return transposed_panels(b, product, tile, from, to, columns, depth);
    }
    let [_, all_columns, all_depth] = product.sizes();
    let is_far = !product.fits_cache(all_columns * all_depth);
    depth.each(b, |b, k| {
        let (from, to) = (from.moved(b, DEPTH, k), to.moved(b, DEPTH, k));
        columns.steps(b, tile.width, &|b, column, width| {
            let (from, to) = (
                from.moved(b, COLUMN, column),
                to.moved(b, COLUMN, column).panel(),
            );
            for (offset, count) in pieces(width, tile.lanes) {
                let from = from.shifted(COLUMN, offset);
                if is_far && (offset * product.bytes).is_multiple_of(LINE_BYTES) {
                    from.shifted(DEPTH, ROWS_AHEAD).prefetch(b);
                }
                let vector = resize(b, from.load(b, COLUMN, count), tile.lanes);
                to.shifted(COLUMN, offset).store(b, COLUMN, vector);
            }
        });
    });
}

/// The same for a B whose columns are not neighbours: a few columns are read side by side, and transposed in
/// registers. Past the last column, that one is read again.
fn transposed_panels<'c>(
    b: Builder<'c>,
    product: &Product<'c>,
    tile: Tile,
    from: &View<'c>,
    to: &View<'c>,
    columns: Range<'c>,
    depth: Range<'c>,
) {
    let side = tile.lanes.min(MOST_SIDE);
    let [_, all_columns, all_depth] = product.sizes();
    let is_far = !product.fits_cache(all_columns * all_depth);
    let filled = all_columns.next_multiple_of(tile.lanes);
    let end = arith::addi(b, columns.end, arith::index(b, filled - all_columns));
    let end = arith::subi(b, end, arith::remui(b, end, arith::index(b, tile.lanes)));
    scf::for_loop(b, [columns.start, end], side, |b, first| {
        let within = arith::remui(b, first, arith::index(b, tile.width));
        let panel = to.moved(b, COLUMN, arith::subi(b, first, within)).panel();
        let to = panel.moved(b, COLUMN, within);
        let source = |offset| {
            if filled == all_columns {
                return from.moved(b, COLUMN, first).shifted(COLUMN, offset);
            }
            let column = arith::addi(b, first, arith::index(b, offset));
            from.moved(
                b,
                COLUMN,
                arith::minui(b, column, arith::index(b, all_columns - 1)),
            )
        };
        let sources: Vec<_> = (0..side).map(source).collect();
        depth.steps(b, side, &|b, k, count| {
            if count < side || from.step(DEPTH) != 1 {
                let end = arith::addi(b, k, arith::index(b, count));
                return scf::for_loop(b, [k, end], 1, |b, k| {
                    let elements: Vec<_> = sources
                        .iter()
                        .map(|from| from.moved(b, DEPTH, k).load_one(b))
                        .collect();
                    to.moved(b, DEPTH, k)
                        .store(b, COLUMN, vector::from_elements(b, &elements));
                });
            }
            let mut square = Vec::new();
            for from in &sources {
                let from = from.moved(b, DEPTH, k);
                if is_far {
                    from.shifted(COLUMN, side).prefetch(b);
                }
                square.push(from.load(b, DEPTH, side));
            }
            let to = to.moved(b, DEPTH, k);
            for (offset, row) in transpose(b, square).into_iter().enumerate() {
                to.shifted(DEPTH, offset).store(b, COLUMN, row);
            }
        });
    });
}

/// Packs a band of A, which keeps the order that it has. Both views are at row 0 and depth 0.
pub(super) fn band<'c>(
    b: Builder<'c>,
    tile: Tile,
    from: &View<'c>,
    to: &View<'c>,
    rows: Range<'c>,
    depth: Range<'c>,
) {
    let (outer, inner, step) = if from.step(DEPTH) == 1 {
        ((ROW, rows), (DEPTH, depth), tile.lanes)
    } else {
        ((DEPTH, depth), (ROW, rows), tile.height)
    };
    let ((outer, lines), (inner, line)) = (outer, inner);
    lines.each(b, |b, number| {
        let (from, to) = (from.moved(b, outer, number), to.moved(b, outer, number));
        line.steps(b, step, &|b, start, count| {
            let vector = from.moved(b, inner, start).load(b, inner, count);
            to.moved(b, inner, start).store(b, inner, vector);
        });
    });
}
