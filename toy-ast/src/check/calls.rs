//! Resolves a call: which function it means, and the arguments that must be literals.

use super::items::suggest;
use super::names::Resolver;
use super::order::Dependency;
use crate::ast::{self, Name};
use crate::builtin::{FUNCTIONS, Form};
use crate::limits::{MAX_ELEMENTS, MAX_TRIP_COUNT};
use crate::program::ExprKind;
use crate::wording::{abridged, counted};
use crate::{Builtin, Code, Diagnostic, Span};

impl Resolver<'_> {
    pub(super) fn call(
        &mut self,
        name: &Name,
        arguments: &[ast::ExprId],
        span: Span,
    ) -> Option<ExprKind> {
        let own = self.items.function_indices.get(name.text.as_str());
        match (own, Form::named(&name.text)) {
            (_, Some(form)) if own.is_none() || form.is_in_tutorial() => {
                self.builtin(form, name, arguments, span)
            }
            (Some(&index), _) => self.own_function(index, arguments, span),
            (None, _) => {
                self.unknown_function(name);
                self.check_leftovers(arguments)
            }
        }
    }

    fn own_function(
        &mut self,
        index: usize,
        arguments: &[ast::ExprId],
        span: Span,
    ) -> Option<ExprKind> {
        self.calls.push(Dependency { on: index, span });
        let callee = self.items.functions[index];
        if arguments.len() != callee.params.len() {
            let params = abridged(&callee.params, |param| param.name.text.clone()).join(", ");
            let takes = counted(callee.params.len(), "argument");
            let error = wrong_count(&callee.name.text, &takes, &params, arguments.len(), span);
            self.diagnostics
                .push(error.with_label(callee.span, "defined here"));
            return self.check_leftovers(arguments);
        }
        Some(ExprKind::Call(index, self.exprs(arguments)?))
    }

    fn builtin(
        &mut self,
        form: Form,
        name: &Name,
        arguments: &[ast::ExprId],
        span: Span,
    ) -> Option<ExprKind> {
        let (builtin, operands) = match (form, arguments) {
            (Form::Print, [_]) => (Some(Builtin::Print), arguments),
            (Form::Transpose, [_]) => (Some(Builtin::Transpose), arguments),
            (Form::Unary(unary), [_]) => (Some(Builtin::Unary(unary)), arguments),
            (Form::Binary(binary), [_, _]) => (Some(Builtin::Binary(binary)), arguments),
            (Form::Matmul, [_, _]) => (Some(Builtin::Matmul), arguments),
            (Form::Reduce(reduction), [_]) => (
                Some(Builtin::Reduce {
                    reduction,
                    axis: None,
                }),
                arguments,
            ),
            (Form::Reduce(reduction), [_, axis]) => {
                let help = match name.text.as_str() {
                    "max" | "min" => format!(
                        "write an axis such as `0`; to compare two tensors, use `{}imum`",
                        name.text
                    ),
                    _ => "write the axis out, such as `0`, or `-1` for the last one".into(),
                };
                let axis = self.integer(*axis, "the axis", &help);
                (
                    axis.is_some()
                        .then_some(Builtin::Reduce { reduction, axis }),
                    &arguments[..1],
                )
            }
            (Form::Range, [count]) => (self.range_count(*count).map(Builtin::Range), &[][..]),
            (Form::Load, [path]) => (
                self.path(*path)
                    .map(|path| Builtin::Load { path, shape: None }),
                &[][..],
            ),
            (Form::Save, [path, _]) => (
                self.path(*path).map(|path| Builtin::Save { path }),
                &arguments[1..],
            ),
            _ => {
                let (takes, params) = match form {
                    Form::Print | Form::Transpose | Form::Unary(_) => ("1 argument", "a"),
                    Form::Binary(_) | Form::Matmul => ("2 arguments", "a, b"),
                    Form::Reduce(_) => ("1 or 2 arguments", "a, 0"),
                    Form::Range => ("1 argument", "10"),
                    Form::Load => ("1 argument", "\"a.npy\""),
                    Form::Save => ("2 arguments", "\"a.npy\", a"),
                };
                self.diagnostics.push(wrong_count(
                    &name.text,
                    takes,
                    params,
                    arguments.len(),
                    span,
                ));
                return self.check_leftovers(arguments);
            }
        };
        let operands = self.exprs(operands);
        Some(ExprKind::Builtin(builtin?, operands?))
    }

    fn unknown_function(&mut self, Name { text: name, span }: &Name) {
        if self.diagnostics.is_full() {
            return;
        }
        let help = if self.visible.contains_key(name.as_str()) {
            format!("`{name}` is a variable; to multiply it, write `{name} * (...)`")
        } else {
            let own = self.items.function_indices.keys().copied();
            let help = format!("define it with `def {name}(...) {{ ... }}`");
            suggest(
                name,
                own.chain(FUNCTIONS.iter().map(|form| form.name())),
                &help,
            )
        };
        self.diagnostics.push(
            Diagnostic::error(
                Code::UnknownFunction,
                format!("there is no function `{name}`"),
            )
            .with_label(*span, "not defined")
            .with_help(help),
        );
    }

    /// Looks for further mistakes in the arguments of a call that has failed. A string may well
    /// have been right there.
    fn check_leftovers(&mut self, arguments: &[ast::ExprId]) -> Option<ExprKind> {
        for &argument in arguments {
            if !matches!(self.items.module[argument].kind, ast::ExprKind::String(_)) {
                self.exprs(&[argument]);
            }
        }
        None
    }

    fn path(&mut self, id: ast::ExprId) -> Option<String> {
        let expr = &self.items.module[id];
        let (code, title) = if let ast::ExprKind::String(path) = &expr.kind {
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

    /// The value of a whole number that is written out, perhaps with a minus sign. Saturates.
    fn integer(&mut self, id: ast::ExprId, what: &str, help: &str) -> Option<i64> {
        let module = self.items.module;
        let (sign, digits) = if let ast::ExprKind::Negate(operand) = module[id].kind {
            (-1, operand)
        } else {
            (1, id)
        };
        let Some(&magnitude) = module.whole_numbers.get(&digits) else {
            return self.fail(
                Diagnostic::error(
                    Code::LiteralNeeded,
                    format!("{what} must be a whole number that is written out"),
                )
                .with_label(module[id].span, "")
                .with_help(help),
            );
        };
        Some(sign * i64::try_from(magnitude).unwrap_or(i64::MAX))
    }

    fn range_count(&mut self, id: ast::ExprId) -> Option<usize> {
        let count = self.integer(id, "the count", "write the count itself, as in `range(10)`")?;
        let error = match usize::try_from(count) {
            Ok(count @ 1..=MAX_ELEMENTS) if count as f64 as usize == count => return Some(count),
            Ok(1..=MAX_ELEMENTS) => {
                Diagnostic::error(Code::TensorTooLarge, "this count is too large to be exact")
                    .with_help("use a smaller one: a float has every whole number only up to 2^53")
            }
            Ok(0) | Err(_) => Diagnostic::error(
                Code::BadDimension,
                format!("an axis cannot have size {count}"),
            )
            .with_help("give `range` a count of 1 or more"),
            Ok(_) => Diagnostic::error(Code::TensorTooLarge, "this range is too large").with_help(
                "use a smaller one: at 8 bytes an element, a tensor's size must fit 63 bits",
            ),
        };
        self.fail(error.with_label(self.items.module[id].span, ""))
    }

    /// The number of rounds of a loop. As in Python, a negative count means none.
    pub(super) fn trip_count(&mut self, id: ast::ExprId) -> Option<usize> {
        let count = self.integer(id, "the count", "write the count itself, as in `range(10)`")?;
        let count = usize::try_from(count).unwrap_or(0);
        if count > MAX_TRIP_COUNT {
            return self.fail(
                Diagnostic::error(
                    Code::LoopTooLong,
                    "this loop makes more rounds than the limit of 2^53",
                )
                .with_label(self.items.module[id].span, "")
                .with_help(
                    "use a smaller count: the counter is a float, and is exact only up to there",
                ),
            );
        }
        Some(count)
    }
}

fn wrong_count(name: &str, takes: &str, params: &str, given: usize, span: Span) -> Diagnostic {
    Diagnostic::error(
        Code::ArgumentCount,
        format!("`{name}` takes {takes}, but is given {given}"),
    )
    .with_label(span, format!("called with {}", counted(given, "argument")))
    .with_help(format!("call it as `{name}({params})`"))
}
