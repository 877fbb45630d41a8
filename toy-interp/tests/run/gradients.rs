//! What `grad` goes through, and what it refuses. `tests/numpy` checks each derivative against JAX.

use toy_ast::Code;
use toy_interp::Options;

use crate::interpret;

/// Prints the gradient at `[1, 2, 2]` of a function of `x` with this body.
fn gradient(body: &str) -> Result<String, Code> {
    let text = format!(
        "struct Pair {{ var left; var right; }}
         def cubes(x) {{ return sum(x ** 3); }}
         def product(a, b) {{ return sum(a * b); }}
         def of_pair(Pair p) {{ return sum(p.left * p.left * p.right); }}
         def f(x) {{ {body} }}
         def main() {{ print(grad(f, [1, 2, 2]) + 0); }}"
    );
    match interpret(&text, &Options::default()) {
        (printed, None) => Ok(printed.replace(" \n", "|")),
        (_, Some(error)) => Err(error.code),
    }
}

#[test]
fn derivatives() {
    for (body, expected) in [
        ("return 5;", "0 0 0|"),
        ("print(x[0]); return cubes(x);", "1|3 12 12|"),
        (
            "return 2 * max(x) + 4 * maximum(x[0], 1) + abs(x[1] - 2);",
            "2 1 1|",
        ),
        ("return sum(floor(x) + (x > 1) + x[[0, 0, 2]]);", "2 0 1|"),
        ("var y = x; y[[1, 1]] = x[:2] * 5; return sum(y);", "1 5 1|"),
        ("if x[0] > 0 { return x[1]; } return x[2];", "0 1 0|"),
        (
            "var y = 1; for i in range(3) { if i == 1 { continue; } y *= x[i]; } return y;",
            "2 0 1|",
        ),
        // A loop of any kind may count, or choose an index.
        (
            "var k = 0; while x[k] < 2 { k += 1; } return 3 * x[k];",
            "0 3 0|",
        ),
        ("return sum(grad(cubes, x));", "6 12 12|"),
        // The inner gradient is by the first argument alone, though both are `x`.
        ("return sum(grad(product, x, x));", "1 1 1|"),
        (
            "Pair p = {x, x[0]}; Pair g = grad(of_pair, p); return g.right;",
            "2 4 4|",
        ),
    ] {
        assert_eq!(gradient(body), Ok(expected.into()), "{body}");
    }
}

#[test]
fn refusals() {
    for (body, code) in [
        (
            "while x[0] < 0 { x *= 2; } return sum(x);",
            Code::NotDifferentiable,
        ),
        (
            "for i in range(x[1]) { x *= 2; } return sum(x);",
            Code::NotDifferentiable,
        ),
        (
            "for i in range(2) { x *= 2; if i { break; } } return sum(x);",
            Code::NotDifferentiable,
        ),
        (
            "for i in range(2) { if i { return x[i]; } } return 0;",
            Code::NotDifferentiable,
        ),
        ("return x;", Code::ScalarNeeded),
    ] {
        assert_eq!(gradient(body), Err(code), "{body}");
    }
}
