//! The types of Toy values: tensors of `f64`, and `!toy.struct`.

use crate::ffi;
use melior::ir::TypeLike;
use toy_mlir::{Context, Type, TypeExt, types};

/// `tensor<2x3xf64>`.
pub fn tensor<'c>(context: &'c Context, shape: &[usize]) -> Type<'c> {
    types::tensor(shape, types::f64(context))
}

/// `tensor<*xf64>`: the type of a value about which nothing is known yet.
pub fn unknown(context: &Context) -> Type<'_> {
    types::unranked_tensor(types::f64(context))
}

/// `!toy.struct<...>`, with at least one field.
pub fn structure<'c>(context: &'c Context, fields: &[Type<'c>]) -> Type<'c> {
    ffi::struct_type(context, fields)
}

/// Whether the type is a `!toy.struct`.
pub fn is_struct(ty: Type<'_>) -> bool {
    ffi::field_count(ty) > 0
}

/// The types of a struct's fields; none for any other type.
pub fn fields(ty: Type<'_>) -> impl Iterator<Item = Type<'_>> {
    (0..).map_while(move |index| ffi::field(ty, index))
}

/// The type of one field, if the type is a struct that has it.
#[doc(hidden)]
pub fn field(ty: Type<'_>, index: usize) -> Option<Type<'_>> {
    ffi::field(ty, index)
}

/// Whether every shape in the type is known.
pub fn is_concrete(ty: Type<'_>) -> bool {
    if is_struct(ty) {
        fields(ty).all(is_concrete)
    } else {
        ty.shape().is_some()
    }
}

/// Whether one value could have both types.
pub(crate) fn compatible(a: Type<'_>, b: Type<'_>) -> bool {
    a == b || same_layout(a, b, &|_, _| false)
}

/// Whether one value could have both types, if it were not for their shapes.
pub(crate) fn compatible_but_for_shapes(a: Type<'_>, b: Type<'_>) -> bool {
    same_layout(a, b, &|a, b| a.is_tensor() && b.is_tensor())
}

fn same_layout(a: Type<'_>, b: Type<'_>, leaves: &dyn Fn(Type<'_>, Type<'_>) -> bool) -> bool {
    let same_fields = || {
        ffi::field_count(a) == ffi::field_count(b)
            && fields(a)
                .zip(fields(b))
                .all(|(a, b)| same_layout(a, b, leaves))
    };
    a == b
        || a.is_unranked_tensor()
        || b.is_unranked_tensor()
        || if is_struct(a) {
            same_fields()
        } else {
            leaves(a, b)
        }
}

/// The type as an error message shows it: `<2, 3>`, or `{<2>, <>}` for a struct.
pub(crate) fn describe(ty: Type<'_>) -> String {
    const MOST_FIELDS: usize = 8;
    fn nested(ty: Type<'_>, depth: usize) -> String {
        match ty.shape() {
            Some(shape) => toy_ast::shape_text(&shape),
            None if !is_struct(ty) => "<*>".to_owned(),
            None if depth == 0 => "{...}".to_owned(),
            None => {
                let mut parts: Vec<_> = fields(ty)
                    .take(MOST_FIELDS)
                    .map(|f| nested(f, depth - 1))
                    .collect();
                parts.extend((ffi::field_count(ty) > MOST_FIELDS).then(|| "...".to_owned()));
                format!("{{{}}}", parts.join(", "))
            }
        }
    }
    nested(ty, 3)
}
