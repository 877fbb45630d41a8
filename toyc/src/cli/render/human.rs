//! The form of a diagnostic for people.
//!
//! ariadne draws the marks and arrows under each line. It is given one excerpt at a time and never
//! the file, whose lines may be of any length and number. It therefore cannot know the true
//! positions, and the frame that shows them is drawn here.

use std::collections::BTreeMap;

use ariadne::{Color, Config, Fmt, Report, ReportKind};
use toy_ast::{Diagnostic, Label, Severity, Source, Span};

use super::excerpt::{Excerpt, excerpt, message};

/// ariadne's colour for unmarked source, which is hard to read on a light background.
const PALE_GREY: &str = "\x1b[38;5;249m";

pub(super) const REMARK: Color = Color::Blue;
pub(super) const FRAME: Color = Color::Fixed(246);

/// The colours of the parts; `None` is plain text.
#[derive(Clone, Copy)]
struct Palette {
    primary: Option<Color>,
    secondary: Option<Color>,
    frame: Option<Color>,
}

/// The labels that start on one line, each with its colour.
type LineLabels<'a> = Vec<(&'a Label, Option<Color>)>;

pub(super) fn render(diagnostic: &Diagnostic, source: Option<&Source>, color: bool) -> String {
    let palette = Palette {
        primary: color.then_some(match diagnostic.severity {
            Severity::Error => Color::Red,
            Severity::Warning if diagnostic.is_remark() => REMARK,
            Severity::Warning => Color::Yellow,
        }),
        secondary: color.then_some(Color::Cyan),
        frame: color.then_some(FRAME),
    };
    let heading = format!("{}[{}]", diagnostic.heading(), diagnostic.code);
    let mut lines = vec![format!(
        "{}: {}",
        heading.fg(palette.primary),
        message(&diagnostic.title)
    )];
    let footer = footer(diagnostic, palette);
    match source.zip(diagnostic.span()) {
        Some((source, span)) => lines.extend(frame(diagnostic, source, span, &footer, palette)),
        None => lines.extend(footer.iter().map(|line| format!("  {line}"))),
    }
    lines
        .iter()
        .flat_map(|line| [line.trim_end(), "\n"])
        .collect()
}

/// The notes and the help.
fn footer(diagnostic: &Diagnostic, palette: Palette) -> Vec<String> {
    let notes = diagnostic.notes.iter().map(|note| ("note:", note));
    let mut lines = Vec::new();
    for (word, text) in notes.chain(diagnostic.help.iter().map(|help| ("help:", help))) {
        for (index, line) in text.lines().enumerate() {
            let word = if index == 0 { word } else { "     " };
            lines.push(format!("{} {}", word.fg(palette.secondary), message(line)));
        }
    }
    lines
}

/// The position of `span`, the labelled lines and the footer, along a margin with line numbers.
fn frame(
    diagnostic: &Diagnostic,
    source: &Source,
    span: Span,
    footer: &[String],
    palette: Palette,
) -> Vec<String> {
    let by_line = labels_by_line(diagnostic, source, palette);
    let width = by_line
        .keys()
        .last()
        .map_or(1, |last| last.to_string().len());
    let row = |number: &str, bar: &str, text: &str| {
        format!(
            "{} {text}",
            format!(" {number:>width$} {bar}").fg(palette.frame)
        )
    };

    let (line, column) = source.line_column(span.start);
    let position = format!(
        "{}:{line}:{column} {}",
        message(source.name()),
        "]".fg(palette.frame)
    );
    let mut lines = vec![row("", "╭─[", &position), row("", "│", "")];
    let mut previous = None;
    for (&line, labels) in &by_line {
        if previous
            .replace(line)
            .is_some_and(|previous| previous + 1 < line)
        {
            lines.push(row("", "┆", ""));
        }
        let mut number = line.to_string();
        for text in draw(source, line, labels) {
            lines.push(row(&std::mem::take(&mut number), "│", &text));
        }
    }
    if !footer.is_empty() {
        lines.push(row("", "│", ""));
        lines.extend(footer.iter().map(|text| row("", "│", text)));
    }
    lines.push(
        format!("{}╯", "─".repeat(width + 2))
            .fg(palette.frame)
            .to_string(),
    );
    lines
}

fn labels_by_line<'a>(
    diagnostic: &'a Diagnostic,
    source: &Source,
    palette: Palette,
) -> BTreeMap<u32, LineLabels<'a>> {
    let line = |label: &Label| source.line_column(label.span.start).0;
    let contains = |outer: Span, inner: Span| outer.start <= inner.start && inner.end <= outer.end;
    let primary = &diagnostic.labels[0];
    let mut by_line = BTreeMap::<u32, LineLabels>::new();
    for (index, label) in diagnostic.labels.iter().enumerate() {
        // A mark under all of `a + b` that says nothing would only blur those under `a` and `b`.
        let blurs = |inner: &Label| line(inner) == line(label) && contains(label.span, inner.span);
        if index == 0 && label.message.is_empty() && diagnostic.labels[1..].iter().any(blurs) {
            continue;
        }
        let color = if contains(primary.span, label.span) {
            palette.primary
        } else {
            palette.secondary
        };
        by_line.entry(line(label)).or_default().push((label, color));
    }
    by_line
}

/// One line of source, and below it the rows of marks and messages.
fn draw(source: &Source, line: u32, labels: &LineLabels) -> Vec<String> {
    let spans: Vec<Span> = labels.iter().map(|(label, _)| label.span).collect();
    let Excerpt { text, marks } = excerpt(source, line, &spans);
    let config = Config::default().with_color(labels.iter().any(|(_, color)| color.is_some()));
    let mut report = Report::build(ReportKind::Error, 0..0).with_config(config);
    for (&(label, color), mark) in labels.iter().zip(marks) {
        // From right to left, no arrow crosses another.
        let order = -((mark.start + mark.end) as i32);
        let words = if label.message.is_empty() {
            "here"
        } else {
            &label.message
        };
        let drawn = ariadne::Label::new(mark)
            .with_order(order)
            .with_message(message(words));
        report.add_label(color.into_iter().fold(drawn, ariadne::Label::with_color));
    }

    let mut drawing = Vec::new();
    // The space gives a mark at the end of the line something to stand under.
    let written = report
        .finish()
        .write(ariadne::Source::from(text + " "), &mut drawing);
    written.expect("writing to memory cannot fail");
    let drawing = String::from_utf8_lossy(&drawing).replace(PALE_GREY, "");
    let rows = drawing
        .lines()
        .filter_map(|row| Some(row.split_once('│')?.1.split_once(' ')?.1));
    rows.map(String::from).collect()
}
