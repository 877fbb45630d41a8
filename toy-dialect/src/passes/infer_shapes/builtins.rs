//! Replaces each `toy.builtin` with ordinary operations, now that its sizes and axes can be known.
//!
//! ```text
//! toy.builtin "reshape"(%x, %n, %minus_one)        toy.reshape(%x : tensor<12xf64>) to tensor<3x4xf64>
//! ```

use super::{Inference, errors};
use crate::extensions::{Requirement, builtin::Builtin};
use crate::shapes::{Fault, resolve_axis, tensor_within_limits};
use crate::{BinaryOp, UnaryOp, build, origin};
use toy_ast::limits::element_count;
use toy_ast::misuse::{self, Role};
use toy_ast::{Diagnostic, ShapeError};
use toy_mlir::{Op, Type, Value};

type Built<'c> = Result<Value<'c>, Diagnostic>;

/// How many steps start within a distance.
pub(super) fn trip_count(distance: i128, step: i128) -> i128 {
    ((distance + step - step.signum()) / step).max(0)
}

impl<'c> Inference<'c> {
    pub(super) fn builtin(&mut self, op: Op<'c>) -> Result<(), Diagnostic> {
        let builtin = Builtin::of(op)
            .ok_or_else(|| self.error(op, Fault::Ir("names no built-in function")))?;
        let (b, count) = (self.ir.before(op), op.operands().len());
        let value = match builtin {
            Builtin::Unset => {
                self.frame.unset.push(op);
                return Ok(());
            }
            Builtin::Print(items) => {
                let digits = self.number(op, count - 1, Role::Digits)?;
                (0..count).try_for_each(|index| self.shape(op, index).map(drop))?;
                build::show(
                    b,
                    &items,
                    &Vec::from_iter(op.operands())[..count - 1],
                    Some(digits as usize),
                );
                self.ir.erase(op);
                return Ok(());
            }
            Builtin::Size => {
                let shape = self.shape(op, 0)?;
                let size = if count == 1 {
                    shape.iter().product()
                } else {
                    shape[self.axis(op, 1)?]
                };
                build::scalar(b, size as f64)
            }
            Builtin::Reduce(kind) => {
                let axis = self.axis(op, 1)?;
                self.typed(build::reduce_op(b, kind, op.operand(0), Some(axis as i64)))?
            }
            Builtin::Fill => {
                let ty = self.sizes(op, 1)?;
                self.typed(build::reshape(b, op.operand(0), ty))?
            }
            Builtin::Random => {
                let ty = self.sizes(op, 1)?;
                build::random(
                    b,
                    self.require_scalar(op, 0, "a seed", Requirement::Seed)?,
                    ty,
                )
            }
            Builtin::Load(path) => build::load(b, path, self.sizes(op, 0)?),
            Builtin::Reshape => self.reshape(op)?,
            Builtin::Range => self.range(op)?,
            Builtin::Transpose => self.transpose(op)?,
            Builtin::Concatenate => self.concatenate(op)?,
            Builtin::Stack => self.stack(op)?,
            Builtin::Keepdims => self.keepdims(op)?,
            Builtin::TripCount => self.loop_count(op)?,
            Builtin::Index(written) => self.index(op, &written)?,
            Builtin::Update(written, operator) => self.update(op, &written, operator)?,
        };
        self.refine(op, op.result(), value.ty())?;
        self.ir.replace(op, &[value]);
        Ok(())
    }

    /// The operands from `first` on.
    fn numbers(&mut self, op: Op<'c>, first: usize, role: Role) -> Result<Vec<f64>, Diagnostic> {
        (first..op.operands().len())
            .map(|index| self.number(op, index, role))
            .collect()
    }

    /// The axis of the first operand that another operand names.
    fn axis(&mut self, op: Op<'c>, index: usize) -> Result<usize, Diagnostic> {
        let (shape, axis) = (
            self.shape(op, 0)?,
            self.number(op, index, Role::Axis)? as i64,
        );
        resolve_axis(axis, shape.len())
            .ok_or_else(|| self.error(op, ShapeError::Axis { axis, shape }))
    }

