//! Which element of a tensor a loop nest needs in each round, and which elements of the operands
//! that one is computed from.

use super::graph::{Id, Kind, Node};
use crate::nest::Axes;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Index {
    /// The subscripts. An axis of size 1 always has `None`.
    pub(super) axes: Axes,
    /// Below a reshape: the shape that the subscripts are for, in place of the tensor's own.
    pub(super) view: Option<Vec<usize>>,
}

impl Index {
    fn new(axes: impl IntoIterator<Item = Option<usize>>, shape: &[usize]) -> Self {
        let axes = axes
            .into_iter()
            .zip(shape)
            .map(|(axis, &size)| axis.filter(|_| size > 1));
        Self {
            axes: axes.collect(),
            view: None,
        }
    }

    /// One loop for each axis, starting with loop `first`.
    pub(super) fn whole(shape: &[usize], first: usize) -> Self {
        Self::new((first..).map(Some), shape)
    }

    /// The shape that the subscripts are for, in a tensor of shape `own`.
    pub(super) fn shape<'a>(&'a self, own: &'a [usize]) -> &'a [usize] {
        self.view.as_deref().unwrap_or(own)
    }

    /// The same element of a tensor that is laid out the same, or of one with a single element.
    fn reshaped(&self, from: &[usize], to: &[usize]) -> Self {
        let from = self.shape(from);
        let proper = |shape: &[usize]| {
            shape
                .iter()
                .copied()
                .filter(|&size| size > 1)
                .collect::<Vec<_>>()
        };
        if !proper(to).is_empty() && proper(from) != proper(to) {
            return Self {
                axes: self.axes.clone(),
                view: Some(from.to_vec()),
            };
        }
        let mut axes = self
            .axes
            .iter()
            .zip(from)
            .filter(|&(_, &size)| size > 1)
            .map(|(&axis, _)| axis);
        Self::new(
            to.iter().map(|&size| {
                if size > 1 {
                    axes.next().flatten()
                } else {
                    None
                }
            }),
            to,
        )
    }

    /// The element of an operand that is broadcast to `node`.
    fn broadcast(&self, node: &Node<'_>, operand: &Node<'_>) -> Option<Self> {
        match self.view {
            None => Some(Self::new(
                self.axes[node.shape.len() - operand.shape.len()..]
                    .iter()
                    .copied(),
                &operand.shape,
            )),
            Some(_) if [1, node.count()].contains(&operand.count()) => {
                Some(self.reshaped(&node.shape, &operand.shape))
            }
            Some(_) => None,
        }
    }

    /// The elements that this one of `node` is computed from. A reduction's loops are numbered from
    /// `reduced`. `None` if a subscript would need a division, as for a transpose below a reshape.
    pub(super) fn operands(
        &self,
        node: &Node<'_>,
        nodes: &[Node<'_>],
        reduced: usize,
    ) -> Option<Vec<(Id, Self)>> {
        let of = |id: Id, axes: Axes| (id, Self::new(axes, &nodes[id].shape));
        Some(match node.kind {
            Kind::Given | Kind::Constant(_) | Kind::Fill(_) | Kind::Range => Vec::new(),
            Kind::Unary(_, x) | Kind::Copy(x) => vec![(x, self.clone())],
            Kind::Reshape(x) => vec![(x, self.reshaped(&node.shape, &nodes[x].shape))],
            Kind::Binary(_, x, y) => vec![
                (x, self.broadcast(node, &nodes[x])?),
                (y, self.broadcast(node, &nodes[y])?),
            ],
            Kind::Transpose(_) | Kind::Reduce(..) | Kind::Matmul(..) if self.view.is_some() => {
                return None;
            }
            Kind::Transpose(x) => vec![of(x, self.axes.iter().rev().copied().collect())],
            Kind::Reduce(_, x, None) => vec![(x, Self::whole(&nodes[x].shape, reduced))],
            Kind::Reduce(_, x, Some(axis)) => vec![of(
                x,
                [&self.axes[..axis], &[Some(reduced)], &self.axes[axis..]].concat(),
            )],
            Kind::Matmul(x, y) => {
                let (row, column) = self.axes.split_at(nodes[x].shape.len() - 1);
                vec![
                    of(x, [row, &[Some(reduced)]].concat()),
                    of(y, [&[Some(reduced)], column].concat()),
                ]
            }
        })
    }
}
