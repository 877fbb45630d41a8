//! Building toy operations: one function for each, over the typed builders made from `toy.td`.
//!
//! A result whose shape follows from the operands starts as `tensor<*xf64>`.

use crate::{BinaryOp, Function, ReduceOp, UnaryOp, ops, types};
use melior::ir::{
    Region,
    attribute::{FlatSymbolRefAttribute, IntegerAttribute, StringAttribute, TypeAttribute},
    operation::OperationBuilder,
};
use ods::toy;
use toy_mlir::{Attribute, Builder, Elements, Op, Type, Value};

#[allow(deprecated, reason = "released")]
pub use crate::compat::{binary, reduce, unary};
#[doc(hidden)]
pub use crate::extensions::build::*;

#[allow(dead_code, unreachable_pub, clippy::all, reason = "generated")]
pub(crate) mod ods {
    melior::dialect! {
        name: "toy",
        files: ["src/extensions.td"],
        include_directory_env_vars: ["CARGO_MANIFEST_DIR"],
    }
}

pub(crate) fn integer(b: Builder<'_>, value: i64) -> IntegerAttribute<'_> {
    IntegerAttribute::new(toy_mlir::types::int(b.context(), 64), value)
}

pub(crate) fn string<'c>(b: Builder<'c>, text: &str) -> StringAttribute<'c> {
    StringAttribute::new(b.context(), text)
}

/// An operation from one of the tables in `ops.rs`.
fn from_table<'c>(b: Builder<'c>, name: &str, operands: &[Value<'c>]) -> Op<'c> {
    let op = OperationBuilder::new(name, b.location())
        .add_operands(&Value::list(operands))
        .add_results(&[types::unknown(b.context())]);
    b.insert(op.build().expect("the result's type is given"))
}

/// `toy.constant`
pub fn constant<'c>(b: Builder<'c>, value: Elements<'c>) -> Value<'c> {
    b.value(toy::constant(
        b.context(),
        value.ty(),
        value.into(),
        b.location(),
    ))
}

/// `toy.neg`, `toy.exp` and the like.
#[doc(hidden)]
pub fn unary_op<'c>(b: Builder<'c>, kind: UnaryOp, input: Value<'c>) -> Value<'c> {
    from_table(b, ops::unary_name(kind), &[input]).result()
}

/// `toy.add`, `toy.mul` and the like.
#[doc(hidden)]
pub fn binary_op<'c>(b: Builder<'c>, kind: BinaryOp, lhs: Value<'c>, rhs: Value<'c>) -> Value<'c> {
    from_table(b, ops::binary_name(kind), &[lhs, rhs]).result()
}

/// `toy.sum`, `toy.max` and the like.
#[doc(hidden)]
pub fn reduce_op<'c>(
    b: Builder<'c>,
    kind: ReduceOp,
    input: Value<'c>,
    axis: Option<i64>,
) -> Value<'c> {
    let op = from_table(b, ops::reduction_name(kind), &[input]);
    if let Some(axis) = axis {
        op.set_attribute("axis", integer(b, axis));
    }
    op.result()
}

/// `toy.matmul`
pub fn matmul<'c>(b: Builder<'c>, lhs: Value<'c>, rhs: Value<'c>) -> Value<'c> {
    b.value(toy::matmul(
        b.context(),
        types::unknown(b.context()),
        lhs.into(),
        rhs.into(),
        b.location(),
    ))
}

/// `toy.transpose`
pub fn transpose<'c>(b: Builder<'c>, input: Value<'c>) -> Value<'c> {
    b.value(toy::transpose(
        b.context(),
        types::unknown(b.context()),
        input.into(),
        b.location(),
    ))
}

/// `toy.reshape`
pub fn reshape<'c>(b: Builder<'c>, input: Value<'c>, ty: Type<'c>) -> Value<'c> {
    b.value(toy::reshape(b.context(), ty, input.into(), b.location()))
}

/// `toy.range`
pub fn range(b: Builder<'_>, count: usize) -> Value<'_> {
    b.value(toy::range(
        b.context(),
        types::tensor(b.context(), &[count]),
        b.location(),
    ))
}

/// `toy.cast`, unless the value already has the type.
pub fn cast<'c>(b: Builder<'c>, input: Value<'c>, ty: Type<'c>) -> Value<'c> {
    if input.ty() == ty {
        return input;
    }
    cast_op(b, input, ty).result()
}

