//! Tensors, buffers and vectors of any shape and element type.

use crate::{arith, memref, op};
use melior::ir::TypeLike;
use toy_mlir::{Builder, Op, TypeExt, Value};

const PRINT: &str = "vector.print";

/// The size of one axis of a tensor or a buffer.
pub fn size<'c>(b: Builder<'c>, array: Value<'c>, axis: usize) -> Value<'c> {
    if let Some(shape) = array.ty().shape() {
        return arith::index(b, shape[axis]);
    }
    let axis = arith::index(b, axis);
    if array.ty().is_tensor() {
        op(b, "tensor.dim", &[array, axis], &[axis.ty()]).result()
    } else {
        memref::dim(b, array, axis)
    }
}

/// One element of a tensor or a buffer.
pub fn element<'c>(b: Builder<'c>, array: Value<'c>, at: &[Value<'c>]) -> Value<'c> {
    if array.ty().is_tensor() {
        let operands = [&[array], at].concat();
        op(b, "tensor.extract", &operands, &[array.ty().element()]).result()
    } else {
        memref::load(b, array, at)
    }
}

/// `vector.print`, which ends the line.
pub fn print_vector<'c>(b: Builder<'c>, vector: Value<'c>) {
    op(b, PRINT, &[vector], &[]);
}

pub fn is_print(op: Op<'_>) -> bool {
    op.name() == PRINT
}

pub fn is_buffer_cast(op: Op<'_>) -> bool {
    op.name() == "memref.cast"
}

pub fn frees_tensor(op: Op<'_>) -> bool {
    op.name() == "bufferization.dealloc_tensor"
}
