//! File tests. Each file in the folders beside this one says how it is tested.
//!
//! A line with `RUN:` holds a bash command, which must succeed. A file's commands run in order, in
//! one new folder. `%s` is the file and `%t` a scratch name. They can use `toyc`, `toyc-chN`, LLVM's
//! tools such as `FileCheck`, and the functions in `prelude.sh`.
//!
//! `cargo test --release --test files -- fusion` runs the files whose names contain `fusion`.

mod runner;
#[path = "../support/mod.rs"]
mod support;

use std::process::ExitCode;
use support::{entries, repository};

fn main() -> ExitCode {
    let root = repository("tests/files");
    let folders = entries(&root).into_iter().filter(|path| path.is_dir());
    runner::run_all(&root, folders.flat_map(|folder| entries(&folder)))
}
