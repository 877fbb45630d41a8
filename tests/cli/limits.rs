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

#[test]
fn a_long_chain_of_calls_in_loops_does_not_become_one_nest() {
    let chain = lines(1_000, |n| {
        let body = format!("for i in range(1) {{ x = f{}(x) + 1; }}", n - 1);
        format!("def f{n}(x) {{ {body} return x; }}")
    });
    let source = chain + "def f0(x) { return x; } def main() { print(f1000(1)); }";
    let dump = Sandbox::with(&source).ok("toyc p.toy -opt -emit=mlir | toyc -x mlir -emit=mlir");
    let indentation = |line: &str| line.len() - line.trim_start().len();
    // The module, the function, a loop of its own and the eight that are inlined into it.
    assert_eq!(dump.lines().map(indentation).max(), Some(2 * 11));
    prints(source, "1001.000000");
}

#[test]
fn llvm_does_not_make_one_nest_of_them_either() {
    let chain = lines(90, |n| {
        let body = format!("for i in range(1000) {{ x = f{}(x); print(x); }}", n - 1);
        format!("def f{n}(x) {{ {body} return x; }}")
    });
    let s = Sandbox::with(chain + "def f0(x) { return x; } def main() { print(f90(1)); }");
    let kept = s.ok("toyc p.toy -opt -emit=llvm | grep -c '^define .* @f[0-9]'");
    assert_eq!(kept, "10\n");
}

#[test]
fn a_wide_struct_is_passed_and_returned() {
    let fields = lines(4_100, |n| format!("var f{n};"));
    let values = lines(4_099, |n| format!("x + {n},"));
    let total = lines(4_100, |n| format!("+ s.f{n}"));
    let source = format!(
        "struct Wide {{ {fields} }}
         def make(x) {{ Wide s = {{ {values} x }}; return s; }}
         def total(Wide s) {{ return 0 {total}; }}
         def main() {{ print(total(make(0)) + total(make(1))); }}"
    );
    let s = Sandbox::with(source);
    for flags in ["", "-opt", "-emit=interp"] {
        assert_eq!(s.ok(&format!("toyc p.toy {flags}")), "16810000.000000 \n");
    }
}

#[test]
fn a_count_past_2_to_the_53_is_not_rounded() {
    for (statement, words) in [
        ("for i in range(9007199254740993) { print(i); }", "E0043"),
        ("print(sum(range(9007199254740993)));", "exact"),
        ("print(sum([1], 9007199254740993));", "9007199254740993"),
        ("var a<9007199254740993.0> = [1, 2];", "9007199254740993"),
    ] {
        let s = Sandbox::with(format!("def main() {{ {statement} }}"));
        for flags in ["", "-opt", "-emit=interp"] {
            let (_, errors) = s.ends_with(1, &format!("toyc p.toy {flags}"));
            assert!(errors.lines().next().unwrap().contains(words), "{errors}");
        }
    }
}
