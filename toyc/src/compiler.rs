//! Takes an input through the pipeline, as far as a stage.

mod native;
mod plain;

use crate::{
    Chapter, Code, Diagnostic, Error, Input, Instruments, Language, Linker, Options, Pipeline,
    Source, Stage,
    chapter::fits_tutorial,
    error,
    pipeline::{Planner, Survey, is_scripted},
    rules, schedule,
};
use std::{hint::black_box, io::Write};
use toy_ast::{Analysis, checked::Program};
use toy_lower::{Contents, Jit, LlvmContext, MainResults, Target, Upstream};
use toy_mlir::{Context, Dialects, Module, Rules};

/// MLIR and LLVM recurse on what they are given, and so does a program with a long chain of calls.
/// Only the pages that are used cost memory.
const STACK: usize = 256 << 20;

/// A program, and how to compile it.
pub struct Compiler<'a> {
    pub(crate) input: &'a Input,
    pub(crate) options: &'a Options,
    pub(crate) warn: &'a dyn Fn(&Diagnostic),
    fail: &'a dyn Fn(&Diagnostic),
    leaks: bool,
    /// What to compile in place of the input's own program: the same with an entry for a host.
    pub(crate) hosted: Option<&'a Program>,
}

impl<'a> Compiler<'a> {
    /// A compiler that ignores warnings.
    pub fn new(input: &'a Input, options: &'a Options) -> Self {
        Self {
            input,
            options,
            warn: &|_| {},
            leaks: false,
            hosted: None,
            fail: &|error| _ = writeln!(std::io::stderr(), "{error}"),
        }
    }

    /// Passes each warning to `warn` when it is found, which is before the program runs.
    #[must_use]
    pub fn on_warning(self, warn: &'a dyn Fn(&Diagnostic)) -> Self {
        Self { warn, ..self }
    }

    /// Passes the error that ends a running program to `fail`, and not to the standard error.
    #[must_use]
    pub fn on_failure(self, fail: &'a dyn Fn(&Diagnostic)) -> Self {
        Self { fail, ..self }
    }

    /// Saves the time of freeing MLIR's and LLVM's contexts, in a process that is about to end.
    #[must_use]
    pub fn leaking(self) -> Self {
        Self {
            leaks: true,
            ..self
        }
    }

    fn dispose<T>(&self, context: T) {
        if self.leaks {
            std::mem::forget(context);
        }
    }

    /// The contents of a stage's dump or file. The stages that [run](Stage::runs) have none.
    pub fn emit(&self, stage: Stage) -> Result<Vec<u8>, Error> {
        let linker = &self.options.linker;
        self.at(stage, || match stage {
            Stage::Ast => self.dump_ast(),
            Stage::Mlir
            | Stage::MlirLinalg
            | Stage::MlirAffine
            | Stage::MlirVector
            | Stage::MlirGpu
            | Stage::MlirLlvm => {
                let context = self.context(stage);
                let module = self.mlir(&context, stage, &self.target(stage)?)?;
                Ok(if self.options.bytecode {
                    module.to_bytecode()
                } else {
                    module.print(self.options.instruments.print).into_bytes()
                })
            }
            Stage::Spirv | Stage::Ptx => {
                let context = self.context(stage);
                Self::kernel_binary(&mut self.mlir(&context, stage, &self.target(stage)?)?)
            }
            Stage::Header => {
                let context = self.context(stage);
                let mut module = self.mlir(&context, stage, &self.target(stage)?)?;
                let header = module.edit(|ir| toy_lower::header(ir, self.input.stem()));
                if header.is_ok() {
                    self.warn_of_names(&mut module);
                }
                self.back_end(header).map(String::into_bytes)
            }
            Stage::Runtime => self.back_end(Linker::runtime_library()),
            Stage::Html => match self.explore()? {
                page if page.errors.is_empty() => Ok(page.html.into_bytes()),
                page => Err(page.errors.into()),
            },
            Stage::Jit | Stage::Interp => Err(Error::usage(
                format!("`{stage}` has nothing to emit"),
                "call `run` or `interpret`",
            )),
            Stage::Llvm => self.for_others(stage, |module| Ok(module.to_text().into_bytes())),
            Stage::Bc => self.for_others(stage, |module| Ok(module.to_bitcode())),
            Stage::Asm => self.for_others(stage, |module| module.into_assembly()),
            Stage::Obj => self.for_others(stage, |module| module.into_object()),
            Stage::Static => self.for_others(stage, |module| linker.static_library(module)),
            Stage::Shared => self.for_others(stage, |module| linker.shared_library(module)),
            Stage::Exe => {
                self.back_end(linker.executable(self.llvm(&LlvmContext::create(), stage)?))
            }
        })
    }

