//! Reading and replacing a value.

use super::{Block, Op, Value, live};
use crate::{
    ownership, parts,
    session::{self, module_of},
};
use melior::ir::{Type, TypeLike};
use mlir_sys::*;
use std::iter;

impl<'c> Value<'c> {
    /// The type.
    pub fn ty(self) -> Type<'c> {
        live!(Type::from_raw(mlirValueGetType(self.0)))
    }

    /// Changes the type in place. Panics if it is of another context.
    pub fn set_type(self, ty: Type<'c>) {
        ownership::assert_same_context(vec![parts::of_type(ty)], self.owner());
        live!(mlirValueSetType(self.0, ty.to_raw()));
    }

    /// The operation that computes the value; none for a block's argument.
    pub fn definition(self) -> Option<Op<'c>> {
        live!(mlirValueIsAOpResult(self.0))
            .then(|| live!(Op::from_raw(mlirOpResultGetOwner(self.0))))
    }

    /// Its place among the results of its operation, or among the arguments of its block.
    #[doc(hidden)]
    pub fn position(self) -> usize {
        let position = match self.definition() {
            Some(_) => live!(mlirOpResultGetResultNumber(self.0)),
            None => live!(mlirBlockArgumentGetArgNumber(self.0)),
        };
        position as usize
    }

    /// The block in which the value comes to be.
    pub fn block(self) -> Block<'c> {
        match self.definition() {
            Some(op) => op.block(),
            None => live!(Block::from_raw(mlirBlockArgumentGetOwner(self.0))),
        }
    }

    /// The operation that [defines](Op::values) the value. One that melior made may have none.
    pub(crate) fn holder(self) -> Option<Op<'c>> {
        self.definition().or_else(|| self.block().holder())
    }

    /// Whether `op`, or an operation in it, defines the value.
    pub(crate) fn comes_from(self, op: Op<'c>) -> bool {
        self.holder().is_some_and(|holder| holder.is_within(op))
    }

    fn owner(self) -> Op<'c> {
        self.holder().expect("the value is of an operation")
    }

    /// The operations that have this value as an operand, once for each use.
    ///
    /// One that melior has built, and that is not inserted yet, is left out: it could be dropped.
    pub fn users(self) -> Vec<Op<'c>> {
        let module = module_of(self.owner());
        let present = |operand: MlirOpOperand| (!operand.ptr.is_null()).then_some(operand);
        iter::successors(present(live!(mlirValueGetFirstUse(self.0))), |&operand| {
            present(live!(mlirOpOperandGetNextUse(operand)))
        })
        .map(|operand| live!(Op::from_raw(mlirOpOperandGetOwner(operand))))
        .filter(|&user| module_of(user) == module)
        .collect()
    }

    /// Makes every user of this value use `other`. Panics if that is of another module, or in a conversion.
    pub fn replace_with(self, other: Self) {
        let module = module_of(self.owner());
        ownership::assert_usable(other, module);
        session::assert_not_converting(module, "replace a value itself");
        if self != other {
            live!(mlirValueReplaceAllUsesOfWith(self.0, other.0));
        }
    }

    /// The values in the form that melior's builders take.
    pub fn list(values: &[Self]) -> Vec<melior::ir::Value<'c, 'c>> {
        values.iter().map(|&value| value.into()).collect()
    }
}

impl<'c> From<Value<'c>> for melior::ir::Value<'c, 'c> {
    fn from(value: Value<'c>) -> Self {
        live!(Self::from_raw(value.0))
    }
}
