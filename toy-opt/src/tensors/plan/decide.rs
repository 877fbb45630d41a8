//! Stores or fuses one tensor, and adds it to the nests that use it.

use super::{NestId, Plan, Use, User, views::Need};
use crate::{
    element::Element,
    nest::{MemberId, Method, Phase},
    tensors::{
        computation::Computation,
        fusion::{Candidate, Reason, Work},
        statement::Statement,
    },
};
use rustc_hash::FxHashMap;
use std::mem;
use toy_emit::views::TensorOp;
use toy_mlir::{Location, Value};

/// The elements in a tensor whose memory matters.
const LARGE: usize = 1 << 16;
/// A longer chain of transposes, reshapes and slices is not repeated in every nest.
pub(super) const MOST_FREE_STEPS: usize = 4;
/// From this many elements on, a tensor that is uniform or only rearranged gets no buffer, even when nothing else is fused.
const LEAST_SPARED: usize = 1 << 10;

impl<'c, 'a> Plan<'c, 'a> {
    /// Has the nests load a tensor that none of them computes.
    pub(super) fn leave_in_memory(&mut self, value: Value<'c>) {
        let Some(tensor) = self.tensors.get_mut(&value) else {
            return;
        };
        let uses = group(mem::take(&mut tensor.uses));
        tensor.is_stored = tensor.need.is_some() || !uses.is_empty() || !self.fuses;
        for (usage, users) in uses {
            self.load(value, usage, &users);
        }
    }

    /// Stores or fuses a tensor, whose uses are all known by now.
    pub(super) fn decide(&mut self, statement: &Statement<'c>, computation: &'a Computation<'c>) {
        let (value, location) = (statement.op.result(), statement.op.location());
        let uses = group(mem::take(&mut self.tensor(value).uses));
        let view = self.view_of(value);
        let verdict = match (self.tensors[&value].need, &view) {
            (Some(_), None) => Err(Reason::NeededWhole),
            (Some(_), Some(_)) | (None, _) => self.check(value, computation, &uses),
        };
        self.explain(value, computation, verdict, &uses);
        if verdict.is_ok() {
            if let Some(view) = view {
                self.set_view(value, view);
            }
            for (usage, users) in uses {
                self.compute(computation, location, usage, &users);
            }
            return;
        }
        for (usage, users) in uses {
            self.load(value, usage, &users);
        }
        let own = self.start_nest(value, statement);
        let tensor = self.tensor(value);
        tensor.is_stored = true;
        tensor.nest = Some(own.nest);
        self.compute(computation, location, own, &[]);
    }

    /// `Ok` if the tensor is to be fused into each of its uses, of which there may be none.
    fn check(
        &self,
        value: Value<'c>,
        computation: &Computation<'c>,
        uses: &Uses<'c>,
    ) -> Result<(), Reason> {
        let tensor = &self.tensors[&value];
        let is_spared = || {
            let is_uniform = matches!(computation, Computation::Uniform(_));
            (is_uniform || computation.work() == Work::Rearrange) && tensor.count() >= LEAST_SPARED
        };
        if !self.fuses && !is_spared() && !is_auxiliary(value, computation, uses) {
            return Err(Reason::FusionIsOff);
        }
        if self.outlives_source(value, computation, uses) {
            return Err(Reason::SourceIsUpdated);
        }
        if uses.is_empty() {
            return Ok(());
        }
        let work = computation.work();
        let candidate = Candidate {
            work,
            is_free: work == Work::Generate
                || work == Work::Rearrange && self.sources(value).nth(MOST_FREE_STEPS).is_none(),
            is_cheap: nests_of(uses.iter().map(|(usage, _)| usage)).len() > 1
                && self.is_cheap(value, uses),
            count: tensor.count(),
            block: tensor.block,
            has_subscripts: uses
                .iter()
                .all(|(usage, _)| self.operands(computation, usage).is_some()),
            uses: uses
                .iter()
                .map(|(usage, _)| (usage, &self.nests[usage.nest.0]))
                .collect(),
        };
        candidate.check_legality()?;
        candidate.check_cost()
    }

    fn operands(
        &self,
        computation: &Computation<'c>,
        usage: &Use<'c>,
    ) -> Option<Vec<(Value<'c>, Element<'c>, Phase)>> {
        computation.operands(
            &usage.element,
            usage.phase,
            &self.nest(usage.nest).extents_in(usage.phase),
        )
    }

