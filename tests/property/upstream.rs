//! Lowering by MLIR's own passes, with none of toyc's optimiser.

use crate::toyc::{Case, Failure, Mode};

const LLVM: &str = env!("MLIR_SYS_220_PREFIX");

/// From tensors to loops, with further options for `one-shot-bufferize`. Nothing is freed.
fn to_loops(options: &str) -> String {
    format!(
        "convert-elementwise-to-linalg,convert-tensor-to-linalg,empty-tensor-to-alloc-tensor,\
         one-shot-bufferize{{{options} allow-return-allocs-from-loops bufferize-function-boundaries \
         function-boundary-type-conversion=identity-layout-map}},\
         convert-bufferization-to-memref,convert-linalg-to-loops"
    )
}

const TO_LLVM: &str = "expand-strided-metadata,lower-affine,convert-scf-to-cf,arith-expand,\
    convert-vector-to-llvm,convert-math-to-llvm,convert-math-to-libm,finalize-memref-to-llvm,\
    convert-to-llvm,reconcile-unrealized-casts";

/// What a program in plain MLIR prints under `mlir-opt` and `mlir-runner`.
pub(crate) fn run(case: &Case) -> Result<String, Failure> {
    let mode = Mode::new("upstream", &[]);
    // Every write is to a copy, so that no analysis of upstream's has to be right.
    let loops = to_loops("copy-before-write");
    // With that option, MLIR 22 reads uninitialised memory at a `func.call`, and on some processors hangs or crashes.
    let inline = "lower-affine,inline{default-pipeline=''}";
    let pipeline = format!("--pass-pipeline=builtin.module({inline},{loops},{TO_LLVM})");
    let lower = ["../case.mlir", &pipeline, "-o", "lowered.mlir"];
    case.tool(&mode, &format!("{LLVM}/bin/mlir-opt"), &lower)?;
    let libraries = format!("-shared-libs={LLVM}/lib/libmlir_c_runner_utils.so");
    let run = ["lowered.mlir", "-entry-point-result=void", &libraries];
    case.tool(&mode, &format!("{LLVM}/bin/mlir-runner"), &run)
}

/// The pipeline for a Toy program's linalg dump. It takes from toyc's `default` one only what comes
/// after the loops, where printing and files become calls.
pub(crate) fn pipeline_for_dump(default: &str) -> String {
    let start = default.find("toy-reserve-names").expect("it goes to LLVM");
    let rest = default[start..].trim();
    let loops = to_loops("");
    let pipeline = format!("builtin.module(toy-bufferize-io,toy-prepare-bufferize,{loops},{rest}");
    for own in ["toy-to-affine", "toy-vectorize", "toy-plan-buffers"] {
        assert!(!pipeline.contains(own), "{pipeline}");
    }
    pipeline
}
