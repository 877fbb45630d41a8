//! Rewrite patterns written in Rust, for MLIR's greedy driver.

use crate::{
    Builder, Ir, Op, PassError, Value,
    greedy::{self, FirstError, Removal},
    ownership,
};
use melior::{RewritePatternSet, create_op_rewrite_pattern};
use mlir_sys::*;
use std::rc::Rc;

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
    /// `op` and `rewriter` must be those that the driver of `module` passed to a pattern.
    unsafe fn try_on(
        &self,
        module: MlirOperation,
        op: MlirOperation,
        rewriter: MlirPatternRewriter,
    ) -> Result<bool, PassError> {
        // SAFETY: the driver erases nothing during the callback.
        let (module, op) = unsafe { (Op::from_raw(module), Op::from_raw(op)) };
        // SAFETY: the caller vouches for the rewriter.
        let rewriter = unsafe { mlirPatternRewriterAsBase(rewriter) };
        module.with_context(|context| {
            let b = Builder::new(context, module, Some(rewriter));
            let Some(value) = (self.rewrite)(op, b.before(op).at(op.location())) else {
                return Ok(false);
            };
            ownership::assert_usable(value, module);
            let replacement = Some(vec![value]);
            // SAFETY: `rewrite` cannot keep a handle, and we use ours no more.
            unsafe { greedy::carry_out(rewriter, &[Removal { op, replacement }]) }
                .map_err(|fault| format!("a pattern {fault}"))?;
            Ok(true)
        })
    }
}

/// # Safety
/// The session must be used for nothing else.
pub(crate) unsafe fn apply(ir: Ir<'_>, patterns: &'static [Pattern]) -> Result<(), PassError> {
    const BENEFIT: u32 = 1;
    let set = RewritePatternSet::new(ir.context());
    let error = Rc::new(FirstError::default());
    let module = ir.module().0;
    for pattern in patterns {
        let error = Rc::clone(&error);
        let callback = move |_, op, rewriter| {
            // SAFETY: this is the callback.
            error.attempt(pattern.root, || unsafe {
                pattern.try_on(module, op, rewriter)
            })
        };
        set.add(create_op_rewrite_pattern(
            pattern.root,
            BENEFIT,
            ir.context(),
            callback,
            &[],
        ));
    }
    // SAFETY: the session has given out no handle.
    unsafe { greedy::drive(ir.module(), set.freeze().into_raw(), &error, None) }
}
