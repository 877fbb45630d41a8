//! How a program is compiled.

use crate::{Chapter, Instruments, Linker, Pipeline};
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
    /// The processor, or `native`. By default the JIT uses this machine's, and files the baseline.
    pub cpu: Option<String>,
    /// Passes to run in place of the default ones.
    pub pipeline: Option<Pipeline>,
    /// Files of rewrite rules: PDLL, or PDL if the name ends in `.mlir`.
    pub patterns: Vec<PathBuf>,
    /// How IR is printed, and what else the pass manager reports.
    pub instruments: Instruments,
    /// Shared libraries in which the JIT finds `extern` functions.
    pub load: Vec<PathBuf>,
    /// Where executables and libraries find them.
    pub linker: Linker,
}
