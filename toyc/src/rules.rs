//! Reading the files of `--patterns`.

use crate::{Code, Diagnostic, Language, Source};
use std::{
    fs, io,
    path::{Path, PathBuf},
    process::Command,
};
use toy_mlir::{Context, Module, Rules};

/// The names under which PDLL's compiler may be installed.
const COMPILERS: [&str; 3] = [
    "mlir-pdll-22",
    concat!(env!("MLIR_SYS_220_PREFIX"), "/bin/mlir-pdll"),
    "mlir-pdll",
];

pub(crate) fn load<'c>(
    context: &'c Context,
    files: &[PathBuf],
) -> Result<Option<Rules<'c>>, Diagnostic> {
    if files.is_empty() {
        return Ok(None);
    }
    let modules = files
        .iter()
        .map(|file| read(context, file))
        .collect::<Result<_, _>>()?;
    Rules::new(context, modules)
        .map(Some)
        .map_err(|fault| invalid(format!("the rewrite rules cannot be used: {fault}")))
}

fn invalid(title: String) -> Diagnostic {
    Diagnostic::error(Code::InvalidMlir, title)
        .with_help("`--patterns` takes PDLL, or the PDL that `mlir-pdll -x=mlir` makes of it")
}

fn read<'c>(context: &'c Context, file: &Path) -> Result<Module<'c>, Diagnostic> {
    let name = file.display().to_string();
    let bytes = fs::read(file).map_err(|cause| {
        Diagnostic::error(
            Code::CannotRead,
            format!(
                "cannot read '{name}': {}",
                if cause.kind() == io::ErrorKind::NotFound {
                    "there is no such file".to_owned()
                } else {
                    cause.kind().to_string()
                }
            ),
        )
        .with_help("check the path after `--patterns`")
    })?;
    let bytes = if Language::of(file) == Language::Mlir {
        bytes
    } else {
        compile(file)?
    };
    let source = Source::decode(&name, &bytes)?;
    // The diagnostic is shown beside the program, so its places in this file become words.
    toy_dialect::parse(context, &source).map_err(|errors| {
        let place = errors[0]
            .span()
            .map(|span| format!(":{}", source.line_column(span.start).0));
        invalid(format!(
            "{name}{}: {}",
            place.unwrap_or_default(),
            errors[0].title
        ))
    })
}

fn compile(file: &Path) -> Result<Vec<u8>, Diagnostic> {
    let file = Path::new(".").join(file);
    let run = |compiler| {
        Command::new(compiler)
            .arg("-x=mlir")
            .arg("-I")
            .args(file.parent())
            .arg(&file)
            .output()
            .ok()
    };
    let output = COMPILERS.into_iter().find_map(run).ok_or_else(|| {
        Diagnostic::error(
            Code::MissingTool,
            "cannot find `mlir-pdll`, which compiles PDLL",
        )
        .with_help("install `mlir-22-tools`, or give `--patterns` compiled PDL in a `.mlir` file")
    })?;
    if output.status.success() {
        return Ok(output.stdout);
    }
    let complaint = String::from_utf8_lossy(&output.stderr);
    let mut lines = complaint.lines();
    let error = invalid(
        lines
            .next()
            .unwrap_or("`mlir-pdll` failed")
            .replace(": error: ", ": "),
    );
    Err(lines.take(2).fold(error, Diagnostic::with_note))
}