    fn as_shape(&self, op: Op<'c>, sizes: &[f64]) -> Result<Vec<usize>, Diagnostic> {
        match sizes.iter().find(|&&size| size < 1.0) {
            Some(&size) => Err(self.error(op, misuse::bad_static(Role::Size, size))),
            None => Ok(sizes.iter().map(|&size| size as usize).collect()),
        }
    }

    fn tensor(&self, op: Op<'c>, shape: Vec<usize>) -> Result<Type<'c>, Diagnostic> {
        tensor_within_limits(self.ir.context(), shape).map_err(|error| self.error(op, error))
    }

    /// The type whose sizes are the operands from `first` on.
    fn sizes(&mut self, op: Op<'c>, first: usize) -> Result<Type<'c>, Diagnostic> {
        let sizes = self.numbers(op, first, Role::Size)?;
        self.tensor(op, self.as_shape(op, &sizes)?)
    }

    /// The same elements, in a shape that holds as many.
    pub(super) fn reshaped(&self, op: Op<'c>, value: Value<'c>, shape: Vec<usize>) -> Built<'c> {
        Ok(build::reshape(
            self.ir.before(op),
            value,
            self.tensor(op, shape)?,
        ))
    }

    /// Element-wise arithmetic, in place of `op`.
    pub(super) fn arithmetic(
        &self,
        op: Op<'c>,
        kind: BinaryOp,
        lhs: Value<'c>,
        rhs: Value<'c>,
    ) -> Built<'c> {
        self.typed(build::binary_op(self.ir.before(op), kind, lhs, rhs))
    }

