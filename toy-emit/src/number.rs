//! Numbers of any type: their kinds and bounds, and widening them for C's `printf`.

use crate::{
    arith::{self, convert},
    op,
};
use melior::ir::{TypeLike, attribute::IntegerAttribute, r#type::IntegerType};
use toy_mlir::{Builder, Op, Type, TypeExt, Value, types};

#[derive(Clone, Copy)]
pub enum Number {
    Float,
    Complex,
    Index,
    Signed,
    /// `ui8` and its like, and `i1`.
    Unsigned,
}

impl Number {
    /// `None` for a type that 64 bits, or two such floats, cannot hold.
    pub fn of(ty: Type<'_>) -> Option<Self> {
        if let Ok(int) = IntegerType::try_from(ty) {
            return match int.width() {
                0 | 65.. => None,
                1 if !int.is_signed() => Some(Self::Unsigned),
                _ if int.is_unsigned() => Some(Self::Unsigned),
                _ => Some(Self::Signed),
            };
        }
        if ty.is_index() {
            Some(Self::Index)
        } else if ty.is_bf16() || ty.is_f16() || ty.is_f32() || ty.is_f64() {
            Some(Self::Float)
        } else {
            let part = types::complex_part(ty)?;
            matches!(Self::of(part)?, Self::Float).then_some(Self::Complex)
        }
    }

    /// The value as one `i64`, one `f64`, or two of those.
    pub fn widen<'c>(self, b: Builder<'c>, value: Value<'c>) -> Vec<Value<'c>> {
        let (long, double) = (types::int(b.context(), 64), types::f64(b.context()));
        match self {
            Self::Float => vec![convert(b, "llvm.fpext", value, double)],
            Self::Index => vec![arith::index_cast(b, value, long)],
            Self::Signed => vec![convert(b, "llvm.sext", signless(b, value), long)],
            Self::Unsigned => vec![convert(b, "llvm.zext", signless(b, value), long)],
            Self::Complex => {
                let part = types::complex_part(value.ty()).expect("the value is complex");
                let parts = ["complex.re", "complex.im"].map(|name| convert(b, name, value, part));
                parts
                    .map(|part| convert(b, "llvm.fpext", part, double))
                    .to_vec()
            }
        }
    }
}

/// Builds a minimum and a maximum in place of an operation, if that is a `math.clampf`.
pub fn clamp<'c>(b: Builder<'c>, original: Op<'c>) -> Option<Value<'c>> {
    if original.name() != "math.clampf" {
        return None;
    }
    let [x, least, most] = [0, 1, 2].map(|index| original.operand(index));
    let capped = arith::apply(b, "arith.minimumf", &[x, most]);
    Some(arith::apply(b, "arith.maximumf", &[capped, least]))
}

/// Builds LLVM's own form of an operation, if that is a `math.isinf` or `isnormal` that LLVM can take as it is.
pub fn test_class<'c>(b: Builder<'c>, original: Op<'c>) -> Option<Value<'c>> {
    // The bits of `llvm.is.fpclass` for the negative and the positive numbers of each class.
    let classes = match original.name() {
        "math.isinf" => 1 << 2 | 1 << 9,
        "math.isnormal" => 1 << 3 | 1 << 8,
        _ => return None,
    };
    let ty = original.result().ty();
    if ty.is_shaped() && !(ty.is_vector() && ty.rank() == Some(1)) {
        return None;
    }
    let test = op(b, "llvm.intr.is.fpclass", &[original.operand(0)], &[ty]);
    test.set_attribute(
        "bit",
        IntegerAttribute::new(types::int(b.context(), 32), classes),
    );
    Some(test.result())
}

/// The cast cancels out against the one that the conversion to LLVM adds.
fn signless<'c>(b: Builder<'c>, value: Value<'c>) -> Value<'c> {
    let int = IntegerType::try_from(value.ty()).expect("the value is an integer");
    let ty = types::int(b.context(), int.width());
    convert(b, "builtin.unrealized_conversion_cast", value, ty)
}
