//! The operations by which a reduction may be regrouped, since their order matters little or not at all.

use melior::ir::attribute::FloatAttribute;
use toy_emit::arith::{self, Test};
use toy_mlir::{Attribute, Builder, Location, Op, Type, Value, linear, types};

/// The value that leaves a total as it is.
#[derive(Clone, Copy)]
enum Identity {
    Float(f64),
    Integer(i64),
    LeastSigned,
    GreatestSigned,
}

const IDENTITIES: [(&str, Identity); 15] = [
    ("arith.addf", Identity::Float(0.0)),
    ("arith.mulf", Identity::Float(1.0)),
    ("arith.maximumf", Identity::Float(f64::NEG_INFINITY)),
    ("arith.minimumf", Identity::Float(f64::INFINITY)),
    ("arith.maxnumf", Identity::Float(f64::NAN)),
    ("arith.minnumf", Identity::Float(f64::NAN)),
    ("arith.addi", Identity::Integer(0)),
    ("arith.muli", Identity::Integer(1)),
    ("arith.andi", Identity::Integer(-1)),
    ("arith.ori", Identity::Integer(0)),
    ("arith.xori", Identity::Integer(0)),
    ("arith.maxui", Identity::Integer(0)),
    ("arith.minui", Identity::Integer(-1)),
    ("arith.maxsi", Identity::LeastSigned),
    ("arith.minsi", Identity::GreatestSigned),
];

#[derive(Clone, Copy)]
pub(crate) struct Combiner<'c> {
    name: &'static str,
    identity: Identity,
    pub(crate) ty: Type<'c>,
    pub(crate) location: Location<'c>,
}

impl<'c> Combiner<'c> {
    pub(crate) fn of(op: Op<'c>) -> Option<Self> {
        let &(name, identity) = IDENTITIES.iter().find(|&&(name, _)| name == op.name())?;
        Some(Self {
            name,
            identity,
            ty: op.result().ty(),
            location: op.location(),
        })
    }

    /// Whether this adds, and `op` is the multiplication that goes with it.
    pub(crate) fn sums_products_of(self, op: Op<'c>) -> bool {
        matches!(
            (self.name, op.name()),
            ("arith.addf", "arith.mulf") | ("arith.addi", "arith.muli")
        )
    }

    pub(crate) fn adds_floats(self) -> bool {
        self.name == "arith.addf"
    }

    /// If this is a maximum or a minimum that heeds NaN: the test that a number passes against one that it beats.
    pub(crate) fn extreme(self) -> Option<Test> {
        match self.name {
            "arith.maximumf" => Some(Test::Greater),
            "arith.minimumf" => Some(Test::Less),
            _ => None,
        }
    }

    pub(crate) fn identity(self, b: Builder<'c>) -> Attribute<'c> {
        let greatest = i64::MAX >> (64 - linear::bits_of(self.ty).expect("a total is a number"));
        match self.identity {
            Identity::Float(value) => FloatAttribute::new(b.context(), self.ty, value).into(),
            Identity::Integer(value) => arith::whole_number(b, value, self.ty),
            Identity::LeastSigned => arith::whole_number(b, !greatest, self.ty),
            Identity::GreatestSigned => arith::whole_number(b, greatest, self.ty),
        }
    }

    pub(crate) fn identities(self, b: Builder<'c>, lanes: usize) -> Value<'c> {
        arith::constant(b, self.identity(b), types::vector(lanes, self.ty))
    }

    pub(crate) fn combine(self, b: Builder<'c>, values: &[Value<'c>]) -> Value<'c> {
        in_pairs(values, &|x, y| {
            arith::apply(b.at(self.location), self.name, &[x, y])
        })
    }
}

/// Combines values in pairs, so that few operations wait for each other.
pub(crate) fn in_pairs<'c>(
    values: &[Value<'c>],
    combine: &dyn Fn(Value<'c>, Value<'c>) -> Value<'c>,
) -> Value<'c> {
    match values.split_at(values.len() / 2) {
        ([], _) => values[0],
        (left, right) => combine(in_pairs(left, combine), in_pairs(right, combine)),
    }
}
