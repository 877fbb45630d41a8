//! From the toy dialect to linalg or to loops, and from loops to the LLVM dialect.
//!
//! | Step | Read |
//! | --- | --- |
//! | the tutorial's operations to affine loops, by dialect conversion | `tutorial.rs` |
//! | the whole language to linalg, by dialect conversion | `linalg.rs` |
//! | transform scripts, and taking `linalg.softmax` apart | `schedule.rs` |
//! | a version of each hot function for each processor | `multiversion.rs` |
//! | letting a host interrupt long loops | `polls.rs` |
//! | loops to the LLVM dialect | `llvm.rs` |
//! | kernels to SPIR-V or PTX, and their launches to calls | `gpu.rs` |
//! | the program's names beside the C library's | `names.rs` |
//! | what keeps MLIR's loop fusion right | `shield.rs` |
//! | the order of those passes, and of MLIR's own | [`Lowering`] |
//!
//! From linalg to fast loops is the work of `toy-opt`, and from the LLVM dialect on that of `toy-native`, whose
//! [`LlvmModule`], [`Jit`] and [`Linker`] are offered here too. This crate knows nothing of the syntax tree.

mod gpu;
mod header;
mod linalg;
mod llvm;
mod multiversion;
mod names;
mod pipeline;
mod polls;
mod scalar;
mod schedule;
mod shield;
mod show;
mod tutorial;
mod upstream;

#[doc(hidden)]
pub use gpu::{has_kernels, kernel_binary};
pub use header::header;
#[doc(hidden)]
pub use linalg::TO_LINALG;
pub use llvm::EntryResult;
#[doc(hidden)]
pub use llvm::{MainResults, check_dialects, wrap_entry};
#[doc(hidden)]
pub use multiversion::multiversion_pass;
pub use pipeline::Lowering;
#[doc(hidden)]
pub use polls::POLL_LOOPS;
#[doc(hidden)]
pub use schedule::{APPLY_SCHEDULE, DROP_SCRIPTS};
#[doc(hidden)]
pub use shield::with_shields;
pub use toy_native::{Error, Jit, Linker, LlvmContext, LlvmModule, Target, llvm_version};
#[doc(hidden)]
pub use toy_native::{Export, hosted, prepare_heap, signals};
#[doc(hidden)]
pub use toy_opt::MOST_STORES;
#[doc(hidden)]
pub use toy_vulkan::list_devices;
#[doc(hidden)]
pub use upstream::Contents;
pub use upstream::Upstream;

use linalg::{BUFFERIZE_IO, FLATTEN_STRUCTS};
use llvm::{
    DEBUG_INFO, DEFINE_ALLOCATOR, EXPAND_OPS, FLATTEN_LOOPS, KEEP_TEMPORARIES, LOWER_CHECKS,
    LOWER_FILES, LOWER_PRINT, OUTLINE_THREADS, PASS_ADDRESSES, PIN_BUFFERS, PREPARE_LLVM,
    SET_LINKAGE, WRAP_ENTRY,
};
use melior::ir::TypeLike;
use multiversion::MULTIVERSION;
use names::RESERVE_NAMES;
use shield::SHIELD_LOOPS;
use std::sync::Once;
use toy_dialect::{OpView, extensions::Extension};
use toy_mlir::{Action, Op, Pass};
use toy_opt::{LOWER_MEMREFS, LOWER_TENSORS, PLAN_BUFFERS, VECTORIZE};
use tutorial::CONVERT_TO_AFFINE;
use upstream::PREPARE_BUFFERIZE;

/// `toy-to-affine`
static TO_AFFINE: Pass = Pass {
    name: "toy-to-affine",
    summary: "Turns tensors into buffers and affine loop nests: what is left to do of the four passes from toy-flatten-structs on.",
    options: LOWER_TENSORS.options,
    dialects: &[
        "affine",
        "arith",
        "bufferization",
        "func",
        "linalg",
        "math",
        "memref",
        "scf",
        "tensor",
    ],
    action: Action::Passes(&[&REACH_LINALG, &BUFFERIZE_IO, &LOWER_TENSORS]),
};

/// A part of that. The default pipeline has run both passes already, and should not pay for them twice.
static REACH_LINALG: Pass = Pass {
    name: "toy-reach-linalg",
    summary: "Flattens structs and converts to linalg, unless that has been done.",
    options: &[],
    dialects: &[],
    action: Action::PassesFor(linalg::is_converted, &[&FLATTEN_STRUCTS, &TO_LINALG]),
};

/// Every pass of this crate, and of the optimiser.
pub static PASSES: &[&Pass] = &[
    &WRAP_ENTRY,
    &CONVERT_TO_AFFINE,
    &FLATTEN_STRUCTS,
    &TO_LINALG,
    &linalg::PREPARE_TOSA,
    &APPLY_SCHEDULE,
    &DROP_SCRIPTS,
    &schedule::DECOMPOSE,
    &BUFFERIZE_IO,
    &LOWER_TENSORS,
    &TO_AFFINE,
    &SHIELD_LOOPS,
    &PREPARE_BUFFERIZE,
    &LOWER_MEMREFS,
    &MULTIVERSION,
    &VECTORIZE,
    &PLAN_BUFFERS,
    &POLL_LOOPS,
    &RESERVE_NAMES,
    &KEEP_TEMPORARIES,
    &PIN_BUFFERS,
    &LOWER_PRINT,
    &LOWER_FILES,
    &LOWER_CHECKS,
    &EXPAND_OPS,
    &OUTLINE_THREADS,
    &PASS_ADDRESSES,
    &FLATTEN_LOOPS,
    &SET_LINKAGE,
    &DEFINE_ALLOCATOR,
    &PREPARE_LLVM,
    &DEBUG_INFO,
    &toy_opt::TO_GPU,
    &gpu::SHARE_KERNELS,
    &gpu::KEEP_KERNELS,
    &toy_opt::EXPAND_DEVICE_MATH,
    &gpu::PLACE_TRANSFERS,
    &gpu::LOWER_LAUNCHES,
    &gpu::PREPARE_SPIRV,
    &gpu::FINISH_SPIRV,
    &gpu::EMBED_KERNELS,
    &gpu::PREPARE_PTX,
];

/// Makes [`PASSES`] known by name.
pub fn register_passes() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| PASSES.iter().for_each(|pass| pass.register()));
}

/// Whether `op` is a toy operation that has still to be lowered to buffers or to numbers.
fn needs_lowering(op: Op<'_>) -> bool {
    let Some(toy_op) = OpView::of(op) else {
        return false;
    };
    if let OpView::Extension(Extension::Check(..) | Extension::Show(_)) = toy_op {
        return op.operands().any(|operand| operand.ty().is_tensor());
    }
    // Any other that works on a buffer has no second operand.
    op.operands()
        .next()
        .is_none_or(|first| !first.ty().is_mem_ref())
}
