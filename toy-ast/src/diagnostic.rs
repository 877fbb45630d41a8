//! Errors and warnings as plain data. Showing them is the caller's job.

use std::fmt;

use crate::limits::MAX_DIAGNOSTICS;
use crate::wording::closest;
use crate::{Code, Span};

/// Whether a diagnostic stops the compilation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The program is not compiled.
    Error,
    /// The program is compiled all the same.
    Warning,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
        })
    }
}

/// A few words attached to a piece of the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// The piece of source.
    pub span: Span,
    /// What to say about it; may be empty.
    pub message: String,
}

/// A change to the source that probably mends a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// The piece of source to replace.
    pub span: Span,
    /// What to put there.
    pub text: String,
}

/// One error or warning.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Whether it stops the compilation.
    pub severity: Severity,
    /// Its stable code.
    pub code: Code,
    /// What is wrong, in one line.
    pub title: String,
    /// The source involved, if any. The first label is the place of the mistake.
    pub labels: Vec<Label>,
    /// Further facts.
    pub notes: Vec<String>,
    /// One sentence on what to do.
    pub help: Option<String>,
    /// The same as an edit, if the help is "did you mean".
    pub fix: Option<Box<Fix>>,
}

impl Diagnostic {
    /// The label on a call through which the subject of a remark was inlined.
    #[doc(hidden)]
    pub const IN_THIS_CALL: &str = "in this call";

    /// An error with only a title so far.
    pub fn error(code: Code, title: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            code,
            title: title.into(),
            labels: Vec::new(),
            notes: Vec::new(),
            help: None,
            fix: None,
        }
    }

    /// A warning with only a title so far.
    pub fn warning(code: Code, title: impl Into<String>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(code, title)
        }
    }

    /// Adds a label. The first one is the place of the mistake.
    #[must_use]
    pub fn with_label(mut self, span: Span, message: impl Into<String>) -> Self {
        let message = message.into();
        self.labels.push(Label { span, message });
        self
    }

    /// Adds a note.
    #[must_use]
    pub fn with_note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// Sets the sentence on what to do.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Offers an edit.
    #[must_use]
    pub(crate) fn with_fix(mut self, span: Span, text: &str) -> Self {
        let text = text.to_owned();
        self.fix = Some(Box::new(Fix { span, text }));
        self
    }

    /// For an error that is placed at a name: "did you mean" with the closest candidate, if one is close.
    #[must_use]
    pub(crate) fn with_suggestion<'a>(
        self,
        name: &str,
        candidates: impl IntoIterator<Item = &'a str>,
        otherwise: &str,
    ) -> Self {
        match (closest(name, candidates), self.span()) {
            (Some(other), Some(span)) => self
                .with_help(format!("did you mean `{other}`?"))
                .with_fix(span, other),
            _ => self.with_help(otherwise),
        }
    }

    /// The place of the mistake, if it has one.
    pub fn span(&self) -> Option<Span> {
        self.labels.first().map(|label| label.span)
    }

    /// Whether this is an error and not a warning.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Whether this only informs. Its [`severity`](Self::severity) is that of a warning.
    pub fn is_remark(&self) -> bool {
        self.code == Code::MlirRemark
    }

    /// The word that heads it: `error`, `warning` or `remark`.
    pub fn heading(&self) -> &'static str {
        match self.severity {
            Severity::Error => "error",
            Severity::Warning if self.is_remark() => "remark",
            Severity::Warning => "warning",
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]: {}", self.heading(), self.code, self.title)
    }
}

impl std::error::Error for Diagnostic {}

/// Collects up to [`MAX_DIAGNOSTICS`] errors, and as many warnings.
#[derive(Default)]
pub(crate) struct Diagnostics {
    list: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
}

impl Diagnostics {
    pub(crate) fn push(&mut self, diagnostic: Diagnostic) {
        let count = match diagnostic.severity {
            Severity::Error => &mut self.errors,
            Severity::Warning => &mut self.warnings,
        };
        *count += 1;
        if *count < MAX_DIAGNOSTICS {
            self.list.push(diagnostic);
        } else if *count == MAX_DIAGNOSTICS {
            let note = format!(
                "no more than {MAX_DIAGNOSTICS} {}s are shown",
                diagnostic.severity
            );
            self.list.push(diagnostic.with_note(note));
        }
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Whether any further error would be dropped.
    pub(crate) fn is_full(&self) -> bool {
        self.errors >= MAX_DIAGNOSTICS
    }

    /// The diagnostics in the order of the source.
    pub(crate) fn into_sorted(mut self) -> Vec<Diagnostic> {
        self.list.sort_by_key(Diagnostic::span);
        self.list
    }
}
