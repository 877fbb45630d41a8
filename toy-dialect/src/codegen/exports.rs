//! The names that an export's parameters have in its C header.
//!
//! ```text
//! struct Line { var slope; var offset; }
//! export def fit(x<4>) { Line line = ...; return line; }        x, result_slope, result_offset
//! ```
//!
//! A struct's type in the dialect has no names, so they are taken here.

use toy_ast::checked::{ExprId, ExprKind, Function, Program, Stmt, StmtKind, Type};

/// Its own parameters, and then one for each tensor of the struct that it returns, if that is declared.
pub(super) fn parameter_names(program: &Program, export: &Function) -> Vec<String> {
    let mut names: Vec<_> = export
        .params()
        .iter()
        .map(|param| param.name.clone())
        .collect();
    if let Some(index) = returned_struct(program, export) {
        name_tensors(program, index, "result", &mut names);
    }
    names
}

fn name_tensors(program: &Program, index: usize, prefix: &str, names: &mut Vec<String>) {
    for field in &program.structs[index].fields {
        let name = format!("{prefix}_{}", field.name);
        match as_struct(&field.ty) {
            Some(inner) => name_tensors(program, inner, &name, names),
            None => names.push(name),
        }
    }
}

/// Follows a function's last `return` through calls and fields, to a variable that has a struct's type.
fn returned_struct<'p>(program: &'p Program, mut function: &'p Function) -> Option<usize> {
    let mut value = last_returned(&function.body)?;
    let mut fields = Vec::new();
    loop {
        match &program[value].kind {
            &ExprKind::Variable(slot) => {
                let whole = as_struct(&function.slots[slot].ty)?;
                let field = |outer: usize, field: usize| {
                    as_struct(&program.structs[outer].fields.get(field)?.ty)
                };
                return fields.into_iter().try_rfold(whole, field);
            }
            &ExprKind::Field(base, field) => {
                fields.push(field);
                value = base;
            }
            &ExprKind::Call(callee, _) => {
                function = &program.functions[callee];
                value = last_returned(&function.body)?;
            }
            ExprKind::Grad(_, arguments) => value = arguments[0],
            ExprKind::Constant(_)
            | ExprKind::Struct(_)
            | ExprKind::Index(..)
            | ExprKind::Operation(..) => return None,
        }
    }
}

/// A function that returns a value ends in a `return`, or in an `if` whose every branch does.
fn last_returned(mut block: &[Stmt]) -> Option<ExprId> {
    while let StmtKind::If { otherwise, .. } = &block.last()?.kind {
        block = otherwise;
    }
    let StmtKind::Return(value) = block.last()?.kind else {
        return None;
    };
    value
}

fn as_struct(ty: &Type) -> Option<usize> {
    match *ty {
        Type::Struct(index) => Some(index),
        Type::Any | Type::Shape(_) => None,
    }
}
