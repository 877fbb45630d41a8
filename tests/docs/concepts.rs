//! The book's table of concepts: each row's code must be there, and its command print what the row says.

use crate::{excerpt, page::Page, shell::Shell, support::repository};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// For each row under a heading row, the pieces of code in it.
fn rows(text: &str) -> Vec<Vec<String>> {
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    for event in Parser::new_ext(text, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::TableRow) => row.clear(),
            Event::Code(code) => row.push(code.into_string()),
            Event::End(TagEnd::TableRow) => rows.push(row.clone()),
            _ => {}
        }
    }
    rows
}

#[test]
fn each_concept_has_its_code_and_its_command() {
    let rows = rows(&Page::read(&repository("docs/tutorial/concepts.md")).text);
    assert!(!rows.is_empty());
    let (shell, mut faults) = (Shell::new(), Vec::new());
    for row in rows {
        let [.., file, first_line, command, words] = &row[..] else {
            panic!("a row lacks a column: {row:?}");
        };
        faults.extend(excerpt::find(&format!("{file} | {first_line}")).err());
        let (output, _) = shell.run(command);
        if !output.contains(words) {
            faults.push(format!(
                "`{command}` does not print `{words}`:\n{output:.1500}"
            ));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
