//! The flags that come from `mlir-opt`, and those that MLIR itself parses.

use super::{
    args::Args,
    files::{self, Destination},
};
use crate::{Error, Pipeline, Stage};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// Whether a flag is given that is `mlir-opt`'s, which prints IR and runs no program.
pub(super) fn acts_as_mlir_opt(args: &Args) -> bool {
    args.passes != Pipeline::default()
        || args.split_input_file
        || args.verify_diagnostics
        || args.emit_bytecode
        || args.run_reproducer
}

/// Checks the flags about passes and IR against the stage.
pub(super) fn check(args: &Args, stage: Stage) -> Result<(), Error> {
    if args.debug.is_some() {
        return Err(Error::usage(
            "there is no `-debug`: its traces exist only where MLIR is built with assertions, and toyc links a release build",
            "`-mlir-print-ir-after-all` shows what each pass does, and `-emit=html` shows that in a page",
        ));
    }
    let names_passes = args.pass_pipeline.is_some()
        || !args.patterns.is_empty()
        || !args.run_after.is_empty()
        || args.passes != Pipeline::default()
        || args.run_reproducer;
    if names_passes && matches!(stage, Stage::Ast | Stage::Interp) {
        let title =
            format!("`-emit={stage}` runs no passes, so it cannot use a pipeline or patterns");
        return Err(Error::usage(title, "choose a stage from `-emit=mlir` on"));
    }
    let is_mlir = matches!(
        stage,
        Stage::Mlir
            | Stage::MlirLinalg
            | Stage::MlirAffine
            | Stage::MlirVector
            | Stage::MlirGpu
            | Stage::MlirLlvm
    );
    if args.emit_bytecode && (!is_mlir || args.split_input_file) {
        return Err(Error::usage(
            "`-emit-bytecode` writes one module of MLIR",
            "use it with a stage from `-emit=mlir` to `-emit=mlir-llvm`, and without `-split-input-file`",
        ));
    }
    let is_dump = is_mlir || matches!(stage, Stage::Ast | Stage::Llvm);
    if (args.split_input_file || args.verify_diagnostics) && !is_dump {
        return Err(Error::usage(
            format!(
                "`-split-input-file` and `-verify-diagnostics` are for dumps, not for `-emit={stage}`"
            ),
            "choose a stage from `-emit=ast` to `-emit=llvm`",
        ));
    }
    Ok(())
}

/// The last value of one of MLIR's flags; empty if it was given none.
fn value<'a>(flags: &'a [String], name: &str) -> Option<&'a str> {
    let mut pairs = flags
        .iter()
        .map(|flag| flag.split_once('=').unwrap_or((flag, "")));
    pairs
        .rfind(|(flag, _)| flag.strip_prefix("--mlir-") == Some(name))
        .map(|(_, value)| value)
}

pub(super) fn is_on(flags: &[String], name: &str) -> bool {
    value(flags, name).is_some_and(|value| value != "0" && !value.eq_ignore_ascii_case("false"))
}

/// MLIR writes these itself. If it cannot, it goes on, or says so only along with another error.
pub(super) fn check_outputs<'a>(
    flags: &[String],
    inputs: impl Iterator<Item = &'a PathBuf>,
) -> Result<(), Error> {
    let refuse = |path: &str, why: &str| {
        Error::from(files::cannot_write(format!("cannot write '{path}': {why}")))
    };
    if let Some(folder) = value(flags, "print-ir-tree-dir").filter(|folder| !folder.is_empty()) {
        fs::create_dir_all(folder).map_err(|cause| refuse(folder, &files::words(&cause)))?;
    }
    let Some(file) = value(flags, "pass-pipeline-crash-reproducer") else {
        return Ok(());
    };
    let path = Path::new(".").join(file);
    if path.is_dir() || !path.parent().is_some_and(Path::is_dir) {
        return Err(refuse(file, "it is a folder, or is not in one"));
    }
    Destination::File(path).spare(inputs)
}

/// Hands MLIR its flags.
pub(super) fn parse(flags: &[String]) -> Result<(), Error> {
    if flags.is_empty() {
        return Ok(());
    }
    let any_on = |names: &[&str]| {
        names
            .iter()
            .any(|name| is_on(flags, &format!("print-ir-{name}")))
    };
    let mut all = flags.to_vec();
    // These say how to print. On their own, MLIR would take them and print nothing.
    if any_on(&["after-change", "module-scope", "tree-dir"])
        && !any_on(&[
            "before",
            "before-all",
            "after",
            "after-all",
            "after-failure",
        ])
    {
        all.push("--mlir-print-ir-after-all".to_owned());
    }
    toy_mlir::tool::parse_flags("toyc", &all).map_err(|complaint| {
        let mut lines = complaint
            .lines()
            .map(|line| line.trim_start_matches("toyc: "));
        // LLVM ends a complaint with advice to try `--help`, and may then offer a spelling.
        let title = lines.next().and_then(|line| line.split("  Try:").next());
        Error::usage(
            title.unwrap_or("one of MLIR's flags has a value that it does not take"),
            lines
                .next()
                .unwrap_or("`mlir-opt --help` describes the flags that start with `-mlir-`"),
        )
    })
}
