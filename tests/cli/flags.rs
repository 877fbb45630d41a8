//! Spellings of flags, and what they switch on.

use crate::{
    shell::{PRINTED, PROGRAM},
    support::Sandbox,
};

#[test]
fn a_flag_has_one_dash_or_two_and_stands_anywhere() {
    let s = Sandbox::with(PROGRAM);
    let expected = s.ok("toyc p.toy -emit=mlir -opt");
    assert!(expected.contains("toy.mul %0, %0 : tensor<2xf64>"));
    for arguments in [
        "--emit=mlir --opt p.toy",
        "-emit mlir p.toy -opt",
        "-opt p.toy --emit mlir",
        "-opt -emit=mlir -x toy -o - -- p.toy",
        "-opt -emit=mlir -x=toy -o=- p.toy",
        "-opt -emit=mlir --x toy --o - p.toy",
        "-opt -emit=mlir -chapter 7 - < p.toy",
        "-opt -emit=mlir -chapter=4 < p.toy",
    ] {
        assert_eq!(s.ok(&format!("toyc {arguments}")), expected);
    }
}

#[test]
fn a_faulty_command_line_exits_with_2() {
    let s = Sandbox::with(PROGRAM);
    for (arguments, words) in [
        ("-emit=mlri", "mlir"),
        ("-emit", "emit"),
        ("-optimise", "optimise"),
        ("--chapter 8", "1 to 7"),
        ("-x fortran", "fortran"),
        ("other.toy", "other.toy"),
        ("-o out", "-emit=exe"),
        ("-emit=obj -mcpu=abacus", "abacus"),
        ("-emit=obj --target=abacus", "abacus"),
        ("--target=wasm32-unknown-unknown -emit=obj", "wasm32"),
        ("-emit=mlir -l m", "links nothing"),
    ] {
        s.fails(2, &format!("toyc p.toy {arguments}"), words);
    }
    s.fails(2, "toyc --explain E9999", "E9999");
}

#[test]
fn help_has_examples_and_version_names_llvm() {
    let s = Sandbox::new();
    assert!(s.ok("toyc -help").contains("Examples:"));
    assert!(s.ok("toyc -version").contains("LLVM 22."));
}

#[test]
fn instruments_name_the_rust_passes() {
    let s = Sandbox::with(PROGRAM);
    for (flag, prefix) in [
        ("print-ir-before-all", "IR Dump Before "),
        ("print-ir-after-all", "IR Dump After "),
        ("timing", "%)  "),
    ] {
        let (output, report) = s.ends_with(0, &format!("toyc p.toy -opt -mlir-{flag}"));
        assert_eq!(output, PRINTED);
        for pass in ["toy-inline", "toy-infer-shapes", "toy-to-affine"] {
            assert!(report.contains(&format!("{prefix}{pass}")), "{report}");
        }
    }
}

#[test]
fn a_terminal_gives_no_program_and_takes_no_binary() {
    let s = Sandbox::with(PROGRAM);
    for (command, words) in [
        ("toyc", "no program"),
        ("toyc p.toy -emit=bc -o -", "binary"),
        ("toyc p.toy -emit=obj -o /dev/stdout", "binary"),
    ] {
        let (screen, _) = s.ends_with(2, &format!("script -qec '{command}' /dev/null"));
        assert!(screen.contains(words), "{screen}");
    }
}

#[test]
fn colour_follows_the_terminal_the_environment_and_the_flag() {
    let s = Sandbox::with("def main() { print(x); }");
    for (command, coloured) in [
        ("toyc p.toy 2>&1", false),
        ("toyc p.toy --color=always 2>&1", true),
        ("script -qec 'toyc p.toy' /dev/null", true),
        ("NO_COLOR=1 script -qec 'toyc p.toy' /dev/null", false),
        ("script -qec 'toyc p.toy -color never' /dev/null", false),
        ("NO_COLOR=1 toyc p.toy -color always 2>&1", true),
    ] {
        let (screen, _) = s.ends_with(1, &format!("TERM=xterm {command}"));
        assert_eq!(screen.contains('\x1b'), coloured, "{command}");
    }
}
