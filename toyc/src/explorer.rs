//! The explorer: one web page that shows a program at every step of its compilation.
//!
//! | To see | Read |
//! | --- | --- |
//! | how the steps are taken | this file |
//! | what the page is told, and how that is packed | `data.rs`, `html.rs` |
//! | how a row of a dump is traced to the source | `origins.rs`, `listing.rs`, `written.rs`, `native.rs` |
//! | what a pass changed, and what it is for | `diff.rs`, `summaries.rs` |
//! | the dataflow graph | `graph.rs` |
//! | what runs in the browser | `page/`, from `main.js` |

mod data;
mod diff;
mod graph;
mod html;
mod listing;
mod native;
mod origins;
mod summaries;
mod written;

use crate::{
    Compiler, Device, Diagnostic, Error, Language, Pipeline, PrintOptions, Stage, remarks, rules,
};
use data::{Contents, Level, Program, Step, TracedRemark};
use listing::Listing;
use origins::Origins;
use std::{cell::RefCell, io};
use toy_lower::{LlvmContext, LlvmModule, Target};
use toy_mlir::{Context, Module, Remark, Rules};

/// MLIR prints a larger constant in hexadecimal, which tells a reader nothing.
const MOST_ELEMENTS: usize = 100;

/// What [`Compiler::explore`] makes.
#[derive(Debug)]
#[non_exhaustive]
pub struct Exploration {
    /// The page, which needs no other file.
    pub html: String,
    /// What stopped the compilation, if anything did. The page shows these too.
    pub errors: Vec<Diagnostic>,
}

impl Compiler<'_> {
    /// Compiles the program as far as assembly, or as far as it can, and makes a page of the
    /// steps. Nothing is run. Only faulty options leave no page.
    pub fn explore(&self) -> Result<Exploration, Error> {
        self.at(Stage::Html, || {
            let warnings = RefCell::new(Vec::new());
            let warn = |warning: &Diagnostic| {
                (self.warn)(warning);
                warnings.borrow_mut().push(warning.clone());
            };
            let compiler = Compiler::new(self.input, self.options).on_warning(&warn);
            let context = compiler.context(Stage::Html);
            let mut recorder = Recorder {
                compiler: &compiler,
                context: &context,
                target: compiler.target(Stage::Html)?,
                origins: Origins::new(self.input.source()),
                steps: Vec::new(),
                remarks: Vec::new(),
                steps_of_remarks: Vec::new(),
            };
            let errors = match compiler.relay_warnings(&context, || recorder.compile()) {
                Ok(()) => Vec::new(),
                Err(Error::Program(errors)) => errors,
                Err(other) => return Err(other),
            };
            let diagnostics = [errors.clone(), warnings.take()].concat();
            let remarks = recorder.trace_remarks(self.warn);
            let Recorder { origins, steps, .. } = recorder;
            let program = Program::new(self, &diagnostics, remarks, origins, steps);
            let html = html::render(&program).map_err(Error::Output)?;
            Ok(Exploration { html, errors })
        })
    }
}

/// A compilation that keeps a record. Each step is begun before it is tried, so one that fails is
/// the last in the record, and has no contents.
struct Recorder<'a> {
    compiler: &'a Compiler<'a>,
    context: &'a Context,
    target: Target,
    origins: Origins<'a>,
    steps: Vec<Step>,
    remarks: Vec<Remark<'a>>,
    /// The step that made each of those.
    steps_of_remarks: Vec<usize>,
}

impl<'a> Recorder<'a> {
    fn compile(&mut self) -> Result<(), Error> {
        let Compiler { input, options, .. } = *self.compiler;
        if input.language == Language::Llvm {
            return self.back_end(None);
        }
        if input.language == Language::Toy {
            self.parse()?;
        }
        let mut module = self.passes()?;
        // A pipeline of the user's own may stop wherever it likes.
        let is_custom = options.pipeline.is_some() || options.run_reproducer;
        if is_custom && module.edit(Level::of) != Level::LlvmDialect {
            return Ok(());
        }
        self.back_end(Some(&mut module))?;
        if options.device != Device::Cpu && !is_custom && module.edit(toy_lower::has_kernels) {
            self.ptx()?;
        }
        Ok(())
    }

    /// The other branch from the gpu dialect, as one step.
    fn ptx(&mut self) -> Result<(), Error> {
        self.begin("kernels to PTX", Level::Ptx).emit = Some(Stage::Ptx.to_string());
        let text = Compiler::new(self.compiler.input, self.compiler.options).emit(Stage::Ptx)?;
        self.finish(Contents::text(Listing::of_text(&String::from_utf8_lossy(
            &text,
        ))));
        Ok(())
    }

    fn parse(&mut self) -> Result<(), Error> {
        self.begin("parse", Level::Syntax).emit = Some(Stage::Ast.to_string());
        let source = self.compiler.input.source();
        let dump = self.compiler.dump_ast()?;
        let spans = toy_ast::analyze(source)
            .dump(source, &mut io::sink())
            .map_err(Error::Output)?;
        let origins = spans.into_iter().map(|span| self.origins.of_span(span));
        let listing = Listing::of_ast(&String::from_utf8_lossy(&dump), source.name(), origins);
        self.finish(Contents::text(listing));
        Ok(())
    }

    fn passes(&mut self) -> Result<Module<'a>, Error> {
        let input = self.compiler.input;
        let is_toy = input.language == Language::Toy;
        self.begin(if is_toy { "generate" } else { "read" }, Level::ToyDialect);
        let mut module = self.compiler.module(self.context, Stage::Html)?;
        if !is_toy {
            written::trace(&mut module, self.compiler);
        }
        let first = self.steps.len() - 1;
        let mut before = self.record(&mut module, None);

