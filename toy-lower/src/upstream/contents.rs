//! Which dialects and operations a program has, so that it meets only the passes that it needs.

use super::frees;
use rustc_hash::FxHashSet;
use toy_emit::func::{self, Func};
use toy_mlir::Ir;

/// A set of names: those of operations, such as `math.clampf`, and those of their dialects.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Contents {
    names: FxHashSet<String>,
    /// Whether a function may return a buffer that it does not own.
    has_lender: bool,
    /// Whether a function's type is also known to an indirect call, or to C through MLIR's interface.
    has_fixed_signature: bool,
}

impl Contents {
    /// Looks through a module.
    pub fn of(ir: Ir<'_>) -> Self {
        let mut contents = Self::default();
        for op in ir.module().descendants() {
            contents.add(op.name());
            if let Some(function) = Func::of(op) {
                contents.has_lender |= frees::may_lend(function);
                contents.has_fixed_signature |=
                    function.body().is_some() && function.has_c_interface();
            }
            contents.has_fixed_signature |= func::as_address(op).is_some();
        }
        contents
    }

    /// Adds a dialect, or an operation with its dialect.
    pub fn add(&mut self, name: &str) {
        if !self.has(name) {
            let dialect = name.split('.').next().unwrap_or(name);
            self.names.extend([name.to_owned(), dialect.to_owned()]);
        }
    }

    /// Whether private functions are to say, in a further result, if the caller owns a buffer that they return.
    pub(crate) fn needs_dynamic_ownership(&self) -> bool {
        self.has_lender && !self.has_fixed_signature
    }

    /// Whether the program has this dialect or operation.
    pub fn has(&self, name: &str) -> bool {
        self.names.contains(name)
    }
}
