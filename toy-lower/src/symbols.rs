//! Names for the functions and globals that a pass adds to a module.

use crate::emit::symbol_name;
use rustc_hash::FxHashMap;
use toy_mlir::{Ir, Op};

/// The symbols of a module.
pub(crate) struct Symbols<'c> {
    existing: FxHashMap<&'c str, Op<'c>>,
    next_number: FxHashMap<String, usize>,
}

impl<'c> Symbols<'c> {
    pub(crate) fn new(ir: Ir<'c>) -> Self {
        let named = ir
            .module()
            .body()
            .ops()
            .filter_map(|op| Some((symbol_name(op)?, op)));
        Self {
            existing: named.collect(),
            next_number: FxHashMap::default(),
        }
    }

    /// What had this name when the pass began.
    pub(crate) fn get(&self, name: &str) -> Option<Op<'c>> {
        self.existing.get(name).copied()
    }

    /// `toy.stem`, then `toy.stem.1` and so on. No Toy name has a dot, but MLIR input can.
    pub(crate) fn fresh(&mut self, stem: &str) -> String {
        let number = self.next_number.entry(stem.to_owned()).or_default();
        loop {
            let name = if *number == 0 {
                format!("toy.{stem}")
            } else {
                format!("toy.{stem}.{number}")
            };
            *number += 1;
            if !self.existing.contains_key(name.as_str()) {
                return name;
            }
        }
    }
}
