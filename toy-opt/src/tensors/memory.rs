//! Which buffer holds each tensor. A buffer has the tensor's elements in row-major order, but may have another shape.

use super::{boundary::buffer_type, plan::View, region::Region, statement::Time};
use crate::nest::Constants;
use rustc_hash::{FxHashMap, FxHashSet};
use toy_emit::memref;
use toy_mlir::{Block, Builder, Type, TypeExt, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ownership {
    /// The buffer may be written to, once the tensor is dead.
    Owned,
    /// It is a caller's, a constant or another tensor's.
    Borrowed,
}

/// A block that is being written, and the buffers to free at its end.
struct Scope<'c> {
    block: Block<'c>,
    allocated: Vec<Value<'c>>,
}

/// A buffer that has been given to a statement to change, and the part that it changes, if that is known.
#[derive(Clone)]
pub(super) struct Change<'c> {
    pub(super) buffer: Value<'c>,
    pub(super) region: Option<Region>,
}

pub(super) struct Memory<'c> {
    buffers: FxHashMap<Value<'c>, (Value<'c>, Ownership)>,
    /// The part of its buffer that a tensor is, if it is not all of it.
    parts: FxHashMap<Value<'c>, Value<'c>>,
    /// The buffers that the statement of some time may not take, or not again.
    reserved: FxHashSet<(Value<'c>, Time)>,
    /// For a tensor, a buffer of the caller's in which it is best made.
    offers: FxHashMap<Value<'c>, Value<'c>>,
    /// Those of them that have been accepted.
    accepted: FxHashSet<Value<'c>>,
    /// The outermost block, and then those of the loops and branches that have started.
    scopes: Vec<Scope<'c>>,
    /// In the order of the statements.
    pub(super) changes: Vec<Change<'c>>,
    pub(super) constants: Constants<'c>,
}

impl<'c> Memory<'c> {
    pub(super) fn new(block: Block<'c>) -> Self {
        let mut memory = Self {
            buffers: FxHashMap::default(),
            parts: FxHashMap::default(),
            reserved: FxHashSet::default(),
            offers: FxHashMap::default(),
            accepted: FxHashSet::default(),
            scopes: Vec::new(),
            changes: Vec::new(),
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

    pub(super) fn is_in_control(&self) -> bool {
        self.scopes.len() > 1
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

    /// The tensor's memory, in the tensor's own shape.
    pub(super) fn whole(&self, b: Builder<'c>, tensor: Value<'c>) -> Value<'c> {
        let shaped = || memref::view(b, self.buffer(tensor), &shape_of(tensor));
        self.parts.get(&tensor).copied().unwrap_or_else(shaped)
    }

    /// Lets a tensor lie in the buffer of another.
    pub(super) fn assign_view(&mut self, b: Builder<'c>, tensor: Value<'c>, view: &View<'c>) {
        let buffer = self.buffer(view.source);
        self.assign(tensor, buffer, Ownership::Borrowed);
        if let Some(element) = &view.element {
            let (shape, start) = (
                shape_of(tensor),
                element.shifted(b, element.offset.constant()),
            );
            let stride = |axis| element.offset.coefficient(axis).max(1) as usize;
            let strides: Vec<_> = (0..shape.len()).map(stride).collect();
            self.parts.insert(
                tensor,
                memref::strided_view(b, buffer, start, &shape, &strides),
            );
        }
    }

    /// The buffer of a dead tensor, if the statement of this time may change it.
    pub(super) fn take(&mut self, tensor: Value<'c>, time: Time) -> Option<Value<'c>> {
        let &(buffer, ownership) = self.buffers.get(&tensor)?;
        if ownership == Ownership::Borrowed || !self.reserved.insert((buffer, time)) {
            return None;
        }
        self.note_change(buffer);
        Some(buffer)
    }

    pub(super) fn is_owned(&self, tensor: Value<'c>) -> bool {
        self.buffers[&tensor].1 == Ownership::Owned
    }

    pub(super) fn note_change(&mut self, buffer: Value<'c>) {
        let region = None;
        self.changes.push(Change { buffer, region });
    }

    /// Says which part the statement changes, if it has just taken this buffer.
    pub(super) fn narrow_change(&mut self, buffer: Value<'c>, region: Region) {
        if let Some(change) = self.changes.last_mut()
            && change.buffer == buffer
        {
            change.region = Some(region);
        }
    }

    /// Lets a buffer stand for a tensor that has no name, so that a nest can load it.
    pub(super) fn as_tensor(&mut self, buffer: Value<'c>) -> Value<'c> {
        self.assign(buffer, buffer, Ownership::Borrowed);
        buffer
    }

    /// Whether the innermost block has allocated the buffer.
    pub(super) fn is_local(&self, buffer: Value<'c>) -> bool {
        let scope = self.scopes.last();
        scope.is_some_and(|scope| scope.allocated.contains(&buffer))
    }

    /// Has the block around the innermost allocate and free such a buffer instead.
    pub(super) fn move_outwards(&mut self, b: Builder<'c>, buffer: Value<'c>) {
        let mut inner = self.scopes.pop().expect("a block was entered");
        inner.allocated.retain(|&other| other != buffer);
        let alloc = buffer.definition().expect("the buffer was allocated");
        self.top(b).take(alloc);
        self.scope().allocated.push(buffer);
        self.scopes.push(inner);
    }

    /// Keeps the statement of this time from taking a tensor's buffer.
    pub(super) fn reserve(&mut self, tensor: Value<'c>, time: Time) {
        self.reserved.insert((self.buffer(tensor), time));
    }

    /// Makes an existing buffer a tensor's own, to be freed with the others.
    pub(super) fn adopt(&mut self, tensor: Value<'c>, buffer: Value<'c>) {
        self.scope().allocated.push(buffer);
        self.assign(tensor, buffer, Ownership::Owned);
    }

    /// Offers a buffer that holds nothing yet to a tensor that would otherwise need a new one.
    pub(super) fn offer(&mut self, tensor: Value<'c>, buffer: Value<'c>) {
        self.offers.insert(tensor, buffer);
    }

    /// A buffer to hold `tensor`.
    pub(super) fn allocate(&mut self, b: Builder<'c>, tensor: Value<'c>) -> Value<'c> {
        match self.offers.get(&tensor) {
            Some(&buffer) if self.accepted.insert(buffer) => buffer,
            Some(_) | None => self.allocate_like(b, tensor),
        }
    }

    /// A new buffer that would fit `tensor`, from the top of the innermost block.
    pub(super) fn allocate_like(&mut self, b: Builder<'c>, tensor: Value<'c>) -> Value<'c> {
        self.allocate_typed(b, buffer_type(tensor.ty()))
    }

    pub(super) fn allocate_typed(&mut self, b: Builder<'c>, ty: Type<'c>) -> Value<'c> {
        let buffer = memref::alloc_of(self.top(b), ty).result();
        self.scope().allocated.push(buffer);
        buffer
    }

    /// The place for the innermost block's allocations.
    fn top(&self, b: Builder<'c>) -> Builder<'c> {
        match &self.scopes[..] {
            [_, .., innermost] => b.start_of(innermost.block),
            _ => self.constants.below(b),
        }
    }

    pub(super) fn allocate_for(&mut self, b: Builder<'c>, tensor: Value<'c>) -> Value<'c> {
        let buffer = self.allocate(b, tensor);
        self.assign(tensor, buffer, Ownership::Owned);
        buffer
    }
}

fn shape_of(tensor: Value<'_>) -> Vec<usize> {
    tensor.ty().shape().expect("the shape is known")
}
