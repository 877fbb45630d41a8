//! Indices, seeds and the bounds of loops: numbers that need not be static, but must be right.
//!
//! A static one is checked now, and any other gets a `toy.check`. One that comes from a parameter gets both: no
//! copy of the function is made for its value, so the check is *deferred*, and repeated for each call.

use super::copies::CopyId;
use super::statics::{Frame, Static};
use super::{Inference, errors};
use crate::extensions::Requirement;
use crate::{build, origin, with_stack};
use std::mem;
use toy_ast::{Diagnostic, misuse};
use toy_mlir::{Op, Value};

/// What is still to be checked in a function, once its arguments are known.
#[derive(Clone, Copy)]
pub(super) enum Deferred<'c> {
    /// A `toy.check`.
    Check(Op<'c>, Requirement),
    /// A call of a function that has some.
    Call(Op<'c>, CopyId),
}

impl<'c> Inference<'c> {
    /// Sees to it that an operand meets a requirement. Gives its value, if that is the same in every call.
    pub(super) fn require(
        &mut self,
        op: Op<'c>,
        index: usize,
        requirement: Requirement,
    ) -> Result<Option<f64>, Diagnostic> {
        let (operand, place) = (op.operand(index), origin::operand_span(op, index));
        let known = self.known(operand);
        if let Ok(x) = known.number
            && !requirement.allows(x)
        {
            return Err(errors::report(
                op,
                misuse::unmet(requirement, x),
                place,
                &[],
                &self.calls,
            ));
        }
        if let Ok(x) = known.number
            && known.params.is_subset(&self.frame.consulted)
        {
            return Ok(Some(x));
        }
        let check = build::check(self.ir.before(op), requirement, operand);
        if let Some(place) = place {
            origin::set_span(self.ir.context(), check, place);
        }
        if !known.params.is_empty() {
            self.frame
                .deferred
                .push(Deferred::Check(check, requirement));
        }
        Ok(None)
    }

    /// The same for an operand that must be a scalar, and is called `what`. Gives the value to use for it.
    pub(super) fn require_scalar(
        &mut self,
        op: Op<'c>,
        index: usize,
        what: &str,
        requirement: Requirement,
    ) -> Result<Value<'c>, Diagnostic> {
        self.scalar(op, index, what)?;
        let number = self.require(op, index, requirement)?;
        Ok(number.map_or(op.operand(index), |x| build::scalar(self.ir.before(op), x)))
    }

    pub(super) fn scalar(&self, op: Op<'c>, index: usize, what: &str) -> Result<(), Diagnostic> {
        let shape = self.shape(op, index)?;
        if shape.is_empty() {
            return Ok(());
        }
        let place = origin::operand_span(op, index);
        Err(errors::report(
            op,
            misuse::scalar(what, &shape),
            place,
            place.as_slice(),
            &self.calls,
        ))
    }

    /// Makes a function's deferred checks, for one call.
    pub(super) fn check_call(
        &mut self,
        copy: CopyId,
        numbers: &[Static],
    ) -> Result<(), Diagnostic> {
        if !self.copies.needs_check(copy, numbers) {
            return Ok(());
        }
        let frame = Frame::new(self.copies[copy].function.op().body(), numbers);
        let outer = mem::replace(&mut self.frame, frame);
        for deferred in self.copies[copy].deferred.clone() {
            match deferred {
                Deferred::Check(check, requirement) => {
                    if let Ok(x) = self.known(check.operand(0)).number
                        && !requirement.allows(x)
                    {
                        return Err(self.error(check, misuse::unmet(requirement, x)));
                    }
                }
                Deferred::Call(call, callee) => {
                    let numbers = self.static_arguments(call);
                    self.calls.push((call, self.copies[callee].generic));
                    with_stack(|| self.check_call(callee, &numbers))?;
                    self.calls.pop();
                }
            }
        }
        self.frame = outer;
        Ok(())
    }
}
