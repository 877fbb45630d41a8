//! The operations that a nest can take in, since each element of their result can be had on its own.

use super::fusion::Work;
use crate::{
    element::Element,
    nest::{Input, Method, Phase, operand_phases},
    structured::Structured,
};
use toy_emit::views::Span;
use toy_mlir::{TypeExt, Value};

/// The operations in a payload that counts as free, if it reads no tensor. A counter as a float takes three.
const MOST_FREE_OPERATIONS: usize = 3;

pub(super) enum Computation<'c> {
    Structured(Structured<'c>),
    /// Every element is the same.
    Uniform(Input<'c>),
    /// No element has a value yet, so this one will do for all.
    Empty(Input<'c>),
    Reshape(Value<'c>),
    Slice(Value<'c>, Vec<Span<'c>>),
}

impl<'c> Computation<'c> {
    pub(super) fn work(&self) -> Work {
        match self {
            Self::Structured(op) if op.is_reduction() => Work::Reduce,
            Self::Structured(op)
                if op.operands.is_empty()
                    && op.payload.len() <= MOST_FREE_OPERATIONS
                    && op.gathered().next().is_none() =>
            {
                Work::Generate
            }
            Self::Structured(op) if op.payload.is_empty() => Work::Rearrange,
            Self::Structured(_) => Work::Map,
            Self::Uniform(_) | Self::Empty(_) => Work::Generate,
            Self::Reshape(_) | Self::Slice(..) => Work::Rearrange,
        }
    }

    /// The tensor whose elements this only rearranges.
    pub(super) fn source(&self) -> Option<Value<'c>> {
        match self {
            Self::Structured(op) if self.work() == Work::Rearrange => Some(op.operands[0].value),
            Self::Reshape(source) | Self::Slice(source, _) => Some(*source),
            Self::Structured(_) | Self::Uniform(_) | Self::Empty(_) => None,
        }
    }

    /// Every tensor that it reads.
    pub(super) fn inputs(&self) -> Vec<Value<'c>> {
        match self {
            Self::Structured(op) => op
                .operands
                .iter()
                .map(|operand| operand.value)
                .chain(op.gathered())
                .collect(),
            Self::Reshape(source) | Self::Slice(source, _) => vec![*source],
            Self::Uniform(_) | Self::Empty(_) => Vec::new(),
        }
    }

    pub(super) fn method(&self) -> Method<'c, '_> {
        match self {
            Self::Structured(op) => Method::Compute(op),
            Self::Uniform(input) | Self::Empty(input) => Method::Uniform(*input),
            Self::Reshape(_) | Self::Slice(..) => Method::Forward,
        }
    }

    /// What one element is made from, in loops of these extents: each operand, its element, and the phase in
    /// which that is needed. `None` if no linear subscript can say.
    pub(super) fn operands(
        &self,
        element: &Element<'c>,
        phase: Phase,
        extents: &[usize],
    ) -> Option<Vec<(Value<'c>, Element<'c>, Phase)>> {
        Some(match self {
            Self::Structured(op) => {
                let uses = op
                    .operand_elements(element, extents)?
                    .into_iter()
                    .zip(operand_phases(op, phase));
                op.operands
                    .iter()
                    .zip(uses)
                    .map(|(operand, (element, phase))| (operand.value, element, phase))
                    .collect()
            }
            Self::Uniform(_) | Self::Empty(_) => Vec::new(),
            Self::Reshape(source) => vec![(*source, element.clone(), phase)],
            Self::Slice(source, spans) => vec![(
                *source,
                element.in_whole(spans, &source.ty().shape()?, extents)?,
                phase,
            )],
        })
    }
}