    /// One size may be -1, for what the others leave.
    fn reshape(&mut self, op: Op<'c>) -> Built<'c> {
        let (from, sizes) = (self.shape(op, 0)?, self.numbers(op, 1, Role::Size)?);
        let given: Vec<_> = sizes
            .iter()
            .map(|&size| if size == -1.0 { 1.0 } else { size })
            .collect();
        let mut to = self.as_shape(op, &given)?;
        let open: Vec<_> = (0..sizes.len())
            .filter(|&axis| sizes[axis] == -1.0)
            .collect();
        if let ([axis], Some(others)) = (&open[..], element_count(&to)) {
            to[*axis] = from.iter().product::<usize>() / others;
        }
        if open.len() > 1 || element_count(&to) != element_count(&from) {
            let sizes: Vec<_> = sizes.iter().map(|&size| size as i64).collect();
            return Err(self.error(op, misuse::reshape(&from, &sizes)));
        }
        self.reshaped(op, op.operand(0), to)
    }

    /// `range(a, b, step)` is `range(count) * step + a`.
    fn range(&mut self, op: Op<'c>) -> Built<'c> {
        let b = self.ir.before(op);
        let (start, step, count) = match self.numbers(op, 0, Role::Size)?[..] {
            [start, stop, ref step @ ..] => {
                let step = step.first().copied().unwrap_or(1.0);
                for (x, requirement) in [start, stop, step].into_iter().zip(RANGE) {
                    if !requirement.allows(x) {
                        return Err(self.error(op, misuse::unmet(requirement, x)));
                    }
                }
                (
                    start,
                    step,
                    trip_count(stop as i128 - start as i128, step as i128) as f64,
                )
            }
            ref stop => (0.0, 1.0, stop[0]),
        };
        let shape = self.as_shape(op, &[count])?;
        let mut range = self.typed(build::range(b, shape[0]))?;
        if step != 1.0 {
            range = self.arithmetic(op, BinaryOp::Mul, range, build::scalar(b, step))?;
        }
        // Adding 0 also turns the first element of a falling range from -0 to 0.
        if start != 0.0 || step < 0.0 {
            range = self.arithmetic(op, BinaryOp::Add, range, build::scalar(b, start + 0.0))?;
        }
        Ok(range)
    }

    /// How many rounds a loop over a range makes: `(stop - start) / step`, rounded up, and at least 0.
    fn loop_count(&mut self, op: Op<'c>) -> Built<'c> {
        let b = self.ir.before(op);
        let numbers = [0, 1, 2].map(|index| self.consult(op.operand(index)).ok());
        let mut operands = Vec::new();
        for (index, requirement) in RANGE.into_iter().enumerate() {
            operands.push(self.require_scalar(op, index, "a bound of `range`", requirement)?);
        }
        let count = match numbers {
            [Some(start), Some(stop), Some(step)] => {
                return Ok(build::scalar(
                    b,
                    trip_count(stop as i128 - start as i128, step as i128) as f64,
                ));
            }
            [Some(0.0), _, Some(1.0)] => operands[1],
            [_, _, Some(1.0)] => self.arithmetic(op, BinaryOp::Sub, operands[1], operands[0])?,
            [..] => {
                let back = self.arithmetic(op, BinaryOp::Sub, operands[0], operands[1])?;
                let steps = self.arithmetic(op, BinaryOp::Div, back, operands[2])?;
                let whole = self.typed(build::unary_op(b, UnaryOp::Floor, steps))?;
                self.typed(build::unary_op(b, UnaryOp::Neg, whole))?
            }
        };
        self.arithmetic(op, BinaryOp::Maximum, count, build::scalar(b, 0.0))
    }

    fn transpose(&mut self, op: Op<'c>) -> Built<'c> {
        let axes = (1..op.operands().len()).map(|index| self.axis(op, index));
        let axes: Vec<_> = axes.collect::<Result<_, _>>()?;
        self.typed(build::permute(self.ir.before(op), op.operand(0), &axes))
    }

    fn concatenate(&mut self, op: Op<'c>) -> Built<'c> {
        let last = op.operands().len() - 1;
        let axis = self.axis(op, last)?;
        self.compare_parts(op, last, |first, other| {
            let fits = |at: usize| at == axis || first[at] == other[at];
            let fits = first.len() == other.len() && (0..first.len()).all(fits);
            (!fits).then(|| misuse::concatenate(first, other, axis))
        })?;
        self.typed(build::concatenate(
            self.ir.before(op),
            &Vec::from_iter(op.operands())[..last],
            axis,
        ))
    }

    /// `[a, b]` gives each part a first axis of size 1, and joins them there.
    fn stack(&mut self, op: Op<'c>) -> Built<'c> {
        self.compare_parts(op, op.operands().len(), |first, other| {
            (first != other).then(|| misuse::stack(first, other))
        })?;
        let shape = [vec![1], self.shape(op, 0)?].concat();
        let parts = op
            .operands()
            .map(|part| self.reshaped(op, part, shape.clone()));
        let parts: Vec<_> = parts.collect::<Result<_, _>>()?;
        self.typed(build::concatenate(self.ir.before(op), &parts, 0))
    }

    /// Compares the shape of each of `count` operands with that of the first.
    fn compare_parts(
        &self,
        op: Op<'c>,
        count: usize,
        fault: impl Fn(&[usize], &[usize]) -> Option<ShapeError>,
    ) -> Result<(), Diagnostic> {
        let first = self.shape(op, 0)?;
        for index in 1..count {
            if let Some(error) = fault(&first, &self.shape(op, index)?) {
                let places: Vec<_> = [0, index]
                    .into_iter()
                    .filter_map(|index| origin::operand_span(op, index))
                    .collect();
                return Err(errors::report(op, error, None, &places, &self.calls));
            }
        }
        Ok(())
    }

    fn keepdims(&mut self, op: Op<'c>) -> Built<'c> {
        let last = op.operands().len() - 1;
        if self.number(op, last - 1, Role::Keepdims)? == 0.0 {
            return Ok(op.operand(last));
        }
        let mut shape = self.shape(op, 0)?;
        if last == 2 {
            shape.fill(1);
        } else {
            shape[self.axis(op, 1)?] = 1;
        }
        self.typed(self.reshaped(op, op.operand(last), shape)?)
    }
}

/// What the start, the stop and the step of a range must be.
const RANGE: [Requirement; 3] = [Requirement::Bound, Requirement::Bound, Requirement::Step];
