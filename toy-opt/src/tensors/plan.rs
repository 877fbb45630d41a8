//! Decides which tensors get a buffer, and what each loop nest takes in.
//!
//! A body is walked backwards, so that all uses of a tensor are known when it is reached. A stored tensor
//! starts a nest. So does a *sink*: an operand that has to end up in a particular buffer, such as a
//! function's result or a value that a loop carries. The IR is not changed.

mod decide;
mod remarks;

pub(super) use decide::nests_of;

use super::{
    boundary::{Boundaries, returns_in_buffers},
    computation::Computation,
    statement::{Body, Kind, Statement, Time, is_tensor, stays_if_used, tensor_uses},
};
use crate::{
    element::Element,
    nest::{MemberId, Nest, Phase},
    structured::known_shape,
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;
use toy_emit::types_of;
use toy_mlir::{Block, Ir, Location, Op, TypeExt, Value};

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct NestId(usize);

/// A use of a tensor: in which nest, at which element, and where with respect to the nest's reduction.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Use<'c> {
    pub(super) nest: NestId,
    pub(super) element: Element<'c>,
    pub(super) phase: Phase,
}

/// A nest, with its place and with what fusion needs to know of it.
pub(super) struct PlannedNest<'c, 'a> {
    pub(super) nest: Nest<'c, 'a>,
    pub(super) block: Block<'c>,
    time: Time,
    location: Location<'c>,
    /// The operations in the payloads that it has taken in.
    pub(super) operations: usize,
    /// The tensors that it reads and that no nest computes.
    pub(super) inputs: FxHashSet<Value<'c>>,
    /// The large tensors that it loads, among those that come after the one being decided.
    pub(super) large_loads: FxHashSet<Value<'c>>,
}

/// The member that needs an element, and as which operand. A nest's result has none.
type User = Option<(MemberId, usize)>;

pub(super) struct Tensor<'c, 'a> {
    pub(super) shape: Rc<[usize]>,
    /// The block that defines it.
    pub(super) block: Block<'c>,
    /// How its elements are computed, unless they are in memory from the start.
    computation: Option<&'a Computation<'c>>,
    /// Whether it comes from a foreign operation.
    pub(super) is_foreign: bool,
    is_needed_whole: bool,
    /// When its buffer is last read. After that the buffer may be given to another tensor.
    pub(super) last_read: Option<Time>,
    pub(super) is_stored: bool,
    /// The nest that fills its buffer.
    pub(super) nest: Option<NestId>,
    uses: Vec<(Use<'c>, User)>,
}

pub(super) struct Plan<'c, 'a> {
    pub(super) ir: Ir<'c>,
    pub(super) boundaries: &'a Boundaries<'c>,
    /// Whether the body is that of a function whose results go to buffers, or are passed by value.
    pub(super) has_boundary: bool,
    fuses: bool,
    /// Each tensor of known shape.
    pub(super) tensors: FxHashMap<Value<'c>, Tensor<'c, 'a>>,
    /// The shape of each type that has been met, if it is such a tensor's.
    shapes: FxHashMap<usize, Option<Rc<[usize]>>>,
    nests: Vec<PlannedNest<'c, 'a>>,
    sinks: FxHashMap<(Op<'c>, usize), NestId>,
}

impl<'c, 'a> Plan<'c, 'a> {
    pub(super) fn new(
        ir: Ir<'c>,
        body: &'a Body<'c>,
        boundaries: &'a Boundaries<'c>,
        fuses: bool,
    ) -> Self {
        let mut plan = Self {
            ir,
            boundaries,
            has_boundary: boundaries.has_body(body),
            fuses,
            tensors: FxHashMap::with_capacity_and_hasher(body.statements.len(), Default::default()),
            shapes: FxHashMap::default(),
            nests: Vec::new(),
            sinks: FxHashMap::default(),
        };
        for argument in body.block.arguments() {
            plan.define(argument, None, !plan.has_boundary);
        }
        body.walk(&mut |statement| plan.define_results(statement));
        plan.body(body);
        plan
    }

    pub(super) fn nest(&self, id: NestId) -> &Nest<'c, 'a> {
        &self.nests[id.0].nest
    }

    /// The nest that computes an operand which is a sink.
    pub(super) fn sink(&self, op: Op<'c>, operand: usize) -> &Nest<'c, 'a> {
        self.nest(self.sinks[&(op, operand)])
    }

    /// Roughly how many nests there are to write.
    pub(super) fn length(&self) -> usize {
        /// So many fused operations make a program as long as one more nest does.
        const OPERATIONS_IN_A_NEST: usize = 200;
        let stored = self
            .tensors
            .values()
            .filter(|tensor| tensor.is_stored)
            .count();
        let operations: usize = self.nests.iter().map(|nest| nest.operations).sum();
        (stored + self.sinks.len()).max(operations / OPERATIONS_IN_A_NEST)
    }

