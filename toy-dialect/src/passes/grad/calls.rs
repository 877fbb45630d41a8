//! Differentiates a call that has not been inlined, by splitting the callee in two.
//!
//! `f.forward` does what `f` does, and also returns its residuals. `f.reverse` takes those, and the adjoints of
//! the results, and adds to those of the arguments. All calls that want the same derivatives share the pair.

use super::adjoints::Adjoints;
use super::residuals::Residuals;
use super::sweep::Sweep;
use super::term::{Term, shape};
use super::{Differentiator, activity::Activity, errors, functions, regions};
use crate::extensions::{Subscript, Subscripts};
use crate::{Function, verify::types_of};
use toy_ast::Diagnostic;
use toy_mlir::{Builder, Op, Value};

/// The most residuals that a function returns one by one. More are packed into one tensor, at the price of a
/// copy: their number doubles with each level of a tree of calls.
const MOST_RESIDUALS: usize = 256;

/// What a call wants of its callee. Parameters and results are named by number.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Request<'c> {
    callee: Function<'c>,
    /// The parameters whose adjoints are wanted.
    variables: Vec<usize>,
    /// Those of them for which the caller has a running sum.
    running: Vec<usize>,
    /// The results that have an adjoint.
    seeded: Vec<usize>,
}

#[derive(Clone)]
pub(super) struct Split<'c> {
    forward: Function<'c>,
    /// It takes the running sums, the results' adjoints, the arguments that it needs, and the residuals.
    reverse: Function<'c>,
    needed: Vec<usize>,
}

fn pick<'c>(values: &[Value<'c>], indices: &[usize]) -> Vec<Value<'c>> {
    indices.iter().map(|&index| values[index]).collect()
}

impl<'c> Sweep<'_, 'c> {
    pub(super) fn call(
        &mut self,
        op: Op<'c>,
        b: Builder<'c>,
        adjoints: &mut Adjoints<'c>,
    ) -> Result<Op<'c>, Diagnostic> {
        let ir = self.pass.ir;
        let callee = self.pass.functions.callee(op)?;
        if callee.body().is_none() {
            return Err(errors::through_extern(op, callee));
        }
        let arguments: Vec<_> = op.operands().collect();
        let results: Vec<_> = op.results().collect();
        let variables = self.activity.operands(op);
        let (mut running, mut inputs) = (Vec::new(), Vec::new());
        for &index in &variables {
            if adjoints.has(arguments[index]) {
                running.push(index);
                inputs.extend(adjoints.take_all(b, &[arguments[index]]));
            }
        }
        let seeded: Vec<_> = (0..results.len())
            .filter(|&index| adjoints.has(results[index]))
            .collect();
        inputs.extend(adjoints.take_all(b, &pick(&results, &seeded)));
        let split = self.pass.split(Request {
            callee,
            variables: variables.clone(),
            running,
            seeded,
        })?;

        let forward = functions::call(ir.before(op), split.forward, &arguments);
        let mut outputs: Vec<_> = forward.results().collect();
        inputs.extend(pick(&arguments, &split.needed));
        inputs.extend(outputs.split_off(results.len()));
        let sums: Vec<_> = functions::call(b, split.reverse, &inputs)
            .results()
            .collect();
        adjoints.add_all(b, &pick(&arguments, &variables), &sums);
        ir.replace(op, &outputs);
        Ok(forward)
    }
}

impl<'c> Differentiator<'c> {
    fn split(&mut self, request: Request<'c>) -> Result<Split<'c>, Diagnostic> {
        if let Some(known) = self.splits.get(&request) {
            return Ok(known.clone());
        }
        let forward = self.functions.copy(request.callee, "forward");
        let body = forward.op().body();
        let end = regions::end(body);
        let params: Vec<_> = body.arguments().collect();
        let variables = pick(&params, &request.variables);
        let activity = Activity::new(self, forward, &variables, &request.seeded)?;

        let results: Vec<_> = end.operands().collect();
        let seeded = [
            pick(&params, &request.running),
            pick(&results, &request.seeded),
        ]
        .concat();
        let reverse =
            self.functions
                .declare(request.callee, "reverse", &types_of(seeded.iter().copied()));
        let backward = reverse.op().body();
        let b = self.ir.before(regions::end(backward));
        let mut adjoints = Adjoints::default();
        adjoints.add_all(b, &seeded, &backward.arguments().collect::<Vec<_>>());
        Sweep::new(self, &activity, None).block(body, b, &mut adjoints)?;
        let sums = adjoints.take_all(b, &variables);

        let residuals = Residuals::new(body, backward, &params, None);
        let start = residuals.start(self.ir);
        let receive = |value: &Value<'c>| backward.add_argument(value.ty());
        let mut received: Vec<_> = residuals.given.iter().map(receive).collect();
        let mut returned: Vec<_> = end.operands().collect();
        if residuals.saved.len() > MOST_RESIDUALS {
            let packed = pack(self.ir.before(end), &residuals.saved);
            errors::require_within_limits(packed.definition().expect("it is a result"))?;
            returned.push(packed);
            received.extend(unpack(Term::new(start, receive(&packed)), &residuals.saved));
        } else {
            returned.extend(&residuals.saved);
            received.extend(residuals.saved.iter().map(receive));
        }
        residuals.restore(start, &received);
        self.functions.set_results(forward, &returned);
        self.functions.set_results(reverse, &sums);

        let needed = (0..params.len())
            .filter(|&index| residuals.given.contains(&params[index]))
            .collect();
        let split = Split {
            forward,
            reverse,
            needed,
        };
        self.splits.insert(request, split.clone());
        Ok(split)
    }
}

/// One vector of all the elements.
fn pack<'c>(b: Builder<'c>, values: &[Value<'c>]) -> Value<'c> {
    let vector = |&value: &Value<'c>| {
        let term = Term::new(b, value);
        term.reshape(&[term.size()]).value()
    };
    Term::concatenate(b, &values.iter().map(vector).collect::<Vec<_>>()).value()
}

fn unpack<'c>(packed: Term<'c>, values: &[Value<'c>]) -> Vec<Value<'c>> {
    let mut offset = 0;
    let part = |&value: &Value<'c>| {
        let size = packed.with(value).size();
        let start = packed.with(offset as f64).value();
        offset += size;
        let slice = Subscripts(vec![Subscript::Slice {
            start,
            size,
            step: 1,
        }]);
        packed.index(&slice).reshape(&shape(value)).value()
    };
    values.iter().map(part).collect()
}
