//! What the command says if MLIR or LLVM cannot return to it.

use super::render::{Format, render};
use crate::{Code, Diagnostic};
use toy_lower::signals::{self, LastWords};

const HELP: &str =
    "`-mlir-print-ir-before-all` shows the last pass that began; try without it, or without `-opt`";

pub(super) fn report_in(format: Format) {
    let crash = Diagnostic::error(
        Code::Crash,
        "MLIR or LLVM crashed while compiling this program",
    )
    .with_note(
        "that is a fault in the compiler, though unusual IR or pass options can bring it out",
    )
    .with_help(HELP);
    signals::take_charge(LastWords {
        crash: render(&crash, None, format),
        fatal_error: Box::new(move |reason| {
            let error =
                Diagnostic::error(Code::LoweringFailed, format!("LLVM cannot go on: {reason}"))
                    .with_help(
                        "`-emit=llvm` shows the IR that LLVM is given; try with and without `-opt`",
                    );
            render(&error, None, format)
        }),
    });
}
