//! What printing needs besides `printf`.
//!
//! - A program that prints a great deal calls the run-time support, which writes the same bytes faster.
//! - Neither way follows the locale.
//! - A failed write ends the program: quietly if the reader has gone, and with an error if not.

use super::support::{self, Support, int};
use rustc_hash::FxHashMap;
use toy_dialect::{OpView, extensions::Extension};
use toy_emit::{
    Version, affine, arith,
    func::{self, Func},
    llvm, memref, scf, with_stack,
};
use toy_mlir::{Builder, Ir, Op, Value, types};

/// From this many numbers on, `printf` is too slow.
const MANY_NUMBERS: usize = 1 << 16;

const EPIPE: i64 = 32;
const SIGPIPE: i64 = 13;
const SIG_IGN: i64 = 1;

pub(super) fn prints(op: Op<'_>) -> bool {
    matches!(
        OpView::of(op),
        Some(OpView::Print(_) | OpView::Extension(Extension::Show(_)))
    )
}

/// Whether some function prints too many numbers for `printf`.
pub(super) fn is_long(ir: Ir<'_>) -> bool {
    let functions: FxHashMap<_, _> = Func::all(ir.module())
        .into_iter()
        .map(|function| (function.name(), function))
        .collect();
    let mut counter = Counter {
        functions: &functions,
        known: FxHashMap::default(),
    };
    let mut all = functions.values();
    all.any(|&function| counter.function(function) >= MANY_NUMBERS)
}

/// Counts the numbers that a function prints.
struct Counter<'c, 'a> {
    functions: &'a FxHashMap<&'c str, Func<'c>>,
    known: FxHashMap<Func<'c>, usize>,
}

impl<'c> Counter<'c, '_> {
    fn function(&mut self, function: Func<'c>) -> usize {
        if !self.known.contains_key(&function) {
            // Recursion, which other dialects may have, finds this zero.
            self.known.insert(function, 0);
            let count = with_stack(|| self.operation(function.0));
            self.known.insert(function, count);
        }
        self.known[&function]
    }

    fn operation(&mut self, op: Op<'c>) -> usize {
        if let Some(OpView::Print(buffer)) = OpView::of(op) {
            return memref::element_count(buffer);
        }
        if let Some(&callee) = func::as_call(op).and_then(|name| self.functions.get(name)) {
            // Only one of a function's versions runs.
            let is_copy = Version::of(callee.0) > Some(Version::Baseline);
            return if is_copy { 0 } else { self.function(callee) };
        }
        let inside = op
            .blocks()
            .flat_map(|block| block.ops())
            .fold(0usize, |sum, op| sum.saturating_add(self.operation(op)));
        inside.saturating_mul(affine::as_for(op).unwrap_or(1))
    }
}

pub(super) fn print_fast<'c>(
    b: Builder<'c>,
    support: &mut Support,
    buffer: Value<'c>,
    shape: &[usize],
) {
    let [sizes, rank] = support.shape(b, shape);
    support.call(
        b,
        support::PRINT,
        &[llvm::buffer_address(b, buffer), sizes, rank],
    );
}

/// `printf` would show a NaN's sign, which means nothing.
pub(super) fn without_sign_of_nan<'c>(b: Builder<'c>, x: Value<'c>) -> Value<'c> {
    let is_nan = arith::cmpf(b, arith::Test::Unordered, x, x);
    arith::select(b, is_nan, arith::absf(b, x), x)
}

/// Puts this thread in the C locale for a while. A host's own may have a comma as its decimal point.
pub(super) fn in_c_locale(b: Builder<'_>, support: &mut Support, body: impl FnOnce(&mut Support)) {
    // Every category that the mask does not name is C's, and asking for that allocates nothing.
    let arguments = [int(b, 0), support.text(b, "C"), llvm::null(b)];
    let plain = support
        .call_either(b, support::NEWLOCALE, &arguments)
        .result();
    let hosts = support
        .call_either(b, support::USELOCALE, &[plain])
        .result();
    body(support);
    support.call_either(b, support::USELOCALE, &[hosts]);
    support.call_either(b, support::FREELOCALE, &[plain]);
}

/// Ends the program if a write has failed.
pub(super) fn check(b: Builder<'_>, support: &mut Support) {
    support.helper(b, "check_output", &[], |support, b, function| {
        // That keeps its callers short, and easy to read.
        function.set_not_inlined(b);
        let stdout = support.stdout(b);
        let failed = support.call(b, support::FERROR, &[stdout]).result();
        scf::if_then(b, arith::unequal(b, failed, int(b, 0)), |b| {
            let cause = llvm::load(
                b,
                support.call(b, support::ERRNO, &[]).result(),
                failed.ty(),
            );
            scf::if_then(b, arith::equal(b, cause, int(b, EPIPE)), |b| {
                support.exit(b, 0)
            });

            support.fail(
                b,
                "error[E0049]: cannot write the program's output: %m\n",
                None,
            );
        });
    });
}

/// Makes `main` see a closed pipe as a failed write, not a signal, and check its last write.
pub(super) fn guard_main(ir: Ir<'_>, support: &mut Support) {
    let mut functions = Func::all(ir.module()).into_iter();
    let Some(main) =
        functions.find(|function| function.name() == "main" && function.body().is_some())
    else {
        return;
    };
    let b = ir.before(main.0).start_of(main.0.body());
    support.call(
        b,
        support::SIGNAL,
        &[
            int(b, SIGPIPE),
            arith::int(b, SIG_IGN, types::int(b.context(), 64)),
        ],
    );
    for end in main
        .0
        .blocks()
        .filter_map(|block| block.terminator())
        .filter(|&end| func::is_return(end))
    {
        let b = ir.before(end);
        let stdout = support.stdout(b);
        support.call(b, support::FFLUSH, &[stdout]);
        check(b, support);
    }
}
