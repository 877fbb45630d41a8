//! A small layer over melior and the MLIR C API, for writing passes in Rust without `unsafe`.
//!
//! `tests/api/walkthrough.rs` is the manual: it builds, edits, rewrites and prints a module.
//!
//! | To | Use |
//! | --- | --- |
//! | write a pass, or a rewrite pattern | [`Pass`], [`Pattern`] |
//! | lower one dialect to others | [`Conversion`] |
//! | give a dialect folders, canonicalisation patterns and interfaces | [`hooks`] |
//! | take MLIR's flags in a command | [`tool`] |
//!
//! # What is checked
//!
//! melior builds IR well, but changing it takes raw pointers. Here it takes handles ([`Op`],
//! [`Block`], [`Value`]), which last for one [`Ir`] session. An operation that is erased is freed
//! only when the session ends, and a [`Pattern`] cannot erase at all: it returns a replacement.
//! What lifetimes cannot rule out is checked at run time:
//!
//! | Mistake | Checked in |
//! | --- | --- |
//! | erasing an operation while a value or a block of it, at any depth, is in use | `session.rs` |
//! | using, moving or erasing something of another module | `ownership.rs` |
//! | attaching an attribute, type or location of another context | `ownership.rs` |
//! | an index that is out of range | `handle/` |
//! | building an operation whose dialect is not loaded; moving one into itself | `builder.rs` |
//! | replacing an operation with itself, or with the wrong number of values | `greedy.rs` |
//! | folding to a value of another type | `hooks.rs` |
//! | a change in a conversion pattern that the driver could not undo | `conversion.rs`, `session.rs` |
//!
//! A failed check is a panic, or the error of the pass. A panic in a pass, a pattern or a hook comes back
//! as a [`Panic`], and one in a [verifier](Op::verify_with) as a [`Message`].
//!
//! # What is not
//!
//! Safe code can still crash in these ways:
//!
//! - **Invalid IR.** MLIR's passes, its greedy driver and its translation to LLVM assume valid IR,
//!   and an edit can leave any. [`Module::verify`] and [`Instruments::verify`] find it. Nothing
//!   verifies a type that is built, such as a vector of no lanes.
//! - **melior's own functions.** Contexts, types, attributes, locations and operations that are not
//!   yet inserted are melior's, and some of its safe functions have preconditions.
//!   [`Block::into_ref`] leads to more of them.
//! - **MLIR's flags** are global variables. [`tool::parse_flags`] races with a thread that is printing IR.
//! - **MLIR's own faults,** such as a stack overflow on very deep IR. A few operations crash as they
//!   infer their result types from the wrong operands, which a rule can ask of them.
//!
//! # Toy
//!
//! The crate depends on no dialect of its own, but it offers what Toy needs: [`Elements`] are
//! `f64`, and the native functions of [`Rules`] are those of Toy's reshape rule.

#![allow(unsafe_code)]

mod attribute;
mod builder;
mod context;
mod conversion;
mod debug_info;
mod glue;
#[doc(hidden)]
pub mod gpu;
mod greedy;
mod handle;
pub mod hooks;
#[doc(hidden)]
pub mod linear;
mod location;
mod message;
mod module;
mod ownership;
mod panic;
mod parts;
mod pass;
mod pattern;
mod pdl;
mod pipeline;
mod running;
mod schedule;
mod session;
pub mod tool;
pub mod types;

pub use attribute::{AttributeExt, Elements, constant_map, projection, reshape_map};
pub use builder::Builder;
pub use context::{Dialects, new_context};
pub use conversion::{Conversion, ConversionTarget, Replacement, Rewriter, TypeConverter};
pub use debug_info::CompileUnit;
pub use handle::{Block, Op, Value};
pub use location::{LocationExt, Position};
pub use melior::{
    Context,
    ir::{Attribute, Location, Type},
};
pub use message::{Message, Remark, Warning};
pub use module::{Module, PrintOptions};
pub use panic::Panic;
pub use pass::{Action, Pass, PassError, PassOptions};
pub use pattern::Pattern;
pub use pdl::Rules;
pub use pipeline::{Failure, Instruments, Pipeline};
#[doc(hidden)]
pub use schedule::{Schedule, ScheduleError};
pub use session::Ir;
pub use types::TypeExt;
