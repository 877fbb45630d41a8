//! Compiles single functions of a program, for the arguments that a host such as Python calls them with.
//!
//! Internal: `toy-python` is its one user.

use crate::{
    Code, Compiler, Diagnostic, Error, Input, Options, Pipeline, Source, Stage,
    cli::render::{Format, render},
    error,
};
use std::sync::Arc;
use toy_ast::{
    checked::Program,
    entry::{Argument, Entry, Form},
};
use toy_dialect::{Function, types};
use toy_lower::{Jit, LlvmContext};
use toy_mlir::{Context, Module, Type, TypeExt};

pub use toy_lower::hosted::{Host, Kernel, Stop, prepare_process};

/// A checked program.
pub struct Library {
    input: Arc<Input>,
    options: Options,
    jit: Jit,
    /// Its functions and structs.
    pub program: Program,
    /// What the front end has to say of it.
    pub warnings: Vec<Diagnostic>,
}

/// A function, compiled for one list of arguments.
pub struct Specialization {
    /// Its code.
    pub kernel: Kernel,
    /// What it returns.
    pub result: Option<Form>,
    /// The shape of each tensor in that.
    pub shapes: Vec<Vec<usize>>,
}

/// A diagnostic as the command line writes it for people.
pub fn rendered(diagnostic: &Diagnostic, source: Option<&Source>) -> String {
    render(diagnostic, source, Format::Human { color: false })
}

/// The same as JSON.
pub fn fields(diagnostic: &Diagnostic, source: Option<&Source>) -> String {
    render(diagnostic, source, Format::Json)
}

/// The error for a result that the host has no memory for.
pub fn no_room_for(shape: &[usize]) -> Diagnostic {
    let title = format!(
        "out of memory: there is no room for a result of shape {}",
        toy_ast::shape_text(shape)
    );
    Diagnostic::error(Code::OutOfMemory, title)
        .with_help("use smaller tensors, or fewer of them at once")
}

impl Library {
    /// Finds every mistake that needs no arguments, so also those in the shapes of `main` and the exports.
    /// The code will be for this machine.
    pub fn new(input: Arc<Input>, mut options: Options) -> Result<Self, Error> {
        options.cpu = Some("native".to_owned());
        let analysis = toy_ast::analyze(input.source());
        let Some(program) = analysis.program else {
            return Err(analysis.diagnostics.into());
        };
        let jit = Jit::isolated(&options.load)
            .map_err(|error| Error::from_back_end(error, input.source()))?;
        let this = Self {
            input,
            options,
            jit,
            program,
            warnings: analysis.diagnostics,
        };
        match this.check(&this.program) {
            // The file may be written before the function that loads it is called.
            Err(Error::Program(errors))
                if errors.iter().all(|it| it.code == Code::UnknownLoadShape) =>
            {
                Ok(this)
            }
            Err(error) => Err(error),
            Ok(()) => Ok(this),
        }
    }

    /// The text, to which the spans of diagnostics refer.
    pub fn source(&self) -> &Source {
        self.input.source()
    }

    /// Which of these arguments the function needs as static values. It takes the other numbers at run time, so that
    /// a new one needs no new code.
    ///
    /// A number becomes static only when an error asks for that, so the answer does not depend on the values.
    pub fn static_parameters(
        &self,
        function: usize,
        arguments: &[Argument],
    ) -> Result<Vec<usize>, Error> {
        let parameters = self.program.functions[function].params();
        let check =
            |statics: &[usize]| self.check(&self.entry(function, arguments, statics)?.program);
        let is_number = |&index: &usize| matches!(arguments[index], Argument::Number(_));
        let mut others: Vec<_> = (0..arguments.len()).filter(is_number).collect();
        let mut statics = Vec::new();
        while !others.is_empty() {
            let errors = match check(&statics) {
                Ok(()) => break,
                Err(Error::Program(errors)) => errors,
                Err(other) => return Err(other),
            };
            let error = &errors[0];
            let is_blamed = |index: usize| {
                error
                    .labels
                    .iter()
                    .any(|it| it.span == parameters[index].span)
            };
            // A loop that `grad` cannot go through does not say which bound is at fault: one without which the error stays.
            let is_needed = |index: usize| {
                let rest = statics
                    .iter()
                    .chain(&others)
                    .copied()
                    .filter(|&other| other != index);
                matches!(check(&Vec::from_iter(rest)), Err(Error::Program(again)) if again[0].span() == error.span())
            };
            let needed = others.iter().position(|&index| {
                error.code == Code::NotStatic && is_blamed(index)
                    || error.code == Code::NotDifferentiable && is_needed(index)
            });
            match needed {
                Some(position) => statics.push(others.remove(position)),
                None => return Err(errors.into()),
            }
        }
        Ok(statics)
    }

