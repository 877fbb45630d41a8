//! Rewrite patterns written in Rust, for MLIR's greedy driver.

use crate::{Builder, Op, PassError, Value, builder::Place};
use melior::{
    Context, ContextRef, GreedyRewriteDriverConfig, GreedySimplifyRegionLevel, RewritePatternSet,
    create_op_rewrite_pattern,
};
use mlir_sys::*;

/// A rule that replaces the one result of an operation.
pub struct Pattern {
    /// The name of the operations that it looks at.
    pub root: &'static str,
    /// Returns the replacement, or `None` to leave the operation alone. It must build nothing
    /// unless it returns a value.
    pub rewrite: for<'c> fn(Op<'c>, Builder<'c>) -> Option<Value<'c>>,
}

impl Pattern {
    /// # Safety
    /// The arguments must be those that the driver passed to a pattern's callback.
    unsafe fn try_on(&self, op: MlirOperation, rewriter: MlirPatternRewriter) -> bool {
        // SAFETY: the driver erases nothing during the callback, and `rewrite` cannot keep a handle.
        unsafe {
            let context = ContextRef::from_raw(mlirOperationGetContext(op));
            let rewriter = mlirPatternRewriterAsBase(rewriter);
            let op = Op::from_raw(op);
            let builder = Builder {
                context: context.to_ref(),
                place: Place::Rewriter(rewriter),
                location: op.location(),
            };
            (self.rewrite)(op, builder)
                .map(|value| mlirRewriterBaseReplaceOpWithValues(rewriter, op.0, 1, &value.0))
                .is_some()
        }
    }
}

/// # Safety
/// `module` must be a live module of `context`, to which no handle is held.
pub(crate) unsafe fn apply(
    context: &Context,
    module: MlirOperation,
    patterns: &'static [Pattern],
) -> Result<(), PassError> {
    let set = RewritePatternSet::new(context);
    for pattern in patterns {
        // SAFETY: this is the callback.
        let callback = move |_, op, rewriter| unsafe { pattern.try_on(op, rewriter) };
        set.add(create_op_rewrite_pattern(
            pattern.root,
            1,
            context,
            callback,
            &[],
        ));
    }
    // SAFETY: the caller vouches for the module.
    unsafe { drive(module, set.freeze().into_raw(), None) }
}

/// Runs the greedy driver, and frees the patterns.
///
/// # Safety
/// `module` must be a live module to which no handle is held.
pub(crate) unsafe fn drive(
    module: MlirOperation,
    patterns: MlirFrozenRewritePatternSet,
    most_rewrites: Option<usize>,
) -> Result<(), PassError> {
    let config = GreedyRewriteDriverConfig::new();
    config.set_use_top_down_traversal(true);
    // Other dialects' operations are left as they were written.
    config.enable_folding(false);
    config.enable_constant_cse(false);
    config.set_region_simplification_level(GreedySimplifyRegionLevel::Disabled);
    if let Some(limit) = most_rewrites {
        config.set_max_num_rewrites(limit as i64);
    }
    // SAFETY: the caller vouches for the module, and the patterns are ours.
    let converged = unsafe {
        let result = mlirApplyPatternsAndFoldGreedilyWithOp(module, patterns, config.to_raw());
        mlirFrozenRewritePatternSetDestroy(patterns);
        result.value != 0
    };
    if converged {
        Ok(())
    } else {
        Err("the rewrite rules never stop applying".into())
    }
}
