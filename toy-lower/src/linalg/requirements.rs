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
//! A check that cannot fail is dropped. `llvm/checks.rs` lowers the others.

use super::{counters, position};
use toy_dialect::{
    OpView, build as toy,
    extensions::{Extension, Requirement},
};
use toy_emit::{arith, scf, shaped};
use toy_mlir::{Builder, Op, Replacement, Rewriter, TypeExt, Value};

pub(super) fn lower_check<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let OpView::Extension(Extension::Check(requirement, _)) = OpView::of(op)? else {
        return None;
    };
    let input = operands[0];
    if !is_sure(requirement, input) {
        check_from(
            rewriter.builder(),
            requirement,
            input,
            &input.ty().shape()?,
            &[],
        );
    }
    Some(Vec::new())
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
