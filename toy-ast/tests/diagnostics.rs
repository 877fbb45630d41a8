//! Programs, and exactly which diagnostics each one gets.

use toy_ast::{Code, Code::*, Diagnostic, Source, analyze};

fn diagnose(text: &str) -> (Source, Vec<Diagnostic>) {
    let source = Source::decode("test.toy", text.as_bytes()).unwrap();
    let diagnostics = analyze(&source).diagnostics;
    (source, diagnostics)
}

/// In each program, `«` and `»` mark the place of each expected diagnostic.
#[track_caller]
fn expect(cases: &[(&str, &[Code])]) {
    let mut failures = String::new();
    for &(marked, codes) in cases {
        let (source, diagnostics) = diagnose(&marked.replace(['«', '»'], ""));
        let mut found = source.text().to_owned();
        for diagnostic in diagnostics.iter().rev() {
            assert!(diagnostic.help.is_some(), "{diagnostic}");
            let span = diagnostic.span().unwrap().range();
            found.insert(span.end, '»');
            found.insert(span.start, '«');
        }
        let found_codes: Vec<Code> = diagnostics.iter().map(|d| d.code).collect();
        if found != marked || found_codes != codes {
            failures += &format!("expected {marked} {codes:?}\n   found {found} {found_codes:?}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn a_count_a_size_or_an_axis_is_never_rounded() {
    expect(&[
        ("def f() { for i in range(9007199254740992) {} }", &[]),
        (
            "def f() { for i in range(«9007199254740993») {} }",
            &[LoopTooLong],
        ),
        (
            "def f() { for i in range(«9.007199254740993e15») {} }",
            &[LoopTooLong],
        ),
        (
            "def f() { for i in range(«1e99999999999999999999») {} }",
            &[LoopTooLong],
        ),
        ("def f() { for i in range(«1e-999») {} }", &[BadValue]),
        (
            "def f() { for i in range(0e999) {} range(.25e2); range(1200e-2); range((3.)); }",
            &[],
        ),
        ("def f() { range(«9007199254740993»); }", &[TensorTooLarge]),
        ("def f() { range(«2.0000000000000001»); }", &[BadDimension]),
        (
            "def f() { zeros(2, «2.0000000000000001»); }",
            &[BadDimension],
        ),
        (
            "def f() { for i in range(-1e30) {} for i in range(«-1e30», 0) {} }",
            &[BadValue],
        ),
        ("def f(a) { sum(a, «-0.99999999999999999»); }", &[BadAxis]),
        (
            "def f() { var a<«2.0000000000000001»> = 1; }",
            &[BadDimension],
        ),
        ("def f() { var a<1152921504606846975.0> = 1; }", &[]),
        (
            "def f() { var a<«1152921504606846976.0»> = 1; }",
            &[TensorTooLarge],
        ),
    ]);
}

#[test]
fn right_programs() {
    expect(&[
        ("", &[]),
        ("def f(for, in, export) { var extern = for * in; range(2); for = export; } # end", &[]),
        ("struct for { var a; } def f() { for in = {1}; for for in range(2) { print(for); } }", &[]),
        ("def f() { var a<2 1> = [-1, .5]; var _b<2.0,> = 2.5e-3;; a + _b; }", &[]),
        ("def\u{a0}f()\u{2003}{\u{200b}}", &[]),
        ("def f() { sum(1, 2, 3); } def sum(a, b, c) {}", &[]),
        ("def f() { for i in range(0) { var a = i; } for i in range(2) { var a = i; i = a; } }", &[]),
        ("extern def g(a<2>, s<>) -> <3>; export def f(a<2>) { return g(a, 1); }", &[]),
        ("def f() { S s = g(id({1, {2}})); } def g(x) { return x; } def id(x) { var y = x; return y; }
          struct S { var a; T t; } struct T { var b; }", &[]),
    ]);
}

#[test]
fn characters_numbers_and_literals() {
    expect(&[
        ("def f() { print(1 «−» 2); }", &[UnexpectedCharacter]),
        (
            "def f() { print([1«，»2，3])«；» print(2); }",
            &[UnexpectedCharacter, UnexpectedCharacter],
        ),
        ("def f() { save(«“»a.npy”, 1); }", &[UnexpectedCharacter]),
        ("def f() { var gr«ö»ße = 1; }", &[UnexpectedCharacter]),
        ("def f() { «//» it's a comment\n }", &[Syntax]),
        ("def f() { load(«\"a.npy)»; }", &[BadString]),
        ("def f() { «1.2.3»; «2x»; }", &[BadNumber, BadNumber]),
        (
            "def f() { [[1, 2], «[3]», [4]]; [1, «[2]»]; }",
            &[RaggedLiteral, RaggedLiteral],
        ),
        (
            "def f() { [«[]», [1]]; «{}»; }",
            &[EmptyLiteral, EmptyLiteral],
        ),
        (
            "def f() { var a<«0», «1.5», «-2»> = 1; }",
            &[BadDimension; 3],
        ),
        (
            "def f() { var a<«1e999»> = 1; var b«<1073741824, 1073741824>» = 1; }",
            &[TensorTooLarge; 2],
        ),
        ("def f() { var a<1152921504606846975> = 1; }", &[]),
    ]);
}

#[test]
fn recovery() {
    expect(&[
        (
            "def f() {\n var a = 1«»\n var b = «(»a + 2;\n print(a * «)»;\n}",
            &[MissingSemicolon, UnbalancedBracket, Syntax],
        ),
        (
            "def f() {\n print(1)«» # note\n print(2)«» print(3)«» }",
            &[MissingSemicolon; 3],
        ),
        (
            "def f() {\n print«(»1\n print(2 «3»);\n}",
            &[UnbalancedBracket, Syntax],
        ),
        (
            "def f() «{»\n print(1);\ndef g() { 1 + «;» }",
            &[UnbalancedBracket, Syntax],
        ),
        (
            "def f() {\n  for i in range(2) «{»\n    print(i);\n}",
            &[UnbalancedBracket],
        ),
        (
            "def f() { print(1)«)»; } «}» def g() {}",
            &[UnbalancedBracket; 2],
        ),
        (
            "def f() { var a = «[»1, 2}; var b = «[»1, 2); }",
            &[UnbalancedBracket; 2],
        ),
        (
            "def f() { S s = «{»1, 2; print(s.a); }",
            &[UnbalancedBracket],
        ),
        (
            "def f() { S s = {1 «2», {3}}; var a = [1, 2«;» 3, 4]; }",
            &[Syntax; 2],
        ),
        ("def f«(»a { var «=» 1; }", &[UnbalancedBracket, Syntax]),
        (
            "def f()\n «var» a = 1;\n for i in range(2) { }\n}\ndef g() {}",
            &[Syntax],
        ),
        ("def f() { for i in «10» { print(i,«,»); } }", &[Syntax; 2]),
        (
            "def f() {\n for (i = 0«;» i; i) {\n print(i);\n }\n}",
            &[Syntax],
        ),
        (
            "struct S { var a«»\n var b «=» 1; }«;» def f() {}",
            &[MissingSemicolon, Syntax, Syntax],
        ),
        ("def f() { var «def» = 1; var «return» = 2; }", &[Syntax; 2]),
        ("«var» a = {1}; print(a); def f() {}", &[Syntax]),
        ("extern def g()«»\ndef f() {}", &[MissingSemicolon]),
        ("def f() { print«(»1 +", &[UnbalancedBracket]),
        ("def«»", &[Syntax]),
    ]);
}

#[test]
fn names() {
    expect(&[
        (
            "def f() { «a» + a; «b» = 1; var c = «c»; }",
            &[UnknownVariable; 3],
        ),
        (
            "def f() { for i in range(2) { var a = 1; } «a»; «i»; }",
            &[UnknownVariable; 2],
        ),
        (
            "def f() { return; «print(1)»; «x»; }",
            &[Unreachable, UnknownVariable],
        ),
        (
            "def f() { «g»(«x», \"a\"); «S» s = 1; s.a; }",
            &[UnknownFunction, UnknownVariable, UnknownStruct],
        ),
        (
            "def f(a, «a») { for «a» in range(1) {} } def «f»() {}",
            &[DefinedTwice; 3],
        ),
        (
            "struct S { var a; var «a»; } struct «S» { var a; }",
            &[DefinedTwice; 2],
        ),
        (
            "struct S { var a; } def f(S s, t) { s.«b»; «s.a».b; «t».a; }",
            &[UnknownField, StructNeeded, UndeclaredStruct],
        ),
        (
            "def f(a) { «print()»; «sum(a, 0, 1)»; «g(a)»; } def g() {}",
            &[ArgumentCount; 3],
        ),
        (
            "def f(a) { sum(a, a); max(a, «0.5»); load(«a»); min(a, -1); }",
            &[BadAxis, LiteralNeeded],
        ),
        (
            "def f() { range(«0»); range(«1e30»); load(«\"\"»); }",
            &[BadDimension, TensorTooLarge, BadString],
        ),
        (
            "def f() { «g()»; g(); } def g() { f(); f(); } def h() { «h()»; }",
            &[Recursion; 2],
        ),
        ("struct A { «B b»; } struct B { A a; }", &[RecursiveStruct]),
        (
            "struct S { var a«<2>»; var b<>; } def f(a«<>») {}",
            &[MisplacedShape; 2],
        ),
        (
            "struct S { var a; } export def f(«a», «S s») {}",
            &[ShapeNeeded; 2],
        ),
        ("def main(«a, b») { «return a»; }", &[BadMain; 2]),
        ("«extern def main()»;", &[BadMain]),
    ]);
}

#[test]
fn later_words_are_still_names() {
    expect(&[
        (
            "def if(a) { } def f(else, while) { if(else); var const = else * while; if (const) { } else { else; } }",
            &[],
        ),
        (
            "struct if { var else; } struct const { if while; } def f(const if) { if else = if.while; }",
            &[],
        ),
        (
            "def f(break, true) { break; true = break; for continue in range(2) { continue; } }",
            &[],
        ),
        (
            "const const = 1; def while(if) { while if { if if { } else if if { } } }",
            &[],
        ),
        (
            "def where(a) { } def grad() { where(1); } def f() { grad(); }",
            &[],
        ),
        (
            "def f(a,) { var b<2>= [1, 2,]; var c<2 3>=a<1; f2(b, c,); b[0,]; } def f2(x, y) { }",
            &[],
        ),
    ]);
}

#[test]
fn control_flow() {
    expect(&[
        (
            "def f(a) { while a { if a { return 1; } } if a { return 2; } else { return 3; } }",
            &[],
        ),
        ("def «f»(a) { if a { return 1; } }", &[MissingReturn]),
        (
            "def f(a) { while true { while a { break; } if a { return 1; } } }",
            &[],
        ),
        (
            "def «f»(a) { while true { if a { break; } return 1; } }",
            &[MissingReturn],
        ),
        (
            "def «f»(true) { while true { return 1; } }",
            &[MissingReturn],
        ),
        (
            "def f(a) { if a { «return»; } return 1; }",
            &[MissingReturn],
        ),
        ("def main() { if 1 { «return 1»; } }", &[BadMain]),
        (
            "def f(a) { «break»; } def g(a) { if a { «continue»; } }",
            &[OutsideLoop; 2],
        ),
        (
            "def f(a) { while a { break; «a»; return 1; a; } }",
            &[Unreachable],
        ),
        (
            "def f(a) { if a { return; } else { return; } «f(a)»; }",
            &[Unreachable],
        ),
        ("def f(a) { if a { var b = 1; } «b»; }", &[UnknownVariable]),
        (
            "def f() { «for i in range()» { } «for i in range(1, 2, 3, 4)» { } }",
            &[ArgumentCount; 2],
        ),
        (
            "def f(a) { «a + 1» = 2; «a[0][1]» = 2; «f(a)» += 1; }",
            &[NotAssignable; 3],
        ),
        (
            "const n = 1; def f() { «n» = 2; «true» = 0; «n»[0] += 1; }",
            &[NotAssignable; 3],
        ),
    ]);
}

#[test]
fn consts_and_arguments() {
    expect(&[
        (
            "const a = «b»; const b = a + 1; def f() { a; }",
            &[RecursiveConst],
        ),
        ("const a = 1; const «a» = 2;", &[DefinedTwice]),
        (
            "const a = 1 + «f()»; const b = «[1, 2]»; def f() { return a; }",
            &[NotStatic; 2],
        ),
        (
            "const n = 3; def f() { var a<«n / 2», «n - 3»> = 1; var b«<n * 1e18>» = 1; }",
            &[BadDimension, BadDimension, TensorTooLarge],
        ),
        (
            "const n = 3; export def f(m<>, a<n + 1, «m»>) { }",
            &[NotStatic],
        ),
        (
            "def f(a) { sum(a, «axes»=1); sum(a, 0, «axis»=1); sum(«axis»=1, a); f(«a»=1); }",
            &[NamedArgument; 4],
        ),
        (
            "def f(a) { max(a, «0.0»); max(a, 0); max(a, axis=0.0); sum(a, 0.0); }",
            &[AxisLikeValue],
        ),
        (
            "def f(a, b) { a[«a < 0»] = 0; a[b < 0]; }",
            &[MaskLikeSubscript],
        ),
        (
            "def f(a) { concatenate(«[a, a]»); concatenate([a, a], a, axis=0); }",
            &[ArgumentCount],
        ),
        (
            "def f(a) { grad(«exp», a); grad(«a», a); grad(«a + 1», a); }",
            &[FunctionNeeded; 3],
        ),
        (
            "def f(a) { grad(«h», a); «grad(g, a, a)»; «grad(g)»; } def g(x) { return x; }",
            &[UnknownFunction, ArgumentCount, ArgumentCount],
        ),
        ("def f(a) { return «grad(f, a)»; }", &[Recursion]),
        (
            "extern def g(x<>) -> <>; def f(a) { grad(«g», a); }",
            &[NotDifferentiable],
        ),
    ]);
}

#[test]
fn kinds() {
    let structs =
        "struct A { var x; } struct B { var x; } struct C { A a; var y; } def id(x) { return x; }";
    let cases: &[(&str, &[Code])] = &[
        ("def f(A a) { A b = id(a); B c = «id(a)»; }", &[WrongStruct]),
        (
            "def f(A a) { print(«a»); «a» + 1; var b<2> = «a»; }",
            &[TensorNeeded; 3],
        ),
        (
            "def f(A a) { g(«a»); } def g(x) { return id(x) + 1; }",
            &[TensorNeeded],
        ),
        (
            "def f(B b) { g(«b»); g({1}); } def g(x) { A a = x; }",
            &[WrongStruct],
        ),
        ("def f(x) { print(x); A a = «x»; }", &[StructNeeded]),
        (
            "def f(B b) { C c = {«b», 1}; C d = {«1», 1}; C e = {{1}, «{1}»}; }",
            &[WrongStruct, StructNeeded, TensorNeeded],
        ),
        (
            "def f() { A a = «{1, 2}»; var s = {{1, 2}, 3}; C c = «s»; }",
            &[FieldCount; 2],
        ),
        ("def f() { var s = {1}; A a = s; B b = s; }", &[]),
        (
            "def f(A a) { var s = {1}; s = a; B b = «s»; }",
            &[WrongStruct],
        ),
        (
            "def f(A a, B b) { C c = g(a); C d = «g(b)»; } def g(x) { return {x, 1}; }",
            &[WrongStruct],
        ),
        (
            "def f(A a) { g(a, a); g(1, «a»); } def g(x, y) { x = y; }",
            &[TensorNeeded],
        ),
        ("def f(x) { x = «{1}»; }", &[UndeclaredStruct]),
        ("export def f() { return {1, {2}}; }", &[]),
        (
            "def f(A a, x) { «a»[0]; x[«a»]; x[:«a»] = 1; «a»[0] = 1; x[0] = «a»; }",
            &[TensorNeeded; 5],
        ),
        (
            "def f(A a) { if «a» { } while «a» { } for i in range(«a») { } }",
            &[TensorNeeded; 3],
        ),
        (
            "def f(C c, B b) { c.a = {1}; c.a.x += 1; c.a = «b»; c.y = «b»; return c; }",
            &[WrongStruct, TensorNeeded],
        ),
        (
            "def f(A a) { if 1 { return {1}; } if 1 { return a; } return «1»; }",
            &[StructNeeded],
        ),
        (
            "def f(A a) { return a.x; } def g(A a) { A b = grad(f, {1}); B c = «grad(f, a)»; }",
            &[WrongStruct],
        ),
        (
            "def f(x) { } def g(A a) { A b = grad(id, a); «grad(f, 1)»; }",
            &[NoValue],
        ),
        (
            "def f() { g(); var a = «g()»; return «print(a)»; } def g() { return; }",
            &[NoValue; 2],
        ),
        ("def f(A a) { return; «print(a)»; }", &[Unreachable]),
    ];
    for (program, codes) in cases {
        expect(&[(&format!("{structs} {program}"), codes)]);
    }
}

#[test]
fn wording() {
    for (program, words) in [
        ("def f(total) { totl; }", "did you mean `total`?"),
        ("def f(a) { b; }", "declare it"),
        ("def f() { Print(1); }", "did you mean `print`?"),
        ("def f() { vra a = 1; }", "did you mean `var`?"),
        ("def f(a) { retrun a; }", "did you mean `return`"),
        (
            "struct S { var left; } def f(S s) { s.lfet; }",
            "did you mean `left`?",
        ),
        ("def f() { 1 − 2; }", "U+2212, minus sign"),
        ("def f() { [1，2]; }", "ASCII character `,`"),
        ("def f() { g(); } def g() { f(); }", "f -> g -> f"),
        (
            "def f() { var a = 1 2; }",
            "expected `;` or an operator, found `2`",
        ),
    ] {
        let found = format!("{:?}", diagnose(program).1);
        assert!(found.contains(words), "{program}: {found}");
    }
}

/// Examples of later stages' errors must get past this one.
#[test]
fn explanations() {
    for &code in Code::ALL {
        assert_eq!(code.to_string().parse(), Ok(code));
        let page = code.explanation();
        assert!(page.starts_with(&format!("# {code}: ")));
        // `tests/compat.rs` has the only way to get this one.
        assert!(
            code == ReturnInLoop || page.contains(",wrong\n") && page.contains(",right\n"),
            "{code}"
        );
        let codes = |fence: &str| {
            let example = page.split_once(fence)?.1.split_once("```")?.0;
            Some(
                diagnose(example)
                    .1
                    .iter()
                    .map(|d| d.code)
                    .collect::<Vec<_>>(),
            )
        };
        let is_later = code == NoMain
            || (ShapeMismatch..=ArgumentShape).contains(&code)
            || (TooManySpecializations..=NotDifferentiable).contains(&code);
        if let Some(found) = codes("```toy,wrong\n") {
            assert_eq!(found, if is_later { vec![] } else { vec![code] }, "{code}");
            assert_eq!(codes("```toy,right\n"), Some(vec![]), "{code}");
        }
    }
}
