//! Interrupts and crashes. A stand-in for `cc` sends the signal, so that it comes while toyc links.

use crate::{shell::PROGRAM, support::Sandbox};

/// A folder whose `tools/cc` runs this script.
fn with_linker(script: &str) -> Sandbox {
    let s = Sandbox::with(PROGRAM);
    s.ok("mkdir tools tmp");
    s.write("tools/cc", format!("#!/bin/sh\n{script}\n"));
    s.ok("chmod +x tools/cc");
    s
}

const TOYC: &str = "PATH=$PWD/tools:$PATH TMPDIR=$PWD/tmp env --default-signal toyc p.toy";

#[test]
fn an_interrupt_ends_the_linker_and_leaves_no_file() {
    for (signal, status) in [("INT", 130), ("TERM", 143), ("HUP", 129)] {
        let s = with_linker(&format!("mktemp; kill -{signal} $PPID; exec sleep 1000"));
        for stage in ["exe", "shared", "static"] {
            s.ends_with(status, &format!("{TOYC} -emit={stage}; exit"));
            assert_eq!(
                s.ok("find . -type f -o -path './tmp/*' | sort"),
                "./p.toy\n./tools/cc\n"
            );
        }
    }
}

#[test]
fn an_ignored_interrupt_stays_ignored() {
    let s = with_linker("kill -HUP $PPID; PATH=${PATH#*:} exec cc \"$@\"");
    s.ok(&format!(
        "{} -emit=exe; ./p",
        TOYC.replace("--default-signal", "--ignore-signal=HUP")
    ));
}

#[test]
fn a_crash_is_a_message_in_the_chosen_format() {
    for signal in ["SEGV", "BUS", "ILL", "FPE", "TRAP", "ABRT"] {
        let s = with_linker(&format!("kill -{signal} $PPID"));
        s.fails(1, &format!("{TOYC} -emit=exe"), "error[E0063]");
        s.fails(
            1,
            &format!("{TOYC} -emit=exe --error-format=json"),
            r#"{"code":"E0063""#,
        );
    }
}

#[test]
fn a_program_that_aborts_is_not_blamed_on_the_compiler() {
    let s = Sandbox::with("extern def abort(); def main() { abort(); }");
    let (_, errors) = s.ends_with(134, "ulimit -c 0; toyc p.toy; exit");
    assert!(!errors.contains("E0063"), "{errors}");
}
