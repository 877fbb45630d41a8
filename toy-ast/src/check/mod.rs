//! From a syntax tree to a [`Program`].
//!
//! 1. `items` collects the definitions and checks their headings.
//! 2. `names` resolves the names in each body, with the help of `calls` and `fields`.
//! 3. `order` sorts structs and functions by what they depend on, which finds any cycle.
//! 4. `kinds` tells tensors from structs, once all names are right.
//!
//! Shapes are left alone: they depend on the arguments of each call.

mod calls;
mod fields;
mod items;
mod kind_table;
mod kinds;
mod names;
mod order;

use crate::ast::Module;
use crate::diagnostic::Diagnostics;
use crate::{Diagnostic, Program};

/// Checks everything but shapes.
///
/// Returns the program unless there are errors, and all errors and warnings in the order of the
/// source. A missing `main` is no error here; see [`Program::main`].
pub fn check(module: &Module) -> (Option<Program>, Vec<Diagnostic>) {
    let mut diagnostics = Diagnostics::default();
    let items = items::collect(module, &mut diagnostics);
    let mut exprs = Vec::with_capacity(module.exprs.len());
    let (functions, calls): (Vec<_>, Vec<_>) = module
        .functions()
        .map(|function| names::resolve(function, &items, &mut exprs, &mut diagnostics))
        .unzip();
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
    let is_right = !diagnostics.has_errors();
    (is_right.then_some(program), diagnostics.into_sorted())
}
