//! Turns a call of a built-in function into an [`Operation`], with its operands in their order.

use super::calls::Arguments;
use super::resolver::{Resolver, all};
use crate::builtin::Builtin;
use crate::checked::{ExprId, ExprKind};
use crate::operation::{Operation, ReduceOp, Reducing};
use crate::tree::{self, Name};
use crate::{Code, Diagnostic, Span};

/// The operands so far. `None` stands for one that has an error.
type Operands = Vec<Option<ExprId>>;

impl Resolver<'_> {
    /// The number of arguments is right.
    pub(super) fn builtin(
        &mut self,
        builtin: Builtin,
        name: &Name,
        arguments: &Arguments,
        span: Span,
    ) -> Option<ExprKind> {
        let positional = &arguments.positional[..];
        let axis = arguments.named("axis").or(positional.get(1).copied());
        let (operation, operands) = match builtin {
            Builtin::Print => return self.print(arguments),
            Builtin::Grad => return self.grad(positional[0], &positional[1..], span),
            Builtin::Unary(operator) => (Operation::Unary(operator), self.exprs(positional)),
            Builtin::Binary(operator) => (Operation::Binary(operator), self.exprs(positional)),
            Builtin::Matmul => (Operation::Matmul, self.exprs(positional)),
            Builtin::Where => (Operation::Where, self.exprs(positional)),
            Builtin::Transpose => (
                Operation::Transpose,
                self.with_axes(positional[0], &positional[1..]),
            ),
            Builtin::Size => (
                Operation::Size,
                self.with_axes(positional[0], axis.as_slice()),
            ),
            Builtin::Reduce(reduction) => {
                let (reducing, operands) = self.reduction(Some(reduction), name, arguments);
                (Operation::Reduce(reduction, reducing), operands)
            }
            Builtin::Mean => {
                let (reducing, operands) = self.reduction(None, name, arguments);
                (Operation::Mean(reducing), operands)
            }
            Builtin::Range => match *positional {
                [count] => (
                    Operation::Range,
                    self.range_count(count).map(|count| vec![count]),
                ),
                _ => (Operation::Range, self.bounds(positional)),
            },
            Builtin::Reshape | Builtin::Random => {
                let operation = if builtin == Builtin::Reshape {
                    Operation::Reshape
                } else {
                    Operation::Random
                };
                let first = self.expr(positional[0]);
                (operation, self.with_sizes(first, &positional[1..]))
            }
            Builtin::Zeros | Builtin::Ones => {
                let element = self.add_number(f64::from(builtin == Builtin::Ones), span);
                (Operation::Fill, self.with_sizes(Some(element), positional))
            }
            Builtin::Concatenate => (Operation::Concatenate, self.concatenation(arguments, span)),
            Builtin::Load => (
                Operation::Load {
                    path: self.path(positional[0])?,
                },
                Some(Vec::new()),
            ),
            Builtin::Save => {
                let path = self.path(positional[0]);
                let operands = self.exprs(&positional[1..]);
                (Operation::Save { path: path? }, operands)
            }
        };
        Some(ExprKind::Operation(operation, operands?))
    }

    fn with_axes(&mut self, tensor: tree::ExprId, axes: &[tree::ExprId]) -> Option<Vec<ExprId>> {
        let first = self.expr(tensor);
        all([first]
            .into_iter()
            .chain(axes.iter().map(|&axis| self.axis(axis))))
    }

    fn with_sizes(&mut self, first: Option<ExprId>, sizes: &[tree::ExprId]) -> Option<Vec<ExprId>> {
        let sizes = self.sizes(sizes)?;
        Some([vec![first?], sizes].concat())
    }

    fn reduction(
        &mut self,
        reduction: Option<ReduceOp>,
        name: &Name,
        arguments: &Arguments,
    ) -> (Reducing, Option<Vec<ExprId>>) {
        let mut operands: Operands = vec![self.expr(arguments.positional[0])];
        let second = arguments.positional.get(1).copied();
        let axis = second.or(arguments.named("axis"));
        if let (Some(ReduceOp::Max | ReduceOp::Min), Some(second)) = (reduction, second) {
            operands.push(self.axis_of_extreme(name, second));
        } else if let Some(axis) = axis {
            operands.push(self.axis(axis));
        }
        let keepdims = arguments.named("keepdims");
        operands.extend(keepdims.map(|keepdims| self.expr(keepdims)));
        let reducing = Reducing {
            has_axis: axis.is_some(),
            has_keepdims: keepdims.is_some(),
        };
        (reducing, operands.into_iter().collect())
    }

    /// The second argument of `max` or `min`, which people take for a value to compare with.
    fn axis_of_extreme(&mut self, name: &Name, id: tree::ExprId) -> Option<ExprId> {
        let name = &name.text;
        let help = format!(
            "to compare element by element, write `{name}imum(a, b)`; for an axis, write `{name}(a, axis=0)`"
        );
        let axis = self.whole(id, Code::BadAxis, "an axis", &help)?;
        if self
            .tree
            .literal(id)
            .is_some_and(|(number, _)| number.has_point)
        {
            self.diagnostics.push(
                Diagnostic::warning(
                    Code::AxisLikeValue,
                    format!("the second argument of `{name}` is an axis"),
                )
                .with_label(
                    self.tree[id].span,
                    "this looks like a value to compare with",
                )
                .with_help(help),
            );
        }
        Some(axis)
    }

    fn concatenation(&mut self, arguments: &Arguments, span: Span) -> Option<Vec<ExprId>> {
        let parts = self.exprs(&arguments.positional);
        let axis = match arguments.named("axis") {
            Some(axis) => self.axis(axis),
            None => Some(self.add_number(0.0, span)),
        };
        // NumPy's spelling would stack the parts, and give another result in silence.
        if let [only] = arguments.positional[..] {
            let kind = &self.tree[only].kind;
            if matches!(kind, tree::ExprKind::Stack(_))
                || matches!(kind, tree::ExprKind::Tensor(tensor) if tensor.shape.len() > 1)
            {
                return self.fail(
                    Diagnostic::error(
                        Code::ArgumentCount,
                        "`concatenate` takes each part as an argument of its own",
                    )
                    .with_label(self.tree[only].span, "this stacks the parts into one")
                    .with_help("leave out the brackets, as in `concatenate(a, b)`"),
                );
            }
        }
        Some([parts?, vec![axis?]].concat())
    }

    fn print(&mut self, arguments: &Arguments) -> Option<ExprKind> {
        let mut items = Vec::new();
        let mut operands = Operands::new();
        for &id in &arguments.positional {
            let expr = &self.tree[id];
            let tree::ExprKind::String(text) = &expr.kind else {
                items.push(None);
                operands.push(self.expr(id));
                continue;
            };
            if text.contains('\0') {
                let error = Diagnostic::error(Code::BadString, "a string cannot contain U+0000");
                operands.push(
                    self.fail(
                        error
                            .with_label(expr.span, "")
                            .with_help("remove that character"),
                    ),
                );
            }
            items.push(Some(text.clone()));
        }
        let digits = arguments.named("digits");
        operands.extend(digits.map(|digits| self.expr(digits)));
        let operation = Operation::Print {
            items,
            has_digits: digits.is_some(),
        };
        Some(ExprKind::Operation(operation, all(operands.into_iter())?))
    }

    fn path(&mut self, id: tree::ExprId) -> Option<String> {
        let expr = &self.tree[id];
        let (code, title) = if let tree::ExprKind::String(path) = &expr.kind {
            if path.is_empty() {
                (Code::BadString, "a path cannot be empty")
            } else if path.contains('\0') {
                (Code::BadString, "a path cannot contain U+0000")
            } else {
                return Some(path.clone());
            }
        } else {
            (Code::LiteralNeeded, "the path must be a string")
        };
        self.fail(
            Diagnostic::error(code, title)
                .with_label(expr.span, "")
                .with_help(
                    "make the first argument a file's name in double quotes, such as `\"a.npy\"`",
                ),
        )
    }
}
