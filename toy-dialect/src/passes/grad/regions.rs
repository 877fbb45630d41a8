//! Loops and branches, seen alike: each has results, blocks that yield them, and perhaps values to start from.

pub(super) use crate::passes::end;

use crate::build::ods::toy;
use crate::{OpView, build, extensions::Extension, verify::types_of};
use toy_mlir::{Block, Builder, Ir, Op, Type, Value};

/// A loop or a branch, but for what it carries.
#[derive(Clone, Copy)]
pub(super) enum Control<'c> {
    For(usize),
    Repeat(Value<'c>),
    While,
    If(Value<'c>),
}

impl<'c> Control<'c> {
    #[expect(clippy::wildcard_enum_match_arm, reason = "no other has a region")]
    pub(super) fn of(op: Op<'c>) -> Option<Self> {
        match OpView::of(op)? {
            OpView::For(count) => Some(Self::For(count)),
            OpView::Extension(Extension::Repeat(count)) => Some(Self::Repeat(count)),
            OpView::Extension(Extension::While(..)) => Some(Self::While),
            OpView::Extension(Extension::If(condition, ..)) => Some(Self::If(condition)),
            _ => None,
        }
    }

    /// The operation, with empty blocks. A branch has no use for `inputs`.
    pub(super) fn build(self, b: Builder<'c>, inputs: &[Value<'c>], types: &[Type<'c>]) -> Op<'c> {
        match self {
            Self::For(count) => build::for_loop(b, count, inputs, types),
            Self::Repeat(count) => build::repeat(b, count, inputs, types),
            Self::While => build::while_loop(b, inputs, types),
            Self::If(condition) => build::branch(b, condition, types),
        }
    }

    /// How many operands come before the values that a loop starts with.
    pub(super) fn own_operands(self) -> usize {
        match self {
            Self::For(_) | Self::While => 0,
            Self::Repeat(_) | Self::If(_) => 1,
        }
    }

    /// How many of a block's arguments come before the carried values.
    pub(super) fn counters(self) -> usize {
        match self {
            Self::For(_) | Self::Repeat(_) => 1,
            Self::While | Self::If(_) => 0,
        }
    }

    /// The blocks that yield a value for each result.
    pub(super) fn bodies(self, op: Op<'c>) -> impl Iterator<Item = Block<'c>> {
        op.blocks().skip(usize::from(matches!(self, Self::While)))
    }
}

/// Makes a block yield, or a function's body return, other values.
pub(super) fn set_end<'c>(ir: Ir<'c>, block: Block<'c>, values: &[Value<'c>]) {
    let old = end(block);
    let b = ir.before(old);
    if matches!(OpView::of(old), Some(OpView::Return)) {
        b.insert(toy::r#return(
            b.context(),
            &Value::list(values),
            b.location(),
        ));
    } else {
        build::yield_values(b, values);
    }
    ir.erase(old);
}

pub(super) fn extend_end<'c>(ir: Ir<'c>, block: Block<'c>, more: &[Value<'c>]) {
    let values: Vec<_> = end(block).operands().chain(more.iter().copied()).collect();
    set_end(ir, block, &values);
}

/// Gives a loop or a branch more results. A loop starts them at `inputs`. The caller must have them yielded.
pub(super) fn widen<'c>(
    ir: Ir<'c>,
    op: Op<'c>,
    inputs: &[Value<'c>],
    types: &[Type<'c>],
) -> Op<'c> {
    let all: Vec<_> = (0..op.results().len()).collect();
    rebuild(ir, op, &all, inputs, types)
}

/// Removes the results that only pass a value through, such as the fields of a struct that a loop leaves alone.
/// Returns the operation as it is now, and what stands for each of the old results.
pub(super) fn prune<'c>(ir: Ir<'c>, op: Op<'c>) -> (Op<'c>, Vec<Value<'c>>) {
    let control = Control::of(op).expect("it is a loop or a branch");
    let bodies: Vec<_> = control.bodies(op).collect();
    let passed_through = |index: usize| {
        let yielded = end(bodies[0]).operand(index);
        if let Control::If(_) = control {
            return (yielded == end(bodies[1]).operand(index)).then_some(yielded);
        }
        let is_same = yielded == bodies[0].argument(control.counters() + index);
        is_same.then(|| op.operand(control.own_operands() + index))
    };
    let passed: Vec<_> = (0..op.results().len()).map(passed_through).collect();
    let kept: Vec<_> = (0..passed.len())
        .filter(|&index| passed[index].is_none())
        .collect();
    if kept.len() == passed.len() {
        return (op, op.results().collect());
    }
    for block in op.blocks() {
        for (argument, value) in block.arguments().skip(control.counters()).zip(&passed) {
            if let &Some(value) = value {
                argument.replace_with(value);
            }
        }
    }
    let new = rebuild(ir, op, &kept, &[], &[]);
    let mut results = new.results();
    (
        new,
        passed
            .into_iter()
            .filter_map(|value| value.or_else(|| results.next()))
            .collect(),
    )
}

fn rebuild<'c>(
    ir: Ir<'c>,
    old: Op<'c>,
    kept: &[usize],
    inputs: &[Value<'c>],
    types: &[Type<'c>],
) -> Op<'c> {
    let control = Control::of(old).expect("it is a loop or a branch");
    let pick = |values: Vec<Value<'c>>| -> Vec<_> {
        kept.iter()
            .filter_map(|&index| values.get(index).copied())
            .collect()
    };
    let results = pick(old.results().collect());
    let inputs = [
        &pick(old.operands().skip(control.own_operands()).collect()),
        inputs,
    ]
    .concat();
    let types = [&types_of(results.iter().copied()), types].concat();
    let new = control.build(ir.before(old), &inputs, &types);
    for (from, to) in old.blocks().zip(new.blocks()) {
        let counters = from.arguments().take(control.counters());
        let carried = pick(from.arguments().skip(control.counters()).collect());
        for (argument, other) in counters.chain(carried).zip(to.arguments()) {
            argument.replace_with(other);
        }
        from.ops().for_each(|op| ir.builder().end_of(to).take(op));
    }
    for body in control.bodies(new) {
        set_end(ir, body, &pick(end(body).operands().collect()));
    }
    for (result, other) in results.into_iter().zip(new.results()) {
        result.replace_with(other);
    }
    ir.erase(old);
    new
}
