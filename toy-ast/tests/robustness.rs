//! Very large and damaged programs: no overflow of the stack, and no flood of errors.

use toy_ast::{Code, Code::*, Diagnostic, Source, analyze};

fn diagnose(text: &str) -> Vec<Diagnostic> {
    analyze(&Source::decode("test.toy", text.as_bytes()).unwrap()).diagnostics
}

#[test]
fn large_input() {
    let lines = |count: usize, line: fn(usize) -> String| (0..count).map(line).collect::<String>();
    let nested =
        |depth: usize| format!("def f() {{ {}1{}; }}", "(".repeat(depth), ")".repeat(depth));
    let cases: [(String, &[Code]); 19] = [
        (
            format!("def f(a) {{ {} a; }}", "a ** !".repeat(100_000)),
            &[],
        ),
        (format!("def f(a) {{ a{}; }}", "[0]".repeat(100_000)), &[]),
        (
            format!(
                "def f(a) {{ {} {{ }} }}",
                "if a { return; } else ".repeat(100_000)
            ),
            &[],
        ),
        (
            format!(
                "def f(a) {{ {} {} }}",
                "if a { } else {".repeat(254),
                "}".repeat(254)
            ),
            &[],
        ),
        (
            format!(
                "def f(a, k) {{ a[{0} k : {0} k + 1]; }}",
                lines(10_000, |i| format!("(k + a[{i}]) *"))
            ),
            &[],
        ),
        (
            format!(
                "const n = {} 1; def f() {{ var a<n> = 0; }}",
                "1 + ".repeat(100_000)
            ),
            &[],
        ),
        (
            lines(100_000, |i| format!("const n{i} = n{} + 1;", i + 1)) + "const n100000 = 0;",
            &[],
        ),
        (format!("def f(a) {{ {} a; }}", "a + ".repeat(100_000)), &[]),
        (format!("def f(a) {{ {} a; }}", "- ".repeat(100_000)), &[]),
        (
            format!(
                "def f(v0) {{ {} }}",
                lines(100_000, |i| format!("var v{} = v{i};", i + 1))
            ),
            &[],
        ),
        (
            lines(10_000, |i| {
                format!("def f{i}(a) {{ return f{}(a); }}", i + 1)
            }) + "def f10000(a) { return a; }",
            &[],
        ),
        (
            format!(
                "def f() {{ {} {} }}",
                lines(255, |i| format!("for i{i} in range(1) {{")),
                "}".repeat(255)
            ),
            &[],
        ),
        (nested(255), &[]),
        (nested(256), &[NestingTooDeep]),
        (
            format!("def f() {{ {}1{}; }}", "[".repeat(33), "]".repeat(33)),
            &[RankTooHigh],
        ),
        (
            format!("def f() {{ {} }}", "print(1;\n".repeat(100_000)),
            &[UnbalancedBracket; 50],
        ),
        (
            format!(
                "def f() {{ {} }}",
                lines(100_000, |i| format!("var v{i} = w{i};"))
            ),
            &[UnknownVariable; 50],
        ),
        (
            lines(300, |i| format!("struct S{i} {{ S{} s; }}", i + 1)) + "struct S300 { var a; }",
            &[StructTooLarge],
        ),
        (
            lines(60, |i| format!("def f{i}(a) {{ f{}({{a, a}}); }}", i + 1)) + "def f60(a) {}",
            &[StructTooLarge],
        ),
    ];
    for (program, codes) in cases {
        let found: Vec<Code> = diagnose(&program).iter().map(|d| d.code).collect();
        assert_eq!(found, codes, "{}", &program[..60]);
    }
}

/// Recovery has to cope with any text, so try every way to drop or replace one token of a program.
#[test]
fn damaged_programs_get_few_errors() {
    let program = "struct S { var a ; } \n extern def g ( a < 2 > ) -> < > ; \n def f ( S s , b ) { \n \
        S t = { [ 1 , 2 ] } ; \n for i in range ( 2 ) { \n b = - b * g ( s . a ) ; \n } \n return b ; \n }";
    let tokens: Vec<&str> = program.split(' ').collect();
    for index in 0..tokens.len() {
        for other in tokens.iter().copied().chain(["", "$", "\""]) {
            let mut damaged = tokens.clone();
            damaged[index] = other;
            for text in [damaged.join(" "), damaged[..=index].join(" ")] {
                let diagnostics = diagnose(&text);
                assert!(diagnostics.len() <= 4, "{text}: {diagnostics:#?}");
            }
        }
    }
}
