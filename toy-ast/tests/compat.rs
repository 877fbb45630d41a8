//! The deprecated `parse` and `check`, which hold only the language of the first release.

#![allow(deprecated)]

use toy_ast::program::StmtKind;
use toy_ast::{Code, Source, analyze, check, dump, features, parse};

fn source(text: &str) -> Source {
    Source::decode("t", text.as_bytes()).unwrap()
}

#[test]
fn they_agree_with_analyze() {
    let source = source(
        "struct S { var a; } extern def g(a<2>) -> <>;
        def f(S s) { var b<2 1> = load(\"b.npy\"); for i in range(3) { b = -b / sum(s.a, -1); } return {b}; }",
    );
    let (module, analysis) = (parse(&source).unwrap(), analyze(&source));
    let (mut old, mut new) = (Vec::new(), Vec::new());
    dump(&module, &source, &mut old).unwrap();
    analysis.dump(&source, &mut new).unwrap();
    assert_eq!(old, new);
    assert_eq!(features(&module), analysis.features());
    assert_eq!(
        check(&module).0.unwrap().call_order,
        analysis.program.unwrap().call_order
    );
}

#[test]
fn anything_newer_is_an_error() {
    for (statement, code) in [
        ("a[0];", Code::Syntax),
        ("a < 1;", Code::Syntax),
        ("a ** 2;", Code::Syntax),
        ("a += 1;", Code::Syntax),
        ("[a, a];", Code::Syntax),
        ("if a { }", Code::Syntax),
        ("var b<a> = 1;", Code::Syntax),
        ("sum(a, axis=0);", Code::Syntax),
        ("for i in range(1, 2) { }", Code::Syntax),
        ("floor(a);", Code::UnknownFunction),
        ("zeros(2);", Code::UnknownFunction),
        ("print(a, a);", Code::UnknownFunction),
        ("range(a);", Code::LiteralNeeded),
        ("for i in range(a) { }", Code::LiteralNeeded),
        ("for i in range(2) { return; }", Code::ReturnInLoop),
    ] {
        let source = source(&format!("def f(a) {{ {statement} }}"));
        assert_eq!(analyze(&source).diagnostics, [], "{statement}");
        let errors = parse(&source).map_or_else(|errors| errors, |module| check(&module).1);
        let codes: Vec<_> = errors.iter().map(|error| error.code).collect();
        assert_eq!(codes, [code], "{statement}");
    }
}

#[test]
fn check_sees_what_a_client_changes() {
    let mut module = parse(&source("def f() { } def main() { f(); }")).unwrap();
    module.items.remove(0);
    assert_eq!(check(&module).1[0].code, Code::UnknownFunction);
}

#[test]
fn order_and_slots() {
    let text = "def main() { f(1, 2, 3); }
        def f(a, b, c) { for i in range(2) { var d = a; c = d; for j in range(2) { d = j; a = d; } } }";
    let program = check(&parse(&source(text)).unwrap()).0.unwrap();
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
