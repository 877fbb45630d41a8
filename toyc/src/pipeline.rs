//! Which passes run on the way to each stage.

mod additions;
mod entry;
mod gpu;
mod scripts;

pub(crate) use scripts::is_scripted;

use crate::{Chapter, Error, Options, Pipeline, Stage};
use toy_dialect::passes::{APPLY_PATTERNS, GRAD, INFER_SHAPES, INLINE, REMOVE_UNUSED, SIMPLIFY};
use toy_lower::{Contents, Lowering, MainResults, Target, Upstream};
use toy_mlir::Context;

/// What one of toyc's own passes does.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PassInfo {
    /// Its name in a pipeline.
    pub name: &'static str,
    /// One sentence on what it does.
    pub summary: &'static str,
    /// The name and the meaning of each of its options.
    pub options: &'static [(&'static str, &'static str)],
}

/// toyc's own passes, in the order in which they usually run.
pub fn passes() -> impl Iterator<Item = PassInfo> {
    let all = toy_dialect::passes::ALL.iter().chain(toy_lower::PASSES);
    all.map(|pass| PassInfo {
        name: pass.name,
        summary: pass.summary,
        options: pass.options,
    })
}

/// What the choice of passes needs to know of the program.
#[derive(Default)]
pub(crate) struct Survey {
    /// Whether it is Toy source.
    pub(crate) is_toy: bool,
    /// Whether another language will call it, and may want to interrupt it.
    pub(crate) is_hosted: bool,
    /// Whether it takes a gradient.
    pub(crate) has_grad: bool,
    /// What there will be to lower besides the toy dialect.
    pub(crate) upstream: Upstream,
    /// The dialects and operations that there will be.
    pub(crate) contents: Contents,
    /// What `main` returns.
    pub(crate) main: MainResults,
    /// Whether a chapter is asked for, and the tutorial's passes can take the program.
    pub(crate) fits_tutorial: bool,
    /// The passes of a crash reproducer that is to be run.
    pub(crate) reproducer: Option<Pipeline>,
}

/// Chooses the passes for one program.
pub(crate) struct Planner<'a> {
    pub(crate) context: &'a Context,
    pub(crate) options: &'a Options,
    pub(crate) target: &'a Target,
    pub(crate) survey: Survey,
}

