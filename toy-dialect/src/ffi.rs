//! The Rust side of `dialect.cpp`.

#![allow(unsafe_code)]

use crate::verify;
use melior::{dialect::DialectHandle, ir::TypeLike};
use mlir_sys::{MlirContext, MlirDialectHandle, MlirOperation, MlirType};
use toy_mlir::{Context, Op, Type};

unsafe extern "C" {
    safe fn mlirGetDialectHandle__toy__() -> MlirDialectHandle;
    fn toyStructTypeGet(context: MlirContext, count: usize, fields: *const MlirType) -> MlirType;
    fn toyStructTypeCountFields(ty: MlirType) -> usize;
    fn toyStructTypeGetField(ty: MlirType, index: usize) -> MlirType;
}

/// Loads the dialect into a context, and registers its passes by name.
pub fn load(context: &Context) {
    // SAFETY: `MLIR_DEFINE_CAPI_DIALECT_REGISTRATION` made this handle, which is static.
    let handle = unsafe { DialectHandle::from_raw(mlirGetDialectHandle__toy__()) };
    handle.register_dialect(context);
    handle.load_dialect(context);
    crate::passes::register();
}

pub(crate) fn struct_type<'c>(context: &'c Context, fields: &[Type<'c>]) -> Type<'c> {
    assert!(!fields.is_empty() && context.is_registered_operation(crate::ops::FUNC));
    let fields: Vec<_> = fields.iter().map(TypeLike::to_raw).collect();
    // SAFETY: the dialect is loaded, and the fields are copied.
    unsafe {
        Type::from_raw(toyStructTypeGet(
            context.to_raw(),
            fields.len(),
            fields.as_ptr(),
        ))
    }
}

/// The number of fields; zero if the type is not a struct.
pub(crate) fn field_count(ty: Type<'_>) -> usize {
    // SAFETY: any type may be asked.
    unsafe { toyStructTypeCountFields(ty.to_raw()) }
}

pub(crate) fn field(ty: Type<'_>, index: usize) -> Option<Type<'_>> {
    // SAFETY: the type is a struct, and has this field.
    (index < field_count(ty))
        .then(|| unsafe { Type::from_raw(toyStructTypeGetField(ty.to_raw(), index)) })
}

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
