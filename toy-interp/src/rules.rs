//! The rules of shapes.

use toy_ast::limits::element_count;
use toy_ast::{Binary, Builtin, ShapeError};

use crate::Options;

/// The shape that an operation gives for operands of these shapes; `<>` if it gives nothing.
pub(crate) fn result(
    builtin: &Builtin,
    operands: &[&[usize]],
    options: &Options,
) -> Result<Vec<usize>, ShapeError> {
    let shape = match builtin {
        Builtin::Print | Builtin::Save { .. } | Builtin::Reduce { axis: None, .. } => Vec::new(),
        Builtin::Transpose => operands[0].iter().rev().copied().collect(),
        Builtin::Unary(_) => operands[0].to_vec(),
        Builtin::Binary(operator) => elementwise(*operator, operands[0], operands[1], options)?,
        &Builtin::Reduce {
            axis: Some(axis), ..
        } => {
            let mut shape = operands[0].to_vec();
            match axis_index(axis, shape.len()) {
                Some(index) => shape.remove(index),
                None => return Err(ShapeError::Axis { axis, shape }),
            };
            shape
        }
        Builtin::Matmul => match (operands[0], operands[1]) {
            ([rows @ .., inner], [other, columns @ ..])
                if inner == other && rows.len() < 2 && columns.len() < 2 =>
            {
                [rows, columns].concat()
            }
            (lhs, rhs) => {
                return Err(ShapeError::Matmul {
                    lhs: lhs.to_vec(),
                    rhs: rhs.to_vec(),
                });
            }
        },
        Builtin::Range(count) => vec![*count],
        Builtin::Load { shape, .. } => shape.clone().unwrap_or_default(),
    };
    match element_count(&shape) {
        Some(_) => Ok(shape),
        None => Err(ShapeError::TooLarge { shape }),
    }
}

/// Shapes line up at their last axes, and a size that is 1 or missing stretches to the other.
fn elementwise(
    operator: Binary,
    lhs: &[usize],
    rhs: &[usize],
    options: &Options,
) -> Result<Vec<usize>, ShapeError> {
    let size = |shape: &[usize], from_end| shape.iter().copied().nth_back(from_end).unwrap_or(1);
    let sizes =
        (0..lhs.len().max(rhs.len()))
            .rev()
            .map(|axis| match (size(lhs, axis), size(rhs, axis)) {
                (1, size) | (size, 1) => Some(size),
                (left, right) => (left == right).then_some(left),
            });
    match sizes.collect() {
        Some(shape) if options.broadcasting || lhs == rhs => Ok(shape),
        Some(_) => Err(ShapeError::NoBroadcasting {
            operator,
            lhs: lhs.to_vec(),
            rhs: rhs.to_vec(),
        }),
        None => Err(ShapeError::Elementwise {
            operator,
            lhs: lhs.to_vec(),
            rhs: rhs.to_vec(),
        }),
    }
}

/// The axis that a number means: a negative one counts from the end.
pub(crate) fn axis_index(axis: i64, rank: usize) -> Option<usize> {
    let index = if axis < 0 { axis + rank as i64 } else { axis };
    usize::try_from(index).ok().filter(|&index| index < rank)
}

/// A reshape keeps the number of elements, except that a single one fills any shape.
pub(crate) fn reshape(from: &[usize], to: &[usize]) -> Result<(), ShapeError> {
    if [Some(1), element_count(to)].contains(&element_count(from)) {
        return Ok(());
    }
    Err(ShapeError::Reshape {
        from: from.to_vec(),
        to: to.to_vec(),
    })
}

/// A parameter with a shape takes exactly that shape.
pub(crate) fn argument(
    function: &str,
    expected: &[usize],
    found: &[usize],
) -> Result<(), ShapeError> {
    if expected == found {
        return Ok(());
    }
    Err(ShapeError::Argument {
        function: function.into(),
        expected: expected.to_vec(),
        found: found.to_vec(),
    })
}
