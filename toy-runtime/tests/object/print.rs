//! `toy_rt_print`.

use std::fs::File;

use crate::{Program, succeed};

#[test]
fn every_double_prints_as_printf_prints_it() {
    let program = Program::build("print.c");
    let (ours, theirs) = (program.run(&["toy"]), program.run(&["printf"]));
    assert!(theirs.len() > 10_000_000);
    for (ours, theirs) in ours.split(' ').zip(theirs.split(' ')) {
        assert_eq!(ours, theirs);
    }
    assert_eq!(ours.len(), theirs.len());
}

#[test]
fn rows_and_outer_axes_end_in_newlines() {
    let program = Program::build("print.c");
    for (shape, expected) in [
        ("", "0 \n"),
        ("3", "0 1 2 \n"),
        ("1 1", "0 \n"),
        ("2 2", "0 1 \n2 3 \n"),
        ("2 2 2", "0 1 \n2 3 \n\n4 5 \n6 7 \n\n"),
        ("2 1 2 1", "0 \n1 \n\n\n2 \n3 \n\n\n"),
        ("2 0", "\n\n"),
    ] {
        let printed = succeed(program.command(&["shape"]).args(shape.split_whitespace()));
        assert_eq!(printed.replace(".000000", ""), format!("[{expected}]"));
    }
}

#[test]
fn a_failed_write_shows_in_the_stream() {
    let program = Program::build("print.c");
    let mut command = program.command(&["shape", "100", "100"]);
    let status = command.stdout(File::create("/dev/full").unwrap()).status();
    assert_eq!(status.unwrap().code(), Some(1));
}
