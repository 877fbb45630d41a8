//! Static values: the scalars that are known at compile time, and so can be sizes and axes.
//!
//! A value is computed when a `toy.builtin` asks for it, by following its operands back to constants and
//! parameters. The parameters that this reaches are *consulted*, and the specialisation then serves only calls
//! that pass the same values for them. So `scale(x, 2)` and `scale(x, 3)` share one copy, while
//! `heads(x, 2)` and `heads(x, 3)` do not.

use super::checks::Deferred;
use super::copies::CopyId;
use super::{Inference, errors};
use crate::extensions::{Extension, scalar_constant};
use crate::{OpView, origin, with_stack};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use toy_ast::limits::MAX_DIGITS;
use toy_ast::misuse::{self, Cause, Role};
use toy_ast::{Diagnostic, Span};
use toy_mlir::{Block, Op, TypeExt, Value};

/// A number, or why there is none and where that shows.
pub(super) type Static = Result<f64, (Cause, Option<Span>)>;

#[derive(Clone)]
pub(super) struct Known {
    pub(super) number: Static,
    /// The parameters that decide it.
    pub(super) params: BTreeSet<usize>,
}

impl From<Static> for Known {
    fn from(number: Static) -> Self {
        Self {
            number,
            params: BTreeSet::new(),
        }
    }
}

/// What has been found in one function, with one list of arguments.
#[derive(Default)]
pub(super) struct Frame<'c> {
    known: FxHashMap<Value<'c>, Known>,
    pub(super) consulted: BTreeSet<usize>,
    pub(super) deferred: Vec<Deferred<'c>>,
    /// The operations that stand for no value yet; see `regions.rs`.
    pub(super) unset: Vec<Op<'c>>,
    /// For each value whose type is still open, others that must have the same.
    pub(super) links: FxHashMap<Value<'c>, Vec<Value<'c>>>,
}

impl<'c> Frame<'c> {
    pub(super) fn new(body: Block<'c>, numbers: &[Static]) -> Self {
        let params = body.arguments().zip(numbers).enumerate();
        let scalars = params.filter(|(_, (param, _))| is_scalar(*param));
        let known = scalars.map(|(index, (param, &number))| {
            (
                param,
                Known {
                    number,
                    params: [index].into(),
                },
            )
        });
        Self {
            known: known.collect(),
            ..Self::default()
        }
    }
}

pub(super) fn is_scalar(value: Value<'_>) -> bool {
    value.ty().rank() == Some(0)
}

