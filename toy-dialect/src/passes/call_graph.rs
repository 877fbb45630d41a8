//! Which functions call which.

use crate::{Function, OpView, extensions::Extension, inlining, origin, with_stack};
use rustc_hash::FxHashMap;
use toy_ast::{Code, Diagnostic};
use toy_mlir::{Ir, Op};

/// The part of a module that runs: `main`, the exports, and whatever they call.
#[derive(Default)]
pub(super) struct CallGraph<'c> {
    /// Every `toy.func`, reached or not.
    pub(super) functions: FxHashMap<&'c str, Function<'c>>,
    /// Where the program can be entered. That includes the functions of other dialects.
    pub(super) roots: Vec<Op<'c>>,
    /// The roots and what they reach, each after all that it calls.
    pub(super) order: Vec<Op<'c>>,
    /// The callee of each call in those.
    pub(super) callees: FxHashMap<Op<'c>, Vec<Function<'c>>>,
}

impl<'c> CallGraph<'c> {
    /// Fails on recursion, which only hand-written IR can bring this far.
    pub(super) fn new(ir: Ir<'c>) -> Result<Self, Diagnostic> {
        let ops = || ir.module().body().ops();
        let mut graph = Self {
            functions: ops()
                .filter_map(Function::of)
                .map(|function| (function.name(), function))
                .collect(),
            roots: ops()
                .filter(|&op| Function::of(op).is_none_or(Function::is_entry))
                .collect(),
            order: Vec::new(),
            callees: FxHashMap::default(),
        };
        let mut path = FxHashMap::default();
        for root in graph.roots.clone() {
            graph.visit(root, &mut path)?;
        }
        Ok(graph)
    }

    /// The function that `op` calls, if it is a call or a gradient.
    pub(super) fn callee(&self, op: Op<'c>) -> Option<Function<'c>> {
        self.functions.get(callee_name(op)?).copied()
    }

    /// `path` has the callers that led here, each with its depth.
    fn visit(
        &mut self,
        caller: Op<'c>,
        path: &mut FxHashMap<Op<'c>, usize>,
    ) -> Result<(), Diagnostic> {
        if self.callees.contains_key(&caller) {
            return Ok(());
        }
        path.insert(caller, path.len());
        let mut callees = Vec::new();
        for op in caller.descendants() {
            let Some(callee) = self.callee(op) else {
                continue;
            };
            if path.contains_key(&callee.op()) {
                return Err(recursion(op, callee, path));
            }
            with_stack(|| self.visit(callee.op(), path))?;
            callees.push(callee);
        }
        path.remove(&caller);
        self.callees.insert(caller, callees);
        self.order.push(caller);
        Ok(())
    }
}

/// The name of the function that `op` calls, if it is a call or a gradient.
pub(super) fn callee_name(op: Op<'_>) -> Option<&str> {
    let (OpView::Call(name) | OpView::Extension(Extension::Grad(name))) = OpView::of(op)? else {
        return None;
    };
    Some(name)
}

/// The total `weight` of the program's operations, each at least 1, once MLIR's `inline` has replaced every
/// call. The calls count too. `None` if the inliner interface might refuse one.
pub fn inlined_size(ir: Ir<'_>, weight: fn(Op<'_>) -> usize) -> Option<usize> {
    let graph = CallGraph::new(ir).ok()?;
    let (mut sizes, mut depths) = (FxHashMap::default(), FxHashMap::default());
    for &op in &graph.order {
        let callees = || graph.callees[&op].iter().map(|callee| callee.op());
        let own: usize = op.descendants().into_iter().map(weight).sum();
        let size = own + callees().map(|callee| sizes[&callee]).sum::<usize>();
        let depth = callees()
            .map(|callee| depths[&callee] + 1)
            .max()
            .unwrap_or(0);
        if size > inlining::LARGEST_CALLEE || depth > inlining::MOST_CALLS {
            return None;
        }
        sizes.insert(op, size);
        depths.insert(op, depth);
    }
    Some(graph.roots.iter().map(|root| sizes[root]).sum())
}

fn recursion<'c>(
    call: Op<'c>,
    callee: Function<'c>,
    path: &FxHashMap<Op<'c>, usize>,
) -> Diagnostic {
    let mut cycle: Vec<_> = path
        .iter()
        .filter(|&(_, depth)| *depth >= path[&callee.op()])
        .collect();
    cycle.sort_by_key(|&(_, depth)| depth);
    let names = cycle
        .into_iter()
        .filter_map(|(&op, _)| Function::of(op))
        .chain([callee]);
    origin::error_at(
        call,
        Code::Recursion,
        format!("`{}` calls itself", callee.name()),
    )
    .with_note(format!(
        "the cycle: {}",
        names.map(Function::name).collect::<Vec<_>>().join(" -> ")
    ))
    .with_help("Toy has no recursion; use a loop")
}
