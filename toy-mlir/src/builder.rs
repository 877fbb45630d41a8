//! A cursor that inserts operations into a module.

use crate::{Block, Op, Value, ownership, session};
use melior::{
    Context,
    ir::{Location, Operation, operation::OperationLike},
};
use mlir_sys::*;

#[derive(Clone, Copy)]
enum Place<'c> {
    Before(Op<'c>),
    End(Block<'c>),
    /// The end of the module's first block, which a function that is only declared lacks.
    EndOfModule,
}

/// A place where operations are inserted, and the location that they get.
///
/// Inserting panics if the place is outside the builder's module, or is before an erased operation.
#[derive(Clone, Copy)]
pub struct Builder<'c> {
    context: &'c Context,
    module: Op<'c>,
    /// In a pattern, this does the inserting, so that the driver learns of each operation.
    rewriter: Option<MlirRewriterBase>,
    place: Place<'c>,
    location: Location<'c>,
}

impl<'c> Builder<'c> {
    /// A builder that appends to `module`.
    pub(crate) fn new(
        context: &'c Context,
        module: Op<'c>,
        rewriter: Option<MlirRewriterBase>,
    ) -> Self {
        Self {
            context,
            module,
            rewriter,
            place: Place::EndOfModule,
            location: Location::unknown(context),
        }
    }

    /// The context.
    pub fn context(self) -> &'c Context {
        self.context
    }

    /// The location for new operations.
    pub fn location(self) -> Location<'c> {
        self.location
    }

    /// The same place, with another location.
    pub fn at(self, location: Location<'c>) -> Self {
        Self { location, ..self }
    }

    /// The same location, just before `op`.
    pub fn before(self, op: Op<'c>) -> Self {
        Self {
            place: Place::Before(op),
            ..self
        }
    }

    /// The same location, just after `op`.
    pub fn after(self, op: Op<'c>) -> Self {
        op.next()
            .map_or(self.end_of(op.block()), |next| self.before(next))
    }

    /// The same location, before all that `block` now holds.
    pub fn start_of(self, block: Block<'c>) -> Self {
        block
            .ops()
            .next()
            .map_or(self.end_of(block), |first| self.before(first))
    }

    /// The same location, at the end of `block`.
    pub fn end_of(self, block: Block<'c>) -> Self {
        Self {
            place: Place::End(block),
            ..self
        }
    }

    /// No location, at the end of the module: the place for a new function or global.
    pub fn in_module(self) -> Self {
        Self::new(self.context, self.module, self.rewriter)
    }

    /// Inserts an operation made by one of melior's builders.
    ///
    /// Panics if its dialect is not loaded, or if it refers to another module or context.
    pub fn insert(self, operation: impl Into<Operation<'c>>) -> Op<'c> {
        let operation = operation.into();
        // SAFETY: if a check fails, the operation is freed, but then the handle is not returned.
        let op = unsafe { Op::from_raw(operation.to_raw()) };
        assert!(
            op.is_registered(),
            "the dialect of {} is not loaded",
            op.name()
        );
        let block = self.block();
        ownership::assert_insertable(op, self.module);
        self.assert_driver_sees_all_of(op);
        _ = operation.into_raw();
        // SAFETY: the operation is in no block, and we have given it up.
        unsafe { self.link(block, op) };
        op
    }

    /// Inserts an operation, and returns its one result.
    pub fn value(self, operation: impl Into<Operation<'c>>) -> Value<'c> {
        self.insert(operation).result()
    }

    /// Inserts a deep copy of `op`. Values from outside it stay the same, so if `op` is of another
    /// module, it must use none.
    pub fn copy(self, op: Op<'c>) -> Op<'c> {
        self.assert_driver_sees_all_of(op);
        let block = self.block();
        if !op.is_within(self.module) {
            ownership::assert_insertable(op, self.module);
            // The copy's own operands are not renewed, even those that the original defines.
            let uses_itself = op
                .operands()
                .filter_map(Value::holder)
                .any(|holder| holder.is_within(op));
            assert!(
                !uses_itself,
                "{} uses its own result, which stays in another module",
                op.name()
            );
        }
        // SAFETY: the operation is live and has all its operands. The copy passes to the block.
        unsafe {
            let copy = Op::from_raw(mlirOperationClone(op.0));
            self.link(block, copy);
            copy
        }
    }

    /// Moves `op` here from where it is.
    ///
    /// Panics if it is erased or of another module, if this place is inside it, or in a conversion.
    pub fn take(self, op: Op<'c>) {
        ownership::assert_inside(op, self.module);
        session::assert_not_converting(self.module, "move an operation");
        assert!(op.is_within(self.module), "{} is erased", op.name());
        let block = self.block();
        assert!(
            !block.owner().is_within(op),
            "{} is moved into itself",
            op.name()
        );
        if matches!(self.place, Place::Before(next) if next == op) {
            return;
        }
        // SAFETY: the operation is live and in a block, and is placed again at once.
        unsafe {
            mlirOperationRemoveFromParent(op.0);
            self.link(block, op);
        }
    }

    /// The conversion driver hears only of the outermost operation that is inserted.
    fn assert_driver_sees_all_of(self, new: Op<'c>) {
        if self.rewriter.is_some() && !new.descendants().is_empty() {
            session::assert_not_converting(
                self.module,
                "insert an operation that holds others already",
            );
        }
    }

    /// The block of the place, which must be in the module.
    fn block(self) -> Block<'c> {
        let block = match self.place {
            Place::Before(next) => next.block(),
            Place::End(block) => block,
            Place::EndOfModule => self.module.body(),
        };
        assert!(
            session::module_of(block.owner()) == self.module,
            "the builder's place is outside its module"
        );
        block
    }

    /// # Safety
    /// `block` must be that of the place, and nothing may own `op`.
    unsafe fn link(self, block: Block<'c>, op: Op<'c>) {
        // SAFETY: the caller vouches for both, and a rewriter outlives its pattern's builder.
        unsafe {
            match (self.rewriter, self.place) {
                (None, Place::Before(next)) => {
                    mlirBlockInsertOwnedOperationBefore(block.0, next.0, op.0);
                }
                (None, Place::End(_) | Place::EndOfModule) => {
                    mlirBlockAppendOwnedOperation(block.0, op.0)
                }
                (Some(rewriter), Place::Before(next)) => {
                    mlirRewriterBaseSetInsertionPointBefore(rewriter, next.0);
                    mlirRewriterBaseInsert(rewriter, op.0);
                }
                (Some(rewriter), Place::End(_) | Place::EndOfModule) => {
                    mlirRewriterBaseSetInsertionPointToEnd(rewriter, block.0);
                    mlirRewriterBaseInsert(rewriter, op.0);
                }
            }
        }
    }
}
