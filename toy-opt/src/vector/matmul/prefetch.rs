//! Fetching a block of a matrix, a little at a time, while the tiles before it are computed.
//!
//! A core has few requests to memory under way at once. To ask for a whole block would stall it as long as
//! to read the block; a few lines between every few dozen steps of a tile cost nearly nothing.

use super::view::View;
use toy_emit::{arith, scf};
use toy_mlir::{Builder, Value};

/// A block of a matrix: runs of neighbouring elements.
pub(super) struct Block<'c> {
    first: View<'c>,
    /// The axis from one run to the next, and the number of runs.
    across: (usize, usize),
    /// The axis along a run, and its length.
    along: (usize, usize),
}

impl<'c> Block<'c> {
    /// The block with so many elements along each of two axes, unless it has no runs.
    pub(super) fn new(first: View<'c>, sides: [(usize, usize); 2]) -> Option<Self> {
        let contiguous = sides.iter().position(|&(axis, _)| first.step(axis) == 1)?;
        Some(Self {
            first,
            across: sides[1 - contiguous],
            along: sides[contiguous],
        })
    }

    /// Asks for the share of one of so many turns. A cache line has `line` elements.
    pub(super) fn prefetch(&self, b: Builder<'c>, turn: Value<'c>, turns: usize, line: usize) {
        let ((across, runs), (along, length)) = (self.across, self.along);
        let index = |number| arith::index(b, number);
        // A run need not start on a line.
        let lines = (length - 1).div_ceil(line) + 1;
        let runs_a_turn = runs.div_ceil(turns);
        let lines_a_turn = lines.div_ceil((turns / runs).max(1));
        let turns_a_run = lines.div_ceil(lines_a_turn);

        let run = arith::muli(
            b,
            arith::divui(b, turn, index(turns_a_run)),
            index(runs_a_turn),
        );
        let start = arith::muli(
            b,
            arith::remui(b, turn, index(turns_a_run)),
            index(lines_a_turn * line),
        );
        let run = arith::minui(b, run, index(runs - 1));
        let first = self.first.moved(b, across, run).moved(b, along, start);
        scf::for_loop(b, [index(0), index(runs_a_turn)], 1, |b, run| {
            let first = first.moved(b, across, run);
            let bounds = [0, lines_a_turn * line].map(|bound| arith::index(b, bound));
            scf::for_loop(b, bounds, line, |b, offset| {
                first.moved(b, along, offset).prefetch(b)
            });
        });
    }
}
