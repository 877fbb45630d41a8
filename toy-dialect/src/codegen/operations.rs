//! Operators, built-in functions and subscripts.
//!
//! Most become one operation. One whose sizes or axes are static values becomes a `toy.builtin`, since only
//! shape inference can tell what those are; unless they are literals, as they are in the tutorial.

use super::Generator;
use crate::extensions::builtin::{Builtin, Written};
use crate::{BinaryOp, ReduceOp, build, types};
use toy_ast::checked::{ExprId, ExprKind, Subscript};
use toy_ast::limits::{MAX_RANK, MAX_TRIP_COUNT, element_count};
use toy_ast::operation::{Operation, Reducing};
use toy_mlir::{Builder, Type, Value};

impl<'c> Generator<'c, '_> {
    pub(super) fn operation(
        &mut self,
        b: Builder<'c>,
        id: ExprId,
        operation: &Operation,
        ids: &[ExprId],
    ) -> Option<Value<'c>> {
        let here = self.at_expression(b, id, ids);
        let mut operand = |index: usize| self.value(b, ids[index]);
        let builtin = match *operation {
            Operation::Unary(kind) => return Some(build::unary_op(here, kind, operand(0))),
            Operation::Binary(kind) => {
                return Some(build::binary_op(here, kind, operand(0), operand(1)));
            }
            Operation::Compare(test) => {
                return Some(build::compare(here, test, operand(0), operand(1)));
            }
            Operation::Where => {
                return Some(build::select(here, operand(0), operand(1), operand(2)));
            }
            Operation::Matmul => return Some(build::matmul(here, operand(0), operand(1))),
            Operation::Transpose if ids.len() == 1 => {
                return Some(build::transpose(here, operand(0)));
            }
            Operation::Save { ref path } => {
                build::save(here, path, operand(0));
                return None;
            }
            Operation::Print {
                ref items,
                has_digits,
            } => {
                let operands = self.values(b, ids);
                self.print(here, items, has_digits, &operands);
                return None;
            }
            Operation::Reduce(kind, reducing) => {
                return Some(self.reduce(b, here, Some(kind), reducing, ids));
            }
            Operation::Mean(reducing) => return Some(self.reduce(b, here, None, reducing, ids)),

            Operation::Range if let Some(&[count]) = self.literal_shape(ids).as_deref() => {
                return Some(build::range(here, count));
            }
            Operation::Load { ref path } if ids.is_empty() => {
                return Some(build::load(here, path, types::unknown(self.context)));
            }
            Operation::Load { ref path } if let Some(ty) = self.literal_type(ids) => {
                return Some(build::load(here, path, ty));
            }
            Operation::Fill if let Some(ty) = self.literal_type(&ids[1..]) => {
                return Some(build::reshape(here, self.value(b, ids[0]), ty));
            }

            Operation::Range => Builtin::Range,
            Operation::Load { ref path } => Builtin::Load(path),
            Operation::Fill => Builtin::Fill,
            Operation::Transpose => Builtin::Transpose,
            Operation::Size => Builtin::Size,
            Operation::Reshape => Builtin::Reshape,
            Operation::Concatenate => Builtin::Concatenate,
            Operation::Stack => Builtin::Stack,
            Operation::Random => Builtin::Random,
        };
        let operands = self.values(b, ids);
        Some(self.builtin(here, &builtin, &operands))
    }

    /// A `toy.builtin` that has a result.
    pub(super) fn builtin(
        &mut self,
        b: Builder<'c>,
        builtin: &Builtin<'_>,
        operands: &[Value<'c>],
    ) -> Value<'c> {
        self.frame.uses_static_values = true;
        builtin
            .build(b, operands, Some(types::unknown(self.context)))
            .result()
    }

    fn print(
        &mut self,
        b: Builder<'c>,
        items: &[Option<String>],
        has_digits: bool,
        operands: &[Value<'c>],
    ) {
        let items: Vec<_> = items.iter().map(Option::as_deref).collect();
        if has_digits {
            self.frame.uses_static_values = true;
            Builtin::Print(items).build(b, operands, None);
        } else if items == [None] {
            build::print(b, operands[0]);
        } else {
            build::show(b, &items, operands, None);
        }
    }

    /// A reduction or, with no `kind`, a mean: the sum over the number of its terms.
    fn reduce(
        &mut self,
        b: Builder<'c>,
        here: Builder<'c>,
        kind: Option<ReduceOp>,
        reducing: Reducing,
        ids: &[ExprId],
    ) -> Value<'c> {
        let combine = kind.unwrap_or(ReduceOp::Sum);
        let x = self.value(b, ids[0]);
        let axis = reducing.has_axis.then(|| ids[1]);
        let literal_axis = axis.and_then(|id| self.whole_literal(id));
        if kind.is_some() && !reducing.has_keepdims && axis.is_some() == literal_axis.is_some() {
            return build::reduce_op(here, combine, x, literal_axis);
        }

        let mut along = vec![x];
        along.extend(axis.map(|id| self.value(b, id)));
        let keep = reducing
            .has_keepdims
            .then(|| self.value(b, ids[ids.len() - 1]));
        let mut result = if axis.is_some() == literal_axis.is_some() {
            build::reduce_op(here, combine, x, literal_axis)
        } else {
            self.builtin(here, &Builtin::Reduce(combine), &along)
        };
        if kind.is_none() {
            let terms = self.builtin(here, &Builtin::Size, &along);
            result = build::binary_op(here, BinaryOp::Div, result, terms);
        }
        if let Some(keep) = keep {
            along.extend([keep, result]);
            result = self.builtin(here, &Builtin::Keepdims, &along);
        }
        result
    }

    pub(super) fn index(
        &mut self,
        b: Builder<'c>,
        id: ExprId,
        base: ExprId,
        subscripts: &[Subscript],
    ) -> Value<'c> {
        let mut ids = vec![base];
        let written = written(subscripts, &mut ids);
        let operands = self.values(b, &ids);
        self.builtin(
            self.at_expression(b, id, &ids),
            &Builtin::Index(written),
            &operands,
        )
    }

    /// The expression's value, if it is a number as written.
    pub(super) fn number(&self, id: ExprId) -> Option<f64> {
        let ExprKind::Constant(tensor) = &self.program[id].kind else {
            return None;
        };
        tensor.shape.is_empty().then(|| tensor.values[0])
    }

    /// The same, if it is whole, and no larger than a float can count.
    pub(super) fn whole_literal(&self, id: ExprId) -> Option<i64> {
        let x = self.number(id)?;
        (x.fract() == 0.0 && x.abs() <= MAX_TRIP_COUNT as f64).then_some(x as i64)
    }

    /// The shape, if these are literals that make one.
    fn literal_shape(&self, ids: &[ExprId]) -> Option<Vec<usize>> {
        let size = |&id| {
            let x = self.number(id)?;
            (x.fract() == 0.0 && x >= 1.0).then_some(x as usize)
        };
        let shape: Vec<_> = ids.iter().map(size).collect::<Option<_>>()?;
        (shape.len() <= MAX_RANK && element_count(&shape).is_some()).then_some(shape)
    }

    fn literal_type(&self, ids: &[ExprId]) -> Option<Type<'c>> {
        Some(types::tensor(self.context, &self.literal_shape(ids)?))
    }
}

/// The form of each subscript. Their expressions are added to `operands`.
pub(super) fn written(subscripts: &[Subscript], operands: &mut Vec<ExprId>) -> Vec<Written<()>> {
    let form = |subscript: &Subscript| {
        let parts = match subscript {
            Subscript::At(index) => Written::At(*index),
            Subscript::Slice(slice) => {
                Written::Slice([slice.start, slice.stop, slice.step, slice.extent])
            }
        };
        parts.map(|id| operands.push(id))
    };
    subscripts.iter().map(form).collect()
}
