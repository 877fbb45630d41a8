//! How a program is compiled.

use crate::{Chapter, Device, EntryResult, Instruments, Linker, Pipeline};
use std::path::PathBuf;

/// The settings of a [`Compiler`](crate::Compiler). Start from the default, and change fields.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Whether to optimise.
    pub optimize: bool,
    /// Whether to make line tables for a debugger.
    pub debug_info: bool,
    /// The chapter of the tutorial to behave as.
    pub chapter: Option<Chapter>,
    /// The target triple; this machine's by default.
    pub triple: Option<String>,
    /// The processor, or `native`. By default the JIT uses this machine's. Files are for the baseline, and when
    /// optimised for x86-64 also have versions of their hot code for newer processors.
    pub cpu: Option<String>,
    /// Where tensors are computed.
    pub device: Device,
    /// Passes to run in place of the default ones.
    pub pipeline: Option<Pipeline>,
    /// Passes to add to those, each list after every run of the pass that it names. A pass that cannot
    /// run on a module is nested for you.
    pub run_after: Vec<(String, Pipeline)>,
    /// Passes to run last, on the stage's own MLIR; nested in the same way.
    pub passes: Pipeline,
    /// Whether the input is a crash reproducer, whose passes are to run in place of the default ones.
    pub run_reproducer: bool,
    /// Files of rewrite rules: PDLL, or PDL if the name ends in `.mlir`.
    pub patterns: Vec<PathBuf>,
    /// A script in the transform dialect, to apply when the program has become linalg.
    pub schedule: Option<PathBuf>,
    /// Where PDLL looks for the files that it includes.
    pub include_folders: Vec<PathBuf>,
    /// Whether MLIR input may have operations of unknown dialects.
    pub allow_unregistered_dialects: bool,
    /// Whether to leave out the verifier even after passes on IR that toyc did not make.
    pub skip_verifier: bool,
    /// Whether a stage of MLIR is emitted as bytecode, not as text.
    pub bytecode: bool,
    /// How IR is printed, and what else the pass manager reports.
    pub instruments: Instruments,
    /// The function at which an MLIR program starts; `main` by default.
    pub entry: Option<String>,
    /// What that function must return, which is then printed. By default an `i32` is the exit code, and
    /// any other result is printed.
    pub entry_result: Option<EntryResult>,
    /// Shared libraries in which the JIT finds `extern` functions.
    pub load: Vec<PathBuf>,
    /// Where executables and libraries find them.
    pub linker: Linker,
}
