//! What MLIR calls. Each function only wraps its arguments, and passes them on.
//!
//! Every `unsafe` block here rests on the same fact: MLIR lends the arguments for the call.

use super::Inferred;
use crate::{Function, folders, inlining, patterns, shapes, types, verify};
use melior::{ContextRef, StringRef};
use mlir_sys::*;
use std::{
    ffi::c_void,
    panic::{AssertUnwindSafe, catch_unwind},
    ptr,
};
use toy_mlir::{
    Attribute, Op, Type, Value,
    hooks::{self, RawFolded},
};

const NO_OPERATION: MlirOperation = MlirOperation {
    ptr: ptr::null_mut(),
};

#[unsafe(no_mangle)]
unsafe extern "C" fn toyVerifyOperation(op: MlirOperation) -> bool {
    // SAFETY: MLIR's verifier lends us the operation.
    let op = unsafe { Op::from_raw(op) };
    op.verify_with(|| op.with_context(|context| verify::operation(context, op)))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn toyVerifyCall(call: MlirOperation, callee: MlirOperation) -> bool {
    // SAFETY: MLIR's verifier lends us the call, and the callee if there is one.
    let (call, callee) = unsafe {
        (
            Op::from_raw(call),
            (!callee.ptr.is_null()).then(|| Op::from_raw(callee)),
        )
    };
    call.verify_with(|| verify::call(call, callee))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn toyFold(
    op: MlirOperation,
    count: usize,
    constants: *const MlirAttribute,
) -> RawFolded {
    // SAFETY: see above.
    unsafe { hooks::fold(op, count, constants, folders::fold) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn toyAddPatterns(
    set: MlirRewritePatternSet,
    context: MlirContext,
    root: MlirStringRef,
) {
    // SAFETY: see above.
    unsafe {
        let root = StringRef::from_raw(root);
        let own = patterns::ALL
            .iter()
            .filter(|pattern| root.as_str() == Ok(pattern.root));
        hooks::add_patterns(set, context, own);
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn toyMaterializeConstant(
    at: MlirRewriterBase,
    value: MlirAttribute,
    ty: MlirType,
    location: MlirLocation,
) -> MlirOperation {
    // SAFETY: see above.
    let built = unsafe {
        hooks::build(at, location, "the constant materialiser", |b| {
            let constant = folders::materialize(b, Attribute::from_raw(value), Type::from_raw(ty))?;
            constant.definition().map(Op::to_raw)
        })
    };
    built.unwrap_or(NO_OPERATION)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn toyInferResultType(op: MlirOperation, answer: *mut c_void) {
    // SAFETY: see above. The answer is the one that `infer_result_type` passed.
    unsafe {
        let context = ContextRef::from_raw(mlirOperationGetContext(op));
        let infer = || shapes::infer(context.to_ref(), Op::from_raw(op));
        *answer.cast::<Inferred<'_>>() = Some(catch_unwind(AssertUnwindSafe(infer)));
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn toyAreCastCompatible(from: MlirType, to: MlirType) -> bool {
    // SAFETY: see above.
    unsafe { types::compatible(Type::from_raw(from), Type::from_raw(to)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn toyIsEntry(function: MlirOperation) -> bool {
    // SAFETY: see above.
    Function::of(unsafe { Op::from_raw(function) }).is_some_and(Function::is_entry)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn toyIsLegalToInline(callee: MlirOperation) -> bool {
    // SAFETY: see above.
    let callee = unsafe { Op::from_raw(callee) };
    hooks::guard(callee, "the inliner interface", || {
        inlining::is_legal(callee)
    })
    .unwrap_or(false)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn toyHandleReturn(
    at: MlirRewriterBase,
    end: MlirOperation,
    count: usize,
    results: *const MlirValue,
) {
    // SAFETY: see above. There are `count` results.
    unsafe {
        hooks::build(
            at,
            mlirOperationGetLocation(end),
            "the inliner interface",
            |b| {
                let results: Vec<_> = (0..count)
                    .map(|i| Value::from_raw(*results.add(i)))
                    .collect();
                inlining::handle_return(b, Op::from_raw(end), &results);
                Some(())
            },
        );
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn toyMaterializeCast(
    at: MlirRewriterBase,
    input: MlirValue,
    ty: MlirType,
    location: MlirLocation,
) -> MlirOperation {
    // SAFETY: see above.
    let built = unsafe {
        hooks::build(at, location, "the inliner interface", |b| {
            inlining::convert(b, Value::from_raw(input), Type::from_raw(ty)).map(Op::to_raw)
        })
    };
    built.unwrap_or(NO_OPERATION)
}
