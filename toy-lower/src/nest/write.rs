//! From a [`Nest`] to affine loops.

use super::{Axes, Nest, Reduce, Step};
use crate::scalar;
use toy_emit::{Mark, affine, arith};
use toy_mlir::{Builder, Location, Value};

struct Writer<'c, 'a> {
    buffers: &'a [Value<'c>],
    number: &'a mut dyn FnMut(f64) -> Value<'c>,
    locations: &'a mut dyn Iterator<Item = Location<'c>>,
    counters: Vec<Value<'c>>,
}

impl Nest {
    /// `number` supplies constants, and `locations` has one for each of [`Nest::steps`], or none.
    pub(crate) fn write<'c>(
        &self,
        mut b: Builder<'c>,
        buffers: &[Value<'c>],
        locations: &[Location<'c>],
        number: &mut dyn FnMut(f64) -> Value<'c>,
    ) {
        let mut writer = Writer {
            buffers,
            number,
            locations: &mut locations.iter().copied(),
            counters: Vec::new(),
        };
        for (depth, &count) in self.loops.iter().enumerate() {
            let op = affine::for_loop(b, count, &[]);
            if depth == 0 {
                Mark::Nest.set(b, op);
            }
            writer.counters.push(op.body().argument(0));
            b = b.before(affine::yield_values(b.end_of(op.body()), &[]));
        }
        let total = self.reduction.as_ref().map(|reduction| {
            let start = (writer.number)(scalar::identity(reduction.kind));
            writer.reduce(b, reduction, &reduction.loops, start)
        });
        let value = writer.code(b, &self.code, total);
        affine::store(b, value, buffers[0], &writer.subscripts(&self.store));
    }
}

impl<'c> Writer<'c, '_> {
    fn subscripts(&self, axes: &Axes) -> affine::Subscripts<'c> {
        axes.iter()
            .map(|axis| axis.map(|axis| self.counters[axis]))
            .collect()
    }

    fn reduce(
        &mut self,
        b: Builder<'c>,
        reduction: &Reduce,
        loops: &[usize],
        total: Value<'c>,
    ) -> Value<'c> {
        let Some((&count, inner)) = loops.split_first() else {
            return scalar::combine(
                b,
                reduction.kind,
                total,
                self.code(b, &reduction.code, None),
            );
        };
        let op = affine::for_loop(b, count, &[total]);
        let inside = b.end_of(op.body());
        self.counters.push(op.body().argument(0));
        affine::yield_values(
            inside,
            &[self.reduce(inside, reduction, inner, op.body().argument(1))],
        );
        op.result()
    }

    fn code(&mut self, b: Builder<'c>, code: &[Step], total: Option<Value<'c>>) -> Value<'c> {
        let mut values: Vec<Value<'c>> = Vec::new();
        for step in code {
            let b = self.locations.next().map_or(b, |location| b.at(location));
            values.push(match *step {
                Step::Load(buffer, ref axes) => {
                    affine::load(b, self.buffers[buffer], &self.subscripts(axes))
                }
                Step::Number(bits) => (self.number)(f64::from_bits(bits)),
                Step::Counter(axis) => arith::index_to_float(b, self.counters[axis]),
                Step::Total => total.expect("the nest has a reduction"),
                Step::Unary(kind, x) => scalar::unary(b, kind, values[x]),
                Step::Binary(kind, x, y) => scalar::binary(b, kind, values[x], values[y]),
            });
        }
        *values.last().expect("code is not empty")
    }
}
