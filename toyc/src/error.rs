//! Why a compilation stopped, and the wording of the back end's failures.

use crate::{Code, Diagnostic, Source, schedule};
use std::{fmt, io};
use toy_dialect::{diagnostic_at, from_message};
use toy_lower::Export;
use toy_mlir::{Failure, Message, Panic, Position, ScheduleError};

/// A failure to compile or to run.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The program is at fault, or something that it needs is.
    Program(Vec<Diagnostic>),
    /// The options are at fault.
    Usage(Box<Diagnostic>),
    /// The interpreter could not write the program's output.
    Output(io::Error),
}

impl Error {
    /// Options that make no sense, and what to do about that.
    pub fn usage(title: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Usage(
            Diagnostic::error(Code::BadOption, title)
                .with_help(help)
                .into(),
        )
    }

    pub(crate) fn from_passes(failure: Failure, source: &Source) -> Self {
        match failure {
            Failure::Syntax(text) => Self::usage(
                format!("the pipeline is not valid: {text}"),
                "`--list-passes` shows toyc's passes, and `mlir-opt --help` MLIR's",
            ),
            Failure::Mlir(messages) => lowering_failed(
                &messages,
                source,
                "change the input, or the passes that run on it",
            ),
            Failure::Pass(error) if error.is::<Panic>() => {
                Diagnostic::error(Code::LoweringFailed, error.to_string())
                    .with_help("this is a bug in the compiler; please report it, with the input")
                    .into()
            }
            Failure::Pass(ref error) if let Some(error) = error.downcast_ref::<ScheduleError>() => {
                schedule::failed(error, source).into()
            }
            Failure::Pass(error) => match error
                .downcast::<Diagnostic>()
                .map_err(|other| other.downcast::<toy_lower::Error>())
            {
                Ok(diagnostic) => (*diagnostic).into(),
                Err(Ok(error)) => Self::from_back_end(*error, source),
                Err(Err(other)) => Diagnostic::error(Code::LoweringFailed, other.to_string())
                    .with_help("check that each rule leaves the IR valid, and makes it simpler")
                    .into(),
            },
        }
    }

    pub(crate) fn from_back_end(error: toy_lower::Error, source: &Source) -> Self {
        use toy_lower::Error as E;
        let (code, position, help) = match &error {
            E::Translation(messages) => {
                let help = "every operation must reach the LLVM dialect; `-emit=mlir-llvm` shows what is left";
                return lowering_failed(&messages[..messages.len().min(1)], source, help);
            }
            E::InvalidLlvmIr(text) => return invalid_llvm_ir(text, source).into(),
            E::Target(text) => {
                return Self::usage(text, "correct `--target` or `-mcpu`, or leave it out");
            }
            E::Lowering { position, .. } => (
                Code::LoweringFailed,
                position,
                "change the input or the passes; `-mlir-print-ir-after-all` shows what each one leaves",
            ),
            E::ReservedName { position, .. } => (
                Code::ReservedName,
                position,
                "give the function another name",
            ),
            E::NotForC { position, .. } => (
                Code::ReservedName,
                position,
                "give the function a name and types that C can have, or make it private",
            ),
            E::NeedsRuntime(position) => (
                Code::NeedsRuntime,
                position,
                "pass the data through an `export` function's parameters instead",
            ),
            E::BeyondDevices { position, .. } => (
                Code::UnusableDevice,
                position,
                "work on one part of the tensor at a time, or leave out `--device=gpu`",
            ),
            E::NoMain => (
                Code::NoMain,
                &None,
                "add a `main`, name another function with `-e`, or make a library with `-emit=static` or `-emit=shared`",
            ),
            E::NoEntry(_) => (
                Code::NoMain,
                &None,
                "give `-e` the name of a function that the file defines, without its `@`",
            ),
            E::BadEntry { position, .. } => (
                Code::BadMain,
                position,
                "an entry point takes no arguments, and returns what `-entry-point-result` says; without that flag, any numbers or arrays",
            ),
            E::UnknownDialect {
                dialect,
                operation,
                position,
            } if dialect == "gpu"
                && ["gpu.module", "gpu.launch_func"].contains(&operation.as_str()) =>
            {
                (
                    Code::LoweringFailed,
                    position,
                    "add `--device=gpu`, which runs kernels such as those of `-emit=mlir-gpu`",
                )
            }
            E::UnknownDialect { position, .. } => (
                Code::LoweringFailed,
                position,
                "lower that dialect first, by naming its passes as flags, and run the IR that they print",
            ),
            E::BadMain(_) => (
                Code::BadMain,
                &None,
                "call it from a `main` without arguments, or compile it with `-emit=obj`",
            ),
            E::MissingSymbols(_) => (
                Code::MissingSymbol,
                &None,
                "name what defines it: `-load=libNAME.so` to run; an object, an archive or `-l NAME` to link",
            ),
            E::Library { .. } => (
                Code::CannotLoadLibrary,
                &None,
                "give the path of a shared library, such as `cc -shared -fPIC` makes",
            ),
            E::MissingTool { .. } => (
                Code::MissingTool,
                &None,
                "linking needs a C compiler and binutils on the PATH: install `build-essential`, or the like",
            ),
            E::Tool { .. } => (
                Code::LinkFailed,
                &None,
                "check the objects and libraries on the command line",
            ),
            E::Scratch(_) => (
                Code::CannotWrite,
                &None,
                "set TMPDIR to a folder that can be written to",
            ),
            E::Optimizer(_) => (
                Code::LoweringFailed,
                &None,
                "that is a fault in LLVM, which unusual types can bring out; try without `-opt`",
            ),
            E::Backend(_) | _ => (
                Code::LoweringFailed,
                &None,
                "check the IR with `-emit=llvm`",
            ),
        };
        let mut diagnostic = diagnostic_at(
            Diagnostic::error(code, error.to_string()),
            source,
            position.as_ref(),
            "",
        )
        .with_help(help);
        if let E::Tool { output, .. } = &error {
            diagnostic
                .notes
                .extend(output.lines().take(10).map(str::to_owned));
        }
        if let E::MissingSymbols(names) = &error {
            for function in toy_ast::analyze(source)
                .tree
                .functions()
                .filter(|function| names.contains(&function.name.text))
            {
                diagnostic = diagnostic.with_label(function.name.span, "declared here");
            }
        }
        diagnostic.into()
    }
}

