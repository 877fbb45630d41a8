//! What the build scripts share: finding LLVM, and compiling C++ against it.

#![forbid(unsafe_code)]

use std::{env, path::PathBuf};

/// The folder in which LLVM 22 and MLIR are installed.
pub fn llvm_prefix() -> PathBuf {
    println!("cargo::rerun-if-env-changed=MLIR_SYS_220_PREFIX");
    let prefix = env::var_os("MLIR_SYS_220_PREFIX");
    prefix
        .expect("MLIR_SYS_220_PREFIX should be the output of `llvm-config-22 --prefix`")
        .into()
}

/// The folder for generated files.
pub fn out_dir() -> PathBuf {
    env::var_os("OUT_DIR").expect("cargo sets OUT_DIR").into()
}

/// Compiles one C++ file, which may include generated ones, into a library that the crate links.
pub fn compile(file: &str, library: &str) {
    println!("cargo::rerun-if-changed={file}");
    cc::Build::new()
        .cpp(true)
        .std("c++17")
        .flags([
            "-fno-exceptions",
            "-fno-rtti",
            "-Wno-unused-parameter",
            "-isystem",
        ])
        .flag(llvm_prefix().join("include"))
        .include(out_dir())
        .define("NDEBUG", None)
        .debug(false)
        .opt_level(1)
        .file(file)
        .compile(library);
}
