//! Turns the TableGen files into C++ with `mlir-tblgen`, and compiles that with the dialect's glue.

use std::process::Command;

const GENERATED: [(&str, &str, &str); 9] = [
    ("src/toy.td", "-gen-dialect-decls", "dialect.h.inc"),
    ("src/toy.td", "-gen-dialect-defs", "dialect.cpp.inc"),
    ("src/toy.td", "-gen-typedef-decls", "types.h.inc"),
    ("src/toy.td", "-gen-typedef-defs", "types.cpp.inc"),
    ("src/toy.td", "-gen-op-interface-decls", "interfaces.h.inc"),
    ("src/toy.td", "-gen-op-interface-defs", "interfaces.cpp.inc"),
    ("src/extensions.td", "-gen-op-decls", "ops.h.inc"),
    ("src/extensions.td", "-gen-op-defs", "ops.cpp.inc"),
    ("src/patterns.td", "-gen-rewriters", "patterns.cpp.inc"),
];

fn main() {
    println!("cargo::rerun-if-changed=src/syntax.h");
    let prefix = toy_build::llvm_prefix();
    for (source, generator, file) in GENERATED {
        println!("cargo::rerun-if-changed={source}");
        let status = Command::new(prefix.join("bin/mlir-tblgen"))
            .args([generator, source, "-I", ".", "-I", "src", "-I"])
            .arg(prefix.join("include"))
            .arg("-o")
            .arg(toy_build::out_dir().join(file))
            .status()
            .expect("mlir-tblgen should be installed; `scripts/setup` does that");
        assert!(status.success(), "mlir-tblgen {generator} failed");
    }
    toy_build::compile("src/dialect.cpp", "toy_dialect");
}
