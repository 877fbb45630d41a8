//! Turns each launch into a call of `toy-vulkan`, and each kernel's SPIR-V into data that the program carries.
//!
//! ```text
//! gpu.launch_func @toy.map::@map           words = [8, 1, 1,  <the address of %a>, 8000, LOADS | STORES,  <the bits of %x>]
//!   blocks in (8, 1, 1) ...                llvm.call @toy_rt_gpu_launch(@toy.map.spirv, words, 1, 1)
//!   args(%x, %a : memref<1000xf64>)
//! ```
//!
//! The first pass needs the kernels as they are in the gpu dialect, so it only declares `@toy.map.spirv`. The second
//! defines it, once MLIR has made the binary.

use super::{
    entries,
    interface::{self, Interface, Needs, long, number},
};
use crate::{
    Error,
    llvm::support::{self, Support},
};
use melior::ir::{TypeLike, attribute::DenseElementsAttribute};
use rustc_hash::FxHashMap;
use std::iter;
use toy_emit::{
    func::Func,
    gpu::{self, Call, Kernel},
    llvm, memref, string, symbol_name,
};
use toy_mlir::{Action, Builder, Ir, Pass, PassError, PassOptions, Value, types};
use toy_opt::{Holders, gpu_limits as limits};
use toy_vulkan::abi::ENTRY_POINT;

pub(crate) const DEVICE: &str = "device";

/// `toy-lower-launches`
pub(crate) static LOWER_LAUNCHES: Pass = Pass {
    name: "toy-lower-launches",
    summary: "Turns each gpu.launch_func into a call of the run-time support, and has the program open its device.",
    options: &[(
        DEVICE,
        "its number among those that --list-devices shows; 0 by default",
    )],
    dialects: &["arith", "func", "llvm", "memref"],
    action: Action::Edit(lower_launches),
};

/// `toy-embed-kernels`
pub(crate) static EMBED_KERNELS: Pass = Pass {
    name: "toy-embed-kernels",
    summary: "Turns each gpu.binary into a global of the host's program.",
    options: &[],
    dialects: &["llvm"],
    action: Action::Edit(|ir, _| embed_kernels(ir)),
};

/// The grid, the buffers and the scalars of the largest launch.
const MOST_WORDS: usize = 3 + 3 * limits::BUFFERS + limits::SCALARS;

fn global_of(module: &str) -> String {
    format!("{module}.spirv")
}

fn lower_launches(ir: Ir<'_>, options: &PassOptions<'_>) -> Result<(), PassError> {
    let device = options.number(DEVICE, 0..=u32::MAX as usize)?.unwrap_or(0);
    let (ops, top) = (ir.module().descendants(), ir.builder());
    let mut support = Support::new(ir);
    // A dump that is fed back in has been through this pass.
    if support.symbols.has(toy_vulkan::abi::OPEN) {
        return Ok(());
    }
    let (mut kernels, mut needs) = (FxHashMap::default(), Needs::default());
    for kernel in Kernel::all(ir.module()) {
        if kernel.module().body().ops().count() > 1 {
            return Err(
                Error::lowering(kernel.module(), "must hold one kernel, and nothing else").into(),
            );
        }
        let interface = Interface::of(kernel)?;
        needs.add(kernel, &interface);
        llvm::global(
            top,
            &global_of(kernel.names()[0]),
            types::int(ir.context(), 32),
            None,
        );
        kernels.insert(kernel.names(), interface);
    }

    let calls: Vec<_> = ops.iter().copied().filter_map(Call::of).collect();
    let launching = Holders::new(&ops, calls.iter().map(|call| call.0));
    entries::open_and_close(ir, &mut support, &ops, &launching, device, needs);
    let mut arrays = FxHashMap::default();
    for call in calls {
        let function = iter::successors(call.0.parent(), |op| op.parent()).find_map(Func::of);
        let kernel = call
            .kernel()
            .and_then(|names| kernels.get_key_value(&names));
        let (Some(function), Some(([module, _], interface)), true) =
            (function, kernel, call.is_plain())
        else {
            return Err(Error::lowering(
                call.0,
                "must be in a func.func, name a gpu.func, and have only sizes and arguments",
            )
            .into());
        };
        let b = ir.before(call.0);
        let array = *arrays.entry(function).or_insert_with(|| {
            llvm::alloca(b.start_of(function.0.body()), llvm::pointer(b), MOST_WORDS)
        });
        for (index, word) in words(b, call, interface).into_iter().enumerate() {
            llvm::store(b, word, llvm::nth_pointer(b, array, index));
        }
        let [buffers, scalars] =
            [&interface.buffers, &interface.scalars].map(|list| number(b, list.len() as u64));
        support.call(
            b,
            support::GPU_LAUNCH,
            &[
                llvm::address_of(b, &global_of(module)),
                array,
                buffers,
                scalars,
            ],
        );
        ir.erase(call.0);
    }
    for kernel in Kernel::all(ir.module()) {
        kernel
            .0
            .set_attribute("sym_name", string(top, &ENTRY_POINT.to_string_lossy()));
    }
    Ok(())
}

fn words<'c>(b: Builder<'c>, call: Call<'c>, interface: &Interface<'c>) -> Vec<Value<'c>> {
    let (buffers, scalars): (Vec<_>, Vec<_>) = call
        .arguments()
        .into_iter()
        .partition(|argument| argument.ty().is_mem_ref());
    let mut words = call.grid().map(|size| long(b, size)).to_vec();
    for (buffer, &parameter) in buffers.into_iter().zip(&interface.buffers) {
        words.push(long(b, memref::address(b, buffer)));
        words.extend(
            [
                interface::bytes(parameter) as u64,
                interface::uses_of(parameter),
            ]
            .map(|word| number(b, word)),
        );
    }
    words.extend(scalars.into_iter().map(|scalar| long(b, scalar)));
    words
}

fn embed_kernels(ir: Ir<'_>) -> Result<(), PassError> {
    let symbols: FxHashMap<_, _> = ir
        .module()
        .body()
        .ops()
        .filter_map(|op| Some((symbol_name(op)?, op)))
        .collect();
    for op in ir.module().body().ops().collect::<Vec<_>>() {
        let (Some(code), Some(name)) = (gpu::as_binary(op), symbol_name(op).map(global_of)) else {
            continue;
        };
        if let Some(&declaration) = symbols.get(name.as_str()) {
            let code = code
                .as_chunks()
                .0
                .iter()
                .map(|&word| i32::from_le_bytes(word));
            let words: Vec<_> = [0, code.len() as i32].into_iter().chain(code).collect();
            let word = types::int(ir.context(), 32);
            let value =
                DenseElementsAttribute::i32_values(types::tensor(&[words.len()], word), &words);
            llvm::variable(
                ir.before(op),
                &name,
                llvm::array(word, words.len()),
                value.into(),
            );
            ir.erase(declaration);
        }
        ir.erase(op);
    }
    gpu::forget_kernels(ir.module());
    Ok(())
}
