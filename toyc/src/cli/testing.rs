//! The two flags with which MLIR's tests are written: `-split-input-file` and `-verify-diagnostics`.

use super::{
    complain,
    files::Destination,
    render::{Format, Renderer},
    request::Request,
};
use crate::{Code, Compiler, Diagnostic, Error, Input, Source};
use std::cell::RefCell;
use toy_ast::{Label, Severity};
use toy_mlir::{
    Position,
    tool::{self, DiagnosticSeverity, Reported},
};

/// The lines at which a file is split: a comment of MLIR's, or of Toy's.
const MARKERS: [&str; 2] = ["// -----", "# -----"];

/// Dumps each part of the input that compiles. Returns whether all went as they should.
pub(super) fn run(request: &Request, input: &Input, format: Format) -> Result<bool, Error> {
    let destination = request.destination(input)?;
    let mut parts = Vec::new();
    if request.splits_input {
        parts = split(input.source().text());
    }
    let (mut dumps, mut all_pass) = (Vec::new(), true);
    let mut compile = |part: &Input| {
        let (dump, passes) = compile(request, part, format)?;
        dumps.push(dump);
        all_pass &= passes;
        Ok::<_, Error>(())
    };
    if parts.len() < 2 {
        compile(input)?;
    } else {
        for (lines_before, text) in parts {
            // Blank lines keep the numbers of the others.
            let text = "\n".repeat(lines_before) + &text;
            compile(&Input::new(
                input.source().name(),
                text.into_bytes(),
                input.language(),
            )?)?;
        }
    }
    if all_pass || !matches!(destination, Destination::File(_)) {
        destination.write(&dumps.join(format!("{}\n", MARKERS[0]).as_bytes()), false)?;
    }
    Ok(all_pass)
}

/// Each part of the text, with the number of lines before it.
fn split(text: &str) -> Vec<(usize, String)> {
    let (mut parts, mut part) = (Vec::new(), (0, String::new()));
    for (index, line) in text.split_inclusive('\n').enumerate() {
        if MARKERS.contains(&line.trim()) {
            parts.push(std::mem::replace(&mut part, (index + 1, String::new())));
        } else {
            part.1 += line;
        }
    }
    parts.push(part);
    parts
}

/// The dump, which is empty after an error, and whether the part passes.
fn compile(request: &Request, part: &Input, format: Format) -> Result<(Vec<u8>, bool), Error> {
    let warnings = RefCell::new(Vec::new());
    let warn = |warning: &Diagnostic| warnings.borrow_mut().push(warning.clone());
    let (dump, errors) = match Compiler::new(part, &request.options)
        .on_warning(&warn)
        .emit(request.stage)
    {
        Ok(dump) => (dump, Vec::new()),
        Err(Error::Program(errors)) => (Vec::new(), errors),
        Err(other) => return Err(other),
    };
    let mut shown = [warnings.take(), errors].concat();
    if request.verifies_diagnostics {
        shown = mismatches(&shown, part.source());
    }
    let renderer = Renderer::new(part.source(), format, request.options.instruments.remarks);
    for diagnostic in &shown {
        complain(&renderer.render(diagnostic));
    }
    Ok((
        dump,
        shown
            .iter()
            .all(|diagnostic| diagnostic.severity != Severity::Error),
    ))
}

/// An error for each diagnostic that no comment expects, and for each comment that none answers.
fn mismatches(diagnostics: &[Diagnostic], source: &Source) -> Vec<Diagnostic> {
    let position = |label: &Label| {
        let (line, _) = source.line_column(label.span.start);
        Position {
            file: source.name().to_owned(),
            line: line as usize,
            column: (label.span.start - source.line(line).start + 1) as usize,
        }
    };
    // Toy's errors have many labels, so these count as notes only in a file that asks for one.
    let checks_notes = source.text().contains("expected-note");
    let mut reported: Vec<Reported> = Vec::new();
    for diagnostic in diagnostics {
        let severity = match diagnostic.severity {
            Severity::Error => DiagnosticSeverity::Error,
            Severity::Warning if diagnostic.is_remark() => DiagnosticSeverity::Remark,
            Severity::Warning => DiagnosticSeverity::Warning,
        };
        reported.push((
            severity,
            diagnostic.labels.first().map(position),
            diagnostic.title.clone(),
        ));
        for label in diagnostic.labels.iter().skip(1).filter(|_| checks_notes) {
            reported.push((
                DiagnosticSeverity::Note,
                Some(position(label)),
                label.message.clone(),
            ));
        }
    }
    let describe = |message| {
        toy_dialect::from_message(Code::UnexpectedDiagnostics, &message, source).with_help(
            "correct the comment or the code; without `-verify-diagnostics`, each is shown in full",
        )
    };
    tool::verify_diagnostics(source.name(), source.text(), &reported)
        .into_iter()
        .map(describe)
        .collect()
}
