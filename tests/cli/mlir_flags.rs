//! The flags that users of `mlir-opt` know.

use crate::{
    shell::{PRINTED, PROGRAM},
    support::Sandbox,
};

const CLASH: &str = "def main() { print([1, 2] + [1, 2, 3]); }";

/// The headings of the dumps that a run prints.
fn dumps(s: &Sandbox, status: i32, flags: &str) -> Vec<String> {
    let (_, report) = s.ends_with(status, &format!("toyc p.toy {flags}"));
    let headings = report
        .lines()
        .filter_map(|line| line.split_once("IR Dump ")?.1.split(" (").next());
    headings.map(str::to_owned).collect()
}

#[test]
fn ir_is_printed_around_the_passes_that_are_named() {
    let s = Sandbox::with(PROGRAM);
    assert_eq!(
        dumps(
            &s,
            0,
            "-mlir-print-ir-before=toy-inline --mlir-print-ir-after cse"
        ),
        ["Before toy-inline", "After CSE"]
    );
    let all = dumps(&s, 0, "-mlir-print-ir-after-all");
    let changed = dumps(&s, 0, "-mlir-print-ir-after-change");
    assert!(changed.contains(&"After toy-to-affine".to_owned()) && changed.len() < all.len());
    assert!(
        dumps(
            &s,
            0,
            "-mlir-print-ir-after-failure -mlir-print-ir-after-all=0"
        )
        .is_empty()
    );
    assert_eq!(
        dumps(&Sandbox::with(CLASH), 1, "-mlir-print-ir-after-failure"),
        ["After toy-infer-shapes Failed"]
    );

    let nested = "toyc p.toy -emit=mlir --pass-pipeline='builtin.module(toy.func(cse))' -mlir-print-ir-after=cse";
    assert!(!s.ends_with(0, nested).1.contains("module {"));
    let (_, report) = s.ends_with(
        0,
        &format!("{nested} -mlir-print-ir-module-scope -mlir-disable-threading"),
    );
    assert!(report.contains("module {"));

    s.fails(
        1,
        "toyc p.toy -mlir-print-ir-tree-dir=p.toy",
        "cannot write",
    );
    assert_eq!(s.ok("toyc p.toy -mlir-print-ir-tree-dir=tree"), PRINTED);
    assert!(
        s.ok("cat tree/*/*toy-to-affine.mlir")
            .contains("affine.for")
    );
}

#[test]
fn printing_follows_its_flags() {
    let s = Sandbox::with(PROGRAM);
    for (flags, words) in [
        ("-mlir-elide-elementsattrs-if-larger=1", "__elided__"),
        ("-mlir-elide-elementsattrs-if-larger 1", "__elided__"),
        ("-mlir-print-value-users", "// user"),
        (
            "-mlir-print-debuginfo -mlir-print-local-scope",
            "loc(\"p.toy\":1:",
        ),
        ("-mlir-print-debuginfo -mlir-pretty-debuginfo", " p.toy:1:"),
    ] {
        assert!(
            s.ok(&format!("toyc p.toy -emit=mlir {flags}"))
                .contains(words),
            "{flags}"
        );
    }
}

#[test]
fn statistics_count_operations() {
    let s = Sandbox::with("def main() { print(transpose(transpose(1))); }");
    let (_, report) = s.ends_with(0, "toyc p.toy -canonicalize -mlir-pass-statistics");
    assert!(report.contains("Pass statistics report"));
    assert!(
        report.contains("canonicalize: 6 operations before, 4 after"),
        "{report}"
    );
}

#[test]
fn a_reproducer_fails_in_the_same_way() {
    let s = Sandbox::with("def main() { print([1, 2] + 1); }");
    for (local, first) in [
        ("", "toy-infer-shapes{no-broadcasting=true}, inline"),
        ("-mlir-pass-pipeline-local-reproducer", "toy-infer-shapes"),
    ] {
        let flags = format!("--chapter 6 -mlir-pass-pipeline-crash-reproducer=r.mlir {local}");
        s.fails(1, &format!("toyc p.toy {flags}"), "broadcast");
        assert!(
            s.ok("cat r.mlir")
                .contains(&format!("\"builtin.module({first}"))
        );
        // That needs the pass's option to have been kept.
        s.fails(1, "toyc r.mlir -run-reproducer", "broadcast");
    }
    assert!(s.ends_with(0, "toyc r.mlir").1.contains("-run-reproducer"));
    s.fails(
        1,
        "toyc p.toy -mlir-pass-pipeline-crash-reproducer=absent/r.mlir",
        "cannot write",
    );
    s.fails(2, "toyc p.toy -run-reproducer", "not a crash reproducer");
    s.fails(
        2,
        "toyc p.toy -mlir-pass-pipeline-crash-reproducer=p.toy",
        "overwrite the input",
    );
    s.ok("toyc p.toy -mlir-pass-pipeline-crash-reproducer=none.mlir; test ! -e none.mlir");
}

