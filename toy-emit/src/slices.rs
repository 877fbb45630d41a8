//! `tensor`: taking a part of a tensor, and replacing one.

use crate::{
    integers, op, segments, shapes,
    views::{DYNAMIC, Span},
};
use melior::ir::attribute::DenseI64ArrayAttribute;
use toy_mlir::{Builder, Op, TypeExt, Value, types};

/// `tensor.extract_slice`. `shape` is the spans' sizes, of which any 1 may be left out.
pub fn extract<'c>(
    b: Builder<'c>,
    whole: Value<'c>,
    spans: &[Span<'c>],
    shape: &[usize],
) -> Value<'c> {
    if let Some(sizes) = unambiguous_sizes(spans, shape) {
        return shapes::reshape(b, extract(b, whole, spans, &sizes), shape);
    }
    let ty = types::tensor(shape, whole.ty().element());
    let operands = [&[whole], shifts(spans).as_slice()].concat();
    let slice = op(b, "tensor.extract_slice", &operands, &[ty]);
    segments(b, slice, &[1, operands.len() - 1, 0, 0]);
    place(b, slice, spans)
}

/// `tensor.insert_slice`
pub fn insert<'c>(
    b: Builder<'c>,
    part: Value<'c>,
    whole: Value<'c>,
    spans: &[Span<'c>],
) -> Value<'c> {
    let shape = part.ty().shape().expect("the part has a fixed shape");
    if let Some(sizes) = unambiguous_sizes(spans, &shape) {
        return insert(b, shapes::reshape(b, part, &sizes), whole, spans);
    }
    let operands = [&[part, whole], shifts(spans).as_slice()].concat();
    let slice = op(b, "tensor.insert_slice", &operands, &[whole.ty()]);
    segments(b, slice, &[1, 1, operands.len() - 2, 0, 0]);
    place(b, slice, spans)
}

/// `tensor.insert`
pub fn insert_element<'c>(
    b: Builder<'c>,
    element: Value<'c>,
    whole: Value<'c>,
    at: &[Value<'c>],
) -> Value<'c> {
    let operands = [&[element, whole], at].concat();
    op(b, "tensor.insert", &operands, &[whole.ty()]).result()
}

/// All the spans' sizes, if `shape` leaves out one 1 and keeps another, and there is a step. MLIR finds the
/// dropped axes of such a view by its strides, forgets the steps, and crashes in `expand-strided-metadata`.
fn unambiguous_sizes(spans: &[Span<'_>], shape: &[usize]) -> Option<Vec<usize>> {
    let has_step = spans.iter().any(|span| span.step != 1);
    let is_ambiguous = has_step && shape.len() < spans.len() && shape.contains(&1);
    is_ambiguous.then(|| spans.iter().map(|span| span.size).collect())
}

fn shifts<'c>(spans: &[Span<'c>]) -> Vec<Value<'c>> {
    spans.iter().filter_map(|span| span.shift).collect()
}

/// Panics if a span has both a start and a shift, since MLIR has room for one.
fn place<'c>(b: Builder<'c>, slice: Op<'c>, spans: &[Span<'c>]) -> Value<'c> {
    let list = |item: fn(&Span<'c>) -> i64| {
        DenseI64ArrayAttribute::new(b.context(), &spans.iter().map(item).collect::<Vec<_>>())
    };
    let offset = |span: &Span<'c>| {
        assert!(span.shift.is_none() || span.start == 0);
        span.shift.map_or(span.start, |_| DYNAMIC)
    };
    let sizes: Vec<_> = spans.iter().map(|span| span.size).collect();
    slice.set_attribute("static_offsets", list(offset));
    slice.set_attribute("static_sizes", integers(b, &sizes));
    slice.set_attribute("static_strides", list(|span| span.step));
    slice.result()
}
