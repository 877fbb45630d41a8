//! Instructions of x86-64 that LLVM has no portable form of, as `llvm.inline_asm`.

use crate::llvm;
use toy_mlir::{Builder, Value};

/// What the processor says of itself, in `eax`, `ebx`, `ecx` and `edx`.
pub fn cpuid<'c>(b: Builder<'c>, leaf: Value<'c>, subleaf: Value<'c>) -> [Value<'c>; 4] {
    let constraints = "={ax},={bx},={cx},={dx},{ax},{cx}";
    llvm::instruction(b, "cpuid", constraints, &[leaf, subleaf])
}

/// The lower half of an extended control register.
pub fn xgetbv<'c>(b: Builder<'c>, register: Value<'c>) -> Value<'c> {
    let [lower, _] = llvm::instruction(b, "xgetbv", "={ax},={dx},{cx}", &[register]);
    lower
}
