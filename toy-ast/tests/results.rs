//! What the front end makes of right programs: text, positions, dumps and features.

use toy_ast::{Analysis, FeatureKind, Source, analyze};

fn parsed(text: &str) -> (Source, Analysis) {
    let source = Source::decode("t", text.as_bytes()).unwrap();
    let analysis = analyze(&source);
    assert!(!analysis.has_syntax_errors, "{:?}", analysis.diagnostics);
    (source, analysis)
}

fn dumped(text: &str) -> String {
    let (source, analysis) = parsed(text);
    let mut out = Vec::new();
    analysis.dump(&source, &mut out).unwrap();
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
        let found = parsed(text).1.features();
        let found: Vec<_> = found
            .iter()
            .map(|f| (f.kind, &text[f.span.range()]))
            .collect();
        assert_eq!(found, expected);
    }
}

#[test]
fn every_later_form_is_an_extension() {
    for (statement, description) in [
        ("a < a;", "the operator `<`"),
        ("a && a;", "the operator `&&`"),
        ("!a;", "the operator `!`"),
        ("a @ a;", "the operator `@`"),
        ("a ** a;", "the operator `**`"),
        ("a += a;", "assignment"),
        ("true;", "the value `true`"),
        ("zeros(2);", "the built-in function `zeros`"),
        ("a[0];", "indexing"),
        ("[a];", "a tensor literal with computed elements"),
        ("[(1)];", "a tensor literal with computed elements"),
        ("[1,];", "a trailing comma"),
        ("var b<a> = 1;", "a shape with computed sizes"),
        ("print(a, a);", "`print` of several values"),
        ("print(\"a\");", "`print` of a string"),
        ("print(a, digits=3);", "a named argument"),
        ("transpose(a, 0);", "`transpose` with axes"),
        ("if a { }", "an `if`"),
        ("while a { }", "a `while` loop"),
        ("break;", "`break`"),
        ("} const n = 1; def g() {", "a `const`"),
    ] {
        let found = parsed(&format!(
            "def f(a, false) {{ var c<2,> = false; {statement} }}"
        ))
        .1
        .features();
        let found: Vec<_> = found
            .iter()
            .map(|f| (f.kind, f.description.as_str()))
            .collect();
        assert_eq!(found, [(FeatureKind::Extension, description)]);
    }
}

#[test]
fn dump_of_indexing_and_control_flow() {
    let text = "const n = 2;
def f(a) {
  var b<n, 3> = [a, 1];
  while !a { b[a, :n] += sum(a, axis=0); }
  for i in range(1, a) { if i < a { break; } else if i { continue; } else { } }
}";
    let expected = "  Module:
    Const n @t:1:1
      2.000000e+00 @t:1:11
    Function\x20
      Proto 'f' @t:2:1
      Params: [a]
      Block {
        VarDecl b<?, 3> @t:3:3
          Size
            var: n @t:3:9
          Stack [ @t:3:17
            var: a @t:3:18
            1.000000e+00 @t:3:21
          ]
        While @t:4:3
          UnaryOp: ! @t:4:9
            var: a @t:4:10
          Block {
            Assign: += @t:4:14
              Index [ @t:4:14
                var: b @t:4:14
                var: a @t:4:16
                Slice @t:4:19
                  (void)
                  var: n @t:4:20
                  (void)
              ]
              Call 'sum' [ @t:4:26
                var: a @t:4:30
                Named axis @t:4:33
                  0.000000e+00 @t:4:38
              ]
          } // Block
        For i @t:5:3
          1.000000e+00 @t:5:18
          var: a @t:5:21
          Block {
            If @t:5:26
              BinOp: < @t:5:33
                var: i @t:5:29
                var: a @t:5:33
              Block {
                Break @t:5:37
              } // Block
            ElseIf @t:5:51
              var: i @t:5:54
              Block {
                Continue @t:5:58
              } // Block
            Else
              Block {
              } // Block
          } // Block
      } // Block
";
    assert_eq!(dumped(text), expected);
}
