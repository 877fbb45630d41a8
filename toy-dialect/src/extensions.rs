//! Reading the operations that the tutorial has nothing like: comparisons, indexing, branches and so on.
//!
//! Internal. `extensions/` has their builders, their shape rules and their verifier.

pub(crate) mod build;
pub(crate) mod builtin;
pub(crate) mod shapes;
mod subscripts;
pub(crate) mod verify;

pub use subscripts::{Subscript, Subscripts};
pub use toy_ast::requirement::Requirement;

use crate::{OpView, Predicate, table};
use toy_mlir::{AttributeExt, Block, Op, TypeExt, Value};

table!(pub(crate) predicate_name, predicate_named: Predicate {
    Predicate::Less => "lt",
    Predicate::LessEqual => "le",
    Predicate::Greater => "gt",
    Predicate::GreaterEqual => "ge",
    Predicate::Equal => "eq",
    Predicate::NotEqual => "ne",
    Predicate::And => "and",
    Predicate::Or => "or",
});

/// One of those operations, taken apart for matching. Lists stay on the [`Op`].
#[derive(Clone, Copy)]
pub enum Extension<'c> {
    /// `toy.compare`
    Compare(Predicate, Value<'c>, Value<'c>),
    /// `toy.where`, with the condition first.
    Where(Value<'c>, Value<'c>, Value<'c>),
    /// `toy.grad`, with the function's name.
    Grad(&'c str),
    /// `toy.random`, with the seed.
    Random(Value<'c>),
    /// `toy.permute`; see [`permutation`].
    Permute(Value<'c>),
    /// `toy.concatenate`, with the axis.
    Concatenate(usize),
    /// `toy.builtin`, which shape inference removes.
    Builtin,
    /// `toy.index`; see [`Subscripts::of`].
    Index(Value<'c>),
    /// `toy.update`; see [`Subscripts::of`].
    Update {
        /// The tensor as it was.
        input: Value<'c>,
        /// What is written.
        value: Value<'c>,
        /// Whether it is added to the old elements.
        add: bool,
    },
    /// `toy.check`
    Check(Requirement, Value<'c>),
    /// `toy.repeat`, with the count. The other operands are carried.
    Repeat(Value<'c>),
    /// `toy.while`, with the block that yields the condition, and the body.
    While(Block<'c>, Block<'c>),
    /// `toy.if`, with the condition and the two branches.
    If(Value<'c>, Block<'c>, Block<'c>),
    /// `toy.show`, with the number of digits; see [`items`].
    Show(Option<usize>),
}

impl<'c> Extension<'c> {
    pub(crate) fn of(op: Op<'c>) -> Option<Self> {
        let text = |attribute| op.attribute(attribute)?.as_str();
        let natural = |attribute| Some(op.attribute(attribute)?.as_integer()? as usize);
        let block = |index| op.blocks().nth(index);
        Some(match op.name() {
            "toy.compare" => Self::Compare(
                predicate_named(text("predicate")?)?,
                op.operand(0),
                op.operand(1),
            ),
            "toy.where" => Self::Where(op.operand(0), op.operand(1), op.operand(2)),
            "toy.grad" => Self::Grad(text("callee")?),
            "toy.random" => Self::Random(op.operand(0)),
            "toy.permute" => Self::Permute(op.operand(0)),
            "toy.concatenate" => Self::Concatenate(natural("axis")?),
            "toy.builtin" => Self::Builtin,
            "toy.index" => Self::Index(op.operand(0)),
            "toy.update" => Self::Update {
                input: op.operand(0),
                value: op.operand(1),
                add: op.attribute("add").is_some(),
            },
            "toy.check" => Self::Check(
                requirement(text("purpose")?, &naturals(op, "limits")?)?,
                op.operand(0),
            ),
            "toy.repeat" => Self::Repeat(op.operand(0)),
            "toy.while" => Self::While(block(0)?, block(1)?),
            "toy.if" => Self::If(op.operand(0), block(0)?, block(1)?),
            "toy.show" => Self::Show(natural("digits")),
            _ => return None,
        })
    }
}

fn naturals(op: Op<'_>, attribute: &str) -> Option<Vec<usize>> {
    let integers = op.attribute(attribute)?.as_integers()?;
    integers.into_iter().map(|x| x.try_into().ok()).collect()
}

fn requirement(purpose: &str, limits: &[usize]) -> Option<Requirement> {
    Some(match (purpose, limits) {
        ("index", &[size @ 1..=usize::MAX]) => Requirement::Index { size },
        ("start", &[size, least, greatest]) => Requirement::Start {
            size,
            least,
            greatest,
        },
        ("seed", []) => Requirement::Seed,
        ("bound", []) => Requirement::Bound,
        ("step", []) => Requirement::Step,
        _ => return None,
    })
}

/// The axes of a `toy.permute`.
pub fn permutation(op: Op<'_>) -> Vec<usize> {
    naturals(op, "axes").unwrap_or_default()
}

/// What a `toy.show` prints: each string, and `None` for each operand.
pub fn items(op: Op<'_>) -> Vec<Option<&str>> {
    let items = op.attribute("items").and_then(AttributeExt::as_array);
    items
        .into_iter()
        .flatten()
        .map(AttributeExt::as_str)
        .collect()
}

/// The number, if the value is a scalar `toy.constant`.
pub fn scalar_constant(value: Value<'_>) -> Option<f64> {
    let OpView::Constant(elements) = OpView::defining(value)? else {
        return None;
    };
    if elements.ty().rank()? == 0 {
        elements.values().next()
    } else {
        None
    }
}
