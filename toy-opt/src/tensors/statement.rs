//! Sorts a function's operations by what the optimiser can do with them.

use super::computation::Computation;
use crate::nest::Input;
use crate::structured::{KnownLoops, Structured, known_shape};
use melior::ir::TypeLike;
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::RangeInclusive;
use toy_emit::{
    arith,
    func::{self, Func},
    scf::{self, Control},
    views::{self, Span, TensorOp},
    with_stack,
};
use toy_mlir::{Attribute, Block, Ir, Op, TypeExt, Value, linear};

/// A statement's place in the text of its body. One that holds others comes before them.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Time(usize);

/// An operation that has to do with tensors.
pub(super) struct Statement<'c> {
    pub(super) op: Op<'c>,
    /// Where it was when it was read.
    pub(super) block: Block<'c>,
    pub(super) time: Time,
    pub(super) kind: Kind<'c>,
}

pub(super) enum Kind<'c> {
    Compute(Computation<'c>),
    /// A constant whose elements differ.
    Constant(Attribute<'c>),
    /// The elements are the operands.
    FromElements,
    Extract(Value<'c>),
    /// A tensor with one element replaced by this one.
    Insert(Value<'c>),
    InsertSlice(Vec<Span<'c>>),
    /// Another operation reads the tensor from its buffer.
    Lend(Value<'c>),
    /// This buffer becomes a tensor.
    Adopt(Value<'c>),
    /// With a body for each block.
    Control(Control, Vec<Body<'c>>),
    /// The end of such a block.
    Yield,
    Call(&'c str),
    Return,
    /// One that is left to MLIR's own passes, with all that it holds.
    Foreign,
}

/// A block, and those of its operations that have to do with tensors.
pub(super) struct Body<'c> {
    pub(super) block: Block<'c>,
    pub(super) statements: Vec<Statement<'c>>,
    /// The times of all that it holds.
    pub(super) times: RangeInclusive<Time>,
}

impl<'c> Body<'c> {
    /// Visits each statement, also those inside the loops and branches that the optimiser knows.
    pub(super) fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Statement<'c>)) {
        for statement in &self.statements {
            visit(statement);
            if let Kind::Control(_, bodies) = &statement.kind {
                bodies
                    .iter()
                    .for_each(|body| with_stack(|| body.walk(visit)));
            }
        }
    }
}

pub(super) fn is_tensor(value: Value<'_>) -> bool {
    value.ty().is_tensor()
}

/// Whether `op` is a constant or an empty tensor, which has no buffer to depend on.
pub(super) fn stays_if_used(op: Op<'_>) -> bool {
    arith::is_constant(op) || views::is_empty(op)
}

/// Each use of a tensor by `op`, or by an operation in it: the user, and the operand's position.
pub(super) fn tensor_uses(op: Op<'_>) -> Vec<(Op<'_>, usize)> {
    let users = [op].into_iter().chain(op.descendants());
    let mut uses: Vec<_> = users
        .flat_map(|user| (0..user.operands().len()).map(move |index| (user, index)))
        .collect();
    uses.retain(|&(user, index)| is_tensor(user.operand(index)));
    uses
}

/// The blocks of these functions that can each be planned on their own. If it `explains`, each foreign operation
/// gets a remark.
pub(super) fn read<'c>(ir: Ir<'c>, functions: &[Func<'c>], explains: bool) -> Vec<Body<'c>> {
    let mut reader = Reader {
        ir,
        explains,
        clock: 0,
        known: KnownLoops::default(),
        types: FxHashMap::default(),
        bodies: Vec::new(),
    };
    for &Func(function) in functions {
        if function.blocks().count() == 1 || has_closed_blocks(function) {
            reader.apart(function);
        }
    }
    reader.bodies
}

/// Whether every tensor that a block of `op` uses comes earlier in that block. MLIR's verifier asks for no
/// such order in a block that is never reached.
fn has_closed_blocks(op: Op<'_>) -> bool {
    fn is_closed<'c>(block: Block<'c>, seen: &mut FxHashSet<Value<'c>>) -> bool {
        seen.extend(block.arguments());
        block.ops().all(|op| {
            let has_operands = op
                .operands()
                .all(|value| !is_tensor(value) || seen.contains(&value));
            let is_closed = has_operands && op.blocks().all(|block| is_closed(block, seen));
            seen.extend(op.results());
            is_closed
        })
    }
    op.blocks()
        .all(|block| is_closed(block, &mut FxHashSet::default()))
}

struct Reader<'c> {
    ir: Ir<'c>,
    explains: bool,
    clock: usize,
    known: KnownLoops,
    /// Whether the optimiser can take each type of tensor that has been met.
    types: FxHashMap<usize, bool>,
    bodies: Vec<Body<'c>>,
}

impl<'c> Reader<'c> {
    /// Reads each block of `op` as a body of its own.
    fn apart(&mut self, op: Op<'c>) {
        for block in op.blocks() {
            let body = self.body(block, false);
            self.add(body);
        }
    }

    fn add(&mut self, body: Body<'c>) {
        if !body.statements.is_empty() || body.block.arguments().any(is_tensor) {
            self.bodies.push(body);
        }
    }

    fn body(&mut self, block: Block<'c>, is_in_control: bool) -> Body<'c> {
        let start = Time(self.clock + 1);
        let mut statements = Vec::new();
        for op in block.ops() {
            self.clock += 1;
            let time = Time(self.clock);
            if let Some(kind) = self.kind(op, is_in_control) {
                statements.push(Statement {
                    op,
                    block,
                    time,
                    kind,
                });
            }
        }
        Body {
            block,
            statements,
            times: start..=Time(self.clock),
        }
    }

    /// `None` if the operation is of no concern.
    fn kind(&mut self, op: Op<'c>, is_in_control: bool) -> Option<Kind<'c>> {
        let mut tensors = op
            .operands()
            .chain(op.results())
            .filter(|&value| is_tensor(value))
            .peekable();
        let has_tensors = tensors.peek().is_some();
        let is_known = tensors.all(|value| {
            *self
                .types
                .entry(value.ty().key())
                .or_insert_with(|| known_shape(value.ty()).is_some())
        });
        if is_known && let Some(control) = Control::of(op) {
            return self.control(op, control, has_tensors);
        }
        if !has_tensors {
            return self.other(op);
        }
        let known = if let Some(callee) = func::as_call(op) {
            Ok(Kind::Call(callee))
        } else if func::is_return(op) {
            Ok(Kind::Return)
        } else if !is_known {
            Err("a shape is not known, or its elements are not plain numbers")
        } else if is_in_control && scf::is_terminator(op) {
            Ok(Kind::Yield)
        } else if let Some(tensor_op) = TensorOp::of(op) {
            Ok(self.tensor_op(op, tensor_op))
        } else if op.results().len() == 0 || op.operands().any(|operand| operand.ty().is_mem_ref())
        {
            Err("the optimiser does not know this operation")
        } else {
            Structured::of(op, &mut self.known).map(|op| Kind::Compute(Computation::Structured(op)))
        };
        Some(known.unwrap_or_else(|reason| self.foreign(op, reason)))
    }

    fn tensor_op(&self, op: Op<'c>, tensor_op: TensorOp<'c>) -> Kind<'c> {
        Kind::Compute(match tensor_op {
            TensorOp::Empty => Computation::Empty(Input::Number(arith::whole_number(
                self.ir.builder(),
                0,
                op.result().ty().element(),
            ))),
            TensorOp::Splat(scalar) => Computation::Uniform(Input::of(scalar)),
            TensorOp::Constant(elements) if let Some(number) = linear::splat_of(elements) => {
                Computation::Uniform(Input::Number(number))
            }
            TensorOp::Reshape(source) => Computation::Reshape(source),
            TensorOp::Slice(source, spans) => Computation::Slice(source, spans),
            TensorOp::Constant(elements) => return Kind::Constant(elements),
            TensorOp::FromElements => return Kind::FromElements,
            TensorOp::Extract(tensor) => return Kind::Extract(tensor),
            TensorOp::Insert(element) => return Kind::Insert(element),
            TensorOp::InsertSlice(spans) => return Kind::InsertSlice(spans),
            TensorOp::Lend(tensor) => return Kind::Lend(tensor),
            TensorOp::Adopt(buffer) => return Kind::Adopt(buffer),
        })
    }

    fn foreign(&self, op: Op<'c>, reason: &str) -> Kind<'c> {
        if self.explains {
            self.ir.remark(op.location(), || {
                format!("left to MLIR's own bufferization: {reason}")
            });
        }
        Kind::Foreign
    }

    /// A foreign operation in a loop would have its tensors copied in each iteration. MLIR's own
    /// bufferization does better with the whole loop.
    fn control(&mut self, op: Op<'c>, control: Control, has_tensors: bool) -> Option<Kind<'c>> {
        let before = self.bodies.len();
        let bodies: Vec<_> = op
            .blocks()
            .map(|block| with_stack(|| self.body(block, true)))
            .collect();
        let mut statements = bodies.iter().flat_map(|body| &body.statements).peekable();
        statements.peek()?;
        if !statements.any(|statement| matches!(statement.kind, Kind::Foreign)) {
            return Some(Kind::Control(control, bodies));
        }
        if !has_tensors && has_closed_blocks(op) {
            bodies.into_iter().for_each(|body| self.add(body));
            return None;
        }
        self.bodies.truncate(before);
        Some(self.foreign(op, "it holds an operation that the optimiser does not know"))
    }

    /// An operation with no tensor among its own operands and results.
    fn other(&mut self, op: Op<'c>) -> Option<Kind<'c>> {
        op.blocks().next()?;
        if !has_closed_blocks(op) {
            return Some(self.foreign(op, "the optimiser does not know how its regions run"));
        }
        self.apart(op);
        None
    }
}
