//! Recognising the operations on tensors that compute nothing: they name, move or update elements.

use crate::{arith, memref};
use toy_mlir::{Attribute, AttributeExt, Op, TypeExt, Value};

const EMPTY: &str = "tensor.empty";
const POISON: &str = "ub.poison";

/// MLIR's mark for a size, stride or offset that is an operand.
pub(crate) const DYNAMIC: i64 = i64::MIN;

/// The part of one axis that a slice takes.
#[derive(Clone, Copy)]
pub struct Span<'c> {
    pub start: i64,
    /// What is added to the start at run time.
    pub shift: Option<Value<'c>>,
    pub size: usize,
    pub step: i64,
}

/// Such an operation, taken apart. Lists of subscripts and elements stay on the [`Op`].
pub enum TensorOp<'c> {
    /// `tensor.empty`, or `ub.poison`.
    Empty,
    /// `arith.constant`
    Constant(Attribute<'c>),
    /// `tensor.splat`, or `tensor.from_elements` of one.
    Splat(Value<'c>),
    /// `tensor.from_elements`
    FromElements,
    /// `tensor.collapse_shape`, `expand_shape` or `cast`.
    Reshape(Value<'c>),
    /// `tensor.extract_slice`, with known sizes and steps.
    Slice(Value<'c>, Vec<Span<'c>>),
    /// `tensor.insert_slice`, likewise. The operands are the part and the whole.
    InsertSlice(Vec<Span<'c>>),
    /// `tensor.extract`
    Extract(Value<'c>),
    /// `tensor.insert` of this element into the second operand.
    Insert(Value<'c>),
    /// `bufferization.to_buffer read_only`, for the very next operation to read.
    Lend(Value<'c>),
    /// `bufferization.to_tensor` of a new buffer, which only the operation before has touched.
    Adopt(Value<'c>),
}

impl<'c> TensorOp<'c> {
    pub fn of(op: Op<'c>) -> Option<Self> {
        Some(match op.name() {
            EMPTY | POISON => Self::Empty,
            "tensor.splat" => Self::Splat(op.operand(0)),
            "tensor.from_elements" if op.operands().len() == 1 => Self::Splat(op.operand(0)),
            "tensor.from_elements" => Self::FromElements,
            "tensor.collapse_shape" | "tensor.expand_shape" | "tensor.cast" => {
                Self::Reshape(op.operand(0))
            }
            "tensor.extract_slice" => Self::Slice(op.operand(0), spans(op, 1)?),
            "tensor.insert_slice" => Self::InsertSlice(spans(op, 2)?),
            "tensor.extract" => Self::Extract(op.operand(0)),
            "tensor.insert" => Self::Insert(op.operand(0)),
            "bufferization.to_buffer" if is_brief_loan(op) => Self::Lend(op.operand(0)),
            "bufferization.to_tensor" if is_handover(op) => Self::Adopt(op.operand(0)),
            _ => Self::Constant(arith::as_constant(op.results().next()?)?),
        })
    }
}

pub fn is_empty(op: Op<'_>) -> bool {
    op.name() == EMPTY || is_poison(op)
}

pub fn is_insert_slice(op: Op<'_>) -> bool {
    op.name() == "tensor.insert_slice"
}

pub fn is_poison(op: Op<'_>) -> bool {
    op.name() == POISON
}

/// The tensor of which this one is an update, in destination-passing style.
pub fn destination(tensor: Value<'_>) -> Option<Value<'_>> {
    let op = tensor.definition()?;
    if matches!(
        op.name(),
        "tensor.insert" | "tensor.insert_slice" | "vector.transfer_write"
    ) {
        return Some(op.operand(1));
    }
    if !matches!(op.name(), "scf.for" | "scf.forall")
        && toy_mlir::linear::indexing_maps(op).is_none()
    {
        return None;
    }
    // The destinations are the last operands, one for each result.
    let position = op.results().position(|result| result == tensor)?;
    Some(op.operand(op.operands().len() - op.results().len() + position))
}

/// The offsets that are not known start at operand `first`.
fn spans(op: Op<'_>, first: usize) -> Option<Vec<Span<'_>>> {
    let list = |name| op.attribute(name)?.as_integers();
    let (starts, sizes, steps) = (
        list("static_offsets")?,
        list("static_sizes")?,
        list("static_strides")?,
    );
    let mut shifts = op.operands().skip(first);
    let mut spans = Vec::new();
    for ((start, size), step) in starts.into_iter().zip(sizes).zip(steps) {
        if step == DYNAMIC {
            return None;
        }
        let size = size.try_into().ok()?;
        spans.push(match start {
            DYNAMIC => Span {
                start: 0,
                shift: shifts.next(),
                size,
                step,
            },
            _ => Span {
                start,
                shift: None,
                size,
                step,
            },
        });
    }
    Some(spans)
}

fn is_brief_loan(op: Op<'_>) -> bool {
    let buffer = op.result();
    op.attribute("read_only").is_some()
        && buffer.ty().is_plain_memref()
        && matches!(buffer.users()[..], [user] if op.next() == Some(user) && memref::only_accesses(user, buffer))
}

fn is_handover(op: Op<'_>) -> bool {
    let buffer = op.operand(0);
    let Some(alloc) = buffer.definition().filter(|&alloc| memref::is_alloc(alloc)) else {
        return false;
    };
    let is_filler =
        |filler: Op<'_>| filler.next() == Some(op) && memref::only_accesses(filler, buffer);
    buffer.ty().is_plain_memref()
        && alloc.next().is_some_and(is_filler)
        && buffer.users().len() == 2
}
