//! What the build scripts share: finding LLVM, compiling C++ against it, and making objects of the run-time support.

#![forbid(unsafe_code)]

pub mod object;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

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

/// Writes a file in [`out_dir`], and returns its path.
pub fn generate(name: &str, text: &str) -> PathBuf {
    let path = out_dir().join(name);
    fs::write(&path, text).expect("OUT_DIR can be written to");
    path
}

/// Compiles one C++ file, which may include generated ones, into a library that the crate links.
pub fn compile(file: &str, library: &str) {
    println!("cargo::rerun-if-changed={file}");
    compile_file(Path::new(file), library);
}

/// The same for several files, as one unit: reading MLIR's headers is most of the work for each.
pub fn compile_together(files: &[&str], library: &str) {
    let mut includes = String::new();
    for file in files {
        println!("cargo::rerun-if-changed={file}");
        includes += &format!("#include \"{file}\"\n");
    }
    compile_file(&generate(&format!("{library}.cpp"), &includes), library);
}

fn compile_file(file: &Path, library: &str) {
    let mut build = cc::Build::new();
    build.cpp(true);
    let clang = llvm_prefix().join("bin/clang++");
    // It is quicker than GCC on MLIR's headers. A compiler that the user has named, as with `CXX`, is kept.
    if build.get_compiler().path() == "c++" && has_standard_library(&clang) {
        build.compiler(clang);
    }
    build
        .include(".")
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

/// Clang takes the headers of the newest GCC that it finds, which may have been installed without them.
fn has_standard_library(compiler: &Path) -> bool {
    let arguments = ["-E", "-x", "c++", "-include", "string", "/dev/null"];
    let output = Command::new(compiler).args(arguments).output();
    output.is_ok_and(|output| output.status.success())
}
