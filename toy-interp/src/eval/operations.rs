//! Runs operators and built-in functions, in terms of primitives.

use std::rc::Rc;

use toy_ast::Span;
use toy_ast::checked::ExprId;
use toy_ast::operation::{BinaryOp, Operation, ReduceOp};
use toy_ast::requirement::Requirement;

use super::{Evaluator, Frame, Outcome};
use crate::grad::tape::{Computed, Tape, Tensor};
use crate::memory::collect;
use crate::numbers::Primitive;
use crate::rules::subscripts::{Pick, Stride};
use crate::rules::{self, Rule, sizes};
use crate::selection::Selection;
use crate::{npy, print, scalar};

impl<'a> Evaluator<'a> {
    pub(super) fn operation(
        &mut self,
        operation: &Operation,
        ids: &[ExprId],
        span: Span,
        frame: &Frame<'a>,
    ) -> Outcome<Option<Tensor>> {
        let operands = ids.iter().map(|&id| self.tensor(id, frame));
        let mut operands = operands.collect::<Outcome<Vec<_>>>()?;
        let statics = operands.drain(sizes::tensor_count(operation, ids.len())..);
        let numbers: Vec<f64> = statics.map(|tensor| tensor.number()).collect();
        let shapes: Vec<_> = operands.iter().map(Tensor::shape).collect();
        let shape = &checked(rules::result(operation, &shapes, &numbers, self.options));

        let tape = self.tape.at(span);
        Ok(Some(match *operation {
            Operation::Print { ref items, .. } => {
                let tensors = operands.iter().map(|tensor| &tensor.array);
                let digits = numbers.first().map(|&digits| digits as usize);
                print::print(self.out, items, tensors, digits)?;
                return Ok(None);
            }
            Operation::Transpose => tape.permute(
                &operands[0],
                checked(sizes::permutation(shapes[0], &numbers)),
            )?,
            Operation::Unary(operator) => {
                tape.apply(Primitive::Unary(operator), operands, shape)?
            }
            Operation::Binary(operator) => {
                tape.apply(Primitive::Binary(operator), operands, shape)?
            }
            Operation::Compare(test) => tape.apply(Primitive::Compare(test), operands, shape)?,
            Operation::Where => tape.apply(Primitive::Where, operands, shape)?,
            Operation::Reduce(reduction, reducing) => {
                let axis = checked(rules::reduced_axis(shapes[0], reducing, &numbers));
                tape.apply(Primitive::Reduce(reduction, axis), operands, shape)?
            }
            Operation::Mean(reducing) => {
                let axis = checked(rules::reduced_axis(shapes[0], reducing, &numbers));
                let count = operands[0].array.len() / shape.iter().product::<usize>();
                let sum = tape.apply(Primitive::Reduce(ReduceOp::Sum, axis), operands, shape)?;
                tape.binary(BinaryOp::Div, &sum, &Tensor::scalar(count as f64))?
            }
            Operation::Matmul => matmul(tape, operands, shape)?,
            Operation::Range => {
                let [start, _, step] = sizes::progression(&numbers).map(|x| x as i64);
                collect(shape, span, (0..).map(|k| (start + k * step) as f64))?.into()
            }
            Operation::Size => Tensor::scalar(checked(sizes::size(shapes[0], &numbers))),
            Operation::Reshape | Operation::Fill => tape.fill(&operands[0], shape)?,
            Operation::Concatenate => {
                let axis = checked(sizes::axis(shape, numbers[0]));
                let lengths = shapes.iter().map(|part| part[axis]).collect();
                join(tape, operands, lengths, axis, shape, span)?
            }
            Operation::Stack => join(tape, operands, vec![1; shape[0]], 0, shape, span)?,
            Operation::Random => {
                let seed = self.require(Requirement::Seed, operands[0].number(), ids[0])?;
                collect(shape, span, scalar::random(seed as u64))?.into()
            }
            Operation::Load { ref path } if ids.is_empty() => {
                npy::load(path, &self.file_shapes[path], span)?.into()
            }
            Operation::Load { ref path } => npy::load(path, shape, span)?.into(),
            Operation::Save { ref path } => {
                self.out.flush()?;
                npy::save(path, &operands[0].array, span)?;
                return Ok(None);
            }
        }))
    }
}

fn checked<T>(rule: Rule<T>) -> T {
    rule.expect("the dry run has applied this rule")
}

/// A vector is one row on the left, and one column on the right.
fn matmul(tape: &mut Tape, mut operands: Vec<Tensor>, shape: &[usize]) -> Computed {
    if let [length] = *operands[0].shape() {
        operands[0] = tape.reshape(&operands[0], &[1, length])?;
    }
    if let [length] = *operands[1].shape() {
        operands[1] = tape.reshape(&operands[1], &[length, 1])?;
    }
    let product = tape.matmul(&operands[0], &operands[1])?;
    tape.reshape(&product, shape)
}

/// Writes parts, which have these lengths along an axis, one after the other.
fn join(
    tape: &mut Tape,
    parts: Vec<Tensor>,
    lengths: Vec<usize>,
    axis: usize,
    shape: &[usize],
    span: Span,
) -> Computed {
    let mut result = tape.zeros(shape)?;
    let mut first = 0;
    for (part, length) in parts.into_iter().zip(lengths) {
        let whole = shape[..axis]
            .iter()
            .map(|&size| Stride::consecutive(0, size));
        let strides = whole.chain([Stride::consecutive(first, length)]);
        let picks: Vec<_> = strides.map(Pick::Slice).collect();
        let selection = Rc::new(Selection::new(shape, &picks, span)?);
        result = tape.write(result, &selection, part)?;
        first += length;
    }
    Ok(result)
}
