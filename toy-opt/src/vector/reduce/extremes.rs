//! `max` and `min` of several vectors, with the results of `arith.maximumf` and `arith.minimumf`.
//!
//! x86's own maximum takes no notice of NaN, or of the sign of a zero, and mending that takes four more
//! instructions. Here it is mended once for all of the vectors.

use crate::vector::{combiner::in_pairs, kernel::Term};
use melior::ir::attribute::FloatAttribute;
use toy_emit::arith::{self, Test};
use toy_mlir::{Builder, TypeExt, Value, linear, types};

/// The extreme of numbers among which there is no NaN and no -0. A number `beats` another by this test.
pub(super) fn of_ordinary<'c>(b: Builder<'c>, beats: Test, values: &[Value<'c>]) -> Value<'c> {
    in_pairs(values, &|x, y| {
        arith::select(b, arith::cmpf(b, beats, x, y), x, y)
    })
}

pub(super) fn of_any<'c>(b: Builder<'c>, beats: Test, values: &[Value<'c>]) -> Value<'c> {
    let ty = values[0].ty();
    let width = linear::bits_of(ty.element()).expect("a total is a number");
    let integer = types::int(b.context(), width as u32);
    let bits: Vec<_> = values
        .iter()
        .map(|&x| arith::bitcast(b, x, integer))
        .collect();
    // The greatest is negative if all are, and the least if any is.
    let merge = if matches!(beats, Test::Greater) {
        arith::andi
    } else {
        arith::ori
    };
    let sign = arith::bitcast(b, in_pairs(&bits, &|x, y| merge(b, x, y)), ty.element());

    let nans: Vec<_> = values
        .chunks(2)
        .map(|pair| arith::cmpf(b, Test::Unordered, pair[0], pair[pair.len() - 1]))
        .collect();
    let has_nan = in_pairs(&nans, &|x, y| arith::ori(b, x, y));
    let extreme = arith::copysign(b, of_ordinary(b, beats, values), sign);
    arith::select(b, has_nan, arith::float(b, f64::NAN, ty), extreme)
}

/// Whether the code's result is never NaN or -0, as the positions that `argmax` chooses among are not.
pub(super) fn is_ordinary(code: &[Term<'_>]) -> bool {
    let is_plain = |term: &Term<'_>| match term {
        Term::Counter(..) => true,
        Term::Number(number) => {
            FloatAttribute::try_from(*number).is_ok_and(|number| number.value().abs() > 0.0)
        }
        Term::Load(_) | Term::Gather(..) | Term::Outside(_) | Term::Given(_) | Term::Apply(..) => {
            false
        }
    };
    let last = code.last().expect("code is not empty");
    if let Term::Apply(op, operands) = last
        && arith::as_select(*op).is_some()
    {
        return operands[1..].iter().all(|&choice| is_plain(&code[choice]));
    }
    is_plain(last)
}
