//! Decides which tensors get a buffer, and what each loop nest takes in.
//!
//! A body is walked backwards, so that all uses of a tensor are known when it is reached. A stored tensor
//! starts a nest. So does a *sink*: an operand that has to end up in a particular buffer, such as a
//! function's result or a value that a loop carries. The IR is not changed.

use super::{
    boundary::{Boundaries, returns_in_buffers},
    fusion::{Candidate, Reason, Work},
    statement::{Body, Kind, Statement, Time, is_tensor, stays_if_used, tensor_uses},
};
use crate::{
    element::Element,
    nest::{Input, MemberId, Method, Nest, Phase, operand_phases},
    structured::known_shape,
};
use rustc_hash::{FxHashMap, FxHashSet};
use toy_emit::{arith, types_of, views::TensorOp};
use toy_mlir::{Block, Ir, Location, LocationExt, Op, TypeExt, Value, linear};

/// The elements in a tensor whose memory matters.
const LARGE: usize = 1 << 16;
/// A longer chain of transposes, reshapes and slices is not repeated in every nest.
const MOST_FREE_STEPS: usize = 4;
/// The operations in a payload that counts as free, if it reads no tensor. A counter as a float takes three.
const MOST_FREE_OPERATIONS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct NestId(usize);

/// A use of a tensor: in which nest, at which element, and where with respect to the nest's reduction.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Use<'c> {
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
    pub(super) shape: Vec<usize>,
    /// The block that defines it.
    pub(super) block: Block<'c>,
    /// How its elements are computed, unless they are in memory from the start.
    statement: Option<&'a Statement<'c>>,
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
            tensors: FxHashMap::default(),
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
            Kind::Tensor(TensorOp::Extract(tensor) | TensorOp::Lend(tensor)) => {
                self.tensors[&tensor].is_foreign
            }
            Kind::Compute(_) | Kind::Tensor(_) | Kind::Control(..) | Kind::Yield => false,
        }
    }

    /// Whether a foreign operation needs a copy of this tensor. A constant can stay as it is.
    pub(super) fn is_exported(&self, value: Value<'c>) -> bool {
        let stays = value.definition().is_some_and(stays_if_used);
        !stays
            && self
                .tensors
                .get(&value)
                .is_some_and(|tensor| !tensor.is_foreign)
    }

    fn define(&mut self, value: Value<'c>, statement: Option<&'a Statement<'c>>, is_foreign: bool) {
        if let Some(shape) = known_shape(value.ty()).filter(|_| is_tensor(value)) {
            let tensor = Tensor {
                shape,
                block: value.block(),
                statement,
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
        let computation = self.work(statement).map(|_| statement);
        let is_foreign = self.is_foreign(statement);
        for result in statement.op.results() {
            self.define(result, computation, is_foreign);
        }
        if let Kind::Control(_, bodies) = &statement.kind {
            for argument in bodies.iter().flat_map(|body| body.block.arguments()) {
                self.define(argument, None, false);
            }
        }
    }

    /// `None` for a statement that no nest can take in.
    fn work(&self, statement: &Statement<'c>) -> Option<Work> {
        Some(match &statement.kind {
            Kind::Compute(op) if op.is_reduction() => Work::Reduce,
            Kind::Compute(op)
                if op.operands.is_empty()
                    && op.payload.len() <= MOST_FREE_OPERATIONS
                    && op.gathered().next().is_none() =>
            {
                Work::Generate
            }
            Kind::Compute(op) if op.payload.is_empty() => Work::Rearrange,
            Kind::Compute(_) => Work::Map,
            Kind::Tensor(TensorOp::Empty | TensorOp::Splat(_)) => Work::Generate,
            Kind::Tensor(TensorOp::Constant(value)) if linear::splat_of(*value).is_some() => {
                Work::Generate
            }
            Kind::Tensor(TensorOp::Reshape(_) | TensorOp::Slice(..)) => Work::Rearrange,
            Kind::Tensor(_)
            | Kind::Control(..)
            | Kind::Yield
            | Kind::Call(_)
            | Kind::Return
            | Kind::Foreign => return None,
        })
    }

    fn tensor(&mut self, value: Value<'c>) -> &mut Tensor<'c, 'a> {
        self.tensors
            .get_mut(&value)
            .expect("a tensor is defined before it is used")
    }

    fn body(&mut self, body: &'a Body<'c>) {
        for statement in body.statements.iter().rev() {
            for result in statement.op.results() {
                self.decide(result);
            }
            self.note_needs(statement);
        }
        for argument in body.block.arguments() {
            self.decide(argument);
        }
    }

    /// Notes what a statement needs of its operands, unless it is a computation that a nest takes in.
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
            Kind::Yield | Kind::Tensor(TensorOp::Insert { .. } | TensorOp::InsertSlice { .. }) => {
                true
            }
            Kind::Return => returns_in_buffers(&types_of(&op.operands().collect::<Vec<_>>())),
            Kind::Call(_) | Kind::Tensor(TensorOp::Extract(_) | TensorOp::Lend(_)) => false,
            Kind::Compute(_) | Kind::Tensor(_) | Kind::Foreign => return,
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
        let nest = Nest::new(self.tensors[&value].shape.clone());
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

    /// Stores or fuses a tensor, whose uses are all known by now.
    fn decide(&mut self, value: Value<'c>) {
        let Some(tensor) = self.tensors.get_mut(&value) else {
            return;
        };
        let statement = tensor.statement;
        let uses = group(std::mem::take(&mut tensor.uses));
        let Some(statement) = statement else {
            tensor.is_stored = tensor.is_needed_whole || !uses.is_empty() || !self.fuses;
            return uses
                .into_iter()
                .for_each(|(usage, users)| self.load(value, usage, &users));
        };
        let verdict = self.check(value, statement, &uses);
        self.explain(statement, verdict, &uses);
        if verdict.is_ok() {
            return uses
                .into_iter()
                .for_each(|(usage, users)| self.compute(statement, usage, &users));
        }
        for (usage, users) in uses {
            self.load(value, usage, &users);
        }
        let own = self.start_nest(value, statement);
        let tensor = self.tensor(value);
        tensor.is_stored = true;
        tensor.nest = Some(own.nest);
        self.compute(statement, own, &[]);
    }

    /// `Ok` if the tensor is to be fused into each of its uses, of which there may be none.
    fn check(
        &self,
        value: Value<'c>,
        statement: &Statement<'c>,
        uses: &[(Use<'c>, Vec<User>)],
    ) -> Result<(), Reason> {
        let tensor = &self.tensors[&value];
        if tensor.is_needed_whole {
            return Err(Reason::NeededWhole);
        }
        if !self.fuses && !self.is_auxiliary(statement, uses) {
            return Err(Reason::FusionIsOff);
        }
        if uses.is_empty() {
            return Ok(());
        }
        let work = self
            .work(statement)
            .expect("the statement is a computation");
        let candidate = Candidate {
            work,
            is_free: work == Work::Generate
                || work == Work::Rearrange && self.ends_short_chain(value),
            count: tensor.shape.iter().product(),
            block: tensor.block,
            has_subscripts: uses
                .iter()
                .all(|(usage, _)| self.operand_uses(statement, usage).is_some()),
            uses: uses
                .iter()
                .map(|(usage, _)| (usage, &self.nests[usage.nest.0]))
                .collect(),
        };
        candidate.check_legality()?;
        candidate.check_cost()
    }

    /// Whether a statement only prepares another: it needs no buffer, even when nothing else is fused.
    fn is_auxiliary(&self, statement: &Statement<'c>, uses: &[(Use<'c>, Vec<User>)]) -> bool {
        let is_reshape = |op| matches!(TensorOp::of(op), Some(TensorOp::Reshape(_)));
        match statement.kind {
            Kind::Tensor(TensorOp::Empty | TensorOp::Slice(..)) => true,
            Kind::Tensor(TensorOp::Reshape(_)) => {
                matches!(statement.op.result().users()[..], [user] if is_reshape(user))
            }
            Kind::Compute(_)
            | Kind::Tensor(_)
            | Kind::Control(..)
            | Kind::Yield
            | Kind::Call(_)
            | Kind::Return
            | Kind::Foreign => {
                let starts_reductions =
                    !uses.is_empty() && uses.iter().all(|(usage, _)| usage.phase == Phase::Start);
                starts_reductions && self.work(statement) == Some(Work::Generate)
            }
        }
    }

    fn ends_short_chain(&self, value: Value<'c>) -> bool {
        let source = |value: &Value<'c>| {
            let statement = self.tensors[value]
                .statement
                .filter(|statement| self.work(statement) == Some(Work::Rearrange))?;
            Some(match &statement.kind {
                Kind::Compute(op) => op.operands[0].value,
                Kind::Tensor(_)
                | Kind::Control(..)
                | Kind::Yield
                | Kind::Call(_)
                | Kind::Return
                | Kind::Foreign => statement.op.operand(0),
            })
        };
        std::iter::successors(Some(value), source)
            .nth(MOST_FREE_STEPS + 1)
            .is_none()
    }

    fn explain(
        &self,
        statement: &Statement<'c>,
        verdict: Result<(), Reason>,
        uses: &[(Use<'c>, Vec<User>)],
    ) {
        let is_trivial = matches!(
            statement.kind,
            Kind::Tensor(TensorOp::Empty | TensorOp::Constant(_) | TensorOp::Splat(_))
        );
        if is_trivial
            || verdict.is_ok()
                && !matches!(statement.kind, Kind::Tensor(TensorOp::Slice(..)))
                && self.is_auxiliary(statement, uses)
        {
            return;
        }
        self.ir
            .remark(statement.op.location(), || match (verdict, uses) {
                (Err(reason), _) => format!("stored: {reason}"),
                (Ok(()), []) => "not computed: nothing uses it".to_owned(),
                (Ok(()), _) => {
                    let mut nests: Vec<_> = uses.iter().map(|(usage, _)| usage.nest).collect();
                    nests.sort_unstable();
                    nests.dedup();
                    let result = self.nests[nests[0].0].nest.members.first();
                    let location = result.map_or(statement.op.location(), |member| member.location);
                    match (nests.len(), location.position()) {
                        (1, _) if result.is_none() => {
                            "computed straight into the buffer where it is wanted".to_owned()
                        }
                        (1, Some(position)) => {
                            format!("fused into the nest of line {}", position.line)
                        }
                        (1, None) => "fused into the nest that uses it".to_owned(),
                        (count, _) => {
                            format!("fused into each of {count} nests, since that costs nothing")
                        }
                    }
                }
            });
    }

    /// The uses of a computation's operands that follow from a use of its result.
    fn operand_uses(
        &self,
        statement: &Statement<'c>,
        usage: &Use<'c>,
    ) -> Option<Vec<(Value<'c>, Use<'c>)>> {
        let extents = self.nest(usage.nest).extents_in(usage.phase);
        let at = |element, phase| Use {
            nest: usage.nest,
            element,
            phase,
        };
        Some(match &statement.kind {
            Kind::Compute(op) => {
                let elements = op.operand_elements(&usage.element, &extents)?;
                let uses = elements.into_iter().zip(operand_phases(op, usage.phase));
                op.operands
                    .iter()
                    .zip(uses)
                    .map(|(operand, (element, phase))| (operand.value, at(element, phase)))
                    .collect()
            }
            Kind::Tensor(TensorOp::Reshape(source)) => vec![(*source, usage.clone())],
            Kind::Tensor(TensorOp::Slice(source, spans)) => {
                let element =
                    usage
                        .element
                        .in_whole(spans, &self.tensors[source].shape, &extents)?;
                vec![(*source, at(element, usage.phase))]
            }
            Kind::Tensor(_)
            | Kind::Control(..)
            | Kind::Yield
            | Kind::Call(_)
            | Kind::Return
            | Kind::Foreign => Vec::new(),
        })
    }

    fn add_member(
        &mut self,
        usage: Use<'c>,
        method: Method<'c, 'a>,
        location: Location<'c>,
        users: &[User],
    ) -> MemberId {
        let nest = &mut self.nests[usage.nest.0].nest;
        let id = nest.add(method, usage.element, usage.phase, location);
        for &(user, operand) in users.iter().flatten() {
            nest.members[user.0].operands[operand] = id;
        }
        id
    }

    /// Has a nest read a stored tensor.
    fn load(&mut self, value: Value<'c>, usage: Use<'c>, users: &[User]) {
        let planned = &mut self.nests[usage.nest.0];
        let tensor = self
            .tensors
            .get_mut(&value)
            .expect("the tensor is being decided");
        tensor.last_read = tensor.last_read.max(Some(planned.time));
        if tensor.shape.iter().product::<usize>() >= LARGE {
            planned.large_loads.insert(value);
        }
        let location = users[0].map_or(planned.location, |(user, _)| {
            planned.nest.members[user.0].location
        });
        self.add_member(usage, Method::Load(value), location, users);
    }

    /// Has a nest compute a tensor, which makes it use the operands.
    fn compute(&mut self, statement: &'a Statement<'c>, usage: Use<'c>, users: &[User]) {
        let (op, nest) = (statement.op, usage.nest);
        let operands = self
            .operand_uses(statement, &usage)
            .expect("a tensor is fused only where it has subscripts");
        let method =
            match &statement.kind {
                Kind::Compute(structured) => {
                    self.nests[nest.0].operations += structured.payload.len();
                    for table in structured.gathered() {
                        self.need_whole(table, self.nests[nest.0].time);
                    }
                    Method::Compute(structured)
                }
                Kind::Tensor(TensorOp::Reshape(_) | TensorOp::Slice(..)) => Method::Forward,
                Kind::Tensor(TensorOp::Splat(scalar)) => Method::Uniform(Input::of(*scalar)),
                Kind::Tensor(TensorOp::Constant(value)) => Method::Uniform(Input::Number(
                    linear::splat_of(*value).expect("only such a constant is computed"),
                )),
                // Any value will do for an element of an empty tensor.
                Kind::Tensor(TensorOp::Empty) => Method::Uniform(Input::Number(
                    arith::whole_number(self.ir.builder(), 0, op.result().ty().element()),
                )),
                Kind::Tensor(_)
                | Kind::Control(..)
                | Kind::Yield
                | Kind::Call(_)
                | Kind::Return
                | Kind::Foreign => unreachable!("it is no computation"),
            };
        let id = self.add_member(usage, method, op.location(), users);
        self.nests[nest.0].nest.members[id.0].operands = vec![id; operands.len()];
        for (index, (operand, usage)) in operands.into_iter().enumerate() {
            if self.tensors[&operand].statement.is_none() {
                self.nests[nest.0].inputs.insert(operand);
            }
            self.tensor(operand).uses.push((usage, Some((id, index))));
        }
    }
}

/// Each different use, with all the members that have it.
fn group(uses: Vec<(Use<'_>, User)>) -> Vec<(Use<'_>, Vec<User>)> {
    let mut positions = FxHashMap::default();
    let mut groups: Vec<(Use<'_>, Vec<User>)> = Vec::new();
    for (usage, user) in uses {
        let position = *positions.entry(usage).or_insert_with_key(|usage| {
            groups.push((usage.clone(), Vec::new()));
            groups.len() - 1
        });
        groups[position].1.push(user);
    }
    groups
}
