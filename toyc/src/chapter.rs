//! Every way in which the compiler of one of the tutorial's chapters differs from the whole toyc.
//! `route.rs` says when it runs the tutorial's passes.

mod route;

pub(crate) use route::fits_tutorial;

use crate::{Code, Diagnostic, Error, Stage};
use clap::ValueEnum;
use std::{fmt, str::FromStr};
use toy_ast::{Analysis, FeatureKind, Span};
use toy_dialect::{BinaryOp, CodegenOptions, OpView, types};
use toy_mlir::{Ir, Op};

const PATTERNS: u8 = 3;
const INLINING: u8 = 4;
const RUNNING: u8 = 6;
const STRUCTS: u8 = 7;

/// A chapter of the tutorial, from 1 to 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter(u8);

impl FromStr for Chapter {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse()
            .ok()
            .filter(|number| (1..=STRUCTS).contains(number))
            .map(Self)
            .ok_or("the chapters are 1 to 7")
    }
}

impl fmt::Display for Chapter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "chapter {}", self.0)
    }
}

fn first_chapter(stage: Stage) -> u8 {
    match stage {
        Stage::Ast => 1,
        Stage::Mlir => 2,
        Stage::MlirLinalg | Stage::MlirAffine => 5,
        Stage::MlirVector
        | Stage::MlirLlvm
        | Stage::Llvm
        | Stage::Jit
        | Stage::Interp
        | Stage::Exe
        | Stage::Bc
        | Stage::Asm
        | Stage::Obj
        | Stage::Static
        | Stage::Shared
        | Stage::Header
        | Stage::Runtime
        | Stage::Html
        | Stage::MlirGpu
        | Stage::Spirv
        | Stage::Ptx => RUNNING,
    }
}

impl Chapter {
    /// The chapter of a program called `toyc-chN`. Like the tutorial's, it dumps to standard error.
    pub fn of_program(name: &str) -> Option<Self> {
        name.strip_prefix("toyc-ch")?.parse().ok()
    }

    /// Refuses a stage that the chapter lacks. With none given, the program would run.
    pub fn check_stage(self, stage: Option<Stage>, optimize: bool) -> Result<(), Error> {
        let title = match stage {
            None if self.0 < RUNNING => {
                format!("{self} cannot run a program: chapter {RUNNING} brings that")
            }
            Some(stage) if self.0 < first_chapter(stage) => {
                format!(
                    "{self} has no `-emit={stage}`: chapter {} brings it",
                    first_chapter(stage)
                )
            }
            Some(Stage::Mlir) if optimize && self.0 < PATTERNS => {
                format!("{self} has no `-opt`: chapter {PATTERNS} brings it")
            }
            _ => return Ok(()),
        };
        let stages = Stage::value_variants()
            .iter()
            .filter(|&&stage| first_chapter(stage) <= self.0);
        let stages: Vec<_> = stages.map(|stage| format!("`-emit={stage}`")).collect();
        Err(Error::Usage(
            Diagnostic::error(Code::NotInChapter, title)
                .with_help(format!("{self} has {}", stages.join(", ")))
                .into(),
        ))
    }

    /// Before structs, the tutorial's parser reports a file with no definitions, and yet exits with 0.
    pub(crate) fn empty_file_dump(self, analysis: &Analysis) -> Option<&'static str> {
        (self.0 < STRUCTS && analysis.tree.items.is_empty())
            .then_some("Parse error: the file has no definitions\n")
    }

    /// Refuses each use in Toy source of what the chapter lacks.
    pub(crate) fn check_source(self, analysis: &Analysis) -> Result<(), Error> {
        let features = analysis.features();
        // One error is enough to say that there are no structs.
        let first_struct = features
            .iter()
            .find(|feature| feature.kind == FeatureKind::Struct);
        let lacking = features.iter().filter(|&feature| {
            feature.kind == FeatureKind::Extension || Some(feature) == first_struct
        });
        let errors = lacking.filter_map(|feature| {
            self.lacks(feature.kind, &feature.description, Some(feature.span))
        });
        let errors: Vec<_> = errors.take(toy_ast::limits::MAX_DIAGNOSTICS).collect();
        if errors.is_empty() {
            Ok(())
        } else {
            Err(errors.into())
        }
    }

    /// The same for MLIR input.
    pub(crate) fn check_ir(self, ir: Ir<'_>) -> Result<(), Diagnostic> {
        let lacks = |op: Op<'_>| {
            #[expect(
                clippy::wildcard_enum_match_arm,
                reason = "any new operation is an extension"
            )]
            let kind = match OpView::of(op)? {
                OpView::Binary(BinaryOp::Add | BinaryOp::Mul, ..)
                | OpView::Constant(_)
                | OpView::Transpose(_)
                | OpView::Reshape(_) => return None,
                OpView::Cast(_) | OpView::Print(_) | OpView::Call(_) | OpView::Return => {
                    return None;
                }
                OpView::Func(function)
                    if !function.signature().0.into_iter().any(types::is_struct) =>
                {
                    return None;
                }
                OpView::Func(_) | OpView::StructConstant(_) | OpView::StructAccess(..) => {
                    FeatureKind::Struct
                }
                _ => FeatureKind::Extension,
            };
            let what = if kind == FeatureKind::Struct {
                "a struct".to_owned()
            } else {
                format!("`{}`", op.name())
            };
            self.lacks(kind, &what, toy_dialect::span_of(op))
        };
        ir.module()
            .descendants()
            .into_iter()
            .find_map(lacks)
            .map_or(Ok(()), Err)
    }

    fn lacks(self, kind: FeatureKind, what: &str, span: Option<Span>) -> Option<Diagnostic> {
        let (why, help) = match kind {
            FeatureKind::Struct if self.0 >= STRUCTS => return None,
            FeatureKind::Struct => (
                format!("chapter {STRUCTS} brings structs"),
                "use `--chapter 7`, or plain `toyc`",
            ),
            FeatureKind::Extension => (
                "it is an extension of toyc's".to_owned(),
                "use plain `toyc`, with no `--chapter`",
            ),
        };
        let error = Diagnostic::error(
            Code::NotInChapter,
            format!("{what} is not in {self}: {why}"),
        )
        .with_help(help);
        Some(
            span.into_iter()
                .fold(error, |error, span| error.with_label(span, "")),
        )
    }

    pub(crate) fn codegen(self) -> CodegenOptions {
        let mut options = CodegenOptions::default();
        options.private_functions = self.0 >= INLINING;
        options.precise_results = self.0 >= STRUCTS;
        options
    }

    /// Whether `-opt` is only the rewrite patterns, with no inlining and no shape inference.
    pub(crate) fn has_only_patterns(self) -> bool {
        self.0 < INLINING
    }

    /// Whether operands of different shapes may broadcast, which no chapter's do.
    pub(crate) fn broadcasts(chapter: Option<Self>) -> bool {
        chapter.is_none()
    }
}
