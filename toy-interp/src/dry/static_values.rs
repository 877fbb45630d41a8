//! Computes static values, and notes which variables they come from.

use std::collections::HashMap;

use toy_ast::Span;
use toy_ast::checked::{ExprId, ExprKind, Function, Program};
use toy_ast::misuse::{self, Cause, Role};
use toy_ast::operation::Operation;
use toy_ast::requirement::Requirement;

use super::{Checked, DryRun, Frame};
use crate::rules::sizes;
use crate::statics::{Obstacle, Statics};
use crate::{scalar, with_stack};

/// How much the dry run of a function depends on a variable's static value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Use {
    Unused,
    /// It is checked, as it would be at run time.
    Check,
    /// It may decide a shape.
    Shape,
}

/// The static values of one call.
pub(super) struct StaticValues<'a> {
    program: &'a Program,
    pub(super) which: Statics<'a>,
    /// The value of each variable that is static, by slot.
    numbers: Vec<f64>,
    /// The value of each `size(...)` so far.
    sizes: HashMap<ExprId, f64>,
    uses: Vec<Use>,
    /// Each variable so far, with its first value.
    declarations: Vec<(usize, ExprId)>,
}

impl<'a> StaticValues<'a> {
    pub(super) fn new(
        program: &'a Program,
        function: &Function,
        which: Statics<'a>,
        arguments: &[Option<f64>],
    ) -> Self {
        let mut numbers: Vec<_> = arguments.iter().map(|x| x.unwrap_or(0.0)).collect();
        numbers.resize(function.slots.len(), 0.0);
        Self {
            program,
            which,
            numbers,
            sizes: HashMap::new(),
            uses: vec![Use::Unused; function.slots.len()],
            declarations: Vec::new(),
        }
    }

    pub(super) fn declare(&mut self, slot: usize, value: ExprId) {
        self.which.declare(slot, value);
        self.declarations.push((slot, value));
        if self.which.is_static_variable(slot) {
            self.numbers[slot] = self.compute(value);
        }
    }

    pub(super) fn set_size(&mut self, id: ExprId, size: f64) {
        self.sizes.insert(id, size);
    }

    /// The value of an expression that the dry run has been through.
    pub(super) fn value(&self, id: ExprId) -> Result<f64, Obstacle> {
        match self.which.obstacle(id) {
            Some(obstacle) => Err(obstacle),
            None => Ok(self.compute(id)),
        }
    }

    fn compute(&self, id: ExprId) -> f64 {
        let (operation, ids) = match &self.program[id].kind {
            ExprKind::Constant(tensor) => return tensor.values[0],
            ExprKind::Variable(slot) => return self.numbers[*slot],
            ExprKind::Operation(operation, ids) => (operation, ids),
            ExprKind::Struct(_)
            | ExprKind::Field(..)
            | ExprKind::Call(..)
            | ExprKind::Grad(..)
            | ExprKind::Index(..) => unreachable!("this expression is never static"),
        };
        let operand = |index: usize| with_stack(|| self.compute(ids[index]));
        if let Operation::Unary(operator) = *operation {
            scalar::unary(operator, operand(0))
        } else if let Operation::Binary(operator) = *operation {
            scalar::binary(operator, operand(0), operand(1))
        } else if let Operation::Compare(predicate) = *operation {
            scalar::compare(predicate, operand(0), operand(1))
        } else if *operation == Operation::Where {
            scalar::choose(operand(0), operand(1), operand(2))
        } else {
            self.sizes[&id]
        }
    }

    /// Notes that the dry run depends on whether an expression is static, and on its value.
    pub(super) fn consult(&mut self, id: ExprId, how: Use) {
        if how != Use::Unused {
            for slot in self.which.deciding_variables(id) {
                self.uses[slot] = self.uses[slot].max(how);
            }
        }
    }

    /// How each variable was used, directly or through later ones, by the end of the call.
    pub(super) fn uses(&mut self) -> Vec<Use> {
        while let Some((slot, value)) = self.declarations.pop() {
            self.consult(value, self.uses[slot]);
        }
        std::mem::take(&mut self.uses)
    }

    /// The value of a variable, if it is static.
    pub(super) fn of_variable(&self, slot: usize) -> Option<f64> {
        let is_static = self.which.is_static_variable(slot);
        is_static.then(|| self.numbers[slot])
    }
}

impl DryRun<'_> {
    /// The value of an operand of this shape, which the operation at `span` needs to be static.
    pub(super) fn number(
        &self,
        role: Role,
        id: ExprId,
        shape: &[usize],
        span: Span,
        frame: &mut Frame,
    ) -> Checked<f64> {
        frame.statics.consult(id, Use::Shape);
        let value = match shape {
            [] => frame.statics.value(id),
            _ => Err((Cause::NotScalar, self.program[id].span)),
        };
        match value {
            Ok(x) => sizes::suits(role, x).map_err(|error| self.fail(error, span, &[])),
            Err((cause, place)) => {
                Err(self.fail_at(misuse::not_static(role, cause), span, &[place]))
            }
        }
    }

    /// Checks a number now if it is static. The real run checks the others.
    pub(super) fn require(
        &self,
        requirement: Requirement,
        id: ExprId,
        frame: &mut Frame,
    ) -> Checked {
        frame.statics.consult(id, Use::Check);
        if let Ok(x) = frame.statics.value(id) {
            sizes::meets(requirement, x)
                .map_err(|error| self.fail(error, self.program[id].span, &[]))?;
        }
        Ok(())
    }
}
