//! The pattern that takes `toy.check` from a tensor to its numbers.
//!
//! ```text
//! toy.check "index" %ids [10]        scf.for %i = 0 to 32 {
//!                                      %x = tensor.extract %ids[%i]
//!                                      toy.check "index" %x [10] : f64
//!                                    }
//! ```
//!
//! The loop is never fused or spread over threads, so the first bad number is the one that is reported.
//! For a large tensor it runs only if a reduction, which can be, has counted a bad number. That has no effect, so
//! the optimiser may also take it out of a loop.
//!
//! A check that cannot fail is dropped. `llvm/checks.rs` lowers the others.

use super::{counters, position};
use toy_dialect::{
    OpView, build as toy,
    extensions::{Extension, Requirement},
};
use toy_emit::{
    Mark,
    arith::{self, Test},
    linalg, scf, shaped, shapes,
};
use toy_mlir::{Builder, Op, Replacement, Rewriter, TypeExt, Value, projection, types};

/// So many numbers are worth a reduction of their own.
const LEAST_COUNTED: usize = 64;
/// An `f64` from this on has no fraction, so adding it rounds a smaller one to a whole number.
const ROUNDER: f64 = (1u64 << 52) as f64;

pub(super) fn lower_check<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let OpView::Extension(Extension::Check(requirement, _)) = OpView::of(op)? else {
        return None;
    };
    let (b, input) = (rewriter.builder(), operands[0]);
    if is_sure(requirement, input) {
        return Some(Vec::new());
    }
    let shape = input.ty().shape()?;
    let check_each = |b| check_from(b, requirement, input, &shape, &[]);
    if shape.iter().product::<usize>() >= LEAST_COUNTED
        && matches!(requirement, Requirement::Index { .. })
    {
        let count = count_doubtful(b, input, shape.len(), requirement.bounds());
        let zero = arith::float(b, 0.0, count.ty());
        scf::if_then(b, arith::cmpf(b, Test::Unequal, count, zero), check_each);
    } else {
        check_each(b);
    }
    Some(Vec::new())
}

/// Counts the elements that may not be whole numbers within the bounds. Every vector unit has the instructions for this.
fn count_doubtful<'c>(
    b: Builder<'c>,
    input: Value<'c>,
    rank: usize,
    (least, greatest): (f64, f64),
) -> Value<'c> {
    let axes: Vec<_> = (0..rank).map(Some).collect();
    let ins = [(input, projection(b.context(), rank, &axes))];
    let none = shapes::empty(b, types::tensor(&[], input.ty().element()));
    let none = linalg::fill(b, 0.0, none);
    let count = linalg::reducing_generic(b, &ins, none, rank, |b, x| {
        let number = |value| arith::float(b, value, x[0].ty());
        let size = arith::absf(b, x[0]);
        let rounded = arith::subf(b, arith::addf(b, size, number(ROUNDER)), number(ROUNDER));
        let is_whole = arith::cmpf(b, Test::Equal, rounded, size);
        let is_inside = arith::andi(
            b,
            arith::cmpf(b, Test::GreaterOrEqual, x[0], number(least)),
            arith::cmpf(b, Test::LessOrEqual, x[0], number(greatest)),
        );
        let is_good = arith::andi(b, is_whole, is_inside);
        arith::addf(b, x[1], arith::select(b, is_good, number(0.0), number(1.0)))
    });
    Mark::Hoistable.set(b, count.definition().expect("it was just built"));
    shaped::element(b, count, &[])
}

fn is_sure(requirement: Requirement, input: Value<'_>) -> bool {
    if let Some(elements) = position::constant(input) {
        return match elements.splat() {
            Some(number) => requirement.allows(number),
            None => elements.values().all(|number| requirement.allows(number)),
        };
    }
    // A step has a gap in its range.
    requirement != Requirement::Step
        && input.ty().rank() == Some(0)
        && counters::range(input)
            .is_some_and(|range| counters::lies_in(range, requirement.bounds()))
}

/// Checks the part of `input` whose first subscripts are `at`.
fn check_from<'c>(
    b: Builder<'c>,
    requirement: Requirement,
    input: Value<'c>,
    shape: &[usize],
    at: &[Value<'c>],
) {
    let Some(&size) = shape.get(at.len()) else {
        toy::check(b, requirement, shaped::element(b, input, at));
        return;
    };
    let bounds = [0, size].map(|bound| arith::index(b, bound));
    scf::for_loop(b, bounds, 1, |b, subscript| {
        check_from(b, requirement, input, shape, &[at, &[subscript]].concat());
    });
}
