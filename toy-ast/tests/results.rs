//! What the front end makes of right programs: text, positions, dumps and resolved slots.

use toy_ast::program::StmtKind;
use toy_ast::{FeatureKind, Source, ast::Module, check, dump, features, parse};

fn parsed(text: &str) -> (Source, Module) {
    let source = Source::decode("t", text.as_bytes()).unwrap();
    let module = parse(&source).unwrap();
    (source, module)
}

fn dumped(text: &str) -> String {
    let (source, module) = parsed(text);
    let mut out = Vec::new();
    dump(&module, &source, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn files_as_people_save_them() {
    for (bytes, text) in [
        (&b"a\r\nb\rc\n"[..], "a\nb\nc\n"),
        (b"\xEF\xBB\xBFa", "a"),
        (b"\xFF\xFEa\0\r\0\n\0", "a\n"),
        (b"\xFE\xFF\0a", "a"),
        (b"# caf\xE9\na", "# caf\u{FFFD}\na"),
    ] {
        assert_eq!(Source::decode("t", bytes).unwrap().text(), text);
    }
}

#[test]
fn positions() {
    let text = format!("a\n{}x\n", "é".repeat(1000));
    let source = Source::decode("t", text.as_bytes()).unwrap();
    for (offset, position) in [
        (0, (1, 1)),
        (1, (1, 2)),
        (2, (2, 1)),
        (2002, (2, 1001)),
        (9999, (3, 1)),
    ] {
        assert_eq!(source.line_column(offset), position);
    }
    for ((line, column), offset) in [
        ((0, 0), 0),
        ((1, 99), 1),
        ((2, 2), 2),
        ((2, 3), 4),
        ((99, 1), 2004),
    ] {
        assert_eq!(source.offset(line, column), offset);
    }
}

#[test]
fn dump_of_the_extensions() {
    let text = r#"extern def g(a<2>) -> <>;
export def f(x<>) {
  for i in range(3) { x = -x.y / (1e-7 - 1e100); }
  save("a", [-0, 1e999]);
}"#;
    let expected = r#"  Module:
    Function extern
      Proto 'g' @t:1:1
      Params: [a<2>]
      Result: <>
    Function export
      Proto 'f' @t:2:1
      Params: [x<>]
      Block {
        For i @t:3:3
          3.000000e+00 @t:3:18
          Block {
            Assign x @t:3:23
              BinOp: / @t:3:34
                UnaryOp: - @t:3:27
                  BinOp: . @t:3:30
                    var: x @t:3:28
                    var: y @t:3:30
                BinOp: - @t:3:42
                  1.000000e-07 @t:3:35
                  1.000000e+100 @t:3:42
          } // Block
        Call 'save' [ @t:4:3
          String: "a" @t:4:8
          Literal: <2>[ -0.000000e+00, inf] @t:4:13
        ]
      } // Block
"#;
    assert_eq!(dumped(text), expected);
    assert_eq!(dumped("# nothing"), "  Module:\n");
}

#[test]
fn dump_stops_indenting() {
    let dump = dumped(&format!("def f(a) {{ {} a; }}", "a + ".repeat(20_000)));
    let indentation = dump
        .lines()
        .map(|line| line.len() - line.trim_start().len());
    assert_eq!(indentation.max(), Some(512));
}

#[test]
fn features_beyond_chapter_6() {
    use FeatureKind::*;
    for (text, expected) in [
        (
            "def sum(_a) { print(transpose([-1, .5]) * sum2(1e3) + 1); } def f() { sum(1); }",
            &[][..],
        ),
        (
            "def f(S s) { S t = {1}; s.a; }",
            &[
                (Struct, "S"),
                (Struct, "S"),
                (Struct, "{1}"),
                (Struct, "s.a"),
            ],
        ),
        ("def f(a) { {a}; }", &[(Struct, "{a}"), (Extension, "{a}")]),
        (
            "def f(a) { a / exp(-a); }",
            &[
                (Extension, "a / exp(-a)"),
                (Extension, "exp"),
                (Extension, "-a"),
            ],
        ),
        (
            "def f(a) { for i in range(2) { a = i; } }",
            &[(Extension, "for i in range(2)"), (Extension, "a = i")],
        ),
        ("extern def g();", &[(Extension, "extern def g()")]),
    ] {
        let found = features(&parsed(text).1);
        let found: Vec<_> = found
            .iter()
            .map(|f| (f.kind, &text[f.span.range()]))
            .collect();
        assert_eq!(found, expected);
    }
}

#[test]
fn order_and_slots() {
    let text = "def main() { f(1, 2, 3); }
        def f(a, b, c) { for i in range(2) { var d = a; c = d; for j in range(2) { d = j; a = d; } } }";
    let program = check(&parsed(text).1).0.unwrap();
    assert_eq!(program.call_order, [1, 0]);
    let StmtKind::For {
        slot: 3,
        assigned,
        body,
        ..
    } = &program.functions[1].body[0].kind
    else {
        panic!("the outer loop is missing");
    };
    assert_eq!(assigned, &[0, 2]);
    assert!(matches!(&body[2].kind, StmtKind::For { assigned, .. } if assigned == &[0, 4]));
}
