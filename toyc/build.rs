//! Links the binary so that it starts fast, and needs few shared libraries.
//!
//! LLVM and MLIR have hundreds of thousands of pointers in their tables. The loader would fix them
//! up at every start: all of them in a position-independent executable, and else those that point
//! into a shared C++ library.
//!
//! A small program runs a few megabytes of their code, scattered over ninety, and spends more time on page faults than
//! on instructions. So the functions that `link-order.txt.gz` lists are put side by side.
//! `scripts/link-order` writes it.

use flate2::read::GzDecoder;
use std::{
    env,
    fs::{self, File},
    io,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::Command,
};

const ORDER: &str = "link-order.txt.gz";
const ARCHIVES: [&str; 4] = ["libstdc++.a", "libffi.a", "libz.a", "libzstd.a"];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-link-arg-bins=-no-pie");

    // The linker takes a library from the first folder that has it in either form.
    let folder = toy_build::out_dir();
    for name in ARCHIVES {
        _ = fs::remove_file(folder.join(name));
        if let Some(archive) = find(name) {
            symlink(archive, folder.join(name)).expect("OUT_DIR can be written to");
        }
    }
    println!("cargo::rustc-link-search=native={}", folder.display());

    println!("cargo::rerun-if-changed={ORDER}");
    let packed = File::open(ORDER).expect("the list is part of the crate");
    let names = io::read_to_string(GzDecoder::new(packed)).expect("the list is text");
    let order = toy_build::generate("link-order.txt", &names);
    let arguments = [
        format!("-Wl,--symbol-ordering-file={}", order.display()),
        "-Wl,--no-warn-symbol-ordering".to_owned(),
    ];
    if linker_takes(&arguments, &folder) {
        for argument in arguments {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
}

/// Whether an empty program can be linked with these arguments. Of the usual linkers, only LLD orders functions.
fn linker_takes(arguments: &[String], folder: &Path) -> bool {
    let variable = |name| env::var(name).unwrap_or_default();
    let source = toy_build::generate("empty.rs", "fn main() {}");
    let mut rustc = Command::new(variable("RUSTC"));
    rustc.arg(source).arg("--out-dir").arg(folder);
    rustc.args(["--target", &variable("TARGET")]);
    rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(arguments.iter().map(|each| format!("-Clink-arg={each}")));
    rustc.output().is_ok_and(|output| output.status.success())
}

fn find(archive: &str) -> Option<PathBuf> {
    let output = Command::new("cc")
        .arg(format!("-print-file-name={archive}"))
        .output()
        .ok()?;
    Some(PathBuf::from(str::from_utf8(&output.stdout).ok()?.trim()))
        .filter(|path| path.is_absolute())
}
