//! `--format` and `--check`.

use super::{
    FAULTY_PROGRAM,
    files::{self, Destination},
    finish,
    render::Format,
};
use crate::{Code, Diagnostic, Error, Language, Source};
use std::{
    fs::File,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

/// Formats each file, or else the standard input, and returns the exit code. A faulty file does not stop the rest.
pub(super) fn run(paths: &[PathBuf], only_checks: bool, format: Format) -> u8 {
    if let Err(error) = check_paths(paths) {
        return finish(Err(error), None, format);
    }
    let standard_input = ["-".into()];
    let paths = if paths.is_empty() {
        &standard_input
    } else {
        paths
    };
    let status = |path: &PathBuf| match read(path) {
        Ok((bytes, source)) => {
            let outcome = format_file(path, &bytes, &source, only_checks);
            finish(outcome, Some(&source), format)
        }
        Err(error) => finish(Err(error.into()), None, format),
    };
    paths.iter().map(status).fold(0, u8::max)
}

fn check_paths(paths: &[PathBuf]) -> Result<(), Error> {
    if paths.is_empty() && io::stdin().is_terminal() {
        return Err(Error::usage(
            "there is no file to format",
            "name one, as in `toyc --format hello.toy`",
        ));
    }
    match paths
        .iter()
        .find(|path| Language::of(path) != Language::Toy)
    {
        Some(path) => Err(Error::usage(
            format!("'{}' is not Toy source", path.display()),
            "only Toy is formatted; `-emit=mlir` prints MLIR in its usual form",
        )),
        None => Ok(()),
    }
}

fn read(path: &Path) -> Result<(Vec<u8>, Source), Diagnostic> {
    let bytes = files::read(path)?;
    let source = Source::decode(path.to_string_lossy(), &bytes)?;
    Ok((bytes, source))
}

fn format_file(path: &Path, bytes: &[u8], source: &Source, only_checks: bool) -> Result<u8, Error> {
    let text = toy_format::format(source)?;
    check_nothing_is_lost(bytes, source)?;
    // An editor on Windows would put its own line ends back, and `--check` would never be content.
    let is_formatted = text == source.text();
    if only_checks {
        if is_formatted {
            return Ok(0);
        }
        let line = first_difference(source.text(), &text);
        let report = format!("{}:{line}: not formatted\n", source.name());
        Destination::Stdout.write(report.as_bytes(), false)?;
        return Ok(FAULTY_PROGRAM);
    }
    if path == Path::new("-") {
        Destination::Stdout.write(text.as_bytes(), false)?;
    } else if !is_formatted {
        // Replacing a file needs only the right to change its folder.
        File::options().append(true).open(path).map_err(|cause| {
            let cause = files::words(&cause);
            files::cannot_write(format!("cannot write '{}': {cause}", path.display()))
        })?;
        Destination::File(path.to_owned()).write(text.as_bytes(), false)?;
    }
    Ok(0)
}

/// A comment in an old encoding does not stop the compiler, but its letters could not be written back.
fn check_nothing_is_lost(bytes: &[u8], source: &Source) -> Result<(), Diagnostic> {
    match source.text().find(char::REPLACEMENT_CHARACTER) {
        Some(at) if str::from_utf8(bytes).is_err() => {
            let title = format!("'{}' is not UTF-8", source.name());
            let character = toy_ast::Span::new(at as u32, at as u32 + 3);
            Err(Diagnostic::error(Code::CannotRead, title)
                .with_label(character, "formatting would lose this character")
                .with_help("save the file as UTF-8"))
        }
        Some(_) | None => Ok(()),
    }
}

/// The number of the first line that differs.
fn first_difference(old: &str, new: &str) -> usize {
    let lines = old.split_inclusive('\n').zip(new.split_inclusive('\n'));
    lines.take_while(|(old, new)| old == new).count() + 1
}
