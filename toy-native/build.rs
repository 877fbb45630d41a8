//! Compiles the C++ glue for what LLVM's C API and Rust lack.

fn main() {
    toy_build::compile_together(&["src/glue.cpp", "src/hosted/glue.cpp"], "toy_native_glue");
}
