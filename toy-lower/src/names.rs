//! Keeps the program's names apart from those that generated code calls.
//!
//! A module has one list of symbols, and `math.cosh` ends as a call of `cosh`. So a function of the
//! program that has such a name steps aside while the module is lowered:
//!
//! ```text
//! func.func private @cosh        func.func private @toy.cosh
//! func.func @cosh                func.func @toy.export.cosh
//! ```
//!
//! The second is a stand-in. `toy-native` gives it its name back, unless that is needed.

use crate::llvm::is_allocator;
use rustc_hash::FxHashSet;
use std::iter;
use toy_emit::{Symbols, arith, func::Func, llvm, symbol_name};
use toy_mlir::{Action, Ir, Op, Pass, PassError};
use toy_native::names::{
    MATHS, family, is_definition, is_helper, is_reserved, is_visible, stand_in,
};

/// `toy-reserve-names`
pub(crate) static RESERVE_NAMES: Pass = Pass {
    name: "toy-reserve-names",
    summary: "Renames the program's functions whose names generated code needs, such as printf or exp.",
    options: &[],
    dialects: &[],
    action: Action::Edit(|ir, _| step_aside(ir)),
};

/// The families that these operations may call.
fn families_called(ops: &[Op<'_>]) -> FxHashSet<usize> {
    let functions: FxHashSet<_> = ops
        .iter()
        .filter_map(|&op| arith::maths_function(op).or_else(|| llvm::maths_function(op)))
        .collect();
    let mut families = FxHashSet::default();
    for function in functions {
        families.insert(0);
        match function {
            "*" => families.extend(0..MATHS.len()),
            _ => families.extend(family(function)),
        }
    }
    families
}

/// Renames the definitions that might capture a call which lowering adds.
fn step_aside(ir: Ir<'_>) -> Result<(), PassError> {
    let families = families_called(&ir.module().descendants());
    let mut symbols = Symbols::new(ir);
    for op in ir.module().body().ops().filter(|&op| is_definition(op)) {
        let name = symbol_name(op).unwrap_or_default();
        // IR that has been through this pass has the allocator already.
        if is_allocator(name) && Func::of(op).is_none() {
            continue;
        }
        // A public function with a helper's name is meant to supply that helper.
        let is_needed = is_reserved(name)
            || family(name).is_some_and(|family| families.contains(&family))
            || is_helper(name) && !is_visible(op);
        if !is_needed {
            continue;
        }
        // `_mlir_ciface_NAME` is visible even if the function is not.
        let new = if is_visible(op) || Func::of(op).is_some_and(Func::has_c_interface) {
            let mut stand_ins =
                iter::successors(Some(stand_in(name)), |taken| Some(stand_in(taken)));
            stand_ins.find(|new| !symbols.has(new)).unwrap_or_default()
        } else {
            symbols.fresh(name)
        };
        op.rename_symbol(name, &new, ir.module());
    }
    Ok(())
}