    /// Compiles the program in memory, runs it, and returns its exit code.
    ///
    /// The program is part of this process: it prints through C's `stdout`, and if it runs out of
    /// memory, has a bad index, or cannot read or write, it ends the process with a message.
    pub fn run(&self) -> Result<i32, Error> {
        self.run_with(|| ())
    }

    /// The same, with a value that `guard` makes as the JIT starts, and that is dropped at its end.
    #[doc(hidden)]
    pub fn run_with<T>(&self, guard: impl FnOnce() -> T) -> Result<i32, Error> {
        self.at(Stage::Jit, || {
            let context = LlvmContext::create();
            let module = self.llvm(&context, Stage::Jit)?;
            let report = |line: &str| (self.fail)(&error::at_run_time(line, self.source()));
            let status = self.back_end(Jit::new(&self.options.load).and_then(|jit| {
                let _running = guard();
                jit.run(module, &report)
            }));
            self.dispose(context);
            status
        })
    }

    /// Runs Toy source in the reference interpreter.
    pub fn interpret(&self, out: &mut dyn Write) -> Result<(), Error> {
        self.at(Stage::Interp, || {
            let options = toy_interp::Options::default()
                .with_broadcasting(Chapter::broadcasts(self.options.chapter));
            let program = self.program(Stage::Interp)?;
            toy_interp::interpret(&program, &options, out).map_err(|error| match error {
                toy_interp::Error::Diagnostic(diagnostic) => diagnostic.into(),
                toy_interp::Error::Output(error) => Error::Output(error),
            })
        })
    }

    /// The passes that take this input to a stage.
    pub fn pipeline(&self, stage: Stage) -> Result<Pipeline, Error> {
        self.at(stage, || {
            let context = self.context(stage);
            let mut module = self.module(&context, Stage::Mlir)?;
            // Faulty rules are reported when they are to run.
            let mut rules = rules::load(&context, self.options).unwrap_or_default();
            let target = self.target(stage)?;
            self.planner(&mut module, rules.as_mut(), &target)?
                .plan(stage)
        })
    }

    pub(crate) fn at<T>(
        &self,
        stage: Stage,
        work: impl FnOnce() -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.options.chapter.map_or(Ok(()), |chapter| {
            chapter.check_stage(Some(stage), self.options.optimize)
        })?;
        self.check_schedule(stage)?;
        self.check_device(stage)?;
        // Under a limit such as `ulimit -v`, the next line would panic.
        if black_box(&mut Vec::<u8>::new())
            .try_reserve_exact(STACK)
            .is_err()
        {
            let error = Diagnostic::error(
                Code::OutOfMemory,
                "out of memory: there is no room for the compiler's stack",
            );
            return Err(error
                .with_help(format!("allow {} MiB more of address space", STACK >> 20))
                .into());
        }
        stacker::grow(STACK, work)
    }

    /// Refuses a schedule that would never be applied.
    fn check_schedule(&self, stage: Stage) -> Result<(), Error> {
        let is_too_early = matches!(stage, Stage::Ast | Stage::Interp | Stage::Runtime)
            || stage == Stage::Mlir && self.options.pipeline.is_none();
        match self.options.schedule {
            Some(_) if is_too_early => Err(Error::usage(
                format!("`-emit={stage}` does not reach linalg, so it cannot use a schedule"),
                "choose a stage from `-emit=mlir-linalg` on",
            )),
            Some(_) if self.input.language == Language::Llvm => Err(Error::usage(
                "LLVM IR has no linalg for a schedule to work on",
                "give it Toy source or MLIR, or leave out `--schedule`",
            )),
            Some(_) | None => Ok(()),
        }
    }

