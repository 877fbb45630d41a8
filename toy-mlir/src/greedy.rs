//! MLIR's greedy driver, and the checks on what a rewrite asks of it.
//!
//! The driver frees an operation at once, and trusts that nothing uses it. So neither kind of
//! pattern, Rust or PDL, erases for itself: each hands its [`Removal`]s to [`carry_out`].

use crate::{Op, PassError, Value, glue};
use melior::{Context, GreedyRewriteDriverConfig, GreedySimplifyRegionLevel};
use mlir_sys::*;

const ENDLESS: &str = "the rewrite rules never stop applying";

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

pub(crate) fn check_replacement<'c>(op: Op<'c>, values: &[Value<'c>]) -> Result<(), String> {
    let (name, needed, given) = (op.name(), op.results().len(), values.len());
    if given != needed {
        return Err(format!(
            "replaces `{name}` with the wrong number of values: {given}, not {needed}"
        ));
    }
    let is_own = |value: Value<'c>| value.comes_from(op);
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

/// Applies the patterns until none matches, and frees them.
///
/// # Safety
/// `module` must be a live module, and no handle to anything in it may be used afterwards.
pub(crate) unsafe fn drive(
    module: Op<'_>,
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
        let result = mlirApplyPatternsAndFoldGreedilyWithOp(module.0, patterns, config.to_raw());
        mlirFrozenRewritePatternSetDestroy(patterns);
        result.value != 0
    };
    if converged {
        Ok(())
    } else {
        Err(ENDLESS.into())
    }
}

/// Applies the folders and canonicalisation patterns of one dialect's operations, and of no others.
///
/// # Safety
/// As for [`drive`].
pub(crate) unsafe fn canonicalize(root: Op<'_>, dialect: &str) -> Result<(), PassError> {
    // In unreachable blocks operands may form a cycle, and the driver for a list does not erase them.
    // SAFETY: the caller vouches for the root.
    unsafe { glue::toyEraseUnreachableBlocks(root.0) };
    let mut ops = root.descendants();
    ops.retain(|op| op.dialect() == dialect);
    // The driver starts with the last, and an operand is best simplified before its users.
    let ops: Vec<_> = ops.into_iter().rev().map(|op| op.0).collect();
    let (context, dialect) = (
        root.with_context(Context::to_raw),
        glue::string_ref(dialect),
    );
    // SAFETY: the caller vouches for the operations.
    let converged = unsafe { glue::toyCanonicalize(context, dialect, ops.len(), ops.as_ptr()) };
    if converged {
        Ok(())
    } else {
        Err(ENDLESS.into())
    }
}
