//! Gives the buffers of a long program plain addresses in place of descriptors.
//!
//! A long program is mostly calls that pass buffers on. MLIR would build a descriptor for each buffer,
//! in a dozen operations or more, only for each call to take the address out again. LLVM removes all
//! of that, but it would be most of the IR, and of the compile time.
//!
//! ```text
//! %a = memref.get_global @c : memref<2xf64>     %a = llvm.mlir.addressof @c : !llvm.ptr
//! call @f(%a) : (memref<2xf64>) -> ()           call @f(%a) : (!llvm.ptr) -> ()
//! ```
//!
//! 1. Make toyc's own private functions take addresses.
//! 2. Replace each constant and each plain allocation with its address.
//! 3. Give each use the address if it can take one, and a descriptor built from that if not.
//! 4. Have `wide_calls.rs` see to the functions that take thousands of them.
//!
//! A short program is left to MLIR's conversions, whose work is what the book shows.

use super::{allocator, wide_calls};
use melior::ir::TypeLike;
use rustc_hash::{FxHashMap, FxHashSet};
use toy_emit::{
    Mark, arith,
    func::{self, Func},
    llvm, memref, symbol_name,
};
use toy_mlir::{Action, Builder, Ir, Op, Pass, PassError, Type, TypeExt, Value, types};

/// `toy-pass-addresses`
pub(crate) static PASS_ADDRESSES: Pass = Pass {
    name: "toy-pass-addresses",
    summary: "In a long program, passes buffers as plain addresses, and very many of them in one array.",
    options: &[],
    dialects: &["arith", "cf", "func", "llvm", "memref"],
    action: Action::Edit(|ir, _| pass_addresses(ir)),
};

/// The operations in a short program. Their descriptors take a few milliseconds.
const MOST_OPERATIONS: usize = 1000;

/// A buffer that has become an address.
struct Buffer<'c> {
    address: Value<'c>,
    ty: Type<'c>,
    /// Built when a use first needs it.
    descriptor: Option<Value<'c>>,
}

struct Lowering<'c> {
    ir: Ir<'c>,
    /// The functions that take addresses.
    functions: FxHashSet<&'c str>,
    /// The globals that have become LLVM's.
    globals: FxHashSet<&'c str>,
    buffers: FxHashMap<Value<'c>, Buffer<'c>>,
}

fn pass_addresses(ir: Ir<'_>) -> Result<(), PassError> {
    let ops = ir.module().descendants();
    // In an inner module, a name may mean something else.
    if ops.len() <= MOST_OPERATIONS || ops.iter().any(|op| op.name() == ir.module().name()) {
        return Ok(());
    }
    allocator::define(ir);
    let functions = own_functions(ir, &ops);
    let mut lowering = Lowering {
        ir,
        functions: functions.iter().map(|function| function.name()).collect(),
        globals: FxHashSet::default(),
        buffers: FxHashMap::default(),
    };
    for &function in &functions {
        lowering.take_addresses(function);
    }
    let mut globals: Vec<_> = ir.module().body().ops().collect();
    globals.retain(|&op| lowering.replace_global(op));
    let (buffers, users): (Vec<_>, Vec<_>) =
        ops.into_iter().partition(|&op| lowering.replace_buffer(op));
    users
        .into_iter()
        .for_each(|op| lowering.replace_operands(op));
    globals
        .into_iter()
        .chain(buffers)
        .for_each(|op| ir.erase(op));
    wide_calls::lower(ir, &functions);
    Ok(())
}

