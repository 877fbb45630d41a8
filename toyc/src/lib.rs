//! The compiler of MLIR's Toy tutorial, in Rust.
