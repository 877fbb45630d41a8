//! The operations during which certain others may run.

use rustc_hash::FxHashSet;
use toy_emit::{
    References,
    func::{self, Func},
};
use toy_mlir::Op;

/// Some operations, those around them, and the calls that may lead to them.
pub struct Holders<'c>(FxHashSet<Op<'c>>);

impl<'c> Holders<'c> {
    /// `ops` are all those of a module.
    pub fn new(ops: &[Op<'c>], held: impl IntoIterator<Item = Op<'c>>) -> Self {
        let indirect_calls: Vec<_> = ops
            .iter()
            .copied()
            .filter(|&op| func::is_indirect_call(op))
            .collect();
        let references = References::among(ops);

        let (mut holders, mut waiting) = (FxHashSet::default(), Vec::from_iter(held));
        while let Some(op) = waiting.pop() {
            if !holders.insert(op) {
                continue;
            }
            match Func::of(op) {
                Some(function) => {
                    waiting.extend(references.calls(function));
                    if references.is_addressed(function) {
                        waiting.extend(&indirect_calls);
                    }
                }
                None => waiting.extend(op.parent()),
            }
        }
        Self(holders)
    }

    /// Whether `op` is one of them.
    pub fn has(&self, op: Op<'c>) -> bool {
        self.0.contains(&op)
    }
}
