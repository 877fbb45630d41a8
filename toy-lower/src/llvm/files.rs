//! Lowers `toy.save` and `toy.load_into` to calls of the run-time support.

use super::{
    NO_RUNTIME,
    support::{self, Support},
};
use crate::Error;
use std::cell::LazyCell;
use toy_dialect::OpView;
use toy_emit::llvm;
use toy_mlir::{Action, Ir, LocationExt, Pass, PassError, PassOptions, TypeExt};

/// `toy-lower-files`
pub(crate) static LOWER_FILES: Pass = Pass {
    name: "toy-lower-files",
    summary: "Turns the loading and saving of NumPy files into calls of the run-time support.",
    options: &[(NO_RUNTIME, "there is no such support, so refuse them")],
    dialects: &["arith", "llvm", "memref"],
    action: Action::Edit(lower_files),
};

fn lower_files(ir: Ir<'_>, options: &PassOptions<'_>) -> Result<(), PassError> {
    let has_runtime = !options.flag(NO_RUNTIME);
    let mut support = LazyCell::new(|| Support::new(ir));
    for op in ir.module().descendants() {
        let (function, path, buffer) = match OpView::of(op) {
            Some(OpView::LoadInto(path, buffer)) => (support::LOAD, path, buffer),
            Some(OpView::Save(path, buffer)) if !crate::needs_lowering(op) => {
                (support::SAVE, path, buffer)
            }
            _ => continue,
        };
        if !has_runtime {
            return Err(Error::NeedsRuntime(op.location().position()).into());
        }
        let b = ir.before(op);
        let shape = buffer
            .ty()
            .shape()
            .expect("the verifier has seen the shape");
        let [sizes, rank] = support.shape(b, &shape);
        let arguments = [
            support.text(b, path),
            llvm::buffer_address(b, buffer),
            sizes,
            rank,
        ];
        support.call(b, function, &arguments);
        ir.erase(op);
    }
    Ok(())
}
