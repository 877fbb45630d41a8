//! A small safe layer over melior and the MLIR C API, for writing passes in Rust.
//!
//! melior builds IR well, but changing it takes raw handles, and two mistakes with them crash.
//! This crate closes both:
//!
//! - **A handle outliving its operation.** Handles ([`Op`], [`Block`], [`Value`]) last for one
//!   [`Ir`] session, and an operation erased in it is freed only when the session ends. A
//!   [`Pattern`] cannot erase at all: it returns a replacement.
//! - **Building an operation of a dialect that is not loaded.** A [`Pass`] names the dialects that
//!   it builds, and [`Builder::insert`] checks.
//!
//! Types, attributes and locations belong to the context and never dangle, so those are melior's
//! own, with a few more methods. This crate knows nothing of Toy.

#![allow(unsafe_code)]

mod attribute;
mod builder;
mod context;
mod debug_info;
mod glue;
mod handle;
mod location;
mod message;
mod module;
mod pass;
mod pattern;
mod pdl;
mod pipeline;
pub mod types;

pub use attribute::{AttributeExt, Elements, constant_map, projection};
pub use builder::{Builder, Ir};
pub use context::{Dialects, new_context};
pub use debug_info::CompileUnit;
pub use handle::{Block, Op, Value};
pub use location::{LocationExt, Position};
pub use melior::{
    Context,
    ir::{Attribute, Location, Type},
};
pub use message::Message;
pub use module::{Module, PrintOptions};
pub use pass::{Action, Pass, PassError, PassOptions};
pub use pattern::Pattern;
pub use pdl::Rules;
pub use pipeline::{Failure, Instruments, Pipeline};
pub use types::TypeExt;
