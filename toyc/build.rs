//! Links the binary so that it starts fast, and needs few shared libraries.
//!
//! LLVM and MLIR have hundreds of thousands of pointers in their tables. The loader would fix them
//! up at every start: all of them in a position-independent executable, and else those that point
//! into a shared C++ library.

use std::{env, fs, os::unix::fs::symlink, path::PathBuf, process::Command};

const ARCHIVES: [&str; 4] = ["libstdc++.a", "libffi.a", "libz.a", "libzstd.a"];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-link-arg-bins=-no-pie");

    // The linker takes a library from the first folder that has it in either form.
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for name in ARCHIVES {
        _ = fs::remove_file(folder.join(name));
        if let Some(archive) = find(name) {
            symlink(archive, folder.join(name)).expect("OUT_DIR can be written to");
        }
    }
    println!("cargo::rustc-link-search=native={}", folder.display());
}

fn find(archive: &str) -> Option<PathBuf> {
    let output = Command::new("cc")
        .arg(format!("-print-file-name={archive}"))
        .output()
        .ok()?;
    Some(PathBuf::from(str::from_utf8(&output.stdout).ok()?.trim()))
        .filter(|path| path.is_absolute())
}