impl Planner<'_> {
    /// All that runs if the compilation stops at `stage`.
    pub(crate) fn plan(&self, stage: Stage) -> Result<Pipeline, Error> {
        let base = self.base(stage);
        additions::check_places(self.options, &base, stage)?;
        Ok(self.complete(&base, self.prepare(&self.options.passes)))
    }

    /// The same, without the passes that are to run on the last stage's IR.
    pub(crate) fn on_the_way_to(&self, stage: Stage) -> Pipeline {
        let mut early = self.prepare(&self.options.passes);
        early.retain(|pass| stage != Stage::Mlir && scripts::interprets(pass));
        self.complete(&self.base(stage), early)
    }

    /// `base` with the passes of `--run-after`, and then with `last`.
    fn complete(&self, base: &Pipeline, last: Vec<String>) -> Pipeline {
        let pipeline = self.with_additions(base);
        let passes = pipeline.passes().map(str::to_owned).chain(last);
        Pipeline::from_iter(scripts::interpret_in_time(passes.collect()))
    }

    /// The passes that the user has named in place of the default ones.
    fn custom(&self) -> Option<&Pipeline> {
        self.options
            .pipeline
            .as_ref()
            .or(self.survey.reproducer.as_ref())
    }

    fn rules(&self) -> Option<&'static str> {
        (!self.options.patterns.is_empty()).then_some(APPLY_PATTERNS.name)
    }

    /// For a debugger, every call stays a call and every statement keeps its code.
    fn folds(&self) -> bool {
        self.options.optimize || !self.options.debug_info
    }

    fn takes_tutorial_route(&self, stage: Stage) -> bool {
        self.survey.fits_tutorial && self.folds() && self.options.device.gpu_at(stage).is_none()
    }

    fn base(&self, stage: Stage) -> Pipeline {
        if let Some(custom) = self.custom() {
            // Rules that the pipeline gives no place of their own come first.
            let rules = self
                .rules()
                .filter(|&rules| custom.passes().all(|pass| !additions::has(pass, rules)));
            let mut passes = toy_lower::with_shields(
                rules.into_iter().chain(custom.passes()),
                self.survey.is_toy,
            );
            self.add_scripts(&mut passes, stage);
            // Those passes may not know the operations that print a result, so that comes last.
            return passes.into_iter().chain(self.entry_pass(stage)).collect();
        }
        let mut pipeline = Pipeline::from_iter(self.entry_pass(stage));
        pipeline.extend(self.on_toy_dialect(stage).passes());
        pipeline.extend(self.lowering(stage));
        pipeline
    }

    pub(crate) fn on_toy_dialect(&self, stage: Stage) -> Pipeline {
        let (chapter, rules) = (self.options.chapter, self.rules());
        if stage == Stage::Mlir && !self.options.optimize {
            return rules.into_iter().collect();
        }
        if chapter.is_some_and(Chapter::has_only_patterns) {
            return rules.into_iter().chain(["canonicalize"]).collect();
        }

        let mut infer = INFER_SHAPES.name.to_owned();
        if !Chapter::broadcasts(chapter) {
            infer += "{no-broadcasting}";
        }
        let is_tutorial = self.takes_tutorial_route(stage);
        let mut pipeline = Pipeline::default();
        if is_tutorial {
            // By default `inline` canonicalises too, but the user's rules come before the built-in ones.
            let inline = if rules.is_some() {
                "inline{default-pipeline=}"
            } else {
                "inline"
            };
            // It does not remove every function that it has made needless.
            pipeline.extend([&infer, inline, "symbol-dce"]);
        } else {
            pipeline.extend([REMOVE_UNUSED.name, &infer]);
            if self.survey.has_grad {
                if self.folds() {
                    // What is written twice would be saved twice.
                    pipeline.add("toy.func(cse)");
                }
                pipeline.add(GRAD.name);
            }
            if self.folds() {
                pipeline.add(INLINE.name);
            }
        }
        if let Some(rules) = rules {
            // They may leave shapes unknown, or get them wrong.
            pipeline.extend([rules, &infer]);
        }
        if self.folds() {
            pipeline.add(if is_tutorial {
                "canonicalize"
            } else {
                SIMPLIFY.name
            });
            // A script expects the operations as they were written, and has some itself that look dead.
            let spares_input = !self.survey.is_toy && is_scripted(self.options);
            pipeline.add(if spares_input { "toy.func(cse)" } else { "cse" });
        }
        pipeline
    }

    /// The pass that makes a file fast on each processor, unless the user has named one.
    fn versions(&self, stage: Stage) -> Vec<String> {
        let Options {
            optimize,
            cpu,
            linker,
            device,
            ..
        } = self.options;
        if !optimize
            || device.gpu_at(stage).is_some()
            || cpu.is_some()
            || !stage.is_shipped()
            || !self.target.has_versions()
        {
            return Vec::new();
        }
        // What is linked with a program may call its exports.
        let is_alone = linker.files.is_empty() && linker.libraries.is_empty();
        vec![toy_lower::multiversion_pass(
            stage == Stage::Exe && is_alone,
        )]
    }

    fn polls(&self) -> Vec<String> {
        let pass = self.survey.is_hosted.then_some(toy_lower::POLL_LOOPS.name);
        pass.into_iter().map(str::to_owned).collect()
    }

    pub(crate) fn lowering(&self, stage: Stage) -> Vec<String> {
        let lowering = Lowering {
            optimize: self.options.optimize && stage != Stage::Header,
            debug_info: self.options.debug_info,
            upstream: self.survey.upstream,
            target: self.target,
        };
        let contents = &self.survey.contents;
        let linalg = [lowering.to_linalg(contents), self.scripts()].concat();
        let mut gpu = gpu::Steps::default();
        let [mut affine, vector, llvm] = if self.takes_tutorial_route(stage) {
            [
                lowering.tutorial_to_affine(),
                lowering.tutorial_to_vector(),
                lowering.tutorial_to_llvm(),
            ]
        } else {
            [
                [
                    linalg.clone(),
                    lowering.decompose(contents),
                    lowering.to_affine_with(contents),
                ]
                .concat(),
                [self.versions(stage), lowering.to_vector()].concat(),
                [self.polls(), lowering.to_llvm_with(contents)].concat(),
            ]
        };
        if let Some(device) = self.options.device.gpu_at(stage) {
            lowering.keep_nests(&mut affine);
            gpu = gpu::Steps::new(lowering, device, stage);
        }
        match stage {
            Stage::Ast | Stage::Interp | Stage::Runtime | Stage::Mlir => Vec::new(),
            Stage::MlirLinalg => linalg,
            Stage::MlirAffine | Stage::Header => affine,
            Stage::MlirVector => [affine, gpu.launches, vector].concat(),
            Stage::MlirGpu => [affine, gpu.launches, vector, gpu.kernels].concat(),
            Stage::Spirv | Stage::Ptx => {
                [affine, gpu.launches, vector, gpu.kernels, gpu.binaries].concat()
            }
            Stage::MlirLlvm
            | Stage::Llvm
            | Stage::Jit
            | Stage::Exe
            | Stage::Bc
            | Stage::Asm
            | Stage::Obj
            | Stage::Static
            | Stage::Shared
            | Stage::Html => [
                affine,
                gpu.launches,
                vector,
                gpu.kernels,
                gpu.binaries,
                llvm,
            ]
            .concat(),
        }
    }
}
