//! `malloc`, but ending the program with a message if there is no memory; and `free`.
//!
//! `finalize-memref-to-llvm{use-generic-functions}` only declares the two functions that it calls. This
//! pass can come before that one, but is best after it, when no other can add or remove an allocation.

use super::support::{self, Support};
use std::cell::LazyCell;
use toy_emit::{
    arith,
    llvm::{self, Signature},
    memref, scf, symbol_name,
};
use toy_mlir::{Action, Block, Builder, Ir, Pass, Value, types};
use toy_native::names::{ALLOCATE, FREE, is_replaceable};

/// `toy-define-allocator`
pub(crate) static DEFINE_ALLOCATOR: Pass = Pass {
    name: "toy-define-allocator",
    summary: "Adds the functions that allocate and free buffers, and report when memory runs out.",
    options: &[],
    dialects: &["arith", "cf", "llvm"],
    action: Action::Edit(|ir, _| {
        define(ir);
        Ok(())
    }),
};

const OUT_OF_MEMORY: &str =
    "error[E0045]: out of memory: the program needs at least %zu bytes for its tensors\n";

pub(crate) fn is_allocator(name: &str) -> bool {
    name == ALLOCATE || name == FREE || is_replaceable(name)
}

/// Defines each of the two that the module needs and lacks.
pub(super) fn define(ir: Ir<'_>) {
    let is_allocation = |op| memref::is_alloc(op) || memref::is_dealloc(op);
    let allocates = LazyCell::new(|| ir.module().descendants().into_iter().any(is_allocation));
    let lacks = |name| match ir
        .module()
        .body()
        .ops()
        .find(|&op| symbol_name(op) == Some(name))
    {
        // MLIR gives its declaration the module's location. One that the program makes is for the linker.
        Some(op) if llvm::is_declaration(op) && op.location() == ir.module().location() => {
            ir.erase(op);
            true
        }
        Some(_) => false,
        None => *allocates,
    };
    let top = ir.builder();
    let mut support = LazyCell::new(|| Support::new(ir));
    if lacks(ALLOCATE) {
        define_checked(top, &mut support, ALLOCATE, |support, b, size| {
            support.call(b, support::MALLOC, &[size]).result()
        });
    }
    if lacks(FREE) {
        let body = start_helper(top, FREE, &free_signature(top));
        support.call(top.end_of(body), support::C_FREE, &[body.argument(0)]);
        llvm::return_value(top.end_of(body), None);
    }
}

/// Defines a function that returns what `allocate` gives for a size, unless that is null.
pub(super) fn define_checked<'c>(
    top: Builder<'c>,
    support: &mut Support,
    name: &str,
    allocate: impl FnOnce(&mut Support, Builder<'c>, Value<'c>) -> Value<'c>,
) {
    let body = start_helper(top, name, &allocate_signature(top));
    let (b, size) = (top.end_of(body), body.argument(0));
    let memory = allocate(support, b, size);
    let address = llvm::pointer_to_int(b, memory);
    let is_null = arith::equal(b, address, arith::int(b, 0, address.ty()));
    let [failure, end] = [(); 2].map(|()| body.owner().add_block(0, &[]));
    scf::branch_if(b, is_null, failure, end);
    support.fail(b.end_of(failure), OUT_OF_MEMORY, Some(size));
    scf::branch(b.end_of(failure), end, &[]);
    llvm::return_value(b.end_of(end), Some(memory));
}

fn start_helper<'c>(top: Builder<'c>, name: &str, signature: &Signature<'c>) -> Block<'c> {
    let function = llvm::func(top, name, signature);
    llvm::set_helper(top, function);
    function.add_block(0, &signature.params)
}

/// That of `malloc`.
pub(super) fn allocate_signature(b: Builder<'_>) -> Signature<'_> {
    Signature {
        result: Some(llvm::pointer(b)),
        params: vec![types::int(b.context(), 64)],
        variadic: false,
    }
}

/// That of `free`.
pub(super) fn free_signature(b: Builder<'_>) -> Signature<'_> {
    Signature {
        result: None,
        params: vec![llvm::pointer(b)],
        variadic: false,
    }
}

/// Calls the allocator that [`define`] has added.
pub(super) fn allocate<'c>(b: Builder<'c>, bytes: Value<'c>) -> Value<'c> {
    llvm::call(b, ALLOCATE, &allocate_signature(b), &[bytes]).result()
}

/// Gives such memory back.
pub(super) fn free<'c>(b: Builder<'c>, address: Value<'c>) {
    llvm::call(b, FREE, &free_signature(b), &[address]);
}
