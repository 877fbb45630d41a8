//! `arith` and `math`. Each helper takes scalars and vectors alike.

use crate::{integer, op};
use melior::ir::{
    AttributeLike, TypeLike,
    attribute::{DenseElementsAttribute, FloatAttribute, IntegerAttribute},
};
use toy_mlir::{Attribute, AttributeExt, Builder, Op, Type, TypeExt, Value, types};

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

/// A constant number, or a vector full of it.
pub fn constant<'c>(b: Builder<'c>, mut value: Attribute<'c>, ty: Type<'c>) -> Value<'c> {
    if ty.is_vector() && value.r#type() != ty {
        value = DenseElementsAttribute::splat(ty, value).into();
    }
    let op = op(b, CONSTANT, &[], &[ty]);
    op.set_attribute("value", value);
    op.result()
}

/// A whole number as a value of a float or an integer type.
pub fn whole_number<'c>(b: Builder<'c>, value: i64, ty: Type<'c>) -> Attribute<'c> {
    if ty.is_float() {
        FloatAttribute::new(b.context(), ty, value as f64).into()
    } else {
        IntegerAttribute::new(ty, value).into()
    }
}

/// A constant float, or a vector full of it.
pub fn float<'c>(b: Builder<'c>, value: f64, ty: Type<'c>) -> Value<'c> {
    constant(
        b,
        FloatAttribute::new(b.context(), ty.element(), value).into(),
        ty,
    )
}

/// A constant vector, with these whole numbers in its lanes.
pub fn whole_numbers<'c>(
    b: Builder<'c>,
    values: impl Iterator<Item = i64>,
    ty: Type<'c>,
) -> Value<'c> {
    let values: Vec<_> = values
        .map(|value| whole_number(b, value, ty.element()))
        .collect();
    let lanes = DenseElementsAttribute::new(ty, &values).expect("the type is a vector's");
    constant(b, lanes.into(), ty)
}

/// A constant integer, or a vector full of it.
pub fn int<'c>(b: Builder<'c>, value: i64, ty: Type<'c>) -> Value<'c> {
    constant(b, whole_number(b, value, ty.element()), ty)
}

pub fn index(b: Builder<'_>, value: usize) -> Value<'_> {
    int(b, value as i64, Type::index(b.context()))
}

pub fn is_constant(op: Op<'_>) -> bool {
    op.name() == CONSTANT
}

/// The value, if it is that of an `arith.constant`.
pub fn as_constant(value: Value<'_>) -> Option<Attribute<'_>> {
    value
        .definition()
        .filter(|&op| is_constant(op))?
        .attribute("value")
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
    remf "arith.remf",
    addi "arith.addi",
    subi "arith.subi",
    muli "arith.muli",
    divui "arith.divui",
    remui "arith.remui",
    minui "arith.minui",
    maxui "arith.maxui",
    andi "arith.andi",
    ori "arith.ori",
    xori "arith.xori",
    shli "arith.shli",
    shrui "arith.shrui",
    shrsi "arith.shrsi",
    copysign "math.copysign",
    powf "math.powf",
}

/// A comparison of floats. All but `Unequal` and `Unordered` are false if either is NaN.
#[derive(Clone, Copy)]
pub enum Test {
    Equal = 1,
    Greater = 2,
    GreaterOrEqual = 3,
    Less = 4,
    LessOrEqual = 5,
    Unequal = 13,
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

/// `arith.cmpi ult`
pub fn is_below<'c>(b: Builder<'c>, x: Value<'c>, y: Value<'c>) -> Value<'c> {
    compare(b, "arith.cmpi", 6, x, y)
}

/// `arith.cmpi slt`
pub fn is_less<'c>(b: Builder<'c>, x: Value<'c>, y: Value<'c>) -> Value<'c> {
    compare(b, "arith.cmpi", 2, x, y)
}

pub fn is_negative<'c>(b: Builder<'c>, x: Value<'c>) -> Value<'c> {
    is_less(b, x, int(b, 0, x.ty()))
}

/// The condition and the two choices of an `arith.select`.
pub fn as_select(op: Op<'_>) -> Option<[Value<'_>; 3]> {
    (op.name() == "arith.select").then(|| [0, 1, 2].map(|index| op.operand(index)))
}

/// `arith.select`
pub fn select<'c>(
    b: Builder<'c>,
    condition: Value<'c>,
    yes: Value<'c>,
    no: Value<'c>,
) -> Value<'c> {
    op(b, "arith.select", &[condition, yes, no], &[yes.ty()]).result()
}

/// A number of type `element`, or a vector of as many of them as `ty` has lanes.
pub fn with_element<'c>(ty: Type<'c>, element: Type<'c>) -> Type<'c> {
    ty.shape()
        .map_or(element, |lanes| types::vector(lanes[0], element))
}

pub fn bitcast<'c>(b: Builder<'c>, x: Value<'c>, element: Type<'c>) -> Value<'c> {
    op(b, "arith.bitcast", &[x], &[with_element(x.ty(), element)]).result()
}

