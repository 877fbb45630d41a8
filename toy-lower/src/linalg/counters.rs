//! Finds the range of a scalar that is made of whole constants and the counters of loops.
//!
//! ```text
//! for i in range(10) {
//!   print(a[2 * i + 1]);        from 1 to 19: if `a` has 20 elements, no check is needed
//! }
//! ```
//!
//! It reads a pattern's converted operands, so it meets `linalg.add`, and not `toy.add`.

use super::position;
use toy_emit::{arith, linalg, scf, views::TensorOp};
use toy_mlir::{Builder, Type, Value};

/// Each level doubles the work, and a subscript is seldom deeper.
const MOST_LEVELS: usize = 6;
/// Below this, arithmetic on whole `f64`s is exact.
const EXACT: f64 = (1u64 << 53) as f64;

/// The least and the greatest value.
pub(super) type Range = (f64, f64);

enum Term<'c> {
    Number(f64),
    /// The `index` of a loop, and its trip count.
    Counter(Value<'c>, usize),
    Sum(Value<'c>, Value<'c>),
    Difference(Value<'c>, Value<'c>),
    Product(Value<'c>, Value<'c>),
}

impl<'c> Term<'c> {
    fn of(scalar: Value<'c>) -> Option<Self> {
        if let Some(elements) = position::constant(scalar) {
            let number = elements.values().next()?;
            return (number.floor() == number).then_some(Self::Number(number));
        }
        let op = scalar.definition()?;
        if let Some(TensorOp::Splat(number)) = TensorOp::of(op) {
            let counter = arith::as_index_to_float(number)?;
            let block = counter.block();
            let count = scf::as_counted(block.owner())?;
            return (block.argument(0) == counter).then_some(Self::Counter(counter, count));
        }
        let term = match op.name() {
            linalg::ADD => Self::Sum,
            linalg::SUB => Self::Difference,
            linalg::MUL => Self::Product,
            _ => return None,
        };
        Some(term(op.operand(0), op.operand(1)))
    }
}

/// `None` unless the scalar is such arithmetic, and so a whole number.
pub(super) fn range(scalar: Value<'_>) -> Option<Range> {
    range_within(scalar, MOST_LEVELS)
}

fn range_within(scalar: Value<'_>, levels: usize) -> Option<Range> {
    // Each of the three operations has its extremes where its operands have theirs.
    let combine = |x, y, apply: fn(f64, f64) -> f64| {
        let levels = levels.checked_sub(1)?;
        let (x, y) = (range_within(x, levels)?, range_within(y, levels)?);
        let corners = [(x.0, y.0), (x.0, y.1), (x.1, y.0), (x.1, y.1)].map(|(x, y)| apply(x, y));
        let extreme = |pick| corners.into_iter().reduce(pick);
        extreme(f64::min as fn(_, _) -> _).zip(extreme(f64::max))
    };
    let (least, greatest) = match Term::of(scalar)? {
        Term::Number(number) => (number, number),
        Term::Counter(_, count) => (0.0, count.saturating_sub(1) as f64),
        Term::Sum(x, y) => combine(x, y, |x, y| x + y)?,
        Term::Difference(x, y) => combine(x, y, |x, y| x - y)?,
        Term::Product(x, y) => combine(x, y, |x, y| x * y)?,
    };
    (-EXACT < least && greatest < EXACT).then_some((least, greatest))
}

pub(super) fn lies_in(range: Range, bounds: Range) -> bool {
    bounds.0 <= range.0 && range.1 <= bounds.1
}

/// The same arithmetic on `index`. Panics unless the scalar has a [`range`].
pub(super) fn build<'c>(b: Builder<'c>, scalar: Value<'c>) -> Value<'c> {
    match Term::of(scalar).expect("the scalar has a range") {
        Term::Number(number) => arith::int(b, number as i64, Type::index(b.context())),
        Term::Counter(counter, _) => counter,
        Term::Sum(x, y) => arith::addi(b, build(b, x), build(b, y)),
        Term::Difference(x, y) => arith::subi(b, build(b, x), build(b, y)),
        Term::Product(x, y) => arith::muli(b, build(b, x), build(b, y)),
    }
}
