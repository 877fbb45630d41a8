//! A library in a host that has a small stack, or a locale of its own.

use crate::support::Sandbox;

/// Calls `kernel` on a thread with the 64 KiB of stack that the manual asks for.
const SMALL_STACK: &str = r#"
    #include <pthread.h>
    #include <stdio.h>
    double kernel(const double *);
    static double input[600 * 600];
    static void *call(void *unused) {
      printf("%g\n", kernel(input));
      return unused;
    }
    int main(void) {
      for (int i = 0; i < 600 * 600; i++) input[i] = 1;
      pthread_attr_t attributes;
      pthread_attr_init(&attributes);
      // AArch64 allows no less than the first of these.
      pthread_attr_setstacksize(&attributes, 128 << 10);
      pthread_attr_setstacksize(&attributes, 64 << 10);
      pthread_attr_setguardsize(&attributes, 8 << 20);
      pthread_t thread;
      pthread_create(&thread, &attributes, call, NULL);
      pthread_join(thread, NULL);
    }"#;

/// The last line that `kernel` and its host print is the same however the library is built and run.
#[track_caller]
fn gives_on_a_small_stack(source: &str, expected: &str) {
    let s = Sandbox::with(source);
    s.write("host.c", SMALL_STACK);
    for flags in ["", "-g", "-opt", "-opt -mcpu=native"] {
        s.ok(&format!(
            "toyc p.toy {flags} -emit=static; cc host.c libp.a -lm -pthread"
        ));
        for threads in ["", "1", "3"] {
            let last_line = s.ok(&format!("TOY_NUM_THREADS={threads} ./a.out | tail -n 1"));
            assert_eq!(last_line.trim(), expected, "`{flags}`, `{threads}` threads");
        }
    }
}

#[test]
fn large_kernels_run_on_a_small_stack() {
    gives_on_a_small_stack(
        "export def kernel(a<600, 600>) {
           var turned = transpose(a) + a;
           var wide<6, 60000> = a;
           return max(matmul(turned, a)) + max(matmul(wide, transpose(wide))) + sum(sum(a, 0));
         }",
        "421200",
    );
}

#[test]
fn a_chain_of_calls_shares_a_small_stack_with_files_and_printing() {
    // Each function keeps 32 KiB of small tensors, and is called twice, so that it stays a function.
    let names = || (0..8).map(|n| format!("v{n}"));
    let declared: String = names()
        .map(|name| format!("var {name} = sqrt(a); a = {name}; print({name});"))
        .collect();
    let total = names().collect::<Vec<_>>().join(" + ");
    let chain: String = (1..=6)
        .map(|n| {
            let calls = format!("f{0}(f{0}(a))", n - 1);
            format!("def f{n}(a) {{ {declared} return {calls} * ({total}) / 8; }}\n")
        })
        .collect();
    let ends = r#"def f0(a) { save("a.npy", a); var b<512> = load("a.npy"); return b; }
        export def kernel(a<600, 600>) { var small<512> = max(a); return sum(f6(small)); }"#;
    gives_on_a_small_stack(&(chain + ends), "512");
}

#[test]
fn print_ignores_the_locale_and_leaves_it_alone() {
    let s = Sandbox::new();
    s.write(
        "host.c",
        r#"#include <locale.h>
           #include <stdio.h>
           void show(void);
           int main(void) { setlocale(LC_ALL, ""); show(); printf("%.1f\n", 0.5); }"#,
    );
    s.ok("localedef -i de_DE -f ISO-8859-1 ./commas");
    // The run-time support prints the larger, and `printf` the smaller.
    for count in [2, 70_000] {
        s.write(
            "p.toy",
            format!("export def show() {{ var a<{count}> = 1234.5; print(a); print(1e20); }}"),
        );
        let numbers = "1234.500000 ".repeat(count);
        for flags in ["", "-opt"] {
            s.ok(&format!(
                "toyc p.toy {flags} -emit=static; cc host.c libp.a -lm"
            ));
            assert_eq!(
                s.ok("env LOCPATH=. LC_ALL=commas ./a.out"),
                format!("{numbers}\n100000000000000000000.000000 \n0,5\n")
            );
        }
    }
}
