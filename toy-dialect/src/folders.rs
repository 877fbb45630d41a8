//! Folders, and the constant materialiser.
//!
//! A folder builds nothing. It says that an operation's result is a value that exists, or a constant,
//! which MLIR then has [`materialize`] build. So it is cheap and safe to ask at any time, and many passes
//! do: `canonicalize`, `sccp` and `toy-simplify` among them. None does arithmetic, so results keep their
//! bits.

use crate::{OpView, build, shapes, types};
use melior::ir::{TypeLike, attribute::ArrayAttribute};
use toy_mlir::{Attribute, AttributeExt, Builder, Context, Op, Type, Value, hooks::Folded};

/// For each operation that sets `hasFolder`. `constants` has the value of each operand, if that is known.
#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "it is always right not to fold"
)]
pub(crate) fn fold<'c>(
    context: &'c Context,
    op: Op<'c>,
    constants: &[Option<Attribute<'c>>],
) -> Option<Folded<'c>> {
    match OpView::of(op)? {
        // This is how MLIR reads the value of a `ConstantLike` operation.
        OpView::Constant(elements) => Some(Folded::Constant(elements.into())),
        OpView::StructConstant(fields) => Some(Folded::Constant(fields)),

        OpView::Reshape(input) => fold_reshape(input, constants[0], op.result().ty()),
        OpView::Cast(_) => constants[0].map(Folded::Constant),
        OpView::StructAccess(_, index) => fold_struct_access(constants[0]?, index),

        OpView::StructMake => fold_struct_make(context, constants),
        // An assignment is just its new value, once the shapes are known to agree.
        OpView::Assign(_, new) => shapes::has_inferred_shapes(op).then_some(Folded::Value(new)),
        _ => None,
    }
}

/// `reshape(x)` is `x` if that has the shape already, and a constant if `x` is one.
fn fold_reshape<'c>(
    x: Value<'c>,
    constant: Option<Attribute<'c>>,
    ty: Type<'c>,
) -> Option<Folded<'c>> {
    if x.ty() == ty {
        return Some(Folded::Value(x));
    }
    let reshaped = constant?.as_elements()?.reshape(ty)?;
    Some(Folded::Constant(reshaped.into()))
}

/// `{1, 2}.second` is the constant 2.
fn fold_struct_access(fields: Attribute<'_>, index: usize) -> Option<Folded<'_>> {
    let field = ArrayAttribute::try_from(fields).ok()?.element(index).ok()?;
    Some(Folded::Constant(field))
}

/// A struct of constants is a constant.
fn fold_struct_make<'c>(
    context: &'c Context,
    constants: &[Option<Attribute<'c>>],
) -> Option<Folded<'c>> {
    let fields: Vec<_> = constants.iter().copied().collect::<Option<_>>()?;
    Some(Folded::Constant(
        ArrayAttribute::new(context, &fields).into(),
    ))
}

/// Builds the constant that a folder has named, with exactly the type that MLIR asks for.
pub(crate) fn materialize<'c>(
    b: Builder<'c>,
    value: Attribute<'c>,
    ty: Type<'c>,
) -> Option<Value<'c>> {
    if !types::compatible(shapes::constant_type(b.context(), value)?, ty) {
        return None;
    }
    match value.as_elements() {
        Some(elements) if ty.is_tensor() => {
            let constant = build::constant(b, elements);
            constant.set_type(ty);
            Some(constant)
        }
        None if types::is_struct(ty) => Some(build::struct_constant(b, value, ty)),
        Some(_) | None => None,
    }
}