    fn add_member(
        &mut self,
        usage: Use<'c>,
        method: Method<'c, 'a>,
        location: Location<'c>,
        users: &[User],
    ) -> MemberId {
        let nest = &mut self.nests[usage.nest.0].nest;
        let id = nest.add(method, usage.element, usage.phase, location);
        for &(user, operand) in users.iter().flatten() {
            nest.members[user.0].operands[operand] = id;
        }
        id
    }

    /// Has a nest read a stored tensor.
    fn load(&mut self, value: Value<'c>, usage: Use<'c>, users: &[User]) {
        let planned = &mut self.nests[usage.nest.0];
        let tensor = self
            .tensors
            .get_mut(&value)
            .expect("the tensor is being decided");
        tensor.reads.push(planned.time);
        if tensor.count() >= LARGE {
            planned.large_loads.insert(value);
        }
        let location = users[0].map_or(planned.location, |(user, _)| {
            planned.nest.members[user.0].location
        });
        self.add_member(usage, Method::Load(value), location, users);
    }

    /// Has a nest compute a tensor, which makes it use the operands.
    fn compute(
        &mut self,
        computation: &'a Computation<'c>,
        location: Location<'c>,
        usage: Use<'c>,
        users: &[User],
    ) {
        let nest = usage.nest;
        let operands = self
            .operands(computation, &usage)
            .expect("a tensor is fused only where it has subscripts");
        if let Computation::Structured(structured) = computation {
            self.nests[nest.0].operations += structured.payload.len();
            for table in structured.gathered() {
                self.need_whole(table, Need::Strided, self.nests[nest.0].time);
            }
        }
        let id = self.add_member(usage, computation.method(), location, users);
        // Each operand puts itself in its place here, when its own turn comes.
        self.nests[nest.0].nest.members[id.0].operands = vec![id; operands.len()];
        for (index, (operand, element, phase)) in operands.into_iter().enumerate() {
            let tensor = self.tensor(operand);
            tensor.uses.push((
                Use {
                    nest,
                    element,
                    phase,
                },
                Some((id, index)),
            ));
            if tensor.computation.is_none() {
                self.nests[nest.0].inputs.insert(operand);
            }
        }
    }
}

/// Each different use of a tensor, with all the members that have it.
pub(super) type Uses<'c> = [(Use<'c>, Vec<User>)];

fn group(mut uses: Vec<(Use<'_>, User)>) -> Vec<(Use<'_>, Vec<User>)> {
    if uses.len() <= 1 {
        return uses
            .pop()
            .map(|(usage, user)| (usage, vec![user]))
            .into_iter()
            .collect();
    }
    let mut positions = FxHashMap::default();
    let mut groups: Vec<(Use<'_>, Vec<User>)> = Vec::new();
    for (usage, user) in uses {
        let position = *positions.entry(usage).or_insert_with_key(|usage| {
            groups.push((usage.clone(), Vec::new()));
            groups.len() - 1
        });
        groups[position].1.push(user);
    }
    groups
}

/// The different nests that have these uses.
pub(crate) fn nests_of<'a, 'c: 'a>(uses: impl Iterator<Item = &'a Use<'c>>) -> Vec<NestId> {
    let mut nests: Vec<_> = uses.map(|usage| usage.nest).collect();
    nests.sort_unstable();
    nests.dedup();
    nests
}

/// Whether a tensor only prepares another: it needs no buffer, even when nothing else is fused.
pub(super) fn is_auxiliary(
    value: Value<'_>,
    computation: &Computation<'_>,
    uses: &Uses<'_>,
) -> bool {
    let is_reshape = |op| matches!(TensorOp::of(op), Some(TensorOp::Reshape(_)));
    let starts_reductions =
        || !uses.is_empty() && uses.iter().all(|(usage, _)| usage.phase == Phase::Start);
    match computation {
        Computation::Empty(_) | Computation::Slice(..) => true,
        Computation::Reshape(_) => matches!(value.users()[..], [user] if is_reshape(user)),
        Computation::Structured(_) | Computation::Uniform(_) => {
            computation.work() == Work::Generate && starts_reductions()
        }
    }
}
