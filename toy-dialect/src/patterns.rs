//! Canonicalisation patterns: each looks at one operation, and may offer a simpler value for its result.
//!
//! Unlike a folder, a pattern may build operations, and may look beyond the operands. MLIR's greedy
//! driver applies them until none matches, and erases what becomes unused. `patterns.td` has one more.

use crate::{ToyOp, build, ops};
use melior::ir::TypeLike;
use toy_mlir::{Builder, Op, Pattern, Value};

/// MLIR asks for those of each operation that sets `hasCanonicalizer`.
pub(crate) static ALL: &[Pattern] = &[
    Pattern {
        root: ops::TRANSPOSE,
        rewrite: transpose_of_transpose,
    },
    Pattern {
        root: ops::CAST,
        rewrite: needless_cast,
    },
    Pattern {
        root: ops::CONSTANT,
        rewrite: constant_of_known_shape,
    },
    Pattern {
        root: ops::STRUCT_ACCESS,
        rewrite: field_of_new_struct,
    },
];

/// `transpose(transpose(x))` is `x`.
fn transpose_of_transpose<'c>(op: Op<'c>, b: Builder<'c>) -> Option<Value<'c>> {
    let ToyOp::Transpose(x) = ToyOp::defining(op.operand(0))? else {
        return None;
    };
    Some(build::cast(b, x, op.result().ty()))
}

/// `cast(x)` is `x`, if the cast only hides a shape.
fn needless_cast<'c>(op: Op<'c>, _: Builder<'c>) -> Option<Value<'c>> {
    let x = op.operand(0);
    (x.ty().is_tensor() && may_gain_a_shape(op.result())).then_some(x)
}

/// A constant that stands where a value of unknown shape stood shows its own.
fn constant_of_known_shape<'c>(op: Op<'c>, b: Builder<'c>) -> Option<Value<'c>> {
    let ToyOp::Constant(elements) = ToyOp::of(op)? else {
        return None;
    };
    may_gain_a_shape(op.result()).then(|| build::constant(b, elements))
}

/// Toy's operations take a tensor of any shape for one of unknown shape. Those of other dialects do not.
fn may_gain_a_shape(value: Value<'_>) -> bool {
    value.ty().is_unranked_tensor()
        && value
            .users()
            .into_iter()
            .all(|user| ToyOp::of(user).is_some())
}

/// `{a, b}.second` is `b`.
fn field_of_new_struct<'c>(op: Op<'c>, b: Builder<'c>) -> Option<Value<'c>> {
    let ToyOp::StructAccess(input, index) = ToyOp::of(op)? else {
        return None;
    };
    let ToyOp::StructMake = ToyOp::defining(input)? else {
        return None;
    };
    let field = input.definition()?.operand(index);
    Some(build::cast(b, field, op.result().ty()))
}
