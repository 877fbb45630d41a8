//! A number that is unfit for its use when the program runs: an index above all.

use crate::{
    shell::{COMPILED, every_way},
    support::Sandbox,
};

const VALGRIND: &str = "env TOY_KEEP_MEMORY=0 valgrind -q --error-exitcode=9 --fair-sched=yes";

/// Line 5 has the statement. `x` is not static, and `a` is on the heap, where valgrind knows its bounds.
fn program(x: &str, statement: &str) -> Sandbox {
    Sandbox::with(format!(
        "def main() {{
           var a = reshape(range(5000), 5, 1000);
           var x = sum(a * 0) + {x};
           print(\"before\");
           {statement}
           print(\"after\", sum(a));
         }}"
    ))
}

/// The script must end with the error, after what the program has printed.
#[track_caller]
fn stops(s: &Sandbox, script: &str, title: &str, place: &str) {
    let (output, errors) = s.ends_with(1, script);
    assert_eq!(output, "before \n", "{script}");
    let is_told = errors.contains(title) && errors.contains(place) && errors.contains("help: ");
    assert!(is_told, "{script}: no `{title}` at {place} in\n{errors}");
}

#[test]
fn a_bad_index_stops_the_program_with_its_line() {
    let indices = [
        ("5", "5"),
        ("-6", "-6"),
        ("1.5", "1.5"),
        ("0 / 0", "nan"),
        ("-1 / 0", "-inf"),
        ("4294967296", "4294967296"),
    ];
    for (x, shown) in indices {
        let s = program(x, "print(a[x, 0]);");
        let title = format!("error[E0067]: index {shown} is not in an axis of size 5");
        for way in every_way() {
            stops(&s, way, &title, "p.toy:5:");
        }
    }
}

#[test]
fn each_use_of_a_number_is_checked_before_memory_is_touched() {
    let index = "index 5 is not in an axis of size 5";
    let start = "a slice that starts at 5 does not fit in an axis of size 5";
    let uses = [
        ("print(sum(a[[0, x, 7]]));", index),
        ("a[x] = 1;", index),
        ("a[[1, x]] += 1;", index),
        ("var unused = a[x];", index),
        ("for i in range(9) { a[i, 0] = 1; }", index),
        ("print(a[x : x + 2, 0]);", start),
        ("a[x : x + 2] = 0;", start),
        ("print(random(-x, 2));", "cannot start from the seed -5"),
        ("for i in range(x / 2) { a += 1; }", "the bound 2.5"),
        ("for i in range(0, 3, x - 5) { a += 1; }", "the step 0"),
    ];
    for (statement, title) in uses {
        let s = program("5", statement);
        for way in ["toyc p.toy -emit=interp", "toyc p.toy", "toyc p.toy -opt"] {
            stops(&s, way, title, "p.toy:5:");
        }
        let script = format!("toyc p.toy -opt -emit=exe; {VALGRIND} ./p");
        stops(&s, &script, title, "p.toy:5:");
    }
}

#[test]
fn the_first_bad_index_of_a_gather_on_threads_is_reported() {
    let s = Sandbox::with(
        "def main() {
           var table = reshape(range(64000), 1000, 64);
           var ids = range(4000) % 1000;
           for round in range(2) {
             save(\"rows.npy\", tanh(table[ids]));
             if round == 0 { print(\"before\"); }
             ids[3000] = 1000;
             ids[3999] = -2000;
           }
         }",
    );
    assert!(
        s.ok("toyc p.toy -opt -emit=mlir-vector")
            .contains("scf.parallel")
    );
    let title = "index 1000 is not in an axis of size 1000";
    let checked = format!("toyc p.toy -opt -emit=exe; {VALGRIND} ./p");
    for way in COMPILED.into_iter().chain([checked.as_str()]) {
        let script = format!("export TOY_NUM_THREADS=4; {way}");
        stops(&s, &script, title, "p.toy:5:");
    }
}

#[test]
fn a_library_ends_its_host_from_any_thread() {
    let s = Sandbox::with("export def pick(a<3>, i<>) {\n  return a[i];\n}");
    s.write(
        "main.c",
        r#"#include "p.h"
           #include <pthread.h>
           #include <stdio.h>
           static void *work(void *a) { pick(a, 3); return 0; }
           int main(void) {
             double a[] = {1, 2, 3};
             if (pick(a, -1) == 3) puts("before ");
             pthread_t thread;
             pthread_create(&thread, 0, work, a);
             pthread_join(thread, 0);
           }"#,
    );
    s.ok("for stage in header obj static shared; do toyc p.toy -opt -emit=$stage; done");
    for library in ["p.o", "libp.a", "./libp.so"] {
        let script = format!("cc main.c {library} -pthread; ./a.out");
        stops(
            &s,
            &script,
            "index 3 is not in an axis of size 3",
            "p.toy:2:",
        );
    }
}

#[test]
fn the_place_is_in_the_callee_and_survives_a_dump() {
    let s = Sandbox::new();
    s.write(
        "100%s.toy",
        "def at(a, i) {\n  return a[i];\n}\ndef main() { print(\"before\"); print(at(range(2), sum([1, 1]))); }",
    );
    let ways = [
        "toyc 100%s.toy",
        "toyc 100%s.toy -g",
        "toyc 100%s.toy -emit=mlir-linalg -mlir-print-debuginfo | toyc -x mlir",
        "toyc 100%s.toy -emit=llvm | lli",
        "toyc 100%s.toy -emit=obj -o p.o --target=aarch64-linux-gnu
         aarch64-linux-gnu-gcc -static p.o -lm; qemu-aarch64 a.out",
    ];
    for way in ways {
        stops(
            &s,
            way,
            "index 2 is not in an axis of size 2",
            "100%s.toy:2:",
        );
    }
    let (_, errors) = s.ends_with(1, "toyc 100%s.toy --error-format=json");
    assert!(errors.starts_with(r#"{"code":"E0067""#), "{errors}");
}

#[test]
fn a_branch_that_is_not_taken_checks_nothing() {
    let s = program("5", "if x < 5 { a[x] = 0; } while x < 5 { print(a[x]); }");
    for way in every_way() {
        assert_eq!(s.ok(way), "before \nafter 12497500.000000 \n");
    }
}
