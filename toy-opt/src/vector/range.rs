//! Loops over part of an axis, in steps, with the remainder as a last and shorter step.

use super::lanes::Lanes;
use toy_emit::{arith, scf};
use toy_mlir::{Builder, Value};

/// Part of an axis. Its start is a multiple of every step that is taken through it, and so is its
/// end, unless that is the end of the axis. So a remainder's length is known at compile time.
#[derive(Clone, Copy)]
pub(super) struct Range<'c> {
    pub(super) start: Value<'c>,
    pub(super) end: Value<'c>,
    /// The size of the whole axis.
    extent: usize,
    /// The most elements that the part may have.
    pub(super) longest: usize,
    /// What the start is known to be a multiple of; 0 if it is the start of the axis.
    grain: usize,
}

impl<'c> Range<'c> {
    pub(super) fn whole(b: Builder<'c>, extent: usize) -> Self {
        Self {
            start: arith::index(b, 0),
            end: arith::index(b, extent),
            extent,
            longest: extent,
            grain: 0,
        }
    }

    pub(super) fn is_whole(self) -> bool {
        self.longest == self.extent
    }

    /// The part of this range that starts at `start` and has at most `size` elements.
    pub(super) fn block(self, b: Builder<'c>, start: Value<'c>, size: usize) -> Self {
        let end = arith::minui(b, arith::addi(b, start, arith::index(b, size)), self.end);
        Self {
            start,
            end,
            extent: self.extent,
            longest: size,
            grain: gcd(self.grain, size),
        }
    }

    /// Runs `body` for each block of `size` elements.
    pub(super) fn blocks(self, b: Builder<'c>, size: usize, body: impl FnOnce(Builder<'c>, Self)) {
        if size >= self.longest {
            return body(b, self);
        }
        scf::for_loop(b, [self.start, self.end], size, |b, start| {
            body(b, self.block(b, start, size))
        });
    }

    /// Runs `body` for each element.
    pub(super) fn each(self, b: Builder<'c>, body: impl FnOnce(Builder<'c>, Value<'c>)) {
        scf::for_loop(b, [self.start, self.end], 1, body);
    }

    /// Runs `body` with the start and the length of each step, passing values from one to the next.
    pub(super) fn fold(
        self,
        b: Builder<'c>,
        step: usize,
        mut carried: Vec<Value<'c>>,
        body: impl Fn(Builder<'c>, Value<'c>, usize, &[Value<'c>]) -> Vec<Value<'c>>,
    ) -> Vec<Value<'c>> {
        assert!(
            self.grain.is_multiple_of(step),
            "a step would overrun its block"
        );
        let remainder = self.extent % step;
        let last = arith::index(b, self.extent - remainder);
        if self.extent == step && self.is_whole() {
            return body(b, self.start, step, &carried);
        }
        if self.extent >= step {
            let end = match remainder {
                0 => self.end,
                _ if self.is_whole() => last,
                _ => arith::minui(b, self.end, last),
            };
            carried = scf::fold(b, [self.start, end], step, &carried, |b, start, carried| {
                body(b, start, step, carried)
            });
        }
        match remainder {
            0 => carried,
            _ if self.is_whole() => body(b, last, remainder, &carried),
            _ => {
                let reaches_end = arith::equal(b, self.end, arith::index(b, self.extent));
                scf::if_else(b, reaches_end, &carried, |b| {
                    body(b, last, remainder, &carried)
                })
            }
        }
    }

    /// The same, with nothing passed on.
    pub(super) fn steps(
        self,
        b: Builder<'c>,
        step: usize,
        body: &dyn Fn(Builder<'c>, Value<'c>, usize),
    ) {
        self.fold(b, step, Vec::new(), |b, start, length, _| {
            body(b, start, length);
            Vec::new()
        });
    }

    /// Runs `body` for each run of up to `lanes` elements along `axis`.
    pub(super) fn vectors(
        self,
        b: Builder<'c>,
        at: &Lanes<'c>,
        axis: usize,
        lanes: usize,
        body: &dyn Fn(Builder<'c>, &Lanes<'c>),
    ) {
        self.steps(b, lanes, &|b, start, count| {
            body(b, &at.at(axis, start).along(axis, count))
        });
    }
}

pub(super) fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Runs `body` for each point of the given axes.
pub(super) fn each_point<'c>(
    b: Builder<'c>,
    ranges: &[Range<'c>],
    axes: &[usize],
    at: &Lanes<'c>,
    body: &dyn Fn(Builder<'c>, &Lanes<'c>),
) {
    match axes.split_first() {
        None => body(b, at),
        Some((&axis, inner)) => ranges[axis].each(b, |b, subscript| {
            each_point(b, ranges, inner, &at.at(axis, subscript), body)
        }),
    }
}

/// The steps of up to `step` elements that make up `length`: the offset and the length of each.
pub(super) fn pieces(length: usize, step: usize) -> impl Iterator<Item = (usize, usize)> + Clone {
    (0..length)
        .step_by(step)
        .map(move |offset| (offset, step.min(length - offset)))
}
