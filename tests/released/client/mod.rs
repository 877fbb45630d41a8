//! A client of every crate, as it could have been written on the day of a release.
//!
//! Most of it is checked by compiling: each macro below uses an item in the most demanding way that
//! Rust allows.

#![allow(deprecated, reason = "released items may be deprecated, but must stay")]
#![allow(clippy::type_complexity, reason = "signatures are spelt out in full")]

/// Stands for a value, in code that is compiled and never run.
fn some<T>() -> T {
    unreachable!("this is never called")
}

/// Builds a struct, so it cannot gain, lose or change a field.
macro_rules! closed_struct {
    ($($name:ident)::+ { $($field:ident: $ty:ty),* }) => {
        const _: fn() = || _ = $($name)::+ { $($field: super::some::<$ty>()),* };
    };
}

/// Reads fields, of a struct that may gain more.
macro_rules! open_struct {
    ($name:ty { $($field:ident: $ty:ty),* }) => {
        $(const _: fn(&$name) -> &$ty = |value| &value.$field;)*
    };
}

/// Builds variants, of an enum that may gain more. A tuple's fields are called 0, 1 and so on.
macro_rules! open_enum {
    ($name:ty { $($variant:ident $({ $($field:tt: $ty:ty),* })?),* }) => {
        const _: fn() = || {
            type This = $name;
            $(_ = This::$variant $({ $($field: super::some::<$ty>()),* })?;)*
        };
    };
}

/// Also matches the enum with no wildcard, so it cannot gain a variant.
macro_rules! closed_enum {
    ($name:ty { $($variant:ident $({ $($field:tt: $ty:ty),* })?),* }) => {
        open_enum!($name { $($variant $({ $($field: $ty),* })?),* });
        const _: fn($name) = |value| {
            type This = $name;
            match value {
                $(This::$variant $({ $($field: _),* })? => {})*
            }
        };
    };
}

/// Gives functions and constants their types. `'c` is the life of an MLIR context.
macro_rules! items {
    ($($item:expr => $ty:ty;)*) => {
        const _: fn() = || {
            #[allow(clippy::extra_unused_lifetimes, reason = "only some lists use it")]
            fn check<'c>() {
                $(let _: $ty = $item;)*
            }
            check()
        };
    };
}

/// Asks for a type's traits.
macro_rules! implements {
    ($($ty:ty: $($bound:path),+;)*) => {
        $(const _: fn() = || {
            fn check<T: $($bound +)+>() {}
            check::<$ty>()
        };)*
    };
}

mod ast;
mod compiler;
mod dialect;
mod lower;
mod mlir;
mod running;
