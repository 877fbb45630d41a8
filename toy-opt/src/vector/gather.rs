//! Loads at subscripts that the code has computed.
//!
//! In `table[ids[i], j]` the first subscript is the same along `j`, and the second counts up. So along `j` a
//! gather is one vector load, from where its first lane is. Along `i` each lane is loaded on its own.

use super::kernel::Term;
use melior::ir::TypeLike;
use toy_emit::{arith, memref, vector};
use toy_mlir::{AttributeExt, Builder, Location, Value};

/// A flat buffer, and how far each subscript moves in it.
#[derive(Clone)]
pub(crate) struct Table<'c> {
    pub(crate) buffer: Value<'c>,
    pub(crate) strides: Vec<i64>,
    pub(crate) location: Location<'c>,
}

impl<'c> Table<'c> {
    /// The distance between neighbours, given the [`steps`] of the code and the subscripts' terms in it.
    pub(super) fn step(&self, subscripts: &[usize], steps: &[Option<i64>]) -> Option<i64> {
        let mut terms = subscripts.iter().zip(&self.strides);
        terms.try_fold(0i64, |sum, (&term, &stride)| {
            sum.checked_add(steps[term]?.checked_mul(stride)?)
        })
    }

    /// Where each lane of these subscripts is in the buffer.
    pub(super) fn offsets(
        &self,
        b: Builder<'c>,
        subscripts: &[Value<'c>],
    ) -> impl Fn(usize) -> Value<'c> + use<'c> {
        let scale = |(&subscript, &stride): (&Value<'c>, _)| {
            arith::muli(b, subscript, arith::int(b, stride, subscript.ty()))
        };
        let terms = subscripts.iter().zip(&self.strides).map(scale);
        let offsets = terms.reduce(|sum, term| arith::addi(b, sum, term));
        move |lane| match offsets {
            Some(offsets) => vector::extract(b, offsets, lane),
            None => arith::index(b, 0),
        }
    }

    /// The elements at vectors of subscripts.
    pub(super) fn load(
        &self,
        b: Builder<'c>,
        subscripts: &[Value<'c>],
        step: Option<i64>,
        lanes: usize,
    ) -> Value<'c> {
        let b = b.at(self.location);
        let offset = self.offsets(b, subscripts);
        let scalar = |lane| memref::load(b, self.buffer, &[offset(lane)]);
        match step {
            Some(0) => vector::broadcast(b, scalar(0), lanes),
            Some(1) => vector::load(b, self.buffer, offset(0), lanes),
            Some(_) | None => vector::from_elements(b, &(0..lanes).map(scalar).collect::<Vec<_>>()),
        }
    }
}

/// By how much each term grows from one element to the next along an axis, if that is always the same.
/// Only an `index` is followed through a step other than 0. With no axis there is one element.
pub(super) fn steps(code: &[Term<'_>], axis: Option<usize>) -> Vec<Option<i64>> {
    let Some(axis) = axis else {
        return vec![Some(0); code.len()];
    };
    let mut steps: Vec<Option<i64>> = Vec::new();
    for term in code {
        let is_steady = term
            .operands()
            .iter()
            .all(|&operand| steps[operand] == Some(0));
        steps.push(match term {
            Term::Load(access) => (access.step(axis) == 0).then_some(0),
            Term::Counter(at, ty, _) => {
                Some(at.steps[axis]).filter(|&step| step == 0 || ty.is_index())
            }
            Term::Number(_) | Term::Outside(_) => Some(0),
            Term::Given(_) => None,
            Term::Gather(..) | Term::Apply(..) if is_steady => Some(0),
            Term::Gather(..) => None,
            Term::Apply(op, operands) => of_arithmetic(op.name(), operands, code, &steps),
        });
    }
    steps
}

fn of_arithmetic(
    name: &str,
    operands: &[usize],
    code: &[Term<'_>],
    steps: &[Option<i64>],
) -> Option<i64> {
    let &[x, y] = operands else {
        return None;
    };
    match (name, &code[y]) {
        ("arith.addi", _) => steps[x]?.checked_add(steps[y]?),
        ("arith.subi", _) => steps[x]?.checked_sub(steps[y]?),
        ("arith.muli", Term::Number(factor)) => steps[x]?.checked_mul(factor.as_integer()?),
        _ => None,
    }
}

/// The gathers that load whole vectors along an axis, from rows of a table, each with its subscripts.
pub(super) fn of_rows<'a, 'c>(
    code: &'a [Term<'c>],
    axis: usize,
) -> Vec<(&'a Table<'c>, &'a [usize])> {
    let (steps, mut rows) = (steps(code, Some(axis)), Vec::new());
    for term in code {
        if let Term::Gather(table, subscripts) = term
            && table.step(subscripts, &steps) == Some(1)
        {
            rows.push((table, subscripts.as_slice()));
        }
    }
    rows
}

/// How many of the code's gathers load each lane on its own, along an axis.
pub(super) fn scattered(code: &[Term<'_>], axis: usize) -> usize {
    let steps = steps(code, Some(axis));
    let is_scattered = |term: &&Term<'_>| matches!(term, Term::Gather(table, subscripts) if !matches!(table.step(subscripts, &steps), Some(0 | 1)));
    code.iter().filter(is_scattered).count()
}