/// An operation that gives a number of another type, such as `arith.extf`. One that has that type stays as it is.
pub fn convert<'c>(b: Builder<'c>, name: &str, x: Value<'c>, ty: Type<'c>) -> Value<'c> {
    if x.ty() == ty {
        return x;
    }
    op(b, name, &[x], &[ty]).result()
}

/// An integer in another width.
pub fn resize<'c>(b: Builder<'c>, x: Value<'c>, bits: usize, is_signed: bool) -> Value<'c> {
    let name = match toy_mlir::linear::bits_of(x.ty()) {
        Some(own) if own > bits => "arith.trunci",
        _ if is_signed => "arith.extsi",
        _ => "arith.extui",
    };
    convert(b, name, x, types::int(b.context(), bits as u32))
}

pub fn index_cast<'c>(b: Builder<'c>, x: Value<'c>, ty: Type<'c>) -> Value<'c> {
    op(b, INDEX_CAST, &[x], &[ty]).result()
}

/// An `index` as an `f64`.
pub fn index_to_float<'c>(b: Builder<'c>, index: Value<'c>) -> Value<'c> {
    long_to_float(b, index_cast(b, index, types::int(b.context(), 64)))
}

/// An `i64` as an `f64`.
pub fn long_to_float<'c>(b: Builder<'c>, long: Value<'c>) -> Value<'c> {
    op(b, TO_FLOAT, &[long], &[types::f64(b.context())]).result()
}

/// An `f64` as an `i64` within the bounds, without its fraction. NaN gives the least.
pub fn clamp_to_long<'c>(b: Builder<'c>, x: Value<'c>, bounds: (f64, f64)) -> Value<'c> {
    let [least, greatest] = [bounds.0, bounds.1].map(|bound| float(b, bound, x.ty()));
    let x = select(b, cmpf(b, Test::Greater, x, least), x, least);
    let x = select(b, cmpf(b, Test::Less, x, greatest), x, greatest);
    op(b, "arith.fptosi", &[x], &[types::int(b.context(), 64)]).result()
}

/// The `index`, if [`index_to_float`] made this number of it.
pub fn as_index_to_float(number: Value<'_>) -> Option<Value<'_>> {
    let conversion = number.definition().filter(|&op| is_signed_to_float(op))?;
    let cast = conversion.operand(0).definition()?;
    is_index_cast(cast).then(|| cast.operand(0))
}

/// An `index` as a number of this type: itself, another integer or an `f64`.
pub fn index_as<'c>(b: Builder<'c>, index: Value<'c>, ty: Type<'c>) -> Value<'c> {
    if ty.is_index() {
        index
    } else if ty.is_float() {
        index_to_float(b, index)
    } else {
        index_cast(b, index, ty)
    }
}

pub fn is_division(op: Op<'_>) -> bool {
    op.name() == "arith.divf"
}

/// Whether processors do `op` on a whole vector in a cycle or so.
pub fn is_quick(op: Op<'_>) -> bool {
    let quick = [
        "addf", "subf", "mulf", "negf", "cmpf", "select", "addi", "subi", "cmpi",
    ];
    let name = op.name().strip_prefix("arith.");
    name.is_some_and(|name| quick.contains(&name)) || op.name() == "math.absf"
}

/// The result of a sum, a difference or a product of two constants of type `index`.
pub fn fold_index(op: Op<'_>) -> Option<i64> {
    let apply = match op.name() {
        "arith.addi" => i64::checked_add,
        "arith.subi" => i64::checked_sub,
        "arith.muli" => i64::checked_mul,
        _ => return None,
    };
    let [x, y] = [0, 1].map(|side| Some(op.operand(side)).filter(|x| x.ty().is_index()));
    apply(as_index(x?)?, as_index(y?)?)
}

pub fn is_power(op: Op<'_>) -> bool {
    op.name() == "math.powf"
}

pub fn is_index_cast(op: Op<'_>) -> bool {
    op.name() == INDEX_CAST
}

pub fn is_signed_to_float(op: Op<'_>) -> bool {
    op.name() == TO_FLOAT
}

pub fn as_index(value: Value<'_>) -> Option<i64> {
    as_constant(value)?.as_integer()
}

/// An operation on two unsigned integers.
#[derive(Clone, Copy)]
pub enum Integer {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
}

/// Which of those `op` is, and its operands.
pub fn as_integer_arithmetic(op: Op<'_>) -> Option<(Integer, Value<'_>, Value<'_>)> {
    let operator = match op.name() {
        "arith.addi" => Integer::Add,
        "arith.subi" => Integer::Subtract,
        "arith.muli" => Integer::Multiply,
        "arith.divui" => Integer::Divide,
        "arith.minui" => Integer::Min,
        _ => return None,
    };
    Some((operator, op.operand(0), op.operand(1)))
}
