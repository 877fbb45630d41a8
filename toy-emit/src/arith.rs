//! `arith` and `math`. Each helper takes scalars and vectors alike.

use crate::{integer, op};
use melior::ir::{
    TypeLike,
    attribute::{DenseElementsAttribute, FloatAttribute, IntegerAttribute},
};
use toy_mlir::{Attribute, AttributeExt, Builder, Elements, Op, Type, TypeExt, Value, types};

const CONSTANT: &str = "arith.constant";
const INDEX_CAST: &str = "arith.index_cast";
const TO_FLOAT: &str = "arith.sitofp";

/// An operation whose result has the type of its operands, such as `math.exp`.
pub fn apply<'c>(b: Builder<'c>, name: &str, operands: &[Value<'c>]) -> Value<'c> {
    op(b, name, operands, &[operands[0].ty()]).result()
}

pub fn absf<'c>(b: Builder<'c>, x: Value<'c>) -> Value<'c> {
    apply(b, "math.absf", &[x])
}

/// The function of libm that `op` may stand for. `*` if it may stand for any.
pub fn maths_function(op: Op<'_>) -> Option<&str> {
    match (op.dialect(), op.name()) {
        (_, "arith.remf") => Some("fmod"),
        (_, "math.powf" | "math.fpowi") => Some("pow"),
        (_, "arith.maximumf" | "arith.minimumf" | "arith.maxnumf" | "arith.minnumf") => {
            Some("fmax")
        }
        ("vector", _) => Some("fma"),
        ("complex", _) => Some("*"),
        (_, name) => name.strip_prefix("math."),
    }
}

fn constant<'c>(b: Builder<'c>, value: Attribute<'c>, ty: Type<'c>) -> Value<'c> {
    let op = op(b, CONSTANT, &[], &[ty]);
    op.set_attribute("value", value);
    op.result()
}

/// A constant `f64`, or a vector full of it.
pub fn float<'c>(b: Builder<'c>, value: f64, ty: Type<'c>) -> Value<'c> {
    if ty.is_vector() {
        return floats(b, &[value], ty);
    }
    constant(b, FloatAttribute::new(b.context(), ty, value).into(), ty)
}

pub fn floats<'c>(b: Builder<'c>, values: &[f64], ty: Type<'c>) -> Value<'c> {
    constant(b, Elements::new(ty, values).into(), ty)
}

/// A constant integer, or a vector full of it.
pub fn int<'c>(b: Builder<'c>, value: i64, ty: Type<'c>) -> Value<'c> {
    let element = IntegerAttribute::new(ty.element(), value).into();
    constant(
        b,
        if ty.is_vector() {
            DenseElementsAttribute::splat(ty, element).into()
        } else {
            element
        },
        ty,
    )
}

pub fn index(b: Builder<'_>, value: usize) -> Value<'_> {
    int(b, value as i64, Type::index(b.context()))
}

pub fn is_constant(op: Op<'_>) -> bool {
    op.name() == CONSTANT
}

pub fn as_float(value: Value<'_>) -> Option<f64> {
    let op = value
        .definition()
        .filter(|&op| is_constant(op) && value.ty().is_f64())?;
    Some(
        FloatAttribute::try_from(op.attribute("value")?)
            .ok()?
            .value(),
    )
}

macro_rules! two_operands {
    ($($helper:ident $name:literal,)*) => {$(
        pub fn $helper<'c>(b: Builder<'c>, x: Value<'c>, y: Value<'c>) -> Value<'c> {
            apply(b, $name, &[x, y])
        }
    )*};
}

two_operands! {
    addf "arith.addf",
    subf "arith.subf",
    mulf "arith.mulf",
    divf "arith.divf",
    addi "arith.addi",
    subi "arith.subi",
    muli "arith.muli",
    divui "arith.divui",
    remui "arith.remui",
    minui "arith.minui",
    andi "arith.andi",
    shli "arith.shli",
    shrui "arith.shrui",
    copysign "math.copysign",
}

/// A comparison of floats. All but `Unordered` are false if either is NaN.
#[derive(Clone, Copy)]
pub enum Test {
    Equal = 1,
    Greater = 2,
    Less = 4,
    Unordered = 14,
}

fn compare<'c>(
    b: Builder<'c>,
    name: &str,
    predicate: usize,
    x: Value<'c>,
    y: Value<'c>,
) -> Value<'c> {
    let op = op(
        b,
        name,
        &[x, y],
        &[with_element(x.ty(), types::int(b.context(), 1))],
    );
    op.set_attribute("predicate", integer(b, predicate));
    op.result()
}

pub fn cmpf<'c>(b: Builder<'c>, test: Test, x: Value<'c>, y: Value<'c>) -> Value<'c> {
    compare(b, "arith.cmpf", test as usize, x, y)
}

/// `arith.cmpi eq`
pub fn equal<'c>(b: Builder<'c>, x: Value<'c>, y: Value<'c>) -> Value<'c> {
    compare(b, "arith.cmpi", 0, x, y)
}

/// `arith.cmpi ne`
pub fn unequal<'c>(b: Builder<'c>, x: Value<'c>, y: Value<'c>) -> Value<'c> {
    compare(b, "arith.cmpi", 1, x, y)
}

pub fn select<'c>(
    b: Builder<'c>,
    condition: Value<'c>,
    yes: Value<'c>,
    no: Value<'c>,
) -> Value<'c> {
    op(b, "arith.select", &[condition, yes, no], &[yes.ty()]).result()
}

fn with_element<'c>(ty: Type<'c>, element: Type<'c>) -> Type<'c> {
    ty.shape()
        .map_or(element, |lanes| types::vector(lanes[0], element))
}

pub fn bitcast<'c>(b: Builder<'c>, x: Value<'c>, element: Type<'c>) -> Value<'c> {
    op(b, "arith.bitcast", &[x], &[with_element(x.ty(), element)]).result()
}

pub fn index_cast<'c>(b: Builder<'c>, x: Value<'c>, ty: Type<'c>) -> Value<'c> {
    op(b, INDEX_CAST, &[x], &[ty]).result()
}

/// An `index` as an `f64`.
pub fn index_to_float<'c>(b: Builder<'c>, index: Value<'c>) -> Value<'c> {
    let integer = index_cast(b, index, types::int(b.context(), 64));
    op(b, TO_FLOAT, &[integer], &[types::f64(b.context())]).result()
}

pub fn is_index_cast(op: Op<'_>) -> bool {
    op.name() == INDEX_CAST
}

/// The index behind what [`index_to_float`] built.
pub fn as_index_to_float(op: Op<'_>) -> Option<Value<'_>> {
    let cast = (op.name() == TO_FLOAT)
        .then(|| op.operand(0))?
        .definition()?;
    is_index_cast(cast).then(|| cast.operand(0))
}

pub fn as_index(value: Value<'_>) -> Option<i64> {
    value
        .definition()
        .filter(|&op| is_constant(op))?
        .attribute("value")?
        .as_integer()
}