/// `toy.cast`, whatever the types.
pub(crate) fn cast_op<'c>(b: Builder<'c>, input: Value<'c>, ty: Type<'c>) -> Op<'c> {
    b.insert(toy::cast(b.context(), ty, input.into(), b.location()))
}

/// `toy.assign`
pub fn assign<'c>(b: Builder<'c>, old: Value<'c>, new: Value<'c>, ty: Type<'c>) -> Value<'c> {
    b.value(toy::assign(
        b.context(),
        ty,
        old.into(),
        new.into(),
        b.location(),
    ))
}

/// `toy.struct_constant`, from an array attribute.
pub fn struct_constant<'c>(b: Builder<'c>, fields: Attribute<'c>, ty: Type<'c>) -> Value<'c> {
    let op = OperationBuilder::new(toy::StructConstantOperation::name(), b.location())
        .add_results(&[ty]);
    let op = b.insert(op.build().expect("the result's type is given"));
    op.set_attribute("value", fields);
    op.result()
}

/// `toy.struct_make`
pub fn struct_make<'c>(b: Builder<'c>, fields: &[Value<'c>], ty: Type<'c>) -> Value<'c> {
    b.value(toy::struct_make(
        b.context(),
        ty,
        &Value::list(fields),
        b.location(),
    ))
}

/// `toy.struct_access`. Panics if the struct has no such field.
pub fn struct_access<'c>(b: Builder<'c>, input: Value<'c>, index: usize) -> Value<'c> {
    let ty = crate::ffi::field(input.ty(), index).expect("the struct has this field");
    b.value(toy::struct_access(
        b.context(),
        ty,
        input.into(),
        integer(b, index as i64),
        b.location(),
    ))
}

/// `toy.print`
pub fn print<'c>(b: Builder<'c>, input: Value<'c>) {
    b.insert(toy::print(b.context(), input.into(), b.location()));
}

/// `toy.load`
pub fn load<'c>(b: Builder<'c>, path: &str, ty: Type<'c>) -> Value<'c> {
    b.value(toy::load(b.context(), ty, string(b, path), b.location()))
}

/// `toy.load_into`
pub fn load_into<'c>(b: Builder<'c>, path: &str, buffer: Value<'c>) {
    b.insert(toy::load_into(
        b.context(),
        buffer.into(),
        string(b, path),
        b.location(),
    ));
}

/// `toy.save`
pub fn save<'c>(b: Builder<'c>, path: &str, input: Value<'c>) {
    b.insert(toy::save(
        b.context(),
        input.into(),
        string(b, path),
        b.location(),
    ));
}

/// `toy.generic_call`
pub fn call<'c>(
    b: Builder<'c>,
    callee: &str,
    arguments: &[Value<'c>],
    result: Option<Type<'c>>,
) -> Option<Value<'c>> {
    let mut call = toy::GenericCallOperation::builder(b.context(), b.location())
        .callee(FlatSymbolRefAttribute::new(b.context(), callee))
        .inputs(&Value::list(arguments));
    if let Some(ty) = result {
        call = call.output(ty);
    }
    b.insert(call.build()).results().next()
}

/// `toy.for`, with a body that is still empty.
pub fn for_loop<'c>(
    b: Builder<'c>,
    count: usize,
    inputs: &[Value<'c>],
    types: &[Type<'c>],
) -> Op<'c> {
    let (inputs, count) = (Value::list(inputs), integer(b, count as i64));
    let op = b.insert(toy::r#for(
        b.context(),
        types,
        &inputs,
        Region::new(),
        count,
        b.location(),
    ));
    op.add_block(0, &[&[types::tensor(b.context(), &[])], types].concat());
    op
}

/// `toy.yield`
pub fn yield_values<'c>(b: Builder<'c>, values: &[Value<'c>]) {
    b.insert(toy::r#yield(
        b.context(),
        &Value::list(values),
        b.location(),
    ));
}

/// `toy.return`
pub fn return_value<'c>(b: Builder<'c>, value: Option<Value<'c>>) {
    b.insert(toy::r#return(
        b.context(),
        &Value::list(value.as_slice()),
        b.location(),
    ));
}

/// `toy.func`, with no body yet.
pub fn func<'c>(
    b: Builder<'c>,
    name: &str,
    params: &[Type<'c>],
    results: &[Type<'c>],
) -> Function<'c> {
    let ty = TypeAttribute::new(toy_mlir::types::function(b.context(), params, results));
    let op = b.insert(toy::func(
        b.context(),
        Region::new(),
        string(b, name),
        ty,
        b.location(),
    ));
    Function::of(op).expect("it is a function")
}
