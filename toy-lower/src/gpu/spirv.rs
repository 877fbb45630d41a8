//! What comes before and after `convert-gpu-to-spirv`.
//!
//! Before it, each kernel gets Vulkan's interface (`interface.rs`), and what the conversion lacks is put in its terms.
//! After it, the kernel gets Toy's rules for floats. Without them a driver may fuse and reorder arithmetic, round in any
//! direction, and assume that there is no infinity, NaN or negative zero.

use super::interface::{self, Interface};
use crate::Error;
use melior::ir::{TypeLike, attribute::FloatAttribute};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use toy_emit::{
    arith,
    gpu::{self, Kernel},
    memref, scf,
    spirv::{self, StorageClass},
    symbol_name,
};
use toy_mlir::{Action, Ir, Op, Pass, PassError, TypeExt, linear, types};

/// `toy-prepare-spirv`
pub(crate) static PREPARE_SPIRV: Pass = Pass {
    name: "toy-prepare-spirv",
    summary: "Gives each kernel Vulkan's interface: a binding for each buffer, and push constants for the scalars.",
    options: &[],
    dialects: &["arith", "gpu", "memref", "spirv"],
    action: Action::Edit(|ir, _| prepare(ir)),
};

/// `toy-finish-spirv`
pub(crate) static FINISH_SPIRV: Pass = Pass {
    name: "toy-finish-spirv",
    summary: "Forbids a driver to fuse or reorder arithmetic on floats, and puts each spirv.module in its gpu.module.",
    options: &[],
    dialects: &["spirv"],
    action: Action::Edit(|ir, _| finish(ir)),
};

/// What `toy-expand-device-math` leaves, with its name in `GLSL.std.450`.
const EXTENDED: [(&str, &str); 5] = [
    ("math.ceil", "Ceil"),
    ("math.floor", "Floor"),
    ("math.fma", "Fma"),
    ("math.roundeven", "RoundEven"),
    ("math.sqrt", "Sqrt"),
];

const FLOAT_MODES: [&str; 2] = ["RoundingModeRTE", "SignedZeroInfNanPreserve"];

fn prepare(ir: Ir<'_>) -> Result<(), PassError> {
    for kernel in Kernel::all(ir.module()) {
        for op in kernel.0.descendants() {
            if let Some((_, name)) = EXTENDED.iter().find(|&&(math, _)| math == op.name()) {
                ir.replace(op, &[spirv::extended(ir.before(op), name, op).result()]);
            } else if scf::is_for(op) && !scf::surely_iterates(op) {
                allow_no_trips(ir, op);
            }
        }
        hide_zeros(ir, kernel);
        give_interface(ir, kernel)?;
    }
    Ok(())
}

/// Mesa's software driver takes `0 * x` for 0 and `0 + x` for `x`, whatever the rules say, and a choice between -1 and 0
/// for a negation. So they get a zero that no driver can see to be one: the highest bit of the workgroup's number.
fn hide_zeros<'c>(ir: Ir<'c>, kernel: Kernel<'c>) {
    let as_zero = |value| {
        let constant = FloatAttribute::try_from(arith::as_constant(value)?).ok()?;
        Some(constant.value()).filter(|&number| number == 0.0)
    };
    let (b, mut hidden) = (
        ir.before(kernel.0).start_of(kernel.body()),
        FxHashMap::default(),
    );
    for op in kernel.0.descendants() {
        if !op.results().any(|result| result.ty().is_float()) {
            continue;
        }
        for (index, operand) in op.operands().enumerate() {
            let Some(zero) = as_zero(operand) else {
                continue;
            };
            let (ty, sign) = (operand.ty(), zero.to_bits());
            let unseen = hidden.entry((ty.key(), sign)).or_insert_with(|| {
                let number =
                    arith::index_cast(b, gpu::workgroup_number(b), types::int(ir.context(), 32));
                let bit = arith::shrui(b, number, arith::int(b, 31, number.ty()));
                let positive = arith::convert(b, "arith.uitofp", bit, ty);
                if sign == 0 {
                    positive
                } else {
                    arith::apply(b, "arith.negf", &[positive])
                }
            });
            op.set_operand(index, *unseen);
        }
    }
}

/// MLIR's conversion leaves the results of a loop undefined if its body never runs.
fn allow_no_trips<'c>(ir: Ir<'c>, op: Op<'c>) {
    let b = ir.before(op).after(op);
    for (result, start) in op.results().zip(op.operands().skip(3)) {
        let chosen = arith::select(
            b,
            arith::is_less(b, op.operand(0), op.operand(1)),
            start,
            start,
        );
        result.replace_with(chosen);
        chosen
            .definition()
            .expect("it has just been built")
            .set_operand(1, result);
    }
}

fn give_interface<'c>(ir: Ir<'c>, old: Kernel<'c>) -> Result<(), Error> {
    let Interface {
        buffers,
        scalars,
        workgroup_size,
    } = Interface::of(old)?;
    if old.0.blocks().count() > 1 {
        return Err(Error::lowering(
            old.0,
            "must have one block; `scf` has the loops and branches for it",
        ));
    }
    let top = ir.before(old.0);
    let mut params = toy_emit::types_of(&buffers);
    if !scalars.is_empty() {
        params.push(spirv::memory(
            top,
            StorageClass::PushConstant,
            &[2 * scalars.len()],
            types::int(ir.context(), 32),
        ));
    }
    let new = old.with_parameters(top, &params);
    spirv::set_interface(top, new, &workgroup_size);

    let b = top.end_of(new.body());
    for (buffer, parameter) in buffers.iter().zip(new.parameters()) {
        buffer.replace_with(parameter);
    }
    for (nth, scalar) in scalars.into_iter().enumerate() {
        scalar.replace_with(interface::unpack(
            b,
            new.body().argument(buffers.len()),
            nth,
            scalar.ty(),
        ));
    }
    // The conversion makes a variable of an allocation, and knows no attributions.
    for memory in old.memories() {
        let ty = spirv::memory(
            b,
            StorageClass::Workgroup,
            &memory.ty().shape().unwrap_or_default(),
            memory.ty().element(),
        );
        memory.replace_with(memref::alloc_of(b, ty).result());
    }
    old.body().ops().for_each(|op| b.take(op));
    ir.erase(old.0);
    Ok(())
}

fn finish(ir: Ir<'_>) -> Result<(), PassError> {
    let holders: FxHashMap<_, _> = gpu::modules(ir.module())
        .into_iter()
        .map(|module| (symbol_name(module), module))
        .collect();
    for module in ir.module().body().ops().collect::<Vec<_>>() {
        let Some(&holder) = spirv::as_module(module).and_then(|name| holders.get(&Some(name)))
        else {
            continue;
        };
        let b = ir.before(module).end_of(module.body());
        let (ops, mut widths) = (module.descendants(), BTreeSet::new());
        for &op in &ops {
            spirv::unbind_push_constants(op);
            spirv::allow_aliasing(b, op);
            spirv::forbid_contraction(b, op);
            widths.extend(
                op.results()
                    .map(|result| result.ty())
                    .filter(|ty| ty.is_float())
                    .filter_map(linear::bits_of),
            );
        }
        for function in ops.into_iter().filter_map(spirv::as_entry_point) {
            for mode in FLOAT_MODES {
                widths
                    .iter()
                    .for_each(|&bits| spirv::set_float_mode(b, function, mode, bits));
            }
        }
        // That is where `gpu-module-to-binary` looks for it.
        holder.body().ops().for_each(|kernel| ir.erase(kernel));
        b.end_of(holder.body()).take(module);
    }
    Ok(())
}
