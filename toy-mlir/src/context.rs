//! Contexts, and which of MLIR's own dialects and passes are registered.
//!
//! Registering everything takes longer than compiling a small program, so the usual ones can be had
//! alone.

use crate::glue;
use melior::{
    Context,
    dialect::{DialectHandle, DialectRegistry},
    utility,
};
use mlir_sys::*;
use std::sync::{
    Once,
    atomic::{AtomicBool, Ordering},
};

/// Which of MLIR's own dialects a context can load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialects {
    /// Those on the way from tensors through loops to LLVM: affine, arith, bufferization, cf, func, linalg,
    /// llvm, math, memref, scf, tensor, vector. MLIR's own passes on tensors need more.
    Loops,
    /// All of them, with all the interfaces that their passes need.
    All,
}

/// A single-threaded context. Each dialect is loaded when it is first needed.
pub fn new_context(dialects: Dialects) -> Context {
    let registry = DialectRegistry::new();
    // SAFETY: the registry is live, and the handles are static.
    unsafe {
        if dialects == Dialects::All {
            utility::register_all_dialects(&registry);
            glue::toyRegisterAllExtensions(registry.to_raw());
        }
        for handle in [
            mlirGetDialectHandle__affine__,
            mlirGetDialectHandle__arith__,
            mlirGetDialectHandle__bufferization__,
            mlirGetDialectHandle__cf__,
            mlirGetDialectHandle__func__,
            mlirGetDialectHandle__linalg__,
            mlirGetDialectHandle__llvm__,
            mlirGetDialectHandle__math__,
            mlirGetDialectHandle__memref__,
            mlirGetDialectHandle__scf__,
            mlirGetDialectHandle__tensor__,
            mlirGetDialectHandle__vector__,
        ] {
            DialectHandle::from_raw(handle()).insert_dialect(&registry);
        }
        glue::toyRegisterLLVMTranslation(registry.to_raw());
    }
    Context::new_with_registry(&registry, false)
}

/// Registers the common passes, and those that take [`Dialects::Loops`] to the LLVM dialect.
pub(crate) fn register_usual_passes() {
    static ONCE: Once = Once::new();
    // SAFETY: the caller holds the lock on the table of passes.
    ONCE.call_once(|| unsafe {
        mlirRegisterTransformsCanonicalizer();
        mlirRegisterTransformsCSE();
        mlirRegisterTransformsInliner();
        mlirRegisterTransformsSymbolDCE();
        glue::toyRegisterAffinePasses();
        mlirRegisterConversionLowerAffinePass();
        mlirRegisterConversionSCFToControlFlowPass();
        mlirRegisterConversionFinalizeMemRefToLLVMConversionPass();
        mlirRegisterConversionConvertFuncToLLVMPass();
        mlirRegisterConversionConvertToLLVMPass();
        mlirRegisterConversionReconcileUnrealizedCastsPass();
    });
}

/// Returns whether that is news. The caller holds the lock on the table of passes.
pub(crate) fn register_all_passes() -> bool {
    static DONE: AtomicBool = AtomicBool::new(false);
    utility::register_all_passes();
    !DONE.swap(true, Ordering::Relaxed)
}
