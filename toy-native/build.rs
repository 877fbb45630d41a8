//! Compiles the C++ glue for what LLVM's C API lacks.

fn main() {
    toy_build::compile("src/glue.cpp", "toy_native_glue");
}
