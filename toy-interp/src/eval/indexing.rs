//! Runs indexed reads and updates.

use std::rc::Rc;

use toy_ast::Span;
use toy_ast::checked::{ExprId, Place, Slice, Subscript};
use toy_ast::operation::{BinaryOp, UnaryOp};
use toy_ast::requirement::Requirement;

use super::{Evaluator, Frame, Outcome};
use crate::grad::tape::Tensor;
use crate::numbers::{Array, elements};
use crate::rules::subscripts::{self, Pick};
use crate::selection::Selection;
use crate::value::Value;

/// A subscript that has been evaluated.
struct Evaluated {
    pick: Pick<Array>,
    /// The numbers that are still to be checked, what they must be, and their expression.
    unchecked: Option<(Array, Requirement, ExprId)>,
}

impl<'a> Evaluator<'a> {
    pub(super) fn index(
        &mut self,
        base: ExprId,
        subscripts: &[Subscript],
        span: Span,
        frame: &Frame<'a>,
    ) -> Outcome<Tensor> {
        let base = self.tensor(base, frame)?;
        let subscripts = self.subscripts(base.shape(), subscripts, frame)?;
        let selection = self.select(base.shape(), subscripts, span)?;
        Ok(self.tape.at(span).read(&base, &selection)?)
    }

    pub(super) fn update(
        &mut self,
        place: &Place,
        subscripts: &[Subscript],
        operator: Option<BinaryOp>,
        value: ExprId,
        span: Span,
        frame: &mut Frame<'a>,
    ) -> Outcome<()> {
        let shape = frame.place(place).clone().into_tensor().shape().to_vec();
        let subscripts = self.subscripts(&shape, subscripts, frame)?;
        let value = self.tensor(value, frame)?;
        let selection = self.select(&shape, subscripts, span)?;

        let old = frame.take(place).into_tensor();
        let tape = self.tape.at(span);
        let new = match operator {
            None => tape.write(old, &selection, value)?,
            Some(BinaryOp::Add) => tape.accumulate(old, &selection, value)?,
            Some(BinaryOp::Sub) => {
                let negated = tape.unary(UnaryOp::Neg, &value)?;
                tape.accumulate(old, &selection, negated)?
            }
            Some(operator) => {
                let selected = tape.read(&old, &selection)?;
                let combined = tape.binary(operator, &selected, &value)?;
                tape.write(old, &selection, combined)?
            }
        };
        *frame.place(place) = Value::Tensor(new);
        Ok(())
    }

    fn subscripts(
        &mut self,
        shape: &[usize],
        subscripts: &[Subscript],
        frame: &Frame<'a>,
    ) -> Outcome<Vec<Evaluated>> {
        let evaluate = |(subscript, &size): (&Subscript, _)| match *subscript {
            Subscript::Slice(ref slice) => self.slice(slice, size, frame),
            Subscript::At(id) => {
                let indices = self.tensor(id, frame)?.array;
                Ok(Evaluated {
                    pick: Pick::At(indices.clone()),
                    unchecked: Some((indices, Requirement::Index { size }, id)),
                })
            }
        };
        subscripts.iter().zip(shape).map(evaluate).collect()
    }

    fn slice(&mut self, slice: &Slice, size: usize, frame: &Frame<'a>) -> Outcome<Evaluated> {
        let start = self.number(slice.start, frame)?;
        let stop = self.number(slice.stop, frame)?;
        let step = self.number(slice.step, frame)?.unwrap_or(1.0);
        if let Some((start, id)) = start.zip(slice.start)
            && !frame.statics.has_static_bounds(slice)
            && let Some(extent) = self.number(slice.extent, frame)?
        {
            let (mut stride, requirement) =
                subscripts::sliding(size, extent, step).expect("the slice has been checked");
            stride.first = start as usize;
            return Ok(Evaluated {
                pick: Pick::Slice(stride),
                unchecked: Some((Tensor::scalar(start).array, requirement, id)),
            });
        }
        let stride = subscripts::clipped(size, start, stop, step);
        Ok(Evaluated {
            pick: Pick::Slice(stride.expect("the slice has been checked")),
            unchecked: None,
        })
    }

    /// Checks the indices, and finds their elements.
    fn select(
        &self,
        shape: &[usize],
        subscripts: Vec<Evaluated>,
        span: Span,
    ) -> Outcome<Rc<Selection>> {
        let mut picks = Vec::new();
        for Evaluated { pick, unchecked } in subscripts {
            if let Some((numbers, requirement, id)) = unchecked {
                for &x in elements(&numbers) {
                    self.require(requirement, x, id)?;
                }
            }
            picks.push(pick);
        }
        Ok(Rc::new(Selection::new(shape, &picks, span)?))
    }
}
