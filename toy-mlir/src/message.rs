//! MLIR's own diagnostics, caught as plain data.

use crate::{LocationExt, Position};
use melior::{
    Context,
    diagnostic::{Diagnostic, DiagnosticSeverity},
};
use std::{cell::RefCell, fmt::Write, rc::Rc};

/// An error from MLIR's parser, a verifier or a pass.
#[derive(Clone, Debug)]
pub struct Message {
    /// What is wrong.
    pub text: String,
    /// Where, if known.
    pub position: Option<Position>,
    /// Further remarks.
    pub notes: Vec<Message>,
}

impl Message {
    fn new(diagnostic: &Diagnostic<'_>) -> Self {
        let notes = (0..diagnostic.note_count()).filter_map(|i| diagnostic.note(i).ok());
        // melior stops at bytes that are not UTF-8; what came before them is still of use.
        let mut text = String::new();
        _ = write!(text, "{diagnostic}");
        Self {
            text,
            position: diagnostic.location().position(),
            notes: notes.map(|note| Self::new(&note)).collect(),
        }
    }

    /// Runs `action`, and returns the errors that MLIR reported meanwhile instead of printing them.
    pub fn capture<T>(context: &Context, action: impl FnOnce() -> T) -> (T, Vec<Self>) {
        let messages = Rc::new(RefCell::new(Vec::new()));
        let sink = Rc::clone(&messages);
        let handler = context.attach_diagnostic_handler(move |diagnostic| {
            if matches!(diagnostic.severity(), DiagnosticSeverity::Error) {
                sink.borrow_mut().push(Self::new(&diagnostic));
            }
            true
        });
        let result = action();
        context.detach_diagnostic_handler(handler);
        (result, messages.take())
    }
}
