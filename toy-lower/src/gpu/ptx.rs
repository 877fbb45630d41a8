//! Keeps PTX free of libdevice, which `convert-gpu-to-nvvm` would call for every operation of `math`. For those that
//! `toy-expand-device-math` leaves, the device has instructions.

use super::interface::Interface;
use toy_emit::{gpu::Kernel, llvm};
use toy_mlir::{Action, Ir, Pass, PassError};

/// `toy-prepare-ptx`
pub(crate) static PREPARE_PTX: Pass = Pass {
    name: "toy-prepare-ptx",
    summary: "Turns the math operations in kernels into LLVM's intrinsics, so that their PTX needs no library.",
    options: &[],
    dialects: &["llvm"],
    action: Action::Edit(|ir, _| prepare(ir)),
};

const INTRINSICS: [(&str, &str); 5] = [
    ("math.ceil", "llvm.ceil"),
    ("math.floor", "llvm.floor"),
    ("math.fma", "llvm.fma"),
    ("math.roundeven", "llvm.roundeven"),
    ("math.sqrt", "llvm.sqrt"),
];

fn prepare(ir: Ir<'_>) -> Result<(), PassError> {
    for kernel in Kernel::all(ir.module()) {
        // Its `index` has 32 bits here too.
        Interface::of(kernel)?;
        for op in kernel.0.descendants() {
            if let Some((_, name)) = INTRINSICS.iter().find(|&&(math, _)| math == op.name()) {
                ir.replace(op, &[llvm::intrinsic(ir.before(op), name, op).result()]);
            }
        }
    }
    Ok(())
}
