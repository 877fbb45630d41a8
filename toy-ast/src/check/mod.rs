//! From a syntax tree to a [`Program`].
//!
//! 1. `items` collects the definitions and checks their headings.
//! 2. `constants` computes each `const`.
//! 3. `resolver` resolves the names in each body, with the help of `statements`, `expressions` and
//!    the files that those call on. `references` keeps what each name means.
//! 4. `order` sorts structs and functions by what they depend on, which finds any cycle.
//! 5. `kinds` tells tensors from structs, once all names are right. `forms` hands on what it finds.
//!
//! Shapes and static values are left alone: they depend on the arguments of each call.

mod builtins;
mod calls;
mod constants;
mod expressions;
mod extent;
mod fields;
mod flow;
mod forms;
mod items;
mod kind_errors;
mod kind_table;
mod kinds;
mod order;
mod references;
mod resolver;
mod sizes;
mod statements;
mod traps;

use crate::Diagnostic;
use crate::analysis::{Definition, Use};
use crate::checked::Program;
use crate::diagnostic::Diagnostics;
use crate::tree::Tree;
pub(crate) use forms::forms;
use references::References;
use resolver::Resolver;

/// All that the checks tell of a file. Each list is in the order of the source.
pub(crate) struct Checked {
    /// Without the statements that have an error.
    pub(crate) program: Program,
    pub(crate) has_errors: bool,
    pub(crate) diagnostics: Vec<Diagnostic>,
    pub(crate) definitions: Vec<Definition>,
    pub(crate) uses: Vec<Use>,
}

pub(crate) fn check(tree: &Tree) -> Checked {
    let mut diagnostics = Diagnostics::default();
    let mut references = References::default();
    let items = items::collect(tree, &mut references, &mut diagnostics);
    let mut resolver = Resolver::new(tree, &items, references, diagnostics);
    resolver.compute_consts();
    let (functions, calls): (Vec<_>, Vec<_>) = tree
        .functions()
        .map(|function| resolver.function(function))
        .unzip();
    let Resolver {
        exprs,
        references,
        mut diagnostics,
        ..
    } = resolver;
    let program = Program {
        struct_order: order::sort_structs(&items.structs, &mut diagnostics),
        call_order: order::sort_functions(&functions, &calls, &mut diagnostics),
        structs: items.structs,
        functions,
        exprs,
    };
    if !diagnostics.has_errors() {
        kinds::check(&program, &mut diagnostics);
    }
    let (definitions, uses) = references.into_sorted();
    Checked {
        program,
        has_errors: diagnostics.has_errors(),
        diagnostics: diagnostics.into_sorted(),
        definitions,
        uses,
    }
}
