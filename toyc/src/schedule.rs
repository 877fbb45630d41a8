//! Reading the file of `--schedule`, and wording its failures.
//!
//! A diagnostic is shown beside the program, so its place in the script becomes words.

use crate::{Code, Diagnostic, Source};
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};
use toy_ast::limits::{MAX_DIAGNOSTICS, MAX_SOURCE_BYTES};
use toy_dialect::from_message;
use toy_mlir::{Context, LocationExt, Message, Module, Position, Schedule, ScheduleError};

const HELP: &str = "`--schedule` takes a script in MLIR's transform dialect, such as those in `examples/schedules`";

pub(crate) fn load<'c>(context: &'c Context, file: &Path) -> Result<Schedule<'c>, Diagnostic> {
    let name = file.display().to_string();
    let bytes = read(file).map_err(|cause| {
        let cause = if cause.kind() == io::ErrorKind::NotFound {
            "there is no such file".to_owned()
        } else {
            cause.kind().to_string()
        };
        Diagnostic::error(Code::CannotRead, format!("cannot read '{name}': {cause}"))
            .with_help("check the path after `--schedule`")
    })?;
    let invalid = |code, place: &str, fault: &str| {
        Diagnostic::error(code, format!("{place}: {fault}")).with_help(HELP)
    };
    let is_bytecode = Module::is_bytecode(&bytes);
    let source = Source::decode(&name, if is_bytecode { &[] } else { &bytes })
        .map_err(|error| invalid(error.code, &name, &error.title))?;
    let parsed = if is_bytecode {
        toy_dialect::parse_bytecode(context, &source, &bytes)
    } else {
        toy_dialect::parse(context, &source)
    };
    let mut script = parsed.map_err(|errors| {
        let place = errors[0].span().map_or(name.clone(), |span| {
            let (line, column) = source.line_column(span.start);
            format!("{name}:{line}:{column}")
        });
        invalid(errors[0].code, &place, &errors[0].title)
    })?;
    // A step may give its location to what it builds, where a span would be taken for the program's.
    script.edit(|ir| {
        for op in ir.module().descendants() {
            op.set_location(op.location().in_file().unwrap_or(op.location()));
        }
    });
    Schedule::new(script).map_err(|error| {
        let place = error
            .step
            .as_ref()
            .map_or(name.clone(), Position::to_string);
        invalid(Code::InvalidMlir, &place, &error.to_string())
    })
}

/// It stops just past the limit on source files.
fn read(file: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut limited = File::open(file)?.take(MAX_SOURCE_BYTES as u64 + 1);
    limited.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The errors of a script that has failed on the program in `source`.
pub(crate) fn failed(error: &ScheduleError, source: &Source) -> Vec<Diagnostic> {
    let mut messages = error.messages.clone();
    if messages.is_empty() {
        messages.push(Message {
            text: "this step failed without saying why".to_owned(),
            position: None,
            notes: Vec::new(),
        });
    }
    let describe = |mut message: Message| {
        let is_in_script = |position: &mut Position| {
            error
                .step
                .as_ref()
                .is_some_and(|step| step.file == position.file)
        };
        let own = message.position.take_if(is_in_script);
        if let Some(place) = own.as_ref().or(error.step.as_ref()) {
            message.text = format!("{place}: {}", message.text);
        }
        from_message(Code::LoweringFailed, &message, source).with_help(
            "change the schedule; without it, `-emit=mlir-linalg` shows what it starts from",
        )
    };
    messages
        .into_iter()
        .take(MAX_DIAGNOSTICS)
        .map(describe)
        .collect()
}
