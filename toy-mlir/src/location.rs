//! Locations that carry more than they print.

use crate::glue;
use melior::ir::{Attribute, AttributeLike, Location};
use std::fmt;

/// A place in a file, as plain data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The file's name.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The column, from 1.
    pub column: usize,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

/// More that can be done with a location. For an inlined operation, each method looks at where
/// the operation was written, not at the call.
pub trait LocationExt<'c>: Sized {
    /// A location that prints as this one does, and also carries `note`.
    fn annotate(self, note: Attribute<'c>) -> Self;
    /// What [`annotate`](Self::annotate) attached.
    fn annotation(self) -> Option<Attribute<'c>>;
    /// The bare `file:line:column` location inside this one.
    fn in_file(self) -> Option<Self>;
    /// The same, as plain data.
    fn position(self) -> Option<Position>;
}

impl<'c> LocationExt<'c> for Location<'c> {
    fn annotate(self, note: Attribute<'c>) -> Self {
        // SAFETY: the location stores a pointer to the attribute, and the context owns both.
        unsafe { Self::from_raw(glue::toyLocationAnnotate(self.to_raw(), note.to_raw())) }
    }

    fn annotation(self) -> Option<Attribute<'c>> {
        // SAFETY: the glue returns null, or the pointer that `annotate` stored.
        unsafe { Attribute::from_option_raw(glue::toyLocationAnnotation(self.to_raw())) }
    }

    fn in_file(self) -> Option<Self> {
        // SAFETY: the glue returns null, or a location of the same context.
        unsafe {
            let found = glue::toyLocationInFile(self.to_raw());
            (!found.ptr.is_null()).then(|| Self::from_raw(found))
        }
    }

    fn position(self) -> Option<Position> {
        let found = self.in_file()?;
        let file = found.file_line_col_range_filename();
        Some(Position {
            file: file.as_string_ref().as_str().ok()?.to_owned(),
            line: found.file_line_col_range_start_line(),
            column: found.file_line_col_range_start_column(),
        })
    }
}
