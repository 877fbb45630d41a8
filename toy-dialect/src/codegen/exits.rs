//! Blocks, and the statements that leave one early.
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
use super::branches::{DEEPEST, arms};
use super::effects::{self, Exit};
use crate::extensions::builtin::Builtin;
use crate::{Predicate, build, types, with_stack};
use toy_ast::Span;
use toy_ast::checked::{ExprId, Stmt, StmtKind};
use toy_mlir::{Builder, Value};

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
}
