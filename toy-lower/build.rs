//! Compiles the C++ glue for what LLVM's C API lacks.

fn main() {
    toy_build::compile("src/native/glue.cpp", "toy_lower_glue");
}
