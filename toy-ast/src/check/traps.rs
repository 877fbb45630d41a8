//! Warns of what is right in Toy, but means something else in NumPy.

use super::resolver::Resolver;
use crate::checked::{Stmt, StmtKind, Variable};
use crate::limits::with_stack;
use crate::operation::Predicate;
use crate::tree::{self, ExprKind, Operator};
use crate::{Code, Diagnostic};

impl Resolver<'_> {
    /// `a[a < 0]`, also where the comparison has been given a name.
    pub(super) fn warn_of_mask(&mut self, base: tree::ExprId, index: tree::ExprId) {
        let ExprKind::Variable(name) = &self.tree[base].kind else {
            return;
        };
        if self.tests(self.first_value(index).unwrap_or(index), name) {
            self.diagnostics.push(
                Diagnostic::warning(Code::MaskLikeSubscript, "this subscript is not a mask")
                    .with_label(self.tree[index].span, "this gives the indices 1 and 0")
                    .with_help(format!("to choose element by element, write `where({name} < 0, 0, {name})` or the like")),
            );
        }
    }

    /// What a variable was declared with, unless it has been assigned since.
    fn first_value(&self, id: tree::ExprId) -> Option<tree::ExprId> {
        let ExprKind::Variable(name) = &self.tree[id].kind else {
            return None;
        };
        let &(slot, declaration) = self.body.visible.get(name.as_str())?;
        match self.body.slots[slot].assigned_at {
            Some(_) => None,
            None => self.body.first_values.get(&declaration.start).copied(),
        }
    }

    /// Whether an expression compares the variable of this name with something.
    fn tests(&self, id: tree::ExprId, name: &str) -> bool {
        let is_it = |id| matches!(&self.tree[id].kind, ExprKind::Variable(other) if other == name);
        let inner = |id| with_stack(|| self.tests(id, name));
        if let ExprKind::Not(operand) = self.tree[id].kind {
            return inner(operand);
        }
        let ExprKind::Binary(Operator::Compare(predicate), lhs, rhs) = self.tree[id].kind else {
            return false;
        };
        let is_logic = matches!(predicate, Predicate::And | Predicate::Or);
        is_it(lhs) || is_it(rhs) || is_logic && (inner(lhs) || inner(rhs))
    }

    /// For a function with no result: it updates a parameter, and does not even print, save or call.
    pub(super) fn warn_of_lost_update(&mut self, body: &[Stmt], params: usize) {
        let mut all = Vec::new();
        flatten(body, &mut all);
        let tells = |statement: &&Stmt| matches!(statement.kind, StmtKind::Expr(_));
        if all.iter().any(tells) {
            return;
        }
        for statement in all {
            let (StmtKind::Update { place, .. } | StmtKind::Assign { place, .. }) = &statement.kind
            else {
                continue;
            };
            let is_whole =
                matches!(statement.kind, StmtKind::Assign { .. }) && place.fields.is_empty();
            if place.slot < params && !is_whole {
                let Variable { name, .. } = &self.body.slots[place.slot];
                let warning = Diagnostic::warning(Code::LostUpdate, "the caller never sees this update")
                    .with_label(statement.span, format!("this changes the function's own `{name}`"))
                    .with_help(format!("end the function with `return {name};`, and assign its result where it is called"));
                return self.diagnostics.push(warning);
            }
        }
    }
}

/// Lists the statements, each before those inside it.
fn flatten<'p>(body: &'p [Stmt], all: &mut Vec<&'p Stmt>) {
    for statement in body {
        all.push(statement);
        for block in statement.blocks() {
            with_stack(|| flatten(block, all));
        }
    }
}
