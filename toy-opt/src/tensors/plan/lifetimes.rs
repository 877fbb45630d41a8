//! When a tensor is dead, so that its buffer can hold its next version; and keeping fusion from putting that off.
//!
//! ```text
//! row = a[i]            If this were fused into the last line, the old `a` would be read there,
//! a[i] = a[j]           and this line would have to copy all of it. So `row` is stored.
//! a[j] = row
//! ```

use super::{Plan, decide::Uses};
use crate::tensors::{
    carried::terminator,
    computation::Computation,
    lineage,
    statement::{Body, Statement, Time},
};
use std::{iter, ops::RangeInclusive};
use toy_mlir::{Block, Value};

/// One side of an `scf.if`.
pub(super) struct Branch<'c> {
    parent: Block<'c>,
    /// The times of the other side, which does not run if this one does.
    other: RangeInclusive<Time>,
}

impl<'c> Plan<'c, '_> {
    /// Whether anything reads the tensor from a buffer.
    pub(in crate::tensors) fn is_read(&self, value: Value<'c>) -> bool {
        self.tensors
            .get(&value)
            .is_some_and(|tensor| !tensor.reads.is_empty())
    }

    /// Whether nothing can read a tensor once the program has come to this time in this block.
    pub(in crate::tensors) fn is_dead_after(
        &self,
        value: Value<'c>,
        mut block: Block<'c>,
        time: Time,
    ) -> bool {
        let tensor = &self.tensors[&value];
        let mut skipped = Vec::new();
        while block != tensor.block {
            // A tensor from outside a loop is needed again in the next iteration.
            let Some(branch) = self.branches.get(&block) else {
                return false;
            };
            skipped.push(&branch.other);
            block = branch.parent;
        }
        let is_over =
            |read: &Time| *read <= time || skipped.iter().any(|times| times.contains(read));
        tensor.reads.iter().all(is_over)
    }

    /// Notes the sides of an `scf.if`, and the homes of its results.
    pub(super) fn note_branches(&mut self, statement: &Statement<'c>, bodies: &[Body<'c>]) {
        let op = statement.op;
        let end = *bodies[bodies.len() - 1].times.end();
        for (side, body) in bodies.iter().enumerate() {
            // Where there is no other side, the statement's own time stands for it, which is past.
            let other = bodies
                .get(1 - side)
                .map_or(statement.time..=statement.time, |other| other.times.clone());
            self.branches.insert(
                body.block,
                Branch {
                    parent: statement.block,
                    other,
                },
            );
        }
        // A tensor that both sides hand on is the best home. After that comes the one of `else`, which is
        // often there only to say that nothing changes.
        let (mut best, mut others) = (Vec::new(), Vec::new());
        for (index, result) in self.carried(op, op.results()) {
            let [first, second] = [&bodies[0], &bodies[1]].map(|body| {
                let is_outside = |value: Value<'c>| !value.block().owner().is_within(op);
                lineage::origins(
                    terminator(body.block).operand(index),
                    self.boundaries,
                    is_outside,
                )
            });
            for &home in second.iter().chain(&first) {
                if first.contains(&home) && second.contains(&home) {
                    best.push((result, home));
                } else {
                    others.push((result, home));
                }
                self.claim(home, end);
            }
        }
        self.homes.insert(op, [best, others].concat());
    }

    /// Notes that a statement would like to overwrite a tensor, and so any of which that is a reshape.
    pub(super) fn claim(&mut self, value: Value<'c>, time: Time) {
        self.claim = Some(self.claim.map_or(time, |claim| claim.min(time)));
        let mut next = self.tensors.get_mut(&value);
        while let Some(tensor) = next {
            tensor.claim = Some(time);
            let Some(Computation::Reshape(source)) = tensor.computation else {
                break;
            };
            next = self.tensors.get_mut(source);
        }
    }

    /// Whether fusing a tensor would read a larger one after a statement has wanted to overwrite that.
    pub(super) fn outlives_source(
        &self,
        value: Value<'c>,
        computation: &Computation<'c>,
        uses: &Uses<'c>,
    ) -> bool {
        let tensor = &self.tensors[&value];
        let times = uses.iter().map(|(usage, _)| self.nests[usage.nest.0].time);
        let last = times.chain(tensor.reads.iter().copied()).max();
        let is_earlier = |claim: Option<Time>| claim.is_some() && claim < last;
        if !is_earlier(self.claim) {
            return false;
        }
        // An operand that is smaller than the tensor is the cheaper of the two to store.
        let mut inputs = computation
            .inputs()
            .into_iter()
            .filter(|input| self.tensors[input].count() >= tensor.count());
        inputs.any(|input| {
            let mut sources = iter::once(input)
                .chain(self.sources(input))
                .map(|source| &self.tensors[&source]);
            sources.any(|source| is_earlier(source.claim) && source.count() > tensor.count())
        })
    }
}
