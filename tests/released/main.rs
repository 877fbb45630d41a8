//! What is released must go on working: stored files, and programs that use the crates.
//!
//! These tests only grow. If one fails, mend the compiler; see `docs/stability.md`.

mod client;
mod stored;
#[path = "../support/mod.rs"]
mod support;
