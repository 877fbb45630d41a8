//! The tutorial's lowering to affine loops: a dialect conversion, with one pattern for each operation.
//!
//! ```text
//! %1 = toy.transpose(%0)        %out = memref.alloc() : memref<3x2xf64>
//!                               affine.for %i = 0 to 3 {
//!                                 affine.for %j = 0 to 2 {
//!                                   %x = affine.load %in[%j, %i]
//!                                   affine.store %x, %out[%i, %j]
//! ```
//!
//! 1. The type converter says that a tensor becomes a buffer, a `memref`, of the same shape.
//! 2. The target says that every toy operation must go, but for a `toy.print` of a buffer.
//! 3. MLIR's driver gives each such operation to its pattern, with buffers as the operands.
//!
//! It expects what chapter 4 leaves: every shape known, and every call inlined. Each result gets a
//! buffer and a loop nest of its own; MLIR's `affine-loop-fusion` can join them afterwards.

use crate::Error;
use crate::scalar;
use melior::ir::TypeLike;
use std::cell::RefCell;
use toy_dialect::{Function, OpView, build as toy};
use toy_emit::{
    Symbols,
    affine::{self, Subscripts},
    arith,
    func::{self, Func},
    memref,
};
use toy_mlir::{
    Action, Builder, Context, Conversion, ConversionTarget, Ir, Op, Pass, PassError, PassOptions,
    Replacement, Rewriter, Type, TypeConverter, TypeExt, Value, reshape_map, types,
};
use toy_opt::MOST_STORES;

/// `toy-convert-to-affine`
pub(crate) static CONVERT_TO_AFFINE: Pass = Pass {
    name: "toy-convert-to-affine",
    summary: "Converts each of the tutorial's operations to a buffer and a nest of affine loops.",
    options: &[],
    dialects: &["affine", "arith", "func", "math", "memref"],
    action: Action::Convert(conversion),
};

fn conversion(ir: Ir<'_>, _: &PassOptions<'_>) -> Result<Conversion, PassError> {
    require_shapes(ir)?;
    let converter = TypeConverter::default().conversion(tensor_to_buffer);
    let target = ConversionTarget::default()
        .legal_dialects(&["affine", "arith", "func", "math", "memref"])
        .illegal_dialect("toy")
        .dynamically_legal_op("toy.print", |op| op.operand(0).ty().is_mem_ref());
    let symbols = RefCell::new(Symbols::new(ir));
    Ok(Conversion::partial(target, converter)
        .pattern("toy.func", lower_func)
        .pattern("toy.return", lower_return)
        .pattern("toy.print", lower_print)
        .pattern("toy.add", lower_binary)
        .pattern("toy.mul", lower_binary)
        .pattern("toy.transpose", lower_transpose)
        .pattern("toy.reshape", lower_reshape)
        .pattern("toy.constant", move |op, _, rewriter| {
            lower_constant(op, rewriter, &mut symbols.borrow_mut())
        }))
}

/// A buffer needs a size, so this comes after shape inference.
fn require_shapes(ir: Ir<'_>) -> Result<(), Error> {
    for op in ir.module().descendants() {
        if OpView::of(op).is_some() && !toy_dialect::has_inferred_shapes(op) {
            return Err(Error::not_inferred(op));
        }
    }
    Ok(())
}

/// `tensor<2x3xf64>` becomes `memref<2x3xf64>`.
fn tensor_to_buffer<'c>(_: &'c Context, ty: Type<'c>) -> Option<Type<'c>> {
    let shape = ty.shape()?;
    ty.is_tensor().then(|| types::memref(&shape, ty.element()))
}

/// A `func.func` takes over the body. After inlining only `main` is left, which has no parameters.
fn lower_func<'c>(op: Op<'c>, _: &[Value<'c>], rewriter: Rewriter<'c, '_>) -> Replacement<'c> {
    let function = Function::of(op)?;
    let (params, results) = function.signature();
    if !params.is_empty() || !results.is_empty() {
        return None;
    }
    let body = function.body()?;
    let lowered = Func::new(rewriter.builder(), function.name(), &[], &[]);
    if function.is_entry() {
        lowered.set_public();
    }
    rewriter.merge_blocks(body, lowered.add_body(), &[]);
    Some(Vec::new())
}

fn lower_return<'c>(
    _: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    func::return_values(rewriter.builder(), operands);
    Some(Vec::new())
}

