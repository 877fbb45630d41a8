//! Puts printing and files on buffers, so that no pass after this one meets a toy operation on a tensor.
//!
//! ```text
//! toy.print %t                %b = bufferization.to_buffer %t read_only
//!                             toy.print %b
//!
//! %t = toy.load "a.npy"       %b = memref.alloc()
//!                             toy.load_into "a.npy", %b
//!                             %t = bufferization.to_tensor %b restrict writable
//!
//! toy.show ["x", unit] (%s)   %x = tensor.extract %s[]
//!                             toy.show ["x", unit] (%x) : f64
//! ```
//!
//! The pass that gives the other tensors their buffers removes the `bufferization` operations.

use crate::{
    Error, needs_lowering,
    show::{self, Piece},
};
use melior::ir::TypeLike;
use toy_dialect::{OpView, build as toy, extensions::Extension};
use toy_emit::{memref, shapes, tensor};
use toy_mlir::{Action, Builder, Ir, Op, Pass, PassError, TypeExt, Value, types};

/// `toy-bufferize-io`
pub(crate) static BUFFERIZE_IO: Pass = Pass {
    name: "toy-bufferize-io",
    summary: "Makes printing, saving and loading work on buffers, and leaves all other tensors as they are.",
    options: &[],
    dialects: &["bufferization", "memref", "tensor"],
    action: Action::Edit(|ir, _| bufferize_io(ir)),
};

fn bufferize_io(ir: Ir<'_>) -> Result<(), PassError> {
    for op in ir.module().descendants() {
        if !needs_lowering(op) {
            continue;
        }
        let b = ir.before(op);
        if let Some(OpView::Print(input) | OpView::Save(_, input)) = OpView::of(op) {
            shape(op, input)?;
            op.set_operand(0, tensor::to_buffer(b, input));
        } else if let Some(OpView::Load(path)) = OpView::of(op) {
            let ty = types::memref(&shape(op, op.result())?, op.result().ty().element());
            let buffer = memref::alloc_of(b, ty).result();
            toy::load_into(b, path, buffer);
            ir.replace(op, &[shapes::adopt(b, buffer)]);
        } else if let Some(OpView::Extension(Extension::Show(digits))) = OpView::of(op) {
            for input in op.operands().filter(|input| input.ty().is_tensor()) {
                shape(op, input)?;
            }
            split_show(b, op, digits);
            ir.erase(op);
        }
    }
    Ok(())
}

/// Prints each tensor on its own, so that it lends its buffer to the very next operation, as for `toy.print`.
fn split_show<'c>(b: Builder<'c>, op: Op<'c>, digits: Option<usize>) {
    for piece in show::pieces(b, op) {
        match (piece, digits) {
            (Piece::Line(items, numbers), _) => toy::show(b, &items, &numbers, digits),
            (Piece::Block(array), Some(_)) => toy::show(b, &[None], &[as_buffer(b, array)], digits),
            (Piece::Block(array), None) => toy::print(b, as_buffer(b, array)),
        }
    }
}

fn as_buffer<'c>(b: Builder<'c>, array: Value<'c>) -> Value<'c> {
    if array.ty().is_tensor() {
        tensor::to_buffer(b, array)
    } else {
        array
    }
}

fn shape(op: Op<'_>, tensor: Value<'_>) -> Result<Vec<usize>, Error> {
    tensor.ty().shape().ok_or_else(|| Error::not_inferred(op))
}
