//! Declarative rewrite rules, in MLIR's PDL dialect.
//!
//! PDL cannot compute with attributes, so two native functions are supplied:
//!
//! ```text
//! Constraint CanReshape(elements: Attr, type: Type);
//! Rewrite Reshape(elements: Attr, type: Type) -> Attr;
//! ```

use crate::{AttributeExt, Module, Op, PassError, glue::string_ref, pattern};
use melior::ir::{Attribute, AttributeLike, Type, TypeLike};
use mlir_sys::*;
use std::{ffi::c_void, ptr, slice};

const CAN_RESHAPE: &str = "CanReshape";
const RESHAPE: &str = "Reshape";

/// A checked module of `pdl.pattern` operations.
pub struct Rules<'c>(pub(crate) Module<'c>);

impl<'c> Rules<'c> {
    /// Gathers the patterns of several modules. Refuses what would crash PDL's interpreter.
    pub fn new(context: &'c melior::Context, modules: Vec<Module<'c>>) -> Result<Self, String> {
        let mut all = Module::new(context);
        for module in modules {
            all.edit(|ir| {
                // SAFETY: `module` outlives this session, and is only read.
                let source = unsafe { Op::from_raw(module.to_raw()) };
                for op in source.body().ops() {
                    if op.name() != "pdl.pattern" {
                        return Err(format!("`{}` is not a `pdl.pattern`", op.name()));
                    }
                    op.descendants()
                        .into_iter()
                        .try_for_each(|op| check(context, op))?;
                    // Names need not be unique across files.
                    ir.builder().copy(op).remove_attribute("sym_name");
                }
                Ok(())
            })?;
        }
        Ok(Self(all))
    }
}

fn check(context: &melior::Context, op: Op<'_>) -> Result<(), String> {
    let text = |name| op.attribute(name).and_then(|attribute| attribute.as_str());
    if let Some(built) = text("opName") {
        context.get_or_load_dialect(built.split('.').next().unwrap_or_default());
        if !context.is_registered_operation(built) {
            return Err(format!("there is no operation `{built}`"));
        }
    }
    let Some(function) = text("name") else {
        return Ok(());
    };
    let types = |values: &mut dyn Iterator<Item = crate::Value<'_>>| {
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

/// # Safety
/// `module` must be a live module to which no handle is held, and `rules` that of a live [`Rules`].
pub(crate) unsafe fn apply(module: MlirOperation, rules: MlirOperation) -> Result<(), PassError> {
    // SAFETY: the caller vouches for both modules. Each object passes to the next.
    unsafe {
        let pdl =
            mlirPDLPatternModuleFromModule(mlirModuleFromOperation(mlirOperationClone(rules)));
        let (constraint, rewrite) = (string_ref(CAN_RESHAPE), string_ref(RESHAPE));
        mlirPDLPatternModuleRegisterConstraintFunction(
            pdl,
            constraint,
            Some(can_reshape),
            ptr::null_mut(),
        );
        mlirPDLPatternModuleRegisterRewriteFunction(pdl, rewrite, Some(reshape), ptr::null_mut());
        let set = mlirRewritePatternSetFromPDLPatternModule(pdl);
        let frozen = mlirFreezeRewritePattern(set);
        mlirRewritePatternSetDestroy(set);
        mlirPDLPatternModuleDestroy(pdl);
        // Rules such as `a + b => b + a` would run for ever.
        let limit = 1000 + 10 * Op::from_raw(module).descendants().len();
        pattern::drive(module, frozen, Some(limit))
    }
}
