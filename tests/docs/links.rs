//! Relative links, and their anchors.

use crate::page::Page;
use std::path::Path;

/// A message for each link of the page that leads nowhere. Links to the web are not followed.
pub(crate) fn broken(page: &Page) -> Vec<String> {
    let links = page.links.iter();
    links
        .filter(|(_, link)| !link.contains("://") && !leads_somewhere(page, link))
        .map(|(offset, link)| format!("{}: there is no {link}", page.place(*offset)))
        .collect()
}

fn leads_somewhere(page: &Page, link: &str) -> bool {
    let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
    let target = match file {
        "" => page.path.clone(),
        _ => page.path.with_file_name(file),
    };
    let has_anchor = || {
        let headings = Page::read(&target).headings;
        headings.iter().any(|heading| anchor(heading) == wanted)
    };
    // The built book holds only its own folder.
    let is_in_book = |path: &Path| path.with_file_name("book.toml").exists();
    let leaves_book = is_in_book(&page.path) && !is_in_book(&target);
    target.exists() && !leaves_book && (wanted.is_empty() || has_anchor())
}

/// The anchor that repository pages and mdBook give to a heading.
fn anchor(heading: &str) -> String {
    let dashed = heading.to_lowercase().replace(' ', "-");
    dashed.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "")
}

#[test]
fn a_link_needs_its_file_and_its_heading() {
    let page = Page::read(&crate::support::repository("README.md"));
    assert!(leads_somewhere(&page, "#licence-and-credit"));
    assert!(leads_somewhere(&page, "docs/cli.md#exit-codes"));
    assert!(!leads_somewhere(&page, "docs/cli.md#licence-and-credit"));
    assert!(!leads_somewhere(&page, "cli.md"));
}

#[test]
fn a_link_of_the_book_stays_in_the_book() {
    let page = Page::read(&crate::support::repository("docs/tutorial/README.md"));
    assert!(leads_somewhere(&page, "01-ast.md"));
    assert!(!leads_somewhere(&page, "../cli.md"));
}
