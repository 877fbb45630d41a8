//! Step 2 of the pass, for the operations that the tutorial does not have.

use super::{Inference, errors};
use crate::extensions::Extension;
use crate::{Function, shapes, types};
use melior::ir::TypeLike;
use toy_ast::{Diagnostic, misuse};
use toy_mlir::{Op, TypeExt, Value};

impl<'c> Inference<'c> {
    pub(super) fn extension(
        &mut self,
        op: Op<'c>,
        extension: Extension<'c>,
    ) -> Result<(), Diagnostic> {
        match extension {
            Extension::Builtin => self.builtin(op),
            Extension::If(_, consequent, alternative) => {
                self.branches(op, [consequent, alternative])
            }
            Extension::While(condition, body) => self.while_loop(op, condition, body),
            Extension::Repeat(count) => self.repeat(op, count),
            Extension::Grad(_) => match self.graph.callee(op) {
                Some(callee) => self.grad(op, callee),
                None => self.ask_interface(op),
            },
            Extension::Check(..) | Extension::Show(_) => {
                // Once they are lowered, these take bare numbers too.
                (0..op.operands().len())
                    .filter(|&index| !op.operand(index).ty().is_f64())
                    .try_for_each(|index| self.shape(op, index).map(drop))
            }
            Extension::Compare(..)
            | Extension::Where(..)
            | Extension::Random(_)
            | Extension::Permute(_)
            | Extension::Concatenate(_)
            | Extension::Index(_)
            | Extension::Update { .. } => self.ask_interface(op),
        }
    }

    /// A gradient calls its function, and has the type of the first argument.
    fn grad(&mut self, op: Op<'c>, generic: Function<'c>) -> Result<(), Diagnostic> {
        let result = self.call(op, generic)?.pop();
        if result.and_then(TypeExt::rank) != Some(0) {
            let result = result.map_or("nothing".to_owned(), types::describe);
            return Err(self.error(op, misuse::grad_result(generic.name(), &result)));
        }
        self.refine(op, op.result(), op.operand(0).ty())
    }

    /// The shape of an operand.
    pub(super) fn shape(&self, op: Op<'c>, index: usize) -> Result<Vec<usize>, Diagnostic> {
        shapes::shape(op.operand(index))
            .map_err(|fault| errors::describe(op, index, fault, &self.calls))
    }

    /// Gives its type to a value that has just been built.
    pub(super) fn typed(&self, value: Value<'c>) -> Result<Value<'c>, Diagnostic> {
        self.ask_interface(value.definition().expect("it has just been built"))?;
        Ok(value)
    }
}
