//! Searching all that an operation keeps in its context: attributes, types and locations.
//!
//! A location is an attribute, and a type can be made into one, so one search serves for all three.

use crate::{AttributeExt, Block, Op, Value, glue};
use melior::ir::{Attribute, AttributeLike, Location, Type, attribute::TypeAttribute};
use mlir_sys::{MlirAttribute, mlirValueGetLocation};
use rustc_hash::FxHashSet;
use std::ffi::c_void;

/// Room for this many spares most operations a second allocation.
const USUAL_PARTS: usize = 16;

/// The attribute that stands for a type.
pub(crate) fn of_type(ty: Type<'_>) -> Attribute<'_> {
    TypeAttribute::new(ty).into()
}

/// The attributes and location of `op`, and the types and locations of the values that it defines.
pub(crate) fn of_op(op: Op<'_>) -> Vec<Attribute<'_>> {
    // SAFETY: the value is live, and its context owns the location.
    let location = |value: Value<'_>| unsafe { Location::from_raw(mlirValueGetLocation(value.0)) };
    let mut parts = Vec::with_capacity(USUAL_PARTS);
    parts.push(op.location().to_attribute());
    parts.extend(op.results().map(|result| of_type(result.ty())));
    for argument in op.blocks().flat_map(Block::arguments) {
        parts.extend([of_type(argument.ty()), location(argument).to_attribute()]);
    }
    // SAFETY: the operation is live, and `push` gets the vector that it expects.
    unsafe { glue::toyOperationVisitAttributes(op.0, push, (&raw mut parts).cast()) };
    parts
}

/// Whether one of the attributes, or a part of one, is `wanted`.
///
/// `ruled_out` has the keys of those that an earlier search for the same thing went through in
/// vain. They are skipped, and this search adds its own.
pub(crate) fn any<'c>(
    mut pending: Vec<Attribute<'c>>,
    ruled_out: &mut FxHashSet<usize>,
    wanted: impl Fn(Attribute<'c>) -> bool,
) -> bool {
    while let Some(attribute) = pending.pop() {
        if !ruled_out.insert(attribute.key()) {
            continue;
        }
        if wanted(attribute) {
            // Whatever led here was ruled out too soon.
            ruled_out.clear();
            return true;
        }
        let parts = (&raw mut pending).cast();
        // SAFETY: the attribute is live, and `push` gets the vector that it expects.
        unsafe { glue::toyAttributeVisitParts(attribute.to_raw(), push, parts) };
    }
    false
}

/// # Safety
/// `parts` must point to a vector of attributes, and `part` must live as long as those do.
unsafe extern "C" fn push(part: MlirAttribute, parts: *mut c_void) {
    // SAFETY: the caller vouches for both.
    unsafe { (*parts.cast::<Vec<Attribute<'_>>>()).push(Attribute::from_raw(part)) }
}
