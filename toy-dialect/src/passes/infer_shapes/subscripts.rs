//! From subscripts as they are written to those of `toy.index` and `toy.update`, with their checks.
//!
//! ```text
//! a[i, 1:-1]       toy.check "index" %i [4]
//!                  toy.index %a[%i, %one] sizes [0, 3] steps [1, 1]
//! ```

use super::builtins::trip_count;
use super::{Inference, errors};
use crate::extensions::builtin::Written;
use crate::extensions::{Requirement, Subscript, Subscripts};
use crate::shapes::{broadcast, tensor_within_limits};
use crate::{BinaryOp, UnaryOp, build};
use toy_ast::Diagnostic;
use toy_ast::misuse::{self, Role};
use toy_mlir::{Op, Value};

/// A bound or a step. Past 2^62, a larger one selects nothing else from any tensor.
fn whole(x: f64) -> i128 {
    (x as i128).clamp(-(1 << 62), 1 << 62)
}

impl<'c> Inference<'c> {
    pub(super) fn index(
        &mut self,
        op: Op<'c>,
        written: &[Written<()>],
    ) -> Result<Value<'c>, Diagnostic> {
        let subscripts = self.subscripts(op, written, 1)?;
        self.typed(build::index(self.ir.before(op), op.operand(0), &subscripts))
    }

    /// `+=` and `-=` add, once for each time that an index occurs. `*=` and `/=` read, and then write.
    pub(super) fn update(
        &mut self,
        op: Op<'c>,
        written: &[Written<()>],
        operator: Option<BinaryOp>,
    ) -> Result<Value<'c>, Diagnostic> {
        let (b, input) = (self.ir.before(op), op.operand(0));
        let subscripts = self.subscripts(op, written, 2)?;
        let selected = subscripts
            .select(&self.shape(op, 0)?)
            .map_err(|fault| self.error(op, fault))?;
        tensor_within_limits(self.ir.context(), selected.clone())
            .map_err(|error| self.error(op, error))?;

        // The value may have more axes than the elements, if those have size 1.
        let (mut value, shape) = (op.operand(1), self.shape(op, 1)?);
        let (extra, own) = shape.split_at(shape.len().saturating_sub(selected.len()));
        if extra.iter().any(|&size| size != 1)
            || broadcast(&selected, own).as_ref() != Some(&selected)
        {
            return Err(errors::describe(
                op,
                1,
                misuse::update(&selected, &shape).into(),
                &self.calls,
            ));
        }
        if !extra.is_empty() {
            value = self.reshaped(op, value, own.to_vec())?;
        }

        let (value, add) = match operator {
            None => (value, false),
            Some(BinaryOp::Add) => (value, true),
            Some(BinaryOp::Sub) => (self.typed(build::unary_op(b, UnaryOp::Neg, value))?, true),
            Some(operator) => {
                let old = self.typed(build::index(b, input, &subscripts))?;
                (self.arithmetic(op, operator, old, value)?, false)
            }
        };
        Ok(build::update(b, input, &subscripts, value, add))
    }

    /// The subscripts of the first operand. Their own operands start at `first`.
    fn subscripts(
        &mut self,
        op: Op<'c>,
        written: &[Written<()>],
        first: usize,
    ) -> Result<Subscripts<'c>, Diagnostic> {
        let shape = self.shape(op, 0)?;
        if written.len() > shape.len() {
            return Err(self.error(op, misuse::too_many_subscripts(&shape, written.len())));
        }
        let mut operands = first..;
        let mut subscripts = Vec::new();
        for (subscript, size) in written.iter().zip(shape) {
            subscripts.push(
                match subscript.map(|()| operands.next().unwrap_or_default()) {
                    Written::At(index) => Subscript::At(
                        match self.require(op, index, Requirement::Index { size })? {
                            Some(x) => build::scalar(
                                self.ir.before(op),
                                if x < 0.0 { x + size as f64 } else { x.abs() },
                            ),
                            None => op.operand(index),
                        },
                    ),
                    Written::Slice(parts) => self.slice(op, parts, size)?,
                },
            );
        }
        Ok(Subscripts(subscripts))
    }

    fn slice(
        &mut self,
        op: Op<'c>,
        [start, stop, step, extent]: [Option<usize>; 4],
        size: usize,
    ) -> Result<Subscript<'c>, Diagnostic> {
        let mut is_static = true;
        for bound in start.into_iter().chain(stop) {
            self.scalar(op, bound, "a bound of a slice")?;
            is_static &= self.consult(op.operand(bound)).is_ok();
        }
        let mut number = |index: Option<usize>, role| {
            index
                .map(|index| self.number(op, index, role).map(whole))
                .transpose()
        };
        let step = number(step, Role::Step)?.unwrap_or(1);
        if !is_static
            && let Some(start) = start
            && let Some(extent) = number(extent, Role::Length)?
        {
            return self.sliding(op, start, extent, step, size);
        }

        // As in NumPy, a negative bound counts from the end, and one that is outside is clipped.
        let length = size as i128;
        let (near, far) = if step > 0 {
            (0, length)
        } else {
            (length - 1, -1)
        };
        let clip = |bound: i128| {
            (if bound < 0 { bound + length } else { bound }).clamp(near.min(far), near.max(far))
        };
        let first = number(start, Role::Length)?.map_or(near, clip);
        let count = trip_count(number(stop, Role::Length)?.map_or(far, clip) - first, step);
        if count == 0 {
            return Err(self.error(op, misuse::slice(size, true)));
        }
        Ok(slice(
            build::scalar(self.ir.before(op), first as f64),
            count,
            step,
        ))
    }

    /// A slice with a run-time start, which ends `extent` after that. It is checked, not clipped.
    fn sliding(
        &mut self,
        op: Op<'c>,
        start: usize,
        extent: i128,
        step: i128,
        size: usize,
    ) -> Result<Subscript<'c>, Diagnostic> {
        let (last, count) = (size as i128 - 1, trip_count(extent, step));
        // Going down, the end must not pass 0, where NumPy would count it from the other end.
        let (least, greatest) = if step > 0 {
            (0, last - (count - 1) * step)
        } else {
            (-extent, last)
        };
        if count == 0 || least > greatest {
            return Err(self.error(op, misuse::slice(size, count == 0)));
        }
        let requirement = Requirement::Start {
            size,
            least: least as usize,
            greatest: greatest as usize,
        };
        Ok(slice(
            self.require_scalar(op, start, "a bound of a slice", requirement)?,
            count,
            step,
        ))
    }
}

fn slice(start: Value<'_>, count: i128, step: i128) -> Subscript<'_> {
    let step = if count == 1 { 1 } else { step as i64 };
    Subscript::Slice {
        start,
        size: count as usize,
        step,
    }
}
