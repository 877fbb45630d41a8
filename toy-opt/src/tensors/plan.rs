//! Decides which tensors get a buffer, and what each loop nest takes in.
//!
//! A body is walked backwards, so that all uses of a tensor are known when it is reached. A stored tensor
//! starts a nest. So does a *sink*: an operand that has to end up in a particular buffer, such as a
//! function's result or a value that a loop carries. The IR is not changed.

mod cheap;
mod decide;
mod lifetimes;
mod needs;
mod remarks;
mod views;

pub(super) use decide::nests_of;
pub(super) use views::View;

use super::{
    boundary::Boundaries,
    computation::Computation,
    statement::{Body, Kind, Statement, Time, is_tensor, stays_if_used},
};
use crate::{
    element::Element,
    nest::{MemberId, Nest, Phase},
    structured::known_shape,
};
use lifetimes::Branch;
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;
use toy_mlir::{Block, Ir, Location, Op, TypeExt, Value};
use views::Need;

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
    /// What is asked of it by the statements that take it whole.
    need: Option<Need>,
    /// Where they find it, if that is in another tensor's buffer.
    pub(super) view: Option<Box<View<'c>>>,
    /// When its buffer is read. After that the buffer may be given to another tensor.
    pub(super) reads: Vec<Time>,
    /// When a statement first wants that buffer for a new value, after the one being decided.
    claim: Option<Time>,
    pub(super) is_stored: bool,
    /// The nest that fills its buffer.
    pub(super) nest: Option<NestId>,
    uses: Vec<(Use<'c>, User)>,
}

impl Tensor<'_, '_> {
    pub(super) fn count(&self) -> usize {
        self.shape.iter().product()
    }
}

pub(super) struct Plan<'c, 'a> {
    pub(super) ir: Ir<'c>,
    pub(super) boundaries: &'a Boundaries<'c>,
    /// Whether the body is that of a function whose results go to buffers, or are passed by value.
    pub(super) has_boundary: bool,
    pub(super) fuses: bool,
    /// Each tensor of known shape.
    pub(super) tensors: FxHashMap<Value<'c>, Tensor<'c, 'a>>,
    /// The shape of each type that has been met, if it is such a tensor's.
    shapes: FxHashMap<usize, Option<Rc<[usize]>>>,
    nests: Vec<PlannedNest<'c, 'a>>,
    sinks: FxHashMap<(Op<'c>, usize), NestId>,
    /// The [places](super::carried) at which a loop or a branch carries a tensor that nothing reads.
    idle: FxHashSet<(Op<'c>, usize)>,
    branches: FxHashMap<Block<'c>, Branch<'c>>,
    /// For each result of an `scf.if`, the older tensors whose buffers it could have, with the best first.
    pub(super) homes: FxHashMap<Op<'c>, Vec<(Value<'c>, Value<'c>)>>,
    /// The first claim on any tensor.
    claim: Option<Time>,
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
            has_boundary: boundaries.function_of(body).is_some(),
            fuses,
            tensors: FxHashMap::with_capacity_and_hasher(body.statements.len(), Default::default()),
            shapes: FxHashMap::default(),
            nests: Vec::new(),
            sinks: FxHashMap::default(),
            idle: FxHashSet::default(),
            branches: FxHashMap::default(),
            homes: FxHashMap::default(),
            claim: None,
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

    /// Those of a list of values that a loop or a branch has to keep in buffers, each with its position.
    pub(super) fn carried(
        &self,
        control: Op<'c>,
        values: impl ExactSizeIterator<Item = Value<'c>>,
    ) -> Vec<(usize, Value<'c>)> {
        let count = values.len();
        let is_carried = |&(index, value): &(usize, _)| {
            is_tensor(value) && !self.idle.contains(&(control, count - 1 - index))
        };
        values.enumerate().filter(is_carried).collect()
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
                need: None,
                view: None,
                reads: Vec::new(),
                claim: None,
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
