//! `if`. The variables that any arm assigns are the results of the `toy.if`.
//!
//! ```text
//! if c { x = a; }       %x2 = toy.if %c { toy.yield %a } else { toy.yield %x }
//! ```

use super::Generator;
use super::effects;
use super::exits::{Hidden, Next};
use crate::{build, types};
use std::collections::BTreeSet;
use toy_ast::checked::{Branch, ExprId, Stmt};
use toy_mlir::{Builder, Type, Value};

/// How deep branches may nest before the statements of one block stop adding to that. MLIR recurses on
/// regions, and a function can have any number of `return`s or of `else if`s.
pub(super) const DEEPEST: usize = 16;

/// One way through an `if`. The last has no condition.
pub(super) struct Arm<'p> {
    condition: Option<ExprId>,
    pub(super) body: Vec<&'p Stmt>,
}

pub(super) fn arms<'p>(branches: &'p [Branch], otherwise: &'p [Stmt]) -> Vec<Arm<'p>> {
    let arm = |condition, body: &'p [Stmt]| Arm {
        condition,
        body: Vec::from_iter(body),
    };
    let arms = branches
        .iter()
        .map(|branch| arm(Some(branch.condition), &branch.body));
    arms.chain([arm(None, otherwise)]).collect()
}

/// The variables that a `toy.if` may change, and those of them that are read afterwards: its results.
pub(super) struct Changes {
    pub(super) all: Vec<usize>,
    pub(super) results: Vec<usize>,
}

/// The slots of both lists, each once.
pub(super) fn union(mut slots: Vec<usize>, hidden: &[usize]) -> Vec<usize> {
    slots.retain(|slot| !hidden.contains(slot));
    [&slots, hidden].concat()
}

impl<'c, 'p> Generator<'c, 'p> {
    /// The slots that statements assign, among those that are declared before them.
    pub(super) fn assigned(&self, body: impl IntoIterator<Item = &'p Stmt>) -> Vec<usize> {
        let mut slots = BTreeSet::new();
        effects::assigned(body, &mut slots);
        slots.retain(|&slot| self.frame.values[slot].is_some());
        Vec::from_iter(slots)
    }

    pub(super) fn changes(&self, body: &[&'p Stmt], next: Next) -> Changes {
        let assigned = self.assigned(body.iter().copied());
        let hidden = self.exit_slots(effects::farthest_exit(body.iter().copied()), next);
        let all = [&assigned[..], &hidden, &[self.slot(Hidden::Exit)]].concat();
        let results = if next == Next::Caller {
            hidden
        } else {
            union(assigned, &hidden)
        };
        Changes { all, results }
    }

    pub(super) fn if_statement(&mut self, b: Builder<'c>, arms: &[Arm<'p>], next: Next) {
        let all: Vec<_> = arms
            .iter()
            .flat_map(|arm| arm.body.iter().copied())
            .collect();
        let mut changes = self.changes(&all, next);
        if arms.len() <= DEEPEST {
            return self.chain(b, arms, &changes, next);
        }

        let undecided = self.slot(Hidden::Undecided);
        changes.all.push(undecided);
        changes.results.push(undecided);
        for part in arms.chunks(DEEPEST) {
            match self.frame.values[undecided].take() {
                None => self.chain(b, part, &changes, next),
                Some(condition) => self.branch(b, condition, &changes, &mut |this, b, holds| {
                    if holds {
                        this.chain(b, part, &changes, next);
                    }
                }),
            }
        }
        self.set(Hidden::Undecided, None);
    }

    /// Each arm is in the second region of the one before it.
    fn chain(&mut self, b: Builder<'c>, arms: &[Arm<'p>], changes: &Changes, next: Next) {
        let Some((arm, others)) = arms.split_first() else {
            return self.set(Hidden::Undecided, Some(build::scalar(b, 1.0)));
        };
        let Some(id) = arm.condition else {
            return self.arm(b, arm, changes, next);
        };
        let condition = self.value(b, id);
        self.branch(
            self.at_expression(b, id, &[id]),
            condition,
            changes,
            &mut |this, b, holds| {
                if holds {
                    this.arm(b, arm, changes, next);
                } else {
                    this.chain(b, others, changes, next);
                }
            },
        );
    }

    /// What an arm assigns before it returns is never read, so it hands the variables on as it found them. `grad`
    /// then sees no path from those assignments to the code after the `if`.
    fn arm(&mut self, b: Builder<'c>, arm: &Arm<'p>, changes: &Changes, next: Next) {
        let is_variable =
            |&slot: &usize| slot < self.frame.variables.len() && slot != self.slot(Hidden::Result);
        let variables = changes.all.iter().copied().filter(is_variable);
        let before: Vec<_> = variables
            .map(|slot| (slot, self.frame.values[slot]))
            .collect();
        self.block(b, &arm.body, next);
        if effects::always_returns(arm.body.iter().copied()) {
            for (slot, value) in before {
                self.frame.values[slot] = value;
            }
        }
    }

    /// Builds a `toy.if`. `fill` is called for each region, and told whether the condition holds there.
    pub(super) fn branch(
        &mut self,
        b: Builder<'c>,
        condition: Value<'c>,
        changes: &Changes,
        fill: &mut dyn FnMut(&mut Self, Builder<'c>, bool),
    ) {
        let op = build::branch(b, condition, &self.types(&changes.results));
        let before: Vec<_> = changes
            .all
            .iter()
            .map(|&slot| self.frame.values[slot])
            .collect();
        let earlier_return = self.frame.returned;
        self.frame.depth += 1;
        for (block, holds) in op.blocks().zip([true, false]) {
            let (b, latest_return) = (b.end_of(block), self.frame.returned);
            fill(self, b, holds);
            let values: Vec<_> = changes
                .results
                .iter()
                .map(|&slot| self.current(b, slot))
                .collect();
            for (result, value) in op.results().zip(&values) {
                if types::is_struct(value.ty()) {
                    result.set_type(value.ty());
                }
            }
            // If two `return`s disagree, the error finds them on the yields.
            let returned = if self.frame.returned == latest_return {
                earlier_return
            } else {
                self.frame.returned
            };
            build::yield_values(
                returned.map_or(b, |(_, span)| self.at(b, span, &[span])),
                &values,
            );
            for (&slot, &value) in changes.all.iter().zip(&before) {
                self.frame.values[slot] = value;
            }
        }
        self.frame.depth -= 1;
        self.bind(&changes.results, op.results());
    }

    /// The types of these slots, wherever a region takes or gives them.
    pub(super) fn types(&self, slots: &[usize]) -> Vec<Type<'c>> {
        let unknown = types::unknown(self.context);
        let ty = |&slot: &usize| {
            self.frame.values[slot].map_or(unknown, |value| self.without_shape(value.ty()))
        };
        slots.iter().map(ty).collect()
    }

    pub(super) fn bind(&mut self, slots: &[usize], values: impl Iterator<Item = Value<'c>>) {
        for (&slot, value) in slots.iter().zip(values) {
            self.frame.values[slot] = Some(value);
        }
    }
}
