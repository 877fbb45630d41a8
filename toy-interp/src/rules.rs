//! The rules of shapes.

pub(crate) mod sizes;
pub(crate) mod subscripts;

use toy_ast::limits::{MAX_RANK, element_count};
use toy_ast::operation::{Operation, Reducing};
use toy_ast::{ShapeError, misuse};

use crate::Options;

pub(crate) type Rule<T = Vec<usize>> = Result<T, ShapeError>;

/// The shape that an operation gives; `<>` if it gives nothing.
///
/// Its first operands have these `shapes`, and its static ones are these `numbers`.
pub(crate) fn result(
    operation: &Operation,
    shapes: &[&[usize]],
    numbers: &[f64],
    options: &Options,
) -> Rule {
    within_limits(match operation {
        Operation::Print { .. } | Operation::Save { .. } => Vec::new(),
        Operation::Transpose => {
            let axes = sizes::permutation(shapes[0], numbers)?;
            axes.into_iter().map(|axis| shapes[0][axis]).collect()
        }
        Operation::Unary(_) => shapes[0].to_vec(),
        Operation::Binary(operator) => elementwise(operator.name(), shapes, options)?,
        Operation::Compare(predicate) => elementwise(predicate.name(), shapes, options)?,
        Operation::Where => elementwise("where", shapes, options)?,
        Operation::Reduce(_, reducing) | Operation::Mean(reducing) => {
            reduction(shapes[0], *reducing, numbers)?
        }
        Operation::Matmul => matmul(shapes[0], shapes[1])?,
        Operation::Range => sizes::range(numbers)?,
        Operation::Size => {
            sizes::size(shapes[0], numbers)?;
            Vec::new()
        }
        Operation::Reshape => sizes::reshape(shapes[0], numbers)?,
        Operation::Fill => fill(shapes[0], sizes::shape(numbers)?)?,
        Operation::Concatenate => sizes::concatenate(shapes, numbers[0])?,
        Operation::Stack => sizes::stack(shapes)?,
        Operation::Random | Operation::Load { .. } => sizes::shape(numbers)?,
    })
}

pub(crate) fn within_limits(shape: Vec<usize>) -> Rule {
    if shape.len() > MAX_RANK {
        return Err(misuse::rank(shape.len()));
    }
    match element_count(&shape) {
        Some(_) => Ok(shape),
        None => Err(ShapeError::TooLarge { shape }),
    }
}

/// Whether each element of the result comes from the same element of each operand.
pub(crate) fn is_elementwise(operation: &Operation) -> bool {
    matches!(
        operation,
        Operation::Unary(_) | Operation::Binary(_) | Operation::Compare(_) | Operation::Where
    )
}

fn elementwise(name: &str, shapes: &[&[usize]], options: &Options) -> Rule {
    let shape = broadcast(shapes).ok_or_else(|| misuse::broadcast(name, shapes))?;
    if !options.broadcasting && shapes[0] != shapes[1] {
        return Err(misuse::no_broadcasting(name, shapes[0], shapes[1]));
    }
    Ok(shape)
}

/// Shapes line up at their last axes, and a size that is 1 or missing stretches to the others.
pub(crate) fn broadcast(shapes: &[&[usize]]) -> Option<Vec<usize>> {
    let rank = shapes.iter().map(|shape| shape.len()).max().unwrap_or(0);
    let mut result = vec![1; rank];
    for shape in shapes {
        for (common, &size) in result.iter_mut().rev().zip(shape.iter().rev()) {
            if *common == 1 {
                *common = size;
            } else if size != 1 && size != *common {
                return None;
            }
        }
    }
    Some(result)
}

/// The sizes after any leading 1s, which change nothing in broadcasting.
pub(crate) fn significant(shape: &[usize]) -> &[usize] {
    &shape[shape.iter().take_while(|&&size| size == 1).count()..]
}

fn reduction(shape: &[usize], reducing: Reducing, numbers: &[f64]) -> Rule {
    let axis = reduced_axis(shape, reducing, numbers)?;
    let keepdims = reducing.has_keepdims && numbers[numbers.len() - 1] != 0.0;
    Ok(reduced(shape, axis, keepdims))
}

/// The axis of a reduction, unless it combines all elements.
pub(crate) fn reduced_axis(
    shape: &[usize],
    reducing: Reducing,
    numbers: &[f64],
) -> Rule<Option<usize>> {
    if reducing.has_axis {
        Ok(Some(sizes::axis(shape, numbers[0])?))
    } else {
        Ok(None)
    }
}

/// What is left of a shape without one axis, or without all. With `keepdims`, they have size 1.
pub(crate) fn reduced(shape: &[usize], axis: Option<usize>, keepdims: bool) -> Vec<usize> {
    let mut result = Vec::new();
    for (index, &size) in shape.iter().enumerate() {
        if axis.is_some_and(|axis| axis != index) {
            result.push(size);
        } else if keepdims {
            result.push(1);
        }
    }
    result
}

/// The last two axes are a matrix, and the others a batch. A vector lacks the rows or the columns.
pub(crate) fn matmul(lhs: &[usize], rhs: &[usize]) -> Rule {
    let error = || ShapeError::Matmul {
        lhs: lhs.to_vec(),
        rhs: rhs.to_vec(),
    };
    let (lhs_batch, lhs_matrix) = lhs.split_at(lhs.len().saturating_sub(2));
    let (rhs_batch, rhs_matrix) = rhs.split_at(rhs.len().saturating_sub(2));
    match (lhs_matrix, rhs_matrix) {
        ([rows @ .., inner], [other, columns @ ..]) if inner == other => {
            let batch = broadcast(&[lhs_batch, rhs_batch]).ok_or_else(error)?;
            Ok([&batch, rows, columns].concat())
        }
        _ => Err(error()),
    }
}

/// A declared shape keeps the number of elements, except that a single one fills any shape.
pub(crate) fn fill(from: &[usize], to: Vec<usize>) -> Rule {
    if [Some(1), element_count(&to)].contains(&element_count(from)) {
        return Ok(to);
    }
    let from = from.to_vec();
    Err(ShapeError::Reshape { from, to })
}

/// A parameter with a shape takes exactly that shape.
pub(crate) fn argument(function: &str, expected: &[usize], found: &[usize]) -> Rule<()> {
    if expected == found {
        return Ok(());
    }
    Err(ShapeError::Argument {
        function: function.into(),
        expected: expected.to_vec(),
        found: found.to_vec(),
    })
}
