//! How functions look from outside: their names, who sees them, and how they take buffers.

use super::support;
use crate::{
    Error,
    emit::{
        func::{self, Func},
        llvm, symbol_name,
    },
    error,
    symbols::Symbols,
};
use melior::ir::TypeLike;
use rustc_hash::FxHashSet;
use toy_mlir::{Ir, TypeExt};

/// What LLVM may call on its own: for arithmetic, for copies, or in place of a `printf`.
const LIBRARY_CALLS: &[&str] = &[
    "bcmp", "calloc", "exp", "fabs", "fma", "fmax", "fmaximum", "fmin", "fminimum", "log",
    "memcmp", "memcpy", "memmove", "memset", "putchar", "puts", "sqrt", "tanh",
];

/// Those of the run-time support, of LLVM's intrinsics, and of the C library's own workings.
const RESERVED_PREFIXES: &[&str] = &[
    "toy_rt_", "llvm.", "__libc_", "__cxa_", "_GLOBAL_", "_DYNAMIC",
];

/// Whether generated code, or the run-time support, may need this name for itself.
pub(crate) fn is_reserved(name: &str) -> bool {
    support::uses(name)
        || LIBRARY_CALLS.contains(&name)
        || toy_runtime::IMPORTS.contains(&name)
        || RESERVED_PREFIXES
            .iter()
            .any(|prefix| name.starts_with(prefix))
        || matches!(name, "_start" | "_init" | "_fini" | "_end" | "_edata")
}

/// Renames the private functions that have such names, and refuses the public ones.
pub(super) fn free_reserved_names(ir: Ir<'_>) -> Result<(), Error> {
    let mut symbols = Symbols::new(ir);
    for op in ir.module().body().ops() {
        let Some(name) = symbol_name(op).filter(|name| is_reserved(name)) else {
            continue;
        };
        let is_private = match Func::of(op) {
            // IR that has been through this pass has the allocator already.
            None if support::is_allocator(name) => continue,
            _ if op.blocks().next().is_none()
                && (Func::of(op).is_some() || llvm::is_declaration(op)) =>
            {
                continue;
            }
            Some(function) => !function.is_public(),
            None => llvm::is_internal(op) || op.attribute("sym_visibility").is_some(),
        };
        if !is_private {
            return Err(Error::ReservedName {
                name: name.to_owned(),
                position: error::position(op),
            });
        }
        op.rename_symbol(name, &symbols.fresh(name), ir.module());
    }
    Ok(())
}

/// Hides private functions, and passes each buffer of fixed shape as C does, as one pointer.
pub(super) fn set(ir: Ir<'_>) {
    let internal = llvm::internal_linkage(ir.builder());
    // An indirect call does not know its callee, and passes descriptors.
    let indirect: FxHashSet<_> = ir
        .module()
        .descendants()
        .into_iter()
        .filter_map(func::as_address)
        .collect();
    for function in Func::all(ir.module()) {
        if !function.is_public() && function.body().is_some() {
            llvm::hide(function.0, internal);
        }
        let (params, results) = function.signature();
        let is_buffer = |ty: &toy_mlir::Type<'_>| ty.is_mem_ref() || ty.is_unranked_mem_ref();
        // A buffer that is returned needs its descriptor, or it could not be freed.
        if params
            .iter()
            .all(|ty| !is_buffer(ty) || ty.is_plain_memref())
            && !results.iter().any(is_buffer)
            && !indirect.contains(function.name())
        {
            llvm::use_bare_pointers(ir.builder(), function.0);
        }
    }
}
