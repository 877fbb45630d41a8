//! Resolves a call: which function it means, and whether its arguments are those of that function.

use std::ops::RangeInclusive;

use super::order::Dependency;
use super::resolver::Resolver;
use crate::builtin::{ANY, FUNCTIONS};
use crate::checked::{ExprId, ExprKind, Linkage};
use crate::tree::{self, Argument, Name};
use crate::wording::{abridged, counted, listed};
use crate::{Code, Diagnostic, Span, habits, misuse};

/// The arguments of a call, whose names are right.
pub(super) struct Arguments<'a> {
    pub(super) positional: Vec<tree::ExprId>,
    named: Vec<(&'a Name, tree::ExprId)>,
}

impl Arguments<'_> {
    pub(super) fn named(&self, name: &str) -> Option<tree::ExprId> {
        Some(
            self.named
                .iter()
                .find(|argument| argument.0.text == name)?
                .1,
        )
    }
}

impl<'a> Resolver<'a> {
    pub(super) fn call(
        &mut self,
        name: &Name,
        arguments: &'a [Argument],
        span: Span,
    ) -> Option<ExprKind> {
        let own = self.items.function_indices.get(name.text.as_str());
        let builtin = FUNCTIONS.iter().find(|row| row.0 == name.text);
        let error = match (own, builtin) {
            (_, Some(&(spelling, builtin))) if own.is_none() || builtin.is_in_tutorial() => {
                self.references.builtin(name.span, spelling);
                match sort(spelling, builtin.options(), arguments) {
                    Ok(sorted) if builtin.arity().contains(&sorted.positional.len()) => {
                        return self.builtin(builtin, name, &sorted, span);
                    }
                    Ok(sorted) => {
                        let given = sorted.positional.len();
                        let is_list = given > 2 && matches!(spelling, "max" | "min");
                        let example = if is_list {
                            "[a, b, c]"
                        } else {
                            builtin.example()
                        };
                        wrong_count(spelling, builtin.arity(), example, given, span)
                    }
                    Err(error) => error,
                }
            }
            (Some(&index), _) => {
                self.references
                    .link(name.span, self.items.functions[index].name.span);
                match sort(&name.text, &[], arguments) {
                    Ok(sorted) => {
                        return Some(ExprKind::Call(
                            index,
                            self.pass(index, &sorted.positional, span)?,
                        ));
                    }
                    Err(error) => error,
                }
            }
            (None, _) => self.unknown_function(name),
        };
        self.diagnostics.push(error);
        self.check_leftovers(arguments.iter().map(|argument| argument.value))
    }

    /// The arguments for a function of the program's own.
    fn pass(
        &mut self,
        index: usize,
        arguments: &[tree::ExprId],
        span: Span,
    ) -> Option<Vec<ExprId>> {
        self.body.calls.push(Dependency { on: index, span });
        let callee = self.items.functions[index];
        let count = callee.params.len();
        if arguments.len() != count {
            let params = abridged(&callee.params, |param| param.name.text.clone()).join(", ");
            let error = wrong_count(
                &callee.name.text,
                count..=count,
                &params,
                arguments.len(),
                span,
            );
            self.diagnostics
                .push(error.with_label(callee.span, "defined here"));
            return self.check_leftovers(arguments.iter().copied());
        }
        self.exprs(arguments)
    }

    /// `grad(function, arguments...)`
    pub(super) fn grad(
        &mut self,
        function: tree::ExprId,
        arguments: &[tree::ExprId],
        span: Span,
    ) -> Option<ExprKind> {
        let Some(index) = self.differentiated(function) else {
            return self.check_leftovers(arguments.iter().copied());
        };
        let callee = self.items.functions[index];
        if arguments.len() != callee.params.len() {
            let name = &callee.name.text;
            let params = abridged(&callee.params, |param| param.name.text.clone()).join(", ");
            let takes = counted(callee.params.len(), "argument");
            let title = format!(
                "`{name}` takes {takes}, but `grad` gives it {}",
                arguments.len()
            );
            self.diagnostics.push(
                Diagnostic::error(Code::ArgumentCount, title)
                    .with_label(span, "")
                    .with_label(callee.span, "defined here")
                    .with_help(if params.is_empty() {
                        format!("give `{name}` a parameter to differentiate by")
                    } else {
                        format!("write `grad({name}, {params})`")
                    }),
            );
            return self.check_leftovers(arguments.iter().copied());
        }
        Some(ExprKind::Grad(index, self.pass(index, arguments, span)?))
    }

