//! Branches and loops: what leaves a region has the same type on every path.
//!
//! One kind of value has no type of its own: `toy.builtin "unset"`, a function's result on a path where no
//! `return` has run. It is linked with the values that it meets, takes their type once any of them has one, and
//! becomes zeros, which nothing reads.

use super::{Inference, errors};
use crate::extensions::{Requirement, builtin::Builtin, scalar_constant};
use crate::{build, origin, passes::end, shapes, types};
use std::mem;
use toy_ast::{Diagnostic, ShapeError, misuse};
use toy_mlir::{Block, Op, Type, Value};

impl<'c> Inference<'c> {
    pub(super) fn branches(
        &mut self,
        op: Op<'c>,
        blocks: [Block<'c>; 2],
    ) -> Result<(), Diagnostic> {
        self.condition(op)?;
        blocks.into_iter().try_for_each(|block| self.block(block))?;
        let ends = blocks.map(end);
        for (index, result) in op.results().enumerate() {
            let [first, second] = ends.map(|end| end.operand(index));
            if second
                .definition()
                .is_some_and(|op| matches!(Builtin::of(op), Some(Builtin::Unset)))
            {
                self.same_values.insert(result, first);
            }
            self.link(&[first, second, result])
                .map_err(|error| self.disagreement(op, ends, error))?;
        }
        Ok(())
    }

    pub(super) fn while_loop(
        &mut self,
        op: Op<'c>,
        condition: Block<'c>,
        body: Block<'c>,
    ) -> Result<(), Diagnostic> {
        for (index, (input, result)) in op.operands().zip(op.results()).enumerate() {
            self.link(&[
                input,
                condition.argument(index),
                body.argument(index),
                result,
            ])
            .map_err(|error| self.error(op, error))?;
        }
        self.block(condition)?;
        self.condition(end(condition))?;
        self.block(body)?;
        for (result, yielded) in op.results().zip(end(body).operands()) {
            self.link(&[result, yielded])
                .map_err(|error| self.error(op, error))?;
        }
        Ok(())
    }

    /// With a static count it becomes a `toy.for`.
    pub(super) fn repeat(&mut self, op: Op<'c>, count: Value<'c>) -> Result<(), Diagnostic> {
        self.scalar(op, 0, "a count")?;
        let is_count = |&count: &f64| count >= 0.0 && Requirement::Bound.allows(count);
        let Some(count) = scalar_constant(count).filter(is_count) else {
            return self.for_loop(op);
        };
        let b = self.ir.before(op);
        let inputs: Vec<_> = op.operands().skip(1).collect();
        let types: Vec<_> = op.results().map(Value::ty).collect();
        let counted = build::for_loop(b, count as usize, &inputs, &types);
        op.body()
            .ops()
            .for_each(|inner| b.end_of(counted.body()).take(inner));
        for (old, new) in op.body().arguments().zip(counted.body().arguments()) {
            old.replace_with(new);
        }
        self.ir.replace(op, &Vec::from_iter(counted.results()));
        self.for_loop(counted)
    }

    /// The first operand must have one element.
    fn condition(&self, op: Op<'c>) -> Result<(), Diagnostic> {
        let shape = self.shape(op, 0)?;
        if shape.iter().all(|&size| size == 1) {
            Ok(())
        } else {
            Err(self.error(op, misuse::condition(&shape)))
        }
    }

    /// Gives the values one type, now or when that is known.
    fn link(&mut self, values: &[Value<'c>]) -> Result<(), ShapeError> {
        let Some(ty) = values
            .iter()
            .map(|value| value.ty())
            .find(|&ty| types::is_concrete(ty))
        else {
            for &value in values {
                self.frame.links.entry(value).or_default().extend(values);
            }
            return Ok(());
        };
        self.settle(values.to_vec(), ty)
    }

    fn settle(&mut self, mut pending: Vec<Value<'c>>, ty: Type<'c>) -> Result<(), ShapeError> {
        while let Some(value) = pending.pop() {
            if !types::compatible(ty, value.ty()) {
                shapes::same(ty, value.ty())?;
            }
            value.set_type(ty);
            pending.extend(self.frame.links.remove(&value).unwrap_or_default());
        }
        Ok(())
    }

    /// In Toy source an assignment checks itself, so it is two `return`s that differ.
    fn disagreement(&self, op: Op<'c>, ends: [Op<'c>; 2], error: ShapeError) -> Diagnostic {
        let (ShapeError::Assignment { old, new }, [Some(a), Some(b)]) =
            (&error, ends.map(|end| origin::operand_span(end, 0)))
        else {
            return self.error(op, error);
        };
        let mut returns = [(a, old), (b, new)];
        returns.sort_by_key(|(span, _)| span.start);
        let [(first, old), (second, new)] = returns;
        errors::report(
            op,
            misuse::returns(old, new),
            Some(second),
            &[first, second],
            &self.calls,
        )
    }

    /// At the end of a function. One that can never return gives a scalar.
    pub(super) fn replace_unset(&mut self) {
        for op in mem::take(&mut self.frame.unset) {
            if !types::is_concrete(op.result().ty()) {
                _ = self.settle(vec![op.result()], types::tensor(self.ir.context(), &[]));
            }
            self.ir
                .replace(op, &[build::zeros(self.ir.before(op), op.result().ty())]);
        }
    }
}
