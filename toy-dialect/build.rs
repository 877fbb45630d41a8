//! Turns `toy.td` into C++ with `mlir-tblgen`, and compiles that with the dialect's glue.

use std::{env, path::PathBuf, process::Command};

const GENERATED: [(&str, &str); 6] = [
    ("-gen-dialect-decls", "dialect.h.inc"),
    ("-gen-dialect-defs", "dialect.cpp.inc"),
    ("-gen-typedef-decls", "types.h.inc"),
    ("-gen-typedef-defs", "types.cpp.inc"),
    ("-gen-op-decls", "ops.h.inc"),
    ("-gen-op-defs", "ops.cpp.inc"),
];

fn main() {
    println!("cargo::rerun-if-changed=src/toy.td");
    println!("cargo::rerun-if-changed=src/dialect.cpp");
    println!("cargo::rerun-if-env-changed=MLIR_SYS_220_PREFIX");
    let prefix = env::var_os("MLIR_SYS_220_PREFIX")
        .expect("MLIR_SYS_220_PREFIX should be the output of `llvm-config-22 --prefix`");
    let prefix = PathBuf::from(prefix);
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));

    for (generator, file) in GENERATED {
        let status = Command::new(prefix.join("bin/mlir-tblgen"))
            .args([generator, "src/toy.td", "-I"])
            .arg(prefix.join("include"))
            .arg("-o")
            .arg(out.join(file))
            .status()
            .expect("mlir-tblgen should be installed; `make setup` does that");
        assert!(status.success(), "mlir-tblgen {generator} failed");
    }

    cc::Build::new()
        .cpp(true)
        .std("c++17")
        .flags(["-fno-exceptions", "-fno-rtti", "-Wno-unused-parameter", "-isystem"])
        .flag(prefix.join("include"))
        .include(out)
        .define("NDEBUG", None)
        .debug(false)
        .opt_level(1)
        .file("src/dialect.cpp")
        .compile("toy_dialect");
}
