//! The names that generated code needs for itself, and those under which a program's own stand in.

use toy_emit::{func::Func, is_public, llvm, symbol_name};
use toy_mlir::Op;

/// `dprintf`, under a name of its own so that the JIT can take the messages. A first byte of 1 gives a
/// symbol another name in the IR, and the same one in the object file.
pub const REPORT: &str = "\u{1}dprintf";
/// What `finalize-memref-to-llvm{use-generic-functions}` calls for memory.
pub const ALLOCATE: &str = "_mlir_memref_to_llvm_alloc";
pub const FREE: &str = "_mlir_memref_to_llvm_free";

/// What `toy-poll-loops` calls. Only a host has it.
pub const POLL: &str = "toy_rt_poll";

/// What lowering refers to, for printing, memory and failures.
const SUPPORT: &[&str] = &[
    "__errno_location",
    "dprintf",
    "exit",
    "ferror",
    "fflush",
    "free",
    "malloc",
    "printf",
    "signal",
    "stdout",
    ALLOCATE,
    FREE,
];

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
pub const MATHS: &[&str] = &[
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
pub fn is_reserved(name: &str) -> bool {
    SUPPORT.contains(&name)
        || LIBRARY_CALLS.contains(&name)
        || toy_runtime::IMPORTS.contains(&name)
        || RESERVED_PREFIXES
            .iter()
            .any(|prefix| name.starts_with(prefix))
        || matches!(name, "_start" | "_init" | "_fini" | "_end" | "_edata")
}

/// Whether a module's own function of this name is only for want of the run-time support's.
pub fn is_replaceable(name: &str) -> bool {
    name == toy_runtime::memory::ALLOCATE || name == toy_runtime::memory::FREE
}

pub fn is_maths(name: &str) -> bool {
    family(name).is_some()
}

/// The row of [`MATHS`] that has this function, on any type.
pub fn family(name: &str) -> Option<usize> {
    let mut stems = MATHS_SUFFIXES
        .iter()
        .filter_map(|suffix| name.strip_suffix(suffix));
    stems.find_map(|stem| {
        MATHS
            .iter()
            .position(|family| family.split(' ').any(|member| member == stem))
    })
}

/// Whether the name is like that of `__divti3`, with which LLVM does what a processor cannot.
pub fn is_helper(name: &str) -> bool {
    name.strip_prefix("__").is_some_and(|rest| {
        !rest.contains('_')
            || ["aarch64_", "atomic_", "gnu_", "mlir_math_"]
                .iter()
                .any(|prefix| rest.starts_with(prefix))
    })
}

/// The name for something that is to be exported as `name`.
pub fn stand_in(name: &str) -> String {
    format!("{STAND_IN}{name}")
}

/// The name that a symbol has for other programs.
pub fn exported(symbol: &str) -> String {
    symbol.replace(STAND_IN, "")
}

/// Whether `op` is a function or a global that this module defines and other object files can see.
pub fn is_visible(op: Op<'_>) -> bool {
    let is_support = llvm::as_func(op).is_some() && symbol_name(op).is_some_and(is_replaceable);
    is_definition(op) && is_public(op) && !llvm::is_internal(op) && !is_support
}

pub fn is_definition(op: Op<'_>) -> bool {
    match Func::of(op) {
        Some(function) => function.body().is_some(),
        None => symbol_name(op).is_some() && !llvm::is_declaration(op),
    }
}
