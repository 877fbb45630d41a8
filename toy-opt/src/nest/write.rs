//! Writes a planned nest as affine loops. Each copy of a payload's operation keeps its own location.

use super::{Constants, Member, Method, Nest, Phase};
use crate::{element::Element, structured::Structured};
use melior::ir::TypeLike;
use rustc_hash::FxHashMap;
use std::slice;
use toy_emit::{
    Mark,
    affine::{self, Mapped},
    arith, memref, structured,
};
use toy_mlir::{Attribute, Builder, LocationExt, Op, TypeExt, Value, linear::Linear};

/// Something that a nest takes from outside.
#[derive(Clone, Copy)]
pub(crate) enum Input<'c> {
    Value(Value<'c>),
    Number(Attribute<'c>),
}

impl<'c> Input<'c> {
    pub(crate) fn of(value: Value<'c>) -> Self {
        arith::as_constant(value).map_or(Self::Value(value), Self::Number)
    }
}

/// An element of a buffer.
#[derive(Clone)]
pub(crate) struct Access<'c> {
    pub(super) buffer: Value<'c>,
    pub(super) subscripts: Vec<Linear>,
}

impl<'c> Access<'c> {
    /// The element in the buffer's own subscripts, if it has such.
    pub(crate) fn direct(
        buffer: Value<'c>,
        element: &Element<'c>,
        extents: &[usize],
    ) -> Option<Self> {
        let subscripts = element.subscripts(&buffer.ty().shape()?, extents)?;
        Some(Self { buffer, subscripts })
    }

    /// The same, or else the element in a flat view of a plain buffer.
    pub(crate) fn new(
        b: Builder<'c>,
        buffer: Value<'c>,
        element: &Element<'c>,
        extents: &[usize],
    ) -> Self {
        if let Some(access) = Self::direct(buffer, element, extents) {
            return access;
        }
        if element.shift.is_empty() {
            let buffer = memref::view(b, buffer, &[memref::element_count(buffer)]);
            return Self {
                buffer,
                subscripts: vec![element.offset.clone()],
            };
        }
        // An affine subscript cannot depend on just any value, but a view's offset can.
        let range = element.offset.range(extents);
        let lowest = *range.start() as i64;
        let start = element.shifted(b, lowest);
        Self {
            buffer: memref::view_from(b, buffer, start, (range.end() - range.start() + 1) as usize),
            subscripts: vec![element.offset.clone().plus(-1, &Linear::number(lowest))],
        }
    }
}

/// The memory and the scalars that a nest works on.
pub(crate) struct Bindings<'c> {
    pub(crate) store: Access<'c>,
    /// For each member that is a load, in order.
    pub(crate) loads: Vec<Access<'c>>,
    /// For each member, its uniform value or its payload's captures.
    pub(crate) inputs: Vec<Vec<Input<'c>>>,
}

impl<'c> Nest<'c, '_> {
    /// The inputs of each member. `buffer` gives the memory of a tensor from which one gathers.
    pub(crate) fn inputs(&self, buffer: impl Fn(Value<'c>) -> Value<'c>) -> Vec<Vec<Input<'c>>> {
        let capture = |&(_, value): &(_, Value<'c>)| match value.ty().is_shaped() {
            true => Input::Value(buffer(value)),
            false => Input::of(value),
        };
        let inputs = |member: &Member<'c, '_>| match member.method {
            Method::Load(_) | Method::Forward => Vec::new(),
            Method::Uniform(input) => vec![input],
            Method::Compute(structured) => structured.captures.iter().map(capture).collect(),
        };
        self.members.iter().map(inputs).collect()
    }

    /// Whether there is a loop to write. A scalar needs none, unless it is a reduction.
    pub(crate) fn has_loops(&self) -> bool {
        !self.shape.is_empty() || self.reduction.is_some()
    }

    /// `keeps_locations` is false for a nest whose code is to have only that of `b`.
    pub(crate) fn write(
        &self,
        mut b: Builder<'c>,
        bindings: &Bindings<'c>,
        constants: &mut Constants<'c>,
        keeps_locations: bool,
    ) {
        let mut loads = bindings.loads.iter();
        let is_load = |member: &Member<'_, '_>| matches!(member.method, Method::Load(_));
        let mut writer = Writer {
            nest: self,
            bindings,
            accesses: self
                .members
                .iter()
                .map(|member| if is_load(member) { loads.next() } else { None })
                .collect(),
            constants,
            keeps_locations,
            counters: Vec::new(),
            values: vec![None; self.members.len()],
        };
        if self.has_loops() {
            for &extent in &self.extents {
                let op = affine::for_loop(b, extent, &[]);
                if writer.counters.is_empty() {
                    Mark::Nest.set(b, op);
                }
                writer.counters.push(op.body().argument(0));
                b = b.before(affine::yield_values(b.end_of(op.body()), &[]));
            }
        }
        writer.phase(b, Phase::Start);
        writer.reduction(b);
        writer.phase(b, Phase::Last);
        let Access { buffer, subscripts } = &bindings.store;
        Mapped::new(subscripts, &writer.counters).store(b, writer.value(0), *buffer);
    }
}

