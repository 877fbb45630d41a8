//! The crate as its users see it. Start with `walkthrough.rs`; the rest make mistakes on purpose.

mod contexts;
mod erasing;
mod indices;
mod modules;
mod panics;
mod patterns;
mod printing;
mod support;
mod walkthrough;
mod warnings;
