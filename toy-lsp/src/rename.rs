//! Renames, unless that would change what the program means. To find out, it analyses the result.

use lsp_types::{Range, TextEdit, WorkspaceEdit};
use toy_ast::tree::Linkage;
use toy_ast::{Analysis, Span, Target};

use crate::diagnostics::workspace_edit;
use crate::document::Document;
use crate::navigation::{name_at, places};

pub(crate) fn prepare(document: &Document, offset: u32) -> Result<Range, String> {
    let (name, _) = renameable(document, offset)?;
    Ok(document.text.range(name))
}

pub(crate) fn edits(document: &Document, offset: u32, new: &str) -> Result<WorkspaceEdit, String> {
    let (_, target) = renameable(document, offset)?;
    let is_letter = |c: char| c.is_ascii_alphabetic() || c == '_';
    if !new.starts_with(is_letter) || !new.chars().all(|c| is_letter(c) || c.is_ascii_digit()) {
        return Err(format!(
            "`{new}` is not a name: use ASCII letters, digits and `_`, and do not start with a digit"
        ));
    }

    let spans = places(document, target, true);
    let (mut text, mut end) = (String::new(), 0);
    for span in &spans {
        text.extend([document.spelling(Span::new(end, span.start)), new]);
        end = span.end;
    }
    text += &document.source().text()[end as usize..];
    let renamed = Document::new(document.uri.clone(), &text, document.client);
    if renamed.analysis().has_syntax_errors {
        return Err(format!("`{new}` is a keyword here"));
    }
    if !means_the_same(document.analysis(), renamed.analysis()) {
        return Err(format!("`{new}` already means something else here"));
    }

    let edit = |span| TextEdit {
        range: document.text.range(span),
        new_text: new.to_owned(),
    };
    Ok(workspace_edit(
        document,
        spans.into_iter().map(edit).collect(),
    ))
}

fn renameable(document: &Document, offset: u32) -> Result<(Span, Target), String> {
    if document.analysis().has_syntax_errors {
        return Err("mend the syntax errors first: they may hide uses of the name".to_owned());
    }
    match name_at(document, offset) {
        Some((name, Target::Definition(index))) => {
            let place = document.analysis().definitions[index].span;
            let mut functions = document.analysis().tree.functions();
            match functions.find(|function| function.name.span == place) {
                Some(function) if function.linkage == Linkage::Extern => {
                    Err("this name says which function of C is called".to_owned())
                }
                Some(function) if function.name.text == "main" => {
                    Err("`main` is where the program starts".to_owned())
                }
                Some(_) | None => Ok((name, Target::Definition(index))),
            }
        }
        Some((_, Target::Builtin(name))) => Err(format!("`{name}` is built in")),
        Some(_) | None => Err("there is nothing here that this file defines".to_owned()),
    }
}

/// Whether every name stands for what it did, and there is no new error. An unknown name may have become known.
fn means_the_same(old: &Analysis, new: &Analysis) -> bool {
    let errors = |analysis: &Analysis| {
        analysis
            .diagnostics
            .iter()
            .filter(|it| it.is_error())
            .count()
    };
    let mut pairs = old.uses.iter().zip(&new.uses);
    errors(new) <= errors(old)
        && old.uses.len() == new.uses.len()
        && pairs.all(|(old, new)| old.target == new.target || old.target == Target::Unknown)
}
