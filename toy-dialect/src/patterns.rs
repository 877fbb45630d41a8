//! Canonicalisation patterns: each looks at one operation, and may offer a simpler value for its result.
//!
//! Unlike a folder, a pattern may build operations. MLIR's greedy driver
//! applies them until none matches, and erases what becomes unused. `patterns.td` has one more.

use crate::{Function, OpView, build, extensions::Extension, ops, types};
use melior::ir::TypeLike;
use toy_mlir::{Builder, Op, Pattern, Type, Value};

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
    let OpView::Transpose(x) = OpView::defining(op.operand(0))? else {
        return None;
    };
    in_place_of(op, x, b)
}

/// `cast(x)` is `x`, if the cast only hides a shape.
fn needless_cast<'c>(op: Op<'c>, _: Builder<'c>) -> Option<Value<'c>> {
    let x = op.operand(0);
    (x.ty().is_tensor() && may_become(op.result(), x.ty())).then_some(x)
}

/// A constant that stands where a value of unknown shape stood shows its own.
fn constant_of_known_shape<'c>(op: Op<'c>, b: Builder<'c>) -> Option<Value<'c>> {
    let OpView::Constant(elements) = OpView::of(op)? else {
        return None;
    };
    may_become(op.result(), elements.ty()).then(|| build::constant(b, elements))
}

/// Whether `value` has an unknown shape, and its users stay valid if it gets the type `ty`.
fn may_become<'c>(value: Value<'c>, ty: Type<'c>) -> bool {
    let fits = |declared: Type<'c>| types::compatible(ty, declared);
    let promises_no_shape =
        |op: Op<'c>| op.results().all(|result| !types::is_concrete(result.ty()));
    let stays_valid = |user: Op<'c>| match OpView::of(user) {
        // Other dialects want exactly the type that they were given.
        None => false,
        Some(OpView::Call(_) | OpView::Reshape(_)) => true,
        Some(OpView::Cast(_)) => fits(user.result().ty()),
        Some(OpView::Return) => user
            .parent()
            .and_then(Function::of)
            .is_some_and(|f| f.signature().1.into_iter().all(fits)),
        // It may be a condition, which must have one element.
        Some(OpView::Extension(Extension::If(..) | Extension::Repeat(_))) => false,
        Some(OpView::Yield) => user.parent().is_some_and(|parent| {
            matches!(OpView::of(parent), Some(OpView::For(_))) && promises_no_shape(parent)
        }),
        Some(_) => promises_no_shape(user),
    };
    value.ty().is_unranked_tensor() && value.users().into_iter().all(stays_valid)
}

/// `{a, b}.second` is `b`.
fn field_of_new_struct<'c>(op: Op<'c>, b: Builder<'c>) -> Option<Value<'c>> {
    let OpView::StructAccess(input, index) = OpView::of(op)? else {
        return None;
    };
    let OpView::StructMake = OpView::defining(input)? else {
        return None;
    };
    in_place_of(op, input.definition()?.operand(index), b)
}

/// `value` with the type of the result of `op`, which may take a cast. If their shapes differ the program
/// has a mistake, which is left for shape inference to report.
fn in_place_of<'c>(op: Op<'c>, value: Value<'c>, b: Builder<'c>) -> Option<Value<'c>> {
    let ty = op.result().ty();
    types::compatible(value.ty(), ty).then(|| build::cast(b, value, ty))
}
