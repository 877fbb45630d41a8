//! Programs, and what each prints or why it fails.

mod forms;
mod gradients;

use std::fs;

use toy_ast::{Code, Diagnostic, Source, analyze};
use toy_interp::{Error, Options};

/// What a program prints, with `.000000` left out, and its error.
fn interpret(text: &str, options: &Options) -> (String, Option<Diagnostic>) {
    let source = Source::decode("test.toy", text.as_bytes()).unwrap();
    let analysis = analyze(&source);
    let program = analysis
        .program
        .unwrap_or_else(|| panic!("{:?}", analysis.diagnostics));
    let mut out = Vec::new();
    let error = toy_interp::interpret(&program, options, &mut out)
        .err()
        .map(|error| match error {
            Error::Diagnostic(diagnostic) => diagnostic,
            Error::Output(error) => panic!("{error}"),
        });
    (
        String::from_utf8(out).unwrap().replace(".000000", ""),
        error,
    )
}

/// Runs statements as the body of `main`, with a 2x3 matrix `a` and a few definitions at hand.
fn statements(body: &str) -> (String, Option<Diagnostic>) {
    let text = format!(
        "struct Pair {{ var left; var right; }}
         extern def c(x<>) -> <2>;
         export def twice(x<2>) {{ return x + x; }}
         def swap(Pair p) {{ return {{p.right, p.left}}; }}
         def mul(x, y) {{ return x * y; }}
         def outer(x) {{ return mul(x, transpose(x)); }}
         def show(x) {{ print(x); return x; }}
         def main() {{ var a = [[1, 2, 3], [4, 5, 6]]; {body} }}"
    );
    interpret(&text, &Options::default())
}

#[test]
fn output() {
    for (body, printed) in [
        (
            "print(1); print([1, 2]); print(a);",
            "1 \n1 2 \n1 2 3 \n4 5 6 \n",
        ),
        (
            "var b<2, 2, 2> = range(8); print(transpose(b));",
            "0 4 \n2 6 \n\n1 5 \n3 7 \n\n",
        ),
        (
            "print([0, 1, -1] / 0); print(-0); print(0.0078125);",
            "nan inf -inf \n-0 \n0.007812 \n",
        ),
        (
            "var b<6> = transpose(a); var f<2> = [[7]]; print(b); print(f);",
            "1 4 2 5 3 6 \n7 7 \n",
        ),
        (
            "print([[10], [20]] - [1, 2]); print(8 / 2 / 2 - -1 * 3);",
            "9 8 \n19 18 \n5 \n",
        ),
        (
            "print(sum(a)); print(max(a, 0)); print(min(a, -1)); print(sum([-0]));",
            "21 \n4 5 6 \n1 4 \n0 \n",
        ),
        (
            "print(maximum([0, -0], [-0, 0])); print(minimum([0, -0], [-0, 0]));",
            "0 0 \n-0 -0 \n",
        ),
        (
            "print(max([0, 1] / [0, 1])); print(minimum(1, 0 / 0));",
            "nan \nnan \n",
        ),
        ("print(sqrt(abs(-4)) + exp(0) + log(1) + tanh(0));", "3 \n"),
        (
            "print(matmul(a, transpose(a))); print(matmul([1, 2], [3, 4]));",
            "14 32 \n32 77 \n11 \n",
        ),
        (
            "print(matmul(a, [1, 0, 1])); print(matmul([1, 1], a));",
            "4 10 \n5 7 9 \n",
        ),
        (
            "var b = a; for i in range(4) { a = a + i; i = 9; } print(sum(a)); print(sum(b));",
            "57 \n21 \n",
        ),
        ("for i in range(0) { print(i); }", ""),
        (
            "Pair p = swap({show(1), show([2])}); print(twice([1, 2]) * p.left);",
            "1 \n2 \n4 8 \n",
        ),
    ] {
        assert_eq!(statements(body), (printed.into(), None), "{body}");
    }
}

#[test]
fn errors_come_before_any_output() {
    for (body, code, words) in [
        (
            "outer(a);",
            Code::ShapeMismatch,
            "outer(<2, 3>) -> mul(<2, 3>, <3, 2>)",
        ),
        ("outer(a);", Code::ShapeMismatch, "element by element"),
        (
            "for i in range(0) { a + [1, 2]; }",
            Code::ShapeMismatch,
            "<2, 3> and <2>",
        ),
        (
            "var b<2, 2> = [5, 5];",
            Code::BadReshape,
            "2 elements to <2, 2>, which has 4",
        ),
        ("matmul(a, a);", Code::BadMatmul, "last size (3)"),
        ("matmul(1, a);", Code::BadMatmul, "takes no scalars"),
        ("sum(a, -3);", Code::BadAxis, "from -2 to 1"),
        (
            "Pair p = {1, a}; p = swap(p);",
            Code::AssignmentShape,
            "{<2, 3>, <>}",
        ),
        ("twice(1);", Code::ArgumentShape, "<2> here, not <>"),
        (
            "var b<2000000000, 1> = 0; b + transpose(b);",
            Code::TensorTooLarge,
            "<2000000000, 2000000000>",
        ),
        ("twice(c(1));", Code::InterpreterCannotCallC, "`c`"),
        (
            "load(\"no/such.npy\");",
            Code::UnknownLoadShape,
            "no/such.npy",
        ),
    ] {
        let (printed, error) = statements(&format!("print(1); {body}"));
        let error = error.expect(body);
        assert_eq!((printed.as_str(), error.code), ("", code), "{body}");
        assert!(format!("{error:?}").contains(words), "{error:?}");
    }
}

