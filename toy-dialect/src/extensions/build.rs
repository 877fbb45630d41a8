//! Building the extensions' operations.

use super::{Requirement, Subscript, Subscripts, predicate_name};
use crate::build::{constant, integer, ods::toy, reshape, string, struct_make};
use crate::{Predicate, types};
use melior::ir::{
    Region,
    attribute::{ArrayAttribute, DenseI64ArrayAttribute, FlatSymbolRefAttribute},
};
use toy_mlir::{Attribute, Builder, Elements, Op, Type, Value};

fn integers<'c, T: From<DenseI64ArrayAttribute<'c>>>(
    b: Builder<'c>,
    values: impl IntoIterator<Item = i64>,
) -> T {
    DenseI64ArrayAttribute::new(b.context(), &Vec::from_iter(values)).into()
}

fn unknown(b: Builder<'_>) -> Type<'_> {
    types::unknown(b.context())
}

/// A scalar `toy.constant`.
pub fn scalar(b: Builder<'_>, value: f64) -> Value<'_> {
    constant(b, Elements::new(types::tensor(b.context(), &[]), &[value]))
}

/// Zeros of a type whose shapes are known, a struct or a tensor.
pub fn zeros<'c>(b: Builder<'c>, ty: Type<'c>) -> Value<'c> {
    if types::is_struct(ty) {
        let fields: Vec<_> = types::fields(ty).map(|field| zeros(b, field)).collect();
        return struct_make(b, &fields, ty);
    }
    let zero = scalar(b, 0.0);
    if zero.ty() == ty {
        zero
    } else {
        reshape(b, zero, ty)
    }
}

/// `toy.compare`
pub fn compare<'c>(
    b: Builder<'c>,
    predicate: Predicate,
    lhs: Value<'c>,
    rhs: Value<'c>,
) -> Value<'c> {
    let predicate = string(b, predicate_name(predicate));
    b.value(toy::compare(
        b.context(),
        unknown(b),
        lhs.into(),
        rhs.into(),
        predicate,
        b.location(),
    ))
}

/// `toy.where`
pub fn select<'c>(
    b: Builder<'c>,
    condition: Value<'c>,
    lhs: Value<'c>,
    rhs: Value<'c>,
) -> Value<'c> {
    b.value(toy::r#where(
        b.context(),
        unknown(b),
        condition.into(),
        lhs.into(),
        rhs.into(),
        b.location(),
    ))
}

/// `toy.grad`
pub fn grad<'c>(b: Builder<'c>, callee: &str, arguments: &[Value<'c>], ty: Type<'c>) -> Value<'c> {
    let callee = FlatSymbolRefAttribute::new(b.context(), callee);
    b.value(toy::grad(
        b.context(),
        ty,
        &Value::list(arguments),
        callee,
        b.location(),
    ))
}

/// `toy.random`
pub fn random<'c>(b: Builder<'c>, seed: Value<'c>, ty: Type<'c>) -> Value<'c> {
    b.value(toy::random(b.context(), ty, seed.into(), b.location()))
}

/// `toy.permute`
pub fn permute<'c>(b: Builder<'c>, input: Value<'c>, axes: &[usize]) -> Value<'c> {
    let axes = integers(b, axes.iter().map(|&axis| axis as i64));
    b.value(toy::permute(
        b.context(),
        unknown(b),
        input.into(),
        axes,
        b.location(),
    ))
}

/// `toy.concatenate`
pub fn concatenate<'c>(b: Builder<'c>, parts: &[Value<'c>], axis: usize) -> Value<'c> {
    b.value(toy::concatenate(
        b.context(),
        unknown(b),
        &Value::list(parts),
        integer(b, axis as i64),
        b.location(),
    ))
}

/// The operands, the sizes and the steps.
fn take_apart<'c>(subscripts: &Subscripts<'c>) -> (Vec<Value<'c>>, Vec<i64>, Vec<i64>) {
    let parts = subscripts.0.iter().map(|&subscript| match subscript {
        Subscript::At(index) => (index, 0, 1),
        Subscript::Slice { start, size, step } => (start, size as i64, step),
    });
    parts.collect()
}

