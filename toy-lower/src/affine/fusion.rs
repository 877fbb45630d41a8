//! Decides which tensors get a buffer, and what each one's loop nest computes.
//!
//! The graph is walked backwards, so that all uses of a tensor are known when it is reached. It is
//! then either *stored*, with a buffer and a nest of its own, or *fused*: computed inside the nest
//! that uses it, one element at a time. A tensor is fused unless that would
//!
//! - repeat work: it has users in several nests, or in a loop, or it is broadcast, or it is needed at
//!   more than a few subscripts (which is what keeps shared values from multiplying);
//! - put two reductions in one nest; or
//! - make a nest too long for LLVM to compile quickly.
//!
//! Transposes, reshapes, fills and ranges cost nothing, so they are fused wherever they are used.

use super::{
    graph::{Event, Graph, Id, Kind, Node},
    index::Index,
};
use crate::{
    emit::memref::strides,
    nest::{Nest, Reduce, Step},
};
use rustc_hash::{FxHashMap, FxHashSet};
use toy_dialect::{Binary, Reduction};
use toy_mlir::Location;

const MOST_SUBSCRIPTS: usize = 4;
const MOST_OPERATIONS: usize = 4096;
/// A longer chain of transposes and reshapes is not repeated in every nest.
const MOST_FREE_STEPS: usize = 4;

/// A use of a tensor: in the nest of which tensor, at which element, and on which side of the
/// nest's reduction.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Use {
    nest: Id,
    index: Index,
    in_reduction: bool,
}

/// A nest while it is being planned.
#[derive(Default)]
struct Draft {
    /// Each tensor that it loads or computes, users first.
    members: Vec<(Id, Use)>,
    operations: usize,
    /// The tensor that is its reduction.
    reduction: Option<Id>,
}

/// A stored tensor's nest.
pub(super) struct Planned<'c> {
    pub(super) nest: Nest,
    /// For each of the nest's buffers, the tensor and the shape in which it is seen.
    pub(super) buffers: Vec<(Id, Vec<usize>)>,
    pub(super) locations: Vec<Location<'c>>,
}

pub(super) struct Plan<'c, 'g> {
    nodes: &'g [Node<'c>],
    /// Whether each tensor has a buffer.
    pub(super) stored: Vec<bool>,
    drafts: FxHashMap<Id, Draft>,
}

impl<'c, 'g> Plan<'c, 'g> {
    pub(super) fn new(graph: &'g Graph<'c>, fuse: bool) -> Self {
        let nodes = graph.nodes.as_slice();
        let mut plan = Self {
            nodes,
            stored: vec![!fuse; nodes.len()],
            drafts: FxHashMap::default(),
        };
        for id in graph.events.iter().flat_map(|(event, _)| needed(event)) {
            plan.stored[id] = true;
        }

        let mut uses = vec![Vec::new(); nodes.len()];
        for (id, node) in nodes.iter().enumerate().rev() {
            let mut seen = FxHashSet::default();
            let mut mine: Vec<Use> = std::mem::take(&mut uses[id]);
            mine.retain(|usage| seen.insert(usage.clone()));
            plan.stored[id] |=
                matches!(node.kind, Kind::Copy(_)) || !mine.is_empty() && !plan.can_fuse(id, &mine);
            if plan.stored[id] {
                for usage in mine.drain(..) {
                    plan.draft(usage.nest).members.push((id, usage));
                }
                if !matches!(node.kind, Kind::Given | Kind::Constant(_)) {
                    mine.push(Use {
                        nest: id,
                        index: Index::whole(&node.shape, 0),
                        in_reduction: false,
                    });
                }
            }
            for usage in mine {
                plan.operands(id, &usage)
                    .into_iter()
                    .for_each(|(operand, usage)| uses[operand].push(usage));
                let draft = plan.draft(usage.nest);
                draft.operations +=
                    usize::from(matches!(node.kind, Kind::Unary(..) | Kind::Binary(..)));
                draft.reduction = draft.reduction.or(is_reduction(node).then_some(id));
                draft.members.push((id, usage));
            }
        }
        plan
    }

    fn draft(&mut self, nest: Id) -> &mut Draft {
        self.drafts.entry(nest).or_default()
    }

