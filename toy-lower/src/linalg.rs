//! The lowering to linalg: a dialect conversion, with one pattern for each operation.
//!
//! ```text
//! %1 = toy.transpose(%0)        %out = tensor.empty() : tensor<3x2xf64>
//!                               %1 = linalg.transpose ins(%0) outs(%out) permutation = [1, 0]
//! ```
//!
//! 1. No type changes: a tensor stays a tensor, and a scalar a tensor of rank 0.
//! 2. The target says that every toy operation must go, but for printing, files and the check of one number.
//! 3. MLIR's driver gives each such operation to its pattern, wherever it stands.
//!
//! It expects every shape to be known, and no struct: `linalg/structs.rs` comes first. A pattern says what is
//! computed, and leaves loops, buffers and fusion to later passes. This file has the tutorial's
//! operations, and `linalg/extensions.rs` lists the patterns for the others.

mod arithmetic;
mod checks;
mod control;
mod counters;
mod extensions;
mod indexing;
mod io;
mod making;
mod position;
mod reductions;
mod requirements;
mod structs;
mod tosa;
mod window;

pub(crate) use io::BUFFERIZE_IO;
pub(crate) use structs::FLATTEN_STRUCTS;
pub(crate) use tosa::PREPARE_TOSA;

use crate::{
    needs_lowering,
    scalar::{self, Elementwise},
};
use toy_dialect::{BinaryOp, Function, OpView};
use toy_emit::{
    func::{self, Func},
    linalg::{self, Payload},
    shapes,
};
use toy_mlir::{
    Action, Attribute, Builder, Conversion, ConversionTarget, Elements, Ir, Op, Pass, PassError,
    PassOptions, Replacement, Rewriter, Type, TypeConverter, TypeExt, Value, projection,
};

/// `toy-to-linalg`
pub static TO_LINALG: Pass = Pass {
    name: "toy-to-linalg",
    summary: "Converts each toy operation, but for printing, files and checks, to linalg on tensors.",
    options: &[],
    dialects: LEGAL,
    action: Action::Convert(conversion),
};

const LEGAL: &[&str] = &["arith", "func", "linalg", "math", "scf", "tensor"];

/// The toy operations that this pass leaves as they are.
const STAYING: [&str; 5] = [
    "toy.print",
    "toy.show",
    "toy.save",
    "toy.load",
    "toy.load_into",
];

/// Whether this pass would convert `op`.
pub(crate) fn is_converted(op: Op<'_>) -> bool {
    needs_lowering(op) && !STAYING.contains(&op.name())
}

fn conversion(ir: Ir<'_>, _: &PassOptions<'_>) -> Result<Conversion, PassError> {
    let ops = ir.module().descendants();
    checks::require_lowerable(&ops)?;
    let target = ConversionTarget::default()
        .legal_dialects(LEGAL)
        .illegal_dialect("toy")
        .dynamically_legal_op("toy.check", |op| !needs_lowering(op));
    let target = STAYING.into_iter().fold(target, ConversionTarget::legal_op);
    let mut conversion = Conversion::partial(target, TypeConverter::default())
        .pattern("toy.func", lower_func)
        .pattern("toy.return", lower_return)
        .pattern("toy.generic_call", lower_call)
        .pattern("toy.constant", lower_constant)
        .pattern("toy.cast", lower_cast)
        .pattern("toy.transpose", lower_transpose)
        .pattern("toy.reshape", lower_reshape);
    for name in toy_dialect::BINARY_OPS {
        conversion = conversion.pattern(name, lower_binary);
    }
    if checks::may_be_unreachable(&ops) {
        conversion = conversion.without_unreachable_blocks();
    }
    Ok(extensions::add_patterns(conversion))
}

/// A `func.func` takes over the body.
fn lower_func<'c>(op: Op<'c>, _: &[Value<'c>], rewriter: Rewriter<'c, '_>) -> Replacement<'c> {
    let function = Function::of(op)?;
    let (params, results) = function.signature();
    let lowered = declare(rewriter.builder(), function, &params, &results);
    if let Some(old) = function.body() {
        let new = lowered.add_body();
        rewriter.merge_blocks(old, new, &new.arguments().collect::<Vec<_>>());
    }
    Some(Vec::new())
}

/// Only `main` and the exports are public. An export keeps the names of its parameters and results, for the C header.
fn declare<'c>(
    b: Builder<'c>,
    function: Function<'c>,
    params: &[Type<'c>],
    results: &[Type<'c>],
) -> Func<'c> {
    let lowered = Func::new(b, function.name(), params, results);
    if function.is_entry() {
        lowered.set_public();
    }
    if function.is_export() {
        let mut names = function.parameter_names();
        names.resize(names.len().max(params.len()), "");
        lowered.describe_parameters(b, &names, &vec![false; params.len()]);
    }
    lowered
}

fn lower_return<'c>(
    _: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    func::return_values(rewriter.builder(), operands);
    Some(Vec::new())
}