/// The functions that toyc has made, and that nothing but a direct call in this module can reach.
fn own_functions<'c>(ir: Ir<'c>, ops: &[Op<'c>]) -> Vec<Func<'c>> {
    let mut own = FxHashSet::default();
    let mut indirect = FxHashSet::default();
    for &op in ops {
        match func::as_call(op) {
            Some(name) if Mark::Borrows.is_on(op) => _ = own.insert(name),
            Some(_) => {}
            None => indirect.extend(func::as_address(op)),
        }
    }
    let names = &own - &indirect;
    let mut functions = Func::all(ir.module());
    functions.retain(|f| {
        names.contains(f.name()) && !f.is_public() && f.body().is_some() && !f.has_c_interface()
    });
    functions
}

/// Whether this is the type of a buffer as Toy has them.
fn is_plain(ty: Type<'_>) -> bool {
    ty.is_plain_memref() && ty.element().is_f64()
}

impl<'c> Lowering<'c> {
    fn note(&mut self, buffer: Value<'c>, address: Value<'c>) {
        let entry = Buffer {
            address,
            ty: buffer.ty(),
            descriptor: None,
        };
        self.buffers.insert(buffer, entry);
    }

    fn take_addresses(&mut self, function: Func<'c>) {
        let body = function.0.body();
        for parameter in body.arguments().filter(|value| is_plain(value.ty())) {
            self.note(parameter, parameter);
            parameter.set_type(llvm::pointer(self.ir.builder()));
        }
        let params: Vec<_> = body.arguments().map(Value::ty).collect();
        function.set_params(self.ir.builder(), &params);
    }

    /// Says whether `op` is a constant that now has a replacement.
    fn replace_global(&mut self, op: Op<'c>) -> bool {
        let (Some((ty, elements)), Some(name)) = (memref::as_constant(op), symbol_name(op)) else {
            return false;
        };
        let Some(shape) = ty.shape().filter(|shape| is_plain(ty) && !shape.is_empty()) else {
            return false;
        };
        let array = shape.into_iter().rfold(ty.element(), llvm::array);
        llvm::global(self.ir.before(op), name, array, Some(elements.into()));
        self.globals.insert(name);
        true
    }

    /// Says whether `op` gives a buffer that now has an address.
    fn replace_buffer(&mut self, op: Op<'c>) -> bool {
        let b = self.ir.before(op);
        let is_plain_allocation = || is_plain(op.result().ty()) && !memref::is_aligned(op);
        let count = || memref::element_count(op.result());
        let address = match memref::as_get_global(op) {
            Some(name) if self.globals.contains(name) => llvm::address_of(b, name),
            None if memref::is_alloca(op) && is_plain_allocation() => {
                llvm::alloca(b, types::f64(b.context()), count())
            }
            None if memref::is_alloc(op) && is_plain_allocation() => {
                let bytes = count().saturating_mul(size_of::<f64>()) as i64;
                allocator::allocate(b, arith::int(b, bytes, types::int(b.context(), 64)))
            }
            Some(_) | None => return false,
        };
        self.note(op.result(), address);
        true
    }

    fn replace_operands(&mut self, op: Op<'c>) {
        let b = self.ir.before(op);
        if memref::is_dealloc(op)
            && let Some(buffer) = self.buffers.get(&op.operand(0))
        {
            allocator::free(b, buffer.address);
            return self.ir.erase(op);
        }
        let takes_addresses = func::as_call(op).is_some_and(|name| self.functions.contains(name));
        for (index, operand) in op.operands().enumerate() {
            let replacement = match (self.buffers.get_mut(&operand), takes_addresses) {
                (Some(buffer), true) => buffer.address,
                (Some(buffer), false) => buffer.descriptor(b),
                (None, true) if is_plain(operand.ty()) => llvm::buffer_address(b, operand),
                (None, _) => continue,
            };
            op.set_operand(index, replacement);
        }
    }
}

impl<'c> Buffer<'c> {
    fn descriptor(&mut self, b: Builder<'c>) -> Value<'c> {
        let b = match self.address.definition() {
            Some(op) => b.after(op).at(op.location()),
            None => b.start_of(self.address.block()),
        };
        *self
            .descriptor
            .get_or_insert_with(|| llvm::buffer_at(b, self.address, self.ty))
    }
}