    /// The number of loops before those of the reduction. There is one even for a scalar, so that
    /// the whole nest is one operation.
    fn outer_loops(&self, nest: Id) -> usize {
        self.nodes[nest].shape.len().max(1)
    }

    fn operands(&self, id: Id, usage: &Use) -> Vec<(Id, Use)> {
        let node = &self.nodes[id];
        let operands = usage
            .index
            .operands(node, self.nodes, self.outer_loops(usage.nest));
        let in_reduction = usage.in_reduction || is_reduction(node);
        let operands = operands
            .expect("a tensor is fused only if it can be indexed")
            .into_iter();
        operands
            .map(|(id, index)| {
                (
                    id,
                    Use {
                        nest: usage.nest,
                        index,
                        in_reduction,
                    },
                )
            })
            .collect()
    }

    fn reduced_loops(&self, reduction: Id) -> Vec<usize> {
        match self.nodes[reduction].kind {
            Kind::Reduce(_, x, Some(axis)) => vec![self.nodes[x].shape[axis]],
            Kind::Reduce(_, x, None) if !self.nodes[x].shape.is_empty() => {
                self.nodes[x].shape.clone()
            }
            Kind::Matmul(_, y) => vec![self.nodes[y].shape[0]],
            _ => vec![1],
        }
    }

    fn is_free(&self, id: Id, steps: usize) -> bool {
        match self.nodes[id].kind {
            Kind::Transpose(x) | Kind::Reshape(x) => {
                steps > 0
                    && (!matches!(self.nodes[x].kind, Kind::Transpose(_) | Kind::Reshape(_))
                        || self.is_free(x, steps - 1))
            }
            _ => false,
        }
    }

    fn can_fuse(&self, id: Id, uses: &[Use]) -> bool {
        let node = &self.nodes[id];
        let reduction = |usage: &Use| {
            self.drafts[&usage.nest]
                .reduction
                .filter(|_| usage.in_reduction)
        };
        let is_repeated = |usage: &Use| {
            let inner: usize =
                reduction(usage).map_or(1, |id| self.reduced_loops(id).iter().product());
            node.count() < self.nodes[usage.nest].count().saturating_mul(inner)
        };
        match node.kind {
            Kind::Given | Kind::Constant(_) => return false,
            // A matrix product is fastest when both operands are in memory.
            Kind::Fill(_) | Kind::Range => {
                let in_matmul = |usage| {
                    reduction(usage)
                        .is_some_and(|id| matches!(self.nodes[id].kind, Kind::Matmul(..)))
                };
                return node.count() == 1
                    || !uses
                        .iter()
                        .any(|usage| in_matmul(usage) && is_repeated(usage));
            }
            _ if uses
                .iter()
                .any(|usage| usage.index.operands(node, self.nodes, 0).is_none()) =>
            {
                return false;
            }
            _ if self.is_free(id, MOST_FREE_STEPS) => return true,
            _ => {}
        }
        let nest = uses[0].nest;
        let draft = &self.drafts[&nest];
        uses.len()
            <= if is_reduction(node) {
                usize::from(draft.reduction.is_none())
            } else {
                MOST_SUBSCRIPTS
            }
            && uses
                .iter()
                .all(|usage| usage.nest == nest && !is_repeated(usage))
            && node.scope == self.nodes[nest].scope
            && draft.operations < MOST_OPERATIONS
    }

    /// The nest of a stored tensor that is computed.
    pub(super) fn nest(&self, root: Id) -> Planned<'c> {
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
                    _ => operands[0],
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
        let nest = Nest {
            loops,
            reduction,
            code: outer.steps,
            store: Index::whole(shape, 0).axes,
        };
        Planned {
            nest,
            buffers,
            locations: [inner.locations, outer.locations].concat(),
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

fn is_reduction(node: &Node<'_>) -> bool {
    matches!(node.kind, Kind::Reduce(..) | Kind::Matmul(..))
}

/// The tensors that must be in memory for an event.
fn needed(event: &Event<'_>) -> Vec<Id> {
    match event {
        Event::Print(id) | Event::Save(_, id) | Event::Export(id, _) | Event::Return(Some(id)) => {
            vec![*id]
        }
        Event::Call { arguments, .. } => arguments.clone(),
        _ => Vec::new(),
    }
}
