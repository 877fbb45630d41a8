//! What the `gpu` dialect needs besides its operations.

use crate::glue::{self, bytes};
use melior::{
    Context,
    dialect::DialectRegistry,
    ir::{Attribute, AttributeLike},
};
use mlir_sys::*;

/// Lets `gpu-module-to-binary` make PTX in a context of [all dialects](crate::Dialects::All).
pub fn register_translations(context: &Context) {
    let registry = DialectRegistry::new();
    // SAFETY: the registry is live.
    unsafe { glue::toyRegisterGPUTranslation(registry.to_raw()) };
    context.append_dialect_registry(&registry);
}

/// The code in a `#gpu.object`.
pub fn object_bytes(object: Attribute<'_>) -> Option<&[u8]> {
    let raw = object.to_raw();
    // SAFETY: the kind is checked first, and the context owns the bytes.
    unsafe { mlirAttributeIsAGPUObjectAttr(raw).then(|| bytes(mlirGPUObjectAttrGetObject(raw))) }
}

/// The two names in `@module::@function`.
pub fn nested_symbol(reference: Attribute<'_>) -> Option<[&str; 2]> {
    let raw = reference.to_raw();
    // SAFETY: the kind is checked first, and the context owns the characters.
    let [outer, inner] = unsafe {
        if !mlirAttributeIsASymbolRef(raw) {
            return None;
        }
        [
            mlirSymbolRefAttrGetRootReference(raw),
            mlirSymbolRefAttrGetLeafReference(raw),
        ]
        .map(|name| bytes(name))
    };
    Some([str::from_utf8(outer).ok()?, str::from_utf8(inner).ok()?])
}
