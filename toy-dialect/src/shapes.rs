//! The shape inference interface: the type of each operation's result, from those of its operands.
//!
//! `toy.td` declares the interface, and says which operations have it. The pass `toy-infer-shapes`
//! applies the answers; the verifier and the lowering check against them.

use crate::{OpView, extensions, ffi, types};
use std::fmt;
use toy_ast::{ShapeError, limits, misuse};
use toy_mlir::{Attribute, AttributeExt, Context, Op, Type, TypeExt, Value};

/// Why an operation has no result type.
pub(crate) enum Fault {
    /// A mistake that Toy source can make.
    Shape(ShapeError),
    /// One about other operands than the first, which are named in notes.
    Unlabelled(ShapeError),
    /// One that only hand-written IR can.
    Ir(&'static str),
}

impl From<ShapeError> for Fault {
    fn from(error: ShapeError) -> Self {
        Self::Shape(error)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ir(fault) => f.write_str(fault),
            Self::Shape(error) | Self::Unlabelled(error) => {
                let error = error.clone().into_diagnostic(Default::default(), &[], &[]);
                write!(f, "has no such result: {}", error.title)
            }
        }
    }
}

pub(crate) const NO_RULE: Fault = Fault::Ir("has no rule for its shape");

pub(crate) fn shape(value: Value<'_>) -> Result<Vec<usize>, Fault> {
    value
        .ty()
        .shape()
        .ok_or(Fault::Ir("needs a tensor of known shape here"))
}

/// Asks an operation for the type of its result. `None` if it does not have the interface.
pub(crate) fn result_type(op: Op<'_>) -> Result<Option<Type<'_>>, Fault> {
    ffi::infer_result_type(op).transpose()
}

/// The interface's method, for each operation that has it. The operands' shapes are known.
pub(crate) fn infer<'c>(context: &'c Context, op: Op<'c>) -> Result<Type<'c>, Fault> {
    let shape = match OpView::of(op).ok_or(NO_RULE)? {
        OpView::Unary(_, input) => shape(input)?,
        OpView::Binary(operator, lhs, rhs) => broadcast_all(operator.name(), &[lhs, rhs])?,
        OpView::Transpose(input) => shape(input)?.into_iter().rev().collect(),
        OpView::Reshape(input) => {
            let (from, to) = (shape(input)?, shape(op.result())?);
            let count = limits::element_count(&from);
            if count != Some(1) && count != limits::element_count(&to) {
                return Err(ShapeError::Reshape { from, to }.into());
            }
            to
        }
        OpView::Reduce(_, input, None) => shape(input).map(|_| Vec::new())?,
        OpView::Reduce(_, input, Some(axis)) => {
            let mut shape = shape(input)?;
            match resolve_axis(axis, shape.len()) {
                Some(axis) => _ = shape.remove(axis),
                None => return Err(ShapeError::Axis { axis, shape }.into()),
            }
            shape
        }
        OpView::Matmul(lhs, rhs) => {
            let (lhs, rhs) = (shape(lhs)?, shape(rhs)?);
            matmul(&lhs, &rhs).ok_or(ShapeError::Matmul { lhs, rhs })?
        }
        OpView::Range => shape(op.result())?,
        OpView::Extension(extension) => extensions::shapes::infer(op, extension)?,
        // These compute nothing, and pass a type on.
        OpView::Constant(elements) => return Ok(elements.ty()),
        OpView::Cast(input) => return Ok(input.ty()),
        OpView::Assign(old, new) => return Ok(same(old.ty(), new.ty())?),
        OpView::StructConstant(fields) => {
            let fault = Fault::Ir("needs tensors of f64, or arrays of them, as its fields");
            return constant_type(context, fields).ok_or(fault);
        }
        OpView::StructMake => {
            let fields: Vec<_> = op.operands().map(Value::ty).collect();
            return Ok(types::structure(context, &fields));
        }
        OpView::StructAccess(input, index) => {
            let fault = Fault::Ir("takes a field that the struct does not have");
            return ffi::field(input.ty(), index).ok_or(fault);
        }
        // These need more than their operands, or have no result.
        OpView::Call(_) | OpView::For(_) | OpView::Load(_) => return Err(NO_RULE),
        OpView::Print(_)
        | OpView::LoadInto(..)
        | OpView::Save(..)
        | OpView::Yield
        | OpView::Return
        | OpView::Func(_) => return Err(NO_RULE),
    };
    Ok(tensor_within_limits(context, shape)?)
}

pub(crate) fn tensor_within_limits(
    context: &Context,
    shape: Vec<usize>,
) -> Result<Type<'_>, ShapeError> {
    if shape.len() > limits::MAX_RANK {
        return Err(misuse::rank(shape.len()));
    }
    if limits::element_count(&shape).is_none() {
        return Err(ShapeError::TooLarge { shape });
    }
    Ok(types::tensor(context, &shape))
}

