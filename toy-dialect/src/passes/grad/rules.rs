//! The derivative of each operation.
//!
//! A rule is for one operand. From `g`, the adjoint of the result `y`, it builds that operand's share. `a` and `b`
//! are the first two operands. The caller sums a share over the axes along which the operand was broadcast.

use super::adjoints::Share;
use super::term::Term;
use crate::extensions::Extension::{
    Builtin, Check, Compare, Concatenate, Grad, If, Index, Permute, Random, Repeat, Show, Update,
    Where, While,
};
use crate::extensions::{Subscript, Subscripts, permutation};
use crate::{BinaryOp::*, OpView, OpView::*, ReduceOp::*, UnaryOp::*, resolve_axis};
use toy_mlir::Op;

/// It is given `g`. The rules of an operation are applied from its last operand to its first.
pub(super) type Rule<'c> = Box<dyn FnOnce(&mut Term<'c>) -> Share<'c> + 'c>;

/// A `match` whose arms are put off, so that one can ask whether there is a rule, and build nothing.
macro_rules! rules {
    (
        match $key:expr, with ($g:ident, $y:ident, $a:ident, $b:ident) of $op:ident {
            $($case:pat => $share:expr,)*
        }
        none for { $($others:pat,)* }
    ) => {
        match $key {
            $($case => Some(Box::new(move |adjoint: &mut Term<'c>| {
                let mut $g = *adjoint;
                let last = $op.operands().len() - 1;
                let [$y, $a, $b] = [$op.result(), $op.operand(0), $op.operand(last.min(1))].map(|value| $g.with(value));
                let share = Share::from($share);
                *adjoint = $g;
                share
            })),)*
            $($others => None,)*
        }
    };
}

/// The rule for one operand, unless the derivative by it is 0.
#[allow(
    unused_mut,
    unused_variables,
    reason = "few rules need all of `g`, `y`, `a` and `b`"
)]
pub(super) fn rule<'c>(op: Op<'c>, operand: usize) -> Option<Rule<'c>> {
    rules! {
        match (OpView::of(op)?, operand), with (g, y, a, b) of op {
            (Unary(Neg, _), _)                        => -g,
            (Unary(Exp, _), _)                        => g * y,
            (Unary(Log, _), _)                        => g / a,
            (Unary(Sqrt, _), _)                       => g * 0.5 / y,
            (Unary(Tanh, _), _)                       => g * (1.0 - y * y),
            (Unary(Abs, _), _)                        => g * (a.gt(0.0) - a.lt(0.0)),
            (Unary(Sin, _), _)                        => g * a.cos(),
            (Unary(Cos, _), _)                        => -g * a.sin(),

            (Binary(Add, ..), _)                      => g,
            (Binary(Sub, ..), 0)                      => g,
            (Binary(Sub, ..), _)                      => -g,
            (Binary(Mul, ..), 0)                      => g * b,
            (Binary(Mul, ..), _)                      => g * a,
            (Binary(Div, ..), 0)                      => g / b,
            (Binary(Div, ..), _)                      => -(g / b) * y,
            (Binary(Rem, ..), 0)                      => g,
            (Binary(Rem, ..), _)                      => -g * (a / b).floor(),
            (Binary(Pow, ..), 0)                      => g * b * a.pow(one_less(a, b)),
            (Binary(Pow, ..), _)                      => g * y * a.select(a, 1.0).log(),
            (Binary(Maximum, ..), 0)                  => g * a.eq(b).select(0.5, a.gt(b)),
            (Binary(Maximum, ..), _)                  => g * a.eq(b).select(0.5, a.lt(b)),
            (Binary(Minimum, ..), 0)                  => g * a.eq(b).select(0.5, a.lt(b)),
            (Binary(Minimum, ..), _)                  => g * a.eq(b).select(0.5, a.gt(b)),
            (Extension(Where(..)), 1)                 => a.select(g, 0.0),
            (Extension(Where(..)), 2..)               => a.select(0.0, g),

            (Reduce(Sum, _, axis), _)                 => keepdims(g, a, axis),
            (Reduce(Max | Min, _, axis), _)           => among_ties(g, y, a, axis),
            (Matmul(..), 0)                           => by_left_factor(g, a, b),
            (Matmul(..), _)                           => by_right_factor(g, a, b),

            (Transpose(_), _)                         => g.transpose(),
            (Extension(Permute(_)), _)                => g.permute(&inverse(&permutation(op))),
            (Reshape(_), _)                           => unreshape(g, a),
            (Extension(Concatenate(axis)), part)      => g.index(&place_of(part, op, axis, g)),

            (Extension(Index(_)), 0)                  => Share::Part(subscripts(op), g),
            (Extension(Update { add: true, .. }), 0)  => g,
            (Extension(Update { add: true, .. }), 1)  => g.index(&subscripts(op)),
            (Extension(Update { add: false, .. }), 0) => g.set(&subscripts(op), 0.0),
            (Extension(Update { add: false, .. }), 1) => to_last_writes(&mut g, &subscripts(op)),
        }
        none for {
            // Steps, and operands that only choose.
            (Unary(Floor, _) | Reduce(Argmax | Argmin, ..) | Extension(Compare(..) | Random(_)), _),
            (Extension(Where(..)), 0),
            (Extension(Index(_) | Update { .. }), _),
            // No operand, or no result.
            (Constant(_) | Range | Load(_) | LoadInto(..) | Print(_) | Save(..) | Func(_), _),
            (Extension(Check(..) | Show(_)), _),
            // The sweep goes into these.
            (Call(_) | For(_) | Yield | Return | Extension(If(..) | Repeat(_) | While(..)), _),
            // These are gone by then.
            (StructConstant(_) | StructMake | StructAccess(..) | Cast(_) | Assign(..), _),
            (Extension(Builtin | Grad(_)), _),
        }
    }
}

