//! A loop nest as plain data: what every Toy computation is lowered to.
//!
//! ```text
//! for each point of `loops`:
//!     total = identity                          (only with a reduction)
//!     for each point of `reduction.loops`:
//!         total = combine(total, reduction.code)
//!     buffer 0 [store] = code
//! ```
//!
//! `toy-to-affine` makes nests and [writes](Nest::write) them as affine loops. `toy-vectorize`
//! [reads](Nest::read) them back, so IR that was printed in between loses nothing.

mod read;
mod write;

use toy_dialect::{Binary, Reduction, Unary};

/// For each axis of a buffer, the loop whose counter is the subscript, or `None` for 0. The
/// reduction's loops are numbered after the others.
pub(crate) type Axes = Vec<Option<usize>>;

/// The loops that fill one buffer, and the code inside them.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Nest {
    /// The number of rounds of each loop, outermost first.
    pub(crate) loops: Vec<usize>,
    pub(crate) reduction: Option<Reduce>,
    pub(crate) code: Vec<Step>,
    pub(crate) store: Axes,
}

/// Inner loops that combine the values of their code.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Reduce {
    pub(crate) kind: Reduction,
    pub(crate) loops: Vec<usize>,
    pub(crate) code: Vec<Step>,
}

/// One step of straight-line code, whose value is that of its last step. An operand is the position
/// of an earlier step.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// An element of one of the nest's buffers.
    Load(usize, Axes),
    /// A constant, as its bits.
    Number(u64),
    /// A loop's counter.
    Counter(usize),
    /// The result of the reduction.
    Total,
    /// An operation on one value.
    Unary(Unary, usize),
    /// An operation on two.
    Binary(Binary, usize, usize),
}

impl Nest {
    /// How often the innermost code runs.
    pub(crate) fn rounds(&self) -> usize {
        let inner = self.reduction.iter().flat_map(|reduction| &reduction.loops);
        self.loops
            .iter()
            .chain(inner)
            .fold(1, |rounds, &count| rounds.saturating_mul(count))
    }

    pub(crate) fn steps(&self) -> impl DoubleEndedIterator<Item = &Step> {
        self.reduction
            .iter()
            .flat_map(|reduction| &reduction.code)
            .chain(&self.code)
    }

    pub(crate) fn steps_mut(&mut self) -> impl Iterator<Item = &mut Step> {
        self.reduction
            .iter_mut()
            .flat_map(|reduction| &mut reduction.code)
            .chain(&mut self.code)
    }
}
