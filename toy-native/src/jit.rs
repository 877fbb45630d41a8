//! Running a module in this process.
//!
//! The module is compiled to an object, just as for an executable, and that is linked in memory.

#![allow(unsafe_code)]

use crate::{Error, names};
use crate::{
    LlvmModule, entry,
    ffi::{self, Loaded},
    helpers,
    loader::{self, Library},
    module::{globals, symbol},
    signals,
};
use inkwell::{
    module::{Linkage, Module},
    values::{BasicValue, GlobalValue},
};
use std::{
    ffi::c_int,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

pub(crate) const REPORT: &str = "toy.report";

/// Runs programs, with the C library and any other shared libraries at hand.
///
/// The program and the libraries run inside this process, and must be trusted as its own code is.
pub struct Jit {
    libraries: Vec<Library>,
}

impl Jit {
    /// Loads the libraries. A bare name is looked for in the working directory, then by the system.
    pub fn new(libraries: &[PathBuf]) -> Result<Self, Error> {
        Self::open(
            libraries,
            |path| Path::new(".").join(path),
            libc::RTLD_GLOBAL,
        )
    }

    /// The same for a process that lives on. No other program sees the libraries, and a file that has been rebuilt is
    /// loaded anew.
    #[doc(hidden)]
    pub fn isolated(libraries: &[PathBuf]) -> Result<Self, Error> {
        Self::open(libraries, loader::new_spelling, libc::RTLD_LOCAL)
    }

    fn open(
        libraries: &[PathBuf],
        spell: fn(&Path) -> PathBuf,
        scope: c_int,
    ) -> Result<Self, Error> {
        let open = |path: &PathBuf| {
            let found = if path.exists() {
                spell(path)
            } else {
                path.clone()
            };
            // SAFETY: to run this library's code is what the user asks for.
            unsafe { Library::open(found.as_os_str().as_bytes(), scope) }.map_err(|reason| {
                // The loader starts with the path as it was given.
                let reason = reason
                    .strip_prefix(&format!("{}: ", found.display()))
                    .unwrap_or(&reason)
                    .to_owned();
                Error::Library {
                    path: path.clone(),
                    reason,
                }
            })
        };
        Ok(Self {
            libraries: signals::stand_aside(|| {
                libraries.iter().map(open).collect::<Result<_, _>>()
            })?,
        })
    }

    /// Runs `main`, and returns its exit code. Nothing runs if a symbol is missing.
    ///
    /// If the program runs out of memory, has a bad index, or cannot read or write, `report` gets the text that an
    /// executable would print, and the process exits with 1.
    pub fn run(&self, module: LlvmModule<'_>, report: &dyn Fn(&str)) -> Result<i32, Error> {
        module.hurry_if_brief();
        entry::add_start(&module.module, signals::is_in_charge())?;
        let loaded = self.load(module, &[(REPORT, ffi::report_formatted())])?;
        // SAFETY: `add_start` has given the function its type, and to run the program is what the user asks for.
        ffi::with_reporter(report, || unsafe { loaded.call_main(entry::START) })
            .map_err(Error::Backend)
    }

    /// Links a module into this process. `stand_ins` are the addresses of functions that take the place of the usual ones.
    pub(crate) fn load(
        &self,
        module: LlvmModule<'_>,
        stand_ins: &[(&str, usize)],
    ) -> Result<Loaded, Error> {
        ffi::emulate_thread_locals(&module.machine);
        if let Some(function) = module.module.get_function(names::REPORT) {
            function.as_global_value().set_name(REPORT);
        }

        drop_replaceable(&module.module);

        let (mut symbols, mut missing) = (Vec::new(), Vec::new());
        let is_needed =
            |global: &GlobalValue<'_>| global.is_declaration() && global.get_first_use().is_some();
        for global in globals(&module.module).filter(is_needed) {
            let name = symbol(global);
            match self.find(&name, stand_ins) {
                Some(address) => symbols.push((name, address)),
                None if global.get_linkage() == Linkage::ExternalWeak => {}
                None => missing.push(name),
            }
        }
        if !missing.is_empty() {
            return Err(Error::MissingSymbols(missing));
        }
        let debuggable = module
            .module
            .get_functions()
            .any(|function| function.get_subprogram().is_some());
        let object = module.compile()?;
        // The code generator adds calls of its own, such as `__truncsfbf2`.
        for name in helpers::called_by(&object)? {
            symbols.extend(self.find(&name, stand_ins).map(|address| (name, address)));
        }
        symbols.sort();
        symbols.dedup();
        // SAFETY: the object is for this machine, and each address is that of its name.
        unsafe { Loaded::new(&object, &symbols, debuggable) }.map_err(Error::Backend)
    }

    /// Looks where a linker would: in each library itself, and only then in what those depend on.
    /// The helpers of MLIR's runner libraries come last, so that any library may take their place.
    fn find(&self, name: &str, stand_ins: &[(&str, usize)]) -> Option<usize> {
        let built_in = stand_ins
            .iter()
            .copied()
            .chain(toy_runtime::symbols())
            .chain(toy_runtime::memory::symbols())
            .chain(toy_vulkan::symbols())
            .chain(loader::unshared_functions())
            .find(|symbol| symbol.0 == name);
        // A library's own handle would find its C library's `stdout`, not the copy that is in use.
        let libraries = self
            .libraries
            .iter()
            .filter(|_| !matches!(name, "stdin" | "stdout" | "stderr" | "environ"));
        built_in
            .map(|symbol| symbol.1)
            .or_else(|| libraries.clone().find_map(|library| library.find_own(name)))
            .or_else(|| {
                libraries
                    .chain([&Library::PROCESS])
                    .find_map(|library| library.find(name))
            })
            .or_else(|| toy_runtime::runner::find(name))
    }
}

/// Has the module call the run-time support in place of its own weak functions, as a linker would.
fn drop_replaceable(module: &Module<'_>) {
    for (name, _) in toy_runtime::memory::symbols() {
        if let Some(own) = module.get_function(name) {
            own.as_global_value().set_name(&format!("toy.{name}"));
            own.replace_all_uses_with(module.add_function(name, own.get_type(), None));
        }
    }
}
