//! Checks indexed reads and updates.

use toy_ast::Span;
use toy_ast::checked::{ExprId, Place, Slice, Subscript};
use toy_ast::misuse::{self, Role};
use toy_ast::requirement::Requirement;

use super::static_values::Use;
use super::{Checked, DryRun, Frame, Shape, part, shape_of, tensor};
use crate::rules::subscripts::{self, Pick, Stride};
use crate::value::Value;

impl<'a> DryRun<'a> {
    pub(super) fn index(
        &mut self,
        base: ExprId,
        subscripts: &[Subscript],
        span: Span,
        frame: &mut Frame<'a>,
    ) -> Checked<Value<Shape>> {
        let shape = self.shape(base, frame)?;
        let base = self.program[base].span;
        Ok(tensor(&self.select(&shape, base, subscripts, span, frame)?))
    }

    pub(super) fn update(
        &mut self,
        place: &Place,
        subscripts: &[Subscript],
        value: ExprId,
        span: Span,
        frame: &mut Frame<'a>,
    ) -> Checked {
        let old = part(&frame.slots[place.slot], &place.fields)?;
        self.note_value(place.span, old)?;
        let old = shape_of(old.clone())?;
        let selected = self.select(&old, place.span, subscripts, span, frame)?;
        let shape = self.shape(value, frame)?;
        subscripts::update(&selected, &shape).map_err(|error| self.fail(error, span, &[value]))
    }

    /// The shape of what subscripts select from the tensor at `base`.
    fn select(
        &mut self,
        shape: &[usize],
        base: Span,
        subscripts: &[Subscript],
        span: Span,
        frame: &mut Frame<'a>,
    ) -> Checked<Vec<usize>> {
        if subscripts.len() > shape.len() {
            let error = misuse::too_many_subscripts(shape, subscripts.len());
            return Err(self.fail_at(error, span, &[base]));
        }
        let mut picks = Vec::new();
        for (subscript, &size) in subscripts.iter().zip(shape) {
            picks.push(match subscript {
                &Subscript::At(id) => {
                    let indices = self.shape(id, frame)?;
                    self.require(Requirement::Index { size }, id, frame)?;
                    Pick::At(indices)
                }
                Subscript::Slice(slice) => Pick::Slice(self.slice(slice, size, frame)?),
            });
        }
        subscripts::selected(shape, &picks, |indices| indices)
            .map_err(|error| self.fail(error, span, &[]))
    }

    fn slice(&mut self, slice: &Slice, size: usize, frame: &mut Frame<'a>) -> Checked<Stride> {
        for id in slice.start.into_iter().chain(slice.stop) {
            let shape = self.shape(id, frame)?;
            self.scalar("a bound of a slice", id, &shape)?;
            frame.statics.consult(id, Use::Shape);
        }
        let step = self.part(Role::Step, slice.step, slice, frame)?;
        let step = step.unwrap_or(1.0);

        if let (Some(start), Some(_)) = (slice.start, slice.extent)
            && !frame.statics.which.has_static_bounds(slice)
            && let Some(extent) = self.part(Role::Length, slice.extent, slice, frame)?
        {
            let (stride, requirement) = subscripts::sliding(size, extent, step)
                .map_err(|error| self.fail(error, slice.span, &[]))?;
            self.require(requirement, start, frame)?;
            return Ok(stride);
        }
        let mut bound = |id| self.number(Role::Length, id, &[], slice.span, frame);
        let start = slice.start.map(&mut bound).transpose()?;
        let stop = slice.stop.map(&mut bound).transpose()?;
        subscripts::clipped(size, start, stop, step)
            .map_err(|error| self.fail(error, slice.span, &[]))
    }

    /// The value of a part of a slice that must be static, if it has that part.
    fn part(
        &mut self,
        role: Role,
        id: Option<ExprId>,
        slice: &Slice,
        frame: &mut Frame<'a>,
    ) -> Checked<Option<f64>> {
        let Some(id) = id else { return Ok(None) };
        let shape = self.shape(id, frame)?;
        Ok(Some(self.number(role, id, &shape, slice.span, frame)?))
    }
}
