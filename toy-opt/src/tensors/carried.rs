//! The tensors that a loop or a branch carries in name only, such as the weights in a struct of which the
//! loop changes another field. They need no buffer of the loop's own, and so no copy.
//!
//! ```text
//! %r = scf.for ... iter_args(%w = %x) {      scf.for ... iter_args(%unused = %x) {
//!   ... %w ...                                 ... %x ...
//!   scf.yield %w                               scf.yield %x
//! }                                          }
//! ```
//!
//! An operation's lists of operands, arguments and results line up at their ends, so a *place* is counted from there.

use super::statement::{Body, Kind, is_tensor};
use toy_emit::{scf::Control, with_stack};
use toy_mlir::{Block, Op, Value};

pub(super) fn terminator(block: Block<'_>) -> Op<'_> {
    block
        .terminator()
        .expect("each block of a loop or a branch has one")
}

fn operand_at(op: Op<'_>, place: usize) -> Value<'_> {
    op.operand(op.operands().len() - 1 - place)
}

fn argument_at(block: Block<'_>, place: usize) -> Value<'_> {
    block.argument(block.arguments().len() - 1 - place)
}

/// Each result that is a tensor, with its place. There is none if an `scf.while` gives another list than it takes.
fn places(op: Op<'_>, control: Control) -> impl Iterator<Item = (usize, Value<'_>)> {
    let count = op.results().len();
    let lines_up = control != Control::While || op.operands().len() == count;
    (0..count)
        .rev()
        .zip(op.results())
        .filter(move |&(_, result)| lines_up && is_tensor(result))
}

/// Has the users of each such tensor use the original. Says whether there was one: the body is then out of date.
pub(super) fn bypass_unchanged(body: &Body<'_>) -> bool {
    let mut has_changed = false;
    for statement in &body.statements {
        let Kind::Control(control, ref bodies) = statement.kind else {
            continue;
        };
        for inner in bodies {
            has_changed |= with_stack(|| bypass_unchanged(inner));
        }
        let op = statement.op;
        for (place, result) in places(op, control) {
            let yielded = |block| operand_at(terminator(block), place);
            if control == Control::If {
                let original = yielded(op.body());
                if op.blocks().all(|block| yielded(block) == original) {
                    result.replace_with(original);
                    has_changed = true;
                }
            } else if op
                .blocks()
                .all(|block| yielded(block) == argument_at(block, place))
            {
                let names = op.blocks().map(|block| argument_at(block, place));
                names
                    .chain([result])
                    .for_each(|name| name.replace_with(operand_at(op, place)));
                has_changed = true;
            }
        }
    }
    has_changed
}

/// The places of the tensors that nothing reads, in the operation or after it.
pub(super) fn idle_places<'c>(
    op: Op<'c>,
    control: Control,
    is_read: impl Fn(Value<'c>) -> bool,
) -> Vec<usize> {
    let is_unused = |value: Value<'_>| is_tensor(value) && value.users().is_empty();
    let idle = places(op, control).filter(|&(place, result)| {
        !is_read(result)
            && (control == Control::If
                || op
                    .blocks()
                    .all(|block| is_unused(argument_at(block, place))))
    });
    idle.map(|(place, _)| place).collect()
}
