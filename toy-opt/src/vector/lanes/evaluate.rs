//! Turning a kernel's scalar code into vector code.

use super::Lanes;
use crate::vector::{
    gather::{self, Table},
    kernel::{Strides, Term, cost, cycles_of, has_gather, slice},
    machine::{DIVISION_CYCLES, FUNCTION_CYCLES, LONG_FUNCTION_CYCLES},
    math::{self, division, powers},
    remainder,
};
use melior::ir::{AttributeLike, TypeLike};
use std::cell::LazyCell;
use toy_emit::{arith, vector};
use toy_mlir::{Builder, Op, Type, Value, types};

impl<'c> Lanes<'c> {
    /// The value of `code`. Each instruction has the location of the scalar one that it stands for.
    pub(in crate::vector) fn evaluate(
        &self,
        b: Builder<'c>,
        code: &[Term<'c>],
        given: &[Value<'c>],
    ) -> Value<'c> {
        let values = self.evaluate_terms(b, code, given);
        vector::resize(b, *values.last().expect("code is not empty"), self.count)
    }

    /// The value of each of its terms, which may have spare lanes at the end.
    pub(in crate::vector) fn evaluate_terms(
        &self,
        b: Builder<'c>,
        code: &[Term<'c>],
        given: &[Value<'c>],
    ) -> Vec<Value<'c>> {
        let lanes = self.with_spare(self.count);
        let mut values: Vec<Value<'c>> = Vec::new();
        let steps = LazyCell::new(|| gather::steps(code, self.axis));
        for term in code {
            let value = match *term {
                Term::Load(ref access) => self.load_with_spare(b, access, lanes),
                Term::Gather(ref table, ref subscripts) => {
                    let step = table.step(subscripts, &steps);
                    self.gather(b, table, step, code, subscripts)
                        .unwrap_or_else(|| {
                            let at: Vec<_> = subscripts.iter().map(|&term| values[term]).collect();
                            table.load(b, &at, step, self.count)
                        })
                }
                Term::Counter(ref at, ty, location) => self.counter(b.at(location), at, ty, lanes),
                Term::Number(number) => {
                    arith::constant(b, number, types::vector(lanes, number.r#type()))
                }
                Term::Outside(scalar) => vector::broadcast(b, scalar, lanes),
                Term::Given(number) => given[number],
                Term::Apply(op, ref terms) => {
                    let b = b.at(op.location());
                    let operands: Vec<_> = terms.iter().map(|&term| values[term]).collect();
                    if self.has_quick_division() && division::is_worthwhile(op, code, terms) {
                        division::by_reciprocal(
                            b,
                            self.fill_spare(b, operands[0]),
                            self.fill_spare(b, operands[1]),
                        )
                    } else {
                        self.widen(b, op, operands)
                    }
                }
            };
            values.push(vector::resize(b, value, lanes));
        }
        values
    }

    /// A gather whose subscripts are best computed for single lanes: for the first, if the others follow from it, or
    /// else for each. Without AVX-512 that is quicker than to convert a vector to integers and take it apart.
    fn gather(
        &self,
        b: Builder<'c>,
        table: &Table<'c>,
        step: Option<i64>,
        code: &[Term<'c>],
        subscripts: &[usize],
    ) -> Option<Value<'c>> {
        let axis = self.axis.filter(|_| self.count > 1)?;
        if let Some(0 | 1) = step {
            return Some(table.load(
                b,
                &self.of_first_lane(b, code, subscripts),
                step,
                self.count,
            ));
        }
        let is_simple = |&term: &usize| {
            let code = slice(code, term);
            cost(&code) < FUNCTION_CYCLES
                && !has_gather(&code)
                && !code.iter().any(|term| matches!(term, Term::Given(_)))
        };
        if self.machine?.is_avx512() || !subscripts.iter().all(is_simple) {
            return None;
        }
        let element = |lane| {
            let at = self.shifted(axis, lane).of_first_lane(b, code, subscripts);
            vector::extract(b, table.load(b, &at, Some(0), 1), 0)
        };
        Some(vector::from_elements(
            b,
            &Vec::from_iter((0..self.count).map(element)),
        ))
    }

    /// The values that these terms of `code` have in the first lane alone.
    pub(in crate::vector) fn of_first_lane(
        &self,
        b: Builder<'c>,
        code: &[Term<'c>],
        terms: &[usize],
    ) -> Vec<Value<'c>> {
        let first = Self {
            axis: None,
            count: 1,
            rows: None,
            ..self.clone()
        };
        terms
            .iter()
            .map(|&term| first.evaluate(b, &slice(code, term), &[]))
            .collect()
    }

    /// The length of a vector that holds so many lanes. Where one of several registers passes from one block to
    /// another, LLVM takes it apart into scalars, unless its length is a power of two. Spare lanes cost nothing.
    pub(in crate::vector) fn with_spare(&self, lanes: usize) -> usize {
        match self.machine {
            Some(machine) if lanes > machine.lanes => lanes.next_power_of_two(),
            Some(_) | None => lanes,
        }
    }

    /// Spare lanes are poison, on which no branch may depend. This gives them the value of the last true one.
    fn fill_spare(&self, b: Builder<'c>, value: Value<'c>) -> Value<'c> {
        let lanes = vector::lanes(value);
        if lanes == self.count {
            return value;
        }
        vector::shuffle(
            b,
            value,
            value,
            (0..lanes).map(|lane| lane.min(self.count - 1)),
        )
    }

    fn counter(&self, b: Builder<'c>, at: &Strides, ty: Type<'c>, lanes: usize) -> Value<'c> {
        let first = arith::index_as(b, self.offset(b, at, 0), ty);
        let first = vector::broadcast(b, first, lanes);
        let steps = (0..lanes).map(|lane| self.distance(at, lane));
        let steps = arith::whole_numbers(b, steps, first.ty());
        if ty.is_float() {
            arith::addf(b, first, steps)
        } else {
            arith::addi(b, first, steps)
        }
    }

    /// A short remainder is not worth the longer code.
    fn has_quick_division(&self) -> bool {
        self.machine.is_some_and(|machine| {
            machine.has_fma && !machine.is_neon() && self.count >= 2 * machine.lanes
        })
    }

    /// A scalar operation on vectors. Those of `arith` and `math` all take either.
    fn widen(&self, b: Builder<'c>, op: Op<'c>, mut operands: Vec<Value<'c>>) -> Value<'c> {
        if may_branch(op) {
            for operand in &mut operands {
                *operand = self.fill_spare(b, *operand);
            }
        }
        let has_fma = self.machine.is_some_and(|machine| machine.has_fma);
        if let Some(value) = math::approximate(b, op, operands[0])
            .or_else(|| powers::approximate(b, op, &operands, has_fma))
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
}

/// Whether the vector form of `op` may have a branch or a call, or divides integers.
fn may_branch(op: Op<'_>) -> bool {
    cycles_of(op) >= LONG_FUNCTION_CYCLES || arith::is_power(op) && cycles_of(op) > DIVISION_CYCLES
}
