//! Code for other machines, and for a debugger.

use crate::support::Sandbox;

const PROGRAM: &str = "def main() {
  var a<37, 41> = range(1517);
  print(sum(matmul(a, transpose(a)), 0));
  print(max(tanh(transpose(a) / 1000), 0) + min(log(exp(a / 500) + 1), 1));
  print(sum(sin(a) + cos(a) + floor(a / 7) + a ** 0.3 + a % 11), digits=9);
}";

#[test]
fn an_aarch64_object_runs() {
    let s = Sandbox::with(PROGRAM);
    let expected = s.ok("toyc p.toy -emit=interp");
    for flags in ["", "-opt"] {
        s.ok(&format!(
            "toyc p.toy {flags} -emit=obj --target=aarch64-linux-gnu"
        ));
        assert_eq!(
            s.ok("aarch64-linux-gnu-gcc -static p.o -lm; qemu-aarch64 a.out"),
            expected
        );
    }
}

#[test]
fn a_riscv_object_uses_the_floating_point_abi() {
    let s = Sandbox::with(PROGRAM);
    let header = s.ok("toyc p.toy -opt -emit=obj --target=riscv64-linux-gnu; readelf -h p.o");
    assert!(
        header.contains("RISC-V") && header.contains("double-float"),
        "{header}"
    );
    assert!(
        s.ok("toyc p.toy -emit=asm -o - --target=riscv64-linux-gnu")
            .contains("fmul.d")
    );
    assert!(!s.ok("nm -u p.o").contains("toy_rt"));
}

#[test]
fn code_for_another_machine_is_neither_run_nor_linked() {
    let s = Sandbox::with(PROGRAM);
    for stage in ["jit", "exe"] {
        s.fails(
            2,
            &format!("toyc p.toy -emit={stage} --target=riscv64-linux-gnu"),
            "E0061",
        );
    }
}

#[test]
fn the_native_processor_gives_the_same_result() {
    let s = Sandbox::with(PROGRAM);
    let output = s.ok("toyc p.toy -opt -mcpu=native -emit=exe; ./p");
    assert_eq!(output, s.ok("toyc p.toy -emit=interp"));
}

#[test]
fn gdb_follows_the_source() {
    let s = Sandbox::with(
        "def square(x) {
           return x * x;
         }
         def main() {
           var a = [1, 2];
           var b = square(a);
           var c = b + a;
           print(c);
         }",
    );
    let (session, _) = s.ends_with(
        0,
        "toyc p.toy -g -emit=exe
         gdb -nx -batch -ex 'break p.toy:2' -ex 'break p.toy:7' -ex run -ex bt -ex 'delete 1' \
             -ex continue -ex 'delete 2' -ex next ./p",
    );
    let mut rest = session.as_str();
    for step in [
        "Breakpoint 1",
        "return x * x;",
        "in main () at p.toy:6",
        "var c = b + a;",
        "print(c);",
    ] {
        let found = rest.split_once(step);
        rest = found
            .unwrap_or_else(|| panic!("no `{step}` in\n{session}"))
            .1;
    }
}
