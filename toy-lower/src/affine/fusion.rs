//! Decides which tensors get a buffer, and what each one's loop nest computes.
//!
//! The graph is walked backwards, so that all uses of a tensor are known when it is reached. It is
//! then either *stored*, with a buffer and a nest of its own, or *fused*: computed inside the nest
//! that uses it, one element at a time. A tensor is fused unless that would
//!
//! - repeat work: it has users in several nests, or in a loop, or it is broadcast, or it is needed at
//!   more than a few subscripts (which is what keeps shared values from multiplying);
//! - put two reductions in one nest;
//! - hold memory: a running total that is put off to the end keeps all its terms alive; or
//! - make a nest too long for LLVM to compile quickly.
//!
//! Transposes, reshapes, fills and ranges cost nothing, so they are fused wherever they are used.

mod assemble;

pub(super) use assemble::Planned;

use super::{
    graph::{Event, Graph, Id, Kind, Node, Work},
    index::Index,
};
use rustc_hash::{FxHashMap, FxHashSet};

const MOST_SUBSCRIPTS: usize = 4;
const MOST_OPERATIONS: usize = 4096;
const MOST_INPUTS: usize = 128;
const MOST_HELD: usize = 3;
/// The elements in a tensor whose memory matters.
const LARGE: usize = 1 << 16;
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
    /// The constants and given tensors that it reads.
    inputs: FxHashSet<Id>,
    /// The large tensors that it reads, among those that come after the one being decided.
    large_loads: FxHashSet<Id>,
    /// The tensor that is its reduction.
    reduction: Option<Id>,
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
            let is_copy = node.kind.work() == Work::Copy;
            plan.stored[id] |= is_copy || (!mine.is_empty() && !plan.can_fuse(id, &mine));
            if plan.stored[id] {
                mine.drain(..).for_each(|usage| plan.load(id, usage));
                if node.kind.work() != Work::Input {
                    mine.push(Use {
                        nest: id,
                        index: Index::whole(&node.shape, 0),
                        in_reduction: false,
                    });
                }
            }
            for usage in mine {
                for (operand, usage) in plan.compute(id, usage) {
                    uses[operand].push(usage);
                }
            }
        }
        plan
    }

    /// Has a nest read a stored tensor.
    fn load(&mut self, id: Id, usage: Use) {
        let is_large = self.nodes[id].count() >= LARGE;
        let draft = self.draft(usage.nest);
        draft.large_loads.extend(is_large.then_some(id));
        draft.members.push((id, usage));
    }

    /// Has a nest compute a tensor, and returns the uses of its operands that follow from that.
    fn compute(&mut self, id: Id, usage: Use) -> Vec<(Id, Use)> {
        let (nodes, operands) = (self.nodes, self.operands(id, &usage));
        let is_input = |&id: &Id| nodes[id].kind.work() == Work::Input;
        let draft = self.draft(usage.nest);
        draft
            .inputs
            .extend(operands.iter().map(|&(id, _)| id).filter(is_input));
        draft.operations += usize::from(nodes[id].kind.work() == Work::Map);
        draft.reduction = draft.reduction.or(is_reduction(&nodes[id]).then_some(id));
        draft.members.push((id, usage));
        operands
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
            Kind::Reduce(_, x, None) if self.nodes[x].shape.is_empty() => vec![1],
            Kind::Reduce(_, x, None) => self.nodes[x].shape.clone(),
            Kind::Matmul(_, y) => vec![self.nodes[y].shape[0]],
            Kind::Given
            | Kind::Constant(_)
            | Kind::Fill(_)
            | Kind::Range
            | Kind::Unary(..)
            | Kind::Binary(..)
            | Kind::Transpose(_)
            | Kind::Reshape(_)
            | Kind::Copy(_) => unreachable!("it is no reduction"),
        }
    }

    /// Whether the chain of transposes and reshapes that ends in this tensor has at most so many.
    fn is_free(&self, id: Id, steps: usize) -> bool {
        let (Kind::Transpose(x) | Kind::Reshape(x)) = self.nodes[id].kind else {
            return true;
        };
        steps > 0 && self.is_free(x, steps - 1)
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
        match node.kind.work() {
            Work::Input => return false,
            // A matrix product is fastest when both operands are in memory.
            Work::Generate => {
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
            Work::Rearrange if self.is_free(id, MOST_FREE_STEPS) => return true,
            Work::Rearrange | Work::Copy | Work::Map | Work::Reduce => {}
        }
        let nest = uses[0].nest;
        let draft = &self.drafts[&nest];
        let repeats_work = uses.len() > MOST_SUBSCRIPTS
            || uses
                .iter()
                .any(|usage| usage.nest != nest || is_repeated(usage))
            || node.scope != self.nodes[nest].scope;
        let adds_reduction = is_reduction(node) && (uses.len() > 1 || draft.reduction.is_some());
        let holds_memory = draft.large_loads.len() >= MOST_HELD;
        let is_too_long = draft.operations >= MOST_OPERATIONS || draft.inputs.len() >= MOST_INPUTS;
        !(repeats_work || adds_reduction || holds_memory || is_too_long)
    }
}

fn is_reduction(node: &Node<'_>) -> bool {
    node.kind.work() == Work::Reduce
}

/// The tensors that must be in memory for an event.
fn needed(event: &Event<'_>) -> Vec<Id> {
    match event {
        Event::Print(id) | Event::Save(_, id) | Event::Export(id, _) | Event::Return(Some(id)) => {
            vec![*id]
        }
        Event::Call { arguments, .. } => arguments.clone(),
        // What these fill or read is a `Given` or a `Copy`, which is stored in any case.
        Event::Load(..) | Event::Import(..) | Event::LoopStart { .. } | Event::LoopEnd(_) => {
            Vec::new()
        }
        Event::Compute(_) | Event::Return(None) | Event::Foreign(_) => Vec::new(),
    }
}
