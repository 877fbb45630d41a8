//! The model of subscripts.

use super::operations::{broadcast, trip_count};
use super::{Model, Scope, count};
use crate::syntax::{Expr, Subscript};

pub(crate) struct Selected {
    pub(crate) shape: Vec<usize>,
    /// How often one element may be among them.
    pub(super) repeats: usize,
}

impl Model<'_> {
    /// What subscripts select, if every index is sure to be good.
    pub(crate) fn select(
        &self,
        shape: &[usize],
        subscripts: &[Subscript],
        scope: &Scope,
    ) -> Option<Selected> {
        let rest = shape.get(subscripts.len()..)?;
        let (mut indices, mut slices) = (Vec::new(), Vec::new());
        for (subscript, &size) in subscripts.iter().zip(shape) {
            let size = size as i64;
            match subscript {
                Subscript::At(index) => {
                    let (shape, grid) = self.tensor(index, scope)?;
                    let is_placed = shape.is_empty() || slices.is_empty();
                    let is_good = grid.is_whole_within(-size as f64, size as f64 - 1.0);
                    indices = broadcast(&indices, &shape).filter(|_| is_placed && is_good)?;
                }
                Subscript::Slice(parts) => slices.push(self.slice(parts, size, scope)?),
                &Subscript::Window {
                    ref start,
                    extent,
                    step,
                    ..
                } => {
                    let (low, high) = ((-extent).max(0), (size - extent).min(size - 1));
                    let start = self.scalar(start, scope)?;
                    let is_good = start.is_whole_within(low as f64, high as f64);
                    slices.push(is_good.then(|| trip_count(0, extent, step))?);
                }
            }
        }
        let shape = [&indices, &slices, rest].concat();
        let repeats = count(&indices);
        (1..=self.most_elements)
            .contains(&count(&shape))
            .then_some(Selected { shape, repeats })
    }

    /// The length of a slice with static bounds.
    fn slice(&self, parts: &[Option<Expr>; 3], size: i64, scope: &Scope) -> Option<usize> {
        let [start, stop, step] = parts;
        let step = match step {
            Some(step) => self.number(step, scope).filter(|&step| step != 0)?,
            None => 1,
        };
        let (first, end) = if step > 0 { (0, size) } else { (size - 1, -1) };
        let bound = |part: &Option<Expr>, default| {
            let Some(part) = part else {
                return Some(default);
            };
            let bound = self.number(part, scope)?;
            let index = if bound < 0 { bound + size } else { bound };
            Some(index.clamp(first.min(end), first.max(end)))
        };
        Some(trip_count(bound(start, first)?, bound(stop, end)?, step))
    }
}
