//! `if`, and the statements that leave a block early.
//!
//! A region runs to its end, so the dialect has no jumps. What a `return`, `break` or `continue` would skip
//! is put under a condition instead:
//!
//! ```text
//! if c { return a; }       %result = toy.if %c { toy.yield %a } else { toy.yield %b }
//! return b;
//! ```
//!
//! Where the rest of the block cannot simply join one branch, a [hidden variable](Hidden) notes the exit, and
//! the rest runs only while that is 0.

use super::Generator;
use super::effects::{self, Exit};
use crate::extensions::builtin::Builtin;
use crate::{Predicate, build, types, with_stack};
use std::collections::BTreeSet;
use toy_ast::Span;
use toy_ast::checked::{Branch, ExprId, Stmt, StmtKind};
use toy_mlir::{Builder, Type, Value};

/// How deep branches may nest before the statements of one block stop adding to that. MLIR recurses on
/// regions, and a function can have any number of `return`s or of `else if`s.
const DEEPEST: usize = 16;

/// A variable that the source does not have. It has no value until it is set.
#[derive(Clone, Copy)]
pub(super) enum Hidden {
    /// The [`Exit`] that is under way, or 0.
    Exit,
    /// What the function returns.
    Result,
    /// 1 if no condition of a long `else if` chain has held yet.
    Undecided,
}

pub(super) const HIDDEN_SLOTS: usize = 3;

/// What runs after a statement, and so which exits it must note.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    Statement,
    /// The next round of a loop.
    Round,
    Caller,
}

impl Next {
    fn must_know(self, exit: Exit) -> bool {
        match self {
            Self::Statement => true,
            Self::Round => exit > Exit::Continue,
            Self::Caller => false,
        }
    }
}

/// One way through an `if`. The last has no condition.
pub(super) struct Arm<'p> {
    condition: Option<ExprId>,
    body: Vec<&'p Stmt>,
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
struct Changes {
    all: Vec<usize>,
    results: Vec<usize>,
}

/// The slots of both lists, each once.
pub(super) fn union(mut slots: Vec<usize>, hidden: &[usize]) -> Vec<usize> {
    slots.retain(|slot| !hidden.contains(slot));
    [&slots, hidden].concat()
}

/// The statements up to and including the first that can exit, and those after it.
fn split_at_exit<'a, 'p>(body: &'a [&'p Stmt]) -> (&'a [&'p Stmt], &'a [&'p Stmt]) {
    let first = body
        .iter()
        .position(|&statement| effects::farthest_exit([statement]).is_some());
    body.split_at(first.map_or(body.len(), |index| index + 1))
}

impl<'c, 'p> Generator<'c, 'p> {
    pub(super) fn slot(&self, hidden: Hidden) -> usize {
        match (hidden, self.frame.result_slot) {
            (Hidden::Result, Some(slot)) => slot,
            (Hidden::Exit | Hidden::Result | Hidden::Undecided, _) => {
                self.frame.variables.len() + hidden as usize
            }
        }
    }

    pub(super) fn set(&mut self, hidden: Hidden, value: Option<Value<'c>>) {
        let slot = self.slot(hidden);
        self.frame.values[slot] = value;
    }

