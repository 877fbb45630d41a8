//! Each case is some text, and what the formatter makes of it.

use toy_ast::Source;

#[track_caller]
fn check(text: &str, expected: &str) {
    let format =
        |text: &str| toy_format::format(&Source::decode("a.toy", text.as_bytes()).unwrap());
    assert_eq!(format(text).unwrap(), expected);
    assert_eq!(format(expected).unwrap(), expected);
}

/// The same for a function's body, which is given without its indent.
#[track_caller]
fn check_body(text: &str, expected: &str) {
    let indent = |line: &str| format!("  {line}").trim_end().to_owned() + "\n";
    let body: String = expected.lines().map(indent).collect();
    check(
        &format!("def f() {{\n{text}\n}}"),
        &format!("def f() {{\n{body}}}\n"),
    );
}

#[test]
fn spaces() {
    check_body(
        "var a <2 3>=- b**-2+f ( s . x,axis = 1 , ) ;;",
        "var a<2, 3> = -b ** -2 + f(s.x, axis=1,);",
    );
    check_body(
        "a [ 1 : , : : -1 ]+=!(b<c)&&d>=e;",
        "a[1:, ::-1] += !(b < c) && d >= e;",
    );
    check_body("return a[i:i+2]- -1;", "return a[i : i + 2] - -1;");
    check_body(
        "S s={ 1,{ [ 2 ] } };return(a);",
        "S s = {1, {[2]}};\nreturn (a);",
    );
    check(
        "extern  def g(a< >)-><2,n>;",
        "extern def g(a<>) -> <2, n>;\n",
    );
}

#[test]
fn keywords_may_be_names() {
    check_body(
        "var if=1;if=if -1;if if{for(if);}",
        "var if = 1;\nif = if - 1;\nif if { for(if); }",
    );
}

#[test]
fn a_matrix_keeps_its_rows() {
    check_body(
        "var a=[[1,2],\n[3,4]];",
        "var a = [[1, 2],\n         [3, 4]];",
    );
    check_body(
        "var a=[\n[1,2],# first\n[3,4],\n];",
        "var a = [\n  [1, 2],  # first\n  [3, 4],\n];",
    );
    check_body(
        "var a<2,2>=[1,2,\n3,4];",
        "var a<2, 2> = [1, 2,\n               3, 4];",
    );
}

#[test]
fn blocks() {
    check_body("if a{b;}else{c;d;}", "if a { b; } else {\n  c;\n  d;\n}");
    check_body(
        "while a\n{\n\n\nb;\n\n\n\nc;\n\n}",
        "while a {\n  b;\n\n  c;\n}",
    );
    check_body(
        "if a {\nb;\n}\nelse if c {\n}",
        "if a {\n  b;\n} else if c {\n}",
    );
    check_body("var a = b\n+ c;", "var a = b\n    + c;");
}

#[test]
fn definitions() {
    check(
        "\n\nconst n=1;const m=2;struct S{var a;var b;}\ndef f(){a;b;}def g(){}\n\n\n",
        "const n = 1;\nconst m = 2;\nstruct S { var a; var b; }\n\ndef f() {\n  a;\n  b;\n}\n\ndef g() {}\n",
    );
    check(" \n", "");
}

#[test]
fn comments() {
    check_body(
        "a=1; # one\n     # goes on\nb;",
        "a = 1;  # one\n        # goes on\nb;",
    );
    check("   #only  this \t", "#only  this\n");
    check_body(
        "a;#one\nlonger;   # two\n      # three\nb;\n# end",
        "a;       #one\nlonger;  # two\n# three\nb;\n# end",
    );
}

#[test]
fn only_syntax_errors_are_refused() {
    let source = Source::decode("a.toy", b"def f() { a }").unwrap();
    assert_eq!(
        toy_format::format(&source).unwrap_err()[0].title,
        "missing `;`"
    );
}
