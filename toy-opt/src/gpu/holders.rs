//! The operations during which certain others may run.

use rustc_hash::{FxHashMap, FxHashSet};
use toy_emit::func::{self, Func};
use toy_mlir::Op;

/// Some operations, those around them, and the calls that may lead to them.
pub struct Holders<'c>(FxHashSet<Op<'c>>);

impl<'c> Holders<'c> {
    /// `ops` are all those of a module.
    pub fn new(ops: &[Op<'c>], held: impl IntoIterator<Item = Op<'c>>) -> Self {
        let mut calls = FxHashMap::<_, Vec<_>>::default();
        for &op in ops {
            if let Some(callee) = func::as_call(op) {
                calls.entry(callee).or_default().push(op);
            }
        }
        let indirect_calls: Vec<_> = ops
            .iter()
            .copied()
            .filter(|&op| func::is_indirect_call(op))
            .collect();
        let addressed: FxHashSet<_> = ops.iter().filter_map(|&op| func::as_address(op)).collect();

        let (mut holders, mut waiting) = (FxHashSet::default(), Vec::from_iter(held));
        while let Some(op) = waiting.pop() {
            if !holders.insert(op) {
                continue;
            }
            match Func::of(op).map(Func::name) {
                Some(name) => {
                    waiting.extend(calls.get(name).into_iter().flatten());
                    if addressed.contains(name) {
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
