//! The released forms of what has since grown. Nothing else in toyc uses them.

#![allow(deprecated, reason = "they are defined here")]

use crate::{CodegenOptions, Function, OpView, build, generate_module};
use toy_ast::{Program, Source};
use toy_mlir::{Attribute, Builder, Context, Elements, Module, Op, Value};

pub use toy_ast::{Binary, Reduction, Unary};

/// A toy operation, taken apart for matching. Lists of operands stay on the [`Op`].
#[derive(Clone, Copy)]
#[non_exhaustive]
#[deprecated = "it knows only the operations of toyc's first release"]
pub enum ToyOp<'c> {
    /// `toy.constant`
    Constant(Elements<'c>),
    /// `toy.neg`, `toy.exp` and the like.
    Unary(Unary, Value<'c>),
    /// `toy.add`, `toy.mul` and the like.
    Binary(Binary, Value<'c>, Value<'c>),
    /// `toy.sum`, `toy.max` and the like, with the axis as it was written.
    Reduce(Reduction, Value<'c>, Option<i64>),
    /// `toy.matmul`
    Matmul(Value<'c>, Value<'c>),
    /// `toy.transpose`
    Transpose(Value<'c>),
    /// `toy.reshape`
    Reshape(Value<'c>),
    /// `toy.range`
    Range,
    /// `toy.cast`
    Cast(Value<'c>),
    /// `toy.assign`, with the old value and the new.
    Assign(Value<'c>, Value<'c>),
    /// `toy.struct_constant`, with an array of constants and of such arrays.
    StructConstant(Attribute<'c>),
    /// `toy.struct_make`
    StructMake,
    /// `toy.struct_access`, with the field's index.
    StructAccess(Value<'c>, usize),
    /// `toy.print`
    Print(Value<'c>),
    /// `toy.load`, with the path.
    Load(&'c str),
    /// `toy.load_into`, with the path and the buffer.
    LoadInto(&'c str, Value<'c>),
    /// `toy.save`, with the path.
    Save(&'c str, Value<'c>),
    /// `toy.generic_call`, with the callee's name.
    Call(&'c str),
    /// `toy.for`, with the number of rounds.
    For(usize),
    /// `toy.yield`
    Yield,
    /// `toy.return`
    Return,
    /// `toy.func`
    Func(Function<'c>),
}

impl<'c> ToyOp<'c> {
    /// `None` for an operation of another dialect, or one that has no variant here.
    pub fn of(op: Op<'c>) -> Option<Self> {
        Some(match OpView::of(op)? {
            OpView::Unary(kind, input) => Self::Unary(kind.released()?, input),
            OpView::Binary(kind, lhs, rhs) => Self::Binary(kind.released()?, lhs, rhs),
            OpView::Reduce(kind, input, axis) => Self::Reduce(kind.released()?, input, axis),
            OpView::Constant(elements) => Self::Constant(elements),
            OpView::Matmul(lhs, rhs) => Self::Matmul(lhs, rhs),
            OpView::Transpose(input) => Self::Transpose(input),
            OpView::Reshape(input) => Self::Reshape(input),
            OpView::Range => Self::Range,
            OpView::Cast(input) => Self::Cast(input),
            OpView::Assign(old, new) => Self::Assign(old, new),
            OpView::StructConstant(fields) => Self::StructConstant(fields),
            OpView::StructMake => Self::StructMake,
            OpView::StructAccess(input, index) => Self::StructAccess(input, index),
            OpView::Print(input) => Self::Print(input),
            OpView::Load(path) => Self::Load(path),
            OpView::LoadInto(path, buffer) => Self::LoadInto(path, buffer),
            OpView::Save(path, input) => Self::Save(path, input),
            OpView::Call(callee) => Self::Call(callee),
            OpView::For(count) => Self::For(count),
            OpView::Yield => Self::Yield,
            OpView::Return => Self::Return,
            OpView::Func(function) => Self::Func(function),
            OpView::Extension(_) => return None,
        })
    }

    /// The toy operation that computes `value`, if one does.
    pub fn defining(value: Value<'c>) -> Option<Self> {
        Self::of(value.definition()?)
    }
}

/// `toy.neg`, `toy.exp` and the like.
pub fn unary<'c>(b: Builder<'c>, kind: Unary, input: Value<'c>) -> Value<'c> {
    build::unary_op(b, kind.into(), input)
}

/// `toy.add`, `toy.mul` and the like.
pub fn binary<'c>(b: Builder<'c>, kind: Binary, lhs: Value<'c>, rhs: Value<'c>) -> Value<'c> {
    build::binary_op(b, kind.into(), lhs, rhs)
}

/// `toy.sum`, `toy.max` or `toy.min`.
pub fn reduce<'c>(
    b: Builder<'c>,
    kind: Reduction,
    input: Value<'c>,
    axis: Option<i64>,
) -> Value<'c> {
    build::reduce_op(b, kind.into(), input, axis)
}

/// Generates a module in a context that has the dialect [loaded](crate::load).
pub fn generate<'c>(
    context: &'c Context,
    program: &Program,
    source: &Source,
    options: CodegenOptions,
) -> Module<'c> {
    generate_module(context, &toy_ast::compat::upgrade(program), source, options)
}
