//! Whether a tensor is *fused*, computed an element at a time inside the nest that uses it, or *stored*,
//! with a buffer and a nest of its own.
//!
//! Fusion composes indexing maps, and has no case for any operation. It must first be [legal](Candidate::check_legality),
//! and then [worth it](Candidate::check_cost).

use super::plan::{PlannedNest, Use, nests_of};
use crate::nest::Phase;
use std::fmt;
use toy_mlir::{Block, linear::Linear};

/// A tensor is computed at no more subscripts than this, which keeps shared values from multiplying.
const MOST_SUBSCRIPTS: usize = 4;
/// A cheap tensor is computed in no more nests than this.
const MOST_COPIES: usize = 4;
// Past these numbers of payload operations, and of tensors from memory, LLVM is slow to compile a nest.
const MOST_OPERATIONS: usize = 4096;
const MOST_INPUTS: usize = 128;
/// A running total that is put off to the end keeps all its terms alive. A nest waits for so many large ones.
const MOST_HELD: usize = 3;

/// What a nest has to do for an element of a tensor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Work {
    /// Make it from its position, in next to no time.
    Generate,
    /// Take an operand's element at other subscripts, as a transpose, a reshape or a slice does.
    Rearrange,
    /// Apply a function to one element of each operand.
    Map,
    /// Combine many elements, in loops of its own.
    Reduce,
}

/// Why a tensor is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    FusionIsOff,
    NeededWhole,
    SourceIsUpdated,
    NeedsDivision,
    SecondReduction,
    FeedsContraction,
    StartsReduction,
    SeveralNests(usize),
    ManySubscripts(usize),
    Repeated,
    OtherBlock,
    HoldsMemory,
    NestIsTooLong,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::FusionIsOff => "nothing is fused without `-opt`",
            Self::NeededWhole => "it is printed, passed on or indexed, so it must be in memory",
            Self::SourceIsUpdated => {
                "it is still needed after a larger tensor that it reads is updated"
            }
            Self::NeedsDivision => {
                "its user goes through it in a way that no linear subscript can follow"
            }
            Self::SecondReduction => "a nest holds one reduction, and its user's would have two",
            Self::FeedsContraction => "a product is fastest when its operands are in memory",
            Self::StartsReduction => "a reduction starts from it",
            Self::SeveralNests(count) => return write!(f, "{count} nests use it"),
            Self::ManySubscripts(count) => {
                return write!(f, "it is needed at {count} different subscripts");
            }
            Self::Repeated => "its user needs each element more than once",
            Self::OtherBlock => "it is used inside a loop or a branch",
            Self::HoldsMemory => "putting it off would keep several large tensors alive",
            Self::NestIsTooLong => "its user's nest is as long as LLVM compiles quickly",
        })
    }
}

/// A tensor whose uses are all known.
pub(super) struct Candidate<'c, 'a> {
    pub(super) work: Work,
    /// Whether it costs so little that it may be made again wherever it is used.
    pub(super) is_free: bool,
    /// Whether making it once more costs less than a store and a load would.
    pub(super) is_cheap: bool,
    pub(super) count: usize,
    pub(super) block: Block<'c>,
    /// Whether the elements of its operands follow from each use.
    pub(super) has_subscripts: bool,
    /// The different uses, each with its nest.
    pub(super) uses: Vec<(&'a Use<'c>, &'a PlannedNest<'c, 'a>)>,
}

impl Candidate<'_, '_> {
    pub(super) fn check_legality(&self) -> Result<(), Reason> {
        if !self.has_subscripts {
            return Err(Reason::NeedsDivision);
        }
        let has_reduction = self
            .uses
            .iter()
            .any(|(_, user)| user.nest.reduction.is_some());
        if self.work == Work::Reduce && has_reduction {
            return Err(Reason::SecondReduction);
        }
        if self.work == Work::Reduce && self.nests() == 1 && self.uses.len() > 1 {
            return Err(Reason::ManySubscripts(self.uses.len()));
        }
        Ok(())
    }

    pub(super) fn check_cost(&self) -> Result<(), Reason> {
        let feeds_contraction = self.uses.iter().any(|&(usage, user)| {
            let is_contraction = user.nest.reduction.is_some_and(|op| op.is_contraction());
            is_contraction && usage.phase == Phase::Inner && self.is_repeated(usage, user)
        });
        if feeds_contraction && self.work != Work::Rearrange && self.count > 1 {
            return Err(Reason::FeedsContraction);
        }
        if self.is_free {
            return Ok(());
        }
        if self.nests() > if self.is_cheap { MOST_COPIES } else { 1 } {
            return Err(Reason::SeveralNests(self.nests()));
        }
        let mut users = self.uses.iter().map(|&(_, user)| user);
        if users.clone().any(|user| user.block != self.block) {
            return Err(Reason::OtherBlock);
        }
        if self.uses.len() > MOST_SUBSCRIPTS {
            return Err(Reason::ManySubscripts(self.uses.len()));
        }
        if self
            .uses
            .iter()
            .any(|&(usage, user)| self.is_repeated(usage, user))
        {
            return Err(Reason::Repeated);
        }
        if self
            .uses
            .iter()
            .any(|(usage, _)| usage.phase == Phase::Start)
        {
            return Err(Reason::StartsReduction);
        }
        if users
            .clone()
            .any(|user| user.large_loads.len() >= MOST_HELD)
        {
            return Err(Reason::HoldsMemory);
        }
        if users.any(|user| user.operations >= MOST_OPERATIONS || user.inputs.len() >= MOST_INPUTS)
        {
            return Err(Reason::NestIsTooLong);
        }
        Ok(())
    }

    fn nests(&self) -> usize {
        nests_of(self.uses.iter().map(|&(usage, _)| usage)).len()
    }

    fn is_repeated(&self, usage: &Use<'_>, user: &PlannedNest<'_, '_>) -> bool {
        repeats(
            &usage.element.offset,
            &user.nest.extents_in(usage.phase),
            self.count,
        )
    }
}

/// Whether loops of these extents come to some element twice, among `count`: as in a broadcast, or in
/// windows that overlap.
fn repeats(offset: &Linear, extents: &[usize], count: usize) -> bool {
    let ignores_a_loop = (0..)
        .zip(extents)
        .any(|(dim, &extent)| extent > 1 && offset.coefficient(dim) == 0);
    let iterations = extents
        .iter()
        .fold(1usize, |product, &extent| product.saturating_mul(extent));
    ignores_a_loop || iterations > count
}

#[test]
fn broadcasts_and_windows_repeat_elements() {
    assert!(
        !repeats(&Linear::new(0, vec![1, 3]), &[3, 2], 6),
        "a transpose"
    );
    assert!(!repeats(&Linear::new(1, vec![2]), &[3, 1], 100), "a slice");
    assert!(
        repeats(&Linear::new(0, vec![1]), &[3, 2], 100),
        "a broadcast of a slice"
    );
    assert!(
        repeats(&Linear::new(0, vec![1, 1]), &[8, 3], 10),
        "a convolution"
    );
}
