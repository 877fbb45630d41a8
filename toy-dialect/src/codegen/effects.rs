//! What statements do besides computing: which variables they assign, and how they can end early.

use crate::with_stack;
use std::collections::BTreeSet;
use toy_ast::checked::{ExprKind, Program, Stmt, StmtKind};

/// A way to leave a block. Each leaves all that the one before it does, and more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    Continue = 1,
    Break,
    Return,
}

/// Adds the slot of each variable that the statements assign, wholly or in part.
pub(super) fn assigned<'p>(body: impl IntoIterator<Item = &'p Stmt>, slots: &mut BTreeSet<usize>) {
    for statement in body {
        if let StmtKind::Assign { place, .. } | StmtKind::Update { place, .. } = &statement.kind {
            slots.insert(place.slot);
        }
        for block in statement.blocks() {
            with_stack(|| assigned(block, slots));
        }
    }
}

/// The farthest way in which the statements can be left.
pub(super) fn farthest_exit<'p>(body: impl IntoIterator<Item = &'p Stmt>) -> Option<Exit> {
    let exit = |statement: &Stmt| {
        let inner = || with_stack(|| statement.blocks().into_iter().map(farthest_exit).max()?);
        match statement.kind {
            StmtKind::Continue => Some(Exit::Continue),
            StmtKind::Break => Some(Exit::Break),
            StmtKind::Return(_) => Some(Exit::Return),
            StmtKind::If { .. } => inner(),
            StmtKind::While(_) | StmtKind::For { .. } => {
                inner().filter(|&exit| exit == Exit::Return)
            }
            StmtKind::Declare { .. }
            | StmtKind::Assign { .. }
            | StmtKind::Update { .. }
            | StmtKind::Expr(_) => None,
        }
    };
    body.into_iter().map(exit).max()?
}

/// The variable that every `return` names, if the function changes it, and so does each loop that can return.
/// It can hold the result itself, where a second variable would need a copy of it.
pub(super) fn returned_variable(program: &Program, body: &[Stmt]) -> Option<usize> {
    let changes = |body: &[Stmt], slot| {
        let mut slots = BTreeSet::new();
        assigned(body, &mut slots);
        slots.contains(&slot)
    };
    let (mut returned, mut loops) = (None, Vec::new());
    let mut pending: Vec<_> = body.iter().map(|statement| (statement, false)).collect();
    while let Some((statement, is_in_loop)) = pending.pop() {
        if let StmtKind::Return(id) = statement.kind {
            let ExprKind::Variable(slot) = program[id?].kind else {
                return None;
            };
            if *returned.get_or_insert(slot) != slot {
                return None;
            }
        }
        let is_loop = matches!(statement.kind, StmtKind::While(_) | StmtKind::For { .. });
        if is_loop && !is_in_loop && farthest_exit([statement]).is_some() {
            loops.extend(statement.blocks());
        }
        pending.extend(
            statement
                .blocks()
                .into_iter()
                .flatten()
                .map(|inner| (inner, is_in_loop || is_loop)),
        );
    }
    returned.filter(|&slot| {
        loops
            .into_iter()
            .chain([body])
            .all(|body| changes(body, slot))
    })
}

/// Whether every path through a block ends in a `return`.
pub(super) fn always_returns<'p>(body: impl IntoIterator<Item = &'p Stmt>) -> bool {
    for statement in body {
        let is_if = matches!(statement.kind, StmtKind::If { .. });
        let all_arms_return = || with_stack(|| statement.blocks().into_iter().all(always_returns));
        if matches!(statement.kind, StmtKind::Return(_)) || is_if && all_arms_return() {
            return true;
        }
        if is_if && leaves_round(statement) {
            return false;
        }
    }
    false
}

/// Whether a statement has a `break` or a `continue` of the loop around it.
fn leaves_round(statement: &Stmt) -> bool {
    let inner = || statement.blocks().into_iter().flatten().any(leaves_round);
    matches!(statement.kind, StmtKind::Break | StmtKind::Continue)
        || matches!(statement.kind, StmtKind::If { .. }) && with_stack(inner)
}

/// Whether a block plainly never reaches its end.
pub(super) fn ends_in_exit(body: &[&Stmt]) -> bool {
    let is_exit = |last: &&Stmt| {
        matches!(
            last.kind,
            StmtKind::Return(_) | StmtKind::Break | StmtKind::Continue
        )
    };
    body.last().is_some_and(is_exit)
}
