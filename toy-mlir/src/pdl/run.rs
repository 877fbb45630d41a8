//! Running PDL's interpreter, which checks nothing that a rule does.
//!
//! 1. A rule runs against a rewriter that erases nothing, and only tells us of each step.
//! 2. The operations that it built are verified. If one is invalid, all are freed before the greedy
//!    driver has heard of them.
//! 3. The driver gets those operations, and then the removals.

use super::{absent::StandIns, native};
use crate::{
    Builder, Failure, Ir, Message, Op, PassError, Value,
    glue::{self, RuleHooks},
    greedy::{self, Removal},
    running,
};
use mlir_sys::*;
use std::{cell::RefCell, ffi::c_void, ptr};

/// What the hooks share.
struct Run<'c> {
    ir: Ir<'c>,
    rewrite: RefCell<Rewrite<'c>>,
    stand_ins: StandIns<'c>,
}

/// What the rule at work has done so far.
#[derive(Default)]
struct Rewrite<'c> {
    built: Vec<Op<'c>>,
    removals: Vec<Removal<'c>>,
}

/// # Safety
/// The session must be used for nothing else, and `rules` must be the module of a live
/// [`Rules`](super::Rules) of its context.
pub(crate) unsafe fn apply(ir: Ir<'_>, rules: MlirOperation) -> Result<(), PassError> {
    // SAFETY: the caller vouches for the rules, which are only read.
    let first = unsafe { Op::from_raw(rules) }.body().ops().next();
    // PDL cannot compile an empty module.
    if first.is_none() {
        return Ok(());
    }
    // Rules such as `a + b => b + a` would run for ever.
    let limit = 1000 + 10 * ir.root().descendants().len();
    let run = Run {
        ir,
        rewrite: RefCell::default(),
        stand_ins: StandIns::new(ir.context()),
    };
    let hooks = RuleHooks {
        data: ptr::from_ref(&run).cast(),
        built,
        replaced,
        erased,
        finished,
    };
    // SAFETY: each object passes to the next, and `run` outlives the patterns, which `drive` frees.
    unsafe {
        let copy = mlirModuleFromOperation(mlirOperationClone(rules));
        let pdl = mlirPDLPatternModuleFromModule(copy);
        native::register(pdl);
        run.stand_ins.register(pdl);
        let set = mlirRewritePatternSetFromPDLPatternModule(pdl);
        glue::toyPatternSetDefer(set, hooks);
        let frozen = mlirFreezeRewritePattern(set);
        mlirRewritePatternSetDestroy(set);
        mlirPDLPatternModuleDestroy(pdl);
        greedy::drive(ir.root(), frozen, Some(limit))
    }
}

impl<'c> Run<'c> {
    /// Checks what the rule for `root` has built.
    fn verify(&self, root: Op<'c>, built: &[Op<'c>]) -> Result<(), PassError> {
        if let Some(fault) = self.stand_ins.fault() {
            return Err(format!("a rule for `{}` {fault}", root.name()).into());
        }
        // A new terminator cannot be valid while the old one still follows it.
        let ends_block = root.block().terminator() == Some(root);
        for op in built {
            if ends_block && op.next() == Some(root) {
                continue;
            }
            // SAFETY: the operation is live.
            let (valid, messages) =
                Message::capture(self.ir.context(), || unsafe { mlirOperationVerify(op.0) });
            if !valid {
                return Err(Failure::Mlir(messages).into());
            }
        }
        Ok(())
    }
}

// In each hook, `run` must point to the `Run`, and the rest must come from its driver.

unsafe extern "C" fn built(run: *const c_void, op: MlirOperation) {
    // SAFETY: see above.
    let (run, op) = unsafe { (&*run.cast::<Run<'_>>(), Op::from_raw(op)) };
    run.rewrite.borrow_mut().built.push(op);
    run.stand_ins.note_built();
}

unsafe extern "C" fn replaced(
    run: *const c_void,
    op: MlirOperation,
    count: usize,
    values: *const MlirValue,
) {
    // SAFETY: see above.
    let (run, op) = unsafe { (&*run.cast::<Run<'_>>(), Op::from_raw(op)) };
    // SAFETY: there are `count` live values.
    let values = unsafe { glue::items(values, count).map(|value| Value::from_raw(value)) };
    let replacement = Some(values.collect());
    let mut rewrite = run.rewrite.borrow_mut();
    rewrite.removals.push(Removal { op, replacement });
}

unsafe extern "C" fn erased(run: *const c_void, op: MlirOperation) {
    // SAFETY: see above.
    let (run, op) = unsafe { (&*run.cast::<Run<'_>>(), Op::from_raw(op)) };
    let replacement = None;
    let mut rewrite = run.rewrite.borrow_mut();
    rewrite.removals.push(Removal { op, replacement });
}

unsafe extern "C" fn finished(
    run: *const c_void,
    root: MlirOperation,
    rewriter: MlirRewriterBase,
) -> bool {
    // SAFETY: see above.
    let (run, root) = unsafe { (&*run.cast::<Run<'_>>(), Op::from_raw(root)) };
    let mut rewrite = run.rewrite.take();
    let culprit = format_args!("a pattern for `{}`", root.name());
    let changed = running::attempt(run.ir.root(), culprit, || {
        run.verify(root, &rewrite.built)?;
        let b = Builder::new(run.ir.context(), run.ir.root(), Some(rewriter)).before(root);
        for op in rewrite.built.drain(..) {
            b.take(op);
        }
        // SAFETY: no handle is used after this.
        unsafe { greedy::carry_out(rewriter, &rewrite.removals) }
            .map_err(|fault| format!("a rule {fault}"))?;
        Ok(())
    });
    for op in rewrite.built.into_iter().rev() {
        // SAFETY: the driver does not know the operation, and only later ones could use it.
        unsafe { mlirOperationDestroy(op.0) };
    }
    changed.is_some()
}