/// The type of a variable that has held values of both types.
pub(crate) fn same<'c>(old: Type<'c>, new: Type<'c>) -> Result<Type<'c>, ShapeError> {
    if old == new {
        return Ok(old);
    }
    Err(ShapeError::Assignment {
        old: types::describe(old),
        new: types::describe(new),
    })
}

/// The type of a constant, or of an array of constants as a struct.
pub(crate) fn constant_type<'c>(context: &'c Context, constant: Attribute<'c>) -> Option<Type<'c>> {
    let Some(fields) = constant.as_array() else {
        let ty = constant.as_elements()?.ty();
        let shape = ty.shape().filter(|shape| !shape.contains(&0))?;
        return (ty == types::tensor(context, &shape)).then_some(ty);
    };
    let fields: Option<Vec<_>> = fields
        .into_iter()
        .map(|field| constant_type(context, field))
        .collect();
    fields
        .filter(|fields| !fields.is_empty())
        .map(|fields| types::structure(context, &fields))
}

/// The shape of an element-wise operation on these operands.
pub(crate) fn broadcast_all(operation: &str, operands: &[Value<'_>]) -> Result<Vec<usize>, Fault> {
    let mut result = Vec::new();
    for &operand in operands {
        let own = shape(operand)?;
        if result.is_empty() {
            result = own;
        } else if let Some(wider) = broadcast(&result, &own) {
            result = wider;
        } else {
            let shapes: Vec<_> = operands
                .iter()
                .map(|&value| shape(value))
                .collect::<Result<_, _>>()?;
            let shapes: Vec<_> = shapes.iter().map(Vec::as_slice).collect();
            return Err(misuse::broadcast(operation, &shapes).into());
        }
    }
    Ok(result)
}

/// NumPy's rule: shapes line up at their last axis, and a size of 1 stretches.
pub fn broadcast(lhs: &[usize], rhs: &[usize]) -> Option<Vec<usize>> {
    let rank = lhs.len().max(rhs.len());
    let size = |shape: &[usize], axis: usize| {
        (axis + shape.len())
            .checked_sub(rank)
            .map_or(1, |axis| shape[axis])
    };
    (0..rank)
        .map(|axis| match (size(lhs, axis), size(rhs, axis)) {
            (1, size) | (size, 1) => Some(size),
            (a, b) => (a == b).then_some(a),
        })
        .collect()
}

/// A vector is a row on the left, and a column on the right. Axes before the last two are a batch.
fn matmul(lhs: &[usize], rhs: &[usize]) -> Option<Vec<usize>> {
    let (left_batch, left) = lhs.split_at(lhs.len().saturating_sub(2));
    let (right_batch, right) = rhs.split_at(rhs.len().saturating_sub(2));
    let ((inner, rows), (other, columns)) = (left.split_last()?, right.split_first()?);
    let batch = broadcast(left_batch, right_batch)?;
    (inner == other).then(|| [&batch, rows, columns].concat())
}

/// The position of an axis that may count from the end, if a tensor of this rank has it.
pub fn resolve_axis(axis: i64, rank: usize) -> Option<usize> {
    let axis = if axis < 0 { axis + rank as i64 } else { axis };
    usize::try_from(axis).ok().filter(|&axis| axis < rank)
}

pub(crate) fn all_concrete(op: Op<'_>) -> bool {
    op.operands()
        .chain(op.results())
        .all(|value| types::is_concrete(value.ty()))
}

/// Whether a toy operation is as shape inference leaves it, with every shape known and right.
pub fn has_inferred_shapes(op: Op<'_>) -> bool {
    all_concrete(op) && result_type(op).is_ok_and(|ty| ty.is_none_or(|ty| ty == op.result().ty()))
}
