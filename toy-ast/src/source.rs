//! Source text, and positions in it.

use std::ops::Range;

use crate::limits::MAX_SOURCE_BYTES;
use crate::{Code, Diagnostic};

/// A range of bytes in [`Source::text`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    /// The offset of the first byte.
    pub start: u32,
    /// The offset just past the last byte.
    pub end: u32,
}

impl Span {
    /// The bytes from `start` up to `end`.
    pub fn new(start: u32, end: u32) -> Self {
        Self { start, end }
    }

    /// The same bytes, for slicing the text.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Characters are counted ahead of time up to every multiple of this many bytes.
const BLOCK: usize = 128;

/// A named source file, decoded to UTF-8, in which every line ends with `\n` alone.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
    line_starts: Vec<u32>,
    characters_before_block: Vec<u32>,
}

impl Source {
    /// Decodes a file: UTF-8, or UTF-16 after a byte-order mark. Malformed bytes become U+FFFD,
    /// which is harmless in a comment.
    ///
    /// # Errors
    ///
    /// If there are more than [`MAX_SOURCE_BYTES`].
    pub fn decode(name: impl Into<String>, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let name = name.into();
        if bytes.len() > MAX_SOURCE_BYTES {
            let limit = MAX_SOURCE_BYTES >> 20;
            let title = format!("`{name}` is larger than the limit of {limit} MiB");
            return Err(Diagnostic::error(Code::SourceTooLarge, title)
                .with_help("keep large data in .npy files, and read them with `load`"));
        }
        let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
        let text = if text.contains('\r') {
            text.replace("\r\n", "\n").replace('\r', "\n")
        } else {
            text.into_owned()
        };

        let mut line_starts = vec![0];
        line_starts.extend(text.match_indices('\n').map(|(at, _)| at as u32 + 1));
        let mut characters_before_block = vec![0];
        characters_before_block.extend(text.as_bytes().chunks(BLOCK).scan(0, |total, block| {
            *total += count_characters(block);
            Some(*total)
        }));
        Ok(Self {
            name,
            text,
            line_starts,
            characters_before_block,
        })
    }

    /// The file's name, as messages and dumps show it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The decoded text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line and column of a byte offset. Both start at 1, and columns count characters.
    pub fn line_column(&self, offset: u32) -> (u32, u32) {
        let offset = offset.min(self.text.len() as u32);
        let line = self.line_starts.partition_point(|&start| start <= offset);
        let start = self.line_starts[line - 1];
        let column = self.characters_before(offset) - self.characters_before(start);
        (line as u32, column + 1)
    }

    /// The bytes of a line, without its `\n`. A number outside the file means the nearest line.
    pub fn line(&self, line: u32) -> Span {
        let line = (line as usize).clamp(1, self.line_starts.len());
        let next = self.line_starts.get(line);
        let end = next.map_or(self.text.len() as u32, |next| next - 1);
        Span::new(self.line_starts[line - 1], end)
    }

    /// The offset of the character nearest to a position as MLIR and LLVM give it: both numbers
    /// start at 1, and the column counts bytes.
    pub fn offset(&self, line: u32, byte_column: u32) -> u32 {
        let line = self.line(line);
        let mut offset = line.start + byte_column.saturating_sub(1).min(line.end - line.start);
        while !self.text.is_char_boundary(offset as usize) {
            offset -= 1;
        }
        offset
    }

    fn characters_before(&self, offset: u32) -> u32 {
        let block = offset as usize / BLOCK;
        let rest = &self.text.as_bytes()[block * BLOCK..offset as usize];
        self.characters_before_block[block] + count_characters(rest)
    }
}

/// Counts the bytes that start a UTF-8 character.
fn count_characters(bytes: &[u8]) -> u32 {
    bytes.iter().filter(|&&byte| byte & 0xC0 != 0x80).count() as u32
}
