//! A small safe layer over melior and the MLIR C API.
