//! Editing sessions, which keep every handle alive until they end.
//!
//! A handle is a bare pointer, and sessions can nest. So each thread has a list of its open
//! sessions, from which the module of any handle can be found.

use crate::{Builder, Op, Remark, Value, glue, ownership, running};
use melior::{Context, ir::Location};
use mlir_sys::*;
use rustc_hash::FxHashSet;
use std::cell::RefCell;

thread_local! {
    /// From the outermost session to the innermost.
    static OPEN: RefCell<Vec<Session>> = const { RefCell::new(Vec::new()) };
}

struct Session {
    module: Op<'static>,
    /// Taken out of the module, and not yet freed.
    erased: FxHashSet<Op<'static>>,
    /// The same in the order of erasing, in which they are quicker to go through.
    erased_in_order: Vec<Op<'static>>,
    /// The attributes that are known to be wholly of the module's context.
    checked: FxHashSet<usize>,
    /// Whether the conversion driver is at work.
    is_converting: bool,
}

impl Session {
    /// Frees what was erased. What is still in use is leaked, and its name returned.
    fn close(self) -> Option<&'static str> {
        for op in &self.erased_in_order {
            // SAFETY: the operation is live. It may have gained operands since it was erased.
            unsafe { glue::toyOperationDropAllReferences(op.0) };
        }
        let (used, unused): (Vec<_>, _) = self
            .erased_in_order
            .into_iter()
            .partition(|op| op.is_used());
        for op in unused {
            // SAFETY: it is in no block, nothing refers to it, and the session's handles are gone.
            unsafe { mlirOperationDestroy(op.0) };
        }
        used.into_iter().map(Op::name).min()
    }
}

/// Closes the innermost session, also when a panic ends it.
struct Closer;

impl Drop for Closer {
    fn drop(&mut self) {
        let used = OPEN.with_borrow_mut(Vec::pop).and_then(Session::close);
        if let Some(name) = used
            && !std::thread::panicking()
        {
            panic!("the erased {name}, or something in it, is still in use");
        }
    }
}

/// The module of the session to which `op` belongs, even if it is erased. For an operation of no
/// session, it is the outermost one around it.
pub(crate) fn module_of(mut op: Op<'_>) -> Op<'_> {
    OPEN.with_borrow(|open| {
        while open.iter().all(|session| session.module != op) {
            let Some(parent) = op.parent() else {
                let eraser = open.iter().find(|session| session.erased.contains(&op));
                return eraser.map_or(op, |session| session.module);
            };
            op = parent;
        }
        op
    })
}

/// The conversion driver must be able to undo whatever a pattern does, so it has to hear of it.
pub(crate) fn assert_not_converting(module: Op<'_>, deed: &str) {
    let is_converting = |session: &Session| session.is_converting && session.module == module;
    assert!(
        !OPEN.with_borrow(|open| open.iter().any(is_converting)),
        "a conversion pattern may not {deed}"
    );
}

/// Lends the set of attributes that have been checked for the context of `op`. Without it, a large
/// type would be searched again at each use.
pub(crate) fn with_checked<T>(op: Op<'_>, action: impl FnOnce(&mut FxHashSet<usize>) -> T) -> T {
    OPEN.with_borrow_mut(|open| {
        let shares_context = |session: &&mut Session| session.module.context() == op.context();
        match open.iter_mut().find(shares_context) {
            Some(session) => action(&mut session.checked),
            None => action(&mut FxHashSet::default()),
        }
    })
}

/// A session in which a module is read and changed. No handle outlives it.
///
/// In a nested pass, the operation that it runs on stands for the module in every check.
#[derive(Clone, Copy)]
pub struct Ir<'c> {
    context: &'c Context,
    module: Op<'c>,
    /// The session's place among the open ones.
    depth: usize,
    makes_remarks: bool,
}

impl<'c> Ir<'c> {
    /// Runs `edit`, and then frees what it erased.
    ///
    /// # Safety
    /// `module` must be a live module, or other isolated operation, of `context`, that nothing else touches meanwhile.
    pub(crate) unsafe fn session<T>(
        context: &Context,
        module: MlirOperation,
        edit: impl FnOnce(Ir<'_>) -> T,
    ) -> T {
        // SAFETY: the caller vouches for the module, and the session is closed before we return.
        let module = unsafe { Op::from_raw(module) };
        let depth = OPEN.with_borrow_mut(|open| {
            open.push(Session {
                module,
                erased: FxHashSet::default(),
                erased_in_order: Vec::new(),
                checked: FxHashSet::default(),
                is_converting: false,
            });
            open.len() - 1
        });
        let _closer = Closer;
        edit(Ir {
            context,
            module,
            depth,
            makes_remarks: true,
        })
    }

    /// The context.
    pub fn context(self) -> &'c Context {
        self.context
    }

    /// The operation that is being edited: the module, or that on which a nested pass runs.
    pub fn root(self) -> Op<'c> {
        self.module
    }

    /// The `builtin.module` operation. A nested pass may only read it.
    pub fn module(self) -> Op<'c> {
        let mut around = std::iter::successors(Some(self.module), |op| op.parent());
        around
            .find(|op| op.name() == "builtin.module")
            .expect("passes run in a module")
    }

    pub(crate) fn start_converting(self) {
        OPEN.with_borrow_mut(|open| open[self.depth].is_converting = true);
    }

    /// A builder that appends to the [root](Self::root).
    pub fn builder(self) -> Builder<'c> {
        Builder::new(self.context, self.module, None)
    }

    /// A builder that inserts before `op`, with its location.
    pub fn before(self, op: Op<'c>) -> Builder<'c> {
        self.builder().before(op).at(op.location())
    }

    /// Says what a pass has decided, if the pipeline [asks for that](crate::Instruments::remarks).
    /// [`Warning::capture`](crate::Warning::capture) receives it.
    pub fn remark(self, location: Location<'c>, text: impl FnOnce() -> String) {
        if self.makes_remarks && running::wants_remarks(self.module) {
            let location = Remark::mark_decision(self.context, location);
            // SAFETY: the location is live, and the text outlives the call.
            unsafe { glue::toyEmitRemark(location.to_raw(), glue::string_ref(&text())) }
        }
    }

    /// The same session, for work on which a [remark](Self::remark) would only repeat another.
    #[doc(hidden)]
    pub fn without_remarks(self) -> Self {
        Self {
            makes_remarks: false,
            ..self
        }
    }

    /// Takes `op` out of the module. It, and all that is nested in it, lose their operands.
    ///
    /// Panics if `op` is not in this module. The session panics as it ends, if anything still
    /// uses a value or a block of `op`, or of what is nested in it.
    pub fn erase(self, op: Op<'c>) {
        ownership::assert_inside(op, self.module);
        assert!(op.parent().is_some(), "{} is erased twice", op.name());
        // SAFETY: the operation is live and in a block; it stays allocated until the session ends.
        let erased = unsafe {
            mlirOperationRemoveFromParent(op.0);
            glue::toyOperationDropAllReferences(op.0);
            Op::from_raw(op.0)
        };
        OPEN.with_borrow_mut(|open| {
            open[self.depth].erased.insert(erased);
            open[self.depth].erased_in_order.push(erased);
        });
    }

    /// [Erases](Self::erase) `op`, and gives its users `values` in place of its results.
    pub fn replace(self, op: Op<'c>, values: &[Value<'c>]) {
        for (result, &value) in op.results().zip(values) {
            result.replace_with(value);
        }
        self.erase(op);
    }
}