    fn source(&self) -> &'a Source {
        self.input.source()
    }

    pub(crate) fn back_end<T>(&self, result: Result<T, toy_lower::Error>) -> Result<T, Error> {
        result.map_err(|error| Error::from_back_end(error, self.source()))
    }

    pub(crate) fn target(&self, stage: Stage) -> Result<Target, Error> {
        let Options { triple, cpu, .. } = self.options;
        let is_native = stage == Stage::Jit && triple.is_none();
        let target = self.back_end(Target::new(
            triple.as_deref(),
            cpu.as_deref().or(is_native.then_some("native")),
        ))?;
        if !target.is_host() && (stage.runs() || stage.is_linked()) {
            let title = format!("`-emit={stage}` works only for this machine");
            return Err(Error::usage(
                title,
                "use `-emit=obj` or `-emit=asm` with `--target`, and link with that target's tools",
            ));
        }
        if let (Stage::Jit, Some(cpu)) = (stage, cpu)
            && let Some(feature) = target.missing_feature()
        {
            let title = format!("this machine cannot run code for `{cpu}`: it has no {feature}");
            return Err(Error::usage(
                title,
                "leave out `-mcpu`, or compile to a file",
            ));
        }
        Ok(target)
    }

    /// The analysis of a file whose syntax is right, and within the chapter.
    fn syntax(&self, stage: Stage) -> Result<Analysis, Error> {
        if self.input.language != Language::Toy {
            return Err(Error::usage(
                format!("`-emit={stage}` cannot start from this kind of file"),
                "give it Toy source, or choose a later stage",
            ));
        }
        let analysis = toy_ast::analyze(self.source());
        if analysis.has_syntax_errors {
            return Err(analysis.diagnostics.into());
        }
        self.options
            .chapter
            .map_or(Ok(()), |chapter| chapter.check_source(&analysis))?;
        Ok(analysis)
    }

    pub(crate) fn dump_ast(&self) -> Result<Vec<u8>, Error> {
        let analysis = self.syntax(Stage::Ast)?;
        if let Some(text) = self
            .options
            .chapter
            .and_then(|chapter| chapter.empty_file_dump(&analysis))
        {
            return Ok(text.into());
        }
        let mut text = Vec::new();
        analysis
            .dump(self.source(), &mut text)
            .map_err(Error::Output)?;
        Ok(text)
    }

    fn program(&self, stage: Stage) -> Result<Program, Error> {
        if let Some(program) = self.hosted {
            return Ok(program.clone());
        }
        let Analysis {
            program,
            diagnostics,
            ..
        } = self.syntax(stage)?;
        let Some(program) = program else {
            return Err(diagnostics.into());
        };
        diagnostics.iter().for_each(self.warn);
        if stage.runs() || stage == Stage::Exe {
            program.main()?;
        }
        Ok(program)
    }

    /// Whether the IR is all of toyc's own making: Toy source, and the default passes.
    pub(crate) fn is_self_made(&self) -> bool {
        self.input.language == Language::Toy
            && self.options.pipeline.is_none()
            && self.options.patterns.is_empty()
            && self.options.schedule.is_none()
            && self.options.run_after.is_empty()
            && self.options.passes == Pipeline::default()
    }

    /// A context that knows the toy dialect, and all of toyc's passes.
    pub(crate) fn context(&self, stage: Stage) -> Context {
        let is_for_gpu = self.options.device.gpu_at(stage).is_some();
        let context = toy_mlir::new_context(if self.is_self_made() && !is_for_gpu {
            Dialects::Loops
        } else {
            Dialects::All
        });
        if is_for_gpu {
            toy_mlir::gpu::register_translations(&context);
        }
        context.set_allow_unregistered_dialects(self.options.allow_unregistered_dialects);
        toy_dialect::load(&context);
        toy_lower::register_passes();
        context
    }

    /// The input as MLIR, before any pass, with its schedule.
    pub(crate) fn module<'c>(
        &self,
        context: &'c Context,
        stage: Stage,
    ) -> Result<Module<'c>, Error> {
        let mut module = self.read(context, stage)?;
        if let Some(file) = &self.options.schedule {
            module.set_schedule(schedule::load(context, file)?);
        }
        Ok(module)
    }

    fn read<'c>(&self, context: &'c Context, stage: Stage) -> Result<Module<'c>, Error> {
        let chapter = self.options.chapter;
        if self.input.language != Language::Mlir {
            let options = chapter.map(Chapter::codegen).unwrap_or_default();
            return Ok(toy_dialect::generate_module(
                context,
                &self.program(stage)?,
                self.source(),
                options,
            ));
        }
        let mut module = match self.input.binary() {
            Some(file) => toy_dialect::parse_bytecode(context, self.source(), file)?,
            None => toy_dialect::parse_with_warnings(context, self.source(), self.warn)?,
        };
        if module.reproducer().is_some()
            && !self.options.run_reproducer
            && self.options.pipeline.is_none()
        {
            let warning = Diagnostic::warning(
                Code::MlirWarning,
                "ignoring the pipeline of this crash reproducer",
            );
            (self.warn)(&warning.with_help("add `-run-reproducer` to run it"));
        }
        chapter.map_or(Ok(()), |chapter| module.edit(|ir| chapter.check_ir(ir)))?;
        Ok(module)
    }

    /// Looks at the program and the rules, to choose the passes.
    pub(crate) fn planner<'p, 'c: 'p>(
        &'p self,
        module: &mut Module<'c>,
        rules: Option<&mut Rules<'_>>,
        target: &'p Target,
    ) -> Result<Planner<'p>, Error> {
        let built = rules.map(Rules::built_operations).unwrap_or_default();
        let mut survey = Survey {
            is_toy: self.input.language == Language::Toy,
            is_hosted: self.hosted.is_some(),
            has_grad: module.edit(toy_dialect::passes::has_grad),
            ..Survey::default()
        };
        if !survey.is_toy {
            survey.contents = module.edit(Contents::of);
            survey.main = module.edit(MainResults::of);
        }
        for name in &built {
            survey.contents.add(name);
        }
        let is_scripted = is_scripted(self.options);
        if is_scripted {
            // A script may build this, and it needs a pass of its own.
            survey.contents.add("linalg.pack");
        }
        if is_scripted || built.iter().any(|name| !name.starts_with("toy.")) {
            survey.upstream = Upstream::Tensors;
        } else if !survey.is_toy {
            survey.upstream = module.edit(Upstream::of);
        }
        if self.options.chapter.is_some() && !is_scripted {
            survey.fits_tutorial =
                module.edit(|ir| fits_tutorial(ir, &built, self.options.optimize));
        }
        if self.options.run_reproducer {
            let help = "`-mlir-pass-pipeline-crash-reproducer=FILE` writes one when a pass fails";
            let text = module
                .reproducer()
                .ok_or_else(|| Error::usage("the file is not a crash reproducer", help))?;
            survey.reproducer = Some(text.parse().map_err(|fault| Error::usage(fault, help))?);
        }
        Ok(Planner {
            context: module.context(),
            options: self.options,
            target,
            survey,
        })
    }

    /// IR that toyc did not make is verified after each pass.
    pub(crate) fn instruments(&self) -> Instruments {
        let mut instruments = self.options.instruments;
        instruments.verify |= !self.is_self_made() && !self.options.skip_verifier;
        instruments
    }

    fn mlir<'c>(
        &self,
        context: &'c Context,
        stage: Stage,
        target: &Target,
    ) -> Result<Module<'c>, Error> {
        self.relay_warnings(context, || self.run_passes(context, stage, target))
    }

    fn run_passes<'c>(
        &self,
        context: &'c Context,
        stage: Stage,
        target: &Target,
    ) -> Result<Module<'c>, Error> {
        let mut module = self.module(context, stage)?;
        let mut rules = rules::load(context, self.options)?;
        let pipeline = self
            .planner(&mut module, rules.as_mut(), target)?
            .plan(stage)?;
        pipeline
            .run(&mut module, rules.as_ref(), self.instruments())
            .map_err(|failure| self.passes_failed(failure, stage, &mut module))?;
        self.warn_of_no_kernels(&mut module, stage);
        Ok(module)
    }
}