    /// Compiles a function and links it into this process.
    pub fn compile(
        &self,
        function: usize,
        arguments: &[Argument],
        statics: &[usize],
    ) -> Result<Specialization, Error> {
        let entry = self.entry(function, arguments, statics)?;
        let compiler = self.compiler(&entry.program);
        compiler.at(Stage::Jit, || {
            let (context, target) = (compiler.context(Stage::Jit), compiler.target(Stage::Jit)?);
            let (mut module, rest) = infer_shapes(&compiler, &context)?;
            let shapes = module.edit(|ir| {
                let mut functions = ir.module().body().ops().filter_map(Function::of);
                let function = functions.find(|function| function.name() == entry.name);
                let results = function.expect("an export is kept").signature().1;
                results.into_iter().flat_map(shapes_in).collect()
            });
            run(&compiler, &rest, &mut module)?;

            let llvm = LlvmContext::create();
            // Unlike a program in the JIT, it may be run many times.
            let module = compiler.translate(&llvm, &mut module, &target, Stage::Obj)?;
            let kernel = Kernel::new(&self.jit, module, &entry.name);
            Ok(Specialization {
                kernel: compiler.back_end(kernel)?,
                result: entry.result.clone(),
                shapes,
            })
        })
    }

    /// What the same compilation has made by a stage.
    pub fn emit(
        &self,
        function: usize,
        arguments: &[Argument],
        statics: &[usize],
        stage: Stage,
    ) -> Result<Vec<u8>, Error> {
        let entry = self.entry(function, arguments, statics)?;
        self.compiler(&entry.program).emit(stage)
    }

    /// The error whose text a call has stopped with.
    pub fn failure(&self, line: &str) -> Diagnostic {
        error::at_run_time(line, self.source())
    }

    fn entry(
        &self,
        function: usize,
        arguments: &[Argument],
        statics: &[usize],
    ) -> Result<Entry, Error> {
        let mut arguments = arguments.to_vec();
        for (index, argument) in arguments.iter_mut().enumerate() {
            if matches!(argument, Argument::Number(_)) && !statics.contains(&index) {
                *argument = Argument::Tensor(Vec::new());
            }
        }
        Ok(self.program.with_entry(function, &arguments)?)
    }

    fn compiler<'a>(&'a self, program: &'a Program) -> Compiler<'a> {
        let mut compiler = Compiler::new(&self.input, &self.options);
        compiler.hosted = Some(program);
        compiler
    }

    fn check(&self, program: &Program) -> Result<(), Error> {
        let compiler = self.compiler(program);
        compiler.at(Stage::Jit, || {
            infer_shapes(&compiler, &compiler.context(Stage::Jit)).map(drop)
        })
    }
}

/// Runs the passes on the toy dialect, after which every shape is known. Also returns the passes that are to follow.
fn infer_shapes<'c>(
    compiler: &Compiler<'_>,
    context: &'c Context,
) -> Result<(Module<'c>, Pipeline), Error> {
    let target = compiler.target(Stage::Jit)?;
    let mut module = compiler.module(context, Stage::Jit)?;
    let planner = compiler.planner(&mut module, None, &target)?;
    let (first, rest) = (
        planner.on_toy_dialect(Stage::Jit),
        planner.lowering(Stage::Jit),
    );
    run(compiler, &first, &mut module)?;
    Ok((module, Pipeline::from_iter(rest)))
}

fn run(compiler: &Compiler<'_>, pipeline: &Pipeline, module: &mut Module<'_>) -> Result<(), Error> {
    let outcome = pipeline.run(module, None, compiler.instruments());
    outcome.map_err(|failure| Error::from_passes(failure, compiler.input.source()))
}

fn shapes_in(ty: Type<'_>) -> Vec<Vec<usize>> {
    match ty.shape() {
        Some(shape) => vec![shape],
        None => types::fields(ty).flat_map(shapes_in).collect(),
    }
}
