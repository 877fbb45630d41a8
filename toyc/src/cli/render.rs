//! Turns a diagnostic into text, for people or for programs.

mod excerpt;
mod human;
mod listing;

use serde_json::{Value, json};
use toy_ast::{Diagnostic, Source};

use listing::Listing;

/// Who reads the diagnostics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// A person, who gets the source lines with the places marked.
    Human {
        /// Whether to use the terminal's colours.
        color: bool,
    },
    /// A program, which gets one JSON object a line.
    Json,
}

/// The text of a diagnostic, ending in a newline. Its labels refer to `source`.
pub(crate) fn render(diagnostic: &Diagnostic, source: Option<&Source>, format: Format) -> String {
    match format {
        Format::Human { color } => human::render(diagnostic, source, color),
        Format::Json => format!("{}\n", to_json(diagnostic, source)),
    }
}

/// Renders the diagnostics of one compilation, in turn.
pub(crate) struct Renderer<'s> {
    source: &'s Source,
    format: Format,
    /// If remarks are wanted by the dozen.
    listing: Option<Listing>,
}

impl<'s> Renderer<'s> {
    pub(crate) fn new(source: &'s Source, format: Format, lists_remarks: bool) -> Self {
        Self {
            source,
            format,
            listing: lists_remarks.then(Listing::default),
        }
    }

    /// As [`render`], but a remark may go on from the one before.
    pub(crate) fn render(&self, diagnostic: &Diagnostic) -> String {
        if let (Some(listing), Format::Human { color }) = (&self.listing, self.format)
            && let Some(rows) = listing.add(diagnostic, self.source, color)
        {
            return rows;
        }
        render(diagnostic, Some(self.source), self.format)
    }
}

fn to_json(diagnostic: &Diagnostic, source: Option<&Source>) -> Value {
    let position = |offset: Option<u32>| {
        source
            .zip(offset)
            .map(|(source, at)| source.line_column(at))
            .unzip()
    };
    let labels = diagnostic.labels.iter().map(|label| {
        let (line, column) = position(Some(label.span.start));
        let (end_line, end_column) = position(Some(label.span.end));
        json!({
            "message": label.message,
            "line": line,
            "column": column,
            "end_line": end_line,
            "end_column": end_column,
        })
    });
    let (line, column) = position(diagnostic.span().map(|span| span.start));
    json!({
        "code": diagnostic.code.as_str(),
        "severity": diagnostic.heading(),
        "message": diagnostic.title,
        "file": source.map(Source::name),
        "line": line,
        "column": column,
        "labels": labels.collect::<Vec<_>>(),
        "notes": diagnostic.notes,
        "help": diagnostic.help,
    })
}

#[cfg(test)]
mod tests {
    use toy_ast::{Code, Span};

    use super::*;

    /// Renders an error whose one label is on the `?` in `text`.
    fn rendered(text: &str, format: Format) -> String {
        let source = Source::decode("a.toy", text.as_bytes()).unwrap();
        let at = text.find('?').unwrap() as u32;
        let error =
            Diagnostic::error(Code::Syntax, "title").with_label(Span::new(at, at + 1), "label");
        render(&error.with_help("help"), Some(&source), format)
    }

    #[test]
    fn the_mark_is_under_its_character() {
        let long = format!("{0}?{0}", "é".repeat(100_000));
        let excerpt = format!("…{0}?{0}…", "é".repeat(16));
        for (text, shown, column) in [
            ("a ? b", "a ? b", 2),
            ("\ta\t?", "    a    ?", 9),
            ("é漢字e\u{301}?", "é漢字e\u{301}?", 6),
            ("\u{1b}[2J\u{202e}\u{2028}?", "\u{fffd}[2J\u{fffd} ?", 6),
            (&long, &excerpt, 17),
        ] {
            let output = rendered(text, Format::Human { color: false });
            let lines: Vec<&str> = output.lines().collect();
            assert_eq!(lines[0], "error[E0004]: title");
            assert_eq!(lines[3], format!(" 1 │ {shown}"));
            assert_eq!(lines[4], format!("   │ {}┬", " ".repeat(column)));
        }
    }

    #[test]
    fn json_is_one_line() {
        let output = rendered("\né?", Format::Json);
        assert_eq!(output.lines().count(), 1);
        let object: Value = serde_json::from_str(&output).unwrap();
        let fields = ["code", "message", "file", "line", "column"].map(|key| &object[key]);
        assert_eq!(json!(fields), json!(["E0004", "title", "a.toy", 2, 2]));
    }

    #[test]
    fn remarks_share_their_line() {
        let text = "def f(a) {\n\treturn 漢(a) * b;\n}\nf(1) + f(2)";
        let source = Source::decode("a.toy", text.as_bytes()).unwrap();
        let span = |piece: &str| {
            let start = text.find(piece).unwrap() as u32;
            Span::new(start, start + piece.len() as u32)
        };
        let remark =
            |piece, title| Diagnostic::warning(Code::MlirRemark, title).with_label(span(piece), "");
        let renderer = Renderer::new(&source, Format::Human { color: false }, true);
        let remarks = [
            remark("漢(a)", "fused").with_label(span("f(2)"), Diagnostic::IN_THIS_CALL),
            remark("b", "stored"),
            remark("f(1) + f(2)", "vectors"),
        ];
        let expected = "\
remark: a.toy:2
 2 │ return 漢(a) * b;
   │        ───── fused (in the call at 4:8)
   │                ─ stored
remark: a.toy:4
 4 │ f(1) + f(2)
   │ ─────────── vectors
";
        assert_eq!(remarks.map(|it| renderer.render(&it)).concat(), expected);
    }

    #[test]
    fn no_source_is_needed() {
        let error = Diagnostic::error(Code::LinkFailed, "title")
            .with_note("one\ntwo")
            .with_help("help");
        assert_eq!(
            render(&error, None, Format::Human { color: false }),
            "error[E0055]: title\n  note: one\n        two\n  help: help\n"
        );
    }
}
