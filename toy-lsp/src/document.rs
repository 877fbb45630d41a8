//! One version of an open file, and all that is known of it. Each part is worked out when it is first needed.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use lsp_types::{Location, Uri};
use percent_encoding::percent_decode_str;
use toy_ast::checked::Function;
use toy_ast::{Analysis, Diagnostic, Lexeme, Source, Span, Token};
use toy_interp::{Specialization, Survey};

use crate::client::Client;
use crate::positions::Text;

pub(crate) struct Document {
    pub(crate) uri: Uri,
    pub(crate) client: Client,
    pub(crate) text: Text,
    /// Whether its lines end in CRLF. They do not in `text`.
    pub(crate) has_crlf: bool,
    /// Set if the file is too large. Its text is then empty.
    pub(crate) refusal: Option<Diagnostic>,
    analysis: OnceCell<Analysis>,
    survey: OnceCell<Survey>,
    tokens: OnceCell<Vec<Lexeme>>,
    slots: OnceCell<HashMap<usize, Slot>>,
}

/// Where a variable is in the checked program.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub(crate) function: usize,
    pub(crate) index: usize,
}

impl Document {
    pub(crate) fn new(uri: Uri, text: &str, client: Client) -> Self {
        // Decoding drops a byte-order mark, but an editor that sends one counts it. A word joiner is as wide.
        let joined = text
            .strip_prefix('\u{feff}')
            .map(|rest| format!("\u{2060}{rest}"));
        let decode = |text: &str| Source::decode(uri.to_string(), text.as_bytes());
        let (source, refusal) = match decode(joined.as_deref().unwrap_or(text)) {
            Ok(source) => (source, None),
            Err(error) => (decode("").expect("that is not too large"), Some(error)),
        };
        Self {
            uri,
            client,
            text: Text::new(source, client.encoding),
            has_crlf: text.contains("\r\n"),
            refusal,
            analysis: OnceCell::new(),
            survey: OnceCell::new(),
            tokens: OnceCell::new(),
            slots: OnceCell::new(),
        }
    }

    pub(crate) fn source(&self) -> &Source {
        &self.text.source
    }

    pub(crate) fn spelling(&self, span: Span) -> &str {
        &self.source().text()[span.range()]
    }

    pub(crate) fn location(&self, span: Span) -> Location {
        Location {
            uri: self.uri.clone(),
            range: self.text.range(span),
        }
    }

    pub(crate) fn analysis(&self) -> &Analysis {
        self.analysis
            .get_or_init(|| toy_ast::analyze(self.source()))
    }

    /// `load` looks where the server was started, as the compiler would, and then beside the file.
    pub(crate) fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| {
            let folders = Vec::from_iter([".".into()].into_iter().chain(self.folder()));
            toy_interp::survey(self.analysis(), &folders)
        })
    }

    pub(crate) fn forget_shapes(&mut self) {
        self.survey.take();
    }

    fn folder(&self) -> Option<PathBuf> {
        let uri = self.uri.to_string();
        let path = percent_decode_str(uri.strip_prefix("file://")?).decode_utf8_lossy();
        Some(Path::new(&*path).parent()?.to_owned())
    }

    pub(crate) fn tokens(&self) -> &[Lexeme] {
        self.tokens.get_or_init(|| toy_ast::tokens(self.source()))
    }

    /// The tokens that end at an offset or before it.
    pub(crate) fn tokens_before(&self, offset: u32) -> &[Lexeme] {
        let tokens = self.tokens();
        &tokens[..tokens.partition_point(|token| token.span.end <= offset)]
    }

    /// The tokens that start at an offset or after it.
    pub(crate) fn tokens_from(&self, offset: u32) -> &[Lexeme] {
        let tokens = self.tokens();
        &tokens[tokens.partition_point(|token| token.span.start < offset)..]
    }

    /// Whether what is typed at an offset would be part of a comment or a string.
    pub(crate) fn is_prose(&self, offset: u32) -> bool {
        let comments = &self.analysis().comments;
        let comment = comments[..comments.partition_point(|span| span.start < offset)].last();
        let started = self.tokens().len() - self.tokens_from(offset).len();
        let token = self.tokens()[..started].last();
        comment.is_some_and(|span| offset <= span.end)
            || token.is_some_and(|&Lexeme { token, span }| {
                token == Token::String && offset < span.end
                    || token == Token::UnclosedString && offset <= span.end
            })
    }

    /// The functions, even of a faulty file, in the order of the source.
    pub(crate) fn functions(&self) -> &[Function] {
        let Analysis {
            program, remains, ..
        } = self.analysis();
        let program = program.as_ref().or(remains.as_ref());
        program.map_or(&[], |program| &program.functions)
    }

    /// The last function that starts at an offset or before it.
    pub(crate) fn function_at(&self, offset: u32) -> Option<usize> {
        let started = self.functions().partition_point(|it| it.point <= offset);
        started.checked_sub(1)
    }

    /// The ways in which a function is called.
    pub(crate) fn specializations(&self, function: usize) -> &[Specialization] {
        &self.survey().functions[function]
    }

    /// The variable or parameter with this index among the definitions.
    pub(crate) fn slot(&self, definition: usize) -> Option<Slot> {
        let slots = self.slots.get_or_init(|| {
            let definitions = &self.analysis().definitions;
            let mut slots = HashMap::new();
            for (function, checked) in self.functions().iter().enumerate() {
                for (index, variable) in checked.slots.iter().enumerate() {
                    let first =
                        definitions.partition_point(|it| it.span.start < variable.span.start);
                    if definitions
                        .get(first)
                        .is_some_and(|it| it.name == variable.name)
                    {
                        slots.insert(first, Slot { function, index });
                    }
                }
            }
            slots
        });
        slots.get(&definition).copied()
    }

    /// The comments on the lines just above an offset's, as one text.
    pub(crate) fn comment_above(&self, offset: u32) -> String {
        let source = self.source();
        let above = (1..source.line_column(offset).0).rev();
        let comment = |line| self.spelling(source.line(line)).trim().strip_prefix('#');
        let mut lines: Vec<_> = above.map_while(comment).map(str::trim).collect();
        lines.reverse();
        lines.join("\n")
    }
}
