//! Choosing a GPU, and each way in which one can fail. `vulkan.c` plays the devices that this machine does not have.

use crate::support::Sandbox;

/// It prints before its first kernel, which shows whether an error comes before anything has run.
const PROGRAM: &str = r#"def main() {
  print("start");
  var a = random(1, 500);
  print(floor(sum(a)));
  print(floor(sum(a * a)));
}"#;
const PRINTED: &str = "start \n243.000000 \n159.000000 \n";
const WAYS: [&str; 2] = [
    "toyc p.toy -opt --device=gpu",
    "toyc p.toy -opt --device=gpu -emit=exe && ./p",
];

/// A folder in which `FAULT=NAME` gives the device that fault.
fn with_faults(source: &str) -> Sandbox {
    let s = Sandbox::with(source);
    s.ok(
        r#"mkdir lib; cc -shared -fPIC "$REPO/tests/cli/vulkan.c" -o lib/libvulkan.so.1 \
              -DREAL_LOADER="\"$(realpath "$(cc -print-file-name=libvulkan.so.1)")\"""#,
    );
    s
}

fn faulty(fault: &str, script: &str) -> String {
    format!("export LD_LIBRARY_PATH=$PWD/lib FAULT={fault}; {script}")
}

#[test]
fn a_program_runs_on_the_device_that_is_listed() {
    let s = Sandbox::with(PROGRAM);
    let list = s.ok("toyc --list-devices");
    assert!(
        list.starts_with("gpu:0  llvmpipe")
            && list.contains(": software; f32, f64, i64; buffers of up to "),
        "{list}"
    );
    for way in WAYS.into_iter().chain([
        "toyc p.toy -device gpu:0",
        "toyc p.toy --device=GPU -g",
        "toyc p.toy --device=cpu",
    ]) {
        assert_eq!(s.ok(way), PRINTED, "{way}");
    }
}

#[test]
fn hardware_comes_before_software() {
    let s = with_faults(PROGRAM);
    let list = s.ok(&faulty("two-devices", "toyc --list-devices"));
    let kinds: Vec<_> = list
        .lines()
        .map(|line| (&line[..5], line.contains(": discrete;")))
        .collect();
    assert_eq!(kinds, [("gpu:0", true), ("gpu:1", false)]);
    let (output, counts) = s.ends_with(
        0,
        &faulty("two-devices", "TOY_GPU_STATS=1 toyc p.toy --device=gpu:1"),
    );
    assert_eq!(output, PRINTED);
    assert!(counts.starts_with("gpu:1 launches="), "{counts}");
}

#[test]
fn without_the_flag_vulkan_is_not_touched() {
    let s = Sandbox::with(PROGRAM);
    let loaded = |script: &str| {
        s.ends_with(0, &format!("LD_DEBUG=files {script}"))
            .1
            .contains("libvulkan")
    };
    assert!(!loaded("toyc p.toy -opt"));
    assert!(!loaded("toyc p.toy -opt --device=gpu -emit=exe"));
    assert!(loaded("./p"));
    assert!(!s.ok("readelf -d p $(command -v toyc)").contains("vulkan"));
}

#[test]
fn what_is_missing_is_an_error_before_anything_runs() {
    let s = with_faults(PROGRAM);
    s.ok("mkdir none; touch none/libvulkan.so.1");
    for way in WAYS.into_iter().chain(["toyc --list-devices"]) {
        s.fails(
            1,
            &format!("export LD_LIBRARY_PATH=$PWD/none; {way}"),
            "error[E0080]: cannot open Vulkan's loader",
        );
        s.fails(
            1,
            &format!("export VK_LOADER_DRIVERS_SELECT=none; {way}"),
            "error[E0080]: Vulkan has no device",
        );
    }
    for way in WAYS {
        s.fails(
            1,
            &way.replace("=gpu", "=gpu:7"),
            "there is no gpu:7: the last device is gpu:0",
        );
        s.fails(
            1,
            &faulty("no-f64", way),
            "has no f64, i64, which the program's kernels need",
        );
        s.fails(1, &faulty("old", way), "cannot compute with Vulkan 1.2");
    }
}

