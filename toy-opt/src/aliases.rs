//! Whether two buffers may share memory.

use toy_emit::{References, arith, func::Func, memref};
use toy_mlir::{Op, Value};

/// Through how many calls and choices a buffer is followed back.
const MOST_STEPS: usize = 4;

pub(crate) struct Aliases<'c>(References<'c>);

/// The memory that a buffer is part of.
#[derive(PartialEq)]
enum Origin<'c> {
    Allocation(Op<'c>),
    Global(&'c str),
    Parameter(Func<'c>, usize),
    Unknown,
}

impl<'c> Origin<'c> {
    fn of(buffer: Value<'c>) -> Self {
        let root = memref::root(buffer);
        if let Some(op) = root.definition() {
            if memref::is_alloc(op) || memref::is_alloca(op) {
                return Self::Allocation(op);
            }
            return memref::as_get_global(op).map_or(Self::Unknown, Self::Global);
        }
        let function =
            Func::of(root.block().owner()).filter(|function| function.body() == Some(root.block()));
        let position = root
            .block()
            .arguments()
            .position(|argument| argument == root);
        function
            .zip(position)
            .map_or(Self::Unknown, |(function, position)| {
                Self::Parameter(function, position)
            })
    }
}

impl<'c> Aliases<'c> {
    /// `ops` are all those of a module.
    pub(crate) fn new(ops: &[Op<'c>]) -> Self {
        Self(References::among(ops))
    }

    /// Callers outside the module are held to the calling convention: a result overlaps no input.
    pub(crate) fn may_overlap(&self, x: Value<'c>, y: Value<'c>) -> bool {
        self.may_overlap_within(x, y, MOST_STEPS)
    }

    fn may_overlap_within(&self, x: Value<'c>, y: Value<'c>, depth: usize) -> bool {
        // Buffers that take turns in a loop are selected.
        for (one, other) in [(x, y), (y, x)] {
            if let Some(op) = memref::root(one)
                .definition()
                .filter(|&op| arith::as_select(op).is_some())
            {
                let mut choices = op.operands().skip(1);
                return depth == 0
                    || choices.any(|choice| self.may_overlap_within(choice, other, depth - 1));
            }
        }
        let origins = [x, y].map(Origin::of);
        if origins[0] == origins[1] || origins.contains(&Origin::Unknown) {
            return true;
        }
        let function = match origins {
            [Origin::Allocation(_), _] | [_, Origin::Allocation(_)] => return false,
            [Origin::Parameter(function, _), _] | [_, Origin::Parameter(function, _)] => function,
            _ => return false,
        };
        if self.0.is_addressed(function) {
            return true;
        }
        let calls = self.0.calls(function);
        if calls.is_empty() {
            return false;
        }
        let in_caller = |call: Op<'c>, origin: &Origin<'c>, buffer| match *origin {
            Origin::Parameter(_, position) => call.operand(position),
            Origin::Allocation(_) | Origin::Global(_) | Origin::Unknown => buffer,
        };
        depth == 0
            || calls.iter().any(|&call| {
                self.may_overlap_within(
                    in_caller(call, &origins[0], x),
                    in_caller(call, &origins[1], y),
                    depth - 1,
                )
            })
    }
}