/// `toy.index`
pub fn index<'c>(b: Builder<'c>, input: Value<'c>, subscripts: &Subscripts<'c>) -> Value<'c> {
    let (operands, sizes, steps) = take_apart(subscripts);
    b.value(toy::index(
        b.context(),
        unknown(b),
        input.into(),
        &Value::list(&operands),
        integers(b, sizes),
        integers(b, steps),
        b.location(),
    ))
}

/// `toy.update`
pub fn update<'c>(
    b: Builder<'c>,
    input: Value<'c>,
    subscripts: &Subscripts<'c>,
    value: Value<'c>,
    add: bool,
) -> Value<'c> {
    let (operands, sizes, steps) = take_apart(subscripts);
    let op = b.insert(toy::update(
        b.context(),
        input.ty(),
        input.into(),
        value.into(),
        &Value::list(&operands),
        integers(b, sizes),
        integers(b, steps),
        b.location(),
    ));
    if add {
        op.set_attribute("add", Attribute::unit(b.context()));
    }
    op.result()
}

/// `toy.check`
pub fn check<'c>(b: Builder<'c>, requirement: Requirement, input: Value<'c>) -> Op<'c> {
    let (purpose, limits) = match requirement {
        Requirement::Index { size } => ("index", vec![size]),
        Requirement::Start {
            size,
            least,
            greatest,
        } => ("start", vec![size, least, greatest]),
        Requirement::Seed => ("seed", Vec::new()),
        Requirement::Bound => ("bound", Vec::new()),
        Requirement::Step => ("step", Vec::new()),
    };
    let limits = integers(b, limits.into_iter().map(|limit| limit as i64));
    b.insert(toy::check(
        b.context(),
        input.into(),
        string(b, purpose),
        limits,
        b.location(),
    ))
}

/// `toy.repeat`, with a body that is still empty.
pub fn repeat<'c>(
    b: Builder<'c>,
    count: Value<'c>,
    inputs: &[Value<'c>],
    types: &[Type<'c>],
) -> Op<'c> {
    let op = b.insert(toy::repeat(
        b.context(),
        types,
        count.into(),
        &Value::list(inputs),
        Region::new(),
        b.location(),
    ));
    op.add_block(0, &[&[types::tensor(b.context(), &[])], types].concat());
    op
}

/// `toy.while`, with two blocks that are still empty.
pub fn while_loop<'c>(b: Builder<'c>, inputs: &[Value<'c>], types: &[Type<'c>]) -> Op<'c> {
    let op = b.insert(toy::r#while(
        b.context(),
        types,
        &Value::list(inputs),
        Region::new(),
        Region::new(),
        b.location(),
    ));
    op.add_block(0, types);
    op.add_block(1, types);
    op
}

/// `toy.if`, with two blocks that are still empty.
pub fn branch<'c>(b: Builder<'c>, condition: Value<'c>, types: &[Type<'c>]) -> Op<'c> {
    let op = b.insert(toy::r#if(
        b.context(),
        types,
        condition.into(),
        Region::new(),
        Region::new(),
        b.location(),
    ));
    op.add_block(0, &[]);
    op.add_block(1, &[]);
    op
}

/// The `items` of a `toy.show`.
pub(crate) fn items<'c>(b: Builder<'c>, items: &[Option<&str>]) -> ArrayAttribute<'c> {
    let item = |item: &Option<&str>| match item {
        Some(text) => string(b, text).into(),
        None => Attribute::unit(b.context()),
    };
    ArrayAttribute::new(b.context(), &items.iter().map(item).collect::<Vec<_>>())
}

/// `toy.show`. Each `None` among the items stands for an operand.
pub fn show<'c>(
    b: Builder<'c>,
    list: &[Option<&str>],
    inputs: &[Value<'c>],
    digits: Option<usize>,
) {
    let op = b.insert(toy::show(
        b.context(),
        &Value::list(inputs),
        items(b, list),
        b.location(),
    ));
    if let Some(digits) = digits {
        op.set_attribute("digits", integer(b, digits as i64));
    }
}
