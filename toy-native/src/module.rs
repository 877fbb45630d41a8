//! A module of LLVM IR, and the files that are made from it.

use crate::Error;
use crate::{Export, Target, brief::is_brief, convention, effort, entry, exports, ffi};
use inkwell::{
    attributes::{Attribute, AttributeLoc},
    builder::BuilderError,
    context::Context,
    memory_buffer::MemoryBuffer,
    module::{Linkage, Module},
    passes::PassBuilderOptions,
    support::LLVMString,
    targets::{FileType, TargetMachine},
    values::{FunctionValue, GlobalValue},
};

/// LLVM IR for a particular machine.
pub struct LlvmModule<'l> {
    pub(crate) module: Module<'l>,
    pub(crate) machine: TargetMachine,
    is_optimized: bool,
    origin: Origin,
    /// Public functions that have no symbol, because the code needs their names for something else.
    unexported: Vec<Export>,
}

/// Who made the IR. LLVM has faults on unusual input, so others' IR is checked more closely.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Toyc,
    /// toyc, for the JIT to run once.
    ToycForJit,
    Other,
}

impl From<BuilderError> for Error {
    fn from(error: BuilderError) -> Self {
        Self::Backend(error.to_string())
    }
}

/// Names the first operation that has not reached the LLVM dialect. MLIR's translation would blame
/// one of the casts around it.
fn check_lowered(ir: toy_mlir::Ir<'_>) -> Result<(), Error> {
    let mut left = ir.module().descendants();
    left.retain(|op| !matches!(op.dialect(), "llvm" | "builtin"));
    // Its types may have kept the function around it from being lowered.
    if let Some(&op) = left
        .iter()
        .find(|op| !Error::is_known_dialect(op.dialect()))
    {
        return Err(Error::unknown_dialect(op, op.dialect()));
    }
    match left.first() {
        Some(&op) => Err(Error::lowering(
            op,
            "has not been lowered to the LLVM dialect",
        )),
        None => Ok(()),
    }
}

fn optimizer_failed(fault: LLVMString) -> Error {
    let fault = fault.to_string();
    let first = fault.lines().next().unwrap_or_default();
    let reason = first.rsplit("error: ").next().unwrap_or(first);
    Error::Optimizer(
        reason
            .split(" (Producer")
            .next()
            .unwrap_or(reason)
            .to_owned(),
    )
}

/// The name that a symbol has in an object file.
pub(crate) fn symbol(global: GlobalValue<'_>) -> String {
    global
        .get_name()
        .to_string_lossy()
        .trim_start_matches('\u{1}')
        .to_owned()
}

/// The functions and variables that will be symbols of an object file.
pub(crate) fn globals<'l>(module: &Module<'l>) -> impl Iterator<Item = GlobalValue<'l>> {
    let functions = module.get_functions().map(FunctionValue::as_global_value);
    functions
        .chain(module.get_globals())
        .filter(|global| !global.get_name().to_bytes().starts_with(b"llvm."))
}

impl<'l> LlvmModule<'l> {
    /// Translates a module of the LLVM dialect, in memory, and optimises it if asked.
    pub fn translate(
        context: &'l Context,
        source: &mut toy_mlir::Module<'_>,
        name: &str,
        target: &Target,
        optimize: bool,
    ) -> Result<Self, Error> {
        Self::from_mlir(context, source, name, target, optimize, Origin::Other)
    }

    /// The same with fewer checks, for what toyc's own passes have made of Toy source.
    #[doc(hidden)]
    pub fn translate_own(
        context: &'l Context,
        source: &mut toy_mlir::Module<'_>,
        name: &str,
        target: &Target,
        optimize: bool,
    ) -> Result<Self, Error> {
        Self::from_mlir(context, source, name, target, optimize, Origin::Toyc)
    }

    /// The same for the JIT. A program that is over in no time is not optimised.
    #[doc(hidden)]
    pub fn translate_for_jit(
        context: &'l Context,
        source: &mut toy_mlir::Module<'_>,
        name: &str,
        target: &Target,
        optimize: bool,
    ) -> Result<Self, Error> {
        Self::from_mlir(context, source, name, target, optimize, Origin::ToycForJit)
    }

