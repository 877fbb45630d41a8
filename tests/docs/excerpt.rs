//! Quoting the source. An item is found by how its first line starts, and ends with its indentation.

use crate::support::repository;
use std::fs;

/// The text for `PATH`, `PATH | ITEM` or `PATH | FIRST ITEM | LAST ITEM`. A part of a file is headed
/// by a comment with the path.
pub(crate) fn find(wanted: &str) -> Result<String, String> {
    let (path, items) = wanted.split_once(" | ").unwrap_or((wanted, ""));
    let text = fs::read_to_string(repository(path)).map_err(|cause| format!("{path}: {cause}"))?;
    if items.is_empty() {
        return Ok(text);
    }
    let (first, last) = items.split_once(" | ").unwrap_or((items, items));
    let quoted = quote(&text, first, last).map_err(|fault| format!("{path}: {fault}"))?;
    let is_hashed = path.ends_with(".py") || path.ends_with(".toy");
    let comment = if is_hashed { "#" } else { "//" };
    Ok(format!("{comment} {path}\n{quoted}"))
}

/// From the comments and attributes above one item to the end of another, without their indentation.
fn quote(text: &str, first: &str, last: &str) -> Result<String, String> {
    let lines: Vec<_> = text.lines().collect();
    let starts = |index: usize, prefix: &str| lines[index].trim_start().starts_with(prefix);
    let found: Vec<_> = (0..lines.len()).filter(|&i| starts(i, first)).collect();
    let [mut start] = found[..] else {
        return Err(format!("{} lines start with `{first}`", found.len()));
    };
    let mut end = (start..lines.len())
        .find(|&index| starts(index, last))
        .ok_or(format!("no later line starts with `{last}`"))?;

    while start > 0 && (starts(start - 1, "//") || starts(start - 1, "#[")) {
        start -= 1;
    }
    let depth = indentation(lines[end]);
    for (index, line) in lines.iter().enumerate().skip(end + 1) {
        let closes = line.trim_start().starts_with([')', ']', '}']);
        if line.is_empty() {
            continue;
        } else if indentation(line) > depth || (indentation(line) == depth && closes) {
            end = index;
        } else {
            break;
        }
    }
    let margin = indentation(lines[start]);
    let unindent = |line: &&str| format!("{}\n", &line[margin.min(indentation(line))..]);
    Ok(lines[start..=end].iter().map(unindent).collect())
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

#[test]
fn an_item_ends_with_its_indentation() {
    let text = "impl A {\n  /// Doc.\n  fn f(\n    a,\n  ) {\n\n    b\n  }\n\n  fn g() {}\n}\n";
    let f = "/// Doc.\nfn f(\n  a,\n) {\n\n  b\n}\n";
    assert_eq!(quote(text, "fn f", "fn f").unwrap(), f);
    assert_eq!(
        quote(text, "fn f", "fn g").unwrap(),
        format!("{f}\nfn g() {{}}\n")
    );
    assert!(quote(text, "fn", "fn").is_err(), "two lines start so");
    assert!(quote(text, "fn h", "fn h").is_err());
}
