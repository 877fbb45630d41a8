//! Lowers `toy.print` to calls of `printf`, by a conversion pattern.
//!
//! ```text
//! toy.print %a : memref<2x3xf64>        call @toy.print.2x3xf64(%a)
//!
//!                                       func.func @toy.print.2x3xf64(%a) {
//!                                         scf.for %i ... {
//!                                           scf.for %j ... { llvm.call @printf("%f ", %a[%i, %j]) }
//!                                           llvm.call @printf("\n")
//! ```
//!
//! There is one such function for each shape, so the LLVM IR of an everyday program needs nothing but
//! the C library. `output.rs` has what the tutorial leaves out: speed, locales and failed writes.

use super::{
    NO_RUNTIME, output, show,
    support::{self, Support},
};
use crate::Error;
use std::cell::RefCell;
use toy_emit::{arith, memref, scf};
use toy_mlir::{
    Action, Builder, Conversion, ConversionTarget, Ir, Op, Pass, PassError, PassOptions,
    Replacement, TypeConverter, TypeExt, Value,
};

/// `toy-lower-print`
pub(crate) static LOWER_PRINT: Pass = Pass {
    name: "toy-lower-print",
    summary: "Converts toy.print and toy.show to loops around printf, or to a faster call in a program that prints much.",
    options: &[(NO_RUNTIME, "always use printf")],
    dialects: &["arith", "func", "llvm", "math", "memref", "scf"],
    action: Action::Convert(conversion),
};

fn conversion(ir: Ir<'_>, options: &PassOptions<'_>) -> Result<Conversion, PassError> {
    let ops = ir.module().descendants();
    require_buffers(&ops)?;
    let is_fast = !options.flag(NO_RUNTIME) && output::is_long(ir);
    let mut support = Support::new(ir);
    if ops.iter().any(|&op| output::prints(op)) {
        output::guard_main(ir, &mut support);
        show::lower_all(ir, &ops, &mut support);
    }

    let target = ConversionTarget::default()
        .legal_dialects(LOWER_PRINT.dialects)
        .legal_op("builtin.unrealized_conversion_cast")
        .illegal_op("toy.print");
    let support = RefCell::new(support);
    let mut conversion = Conversion::partial(target, TypeConverter::default());
    conversion = conversion.pattern("toy.print", move |_, operands, rewriter| {
        let support = &mut support.borrow_mut();
        lower_print(rewriter.builder(), operands[0], support, is_fast)
    });
    Ok(conversion)
}

/// The only toy operations that may be left are those that work on a buffer.
fn require_buffers(ops: &[Op<'_>]) -> Result<(), Error> {
    match ops.iter().find(|&&op| crate::needs_lowering(op)) {
        Some(&op) => Err(Error::lowering(
            op,
            "works on tensors; `toy-convert-to-affine` or `toy-to-affine` must run first",
        )),
        None => Ok(()),
    }
}

/// Calls the function that prints this shape, and defines it if it is the first.
fn lower_print<'c>(
    b: Builder<'c>,
    buffer: Value<'c>,
    support: &mut Support,
    is_fast: bool,
) -> Replacement<'c> {
    let shape = buffer.ty().shape()?;
    let sizes: String = shape.iter().map(|size| format!("{size}x")).collect();
    let name = format!("print.{sizes}f64");
    support.helper(b, &name, &[buffer], |support, b, function| {
        let buffer = function.0.body().argument(0);
        if is_fast {
            output::print_fast(b, support, buffer, &shape);
        } else {
            output::in_c_locale(b, support, |support| {
                print_from(b, support, buffer, &shape, &[])
            });
        }
        output::check(b, support);
    });
    Some(Vec::new())
}

/// Prints the part of `buffer` whose first subscripts are `at`.
fn print_from<'c>(
    b: Builder<'c>,
    support: &mut Support,
    buffer: Value<'c>,
    shape: &[usize],
    at: &[Value<'c>],
) {
    if let Some(&size) = shape.get(at.len()) {
        let bounds = [0, size].map(|bound| arith::index(b, bound));
        scf::for_loop(b, bounds, 1, |b, subscript| {
            print_from(b, support, buffer, shape, &[at, &[subscript]].concat())
        });
    } else {
        print_number(b, support, memref::load(b, buffer, at));
    }
    let ends_line = if at.is_empty() {
        shape.len() <= 1
    } else {
        at.len() < shape.len()
    };
    if ends_line {
        let newline = support.text(b, "\n");
        support.call(b, support::PRINTF, &[newline]);
    }
}

fn print_number<'c>(b: Builder<'c>, support: &mut Support, x: Value<'c>) {
    let x = output::without_sign_of_nan(b, x);
    let format = support.text(b, "%f ");
    support.call(b, support::PRINTF, &[format, x]);
}
