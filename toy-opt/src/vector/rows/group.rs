//! Nests that share their leading axes, and whether each of their rows can be computed without the others.

use super::member::Member;
use crate::{
    aliases::Aliases,
    vector::{kernel::Access, range::gcd},
};
use toy_mlir::Value;

#[derive(Clone)]
pub(super) struct Group<'c> {
    pub(super) members: Vec<Member<'c>>,
    /// The sizes of the leading axes: in attention with several heads, those of the heads and of the queries.
    pub(super) leading: Vec<usize>,
}

/// Where the rows of a buffer are: row `i` has `length` elements from `start + i * step` on.
pub(super) struct Rows {
    pub(super) start: i64,
    pub(super) length: usize,
    pub(super) step: usize,
}

impl<'c> Group<'c> {
    /// The members with their first leading axis, if they have one in common.
    pub(super) fn new(members: Vec<Member<'c>>, aliases: &Aliases<'c>) -> Option<Self> {
        let group = Self {
            members,
            leading: Vec::new(),
        };
        if group.has_hidden_dependence(aliases) {
            return None;
        }
        group.with_shorter_rows()
    }

    /// The same with one more leading axis, if the rows are still independent then.
    pub(super) fn with_shorter_rows(&self) -> Option<Self> {
        let rows = self.members.iter().map(Member::next_extent).fold(0, gcd);
        if rows <= 1 {
            return None;
        }
        let mut group = self.clone();
        group.leading.push(rows);
        for member in &mut group.members {
            member.lead_by(rows);
        }
        let is_independent = group
            .written()
            .all(|buffer| group.rows_of(buffer).is_some());
        is_independent.then_some(group)
    }

    pub(super) fn rows(&self) -> usize {
        self.leading.iter().product()
    }

    /// Whether a member is a call, as in a long program.
    pub(super) fn has_calls(&self) -> bool {
        self.members.iter().any(|member| member.op != member.loops)
    }

    /// The buffers that the tiles write to.
    pub(super) fn written(&self) -> impl Iterator<Item = Value<'c>> {
        let stores = self.members.iter().filter_map(Member::store);
        stores.map(|store| store.buffer)
    }

    pub(super) fn accesses(&self) -> impl Iterator<Item = (&Member<'c>, &Access<'c>)> {
        self.members
            .iter()
            .flat_map(|member| member.accesses().map(move |access| (member, access)))
    }

    /// `None` unless all the members go through a buffer's rows in step, and each stays inside the present row.
    pub(super) fn rows_of(&self, buffer: Value<'c>) -> Option<Rows> {
        let (mut low, mut high, mut common) = (i64::MAX, i64::MIN, None);
        for (member, access) in self.accesses() {
            if access.buffer != buffer {
                continue;
            }
            let step = access.step(member.tiled_axis());
            if *common.get_or_insert(step) != step {
                return None;
            }
            let span = member.span(access);
            low = low.min(*span.start());
            high = high.max(*span.end());
        }
        let step = common.filter(|&step| high - low < step)?;
        Some(Rows {
            start: low,
            length: (high - low + 1) as usize,
            step: step as usize,
        })
    }

    /// Whether something that is written may also be reached where no strides say which row is meant: under another
    /// name, or by a gather.
    fn has_hidden_dependence(&self, aliases: &Aliases<'c>) -> bool {
        self.written().any(|written| {
            let named = self.accesses().map(|(_, access)| access.buffer);
            let gathered = self.members.iter().flat_map(Member::tables);
            let mut others = named.filter(|&buffer| buffer != written).chain(gathered);
            others.any(|other| aliases.may_overlap(written, other))
        })
    }

    /// Whether two members go through the rows of one buffer, so that the second finds them in the cache.
    pub(super) fn are_linked(&self, first: usize, second: usize) -> bool {
        let [first, second] = [first, second].map(|position| &self.members[position]);
        let mut moving = first.accesses().filter(|access| first.moves(access));
        moving.any(|access| {
            let is_same = |other: &Access<'c>| other.buffer == access.buffer && second.moves(other);
            second.accesses().any(is_same)
        })
    }
}
