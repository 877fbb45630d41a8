//! Changing a module: an editing session, and a cursor that inserts operations.

use crate::{Block, Op, Value, glue};
use melior::{
    Context,
    ir::{Location, Operation},
};
use mlir_sys::*;
use std::cell::RefCell;

/// A session in which a module is read and changed. No handle outlives it.
#[derive(Clone, Copy)]
pub struct Ir<'c> {
    context: &'c Context,
    module: Op<'c>,
    erased: &'c RefCell<Vec<MlirOperation>>,
}

impl<'c> Ir<'c> {
    /// Runs `edit`, and then frees what it erased.
    ///
    /// # Safety
    /// `module` must be a live module of `context` that nothing else touches meanwhile.
    pub(crate) unsafe fn session<T>(
        context: &Context,
        module: MlirOperation,
        edit: impl FnOnce(Ir<'_>) -> T,
    ) -> T {
        let erased = RefCell::default();
        // SAFETY: the caller vouches for the module.
        let module = unsafe { Op::from_raw(module) };
        let result = edit(Ir {
            context,
            module,
            erased: &erased,
        });
        for raw in erased.take() {
            // SAFETY: the operation is detached and ours, and the session's handles are gone.
            let op = unsafe { Op::from_raw(raw) };
            let unused = op.results().all(|result| result.users().is_empty());
            assert!(unused, "the erased {} is still in use", op.name());
            // SAFETY: as above, and nothing refers to it.
            unsafe { mlirOperationDestroy(raw) };
        }
        result
    }

    /// The context.
    pub fn context(self) -> &'c Context {
        self.context
    }

    /// The `builtin.module` operation.
    pub fn module(self) -> Op<'c> {
        self.module
    }

    /// A builder that appends to the module.
    pub fn builder(self) -> Builder<'c> {
        Builder {
            context: self.context,
            place: Place::End(self.module.body()),
            location: Location::unknown(self.context),
        }
    }

    /// A builder that inserts before `op`, with its location.
    pub fn before(self, op: Op<'c>) -> Builder<'c> {
        self.builder().before(op).at(op.location())
    }

    /// Takes `op` out of the module. By the end of the session its results must be unused.
    pub fn erase(self, op: Op<'c>) {
        assert!(op.parent().is_some(), "{} is erased twice", op.name());
        // SAFETY: the operation is live and in a block; it stays allocated until the session ends.
        unsafe {
            mlirOperationRemoveFromParent(op.0);
            glue::toyOperationDropAllReferences(op.0);
        }
        self.erased.borrow_mut().push(op.0);
    }

    /// Erases `op`, and gives its users `values` in place of its results.
    pub fn replace(self, op: Op<'c>, values: &[Value<'c>]) {
        for (result, &value) in op.results().zip(values) {
            result.replace_with(value);
        }
        self.erase(op);
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Place<'c> {
    Before(Op<'c>),
    End(Block<'c>),
    /// Wherever a pattern's rewriter points; the greedy driver then learns of the operation.
    Rewriter(MlirRewriterBase),
}

/// A place where operations are inserted, and the location that they get.
#[derive(Clone, Copy)]
pub struct Builder<'c> {
    pub(crate) context: &'c Context,
    pub(crate) place: Place<'c>,
    pub(crate) location: Location<'c>,
}

impl<'c> Builder<'c> {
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

    /// Inserts an operation made by one of melior's builders.
    pub fn insert(self, operation: impl Into<Operation<'c>>) -> Op<'c> {
        // SAFETY: the operation is ours, and passes to the block.
        let op = unsafe { Op::from_raw(operation.into().into_raw()) };
        // SAFETY: the handle is live.
        let registered = !unsafe { mlirOperationGetTypeID(op.0) }.ptr.is_null();
        assert!(registered, "the dialect of {} is not loaded", op.name());
        self.place(op)
    }

    /// Inserts an operation, and returns its one result.
    pub fn value(self, operation: impl Into<Operation<'c>>) -> Value<'c> {
        self.insert(operation).result()
    }

    /// Inserts a deep copy of `op`. Values from outside it stay the same.
    pub fn copy(self, op: Op<'c>) -> Op<'c> {
        // SAFETY: the handle is live, and the copy passes to the block.
        self.place(unsafe { Op::from_raw(mlirOperationClone(op.0)) })
    }

    /// Moves `op` here from where it is.
    pub fn take(self, op: Op<'c>) {
        assert!(op.parent().is_some(), "{} is erased", op.name());
        // SAFETY: the operation is live and in a block; it is placed again at once.
        unsafe { mlirOperationRemoveFromParent(op.0) };
        self.place(op);
    }

    fn place(self, op: Op<'c>) -> Op<'c> {
        // SAFETY: `op` is in no block, and the place is live.
        unsafe {
            match self.place {
                Place::Before(next) => {
                    mlirBlockInsertOwnedOperationBefore(next.block().0, next.0, op.0);
                }
                Place::End(block) => mlirBlockAppendOwnedOperation(block.0, op.0),
                Place::Rewriter(rewriter) => _ = mlirRewriterBaseInsert(rewriter, op.0),
            }
        }
        op
    }
}