    /// The function that the first argument of `grad` names.
    fn differentiated(&mut self, id: tree::ExprId) -> Option<usize> {
        let tree::Expr { kind, span, .. } = &self.tree[id];
        let refuse = |help: &str| {
            Diagnostic::error(
                Code::FunctionNeeded,
                "`grad` needs the name of a function that the program defines",
            )
            .with_label(*span, "")
            .with_help(help)
        };
        let plain = "write the name alone, and then the arguments, as in `grad(f, x)`";
        let tree::ExprKind::Variable(text) = kind else {
            self.diagnostics.push(refuse(plain));
            return self.check_leftovers([id]);
        };
        if let Some(&index) = self.items.function_indices.get(text.as_str()) {
            let callee = self.items.functions[index];
            self.references.link(*span, callee.name.span);
            if callee.linkage == Linkage::Extern {
                return self.fail(misuse::grad_of_extern(text).into_diagnostic(*span, &[], &[]));
            }
            return Some(index);
        }
        let error = if self.is_known(text) {
            self.expr(id);
            refuse(plain)
        } else if let Some(&(name, _)) = FUNCTIONS.iter().find(|row| row.0 == text) {
            self.references.builtin(*span, name);
            refuse(&format!(
                "call `{name}` in a function of your own, and pass that"
            ))
        } else {
            self.unknown_function(&Name {
                text: text.clone(),
                span: *span,
            })
        };
        self.fail(error)
    }

    fn unknown_function(&mut self, Name { text: name, span }: &Name) -> Diagnostic {
        self.references.unknown(*span);
        let error = Diagnostic::error(
            Code::UnknownFunction,
            format!("there is no function `{name}`"),
        )
        .with_label(*span, "not defined");
        if self.diagnostics.is_full() {
            error
        } else if self.body.visible.contains_key(name.as_str()) {
            error.with_help(format!(
                "`{name}` is a variable: `{name}[i]` indexes it, and `{name} * (...)` multiplies it"
            ))
        } else if self.items.structs.iter().any(|other| other.name == *name) {
            error.with_help(format!(
                "a struct's fields go in braces, as in `{name} s = {{1}};`"
            ))
        } else if let Some(habit) = habits::function(name) {
            error.with_help(habit)
        } else {
            let own = self.items.function_indices.keys().copied();
            let help = format!("define it with `def {name}(...) {{ ... }}`");
            error.with_suggestion(name, own.chain(FUNCTIONS.iter().map(|row| row.0)), &help)
        }
    }

    /// Looks for further mistakes in the arguments of a call that has failed. A string or the name
    /// of a function may well have been right there.
    fn check_leftovers<T>(
        &mut self,
        arguments: impl IntoIterator<Item = tree::ExprId>,
    ) -> Option<T> {
        for argument in arguments {
            let tree::Expr { kind, span, .. } = &self.tree[argument];
            if let tree::ExprKind::Variable(name) = kind
                && !self.is_known(name)
                && let Some(&index) = self.items.function_indices.get(name.as_str())
            {
                self.references
                    .link(*span, self.items.functions[index].name.span);
            } else if !matches!(kind, tree::ExprKind::String(_)) {
                self.expr(argument);
            }
        }
        None
    }
}

/// Tells the named arguments from the others. `options` are the names that the function has.
fn sort<'a>(
    function: &str,
    options: &[&str],
    arguments: &'a [Argument],
) -> Result<Arguments<'a>, Diagnostic> {
    let mut sorted = Arguments {
        positional: Vec::new(),
        named: Vec::new(),
    };
    let refuse = |title: String, name: &Name, help: &str| {
        Err(Diagnostic::error(Code::NamedArgument, title)
            .with_label(name.span, "")
            .with_help(help))
    };
    for Argument { name, value } in arguments {
        let Some(name) = name else {
            if let Some(&(earlier, _)) = sorted.named.first() {
                let title = format!(
                    "`{}=` comes before an argument without a name",
                    earlier.text
                );
                return refuse(title, earlier, "put the named arguments last");
            }
            sorted.positional.push(*value);
            continue;
        };
        let text = name.text.as_str();
        if !options.contains(&text) {
            let quoted: Vec<_> = options
                .iter()
                .map(|option| format!("`{option}=`"))
                .collect();
            let help = match options {
                [] => "leave out the name, and give the arguments in order".into(),
                _ => format!("leave it out, or write {}", listed(&quoted, "or")),
            };
            let title = format!("`{function}` has no named argument `{text}`");
            let error = Diagnostic::error(Code::NamedArgument, title).with_label(name.span, "");
            return Err(match habits::argument(text) {
                Some(habit) => error.with_help(habit),
                None => error.with_suggestion(text, options.iter().copied(), &help),
            });
        }
        // Only `concatenate` has no place for an axis without a name.
        let has_axis = function != "concatenate" && sorted.positional.len() > 1;
        if sorted.named(text).is_some() || text == "axis" && has_axis {
            return refuse(
                format!("`{text}` is given twice"),
                name,
                "remove one of the two",
            );
        }
        sorted.named.push((name, *value));
    }
    Ok(sorted)
}

pub(super) fn wrong_count(
    name: &str,
    arity: RangeInclusive<usize>,
    params: &str,
    given: usize,
    span: Span,
) -> Diagnostic {
    let takes = match arity.into_inner() {
        (least, ANY) => format!("at least {}", counted(least, "argument")),
        (least, most) if least == most => counted(most, "argument"),
        (least, most) if least + 1 == most => format!("{least} or {most} arguments"),
        (least, most) => format!("{least} to {most} arguments"),
    };
    Diagnostic::error(
        Code::ArgumentCount,
        format!("`{name}` takes {takes}, but is given {given}"),
    )
    .with_label(span, format!("called with {}", counted(given, "argument")))
    .with_help(format!("call it as `{name}({params})`"))
}