#[test]
fn whole_programs() {
    let chain: String = (0..10_000)
        .map(|i| format!("def f{i}(a) {{ f{}(a); }}", i + 1))
        .collect();
    let tree: String = (0..60)
        .map(|i| format!("def f{i}(a) {{ return f{0}(f{0}(a)); }}", i + 1))
        .collect();
    let explained = |code: Code| {
        code.explanation()
            .split("```")
            .nth(1)
            .unwrap()
            .replace("toy,wrong", "")
    };
    for (text, printed, code) in [
        (
            format!("def main() {{ print({} 1); }}", "1 + ".repeat(99_999)),
            "100000 \n",
            None,
        ),
        (
            chain + "def f10000(a) { print(a); } def main() { f0(7); }",
            "7 \n",
            None,
        ),
        (
            tree + "def f60(a) { return a; } def main() { sum(f0(1), 0); }",
            "",
            Some(Code::BadAxis),
        ),
        ("def unused() { sum(1, 0); } def main() {}".into(), "", None),
        (
            "export def f(a<>) { sum(a, 0); } def main() {}".into(),
            "",
            Some(Code::BadAxis),
        ),
        (
            "extern def c(); export def f() { c(); } def main() {}".into(),
            "",
            None,
        ),
        (explained(Code::NoMain), "", Some(Code::NoMain)),
        (explained(Code::OutOfMemory), "", Some(Code::OutOfMemory)),
        (
            explained(Code::TooManySpecializations),
            "",
            Some(Code::TooManySpecializations),
        ),
    ] {
        let (found, error) = interpret(&text, &Options::default());
        assert_eq!(
            (found.as_str(), error.map(|error| error.code)),
            (printed, code)
        );
    }
}

#[test]
fn broadcasting_can_be_off() {
    let options = Options::default().with_broadcasting(false);
    let (_, error) = interpret("def main() { [1, 2] + [3, 4]; [1, 2] * 3; }", &options);
    assert_eq!(error.unwrap().title, "`*` cannot combine shapes <2> and <>");
}

#[test]
fn files() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.npy");
    let npy = |descr: &str, fortran: &str, shape: &str, data: &[u8]| {
        let header =
            format!("{{'descr': '{descr}', 'fortran_order': {fortran}, 'shape': {shape}, }}\n");
        [
            b"\x93NUMPY\x01\x00",
            &(header.len() as u16).to_le_bytes()[..],
            header.as_bytes(),
            data,
        ]
        .concat()
    };
    for (bytes, expected) in [
        (
            npy("|i1", "True", "(2, 2)", &[1, 2, 3, 255]),
            Ok("1 3 \n2 -1 \n"),
        ),
        (npy(">u2", "False", "()", &[1, 0]), Ok("256 \n")),
        (npy("<f2", "False", "(1,)", &[0, 0xC0]), Ok("-2 \n")),
        (npy("|b1", "False", "(2,)", &[1, 0]), Ok("1 0 \n")),
        (
            npy("<f8", "False", "(1000000000000,)", &[0; 8]),
            Err("truncated"),
        ),
        (npy("<f8", "False", "(0,)", &[]), Err("no elements")),
        (npy("<c16", "False", "()", &[0; 16]), Err("complex")),
        (npy("|O", "False", "()", &[]), Err("objects")),
        (npy("<U1", "False", "()", &[0; 4]), Err("strings")),
        (npy("<M8[s]", "False", "()", &[0; 8]), Err("dates")),
        (b"\x93NUMPY\x09\x00".to_vec(), Err("version is 9.0")),
        (b"PK\x03\x04".to_vec(), Err("archive")),
        (
            npy("<f8", "False", &"(".repeat(50_000), &[]),
            Err("plain numbers"),
        ),
        (b"\x93NUMPY\x01".to_vec(), Err("truncated")),
        (b"1, 2, 3".to_vec(), Err("not a .npy file")),
    ] {
        fs::write(&path, bytes).unwrap();
        match (statements(&format!("print(load({path:?}));")), expected) {
            ((printed, None), Ok(expected)) => assert_eq!(printed, expected),
            ((_, Some(error)), Err(cause)) => assert!(error.title.contains(cause), "{error}"),
            (found, _) => panic!("expected {expected:?}, found {found:?}"),
        }
    }

    let (printed, error) = statements(&format!(
        "save({path:?}, transpose(a)); var b<3, 2> = load({path:?}); print(b); var d<6> = load({path:?});"
    ));
    assert_eq!(printed, "1 4 \n2 5 \n3 6 \n");
    assert!(
        error
            .unwrap()
            .title
            .ends_with("its shape is <3, 2>, not <6>")
    );
    let (_, error) = statements(&format!("save({:?}, a);", path.join("inside")));
    assert_eq!(error.unwrap().code, Code::CannotWrite);
}
