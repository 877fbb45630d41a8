//! Tests of the `toyc` command, of the files that it makes, and of its errors.

mod devices;
mod errors;
mod examples;
mod flags;
mod format;
mod habits;
mod hint;
mod hosts;
mod indices;
mod input;
mod libraries;
mod limits;
mod memory;
mod mlir_flags;
mod output;
mod shell;
mod signals;
#[path = "../support/mod.rs"]
mod support;
mod targets;
mod versions;
