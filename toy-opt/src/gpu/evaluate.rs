//! A kernel's scalar code, for the one position that a thread has.

use super::{index, launch::Thread};
use crate::vector::kernel::{Access, Kernel, Strides, Term};
use melior::ir::{AttributeLike, TypeLike};
use toy_emit::{Mark, arith, memref};
use toy_mlir::{AttributeExt, Builder, Op, Type, TypeExt, Value, linear, types};

/// Gives the value of a load, if that is at hand without going to the buffer.
pub(super) type Shortcut<'c, 'a> = &'a dyn Fn(Builder<'c>, &Access<'c>) -> Option<Value<'c>>;

impl<'c> Thread<'c> {
    /// `total` is the result of the reduction, for the code that follows one.
    pub(super) fn evaluate(
        &self,
        b: Builder<'c>,
        code: &[Term<'c>],
        position: &[Value<'c>],
        total: Option<Value<'c>>,
    ) -> Value<'c> {
        self.evaluate_with(b, code, position, total, &|_, _| None)
    }

    pub(super) fn evaluate_with(
        &self,
        b: Builder<'c>,
        code: &[Term<'c>],
        position: &[Value<'c>],
        total: Option<Value<'c>>,
        shortcut: Shortcut<'c, '_>,
    ) -> Value<'c> {
        let mut values: Vec<Value<'c>> = Vec::new();
        for term in code {
            values.push(match *term {
                Term::Load(ref access) => {
                    shortcut(b, access).unwrap_or_else(|| self.load(b, access, position))
                }
                Term::Gather(ref table, ref subscripts) => {
                    let b = b.at(table.location);
                    let subscripts: Vec<_> = subscripts
                        .iter()
                        .map(|&term| arith::index_cast(b, values[term], Type::index(b.context())))
                        .collect();
                    let at = Strides {
                        start: 0,
                        steps: table.strides.clone(),
                    };
                    let (memory, offset) = self.locate(b, table.buffer, &at, &subscripts);
                    memref::load(b, memory, &[offset])
                }
                Term::Counter(ref at, ty, location) => {
                    counter(b.at(location), index::offset(b, at, position), ty)
                }
                Term::Number(number) => match number.as_integer() {
                    Some(whole) if number.r#type().is_index() => {
                        arith::int(b, whole, on_device(b, number.r#type()))
                    }
                    Some(_) | None => arith::constant(b, number, number.r#type()),
                },
                Term::Outside(scalar) => self.scalars[&scalar],
                Term::Given(_) => total.expect("only the code after a reduction is given a value"),
                Term::Apply(op, ref operands) => apply(
                    b.at(op.location()),
                    op,
                    operands.iter().map(|&term| values[term]),
                ),
            });
        }
        values[values.len() - 1]
    }

    fn locate(
        &self,
        b: Builder<'c>,
        buffer: Value<'c>,
        at: &Strides,
        position: &[Value<'c>],
    ) -> (Value<'c>, Value<'c>) {
        let bound = self.buffers[&buffer];
        let offset = index::offset(b, at, position);
        (
            bound.memory,
            bound
                .offset
                .map_or(offset, |start| arith::addi(b, start, offset)),
        )
    }

    pub(super) fn load(
        &self,
        b: Builder<'c>,
        access: &Access<'c>,
        position: &[Value<'c>],
    ) -> Value<'c> {
        let b = b.at(access.location);
        let (memory, offset) = self.locate(b, access.buffer, &access.at, position);
        memref::load(b, memory, &[offset])
    }

    /// Stores an element of the kernel's output.
    pub(super) fn store(
        &self,
        b: Builder<'c>,
        kernel: &Kernel<'c>,
        value: Value<'c>,
        position: &[Value<'c>],
    ) {
        let (output, b) = (&kernel.output, b.at(kernel.output.location));
        let (memory, offset) = self.locate(b, output.buffer, &output.at, position);
        let store = memref::store_op(b, value, memory, &[offset]);
        // Each position has an element to itself.
        if kernel.outputs() == memref::element_count(memory) {
            Mark::Fills.set(b, store);
        }
    }

    /// Combines the total of a reduction with its start, does what follows, and stores the result.
    pub(super) fn finish(
        &self,
        b: Builder<'c>,
        kernel: &Kernel<'c>,
        total: Value<'c>,
        position: &[Value<'c>],
    ) {
        let reduction = kernel.reduction.as_ref().expect("there is a total");
        let start = self.evaluate(b, &reduction.start, position, None);
        let total = reduction.combiner.combine(b, &[start, total]);
        self.store(
            b,
            kernel,
            self.evaluate(b, &kernel.code, position, Some(total)),
            position,
        );
    }
}

/// The program's own `index`es keep their 64 bits.
fn on_device<'c>(b: Builder<'c>, ty: Type<'c>) -> Type<'c> {
    if ty.is_index() {
        types::int(b.context(), 64)
    } else {
        ty
    }
}

fn counter<'c>(b: Builder<'c>, count: Value<'c>, ty: Type<'c>) -> Value<'c> {
    let word = arith::index_cast(b, count, types::int(b.context(), 32));
    match linear::bits_of(ty) {
        Some(bits) if !ty.is_float() => arith::resize(b, word, bits, true),
        _ => arith::convert(b, "arith.sitofp", word, ty),
    }
}

fn apply<'c>(
    b: Builder<'c>,
    op: Op<'c>,
    mut operands: impl Iterator<Item = Value<'c>>,
) -> Value<'c> {
    let ty = on_device(b, op.result().ty().element());
    if op.name().starts_with("arith.index_cast") {
        let (operand, bits) = operands
            .next()
            .zip(linear::bits_of(ty))
            .expect("it casts an integer");
        return arith::resize(b, operand, bits, arith::is_index_cast(op));
    }
    let copy = b.copy(op);
    for (index, operand) in operands.enumerate() {
        copy.set_operand(index, operand);
    }
    copy.result().set_type(ty);
    copy.result()
}
