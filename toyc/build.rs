//! Links the binary so that it starts fast.

fn main() {
    // LLVM and MLIR have hundreds of thousands of pointers in their tables. In a position-independent
    // executable the loader would fix up each one, every time toyc starts.
    println!("cargo::rustc-link-arg-bins=-no-pie");
}
