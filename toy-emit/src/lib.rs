//! Building and recognising the operations of MLIR's own dialects, one module for each.
//!
//! The names of operations and attributes stand here, or in a pass's table of scalar operations. The crate is internal to toyc:
//! its items are public only for the other crates, and may change in any release.

#![doc(hidden)]
#![forbid(unsafe_code)]
#![allow(missing_docs, reason = "most helpers are named after their operations")]

pub mod affine;
pub mod arith;
pub mod callable;
pub mod counted;
pub mod func;
pub mod gpu;
pub mod linalg;
pub mod llvm;
pub mod marks;
pub mod memref;
pub mod number;
mod references;
pub mod scan;
pub mod scf;
pub mod shaped;
pub mod shapes;
pub mod slices;
pub mod spirv;
pub mod structured;
mod symbols;
pub mod tensor;
pub mod vector;
mod version;
pub mod views;
pub mod x86;

pub use references::References;
pub use symbols::Symbols;
pub use version::Version;

use melior::ir::{
    Region,
    attribute::{
        DenseI32ArrayAttribute, DenseI64ArrayAttribute, IntegerAttribute, StringAttribute,
    },
    operation::OperationBuilder,
};
use toy_mlir::{Attribute, AttributeExt, Builder, Op, Type, Value, types};

fn op<'c>(b: Builder<'c>, name: &str, operands: &[Value<'c>], results: &[Type<'c>]) -> Op<'c> {
    op_with_regions(b, name, operands, results, 0)
}

fn op_with_regions<'c>(
    b: Builder<'c>,
    name: &str,
    operands: &[Value<'c>],
    results: &[Type<'c>],
    regions: usize,
) -> Op<'c> {
    let op = OperationBuilder::new(name, b.location())
        .add_operands(&Value::list(operands))
        .add_results(results)
        .add_regions_vec((0..regions).map(|_| Region::new()).collect());
    b.insert(op.build().expect("the result types are given"))
}

/// Says how the operands divide among an operation's several lists.
fn segments<'c>(b: Builder<'c>, op: Op<'c>, sizes: &[usize]) {
    let sizes: Vec<_> = sizes.iter().map(|&size| size as i32).collect();
    op.set_attribute(
        "operandSegmentSizes",
        DenseI32ArrayAttribute::new(b.context(), &sizes),
    );
}

fn integers<'c>(b: Builder<'c>, values: &[usize]) -> Attribute<'c> {
    let values: Vec<_> = values.iter().map(|&value| value as i64).collect();
    DenseI64ArrayAttribute::new(b.context(), &values).into()
}

fn integer(b: Builder<'_>, value: usize) -> Attribute<'_> {
    IntegerAttribute::new(types::int(b.context(), 64), value as i64).into()
}

pub fn string<'c>(b: Builder<'c>, text: &str) -> Attribute<'c> {
    StringAttribute::new(b.context(), text).into()
}

pub fn types_of<'c>(values: &[Value<'c>]) -> Vec<Type<'c>> {
    values.iter().map(|value| value.ty()).collect()
}

/// Each use, by an operation nested in `outer`, of a value from outside it: the user, and which operand it is.
pub fn uses_from_outside(outer: Op<'_>) -> Vec<(Op<'_>, usize)> {
    let mut uses = Vec::new();
    for op in outer.descendants() {
        for (index, operand) in op.operands().enumerate() {
            if !operand.block().owner().is_within(outer) {
                uses.push((op, index));
            }
        }
    }
    uses
}

pub fn is_module(op: Op<'_>) -> bool {
    op.name() == "builtin.module"
}

/// The name of a function, global or other symbol.
pub fn symbol_name(op: Op<'_>) -> Option<&str> {
    op.attribute("sym_name")?.as_str()
}

/// Whether a symbol can be seen from outside its module.
pub fn is_public(op: Op<'_>) -> bool {
    op.attribute("sym_visibility")
        .is_none_or(|visibility| visibility.as_str() == Some("public"))
}

/// An attribute by which one pass tells a later one what it knows about an operation.
#[derive(Clone, Copy)]
pub enum Mark {
    /// On a loop nest: its iterations are independent, and no store overlaps a load of another element.
    Nest,
    /// On a call: the callee keeps no pointer to a buffer.
    Borrows,
    /// On an `scf.parallel`: it is worth spreading over threads.
    Threads,
    /// On an allocation: several buffers take turns in it.
    Shared,
    /// On an `scf.execute_region`: it is there only to hide a loop.
    Shield,
    /// On a `linalg` operation: it is worth taking out of loops, and is safe to compute early, as its operands are.
    Hoistable,
    /// On a store in a kernel: between them, the threads store every element of that buffer.
    Fills,
}

impl Mark {
    fn name(self) -> &'static str {
        match self {
            Self::Nest => "toy.nest",
            Self::Borrows => "toy.borrows",
            Self::Threads => "toy.threads",
            Self::Shared => "toy.shared",
            Self::Hoistable => "toy.hoistable",
            Self::Fills => "toy.fills",
            Self::Shield => "toy.shield",
        }
    }

    pub fn set(self, b: Builder<'_>, op: Op<'_>) {
        op.set_attribute(self.name(), Attribute::unit(b.context()));
    }

    pub fn remove(self, op: Op<'_>) {
        op.remove_attribute(self.name());
    }

    pub fn is_on(self, op: Op<'_>) -> bool {
        op.attribute(self.name()).is_some()
    }
}

/// Runs one level of a recursion whose depth the program decides, growing the stack when it is low.
pub fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 << 10, 4 << 20, level)
}
