//! `--format` and `--check`. `toy-format` tests the layout itself.

use crate::{shell::PROGRAM, support::Sandbox};

const UNTIDY: &str = "def main(){\nvar a=[1,2];# two\nprint(a*a);}";

fn tidy() -> String {
    PROGRAM.replace(" # two", "  # two")
}

#[test]
fn files_are_rewritten_in_place() {
    let s = Sandbox::with(UNTIDY);
    s.ok("cp p.toy q.toy; chmod 640 q.toy; ln -s q.toy link.toy; toyc --format p.toy link.toy");
    assert_eq!(s.ok("cat p.toy q.toy"), tidy().repeat(2));
    assert_eq!(s.ok("stat -c %a q.toy; readlink link.toy"), "640\nq.toy\n");
    s.ok("touch -d @1 p.toy; toyc -format p.toy; test $(stat -c %Y p.toy) = 1");
}

#[test]
fn standard_input_goes_to_standard_output() {
    let s = Sandbox::with(UNTIDY);
    for script in [
        "toyc --format < p.toy",
        "toyc --format < p.toy | toyc --format -",
        r"sed 's/$/\r/' p.toy | toyc --format",
        "iconv -t UTF-16 p.toy | toyc --format",
    ] {
        assert_eq!(s.ok(script), tidy());
    }
}

#[test]
fn check_only_reports() {
    let s = Sandbox::with(PROGRAM);
    s.write("tidy.toy", tidy());
    for flags in ["--check", "--format --check"] {
        let (report, _) = s.ends_with(1, &format!("toyc {flags} tidy.toy p.toy"));
        assert_eq!(report, "p.toy:2: not formatted\n");
    }
    assert_eq!(s.ok("cat p.toy"), PROGRAM);
    assert_eq!(
        s.ok(r"toyc --check tidy.toy; sed 's/$/\r/' tidy.toy | toyc --check"),
        ""
    );
}

#[test]
fn a_faulty_file_is_left_alone_and_the_rest_go_on() {
    let s = Sandbox::with(UNTIDY);
    s.write("syntax.toy", "def main(){print(1)}");
    s.write("latin1.toy", b"def main(){}# caf\xe9");
    s.ok("mkdir old; cp *.toy old");
    s.fails(1, "toyc --format syntax.toy p.toy", "missing `;`");
    s.fails(1, "toyc --format < syntax.toy", "missing `;`");
    s.fails(1, "toyc --format latin1.toy", "is not UTF-8");
    s.fails(1, "toyc --format missing.toy", "no such file");
    s.ok("cmp syntax.toy old/syntax.toy; cmp latin1.toy old/latin1.toy");
    assert_eq!(s.ok("cat p.toy"), tidy());
}

#[test]
fn other_work_is_refused() {
    let s = Sandbox::with(UNTIDY);
    s.fails(2, "toyc --format p.toy a.mlir", "is not Toy source");
    s.fails(2, "toyc --format p.toy -o q.toy", "cannot be used with");
    s.fails(2, "toyc --lsp p.toy", "cannot be used with");
    s.fails(1, "toyc --lsp < p.toy", "`Content-Length`");
    assert_eq!(s.ok("cat p.toy"), UNTIDY);
}

#[test]
fn the_examples_are_formatted() {
    let script = r#"find "$REPO/examples" "$REPO/bench" -name '*.toy' -exec toyc --check {} +"#;
    assert_eq!(Sandbox::new().ok(script), "");
}
