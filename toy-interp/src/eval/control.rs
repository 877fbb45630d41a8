//! Runs branches and loops.

use toy_ast::checked::{Branch, ExprId, Stmt};
use toy_ast::requirement::Requirement;

use super::{Evaluator, Exit, Frame, Outcome};
use crate::grad::tape::Tensor;
use crate::rules::sizes::trip_count;
use crate::scalar;
use crate::value::Value;

impl<'a> Evaluator<'a> {
    /// Runs an `if`.
    pub(super) fn choose(
        &mut self,
        branches: &[Branch],
        otherwise: &[Stmt],
        frame: &mut Frame<'a>,
    ) -> Outcome<Exit> {
        for branch in branches {
            if self.holds(branch.condition, frame)? {
                return self.block(&branch.body, frame);
            }
        }
        self.block(otherwise, frame)
    }

    /// Runs a `while`.
    pub(super) fn repeat(&mut self, branch: &Branch, frame: &mut Frame<'a>) -> Outcome<Exit> {
        while self.holds(branch.condition, frame)? {
            if let Some(exit) = self.iterate(&branch.body, frame)? {
                return Ok(exit);
            }
        }
        Ok(Exit::Next)
    }

    /// Runs a `for`, whose `range` has this start, stop and step.
    pub(super) fn count(
        &mut self,
        counter: usize,
        range: [Option<ExprId>; 3],
        body: &[Stmt],
        frame: &mut Frame<'a>,
    ) -> Outcome<Exit> {
        let mut numbers = Vec::new();
        for id in range {
            numbers.push(self.number(id, frame)?.zip(id));
        }
        let whole = |index: usize, requirement, default| match numbers[index] {
            Some((x, id)) => self.require(requirement, x, id).map(i128::from),
            None => Ok(default),
        };
        let start = whole(0, Requirement::Bound, 0)?;
        let stop = whole(1, Requirement::Bound, 0)?;
        let step = whole(2, Requirement::Step, 1)?;

        frame.statics.declare_counter(counter);
        for trip in 0..trip_count(stop - start, step) {
            frame.slots[counter] = Value::Tensor(Tensor::scalar((start + trip * step) as f64));
            if let Some(exit) = self.iterate(body, frame)? {
                return Ok(exit);
            }
        }
        Ok(Exit::Next)
    }

    /// Runs a loop's body once. If that ends the loop, it says how.
    fn iterate(&mut self, body: &[Stmt], frame: &mut Frame<'a>) -> Outcome<Option<Exit>> {
        Ok(match self.block(body, frame)? {
            Exit::Next | Exit::Continue => None,
            Exit::Break => Some(Exit::Next),
            exit @ Exit::Return(_) => Some(exit),
        })
    }

    fn holds(&mut self, condition: ExprId, frame: &Frame<'a>) -> Outcome<bool> {
        Ok(scalar::is_true(self.tensor(condition, frame)?.number()))
    }
}
