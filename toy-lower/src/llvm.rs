//! The passes of our own on the way to the LLVM dialect, one to a file. MLIR's conversions do the rest.
//!
//! A program of the tutorial needs three: `print.rs`, `linkage.rs` and `allocator.rs`.

mod addresses;
mod allocator;
mod branches;
mod checks;
pub(crate) mod cpuid;
mod debug_info;
mod dialects;
mod entry;
mod expand;
mod files;
mod linkage;
mod output;
mod pinning;
mod print;
mod printers;
mod show;
pub(crate) mod support;
mod temporaries;
mod threads;
mod wide_calls;

pub(crate) use addresses::PASS_ADDRESSES;
pub(crate) use allocator::{DEFINE_ALLOCATOR, is_allocator};
pub(crate) use branches::FLATTEN_LOOPS;
pub(crate) use checks::LOWER_CHECKS;
pub(crate) use debug_info::DEBUG_INFO;
pub use dialects::check_dialects;
pub(crate) use entry::WRAP_ENTRY;
pub use entry::{EntryResult, MainResults, wrap_entry};
pub(crate) use expand::EXPAND_OPS;
pub(crate) use files::LOWER_FILES;
pub(crate) use linkage::{SET_LINKAGE, forward};
pub(crate) use pinning::PIN_BUFFERS;
pub(crate) use print::LOWER_PRINT;
pub(crate) use temporaries::KEEP_TEMPORARIES;
pub(crate) use threads::OUTLINE_THREADS;

use crate::names::RESERVE_NAMES;
use toy_mlir::{Action, Pass};

/// The option of the passes that can call the run-time support.
pub(crate) const NO_RUNTIME: &str = "no-runtime";

/// `toy-prepare-llvm`
pub(crate) static PREPARE_LLVM: Pass = Pass {
    name: "toy-prepare-llvm",
    summary: "Runs the twelve passes from toy-reserve-names to toy-define-allocator, in one.",
    options: &[(
        NO_RUNTIME,
        "use only the C library: one thread, and no `load` or `save`",
    )],
    dialects: &["arith", "cf", "func", "llvm", "math", "memref", "scf"],
    action: Action::Passes(&[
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
    ]),
};