/// `b - 1`, but 0 for `0 ** 0`, whose derivative would otherwise be 0 times infinity.
fn one_less<'c>(a: Term<'c>, b: Term<'c>) -> Term<'c> {
    match b.as_number() {
        Some(exponent) if exponent != 0.0 => b - 1.0,
        Some(_) | None => a.or(b).select(b - 1.0, 0.0),
    }
}

/// A reduction of `a`, with a shape that broadcasts back to it.
fn keepdims<'c>(reduced: Term<'c>, a: Term<'c>, axis: Option<i64>) -> Term<'c> {
    match axis.and_then(|axis| resolve_axis(axis, a.rank())) {
        Some(axis @ 1..) => reduced.unsqueeze(axis),
        Some(0) | None => reduced,
    }
}

/// The elements that equal a maximum or a minimum share equally.
fn among_ties<'c>(g: Term<'c>, y: Term<'c>, a: Term<'c>, axis: Option<i64>) -> Term<'c> {
    let wins = a.eq(keepdims(y, a, axis));
    wins * keepdims(g / wins.sum(axis), a, axis)
}

/// `g @ bᵀ`, where either factor may be a vector.
fn by_left_factor<'c>(g: Term<'c>, a: Term<'c>, b: Term<'c>) -> Term<'c> {
    match (a.rank(), b.rank()) {
        (1, 1) => g * b,
        (_, 1) => g.unsqueeze(g.rank()) * b,
        (1, 2) => b.matmul(g),
        (1, rank) => g.unsqueeze(rank - 2).matmul(b.transpose_matrices()),
        (_, _) => g.matmul(b.transpose_matrices()),
    }
}

/// `aᵀ @ g`. If a whole batch shares `b`, one product also sums over the batch.
fn by_right_factor<'c>(g: Term<'c>, a: Term<'c>, b: Term<'c>) -> Term<'c> {
    match (a.rank(), b.rank()) {
        (1, 1) => g * a,
        (1, rank) => a.unsqueeze(1) * g.unsqueeze(rank - 2),
        (_, 1) => g.reshape(&[g.size()]).matmul(a.rows()),
        (_, 2) => a.rows().transpose().matmul(g.rows()),
        (_, _) => a.transpose_matrices().matmul(g),
    }
}

/// A reshape keeps the elements, or else repeats the only one.
fn unreshape<'c>(g: Term<'c>, a: Term<'c>) -> Term<'c> {
    if a.size() == g.size() {
        g.reshape(&a.shape())
    } else {
        g.sum(None)
    }
}

fn inverse(axes: &[usize]) -> Vec<usize> {
    let mut inverse: Vec<_> = (0..axes.len()).collect();
    inverse.sort_by_key(|&axis| axes[axis]);
    inverse
}

/// Where one part of a concatenation lies in the whole.
fn place_of<'c>(part: usize, op: Op<'c>, axis: usize, whole: Term<'c>) -> Subscripts<'c> {
    let length = |part| whole.with(op.operand(part)).shape()[axis];
    let slice = |start: usize, size| Subscript::Slice {
        start: whole.with(start as f64).value(),
        size,
        step: 1,
    };
    let mut place: Vec<_> = whole.shape()[..axis]
        .iter()
        .map(|&size| slice(0, size))
        .collect();
    place.push(slice((0..part).map(length).sum(), length(part)));
    Subscripts(place)
}

fn subscripts(op: Op<'_>) -> Subscripts<'_> {
    Subscripts::of(op).expect("the operation is valid")
}

/// Of several writes to one element, only the last counts. To find it, they are made again with their numbers
/// as values. That is done in `g`, where it needs no buffer: the next rule clears those very elements.
fn to_last_writes<'c>(g: &mut Term<'c>, subscripts: &Subscripts<'c>) -> Term<'c> {
    let share = g.index(subscripts);
    let ranks = subscripts
        .0
        .iter()
        .map(|subscript| g.with(subscript.operand()).rank());
    let mut writes = share.shape();
    writes[ranks.max().unwrap_or(0)..].fill(1);
    if writes.iter().all(|&size| size == 1) {
        return share;
    }
    let numbers = Term::range(g.builder(), writes.iter().product()).reshape(&writes);
    *g = g.set(subscripts, numbers);
    g.index(subscripts).eq(numbers).select(share, 0.0)
}
