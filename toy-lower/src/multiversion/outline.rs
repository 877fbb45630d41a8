//! Moves the hot loops of a very long function into functions of their own, so that only those are copied.

use super::profile::{self, Profile};
use rustc_hash::FxHashMap;
use toy_emit::{
    Mark, Symbols, affine, arith,
    func::{self, Func},
    memref, scf, types_of, uses_from_outside,
};
use toy_mlir::{Block, Ir, Op, Value};

/// A function with more operations than this is never copied whole. It takes about a second to compile.
pub(super) const MOST_COPIED: usize = 4000;
/// The operations in a loop that is outlined whole. A longer one is searched for loops in turn.
const MOST_OUTLINED: usize = 500;
/// The work of a loop that is worth a call and a dispatcher.
const LEAST_WORK: f64 = 1000.0;

/// Says whether it has changed anything.
pub(super) fn hot_loops<'c>(ir: Ir<'c>, profile: &Profile<'c>) -> bool {
    let mut loops = Vec::new();
    for entry in &profile.entries {
        let function = entry.function;
        if entry.is_hot()
            && !function.directs_llvm()
            && function.0.descendants().len() > MOST_COPIED
        {
            find_loops(function.0, &mut loops);
        }
    }
    let mut symbols = Symbols::new(ir);
    for &op in &loops {
        outline(ir, &mut symbols, op);
    }
    !loops.is_empty()
}

fn find_loops<'c>(outer: Op<'c>, loops: &mut Vec<Op<'c>>) {
    for op in outer.blocks().flat_map(Block::ops) {
        if !affine::is_for(op) && scf::Control::of(op).is_none() {
            continue;
        }
        let ops = op.descendants();
        if ops.len() > MOST_OUTLINED || !only_borrows(op, &ops) {
            find_loops(op, loops);
        } else if profile::work_inside(op) >= LEAST_WORK {
            loops.push(op);
        }
    }
}

/// Whether a loop and the operations in it leave no pointer to a buffer behind, and free none.
fn only_borrows<'c>(outer: Op<'c>, inner: &[Op<'c>]) -> bool {
    let is_buffer = |value: &Value<'_>| memref::is_buffer(value.ty());
    let borrows = |op: Op<'c>, buffer: Value<'c>| {
        let is_own = buffer
            .definition()
            .is_some_and(|alloc| memref::is_alloc(alloc) && alloc.is_within(outer));
        memref::only_accesses(op, buffer)
            || memref::is_view(op)
            || Mark::Borrows.is_on(op)
            || memref::is_dealloc(op) && is_own
    };
    inner.iter().chain([&outer]).all(|&op| {
        // An `alloca` lasts until its function returns.
        !memref::is_alloca(op)
            && op.dialect() != "llvm"
            && op
                .operands()
                .filter(is_buffer)
                .all(|buffer| borrows(op, buffer))
    })
}

fn outline<'c>(ir: Ir<'c>, symbols: &mut Symbols, op: Op<'c>) {
    let mut uses = uses_from_outside(op);
    uses.extend((0..op.operands().len()).map(|index| (op, index)));
    let constant = |value: Value<'c>| value.definition().filter(|&op| arith::is_constant(op));
    let mut arguments = Vec::new();
    for &(user, index) in &uses {
        let value = user.operand(index);
        if constant(value).is_none() && !arguments.contains(&value) {
            arguments.push(value);
        }
    }

    let results: Vec<_> = op.results().collect();
    let top = ir.builder().at(op.location());
    let function = Func::new(
        top,
        &symbols.fresh("loop"),
        &types_of(&arguments),
        &types_of(&results),
    );
    let call = function.call(ir.before(op), &arguments);
    Mark::Borrows.set(top, call);
    for (result, returned) in op.results().zip(call.results()) {
        result.replace_with(returned);
    }

    let body = function.add_body();
    let b = top.end_of(body);
    let mut inside: FxHashMap<_, _> = arguments.into_iter().zip(body.arguments()).collect();
    for (user, index) in uses {
        let value = user.operand(index);
        if let Some(constant) = constant(value) {
            inside
                .entry(value)
                .or_insert_with(|| b.copy(constant).result());
        }
        user.set_operand(index, inside[&value]);
    }
    b.take(op);
    func::return_values(b, &results);
}
