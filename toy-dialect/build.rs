//! Turns `toy.td` into C++ with `mlir-tblgen`, and compiles that with the dialect's glue.

use std::process::Command;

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
    let prefix = toy_build::llvm_prefix();
    for (generator, file) in GENERATED {
        let status = Command::new(prefix.join("bin/mlir-tblgen"))
            .args([generator, "src/toy.td", "-I"])
            .arg(prefix.join("include"))
            .arg("-o")
            .arg(toy_build::out_dir().join(file))
            .status()
            .expect("mlir-tblgen should be installed; `scripts/setup` does that");
        assert!(status.success(), "mlir-tblgen {generator} failed");
    }
    toy_build::compile("src/dialect.cpp", "toy_dialect");
}
