//! Between byte offsets and the protocol's positions, whose columns count the units that the editor chose.

use lsp_types::{Position, Range};
use toy_ast::{Source, Span};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    Utf16,
    Utf32,
}

impl Encoding {
    pub(crate) fn named(name: &str) -> Option<Self> {
        let mut all = [Self::Utf8, Self::Utf16, Self::Utf32].into_iter();
        all.find(|encoding| encoding.name() == name)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Utf8 => "utf-8",
            Self::Utf16 => "utf-16",
            Self::Utf32 => "utf-32",
        }
    }

    fn width(self, character: char) -> u32 {
        match self {
            Self::Utf8 => character.len_utf8() as u32,
            Self::Utf16 => character.len_utf16() as u32,
            Self::Utf32 => 1,
        }
    }
}

/// A text, and how its columns are counted.
pub(crate) struct Text {
    pub(crate) source: Source,
    encoding: Encoding,
    /// The offset of each character that takes two units of UTF-16.
    pairs: Vec<u32>,
}

impl Text {
    pub(crate) fn new(source: Source, encoding: Encoding) -> Self {
        let mut pairs = Vec::new();
        for (at, character) in source.text().char_indices() {
            if character.len_utf16() == 2 {
                pairs.push(at as u32);
            }
        }
        Self {
            source,
            encoding,
            pairs,
        }
    }

    pub(crate) fn position(&self, offset: u32) -> Position {
        let (line, column) = self.source.line_column(offset);
        let start = self.source.line(line).start;
        let pairs_before = |offset| self.pairs.partition_point(|&at| at < offset) as u32;
        let character = match self.encoding {
            Encoding::Utf8 => offset - start,
            Encoding::Utf16 => column - 1 + pairs_before(offset) - pairs_before(start),
            Encoding::Utf32 => column - 1,
        };
        Position {
            line: line - 1,
            character,
        }
    }

    pub(crate) fn range(&self, span: Span) -> Range {
        Range {
            start: self.position(span.start),
            end: self.position(span.end),
        }
    }

    /// A position past the end of its line or of the text means that end. One inside a character means its start.
    pub(crate) fn offset(&self, position: Position) -> u32 {
        let end = self.source.text().len() as u32;
        if position.line > self.position(end).line {
            return end;
        }
        let line = self.source.line(position.line + 1);
        let mut column = 0;
        for (at, character) in self.source.text()[line.range()].char_indices() {
            column += self.encoding.width(character);
            if column > position.character {
                return line.start + at as u32;
            }
        }
        line.end
    }

    pub(crate) fn span(&self, range: Range) -> Span {
        let start = self.offset(range.start);
        Span::new(start, self.offset(range.end).max(start))
    }
}

#[test]
fn each_encoding_counts_its_own_units() {
    let at = |line, character| Position { line, character };
    for (encoding, column) in [
        (Encoding::Utf8, 7),
        (Encoding::Utf16, 4),
        (Encoding::Utf32, 3),
    ] {
        let source = Source::decode("a.toy", "😀\r\né😀 x".as_bytes()).unwrap();
        let x = source.text().find('x').unwrap() as u32;
        let text = Text::new(source, encoding);
        assert_eq!(text.position(x), at(1, column));
        assert_eq!(text.offset(at(1, column)), x);
        assert_eq!(text.offset(at(0, u32::MAX)), 4);
        assert_eq!(text.offset(at(u32::MAX, 0)), x + 1);
    }
}
