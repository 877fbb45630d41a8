//! Phrases that many messages share.

/// A shape as Toy writes it: `<2, 3>`, or `<>` for a scalar.
pub fn shape_text(shape: &[usize]) -> String {
    let sizes: Vec<String> = shape.iter().map(usize::to_string).collect();
    format!("<{}>", sizes.join(", "))
}

/// `1 field` or `2 fields`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `a`, `a or b`, `a, b or c`.
pub(crate) fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

/// How many items are shown at each end of a long sequence.
const ENDS: usize = 3;

/// The items that [`abridged`] shows.
pub(crate) fn ends<T>(items: &[T]) -> impl DoubleEndedIterator<Item = &T> {
    let (head, tail) = split(items);
    head.iter().chain(tail)
}

/// Describes each item, but only counts those in the middle of a long sequence.
pub(crate) fn abridged<T>(items: &[T], describe: impl Fn(&T) -> String) -> Vec<String> {
    let (head, tail) = split(items);
    let hidden = items.len() - head.len() - tail.len();
    let gap = (hidden > 0).then(|| format!("({hidden} more)"));
    head.iter()
        .map(&describe)
        .chain(gap)
        .chain(tail.iter().map(&describe))
        .collect()
}

fn split<T>(items: &[T]) -> (&[T], &[T]) {
    if items.len() <= 2 * ENDS + 1 {
        (items, &[])
    } else {
        (&items[..ENDS], &items[items.len() - ENDS..])
    }
}

/// The candidate that `name` is most likely a misspelling of.
pub(crate) fn closest<'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    // Comparing takes quadratic time, and nobody types a name this long.
    if name.len() > 64 {
        return None;
    }
    let tolerance = (name.len() / 3).max(1);
    let lowercase = name.to_lowercase();
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= tolerance)
        .map(|candidate| {
            (
                strsim::osa_distance(&lowercase, &candidate.to_lowercase()),
                candidate,
            )
        })
        .filter(|&(distance, candidate)| {
            distance <= tolerance && distance < name.len().max(candidate.len())
        })
        .min()
        .map(|(_, candidate)| candidate)
}
