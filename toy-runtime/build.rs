//! Compiles this crate a second time, into the object that toyc links into its output.
//!
//! 1. `rustc` builds a static library, with the parts of `core` that it uses.
//! 2. `ld -r` keeps what the entry points reach, as one relocatable object.
//! 3. `objcopy` hides every other name, so that two Toy libraries can share a program.
//! 4. `nm` lists what the object needs from the C library.
//!
//! Steps 2 and 3 also make an object of `src/memory`, and the first three one of the helpers in `src/runner`.
//!
//! `rustc` is called directly, with none of the flags of the surrounding build: a sanitizer or
//! `target-cpu=native` there must not end up in the programs that toyc compiles.

use std::path::{Path, PathBuf};
use std::{env, fs};
use toy_build::object::{extract, run, tool};

const ENTRY_POINTS: [&str; 4] = [
    "toy_rt_print",
    "toy_rt_load",
    "toy_rt_save",
    "toy_rt_parallel",
];

const MEMORY_ENTRY_POINTS: [&str; 2] = ["toy_rt_allocate", "toy_rt_free"];

/// What the helpers in `src/runner` are called until they are in their object.
const RUNNER_PREFIX: &str = "toy_runner.";

fn main() {
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-check-cfg=cfg(standalone, runner)");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));

    let archive = compile(&out.join("libtoy_runtime.a"), &[]);
    let object = out.join("toy_runtime.o");
    extract(&archive, &ENTRY_POINTS.map(str::to_owned), &object);
    let imports = symbols(&object, "--undefined-only");
    fs::write(out.join("imports.rs"), format!("&{imports:?}")).expect("OUT_DIR is writable");
    let object = out.join("toy_memory.o");
    extract(&archive, &MEMORY_ENTRY_POINTS.map(str::to_owned), &object);

    let archive = compile(&out.join("libtoy_runner.a"), &["--cfg=runner"]);
    let object = out.join("toy_runner.o");
    let mut helpers = symbols(&archive, "--defined-only");
    helpers.retain(|name| name.starts_with(RUNNER_PREFIX));
    extract(&archive, &helpers, &object);
    // They are weak, so that a program may have its own.
    let mut objcopy = tool("OBJCOPY", "objcopy");
    for helper in &helpers {
        let name = &helper[RUNNER_PREFIX.len()..];
        objcopy.arg(format!("--redefine-sym={helper}={name}"));
        objcopy.arg(format!("--weaken-symbol={name}"));
    }
    run(objcopy.arg(&object));
}

fn compile(archive: &Path, flags: &[&str]) -> PathBuf {
    let target = env::var("TARGET").expect("cargo sets TARGET");
    run(tool("RUSTC", "rustc")
        .args(["src/lib.rs", "--crate-name=toy_runtime", "--edition=2024"])
        .args(["--crate-type=staticlib", "--cfg=standalone"])
        .args(flags)
        .args(["-Copt-level=3", "-Clto", "-Ccodegen-units=1"])
        .args(["-Cpanic=abort", "-Crelocation-model=pic"])
        .args(["--cap-lints=allow", "--target", &target, "-o"])
        .arg(archive));
    archive.to_owned()
}

fn symbols(file: &Path, kind: &str) -> Vec<String> {
    // With a target named, `nm` reads machine code, and tries no plugin on the bitcode beside it.
    let listing = run(tool("NM", "nm")
        .args([kind, "-P", "--target=elf64-little"])
        .arg(file));
    let names = listing.lines().filter_map(|line| line.split(' ').next());
    names.map(str::to_owned).collect()
}
