//! Passing on what MLIR says when nothing fails.

use crate::{Code, Compiler, Diagnostic, Source, remarks};
use toy_ast::{Severity, limits::MAX_DIAGNOSTICS};
use toy_mlir::{Context, Remark, Warning};

impl Compiler<'_> {
    /// Runs `work`, and reports the warnings, and then the remarks, that MLIR gave meanwhile.
    pub(crate) fn relay_warnings<T>(&self, context: &Context, work: impl FnOnce() -> T) -> T {
        let source = self.input.source();
        let ((result, remarks), warnings) =
            Warning::capture(context, || Remark::capture(context, work));
        let mut shown = Vec::new();
        for warning in &warnings {
            let diagnostic = describe(warning, source);
            // A verifier says the same again after each pass.
            if shown.contains(&diagnostic) {
                continue;
            }
            if shown.len() + 1 == MAX_DIAGNOSTICS {
                let note = format!("no more than {MAX_DIAGNOSTICS} warnings are shown");
                shown.push(diagnostic.with_note(note));
                break;
            }
            shown.push(diagnostic);
        }
        shown.iter().for_each(self.warn);
        for remark in remarks::describe(&remarks, source) {
            (self.warn)(&remark.diagnostic);
        }
        result
    }
}

fn describe(warning: &Warning, source: &Source) -> Diagnostic {
    let mut diagnostic = toy_dialect::from_message(Code::MlirWarning, &warning.message, source);
    diagnostic.severity = Severity::Warning;
    diagnostic.with_help("MLIR went on, but check that the input and the passes are what you meant")
}
