//! What MLIR's own tools have in common: its flags, and checking diagnostics against comments.

mod statistics;

pub(crate) use statistics::Statistics;

pub use melior::diagnostic::DiagnosticSeverity;

use crate::{Message, Position, context, glue, pipeline};
use melior::pass::PassManager;
use mlir_sys::{MlirPassManager, MlirStringRef};
use std::{
    ffi::{CString, c_char, c_int, c_uint, c_void},
    sync::{Once, OnceLock},
};

#[repr(C)]
struct RawReported {
    severity: c_int,
    line: c_uint,
    column: c_uint,
    text: MlirStringRef,
}

unsafe extern "C" {
    fn toyIsPass(name: MlirStringRef) -> bool;
    fn toyRegisterFlags();
    fn toyFlagNeedsValue(name: MlirStringRef) -> bool;
    fn toyParseFlags(
        count: c_int,
        words: *const *const c_char,
        sink: glue::Sink,
        data: *mut c_void,
    ) -> bool;
    fn toyApplyFlags(manager: MlirPassManager) -> bool;
    fn toyVerifyDiagnostics(
        text: MlirStringRef,
        name: MlirStringRef,
        count: usize,
        reported: *const RawReported,
        mismatch: unsafe extern "C" fn(c_uint, c_uint, MlirStringRef, *mut c_void),
        data: *mut c_void,
    );
}

/// Set once the flags have been parsed, after which they are only read.
static PARSED: OnceLock<()> = OnceLock::new();

/// Whether there is a pass of this name: one of MLIR's, or one that has been [registered](crate::Pass::register).
pub fn is_pass(name: &str) -> bool {
    let _registry = pipeline::registry();
    context::register_all_passes();
    // SAFETY: we hold the lock on the table of passes.
    unsafe { toyIsPass(glue::string_ref(name)) }
}

/// Runs `action` with MLIR's flags registered, and locked. Those that name a pass learn the names now.
fn with_flags<T>(action: impl FnOnce() -> T) -> T {
    static ONCE: Once = Once::new();
    let _registry = pipeline::registry();
    context::register_all_passes();
    // SAFETY: we hold the lock.
    ONCE.call_once(|| unsafe { toyRegisterFlags() });
    action()
}

/// Whether one of MLIR's flags, such as `mlir-print-ir-after`, must have a value.
pub fn needs_value(flag: &str) -> bool {
    // LLVM takes the value of these two to be optional, and then refuses an empty one.
    let names_a_pass = matches!(flag, "mlir-print-ir-before" | "mlir-print-ir-after");
    // SAFETY: the table of flags is only read.
    names_a_pass || with_flags(|| unsafe { toyFlagNeedsValue(glue::string_ref(flag)) })
}

/// Has MLIR parse its own flags, which all start with `-mlir-`. They hold for the whole process: for all
/// printing, and for pipelines that ask for [them](crate::Instruments::flags).
///
/// Call it once, after registering your passes and before any other thread uses MLIR. LLVM itself
/// prints what is wrong with a value, after the name of `program`.
pub fn parse_flags(program: &str, flags: &[String]) -> Result<(), String> {
    if let Some(other) = flags
        .iter()
        .find(|flag| !flag.trim_start_matches('-').starts_with("mlir-"))
    {
        return Err(format!("`{other}` is not one of MLIR's flags"));
    }
    let words = std::iter::once(program).chain(flags.iter().map(String::as_str));
    let words: Result<Vec<_>, _> = words.map(CString::new).collect();
    let words = words.map_err(|error| error.to_string())?;
    let pointers: Vec<_> = words.iter().map(|word| word.as_ptr()).collect();
    with_flags(|| {
        if PARSED.get().is_some() {
            return Err("MLIR's flags have been parsed already".to_owned());
        }
        let mut parsed = false;
        // SAFETY: the words outlive the call, and the flags copy their values.
        let complaint = glue::collect(|sink, data| unsafe {
            parsed = toyParseFlags(pointers.len() as c_int, pointers.as_ptr(), sink, data);
        });
        _ = PARSED.set(());
        if parsed { Ok(()) } else { Err(complaint) }
    })
}

/// Returns whether the flags could be applied.
pub(crate) fn apply_flags(manager: &PassManager<'_>) -> bool {
    // SAFETY: the manager is live, and the flags no longer change.
    PARSED.get().is_none() || unsafe { toyApplyFlags(manager.to_raw()) }
}

/// A diagnostic, for [`verify_diagnostics`].
pub type Reported = (DiagnosticSeverity, Option<Position>, String);

/// Checks what was reported about a file against its comments, such as `expected-error @+1 {{words}}`.
/// Returns each mismatch.
pub fn verify_diagnostics(name: &str, text: &str, reported: &[Reported]) -> Vec<Message> {
    let raw = |(severity, position, text): &Reported| RawReported {
        // The numbers of `mlir::DiagnosticSeverity`.
        severity: match severity {
            DiagnosticSeverity::Note => 0,
            DiagnosticSeverity::Warning => 1,
            DiagnosticSeverity::Error => 2,
            DiagnosticSeverity::Remark => 3,
        },
        line: position
            .as_ref()
            .map_or(0, |position| position.line as c_uint),
        column: position
            .as_ref()
            .map_or(0, |position| position.column as c_uint),
        text: glue::string_ref(text),
    };
    let raw: Vec<_> = reported.iter().map(raw).collect();
    let mut found: Vec<Mismatch> = Vec::new();
    // SAFETY: all the strings outlive the call, and `push` gets the vector that it expects.
    unsafe {
        let (text, name) = (glue::string_ref(text), glue::string_ref(name));
        toyVerifyDiagnostics(
            text,
            name,
            raw.len(),
            raw.as_ptr(),
            push,
            (&raw mut found).cast(),
        );
    }
    let message = |(line, column, text): Mismatch| Message {
        text,
        position: (line > 0).then(|| Position {
            file: name.to_owned(),
            line: line as usize,
            column: column as usize,
        }),
        notes: Vec::new(),
    };
    found.into_iter().map(message).collect()
}

/// A line, or 0; a column; and what is wrong.
type Mismatch = (c_uint, c_uint, String);

unsafe extern "C" fn push(line: c_uint, column: c_uint, text: MlirStringRef, found: *mut c_void) {
    // SAFETY: `verify_diagnostics` passed the vector, and the text lasts for this call.
    unsafe {
        let text = String::from_utf8_lossy(glue::bytes(text)).into_owned();
        (*found.cast::<Vec<Mismatch>>()).push((line, column, text));
    }
}
