//! MLIR's own diagnostics, caught as plain data.

use crate::{LocationExt, Position};
use melior::{
    Context,
    diagnostic::{Diagnostic, DiagnosticHandlerId, DiagnosticSeverity},
    ir::Location,
};
use mlir_sys::MlirLocation;
use std::{fmt::Write, sync::mpsc};

/// An error from MLIR's parser, a verifier or a pass; or the words of a [`Warning`].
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
    /// Warnings are left for a [`Warning::capture`] around this call.
    pub fn capture<T>(context: &Context, action: impl FnOnce() -> T) -> (T, Vec<Self>) {
        capture(context, action, |diagnostic| {
            matches!(diagnostic.severity(), DiagnosticSeverity::Error)
                .then(|| Self::new(diagnostic))
        })
    }
}

/// What MLIR has to say without failing.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Warning {
    /// What it says, and where.
    pub message: Message,
    /// Whether it only informs, and does not suggest that anything is wrong.
    pub is_remark: bool,
}

impl Warning {
    /// Runs `action`, and returns the warnings and remarks that MLIR reported meanwhile, which it
    /// would otherwise drop.
    pub fn capture<T>(context: &Context, action: impl FnOnce() -> T) -> (T, Vec<Self>) {
        capture(context, action, |diagnostic| {
            let is_remark = match diagnostic.severity() {
                DiagnosticSeverity::Error => return None,
                DiagnosticSeverity::Warning => false,
                DiagnosticSeverity::Remark | DiagnosticSeverity::Note => true,
            };
            let message = Message::new(diagnostic);
            Some(Self { message, is_remark })
        })
    }
}

/// A remark, with all that its location carries.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Remark<'c> {
    /// What it says, and where.
    pub message: Message,
    /// What it is about.
    pub location: Location<'c>,
}

/// The name around the location of a remark from [`Ir::remark`](crate::Ir::remark).
const DECISION: &str = "decision";

impl<'c> Remark<'c> {
    /// Runs `action`, and returns the remarks that MLIR reported meanwhile. A [`Warning::capture`]
    /// around this call does not hear them.
    pub fn capture<T>(context: &'c Context, action: impl FnOnce() -> T) -> (T, Vec<Self>) {
        // A handler may run on any thread, so the location travels as its address.
        let (result, heard) = capture(context, action, |diagnostic| {
            let address = diagnostic.location().to_raw().ptr.expose_provenance();
            matches!(diagnostic.severity(), DiagnosticSeverity::Remark)
                .then(|| (Message::new(diagnostic), address))
        });
        let remarks = heard.into_iter().map(|(message, address)| {
            let ptr = std::ptr::with_exposed_provenance(address);
            // SAFETY: the location is of the context that reported it, which never frees one.
            let location = unsafe { Location::from_raw(MlirLocation { ptr }) };
            Self { message, location }
        });
        (result, remarks.collect())
    }

    /// Whether it was made only because [`Instruments::remarks`](crate::Instruments::remarks) asked.
    pub fn is_decision(&self) -> bool {
        self.location.is_name()
            && self.location.name_value().as_string_ref().as_str() == Ok(DECISION)
    }

    /// `location`, marked for [`is_decision`](Self::is_decision).
    pub(crate) fn mark_decision(context: &'c Context, location: Location<'c>) -> Location<'c> {
        Location::name(context, DECISION, location)
    }
}

/// Gathers the diagnostics that `read` accepts. The rest go on to the handlers further out.
fn capture<T, D: Send + 'static>(
    context: &Context,
    action: impl FnOnce() -> T,
    read: fn(&Diagnostic<'_>) -> Option<D>,
) -> (T, Vec<D>) {
    let (sender, receiver) = mpsc::channel();
    let id = context.attach_diagnostic_handler(move |diagnostic| {
        read(&diagnostic).is_some_and(|found| sender.send(found).is_ok())
    });
    let _handler = Handler { context, id };
    (action(), receiver.try_iter().collect())
}

/// Detaches a handler, also when a panic ends its work.
struct Handler<'c> {
    context: &'c Context,
    id: DiagnosticHandlerId,
}

impl Drop for Handler<'_> {
    fn drop(&mut self) {
        self.context.detach_diagnostic_handler(self.id);
    }
}
