//! The formatter's result as an edit.

use lsp_types::TextEdit;
use toy_ast::Span;

use crate::document::Document;

/// `None` for a file with syntax errors, which the editor is showing already.
pub(crate) fn edits(document: &Document) -> Result<Option<Vec<TextEdit>>, String> {
    let old = document.source().text();
    let Ok(new) = toy_format::format(document.source()) else {
        return Ok(None);
    };
    if new == old {
        return Ok(Some(Vec::new()));
    }
    if old.contains(char::REPLACEMENT_CHARACTER) {
        return Err(
            "the file has U+FFFD, which may stand for bytes that formatting would lose; use `toyc --format`".to_owned(),
        );
    }
    let newline = if document.has_crlf { "\r\n" } else { "\n" };
    Ok(Some(vec![TextEdit {
        range: document.text.range(Span::new(0, old.len() as u32)),
        new_text: new.replace('\n', newline),
    }]))
}
