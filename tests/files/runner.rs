//! Runs a file's `RUN:` lines.

use crate::support::Sandbox;
use libtest_mimic::{Arguments, Failed, Trial};
use std::{
    fs,
    path::{Path, PathBuf},
    process::ExitCode,
};

/// Makes a test of each file, named by its path from `root`, and runs those that the command line asks for.
pub(crate) fn run_all(root: &Path, files: impl Iterator<Item = PathBuf>) -> ExitCode {
    let trials = files.map(|file| {
        let name = file.strip_prefix(root).unwrap().display().to_string();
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
