//! Passes the arguments of a very wide function in one array.
//!
//! A struct is passed field by field, and LLVM's time for a call is quadratic in its arguments.
//!
//! ```text
//! call @f(%a, %b, ...)            <store %a, %b, ... in %slots>
//!                                 call @f(%slots)
//! ```

use melior::ir::TypeLike;
use rustc_hash::{FxHashMap, FxHashSet};
use toy_emit::{
    func::{self, Func},
    llvm,
};
use toy_mlir::{Ir, Op, Value};
use toy_native::MOST_PARAMETERS;

/// `own` are functions that only direct calls in this module reach.
pub(super) fn lower<'c>(ir: Ir<'c>, own: &[Func<'c>]) {
    let pointer = llvm::pointer(ir.builder());
    let fits_a_slot = |value: Value<'c>| value.ty() == pointer || value.ty().is_f64();
    let mut wide = FxHashSet::default();
    for &function in own {
        let params = || function.0.body().arguments();
        if params().len() > MOST_PARAMETERS
            && params().all(fits_a_slot)
            && function.0.blocks().count() == 1
        {
            wide.insert(function.name());
        }
    }
    if wide.is_empty() {
        return;
    }
    for caller in Func::all(ir.module()) {
        let mut calls = caller.0.descendants();
        calls.retain(|&op| func::as_call(op).is_some_and(|callee| wide.contains(callee)));
        pack(ir, caller, &calls);
    }
    for &function in own.iter().filter(|function| wide.contains(function.name())) {
        unpack(ir, function);
    }
}

/// All of a function's calls share one array. It is on the stack, as the arguments would be.
fn pack<'c>(ir: Ir<'c>, caller: Func<'c>, calls: &[Op<'c>]) {
    let Some(widest) = calls.iter().map(|call| call.operands().len()).max() else {
        return;
    };
    let top = ir.before(caller.0).start_of(caller.0.body());
    let slots = llvm::alloca(top, llvm::pointer(top), widest);
    for &call in calls {
        let b = ir.before(call);
        for (index, argument) in call.operands().enumerate() {
            llvm::store(b, argument, llvm::nth_pointer(b, slots, index));
        }
        let results: Vec<_> = call.results().map(Value::ty).collect();
        let packed = func::call(
            b,
            func::as_call(call).unwrap_or_default(),
            &[slots],
            &results,
        );
        ir.replace(call, &packed.results().collect::<Vec<_>>());
    }
}

/// Each use loads its parameter afresh, so that thousands of them are not alive at once.
fn unpack<'c>(ir: Ir<'c>, function: Func<'c>) {
    let (old, top) = (function.0.body(), ir.before(function.0));
    let packed = Func::new(
        top,
        function.name(),
        &[llvm::pointer(top)],
        &function.signature().1,
    );
    packed.set_packed(top);
    let body = packed.add_body();
    let positions: FxHashMap<_, _> = old.arguments().zip(0..).collect();
    for op in function.0.descendants() {
        for (index, operand) in op.operands().enumerate() {
            if let Some(&position) = positions.get(&operand) {
                let b = ir.before(op);
                let slot = llvm::nth_pointer(b, body.argument(0), position);
                op.set_operand(index, llvm::load(b, slot, operand.ty()));
            }
        }
    }
    for op in old.ops().collect::<Vec<_>>() {
        top.end_of(body).take(op);
    }
    ir.erase(function.0);
}