struct Writer<'c, 'a> {
    nest: &'a Nest<'c, 'a>,
    bindings: &'a Bindings<'c>,
    accesses: Vec<Option<&'a Access<'c>>>,
    constants: &'a mut Constants<'c>,
    keeps_locations: bool,
    counters: Vec<Value<'c>>,
    /// The element of each member that has been written.
    values: Vec<Option<Value<'c>>>,
}

impl<'c> Writer<'c, '_> {
    fn value(&self, member: usize) -> Value<'c> {
        self.values[member].expect("an operand is written before its users")
    }

    fn operands(&self, member: usize) -> Vec<Value<'c>> {
        self.nest.members[member]
            .operands
            .iter()
            .map(|operand| self.value(operand.0))
            .collect()
    }

    fn at(&self, b: Builder<'c>, member: usize) -> Builder<'c> {
        if self.keeps_locations {
            b.at(self.nest.members[member].location)
        } else {
            b
        }
    }

    fn input(&mut self, b: Builder<'c>, input: Input<'c>) -> Value<'c> {
        match input {
            Input::Value(value) => value,
            Input::Number(number) => self.constants.get(b, number),
        }
    }

    /// A load waits for its first user, so that the code reads in the order of the source.
    fn phase(&mut self, b: Builder<'c>, phase: Phase) {
        let members = self.nest.members.iter().enumerate().rev();
        let (loads, others): (Vec<_>, Vec<_>) = members
            .filter(|(_, member)| member.phase == phase)
            .partition(|&(id, _)| self.accesses[id].is_some());
        for (id, member) in others {
            member
                .operands
                .iter()
                .for_each(|operand| self.member(b, operand.0));
            self.member(b, id);
        }
        loads.into_iter().for_each(|(id, _)| self.member(b, id));
    }

    /// Writes a member, unless that has been done.
    fn member(&mut self, b: Builder<'c>, id: usize) {
        if self.values[id].is_some() {
            return;
        }
        let b = self.at(b, id);
        self.values[id] = Some(match self.nest.members[id].method {
            Method::Load(_) => {
                let Access { buffer, subscripts } = self.accesses[id].expect("each load is bound");
                Mapped::new(subscripts, &self.counters).load(b, *buffer)
            }
            Method::Uniform(_) => self.input(b, self.bindings.inputs[id][0]),
            Method::Forward => self.operands(id)[0],
            Method::Compute(structured) => self.payload(b, id, structured),
        });
    }

    /// The loops carry the total, which stands in for the payload's last operand.
    fn reduction(&mut self, b: Builder<'c>) {
        let is_reduction = |member: &Member<'_, '_>| matches!(member.method, Method::Compute(structured) if structured.is_reduction());
        let (Some(structured), Some(id)) = (
            self.nest.reduction,
            self.nest.members.iter().position(is_reduction),
        ) else {
            return;
        };
        let total = self.nest.members[id].operands[structured.operands.len() - 1].0;
        let mut inside = self.at(b, id);
        let mut loops = Vec::new();
        for extent in structured.reduced_extents() {
            let op = affine::for_loop(inside, extent, &[self.value(total)]);
            self.counters.push(op.body().argument(0));
            self.values[total] = Some(op.body().argument(1));
            inside = inside.end_of(op.body());
            loops.push(op);
        }
        self.phase(inside, Phase::Inner);
        let mut result = self.payload(inside, id, structured);
        for op in loops.into_iter().rev() {
            affine::yield_values(inside.end_of(op.body()), &[result]);
            result = op.result();
        }
        self.values[id] = Some(result);
    }

    fn payload(&mut self, b: Builder<'c>, id: usize, structured: &Structured<'c>) -> Value<'c> {
        let arguments = structured.operands.iter().map(|operand| operand.argument);
        let mut copies: FxHashMap<_, _> = arguments.zip(self.operands(id)).collect();
        for (&(name, _), &input) in structured.captures.iter().zip(&self.bindings.inputs[id]) {
            copies.insert(name, self.input(b, input));
        }
        for &op in &structured.payload {
            // The payload of a named operation may have no place in the source.
            let has_location = self.keeps_locations && op.location().in_file().is_some();
            let b = if has_location { b.at(op.location()) } else { b };
            let operands: Vec<_> = op.operands().map(|operand| copies[&operand]).collect();
            if let Some(dim) = structured::as_index(op) {
                copies.insert(op.result(), self.counter(b, id, structured, dim));
            } else if structured::is_arithmetic(op) {
                copies.extend(op.results().zip(copy(b, op, &operands).results()));
            } else {
                copies.insert(op.result(), memref::load(b, operands[0], &operands[1..]));
            }
        }
        copies[&structured.yielded]
    }

    fn counter(
        &self,
        b: Builder<'c>,
        id: usize,
        structured: &Structured<'c>,
        dim: usize,
    ) -> Value<'c> {
        let member = &self.nest.members[id];
        let counters = structured.counters(&member.element, &self.nest.extents_in(member.phase));
        let counters = counters.expect("an operation is fused only where it has subscripts");
        Mapped::new(slice::from_ref(&counters[dim].offset), &self.counters).apply(b)
    }
}

fn copy<'c>(b: Builder<'c>, op: Op<'c>, operands: &[Value<'c>]) -> Op<'c> {
    let copy = b.copy(op);
    copy.set_location(b.location());
    for (index, &operand) in operands.iter().enumerate() {
        copy.set_operand(index, operand);
    }
    copy
}
