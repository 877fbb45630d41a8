//! Writes nests into buffers, and finds when one buffer can hold a tensor's old value and then its new one.

use super::{
    lower::Lowering,
    statement::{Statement, Time},
};
use crate::{
    element::Element,
    nest::{Access, Bindings, Nest},
};
use rustc_hash::FxHashSet;
use toy_emit::views;
use toy_mlir::{Builder, Op, Value};

const COPIED: &str =
    "copied before it is changed: the old value is still needed, or is not this function's own";

impl<'c> Lowering<'c, '_> {
    /// Writes a nest that stores `element` of `buffer`.
    pub(super) fn write(
        &mut self,
        b: Builder<'c>,
        nest: &Nest<'c, '_>,
        buffer: Value<'c>,
        element: &Element<'c>,
    ) {
        let b = b.at(nest.members[0].location);
        let memory = &self.memory;
        let loads = nest.loads().map(|(tensor, load)| {
            Access::new(
                b,
                memory.buffer(tensor),
                &load.element,
                &nest.extents_in(load.phase),
            )
        });
        let bindings = Bindings {
            store: Access::new(b, buffer, element, &nest.extents),
            loads: loads.collect(),
            inputs: nest.inputs(|tensor| memory.whole(b, tensor)),
        };
        let is_in_control = self.memory.is_in_control();
        let (shared, constants) = (&mut *self.shared, &mut self.memory.constants);
        if shared.outlines(nest, self.plan.fuses && is_in_control) {
            shared
                .outliner
                .call(b, nest, bindings, constants, &mut shared.symbols);
        } else {
            nest.write(b, &bindings, constants, true);
        }
    }

    /// Computes `tensor` into a buffer that holds nothing yet.
    pub(super) fn fill(
        &mut self,
        b: Builder<'c>,
        tensor: Value<'c>,
        nest: &Nest<'c, '_>,
        buffer: Value<'c>,
    ) {
        if !tensor.definition().is_some_and(views::is_empty) {
            self.write(b, nest, buffer, &Element::each(&nest.shape));
        }
    }

    /// A tensor's buffer for the statement to change, if nothing reads the tensor after `end`.
    pub(super) fn take(
        &mut self,
        tensor: Value<'c>,
        statement: &Statement<'c>,
        end: Time,
    ) -> Option<Value<'c>> {
        let is_dead = self.plan.tensors.contains_key(&tensor)
            && self.plan.is_dead_after(tensor, statement.block, end);
        if is_dead {
            self.memory.take(tensor, statement.time)
        } else {
            None
        }
    }

    /// A buffer with the value of an operand, which the statement may change. It is the operand's own if
    /// nothing reads that afterwards. It is to hold the statement's `result`.
    pub(super) fn take_or_copy(
        &mut self,
        b: Builder<'c>,
        statement: &Statement<'c>,
        operand: usize,
        result: Option<Value<'c>>,
    ) -> Value<'c> {
        if let Some(buffer) = self.take_operand(statement, operand) {
            return buffer;
        }
        let (op, buffer) = (
            statement.op,
            self.allocate_operand(b, statement, operand, result),
        );
        self.fill(b, op.operand(operand), self.plan.sink(op, operand), buffer);
        buffer
    }

    /// The first half of that: the operand's own buffer, if the statement may have it.
    pub(super) fn take_operand(
        &mut self,
        statement: &Statement<'c>,
        operand: usize,
    ) -> Option<Value<'c>> {
        let source = self.copied_whole(statement.op, operand)?;
        let buffer = self.take(source, statement, statement.time);
        if buffer.is_none() && self.plan.tensors[&source].count() > 1 {
            self.plan
                .ir
                .remark(statement.op.location(), || COPIED.to_owned());
        }
        buffer
    }

    /// The second half, but for filling the buffer.
    pub(super) fn allocate_operand(
        &mut self,
        b: Builder<'c>,
        statement: &Statement<'c>,
        operand: usize,
        result: Option<Value<'c>>,
    ) -> Value<'c> {
        let value = statement.op.operand(operand);
        let fitting = result.filter(|result| result.ty() == value.ty());
        self.memory.allocate(b, fitting.unwrap_or(value))
    }

    /// The stored tensor of which a sink is a whole copy, if it is one.
    pub(super) fn copied_whole(&self, op: Op<'c>, operand: usize) -> Option<Value<'c>> {
        let count = |tensor| self.plan.tensors[&tensor].count();
        let source = self.plan.sink(op, operand).as_copy()?;
        (count(source) == count(op.operand(operand))).then_some(source)
    }

    pub(super) fn buffers_read(&self, nest: &Nest<'c, '_>) -> Vec<Value<'c>> {
        let tensors = nest
            .loads()
            .map(|(tensor, _)| tensor)
            .chain(nest.gathered());
        tensors.map(|tensor| self.memory.buffer(tensor)).collect()
    }

    /// Whether a nest can store `element` of a buffer, and still read what it needs from there.
    pub(super) fn can_overwrite(
        &self,
        nest: &Nest<'c, '_>,
        buffer: Value<'c>,
        element: &Element<'c>,
    ) -> bool {
        let is_elsewhere = |tensor| self.memory.buffer(tensor) != buffer;
        nest.gathered().into_iter().all(is_elsewhere)
            && nest
                .loads()
                .all(|(tensor, load)| is_elsewhere(tensor) || nest.can_overwrite(load, element))
    }

    /// Stores operands of `op` to buffers that their own nests may be reading.
    ///
    /// A new value overwrites the old one directly if nothing can notice. If something can, as in
    /// `a = transpose(a)` or when two variables swap, it waits in a buffer of its own until all the
    /// new values have been computed.
    pub(super) fn update(
        &mut self,
        b: Builder<'c>,
        op: Op<'c>,
        targets: &[(usize, Value<'c>, Element<'c>)],
    ) {
        let mut read_later = FxHashSet::default();
        let mut steps = Vec::new();
        for (operand, buffer, element) in targets.iter().rev() {
            let nest = self.plan.sink(op, *operand);
            let read = self.buffers_read(nest);
            let is_harmless = self.can_overwrite(nest, *buffer, element);
            let is_there_already = nest.as_copy().is_some() && read[0] == *buffer && is_harmless;
            let has_no_value = op
                .operand(*operand)
                .definition()
                .is_some_and(views::is_empty);
            if !is_there_already && !has_no_value {
                steps.push((
                    *operand,
                    *buffer,
                    element,
                    is_harmless && !read_later.contains(buffer),
                ));
                read_later.extend(read);
            }
        }
        let mut waiting = Vec::new();
        for (operand, buffer, element, is_direct) in steps.into_iter().rev() {
            let (value, nest) = (op.operand(operand), self.plan.sink(op, operand));
            if is_direct {
                self.write(b, nest, buffer, element);
            } else {
                let temporary = self.memory.allocate_like(b, value);
                self.fill(b, value, nest, temporary);
                let temporary = self.memory.as_tensor(temporary);
                waiting.push((
                    Nest::copy(temporary, nest.shape.clone(), nest.members[0].location),
                    buffer,
                    element,
                ));
            }
        }
        for (copy, buffer, element) in waiting {
            self.write(b, &copy, buffer, element);
        }
    }
}
