//! Brings the values of a block to its reverse, which runs later and cannot see them.
//!
//! A value that follows cheaply from what is at hand is computed again. Any other is saved, and is called a
//! *residual*: a loop writes it into a tensor with a row for each round, a branch yields it, and a function
//! returns it.

use super::term::{Term, shape};
use super::{errors, regions};
use crate::extensions::{Extension, Subscript, Subscripts};
use crate::{OpView, shapes, verify::types_of};
use rustc_hash::{FxHashMap, FxHashSet};
use toy_ast::Diagnostic;
use toy_mlir::{Block, Builder, Ir, Op, Type, Value};

pub(super) struct Residuals<'c> {
    forward: Block<'c>,
    reverse: Block<'c>,
    /// Those of the given values that the reverse needs.
    pub(super) given: Vec<Value<'c>>,
    pub(super) saved: Vec<Value<'c>>,
    recomputed: Vec<Op<'c>>,
}

/// Whether to repeat an operation costs less than to write its result to memory and read it back.
fn is_cheap(view: OpView<'_>) -> bool {
    use crate::extensions::Extension::{Compare, Index, Permute, Where};
    use crate::{BinaryOp::*, OpView::*, UnaryOp::*};
    matches!(
        view,
        Constant(_)
            | Range
            | Reshape(_)
            | Transpose(_)
            | Unary(Neg | Abs | Floor, _)
            | Binary(Add | Sub | Mul | Maximum | Minimum, ..)
            | Extension(Compare(..) | Where(..) | Permute(_) | Index(_))
    )
}

impl<'c> Residuals<'c> {
    /// The `given` arguments of `forward` need no saving. What `top` defines is computed once for each gradient.
    pub(super) fn new(
        forward: Block<'c>,
        reverse: Block<'c>,
        given: &[Value<'c>],
        top: Option<Block<'c>>,
    ) -> Self {
        let is_own = |value: &Value<'c>| value.block() == forward;
        let mut needed: FxHashSet<_> = users(reverse)
            .flat_map(Op::operands)
            .filter(is_own)
            .collect();

        // For each value at hand, whether all of it is kept anyway. To read a few elements of any other again
        // could make a loop around this block save the whole in each round.
        let mut at_hand: FxHashMap<_, _> = given
            .iter()
            .map(|&value| (value, shape(value).is_empty()))
            .collect();
        let mut saved: Vec<_> = forward
            .arguments()
            .filter(|value| needed.contains(value) && !at_hand.contains_key(value))
            .collect();
        at_hand.extend(saved.iter().map(|&value| (value, true)));
        let mut recomputed = Vec::new();
        for op in forward.ops() {
            let is_kept = |value: Value<'c>| {
                if is_own(&value) {
                    at_hand.get(&value).copied()
                } else {
                    Some(Some(value.block()) == top)
                }
            };
            let operands: Option<Vec<bool>> = op.operands().map(is_kept).collect();
            let kept = match (OpView::of(op), operands) {
                (Some(OpView::Extension(Extension::Index(_))), Some(kept)) => {
                    kept[0].then_some(true)
                }
                (Some(view), Some(kept)) if is_cheap(view) => Some(!kept.contains(&false)),
                (_, _) => None,
            };
            if let Some(kept) = kept {
                at_hand.insert(op.result(), kept);
                recomputed.push(op);
                continue;
            }
            for result in op.results().filter(|result| needed.contains(result)) {
                at_hand.insert(result, true);
                saved.push(result);
            }
        }

        for op in recomputed.iter().rev() {
            if needed.contains(&op.result()) {
                needed.extend(op.operands());
            }
        }
        recomputed.retain(|op| needed.contains(&op.result()));
        let given = given
            .iter()
            .copied()
            .filter(|value| needed.contains(value))
            .collect();
        Self {
            forward,
            reverse,
            given,
            saved,
            recomputed,
        }
    }

    /// The place for what the reverse does first.
    pub(super) fn start(&self, ir: Ir<'c>) -> Builder<'c> {
        ir.before(self.reverse.owner()).start_of(self.reverse)
    }

    /// Makes the reverse use `values`, which it can see from `b` on, for those that are given and saved.
    pub(super) fn restore(&self, b: Builder<'c>, values: &[Value<'c>]) {
        let old = self.given.iter().chain(&self.saved).copied();
        let mut new: FxHashMap<_, _> = old.zip(values.iter().copied()).collect();
        new.extend(
            self.recomputed
                .iter()
                .map(|&op| (op.result(), b.copy(op).result())),
        );
        for op in users(self.reverse) {
            for (index, operand) in op.operands().enumerate() {
                if let Some(&other) = new.get(&operand) {
                    op.set_operand(index, other);
                }
            }
        }
    }

