//! The rules of operations that take sizes and axes.

use toy_ast::ShapeError;
use toy_ast::limits::{MAX_DIGITS, element_count};
use toy_ast::misuse::{self, Role};
use toy_ast::operation::Operation;
use toy_ast::requirement::Requirement;

use super::Rule;

/// What the operand at `index`, among `count`, is for, if it must be static. Such operands come last.
pub(crate) fn role(operation: &Operation, index: usize, count: usize) -> Option<Role> {
    let is_last = index + 1 == count;
    match operation {
        Operation::Print { has_digits, .. } => (*has_digits && is_last).then_some(Role::Digits),
        Operation::Reduce(_, reducing) | Operation::Mean(reducing)
            if reducing.has_keepdims && is_last =>
        {
            Some(Role::Keepdims)
        }
        Operation::Reduce(..) | Operation::Mean(_) | Operation::Transpose | Operation::Size => {
            (index > 0).then_some(Role::Axis)
        }
        Operation::Concatenate => is_last.then_some(Role::Axis),
        Operation::Reshape | Operation::Fill | Operation::Random => {
            (index > 0).then_some(Role::Size)
        }
        Operation::Range | Operation::Load { .. } => Some(Role::Size),
        Operation::Unary(_)
        | Operation::Binary(_)
        | Operation::Compare(_)
        | Operation::Where
        | Operation::Matmul
        | Operation::Stack
        | Operation::Save { .. } => None,
    }
}

/// How many of an operation's operands come before the static ones.
pub(crate) fn tensor_count(operation: &Operation, count: usize) -> usize {
    let first_static = (0..count).find(|&index| role(operation, index, count).is_some());
    first_static.unwrap_or(count)
}

/// What a static value must be, whichever operation takes it. The rules below rely on this.
pub(crate) fn suits(role: Role, x: f64) -> Rule<f64> {
    let in_range = match role {
        Role::Size | Role::Axis => x.abs() < i64::MAX as f64,
        Role::Length => true,
        Role::Keepdims => x == 0.0 || x == 1.0,
        Role::Digits => (1.0..=MAX_DIGITS as f64).contains(&x),
        Role::Step => x != 0.0,
    };
    if in_range && x.fract() == 0.0 {
        Ok(x)
    } else {
        Err(misuse::bad_static(role, x))
    }
}

pub(crate) fn meets(requirement: Requirement, x: f64) -> Rule<i64> {
    let (least, greatest) = requirement.bounds();
    let stands_still = requirement == Requirement::Step && x == 0.0;
    if x.fract() == 0.0 && (least..=greatest).contains(&x) && !stands_still {
        Ok(x as i64)
    } else {
        Err(misuse::unmet(requirement, x))
    }
}

pub(super) fn shape(sizes: &[f64]) -> Rule {
    match sizes.iter().find(|&&size| size < 1.0) {
        Some(&size) => Err(misuse::bad_static(Role::Size, size)),
        None => Ok(sizes.iter().map(|&size| size as usize).collect()),
    }
}

/// The axis that a number means: a negative one counts from the end.
pub(crate) fn axis(shape: &[usize], number: f64) -> Rule<usize> {
    let rank = shape.len() as f64;
    if (-rank..rank).contains(&number) {
        return Ok(number.rem_euclid(rank) as usize);
    }
    Err(ShapeError::Axis {
        axis: number as i64,
        shape: shape.to_vec(),
    })
}

/// The axes of `transpose`, in their new order.
pub(crate) fn permutation(shape: &[usize], numbers: &[f64]) -> Rule {
    if numbers.is_empty() {
        return Ok((0..shape.len()).rev().collect());
    }
    let axes = numbers.iter().map(|&number| axis(shape, number));
    let axes = axes.collect::<Rule>()?;
    if axes.len() == shape.len() && (0..shape.len()).all(|axis| axes.contains(&axis)) {
        Ok(axes)
    } else {
        Err(misuse::permutation(shape))
    }
}

/// `size(x)` or `size(x, axis)`.
pub(crate) fn size(shape: &[usize], numbers: &[f64]) -> Rule<f64> {
    Ok(match numbers.first() {
        Some(&number) => shape[axis(shape, number)?] as f64,
        None => shape.iter().product::<usize>() as f64,
    })
}

/// The start, stop and step that the arguments of `range` stand for.
pub(crate) fn progression(numbers: &[f64]) -> [f64; 3] {
    match *numbers {
        [stop] => [0.0, stop, 1.0],
        [start, stop] => [start, stop, 1.0],
        [start, stop, step] => [start, stop, step],
        _ => unreachable!("`range` has one to three arguments"),
    }
}

/// How many steps start within a distance.
pub(crate) fn trip_count(distance: i128, step: i128) -> i128 {
    ((distance + step - step.signum()) / step).max(0)
}

pub(super) fn range(numbers: &[f64]) -> Rule {
    if numbers.len() == 1 {
        return shape(numbers);
    }
    let [start, stop, step] = progression(numbers);
    let start = meets(Requirement::Bound, start)?;
    let stop = meets(Requirement::Bound, stop)?;
    let step = meets(Requirement::Step, step)?;
    shape(&[trip_count((stop - start).into(), step.into()) as f64])
}

/// One size may be -1, for what the others leave.
pub(super) fn reshape(from: &[usize], sizes: &[f64]) -> Rule {
    let count: usize = from.iter().product();
    let given = sizes
        .iter()
        .map(|&size| if size == -1.0 { 1.0 } else { size });
    let mut to = shape(&given.collect::<Vec<_>>())?;
    let open: Vec<_> = (0..sizes.len()).filter(|&at| sizes[at] == -1.0).collect();
    if let ([axis], Some(others)) = (&open[..], element_count(&to)) {
        to[*axis] = count / others;
    }
    if open.len() <= 1 && element_count(&to) == Some(count) {
        return Ok(to);
    }
    let sizes: Vec<_> = sizes.iter().map(|&size| size as i64).collect();
    Err(misuse::reshape(from, &sizes))
}

pub(super) fn concatenate(shapes: &[&[usize]], number: f64) -> Rule {
    let first = shapes[0];
    let axis = axis(first, number)?;
    let mut result = first.to_vec();
    for other in &shapes[1..] {
        let agrees = |at: usize| at == axis || first[at] == other[at];
        if other.len() != first.len() || !(0..first.len()).all(agrees) {
            return Err(misuse::concatenate(first, other, axis));
        }
        result[axis] = result[axis].saturating_add(other[axis]);
    }
    Ok(result)
}

pub(super) fn stack(shapes: &[&[usize]]) -> Rule {
    match shapes.iter().find(|&&shape| shape != shapes[0]) {
        Some(other) => Err(misuse::stack(shapes[0], other)),
        None => Ok([&[shapes.len()], shapes[0]].concat()),
    }
}
