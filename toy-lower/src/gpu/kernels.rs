//! Tidies what outlining leaves, which is a module for each launch.

use rustc_hash::{FxHashMap, FxHashSet};
use toy_emit::{
    gpu::{self, Call, Kernel},
    string,
};
use toy_mlir::{Action, Ir, Op, Pass, PassError, TypeExt};

/// `toy-share-kernels`
pub(crate) static SHARE_KERNELS: Pass = Pass {
    name: "toy-share-kernels",
    summary: "Lets launches of equal kernels share one, which the driver then compiles only once.",
    options: &[],
    dialects: &[],
    action: Action::Edit(|ir, _| share_kernels(ir)),
};

/// `toy-keep-kernels`
pub(crate) static KEEP_KERNELS: Pass = Pass {
    name: "toy-keep-kernels",
    summary: "Drops the host's code, and gathers the kernels in one gpu.module, for a file of SPIR-V or PTX.",
    options: &[],
    dialects: &[],
    action: Action::Edit(|ir, _| keep_kernels(ir)),
};

fn share_kernels(ir: Ir<'_>) -> Result<(), PassError> {
    let mut calls = FxHashMap::<_, Vec<_>>::default();
    for call in ir.module().descendants().into_iter().filter_map(Call::of) {
        calls.entry(call.kernel()).or_default().push(call);
    }
    let mut first_calls = FxHashMap::default();
    for kernel in Kernel::all(ir.module()) {
        let Some(own) = calls
            .get(&Some(kernel.names()))
            .filter(|_| kernel.module().body().ops().count() == 1)
        else {
            continue;
        };
        let first: Call<'_> = *first_calls.entry(fingerprint(kernel)).or_insert(own[0]);
        if first.0 != own[0].0 {
            own.iter().for_each(|call| call.launch_same_as(first));
            ir.erase(kernel.module());
        }
    }
    Ok(())
}

/// All that decides what a kernel does, as numbers.
fn fingerprint(kernel: Kernel<'_>) -> Vec<usize> {
    let mut numbers = vec![kernel.parameters().len()];
    numbers.extend(kernel.known_sizes());
    numbers.extend(
        kernel
            .body()
            .arguments()
            .map(|argument| argument.ty().key()),
    );
    let mut values = FxHashMap::default();
    for op in [kernel.0].into_iter().chain(kernel.0.descendants()) {
        if op != kernel.0 {
            numbers.extend(op.kind());
            numbers.extend(
                op.operands()
                    .map(|operand| values.get(&operand).copied().unwrap_or(usize::MAX)),
            );
        }
        numbers.extend(op.blocks().map(|block| block.ops().count()));
        for value in op
            .results()
            .chain(op.blocks().flat_map(|block| block.arguments()))
        {
            values.insert(value, values.len());
        }
    }
    numbers
}

fn keep_kernels(ir: Ir<'_>) -> Result<(), PassError> {
    let (kernels, kept) = (
        Kernel::all(ir.module()),
        gpu::modules(ir.module()).first().copied(),
    );
    let mut names = FxHashSet::default();
    for kernel in kernels {
        let [module, mut name] = kernel.names().map(str::to_owned);
        while !names.insert(name.clone()) {
            name = format!("{}_{name}", module.replace('.', "_"));
        }
        kernel
            .0
            .set_attribute("sym_name", string(ir.builder(), &name));
        if let Some(kept) = kept {
            ir.builder().end_of(kept.body()).take(kernel.0);
        }
    }
    let others: Vec<Op<'_>> = ir
        .module()
        .body()
        .ops()
        .filter(|&op| Some(op) != kept)
        .collect();
    others.into_iter().for_each(|op| ir.erase(op));
    Ok(())
}
