//! Which buffer holds each tensor, and when one buffer can hold a tensor's old value and then its new one.

use super::{boundary::buffer_type, lower::Lowering, statement::Statement};
use crate::{
    element::Element,
    nest::{Access, Bindings, Constants, Nest},
};
use rustc_hash::{FxHashMap, FxHashSet};
use toy_emit::{memref, views};
use toy_mlir::{Block, Builder, Op, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ownership {
    /// The buffer may be written to, once the tensor is dead.
    Owned,
    /// It is a caller's or a constant, or has been given to another tensor.
    Borrowed,
}

/// A block that is being written, and the buffers to free at its end.
struct Scope<'c> {
    block: Block<'c>,
    allocated: Vec<Value<'c>>,
}

pub(super) struct Memory<'c> {
    buffers: FxHashMap<Value<'c>, (Value<'c>, Ownership)>,
    /// The outermost block, and then those of the loops and branches that have started.
    scopes: Vec<Scope<'c>>,
    pub(super) constants: Constants<'c>,
}

impl<'c> Memory<'c> {
    pub(super) fn new(block: Block<'c>) -> Self {
        let mut memory = Self {
            buffers: FxHashMap::default(),
            scopes: Vec::new(),
            constants: Constants::new(block),
        };
        memory.enter(block);
        memory
    }

    pub(super) fn enter(&mut self, block: Block<'c>) {
        self.scopes.push(Scope {
            block,
            allocated: Vec::new(),
        });
    }

    /// Frees the buffers of the innermost block, at its end.
    pub(super) fn leave(&mut self, b: Builder<'c>) {
        let Scope { block, allocated } = self.scopes.pop().expect("a block was entered");
        let b = block
            .terminator()
            .map_or(b.end_of(block), |end| b.before(end).at(end.location()));
        allocated
            .into_iter()
            .for_each(|buffer| memref::dealloc(b, buffer));
    }

    fn scope(&mut self) -> &mut Scope<'c> {
        self.scopes.last_mut().expect("a block was entered")
    }

    pub(super) fn buffer(&self, tensor: Value<'c>) -> Value<'c> {
        self.buffers[&tensor].0
    }

    pub(super) fn assign(&mut self, tensor: Value<'c>, buffer: Value<'c>, ownership: Ownership) {
        self.buffers.insert(tensor, (buffer, ownership));
    }

    /// Makes an existing buffer a tensor's own, to be freed with the others.
    pub(super) fn adopt(&mut self, tensor: Value<'c>, buffer: Value<'c>) {
        self.scope().allocated.push(buffer);
        self.assign(tensor, buffer, Ownership::Owned);
    }

    /// A buffer that would fit `tensor`, from the top of the innermost block.
    pub(super) fn allocate(&mut self, b: Builder<'c>, tensor: Value<'c>) -> Value<'c> {
        let top = match &self.scopes[..] {
            [_, .., innermost] => b.start_of(innermost.block),
            _ => self.constants.below(b),
        };
        let buffer = memref::alloc_of(top, buffer_type(tensor.ty())).result();
        self.scope().allocated.push(buffer);
        buffer
    }

    pub(super) fn allocate_for(&mut self, b: Builder<'c>, tensor: Value<'c>) -> Value<'c> {
        let buffer = self.allocate(b, tensor);
        self.assign(tensor, buffer, Ownership::Owned);
        buffer
    }
}

impl<'c> Lowering<'c, '_> {
    /// Writes a nest that stores `element` of `buffer`.
    fn write(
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
            inputs: nest.inputs(|tensor| memory.buffer(tensor)),
        };
        let (shared, constants) = (&mut *self.shared, &mut self.memory.constants);
        if shared.outlines() {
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

    /// A buffer with the value of an operand, which the statement may change. It is the operand's own if
    /// nothing reads that afterwards.
    pub(super) fn take_or_copy(
        &mut self,
        b: Builder<'c>,
        statement: &Statement<'c>,
        operand: usize,
    ) -> Value<'c> {
        let (value, nest) = (
            statement.op.operand(operand),
            self.plan.sink(statement.op, operand),
        );
        if let Some(source) = nest.as_copy() {
            let tensor = &self.plan.tensors[&source];
            // A tensor from outside a loop is needed again in the next iteration.
            let is_dead =
                tensor.last_read == Some(statement.time) && tensor.block == statement.block;
            if let (buffer, Ownership::Owned) = self.memory.buffers[&source]
                && is_dead
            {
                self.memory.assign(source, buffer, Ownership::Borrowed);
                return buffer;
            }
            self.plan.ir.remark(statement.op.location(), || "copied before it is changed: the old value is still needed, or is not this block's own".to_owned());
        }
        let buffer = self.memory.allocate(b, value);
        self.fill(b, value, nest, buffer);
        buffer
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
            let loads: Vec<_> = nest
                .loads()
                .map(|(tensor, load)| (self.memory.buffer(tensor), load))
                .collect();
            let gathered: Vec<_> = nest
                .gathered()
                .into_iter()
                .map(|tensor| self.memory.buffer(tensor))
                .collect();
            let is_harmless = !gathered.contains(buffer)
                && loads
                    .iter()
                    .all(|(source, load)| source != buffer || nest.can_overwrite(load, element));
            let is_there_already = nest.as_copy().is_some() && loads[0].0 == *buffer && is_harmless;
            if !is_there_already {
                steps.push((
                    *operand,
                    *buffer,
                    element,
                    is_harmless && !read_later.contains(buffer),
                ));
                read_later.extend(loads.into_iter().map(|(source, _)| source).chain(gathered));
            }
        }
        let mut waiting = Vec::new();
        for (operand, buffer, element, is_direct) in steps.into_iter().rev() {
            let (value, nest) = (op.operand(operand), self.plan.sink(op, operand));
            if is_direct {
                self.write(b, nest, buffer, element);
            } else {
                let temporary = self.memory.allocate(b, value);
                self.fill(b, value, nest, temporary);
                // The buffer stands for a tensor that has no name.
                self.memory
                    .assign(temporary, temporary, Ownership::Borrowed);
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
