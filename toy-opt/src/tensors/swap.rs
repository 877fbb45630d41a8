//! A tensor that a loop cannot update in place is not copied back: its buffers change roles.
//!
//! ```text
//! for i in range(n) {        affine.for %i = 0 to n {
//!   u = transpose(u);          %old = arith.select <%i is even>, %a, %b
//! }                            %new = arith.select <%i is even>, %b, %a
//!                              <the transpose of %old into %new>
//! ```
//!
//! 1. The body is lowered as if for its first iteration, with a buffer in each role.
//! 2. At its end, each carried value stays in the buffer where it is, or goes to one that is free.
//! 3. That permutes the roles. In each cycle of the permutation, a role's buffer is selected by the iteration's number.
//! 4. If the trip count is known, so is the buffer of each result. If not, the results are copied back once.

use super::{carried::terminator, lower::Lowering, memory::Change};
use crate::{element::Element, nest::Nest};
use rustc_hash::{FxHashMap, FxHashSet};
use toy_emit::{affine, arith, memref, scf};
use toy_mlir::{Block, Builder, Op, Type, TypeExt, Value, types};

/// A tensor with fewer elements is copied in no more time than it takes to select its buffer.
pub(super) const LEAST_SWAPPED: usize = 128;

/// Buffers that take turns. Each role is named by the buffer with which the body was lowered.
pub(super) struct Cycle<'c> {
    /// The buffer that has one of these roles has the role before it in the next iteration.
    pub(super) roles: Vec<Value<'c>>,
    /// The last of them, if that starts each iteration with nothing in it.
    pub(super) spare: Option<Value<'c>>,
    /// The buffer of each role, in the first iteration.
    buffers: Vec<Value<'c>>,
    /// A buffer that only the first iteration reads, in the first role.
    start: Option<Value<'c>>,
}

impl<'c> Cycle<'c> {
    /// The role in which the value for this one's next iteration is left.
    pub(super) fn next(&self, role: Value<'c>) -> Option<Value<'c>> {
        let position = self.roles.iter().position(|&other| other == role)?;
        Some(self.roles[(position + 1) % self.roles.len()])
    }

    /// The buffer of the role at this position, after so many iterations.
    fn select(&self, b: Builder<'c>, position: usize, iteration: Value<'c>) -> Value<'c> {
        let (period, shape) = (self.roles.len(), shape_of(self.roles[position]));
        let phase = arith::remui(b, iteration, arith::index(b, period));
        let view = |buffer| memref::view(b, buffer, &shape);
        let select_if = |number, expected, yes, no| {
            let is_now = arith::equal(b, number, arith::index(b, expected));
            arith::select(b, is_now, view(yes), no)
        };
        let mut chosen = view(self.buffers[position]);
        for turn in 1..period {
            chosen = select_if(
                phase,
                turn,
                self.buffers[(position + turn) % period],
                chosen,
            );
        }
        match self.start {
            Some(start) if position == 0 => select_if(iteration, 0, start, chosen),
            Some(_) | None => chosen,
        }
    }
}

/// A loop whose body has been lowered.
pub(super) struct Loop<'c> {
    /// The operation on tensors, and the one that takes its place.
    pub(super) old: Op<'c>,
    pub(super) new: Op<'c>,
    pub(super) carried: Vec<Value<'c>>,
    /// The operands whose buffers have not been filled yet, by their positions.
    pub(super) unfilled: Vec<(usize, Value<'c>)>,
    pub(super) cycles: Vec<Cycle<'c>>,
    pub(super) changes: Vec<Change<'c>>,
    /// How many of the pending borders come from before it.
    pub(super) outer_borders: usize,
}

fn shape_of(buffer: Value<'_>) -> Vec<usize> {
    buffer.ty().shape().expect("the shape is known")
}

fn can_swap<'c>(x: Value<'c>, y: Value<'c>) -> bool {
    x.ty().element() == y.ty().element() && memref::element_count(x) == memref::element_count(y)
}

pub(super) fn is_large(buffer: Value<'_>) -> bool {
    memref::element_count(buffer) >= LEAST_SWAPPED
}

