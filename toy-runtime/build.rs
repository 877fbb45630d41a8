//! Compiles this crate a second time, into the object that toyc links into its output.
//!
//! 1. `rustc` builds a static library, with the parts of `core` that it uses.
//! 2. `ld -r` keeps what the entry points reach, as one relocatable object.
//! 3. `objcopy` hides every other name, so that two Toy libraries can share a program.
//! 4. `nm` lists what the object needs from the C library.
//!
//! `rustc` is called directly, with none of the flags of the surrounding build: a sanitizer or
//! `target-cpu=native` there must not end up in the programs that toyc compiles.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

const ENTRY_POINTS: [&str; 4] = [
    "toy_rt_print",
    "toy_rt_load",
    "toy_rt_save",
    "toy_rt_parallel",
];

fn main() {
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-check-cfg=cfg(standalone)");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let target = env::var("TARGET").expect("cargo sets TARGET");
    let archive = out.join("libtoy_runtime.a");
    let object = out.join("toy_runtime.o");

    run(tool("RUSTC", "rustc")
        .args(["src/lib.rs", "--crate-name=toy_runtime", "--edition=2024"])
        .args(["--crate-type=staticlib", "--cfg=standalone"])
        .args(["-Copt-level=3", "-Clto", "-Ccodegen-units=1"])
        .args(["-Cpanic=abort", "-Crelocation-model=pic"])
        .args(["--cap-lints=allow", "--target", &target, "-o"])
        .arg(&archive));
    run(tool("LD", "ld")
        .args(["-r", "--gc-sections", "-z", "noexecstack"])
        .args(ENTRY_POINTS.map(|name| format!("--undefined={name}")))
        .arg(&archive)
        .arg("-o")
        .arg(&object));
    run(tool("OBJCOPY", "objcopy")
        .args(["--strip-debug", "--strip-unneeded"])
        .args([".group", ".llvmbc", ".llvmcmd"].map(|name| format!("--remove-section={name}")))
        .args(ENTRY_POINTS.map(|name| format!("--keep-global-symbol={name}")))
        .arg(&object));

    let undefined = run(tool("NM", "nm").args(["-u", "-P"]).arg(&object));
    let imports: Vec<_> = undefined
        .lines()
        .filter_map(|line| line.split(' ').next())
        .collect();
    fs::write(out.join("imports.rs"), format!("&{imports:?}")).expect("OUT_DIR is writable");
}

/// The program that the environment variable names, or else the usual one.
fn tool(variable: &str, usual: &str) -> Command {
    println!("cargo::rerun-if-env-changed={variable}");
    Command::new(env::var_os(variable).unwrap_or_else(|| usual.into()))
}

/// Runs a command and returns what it printed. A failure ends the build.
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| {
        let program = command.get_program().display();
        panic!("cannot run {program}: {error}; scripts/setup installs what the build needs")
    });
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed:\n{errors}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}
