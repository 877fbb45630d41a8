//! Gives a program a `main` that calls its entry point and prints the results, as `mlir-runner` does.
//!
//! ```text
//! func.func @main() -> f32        func.func private @toy.main() -> f32
//!                                 func.func @main() {
//!                                   %0 = call @toy.main() : () -> f32
//!                                   llvm.call @printf("%e\n", %0)
//! ```
//!
//! A `main` that returns nothing, or an exit code, is left alone. For an `llvm.func` the new function is
//! all in the LLVM dialect, so the pass can also come last.

mod results;

use super::support::Support;
use crate::Error;
use melior::ir::TypeLike;
use std::fmt::Write;
use toy_dialect::OpView;
use toy_emit::{callable::Callable, symbol_name};
use toy_mlir::{Action, Failure, Ir, LocationExt, Op, Pass, PassError, PassOptions, Type, types};
use toy_native::names::is_definition;

const MAIN: &str = "main";
/// Where a program that has no `main` starts. MLIR's own tests use this name as often.
const OTHER_MAIN: &str = "entry";
const ENTRY: &str = "entry";
const RESULT: &str = "result";

/// `toy-wrap-entry`
pub(crate) static WRAP_ENTRY: Pass = Pass {
    name: "toy-wrap-entry",
    summary: "Adds a main that calls the program's entry point, and prints what that returns.",
    options: &[
        (
            ENTRY,
            "the function to call; by default main, or else entry",
        ),
        (RESULT, "what it must return: f32, i32, i64 or void"),
    ],
    dialects: &[
        "arith", "complex", "func", "llvm", "memref", "scf", "tensor", "vector",
    ],
    action: Action::Edit(wrap),
};

/// What an entry point is expected to return, as for `mlir-runner`'s `-entry-point-result`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EntryResult {
    /// One `f32`.
    F32,
    /// One `i32`, which is printed and is not the exit code.
    I32,
    /// One `i64`.
    I64,
    /// Nothing.
    Void,
}

impl EntryResult {
    const ALL: [Self; 4] = [Self::F32, Self::I32, Self::I64, Self::Void];

    fn name(self) -> &'static str {
        match self {
            Self::F32 => "f32",
            Self::I32 => "i32",
            Self::I64 => "i64",
            Self::Void => "void",
        }
    }

    fn named(name: &str) -> Result<Self, Failure> {
        let found = Self::ALL.into_iter().find(|result| result.name() == name);
        found.ok_or_else(|| Failure::Syntax(format!("`{RESULT}` must be f32, i32, i64 or void")))
    }

    fn ty(self, ir: Ir<'_>) -> Option<Type<'_>> {
        match self {
            Self::F32 => Some(Type::float32(ir.context())),
            Self::I32 => Some(types::int(ir.context(), 32)),
            Self::I64 => Some(types::int(ir.context(), 64)),
            Self::Void => None,
        }
    }
}

/// What a module's `main` returns.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MainResults {
    /// Nothing, or an exit code; or there is no `main` that could be wrapped.
    #[default]
    Status,
    /// Other numbers, vectors or buffers; or another function stands in for `main`.
    Values,
    /// At least one tensor.
    Tensors,
}

impl MainResults {
    /// Looks at a module.
    pub fn of(ir: Ir<'_>) -> Self {
        if default_entry(ir) != MAIN {
            return Self::Values;
        }
        let main = find(ir, MAIN).and_then(|op| Callable::of(ir.builder(), op));
        match main {
            Some(main) if main.takes_arguments() || is_status(ir, &main.results) => Self::Status,
            Some(main) if main.results.iter().any(|ty| ty.is_tensor()) => Self::Tensors,
            Some(_) => Self::Values,
            None => Self::Status,
        }
    }
}

/// The pass, with its options, as an element of a pipeline.
#[doc(hidden)]
pub fn wrap_entry(entry: Option<&str>, result: Option<EntryResult>) -> String {
    let mut options = Vec::new();
    if let Some(entry) = entry {
        options.push(format!("{ENTRY}={}", escape(entry)));
    }
    if let Some(result) = result {
        options.push(format!("{RESULT}={}", result.name()));
    }
    if options.is_empty() {
        return WRAP_ENTRY.name.to_owned();
    }
    format!("{}{{{}}}", WRAP_ENTRY.name, options.join(" "))
}

/// A symbol may have any character, and an option may not. So the unusual ones are written as in a URL.
fn escape(name: &str) -> String {
    let mut text = String::new();
    for byte in name.bytes() {
        if byte.is_ascii_alphanumeric() || b"_.$-".contains(&byte) {
            text.push(byte.into());
        } else {
            _ = write!(text, "%{byte:02X}");
        }
    }
    text
}