#[test]
fn bytecode_goes_out_and_comes_in() {
    let s = Sandbox::with("struct S { var a; } def main() { S s = {[1, 2]}; print(s.a * 3); }");
    for stage in ["mlir", "mlir-affine", "mlir-llvm"] {
        s.ok(&format!(
            "toyc p.toy -emit={stage} -emit-bytecode -o p.mlirbc"
        ));
        assert_eq!(
            s.ok("toyc p.mlirbc; toyc < p.mlirbc"),
            "3.000000 6.000000 \n".repeat(2)
        );
        assert_eq!(
            s.ok("toyc p.mlirbc -emit=mlir"),
            s.ok(&format!("toyc p.toy -emit={stage}"))
        );
    }
    assert_eq!(
        s.ok("mlir-opt p.mlirbc -emit-bytecode | toyc"),
        "3.000000 6.000000 \n"
    );
    s.fails(
        1,
        "head -c 40 p.mlirbc > cut.mlirbc; toyc cut.mlirbc",
        "E0051",
    );
}

#[test]
fn an_unknown_dialect_needs_leave() {
    let s = Sandbox::new();
    s.write(
        "p.mlir",
        "toy.func @main() { \"my.op\"() : () -> ()\n toy.return }",
    );
    s.fails(1, "toyc p.mlir -canonicalize", "unregistered");
    assert!(
        s.ok("toyc p.mlir -canonicalize -allow-unregistered-dialect")
            .contains("my.op")
    );
    s.fails(1, "toyc p.mlir -allow-unregistered-dialect", "my.op");
}

#[test]
fn a_switch_takes_a_value() {
    let s = Sandbox::with(PROGRAM);
    let (plain, optimised) = (
        s.ok("toyc p.toy -emit=mlir"),
        s.ok("toyc p.toy -emit=mlir -opt"),
    );
    for flags in [
        "-opt=1",
        "-opt=True",
        "-opt=0 -opt",
        "--opt=true --verify-each=0 -g=0",
    ] {
        assert_eq!(s.ok(&format!("toyc p.toy -emit=mlir {flags}")), optimised);
    }
    for flags in [
        "-opt=0",
        "-opt -opt=false",
        "-print-pipeline=0 -mlir-print-debuginfo=0",
    ] {
        assert_eq!(s.ok(&format!("toyc p.toy -emit=mlir {flags}")), plain);
    }
}

#[test]
fn passes_are_added_by_name() {
    let s = Sandbox::with(PROGRAM);
    let added = |flags: &str| {
        let pipeline = s.ok(&format!(
            "toyc p.toy -emit=mlir-affine --print-pipeline {flags}"
        ));
        pipeline
            .split_once("toy-simplify,")
            .unwrap()
            .1
            .trim_end()
            .to_owned()
    };
    // A pass wins over the library `ower-affine`.
    assert_eq!(
        added("-affine-loop-tile=tile-size=4 --cse -lower-affine"),
        "cse,toy-flatten-structs,toy-to-linalg,toy-to-affine,any(affine-loop-tile{tile-size=4}),cse,lower-affine)"
    );
    assert_eq!(
        added(
            "--run-after=cse:sccp,symbol-dce --run-after 'toy-to-affine:builtin.module(func.func(cse))'"
        ),
        "cse,sccp,symbol-dce,toy-flatten-structs,toy-to-linalg,toy-to-affine,func.func(cse))"
    );
    assert!(
        s.ok("toyc p.toy -emit=mlir-affine -lower-affine")
            .contains("scf.for")
    );
    assert_eq!(
        s.ok("toyc p.toy --run-after=toy-to-affine:affine-loop-unroll"),
        PRINTED
    );
    assert_eq!(s.ok("toyc p.toy -emit=jit -canonicalize"), PRINTED);
}

#[test]
fn a_faulty_flag_exits_with_2() {
    let s = Sandbox::with(PROGRAM);
    for (flags, words) in [
        ("-debug", "assertions"),
        ("-debug-only=dialect-conversion", "assertions"),
        ("-opt=maybe", "maybe"),
        ("-mlir-print-ir-aftr-all", "Did you mean"),
        ("-mlir-print-ir-after=nothing", "nothing"),
        ("-toy-infer-shapes=no-broadcasting=maybe", "true or false"),
        ("-cse=size=2", "size"),
        ("-canonicalize=max-iterations=x", "does not take"),
        ("-canonicalise", "--list-passes"),
        ("-cse -emit=ast", "runs no passes"),
        ("--run-after=cse", "has the form"),
        ("--run-after=inline:cse", "can follow toy-remove-unused"),
        ("--run-after=cse:nothing", "nothing"),
        ("-emit-bytecode -emit=llvm", "one module of MLIR"),
        ("-split-input-file -emit=jit", "for dumps"),
    ] {
        s.fails(2, &format!("toyc p.toy {flags}"), words);
    }
}
