//! Running a module in this process.
//!
//! The module is compiled to an object, just as for an executable, and that is linked in memory.

use super::{
    LlvmModule,
    ffi::{self, Library, Loaded},
    module::symbol,
};
use crate::Error;
use inkwell::module::Linkage;
use std::{
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

const START: &str = "toy.start";
const ATEXIT: &str = "toy.atexit";

/// Runs programs, with the C library and any other shared libraries at hand.
pub struct Jit {
    libraries: Vec<Library>,
}

impl Jit {
    /// Loads the libraries. A bare name is looked for in the working directory, then by the system.
    pub fn new(libraries: &[PathBuf]) -> Result<Self, Error> {
        let open = |path: &PathBuf| {
            let found = if path.exists() {
                Path::new(".").join(path)
            } else {
                path.clone()
            };
            Library::open(found.as_os_str().as_bytes()).map_err(|reason| Error::Library {
                path: path.clone(),
                reason,
            })
        };
        Ok(Self {
            libraries: libraries.iter().map(open).collect::<Result<_, _>>()?,
        })
    }

    /// Runs `main`, and returns its exit code. Nothing runs if a symbol is missing.
    pub fn run(&self, module: LlvmModule<'_>) -> Result<i32, Error> {
        add_start(&module)?;
        // ORC has an `atexit` of its own, whose handlers would never run.
        let atexit = module
            .globals()
            .find(|&global| global.is_declaration() && symbol(global) == "atexit");
        atexit.inspect(|global| global.set_name(ATEXIT));

        let (mut symbols, mut missing) = (Vec::new(), Vec::new());
        let is_needed = |global: &inkwell::values::GlobalValue<'_>| {
            global.is_declaration() && inkwell::values::BasicValue::get_first_use(global).is_some()
        };
        for global in module.globals().filter(is_needed) {
            let name = symbol(global);
            match self.find(&name) {
                Some(address) => symbols.push((name, address)),
                None if global.get_linkage() == Linkage::ExternalWeak => {}
                None => missing.push(name),
            }
        }
        if !missing.is_empty() {
            return Err(Error::MissingSymbols(missing));
        }
        symbols.sort();
        symbols.dedup();
        let debuggable = module
            .module
            .get_functions()
            .any(|function| function.get_subprogram().is_some());
        Loaded::new(&module.into_object()?, &symbols, debuggable)
            .and_then(|loaded| loaded.call_main(START))
            .map_err(Error::Backend)
    }

    fn find(&self, name: &str) -> Option<usize> {
        let built_in = toy_runtime::symbols()
            .into_iter()
            .chain([(ATEXIT, ffi::atexit())])
            .find(|symbol| symbol.0 == name);
        // A library's own handle would find its C library's `stdout`, not the copy that is in use.
        let libraries = self
            .libraries
            .iter()
            .filter(|_| !matches!(name, "stdin" | "stdout" | "stderr" | "environ"));
        built_in.map(|symbol| symbol.1).or_else(|| {
            libraries
                .chain([&Library::PROCESS])
                .find_map(|library| library.find(name))
        })
    }
}

/// Adds a function that does what C's start-up code would: constructors, `main`, destructors.
fn add_start(program: &LlvmModule<'_>) -> Result<(), Error> {
    let (main, module) = (program.main()?, &program.module);
    let context = module.get_context();
    let start = module.add_function(START, main.get_type(), None);
    let builder = context.create_builder();
    builder.position_at_end(context.append_basic_block(start, ""));
    for constructor in ffi::listed_functions(module, "llvm.global_ctors") {
        builder.build_call(constructor, &[], "")?;
    }
    let arguments: Vec<_> = start.get_param_iter().map(Into::into).collect();
    let status = builder
        .build_call(main, &arguments, "")?
        .try_as_basic_value()
        .unwrap_basic();
    for destructor in ffi::listed_functions(module, "llvm.global_dtors")
        .into_iter()
        .rev()
    {
        builder.build_call(destructor, &[], "")?;
    }
    builder.build_return(Some(&status))?;
    Ok(())
}
