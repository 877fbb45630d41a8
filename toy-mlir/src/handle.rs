//! Handles to operations, blocks and values. All are `Copy`, and compare by identity.
//!
//! Every `unsafe` block under here calls the C API on a handle that is live: [`crate::Ir`] frees nothing
//! while a handle with its lifetime exists. The C API checks no index, so these methods do.

mod block;
mod op;
mod value;

use mlir_sys::{MlirBlock, MlirOperation, MlirValue};
use std::marker::PhantomData;

macro_rules! handle {
    ($(#[$doc:meta])* $name:ident($raw:ident)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name<'c>(pub(crate) $raw, PhantomData<&'c ()>);

        impl $name<'_> {
            pub(crate) fn new(raw: $raw) -> Option<Self> {
                (!raw.ptr.is_null()).then_some(Self(raw, PhantomData))
            }

            /// Wraps a handle of the C API.
            ///
            /// # Safety
            /// What it points to must not be freed during the lifetime.
            pub unsafe fn from_raw(raw: $raw) -> Self {
                Self::new(raw).expect("the handle is not null")
            }

            /// The handle of the C API.
            pub fn to_raw(self) -> $raw {
                self.0
            }
        }

        impl PartialEq for $name<'_> {
            fn eq(&self, other: &Self) -> bool {
                self.0.ptr == other.0.ptr
            }
        }

        impl Eq for $name<'_> {}

        impl std::hash::Hash for $name<'_> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.0.ptr.hash(state);
            }
        }
    };
}

handle! {
    /// An operation.
    Op(MlirOperation)
}
handle! {
    /// A list of operations, with arguments.
    Block(MlirBlock)
}
handle! {
    /// The result of an operation, or the argument of a block.
    Value(MlirValue)
}

/// Calls the C API on live handles.
macro_rules! live {
    ($call:expr) => {
        // SAFETY: see the comment at the top of `handle.rs`.
        unsafe { $call }
    };
}

use live;

/// `index` as the C API takes it. Panics unless it is less than `count`.
fn in_range(what: &str, index: usize, count: isize) -> isize {
    match isize::try_from(index) {
        Ok(index) if index < count => index,
        Ok(_) | Err(_) => panic!("there is no {what} {index}, among {count}"),
    }
}
