//! Takes large temporaries from the run-time support, which keeps their pages for the next call.
//!
//! ```text
//! %a = memref.alloc() : memref<9000xf64>      %p = llvm.call @toy.allocate(72000)
//! ...                                         %a = <the buffer at %p, rounded up to a cache line>
//! memref.dealloc %a                           llvm.call @toy_rt_free(%p)
//! ```
//!
//! The module also gets weak definitions of `toy_rt_allocate` and `toy_rt_free`, as `malloc` and `free`. So it
//! still runs where there is no such support.
//!
//! A buffer is left to `malloc` if its address may be kept, since C might then be the one to free it.

use super::{
    allocator,
    support::{self, Support},
};
use toy_emit::{
    arith,
    llvm::{self, Signature},
    memref,
};
use toy_mlir::{Action, Builder, Ir, Op, Pass, PassError, TypeExt, Value, linear, types};
use toy_runtime::memory::{ALLOCATE, FREE};

/// `toy-keep-temporaries`
pub(crate) static KEEP_TEMPORARIES: Pass = Pass {
    name: "toy-keep-temporaries",
    summary: "Takes large temporary buffers from the run-time support, which keeps their memory between calls.",
    options: &[],
    dialects: &["arith", "cf", "llvm"],
    action: Action::Edit(|ir, _| keep_temporaries(ir)),
};

/// In bytes. `malloc` itself keeps eight blocks of this size before it shrinks its heap.
const LEAST_KEPT: i64 = 16 << 10;
/// In bytes: a cache line.
const ALIGNMENT: i64 = 64;

fn keep_temporaries(ir: Ir<'_>) -> Result<(), PassError> {
    let ops = ir.module().descendants();
    let temporaries: Vec<_> = ops.iter().filter_map(|&op| Temporary::of(op)).collect();
    // In an inner module, a name may mean something else.
    if temporaries.is_empty() || ops.iter().any(|&op| toy_emit::is_module(op)) {
        return Ok(());
    }
    let mut support = Support::new(ir);
    if support.symbols.has(ALLOCATE) || support.symbols.has(FREE) {
        return Ok(());
    }
    let checked = define_functions(ir, &mut support);
    for temporary in temporaries {
        temporary.replace(ir, &checked);
    }
    Ok(())
}

/// Returns the name of the one that allocates, with room to align the buffer, or ends the program.
fn define_functions<'c>(ir: Ir<'c>, support: &mut Support) -> String {
    let top = ir.builder();
    let weak = |name, signature: Signature<'c>| {
        let function = llvm::func(top, name, &signature);
        llvm::set_replaceable(top, function);
        function.add_block(0, &signature.params)
    };

    let body = weak(ALLOCATE, allocator::allocate_signature(top));
    llvm::set_returns_new_memory(top, body.owner());
    let memory = support.call(top.end_of(body), support::MALLOC, &[body.argument(0)]);
    llvm::return_value(top.end_of(body), Some(memory.result()));

    let body = weak(FREE, allocator::free_signature(top));
    support.call(top.end_of(body), support::C_FREE, &[body.argument(0)]);
    llvm::return_value(top.end_of(body), None);

    let name = support.symbols.fresh("allocate");
    allocator::define_checked(top, support, &name, |_, b, size| {
        let with_room = arith::addi(b, size, arith::int(b, ALIGNMENT, size.ty()));
        llvm::call(b, ALLOCATE, &allocator::allocate_signature(b), &[with_room]).result()
    });
    name
}

struct Temporary<'c> {
    alloc: Op<'c>,
    dealloc: Op<'c>,
    bytes: i64,
}

impl<'c> Temporary<'c> {
    fn of(alloc: Op<'c>) -> Option<Self> {
        if !memref::is_alloc(alloc) || !alloc.result().ty().is_plain_memref() {
            return None;
        }
        let buffer = alloc.result();
        let bits = linear::bits_of(buffer.ty().element()).filter(|&bits| bits <= 64)?;
        let mut bytes = bits.max(8).next_power_of_two() as i64 / 8;
        for size in buffer.ty().shape()? {
            bytes = bytes.checked_mul(size as i64)?;
        }
        if !(LEAST_KEPT..i64::MAX - ALIGNMENT).contains(&bytes)
            || memref::alignment(alloc) > Some(ALIGNMENT)
        {
            return None;
        }
        Some(Self {
            alloc,
            dealloc: toy_opt::only_dealloc(buffer)?,
            bytes,
        })
    }

    fn replace(self, ir: Ir<'c>, allocate: &str) {
        let b = ir.before(self.alloc);
        let bytes = arith::int(b, self.bytes, types::int(b.context(), 64));
        let memory = llvm::call(b, allocate, &allocator::allocate_signature(b), &[bytes]).result();
        let buffer = llvm::buffer_at(b, align(b, memory), self.alloc.result().ty());
        ir.replace(self.alloc, &[buffer]);

        let b = ir.before(self.dealloc);
        llvm::call(b, FREE, &allocator::free_signature(b), &[memory]);
        ir.erase(self.dealloc);
    }
}

/// The first address from this one on that is a multiple of [`ALIGNMENT`].
fn align<'c>(b: Builder<'c>, address: Value<'c>) -> Value<'c> {
    let number = llvm::pointer_to_int(b, address);
    let negated = arith::subi(b, arith::int(b, 0, number.ty()), number);
    let gap = arith::andi(b, negated, arith::int(b, ALIGNMENT - 1, number.ty()));
    llvm::add_bytes(b, address, gap)
}