    fn from_mlir(
        context: &'l Context,
        source: &mut toy_mlir::Module<'_>,
        name: &str,
        target: &Target,
        optimize: bool,
        origin: Origin,
    ) -> Result<Self, Error> {
        source.edit(check_lowered)?;
        let translate = || {
            let module = ffi::translate(source, context)?;
            module.set_name(name);
            module.set_source_file_name(name);
            // A function called `sin` is the program's, not one that LLVM may fold or drop.
            for function in module.get_functions() {
                let is_known = matches!(
                    function.get_name().to_bytes(),
                    b"malloc" | b"free" | b"printf"
                );
                if function.get_intrinsic_id() == 0 && !is_known {
                    add_attribute(context, function, AttributeLoc::Function, "nobuiltin");
                }
            }
            convention::widen_integers(context, &module, target.widened_below());
            exports::bind_locally(&module);
            Ok(module)
        };

        let mut this = Self::new(context, translate, target, optimize, origin)?;
        let refused = exports::take_names(&this.module, &this.machine)?;
        if !refused.is_empty() {
            this.unexported = source.edit(Export::all);
            this.unexported
                .retain(|export| refused.contains(&export.name));
        }
        Ok(this)
    }

    /// Reads LLVM IR, as text or as bitcode, and optimises it if asked.
    pub fn parse(
        context: &'l Context,
        name: &str,
        bytes: &[u8],
        target: &Target,
        optimize: bool,
    ) -> Result<Self, Error> {
        let invalid = |error: LLVMString| Error::InvalidLlvmIr(error.to_string());
        let parse = || {
            let buffer = MemoryBuffer::create_from_memory_range_copy(bytes, name);
            let module = context.create_module_from_ir(buffer).map_err(invalid)?;
            module.verify().map_err(invalid)?;
            let triple = module.get_triple().as_str().to_string_lossy().into_owned();
            if !target.can_run(&triple) {
                return Err(Error::InvalidLlvmIr(format!(
                    "the IR is for {triple}, not for {}",
                    target.triple
                )));
            }
            Ok(module)
        };
        Self::new(context, parse, target, optimize, Origin::Other)
    }

    /// Optimises what `make` gives, if asked.
    ///
    /// LLVM's own vectoriser can bring out the fault in SROA that `llvm/pinning.rs` describes. That is rare,
    /// and leaves invalid IR, so then a fresh module is optimised without it.
    fn new(
        context: &'l Context,
        make: impl Fn() -> Result<Module<'l>, Error>,
        target: &Target,
        optimize: bool,
        origin: Origin,
    ) -> Result<Self, Error> {
        let attempt = |vectorize| {
            let module = make()?;
            let optimize = optimize && !(origin == Origin::ToycForJit && is_brief(&module));
            let this = Self::for_target(context, module, target, optimize, origin)?;
            if optimize {
                this.optimize(context, vectorize)?;
            }
            Ok(this)
        };
        match attempt(true) {
            Err(Error::Optimizer(_)) => attempt(false),
            outcome => outcome,
        }
    }

    fn for_target(
        context: &'l Context,
        module: Module<'l>,
        target: &Target,
        optimize: bool,
        origin: Origin,
    ) -> Result<Self, Error> {
        let machine = target.machine(optimize)?;
        module.set_triple(&machine.get_triple());
        module.set_data_layout(&machine.get_target_data().get_data_layout());
        entry::give_main_a_status(&module)?;
        let this = Self {
            module,
            machine,
            is_optimized: optimize,
            origin,
            unexported: Vec::new(),
        };

        // The IR keeps its processor when it is handed to another tool.
        for function in this.definitions().filter(|_| !target.is_baseline()) {
            for (key, value) in [
                ("target-cpu", &target.cpu),
                ("target-features", &target.features),
            ] {
                if !value.is_empty()
                    && function
                        .get_string_attribute(AttributeLoc::Function, key)
                        .is_none()
                {
                    function.add_attribute(
                        AttributeLoc::Function,
                        context.create_string_attribute(key, value),
                    );
                }
            }
        }
        Ok(this)
    }

