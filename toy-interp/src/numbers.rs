//! What each primitive computes. Every operation of the language is made of these.

use std::rc::Rc;

use ndarray::{ArcArray, Axis, Dimension, IxDyn, indices};
use toy_ast::operation::{BinaryOp, Predicate, ReduceOp, UnaryOp};
use toy_ast::{Diagnostic, Span};

use crate::memory::collect;
use crate::selection::Selection;
use crate::{rules, scalar};

/// The numbers of a tensor. They are always in row-major order.
pub(crate) type Array = ArcArray<f64, IxDyn>;

/// A step of a computation. Its result's shape is given with it.
#[derive(Clone)]
pub(crate) enum Primitive {
    Unary(UnaryOp),
    Binary(BinaryOp),
    Compare(Predicate),
    Where,
    /// Along one axis, or all.
    Reduce(ReduceOp, Option<usize>),
    /// Both operands have at least two axes.
    Matmul,
    Reshape,
    Broadcast,
    Permute(Vec<usize>),
    Read(Rc<Selection>),
    /// The first operand, with the second written to some of its elements.
    Write(Rc<Selection>),
    /// The same, but the second is added.
    Accumulate(Rc<Selection>),
}

/// Computes a primitive, for the operation at `span`.
pub(crate) fn compute(
    primitive: &Primitive,
    mut operands: Vec<Array>,
    shape: &[usize],
    span: Span,
) -> Result<Array, Diagnostic> {
    let stretched = |index: usize| stretched(&operands[index], shape, span);
    match *primitive {
        Primitive::Unary(operator) => {
            let results = repeated(&operands[0]).map(|x| scalar::unary(operator, x));
            collect(shape, span, results)
        }
        Primitive::Binary(operator) => {
            let [a, b] = [stretched(0)?, stretched(1)?];
            let pairs = repeated(&a).zip(repeated(&b));
            collect(
                shape,
                span,
                pairs.map(|(a, b)| scalar::binary(operator, a, b)),
            )
        }
        Primitive::Compare(test) => {
            let [a, b] = [stretched(0)?, stretched(1)?];
            let pairs = repeated(&a).zip(repeated(&b));
            collect(shape, span, pairs.map(|(a, b)| scalar::compare(test, a, b)))
        }
        Primitive::Where => {
            let [c, a, b] = [stretched(0)?, stretched(1)?, stretched(2)?];
            let triples = repeated(&c).zip(repeated(&a).zip(repeated(&b)));
            collect(
                shape,
                span,
                triples.map(|(c, (a, b))| scalar::choose(c, a, b)),
            )
        }
        Primitive::Reduce(reduction, axis) => {
            collect(shape, span, reduce(reduction, &operands[0], axis))
        }
        Primitive::Matmul => matmul(&operands[0], &operands[1], shape, span),
        Primitive::Reshape => Ok(reshaped(&operands[0], shape)),
        Primitive::Broadcast => collect(shape, span, repeated(&stretched(0)?)),
        Primitive::Permute(ref axes) => {
            let permuted = operands[0].view().permuted_axes(&axes[..]);
            collect(shape, span, permuted.iter().copied())
        }
        Primitive::Read(ref selection) => selection.read(&operands[0], span),
        Primitive::Write(ref selection) => {
            selection.write(operands.remove(0), &operands[0], |_, new| new, span)
        }
        Primitive::Accumulate(ref selection) => {
            selection.write(operands.remove(0), &operands[0], |old, new| old + new, span)
        }
    }
}

pub(crate) fn elements(tensor: &Array) -> &[f64] {
    tensor.as_slice().expect("the order is row-major")
}

fn repeated(tensor: &Array) -> impl Iterator<Item = f64> {
    elements(tensor).iter().copied().cycle()
}

fn reshaped(tensor: &Array, shape: &[usize]) -> Array {
    let result = tensor.clone().into_shape_with_order(shape);
    result.expect("the counts agree, and the order is row-major")
}

/// A tensor whose elements, over and over, are those of `tensor` broadcast to `shape`.
pub(crate) fn stretched(tensor: &Array, shape: &[usize], span: Span) -> Result<Array, Diagnostic> {
    let own = rules::significant(tensor.shape());
    if shape.ends_with(own) {
        return Ok(tensor.clone());
    }
    let period = &shape[shape.len() - own.len()..];
    let tensor = reshaped(tensor, own);
    let view = tensor.broadcast(period).expect("the shapes fit");
    collect(period, span, view.iter().copied())
}

fn reduce(reduction: ReduceOp, tensor: &Array, axis: Option<usize>) -> impl Iterator<Item = f64> {
    let (length, pitch) = match axis {
        Some(axis) => (
            tensor.shape()[axis],
            tensor.shape()[axis + 1..].iter().product(),
        ),
        None => (tensor.len(), 1),
    };
    elements(tensor)
        .chunks(length * pitch)
        .flat_map(move |block| {
            let lane = move |first: usize| block[first..].iter().step_by(pitch).copied();
            (0..pitch).map(move |first| scalar::reduce(reduction, lane(first)))
        })
}

/// Each element of the product is summed from 0, in the order of its terms.
fn matmul(lhs: &Array, rhs: &Array, shape: &[usize], span: Span) -> Result<Array, Diagnostic> {
    let (batch, &[rows, columns]) = shape.split_last_chunk().expect("these are matrices");
    let inner = lhs.shape()[lhs.ndim() - 1];
    let mut result = collect(shape, span, std::iter::repeat(0.0))?;
    let products = result.as_slice_mut().expect("the order is row-major");
    for (product, index) in products.chunks_mut(rows * columns).zip(indices(batch)) {
        let lhs = matrix(lhs, index.slice());
        let rhs = matrix(rhs, index.slice());
        for (sums, factors) in product.chunks_mut(columns).zip(lhs.chunks(inner)) {
            for (a, row) in factors.iter().zip(rhs.chunks(columns)) {
                for (sum, b) in sums.iter_mut().zip(row) {
                    *sum += a * b;
                }
            }
        }
    }
    Ok(result)
}

/// The matrix that an operand has for this index of the batch, to which it broadcasts.
fn matrix<'a>(operand: &'a Array, index: &[usize]) -> &'a [f64] {
    let mut view = operand.view();
    for &at in &index[index.len() + 2 - operand.ndim()..] {
        let size = view.shape()[0];
        view = view.index_axis_move(Axis(0), at % size);
    }
    view.to_slice().expect("the order is row-major")
}
