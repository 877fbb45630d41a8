//! Activity analysis. A value is *active* if it depends on the variable, and the result depends on it.
//!
//! Both are reachability, in a graph with an edge wherever a derivative need not be 0. So a condition or an
//! index leads nowhere. An edge across a call stands for a path through the callee.

use super::regions::{self, Control};
use super::{Differentiator, rules::rule};
use crate::{Function, OpView, with_stack};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;
use toy_ast::Diagnostic;
use toy_mlir::{Op, Value};

/// For each function, and each of its parameters, the results that it reaches.
pub(super) type Summaries<'c> = FxHashMap<Function<'c>, Rc<[Vec<usize>]>>;

/// An operation, and the number of one of its operands.
type Use<'c> = (Op<'c>, usize);

pub(super) struct Activity<'c> {
    values: FxHashSet<Value<'c>>,
    /// The uses through which an adjoint comes back.
    uses: FxHashSet<Use<'c>>,
}

impl<'c> Activity<'c> {
    /// For the derivatives of some of a function's results by some of its parameters.
    pub(super) fn new(
        pass: &mut Differentiator<'c>,
        function: Function<'c>,
        variables: &[Value<'c>],
        results: &[usize],
    ) -> Result<Self, Diagnostic> {
        let edges = edges(pass, function)?;
        let end = regions::end(function.op().body());
        let varied =
            Graph::new(edges.iter().copied().map(values_of)).reach(variables.iter().copied());
        let backwards = edges
            .iter()
            .copied()
            .map(values_of)
            .map(|(from, to)| (to, from));
        let useful = Graph::new(backwards).reach(results.iter().map(|&index| end.operand(index)));
        let values: FxHashSet<_> = varied.intersection(&useful).copied().collect();
        let is_active = |&edge: &Edge<'c>| {
            let (from, to) = values_of(edge);
            values.contains(&from) && values.contains(&to)
        };
        let uses = edges
            .into_iter()
            .filter(is_active)
            .map(|(from, _)| from)
            .collect();
        Ok(Self { values, uses })
    }

    pub(super) fn has(&self, value: Value<'c>) -> bool {
        self.values.contains(&value)
    }

    /// The operands of `op` that get a share of an adjoint.
    pub(super) fn operands(&self, op: Op<'c>) -> Vec<usize> {
        (0..op.operands().len())
            .filter(|&index| self.uses.contains(&(op, index)))
            .collect()
    }

    /// The values from outside a loop or a branch that get a share from inside it.
    pub(super) fn captured(&self, outer: Op<'c>) -> Vec<Value<'c>> {
        let mut seen = FxHashSet::default();
        let mut captured = Vec::new();
        for op in outer.descendants() {
            for value in self.operands(op).into_iter().map(|index| op.operand(index)) {
                if seen.insert(value) && !value.block().owner().is_within(outer) {
                    captured.push(value);
                }
            }
        }
        captured
    }
}

type Edge<'c> = (Use<'c>, Value<'c>);

fn values_of<'c>(((op, index), to): Edge<'c>) -> (Value<'c>, Value<'c>) {
    (op.operand(index), to)
}

fn edges<'c>(
    pass: &mut Differentiator<'c>,
    function: Function<'c>,
) -> Result<Vec<Edge<'c>>, Diagnostic> {
    let mut edges = Vec::new();
    for op in function.op().descendants() {
        let results: Vec<_> = op.results().collect();
        if let Some(control) = Control::of(op) {
            // Whatever a loop starts with, or a body yields, may be carried on or be the result.
            for (index, &result) in results.iter().enumerate() {
                let mut sources: Vec<_> = control
                    .bodies(op)
                    .map(|body| (regions::end(body), index))
                    .collect();
                let mut targets = vec![result];
                if !matches!(control, Control::If(_)) {
                    sources.push((op, control.own_operands() + index));
                    targets.extend(
                        op.blocks()
                            .map(|block| block.argument(control.counters() + index)),
                    );
                }
                for source in sources {
                    edges.extend(targets.iter().map(|&target| (source, target)));
                }
            }
        } else if let Some(OpView::Call(_)) = OpView::of(op) {
            let callee = pass.functions.callee(op)?;
            for (index, reached) in with_stack(|| summary(pass, callee))?.iter().enumerate() {
                edges.extend(reached.iter().map(|&result| ((op, index), results[result])));
            }
        } else {
            let operands = (0..op.operands().len()).filter(|&index| rule(op, index).is_some());
            edges.extend(operands.map(|index| ((op, index), op.result())));
        }
    }
    Ok(edges)
}

fn summary<'c>(
    pass: &mut Differentiator<'c>,
    function: Function<'c>,
) -> Result<Rc<[Vec<usize>]>, Diagnostic> {
    if let Some(known) = pass.summaries.get(&function) {
        return Ok(known.clone());
    }
    let Some(body) = function.body() else {
        let (params, results) = function.signature();
        return Ok(vec![(0..results.len()).collect(); params.len()].into());
    };
    let graph = Graph::new(edges(pass, function)?.into_iter().map(values_of));
    let results: Vec<_> = regions::end(body).operands().collect();
    let results_of = |param| {
        let reached = graph.reach([param]);
        (0..results.len())
            .filter(|&index| reached.contains(&results[index]))
            .collect()
    };
    let summary: Rc<[_]> = body.arguments().map(results_of).collect();
    pass.summaries.insert(function, summary.clone());
    Ok(summary)
}

/// The successors of each value.
struct Graph<'c>(FxHashMap<Value<'c>, Vec<Value<'c>>>);

impl<'c> Graph<'c> {
    fn new(edges: impl Iterator<Item = (Value<'c>, Value<'c>)>) -> Self {
        let mut successors = FxHashMap::<_, Vec<_>>::default();
        for (from, to) in edges {
            successors.entry(from).or_default().push(to);
        }
        Self(successors)
    }

    fn reach(&self, starts: impl IntoIterator<Item = Value<'c>>) -> FxHashSet<Value<'c>> {
        let mut pending = Vec::from_iter(starts);
        let mut reached = FxHashSet::default();
        while let Some(value) = pending.pop() {
            if reached.insert(value) {
                pending.extend(self.0.get(&value).into_iter().flatten());
            }
        }
        reached
    }
}