#[test]
fn a_program_in_f32_needs_no_wider_type() {
    let s = with_faults("");
    s.write(
        "p.mlir",
        "func.func @main() -> f32 {
           %one = arith.constant 1.0 : f32
           %last = arith.constant 299 : index
           %empty = tensor.empty() : tensor<300xf32>
           %ones = linalg.fill ins(%one : f32) outs(%empty : tensor<300xf32>) -> tensor<300xf32>
           %exp = linalg.exp ins(%ones : tensor<300xf32>) outs(%empty : tensor<300xf32>) -> tensor<300xf32>
           %e = tensor.extract %exp[%last] : tensor<300xf32>
           return %e : f32
         }",
    );
    assert_eq!(
        s.ok(&faulty("no-f64", "toyc p.mlir --device=gpu")),
        "2.718282e+00\n"
    );
}

#[test]
fn a_limit_is_an_error_before_anything_runs() {
    let s =
        with_faults(r#"def main() { print("start"); save("a.npy", random(1, 5000, 100000)); }"#);
    for way in WAYS {
        s.fails(
            1,
            way,
            "error[E0080]: a buffer of 4000000000 bytes is too large for gpu:0",
        );
    }
    s.ok("test ! -e a.npy");
    let loads: String = ["a", "b", "c", "d"]
        .map(|name| format!("var {name}<200> = load(\"{name}.npy\");"))
        .concat();
    s.write(
        "p.toy",
        format!("def main() {{ {loads} print(a + b + c + d); }}"),
    );
    s.fails(1, &faulty("few-buffers", WAYS[0]), "a kernel has 5 buffers");
}

#[test]
fn a_lost_device_ends_the_program_after_what_it_has_printed() {
    let s = with_faults(PROGRAM);
    for way in WAYS {
        let (output, errors) = s.ends_with(1, &faulty("lost", way));
        assert_eq!(output, "start \n243.000000 \n");
        assert!(
            errors.starts_with("error[E0080]: the GPU was lost"),
            "{errors}"
        );
    }
}

#[test]
fn idle_buffers_make_room_and_then_memory_runs_out() {
    let each_size: String = (1..6)
        .map(|size| format!("save(\"{size}.npy\", random(1, {size}000));"))
        .collect();
    let s = with_faults(&format!("def main() {{ {each_size} }}"));
    s.ok(&faulty("little-memory", "toyc p.toy -opt && cksum *.npy > sums; rm *.npy; toyc p.toy -opt --device=gpu; cksum *.npy | diff - sums"));
    s.write(
        "p.toy",
        "def main() { print(random(1, 90, 90) @ random(2, 90, 90)); }",
    );
    for way in WAYS {
        s.fails(
            1,
            &faulty("little-memory", way),
            "error[E0045]: out of memory: the GPU has no room for a buffer of 64800 bytes",
        );
    }
}

/// Otherwise the silence of all the other tests would say nothing.
#[test]
fn the_validation_layer_sees_a_missing_barrier() {
    assert!(
        with_faults(PROGRAM)
            .ok(&faulty("no-barriers", WAYS[0]))
            .contains("SYNC-HAZARD")
    );
}

#[test]
fn flags_that_would_leave_the_program_on_the_cpu_are_refused() {
    let s = Sandbox::with(PROGRAM);
    for device in ["tpu", "gpu:", "gpu:-1", "gpu0", ""] {
        s.fails(
            2,
            &format!("toyc p.toy --device={device}"),
            "`cpu`, `gpu`, or `gpu:N`",
        );
    }
    s.fails(
        2,
        "toyc p.toy --device=gpu -emit=interp",
        "the interpreter runs only on the CPU",
    );
    s.fails(
        2,
        "toyc p.toy --device=gpu -emit=obj --target=riscv64-linux-gnu",
        "only by code for this machine",
    );
    s.fails(
        2,
        "toyc p.toy -emit=llvm -o p.ll; toyc p.ll --device=gpu",
        "LLVM IR has no tensors",
    );
    let (output, errors) = s.ends_with(
        0,
        "toyc p.toy --device=gpu --pass-pipeline=\"$(toyc p.toy --print-pipeline)\"",
    );
    assert_eq!(output, PRINTED);
    assert!(errors.starts_with("warning[W0009]"), "{errors}");
}
