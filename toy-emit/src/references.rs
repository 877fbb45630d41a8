//! Who refers to each function of a module.

use crate::func::{self, Func};
use rustc_hash::FxHashMap;
use toy_mlir::Op;

/// The operations that call each function, and those that take its address.
#[derive(Default)]
pub struct References<'c> {
    calls: FxHashMap<&'c str, Vec<Op<'c>>>,
    addresses: FxHashMap<&'c str, Vec<Op<'c>>>,
}

impl<'c> References<'c> {
    pub fn among(ops: &[Op<'c>]) -> Self {
        let mut found = Self::default();
        for &op in ops {
            if let Some(name) = func::as_call(op) {
                found.calls.entry(name).or_default().push(op);
            } else if let Some(name) = func::as_address(op) {
                found.addresses.entry(name).or_default().push(op);
            }
        }
        found
    }

    pub fn calls(&self, function: Func<'c>) -> &[Op<'c>] {
        self.calls.get(function.name()).map_or(&[], Vec::as_slice)
    }

    pub fn addresses(&self, function: Func<'c>) -> &[Op<'c>] {
        self.addresses
            .get(function.name())
            .map_or(&[], Vec::as_slice)
    }

    /// Whether it may be called from anywhere.
    pub fn is_addressed(&self, function: Func<'c>) -> bool {
        !self.addresses(function).is_empty()
    }
}
