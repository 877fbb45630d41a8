//! Names for the functions and globals that a pass adds to a module.

use crate::symbol_name;
use rustc_hash::{FxHashMap, FxHashSet};
use toy_mlir::Ir;

/// The symbols of a module. It holds no handle, so a conversion pattern can keep it.
pub struct Symbols {
    existing: FxHashSet<String>,
    next_number: FxHashMap<String, usize>,
}

impl Symbols {
    pub fn new(ir: Ir<'_>) -> Self {
        let names = ir.module().body().ops().filter_map(symbol_name);
        Self {
            existing: names.map(str::to_owned).collect(),
            next_number: FxHashMap::default(),
        }
    }

    /// Whether something had this name when the pass began.
    pub fn has(&self, name: &str) -> bool {
        self.existing.contains(name)
    }

    /// `toy.stem`, then `toy.stem.1` and so on. No Toy name has a dot, but MLIR input can.
    pub fn fresh(&mut self, stem: &str) -> String {
        let number = self.next_number.entry(stem.to_owned()).or_default();
        loop {
            let name = if *number == 0 {
                format!("toy.{stem}")
            } else {
                format!("toy.{stem}.{number}")
            };
            *number += 1;
            if !self.existing.contains(&name) {
                return name;
            }
        }
    }
}
