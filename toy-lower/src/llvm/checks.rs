//! Lowers `toy.check` to a test, and a call that ends the program if it fails.
//!
//! ```text
//! toy.check "index" %x [10]        call @toy.check.index.10("a.toy:3:9: ", %x)
//!
//!                                  func.func @toy.check.index.10(%place, %x) {
//!                                    scf.if to_float(clamp_to_long(%x, -10, 9)) != %x {
//!                                      call @toy.refuse("%serror[E0067]: index %.17g ...", %place, %x)
//! ```
//!
//! The one comparison finds a number that is out of range, has a fraction, or is NaN. Indexing starts with
//! the same clamp, so once LLVM has inlined the function, a check costs a conversion and a branch that is
//! never taken. It needs nothing but the C library.

use super::{
    output,
    support::{self, Support, int},
};
use crate::{Error, needs_lowering};
use std::cell::LazyCell;
use toy_dialect::{
    OpView,
    extensions::{Extension, Requirement},
};
use toy_emit::{
    arith::{self, Test},
    llvm, scf,
};
use toy_mlir::{Action, Builder, Ir, LocationExt, Pass, PassError, Value};

/// `toy-lower-checks`
pub(crate) static LOWER_CHECKS: Pass = Pass {
    name: "toy-lower-checks",
    summary: "Turns each toy.check into a test that ends the program, and says where and why.",
    options: &[],
    dialects: &["arith", "func", "llvm", "math", "scf"],
    action: Action::Edit(|ir, _| lower_checks(ir)),
};

fn lower_checks(ir: Ir<'_>) -> Result<(), PassError> {
    let mut support = LazyCell::new(|| Support::new(ir));
    for op in ir.module().descendants() {
        let Some(OpView::Extension(Extension::Check(requirement, x))) = OpView::of(op) else {
            continue;
        };
        if needs_lowering(op) {
            let fault = "works on a tensor; `toy-to-linalg` must run first";
            return Err(Error::lowering(op, fault).into());
        }
        let b = ir.before(op);
        let place = op.location().position().map(|place| format!("{place}: "));
        let place = support.text(b, &place.unwrap_or_default());
        support.helper(
            b,
            &name(requirement),
            &[place, x],
            |support, b, function| {
                function.set_always_inlined(b);
                let [place, x] = [0, 1].map(|index| function.0.body().argument(index));
                scf::if_then(b, fails(b, requirement, x), |b| {
                    let format = support.text(b, &message(requirement));
                    refuse(b, support, [format, place, x]);
                });
            },
        );
        ir.erase(op);
    }
    Ok(())
}

fn name(requirement: Requirement) -> String {
    match requirement {
        Requirement::Index { size } => format!("check.index.{size}"),
        Requirement::Start {
            size,
            least,
            greatest,
        } => format!("check.start.{size}.{least}.{greatest}"),
        Requirement::Seed => "check.seed".to_owned(),
        Requirement::Bound => "check.bound".to_owned(),
        Requirement::Step => "check.step".to_owned(),
    }
}

fn fails<'c>(b: Builder<'c>, requirement: Requirement, x: Value<'c>) -> Value<'c> {
    let nearest = arith::long_to_float(b, arith::clamp_to_long(b, x, requirement.bounds()));
    let differs = arith::cmpf(b, Test::Unequal, nearest, x);
    if requirement != Requirement::Step {
        return differs;
    }
    let is_zero = arith::cmpf(b, Test::Equal, x, arith::float(b, 0.0, x.ty()));
    arith::ori(b, differs, is_zero)
}

/// The format of the error, which takes the place and the number.
fn message(requirement: Requirement) -> String {
    let (before, after) = requirement.title();
    let (code, help) = (requirement.code(), requirement.help());
    format!("%serror[{code}]: {before}%.17g{after}\n  help: {help}\n")
}

/// Ends the program with an error, after all that it has printed.
fn refuse<'c>(b: Builder<'c>, support: &mut Support, arguments: [Value<'c>; 3]) {
    support.helper(b, "refuse", &arguments, |support, b, function| {
        function.set_fatal(b);
        let [format, place, x] = [0, 1, 2].map(|index| function.0.body().argument(index));
        support.call(b, support::FFLUSH, &[llvm::null(b)]);
        output::in_c_locale(b, support, |support| {
            let arguments = [int(b, 2), format, place, output::without_sign_of_nan(b, x)];
            support.call(b, support::DPRINTF, &arguments);
        });
        support.exit(b, 1);
    });
}
