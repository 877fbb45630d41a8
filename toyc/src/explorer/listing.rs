//! A dump as rows of text, each with its origin in place of its printed location.

use super::origins::{NOWHERE, Origin, Origins};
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

    /// The syntax tree, in which a row may end with ` @FILE:LINE:COLUMN`.
    pub(super) fn of_ast(dump: &str, file: &str, origins: &mut Origins) -> Self {
        // A file's name may have a line break in it, so it goes before the rows are told apart.
        let dump = dump.replace(&format!(" @{file}:"), "\0");
        let mut listing = Self::default();
        for row in dump.lines() {
            let located = row.rsplit_once('\0').and_then(|(text, place)| {
                let (line, column) = place.split_once(':')?;
                Some((text, (line.parse().ok()?, column.parse().ok()?)))
            });
            match located {
                Some((text, place)) => listing.push(text, origins.of_places(vec![place])),
                None => listing.push(row, NOWHERE),
            }
        }
        listing
    }

    /// MLIR that was printed with its locations.
    pub(super) fn of_mlir(dump: &str, origins: &mut Origins) -> Self {
        let mut listing = Self::default();
        // An operation's location follows its last region. These rows are waiting for theirs.
        let mut open: Vec<Vec<usize>> = Vec::new();
        for (index, row) in dump.trim_end().lines().enumerate() {
            let (text, location) = take_locations(row);
            let origin = origins.of_location(location);
            listing.push(&text, origin);

            let closes = text.trim_start().starts_with('}');
            let mut waiting = closes.then(|| open.pop()).flatten().unwrap_or_default();
            if text.ends_with('{') {
                waiting.push(index);
                open.push(waiting);
            } else {
                waiting.iter().for_each(|&row| listing.trace(row, origin));
            }
        }
        listing
    }
}

/// A row without its ` loc(...)`s, and the last of them.
fn take_locations(row: &str) -> (String, &str) {
    let (mut text, mut location) = (String::new(), "");
    let (mut kept_from, mut start, mut depth) = (0, None, 0);
    for (at, byte) in outside_strings(row) {
        match (byte, start) {
            (b' ', None) if row[at..].starts_with(" loc(") => start = Some(at),
            (b'(', Some(_)) => depth += 1,
            (b')', Some(_)) if depth > 1 => depth -= 1,
            (b')', Some(from)) => {
                text += &row[kept_from..from];
                location = &row[from..=at];
                (kept_from, start, depth) = (at + 1, None, 0);
            }
            _ => {}
        }
    }
    (text + &row[kept_from..], location)
}

/// MLIR prints a quote inside a string as `\22`, so every quote starts or ends one.
fn outside_strings(row: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut is_inside = false;
    row.bytes().enumerate().filter(move |&(_, byte)| {
        is_inside ^= byte == b'"';
        !is_inside
    })
}
