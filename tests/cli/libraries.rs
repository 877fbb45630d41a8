//! Toy as a library for C, and C called from Toy.

use crate::{shell::COMPILED, support::Sandbox};

/// Large enough for threads, and with a sum whose bits depend on its order.
const KERNEL: &str = "def helper(a) { return tanh(a) / 3; }
    export def kernel(a<700, 700>) { return sum(matmul(helper(a), a)) + sum(helper(a)); }";

#[test]
fn a_library_shows_only_its_exports() {
    let s = Sandbox::with(KERNEL);
    s.ok("toyc p.toy -opt -emit=static; toyc p.toy -opt -emit=shared");
    assert_eq!(s.ok("nm -gj --defined-only libp.a"), "kernel\n");
    assert_eq!(s.ok("nm -Dj --defined-only libp.so"), "kernel\n");
}

#[test]
fn every_kind_of_library_finds_the_functions_of_libm() {
    let s = Sandbox::with(
        "export def f(a<40>) { return sum(sin(a) ** 2 + cos(a) ** 2 + floor(a) + 3 ** a + a % 2); }",
    );
    s.write(
        "main.c",
        r#"#include "p.h"
           #include <stdio.h>
           int main(void) { double a[40] = {2.5}; printf("%.3f", f(a)); }"#,
    );
    for flags in ["", "-opt"] {
        s.ok(&format!(
            "for stage in header obj static shared; do toyc p.toy {flags} -emit=$stage; done"
        ));
        for library in ["p.o -lm", "libp.a -lm", "./libp.so"] {
            assert_eq!(s.ok(&format!("cc main.c {library}; ./a.out")), "97.088");
        }
    }
}

#[test]
fn two_libraries_link_into_one_program_and_print_in_order() {
    let s = Sandbox::new();
    for (name, factor) in [("one", 1), ("two", 2)] {
        s.write(
            &format!("{name}.toy"),
            format!(
                "def helper(x) {{ return x * {factor}; }}
                 export def {name}(x<>) {{ print(helper(x) + range(5000) * 0); }}"
            ),
        );
    }
    s.write(
        "main.c",
        r#"#include "one.h"
           #include "two.h"
           #include <stdio.h>
           int main(void) { one(3); puts("between"); two(3); }"#,
    );
    s.ok("for n in one two; do for e in header static shared; do toyc $n.toy -opt -emit=$e; done; done");
    let expected = format!(
        "{}\nbetween\n{}\n",
        "3.000000 ".repeat(5000),
        "6.000000 ".repeat(5000)
    );
    for libraries in ["libone.a libtwo.a", "./libone.so ./libtwo.so"] {
        assert_eq!(
            s.ok(&format!("cc main.c {libraries} -lm; ./a.out")),
            expected
        );
    }
}

#[test]
fn a_header_compiles_whatever_the_parameters_are_called() {
    let names = "int class result result_ double new bool true NULL linux unix errno stdin \
                 INT32_MAX int32_t __cplusplus _Bool restrict typeof and this EOF I f";
    let parameters: Vec<_> = names
        .split_whitespace()
        .map(|name| format!("{name}<2, 3>"))
        .collect();
    let s = Sandbox::with(format!(
        "export def f({}) {{ return int; }}",
        parameters.join(", ")
    ));
    assert!(s.ok("toyc p.toy -emit=header; cat p.h").contains("2x3"));
    s.write(
        "use.c",
        "#include \"p.h\"\n#include \"p.h\"\nint main(void) { return 0; }\n",
    );
    for language in ["c -std=c99", "c", "c++", "c++ -std=c++20"] {
        s.ok(&format!(
            "cc -x {language} -Wall -Wextra -pedantic -Werror -fsyntax-only use.c"
        ));
        s.ok(&format!(
            "cc -x {language} -include stdio.h -include errno.h -Werror -fsyntax-only use.c"
        ));
    }
}

#[test]
fn private_functions_may_have_the_names_of_c_functions() {
    let s = Sandbox::with(
        "def malloc(x) { return x + 1; } def free(x) { return x * 2; }
         def printf(x) { print(x); } def memcpy(x) { return exp(x * 0) * x; }
         def main() { var a<1000> = 1; printf(sum(free(malloc(memcpy(a))))); }",
    );
    // With -g, nothing is inlined.
    for way in COMPILED
        .into_iter()
        .chain(["toyc p.toy -g", "toyc p.toy -g -emit=exe; ./p"])
    {
        assert_eq!(s.ok(way), "4000.000000 \n");
    }
}

#[test]
fn an_export_may_not_take_a_name_that_generated_code_needs() {
    for name in [
        "malloc",
        "free",
        "printf",
        "memcpy",
        "exp",
        "pthread_create",
    ] {
        let s = Sandbox::with(format!("export def {name}(x<>) {{ return x; }}"));
        s.fails(1, "toyc p.toy -emit=obj", "E0058");
    }
}

#[test]
fn calls_of_c_are_never_dropped_merged_or_reordered() {
    let s = Sandbox::with(
        "extern def note(a<2>) -> <>;
         def main() {
           var a = [1, 2];
           var unused = note(a);
           print(note(a) + note(a));
           for i in range(2) { note(a); }
           note(a * 5);
         }",
    );
    s.write(
        "note.c",
        r#"#include <stdio.h>
           double note(const double *a) { static int n; printf("%g;", a[1]); return ++n; }"#,
    );
    s.ok("cc -shared -fPIC note.c -o libnote.so; cc -c note.c");
    for flags in ["", "-opt"] {
        let expected = "2;2;2;5.000000 \n2;2;10;";
        assert_eq!(
            s.ok(&format!("toyc p.toy {flags} -load=libnote.so")),
            expected
        );
        assert_eq!(
            s.ok(&format!("toyc p.toy {flags} note.o -emit=exe; ./p")),
            expected
        );
    }
}

#[test]
fn a_missing_symbol_is_named_before_anything_runs() {
    let s = Sandbox::with("extern def nowhere(); def main() { print(1); nowhere(); }");
    for flags in ["", "-opt", "-emit=exe"] {
        s.fails(1, &format!("toyc p.toy {flags}"), "`nowhere`");
    }
    s.fails(1, "toyc p.toy -emit=interp", "E0059");
    s.fails(1, "toyc p.toy -load=./absent.so", "absent.so");
}

#[test]
fn a_threaded_kernel_survives_callers_forks_and_unloading_with_the_same_bits() {
    let s = Sandbox::with(KERNEL);
    s.write("host.c", include_str!("threads.c"));
    s.ok("toyc p.toy -opt -emit=shared; cc -Wall host.c -pthread -ldl -o host");
    let alone = s.ok("TOY_NUM_THREADS=1 ./host");
    assert!(alone.starts_with("0x1."), "{alone}");
    for count in ["2", "7"] {
        assert_eq!(s.ok(&format!("TOY_NUM_THREADS={count} ./host")), alone);
    }
}