impl<'c> Inference<'c> {
    /// What is known of a value whose shape has been inferred.
    pub(super) fn known(&mut self, value: Value<'c>) -> Known {
        if !is_scalar(value) {
            return Err((Cause::NotScalar, None)).into();
        }
        if let Some(known) = self.frame.known.get(&value) {
            return known.clone();
        }
        // Operands can form a cycle in a block that is never reached.
        self.frame
            .known
            .insert(value, Err((Cause::Computed, None)).into());
        let known = with_stack(
            || match (self.same_values.get(&value), value.definition()) {
                (Some(&same), _) => self.known(same),
                (None, Some(op)) => self.result(op, value),
                (None, None) => self.argument(value),
            },
        );
        self.frame.known.insert(value, known.clone());
        known
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "nothing else is static")]
    fn result(&mut self, op: Op<'c>, value: Value<'c>) -> Known {
        let not_static = |cause| Known::from(Err((cause, origin::span_of(op))));
        let Some(view) = OpView::of(op) else {
            return not_static(Cause::Computed);
        };
        match view {
            OpView::Constant(_) if let Some(number) = scalar_constant(value) => Ok(number).into(),
            OpView::Cast(x) => self.known(x),
            OpView::Unary(kind, x) => self.compute([x], |[x]| kind.apply(x)),
            OpView::Binary(kind, a, b) => self.compute([a, b], |[a, b]| kind.apply(a, b)),
            OpView::Extension(Extension::Compare(test, a, b)) => {
                self.compute([a, b], |[a, b]| test.apply(a, b))
            }
            OpView::Extension(Extension::Where(c, a, b)) => {
                self.compute([c, a, b], |[c, a, b]| if c == 0.0 { b } else { a })
            }

            OpView::Assign(..) => not_static(Cause::Assigned),
            OpView::StructAccess(..) => not_static(Cause::Field),
            OpView::Call(_) | OpView::Extension(Extension::Grad(_)) => not_static(Cause::Call),
            OpView::For(_)
            | OpView::Extension(Extension::Repeat(_) | Extension::While(..) | Extension::If(..)) => {
                let last = op.blocks().last().and_then(Block::terminator);
                let yielded = last
                    .into_iter()
                    .flat_map(Op::operands)
                    .zip(op.results())
                    .find(|&(_, result)| result == value);
                self.variable(
                    yielded.map(|(source, _)| source),
                    not_static(Cause::Computed),
                )
            }
            _ => not_static(Cause::Computed),
        }
    }

    /// An argument of a loop, or a parameter that no call has given a value.
    fn argument(&mut self, value: Value<'c>) -> Known {
        let (block, op) = (value.block(), value.block().owner());
        if op.parent() == Some(self.ir.module()) {
            let parameter = origin::operand_span(op, value.position());
            return Err((Cause::FromC, parameter.or(origin::span_of(op)))).into();
        }
        // The arguments end as the operands do.
        let mut pairs = Vec::from_iter(block.arguments())
            .into_iter()
            .rev()
            .zip(Vec::from_iter(op.operands()).into_iter().rev());
        let first = pairs
            .find(|&(argument, _)| argument == value)
            .map(|(_, input)| input);
        let counter = origin::operand_span(op, 0).or(origin::span_of(op));
        let is_counter = value == block.argument(0) && block.arguments().len() > op.results().len();
        self.variable(
            if is_counter { None } else { first },
            Err((Cause::Counter, counter)).into(),
        )
    }

    /// A value that a region takes or gives is a variable's, if its `source` is.
    fn variable(&mut self, source: Option<Value<'c>>, otherwise: Known) -> Known {
        match source.map(|source| self.known(source).number) {
            Some(assigned @ Err((Cause::Assigned, _))) => assigned.into(),
            Some(_) | None => otherwise,
        }
    }

    fn compute<const N: usize>(
        &mut self,
        operands: [Value<'c>; N],
        apply: impl FnOnce([f64; N]) -> f64,
    ) -> Known {
        let (mut numbers, mut params) = ([0.0; N], BTreeSet::new());
        for (number, operand) in numbers.iter_mut().zip(operands) {
            let known = self.known(operand);
            let Ok(value) = known.number else {
                return known;
            };
            *number = value;
            params.extend(known.params);
        }
        Known {
            number: Ok(apply(numbers)),
            params,
        }
    }

    /// The value, for a decision that holds only where it is the same.
    pub(super) fn consult(&mut self, value: Value<'c>) -> Static {
        let known = self.known(value);
        self.frame.consulted.extend(known.params);
        known.number
    }

    /// The value of an operand that must be static, whole, and fit for its role.
    pub(super) fn number(
        &mut self,
        op: Op<'c>,
        index: usize,
        role: Role,
    ) -> Result<f64, Diagnostic> {
        let x = self.consult(op.operand(index)).map_err(|(cause, place)| {
            let place = place.or(origin::operand_span(op, index));
            errors::report(
                op,
                misuse::not_static(role, cause),
                None,
                place.as_slice(),
                &self.calls,
            )
        })?;
        let is_fit = match role {
            Role::Size | Role::Axis => x.abs() < i64::MAX as f64,
            Role::Length => true,
            Role::Keepdims => x == 0.0 || x == 1.0,
            Role::Digits => (1.0..=MAX_DIGITS as f64).contains(&x),
            Role::Step => x != 0.0,
        };
        if is_fit && x.fract() == 0.0 {
            Ok(x)
        } else {
            Err(self.error(op, misuse::bad_static(role, x)))
        }
    }

    pub(super) fn static_arguments(&mut self, call: Op<'c>) -> Vec<Static> {
        call.operands()
            .map(|argument| self.known(argument).number)
            .collect()
    }

    /// What the callee makes of its parameters, the caller makes of the arguments.
    pub(super) fn note_call(&mut self, call: Op<'c>, copy: CopyId) {
        for param in self.copies[copy].consulted.clone() {
            _ = self.consult(call.operand(param));
        }
        if !self.copies[copy].deferred.is_empty()
            && call
                .operands()
                .any(|argument| !self.known(argument).params.is_empty())
        {
            self.frame.deferred.push(Deferred::Call(call, copy));
        }
    }
}