        let mut rules = self.rules()?;
        let planner = self
            .compiler
            .planner(&mut module, rules.as_mut(), &self.target)?;
        let all = planner.plan(Stage::MlirLlvm)?;
        let stops = [
            Stage::Mlir,
            Stage::MlirLinalg,
            Stage::MlirAffine,
            Stage::MlirVector,
            Stage::MlirGpu,
            Stage::MlirLlvm,
        ]
        .map(|stage| (stage, planner.on_the_way_to(stage)));
        let mut instruments = self.compiler.instruments();
        instruments.remarks = true;

        let outcome = all.passes().try_for_each(|pass| {
            self.begin(pass, self.level());
            let (outcome, remarks) = Remark::capture(self.context, || {
                Pipeline::from_iter([pass]).run(&mut module, rules.as_ref(), instruments)
            });
            self.remarks.extend(remarks);
            self.steps_of_remarks
                .resize(self.remarks.len(), self.steps.len() - 1);
            outcome.map_err(|failure| Error::from_passes(failure, input.source()))?;
            before = self.record(&mut module, Some(&before));
            Ok(())
        });

        for (stage, passes) in stops {
            let count = passes.passes().count();
            let is_on_the_way = passes.passes().eq(all.passes().take(count));
            if is_on_the_way && let Some(step) = self.steps.get_mut(first + count) {
                step.emit.get_or_insert(stage.to_string());
            }
        }
        outcome.map(|()| module)
    }

    /// The remarks for the page. Those that any other `-emit` would report go to `report` too.
    fn trace_remarks(&mut self, report: &dyn Fn(&Diagnostic)) -> Vec<TracedRemark> {
        let Compiler { input, options, .. } = *self.compiler;
        let mut traced = Vec::new();
        for remark in remarks::describe(&self.remarks, input.source()) {
            if options.instruments.remarks || !self.remarks[remark.index].is_decision() {
                report(&remark.diagnostic);
            }
            traced.push(TracedRemark {
                text: remark.diagnostic.title,
                origin: self.origins.number(remark.provenance),
                step: self.steps_of_remarks[remark.index],
            });
        }
        traced
    }

    /// Reading the rules changes no IR, so it is a step only if it fails.
    fn rules(&mut self) -> Result<Option<Rules<'a>>, Diagnostic> {
        let rules = rules::load(self.context, self.compiler.options);
        if rules.is_err() {
            self.begin("read patterns", self.level());
        }
        rules
    }

    /// Finishes a step that made or changed MLIR.
    fn record(&mut self, module: &mut Module<'_>, before: Option<&Listing>) -> Listing {
        let mut print = PrintOptions::default();
        print.generic = self.compiler.options.instruments.print.generic;
        print.elide_above = Some(MOST_ELEMENTS);
        let listing = Listing::of_mlir(&self.origins.print(module, print));
        let contents = Contents {
            hunks: before.map(|before| diff::hunks(before, &listing)),
            graph: module.edit(|ir| graph::nodes(ir, &mut self.origins)),
            listing: listing.clone(),
        };
        let step = self.finish(contents);
        step.level = module.edit(Level::of);
        step.is_unchanged = before.is_some_and(|before| before.digest == listing.digest);
        listing
    }

    /// LLVM IR and assembly, from the LLVM dialect or else from the input itself.
    fn back_end(&mut self, module: Option<&mut Module<'_>>) -> Result<(), Error> {
        let (compiler, llvm) = (self.compiler, LlvmContext::create());
        let optimize = compiler.options.optimize;
        let step = match (&module, optimize) {
            (Some(_), false) => "translate",
            (Some(_), true) => "translate, optimise",
            (None, false) => "read",
            (None, true) => "read, optimise",
        };
        self.begin(step, Level::LlvmIr).emit = Some(Stage::Llvm.to_string());
        let (plain, twin) = match module {
            None => (compiler.llvm(&llvm, Stage::Html)?, None),
            Some(module) => {
                let translate = |module: &mut Module<'_>| {
                    compiler.translate(&llvm, module, &self.target, Stage::Llvm)
                };
                let plain = translate(module)?;
                native::add_line_tables(module, &mut self.origins)
                    .map_err(|failure| Error::from_passes(failure, compiler.input.source()))?;
                (plain, Some(translate(module)?))
            }
        };
        let twin_text = twin.as_ref().map(LlvmModule::to_text).unwrap_or_default();
        self.finish(Contents::text(native::llvm_ir(
            &plain.to_text(),
            &twin_text,
        )));

        self.begin("select instructions", Level::Assembly).emit = Some(Stage::Asm.to_string());
        let assemble = |module: LlvmModule<'_>| {
            let bytes = compiler.back_end(module.into_assembly());
            bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
        };
        let text = assemble(plain)?;
        let twin_text = twin.map(assemble).transpose()?.unwrap_or_default();
        self.finish(Contents::text(native::assembly(&text, &twin_text)));
        Ok(())
    }

    fn level(&self) -> Level {
        self.steps.last().expect("a step was begun").level
    }

    fn begin(&mut self, name: &str, level: Level) -> &mut Step {
        self.steps.push_mut(Step {
            name: name.to_owned(),
            summary: summaries::of(name),
            level,
            emit: None,
            is_unchanged: false,
            contents: None,
        })
    }

    fn finish(&mut self, contents: Contents) -> &mut Step {
        let step = self.steps.last_mut().expect("a step was begun");
        step.contents = Some(contents);
        step
    }
}
