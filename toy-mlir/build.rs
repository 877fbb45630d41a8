//! Compiles the C++ glue for what MLIR's C API lacks.

fn main() {
    toy_build::compile("src/glue.cpp", "toy_mlir_glue");
}
