//! The patterns that make a tensor from nothing, or from the elements of others.

use super::{
    position::{Position, only_element},
    window::{Pick, Window},
};
use toy_dialect::{
    OpView,
    extensions::{self, Extension, Requirement},
};
use toy_emit::{arith, linalg, shapes, slices};
use toy_mlir::{Builder, Op, Replacement, Rewriter, TypeExt, Value, types};

/// `out[i] = i`
pub(super) fn lower_range<'c>(
    op: Op<'c>,
    _: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let b = rewriter.builder();
    let out = shapes::empty(b, op.result().ty());
    let range = linalg::generic(b, &[], out, |b, _| {
        arith::index_to_float(b, linalg::index(b, 0))
    });
    Some(vec![range])
}

/// `out[k] = (split_mix(seed, k) >> 11) * 2^-53`, in row-major order.
pub(super) fn lower_random<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let (b, ty) = (rewriter.builder(), op.result().ty());
    let shape = ty.shape()?;
    let seed = arith::clamp_to_long(b, only_element(b, operands[0]), Requirement::Seed.bounds());
    let out = shapes::empty(b, types::tensor(&[shape.iter().product()], ty.element()));
    let flat = linalg::generic(b, &[], out, |b, _| {
        let bits = split_mix(
            b,
            seed,
            arith::index_cast(b, linalg::index(b, 0), seed.ty()),
        );
        let whole = arith::long_to_float(b, arith::shrui(b, bits, arith::int(b, 11, bits.ty())));
        arith::mulf(b, whole, arith::float(b, f64::EPSILON / 2.0, whole.ty()))
    });
    Some(vec![shapes::reshape(b, flat, &shape)])
}

/// Output `k + 1` of SplitMix64. Its state only counts, so no output needs those before it.
fn split_mix<'c>(b: Builder<'c>, seed: Value<'c>, k: Value<'c>) -> Value<'c> {
    let number = |bits: u64| arith::int(b, bits.cast_signed(), seed.ty());
    let fold = |z, shift| arith::xori(b, z, arith::shrui(b, z, number(shift)));
    let steps = arith::addi(b, k, number(1));
    let state = arith::addi(
        b,
        seed,
        arith::muli(b, steps, number(0x9e37_79b9_7f4a_7c15)),
    );
    let z = arith::muli(b, fold(state, 30), number(0xbf58_476d_1ce4_e5b9));
    let z = arith::muli(b, fold(z, 27), number(0x94d0_49bb_1331_11eb));
    fold(z, 31)
}

/// `out[i, k, j] = in[i, j, k]`
pub(super) fn lower_permute<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let (b, input) = (rewriter.builder(), operands[0]);
    let permutation = extensions::permutation(op);
    if permutation.is_sorted() {
        return Some(vec![input]);
    }
    let out = shapes::empty(b, op.result().ty());
    Some(vec![linalg::transpose(b, input, out, &permutation)])
}

/// `out[:2] = a`, and then `out[2:] = b`.
pub(super) fn lower_concatenate<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let OpView::Extension(Extension::Concatenate(axis)) = OpView::of(op)? else {
        return None;
    };
    let b = rewriter.builder();
    let mut whole = shapes::empty(b, op.result().ty());
    let mut filled = 0;
    for &part in operands {
        let shape = part.ty().shape()?;
        let mut window = Window(shape.iter().map(|&size| Pick::whole(size)).collect());
        window.0[axis] = Pick::Slice {
            start: Position::Static(filled),
            size: shape[axis],
            step: 1,
        };
        whole = slices::insert(b, part, whole, &window.spans(b)?);
        filled += shape[axis];
    }
    Some(vec![whole])
}
