//! The lowering to linalg: a dialect conversion, with one pattern for each operation.
//!
//! ```text
//! %1 = toy.transpose(%0)        %out = tensor.empty() : tensor<3x2xf64>
//!                               %1 = linalg.transpose ins(%0) outs(%out) permutation = [1, 0]
//! ```
//!
//! 1. No type changes: a tensor stays a tensor, and a scalar a tensor of rank 0.
//! 2. The target says that every toy operation must go, but for printing and files.
//! 3. MLIR's driver gives each such operation to its pattern, wherever it stands.
//!
//! It expects every shape to be known, and no struct: `linalg/structs.rs` comes first. A pattern says what is
//! computed, and leaves loops, buffers and fusion to later passes. This file has the tutorial's
//! operations, and `linalg/extensions.rs` the others.

mod checks;
mod extensions;
mod io;
mod structs;
mod tosa;

pub(crate) use io::BUFFERIZE_IO;
pub(crate) use structs::FLATTEN_STRUCTS;
pub(crate) use tosa::PREPARE_TOSA;

use crate::scalar::{self, Elementwise};
use toy_dialect::{Function, OpView};
use toy_emit::{
    func::{self, Func},
    linalg, shapes,
};
use toy_mlir::{
    Action, Attribute, Builder, Conversion, ConversionTarget, Ir, Op, Pass, PassError, PassOptions,
    Replacement, Rewriter, Type, TypeConverter, TypeExt, Value, projection,
};

/// `toy-to-linalg`
pub static TO_LINALG: Pass = Pass {
    name: "toy-to-linalg",
    summary: "Converts each toy operation, but for printing and files, to linalg on tensors.",
    options: &[],
    dialects: LEGAL,
    action: Action::Convert(conversion),
};

const LEGAL: &[&str] = &["arith", "func", "linalg", "math", "scf", "tensor"];

/// The toy operations that this pass leaves as they are.
const STAYING: [&str; 4] = ["toy.print", "toy.save", "toy.load", "toy.load_into"];

/// Whether this pass would convert `op`.
pub(crate) fn is_converted(op: Op<'_>) -> bool {
    op.name().starts_with("toy.") && !STAYING.contains(&op.name())
}

fn conversion(ir: Ir<'_>, _: &PassOptions<'_>) -> Result<Conversion, PassError> {
    let ops = ir.module().descendants();
    checks::require_lowerable(&ops)?;
    let target = ConversionTarget::default()
        .legal_dialects(LEGAL)
        .illegal_dialect("toy");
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

/// Only `main` and the exports are public. An export keeps its parameters' names, for the C header.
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
        names.resize(params.len(), "");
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

/// `out[i, j] = lhs[i, j] + rhs[i, j]`
fn lower_binary<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let OpView::Binary(kind, ..) = OpView::of(op)? else {
        return None;
    };
    elementwise(op, scalar::of_binary(kind), operands, rewriter.builder())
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
    let out = shapes::empty(b, ty);
    let payload = |b, x: &[Value<'c>]| function.apply(b, &x[..operands.len()]);
    if let Some(name) = function.linalg
        && operands.iter().all(|operand| operand.ty() == ty)
    {
        return Some(vec![
            linalg::named(b, name, operands, out, payload).result(),
        ]);
    }
    let mut ins = Vec::new();
    for &operand in operands {
        ins.push((
            operand,
            broadcast_map(b, &operand.ty().shape()?, &ty.shape()?),
        ));
    }
    Some(vec![linalg::generic(b, &ins, out, payload)])
}

/// From `<2, 1>` to `<4, 2, 3>`: `(i, j, k) -> (j, 0)`. Shapes line up at their last axis.
fn broadcast_map<'c>(b: Builder<'c>, from: &[usize], to: &[usize]) -> Attribute<'c> {
    let axes = from.iter().zip(to.len() - from.len()..);
    let subscripts: Vec<_> = axes
        .map(|(&size, axis)| (size == to[axis]).then_some(axis))
        .collect();
    projection(b.context(), to.len(), &subscripts)
}