    fn definitions(&self) -> impl Iterator<Item = FunctionValue<'l>> {
        self.module
            .get_functions()
            .filter(|function| !function.as_global_value().is_declaration())
    }

    fn optimize(&self, context: &'l Context, vectorize: bool) -> Result<(), Error> {
        self.tidy()?;
        let options = PassBuilderOptions::create();
        options.set_loop_unrolling(!effort::limit(context, self.definitions()));
        if !vectorize {
            // The pass builder's own switch does not stop the loop vectoriser.
            for function in self.definitions() {
                add_attribute(context, function, AttributeLoc::Function, "noimplicitfloat");
            }
        }
        self.run_passes("default<O2>", options)?;
        self.module.verify().map_err(optimizer_failed)
    }

    /// Removes the memref descriptors that MLIR builds and takes apart again. Even without
    /// optimisation that costs less time than compiling them would.
    fn tidy(&self) -> Result<(), Error> {
        self.run_passes("function(instsimplify)", PassBuilderOptions::create())
    }

    /// The code generator cannot take the coroutines that `async` makes. The optimiser splits them anyway.
    fn split_coroutines(&self) -> Result<(), Error> {
        if self.module.get_function("llvm.coro.id").is_none() {
            return Ok(());
        }
        let passes = "coro-early,cgscc(coro-split),coro-cleanup";
        self.run_passes(passes, PassBuilderOptions::create())
    }

    fn run_passes(&self, passes: &str, options: PassBuilderOptions) -> Result<(), Error> {
        self.module
            .run_passes(passes, &self.machine, options)
            .map_err(|error| Error::Backend(error.to_string()))?;
        // LLVM's verifier trusts that an instruction's types fit together. Its reader does not.
        if self.origin == Origin::Other {
            self.module.verify().map_err(optimizer_failed)?;
            let bitcode = self.module.write_bitcode_to_memory();
            Context::create()
                .create_module_from_ir(bitcode)
                .map_err(optimizer_failed)?;
        }
        Ok(())
    }

    /// For the JIT: switches to the quick code generator, if the program is over in no time anyway.
    pub(crate) fn hurry_if_brief(&self) {
        if self.is_optimized && effort::runs_once(self.definitions()) {
            ffi::use_quick_code_generator(&self.machine);
        }
    }

    /// Refuses a module that is of no use to other object files, since a public function lacks its name.
    #[doc(hidden)]
    pub fn check_exports(&self) -> Result<(), Error> {
        match self.unexported.first().cloned() {
            Some(Export { name, position }) => Err(Error::ReservedName { name, position }),
            None => Ok(()),
        }
    }

    /// The symbols that a library made from this module shows: `main` only if there is no other.
    pub(crate) fn exports(&self) -> Vec<String> {
        let visible = globals(&self.module).filter(|&global| exports::is_visible(global));
        let mut names: Vec<_> = visible.map(symbol).collect();
        if names.len() > 1 {
            names.retain(|name| name != "main");
        }
        names
    }

    /// Whether the module calls the run-time support.
    pub(crate) fn needs_runtime(&self) -> bool {
        self.calls_any(&toy_runtime::symbols())
    }

    /// Whether it calls the support for a GPU.
    pub(crate) fn needs_vulkan(&self) -> bool {
        self.calls_any(&toy_vulkan::symbols())
    }

    fn calls_any(&self, provided: &[(&str, usize)]) -> bool {
        globals(&self.module).any(|global| {
            global.is_declaration() && provided.iter().any(|(name, _)| *name == symbol(global))
        })
    }

    /// Whether it has temporaries whose memory the run-time support can keep.
    pub(crate) fn keeps_memory(&self) -> bool {
        let allocate = self.module.get_function(toy_runtime::memory::ALLOCATE);
        allocate.is_some()
    }

    /// The IR as text.
    pub fn to_text(&self) -> String {
        self.module.print_to_string().to_string_lossy().into_owned()
    }

    /// The IR as bitcode.
    pub fn to_bitcode(&self) -> Vec<u8> {
        self.module.write_bitcode_to_memory().as_slice().to_vec()
    }

    /// Assembly. Making machine code changes the IR, so this uses the module up.
    pub fn into_assembly(self) -> Result<Vec<u8>, Error> {
        self.machine.set_asm_verbosity(true);
        self.machine_code(FileType::Assembly)
    }

    /// An object file. If it has exports, its `main` gives way to that of a C program.
    pub fn into_object(self) -> Result<Vec<u8>, Error> {
        self.check_exports()?;
        self.compile()
    }

    /// An object file for a program, which need export nothing.
    pub(crate) fn compile(self) -> Result<Vec<u8>, Error> {
        self.machine_code(FileType::Object)
    }

    fn machine_code(self, kind: FileType) -> Result<Vec<u8>, Error> {
        if !self.is_optimized {
            self.split_coroutines()?;
            self.tidy()?;
        }
        if self.definitions().any(effort::is_too_wide) {
            ffi::use_quick_code_generator(&self.machine);
        }
        for function in self.definitions() {
            effort::prepare_for_code_generation(function, self.origin != Origin::Other);
        }
        let main = self.definitions().find(|function| {
            function.get_name() == c"main" && function.get_linkage() == Linkage::External
        });
        main.filter(|_| self.exports() != ["main"])
            .inspect(|main| main.set_linkage(Linkage::WeakAny));
        let buffer = self
            .machine
            .write_to_memory_buffer(&self.module, kind)
            .map_err(|error| Error::Backend(error.to_string()))?;
        Ok(buffer.as_slice().to_vec())
    }
}

pub(crate) fn add_attribute(
    context: &Context,
    function: FunctionValue<'_>,
    place: AttributeLoc,
    name: &str,
) {
    function.add_attribute(
        place,
        context.create_enum_attribute(Attribute::get_named_enum_kind_id(name), 0),
    );
}
