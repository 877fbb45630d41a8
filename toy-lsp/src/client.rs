//! What the editor says that it can do.

use lsp_types::{MarkupContent, MarkupKind};
use serde_json::Value;

use crate::positions::Encoding;

#[derive(Clone, Copy)]
pub(crate) struct Client {
    pub(crate) encoding: Encoding,
    /// Whether it shows the other places that an error names.
    pub(crate) shows_related: bool,
    /// Whether a struct's fields can be listed inside it.
    pub(crate) nests_symbols: bool,
    pub(crate) hover: Markup,
    pub(crate) completion: Markup,
    pub(crate) signature: Markup,
}

impl Client {
    /// Takes only what it needs from the parameters of `initialize`, so an oddity elsewhere in them is harmless.
    pub(crate) fn new(params: &Value) -> Self {
        let capabilities = &params["capabilities"];
        let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
        let markup = |formats: &Value| Markup {
            is_markdown: list(formats).contains(&"markdown".into()),
        };
        let offered = list(&capabilities["general"]["positionEncodings"]);
        let mut known = offered
            .iter()
            .flat_map(|name| Encoding::named(name.as_str()?));
        let of = &capabilities["textDocument"];
        Self {
            encoding: known.next().unwrap_or(Encoding::Utf16),
            shows_related: of["publishDiagnostics"]["relatedInformation"] == true,
            nests_symbols: of["documentSymbol"]["hierarchicalDocumentSymbolSupport"] == true,
            hover: markup(&of["hover"]["contentFormat"]),
            completion: markup(&of["completion"]["completionItem"]["documentationFormat"]),
            signature: markup(&of["signatureHelp"]["signatureInformation"]["documentationFormat"]),
        }
    }
}

/// How one kind of text is shown.
#[derive(Clone, Copy)]
pub(crate) struct Markup {
    is_markdown: bool,
}

impl Markup {
    /// Lines of Toy, and then prose. Either may be empty.
    pub(crate) fn write(self, code: &str, prose: &str) -> MarkupContent {
        let (kind, code) = match (self.is_markdown, code) {
            (true, "") => (MarkupKind::Markdown, String::new()),
            (true, _) => (MarkupKind::Markdown, format!("```toy\n{code}\n```")),
            (false, _) => (MarkupKind::PlainText, code.to_owned()),
        };
        let value = format!("{code}\n\n{prose}").trim().to_owned();
        MarkupContent { kind, value }
    }
}
