//! For a dialect whose C++ only forwards to Rust: the step from each raw callback to safe code.
//!
//! A hook cannot fail. So if the safe code panics or breaks a rule, the hook answers that it has nothing
//! to offer, and [`Pipeline::run`](crate::Pipeline::run) returns the error.

use crate::{Builder, Op, Pattern, Value, glue, ownership, running, session};
use melior::{
    Context,
    ir::{Attribute, AttributeLike, Location},
};
use mlir_sys::*;
use std::ptr;

/// What a folder finds the one result of an operation to be.
#[derive(Clone, Copy)]
pub enum Folded<'c> {
    /// A value that is there already, and has the result's type.
    Value(Value<'c>),
    /// A constant, which the dialect's materialiser is to build.
    Constant(Attribute<'c>),
}

/// Gets an operation, and the value of each operand that is known to be a constant. It builds nothing.
pub type Folder = for<'c> fn(&'c Context, Op<'c>, &[Option<Attribute<'c>>]) -> Option<Folded<'c>>;

/// The answer of a folder, for C++: one of the two, or neither.
#[repr(C)]
pub struct RawFolded {
    value: MlirValue,
    constant: MlirAttribute,
}

/// Runs `action`, which answers for `op`. `what` names the hook in an error.
pub fn guard<T>(op: Op<'_>, what: &str, action: impl FnOnce() -> T) -> Option<T> {
    let culprit = format_args!("{what} of `{}`", op.name());
    running::attempt(op, culprit, || Ok(action()))
}

/// The body of an operation's `fold`.
///
/// # Safety
/// `op` must be live, and `constants` point to `count` attributes of its context, which may be null.
pub unsafe fn fold(
    op: MlirOperation,
    count: usize,
    constants: *const MlirAttribute,
    folder: Folder,
) -> RawFolded {
    // SAFETY: the caller vouches for all three.
    let (op, constants): (_, Vec<_>) = unsafe {
        let constants = glue::items(constants, count).map(|raw| Attribute::from_option_raw(raw));
        (Op::from_raw(op), constants.collect())
    };
    let mut raw = RawFolded {
        value: MlirValue { ptr: ptr::null() },
        constant: MlirAttribute { ptr: ptr::null() },
    };
    let mut fold = |context: &Context| match folder(context, op, &constants) {
        Some(Folded::Value(value)) => {
            ownership::assert_usable(value, session::module_of(op));
            assert!(
                !value.comes_from(op),
                "it gives a value that comes from that operation"
            );
            let (found, needed) = (value.ty(), op.result().ty());
            assert!(found == needed, "it gives {found} for {needed}");
            raw.value = value.0;
        }
        Some(Folded::Constant(constant)) => {
            // A constant is asked for its own value at each use, and that may have many parts.
            if op.attribute("value") != Some(constant) {
                ownership::assert_same_context(vec![constant], op);
            }
            raw.constant = constant.to_raw();
        }
        None => {}
    };
    guard(op, "the folder", || op.with_context(&mut fold));
    raw
}

/// The body of an operation's `getCanonicalizationPatterns`.
///
/// # Safety
/// `set` must be a live set of patterns for `context`.
pub unsafe fn add_patterns(
    set: MlirRewritePatternSet,
    context: MlirContext,
    patterns: impl Iterator<Item = &'static Pattern>,
) {
    for pattern in patterns {
        // SAFETY: the caller vouches for both.
        unsafe { pattern.add_to(set, context) };
    }
}

/// For a hook that MLIR gives a builder: runs `action` at that builder's place.
///
/// # Safety
/// The rewriter and the location must be live, and of one context.
pub unsafe fn build<T>(
    rewriter: MlirRewriterBase,
    location: MlirLocation,
    what: &str,
    action: impl FnOnce(Builder<'_>) -> Option<T>,
) -> Option<T> {
    // SAFETY: the caller vouches for both. Only a rewriter with a block is asked what follows.
    let (block, next, location) = unsafe {
        let block = crate::Block::new(mlirRewriterBaseGetInsertionBlock(rewriter))?;
        let next = Op::new(mlirRewriterBaseGetOperationAfterInsertion(rewriter));
        (block, next, Location::from_raw(location))
    };
    let root = session::module_of(block.holder()?);
    root.with_context(|context| {
        let b = Builder::new(context, root, Some(rewriter)).at(location);
        let b = next.map_or(b.end_of(block), |next| b.before(next));
        running::attempt(root, format_args!("{what}"), || Ok(action(b)))?
    })
}
