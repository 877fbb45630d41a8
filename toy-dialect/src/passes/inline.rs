//! Replaces calls with the bodies of their callees, so that patterns and fusion can see across them.
//!
//! 1. If inlining everything adds no more than [`BUDGET`] operations, do that.
//! 2. If not, inline only the functions that are small or are called once, and keep the other
//!    calls. A call tree would otherwise grow exponentially.
//! 3. Either way, keep the calls of a function whose loops would nest too deep.
//! 4. Work from the callers down, so that each operation is copied once, to where it ends up.
//!
//! An argument whose type is not quite the parameter's goes through a `toy.cast`, which happens only
//! if shapes have not been inferred first. C functions are left alone.

use super::{call_graph::CallGraph, remove_unused::remove_unused};
use crate::{Function, OpView, build, types};
use rustc_hash::FxHashMap;
use toy_mlir::{Action, Block, Ir, Location, Op, Pass, PassError};

/// `toy-inline`
pub static INLINE: Pass = Pass {
    name: "toy-inline",
    summary: "Replaces calls with the bodies of their callees, unless the program would grow too much.",
    options: &[],
    dialects: &[],
    action: Action::Edit(|ir, _| inline(ir)),
};

/// How many operations a program may gain by being inlined whole.
const BUDGET: usize = 2000;
/// Past the budget, the size up to which a function is still inlined at every call.
const SMALL: usize = 24;
/// How deep the loops of an inlined function may nest, with those that are inlined into it. MLIR
/// and LLVM take time quadratic in the depth, and next to so many loops a call costs nothing.
const DEEPEST_LOOPS: usize = 8;
/// How many calls deep a location records where its operation was inlined.
const RECORDED_CALLS: usize = 16;

fn inline(ir: Ir<'_>) -> Result<(), PassError> {
    let graph = CallGraph::new(ir)?;
    let chosen = choose(&graph);
    let kept = graph
        .order
        .iter()
        .filter(|op| !chosen.contains_key(op) || Function::of(**op).is_none_or(Function::is_entry));
    for caller in kept {
        let mut pending: Vec<_> = caller.descendants().into_iter().map(|op| (op, 0)).collect();
        while let Some((op, depth)) = pending.pop() {
            if let Some(OpView::Call(_)) = OpView::of(op)
                && let Some(callee) = graph.callee(op)
                && chosen.contains_key(&callee.op())
            {
                let copied = inline_call(ir, op, callee, depth < RECORDED_CALLS);
                pending.extend(copied.into_iter().map(|op| (op, depth + 1)));
            }
        }
    }
    remove_unused(ir)
}

/// The functions to inline, each with its [`loop_depth`].
type Chosen<'c> = FxHashMap<Op<'c>, usize>;

fn choose<'c>(graph: &CallGraph<'c>) -> Chosen<'c> {
    let own_size: FxHashMap<_, _> = graph
        .order
        .iter()
        .map(|&op| (op, op.descendants().len()))
        .collect();
    let mut calls = FxHashMap::<_, usize>::default();
    for callee in graph.callees.values().flatten() {
        *calls.entry(callee.op()).or_default() += 1;
    }

    // The functions that a policy picks, and the size of what remains with those inlined.
    let apply = |policy: &dyn Fn(Op<'c>, usize) -> bool| {
        let (mut chosen, mut sizes) = (Chosen::default(), FxHashMap::<_, usize>::default());
        for &op in &graph.order {
            let inlined = graph.callees[&op]
                .iter()
                .map(|callee| callee.op())
                .filter(|op| chosen.contains_key(op));
            let size = inlined.fold(own_size[&op], |size, callee| {
                size.saturating_add(sizes[&callee])
            });
            sizes.insert(op, size);
            let depth = loop_depth(graph, &chosen, op);
            if Function::of(op).is_some_and(|function| function.body().is_some())
                && depth <= DEEPEST_LOOPS
                && policy(op, size)
            {
                chosen.insert(op, depth);
            }
        }
        let inlined_roots = graph.roots.iter().filter(|op| chosen.contains_key(op));
        let kept = graph.order.iter().filter(|op| !chosen.contains_key(op));
        let size = kept
            .chain(inlined_roots)
            .fold(0usize, |size, op| size.saturating_add(sizes[op]));
        (chosen, size)
    };

    let (everything, size) = apply(&|_, _| true);
    if size <= own_size.values().sum::<usize>() + BUDGET {
        return everything;
    }
    apply(&|op, size| size <= SMALL || calls.get(&op) == Some(&1)).0
}

/// How deep the regions inside `parent` will nest, once the chosen functions are inlined there.
fn loop_depth<'c>(graph: &CallGraph<'c>, chosen: &Chosen<'c>, parent: Op<'c>) -> usize {
    let depth = |op: Op<'c>| match graph.callee(op) {
        Some(callee) => chosen.get(&callee.op()).copied().unwrap_or(0),
        None if op.blocks().next().is_some() => 1 + loop_depth(graph, chosen, op),
        None => 0,
    };
    parent
        .blocks()
        .flat_map(Block::ops)
        .map(depth)
        .max()
        .unwrap_or(0)
}

/// Returns the operations that now stand in place of the call.
fn inline_call<'c>(ir: Ir<'c>, call: Op<'c>, callee: Function<'c>, record: bool) -> Vec<Op<'c>> {
    let (params, _) = callee.signature();
    // Shape inference has a better error for this than the verifier would have for the cast.
    if !call
        .operands()
        .zip(params)
        .all(|(argument, param)| types::compatible(argument.ty(), param))
    {
        return Vec::new();
    }

    let b = ir.before(call);
    let copy = b.copy(callee.op());
    let end = copy
        .body()
        .terminator()
        .expect("a function ends in a return");
    let mut ops = copy.descendants();
    ops.retain(|&op| op != end);
    for (param, argument) in copy.body().arguments().zip(call.operands()) {
        param.replace_with(build::cast(b, argument, param.ty()));
    }
    copy.body()
        .ops()
        .filter(|&op| op != end)
        .for_each(|op| b.take(op));
    if record {
        ops.iter()
            .for_each(|op| op.set_location(Location::call_site(op.location(), call.location())));
    }

    let returned = end.operands().zip(call.results());
    let results: Vec<_> = returned
        .map(|(value, result)| build::cast(b, value, result.ty()))
        .collect();
    ir.replace(call, &results);
    ir.erase(copy);
    ops
}
