//! Reading a block.

use super::{Block, Op, Value, in_range, live};
use crate::{ownership, parts};
use melior::ir::{Type, TypeLike};
use mlir_sys::*;
use std::iter;

impl<'c> Block<'c> {
    /// The operations, in order. The current one may be moved or erased.
    pub fn ops(self) -> impl Iterator<Item = Op<'c>> {
        // `successors` finds each operation's successor before it yields the operation.
        iter::successors(Op::new(live!(mlirBlockGetFirstOperation(self.0))), |op| {
            op.next()
        })
    }

    /// The operation that ends the block, if it has been built.
    pub fn terminator(self) -> Option<Op<'c>> {
        Op::new(live!(mlirBlockGetTerminator(self.0)))
    }

    /// The arguments, in order.
    pub fn arguments(self) -> impl ExactSizeIterator<Item = Value<'c>> {
        (0..live!(mlirBlockGetNumArguments(self.0)))
            .map(move |i| live!(Value::from_raw(mlirBlockGetArgument(self.0, i))))
    }

    /// One argument. Panics if there is no such argument.
    pub fn argument(self, index: usize) -> Value<'c> {
        let index = in_range("argument", index, live!(mlirBlockGetNumArguments(self.0)));
        live!(Value::from_raw(mlirBlockGetArgument(self.0, index)))
    }

    /// Appends an argument. Panics if the type is of another context.
    pub fn add_argument(self, ty: Type<'c>) -> Value<'c> {
        ownership::assert_same_context(vec![parts::of_type(ty)], self.owner());
        let location = self.owner().location().to_raw();
        live!(Value::from_raw(mlirBlockAddArgument(
            self.0,
            ty.to_raw(),
            location
        )))
    }

    /// The block in the form that melior's builders take. A change that is made through it gets
    /// none of this crate's checks.
    pub fn into_ref(self) -> melior::ir::BlockRef<'c, 'c> {
        live!(melior::ir::BlockRef::from_raw(self.0))
    }

    /// The operation whose region holds this block.
    pub fn owner(self) -> Op<'c> {
        self.holder().expect("the block is in an operation")
    }

    /// Whether its region has no other block.
    pub(crate) fn is_alone(self) -> bool {
        let first = live!(mlirRegionGetFirstBlock(mlirBlockGetParentRegion(self.0)));
        live!(mlirBlockGetNextInRegion(first)).ptr.is_null()
    }

    /// The owner. A block that melior made may have none.
    pub(crate) fn holder(self) -> Option<Op<'c>> {
        Op::new(live!(mlirBlockGetParentOperation(self.0)))
    }
}
