//! Compiles the C++ glue for what MLIR's C API lacks.

fn main() {
    toy_build::compile("src/glue.cpp", "toy_mlir_glue");
    toy_build::compile("src/conversion/glue.cpp", "toy_mlir_conversion");
    toy_build::compile("src/tool/glue.cpp", "toy_mlir_tool");
}