impl<'c> Lowering<'c, '_> {
    /// The buffer in which to leave each of these operands of a loop's `scf.yield`, whose old values are in `carried`.
    pub(super) fn destinations(
        &mut self,
        b: Builder<'c>,
        end: Op<'c>,
        operands: &[usize],
        carried: &[Value<'c>],
    ) -> Vec<Value<'c>> {
        let mut free: Vec<_> = carried.iter().copied().filter(|&x| is_large(x)).collect();
        let mut settled = FxHashSet::default();
        let mut stays = Vec::new();
        let mut last_readers = FxHashMap::default();
        for (slot, &operand) in operands.iter().enumerate() {
            let own = carried[slot];
            let present = self
                .copied_whole(end, operand)
                .map(|tensor| self.memory.buffer(tensor))
                .filter(|&buffer| is_large(own) && can_swap(buffer, own))
                .filter(|&buffer| self.memory.is_local(buffer) || carried.contains(&buffer))
                .filter(|&buffer| settled.insert(buffer));
            if present.is_none() {
                for buffer in self.buffers_read(self.plan.sink(end, operand)) {
                    last_readers.insert(buffer, slot);
                }
            }
            stays.push(present);
        }
        free.retain(|buffer| !settled.contains(buffer));

        let mut destinations = Vec::new();
        for (slot, &operand) in operands.iter().enumerate() {
            let (own, nest) = (carried[slot], self.plan.sink(end, operand));
            if stays[slot].is_some() || !is_large(own) {
                destinations.push(stays[slot].unwrap_or(own));
                continue;
            }
            // Its own buffer is best, and then one that another value has left.
            let is_left = |&other: &usize| other < slot || stays[other].is_some();
            let others = (0..carried.len())
                .filter(is_left)
                .map(|other| carried[other]);
            let usable = [own].into_iter().chain(others).find(|&buffer| {
                can_swap(buffer, own)
                    && free.contains(&buffer)
                    && last_readers.get(&buffer).is_none_or(|&last| last <= slot)
                    && self.can_overwrite(nest, buffer, &Element::each(&nest.shape))
            });
            let buffer =
                usable.unwrap_or_else(|| self.memory.allocate_like(b, end.operand(operand)));
            free.retain(|&other| other != buffer);
            self.memory.note_change(buffer);
            destinations.push(buffer);
        }
        destinations
    }

    /// The cycles that those destinations make. Their spare buffers are allocated outside the loop from now on.
    pub(super) fn cycles(
        &mut self,
        b: Builder<'c>,
        carried: &[Value<'c>],
        destinations: &[Value<'c>],
    ) -> Vec<Cycle<'c>> {
        let mut moves: Vec<_> = carried.iter().zip(destinations).collect();
        moves.retain(|(from, to)| from != to);
        // A chain that ends in a spare buffer must be followed from its start, where nothing moves in.
        moves.sort_by_key(|(from, _)| destinations.contains(from));
        let mut next: FxHashMap<_, _> = moves.iter().copied().collect();
        let mut cycles = Vec::new();
        for (first, _) in moves {
            let (mut roles, mut role) = (Vec::new(), first);
            while let Some(following) = next.remove(role) {
                roles.push(*role);
                role = following;
            }
            if roles.is_empty() {
                continue;
            }
            let spare = (role != first).then_some(*role);
            if let Some(spare) = spare {
                self.memory.move_outwards(b, spare);
                roles.push(spare);
            }
            cycles.push(Cycle {
                buffers: roles.clone(),
                roles,
                spare,
                start: None,
            });
        }
        cycles
    }

    /// Writes all that had to wait for the cycles. Returns the buffer of each carried tensor after the loop.
    pub(super) fn finish_loop(&mut self, b: Builder<'c>, mut lowered: Loop<'c>) -> Vec<Value<'c>> {
        self.fill_first_values(b.before(lowered.new), &mut lowered);
        let borders = self.borders.split_off(lowered.outer_borders);
        let Loop { new, cycles, .. } = &lowered;
        if cycles.is_empty() {
            self.write_borders(&borders, &[], &[], None);
            return lowered.carried;
        }
        self.plan.ir.remark(lowered.old.location(), || {
            let count: usize = cycles.iter().map(|cycle| cycle.roles.len()).sum();
            format!("not copied back: {count} buffers take turns in this loop")
        });
        let trip_count = affine::as_for(*new);
        let mut counter = None;
        if trip_count.is_none() {
            let ty = types::memref(&[], Type::index(b.context()));
            let (cell, before) = (self.memory.allocate_typed(b, ty), b.before(*new));
            memref::store(before, arith::index(before, 0), cell, &[]);
            counter = Some(cell);
        }
        for block in new.blocks() {
            let top = b.start_of(block);
            let iteration = match counter {
                Some(cell) => memref::load(top, cell, &[]),
                None => block.argument(0),
            };
            if new.blocks().last() == Some(block) {
                self.write_borders(&borders, cycles, &lowered.changes, Some(iteration));
                if let Some(cell) = counter {
                    let end = b.before(terminator(block));
                    let next = arith::addi(end, iteration, arith::index(end, 1));
                    memref::store(end, next, cell, &[]);
                }
            }
            let top = iteration
                .definition()
                .map_or(b.start_of(block), |load| b.after(load));
            select_buffers(top, block, cycles, iteration);
        }

        let mut results = FxHashMap::default();
        for cycle in cycles {
            match counter {
                Some(cell) => self.copy_back(b, cycle, memref::load(b, cell, &[])),
                None => {
                    let mut buffers = cycle.buffers.clone();
                    buffers.rotate_left(trip_count.unwrap_or(0) % cycle.roles.len());
                    results.extend(cycle.roles.iter().copied().zip(buffers));
                }
            }
        }
        let result = |role| results.get(role).copied().unwrap_or(*role);
        lowered.carried.iter().map(result).collect()
    }

    /// A value that alternates with a spare buffer starts in the one that lets it end in its own, which may be
    /// the caller's. If it starts as a copy that no iteration changes, the first reads the original instead.
    fn fill_first_values(&mut self, b: Builder<'c>, lowered: &mut Loop<'c>) {
        let trip_count = affine::as_for(lowered.new).unwrap_or(0);
        for &(operand, mut buffer) in &lowered.unfilled {
            let alternates = |cycle: &&mut Cycle<'c>| {
                cycle.roles[0] == buffer && cycle.spare == Some(cycle.roles[1])
            };
            if let Some(cycle) = lowered.cycles.iter_mut().find(alternates)
                && trip_count > 0
            {
                let is_changed = lowered.changes.iter().any(|change| change.buffer == buffer);
                cycle.start = self
                    .copied_whole(lowered.old, operand)
                    .map(|tensor| self.memory.buffer(tensor))
                    .filter(|&source| !is_changed && can_swap(source, buffer))
                    .filter(|source| !lowered.carried.contains(source));
                cycle.buffers.rotate_left(trip_count % 2);
                if cycle.start.is_some() {
                    continue;
                }
                buffer = cycle.buffers[0];
            }
            let nest = self.plan.sink(lowered.old, operand);
            self.fill(b, lowered.old.operand(operand), nest, buffer);
        }
    }

    /// Puts each value of a cycle in the buffer that it started in.
    fn copy_back(&mut self, b: Builder<'c>, cycle: &Cycle<'c>, iterations: Value<'c>) {
        let values = cycle.roles.len() - usize::from(cycle.spare.is_some());
        let phase = arith::remui(b, iterations, arith::index(b, cycle.roles.len()));
        scf::if_then(b, arith::unequal(b, phase, arith::index(b, 0)), |b| {
            let mut sources = Vec::new();
            for position in 0..values {
                let mut source = cycle.select(b, position, iterations);
                // One value's buffer may hold another.
                if values > 1 {
                    let waiting = self.memory.allocate_typed(b, source.ty());
                    self.copy(b, source, waiting);
                    source = waiting;
                }
                sources.push(source);
            }
            for (source, &role) in sources.into_iter().zip(&cycle.roles) {
                self.copy(b, source, role);
            }
        });
    }

    fn copy(&mut self, b: Builder<'c>, from: Value<'c>, to: Value<'c>) {
        let nest = Nest::copy(self.memory.as_tensor(from), shape_of(from), b.location());
        self.write(b, &nest, to, &Element::each(&nest.shape));
    }
}

/// Has a block use the buffer that has each role in this iteration. `b` is at its top.
fn select_buffers<'c>(
    b: Builder<'c>,
    block: Block<'c>,
    cycles: &[Cycle<'c>],
    iteration: Value<'c>,
) {
    let mut users = Vec::new();
    for op in block.ops() {
        users.push(op);
        users.extend(op.descendants());
    }
    let mut selected = FxHashMap::default();
    for cycle in cycles {
        for (position, &role) in cycle.roles.iter().enumerate() {
            selected.insert(role, cycle.select(b, position, iteration));
        }
    }
    for user in users {
        for (index, operand) in user.operands().enumerate() {
            if let Some(&buffer) = selected.get(&operand) {
                user.set_operand(index, buffer);
            }
        }
    }
}
