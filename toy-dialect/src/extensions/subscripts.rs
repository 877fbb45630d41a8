//! The subscripts of `toy.index` and `toy.update`, and the shape of what they select.

use super::naturals;
use crate::shapes::{Fault, broadcast, shape};
use toy_ast::misuse;
use toy_mlir::{AttributeExt, Op, Value};

/// What is taken of one axis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subscript<'c> {
    /// An index or a tensor of them, which may count from the end. The axis is dropped.
    At(Value<'c>),
    /// `size` elements: `start`, `start + step` and so on.
    Slice {
        /// A scalar, from 0 up.
        start: Value<'c>,
        /// At least 1.
        size: usize,
        /// Not 0.
        step: i64,
    },
}

impl<'c> Subscript<'c> {
    /// The index, or the start.
    pub fn operand(self) -> Value<'c> {
        match self {
            Self::At(value) | Self::Slice { start: value, .. } => value,
        }
    }

    /// The same with another operand.
    pub fn with_operand(self, start: Value<'c>) -> Self {
        match self {
            Self::At(_) => Self::At(start),
            Self::Slice { size, step, .. } => Self::Slice { start, size, step },
        }
    }
}

/// A subscript for each of a tensor's first axes. The other axes are taken whole.
#[derive(Clone)]
pub struct Subscripts<'c>(pub Vec<Subscript<'c>>);

impl<'c> Subscripts<'c> {
    /// Those of a `toy.index` or a `toy.update`. `None` if it has not one size and one step for each.
    pub fn of(op: Op<'c>) -> Option<Self> {
        let sizes = naturals(op, "sizes")?;
        let steps = op.attribute("steps")?.as_integers()?;
        let operands = op
            .operands()
            .skip(if op.name() == "toy.update" { 2 } else { 1 });
        if operands.len() != sizes.len() || sizes.len() != steps.len() {
            return None;
        }
        let subscript = |((start, size), step)| match (size, step) {
            (0, _) => Some(Subscript::At(start)),
            (_, 0) => None,
            _ => Some(Subscript::Slice { start, size, step }),
        };
        operands
            .zip(sizes)
            .zip(steps)
            .map(subscript)
            .collect::<Option<_>>()
            .map(Self)
    }

    /// The shape of what they select from a tensor of this shape: that of the indices, which broadcast,
    /// and then the axes that remain.
    pub(crate) fn select(&self, from: &[usize]) -> Result<Vec<usize>, Fault> {
        if self.0.len() > from.len() {
            return Err(misuse::too_many_subscripts(from, self.0.len()).into());
        }
        let mut indices = Vec::new();
        let mut slices = Vec::new();
        for (&subscript, &available) in self.0.iter().zip(from) {
            let own = shape(subscript.operand())?;
            match subscript {
                Subscript::At(_) if !own.is_empty() && !slices.is_empty() => {
                    return Err(misuse::indices_after_slice().into());
                }
                Subscript::At(_) => {
                    indices =
                        broadcast(&indices, &own).ok_or_else(|| misuse::indices(&indices, &own))?;
                }
                Subscript::Slice { size, step, .. } => {
                    let reach = (size - 1).saturating_mul(step.unsigned_abs() as usize);
                    if !own.is_empty() || reach >= available {
                        return Err(Fault::Ir(
                            "needs a scalar start, and a slice that fits its axis",
                        ));
                    }
                    slices.push(size);
                }
            }
        }
        Ok([&indices, &slices, &from[self.0.len()..]].concat())
    }
}
