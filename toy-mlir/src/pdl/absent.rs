//! Results and operations that do not exist.
//!
//! A rewrite may ask for result 3 of an operation that has one, or build an operation whose result
//! types cannot be inferred. PDL's interpreter then goes on with a null or a stale pointer. So each
//! such step is followed by a native function, which notes the fault and gives a stand-in.

use crate::{
    AttributeExt, Builder, Module, Op,
    glue::{self, string_ref},
};
use melior::{
    Context,
    ir::{
        Block, Identifier, Location, Type, attribute::StringAttribute, operation::OperationBuilder,
    },
};
use mlir_sys::*;
use std::{cell::Cell, ffi::c_void, ptr};

/// The native functions. Each is named after the type that it takes and returns.
const GUARDS: [(&str, MlirPDLRewriteFunction); 3] = [
    ("!pdl.value", Some(guard_value)),
    ("!pdl.range<value>", Some(guard_range)),
    ("!pdl.operation", Some(guard_operation)),
];

/// Puts the calls of those functions into the pattern's rewrite.
pub(super) fn guard<'c>(b: Builder<'c>, pattern: Op<'c>) {
    let context = b.context();
    let rewrite = pattern.body().terminator();
    for op in rewrite.into_iter().flat_map(Op::descendants) {
        let can_fail = match op.name() {
            "pdl.result" | "pdl.results" => true,
            "pdl.operation" => infers_types(context, op),
            _ => continue,
        };
        let name = StringAttribute::new(context, &op.result().ty().to_string());
        let call = OperationBuilder::new("pdl.apply_native_rewrite", op.location())
            .add_attributes(&[(Identifier::new(context, "name"), name.into())])
            .add_operands(&[op.result().into()])
            .add_results(&[op.result().ty()])
            .build();
        let call = b
            .after(op)
            .insert(call.expect("the result's type is given"));
        // Any other keeps its users, since PDL may take its types from the operation it replaces.
        if can_fail {
            op.result().replace_with(call.result());
            call.set_operand(0, op.result());
        }
    }
}

/// Whether what a `pdl.operation` builds can work out its own result types.
fn infers_types(context: &Context, op: Op<'_>) -> bool {
    let name = op.attribute("opName").and_then(AttributeExt::as_str);
    // SAFETY: the name and the context outlive the call.
    name.is_some_and(|name| unsafe {
        let interface = mlirInferTypeOpInterfaceTypeID();
        mlirOperationImplementsInterfaceStatic(string_ref(name), context.to_raw(), interface)
    })
}

/// What the native functions share.
pub(super) struct StandIns<'c> {
    /// Its argument stands in for a value.
    block: Block<'c>,
    /// It stands in for an operation.
    module: Module<'c>,
    /// Whether an operation has been built since the last one was guarded.
    has_built: Cell<bool>,
    /// What a rule did that first made one necessary.
    fault: Cell<Option<&'static str>>,
}

impl<'c> StandIns<'c> {
    pub(super) fn new(context: &'c Context) -> Self {
        Self {
            block: Block::new(&[(Type::none(context), Location::unknown(context))]),
            module: Module::new(context),
            has_built: Cell::new(false),
            fault: Cell::new(None),
        }
    }

    /// To be called whenever a rule has built an operation.
    pub(super) fn note_built(&self) {
        self.has_built.set(true);
    }

    /// Why a rule got a stand-in, if one has. Then nothing that it did may be kept.
    pub(super) fn fault(&self) -> Option<&'static str> {
        self.fault.get()
    }

    fn note_fault(&self, fault: &'static str) {
        self.fault.set(self.fault().or(Some(fault)));
    }

    /// # Safety
    /// `patterns` must be live, and must not run once `self` has moved or is dropped.
    pub(super) unsafe fn register(&self, patterns: MlirPDLPatternModule) {
        let data = ptr::from_ref(self).cast_mut().cast();
        for (name, guard) in GUARDS {
            let name = string_ref(name);
            // SAFETY: the caller vouches for both pointers, and the name is copied.
            unsafe { mlirPDLPatternModuleRegisterRewriteFunction(patterns, name, guard, data) };
        }
    }
}

const NO_RESULT: &str = "uses a result that does not exist";
const NO_TYPES: &str = "builds an operation whose result types cannot be inferred";
const SUCCESS: MlirLogicalResult = MlirLogicalResult { value: 1 };

// Each of these gets one argument of its type from `guard`, and the `StandIns` from `register`.

unsafe extern "C" fn guard_value(
    _: MlirPatternRewriter,
    results: MlirPDLResultList,
    _: usize,
    argument: *mut MlirPDLValue,
    stand_ins: *mut c_void,
) -> MlirLogicalResult {
    // SAFETY: see above.
    unsafe {
        let stand_ins = &*stand_ins.cast::<StandIns<'_>>();
        let mut value = mlirPDLValueAsValue(*argument);
        if value.ptr.is_null() {
            stand_ins.note_fault(NO_RESULT);
            value = mlirBlockGetArgument(stand_ins.block.to_raw(), 0);
        }
        mlirPDLResultListPushBackValue(results, value);
    }
    SUCCESS
}

unsafe extern "C" fn guard_range(
    _: MlirPatternRewriter,
    results: MlirPDLResultList,
    _: usize,
    argument: *mut MlirPDLValue,
    stand_ins: *mut c_void,
) -> MlirLogicalResult {
    // SAFETY: see above.
    unsafe {
        if !glue::toyPDLPushRangeOrEmpty(results, *argument) {
            (*stand_ins.cast::<StandIns<'_>>()).note_fault(NO_RESULT);
        }
    }
    SUCCESS
}

unsafe extern "C" fn guard_operation(
    _: MlirPatternRewriter,
    results: MlirPDLResultList,
    _: usize,
    argument: *mut MlirPDLValue,
    stand_ins: *mut c_void,
) -> MlirLogicalResult {
    // SAFETY: see above.
    unsafe {
        let stand_ins = &*stand_ins.cast::<StandIns<'_>>();
        let op = if stand_ins.has_built.take() {
            mlirPDLValueAsOperation(*argument)
        } else {
            stand_ins.note_fault(NO_TYPES);
            stand_ins.module.to_raw()
        };
        mlirPDLResultListPushBackOperation(results, op);
    }
    SUCCESS
}
