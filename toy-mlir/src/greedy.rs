//! MLIR's greedy driver, and the checks on what a rewrite asks of it.
//!
//! The driver frees an operation at once, and trusts that nothing uses it. So neither kind of
//! pattern, Rust or PDL, erases for itself: each hands its [`Removal`]s to [`carry_out`].

use crate::{Op, Panic, PassError, Value};
use melior::{GreedyRewriteDriverConfig, GreedySimplifyRegionLevel};
use mlir_sys::*;
use std::cell::RefCell;

/// An operation that a rewrite is done with.
pub(crate) struct Removal<'c> {
    pub(crate) op: Op<'c>,
    /// What stands in for its results, unless it is just erased.
    pub(crate) replacement: Option<Vec<Value<'c>>>,
}

/// Replaces and erases the operations. If one would be left in use, none is erased.
///
/// # Safety
/// `rewriter` must be the one that the driver passed to the running pattern. No handle to the
/// operations, or to anything in them, may be used afterwards.
pub(crate) unsafe fn carry_out(
    rewriter: MlirRewriterBase,
    removals: &[Removal<'_>],
) -> Result<(), String> {
    for Removal { op, replacement } in removals {
        let Some(values) = replacement else { continue };
        check_replacement(*op, values)?;
        for (result, value) in op.results().zip(values) {
            // SAFETY: the rewriter and both values are live.
            unsafe { mlirRewriterBaseReplaceAllUsesWith(rewriter, result.0, value.0) };
        }
    }

    // One that is named twice, or is nested in another, must not be freed twice.
    let mut outermost: Vec<Op<'_>> = Vec::new();
    for &Removal { op, .. } in removals {
        if !outermost.iter().any(|&other| op.is_within(other)) {
            outermost.retain(|other| !other.is_within(op));
            outermost.push(op);
        }
    }
    let stays = |user: &Op<'_>| !outermost.iter().any(|&op| user.is_within(op));
    for op in &outermost {
        let values = op.with_descendants().flat_map(Op::values);
        if let Some(user) = values.flat_map(Value::users).find(stays) {
            let (name, user) = (op.name(), user.name());
            return Err(format!("erases `{name}`, which `{user}` still needs"));
        }
    }
    for op in outermost {
        // SAFETY: nothing that stays uses the operation, and the caller gives up its handles.
        unsafe { mlirRewriterBaseEraseOp(rewriter, op.0) };
    }
    Ok(())
}

fn check_replacement<'c>(op: Op<'c>, values: &[Value<'c>]) -> Result<(), String> {
    let (name, needed, given) = (op.name(), op.results().len(), values.len());
    if given != needed {
        return Err(format!(
            "replaces `{name}` with the wrong number of values: {given}, not {needed}"
        ));
    }
    let is_own = |value: Value<'c>| value.holder().is_some_and(|holder| holder.is_within(op));
    let uses_own = |value: Value<'c>| {
        let definition = value.definition();
        definition.is_some_and(|definition| definition.operands().any(is_own))
    };
    if values.iter().any(|&value| is_own(value) || uses_own(value)) {
        return Err(format!(
            "replaces `{name}` with a value that comes from that operation"
        ));
    }
    Ok(())
}

/// The first error of a pattern. The driver cannot be stopped, but it ends once nothing matches.
#[derive(Default)]
pub(crate) struct FirstError(RefCell<Option<PassError>>);

impl FirstError {
    /// Whether `rewrite` changed the IR. After an error it is no longer tried.
    pub(crate) fn attempt(
        &self,
        root: &str,
        rewrite: impl FnOnce() -> Result<bool, PassError>,
    ) -> bool {
        if self.0.borrow().is_some() {
            return false;
        }
        let outcome = Panic::catch(format_args!("a pattern for `{root}`"), rewrite);
        outcome
            .unwrap_or_else(|panic| Err(panic.into()))
            .unwrap_or_else(|error| {
                self.0.replace(Some(error));
                false
            })
    }
}

/// Applies the patterns until none matches, and frees them. They report their errors to `error`.
///
/// # Safety
/// `module` must be a live module, and no handle to anything in it may be used afterwards.
pub(crate) unsafe fn drive(
    module: Op<'_>,
    patterns: MlirFrozenRewritePatternSet,
    error: &FirstError,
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
        let result = mlirApplyPatternsAndFoldGreedilyWithOp(module.0, patterns, config.to_raw());
        mlirFrozenRewritePatternSetDestroy(patterns);
        result.value != 0
    };
    match error.0.take() {
        Some(error) => Err(error),
        None if converged => Ok(()),
        None => Err("the rewrite rules never stop applying".into()),
    }
}
