//! The hint to use `-opt`. The program sleeps, so the machine's speed does not matter.

use crate::support::Sandbox;

/// What the command shows on a terminal.
fn on_terminal(s: &Sandbox, command: &str) -> String {
    s.ok(&format!("script -qec '{command}' /dev/null"))
}

#[test]
fn a_long_run_without_opt_gets_one_line_on_a_terminal() {
    let s = Sandbox::with("extern def pause_a_while(); def main() { pause_a_while(); }");
    s.write(
        "pause.c",
        "#include <unistd.h>\nvoid pause_a_while(void) { sleep(4); }",
    );
    s.ok("cc -shared -fPIC pause.c -o pause.so");
    let run = "toyc p.toy -load=pause.so";
    // The runs that stay silent go on beside the one that does not.
    let shown = on_terminal(
        &s,
        &format!("{run} -opt & {run} --error-format=json & {run} 2>piped & {run}; wait"),
    );
    assert_eq!(shown.lines().count(), 1, "{shown}");
    assert!(shown.contains("`-opt`"), "{shown}");
    assert_eq!(s.ok("cat piped"), "");
}
