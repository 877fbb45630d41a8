//! What makes the extensions' operations valid:
//!
//! - A result's type agrees with its shape rule, wherever enough is known to apply that.
//! - Each region takes and yields what its operation carries.
//! - A condition has one element, and a count is a scalar, if their shapes are known.
//! - `toy.show` has an item for each operand, and `toy.builtin` the operands of the function that it names.

use super::{Extension, Subscripts, builtin::Builtin, items, shapes::BAD_SUBSCRIPTS};
use crate::types::compatible;
use crate::verify::{Verdict, agree, counted_loop, require, result_if_known, types_of, yielded};
use melior::ir::TypeLike;
use toy_ast::limits::MAX_DIGITS;
use toy_mlir::{Block, Context, Op, Type, TypeExt};

pub(crate) fn operation<'c>(context: &'c Context, op: Op<'c>, extension: Extension<'c>) -> Verdict {
    let results = types_of(op.results());
    let yields_results =
        |block| yielded(block).is_some_and(|types| agree(&types, &results, compatible));
    match extension {
        Extension::Index(_) | Extension::Update { .. } if Subscripts::of(op).is_none() => {
            Err(BAD_SUBSCRIPTS.to_string())
        }
        Extension::Compare(..)
        | Extension::Where(..)
        | Extension::Random(_)
        | Extension::Permute(_)
        | Extension::Concatenate(_)
        | Extension::Index(_)
        | Extension::Update { .. } => result_if_known(op),
        Extension::Builtin => require(
            Builtin::of(op).is_some(),
            "does not name a built-in function that takes such operands",
        ),
        Extension::Repeat(count) => {
            require(
                count.ty().rank().is_none_or(|rank| rank == 0),
                "needs a scalar as its count",
            )?;
            counted_loop(context, op, &types_of(op.operands().skip(1)))
        }
        Extension::While(condition, body) => {
            let takes_results = |block: Block<'c>| types_of(block.arguments()) == results;
            require(
                agree(&types_of(op.operands()), &results, compatible),
                "must start with a value for each result",
            )?;
            require(
                takes_results(condition) && takes_results(body),
                "needs its results' types as the arguments of both regions",
            )?;
            require(
                matches!(yielded(condition).as_deref(), Some(&[ty]) if may_be_condition(ty)),
                "must yield one element from its first region",
            )?;
            require(
                yields_results(body),
                "must end in a 'toy.yield' of a value for each result",
            )
        }
        Extension::If(condition, consequent, alternative) => {
            require(
                may_be_condition(condition.ty()),
                "needs a condition of one element",
            )?;
            let fits = |block: Block<'c>| block.arguments().len() == 0 && yields_results(block);
            require(
                fits(consequent) && fits(alternative),
                "needs two regions with no arguments, which yield a value for each result",
            )
        }
        Extension::Show(digits) => {
            let items = items(op);
            let values = items.iter().filter(|item| item.is_none()).count();
            require(
                !items.is_empty() && values == op.operands().len(),
                "needs items, with a `unit` for each operand",
            )?;
            let range = 1..=MAX_DIGITS;
            require(
                digits.is_none_or(|digits| range.contains(&digits)),
                "has too many or too few digits",
            )
        }
        // A gradient's function is checked with the symbol table.
        Extension::Grad(_) | Extension::Check(..) => Ok(()),
    }
}

fn may_be_condition(ty: Type<'_>) -> bool {
    ty.is_tensor() && ty.shape().into_iter().flatten().all(|size| size == 1)
}
