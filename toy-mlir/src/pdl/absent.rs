//! Results that do not exist.
//!
//! A rewrite may ask for result 3 of an operation that has one. PDL's interpreter then goes on with
//! a null value, and crashes as it builds with that. So each result that a rewrite asks for goes
//! through a native function, which notes the fault and gives a stand-in.

use crate::{Builder, Op, glue::string_ref};
use melior::{
    Context,
    ir::{
        Block, Identifier, Location, Type, attribute::StringAttribute, operation::OperationBuilder,
    },
};
use mlir_sys::*;
use std::{cell::Cell, ffi::c_void, ptr};

const OR_STAND_IN: &str = "OrStandIn";

/// Puts a call of that function after each single result that the pattern's rewrite asks for.
pub(super) fn guard<'c>(b: Builder<'c>, pattern: Op<'c>) {
    let context = b.context();
    let rewrite = pattern.body().terminator();
    for op in rewrite.into_iter().flat_map(Op::descendants) {
        let gets_result = matches!(op.name(), "pdl.result" | "pdl.results");
        if !gets_result || Some(op.result().ty()) != Type::parse(context, "!pdl.value") {
            continue;
        }
        let name = StringAttribute::new(context, OR_STAND_IN);
        let call = OperationBuilder::new("pdl.apply_native_rewrite", op.location())
            .add_attributes(&[(Identifier::new(context, "name"), name.into())])
            .add_operands(&[op.result().into()])
            .add_results(&[op.result().ty()]);
        let call = b
            .after(op)
            .insert(call.build().expect("the result's type is given"));
        op.result().replace_with(call.result());
        call.set_operand(0, op.result());
    }
}

/// The value that is given for a result that does not exist.
pub(super) struct StandIn<'c> {
    /// The value is this block's argument.
    block: Block<'c>,
    is_given: Cell<bool>,
}

impl<'c> StandIn<'c> {
    pub(super) fn new(context: &'c Context) -> Self {
        Self {
            block: Block::new(&[(Type::none(context), Location::unknown(context))]),
            is_given: Cell::new(false),
        }
    }

    /// Whether a rule has got it. If so, nothing that the rule did may be kept.
    pub(super) fn is_given(&self) -> bool {
        self.is_given.get()
    }

    /// # Safety
    /// `patterns` must be live, and must not run once this has moved or is dropped.
    pub(super) unsafe fn register(&self, patterns: MlirPDLPatternModule) {
        let (name, data) = (
            string_ref(OR_STAND_IN),
            ptr::from_ref(self).cast_mut().cast(),
        );
        // SAFETY: the caller vouches for both pointers, and the name is copied.
        unsafe {
            mlirPDLPatternModuleRegisterRewriteFunction(patterns, name, Some(or_stand_in), data)
        }
    }
}

unsafe extern "C" fn or_stand_in(
    _: MlirPatternRewriter,
    results: MlirPDLResultList,
    _: usize,
    arguments: *mut MlirPDLValue,
    stand_in: *mut c_void,
) -> MlirLogicalResult {
    // SAFETY: `guard` made the call, with one value, and `register` passed the stand-in.
    unsafe {
        let stand_in = &*stand_in.cast::<StandIn<'_>>();
        let mut value = mlirPDLValueAsValue(*arguments);
        if value.ptr.is_null() {
            stand_in.is_given.set(true);
            value = mlirBlockGetArgument(stand_in.block.to_raw(), 0);
        }
        mlirPDLResultListPushBackValue(results, value);
    }
    MlirLogicalResult { value: 1 }
}
