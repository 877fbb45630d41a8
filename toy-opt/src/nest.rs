//! A loop nest while it is planned: which tensors it loads, and which operations it takes in.
//!
//! ```text
//! for each element of the result:
//!     total = ...                       Phase::Start      ⎫
//!     for each step of the reduction:                     ⎬ only with a reduction
//!         total = payload(..., total)   Phase::Inner      ⎭
//!     store ...                         Phase::Last
//! ```
//!
//! It holds no code. `write.rs` copies the operations' payloads into affine loops, and `outline.rs` lets
//! equal nests share one function.

mod constants;
mod outline;
mod write;

pub(crate) use constants::Constants;
pub(crate) use outline::Outliner;
pub(crate) use write::{Access, Bindings, Input};

use crate::{element::Element, structured::Structured};
use std::{borrow::Cow, iter};
use toy_mlir::{Location, Value};

/// Where in a nest an element is needed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    Start,
    Inner,
    Last,
}

/// A member's place in its nest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct MemberId(pub(crate) usize);

/// How a nest comes by an element.
#[derive(Clone, Copy)]
pub(crate) enum Method<'c, 'a> {
    /// From the memory of this tensor or buffer.
    Load(Value<'c>),
    /// Every element is the same.
    Uniform(Input<'c>),
    /// It is the operand's: a reshape or a slice changes only which element is meant.
    Forward,
    /// By this operation's payload.
    Compute(&'a Structured<'c>),
}

/// One element of one tensor, in each iteration.
pub(crate) struct Member<'c, 'a> {
    pub(crate) method: Method<'c, 'a>,
    pub(crate) element: Element<'c>,
    pub(crate) phase: Phase,
    /// That of the operation; for a load, that of the operation which uses the element.
    pub(crate) location: Location<'c>,
    pub(crate) operands: Vec<MemberId>,
}

pub(crate) struct Nest<'c, 'a> {
    /// The shape of the result.
    pub(crate) shape: Vec<usize>,
    /// The trip counts of the outer loops. There is one even for a scalar, to hold its reduction.
    pub(crate) extents: Vec<usize>,
    /// Users come before their operands, so the first is the result.
    pub(crate) members: Vec<Member<'c, 'a>>,
    pub(crate) reduction: Option<&'a Structured<'c>>,
}

impl<'c, 'a> Nest<'c, 'a> {
    pub(crate) fn new(shape: Vec<usize>) -> Self {
        Self {
            extents: if shape.is_empty() {
                vec![1]
            } else {
                shape.clone()
            },
            shape,
            members: Vec::new(),
            reduction: None,
        }
    }

    /// A nest that copies a tensor from its memory.
    pub(crate) fn copy(tensor: Value<'c>, shape: Vec<usize>, location: Location<'c>) -> Self {
        let mut nest = Self::new(shape);
        nest.add(
            Method::Load(tensor),
            Element::each(&nest.shape),
            Phase::Last,
            location,
        );
        nest
    }

    pub(crate) fn add(
        &mut self,
        method: Method<'c, 'a>,
        element: Element<'c>,
        phase: Phase,
        location: Location<'c>,
    ) -> MemberId {
        if let Method::Compute(structured) = method
            && structured.is_reduction()
        {
            self.reduction = Some(structured);
        }
        self.members.push(Member {
            method,
            element,
            phase,
            location,
            operands: Vec::new(),
        });
        MemberId(self.members.len() - 1)
    }

    /// The trip counts of the loops around the code of a phase.
    pub(crate) fn extents_in(&self, phase: Phase) -> Cow<'_, [usize]> {
        match self.reduction {
            Some(reduction) if phase == Phase::Inner => {
                [self.extents.clone(), reduction.reduced_extents()]
                    .concat()
                    .into()
            }
            Some(_) | None => self.extents.as_slice().into(),
        }
    }

    /// The tensor or buffer that each load reads, and the load.
    pub(crate) fn loads(&self) -> impl Iterator<Item = (Value<'c>, &Member<'c, 'a>)> {
        self.members
            .iter()
            .filter_map(|member| match member.method {
                Method::Load(source) => Some((source, member)),
                Method::Uniform(_) | Method::Forward | Method::Compute(_) => None,
            })
    }

    /// The tensors from which its payloads gather.
    pub(crate) fn gathered(&self) -> Vec<Value<'c>> {
        let mut tensors = Vec::new();
        for member in &self.members {
            if let Method::Compute(structured) = member.method {
                tensors.extend(structured.gathered());
            }
        }
        tensors
    }

    /// The tensor, if the nest does nothing but copy one from its start, under whatever shape.
    pub(crate) fn as_copy(&self) -> Option<Value<'c>> {
        let (last, others) = self.members.split_last()?;
        let Method::Load(tensor) = last.method else {
            return None;
        };
        let only_forwards = others
            .iter()
            .all(|member| matches!(member.method, Method::Forward));
        (only_forwards && last.element == self.members[0].element).then_some(tensor)
    }

    /// The value, if the nest gives every element the same one and computes nothing.
    pub(crate) fn as_uniform(&self) -> Option<Input<'c>> {
        let (last, others) = self.members.split_last()?;
        let only_forwards = |member: &Member<'_, '_>| matches!(member.method, Method::Forward);
        match last.method {
            Method::Uniform(input) if others.iter().all(only_forwards) => Some(input),
            Method::Uniform(_) | Method::Load(_) | Method::Forward | Method::Compute(_) => None,
        }
    }

    /// Whether `load` can come from the very memory to which the nest stores `element`. A reduction
    /// keeps its totals there, so it may read only their starts.
    pub(crate) fn can_overwrite(&self, load: &Member<'c, 'a>, element: &Element<'c>) -> bool {
        load.element == *element && (self.reduction.is_none() || load.phase == Phase::Start)
    }
}

/// The phase in which each operand of an operation is needed, when its result is needed in `phase`.
pub(crate) fn operand_phases(
    structured: &Structured<'_>,
    phase: Phase,
) -> impl Iterator<Item = Phase> {
    let (others, last) = if structured.is_reduction() {
        (Phase::Inner, Phase::Start)
    } else {
        (phase, phase)
    };
    iter::repeat_n(others, structured.operands.len().saturating_sub(1)).chain([last])
}
