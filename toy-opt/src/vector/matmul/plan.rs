//! The sizes of a task's blocks, and which operands it packs.
//!
//! An operand is read where it is when that is as fast, or when it is used too few times to repay the copy.

use super::{
    COLUMN, DEPTH, Product, ROW,
    share::Sharing,
    tile::{MOST_HEIGHT, Tile},
};
use crate::vector::machine::PAGE_BYTES;
use std::fmt;

/// A block of the depth is a multiple of this, and so of any vector's lanes.
pub(super) const DEPTH_STEP: usize = 16;
/// With no more tiles than this in a column, B is not used often enough to repay packing.
const FEW_STRIPS: usize = 4;
/// The same for the tiles in a row, and A.
const FEW_PANELS: usize = 4;
/// The rows of B that are read side by side when it streams from memory. The processor follows few streams.
const STREAMS: usize = 8;

/// A shallower block of B than this is no wider, since its band of C would leave the first-level cache.
const SHALLOW: usize = 64;

/// Where tiles find B.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Right {
    /// Where it is.
    InPlace,
    /// The same, but it comes from memory, a few whole rows at a time.
    Streamed,
    /// In a block that each task packs for itself.
    Packed,
    /// In a packed copy that all tasks share.
    Shared,
}

#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) tile: Tile,
    /// The rows that go through a block of B together.
    pub(super) band: usize,
    /// The size of a block of B.
    pub(super) depth: usize,
    pub(super) columns: usize,
    pub(super) packs_a: bool,
    pub(super) right: Right,
    /// Whether the tiles below the diagonal are copied from those above.
    pub(super) is_triangle: bool,
}

impl Product<'_> {
    pub(super) fn is_worth_packing_b(&self, tile: Tile) -> bool {
        let [rows, columns, depth] = self.sizes();
        let [_, b_steps] = self.steps();
        let is_small = columns * depth <= self.machine.first_level / 2 / self.bytes;
        let is_awkward = !columns.is_multiple_of(tile.lanes) || b_steps[DEPTH] != columns as i64;
        b_steps[COLUMN] != 1 || rows > FEW_STRIPS * tile.height && (is_awkward || !is_small)
    }
}

impl Plan {
    pub(super) fn choose(product: &Product<'_>, tile: Tile, sharing: &Sharing) -> Self {
        let Product { machine, bytes, .. } = *product;
        let [rows, columns, depth] = sharing.lengths;
        let [a_steps, _] = product.steps();
        let right = if sharing.packs_ahead || product.reduction().panel_width.is_some() {
            Right::Shared
        } else if product.is_worth_packing_b(tile) {
            Right::Packed
        } else if columns > tile.width
            && !product.fits_cache(product.sizes()[COLUMN] * product.sizes()[DEPTH])
        {
            Right::Streamed
        } else {
            Right::InPlace
        };

        // Rows of A that are a page apart share one set of the first-level cache.
        let is_scattered = if a_steps[DEPTH] == 1 {
            a_steps[ROW] % (PAGE_BYTES / bytes) as i64 == 0
        } else {
            a_steps[DEPTH].unsigned_abs() as usize > 2 * MOST_HEIGHT
        };
        let packs_a = is_scattered
            && right != Right::Streamed
            && columns > FEW_PANELS * tile.width
            && rows * depth * bytes > machine.first_level / 2;

        // A band of A takes up to half of the first-level cache, and a block of B half of the second.
        let block = machine.second_level / 2 / bytes;
        let (band, depth, most_columns) = if right == Right::Streamed {
            let depth = depth.min(STREAMS);
            (
                rows.next_multiple_of(tile.height),
                depth,
                block / (rows + 2 * depth),
            )
        } else {
            let mut most = machine.first_level / 2 / (MOST_HEIGHT * size_of::<f64>());
            if a_steps[DEPTH] == 1 && !packs_a {
                // A narrow B leaves room for a greater depth, so that A is read in longer runs.
                most = most.max(block / 2 / columns.next_multiple_of(tile.width));
            }
            let depth = even_block(depth, most, DEPTH_STEP);
            (tile.height, depth, block / depth.max(SHALLOW))
        };
        Self {
            tile,
            band,
            depth,
            columns: even_block(columns, most_columns, tile.width),
            packs_a,
            right,
            is_triangle: product.is_symmetric() && right != Right::Streamed,
        }
    }
}

/// The length of equal blocks, of about `most` at most, that cover `length`. Several are multiples of `step`.
fn even_block(length: usize, most: usize, step: usize) -> usize {
    match length.div_ceil(most.max(1).next_multiple_of(step)) {
        1 => length,
        blocks => length.div_ceil(blocks).next_multiple_of(step),
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tile { height, width, .. } = self.tile;
        let Self { depth, columns, .. } = self;
        write!(
            f,
            "in tiles of {height}x{width} and blocks of up to {depth}x{columns}, with "
        )?;
        f.write_str(match (self.packs_a, self.right) {
            (false, Right::InPlace) => "neither operand packed",
            (false, Right::Streamed) => "the right operand streamed",
            (true, Right::InPlace | Right::Streamed) => "the left operand packed",
            (false, Right::Packed) => "the right operand packed",
            (true, Right::Packed) => "both operands packed",
            (false, Right::Shared) => "the right operand packed once",
            (true, Right::Shared) => "both operands packed, the right one once",
        })?;
        if self.is_triangle {
            f.write_str(", for one triangle")?;
        }
        Ok(())
    }
}