pub(crate) fn shadows_c_library(export: &Export, source: &Source) -> Diagnostic {
    let title = format!("the C library has a `{}` too", export.name);
    diagnostic_at(Diagnostic::warning(Code::ShadowsCLibrary, title), source, export.position.as_ref(), "")
        .with_note("a C compiler may use its own in place of a call, and a program that links both gets only one")
        .with_help("give the export another name")
}

/// The line with which a running program ends, `error[CODE]: TITLE`.
#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "only the wording of the help depends on it"
)]
pub(crate) fn at_run_time(line: &str, source: &Source) -> Diagnostic {
    if let Some(error) = failed_check(line, source) {
        return error;
    }
    let parts = line
        .strip_prefix("error[")
        .and_then(|rest| rest.split_once("]: "));
    let (code, title) = parts
        .and_then(|(code, title)| Some((code.parse().ok()?, title)))
        .unwrap_or((Code::CannotWrite, line));
    Diagnostic::error(code, title).with_help(match code {
        Code::AssertionFailed => "mend whatever makes the condition of that `cf.assert` false",
        Code::OutOfMemory => "use smaller tensors, or fewer of them at once",
        Code::BadNpyFile => "write the file with `numpy.save`, from real numbers in the shape that the program expects",
        _ => "check that the place exists, can be written to, and has room",
    })
}

/// The error of a `toy.check`, which has a place and help of its own: `a.toy:3:9: error[E0067]: title`.
fn failed_check(text: &str, source: &Source) -> Option<Diagnostic> {
    let (line, help) = text.rsplit_once("\n  help: ")?;
    let (place, rest) = line.rsplit_once("error[")?;
    let (code, title) = rest.split_once("]: ")?;
    let position = place.strip_suffix(": ").and_then(|place| {
        let mut parts = place.rsplitn(3, ':');
        Some(Position {
            column: parts.next()?.parse().ok()?,
            line: parts.next()?.parse().ok()?,
            file: parts.next()?.to_owned(),
        })
    });
    let error = Diagnostic::error(code.parse().ok()?, title);
    Some(diagnostic_at(error, source, position.as_ref(), "").with_help(help))
}

fn lowering_failed(messages: &[Message], source: &Source, help: &str) -> Error {
    let errors = messages
        .iter()
        .take(toy_ast::limits::MAX_DIAGNOSTICS)
        .map(|message| from_message(Code::LoweringFailed, message, source));
    let silent = messages
        .is_empty()
        .then(|| Diagnostic::error(Code::LoweringFailed, "a pass failed without saying why"));
    Error::Program(
        errors
            .chain(silent)
            .map(|error| error.with_help(help))
            .collect(),
    )
}

/// LLVM's parser says `NAME:LINE:COLUMN: error: TEXT`, and then quotes the line.
fn invalid_llvm_ir(text: &str, source: &Source) -> Diagnostic {
    let first = text.lines().next().unwrap_or_default();
    let (place, title) = first.split_once("error: ").unwrap_or(("", first));
    let position = place.strip_prefix(source.name()).and_then(|place| {
        let mut numbers = place.split(':').filter_map(|number| number.parse().ok());
        Some(Position {
            file: source.name().to_owned(),
            line: numbers.next()?,
            column: numbers.next()?,
        })
    });
    diagnostic_at(
        Diagnostic::error(Code::InvalidLlvmIr, title),
        source,
        position.as_ref(),
        "",
    )
    .with_help("the file must be valid IR for LLVM 22")
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Program(vec![diagnostic])
    }
}

impl From<Vec<Diagnostic>> for Error {
    fn from(diagnostics: Vec<Diagnostic>) -> Self {
        Self::Program(diagnostics)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Program(diagnostics) => f.write_str(
                &diagnostics
                    .iter()
                    .map(ToString::to_string)
                    .collect::<Vec<_>>()
                    .join("\n"),
            ),
            Self::Usage(diagnostic) => diagnostic.fmt(f),
            Self::Output(error) => write!(f, "cannot write the program's output: {error}"),
        }
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    use crate::{Compiler, Input, Language, Options, Stage};
    use toy_mlir::{Action, Pass};

    #[test]
    fn a_panic_in_a_pass_is_an_error() {
        static BROKEN: Pass = Pass {
            name: "broken",
            summary: "Panics.",
            options: &[],
            dialects: &[],
            action: Action::Edit(|_, _| panic!("oops")),
        };
        BROKEN.register();
        let input = Input::new("p.toy", b"def main() {}".to_vec(), Language::Toy).unwrap();
        let options = Options {
            pipeline: Some([BROKEN.name].into_iter().collect()),
            ..Options::default()
        };
        let outcome = Compiler::new(&input, &options).emit(Stage::Mlir);
        assert_eq!(
            outcome.unwrap_err().to_string(),
            "error[E0053]: the pass `broken` panicked: oops"
        );
    }
}
