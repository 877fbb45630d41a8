//! Where results go, and what happens when they cannot.

use crate::{
    shell::{PRINTED, PROGRAM, every_way},
    support::Sandbox,
};

#[test]
fn files_have_the_usual_names() {
    let s = Sandbox::with(format!("export def f(x<>) {{ return x; }} {PROGRAM}"));
    s.ok("mkdir src && mv p.toy src");
    s.ok("for e in exe bc asm obj static shared header runtime; do toyc src/p.toy -emit=$e; done");
    assert_eq!(
        s.ok("ls -A | xargs"),
        "libp.a libp.so libtoy_runtime.a p p.bc p.h p.o p.s src\n"
    );
    assert_eq!(s.ok("env -i ./p"), PRINTED);
    assert_eq!(s.ok("toyc p.bc"), PRINTED);
    assert_eq!(s.ok("cc p.s libtoy_runtime.a -lm && ./a.out"), PRINTED);
    let needed = s.ok("readelf -d p | grep NEEDED");
    assert!(
        !needed.contains("LLVM") && !needed.contains("stdc++"),
        "{needed}"
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let numbers = "1, ".repeat(50_000);
    let s = Sandbox::with(format!(
        "def main() {{ for i in range(1e12) {{ print([{numbers}1]); }} }}"
    ));
    for way in every_way().chain(["toyc p.toy -emit=ast", "toyc p.toy -emit=llvm"]) {
        assert_eq!(s.ok(&format!("{way} | head -c 1")).len(), 1);
    }
}

#[test]
fn a_failed_write_is_an_error() {
    for source in [PROGRAM, "def main() { print(range(100000)); }"] {
        let s = Sandbox::with(source);
        for way in every_way().chain(["toyc p.toy -emit=ast", "toyc p.toy -emit=mlir"]) {
            s.fails(1, &format!("{way} > /dev/full"), "write");
        }
    }
    for flag in ["--help", "--version", "--list-passes", "--explain E0001"] {
        Sandbox::new().fails(1, &format!("toyc {flag} > /dev/full"), "write");
    }
}

#[test]
fn the_input_is_never_overwritten() {
    let s = Sandbox::with(PROGRAM);
    s.ok("ln -s p.toy soft && ln p.toy hard && cp p.toy bare");
    for name in ["p.toy", "./p.toy", "soft", "hard"] {
        s.fails(2, &format!("toyc p.toy -emit=mlir -o {name}"), "overwrite");
    }
    s.fails(2, "toyc -emit=mlir -o p.toy < p.toy", "overwrite");
    s.fails(2, "toyc bare -emit=exe", "overwrite");
    assert_eq!(s.ok("cmp bare p.toy && cat p.toy"), PROGRAM);
}

#[test]
fn a_failure_leaves_the_older_file_and_nothing_else() {
    let s = Sandbox::with(format!(
        "def main() {{ print([{}1]); }}",
        "2, ".repeat(2000)
    ));
    s.write("old", "older");
    s.fails(
        1,
        "echo 'def main() { x; }' | toyc -emit=mlir -o old",
        "E0010",
    );
    s.fails(1, "toyc p.toy -emit=exe -o old -l absent", "absent");
    s.fails(1, "ulimit -f 1; toyc p.toy -emit=ast -o old", "E0049");
    s.fails(1, "toyc p.toy -emit=ast -o absent/new", "E0049");
    s.fails(1, "toyc p.toy -emit=ast -o .", "E0049");
    assert_eq!(s.ok("ls -A; cat old"), "old\np.toy\nolder");
}

#[test]
fn output_goes_through_links_pipes_and_devices() {
    let s = Sandbox::with(PROGRAM);
    let dump = s.ok("toyc p.toy -emit=mlir");
    for script in [
        "toyc p.toy -emit=mlir -o /dev/stdout",
        "mkfifo pipe; toyc p.toy -emit=mlir -o pipe & cat pipe; wait $!; test -p pipe",
        "ln -s real link; toyc p.toy -emit=mlir -o link; test -L link; cat real",
    ] {
        assert_eq!(s.ok(script), dump);
    }
    assert_eq!(
        s.ok("toyc p.toy -emit=exe -o - > x; chmod +x x; ./x"),
        PRINTED
    );
}

#[test]
fn only_linking_needs_other_programs() {
    let s = Sandbox::with(PROGRAM);
    let bare = "toyc=$(command -v toyc); PATH=/nonexistent $toyc p.toy";
    assert_eq!(s.ok(bare), PRINTED);
    s.ok(&format!("{bare} -emit=obj"));
    for stage in ["exe", "shared"] {
        s.fails(1, &format!("{bare} -emit={stage}"), "E0054");
    }
}
