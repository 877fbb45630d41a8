//! Loops and branches stay what they are, but the tensors that they carry move to buffers outside them.
//!
//! ```text
//! %r = scf.for ... iter_args(%a = %x) {      <%x into %buffer>
//!   ...                                      scf.for ... {
//!   scf.yield %new                             <%new into %buffer>
//! }                                          }
//! ```
//!
//! A branch's result gets the buffer of the tensor that it is a new version of, if that is dead afterwards. The side
//! that changes nothing then does nothing.

use super::{
    carried::terminator,
    lower::Lowering,
    memory::Ownership,
    statement::{Body, Statement, is_tensor},
    swap::{Cycle, Loop, is_large},
};
use crate::element::Element;
use rustc_hash::FxHashMap;
use toy_emit::{
    affine,
    scf::{self, Control},
    types_of, with_stack,
};
use toy_mlir::{Block, Builder, Op, Value};

fn others<'c>(values: impl Iterator<Item = Value<'c>>) -> Vec<Value<'c>> {
    values.filter(|&value| !is_tensor(value)).collect()
}

impl<'c> Lowering<'c, '_> {
    pub(super) fn control(
        &mut self,
        b: Builder<'c>,
        statement: &Statement<'c>,
        control: Control,
        bodies: &[Body<'c>],
    ) {
        let op = statement.op;
        let all_results: Vec<_> = op.results().collect();
        let (mut carried, mut unfilled) = (Vec::new(), Vec::new());
        for (index, _) in self.plan.carried(op, op.operands()) {
            let position = (all_results.len() + index).checked_sub(op.operands().len());
            let result = position.map(|position| all_results[position]);
            carried.push(self.take_operand(statement, index).unwrap_or_else(|| {
                let buffer = self.allocate_operand(b, statement, index, result);
                if self.plan.fuses && is_large(buffer) {
                    unfilled.push((index, buffer));
                } else {
                    self.fill(b, op.operand(index), self.plan.sink(op, index), buffer);
                }
                buffer
            }));
        }
        let tensor_results = self.tensors(op, op.results());
        let other_results = others(op.results());
        let mut results = match control {
            Control::For => carried.clone(),
            Control::If => self.homes(b, statement, bodies, &tensor_results),
            Control::While => self.forwarded(b, bodies[0].block, &carried),
        };

        let operands = others(op.operands());
        let trip_count = scf::as_counted(op);
        let new = match trip_count {
            // The first three operands are the bounds and the step.
            Some(count) => affine::for_loop(b, count, &operands[3..]),
            None => control.rebuild(b, op, &operands, &types_of(&other_results)),
        };
        let may_swap = self.plan.fuses && control != Control::If && results == carried;
        let (outer_borders, outer_changes) = (self.borders.len(), self.memory.changes.len());
        let mut cycles = Vec::new();
        for (region, body) in bodies.iter().enumerate() {
            // The second region of an `scf.while` starts from the results, and renews what the loop carries.
            let (sources, targets) = if control == Control::While && region == 1 {
                (&results, &carried)
            } else {
                (&carried, &results)
            };
            let tensor_arguments = self.tensors(op, body.block.arguments());
            let other_arguments = others(body.block.arguments());
            let block = match trip_count {
                Some(_) => new.body(),
                None => new.add_block(region, &types_of(&other_arguments)),
            };
            self.replacements
                .extend(other_arguments.into_iter().zip(block.arguments()));
            self.own(&tensor_arguments, sources);
            let swaps = may_swap && region + 1 == bodies.len();
            cycles = with_stack(|| self.region(b, body, block, targets, swaps));
        }
        self.replacements
            .extend(other_results.into_iter().zip(new.results()));
        if control != Control::If {
            let mut changes = Vec::new();
            if !cycles.is_empty() {
                changes = self.memory.changes[outer_changes..].to_vec();
            }
            let lowered = Loop {
                old: op,
                new,
                carried,
                unfilled,
                cycles,
                changes,
                outer_borders,
            };
            let buffers = self.finish_loop(b, lowered);
            if may_swap {
                results = buffers;
            }
        }
        self.own(&tensor_results, &results);
    }

    fn tensors(
        &self,
        control: Op<'c>,
        values: impl ExactSizeIterator<Item = Value<'c>>,
    ) -> Vec<Value<'c>> {
        let carried = self.plan.carried(control, values);
        carried.into_iter().map(|(_, tensor)| tensor).collect()
    }

    /// A buffer for each of these results of an `scf.if`.
    fn homes(
        &mut self,
        b: Builder<'c>,
        statement: &Statement<'c>,
        bodies: &[Body<'c>],
        results: &[Value<'c>],
    ) -> Vec<Value<'c>> {
        let end = *bodies[bodies.len() - 1].times.end();
        let mut found = FxHashMap::default();
        for &(result, home) in &self.plan.homes[&statement.op] {
            if !found.contains_key(&result)
                && let Some(buffer) = self.take(home, statement, end)
            {
                found.insert(result, buffer);
            }
        }
        let buffer = |&result| {
            found
                .remove(&result)
                .unwrap_or_else(|| self.memory.allocate(b, result))
        };
        results.iter().map(buffer).collect()
    }

    fn own(&mut self, tensors: &[Value<'c>], buffers: &[Value<'c>]) {
        for (&tensor, &buffer) in tensors.iter().zip(buffers) {
            self.memory.assign(tensor, buffer, Ownership::Owned);
        }
    }

    /// A buffer for each tensor that an `scf.condition` passes on. One that the loop carries keeps its own.
    fn forwarded(
        &mut self,
        b: Builder<'c>,
        block: Block<'c>,
        carried: &[Value<'c>],
    ) -> Vec<Value<'c>> {
        let mut unclaimed: FxHashMap<_, _> = self
            .tensors(block.owner(), block.arguments())
            .into_iter()
            .zip(carried)
            .collect();
        let passed = self
            .tensors(block.owner(), terminator(block).operands())
            .into_iter();
        passed
            .map(|tensor| {
                unclaimed
                    .remove(&tensor)
                    .copied()
                    .unwrap_or_else(|| self.memory.allocate(b, tensor))
            })
            .collect()
    }

    /// Moves a body to its new block, and lowers it there. The tensors that it yields go to `targets`,
    /// unless it `swaps` them with other buffers, in the cycles that are returned.
    fn region(
        &mut self,
        b: Builder<'c>,
        body: &Body<'c>,
        block: Block<'c>,
        targets: &[Value<'c>],
        swaps: bool,
    ) -> Vec<Cycle<'c>> {
        let end = terminator(body.block);
        body.block.ops().for_each(|op| b.end_of(block).take(op));
        self.memory.enter(block);
        self.statements(body);

        let b = self.plan.ir.before(end);
        let yielded = self.plan.carried(body.block.owner(), end.operands());
        let operands: Vec<_> = yielded.into_iter().map(|(index, _)| index).collect();
        let destinations = if swaps {
            self.destinations(b, end, &operands, targets)
        } else {
            targets.to_vec()
        };
        let whole = |(&index, &buffer)| {
            let element = Element::each(&self.plan.sink(end, index).shape);
            (index, buffer, element)
        };
        let stores: Vec<_> = operands.iter().zip(&destinations).map(whole).collect();
        self.update(b, end, &stores);
        let cycles = self.cycles(b, targets, &destinations);
        let scalars = others(end.operands());
        if affine::is_for(block.owner()) {
            affine::yield_values(b.after(end), &scalars);
        } else {
            scf::terminate_like(b.after(end), end, &scalars);
        }
        self.discard(end);
        self.memory.leave(b);
        cycles
    }
}
