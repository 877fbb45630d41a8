//! Compiles the C++ glue for what MLIR's C API lacks, and keeps LLVM's unused back ends out of the link.

use std::process::Command;

/// The back ends to link, as `llvm-config --targets-built` names them.
const BACK_ENDS: [&str; 4] = ["X86", "AArch64", "RISCV", "NVPTX"];

const GLUE: [&str; 5] = [
    "src/glue.cpp",
    "src/back_ends.cpp",
    "src/old_glibc.cpp",
    "src/conversion/glue.cpp",
    "src/tool/glue.cpp",
];

fn main() {
    let built = Command::new(toy_build::llvm_prefix().join("bin/llvm-config"))
        .arg("--targets-built")
        .output()
        .expect("llvm-config should be installed; `scripts/setup` does that");
    let mut unused = String::new();
    for name in String::from_utf8_lossy(&built.stdout).split_whitespace() {
        if !BACK_ENDS.contains(&name) {
            unused += &format!("LEAVE_OUT({name})\n");
        }
    }
    toy_build::generate("unused_back_ends.inc", &unused);
    toy_build::compile_together(&GLUE, "toy_mlir_glue");
}
