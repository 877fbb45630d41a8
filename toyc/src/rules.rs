//! Reading the files of `--patterns`.

use crate::{Code, Diagnostic, Language, Options, Source};
use std::{
    fs, io,
    path::{Path, PathBuf},
    process::Command,
};
use tempfile::TempDir;
use toy_lower::signals::Delay;
use toy_mlir::{Context, Module, Rules};

/// The names under which PDLL's compiler may be installed.
const COMPILERS: [&str; 3] = [
    "mlir-pdll-22",
    concat!(env!("MLIR_SYS_220_PREFIX"), "/bin/mlir-pdll"),
    "mlir-pdll",
];

/// Where MLIR's own TableGen files are, which `toy.td` includes.
const MLIR_INCLUDES: &str = concat!(env!("MLIR_SYS_220_PREFIX"), "/include");

pub(crate) fn load<'c>(
    context: &'c Context,
    options: &Options,
) -> Result<Option<Rules<'c>>, Diagnostic> {
    let files = &options.patterns;
    if files.is_empty() {
        return Ok(None);
    }
    let modules = files
        .iter()
        .map(|file| read(context, file, &options.include_folders))
        .collect::<Result<_, _>>()?;
    Rules::new(context, modules)
        .map(Some)
        .map_err(|fault| invalid(format!("the rewrite rules cannot be used: {fault}")))
}

fn invalid(title: String) -> Diagnostic {
    Diagnostic::error(Code::InvalidMlir, title)
        .with_help("`--patterns` takes PDLL, or the PDL that `mlir-pdll -x=mlir` makes of it")
}

fn read<'c>(
    context: &'c Context,
    file: &Path,
    folders: &[PathBuf],
) -> Result<Module<'c>, Diagnostic> {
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
        compile(file, folders)?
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

/// A folder with the dialect's `toy.td`.
fn unpack_ods() -> io::Result<TempDir> {
    let folder = TempDir::with_prefix("toyc-")?;
    fs::write(folder.path().join("toy.td"), toy_dialect::ODS)?;
    Ok(folder)
}

fn compile(file: &Path, folders: &[PathBuf]) -> Result<Vec<u8>, Diagnostic> {
    let file = Path::new(".").join(file);
    let _interrupts = Delay::begin();
    // Rules that include nothing can do without it.
    let ods = unpack_ods().ok();
    let mut search: Vec<_> = file.parent().into_iter().collect();
    search.extend(folders.iter().map(PathBuf::as_path));
    search.extend(ods.as_ref().map(TempDir::path));
    search.push(Path::new(MLIR_INCLUDES));
    let run = |compiler| {
        let mut command = Command::new(compiler);
        for folder in &search {
            command.arg("-I").arg(folder);
        }
        command.arg("-x=mlir").arg(&file).output().ok()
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
