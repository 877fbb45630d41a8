//! The two native functions that rules can call, since PDL cannot compute with attributes.

use crate::{AttributeExt, Op, Value, glue::string_ref};
use melior::ir::{Attribute, AttributeLike, Type, TypeLike};
use mlir_sys::*;
use std::{ffi::c_void, ptr, slice};

const CAN_RESHAPE: &str = "CanReshape";
const RESHAPE: &str = "Reshape";

/// If `op` calls a native function, that must be one of ours, with its signature.
pub(super) fn check(op: Op<'_>) -> Result<(), String> {
    let Some(function) = op.attribute("name").and_then(AttributeExt::as_str) else {
        return Ok(());
    };
    let types = |values: &mut dyn Iterator<Item = Value<'_>>| {
        values
            .map(|value| value.ty().to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let signature = (types(&mut op.operands()), types(&mut op.results()));
    match (
        op.name(),
        function,
        signature.0.as_str(),
        signature.1.as_str(),
    ) {
        ("pdl.apply_native_constraint", CAN_RESHAPE, "!pdl.attribute !pdl.type", "")
        | ("pdl.apply_native_rewrite", RESHAPE, "!pdl.attribute !pdl.type", "!pdl.attribute") => {
            Ok(())
        }
        _ => Err(format!(
            "the native function `{function}` is not `{CAN_RESHAPE}(Attr, Type)` or `{RESHAPE}(Attr, Type) -> Attr`"
        )),
    }
}

/// # Safety
/// `patterns` must be live, and each of their operations must have passed [`check`].
pub(super) unsafe fn register(patterns: MlirPDLPatternModule) {
    let (constraint, rewrite) = (string_ref(CAN_RESHAPE), string_ref(RESHAPE));
    let data = ptr::null_mut();
    // SAFETY: the caller vouches for the patterns, and the names are copied.
    unsafe {
        mlirPDLPatternModuleRegisterConstraintFunction(
            patterns,
            constraint,
            Some(can_reshape),
            data,
        );
        mlirPDLPatternModuleRegisterRewriteFunction(patterns, rewrite, Some(reshape), data);
    }
}

/// # Safety
/// `values` must be an attribute and a type, which `check` sees to.
unsafe fn reshaped<'c>(values: *mut MlirPDLValue) -> (Attribute<'c>, Option<Attribute<'c>>) {
    // SAFETY: the caller vouches for the values.
    let (attribute, ty) = unsafe {
        let values = slice::from_raw_parts(values, 2);
        let attribute = Attribute::from_raw(mlirPDLValueAsAttribute(values[0]));
        (attribute, Type::from_raw(mlirPDLValueAsType(values[1])))
    };
    let reshaped = attribute
        .as_elements()
        .filter(|_| ty.is_tensor())
        .and_then(|e| e.reshape(ty));
    (attribute, reshaped.map(Into::into))
}

unsafe extern "C" fn can_reshape(
    _: MlirPatternRewriter,
    _: MlirPDLResultList,
    _: usize,
    values: *mut MlirPDLValue,
    _: *mut c_void,
) -> MlirLogicalResult {
    // SAFETY: `check` has seen the call's signature.
    let (_, new) = unsafe { reshaped(values) };
    MlirLogicalResult {
        value: new.is_some().into(),
    }
}

unsafe extern "C" fn reshape(
    _: MlirPatternRewriter,
    results: MlirPDLResultList,
    _: usize,
    values: *mut MlirPDLValue,
    _: *mut c_void,
) -> MlirLogicalResult {
    // SAFETY: `check` has seen the call's signature.
    unsafe {
        // A rewrite may not fail. The old attribute leaves IR that the verifier refuses.
        let (old, new) = reshaped(values);
        mlirPDLResultListPushBackAttribute(results, new.unwrap_or(old).to_raw());
    }
    MlirLogicalResult { value: 1 }
}
