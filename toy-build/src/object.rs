//! Making an object of a static library, for toyc to link into its output.

use std::{env, path::Path, process::Command};

/// Makes an object of what the entry points reach, in which only they are global.
pub fn extract(archive: &Path, entry_points: &[String], object: &Path) {
    let each = |flag: &'static str| {
        entry_points
            .iter()
            .map(move |name| format!("{flag}={name}"))
    };
    run(tool("LD", "ld")
        .args(["-r", "--gc-sections", "-z", "noexecstack"])
        .args(each("--undefined"))
        .arg(archive)
        .arg("-o")
        .arg(object));
    run(tool("OBJCOPY", "objcopy")
        .args(["--strip-debug", "--strip-unneeded"])
        .args([".group", ".llvmbc", ".llvmcmd"].map(|name| format!("--remove-section={name}")))
        .args(each("--keep-global-symbol"))
        .arg(object));
}

/// The program that the environment variable names, or else the usual one.
pub fn tool(variable: &str, usual: &str) -> Command {
    println!("cargo::rerun-if-env-changed={variable}");
    Command::new(env::var_os(variable).unwrap_or_else(|| usual.into()))
}

/// Runs a command and returns what it printed. A failure ends the build.
pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| {
        let program = command.get_program().display();
        panic!("cannot run {program}: {error}; scripts/setup installs what the build needs")
    });
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed:\n{errors}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}
