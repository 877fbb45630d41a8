//! What the page is told. `page/data.js` declares the same types for the browser.

use super::{
    diff::Hunk,
    graph::Node,
    listing::Listing,
    origins::{Origin, Origins},
};
use crate::{Compiler, Diagnostic, Language, Source};
use serde::Serialize;
use std::cell::LazyCell;
use toy_ast::Span;
use toy_dialect::{Function, Provenance};
use toy_mlir::Ir;

#[derive(Serialize)]
pub(super) struct Program {
    name: String,
    language: &'static str,
    optimize: bool,
    source: Listing,
    problems: Vec<Problem>,
    remarks: Vec<TracedRemark>,
    origins: Vec<Trail>,
    steps: Vec<Step>,
}

impl Program {
    pub(super) fn new(
        compiler: &Compiler<'_>,
        diagnostics: &[Diagnostic],
        remarks: Vec<TracedRemark>,
        origins: Origins<'_>,
        steps: Vec<Step>,
    ) -> Self {
        let source = compiler.input.source();
        let problem = |diagnostic| Problem::new(diagnostic, source);
        let trail = |provenance: &Provenance| Trail::new(provenance, source);
        Self {
            name: source.name().to_owned(),
            language: match compiler.input.language {
                Language::Toy => "toy",
                Language::Mlir => "mlir",
                Language::Llvm => "llvm",
            },
            optimize: compiler.options.optimize,
            source: Listing::of_text(source.text()),
            problems: diagnostics.iter().map(problem).collect(),
            remarks,
            origins: origins.into_table().iter().map(trail).collect(),
            steps,
        }
    }
}

/// What a pass said of an expression.
#[derive(Serialize)]
pub(super) struct TracedRemark {
    pub(super) text: String,
    /// Its calls are only those that tell it from the remarks on other copies of the expression.
    pub(super) origin: Origin,
    /// The index of the step.
    pub(super) step: usize,
}

/// One pass, or one change of representation.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Step {
    /// For a pass, as it is written in a pipeline.
    pub(super) name: String,
    pub(super) summary: &'static str,
    pub(super) level: Level,
    /// The value of `-emit` that stops here.
    pub(super) emit: Option<String>,
    pub(super) is_unchanged: bool,
    /// `None` if the step failed.
    pub(super) contents: Option<Contents>,
}

/// The program after a step.
#[derive(Serialize)]
pub(super) struct Contents {
    pub(super) listing: Listing,
    /// `None` if the step before is in another language.
    pub(super) hunks: Option<Vec<Hunk>>,
    /// Empty once the tensors are gone.
    pub(super) graph: Vec<Node>,
}

impl Contents {
    pub(super) fn text(listing: Listing) -> Self {
        Self {
            listing,
            hunks: None,
            graph: Vec::new(),
        }
    }
}

/// How far down the program is.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) enum Level {
    Syntax,
    ToyDialect,
    Linalg,
    CoreDialects,
    GpuDialect,
    SpirvDialect,
    LlvmDialect,
    LlvmIr,
    Assembly,
    Ptx,
}

impl Level {
    pub(super) fn of(ir: Ir<'_>) -> Self {
        let ops = || ir.module().body().ops();
        let all = LazyCell::new(|| ir.module().descendants());
        let has = |dialect| all.iter().any(|op| op.dialect() == dialect);
        if ops().any(|op| Function::of(op).is_some()) {
            Self::ToyDialect
        } else if ops().all(|op| op.dialect() == "llvm") {
            Self::LlvmDialect
        } else if has("linalg") {
            Self::Linalg
        } else if has("spirv") || ops().any(|op| op.name() == "gpu.binary") {
            Self::SpirvDialect
        } else if has("gpu") {
            Self::GpuDialect
        } else {
            Self::CoreDialects
        }
    }
}

/// A [`Span`], with a line and a column in place of each offset. Both count from 1.
#[derive(Serialize)]
struct Extent {
    start: (u32, u32),
    end: (u32, u32),
}

impl Extent {
    fn new(span: Span, source: &Source) -> Self {
        Self {
            start: source.line_column(span.start),
            end: source.line_column(span.end),
        }
    }
}

/// A [`Provenance`], in extents.
#[derive(Serialize)]
struct Trail {
    written: Vec<Extent>,
    calls: Vec<Extent>,
}

impl Trail {
    fn new(provenance: &Provenance, source: &Source) -> Self {
        let extent = |&span| Extent::new(span, source);
        Self {
            written: provenance.written.iter().map(extent).collect(),
            calls: provenance.calls.iter().map(extent).collect(),
        }
    }
}

/// A [`Diagnostic`], in extents.
#[derive(Serialize)]
struct Problem {
    severity: String,
    code: String,
    title: String,
    labels: Vec<Label>,
    notes: Vec<String>,
    help: Option<String>,
}

#[derive(Serialize)]
struct Label {
    extent: Extent,
    message: String,
}

impl Problem {
    fn new(diagnostic: &Diagnostic, source: &Source) -> Self {
        let labels = diagnostic.labels.iter().map(|label| Label {
            extent: Extent::new(label.span, source),
            message: label.message.clone(),
        });
        Self {
            severity: diagnostic.severity.to_string(),
            code: diagnostic.code.to_string(),
            title: diagnostic.title.clone(),
            labels: labels.collect(),
            notes: diagnostic.notes.clone(),
            help: diagnostic.help.clone(),
        }
    }
}
