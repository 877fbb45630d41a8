//! Rewrite patterns: each looks at one operation, and may offer a simpler value for its result.
//!
//! MLIR's greedy driver applies them until none matches, and erases the operations that become
//! unused. No pattern does arithmetic, so the results keep their bits.

use crate::{ToyOp, build, ops, shapes, types};
use melior::ir::{TypeLike, attribute::ArrayAttribute};
use toy_mlir::{Action, AttributeExt, Builder, Op, Pass, Pattern, Value};

/// `toy-simplify`
pub static SIMPLIFY: Pass = Pass {
    name: "toy-simplify",
    summary: "Folds transposes, reshapes, casts and struct accesses, and removes unused values.",
    options: &[],
    dialects: &[],
    action: Action::Patterns(&[
        Pattern {
            root: ops::TRANSPOSE,
            rewrite: transpose_of_transpose,
        },
        Pattern {
            root: ops::RESHAPE,
            rewrite: reshape_to_same_shape,
        },
        Pattern {
            root: ops::RESHAPE,
            rewrite: reshape_of_reshape,
        },
        Pattern {
            root: ops::RESHAPE,
            rewrite: reshape_of_constant,
        },
        Pattern {
            root: ops::CAST,
            rewrite: needless_cast,
        },
        Pattern {
            root: ops::STRUCT_ACCESS,
            rewrite: field_of_new_struct,
        },
        Pattern {
            root: ops::STRUCT_ACCESS,
            rewrite: field_of_constant,
        },
        Pattern {
            root: ops::ASSIGN,
            rewrite: checked_assignment,
        },
    ]),
};

/// `transpose(transpose(x))` is `x`.
fn transpose_of_transpose<'c>(op: Op<'c>, _: Builder<'c>) -> Option<Value<'c>> {
    let ToyOp::Transpose(x) = ToyOp::defining(op.operand(0))? else {
        return None;
    };
    Some(x)
}

/// `reshape(x)` is `x`, if `x` has that shape already.
fn reshape_to_same_shape<'c>(op: Op<'c>, _: Builder<'c>) -> Option<Value<'c>> {
    let x = op.operand(0);
    (x.ty() == op.result().ty()).then_some(x)
}

/// `reshape(reshape(x))` is `reshape(x)`.
fn reshape_of_reshape<'c>(op: Op<'c>, b: Builder<'c>) -> Option<Value<'c>> {
    let ToyOp::Reshape(x) = ToyOp::defining(op.operand(0))? else {
        return None;
    };
    Some(build::reshape(b, x, op.result().ty()))
}

/// `reshape(constant)` is a constant of the new shape.
fn reshape_of_constant<'c>(op: Op<'c>, b: Builder<'c>) -> Option<Value<'c>> {
    let ToyOp::Constant(elements) = ToyOp::defining(op.operand(0))? else {
        return None;
    };
    Some(build::constant(b, elements.reshape(op.result().ty())?))
}

/// `cast(x)` is `x`, unless the cast adds to what is known.
fn needless_cast<'c>(op: Op<'c>, _: Builder<'c>) -> Option<Value<'c>> {
    let (x, ty) = (op.operand(0), op.result().ty());
    (x.ty() == ty || x.ty().is_tensor() && ty.is_unranked_tensor()).then_some(x)
}

/// `{a, b}.second` is `b`.
fn field_of_new_struct<'c>(op: Op<'c>, b: Builder<'c>) -> Option<Value<'c>> {
    let ToyOp::StructAccess(input, index) = ToyOp::of(op)? else {
        return None;
    };
    let ToyOp::StructMake = ToyOp::defining(input)? else {
        return None;
    };
    Some(build::cast(
        b,
        input.definition()?.operand(index),
        op.result().ty(),
    ))
}

/// `{1, 2}.second` is the constant 2.
fn field_of_constant<'c>(op: Op<'c>, b: Builder<'c>) -> Option<Value<'c>> {
    let ToyOp::StructAccess(input, index) = ToyOp::of(op)? else {
        return None;
    };
    let ToyOp::StructConstant(fields) = ToyOp::defining(input)? else {
        return None;
    };
    let field = ArrayAttribute::try_from(fields).ok()?.element(index).ok()?;
    let ty = op.result().ty();
    match field.as_elements() {
        Some(elements) => ty.is_tensor().then(|| build::constant(b, elements)),
        None => types::is_struct(ty).then(|| build::struct_constant(b, field, ty)),
    }
}

/// An assignment is just its new value, once the shapes are known to agree.
fn checked_assignment<'c>(op: Op<'c>, _: Builder<'c>) -> Option<Value<'c>> {
    shapes::has_inferred_shapes(op).then(|| op.operand(1))
}
