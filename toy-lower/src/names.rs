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
//! The second is a stand-in. `native/exports.rs` gives it its name back, unless that is needed.

use crate::{
    emit::{arith, func::Func, is_public, llvm, symbol_name},
    llvm::{is_allocator, support_uses},
    symbols::Symbols,
};
use toy_mlir::{Ir, Op};

const STAND_IN: &str = "toy.export.";

/// What LLVM may call in any program: for Toy's arithmetic, for copies, or in place of a `printf`.
const LIBRARY_CALLS: &[&str] = &[
    "bcmp", "calloc", "exp", "fabs", "fma", "fmax", "fmaximum", "fmin", "fminimum", "log",
    "memcmp", "memcpy", "memmove", "memset", "putchar", "puts", "sqrt", "tanh",
];

/// Those of the run-time support, of LLVM's intrinsics, and of the C library's own workings.
const RESERVED_PREFIXES: &[&str] = &[
    "toy_rt_", "llvm.", "__libc_", "__cxa_", "_GLOBAL_", "_DYNAMIC",
];

/// What MLIR or LLVM may call for a mathematical operation on `f64`. Other types add a suffix.
const MATHS: &str = "acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp10 \
    exp2 expm1 fabs floor fma fmax fmaximum fmaximum_num fmin fminimum fminimum_num fmod frexp ldexp \
    llrint llround log log10 log1p log2 lrint lround modf nearbyint pow rint round roundeven rsqrt sin \
    sincos sinh sqrt tan tanh trunc";
const MATHS_SUFFIXES: [&str; 4] = ["", "f", "l", "f128"];

/// Whether any generated code, or the run-time support, may need this name for itself.
pub(crate) fn is_reserved(name: &str) -> bool {
    support_uses(name)
        || LIBRARY_CALLS.contains(&name)
        || toy_runtime::IMPORTS.contains(&name)
        || RESERVED_PREFIXES
            .iter()
            .any(|prefix| name.starts_with(prefix))
        || matches!(name, "_start" | "_init" | "_fini" | "_end" | "_edata")
}

pub(crate) fn is_maths(name: &str) -> bool {
    let mut stems = MATHS_SUFFIXES
        .iter()
        .filter_map(|suffix| name.strip_suffix(suffix));
    stems.any(|stem| MATHS.split(' ').any(|function| function == stem))
}

/// The name for something that is to be exported as `name`.
pub(crate) fn stand_in(name: &str) -> String {
    format!("{STAND_IN}{name}")
}

/// The name that a symbol has for other programs.
pub(crate) fn exported(symbol: &str) -> String {
    symbol.replace(STAND_IN, "")
}

/// Whether `op` is a function or a global that this module defines and other object files can see.
pub(crate) fn is_visible(op: Op<'_>) -> bool {
    is_definition(op) && is_public(op) && !llvm::is_internal(op)
}

fn is_definition(op: Op<'_>) -> bool {
    match Func::of(op) {
        Some(function) => function.body().is_some(),
        None => symbol_name(op).is_some() && !llvm::is_declaration(op),
    }
}

/// Renames the definitions that might capture a call which lowering adds.
pub(crate) fn step_aside<'c>(ir: Ir<'c>, ops: &[Op<'c>]) {
    let has_maths = ops
        .iter()
        .any(|&op| arith::may_call_maths(op) || llvm::may_call_maths(op));
    let mut symbols = Symbols::new(ir);
    for op in ir.module().body().ops().filter(|&op| is_definition(op)) {
        let name = symbol_name(op).unwrap_or_default();
        // IR that has been through this pass has the allocator already.
        if is_allocator(name) && Func::of(op).is_none() {
            continue;
        }
        let is_needed = is_reserved(name) || has_maths && is_maths(name);
        // `__divti3` and its like do what a processor cannot. A public one is meant to supply that.
        let may_be_helper = name.starts_with("__");
        if is_visible(op) && is_needed {
            op.rename_symbol(name, &stand_in(name), ir.module());
        } else if !is_visible(op) && (is_needed || may_be_helper) {
            op.rename_symbol(name, &symbols.fresh(name), ir.module());
        }
    }
}