/// The same operation on the buffer, which is legal. Chapter 6 takes it from there.
fn lower_print<'c>(
    _: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    toy::print(rewriter.builder(), operands[0]);
    Some(Vec::new())
}

/// `out[i, j] = lhs[i, j] + rhs[i, j]`
fn lower_binary<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let (OpView::Binary(operator, ..), &[lhs, rhs]) = (OpView::of(op)?, operands) else {
        return None;
    };
    // The tutorial has no broadcasting.
    if lhs.ty() != rhs.ty() {
        return None;
    }
    compute(op, rewriter, |b, at| {
        let (x, y) = (affine::load(b, lhs, at), affine::load(b, rhs, at));
        scalar::of_binary(operator).apply(b, &[x, y])
    })
}

/// `out[i, j] = in[j, i]`
fn lower_transpose<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    compute(op, rewriter, |b, at| {
        let reversed = at.iter().rev().copied().collect();
        affine::load(b, operands[0], &reversed)
    })
}

/// From `<2, 3>` to `<3, 2>`: `out[i, j] = in[(2i + j) floordiv 3, (2i + j) mod 3]`.
fn lower_reshape<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let (from, to) = (operands[0].ty().shape()?, op.result().ty().shape()?);
    compute(op, rewriter, |b, at| {
        affine::load_through(b, operands[0], reshape_map(b.context(), &from, &to), at)
    })
}

/// A store for each element. A large constant is a loop if it repeats one number, and else a global.
fn lower_constant<'c>(
    op: Op<'c>,
    rewriter: Rewriter<'c, '_>,
    symbols: &mut Symbols,
) -> Replacement<'c> {
    let OpView::Constant(elements) = OpView::of(op)? else {
        return None;
    };
    let (b, shape) = (rewriter.builder(), elements.ty().shape()?);
    let number = |value| arith::float(b, value, types::f64(b.context()));
    if shape.iter().product::<usize>() <= MOST_STORES {
        let buffer = allocate(op, rewriter)?;
        for (position, value) in elements.values().enumerate() {
            affine::store_at(
                b,
                number(value),
                buffer,
                &memref::subscripts(&shape, position),
            );
        }
        Some(vec![buffer])
    } else if let Some(value) = elements.splat() {
        let value = number(value);
        compute(op, rewriter, |_, _| value)
    } else {
        let name = symbols.fresh("constant");
        let ty = rewriter.convert_type(elements.ty());
        memref::global(b.in_module(), &name, ty, elements.into());
        Some(vec![memref::get_global(b, &name, ty)])
    }
}

/// Fills a new buffer for the result of `op`, in a loop nest. `element` builds the value for one
/// position, from the loops' induction variables.
fn compute<'c>(
    op: Op<'c>,
    rewriter: Rewriter<'c, '_>,
    element: impl FnOnce(Builder<'c>, &Subscripts<'c>) -> Value<'c>,
) -> Replacement<'c> {
    let buffer = allocate(op, rewriter)?;
    let (mut b, mut at) = (rewriter.builder(), Subscripts::new());
    for size in buffer.ty().shape()? {
        let body = affine::for_loop(b, size, &[]).body();
        at.push(Some(body.argument(0)));
        b = b.before(affine::yield_values(b.end_of(body), &[]));
    }
    affine::store(b, element(b, &at), buffer, &at);
    Some(vec![buffer])
}

/// A buffer for the result of `op`. It lives from the top of the block to the bottom, which is right
/// because the tutorial's Toy has no branches.
fn allocate<'c>(op: Op<'c>, rewriter: Rewriter<'c, '_>) -> Option<Value<'c>> {
    let (b, block) = (rewriter.builder(), op.block());
    let end = block.terminator()?;
    let ty = rewriter.convert_type(op.result().ty());
    let buffer = memref::alloc_of(b.start_of(block), ty).result();
    memref::dealloc(b.before(end), buffer);
    Some(buffer)
}