    /// For a loop's body, whose counter is given.
    pub(super) fn stack(self, ir: Ir<'c>, count: usize) -> Result<Op<'c>, Diagnostic> {
        let op = self.forward.owner();
        let b = ir.before(op);
        // A carried value needs no stack of its own if what the round before yielded has one.
        let mut inherited = FxHashMap::default();
        for (index, yielded) in regions::end(self.forward).operands().enumerate() {
            if yielded.definition().is_some() && self.saved.contains(&yielded) {
                inherited.insert(
                    self.forward.argument(index + 1),
                    (op.operand(index), yielded),
                );
            }
        }

        let (mut empty, mut filled) = (Vec::new(), Vec::new());
        let mut stacks = FxHashMap::default();
        for &value in self
            .saved
            .iter()
            .filter(|value| !inherited.contains_key(value))
        {
            let rows = [&[count], &shape(value)[..]].concat();
            shapes::tensor_within_limits(ir.context(), rows.clone())
                .map_err(|error| errors::at(op, error))?;
            let stack = Term::zeros(b, &rows).value();
            // It is written as soon as it exists, so that the loop may go on to update it in place.
            let place = value
                .definition()
                .map_or(b.start_of(self.forward), |definition| b.after(definition));
            filled.push(
                Term::new(place, stack)
                    .set(&row(self.forward.argument(0)), value)
                    .value(),
            );
            empty.push(stack);
            stacks.insert(value, stack);
        }

        let round = (count - 1) as f64 - Term::new(self.start(ir), self.reverse.argument(0));
        let read = |value, round: Term<'c>| round.with(stacks[&value]).index(&row(round.value()));
        let mut values = vec![round.value(); self.given.len()];
        for &value in &self.saved {
            let restored = match inherited.get(&value) {
                Some(&(first, yielded)) => round.select(read(yielded, round - 1.0), first),
                None => read(value, round),
            };
            values.push(restored.value());
        }
        self.restore(round.builder(), &values);
        if empty.is_empty() {
            return Ok(op);
        }

        // So far the zeros have stood for the stacks, both in the loop and after it.
        let users: Vec<_> = empty.iter().map(|stack| stack.users()).collect();
        let carried = op.results().len();
        let wide = regions::widen(ir, op, &empty, &types_of(empty.iter().copied()));
        regions::extend_end(ir, wide.body(), &filled);
        let stacks = wide.body().arguments().skip(1).zip(wide.results());
        for ((during, after), users) in stacks.skip(carried).zip(users) {
            for user in users {
                user.set_operand(0, if user.is_within(wide) { during } else { after });
            }
        }
        Ok(wide)
    }

    /// For the two sides of a branch. Only one runs, so their residuals share results where the types allow.
    pub(super) fn yield_from(ir: Ir<'c>, op: Op<'c>, sides: Vec<Self>) -> Op<'c> {
        let mut types: Vec<Type<'c>> = Vec::new();
        let mut slots = Vec::new();
        for side in &sides {
            let mut free: Vec<_> = (0..types.len()).collect();
            let slot =
                |value: &Value<'c>| match free.iter().position(|&slot| types[slot] == value.ty()) {
                    Some(found) => free.remove(found),
                    None => {
                        types.push(value.ty());
                        types.len() - 1
                    }
                };
            slots.push(side.saved.iter().map(slot).collect::<Vec<_>>());
        }

        let first = op.results().len();
        let wide = if types.is_empty() {
            op
        } else {
            regions::widen(ir, op, &[], &types)
        };
        let results: Vec<_> = wide.results().skip(first).collect();
        for ((side, slots), block) in sides.iter().zip(slots).zip(wide.blocks()) {
            let b = ir.before(regions::end(block));
            let own: FxHashMap<_, _> = slots
                .iter()
                .copied()
                .zip(side.saved.iter().copied())
                .collect();
            let value = |slot| {
                own.get(&slot)
                    .copied()
                    .unwrap_or_else(|| Term::zeros(b, &shape(results[slot])).value())
            };
            regions::extend_end(
                ir,
                block,
                &(0..results.len()).map(value).collect::<Vec<_>>(),
            );
            side.restore(
                side.start(ir),
                &slots.iter().map(|&slot| results[slot]).collect::<Vec<_>>(),
            );
        }
        wide
    }
}

fn row(round: Value<'_>) -> Subscripts<'_> {
    Subscripts(vec![Subscript::At(round)])
}

/// Every operation in a block, at any depth.
fn users(block: Block<'_>) -> impl Iterator<Item = Op<'_>> {
    block
        .ops()
        .flat_map(|op| [op].into_iter().chain(op.descendants()))
}
