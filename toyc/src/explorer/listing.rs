//! A dump as rows of text, each with its origin in place of its printed location.

use super::{
    origins::{NOWHERE, Origin, read_stamp},
    written,
};
use serde::Serialize;
use std::hash::{DefaultHasher, Hash, Hasher};

/// A browser cannot scroll through many more rows than this.
const MOST_ROWS: usize = 250_000;
/// A longer row is data, and is cut short.
const MOST_CHARACTERS: usize = 1_000;

#[derive(Clone, Default, Serialize)]
pub(super) struct Listing {
    pub(super) rows: Vec<String>,
    pub(super) origins: Vec<Origin>,
    /// How many rows at the end are left out.
    omitted: usize,
    /// Stands for the whole text, with what is left out.
    #[serde(skip)]
    pub(super) digest: u64,
}

impl Listing {
    fn push(&mut self, row: &str, origin: Origin) {
        let mut hasher = DefaultHasher::new();
        (self.digest, row).hash(&mut hasher);
        self.digest = hasher.finish();
        if self.rows.len() == MOST_ROWS {
            self.omitted += 1;
            return;
        }
        self.rows
            .push(match row.char_indices().nth(MOST_CHARACTERS) {
                Some((end, _)) => format!("{} …", &row[..end]),
                None => row.to_owned(),
            });
        self.origins.push(origin);
    }

    /// Gives a row its origin, unless it was left out.
    pub(super) fn trace(&mut self, row: usize, origin: Origin) {
        if let Some(slot) = self.origins.get_mut(row) {
            *slot = origin;
        }
    }

    /// Text without locations.
    pub(super) fn of_text(text: &str) -> Self {
        let mut listing = Self::default();
        text.lines().for_each(|row| listing.push(row, NOWHERE));
        listing
    }

    /// The syntax tree. Each row that ends with ` @FILE:LINE:COLUMN` has the next of `origins`.
    pub(super) fn of_ast(
        dump: &str,
        file: &str,
        mut origins: impl Iterator<Item = Origin>,
    ) -> Self {
        // A file's name may have a line break in it, so it goes before the rows are told apart.
        let dump = dump.replace(&format!(" @{file}:"), "\0");
        let mut listing = Self::default();
        for row in dump.lines() {
            match row.rsplit_once('\0') {
                Some((text, _)) => listing.push(text, origins.next().unwrap_or(NOWHERE)),
                None => listing.push(row, NOWHERE),
            }
        }
        listing
    }

    /// MLIR that was printed with stamps for locations.
    pub(super) fn of_mlir(dump: &str) -> Self {
        let mut listing = Self::default();
        // An operation's location follows its last region, and a block's label goes with its first
        // operation. These rows are waiting for theirs: here, and outside each open region.
        let mut waiting = Vec::new();
        let mut outside: Vec<Vec<usize>> = Vec::new();
        for (index, row) in dump.trim_end().lines().enumerate() {
            let (text, location) = take_locations(row);
            listing.push(&text, NOWHERE);
            waiting.push(index);

            let text = text.trim_start();
            if text.starts_with('}') {
                waiting.extend(outside.pop().unwrap_or_default());
            }
            if text.ends_with('{') {
                outside.push(std::mem::take(&mut waiting));
            } else if !text.starts_with('^') {
                for row in waiting.drain(..) {
                    listing.trace(row, read_stamp(location));
                }
            }
        }
        listing
    }
}

/// A row without its ` loc(...)`s, and the last of them.
fn take_locations(row: &str) -> (String, &str) {
    let (mut text, mut location, mut kept_from) = (String::new(), "", 0);
    for range in written::locations(row) {
        let kept = &row[kept_from..range.start];
        text += kept.strip_suffix(' ').unwrap_or(kept);
        kept_from = range.end;
        location = &row[range];
    }
    (text + &row[kept_from..], location)
}
