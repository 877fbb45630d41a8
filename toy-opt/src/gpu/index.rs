//! Arithmetic on a thread's subscripts, which leaves out what is plainly needless.

use crate::vector::kernel::Strides;
use toy_emit::{arith, scf};
use toy_mlir::{Builder, Value};

pub(super) fn times<'c>(b: Builder<'c>, x: Value<'c>, factor: i64) -> Value<'c> {
    match factor {
        1 => x,
        _ => arith::muli(b, x, arith::int(b, factor, x.ty())),
    }
}

pub(super) fn plus<'c>(b: Builder<'c>, x: Value<'c>, term: usize) -> Value<'c> {
    match term {
        0 => x,
        _ => arith::addi(b, x, arith::index(b, term)),
    }
}

pub(super) fn sum<'c>(b: Builder<'c>, terms: impl Iterator<Item = Value<'c>>) -> Value<'c> {
    terms
        .reduce(|sum, term| arith::addi(b, sum, term))
        .unwrap_or_else(|| arith::index(b, 0))
}

/// `outer * size + inner`
pub(super) fn join<'c>(
    b: Builder<'c>,
    outer: Value<'c>,
    size: usize,
    inner: Value<'c>,
) -> Value<'c> {
    arith::addi(b, times(b, outer, size as i64), inner)
}

/// The reverse of that.
pub(super) fn split<'c>(b: Builder<'c>, x: Value<'c>, size: usize) -> [Value<'c>; 2] {
    if size == 1 {
        return [x, arith::index(b, 0)];
    }
    let size = arith::index(b, size);
    [arith::divui(b, x, size), arith::remui(b, x, size)]
}

/// The subscripts of the element that has this place in row-major order.
pub(super) fn subscripts<'c>(
    b: Builder<'c>,
    mut place: Value<'c>,
    extents: &[usize],
) -> Vec<Value<'c>> {
    let mut subscripts = vec![place; extents.len()];
    for axis in (1..extents.len()).rev() {
        [place, subscripts[axis]] = split(b, place, extents[axis]);
        subscripts[0] = place;
    }
    subscripts
}

/// Where an access is at a position. Axes that the position lacks are at 0.
pub(super) fn offset<'c>(b: Builder<'c>, at: &Strides, position: &[Value<'c>]) -> Value<'c> {
    let moving = position
        .iter()
        .zip(&at.steps)
        .filter(|&(_, &step)| step != 0);
    let mut terms: Vec<_> = moving
        .map(|(&subscript, &step)| times(b, subscript, step))
        .collect();
    if at.start != 0 {
        terms.push(arith::int(b, at.start, toy_mlir::Type::index(b.context())));
    }
    sum(b, terms.into_iter())
}

/// A subscript that may be past the end of its axis, since work comes in whole tiles.
#[derive(Clone, Copy)]
pub(super) struct Bounded<'c> {
    /// The subscript, or else the last one. A thread that is past the end loads from there, and stores nothing.
    pub(super) safe: Value<'c>,
    /// `None` if it always is.
    pub(super) is_inside: Option<Value<'c>>,
}

impl<'c> Bounded<'c> {
    /// `x` stays below the next multiple of `tile` from `extent` on.
    pub(super) fn new(b: Builder<'c>, x: Value<'c>, extent: usize, tile: usize) -> Self {
        if extent.is_multiple_of(tile) {
            return Self {
                safe: x,
                is_inside: None,
            };
        }
        Self {
            safe: arith::minui(b, x, arith::index(b, extent - 1)),
            is_inside: Some(arith::is_below(b, x, arith::index(b, extent))),
        }
    }

    /// `inside`, or past the end `outside`.
    pub(super) fn choose(self, b: Builder<'c>, inside: Value<'c>, outside: Value<'c>) -> Value<'c> {
        self.is_inside.map_or(inside, |is_inside| {
            arith::select(b, is_inside, inside, outside)
        })
    }
}

/// Runs `body` where all the conditions hold.
pub(super) fn guard<'c>(
    b: Builder<'c>,
    conditions: &[Option<Value<'c>>],
    body: impl FnOnce(Builder<'c>),
) {
    match conditions
        .iter()
        .flatten()
        .copied()
        .reduce(|all, one| arith::andi(b, all, one))
    {
        Some(condition) => scf::if_then(b, condition, body),
        None => body(b),
    }
}

/// A loop of so many trips that carries values. One trip needs no loop.
pub(super) fn repeat<'c>(
    b: Builder<'c>,
    trips: usize,
    carried: &[Value<'c>],
    body: impl FnOnce(Builder<'c>, Value<'c>, &[Value<'c>]) -> Vec<Value<'c>>,
) -> Vec<Value<'c>> {
    let zero = arith::index(b, 0);
    match trips {
        1 => body(b, zero, carried),
        _ => scf::fold(b, [zero, arith::index(b, trips)], 1, carried, body),
    }
}
