//! Which dialects and operations a program has, so that it meets only the passes that it needs.

use rustc_hash::FxHashSet;
use toy_mlir::Ir;

/// A set of names: those of operations, such as `math.clampf`, and those of their dialects.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Contents(FxHashSet<String>);

impl Contents {
    /// Looks through a module.
    pub fn of(ir: Ir<'_>) -> Self {
        let mut contents = Self::default();
        for op in ir.module().descendants() {
            contents.add(op.name());
        }
        contents
    }

    /// Adds a dialect, or an operation with its dialect.
    pub fn add(&mut self, name: &str) {
        if !self.has(name) {
            let dialect = name.split('.').next().unwrap_or(name);
            self.0.extend([name.to_owned(), dialect.to_owned()]);
        }
    }

    /// Whether the program has this dialect or operation.
    pub fn has(&self, name: &str) -> bool {
        self.0.contains(name)
    }
}
