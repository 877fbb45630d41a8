//! The `toyc` command: flags, files and exit codes, over the rest of the library.

mod args;
mod crash;
mod files;
mod format;
mod info;
mod mlir;
pub(crate) mod render;
mod request;
mod runner;
mod slow;
mod testing;
mod words;

use crate::{Code, Compiler, Diagnostic, Error, Input, Source, Stage};
use args::Args;
use files::Destination;
use render::{Format, Renderer, render};
use request::Request;
use std::{
    ffi::OsString,
    io::{self, IsTerminal, Write},
};

const FAULTY_PROGRAM: u8 = 1;
const FAULTY_COMMAND: u8 = 2;

/// Carries out a command line, whose first word is the program's name, and returns the exit code. It takes charge of
/// the whole process, which must end afterwards.
pub fn main(words: impl Iterator<Item = OsString>) -> u8 {
    toy_lower::prepare_heap();
    // With a handler, passing the limit on file sizes is a failed write and not a signal.
    _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    let args = match Args::read(words) {
        Ok(args) => args,
        Err(error) if error.use_stderr() => {
            _ = error.print();
            return FAULTY_COMMAND;
        }
        Err(help) => {
            return finish(
                help.print().map(|()| 0).map_err(Error::Output),
                None,
                Format::Human { color: false },
            );
        }
    };
    let format = args.format();
    if args.lsp {
        return serve_editor(format);
    }
    if args.formats || args.check {
        return format::run(&args.files, args.check, format);
    }
    crash::report_in(format);
    if let Some(text) = info::requested(&args) {
        return finish(
            text.and_then(|text| Destination::Stdout.write(&text, false))
                .map(|()| 0),
            None,
            format,
        );
    }
    match Request::new(args).and_then(|request| Ok((request.read()?, request))) {
        Ok((input, request)) => finish(
            carry_out(&request, &input, format),
            Some(input.source()),
            format,
        ),
        Err(error) => finish(Err(error), None, format),
    }
}

fn serve_editor(format: Format) -> u8 {
    let outcome = toy_lsp::serve(io::stdin(), &mut io::stdout().lock()).map_err(|cause| {
        let title = format!("the language server stops: {}", files::words(&cause));
        Diagnostic::error(Code::CannotRead, title)
            .with_help("`--lsp` is for an editor to start; see docs/editors.md")
            .into()
    });
    finish(outcome, None, format)
}

/// Returns the exit code.
#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "`emit` has a case for each stage"
)]
fn carry_out(request: &Request, input: &Input, format: Format) -> Result<u8, Error> {
    let renderer = Renderer::new(input.source(), format, request.options.instruments.remarks);
    let show = |diagnostic: &Diagnostic| complain(&renderer.render(diagnostic));
    let compiler = Compiler::new(input, &request.options)
        .on_warning(&show)
        .on_failure(&show)
        .leaking();
    match request.stage {
        stage if request.prints_pipeline => Destination::Stdout
            .write(format!("{}\n", compiler.pipeline(stage)?).as_bytes(), false)?,
        _ if request.splits_input || request.verifies_diagnostics => {
            if !testing::run(request, input, format)? {
                return Ok(FAULTY_PROGRAM);
            }
        }
        Stage::Jit => {
            let is_watched = io::stderr().is_terminal() && format != Format::Json;
            let may_be_slow = is_watched && !request.options.optimize;
            let status = compiler.run_with(|| may_be_slow.then(slow::Timer::start))?;
            return Ok(status as u8);
        }
        Stage::Interp => compiler.interpret(&mut io::stdout().lock())?,
        Stage::Html => {
            let destination = request.destination(input)?;
            let page = compiler.explore()?;
            destination.write(page.html.as_bytes(), false)?;
            if !page.errors.is_empty() {
                return Err(page.errors.into());
            }
        }
        stage => {
            let destination = request.destination(input)?;
            destination.write(
                &compiler.emit(stage)?,
                matches!(stage, Stage::Exe | Stage::Shared),
            )?;
        }
    }
    Ok(0)
}

fn report(diagnostic: &Diagnostic, source: Option<&Source>, format: Format) {
    complain(&render(diagnostic, source, format));
}

fn complain(text: &str) {
    // If even this cannot be written, the exit code still tells.
    _ = io::stderr().write_all(text.as_bytes());
}

fn finish(outcome: Result<u8, Error>, source: Option<&Source>, format: Format) -> u8 {
    let (diagnostics, status) = match outcome {
        Ok(status) => (Vec::new(), status),
        Err(Error::Output(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => (Vec::new(), 0),
        Err(Error::Usage(diagnostic)) => (vec![*diagnostic], FAULTY_COMMAND),
        Err(Error::Program(diagnostics)) => (diagnostics, FAULTY_PROGRAM),
        Err(other) => (vec![files::cannot_write(other.to_string())], FAULTY_PROGRAM),
    };
    diagnostics
        .iter()
        .for_each(|diagnostic| report(diagnostic, source, format));
    status
}
