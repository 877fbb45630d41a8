//! File tests. Each file in the folders beside this one says how it is tested.
//!
//! A line with `RUN:` holds a bash command, which must succeed. A file's commands run in order, in
//! one new folder. `%s` is the file and `%t` a scratch name. They can use `toyc`, `toyc-chN`, LLVM's
//! tools such as `FileCheck`, and the functions in `prelude.sh`.
//!
//! `cargo test --release --test files -- fusion` runs the files whose names contain `fusion`.

#[path = "../support/mod.rs"]
mod support;

use libtest_mimic::{Arguments, Failed, Trial};
use std::{fs, path::Path, process::ExitCode};
use support::{Sandbox, entries, repository};

fn main() -> ExitCode {
    let root = repository("tests/files");
    let folders = entries(&root).into_iter().filter(|path| path.is_dir());
    let trials = folders.flat_map(|folder| entries(&folder)).map(|file| {
        let name = file.strip_prefix(&root).unwrap().display().to_string();
        Trial::test(name, move || run(&file))
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

fn run(file: &Path) -> Result<(), Failed> {
    let text = fs::read_to_string(file)?;
    let commands: Vec<_> = text
        .lines()
        .filter_map(|line| Some(line.split_once("RUN:")?.1.trim()))
        .collect();
    if commands.is_empty() {
        return Err("the file has no RUN line".into());
    }
    let sandbox = Sandbox::new();
    let quoted = format!("'{}'", file.display().to_string().replace('\'', r"'\''"));
    let mut failures = String::new();
    for command in commands {
        let script = command.replace("%t", "./scratch").replace("%s", &quoted);
        let output = sandbox.bash(&format!("{}\n{script}", include_str!("prelude.sh")));
        if !output.status.success() {
            let errors = String::from_utf8_lossy(&output.stderr);
            failures += &format!("RUN: {command}\n{}\n{errors}\n", output.status);
        }
    }
    if failures.is_empty() {
        Ok(())
    } else {
        Err(failures.into())
    }
}
