//! A tile of C, whose totals stay in registers.
//!
//! Each step along the depth loads a few vectors of B and broadcasts a few elements of A, and then
//! multiplies every pair. So the larger the tile, the fewer loads there are to a multiplication.

use super::{COLUMN, DEPTH, Product, ROW, view::View};
use crate::vector::{combiner::Combiner, range::pieces};
use melior::ir::TypeLike;
use toy_emit::{arith, scf, vector};
use toy_mlir::{Builder, Value};

/// More rows of A than this, if they are a power of two apart, would not fit one set of the cache.
pub(super) const MOST_HEIGHT: usize = 8;
/// The most vectors in a row of a tile.
const MOST_VECTORS: usize = 8;
/// The cycles for which a multiply-add waits on the one before it. Two start in each cycle.
const LATENCY_CYCLES: f64 = 4.0;
/// The cycles that a broadcast of A adds to a step, though it runs beside the arithmetic. A vector of B,
/// which comes from further away, adds twice as many.
const FEEDING_CYCLES: f64 = 0.1;
/// The share of the time that it is worth to be rid of a remainder, which doubles the code.
const REMAINDER_SHARE: f64 = 0.015;

#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub(super) height: usize,
    /// A whole number of vectors.
    pub(super) width: usize,
    /// The elements in a vector.
    pub(super) lanes: usize,
}

impl Tile {
    /// The tile that covers the product in the fewest cycles.
    pub(super) fn choose(product: &Product<'_>) -> Self {
        let machine = product.machine;
        let [rows, columns, _] = product.sizes();
        let panel_width = product.reduction().panel_width;
        let lanes = machine.lanes.min(columns.next_power_of_two());
        // Beside the totals there is a row of B, an element of A, and perhaps their product.
        let spare = if machine.has_fma { 1 } else { 2 };
        let mut tiles = Vec::new();
        for vectors in 1..=MOST_VECTORS.min(columns.div_ceil(lanes)) {
            for height in 1..=MOST_HEIGHT.min(rows) {
                let width = vectors * lanes;
                let totals = height * vectors;
                if totals <= machine.registers * 3 / 4
                    && totals + vectors + spare <= machine.registers
                    && panel_width.is_none_or(|panel_width| panel_width == width)
                {
                    tiles.push(Self {
                        height,
                        width,
                        lanes,
                    });
                }
            }
        }
        let cycles = |tile: &Self| tile.cycles(rows, columns);
        let best = tiles
            .into_iter()
            .min_by(|x, y| cycles(x).total_cmp(&cycles(y)));
        best.expect("a tile of one row fits the registers")
    }

    /// The cycles of one step along the depth, for all the tiles of a product.
    fn cycles(self, rows: usize, columns: usize) -> f64 {
        // How many tiles there are of each size.
        let kinds = |length: usize, step: usize| [(length / step, step), (1, length % step)];
        let mut cycles = 0.0;
        for (down, height) in kinds(rows, self.height) {
            for (across, width) in kinds(columns, self.width) {
                if height > 0 && width > 0 {
                    let (height, vectors) = (height as f64, width.div_ceil(self.lanes) as f64);
                    let step = (height * vectors / 2.0).max(LATENCY_CYCLES)
                        + FEEDING_CYCLES * (height + 2.0 * vectors);
                    cycles += down as f64 * across as f64 * step;
                }
            }
        }
        for (length, step) in [(rows, self.height), (columns, self.width)] {
            if length > step && !length.is_multiple_of(step) {
                cycles *= 1.0 + REMAINDER_SHARE;
            }
        }
        cycles
    }
}

/// The innermost loop, for a tile that may be cut short by the edge of C.
pub(super) struct Multiplier<'c> {
    pub(super) combiner: Combiner<'c>,
    pub(super) tile: Tile,
    /// The tile's rows of A and its columns of B, at the start of the block.
    pub(super) a: View<'c>,
    pub(super) b: View<'c>,
    /// How many steps ahead B is fetched into the first-level cache, and into the second, if it is.
    pub(super) near: Option<usize>,
    pub(super) far: Option<usize>,
    /// The elements in a cache line.
    pub(super) line: usize,
}

impl<'c> Multiplier<'c> {
    /// A total for each vector of each row.
    pub(super) fn zeros(&self, b: Builder<'c>) -> Vec<Value<'c>> {
        let row = pieces(self.tile.width, self.tile.lanes);
        let row: Vec<_> = row
            .map(|(_, count)| self.combiner.identities(b, count))
            .collect();
        row.repeat(self.tile.height)
    }

    /// Adds to the totals the products for these steps along the block's depth.
    pub(super) fn add(
        &self,
        b: Builder<'c>,
        steps: [Value<'c>; 2],
        totals: &[Value<'c>],
    ) -> Vec<Value<'c>> {
        let Tile {
            height,
            width,
            lanes,
        } = self.tile;
        scf::fold(b, steps, 1, totals, |b, k, totals| {
            let (of_a, of_b) = (self.a.moved(b, DEPTH, k), self.b.moved(b, DEPTH, k));
            for column in (0..width).step_by(self.line) {
                if let Some(ahead) = self.near {
                    of_b.shifted(DEPTH, ahead)
                        .shifted(COLUMN, column)
                        .prefetch_near(b);
                }
                if let Some(ahead) = self.far {
                    of_b.shifted(DEPTH, ahead)
                        .shifted(COLUMN, column)
                        .prefetch(b);
                }
            }
            let vectors: Vec<_> = pieces(width, lanes)
                .map(|(column, count)| of_b.shifted(COLUMN, column).load(b, COLUMN, count))
                .collect();
            let mut sums = Vec::new();
            for row in 0..height {
                let element = of_a.shifted(ROW, row).load_one(b);
                for &y in &vectors {
                    let x = vector::broadcast(b, element, vector::lanes(y));
                    sums.push(multiply_add(b, self.combiner, x, y, totals[sums.len()]));
                }
            }
            sums
        })
    }
}

/// `x * y + total`
pub(super) fn multiply_add<'c>(
    b: Builder<'c>,
    combiner: Combiner<'c>,
    x: Value<'c>,
    y: Value<'c>,
    total: Value<'c>,
) -> Value<'c> {
    let b = b.at(combiner.location);
    if combiner.ty.is_float() {
        vector::fma(b, x, y, total)
    } else {
        arith::addi(b, total, arith::muli(b, x, y))
    }
}

/// A vector with so many lanes: the first ones of `vector`, whose last is repeated if it has too few. Unlike a
/// zero, a repeated number raises no floating-point exception of its own.
pub(super) fn resize<'c>(b: Builder<'c>, vector: Value<'c>, lanes: usize) -> Value<'c> {
    let last = vector::lanes(vector) - 1;
    if lanes == last + 1 {
        return vector;
    }
    vector::shuffle(b, vector, vector, (0..lanes).map(|lane| lane.min(last)))
}