fn unescape(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces {
        let (digits, rest) = piece.split_at_checked(2).unwrap_or(("", piece));
        bytes.extend(u8::from_str_radix(digits, 16));
        bytes.extend(rest.bytes());
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn find<'c>(ir: Ir<'c>, name: &str) -> Option<Op<'c>> {
    let mut symbols = ir.module().body().ops();
    symbols.find(|&op| symbol_name(op) == Some(name))
}

fn default_entry(ir: Ir<'_>) -> &'static str {
    let other = find(ir, OTHER_MAIN).and_then(|op| Callable::of(ir.builder(), op));
    if find(ir, MAIN).is_none() && other.is_some_and(|other| !other.takes_arguments()) {
        OTHER_MAIN
    } else {
        MAIN
    }
}

fn is_status<'c>(ir: Ir<'c>, results: &[Type<'c>]) -> bool {
    results.is_empty() || results == [types::int(ir.context(), 32)]
}

fn refuse(function: Op<'_>, name: &str, reason: String) -> Error {
    Error::BadEntry {
        name: name.to_owned(),
        reason,
        position: function.location().position(),
    }
}

fn mismatch(results: &[Type<'_>], expected: EntryResult) -> String {
    let names: Vec<_> = results.iter().map(|ty| format!("`{ty}`")).collect();
    let found = if names.is_empty() {
        "nothing".to_owned()
    } else {
        names.join(" and ")
    };
    format!(
        "returns {found}, and `-entry-point-result` says `{}`",
        expected.name()
    )
}

fn wrap(ir: Ir<'_>, options: &PassOptions<'_>) -> Result<(), PassError> {
    let name = options
        .text(ENTRY)
        .map_or_else(|| default_entry(ir).to_owned(), unescape);
    let expected = options.text(RESULT).map(EntryResult::named).transpose()?;
    let missing = || Error::NoEntry(name.clone());
    let op = find(ir, &name).filter(|&op| is_definition(op));
    let op = op.ok_or_else(missing)?;
    if OpView::of(op).is_some() {
        return Ok(check_toy_function(op, &name, expected)?);
    }
    let entry = Callable::of(ir.builder(), op).ok_or_else(missing)?;
    if let Some(expected) = expected
        && entry.results != expected.ty(ir).as_slice()
    {
        return Err(refuse(op, &name, mismatch(&entry.results, expected)).into());
    }
    let is_printed = match expected {
        Some(expected) => expected != EntryResult::Void,
        None => !is_status(ir, &entry.results),
    };
    if name == MAIN && !is_printed {
        return Ok(());
    }
    if entry.takes_arguments() {
        return Err(refuse(op, &name, "takes arguments".to_owned()).into());
    }
    if let Some(ty) = entry.results.iter().find(|&&ty| !results::can_print(ty)) {
        let reason = format!("returns `{ty}`, which cannot be printed");
        return Err(refuse(op, &name, reason).into());
    }
    add_main(ir, &entry, is_printed);
    Ok(())
}

/// The toy dialect's passes start from `main`, and drop what that does not reach.
fn check_toy_function(op: Op<'_>, name: &str, expected: Option<EntryResult>) -> Result<(), Error> {
    match expected {
        _ if name != MAIN => {
            let reason = "is in Toy, where a program starts at `main`";
            Err(refuse(op, name, reason.to_owned()))
        }
        Some(expected) if expected != EntryResult::Void => {
            Err(refuse(op, name, mismatch(&[], expected)))
        }
        _ => Ok(()),
    }
}

fn add_main<'c>(ir: Ir<'c>, entry: &Callable<'c>, is_printed: bool) {
    let mut support = Support::new(ir);
    if let Some(old) = find(ir, MAIN) {
        old.rename_symbol(MAIN, &support.symbols.fresh(MAIN), ir.module());
        if let Some(old) = Callable::of(ir.builder(), old) {
            old.hide(ir.builder());
        }
    }
    let top = ir.builder().at(entry.op.location());
    let status = if is_printed { &[] } else { &entry.results[..] };
    let main = entry.sibling(top, MAIN, status);
    let b = top.end_of(main.op.body());
    let values = entry.call(b);
    if is_printed {
        for &value in &values {
            results::print(b, &mut support, value);
        }
        main.return_values(b, &[]);
    } else {
        main.return_values(b, &values);
    }
}

#[test]
fn any_name_passes_through_an_option() {
    assert_eq!(escape("a b}%"), "a%20b%7D%25");
    for name in ["main", "", "a b}%", "größe"] {
        assert_eq!(unescape(&escape(name)), name);
    }
}
