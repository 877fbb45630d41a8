//! What people write out of habit from NumPy and Python gets advice that can be followed.

use crate::support::Sandbox;
use serde_json::Value;

/// A program that ends with these statements.
fn program(items: &str, statements: &str) -> String {
    format!(
        "struct S {{ var w; }}
def f(x) {{ return sum(x * x); }}
{items}
def main() {{
  var a = [1, -2.25, 3.75];
  var b = [2, 0, 1];
  var c = [[1, 2, 3], [6, 5, 4]];
  var x = 7; var n = 2; var seed = 1; var low = 0; var high = 2; var i = 0;
  S s = {{c}};
  {statements}
}}
"
    )
}

/// The help of the first error or warning.
fn help(sandbox: &Sandbox, program: &str) -> String {
    sandbox.write("habit.toy", program);
    let output = sandbox.bash("toyc habit.toy -emit=interp --error-format=json");
    let errors = String::from_utf8(output.stderr).unwrap();
    let first = errors
        .lines()
        .next()
        .unwrap_or_else(|| panic!("nothing is said of\n{program}"));
    let first: Value = serde_json::from_str(first).unwrap();
    first["help"].as_str().unwrap().to_owned()
}

/// The numbers that a program prints, which must get no warning either.
fn numbers(sandbox: &Sandbox, program: &str) -> Vec<f64> {
    sandbox.write("advised.toy", program);
    let output = sandbox.ok("toyc advised.toy -emit=interp 2>&1");
    let words = output.split_whitespace();
    words
        .map(|word| {
            word.parse()
                .unwrap_or_else(|_| panic!("{program}\n{output}"))
        })
        .collect()
}

/// The help ends with an expression. Put in the habit's place, that gives what NumPy gives.
#[test]
fn an_advised_expression_has_the_value_that_was_meant() {
    let a = &[1.0, -2.25, 3.75][..];
    let transposed = &[1.0, 6.0, 2.0, 5.0, 3.0, 4.0][..];
    let cases: &[(&str, &[f64])] = &[
        ("c.T", transposed),
        ("s.w.T", transposed),
        ("c.transpose()", transposed),
        ("c.shape", &[2.0]),
        ("c.size", &[6.0]),
        ("a.sum()", &[2.5]),
        ("s.w.max(axis=1)", &[3.0, 6.0]),
        ("c.reshape(3, 2)", &[1.0, 2.0, 3.0, 6.0, 5.0, 4.0]),
        ("(a * b).sum()", &[5.75]),
        ("s.w[1].sum()", &[15.0]),
        ("abs(a).max()", &[3.75]),
        ("a.dot(b)", &[5.75]),
        ("a.flatten()", a),
        ("a.copy()", a),
        ("np.abs(a)", &[1.0, 2.25, 3.75]),
        ("np.zeros((2, 3))", &[0.0; 6]),
        ("np.linalg.norm(a)", &[4.486090]),
        ("np.e", &[std::f64::consts::E]),
        ("True", &[1.0]),
        ("False", &[0.0]),
        ("dot(a, b)", &[5.75]),
        (
            "outer(a, b)",
            &[2.0, 0.0, 1.0, -4.5, 0.0, -2.25, 7.5, 0.0, 3.75],
        ),
        ("len(a)", &[3.0]),
        ("arange(n)", &[0.0, 1.0]),
        ("eye(n)", &[1.0, 0.0, 0.0, 1.0]),
        ("full(2, 3, x)", &[7.0; 6]),
        ("zeros_like(a)", &[0.0; 3]),
        ("ones_like(a)", &[1.0; 3]),
        ("array([1, 2, 3])", &[1.0, 2.0, 3.0]),
        ("stack([a, b])", &[1.0, -2.25, 3.75, 2.0, 0.0, 1.0]),
        ("hstack([a, b])", &[1.0, -2.25, 3.75, 2.0, 0.0, 1.0]),
        ("append(a, b)", &[1.0, -2.25, 3.75, 2.0, 0.0, 1.0]),
        ("concatenate([a, b])", &[1.0, -2.25, 3.75, 2.0, 0.0, 1.0]),
        ("concatenate((a, b))", &[1.0, -2.25, 3.75, 2.0, 0.0, 1.0]),
        ("expand_dims(a, 0)", a),
        ("flip(a)", &[3.75, -2.25, 1.0]),
        ("roll(a, 1)", &[3.75, 1.0, -2.25]),
        ("power(a, b)", &[1.0, 1.0, 3.75]),
        ("a ^ b", &[1.0, 1.0, 3.75]),
        ("square(a)", &[1.0, 5.0625, 14.0625]),
        ("ceil(a)", &[1.0, -2.0, 4.0]),
        ("round(a)", &[1.0, -2.0, 4.0]),
        ("sinh(a)", &[1.175201, -4.691168, 21.248782]),
        ("cosh(a)", &[1.543081, 4.796568, 21.272300]),
        ("exp2(a)", &[2.0, 0.210224, 13.454343]),
        ("expm1(a)", &[1.718282, -0.894601, 41.521082]),
        ("int(a)", &[1.0, -2.0, 3.0]),
        ("sign(a)", &[1.0, -1.0, 1.0]),
        ("tan(a)", &[1.557408, 1.238628, 0.696551]),
        ("clip(a, low, high)", &[1.0, 0.0, 2.0]),
        ("relu(a)", &[1.0, 0.0, 3.75]),
        ("sigmoid(a)", &[0.731059, 0.095349, 0.977023]),
        ("std(a)", &[2.452323]),
        ("any(a)", &[1.0]),
        ("all(a)", &[1.0]),
        ("isnan(a)", &[0.0; 3]),
        ("not(a)", &[0.0; 3]),
        ("logical_and(a, b)", &[1.0, 0.0, 1.0]),
        ("a | b", &[1.0; 3]),
        ("grad(f)(x)", &[14.0]),
        ("zeros([2, 3])", &[0.0; 6]),
    ];
    let sandbox = Sandbox::new();
    for &(habit, expected) in cases {
        let help = help(&sandbox, &program("", &format!("print({habit});")));
        let advised = help.rsplit('`').nth(1).unwrap();
        let found = numbers(&sandbox, &program("", &format!("print({advised});")));
        let is_close = found
            .iter()
            .zip(expected)
            .all(|(x, y)| (x - y).abs() < 2e-6);
        assert!(
            is_close && found.len() == expected.len(),
            "{habit}: {help}: {found:?}"
        );
    }
}

