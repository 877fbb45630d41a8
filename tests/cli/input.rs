//! Files as people save them.

use crate::{
    shell::{PRINTED, PROGRAM},
    support::Sandbox,
};

const MLIR: &str = "toy.func @main() { // two
  %0 = toy.constant dense<[1.0, 4.0]> : tensor<2xf64>
  toy.print %0 : tensor<2xf64>
  toy.return
}
";

fn saved_forms(text: &str, comment: &str) -> Vec<(&'static str, Vec<u8>)> {
    let marked = format!("\u{feff}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    let latin1 = [comment.as_bytes(), b" caf\xe9\n", text.as_bytes()].concat();
    vec![
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("byte-order mark", marked.clone().into()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        ("no final newline", text.trim_end().into()),
        ("final comment", format!("{text}{comment} end").into()),
        ("Latin-1 comment", latin1),
        ("non-breaking spaces", text.replace(' ', "\u{a0}").into()),
    ]
}

fn every_form_runs(name: &str, text: &str, comment: &str) {
    let s = Sandbox::new();
    for (form, bytes) in saved_forms(text, comment) {
        s.write(name, bytes);
        assert_eq!(s.ok(&format!("toyc {name} # {form}")), PRINTED);
    }
}

#[test]
fn toy_runs_however_it_is_saved() {
    every_form_runs("p.toy", PROGRAM, "#");
}

#[test]
fn mlir_runs_however_it_is_saved() {
    every_form_runs("p.mlir", MLIR, "//");
}

#[test]
fn line_ends_do_not_move_locations() {
    let dump = |end| Sandbox::with(PROGRAM.replace('\n', end)).ok("toyc p.toy -emit=ast");
    assert_eq!(dump("\r\n"), dump("\n"));
    assert_eq!(dump("\r"), dump("\n"));
}

#[test]
fn any_file_name_works() {
    let s = Sandbox::new();
    for (name, text) in [
        ("my café.TOY", PROGRAM),
        ("a \"b\".MLIR", MLIR),
        ("plain", PROGRAM),
    ] {
        s.write(name, text);
        assert_eq!(s.ok(&format!("toyc '{name}'")), PRINTED);
        assert_eq!(
            s.ok(&format!("toyc '{name}' -g -emit=exe -o 'é x' && './é x'")),
            PRINTED
        );
    }
    assert_eq!(
        s.ok(r"cp plain $'caf\xe9.toy' && toyc $'caf\xe9.toy'"),
        PRINTED
    );
}

#[test]
fn a_lookalike_character_is_named_with_its_twin() {
    for (character, code, twin) in [('−', "U+2212", "`-`"), ('，', "U+FF0C", "`,`")] {
        let s = Sandbox::with(format!(
            "def main() {{ print(maximum(1 {character} 2, 3)); }}"
        ));
        s.fails(1, "toyc p.toy", code);
        s.fails(1, "toyc p.toy", twin);
    }
}

#[test]
fn what_is_no_program_is_an_error() {
    let s = Sandbox::with(PROGRAM);
    s.fails(1, "toyc absent.toy", "no such file");
    s.fails(1, "toyc .", "folder");
    s.fails(1, "toyc < /dev/null", "E0024");
    s.ok("toyc p.toy -emit=obj -o binary");
    for language in ["toy", "mlir", "llvm"] {
        s.fails(1, &format!("toyc binary -x {language}"), "error[");
    }
}
