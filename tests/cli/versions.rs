//! A default file has versions of its hot code, and runs the best that the processor allows.

#![cfg(target_arch = "x86_64")]

use crate::support::Sandbox;

/// It has a product, threads, and what the baseline needs libm for. Its results are exact.
const PROGRAM: &str = "extern def note();
    export def kernel(a<131, 67>) {
      note();
      return sum(floor(a / 3) @ transpose(a % 5));
    }
    def main() {
      var a<131, 67> = range(8777);
      print(kernel(a));
    }";

/// Writes down its caller, as arguments for `addr2line`.
const NOTE: &str = r#"#define _GNU_SOURCE
    #include <dlfcn.h>
    #include <stdio.h>
    void note(void) {
      char *caller = __builtin_return_address(0);
      Dl_info file;
      dladdr(caller, &file);
      FILE *out = fopen("caller", "w");
      fprintf(out, "-e %s %#tx", file.dli_fname, caller - (char *)file.dli_fbase);
      fclose(out);
    }"#;

/// Threads race to make the first call.
const HOST: &str = r#"#include "p.h"
    #include <pthread.h>
    #include <stdio.h>
    static double a[8777], sums[3];
    static void *call(void *sum) { *(double *)sum = kernel(a); return 0; }
    int main(void) {
      pthread_t threads[2];
      for (int i = 0; i < 8777; i++) a[i] = i;
      for (int i = 0; i < 2; i++) pthread_create(&threads[i], 0, call, &sums[i]);
      for (int i = 0; i < 2; i++) pthread_join(threads[i], 0);
      call(&sums[2]);
      printf("%f \n", sums[0]);
      return sums[0] != sums[1] || sums[0] != sums[2];
    }"#;

/// A folder with the program, and `note.o`; and what the program prints.
fn sandbox() -> (Sandbox, String) {
    let s = Sandbox::with(PROGRAM);
    s.write("note.c", NOTE);
    s.write("host.c", HOST);
    let printed =
        s.ok("cc -c -fPIC note.c; cc -shared note.o -o note.so; toyc p.toy -load=note.so");
    (s, printed)
}

/// The command must print this, and `note` must be called by this version.
#[track_caller]
fn check(s: &Sandbox, command: &str, printed: &str, version: &str) {
    // qemu warns of each feature that it cannot emulate.
    let (output, _) = s.ends_with(0, &format!("rm -f caller; {command}"));
    assert_eq!(output, printed, "{command}");
    let caller = s.ok("addr2line -f $(cat caller) | sed -n 1p");
    assert!(
        caller.ends_with(&format!(".{version}\n")),
        "{command} ran {caller}"
    );
}

#[test]
fn every_kind_of_file_runs_on_old_processors() {
    let (s, printed) = sandbox();
    s.ok(
        "for stage in exe static shared; do toyc p.toy note.o -opt -emit=$stage; done
          for stage in header obj; do toyc p.toy -opt -emit=$stage; done
          toyc -emit=runtime
          host() { cc -pie -fPIE -pthread host.c \"${@:2}\" -lm -o $1; }
          host static libp.a; host shared ./libp.so; host object p.o note.o libtoy_runtime.a",
    );
    for file in ["p", "static", "shared", "object"] {
        for (processor, version) in [
            ("qemu64", "baseline"),
            ("core2duo", "baseline"),
            ("SandyBridge", "baseline"),
            ("Haswell", "avx2"),
        ] {
            let command = format!("qemu-x86_64 -cpu {processor} ./{file}");
            check(&s, &command, &printed, version);
        }
    }
}

#[test]
fn a_version_needs_all_of_its_features() {
    let (s, printed) = sandbox();
    s.ok("toyc p.toy note.o -opt -emit=exe");
    // Without `xsave` the system does not save the wide registers, though the processor has them.
    for lack in ["-xsave", "-fma", "-avx2", "-movbe", "-abm", "level=4"] {
        let command = format!("qemu-x86_64 -cpu Haswell,{lack} ./p");
        check(&s, &command, &printed, "baseline");
    }
    let raised = "TOY_MAX_CPU=x86-64-v3 qemu-x86_64 -cpu SandyBridge ./p";
    check(&s, raised, &printed, "baseline");
}

#[test]
fn this_machine_runs_its_best_version_unless_that_is_capped() {
    macro_rules! has {
        ($($feature:tt)*) => { $(is_x86_feature_detected!($feature))&&* };
    }
    let mut best = ["baseline"; 2];
    if has!("avx2" "bmi1" "bmi2" "f16c" "fma" "lzcnt" "movbe") {
        best = ["avx2"; 2];
    }
    if has!("avx512bw" "avx512cd" "avx512dq" "avx512f" "avx512vl") {
        best[0] = "avx512";
    }
    let [best, up_to_avx2] = best;

    let (s, printed) = sandbox();
    s.ok("toyc p.toy note.o -opt -emit=exe");
    check(&s, "env -u TOY_MAX_CPU ./p", &printed, best);
    for (cap, version) in [
        ("x86-64", "baseline"),
        ("x86-64-v2", "baseline"),
        ("x86-64-v3", up_to_avx2),
        ("x86-64-v4", best),
        ("x86-64-v33", best),
        ("x86", best),
        ("", best),
    ] {
        check(&s, &format!("TOY_MAX_CPU={cap} ./p"), &printed, version);
    }
}

#[test]
fn each_version_has_its_own_registers() {
    let s = Sandbox::with("export def f(a<300, 300>) { return a @ a; }");
    let registers = |flags: &str, functions: &str| {
        s.ok(&format!(
            "toyc p.toy -opt -emit=obj {flags}
             objdump -d p.o | awk '/>:$/ {{ wanted = /{functions}/ }} wanted' |
               grep -o '%[xyz]mm' | sort -u | tail -1"
        ))
    };
    assert_eq!(registers("", "baseline"), "%xmm\n");
    assert_eq!(registers("", "avx2"), "%ymm\n");
    assert_eq!(registers("", "avx512"), "%zmm\n");
    assert_eq!(registers("-mcpu=x86-64", "."), "%xmm\n");
    assert_eq!(s.ok("nm p.o | sed -n '/avx\\|version/p'"), "");
}

#[test]
fn a_bare_object_needs_only_the_c_library() {
    // Three times as many numbers would be printed by the run-time support.
    let s = Sandbox::with("def main() { for i in range(30000) { print(floor(i / 7)); } }");
    s.ok("toyc p.toy -opt -emit=obj; nm p.o | grep -q main.avx512; toyc p.toy -opt -emit=asm");
    let printed = s.ok("toyc p.toy -emit=interp");
    for file in ["p.o", "p.s"] {
        assert_eq!(s.ok(&format!("cc {file} -lm; ./a.out")), printed);
    }
}

#[test]
fn a_debugger_stops_in_whichever_version_runs() {
    let s = Sandbox::with(
        "def main() {
           var a = range(9000);
           print(sum(floor(a / 3)));
           print(a[max(a) + 1]);
         }",
    );
    s.ok("toyc p.toy -opt -g -emit=exe");
    let (session, _) = s.ends_with(0, "gdb -nx -batch -ex 'break p.toy:3' -ex run ./p");
    assert!(session.contains("toy.main."), "{session}");
    assert!(session.contains("print(sum(floor(a / 3)));"), "{session}");
    let (_, errors) = s.ends_with(1, "./p");
    assert!(errors.starts_with("p.toy:4:"), "{errors}");
}
