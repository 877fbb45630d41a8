//! Sorts functions, structs and `const`s after those that they need, and reports cycles.

use super::items::UNKNOWN_STRUCT;
use crate::checked::{Function, Struct, Type};
use crate::diagnostic::Diagnostics;
use crate::tree::Const;
use crate::wording::{abridged, ends};
use crate::{Code, Diagnostic, Span};

/// A call of a function, a field that is a struct, or a use of a `const`.
#[derive(Clone, Copy)]
pub(super) struct Dependency {
    /// The index of the function, struct or `const`.
    pub(super) on: usize,
    pub(super) span: Span,
}

/// A definition, and its dependency on the next one in a cycle.
type Step = (usize, Dependency);

pub(super) fn sort_functions(
    functions: &[Function],
    calls: &[Vec<Dependency>],
    diagnostics: &mut Diagnostics,
) -> Vec<usize> {
    sort(calls, diagnostics, |cycle| {
        describe(Code::Recursion, "calls", cycle, |index| {
            &functions[index].name
        })
        .with_help("Toy has no recursion, so repeat with a `for` or `while` loop instead")
    })
}

pub(super) fn sort_consts(
    consts: &[&Const],
    uses: &[Vec<Dependency>],
    diagnostics: &mut Diagnostics,
) -> Vec<usize> {
    sort(uses, diagnostics, |cycle| {
        describe(Code::RecursiveConst, "uses", cycle, |index| {
            &consts[index].name.text
        })
        .with_help("give one of them a value that does not depend on itself")
    })
}

pub(super) fn sort_structs(structs: &[Struct], diagnostics: &mut Diagnostics) -> Vec<usize> {
    let inner = |definition: &Struct| {
        let fields = definition.fields.iter().filter_map(|field| match field.ty {
            Type::Struct(on) if on != UNKNOWN_STRUCT => Some(Dependency {
                on,
                span: field.span,
            }),
            Type::Any | Type::Shape(_) | Type::Struct(_) => None,
        });
        fields.collect()
    };
    let dependencies: Vec<_> = structs.iter().map(inner).collect();
    sort(&dependencies, diagnostics, |cycle| {
        describe(Code::RecursiveStruct, "contains", cycle, |index| {
            &structs[index].name
        })
        .with_help("remove one of these fields, since such a value would never end")
    })
}

fn describe<'a>(
    code: Code,
    verb: &str,
    cycle: &[Step],
    name: impl Fn(usize) -> &'a str,
) -> Diagnostic {
    let first = name(cycle[0].0);
    let mut error = Diagnostic::error(code, format!("`{first}` {verb} itself"));
    for &(from, Dependency { on, span }) in ends(cycle) {
        error = error.with_label(span, format!("`{}` {verb} `{}` here", name(from), name(on)));
    }
    let names = abridged(cycle, |step| name(step.0).into()).join(" -> ");
    error.with_note(format!("the cycle is {names} -> {first}"))
}

/// A depth-first search with a stack of its own, since a chain of calls may be of any length.
fn sort(
    dependencies: &[Vec<Dependency>],
    diagnostics: &mut Diagnostics,
    describe: impl Fn(&[Step]) -> Diagnostic,
) -> Vec<usize> {
    #[derive(Clone, Copy)]
    enum State {
        Unseen,
        /// At this index of the path.
        OnPath(usize),
        /// Sorted, or known as the start of a cycle.
        Settled,
    }
    let mut states = vec![State::Unseen; dependencies.len()];
    let mut pending: Vec<_> = dependencies.iter().map(|list| list.iter()).collect();
    let mut order = Vec::new();
    let mut path: Vec<Step> = Vec::new();
    for root in 0..dependencies.len() {
        let mut current = matches!(states[root], State::Unseen).then_some(root);
        while let Some(node) = current {
            if let State::Unseen = states[node] {
                states[node] = State::OnPath(path.len());
            }
            let Some(&next) = pending[node].next() else {
                states[node] = State::Settled;
                order.push(node);
                current = path.pop().map(|step| step.0);
                continue;
            };
            match states[next.on] {
                State::Unseen => {
                    path.push((node, next));
                    current = Some(next.on);
                }
                State::OnPath(start) => {
                    path.push((node, next));
                    diagnostics.push(describe(&path[start..]));
                    path.pop();
                    states[next.on] = State::Settled;
                }
                State::Settled => {}
            }
        }
    }
    order
}
