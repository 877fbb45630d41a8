//! Compiles the C++ glue for what MLIR's C API lacks.

use std::{env, path::PathBuf};

fn main() {
    println!("cargo::rerun-if-changed=src/glue.cpp");
    println!("cargo::rerun-if-env-changed=MLIR_SYS_220_PREFIX");
    let prefix = env::var_os("MLIR_SYS_220_PREFIX")
        .expect("MLIR_SYS_220_PREFIX should be the output of `llvm-config-22 --prefix`");
    cc::Build::new()
        .cpp(true)
        .std("c++17")
        .flags(["-fno-exceptions", "-fno-rtti", "-isystem"])
        .flag(PathBuf::from(prefix).join("include"))
        .define("NDEBUG", None)
        .debug(false)
        .opt_level(1)
        .file("src/glue.cpp")
        .compile("toy_mlir_glue");
}
