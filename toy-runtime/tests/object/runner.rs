//! The second object, with the helpers of MLIR's runner libraries. toyc's file tests run them.

use std::fs;

use toy_runtime::runner;

use crate::{Program, succeed};

#[test]
fn the_object_defines_each_helper_weakly_and_shows_nothing_else() {
    let program = Program::build("print.c");
    fs::write(program.path("runner.o"), runner::OBJECT).unwrap();
    let flags = ["-P", "-g", "--defined-only", "runner.o"];
    let listing = succeed(program.tool("nm").args(flags));
    let weak: Vec<_> = listing
        .lines()
        .map(|line| line.split_once(" W ").map_or(line, |(name, _)| name))
        .collect();
    let mut helpers: Vec<_> = runner::symbols().map(|(name, _)| name).collect();
    helpers.sort_unstable();
    assert_eq!(weak, helpers);
}
