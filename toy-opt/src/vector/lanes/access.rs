//! Loading and storing the elements of a run, wherever they lie.

use super::Lanes;
use crate::vector::{Machine, kernel::Access};
use toy_emit::{arith, memref, vector};
use toy_mlir::{Builder, Value};

/// Elements up to so far apart are picked out of whole vectors, in fewer steps than one for each lane.
fn widest_step(machine: Machine) -> usize {
    if machine.lanes >= 8 { 4 } else { 1 }
}

/// About how many shuffles it takes to fill a register with elements that are `step` apart.
pub(in crate::vector) fn shuffles(machine: Machine, step: i64) -> usize {
    match step.unsigned_abs() as usize {
        0 | 1 => usize::from(step < 0),
        step if step <= widest_step(machine) => step,
        _ => machine.lanes,
    }
}

impl<'c> Lanes<'c> {
    /// The first lane, as a scalar.
    pub(in crate::vector) fn load_one(&self, b: Builder<'c>, access: &Access<'c>) -> Value<'c> {
        let b = b.at(access.location);
        memref::load(b, access.buffer, &[self.offset(b, &access.at, 0)])
    }

    fn is_contiguous(&self, access: &Access<'c>) -> bool {
        (0..self.count).all(|lane| self.distance(&access.at, lane) == lane as i64)
    }

    pub(in crate::vector) fn load(&self, b: Builder<'c>, access: &Access<'c>) -> Value<'c> {
        self.load_with_spare(b, access, self.count)
    }

    /// The same, in a vector of so many `lanes` if that takes no more work.
    pub(super) fn load_with_spare(
        &self,
        b: Builder<'c>,
        access: &Access<'c>,
        lanes: usize,
    ) -> Value<'c> {
        let b = b.at(access.location);
        let distances: Vec<_> = (0..self.count)
            .map(|lane| self.distance(&access.at, lane))
            .collect();
        let lowest = (0..self.count).min_by_key(|&lane| distances[lane]);
        let lowest = lowest.expect("a run has lanes");
        let places: Vec<_> = distances
            .iter()
            .map(|distance| (distance - distances[lowest]) as usize)
            .collect();
        let span = places.iter().max().expect("a run has lanes") + 1;
        let spread = self
            .machine
            .filter(|machine| self.count >= machine.lanes)
            .map_or(1, widest_step);
        if span == 1 {
            vector::broadcast(b, self.load_one(b, access), lanes)
        } else if self.is_contiguous(access) {
            let first = self.offset(b, &access.at, 0);
            vector::load(b, access.buffer, first, self.count)
        } else if span <= spread * self.count {
            pick(
                b,
                access.buffer,
                self.offset(b, &access.at, lowest),
                &places,
                span,
            )
        } else {
            let scalar = |lane| memref::load(b, access.buffer, &[self.offset(b, &access.at, lane)]);
            vector::from_elements(b, &(0..self.count).map(scalar).collect::<Vec<_>>())
        }
    }

    /// Starts to bring the first lane into the cache. It may lie past the end of the buffer.
    pub(in crate::vector) fn prefetch(&self, b: Builder<'c>, access: &Access<'c>) {
        memref::prefetch(b, access.buffer, self.offset(b, &access.at, 0));
    }

    pub(in crate::vector) fn store(&self, b: Builder<'c>, value: Value<'c>, access: &Access<'c>) {
        let b = b.at(access.location);
        if self.count > 1 && self.is_contiguous(access) {
            let first = self.offset(b, &access.at, 0);
            return vector::store(b, value, access.buffer, first);
        }
        for lane in 0..self.count {
            let at = self.offset(b, &access.at, lane);
            memref::store(b, vector::extract(b, value, lane), access.buffer, &[at]);
        }
    }
}

/// The elements at these places among the `span` that start at `first`. They are loaded in pieces as long as
/// the result, of which the last may overlap the one before it.
fn pick<'c>(
    b: Builder<'c>,
    buffer: Value<'c>,
    first: Value<'c>,
    places: &[usize],
    span: usize,
) -> Value<'c> {
    let count = places.len();
    let length = count.min(span);
    let piece = vector::load(b, buffer, first, length);
    let mut picked = vector::shuffle(b, piece, piece, places.iter().map(|&place| place % length));
    for unread in (length..span).step_by(length) {
        let start = unread.min(span - length);
        let piece = vector::load(
            b,
            buffer,
            arith::addi(b, first, arith::index(b, start)),
            length,
        );
        let chosen = places.iter().enumerate().map(|(lane, &place)| {
            if (unread..start + length).contains(&place) {
                count + place - start
            } else {
                lane
            }
        });
        picked = vector::shuffle(b, picked, piece, chosen);
    }
    picked
}
