//! Where control can go: which statements never run, and whether every path returns a value.

use super::resolver::Resolver;
use crate::checked::ExprId;
use crate::limits::with_stack;
use crate::tree::{self, StmtKind::*};
use crate::{Code, Diagnostic, Span};

/// Whether no path goes on from a statement to the next. `endless` has the place of each loop that
/// counts as one that never ends.
pub(super) fn jumps(stmt: &tree::Stmt, endless: &[Span]) -> bool {
    let block_jumps =
        |body: &[tree::Stmt]| with_stack(|| body.iter().any(|stmt| jumps(stmt, endless)));
    match &stmt.kind {
        Return(_) | Break | Continue => true,
        If {
            branches,
            otherwise,
        } => {
            otherwise.as_deref().is_some_and(block_jumps)
                && branches.iter().all(|branch| block_jumps(&branch.body))
        }
        While(_) => endless.binary_search(&stmt.span).is_ok(),
        Declare(..) | Assign { .. } | Expr(_) | For { .. } => false,
    }
}

impl<'a> Resolver<'a> {
    /// Checks the statements after a jump, and leaves no trace of them in the program.
    pub(super) fn unreachable(&mut self, jump: &tree::Stmt, rest: &'a [tree::Stmt]) {
        let was_unreachable = std::mem::replace(&mut self.body.is_unreachable, true);
        let call_count = self.body.calls.len();
        let expr_count = self.exprs.len();
        self.statements(rest);
        for index in expr_count..self.exprs.len() {
            self.declared_structs.remove(&ExprId(index as u32));
        }
        self.exprs.truncate(expr_count);
        self.body.calls.truncate(call_count);
        self.body.is_unreachable = was_unreachable;
        if was_unreachable {
            return;
        }
        let (keyword, label) = match jump.kind {
            Return(_) => ("return", "the function ends here"),
            Break => ("break", "the loop ends here"),
            Continue => ("continue", "the next round starts here"),
            If { .. } | Declare(..) | Assign { .. } | Expr(_) | For { .. } | While(_) => {
                ("if", "every branch of this jumps away")
            }
        };
        self.diagnostics.push(
            Diagnostic::warning(Code::Unreachable, "unreachable statement")
                .with_label(rest[0].span, "this never runs")
                .with_label(jump.span, label)
                .with_help(format!(
                    "remove what follows the `{keyword}`, or move it further up"
                )),
        );
    }

    /// A function returns a value on every path or on none, and `main` on none.
    pub(super) fn check_returns(&mut self, function: &tree::Function) {
        let Some(with_value) = self.body.returns_value_at else {
            return;
        };
        self.body.endless_loops.sort_unstable();
        let name = &function.name;
        let error = Diagnostic::error(
            Code::MissingReturn,
            format!("`{}` does not return a value on every path", name.text),
        );
        let error = if name.text == "main" {
            return self.diagnostics.push(
                Diagnostic::error(Code::BadMain, "`main` cannot return a value")
                    .with_label(with_value, "")
                    .with_help("use `print` to show the value, or write `return;`"),
            );
        } else if let Some(without) = self.body.returns_nothing_at {
            error
                .with_label(without, "this returns none")
                .with_help("give every `return` a value, or none of them")
        } else if !function
            .body
            .iter()
            .any(|stmt| jumps(stmt, &self.body.endless_loops))
        {
            error
                .with_label(name.span, "this can reach the end of its body")
                .with_help("end the function with `return value;`")
        } else {
            return;
        };
        self.diagnostics
            .push(error.with_label(with_value, "this returns one"));
    }
}
