//! What `kinds` knows of each function, in the terms of [`entry`](crate::entry).

use super::kind_table::{Kind, KindId, KindTable};
use super::kinds;
use crate::Diagnostic;
use crate::checked::Program;
use crate::diagnostic::Diagnostics;
use crate::entry::Form;

/// The forms of a function's parameters and of its result, or the errors of kind in the program.
pub(crate) fn forms(
    program: &Program,
    function: usize,
) -> Result<(Vec<Form>, Option<Form>), Vec<Diagnostic>> {
    let mut diagnostics = Diagnostics::default();
    let (mut table, signatures) = kinds::check(program, &mut diagnostics);
    if diagnostics.has_errors() {
        return Err(diagnostics.into_sorted());
    }
    let signature = &signatures[function];
    let params = signature.params.iter().map(|&id| form(&mut table, id));
    let params = params.collect();
    Ok((params, signature.result.map(|id| form(&mut table, id))))
}

fn form(table: &mut KindTable, id: KindId) -> Form {
    match table.kind(id) {
        Kind::Tensor => Form::Tensor,
        Kind::Named(index) => Form::Struct(index),
        Kind::Literal(fields) => Form::Literal(fields.iter().map(|&id| form(table, id)).collect()),
        Kind::Parameter(..) | Kind::Error => Form::Any,
    }
}
