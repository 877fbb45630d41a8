//! Each error as people see it. `cargo insta review` accepts a change to the snapshots.

use crate::support::{Sandbox, entries, repository};
use serde_json::Value;
use std::{collections::BTreeSet, process::Output};

/// Runs the example of this kind, `wrong` or `right`, from a page of `--explain`.
fn run_example(page: &str, kind: &str) -> Output {
    let fence = format!(",{kind}\n");
    let block = page.split("```").find_map(|block| block.split_once(&fence));
    let (language, text) = block.unwrap_or_else(|| panic!("no {kind} example in\n{page}"));
    let s = Sandbox::new();
    if language == "sh" {
        return s.bash(text);
    }
    s.write(&format!("example.{language}"), text);
    s.bash(&format!("toyc example.{language}"))
}

#[test]
fn every_explanation_has_a_wrong_and_a_right_example() {
    let pages = entries(&repository("toy-ast/explanations"));
    assert!(!pages.is_empty());
    let mut faults = String::new();
    for file in pages {
        let code = file.file_stem().unwrap().to_str().unwrap();
        let page = Sandbox::new().ok(&format!("toyc --explain {code}"));
        if page.contains("toyc no longer reports this") {
            continue;
        }

        let wrong = run_example(&page, "wrong");
        let errors = String::from_utf8(wrong.stderr).unwrap();
        let reported: BTreeSet<_> = errors
            .lines()
            .filter_map(|line| {
                ["error[", "warning[", "remark["]
                    .iter()
                    .find_map(|heading| line.strip_prefix(heading))
            })
            .map(|rest| &rest[..5])
            .collect();
        let statuses: &[i32] = if code.starts_with('W') { &[0] } else { &[1, 2] };
        assert!(
            statuses.contains(&wrong.status.code().unwrap()),
            "{code}: {}",
            wrong.status
        );
        if reported == [code].into() {
            insta::assert_snapshot!(code, without_system_words(code, &errors));
        } else {
            faults += &format!("the wrong example of {code} gives:\n{errors}");
        }

        let right = run_example(&page, "right");
        assert!(
            right.status.success() && right.stderr.is_empty(),
            "{code}: {right:?}"
        );
    }
    assert!(faults.is_empty(), "{faults}");
}

/// What the linker says differs from one system to the next, so only toyc's own lines are kept.
fn without_system_words(code: &str, errors: &str) -> String {
    let is_own =
        |line: &&str| code != "E0055" || line.starts_with("error[") || line.contains("help:");
    errors.lines().filter(is_own).collect::<Vec<_>>().join("\n")
}

fn rendered(source: &str) -> String {
    Sandbox::with(source).ends_with(1, "toyc p.toy").1
}

#[test]
fn three_mistakes_give_three_errors() {
    let errors = rendered(
        "def f(a) {\n  return a * ;\n}\ndef main() {\n  var a = [1, 2]\n  print(f(a);\n}\n",
    );
    assert_eq!(errors.matches("error[").count(), 3);
    insta::assert_snapshot!(errors);
}

#[test]
fn a_shape_error_shows_the_calls_that_led_there() {
    insta::assert_snapshot!(rendered(
        "def add(a, b) {\n  return a + b;\n}\ndef twist(x) {\n  return add(x, transpose(x));\n}\n\
         def main() {\n  print(twist([[1]]));\n  print(twist([[1, 2, 3], [4, 5, 6]]));\n}\n"
    ));
}

#[test]
fn a_product_that_matmul_could_make_says_so() {
    insta::assert_snapshot!(rendered(
        "def main() {\n  var a<2, 3> = 1;\n  var b<3, 4> = 2;\n  print(a * b);\n}\n"
    ));
}

#[test]
fn recursion_shows_the_cycle() {
    insta::assert_snapshot!(rendered(
        "def ping() { pong(); }\ndef pong() { ping(); }\ndef main() { ping(); }\n"
    ));
}

#[test]
fn carets_stay_right_after_tabs_and_wide_text() {
    insta::assert_snapshot!(rendered(
        "def main() {\n\tsave(\"é日本.npy\",\tnobody);\n}\n"
    ));
}

#[test]
fn a_long_line_is_an_excerpt() {
    let half = "1 + ".repeat(2000);
    insta::assert_snapshot!(rendered(&format!(
        "def main() {{ print({half}nobody + {half}1); }}"
    )));
}

#[test]
fn json_is_one_object_a_line() {
    let s = Sandbox::with("def main() {\n  print(x);\n\tprint(y);\n}");
    let (_, errors) = s.ends_with(1, "toyc p.toy --error-format=json --color=always");
    let objects: Vec<Value> = errors.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(objects.len(), 2);
    for (object, (name, line, column)) in objects.iter().zip([("`x`", 2, 9), ("`y`", 3, 8)]) {
        assert_eq!(object["code"], "E0010");
        assert_eq!(object["file"], "p.toy");
        assert_eq!(object["line"], line);
        assert_eq!(object["column"], column);
        assert!(object["message"].as_str().unwrap().contains(name));
    }
}

#[test]
fn errors_without_a_place_are_json_too() {
    let s = Sandbox::with(r#"def main() { var a<2> = load("absent.npy"); print(a); }"#);
    for (arguments, status, code) in [
        ("absent.toy", 1, "E0048"),
        ("p.toy -o x", 2, "E0061"),
        ("p.toy -emit=interp", 1, "E0046"),
        ("p.toy", 1, "E0046"),
    ] {
        let (_, errors) = s.ends_with(status, &format!("toyc --error-format=json {arguments}"));
        let object: Value = errors
            .parse()
            .unwrap_or_else(|_| panic!("{arguments}: {errors}"));
        assert_eq!(object["code"], code);
    }
}
