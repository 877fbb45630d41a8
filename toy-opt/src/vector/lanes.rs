//! Running a kernel's code for several neighbouring elements at once.
//!
//! A remainder is the same code with a shorter vector, such as `vector<3xf64>`, so there are no
//! masks and nothing is read past the end of a buffer.

use super::{
    gather,
    kernel::{Access, Strides, Term},
    math, remainder,
};
use melior::ir::{AttributeLike, TypeLike};
use std::cell::LazyCell;
use toy_emit::{arith, memref, scf, vector};
use toy_mlir::{Builder, Op, Type, Value, types};

/// A run of elements: it starts at a position, and goes on along one axis.
#[derive(Clone)]
pub(super) struct Lanes<'c> {
    /// A subscript for each axis; `None` is 0.
    position: Vec<Option<Value<'c>>>,
    /// What is added to each subscript.
    shift: Vec<usize>,
    axis: Option<usize>,
    pub(super) count: usize,
}

impl<'c> Lanes<'c> {
    /// The first element of a kernel with this many axes.
    pub(super) fn origin(axes: usize) -> Self {
        Self {
            position: vec![None; axes],
            shift: vec![0; axes],
            axis: None,
            count: 1,
        }
    }

    pub(super) fn at(&self, axis: usize, subscript: Value<'c>) -> Self {
        let mut moved = self.clone();
        (moved.position[axis], moved.shift[axis]) = (Some(subscript), 0);
        moved
    }

    pub(super) fn shifted(&self, axis: usize, by: usize) -> Self {
        let mut moved = self.clone();
        moved.shift[axis] += by;
        moved
    }

    pub(super) fn along(&self, axis: usize, count: usize) -> Self {
        Self {
            axis: Some(axis),
            count,
            ..self.clone()
        }
    }

    /// A loop over this run and the next ones along `axis`, `times` in all.
    pub(super) fn repeat(
        &self,
        b: Builder<'c>,
        axis: usize,
        times: usize,
        body: impl FnOnce(Builder<'c>, &Self),
    ) {
        let first = self.position[axis].unwrap_or_else(|| arith::index(b, 0));
        let bounds =
            [0, times].map(|n| arith::addi(b, first, arith::index(b, self.shift[axis] + n)));
        scf::for_loop(b, bounds, 1, |b, subscript| {
            body(b, &self.at(axis, subscript))
        });
    }

    /// The distance from one lane to the next.
    fn step(&self, at: &Strides) -> i64 {
        self.axis.map_or(0, |axis| at.steps[axis])
    }

    /// Where one of the lanes is in a buffer. The constant part comes last, where it folds into the
    /// machine's addressing.
    pub(super) fn offset(&self, b: Builder<'c>, at: &Strides, lane: usize) -> Value<'c> {
        let index = |value| arith::int(b, value, Type::index(b.context()));
        let shifts = at
            .steps
            .iter()
            .zip(&self.shift)
            .map(|(step, &shift)| step * shift as i64);
        let constant = at.start + shifts.sum::<i64>() + lane as i64 * self.step(at);
        let terms =
            self.position
                .iter()
                .zip(&at.steps)
                .filter_map(|(&subscript, &step)| match step {
                    0 => None,
                    1 => subscript,
                    _ => Some(arith::muli(b, subscript?, index(step))),
                });
        match terms.reduce(|sum, term| arith::addi(b, sum, term)) {
            Some(sum) if constant == 0 => sum,
            Some(sum) => arith::addi(b, sum, index(constant)),
            None => index(constant),
        }
    }

    /// The first lane, as a scalar.
    pub(super) fn load_one(&self, b: Builder<'c>, access: &Access<'c>) -> Value<'c> {
        let b = b.at(access.location);
        memref::load(b, access.buffer, &[self.offset(b, &access.at, 0)])
    }

    pub(super) fn load(&self, b: Builder<'c>, access: &Access<'c>) -> Value<'c> {
        let b = b.at(access.location);
        let scalar = |lane| memref::load(b, access.buffer, &[self.offset(b, &access.at, lane)]);
        let run = |first| {
            vector::load(
                b,
                access.buffer,
                self.offset(b, &access.at, first),
                self.count,
            )
        };
        match self.step(&access.at) {
            0 => vector::broadcast(b, scalar(0), self.count),
            1 => run(0),
            -1 => {
                let reversed = run(self.count - 1);
                vector::shuffle(b, reversed, reversed, (0..self.count).rev())
            }
            _ => vector::from_elements(b, &(0..self.count).map(scalar).collect::<Vec<_>>()),
        }
    }

