//! `tensor`: taking a part of a tensor, and replacing one.

use crate::{
    integers, op, segments,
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
