//! Checks conditions, loops and `return`s.

use toy_ast::checked::{Branch, ExprId, Stmt};
use toy_ast::requirement::Requirement;
use toy_ast::{Span, misuse};

use super::{Checked, DryRun, Frame, describe};

impl<'a> DryRun<'a> {
    pub(super) fn branch(&mut self, branch: &Branch, frame: &mut Frame<'a>) -> Checked {
        let outcome = self.condition(branch.condition, frame);
        self.go_on(outcome)?;
        self.block(&branch.body, frame)
    }

    fn condition(&mut self, id: ExprId, frame: &mut Frame<'a>) -> Checked {
        let shape = self.shape(id, frame)?;
        if shape.iter().any(|&size| size != 1) {
            return Err(self.fail(misuse::condition(&shape), self.program[id].span, &[id]));
        }
        Ok(())
    }

    /// Checks a `for`, whose `range` has this start, stop and step.
    pub(super) fn counted_loop(
        &mut self,
        counter: usize,
        range: [Option<ExprId>; 3],
        body: &[Stmt],
        frame: &mut Frame<'a>,
    ) -> Checked {
        let requirements = [Requirement::Bound, Requirement::Bound, Requirement::Step];
        for (id, requirement) in range.into_iter().zip(requirements) {
            if let Some(id) = id {
                let outcome = self.bound(requirement, id, frame);
                self.go_on(outcome)?;
            }
        }
        frame.statics.which.declare_counter(counter);
        self.block(body, frame)
    }

    fn bound(&mut self, requirement: Requirement, id: ExprId, frame: &mut Frame<'a>) -> Checked {
        let shape = self.shape(id, frame)?;
        self.scalar("a bound of `range`", id, &shape)?;
        self.require(requirement, id, frame)
    }

    /// Checks that a `return` agrees with the first of its function.
    pub(super) fn give(&mut self, id: ExprId, span: Span, frame: &mut Frame<'a>) -> Checked {
        let value = self.value(id, frame)?;
        let place = self.program[id].span;
        let (first, first_place) = frame.returned.get_or_insert((value.clone(), place));
        if *first == value {
            return Ok(());
        }
        let error = misuse::returns(&describe(first), &describe(&value));
        Err(self.fail_at(error, span, &[*first_place, place]))
    }
}
