//! The extensions' share of the shape inference interface.

use super::{Extension, Subscripts, permutation};
use crate::shapes::{Fault, NO_RULE, broadcast, broadcast_all, shape};
use toy_ast::misuse;
use toy_mlir::Op;

pub(crate) const BAD_SUBSCRIPTS: Fault =
    Fault::Ir("needs a size and a step for each subscript, and no slice with step 0");

/// The shape of the operation's one result.
pub(crate) fn infer<'c>(op: Op<'c>, extension: Extension<'c>) -> Result<Vec<usize>, Fault> {
    let selected = |input| {
        Subscripts::of(op)
            .ok_or(BAD_SUBSCRIPTS)?
            .select(&shape(input)?)
    };
    match extension {
        Extension::Compare(predicate, lhs, rhs) => broadcast_all(predicate.name(), &[lhs, rhs]),
        Extension::Where(condition, lhs, rhs) => broadcast_all("where", &[condition, lhs, rhs]),
        Extension::Random(seed) => match &shape(seed)?[..] {
            [] => shape(op.result()),
            other => Err(misuse::scalar("a seed", other).into()),
        },
        Extension::Permute(input) => permute(&shape(input)?, &permutation(op)),
        Extension::Concatenate(axis) => concatenate(op, axis),
        Extension::Index(input) => selected(input),
        Extension::Update { input, value, .. } => {
            let (selected, value) = (selected(input)?, shape(value)?);
            if broadcast(&selected, &value).as_ref() != Some(&selected) {
                return Err(misuse::update(&selected, &value).into());
            }
            shape(input)
        }
        // These need more than their operands, or have no result.
        Extension::Grad(_)
        | Extension::Builtin
        | Extension::Repeat(_)
        | Extension::While(..)
        | Extension::If(..)
        | Extension::Check(..)
        | Extension::Show(_) => Err(NO_RULE),
    }
}

fn permute(shape: &[usize], axes: &[usize]) -> Result<Vec<usize>, Fault> {
    if axes.len() != shape.len() || !(0..shape.len()).all(|axis| axes.contains(&axis)) {
        return Err(misuse::permutation(shape).into());
    }
    Ok(axes.iter().map(|&axis| shape[axis]).collect())
}

fn concatenate(op: Op<'_>, axis: usize) -> Result<Vec<usize>, Fault> {
    let first = shape(op.operands().next().ok_or(Fault::Ir("needs an operand"))?)?;
    if axis >= first.len() {
        return Err(Fault::Ir("names an axis that its operands lack"));
    }
    let mut whole = first.clone();
    for part in op.operands().skip(1) {
        let part = shape(part)?;
        let fits = |other: usize| other == axis || part[other] == first[other];
        if part.len() != first.len() || !(0..first.len()).all(fits) {
            return Err(Fault::Unlabelled(misuse::concatenate(&first, &part, axis)));
        }
        whole[axis] = whole[axis].saturating_add(part[axis]);
    }
    Ok(whole)
}
