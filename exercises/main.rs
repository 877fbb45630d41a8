//! The checks of the book's exercises. They are file tests, and each fails until its exercise is solved,
//! so `cargo test` runs them only when asked: `make exercise NAME=3b`.

#[path = "../tests/files/runner.rs"]
mod runner;
#[path = "../tests/support/mod.rs"]
mod support;

use std::{path::PathBuf, process::ExitCode};
use support::{entries, repository};

fn main() -> ExitCode {
    let root = repository("exercises");
    let is_check = |path: &PathBuf| {
        let name = path.file_name().unwrap().to_string_lossy();
        name.starts_with(|first: char| first.is_ascii_digit())
            && [".toy", ".mlir", ".test"]
                .iter()
                .any(|end| name.ends_with(end))
    };
    runner::run_all(&root, entries(&root).into_iter().filter(is_check))
}
