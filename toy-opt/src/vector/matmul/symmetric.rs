//! A matrix times its own transpose. The result is symmetric, so the tiles below the diagonal are copied
//! from those above, which halves the arithmetic.

use super::{COLUMN, DEPTH, Product, ROW, tile::Tile, view::View};
use crate::vector::{
    self, Outcome,
    kernel::{Kernel, TOTAL, Term},
    range::Range,
};
use toy_emit::{arith, scf};
use toy_mlir::{Builder, Value};

/// With a shorter depth, an element is computed as quickly as it is copied.
const LEAST_DEPTH: usize = 96;
/// With fewer rows, most tiles touch the diagonal.
const LEAST_ROWS: usize = 64;

impl<'c> Product<'c> {
    /// Whether the result is symmetric, and large enough to gain by that.
    pub(super) fn is_symmetric(&self) -> bool {
        let ([rows, columns, depth], [a, b]) = (self.sizes(), self.operands());
        let mut swapped = a.at.clone();
        swapped.steps.swap(self.axes[ROW], self.axes[COLUMN]);
        a.buffer == b.buffer
            && swapped == b.at
            && rows == columns
            && matches!(self.reduction().start[..], [Term::Number(_)])
            && rows >= LEAST_ROWS
            && depth >= LEAST_DEPTH
    }

    /// The epilogue need not be symmetric, so it is a kernel of its own.
    pub(super) fn write_with_epilogue_apart(&self, b: Builder<'c>) -> Outcome {
        let mut bare = self.clone();
        bare.kernel.code = vec![TOTAL];
        let outcome = bare.write(b);

        let mut epilogue = Kernel {
            reduction: None,
            ..self.kernel.clone()
        };
        for term in &mut epilogue.code {
            if matches!(term, Term::Given(_)) {
                *term = Term::Load(self.kernel.output.clone());
            }
        }
        let rank = self.axes[DEPTH];
        epilogue.extents.truncate(rank);
        epilogue
            .strides_mut()
            .for_each(|steps| steps.truncate(rank));
        epilogue.simplify_axes();
        vector::write(b, self.machine, &epilogue);
        outcome
    }
}

/// The column at which the computed tiles of a row start. Those before it lie wholly below the diagonal.
pub(super) fn first_column<'c>(b: Builder<'c>, tile: Tile, row: Value<'c>) -> Value<'c> {
    let round_down = |x, step| arith::subi(b, x, arith::remui(b, x, arith::index(b, step)));
    round_down(round_down(row, tile.height), tile.width)
}

/// Copies each element of a finished block of `c` across the diagonal, if no tile computes it there.
pub(super) fn mirror<'c>(
    b: Builder<'c>,
    tile: Tile,
    c: &View<'c>,
    rows: Range<'c>,
    columns: Range<'c>,
) {
    columns.each(b, |b, column| {
        let (from, to) = (c.moved(b, COLUMN, column), c.moved(b, ROW, column));
        let end = arith::minui(b, rows.end, first_column(b, tile, column));
        scf::for_loop(b, [rows.start, end], 1, |b, row| {
            let element = from.moved(b, ROW, row).load(b, COLUMN, 1);
            to.moved(b, COLUMN, row).store(b, COLUMN, element);
        });
    });
}
