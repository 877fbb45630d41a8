//! What a `toy.show` prints, taken apart at the tensors that have lines of their own.
//!
//! ```text
//! print("step", i, w, "loss", x)        a line: "step", i        a block: w        a line: "loss", x
//! ```

use melior::ir::TypeLike;
use toy_dialect::extensions;
use toy_emit::shaped;
use toy_mlir::{Builder, Op, TypeExt, Value};

/// A part of the output that ends its line, and so may be printed on its own.
pub(crate) enum Piece<'c> {
    /// Strings, with `None` for each of the numbers, which are `f64`s.
    Line(Vec<Option<&'c str>>, Vec<Value<'c>>),
    /// A tensor or a buffer with at least one axis.
    Block(Value<'c>),
}

/// The pieces of a `toy.show`. The scalars are read at `b`.
pub(crate) fn pieces<'c>(b: Builder<'c>, op: Op<'c>) -> Vec<Piece<'c>> {
    let mut operands = op.operands();
    let mut pieces = Vec::new();
    for item in extensions::items(op) {
        let mut operand = if item.is_none() {
            operands.next()
        } else {
            None
        };
        if let Some(array) = operand.filter(|operand| operand.ty().is_shaped()) {
            if array.ty().rank() != Some(0) {
                pieces.push(Piece::Block(array));
                continue;
            }
            operand = Some(shaped::element(b, array, &[]));
        }
        if let Some(Piece::Line(items, numbers)) = pieces.last_mut() {
            items.push(item);
            numbers.extend(operand);
        } else {
            pieces.push(Piece::Line(vec![item], Vec::from_iter(operand)));
        }
    }
    pieces
}
