//! An update of most of a tensor that cannot be done in place, such as a step of a stencil.
//!
//! ```text
//! u[1:-1] = u[:-2] + u[2:]        new[1:-1] = u[:-2] + u[2:]
//!                                 new[:1] = u[:1]        the border
//!                                 new[-1:] = u[-1:]
//! ```
//!
//! The part is computed straight into another buffer, and only the rest is copied. In a loop the two buffers then
//! swap (`swap.rs`), and a side of the border that nothing changes is copied only until each of them has it.

use super::{
    lower::Lowering,
    memory::{Change, Ownership},
    region::Region,
    statement::Statement,
    swap::{Cycle, LEAST_SWAPPED},
};
use crate::{
    element::Element,
    nest::{Input, Method, Nest, Phase},
};
use toy_emit::{
    arith,
    scf::{self, Control},
    views::{self, Span},
};
use toy_mlir::{Builder, Value};

/// Where the elements of a border come from.
#[derive(Clone, Copy)]
enum Source<'c> {
    Buffer(Value<'c>),
    Uniform(Input<'c>),
}

/// A border that has still to be written.
pub(super) struct Border<'c> {
    /// The place for its code.
    b: Builder<'c>,
    source: Source<'c>,
    buffer: Value<'c>,
    inside: Region,
}

impl<'c> Lowering<'c, '_> {
    /// Lowers a `tensor.insert_slice` in this way if that copies less. Says whether it has.
    pub(super) fn insert_with_border(
        &mut self,
        b: Builder<'c>,
        statement: &Statement<'c>,
        spans: &[Span<'c>],
        element: &Element<'c>,
    ) -> bool {
        let (op, plan) = (statement.op, self.plan);
        let tensor = &plan.tensors[&op.result()];
        if !plan.fuses || tensor.count() < LEAST_SWAPPED {
            return false;
        }
        let Some(inside) = Region::of(spans, &tensor.shape) else {
            return false;
        };
        if inside.count() <= tensor.count() / 2 {
            return false;
        }
        let Some(source) = self.source_of_border(statement, element) else {
            return false;
        };
        let owner = statement.block.owner();
        let is_in_loop = matches!(Control::of(owner), Some(Control::For | Control::While))
            && self.memory.is_in_control()
            && owner.blocks().last() == Some(statement.block);

        let mut taken = None;
        if is_in_loop {
            taken = self.take_input(statement, source, element);
        }
        let buffer = match taken {
            Some(buffer) => {
                self.memory.narrow_change(buffer, inside.clone());
                buffer
            }
            None => self.memory.allocate(b, op.result()),
        };
        self.write(b, plan.sink(op, 0), buffer, element);
        self.memory.assign(op.result(), buffer, Ownership::Owned);
        plan.ir.remark(op.location(), || {
            "written to another buffer: only the border is copied".to_owned()
        });
        let border = Border {
            b,
            source,
            buffer,
            inside,
        };
        if is_in_loop {
            self.borders.push(border);
        } else {
            self.write_border(&border, |_| None);
        }
        true
    }

    /// `None` if the usual way is as good.
    fn source_of_border(
        &self,
        statement: &Statement<'c>,
        element: &Element<'c>,
    ) -> Option<Source<'c>> {
        let op = statement.op;
        if op.operand(1).definition().is_some_and(views::is_empty) {
            return None;
        }
        if let Some(input) = self.plan.sink(op, 1).as_uniform() {
            return Some(Source::Uniform(input));
        }
        let old = self.copied_whole(op, 1)?;
        let buffer = self.memory.buffer(old);
        let can_take = self.memory.is_owned(old)
            && self
                .plan
                .is_dead_after(old, statement.block, statement.time);
        // The value would have to come back to a branch's home, or to the buffer of a function's result.
        let is_bound = if self.memory.is_in_control() {
            Control::of(statement.block.owner()) == Some(Control::If)
                && !self.memory.is_local(buffer)
        } else {
            self.outputs.contains(&buffer)
        };
        if can_take && (is_bound || self.can_overwrite(self.plan.sink(op, 0), buffer, element)) {
            return None;
        }
        Some(Source::Buffer(buffer))
    }

    /// The buffer of a carried tensor that is dead, and that the part reads only where it writes. So a wave's new
    /// step takes the place of the one before last.
    fn take_input(
        &mut self,
        statement: &Statement<'c>,
        source: Source<'c>,
        element: &Element<'c>,
    ) -> Option<Value<'c>> {
        let part = self.plan.sink(statement.op, 0);
        for (tensor, _) in part.loads() {
            let buffer = self.memory.buffer(tensor);
            let fits = tensor.ty() == statement.op.result().ty()
                && !self.memory.is_local(buffer)
                && !matches!(source, Source::Buffer(old) if old == buffer)
                && self.can_overwrite(part, buffer, element);
            if fits && let Some(buffer) = self.take(tensor, statement, statement.time) {
                return Some(buffer);
            }
        }
        None
    }

    /// Writes the borders in the body of a loop, now that its cycles and all its changes are known.
    pub(super) fn write_borders(
        &mut self,
        borders: &[Border<'c>],
        cycles: &[Cycle<'c>],
        changes: &[Change<'c>],
        iteration: Option<Value<'c>>,
    ) {
        for border in borders {
            let cycle = cycles
                .iter()
                .find(|cycle| border.only_circulates_in(cycle, borders));
            self.write_border(border, |side| {
                let roles = &cycle?.roles;
                let touches = |change: &Change<'c>| {
                    roles.contains(&change.buffer)
                        && (change.region.as_ref()).is_none_or(|region| region.may_overlap(side))
                };
                if changes.iter().any(touches) {
                    return None;
                }
                let period = arith::index(border.b, roles.len());
                Some(arith::is_below(border.b, iteration?, period))
            });
        }
    }

    /// `condition` may give a side a condition, on which alone it is written.
    fn write_border(
        &mut self,
        border: &Border<'c>,
        condition: impl Fn(&Region) -> Option<Value<'c>>,
    ) {
        let method = match border.source {
            Source::Buffer(buffer) => Method::Load(self.memory.as_tensor(buffer)),
            Source::Uniform(input) => Method::Uniform(input),
        };
        for side in border.inside.border() {
            let mut nest = Nest::new(side.sizes());
            nest.add(method, side.each(), Phase::Last, border.b.location());
            let mut write = |b| self.write(b, &nest, border.buffer, &side.each());
            match condition(&side) {
                Some(condition) => scf::if_then(border.b, condition, write),
                None => write(border.b),
            }
        }
    }
}

impl<'c> Border<'c> {
    /// Whether each iteration puts the same border in the next buffer of the cycle, and no other comes into that.
    fn only_circulates_in(&self, cycle: &Cycle<'c>, all: &[Self]) -> bool {
        let is_same_each_time = match self.source {
            Source::Buffer(old) => cycle.next(old) == Some(self.buffer),
            Source::Uniform(Input::Number(_)) => cycle.roles.contains(&self.buffer),
            Source::Uniform(Input::Value(_)) => false,
        };
        let is_in_cycle = |border: &&Self| cycle.roles.contains(&border.buffer);
        is_same_each_time
            && cycle.spare.is_none_or(|spare| spare == self.buffer)
            && all.iter().filter(is_in_cycle).count() == 1
    }
}
