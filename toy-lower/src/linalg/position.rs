//! From a Toy scalar, which is an `f64`, to an `index` that is safe to use.
//!
//! | The scalar is | Its position is |
//! | --- | --- |
//! | a constant | static |
//! | arithmetic on loop counters, which the trip counts keep in range | the same arithmetic on `index` |
//! | anything else | clamped into range, and converted |
//!
//! `toy.check` has refused a bad number by then. The clamp is for one that comes without its check.

use super::counters;
use toy_dialect::extensions::Requirement;
use toy_emit::{arith, shaped};
use toy_mlir::{AttributeExt, Builder, Elements, Type, TypeExt, Value};

/// A place on an axis, from 0 up.
#[derive(Clone, Copy)]
pub(super) enum Position<'c> {
    Static(usize),
    Dynamic(Value<'c>),
}

impl<'c> Position<'c> {
    /// Of an index into an axis of this size. A negative one counts from the end.
    pub(super) fn of_index(b: Builder<'c>, scalar: Value<'c>, size: usize) -> Self {
        let bounds = Requirement::Index { size }.bounds();
        if let Some(number) = clamped_constant(scalar, bounds) {
            return Self::Static(number.rem_euclid(size as i64) as usize);
        }
        Self::Dynamic(match counters::range(scalar) {
            Some(range) if counters::lies_in(range, (0.0, bounds.1)) => counters::build(b, scalar),
            Some(range) if counters::lies_in(range, bounds) => {
                from_the_end(b, counters::build(b, scalar), size)
            }
            Some(_) | None => of_number(b, only_element(b, scalar), size),
        })
    }

    /// Of the start of a slice, which may be from `least` to `greatest`.
    pub(super) fn of_start(
        b: Builder<'c>,
        scalar: Value<'c>,
        [least, greatest]: [usize; 2],
    ) -> Self {
        let bounds = (least as f64, greatest as f64);
        if let Some(number) = clamped_constant(scalar, bounds) {
            return Self::Static(number as usize);
        }
        Self::Dynamic(match counters::range(scalar) {
            Some(range) if counters::lies_in(range, bounds) => counters::build(b, scalar),
            Some(_) | None => clamp(b, only_element(b, scalar), bounds),
        })
    }

    /// The place so many elements earlier.
    pub(super) fn minus(self, b: Builder<'c>, distance: usize) -> Self {
        match self {
            Self::Static(place) => Self::Static(place - distance),
            Self::Dynamic(place) => Self::Dynamic(arith::subi(b, place, arith::index(b, distance))),
        }
    }

    pub(super) fn value(self, b: Builder<'c>) -> Value<'c> {
        match self {
            Self::Static(place) => arith::index(b, place),
            Self::Dynamic(place) => place,
        }
    }
}

/// The position that an `f64` means as an index into an axis of this size.
pub(super) fn of_number<'c>(b: Builder<'c>, x: Value<'c>, size: usize) -> Value<'c> {
    from_the_end(b, clamp(b, x, Requirement::Index { size }.bounds()), size)
}

/// An `f64` as an `index` within the bounds.
pub(super) fn clamp<'c>(b: Builder<'c>, x: Value<'c>, bounds: (f64, f64)) -> Value<'c> {
    let long = arith::clamp_to_long(b, x, bounds);
    arith::index_cast(b, long, Type::index(b.context()))
}

fn from_the_end<'c>(b: Builder<'c>, index: Value<'c>, size: usize) -> Value<'c> {
    let wrapped = arith::addi(b, index, arith::index(b, size));
    arith::select(b, arith::is_negative(b, index), wrapped, index)
}

fn clamped_constant(scalar: Value<'_>, (least, greatest): (f64, f64)) -> Option<i64> {
    let number = constant(scalar)?.values().next()?;
    Some(number.max(least).min(greatest) as i64)
}

/// The elements of a tensor that has been converted, if it is a constant.
pub(super) fn constant(tensor: Value<'_>) -> Option<Elements<'_>> {
    arith::as_constant(tensor)?.as_elements()
}

/// The `f64` in a tensor that has one element, whatever its rank.
pub(super) fn only_element<'c>(b: Builder<'c>, tensor: Value<'c>) -> Value<'c> {
    let axes = 0..tensor.ty().rank().unwrap_or(0);
    let origin: Vec<_> = axes.map(|_| arith::index(b, 0)).collect();
    shaped::element(b, tensor, &origin)
}
