//! Conditions, static values, subscripts and control flow.

use toy_ast::Code;
use toy_interp::Options;

use crate::{interpret, statements};

/// Each body prints this, with `|` for the end of a line.
fn prints(cases: &[(&str, &str)]) {
    for (body, expected) in cases {
        let (printed, error) = statements(body);
        assert_eq!(
            (&*printed.replace(" \n", "|"), error),
            (*expected, None),
            "{body}"
        );
    }
}

#[test]
fn operators_and_functions() {
    prints(&[
        (
            "var x = [1, 0, 0] / [1, 1, 0]; print([x < 1, x >= 1, x != x, !x]);",
            "0 1 0|1 0 0|0 0 1|0 1 0|",
        ),
        ("print(show(0) && show(2), 0 / 0 || false);", "0|2|0 1|"),
        (
            "print(where(a > 2, a, [[7], [0]] / [[1], [0]]));",
            "7 7 3|4 5 6|",
        ),
        (
            "print([5, -5, 5, -4] % [3, 3, -3, -2], -2 ** 3 ** 2);",
            "2 1 -1 -0|-512|",
        ),
        (
            "print(floor(-0.5), sin(0), cos(0), pow(4, 0.5));",
            "-1 0 1 2|",
        ),
        (
            "print(mean(a, axis=1, keepdims=true), argmin(a, 0));",
            "2|5|0 0 0|",
        ),
        (
            "print(argmax([1, 3, 3]), argmin([1, 0, 0] / [1, 0, 0]));",
            "1 1|",
        ),
        ("print([a, -a] @ [1, 0, 1]);", "4 10|-4 -10|"),
        (
            "print(transpose(reshape(a, 1, -1, 2), 2, 0, 1)[:, 0]);",
            "1 3 5|2 4 6|",
        ),
        (
            "print(concatenate(zeros(2, 1), a, ones(2, 1), axis=-1));",
            "0 1 2 3 1|0 4 5 6 1|",
        ),
        // The first output of SplitMix64 from 0 is 0xE220A8397B1DCDAF.
        (
            "print(random(0, 1) * 2 ** 53, digits=17);",
            "7956156453446585|",
        ),
        (
            "print(\"x\", 1 / 3, 1e-5, 12345, \"y\", [100], digits=3);",
            "x 0.333 1e-05 1.23e+04 y|100|",
        ),
        (
            "Pair p = {1, a}; Pair q = p; p.left += 2; p.right[0] *= 2; print(p.left, p.right[0], q.right[0]);",
            "3|2 4 6|1 2 3|",
        ),
    ]);
}

#[test]
fn subscripts() {
    prints(&[
        (
            "print(a[1, -1], a[:, 0], a[0, ::-2], a[-9:9, 2:][1]);",
            "6|1 4|3 1|6|",
        ),
        (
            "for k in range(2) { print(range(6)[k * 3 : (k + 1) * 3 : 2]); }",
            "0 2|3 5|",
        ),
        (
            "print(a[[1, 0, -1], 0], a[range(2), [[2], [0]]]);",
            "4 1 4|3 6|1 4|",
        ),
        (
            "var b = a; a[:, 1:] = a[:, :-1]; print(a, b);",
            "1 1 2|4 4 5|1 2 3|4 5 6|",
        ),
        (
            "a[0, [1][0]] -= 5; a[[1, 1], 0] += [10, 20]; print(a);",
            "1 -3 3|34 5 6|",
        ),
        (
            "a[[0, 0]] = [[7], [8]]; a[[1, 1]] *= 2; print(a);",
            "8 8 8|8 10 12|",
        ),
    ]);
}

#[test]
fn control_flow() {
    prints(&[
        (
            "for i in range(3) { if i == 0 { print(7); } else if [i - 1] { print(8); } else { print(9); } }",
            "7|9|8|",
        ),
        (
            "var n = 0; while true { n += 1; if n == 2 { continue; } if n > 3 { break; } print(n); }",
            "1|3|",
        ),
        (
            "var n = a[1, 1]; for i in range(n, 0, -a[0, 1]) { n = 0; print(i); }",
            "5|3|1|",
        ),
        (
            "for i in range(9) { for j in range(9) { if i + j == 2 { return; } print(j); } }",
            "0|1|",
        ),
    ]);
}

#[test]
fn a_function_is_specialised_on_the_values_that_it_needs_static() {
    let run = |call: &str| {
        let text = format!(
            "const n = 1 + 1;
             def rows(x, count) {{ return reshape(x, count, size(x) / count); }}
             def main() {{ var m = 1; m += 1; print({call}); }}"
        );
        let (printed, error) = interpret(&text, &Options::default());
        (printed, error.map(|error| error.code))
    };
    let both = "rows(range(4), n), rows(range(4), n - 1)";
    assert_eq!(run(both), ("0 1 \n2 3 \n0 1 2 3 \n".into(), None));
    assert_eq!(run("rows(range(4), m)").1, Some(Code::NotStatic));
    assert_eq!(run("rows(range(5), n)").1, Some(Code::BadDimension));
}

#[test]
fn static_mistakes_come_before_any_output() {
    for (body, code) in [
        ("if false { a[2]; }", Code::BadIndex),
        ("a[0, 0, 0];", Code::BadSubscripts),
        ("a[:, [0, 1]];", Code::BadSubscripts),
        ("a[1:1];", Code::BadSlice),
        ("a[0 : a[0, 0]];", Code::NotStatic),
        ("for i in range(2) { zeros(i + 1); }", Code::NotStatic),
        ("while a { }", Code::ScalarNeeded),
        ("a[0] = a;", Code::AssignmentShape),
        ("reshape(a, 4, -1);", Code::BadReshape),
        ("transpose(a, 0, 0);", Code::BadAxis),
    ] {
        let (printed, error) = statements(&format!("print(1); {body}"));
        assert_eq!((&*printed, error.expect(body).code), ("", code), "{body}");
    }
}

#[test]
fn a_bad_run_time_number_stops_the_program() {
    for (body, title) in [
        ("a[one + 1];", "index 2 is not in an axis of size 2"),
        (
            "a[0, one / 2] = 0;",
            "index 0.5 is not in an axis of size 3",
        ),
        ("a[[0, -3]] += 1;", "index -3 is not in an axis of size 2"),
        (
            "a[0, -one : 1 - one];",
            "a slice that starts at -1 does not fit in an axis of size 3",
        ),
        ("random(-one, 2);", "`random` cannot start from the seed -1"),
        (
            "for i in range(0, 3, one - 1) { }",
            "`range` cannot have the step 0",
        ),
    ] {
        let (printed, error) = statements(&format!("var one = show(1); {body} print(2);"));
        assert_eq!((&*printed, &*error.expect(body).title), ("1 \n", title));
    }
}
