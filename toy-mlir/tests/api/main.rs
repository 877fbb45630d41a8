//! The crate as its users see it. Start with `walkthrough.rs`; the rest make mistakes on purpose.

mod contexts;
mod conversion;
mod erasing;
mod folding;
mod indices;
mod modules;
mod nesting;
mod panics;
mod patterns;
mod printing;
mod support;
mod walkthrough;
mod warnings;