    /// Starts to bring the first lane into the cache. It may lie past the end of the buffer.
    pub(super) fn prefetch(&self, b: Builder<'c>, access: &Access<'c>) {
        memref::prefetch(b, access.buffer, self.offset(b, &access.at, 0));
    }

    pub(super) fn store(&self, b: Builder<'c>, value: Value<'c>, access: &Access<'c>) {
        let b = b.at(access.location);
        if self.step(&access.at) == 1 {
            return vector::store(b, value, access.buffer, self.offset(b, &access.at, 0));
        }
        for lane in 0..self.count {
            let at = self.offset(b, &access.at, lane);
            memref::store(b, vector::extract(b, value, lane), access.buffer, &[at]);
        }
    }

    fn counter(&self, b: Builder<'c>, at: &Strides, ty: Type<'c>) -> Value<'c> {
        let first = arith::index_as(b, self.offset(b, at, 0), ty);
        let first = vector::broadcast(b, first, self.count);
        let steps = (0..self.count).map(|lane| lane as i64 * self.step(at));
        let steps = arith::whole_numbers(b, steps, first.ty());
        if ty.is_float() {
            arith::addf(b, first, steps)
        } else {
            arith::addi(b, first, steps)
        }
    }

    /// The value of `code`. Each instruction has the location of the scalar one that it stands for.
    pub(super) fn evaluate(
        &self,
        b: Builder<'c>,
        code: &[Term<'c>],
        given: &[Value<'c>],
    ) -> Value<'c> {
        let mut values: Vec<Value<'c>> = Vec::new();
        let steps = LazyCell::new(|| gather::steps(code, self.axis));
        for term in code {
            values.push(match *term {
                Term::Load(ref access) => self.load(b, access),
                Term::Gather(ref table, ref subscripts) => {
                    let at: Vec<_> = subscripts.iter().map(|&term| values[term]).collect();
                    table.load(b, &at, table.step(subscripts, &steps), self.count)
                }
                Term::Counter(ref at, ty, location) => self.counter(b.at(location), at, ty),
                Term::Number(number) => {
                    arith::constant(b, number, types::vector(self.count, number.r#type()))
                }
                Term::Outside(scalar) => vector::broadcast(b, scalar, self.count),
                Term::Given(number) => given[number],
                Term::Apply(op, ref operands) => {
                    let operands: Vec<_> =
                        operands.iter().map(|&operand| values[operand]).collect();
                    widen(b.at(op.location()), op, &operands)
                }
            });
        }
        *values.last().expect("code is not empty")
    }
}

/// A scalar operation on vectors. Those of `arith` and `math` all take either.
fn widen<'c>(b: Builder<'c>, op: Op<'c>, operands: &[Value<'c>]) -> Value<'c> {
    if let Some(value) =
        math::approximate(b, op, operands[0]).or_else(|| math::small_power(b, op, operands))
    {
        return value;
    }
    if remainder::is_remainder(op) {
        return remainder::build(b, operands[0], operands[1]);
    }
    let copy = b.copy(op);
    for (index, &operand) in operands.iter().enumerate() {
        copy.set_operand(index, operand);
    }
    copy.result()
        .set_type(arith::with_element(operands[0].ty(), op.result().ty()));
    copy.result()
}
