//! Rewrite patterns written in Rust, for MLIR's greedy driver.

use crate::{
    Builder, Ir, Op, PassError, Value, glue,
    greedy::{self, Removal},
    ownership, running, session,
};
use mlir_sys::*;
use std::{ffi::c_void, ptr};

/// A rule that replaces the one result of an operation.
pub struct Pattern {
    /// The name of the operations that it looks at.
    pub root: &'static str,
    /// Returns the replacement, or `None` to leave the operation alone. It must build nothing
    /// unless it returns a value.
    ///
    /// The pass fails if the replacement comes from the operation itself, if the operation has not
    /// exactly one result, or if a value from inside it is still used outside.
    pub rewrite: for<'c> fn(Op<'c>, Builder<'c>) -> Option<Value<'c>>,
}

impl Pattern {
    /// # Safety
    /// `set` must be a live set of patterns for `context`, which a greedy driver is to apply.
    pub(crate) unsafe fn add_to(&'static self, set: MlirRewritePatternSet, context: MlirContext) {
        const BENEFIT: u32 = 1;
        let callbacks = MlirRewritePatternCallbacks {
            construct: None,
            destruct: None,
            matchAndRewrite: Some(match_and_rewrite),
        };
        let (root, data) = (glue::string_ref(self.root), ptr::from_ref(self).cast_mut());
        // SAFETY: the caller vouches for the set, and the callback only reads the static pattern.
        unsafe {
            let (data, built) = (data.cast(), ptr::null_mut());
            let pattern =
                mlirOpRewritePatternCreate(root, BENEFIT, context, callbacks, data, 0, built);
            mlirRewritePatternSetAdd(set, pattern);
        }
    }

    /// # Safety
    /// `op` and `rewriter` must be those that a driver passed to the pattern, and `op` in `root`.
    unsafe fn try_on(
        &self,
        root: Op<'_>,
        op: Op<'_>,
        rewriter: MlirRewriterBase,
    ) -> Result<bool, PassError> {
        root.with_context(|context| {
            let b = Builder::new(context, root, Some(rewriter));
            let Some(value) = (self.rewrite)(op, b.before(op).at(op.location())) else {
                return Ok(false);
            };
            ownership::assert_usable(value, root);
            let replacement = Some(vec![value]);
            // SAFETY: `rewrite` cannot keep a handle, and we use ours no more.
            unsafe { greedy::carry_out(rewriter, &[Removal { op, replacement }]) }
                .map_err(|fault| format!("a pattern {fault}"))?;
            Ok(true)
        })
    }
}

unsafe extern "C" fn match_and_rewrite(
    _: MlirRewritePattern,
    op: MlirOperation,
    rewriter: MlirPatternRewriter,
    pattern: *mut c_void,
) -> MlirLogicalResult {
    // SAFETY: `add_to` passed a static `Pattern`, and the driver erases nothing during the callback.
    let (pattern, op) = unsafe { (&*pattern.cast::<Pattern>(), Op::from_raw(op)) };
    let root = session::module_of(op);
    let culprit = format_args!("a pattern for `{}`", pattern.root);
    // SAFETY: this is the callback.
    let changed = running::attempt(root, culprit, || unsafe {
        pattern.try_on(root, op, mlirPatternRewriterAsBase(rewriter))
    });
    MlirLogicalResult {
        value: (changed == Some(true)).into(),
    }
}

/// # Safety
/// The session must be used for nothing else.
pub(crate) unsafe fn apply(ir: Ir<'_>, patterns: &'static [Pattern]) -> Result<(), PassError> {
    let context = ir.context().to_raw();
    // SAFETY: the set is ours, and the session has given out no handle.
    unsafe {
        let set = mlirRewritePatternSetCreate(context);
        for pattern in patterns {
            pattern.add_to(set, context);
        }
        let frozen = mlirFreezeRewritePattern(set);
        mlirRewritePatternSetDestroy(set);
        greedy::drive(ir.root(), frozen, None)
    }
}