    /// What a slot holds. If that is nothing, a flag is 0, and any other value is never looked at.
    pub(super) fn current(&self, b: Builder<'c>, slot: usize) -> Value<'c> {
        let is_flag = slot == self.slot(Hidden::Exit) || slot == self.slot(Hidden::Undecided);
        match self.frame.values[slot] {
            Some(value) => value,
            None if is_flag => build::scalar(b, 0.0),
            None => Builtin::Unset
                .build(b, &[], Some(types::unknown(self.context)))
                .result(),
        }
    }

    /// What the function returns, at its end.
    pub(super) fn result(&self, b: Builder<'c>) -> Value<'c> {
        let result = self.current(b, self.slot(Hidden::Result));
        match self.frame.returned {
            Some((ty, _)) if types::is_struct(ty) => build::cast(b, result, ty),
            Some(_) | None => result,
        }
    }

    pub(super) fn return_statement(
        &mut self,
        b: Builder<'c>,
        span: Span,
        id: Option<ExprId>,
        next: Next,
    ) {
        if let Some(id) = id {
            let value = self.value(b, id);
            self.set(Hidden::Result, Some(value));
            self.frame.returned = Some((value.ty(), self.program[id].span));
        }
        self.leave(b, span, Exit::Return, next);
    }

    pub(super) fn leave(&mut self, b: Builder<'c>, span: Span, exit: Exit, next: Next) {
        if next.must_know(exit) {
            let code = build::scalar(self.at(b, span, &[]), f64::from(exit as u8));
            self.set(Hidden::Exit, Some(code));
        }
    }

    /// 1 unless this exit, or a farther one, is under way.
    pub(super) fn is_short_of(&self, b: Builder<'c>, exit: Exit) -> Value<'c> {
        let current = self.current(b, self.slot(Hidden::Exit));
        build::compare(
            b,
            Predicate::Less,
            current,
            build::scalar(b, f64::from(exit as u8)),
        )
    }

    pub(super) fn block(&mut self, b: Builder<'c>, body: &[&'p Stmt], next: Next) {
        let (run, mut rest) = split_at_exit(body);
        let Some((&last, plain)) = run.split_last() else {
            return;
        };
        for statement in plain {
            with_stack(|| self.statement(b, statement, Next::Statement));
        }
        if rest.is_empty() {
            return with_stack(|| self.statement(b, last, next));
        }

        let may_nest = self.frame.depth < DEEPEST;
        if may_nest
            && let StmtKind::If {
                branches,
                otherwise,
            } = &last.kind
        {
            let mut arms = arms(branches, otherwise);
            let mut open = arms
                .iter_mut()
                .filter(|arm| !effects::ends_in_exit(&arm.body));
            if let (Some(only), None) = (open.next(), open.next()) {
                only.body.extend(rest);
                return with_stack(|| self.if_statement(b, &arms, next));
            }
        }
        with_stack(|| self.statement(b, last, Next::Statement));
        while !rest.is_empty() {
            let (run, later) = if may_nest {
                (rest, &[][..])
            } else {
                split_at_exit(rest)
            };
            self.unless_left(
                b,
                run,
                if later.is_empty() {
                    next
                } else {
                    Next::Statement
                },
                !later.is_empty(),
            );
            rest = later;
        }
    }

    /// Runs statements unless an exit is under way. If the block goes on, so do the variables that they declare.
    fn unless_left(&mut self, b: Builder<'c>, run: &[&'p Stmt], next: Next, goes_on: bool) {
        let mut changes = self.changes(run, next);
        for statement in run {
            if goes_on && let StmtKind::Declare { slot, .. } = statement.kind {
                changes.all.push(slot);
                changes.results.push(slot);
            }
        }

        let b = self.at(b, run[0].span, &[]);
        let condition = self.is_short_of(b, Exit::Continue);
        self.branch(b, condition, &changes, &mut |this, b, holds| {
            if holds {
                this.block(b, run, next);
            }
        });
    }

    /// The slots that statements assign, among those that are declared before them.
    pub(super) fn assigned(&self, body: impl IntoIterator<Item = &'p Stmt>) -> Vec<usize> {
        let mut slots = BTreeSet::new();
        effects::assigned(body, &mut slots);
        slots.retain(|&slot| self.frame.values[slot].is_some());
        Vec::from_iter(slots)
    }

    /// The hidden slots that hand this exit on to what runs next.
    pub(super) fn exit_slots(&self, exit: Option<Exit>, next: Next) -> Vec<usize> {
        let mut slots = Vec::new();
        if exit.is_some_and(|exit| next.must_know(exit)) {
            slots.push(self.slot(Hidden::Exit));
        }
        if exit == Some(Exit::Return) && self.frame.returns_value {
            slots.push(self.slot(Hidden::Result));
        }
        slots
    }

    fn changes(&self, body: &[&'p Stmt], next: Next) -> Changes {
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
    fn branch(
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
