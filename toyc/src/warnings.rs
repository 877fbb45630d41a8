//! Passing on what MLIR says when nothing fails.

use crate::{Code, Compiler, Diagnostic, Source};
use toy_ast::{Severity, limits::MAX_DIAGNOSTICS};
use toy_mlir::{Context, Warning};

impl Compiler<'_> {
    /// Runs `work`, and reports the warnings and remarks that MLIR gave meanwhile.
    pub(crate) fn relay_warnings<T>(&self, context: &Context, work: impl FnOnce() -> T) -> T {
        let (result, warnings) = Warning::capture(context, work);
        let mut shown = Vec::new();
        for warning in &warnings {
            let diagnostic = describe(warning, self.input.source());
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
        result
    }
}

fn describe(warning: &Warning, source: &Source) -> Diagnostic {
    let (code, help) = if warning.is_remark {
        (
            Code::MlirRemark,
            "this is a remark from MLIR; nothing needs to change",
        )
    } else {
        (
            Code::MlirWarning,
            "MLIR went on, but check that the input and the passes are what you meant",
        )
    };
    let mut diagnostic = toy_dialect::from_message(code, &warning.message, source);
    diagnostic.severity = Severity::Warning;
    diagnostic.with_help(help)
}