/// Each case has the habit, and definitions and statements that follow the advice. What stands
/// between `«` and `»` is taken from the help.
#[test]
fn advised_statements_compile() {
    let pair = "«struct Pair { var a; var b; }» def g(a, b) { «return {a, b};» }";
    let sandbox = Sandbox::new();
    for (habit, items, statements) in [
        (
            "print(pi);",
            "«const pi = 3.141592653589793;»",
            "print(pi);",
        ),
        ("print(np.inf);", "«const inf = 1 / 0;»", "print(inf);"),
        ("} n = 3; def g() {", "«const n = 3;»", ""),
        ("} export g(a<2, 3>) {", "«export def» g(a<2, 3>) { }", ""),
        ("print(zeros((2, 3)));", "", "«zeros(2, 3)»;"),
        (
            "print(c - max(c, 1));",
            "",
            "c - «max(c, 1, keepdims=true)»;",
        ),
        ("print(max(a, b));", "", "«maximum(a, b)»;"),
        ("print(max(a[0], a[1]));", "", "«maximum(a, b)»;"),
        ("print(max(0, x));", "", "«maximum(a, b)»;"),
        (
            "print(max(x, n, 1));",
            "def g(a, b, c) { «max([a, b, c])»; }",
            "g(x, n, 1);",
        ),
        ("print(e);", "«const e = exp(1);»", "print(e);"),
        ("print(log2(b));", "", "«log(a) / log(2)»;"),
        ("print(sort(a));", "«def sort(a) {» return a; }", "sort(a);"),
        ("var t = S(1);", "def g() { «S s = {1};» }", "g();"),
        ("var t = s; print(t.w);", "", "«S t» = s; t.w;"),
        (
            "for k in range(1, 3) { print(a[:k]); }",
            "",
            "«where(range(size(a, 0)) < i, a, 0)»;",
        ),
        (
            "var m = a > 0 && a < 2; a[m] = 0;",
            "",
            "a = «where(a < 0, 0, a)»;",
        ),
        (
            "} def g(S t) { t.w[0] = 1;",
            "def g(S t) { t.w[0] = 1; «return t;» }",
            "s = g(s);",
        ),
        (
            "print(max(a, 0.0));",
            "",
            "«maximum(a, b)»; «max(a, axis=0)»;",
        ),
        (
            "print(concatenate(c, c, 1));",
            "def g(a, b) { «concatenate(a, b, axis=1)»; }",
            "g(c, c);",
        ),
        (
            "print(swapaxes(c, 0, 1));",
            "def g(a) { «transpose(a, 1, 0)»; }",
            "g(c);",
        ),
        ("print(sum(a, dim=0));", "", "sum(a, «axis=»0);"),
        ("print(np.random.rand(2, 3));", "", "«random(seed, 2, 3)»;"),
        (
            "print(randn(2));",
            "",
            "«sqrt(-2 * log(1 - random(1, n))) * cos(6.283185307179586 * random(2, n))»;",
        ),
        (
            "print(linspace(0, 1, 2));",
            "def g(a, b, n) { «a + (b - a) * range(n) / (n - 1)»; }",
            "g(0, 1, 5);",
        ),
        (
            "print(s.forward(x));",
            "def forward(S s, x) { }",
            "«forward(s, x)»;",
        ),
        ("print(a[:, None]);", "", "«reshape(a, -1, 1)»;"),
        (
            "print(c[..., 0]);",
            "def g(a) { «a[:, :, 0]»; }",
            "g([c, c]);",
        ),
        ("a[a < 0] = 0;", "", "a = «where(a < 0, 0, a)»;"),
        (
            "c[0][1] = 1;",
            "def g(a, i, j) { «a[i, j] = 1;» return a; }",
            "g(c, 0, 1);",
        ),
        ("if x > 1 and x < 9 { }", "", "if x > 1 «&&» x < 9 { }"),
        ("if x > 1 or x < 9 { }", "", "if x > 1 «||» x < 9 { }"),
        ("if not x { }", "", "«!(a < b)»;"),
        ("if 1 < x < 9 { }", "", "«a < b && b < c»;"),
        ("if x { } elif n { }", "", "if x { } «else if» n { }"),
        (
            "if (x) print(1);",
            "def g(a, b) { «if a < b {» } }",
            "g(1, 2);",
        ),
        (
            "print(sum(c, axis=(0, 1)));",
            "def g(a) { «sum(sum(a, 1), 0)»; }",
            "g(c);",
        ),
        ("if x = 1 { }", "", "if x «==» 1 { }"),
        ("for y in a { }", "def g() { «for i in range(10) {» } }", ""),
        ("print(a if x else b);", "", "«where(c, a, b)»;"),
        ("print(a // b);", "", "«floor(a / b)»;"),
        ("print([y for y in a]);", "", "«range(10) ** 2»;"),
        (
            "print(f\"loss {x}\");",
            "",
            "if false { «print(\"loss\", x)»; }",
        ),
        ("var g = lambda x: x;", "", "«f(x)»;"),
        ("i++;", "", "«i += 1;»"),
        ("a **= b;", "", "«a = a ** b;»"),
        ("return a, b;", pair, "«Pair p =» g(a, b);"),
        ("return (a, b);", pair, "«Pair p =» g(a, b);"),
        ("} import numpy as np\ndef g() {", "", "«exp»(a);"),
    ] {
        let help = help(&sandbox, &program("", habit));
        let advised = program(items, statements);
        for quoted in advised.split(['«', '»']).skip(1).step_by(2) {
            assert!(help.contains(quoted), "{habit}: {help}");
        }
        numbers(&sandbox, &advised.replace(['«', '»'], ""));
    }
}

#[test]
fn the_advised_rounding_takes_halves_to_even() {
    let sandbox = Sandbox::new();
    let help = help(&sandbox, &program("", "print(round(a));"));
    let advised = help.rsplit('`').nth(1).unwrap();
    let function = format!("def g(a) {{ return {advised}; }}");
    let halves = "print(g([-2.5, -1.5, 0.5, 1.5, 2.5, 2.6]));";
    assert_eq!(
        numbers(&sandbox, &program(&function, halves)),
        [-2.0, -2.0, 0.0, 2.0, 2.0, 3.0]
    );
}
