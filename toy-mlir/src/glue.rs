//! The functions of `glue.cpp`, and the passing of strings to and from C.

use mlir_sys::{
    MlirAttribute, MlirContext, MlirDialectRegistry, MlirLocation, MlirModule, MlirOperation,
    MlirPDLResultList, MlirPDLValue, MlirRewritePatternSet, MlirRewriterBase, MlirStringRef,
    MlirValue,
};
use std::{ffi::c_void, slice};

type Visit = unsafe extern "C" fn(MlirAttribute, *mut c_void);

/// What MLIR needs to know of a Rust pass.
#[repr(C)]
pub(crate) struct PassHooks {
    pub(crate) pass: *const c_void,
    pub(crate) name: MlirStringRef,
    pub(crate) summary: MlirStringRef,
    pub(crate) can_nest: bool,
    /// Gets `pass`, the operation to run on, and the options. Returns whether it succeeded.
    pub(crate) run: unsafe extern "C" fn(*const c_void, MlirOperation, MlirStringRef) -> bool,
}

/// What `toyPatternSetDefer` calls, each with `data`, as a rule runs.
#[repr(C)]
pub(crate) struct RuleHooks {
    pub(crate) data: *const c_void,
    pub(crate) built: unsafe extern "C" fn(*const c_void, MlirOperation),
    pub(crate) replaced:
        unsafe extern "C" fn(*const c_void, MlirOperation, usize, *const MlirValue),
    pub(crate) erased: unsafe extern "C" fn(*const c_void, MlirOperation),
    /// Gets the rule's root and the real rewriter, and returns whether the IR has changed.
    pub(crate) finished:
        unsafe extern "C" fn(*const c_void, MlirOperation, MlirRewriterBase) -> bool,
}

unsafe extern "C" {
    pub(crate) fn toyRegisterPass(hooks: PassHooks);
    pub(crate) fn toyRegisterAffinePasses();
    pub(crate) fn toyParseModule(
        context: MlirContext,
        file: MlirStringRef,
        name: MlirStringRef,
        reproducer: Sink,
        data: *mut c_void,
    ) -> MlirModule;
    pub(crate) fn toyCanonicalize(
        context: MlirContext,
        dialect: MlirStringRef,
        count: usize,
        ops: *const MlirOperation,
    ) -> bool;
    pub(crate) fn toyEraseUnreachableBlocks(root: MlirOperation);
    pub(crate) fn toyRegisterAllExtensions(registry: MlirDialectRegistry);
    pub(crate) fn toyRegisterLLVMTranslation(registry: MlirDialectRegistry);
    pub(crate) fn toyRegisterGPUTranslation(registry: MlirDialectRegistry);
    pub(crate) fn toyPatternSetDefer(set: MlirRewritePatternSet, hooks: RuleHooks);
    pub(crate) fn toyPDLPushRangeOrEmpty(results: MlirPDLResultList, range: MlirPDLValue) -> bool;
    pub(crate) fn toyOperationVisitAttributes(op: MlirOperation, visit: Visit, data: *mut c_void);
    pub(crate) fn toyAttributeVisitParts(whole: MlirAttribute, visit: Visit, data: *mut c_void);
    pub(crate) fn toyEmitRemark(location: MlirLocation, text: MlirStringRef);
    pub(crate) fn toyOperationAccesses(op: MlirOperation, buffer: MlirValue) -> bool;
    pub(crate) fn toyOperationWrites(op: MlirOperation, buffer: MlirValue) -> bool;
    pub(crate) fn toyOperationDropAllReferences(op: MlirOperation);
    pub(crate) fn toyLocationAnnotate(location: MlirLocation, note: MlirAttribute) -> MlirLocation;
    pub(crate) fn toyLocationAnnotation(location: MlirLocation) -> MlirAttribute;
    pub(crate) fn toyLocationInFile(location: MlirLocation) -> MlirLocation;
}

pub(crate) fn string_ref(text: &str) -> MlirStringRef {
    melior::StringRef::new(text).to_raw()
}

/// # Safety
/// The characters must stay where they are for `'a`.
pub(crate) unsafe fn bytes<'a>(text: MlirStringRef) -> &'a [u8] {
    if text.length == 0 {
        return &[];
    }
    // SAFETY: a string that is not empty has a valid pointer, and the caller vouches for `'a`.
    unsafe { slice::from_raw_parts(text.data.cast(), text.length) }
}

/// # Safety
/// `first` must point to `count` items, or `count` must be 0.
pub(crate) unsafe fn items<T: Copy>(first: *const T, count: usize) -> impl Iterator<Item = T> {
    // SAFETY: the caller vouches for each.
    (0..count).map(move |index| unsafe { *first.add(index) })
}

pub(crate) type Sink = Option<unsafe extern "C" fn(MlirStringRef, *mut c_void)>;

/// Gathers what one of the C API's writing functions sends to its callback.
pub(crate) fn collect_bytes(write: impl FnOnce(Sink, *mut c_void)) -> Vec<u8> {
    unsafe extern "C" fn append(piece: MlirStringRef, all: *mut c_void) {
        // SAFETY: `all` is the vector below, and `piece` lasts for this call.
        unsafe { (*all.cast::<Vec<u8>>()).extend_from_slice(bytes(piece)) }
    }
    let mut all = Vec::new();
    write(Some(append), (&raw mut all).cast());
    all
}

/// The same, for text.
pub(crate) fn collect(print: impl FnOnce(Sink, *mut c_void)) -> String {
    String::from_utf8(collect_bytes(print))
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
}
