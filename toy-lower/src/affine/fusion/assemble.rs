//! From what has been fused into a nest to that nest's code.

use super::Plan;
use crate::{
    affine::{
        graph::{Id, Kind, Node},
        index::Index,
    },
    nest::{Nest, Reduce, Step},
};
use rustc_hash::FxHashMap;
use toy_dialect::{Binary, Reduction};
use toy_emit::memref::strides;
use toy_mlir::Location;

/// A stored tensor's nest.
pub(crate) struct Planned<'c> {
    pub(crate) nest: Nest,
    /// For each of the nest's buffers, the tensor and the shape in which it is seen.
    pub(crate) buffers: Vec<(Id, Vec<usize>)>,
    pub(crate) locations: Vec<Location<'c>>,
}

impl<'c> Plan<'c, '_> {
    /// The nest of a stored tensor that is computed.
    pub(crate) fn nest(&self, root: Id) -> Planned<'c> {
        let (draft, shape) = (&self.drafts[&root], &self.nodes[root].shape);
        let mut buffers = vec![(root, shape.clone())];
        let [mut outer, mut inner] = <[Code<'c>; 2]>::default();
        let mut positions = FxHashMap::default();
        let mut reduction = None;
        for (id, usage) in draft.members.iter().rev() {
            let node = &self.nodes[*id];
            let (code, index) = (
                if usage.in_reduction {
                    &mut inner
                } else {
                    &mut outer
                },
                &usage.index,
            );
            let position = if self.stored[*id] && *id != root {
                let buffer = (*id, index.shape(&node.shape).to_vec());
                let known = buffers
                    .iter()
                    .position(|known| *known == buffer)
                    .unwrap_or(buffers.len());
                buffers.extend((known == buffers.len()).then_some(buffer));
                code.push(node, Step::Load(known, index.axes.clone()))
            } else {
                let operands: Vec<usize> = self
                    .operands(*id, usage)
                    .iter()
                    .map(|operand| positions[operand])
                    .collect();
                match node.kind {
                    Kind::Fill(value) => code.push(node, Step::Number(value.to_bits())),
                    Kind::Range => code.range(node, index),
                    Kind::Unary(kind, _) => code.push(node, Step::Unary(kind, operands[0])),
                    Kind::Binary(kind, ..) => {
                        code.push(node, Step::Binary(kind, operands[0], operands[1]))
                    }
                    Kind::Reduce(kind, ..) => {
                        reduction = Some((kind, *id));
                        code.push(node, Step::Total)
                    }
                    Kind::Matmul(..) => {
                        reduction = Some((Reduction::Sum, *id));
                        inner.push(node, Step::Binary(Binary::Mul, operands[0], operands[1]));
                        outer.push(node, Step::Total)
                    }
                    // These change only which element is meant, and the index has seen to that.
                    Kind::Transpose(_) | Kind::Reshape(_) | Kind::Copy(_) => operands[0],
                    Kind::Given | Kind::Constant(_) => {
                        unreachable!("it is stored, and has no nest")
                    }
                }
            };
            positions.insert((*id, usage.clone()), position);
        }

        let loops = if shape.is_empty() && reduction.is_some() {
            vec![1]
        } else {
            shape.clone()
        };
        let reduction = reduction.map(|(kind, id)| Reduce {
            kind,
            loops: self.reduced_loops(id),
            code: inner.steps,
        });
        // A load belongs to the line that uses the element, not to the one that made the tensor.
        let mut locations = [inner.locations, outer.locations].concat();
        let nest = Nest {
            loops,
            reduction,
            code: outer.steps,
            store: Index::whole(shape, 0).axes,
        };
        let mut user = self.nodes[root].location;
        for (step, location) in nest.steps().rev().zip(locations.iter_mut().rev()) {
            if matches!(step, Step::Load(..)) {
                *location = user;
            }
            user = *location;
        }
        Planned {
            nest,
            buffers,
            locations,
        }
    }
}

#[derive(Default)]
struct Code<'c> {
    steps: Vec<Step>,
    locations: Vec<Location<'c>>,
}

impl<'c> Code<'c> {
    fn push(&mut self, node: &Node<'c>, step: Step) -> usize {
        self.steps.push(step);
        self.locations.push(node.location);
        self.steps.len() - 1
    }

    /// An element of `range(n)` is its own position.
    fn range(&mut self, node: &Node<'c>, index: &Index) -> usize {
        let mut sum = None;
        for (axis, stride) in index.axes.iter().zip(strides(index.shape(&node.shape))) {
            let Some(axis) = *axis else { continue };
            let mut term = self.push(node, Step::Counter(axis));
            if stride > 1 {
                let stride = self.push(node, Step::Number((stride as f64).to_bits()));
                term = self.push(node, Step::Binary(Binary::Mul, term, stride));
            }
            sum = Some(sum.map_or(term, |sum| {
                self.push(node, Step::Binary(Binary::Add, sum, term))
            }));
        }
        sum.unwrap_or_else(|| self.push(node, Step::Number(0)))
    }
}
