//! Compiles this crate a second time, into the object that toyc links into its output.
//!
//! It depends on `ash`, so Cargo does that, from a manifest of its own. That has no lock file, so both manifests name one
//! exact version. The profile is given as flags, which outrank any that the surrounding build has in its environment.

use std::{env, fs, path::Path};
use toy_build::object::{extract, run, tool};

const ENTRY_POINTS: [&str; 6] = ["open", "launch", "read", "write", "forget", "close"];

const MANIFEST: &str = r#"
[package]
name = "toy-vulkan"
edition = "2024"

[lib]
crate-type = ["staticlib"]

[dependencies]
ash = { version = "=0.38.0", default-features = false }

[workspace]
"#;

const PROFILE: [&str; 5] = [
    "opt-level='s'",
    "lto=true",
    "panic='abort'",
    "debug=false",
    "debug-assertions=false",
];

fn main() {
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-check-cfg=cfg(standalone)");
    let (out, target) = (
        toy_build::out_dir(),
        env::var("TARGET").expect("cargo sets TARGET"),
    );
    let manifest = toy_build::generate("Cargo.toml", MANIFEST);
    let sources = Path::new("src")
        .canonicalize()
        .expect("the crate has sources");
    _ = fs::remove_file(out.join("src"));
    std::os::unix::fs::symlink(sources, out.join("src")).expect("OUT_DIR can be written to");

    // The surrounding build has fetched `ash`.
    run(tool("CARGO", "cargo")
        .args([
            "rustc",
            "--release",
            "--offline",
            "--target",
            &target,
            "--manifest-path",
        ])
        .arg(manifest)
        .args(PROFILE.map(|setting| format!("--config=profile.release.{setting}")))
        .arg("--target-dir")
        .arg(out.join("target"))
        .args(["--", "--cfg=standalone", "--cap-lints=allow"])
        .env("CARGO_ENCODED_RUSTFLAGS", "-Crelocation-model=pic")
        .env("CARGO_BUILD_BUILD_DIR", out.join("target"))
        .env_remove("RUSTC_WORKSPACE_WRAPPER"));

    let archive = out
        .join("target")
        .join(target)
        .join("release/libtoy_vulkan.a");
    extract(
        &archive,
        &ENTRY_POINTS.map(|name| format!("toy_rt_gpu_{name}")),
        &out.join("toy_vulkan.o"),
    );
}
