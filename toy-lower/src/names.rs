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
use rustc_hash::FxHashSet;
use std::iter;
use toy_mlir::{Action, Ir, Op, Pass, PassError};

/// `toy-reserve-names`
pub(crate) static RESERVE_NAMES: Pass = Pass {
    name: "toy-reserve-names",
    summary: "Renames the program's functions whose names generated code needs, such as printf or exp.",
    options: &[],
    dialects: &[],
    action: Action::Edit(|ir, _| step_aside(ir)),
};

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

/// The functions of libm on `f64`, in families: LLVM may turn one into another of its family. Any
/// mathematical operation may call the first family. Other types add a suffix to the name.
const MATHS: &[&str] = &[
    "copysign exp fabs fma fmax fmaximum fmaximum_num fmin fminimum fminimum_num log sqrt tanh",
    "cbrt exp10 exp2 ldexp log10 log2 pow powi",
    "ceil floor llrint llround lrint lround nearbyint rint round roundeven trunc",
    "cos sin sincos tan",
    "acos",
    "acosh",
    "asin",
    "asinh",
    "atan",
    "atan2",
    "atanh",
    "cosh",
    "erf",
    "erfc",
    "expm1",
    "fmod",
    "frexp",
    "log1p",
    "modf",
    "rsqrt",
    "sinh",
];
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
    family(name).is_some()
}

/// The row of [`MATHS`] that has this function, on any type.
fn family(name: &str) -> Option<usize> {
    let mut stems = MATHS_SUFFIXES
        .iter()
        .filter_map(|suffix| name.strip_suffix(suffix));
    stems.find_map(|stem| {
        MATHS
            .iter()
            .position(|family| family.split(' ').any(|member| member == stem))
    })
}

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

/// Whether the name is like that of `__divti3`, with which LLVM does what a processor cannot.
fn is_helper(name: &str) -> bool {
    name.strip_prefix("__").is_some_and(|rest| {
        !rest.contains('_')
            || ["aarch64_", "atomic_", "gnu_", "mlir_math_"]
                .iter()
                .any(|prefix| rest.starts_with(prefix))
    })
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
