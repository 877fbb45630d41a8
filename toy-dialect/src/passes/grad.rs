//! Replaces each `toy.grad` with a call of a function that computes the gradient, in reverse mode.
//!
//! The *adjoint* of a value is the derivative of the function's result by it.
//!
//! 1. Copy the function, with its structs taken apart and its small callees inlined (`flatten`).
//! 2. Find the values that depend on the variable and reach the result (`activity`).
//! 3. After the body, go through it backwards (`sweep`). Each operation passes its result's adjoint on to its
//!    operands, as the table in `rules` says.
//! 4. A loop, a branch or a call gets a second one that runs backwards. The first keeps what the second needs of
//!    it (`residuals`).
//!
//! Callees come first, so the gradient of a gradient meets only ordinary operations. Shapes must be known.

mod activity;
mod adjoints;
mod calls;
mod errors;
mod flatten;
mod functions;
mod regions;
mod residuals;
mod rules;
mod sweep;
mod term;

use super::{call_graph::CallGraph, remove_unused::remove_unused};
use crate::{Function, OpView, extensions::Extension};
use activity::{Activity, Summaries};
use adjoints::Adjoints;
use functions::Functions;
use rustc_hash::FxHashMap;
use sweep::Sweep;
use term::Term;
use toy_ast::Diagnostic;
use toy_mlir::{Action, Ir, Op, Pass, PassError, Value};

/// `toy-grad`
pub static GRAD: Pass = Pass {
    name: "toy-grad",
    summary: "Replaces each toy.grad with a call of a function that computes the gradient, in reverse mode.",
    options: &[],
    dialects: &[],
    action: Action::Edit(|ir, _| differentiate(ir)),
};

/// Whether the module has work for the pass.
pub fn has_grad(ir: Ir<'_>) -> bool {
    ir.module().descendants().into_iter().any(is_grad)
}

fn is_grad(op: Op<'_>) -> bool {
    matches!(OpView::of(op), Some(OpView::Extension(Extension::Grad(_))))
}

fn differentiate(ir: Ir<'_>) -> Result<(), PassError> {
    let graph = CallGraph::new(ir)?;
    let ops = graph.order.iter().flat_map(|caller| caller.descendants());
    let grads: Vec<_> = ops.filter(|&op| is_grad(op)).collect();
    if grads.is_empty() {
        return Ok(());
    }
    let mut pass = Differentiator {
        ir,
        functions: Functions::new(ir),
        summaries: Summaries::default(),
        gradients: FxHashMap::default(),
        splits: FxHashMap::default(),
    };
    for grad in grads {
        let replaced = pass.replace(grad);
        replaced.map_err(|error| errors::for_gradient(error, grad))?;
    }
    pass.functions.finish()?;
    remove_unused(ir)
}

struct Differentiator<'c> {
    ir: Ir<'c>,
    functions: Functions<'c>,
    summaries: Summaries<'c>,
    /// For each function, the one that computes its gradient.
    gradients: FxHashMap<Function<'c>, Function<'c>>,
    splits: FxHashMap<calls::Request<'c>, calls::Split<'c>>,
}

impl<'c> Differentiator<'c> {
    fn replace(&mut self, grad: Op<'c>) -> Result<(), Diagnostic> {
        let function = self.functions.callee(grad)?;
        errors::require_scalar(grad, function)?;
        let b = self.ir.before(grad);
        let mut arguments = flatten::leaves(b, grad.operand(0));
        let variables = arguments.len();
        for other in grad.operands().skip(1) {
            arguments.extend(flatten::leaves(b, other));
        }
        let gradient = match self.gradients.get(&function) {
            Some(&known) => known,
            None => self.gradient(grad, function, variables)?,
        };
        self.gradients.insert(function, gradient);
        let call = functions::call(b, gradient, &arguments);
        let whole = flatten::assemble(b, grad.result().ty(), &mut call.results());
        self.ir.replace(grad, &[whole]);
        Ok(())
    }

    /// `f.grad`, which does all that `f` does, and returns the adjoints of the first parameters.
    fn gradient(
        &mut self,
        grad: Op<'c>,
        f: Function<'c>,
        variables: usize,
    ) -> Result<Function<'c>, Diagnostic> {
        if f.body().is_none() {
            return Err(errors::through_extern(grad, f));
        }
        let flat = self.functions.flat(f)?;
        let gradient = self.functions.copy(flat, "grad");
        let body = gradient.op().body();
        let end = regions::end(body);
        let variables: Vec<Value<'c>> = body.arguments().take(variables).collect();
        let activity = Activity::new(self, gradient, &variables, &[0])?;

        let b = self.ir.before(end);
        let mut adjoints = Adjoints::default();
        adjoints.add(end.operand(0), Term::number(b, 1.0));
        Sweep::new(self, &activity, Some(body)).block(body, b, &mut adjoints)?;
        let results = adjoints.take_all(b, &variables);
        self.functions.set_results(gradient, &results);
        Ok(gradient)
    }
}
