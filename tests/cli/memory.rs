//! How much memory programs take, and whether they give it back.

use crate::{shell::every_way, support::Sandbox};

/// The output of the executable made with these flags, and its peak memory in MB.
fn measure(s: &Sandbox, flags: &str) -> (String, u64) {
    let output = s.ok(&format!(
        "toyc p.toy -emit=exe {flags}; env time -f %M -o peak ./p"
    ));
    (
        output,
        s.ok("cat peak").trim().parse::<u64>().unwrap() / 1000,
    )
}

#[test]
fn a_tensor_too_large_for_memory_is_an_error() {
    let s = Sandbox::with(r#"def main() { var a<100000000, 100000000> = 1; save("a.npy", a); }"#);
    for way in every_way() {
        s.fails(1, way, "memory");
    }
    s.ok("test ! -e a.npy");
}

#[test]
fn buffers_are_freed_after_their_last_use() {
    let body: String = (1..=200)
        .map(|n| format!("var v{n} = v{} + 1;\n", n - 1))
        .collect();
    let s = Sandbox::with(format!(
        "def main() {{ var v0<2000, 2000> = 0; {body} print(max(v200)); }}"
    ));
    for flags in ["", "-opt"] {
        let (output, peak) = measure(&s, flags);
        assert_eq!(output, "200.000000 \n");
        assert!(peak < 300, "{peak} MB with `{flags}`");
    }
}

#[test]
fn a_million_rounds_take_no_more_memory_than_one() {
    let s = Sandbox::with(
        "def main() {
           var a<600> = 0;
           for i in range(1000000) { a = a + 1; }
           print(max(a));
         }",
    );
    for flags in ["", "-opt"] {
        let (output, peak) = measure(&s, flags);
        assert_eq!(output, "1000000.000000 \n");
        assert!(peak < 20, "{peak} MB with `{flags}`");
    }
}

#[test]
fn valgrind_finds_no_leak_and_no_bad_access() {
    let s = Sandbox::with(
        r#"def step(a) { return transpose(a) + 1; }
           def main() {
             var a<611, 611> = 1;
             for i in range(2) { a = step(a); }
             var thin<611, 13> = 1;
             save("m.npy", matmul(a, thin));
             var m<611, 13> = load("m.npy");
             print(max(sum(m, 0)));
             print(min(tanh(a * 100), 1));
           }"#,
    );
    let expected = format!("1119963.000000 \n{}\n", "1.000000 ".repeat(611));
    for flags in ["", "-opt"] {
        s.ok(&format!("toyc p.toy -emit=exe {flags}"));
        let check = "valgrind -q --error-exitcode=9 --leak-check=full --fair-sched=yes";
        for keeps in [0, 1] {
            let settings = format!("TOY_NUM_THREADS=3 TOY_KEEP_MEMORY={keeps}");
            assert_eq!(s.ok(&format!("{settings} {check} ./p")), expected);
        }
    }
}
