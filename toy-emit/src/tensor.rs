//! `tensor` and `bufferization`: where buffers meet the tensors of other dialects.

use crate::{op, segments};
use toy_mlir::{Attribute, Builder, Op, Type, TypeExt, Value, types};

fn shape(value: Value<'_>) -> Vec<usize> {
    value.ty().shape().expect("the value has a fixed shape")
}

fn flag(b: Builder<'_>, op: Op<'_>, name: &str) {
    op.set_attribute(name, Attribute::unit(b.context()));
}

/// A tensor that reads from `buffer`, and never writes to it.
pub fn from_buffer<'c>(b: Builder<'c>, buffer: Value<'c>) -> Value<'c> {
    let ty = types::tensor(&shape(buffer), buffer.ty().element());
    let op = op(b, "bufferization.to_tensor", &[buffer], &[ty]);
    flag(b, op, "restrict");
    op.result()
}

/// A buffer from which the tensor can be read.
pub fn to_buffer<'c>(b: Builder<'c>, tensor: Value<'c>) -> Value<'c> {
    let ty = types::memref(&shape(tensor), tensor.ty().element());
    let op = op(b, "bufferization.to_buffer", &[tensor], &[ty]);
    flag(b, op, "read_only");
    op.result()
}

/// The same value, seen as another type. A pass builds it to hold a place, and removes it again.
pub fn placeholder<'c>(b: Builder<'c>, value: Value<'c>, ty: Type<'c>) -> Op<'c> {
    op(b, "builtin.unrealized_conversion_cast", &[value], &[ty])
}

/// An equal tensor with memory of its own.
pub fn copy<'c>(b: Builder<'c>, tensor: Value<'c>) -> Value<'c> {
    let op = op(b, "bufferization.alloc_tensor", &[tensor], &[tensor.ty()]);
    segments(b, op, &[0, 1, 0]);
    op.result()
}

pub fn store<'c>(b: Builder<'c>, tensor: Value<'c>, buffer: Value<'c>) {
    let op = op(
        b,
        "bufferization.materialize_in_destination",
        &[tensor, buffer],
        &[],
    );
    flag(b, op, "writable");
}

pub fn from_scalar<'c>(b: Builder<'c>, scalar: Value<'c>, ty: Type<'c>) -> Value<'c> {
    op(b, "tensor.from_elements", &[scalar], &[ty]).result()
}

pub fn to_scalar<'c>(b: Builder<'c>, tensor: Value<'c>) -> Value<'c> {
    op(b, "tensor.extract", &[tensor], &[tensor.ty().element()]).result()
}

/// Tells MLIR's deallocation pass to leave an allocation, or its release, as it is.
pub fn set_manual(b: Builder<'_>, op: Op<'_>) {
    flag(b, op, "bufferization.manual_deallocation");
}
