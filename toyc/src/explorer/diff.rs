//! What differs between two lists of rows.

use super::listing::Listing;
use imara_diff::{Algorithm, Diff, InternedInput};
use std::hash::Hash;

/// The start and end of the rows that went, and of those that came in their place.
pub(super) type Hunk = [u32; 4];

/// What a pass changed. Removing one value renumbers all the later ones, so the names of values
/// and blocks do not count; where a row comes from does, which tells like rows apart.
pub(super) fn hunks(before: &Listing, after: &Listing) -> Vec<Hunk> {
    let keys = |listing: &Listing| {
        let rows = listing.rows.iter().map(|row| without_names(row));
        rows.zip(listing.origins.clone()).collect::<Vec<_>>()
    };
    compare(keys(before), keys(after))
        .hunks()
        .map(|hunk| {
            let (went, came) = (hunk.before, hunk.after);
            [went.start, went.end, came.start, came.end]
        })
        .collect()
}

/// The positions, in each list, of the items that both have in the same order.
pub(super) fn common<T: Default + Eq + Hash>(before: Vec<T>, after: Vec<T>) -> Vec<(usize, usize)> {
    let (olds, news) = (0..before.len(), 0..after.len());
    let diff = compare(before, after);
    let olds = olds.filter(|&old| !diff.is_removed(old as u32));
    olds.zip(news.filter(|&new| !diff.is_added(new as u32)))
        .collect()
}

fn compare<T: Default + Eq + Hash>(before: Vec<T>, after: Vec<T>) -> Diff {
    let mut input = InternedInput::default();
    input.update_before(before.into_iter());
    input.update_after(after.into_iter());
    Diff::compute(Algorithm::Myers, &input)
}

/// `%3 = toy.neg %2` becomes `% = toy.neg %`.
pub(super) fn without_names(row: &str) -> String {
    let mut is_in_name = false;
    let characters = row.trim_start().chars().filter(|&c| {
        let continues = is_in_name && (c.is_alphanumeric() || matches!(c, '_' | '.' | '-'));
        is_in_name = continues || matches!(c, '%' | '^');
        !continues
    });
    characters.collect()
}
