//! Tensors that take no computing: empty ones, constants, and the same elements in another shape.

use crate::{integer, integers, op, segments, shaped, tensor};
use melior::ir::{
    ShapedTypeLike, TypeLike,
    attribute::ArrayAttribute,
    r#type::{DimSize, MemRefType, RankedTensorType},
};
use std::ops::Range;
use toy_mlir::{Attribute, Builder, Elements, Type, TypeExt, Value, types};

/// `tensor.empty`: a shape, with no contents yet.
pub fn empty<'c>(b: Builder<'c>, ty: Type<'c>) -> Value<'c> {
    op(b, "tensor.empty", &[], &[ty]).result()
}

/// An empty tensor, or a new buffer, with some of the axes of `like`. Their sizes need not be fixed.
pub fn scratch<'c>(b: Builder<'c>, like: Value<'c>, axes: &[usize]) -> Value<'c> {
    const DYNAMIC: i64 = i64::MIN;
    let (is_tensor, element) = (like.ty().is_tensor(), like.ty().element());
    let (mut shape, mut sizes) = (Vec::new(), Vec::new());
    for &axis in axes {
        let size = match MemRefType::try_from(like.ty()) {
            Ok(ty) => ty.dim_size(axis),
            Err(_) => RankedTensorType::try_from(like.ty()).and_then(|ty| ty.dim_size(axis)),
        };
        if let DimSize::Static(size) = size.expect("the value has this axis") {
            shape.push(size as i64);
        } else {
            sizes.push(shaped::size(b, like, axis));
            shape.push(DYNAMIC);
        }
    }
    if is_tensor {
        let shape: Vec<_> = shape.into_iter().map(i64::cast_unsigned).collect();
        let ty = RankedTensorType::new(&shape, element, None);
        return op(b, "tensor.empty", &sizes, &[ty.into()]).result();
    }
    let ty = MemRefType::new(element, &shape, None, None);
    let alloc = op(b, "memref.alloc", &sizes, &[ty.into()]);
    segments(b, alloc, &[sizes.len(), 0]);
    alloc.result()
}

/// `arith.constant dense<...>`
pub fn constant<'c>(b: Builder<'c>, elements: Elements<'c>) -> Value<'c> {
    let constant = op(b, "arith.constant", &[], &[elements.ty()]);
    constant.set_attribute("value", elements);
    constant.result()
}

/// A tensor that takes over a buffer which nothing else will use, and so may be updated in place.
pub fn adopt<'c>(b: Builder<'c>, buffer: Value<'c>) -> Value<'c> {
    let tensor = tensor::from_buffer(b, buffer);
    let definition = tensor.definition().expect("it was just built");
    definition.set_attribute("writable", Attribute::unit(b.context()));
    tensor
}

/// The same elements in the shape `to`: a `tensor.collapse_shape`, an `expand_shape`, both, or neither.
/// Panics unless the shapes are fixed, and have as many elements.
pub fn reshape<'c>(b: Builder<'c>, mut x: Value<'c>, to: &[usize]) -> Value<'c> {
    let from = x.ty().shape().expect("the tensor has a fixed shape");
    let element = x.ty().element();
    let (merged, split): (Vec<_>, Vec<_>) = common_groups(&from, to).into_iter().unzip();
    let size = |group: &Range<usize>| from[group.clone()].iter().product();
    let between: Vec<usize> = merged.iter().map(size).collect();
    if between.len() < from.len() {
        let ty = types::tensor(&between, element);
        let collapse = op(b, "tensor.collapse_shape", &[x], &[ty]);
        collapse.set_attribute("reassociation", reassociation(b, merged));
        x = collapse.result();
    }
    if between.len() < to.len() {
        let ty = types::tensor(to, element);
        let expand = op(b, "tensor.expand_shape", &[x], &[ty]);
        expand.set_attribute("reassociation", reassociation(b, split));
        expand.set_attribute("static_output_shape", integers(b, to));
        x = expand.result();
    }
    x
}

fn reassociation(b: Builder<'_>, groups: Vec<Range<usize>>) -> Attribute<'_> {
    let group = |axes: Range<usize>| {
        let axes: Vec<_> = axes.map(|axis| integer(b, axis)).collect();
        ArrayAttribute::new(b.context(), &axes).into()
    };
    let groups: Vec<_> = groups.into_iter().map(group).collect();
    ArrayAttribute::new(b.context(), &groups).into()
}

/// Cuts both shapes into runs of axes, as short as can be, so that each pair has as many elements.
fn common_groups(from: &[usize], to: &[usize]) -> Vec<(Range<usize>, Range<usize>)> {
    let mut groups = Vec::new();
    let (mut i, mut j) = (0, 0);
    while i < from.len() && j < to.len() {
        let (mut left, mut right) = (i..i + 1, j..j + 1);
        let (mut left_size, mut right_size) = (from[i], to[j]);
        while left_size != right_size {
            if left_size < right_size {
                left_size *= from[left.end];
                left.end += 1;
            } else {
                right_size *= to[right.end];
                right.end += 1;
            }
        }
        (i, j) = (left.end, right.end);
        groups.push((left, right));
    }
    // Only axes of size 1 are left.
    if let Some((left, right)) = groups.last_mut() {
        (left.end, right.end) = (from.len(), to.len());
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::common_groups;

    #[test]
    fn axes_that_both_shapes_have_stay_apart() {
        assert_eq!(common_groups(&[2, 3], &[3, 2]), [(0..2, 0..2)]);
        assert_eq!(
            common_groups(&[4, 2, 3], &[2, 2, 6, 1]),
            [(0..1, 0..2), (1..3, 2..4)]
        );
        assert_eq!(common_groups(&[], &[1, 1]), []);
    }
}
