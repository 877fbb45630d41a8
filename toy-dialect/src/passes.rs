//! The passes on the toy dialect, in the order in which they usually run.

mod call_graph;
mod grad;
mod infer_shapes;
mod inline;
mod remove_unused;

#[doc(hidden)]
pub use call_graph::inlined_size;
pub use grad::GRAD;
#[doc(hidden)]
pub use grad::has_grad;
pub use infer_shapes::INFER_SHAPES;
pub use inline::INLINE;
pub use remove_unused::REMOVE_UNUSED;

use std::sync::Once;
use toy_mlir::{Action, Block, Op, Pass};

/// `toy-apply-patterns`: the user's own rewrite rules.
pub static APPLY_PATTERNS: Pass = Pass {
    name: "toy-apply-patterns",
    summary: "Applies the rewrite rules given with --patterns until none matches.",
    options: &[],
    dialects: &[],
    action: Action::Rules,
};

/// `toy-simplify`: the toy dialect's share of `canonicalize`. It leaves other dialects as they were
/// written, and each constant where it is, with its location.
pub static SIMPLIFY: Pass = Pass {
    name: "toy-simplify",
    summary: "Applies the folders and canonicalisation patterns of toy operations, and removes unused values.",
    options: &[],
    dialects: &[],
    action: Action::Canonicalize("toy"),
};

/// Every pass of this crate.
pub static ALL: &[&Pass] = &[
    &REMOVE_UNUSED,
    &INFER_SHAPES,
    &GRAD,
    &INLINE,
    &APPLY_PATTERNS,
    &SIMPLIFY,
];

pub(crate) fn register() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| ALL.iter().for_each(|pass| pass.register()));
}

/// The yield or the return with which a complete block ends.
pub(crate) fn end(block: Block<'_>) -> Op<'_> {
    block.terminator().expect("the block is complete")
}
