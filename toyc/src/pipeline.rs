//! Which passes run on the way to each stage.

use crate::{Chapter, Options, Pipeline, Stage};
use toy_dialect::passes::{APPLY_PATTERNS, INFER_SHAPES, INLINE, REMOVE_UNUSED, SIMPLIFY};
use toy_lower::{Lowering, Target, Upstream};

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

pub(crate) fn plan(
    stage: Stage,
    options: &Options,
    upstream: Upstream,
    target: &Target,
) -> Pipeline {
    if let Some(custom) = &options.pipeline {
        // Rules that the pipeline gives no place of their own come first.
        let is_unplaced =
            !options.patterns.is_empty() && custom.passes().all(|pass| pass != APPLY_PATTERNS.name);
        let rules = is_unplaced.then_some(APPLY_PATTERNS.name);
        let passes = toy_lower::with_shields(rules.into_iter().chain(custom.passes()));
        return passes.into_iter().collect();
    }
    let mut pipeline = on_toy_dialect(stage, options);
    let optimize = options.optimize && stage != Stage::Header;
    let lowering = Lowering {
        optimize,
        debug_info: options.debug_info,
        upstream,
        target,
    };
    let (affine, vector, llvm) = (
        lowering.to_affine(),
        lowering.to_vector(),
        lowering.to_llvm(),
    );
    pipeline.extend(match stage {
        Stage::Ast | Stage::Interp | Stage::Runtime | Stage::Mlir => Vec::new(),
        Stage::MlirAffine | Stage::Header => affine,
        Stage::MlirVector => [affine, vector].concat(),
        Stage::MlirLlvm
        | Stage::Llvm
        | Stage::Jit
        | Stage::Exe
        | Stage::Bc
        | Stage::Asm
        | Stage::Obj
        | Stage::Static
        | Stage::Shared
        | Stage::Html => [affine, vector, llvm].concat(),
    });
    pipeline
}

fn on_toy_dialect(stage: Stage, options: &Options) -> Pipeline {
    let rules = (!options.patterns.is_empty()).then_some(APPLY_PATTERNS.name);
    if stage == Stage::Mlir && !options.optimize {
        return rules.into_iter().collect();
    }
    if options.chapter.is_some_and(Chapter::has_only_patterns) {
        return rules.into_iter().chain([SIMPLIFY.name]).collect();
    }

    let infer = format!(
        "{}{}",
        INFER_SHAPES.name,
        if Chapter::broadcasts(options.chapter) {
            ""
        } else {
            "{no-broadcasting}"
        }
    );
    let mut pipeline: Pipeline = [REMOVE_UNUSED.name, &infer].into_iter().collect();
    // For a debugger, every call stays a call and every statement keeps its code.
    let folds = options.optimize || !options.debug_info;
    pipeline.extend(folds.then_some(INLINE.name));
    // The user's rules may leave shapes unknown, or get them wrong.
    pipeline.extend(rules.into_iter().flat_map(|rules| [rules, &infer]));
    pipeline.extend([SIMPLIFY.name, "cse"].into_iter().filter(|_| folds));
    pipeline
}
