//! Reading toy operations. Only here and in `extensions.rs` are they told apart by name.

use crate::{BinaryOp, Function, ReduceOp, UnaryOp, extensions::Extension, table};
use toy_mlir::{Attribute, AttributeExt, Elements, Op, Value};

pub(crate) const CAST: &str = "toy.cast";
pub(crate) const CONSTANT: &str = "toy.constant";
pub(crate) const FUNC: &str = "toy.func";
pub(crate) const STRUCT_ACCESS: &str = "toy.struct_access";
pub(crate) const TRANSPOSE: &str = "toy.transpose";

// These operations differ only in their name and their scalar function.

table!(pub(crate) unary_name, unary_named, UNARY_OPS: UnaryOp {
    UnaryOp::Neg => "toy.neg",
    UnaryOp::Exp => "toy.exp",
    UnaryOp::Log => "toy.log",
    UnaryOp::Sqrt => "toy.sqrt",
    UnaryOp::Tanh => "toy.tanh",
    UnaryOp::Abs => "toy.abs",
    UnaryOp::Floor => "toy.floor",
    UnaryOp::Sin => "toy.sin",
    UnaryOp::Cos => "toy.cos",
});

table!(pub(crate) binary_name, binary_named, BINARY_OPS: BinaryOp {
    BinaryOp::Add => "toy.add",
    BinaryOp::Sub => "toy.sub",
    BinaryOp::Mul => "toy.mul",
    BinaryOp::Div => "toy.div",
    BinaryOp::Rem => "toy.rem",
    BinaryOp::Pow => "toy.pow",
    BinaryOp::Maximum => "toy.maximum",
    BinaryOp::Minimum => "toy.minimum",
});

table!(pub(crate) reduction_name, reduction_named, REDUCTION_OPS: ReduceOp {
    ReduceOp::Sum => "toy.sum",
    ReduceOp::Max => "toy.max",
    ReduceOp::Min => "toy.min",
    ReduceOp::Argmax => "toy.argmax",
    ReduceOp::Argmin => "toy.argmin",
});

/// A toy operation, taken apart for matching. Lists of operands stay on the [`Op`].
#[derive(Clone, Copy)]
pub enum OpView<'c> {
    /// `toy.constant`
    Constant(Elements<'c>),
    /// `toy.neg`, `toy.exp` and the like.
    Unary(UnaryOp, Value<'c>),
    /// `toy.add`, `toy.mul` and the like.
    Binary(BinaryOp, Value<'c>, Value<'c>),
    /// `toy.sum`, `toy.max` and the like, with the axis as it was written.
    Reduce(ReduceOp, Value<'c>, Option<i64>),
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
    /// Any other.
    Extension(Extension<'c>),
}

impl<'c> OpView<'c> {
    /// `None` for an operation of another dialect.
    pub fn of(op: Op<'c>) -> Option<Self> {
        let name = op.name();
        if !name.starts_with("toy.") {
            return None;
        }
        let text = |attribute| op.attribute(attribute)?.as_str();
        let integer = |attribute| op.attribute(attribute)?.as_integer();
        Some(match name {
            CONSTANT => Self::Constant(op.attribute("value")?.as_elements()?),
            "toy.matmul" => Self::Matmul(op.operand(0), op.operand(1)),
            TRANSPOSE => Self::Transpose(op.operand(0)),
            "toy.reshape" => Self::Reshape(op.operand(0)),
            "toy.range" => Self::Range,
            CAST => Self::Cast(op.operand(0)),
            "toy.assign" => Self::Assign(op.operand(0), op.operand(1)),
            "toy.struct_constant" => Self::StructConstant(op.attribute("value")?),
            "toy.struct_make" => Self::StructMake,
            STRUCT_ACCESS => Self::StructAccess(op.operand(0), integer("index")? as usize),
            "toy.print" => Self::Print(op.operand(0)),
            "toy.load" => Self::Load(text("path")?),
            "toy.load_into" => Self::LoadInto(text("path")?, op.operand(0)),
            "toy.save" => Self::Save(text("path")?, op.operand(0)),
            "toy.generic_call" => Self::Call(text("callee")?),
            "toy.for" => Self::For(integer("count")? as usize),
            "toy.yield" => Self::Yield,
            "toy.return" => Self::Return,
            FUNC => Self::Func(Function::of(op)?),
            _ if let Some(kind) = unary_named(name) => Self::Unary(kind, op.operand(0)),
            _ if let Some(kind) = binary_named(name) => {
                Self::Binary(kind, op.operand(0), op.operand(1))
            }
            _ if let Some(kind) = reduction_named(name) => {
                Self::Reduce(kind, op.operand(0), integer("axis"))
            }
            _ => Self::Extension(Extension::of(op)?),
        })
    }

    /// The toy operation that computes `value`, if one does.
    pub fn defining(value: Value<'c>) -> Option<Self> {
        Self::of(value.definition()?)
    }
}
