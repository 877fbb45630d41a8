//! How functions look from outside: who sees them, and how they take buffers and integers.
//!
//! C passes a buffer of fixed shape as one pointer, and so do most calls within a module. Some must
//! pass MLIR's whole descriptor instead. A function that is called in both ways becomes two, and the
//! one only calls the other.

use toy_emit::{
    Mark, References, Symbols,
    func::{self, Func},
    llvm,
    marks::{self, Marks},
    memref::{self, is_buffer},
};
use toy_mlir::{Action, Ir, Op, Pass, PassError, TypeExt};
use toy_native::names;

/// `toy-set-linkage`
pub(crate) static SET_LINKAGE: Pass = Pass {
    name: "toy-set-linkage",
    summary: "Hides private functions, and makes the others take their arguments as C passes them.",
    options: &[],
    dialects: &["func", "llvm"],
    action: Action::Edit(|ir, _| set_linkage(ir)),
};

fn set_linkage(ir: Ir<'_>) -> Result<(), PassError> {
    let ops = ir.module().descendants();
    let references = References::among(&ops);
    // A bare pointer is the aligned one, and `free` needs the one that `malloc` gave.
    let frees_unknown_buffers = ops
        .iter()
        .any(|&op| memref::frees(op) && !op.operand(0).definition().is_some_and(memref::is_alloc));
    let mut symbols = Symbols::new(ir);

    for function in Func::all(ir.module()) {
        Marks::of_params(function).mark_unsigned(ir.builder());
        Marks::of_results(function).mark_unsigned(ir.builder());
        let (calls, addresses) = (references.calls(function), references.addresses(function));
        let is_defined = function.body().is_some();
        // An indirect call does not know its callee, and MLIR's C interface exists to pass descriptors.
        let needs_descriptors = !addresses.is_empty()
            || function.has_c_interface()
            || frees_unknown_buffers && is_defined && !calls.is_empty();
        let takes_buffers = function.signature().0.into_iter().any(is_buffer);

        if !can_take_pointers(function) {
            // Descriptors are all that it can have.
        } else if !needs_descriptors {
            llvm::use_bare_pointers(ir.builder(), function.0);
        } else if takes_buffers && is_defined && function.is_public() {
            let name = give_up_name(ir, &mut symbols, function, calls.iter().chain(addresses));
            let for_c = forward(ir, &name, function);
            for_c.set_public();
            llvm::use_bare_pointers(ir.builder(), for_c.0);
        } else if takes_buffers && !is_defined && !function.has_c_interface() {
            let for_values = forward(ir, &symbols.fresh(function.name()), function);
            for &address in addresses {
                func::refer_to(ir.builder(), address, for_values);
            }
            llvm::use_bare_pointers(ir.builder(), function.0);
        }
    }

    // Each buffer becomes several arguments, and the marks would no longer line up.
    for &call in ops.iter().filter(|&&op| func::is_indirect_call(op)) {
        if !call.operands().any(|operand| is_buffer(operand.ty())) {
            Marks::of_indirect_call(call).mark_unsigned(ir.builder());
        }
    }

    let internal = llvm::internal_linkage(ir.builder());
    for function in Func::all(ir.module()) {
        if !function.is_public() && function.body().is_some() {
            llvm::hide(function.0, internal);
        }
    }
    for &call in ops.iter().filter(|&&op| func::as_call(op).is_some()) {
        Mark::Borrows.remove(call);
    }
    Ok(())
}

/// A buffer that is returned needs its descriptor, or it could not be freed.
fn can_take_pointers(function: Func<'_>) -> bool {
    let (params, results) = function.signature();
    params
        .iter()
        .all(|&ty| !is_buffer(ty) || ty.is_plain_memref())
        && !results.into_iter().any(is_buffer)
}

/// Makes an export private, and returns the name for the function that takes its place.
fn give_up_name<'c: 'a, 'a>(
    ir: Ir<'c>,
    symbols: &mut Symbols,
    function: Func<'c>,
    references: impl Iterator<Item = &'a Op<'c>>,
) -> String {
    let name = function.name();
    function.set_private(ir.builder());
    // MLIR names `_mlir_ciface_NAME` after the function.
    if function.has_c_interface() {
        return names::stand_in(name);
    }
    function.set_name(ir.builder(), &symbols.fresh(name));
    for &reference in references {
        func::refer_to(ir.builder(), reference, function);
    }
    name.to_owned()
}

/// Adds a private function that passes its arguments on to `target`.
pub(crate) fn forward<'c>(ir: Ir<'c>, name: &str, target: Func<'c>) -> Func<'c> {
    let (params, results) = target.signature();
    let function = Func::new(ir.before(target.0), name, &params, &results);
    marks::copy_widening(ir.builder(), target, function);
    let body = function.add_body();
    let b = ir.before(target.0).end_of(body);
    let call = target.call(b, &body.arguments().collect::<Vec<_>>());
    func::return_values(b, &call.results().collect::<Vec<_>>());
    function
}
