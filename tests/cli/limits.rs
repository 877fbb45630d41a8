//! Input past a limit is refused, and input below it overflows no stack.

use crate::support::Sandbox;

fn nested(open: &str, inner: &str, close: &str, depth: usize) -> String {
    format!("{}{inner}{}", open.repeat(depth), close.repeat(depth))
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..=count).map(|n| line(n) + "\n").collect()
}

#[track_caller]
fn prints(source: String, expected: &str) {
    let s = Sandbox::with(source);
    for flags in ["", "-opt", "-emit=interp"] {
        assert_eq!(s.ok(&format!("toyc p.toy {flags}")).trim(), expected);
    }
    s.ok("toyc p.toy -emit=ast -o ast && toyc p.toy -emit=mlir | toyc -x mlir -emit=mlir -o ir");
}

#[test]
fn deep_toy_is_refused() {
    for body in [
        nested("(", "1", ")", 100_000),
        nested("[", "1", "]", 100_000),
        nested("f(", "1", ")", 100_000),
        nested("for i in range(1) {", "1;", "}", 100_000),
    ] {
        Sandbox::with(format!("def main() {{ {body}; }}")).fails(1, "toyc p.toy", "256");
    }
}

#[test]
fn mlir_has_the_same_limits() {
    let function = |ty: &str| format!("func.func private @f({ty})\ntoy.func private @g({ty})");
    for (source, words) in [
        (nested("module {", "", "}", 100_000), "256"),
        (
            function(&nested("!toy.struct<", "tensor<f64>", ">", 100_000)),
            "256",
        ),
        (function(&format!("tensor<{}f64>", "1x".repeat(33))), "32"),
        (function("tensor<4000000000x4000000000xf64>"), "63 bits"),
    ] {
        Sandbox::with(source).fails(1, "toyc -x mlir p.toy -emit=mlir", words);
    }
    Sandbox::new().fails(1, "truncate -s 257M big.mlir; toyc big.mlir", "256 MiB");
}

#[test]
fn a_long_affine_expression_is_no_crash() {
    for expression in [
        format!("{}d0", "- ".repeat(200_000)),
        format!("{}d0", "d0 + ".repeat(200_000)),
    ] {
        let s = Sandbox::with(format!("#map = affine_map<(d0) -> ({expression})>"));
        let output = s.bash("toyc -x mlir p.toy -emit=mlir");
        assert!(
            matches!(output.status.code(), Some(0 | 1)),
            "{}",
            output.status
        );
    }
}

#[test]
fn nesting_up_to_the_limit_works() {
    prints(
        format!("def main() {{ print({}); }}", nested("abs(", "2", ")", 254)),
        "2.000000",
    );
    prints(
        format!(
            "def main() {{ print(sum({})); }}",
            nested("[", "2", "]", 32)
        ),
        "2.000000",
    );
    let loops = lines(250, |n| format!("for i{n} in range(1) {{"));
    prints(
        format!("def main() {{ {loops} print(2); {} }}", "}".repeat(250)),
        "2.000000",
    );
}

#[test]
fn a_long_sum_works() {
    prints(
        format!("def main() {{ print({}1); }}", "1 + ".repeat(9_999)),
        "10000.000000",
    );
}

#[test]
fn many_statements_work() {
    let body = lines(10_000, |n| format!("var v{n} = v{} + 1;", n - 1));
    prints(
        format!("def main() {{ var v0 = 0; {body} print(v10000); }}"),
        "10000.000000",
    );
}

#[test]
fn a_long_chain_of_calls_works() {
    let chain = lines(10_000, |n| {
        format!("def f{n}(x) {{ return f{}(x); }}", n - 1)
    });
    let ends = "def f0(x) { return x + 1; } def main() { print(f10000(1)); }";
    prints(chain + ends, "2.000000");
}

#[test]
fn a_long_run_of_signs_works() {
    prints(
        format!("def main() {{ print({}3); }}", "-".repeat(10_001)),
        "-3.000000",
    );
}
