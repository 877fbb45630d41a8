//! `toy_rt_parallel`. The assertions about tasks are in `pool.c`.

use crate::{Program, succeed};

fn run(program: &Program, scenario: &str, threads: &str) -> String {
    succeed(program.command(&[scenario]).env("TOY_NUM_THREADS", threads))
}

#[test]
fn each_task_runs_once_for_single_nested_and_concurrent_callers() {
    let program = Program::build("pool.c");
    for threads in ["1", "2", "7"] {
        run(&program, "tasks", threads);
    }
}

#[test]
fn sleeping_workers_wake_with_large_stacks_and_signals_blocked() {
    run(&Program::build("pool.c"), "wake", "3");
}

#[test]
fn a_forked_child_gets_workers_of_its_own() {
    run(&Program::build("pool.c"), "fork", "3");
}

#[test]
fn a_task_may_exit() {
    run(&Program::build("pool.c"), "exit", "2");
}

#[test]
fn dlclose_ends_the_workers() {
    let program = Program::build("pool.c");
    succeed(
        program
            .tool("cc")
            .args(["-shared", "runtime.o", "-o", "library.so", "-pthread"]),
    );
    run(&program, "dlclose", "3");
}

#[test]
fn the_size_follows_the_affinity_unless_the_variable_makes_sense() {
    let program = Program::build("pool.c");
    assert_eq!(program.run(&["count"]), "1");
    for (value, expected) in [
        ("5", "5"),
        ("0", "1"),
        ("-3", "1"),
        ("", "1"),
        ("4 cores", "1"),
        ("100000", "256"),
        ("99999999999999999999999", "256"),
    ] {
        assert_eq!(run(&program, "count", value), expected, "{value}");
    }
}

#[test]
fn workers_follow_the_floating_point_mode_and_report_their_exceptions() {
    run(&Program::build("worker.c"), "floats", "2");
}

#[test]
fn the_programs_handler_gets_a_workers_faults() {
    run(&Program::build("worker.c"), "faults", "2");
}

#[test]
fn workers_get_the_processors_of_the_process_from_a_pinned_caller() {
    run(&Program::build("worker.c"), "pinned", "2");
}

#[test]
fn the_caller_does_the_work_when_no_thread_can_start() {
    assert_eq!(run(&Program::build("pool.c"), "starved", "4"), "1");
}
