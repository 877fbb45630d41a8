//! The part of a tensor that subscripts select, in the terms of `tensor.extract_slice`.

use super::position::Position;
use toy_dialect::extensions::{Subscript, Subscripts};
use toy_emit::views::Span;
use toy_mlir::{Attribute, Builder, Op, TypeExt, Value, linear::Linear};

/// What is taken of one axis.
#[derive(Clone, Copy)]
pub(super) enum Pick<'c> {
    /// One element. The axis is dropped.
    One(Position<'c>),
    /// One element for each in a tensor of indices, from an axis of this size.
    Many(Value<'c>, usize),
    /// `size` elements, from `start` on. The step may be negative.
    Slice {
        start: Position<'c>,
        size: usize,
        step: i64,
    },
}

/// A pick for each axis of a tensor.
#[derive(Clone)]
pub(super) struct Window<'c>(pub(super) Vec<Pick<'c>>);

impl<'c> Window<'c> {
    /// That of a `toy.index` or a `toy.update`, given the converted operands of its subscripts.
    pub(super) fn of(b: Builder<'c>, op: Op<'c>, operands: &[Value<'c>]) -> Option<Self> {
        let shape = op.operand(0).ty().shape()?;
        let subscripts = Subscripts::of(op)?.0.into_iter().zip(operands);
        let mut picks = Vec::new();
        for ((subscript, &operand), &available) in subscripts.zip(&shape) {
            picks.push(match subscript.with_operand(operand) {
                Subscript::At(index) if index.ty().rank()? == 0 => {
                    Pick::One(Position::of_index(b, index, available))
                }
                Subscript::At(indices) => Pick::Many(indices, available),
                Subscript::Slice { start, size, step } => {
                    let step = if size == 1 { 1 } else { step };
                    let (reach, last) = (reach(size, step), available - 1);
                    let bounds = if step > 0 {
                        [0, last - reach]
                    } else {
                        [reach, last]
                    };
                    let start = Position::of_start(b, start, bounds);
                    Pick::Slice { start, size, step }
                }
            });
        }
        let whole = shape[picks.len()..].iter().map(|&size| Pick::whole(size));
        Some(Self(picks.into_iter().chain(whole).collect()))
    }

    /// The tensors of indices.
    pub(super) fn indices(&self) -> Vec<Value<'c>> {
        let indices = self.0.iter().filter_map(|pick| match *pick {
            Pick::Many(indices, _) => Some(indices),
            Pick::One(_) | Pick::Slice { .. } => None,
        });
        indices.collect()
    }

    /// The size and the step of each slice.
    fn slices(&self) -> impl Iterator<Item = (usize, i64)> {
        self.0.iter().filter_map(|pick| match *pick {
            Pick::Slice { size, step, .. } => Some((size, step)),
            Pick::One(_) | Pick::Many(..) => None,
        })
    }

    /// The sizes of the axes that remain.
    pub(super) fn shape(&self) -> Vec<usize> {
        self.slices().map(|(size, _)| size).collect()
    }

    /// Whether some slice runs backwards.
    pub(super) fn is_reversed(&self) -> bool {
        self.slices().any(|(_, step)| step < 0)
    }

    /// The subscripts of the element, if the window is just one.
    pub(super) fn as_element(&self, b: Builder<'c>) -> Option<Vec<Value<'c>>> {
        let positions = self.0.iter().map(|pick| match *pick {
            Pick::One(position) => Some(position),
            Pick::Many(..) | Pick::Slice { .. } => None,
        });
        let positions: Vec<_> = positions.collect::<Option<_>>()?;
        Some(positions.iter().map(|position| position.value(b)).collect())
    }

    /// The same elements, with every slice running forwards. `None` if there is a tensor of indices.
    pub(super) fn spans(&self, b: Builder<'c>) -> Option<Vec<Span<'c>>> {
        let spans = self.0.iter().map(|pick| match *pick {
            Pick::One(position) => Some(span(position, 1, 1)),
            Pick::Many(..) => None,
            Pick::Slice { start, size, step } if step < 0 => {
                Some(span(start.minus(b, reach(size, step)), size, -step))
            }
            Pick::Slice { start, size, step } => Some(span(start, size, step)),
        });
        spans.collect()
    }

    /// The indexing map from an element of those spans to the one in the same place of the window, in a
    /// tensor of this shape that broadcasts to it. For `a[::-1]` of 5, it is `(i) -> (4 - i)`.
    pub(super) fn map_to(&self, b: Builder<'c>, shape: &[usize]) -> Attribute<'c> {
        let rank = self.slices().count();
        let axes = self.slices().enumerate().skip(rank - shape.len());
        let subscript = |((axis, (_, step)), &size): ((usize, (usize, i64)), &usize)| match size {
            1 => Linear::number(0),
            _ if step < 0 => Linear::number(size as i64 - 1).plus(-1, &Linear::dim(axis)),
            _ => Linear::dim(axis),
        };
        let subscripts: Vec<_> = axes.zip(shape).map(subscript).collect();
        Linear::to_map(b.context(), rank, &subscripts)
    }
}

impl Pick<'_> {
    /// All of an axis of this size.
    pub(super) fn whole(size: usize) -> Self {
        let start = Position::Static(0);
        Self::Slice {
            start,
            size,
            step: 1,
        }
    }
}

/// The distance between a slice's first element and its last.
fn reach(size: usize, step: i64) -> usize {
    (size - 1) * step.unsigned_abs() as usize
}

fn span(start: Position<'_>, size: usize, step: i64) -> Span<'_> {
    let (start, shift) = match start {
        Position::Static(start) => (start as i64, None),
        Position::Dynamic(shift) => (0, Some(shift)),
    };
    Span {
        start,
        shift,
        size,
        step,
    }
}
