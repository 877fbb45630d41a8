//! The Rust side of `dialect.cpp`: here what Rust calls, and in `hooks.rs` what MLIR calls.

#![allow(unsafe_code)]

mod hooks;

use crate::shapes::Fault;
use melior::{dialect::DialectHandle, ir::TypeLike};
use mlir_sys::{MlirContext, MlirDialectHandle, MlirOperation, MlirType};
use std::{ffi::c_void, panic, thread};
use toy_mlir::{Context, Op, Type};

unsafe extern "C" {
    safe fn mlirGetDialectHandle__toy__() -> MlirDialectHandle;
    fn toyCallShapeInference(op: MlirOperation, answer: *mut c_void);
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

/// What the shape inference interface answers. A panic cannot cross C++, so it is carried over.
type Inferred<'c> = Option<thread::Result<Result<Type<'c>, Fault>>>;

/// Calls the one method of the shape inference interface; `None` if `op` does not have that.
pub(crate) fn infer_result_type(op: Op<'_>) -> Option<Result<Type<'_>, Fault>> {
    let mut answer: Inferred<'_> = None;
    // SAFETY: the operation is live, and the answer reaches `toyInferResultType`, which expects it.
    unsafe { toyCallShapeInference(op.to_raw(), (&raw mut answer).cast()) };
    Some(answer?.unwrap_or_else(|panic| panic::resume_unwind(panic)))
}
