//! The running sums that become the adjoints.
//!
//! Nothing is spelled out before it must be. A sum with no terms has no tensor, one term may still await its
//! broadcast, and a term for a few elements is added to those alone.

use super::term::{Term, shape};
use crate::extensions::Subscripts;
use rustc_hash::FxHashMap;
use toy_mlir::{Builder, Op, Value};

/// A term of a value's adjoint, or the sum of those so far.
#[derive(Clone)]
pub(super) enum Share<'c> {
    /// It broadcasts to the value's shape.
    Whole(Term<'c>),
    /// It broadcasts to these elements, and is 0 elsewhere.
    Part(Subscripts<'c>, Term<'c>),
}

impl<'c> From<Term<'c>> for Share<'c> {
    fn from(term: Term<'c>) -> Self {
        Self::Whole(term)
    }
}

impl<'c> Share<'c> {
    /// One tensor, which broadcasts to `shape`. What that takes is built at `b`.
    pub(super) fn term(self, b: Builder<'c>, shape: &[usize]) -> Term<'c> {
        match self {
            Self::Whole(term) => Term::new(b, term),
            Self::Part(subscripts, term) => Term::zeros(b, shape).add_at(&subscripts, term),
        }
    }

    /// The same share, to be added at another place.
    pub(super) fn at(&self, b: Builder<'c>) -> Self {
        let mut share = self.clone();
        let (Self::Whole(term) | Self::Part(_, term)) = &mut share;
        *term = Term::new(b, *term);
        share
    }

    /// Adds a share, at the place of its term.
    fn plus(self, new: Self, shape: &[usize]) -> Self {
        let (Self::Whole(term) | Self::Part(_, term)) = new;
        let b = term.builder();
        Self::Whole(match (self, new) {
            (Self::Whole(old), Self::Whole(new)) => Term::new(b, old) + new,
            (other, Self::Part(subscripts, part)) | (Self::Part(subscripts, part), other) => other
                .term(b, shape)
                .stretch(shape)
                .add_at(&subscripts, part),
        })
    }
}

#[derive(Clone, Default)]
pub(super) struct Adjoints<'c>(FxHashMap<Value<'c>, Share<'c>>);

impl<'c> Adjoints<'c> {
    pub(super) fn add(&mut self, value: Value<'c>, share: impl Into<Share<'c>>) {
        let sum = match self.take(value) {
            Some(old) => old.plus(share.into(), &shape(value)),
            None => share.into(),
        };
        self.0.insert(value, sum);
    }

    /// Adds to each value's sum the tensor that goes with it.
    pub(super) fn add_all(&mut self, b: Builder<'c>, values: &[Value<'c>], shares: &[Value<'c>]) {
        for (&value, &share) in values.iter().zip(shares) {
            self.add(value, Term::new(b, share));
        }
    }

    pub(super) fn has(&self, value: Value<'c>) -> bool {
        self.0.contains_key(&value)
    }

    /// Removes a value's sum.
    pub(super) fn take(&mut self, value: Value<'c>) -> Option<Share<'c>> {
        self.0.remove(&value)
    }

    /// Removes the sums of these values, and gives each as a tensor of its value's shape.
    pub(super) fn take_all(&mut self, b: Builder<'c>, values: &[Value<'c>]) -> Vec<Value<'c>> {
        let tensor = |&value: &Value<'c>| {
            let shape = shape(value);
            let sum = self
                .take(value)
                .map_or(Term::number(b, 0.0), |sum| sum.term(b, &shape));
            sum.stretch(&shape).value()
        };
        values.iter().map(tensor).collect()
    }

    /// Where a sum refers to a result of `old`, makes it refer to that of `new`, which has replaced it.
    pub(super) fn follow(&mut self, old: Op<'c>, new: Op<'c>) {
        let results: FxHashMap<_, _> = old.results().zip(new.results()).collect();
        let renew = |value| results.get(&value).copied().unwrap_or(value);
        for sum in self.0.values_mut() {
            if let Share::Part(Subscripts(subscripts), _) = sum {
                for subscript in subscripts {
                    *subscript = subscript.with_operand(renew(subscript.operand()));
                }
            }
            let (Share::Whole(term) | Share::Part(_, term)) = sum;
            if term.as_number().is_none() {
                *term = term.with(renew(term.value()));
            }
        }
    }

    /// Moves the sums of these values to a table of their own.
    pub(super) fn split_off(&mut self, values: &[Value<'c>]) -> Self {
        Self(
            values
                .iter()
                .filter_map(|value| self.0.remove_entry(value))
                .collect(),
        )
    }
}
