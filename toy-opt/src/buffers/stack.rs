//! Shares the stack among functions. A library runs on its caller's, which may be small.
//!
//! The budget is for a whole chain of calls. The innermost functions run most often, so they choose
//! first, and each caller gets what its callees have left. Recursion leaves nothing.

use rustc_hash::FxHashMap;
use toy_emit::{
    func::{self, Func},
    memref, with_stack,
};
use toy_mlir::{Op, TypeExt};

/// The words on the stack in any chain of calls: 16 KiB. The run-time support needs up to 32 KiB
/// more, and `docs/interop.md` promises that 64 KiB is enough.
const BUDGET: usize = 2048;
/// The words that a function may have even so: 256 bytes, the size of an ordinary frame.
const ALLOWANCE: usize = 32;

/// Calls `allocate` once for each function that has a body, with the number of words that it may
/// put on the stack. That returns how many it did put there.
pub(super) fn share<'c>(module: Op<'c>, allocate: impl FnMut(Func<'c>, usize) -> usize) {
    let mut functions = Func::all(module);
    functions.retain(|function| function.body().is_some());
    let mut stack = Stack {
        functions: functions.iter().map(|&f| (f.name(), f)).collect(),
        used: FxHashMap::default(),
        allocate,
    };
    for function in functions {
        stack.used_by(function);
    }
}

struct Stack<'c, F> {
    functions: FxHashMap<&'c str, Func<'c>>,
    /// The most words that a call of each function has on the stack, with those of its callees.
    used: FxHashMap<Func<'c>, usize>,
    allocate: F,
}

impl<'c, F: FnMut(Func<'c>, usize) -> usize> Stack<'c, F> {
    fn used_by(&mut self, function: Func<'c>) -> usize {
        if let Some(&used) = self.used.get(&function) {
            return used;
        }
        // A recursive call finds this.
        self.used.insert(function, BUDGET);
        let (mut own, mut in_callees) = (0usize, 0);
        for op in function.0.descendants() {
            if let Some(&callee) = func::as_call(op).and_then(|name| self.functions.get(name)) {
                in_callees = in_callees.max(with_stack(|| self.used_by(callee)));
            } else if memref::is_alloca(op) && op.result().ty().is_plain_memref() {
                own = own.saturating_add(memref::element_count(op.result()));
            }
        }
        let taken = own.saturating_add(in_callees).min(BUDGET);
        let room = (BUDGET - taken).max(ALLOWANCE.saturating_sub(own));
        let used = taken + (self.allocate)(function, room);
        self.used.insert(function, used);
        used
    }
}
