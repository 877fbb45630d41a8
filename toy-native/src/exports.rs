//! What a module shows to other object files, and under which names.

use crate::{Error, names};
use crate::{
    ffi,
    loader::Library,
    module::{globals, symbol},
};
use inkwell::{
    memory_buffer::MemoryBuffer,
    module::{Linkage, Module},
    support::LLVMString,
    targets::{FileType, TargetMachine},
    values::GlobalValue,
};
use rustc_hash::FxHashSet;
use toy_emit::symbol_name;
use toy_mlir::{Ir, LocationExt, Position};

/// A function or a global that other object files can see.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Export {
    pub name: String,
    pub position: Option<Position>,
}

impl Export {
    /// Those of a module whose functions have been lowered.
    pub fn all(ir: Ir<'_>) -> Vec<Self> {
        let visible = ir.module().body().ops().filter(|&op| names::is_visible(op));
        visible
            .map(|op| Self {
                name: names::exported(symbol_name(op).unwrap_or_default()),
                position: op.location().position(),
            })
            .collect()
    }

    /// Whether the C library has something of this name. One that generated code needs is an error instead.
    pub fn shadows_c_library(&self) -> bool {
        !names::is_reserved(&self.name)
            && Library::of_c().is_some_and(|library| library.find(&self.name).is_some())
    }
}

pub(crate) fn is_visible(global: GlobalValue<'_>) -> bool {
    !global.is_declaration()
        && !matches!(global.get_linkage(), Linkage::Internal | Linkage::Private)
        && !names::is_replaceable(&symbol(global))
}

/// Makes the module's calls of its own functions stay inside it. The dynamic loader would give them to
/// whichever library came first, and libm has a `gamma`.
///
/// Variables stay open to the loader, since an executable that uses one moves it.
pub(crate) fn bind_locally(module: &Module<'_>) {
    for function in module.get_functions() {
        let global = function.as_global_value();
        if is_visible(global)
            && global.get_linkage() == Linkage::External
            && global.get_name() != c"main"
        {
            ffi::set_local(global);
        }
    }
}

/// Gives each [stand-in](names::stand_in) its name. Returns the names that cannot be given, because the
/// module needs them for something else.
pub(crate) fn take_names(
    module: &Module<'_>,
    machine: &TargetMachine,
) -> Result<Vec<String>, Error> {
    let stand_ins: Vec<_> = globals(module)
        .filter(|&global| is_visible(global))
        .map(|global| (global, names::exported(&symbol(global))))
        .filter(|(global, name)| symbol(*global) != *name)
        .collect();
    let mut imports = FxHashSet::default();
    if stand_ins.iter().any(|(_, name)| names::is_maths(name)) {
        imports = imports_of(module, machine)?;
    }

    let mut refused = Vec::new();
    for (stand_in, name) in stand_ins {
        let holder = module
            .get_function(&name)
            .map(|function| function.as_global_value())
            .or_else(|| module.get_global(&name));
        if names::is_reserved(&name) || imports.contains(&name) || holder.is_some_and(is_visible) {
            refused.push(name);
            continue;
        }
        if let Some(holder) = holder {
            holder.set_name(&format!("toy.{name}"));
        }
        stand_in.set_name(&name);
    }
    Ok(refused)
}

/// The symbols of a trial object. Only the code generator knows whether `llvm.floor` is an instruction
/// or a call.
fn imports_of(module: &Module<'_>, machine: &TargetMachine) -> Result<FxHashSet<String>, Error> {
    module.verify().map_err(failed)?;
    let object = machine
        .write_to_memory_buffer(&module.clone(), FileType::Object)
        .map_err(failed)?;
    imports(object.as_slice())
}

fn failed(error: LLVMString) -> Error {
    Error::Backend(error.to_string())
}

/// The symbols that an object needs from elsewhere.
pub(crate) fn imports(object: &[u8]) -> Result<FxHashSet<String>, Error> {
    let object = MemoryBuffer::create_from_memory_range_copy(object, "object");
    let object = object.create_binary_file(None).map_err(failed)?;
    let mut imports = FxHashSet::default();
    if let Some(mut symbols) = object.get_symbols() {
        while let Some(symbol) = symbols.next_symbol() {
            // What the module defines has a size.
            if let (0, Some(name)) = (symbol.get_size(), symbol.get_name()) {
                imports.insert(name.to_string_lossy().into_owned());
            }
        }
    }
    Ok(imports)
}
