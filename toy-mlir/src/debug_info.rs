//! The attributes from which LLVM makes DWARF line tables.

use melior::{
    Context,
    ir::{Attribute, AttributeLike, Location, attribute::StringAttribute},
};
use mlir_sys::*;
use std::ptr;

const DW_LANG_C: u32 = 2;
const SUBPROGRAM_IS_DEFINITION: u64 = 8;
const NONE: MlirAttribute = MlirAttribute { ptr: ptr::null() };

/// The debug information of one source file.
pub struct CompileUnit<'c> {
    context: &'c Context,
    file: MlirAttribute,
    unit: MlirAttribute,
}

fn string(context: &Context, text: &str) -> MlirAttribute {
    StringAttribute::new(context, text).to_raw()
}

fn unique(context: &Context) -> MlirAttribute {
    // SAFETY: the context is live, and owns the attribute.
    unsafe { mlirDisctinctAttrCreate(Attribute::unit(context).to_raw()) }
}

impl<'c> CompileUnit<'c> {
    /// The unit for `file`, which is found from `directory`.
    pub fn new(context: &'c Context, file: &str, directory: &str, producer: &str) -> Self {
        context.get_or_load_dialect("llvm");
        let raw = context.to_raw();
        // SAFETY: the dialect is loaded, and each argument is of the kind that its parameter needs.
        unsafe {
            let file =
                mlirLLVMDIFileAttrGet(raw, string(context, file), string(context, directory));
            let unit = mlirLLVMDICompileUnitAttrGet(
                raw,
                unique(context),
                DW_LANG_C,
                file,
                string(context, producer),
                false,
                MlirLLVMDIEmissionKind_MlirLLVMDIEmissionKindFull,
                MlirLLVMDINameTableKind_MlirLLVMDINameTableKindNone,
                string(context, ""),
            );
            Self {
                context,
                file,
                unit,
            }
        }
    }

    /// The location that makes a debugger see an `llvm.func` as the function `name` of this file.
    pub fn function(&self, name: &str, line: usize, location: Location<'c>) -> Location<'c> {
        let (raw, line) = (self.context.to_raw(), line as u32);
        // SAFETY: as in `new`.
        let subprogram = unsafe {
            Attribute::from_raw(mlirLLVMDISubprogramAttrGet(
                raw,
                NONE,
                false,
                unique(self.context),
                self.unit,
                self.file,
                string(self.context, name),
                NONE,
                self.file,
                line,
                line,
                SUBPROGRAM_IS_DEFINITION,
                mlirLLVMDISubroutineTypeAttrGet(raw, 0, 0, ptr::null()),
                0,
                ptr::null(),
                0,
                ptr::null(),
            ))
        };
        Location::fused(self.context, &[location], subprogram)
    }
}
