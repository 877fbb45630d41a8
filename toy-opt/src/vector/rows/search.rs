//! Finds the nests that can join a first one.
//!
//! The group is written where its last member is, so the others sink past what lies between. An operation there that
//! must follow one of them is moved to after the group, and then so is whatever must follow that.

use super::{
    effects::Effects,
    group::Group,
    member::Member,
    nests::Nests,
    tiling::{self, Tiling},
};
use crate::{aliases::Aliases, vector::Machine};
use std::iter;
use toy_mlir::Op;

/// More nests than this make one function that is slow to compile.
const MOST_MEMBERS: usize = 24;
/// The search ends after so many nests in a row that did not join, or so many operations.
const MOST_MISSES: usize = 8;
const MOST_OPERATIONS: usize = 256;
/// A nest with fewer iterations than this starts no group.
const LEAST_ITERATIONS: usize = 256;

/// What is done after the group's loop.
#[derive(Clone, Copy)]
pub(super) enum Later<'c> {
    Moved(Op<'c>),
    /// The tasks' totals for this member are combined.
    Totals(usize),
}

pub(super) struct Found<'c> {
    pub(super) group: Group<'c>,
    pub(super) tiling: Tiling,
    pub(super) later: Vec<Later<'c>>,
}

pub(super) struct Search<'c, 'a> {
    pub(super) machine: Machine,
    pub(super) aliases: &'a Aliases<'c>,
    pub(super) nests: &'a Nests<'c>,
}

impl<'c> Search<'c, '_> {
    pub(super) fn from(&self, nest: Op<'c>) -> Option<Found<'c>> {
        let mut firsts = Member::candidates(self.nests, nest);
        firsts.retain(|first| first.kernel.iterations() >= LEAST_ITERATIONS);
        let groups = firsts.iter().filter_map(|first| self.linked_to(first));
        // Of two that are as large, the first has no totals to combine.
        groups.rev().max_by_key(|found| found.group.members.len())
    }

    /// A nest that shares nothing with the earlier members may do so with a later one. So all that can join are
    /// taken first, and then those are left out that have turned out to be strangers.
    fn linked_to(&self, first: &Member<'c>) -> Option<Found<'c>> {
        let found = self.grow(first, |_| true)?;
        let linked = linked_nests(&found.group);
        if linked.len() == found.group.members.len() {
            return Some(found);
        }
        self.grow(first, |op| linked.contains(&op))
    }

    fn grow(&self, first: &Member<'c>, may_join: impl Fn(Op<'c>) -> bool) -> Option<Found<'c>> {
        let mut members: Vec<Member<'c>> = Vec::new();
        let mut found = None;
        let (mut inside, mut later) = (Vec::new(), Vec::<(Later<'c>, Effects<'c>)>::new());
        let mut misses = 0;
        for op in iter::successors(Some(first.op), |op| op.next()).take(MOST_OPERATIONS) {
            let Some(effects) = self.nests.effects(op) else {
                break;
            };
            let waits = |effects: &Effects<'c>| {
                let mut earlier = later.iter().map(|(_, effects)| effects);
                earlier.any(|earlier| effects.follows(earlier, self.aliases))
            };
            let in_tiles = |member: &Member<'c>| match member.accumulates {
                true => Effects::within_reduction(&member.kernel),
                false => effects.clone(),
            };

            let mut joined = (op == first.op).then(|| first.clone());
            if op != first.op && self.nests.loops(op).is_some() {
                misses += 1;
                for member in Member::candidates(self.nests, op) {
                    if may_join(op)
                        && !waits(&in_tiles(&member))
                        && let Some(larger) = self.join(&members, &member, found.as_ref())
                    {
                        (found, joined, misses) = (Some(larger), Some(member), 0);
                        break;
                    }
                }
            }

            if let Some(member) = joined {
                inside.push(in_tiles(&member));
                if member.accumulates {
                    let around = Effects::around_reduction(&member.kernel);
                    later.push((Later::Totals(members.len()), around));
                }
                members.push(member);
                if let Some(found) = &mut found {
                    found.later = later.iter().map(|&(step, _)| step).collect();
                }
            } else if waits(&effects) || inside.iter().any(|m| effects.follows(m, self.aliases)) {
                later.push((Later::Moved(op), effects));
            }
            if misses == MOST_MISSES || members.len() == MOST_MEMBERS {
                break;
            }
        }
        found
    }

    /// The group with one more member, unless that makes it illegal, or worse than it was `before`.
    fn join(
        &self,
        members: &[Member<'c>],
        new: &Member<'c>,
        before: Option<&Found<'c>>,
    ) -> Option<Found<'c>> {
        let all = members.iter().chain([new]).cloned().collect();
        let (group, tiling) = tiling::choose(self.machine, Group::new(all, self.aliases)?)?;
        let rows = before.map_or(members[0].next_extent(), |found| found.group.rows());
        let is_linked = (0..members.len()).any(|old| group.are_linked(old, members.len()));
        let spoils_tiles = before.is_some() && tiling::overflows(self.machine, &group);
        if group.rows() < rows && (!is_linked || spoils_tiles) {
            return None;
        }
        Some(Found {
            group,
            tiling,
            later: Vec::new(),
        })
    }
}

/// The first member, those that are linked to it, those that are linked to them, and so on.
fn linked_nests<'c>(group: &Group<'c>) -> Vec<Op<'c>> {
    let (mut reached, mut next) = (vec![0], 0);
    while let Some(&known) = reached.get(next) {
        for other in 0..group.members.len() {
            if !reached.contains(&other) && group.are_linked(known, other) {
                reached.push(other);
            }
        }
        next += 1;
    }
    reached
        .iter()
        .map(|&position| group.members[position].op)
        .collect()
}