    /// Whether a statement is left as it is: a call or a return is, if its function keeps its tensors.
    pub(super) fn is_foreign(&self, statement: &Statement<'c>) -> bool {
        match statement.kind {
            Kind::Foreign => true,
            Kind::Call(callee) => !self.boundaries.has(callee),
            Kind::Return => !self.has_boundary,
            Kind::Extract(tensor) | Kind::Lend(tensor) => self.tensors[&tensor].is_foreign,
            Kind::Compute(_)
            | Kind::Constant(_)
            | Kind::FromElements
            | Kind::Insert(_)
            | Kind::InsertSlice(_)
            | Kind::Adopt(_)
            | Kind::Control(..)
            | Kind::Yield => false,
        }
    }

    /// Whether a foreign operation needs a copy of this tensor.
    pub(super) fn is_exported(&self, value: Value<'c>) -> bool {
        !value.definition().is_some_and(stays_if_used)
            && self
                .tensors
                .get(&value)
                .is_some_and(|tensor| !tensor.is_foreign)
    }

    fn define(
        &mut self,
        value: Value<'c>,
        computation: Option<&'a Computation<'c>>,
        is_foreign: bool,
    ) {
        if !is_tensor(value) {
            return;
        }
        let shape = || known_shape(value.ty()).map(Rc::from);
        if let Some(shape) = self.shapes.entry(value.ty().key()).or_insert_with(shape) {
            let tensor = Tensor {
                shape: shape.clone(),
                block: value.block(),
                computation,
                is_foreign,
                is_needed_whole: false,
                last_read: None,
                is_stored: false,
                nest: None,
                uses: Vec::new(),
            };
            self.tensors.insert(value, tensor);
        }
    }

    fn define_results(&mut self, statement: &'a Statement<'c>) {
        if let Kind::Compute(computation) = &statement.kind {
            return self.define(statement.op.result(), Some(computation), false);
        }
        for result in statement.op.results() {
            self.define(result, None, self.is_foreign(statement));
        }
        if let Kind::Control(_, bodies) = &statement.kind {
            for argument in bodies.iter().flat_map(|body| body.block.arguments()) {
                self.define(argument, None, false);
            }
        }
    }

    fn tensor(&mut self, value: Value<'c>) -> &mut Tensor<'c, 'a> {
        self.tensors
            .get_mut(&value)
            .expect("a tensor is defined before it is used")
    }

    fn body(&mut self, body: &'a Body<'c>) {
        for statement in body.statements.iter().rev() {
            if let Kind::Compute(computation) = &statement.kind {
                self.decide(statement, computation);
            } else {
                statement
                    .op
                    .results()
                    .for_each(|result| self.leave_in_memory(result));
                self.note_needs(statement);
            }
        }
        for argument in body.block.arguments() {
            self.leave_in_memory(argument);
        }
    }

    /// Notes what a statement needs of its operands, if no nest takes it in.
    fn note_needs(&mut self, statement: &'a Statement<'c>) {
        let Statement { op, time, .. } = *statement;
        if self.is_foreign(statement) {
            for (user, index) in tensor_uses(op) {
                if self.is_exported(user.operand(index)) {
                    self.need_whole(user.operand(index), time);
                }
            }
            return;
        }
        let has_sinks = match &statement.kind {
            Kind::Control(_, bodies) => {
                bodies.iter().rev().for_each(|body| self.body(body));
                true
            }
            Kind::Yield | Kind::Insert(_) | Kind::InsertSlice(_) => true,
            Kind::Return => returns_in_buffers(&types_of(&op.operands().collect::<Vec<_>>())),
            Kind::Call(_) | Kind::Extract(_) | Kind::Lend(_) => false,
            Kind::Compute(_)
            | Kind::Constant(_)
            | Kind::FromElements
            | Kind::Adopt(_)
            | Kind::Foreign => return,
        };
        for (index, operand) in op
            .operands()
            .enumerate()
            .filter(|&(_, operand)| is_tensor(operand))
        {
            if has_sinks {
                let usage = self.start_nest(operand, statement);
                self.sinks.insert((op, index), usage.nest);
                self.tensor(operand).uses.push((usage, None));
            } else {
                self.need_whole(operand, time);
            }
        }
    }

    fn need_whole(&mut self, value: Value<'c>, time: Time) {
        let tensor = self.tensor(value);
        tensor.is_needed_whole = true;
        tensor.last_read = tensor.last_read.max(Some(time));
    }

    /// Starts a nest that computes all of a tensor, at a statement.
    fn start_nest(&mut self, value: Value<'c>, at: &Statement<'c>) -> Use<'c> {
        let nest = Nest::new(self.tensors[&value].shape.to_vec());
        let element = Element::each(&nest.shape);
        self.nests.push(PlannedNest {
            nest,
            block: at.block,
            time: at.time,
            location: at.op.location(),
            operations: 0,
            inputs: FxHashSet::default(),
            large_loads: FxHashSet::default(),
        });
        Use {
            nest: NestId(self.nests.len() - 1),
            element,
            phase: Phase::Last,
        }
    }
}