fn lower_call<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let OpView::Call(callee) = OpView::of(op)? else {
        return None;
    };
    let results: Vec<_> = op.results().map(Value::ty).collect();
    let call = func::call(rewriter.builder(), callee, operands, &results);
    Some(call.results().collect())
}

fn lower_constant<'c>(op: Op<'c>, _: &[Value<'c>], rewriter: Rewriter<'c, '_>) -> Replacement<'c> {
    let OpView::Constant(elements) = OpView::of(op)? else {
        return None;
    };
    Some(vec![shapes::constant(rewriter.builder(), elements)])
}

/// Once shapes are known, a cast is from a type to itself.
fn lower_cast<'c>(_: Op<'c>, operands: &[Value<'c>], _: Rewriter<'c, '_>) -> Replacement<'c> {
    Some(vec![operands[0]])
}

/// `out[i, j] = in[j, i]`
fn lower_transpose<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let (b, input) = (rewriter.builder(), operands[0]);
    let reversed: Vec<_> = (0..input.ty().rank()?).rev().collect();
    if reversed.len() < 2 {
        return Some(vec![input]);
    }
    let out = shapes::empty(b, op.result().ty());
    Some(vec![linalg::transpose(b, input, out, &reversed)])
}

/// A reshape computes nothing, unless it repeats one element: `out[i, j] = in[0]`.
fn lower_reshape<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let (b, input) = (rewriter.builder(), operands[0]);
    let (from, to) = (input.ty().shape()?, op.result().ty().shape()?);
    if from.iter().product::<usize>() == to.iter().product() {
        return Some(vec![shapes::reshape(b, input, &to)]);
    }
    let first = projection(b.context(), to.len(), &vec![None; from.len()]);
    let out = shapes::empty(b, op.result().ty());
    Some(vec![linalg::generic(b, &[(input, first)], out, |_, x| {
        x[0]
    })])
}

/// `out[i, j] = lhs[i, j] + rhs[i, j]`. A square is a product.
fn lower_binary<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let OpView::Binary(kind, ..) = OpView::of(op)? else {
        return None;
    };
    let b = rewriter.builder();
    if kind == BinaryOp::Pow
        && position::constant(operands[1]).and_then(Elements::splat) == Some(2.0)
    {
        return elementwise(op, scalar::of_binary(BinaryOp::Mul), &[operands[0]; 2], b);
    }
    elementwise(op, scalar::of_binary(kind), operands, b)
}

/// A named operation, such as `linalg.add`, if there is one and no operand is broadcast. Otherwise a
/// `linalg.generic` with the same payload.
fn elementwise<'c>(
    op: Op<'c>,
    function: Elementwise,
    operands: &[Value<'c>],
    b: Builder<'c>,
) -> Replacement<'c> {
    let ty = op.result().ty();
    let payload = |b, x: &[Value<'c>]| function.apply(b, &x[..operands.len()]);
    if let Elementwise::Single(_, Some(name)) = function
        && operands.iter().all(|operand| operand.ty() == ty)
    {
        let named = linalg::named(b, name, operands, shapes::empty(b, ty), payload);
        return Some(vec![named.result()]);
    }
    Some(vec![generic(b, operands, ty, payload)?])
}

/// A `linalg.generic` that broadcasts each operand to the result's type.
fn generic<'c>(
    b: Builder<'c>,
    operands: &[Value<'c>],
    ty: Type<'c>,
    payload: impl Payload<'c>,
) -> Option<Value<'c>> {
    let shape = ty.shape()?;
    let mut ins = Vec::new();
    for &operand in operands {
        let map = broadcast_map(b, &operand.ty().shape()?, &shape, shape.len());
        ins.push((operand, map));
    }
    Some(linalg::generic(b, &ins, shapes::empty(b, ty), payload))
}

/// From `<2, 1>` to `<4, 2, 3>`: `(i, j, k) -> (j, 0)`. The axes of `to` are the first of so many loops.
fn broadcast_map<'c>(b: Builder<'c>, from: &[usize], to: &[usize], loops: usize) -> Attribute<'c> {
    projection(b.context(), loops, &broadcast_axes(from, to))
}

/// The axis of `to` that each axis of `from` follows, unless it is stretched. Shapes line up at their end.
fn broadcast_axes(from: &[usize], to: &[usize]) -> Vec<Option<usize>> {
    let axes = from.iter().zip(to.len() - from.len()..);
    axes.map(|(&size, axis)| (size == to[axis]).then_some(axis))
        .collect()
}
