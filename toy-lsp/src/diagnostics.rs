//! Errors and warnings, and the edits that mend them.

use std::collections::HashMap;

use lsp_types::{
    CodeAction, CodeActionKind, DiagnosticRelatedInformation, DiagnosticSeverity, Message,
    TextEdit, WorkspaceEdit,
};
use toy_ast::{Diagnostic, Label, Span};

use crate::document::Document;

pub(crate) fn all(document: &Document) -> Vec<lsp_types::Diagnostic> {
    let analysis = document.analysis();
    let mut found = Vec::from_iter(document.refusal.iter().chain(&analysis.diagnostics));
    // What a syntax error has cut from the tree could have made the shapes fit.
    if !analysis.has_syntax_errors {
        let is_reported = |span: Span| {
            let errors = analysis.diagnostics.iter().filter(|it| it.is_error());
            errors
                .flat_map(Diagnostic::span)
                .any(|other| touches(span, other))
        };
        let shape_errors = document.survey().errors.iter();
        found.extend(shape_errors.filter(|error| !error.span().is_some_and(is_reported)));
    }
    let mut all: Vec<_> = found.into_iter().map(|it| convert(document, it)).collect();
    if document.survey().is_cut_short {
        let text =
            "there are too many calls with different shapes to check them all here; run toyc";
        all.push(lsp_types::Diagnostic {
            severity: Some(DiagnosticSeverity::Information),
            source: Some("toyc".to_owned()),
            message: Message::String(text.to_owned()),
            ..lsp_types::Diagnostic::default()
        });
    }
    all
}

/// The fixes for the errors in a part of the file.
pub(crate) fn fixes(document: &Document, part: Span) -> Vec<CodeAction> {
    let action = |error: &Diagnostic| {
        let fix = error.fix.as_deref()?;
        if !touches(part, fix.span) && !touches(part, error.span()?) {
            return None;
        }
        let edit = TextEdit {
            range: document.text.range(fix.span),
            new_text: fix.text.clone(),
        };
        Some(CodeAction {
            title: format!("Change `{}` to `{}`", document.spelling(fix.span), fix.text),
            kind: Some(CodeActionKind::QuickFix),
            diagnostics: Some(vec![convert(document, error)]),
            is_preferred: Some(true),
            edit: Some(workspace_edit(document, vec![edit])),
            ..CodeAction::default()
        })
    };
    document
        .analysis()
        .diagnostics
        .iter()
        .flat_map(action)
        .collect()
}

pub(crate) fn workspace_edit(document: &Document, edits: Vec<TextEdit>) -> WorkspaceEdit {
    WorkspaceEdit {
        changes: Some(HashMap::from([(document.uri.clone(), edits)])),
        ..WorkspaceEdit::default()
    }
}

fn touches(a: Span, b: Span) -> bool {
    a.start <= b.end && b.start <= a.end
}

/// The other labels, such as the calls that led to a shape error, are links if the editor has those, and else text.
fn convert(document: &Document, diagnostic: &Diagnostic) -> lsp_types::Diagnostic {
    let others = diagnostic.labels.iter().skip(1);
    let others = others.filter(|label| !label.message.is_empty());
    let link = |label: &Label| DiagnosticRelatedInformation {
        location: document.location(label.span),
        message: label.message.clone(),
    };
    let line = |label: &Label| {
        let (line, column) = document.source().line_column(label.span.start);
        format!("{line}:{column}: {}", label.message)
    };

    let mut lines = vec![diagnostic.title.clone()];
    let mut related_information = None;
    if document.client.shows_related {
        related_information = Some(others.clone().map(link).collect());
        // Some editors take links and never show them. Only a longer chain of calls has a note.
        let place = diagnostic.span().unwrap_or_default();
        if diagnostic.notes.is_empty() {
            lines.extend(others.filter(|label| !touches(label.span, place)).map(line));
        }
    } else {
        lines.extend(others.map(line));
    }
    lines.extend(diagnostic.notes.iter().map(|note| format!("note: {note}")));
    lines.extend(diagnostic.help.iter().map(|help| format!("help: {help}")));
    lsp_types::Diagnostic {
        range: document.text.range(diagnostic.span().unwrap_or_default()),
        severity: Some(if diagnostic.is_error() {
            DiagnosticSeverity::Error
        } else {
            DiagnosticSeverity::Warning
        }),
        code: Some(lsp_types::Code::String(diagnostic.code.to_string())),
        source: Some("toyc".to_owned()),
        message: Message::String(lines.join("\n")),
        related_information,
        ..lsp_types::Diagnostic::default()
    }
}
