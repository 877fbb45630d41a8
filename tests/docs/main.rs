//! Keeps `README.md` and the pages under `docs/` true. `docs/testing.md` says how to write one.
//!
//! With `UPDATE_DOCS` set, as by `make docs`, stale outputs and excerpts are rewritten.

#![forbid(unsafe_code)]
#![allow(
    clippy::wildcard_enum_match_arm,
    reason = "most of Markdown is of no interest here"
)]

mod concepts;
mod excerpt;
mod links;
mod page;
mod shell;
#[path = "../support/mod.rs"]
mod support;

use page::{Fence, Page};
use shell::Shell;
use std::{env, fs};

/// A fence in one of these languages is source code, so it must say where it comes from.
const SOURCE_LANGUAGES: [&str; 9] = [
    "c", "cpp", "diff", "lalrpop", "mlir", "pdll", "python", "rust", "tablegen",
];

#[test]
fn listings_and_excerpts_are_current() {
    let update = env::var_os("UPDATE_DOCS").is_some();
    let mut faults = Vec::new();
    for page in Page::all() {
        let shell = Shell::new();
        let mut edits = Vec::new();
        for (index, fence) in page.fences.iter().enumerate() {
            let place = page.place(fence.body.start);
            match current_text(&page, index, &shell) {
                Err(fault) => faults.push(format!("{place}: {fault}")),
                Ok(current) if current == page.body(fence) => {}
                Ok(current) if update => edits.push((fence.body.clone(), current)),
                Ok(current) => faults.push(format!(
                    "{place} is stale; `make docs` refreshes it\n{}",
                    similar::TextDiff::from_lines(page.body(fence), &current).unified_diff()
                )),
            }
        }
        if !edits.is_empty() {
            let mut text = page.text.clone();
            for (range, current) in edits.into_iter().rev() {
                text.replace_range(range, &current);
            }
            fs::write(&page.path, text).expect("the page can be written");
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn links_lead_somewhere() {
    let faults: Vec<_> = Page::all().iter().flat_map(links::broken).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// What the fence at `index` should hold today.
fn current_text(page: &Page, index: usize, shell: &Shell) -> Result<String, String> {
    let fence = &page.fences[index];
    let body = page.body(fence);
    if let Some(wanted) = fence.directive("excerpt") {
        return excerpt::find(wanted);
    }
    if let Some(name) = fence.directive("file") {
        shell.write(name, body);
        return Ok(body.to_owned());
    }
    let is = |language| move |fence: &&Fence| fence.language == language;
    match fence.language.as_str() {
        "console" => shell.replay(body),
        "output" => {
            let program = page.fences[..index].last().filter(is("toy"));
            shell.run_toy(page.body(program.ok_or("no `toy` fence comes before this output")?))
        }
        "toy" if page.fences.get(index + 1).filter(is("output")).is_none() => {
            Err("nothing checks this program: name it as a file, or give its `output`".into())
        }
        language if SOURCE_LANGUAGES.contains(&language) => {
            Err("nothing checks this code: mark it as an excerpt or a file".into())
        }
        _ => Ok(body.to_owned()),
    }
}
