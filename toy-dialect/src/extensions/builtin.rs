//! `toy.builtin`: the functions that it can name, and their operands.

use super::{build, items};
use crate::build::{ods::toy, string};
use crate::{BinaryOp, ReduceOp, ops};
use melior::ir::attribute::ArrayAttribute;
use toy_mlir::{Attribute, AttributeExt, Builder, Op, Type, Value};

/// A built-in function. Its operands are listed in order, and those in capitals must be static.
#[derive(Clone)]
pub(crate) enum Builtin<'a> {
    /// `x, [AXIS]`
    Size,
    /// `x, SIZE...`, of which one may be -1.
    Reshape,
    /// `x, SIZE...`: a declared shape.
    Fill,
    /// `STOP`, or `START, STOP, [STEP]`.
    Range,
    /// `seed, SIZE...`
    Random,
    /// `SIZE...`, and the path.
    Load(&'a str),
    /// `x, AXIS...`
    Transpose,
    /// `x..., AXIS`
    Concatenate,
    /// `x...`
    Stack,
    /// `x, AXIS`
    Reduce(ReduceOp),
    /// `x, [AXIS], KEEP, reduced`: gives a reduction of `x` its axes back, unless `KEEP` is 0.
    Keepdims,
    /// `x..., DIGITS`, and the items of a `toy.show`.
    Print(Vec<Option<&'a str>>),
    /// `x, subscripts...`
    Index(Vec<Written<()>>),
    /// `x, value, subscripts...`, and the operator of `+=` and the like.
    Update(Vec<Written<()>>, Option<BinaryOp>),
    /// `start, stop, step`: the number of rounds of a loop over that range.
    TripCount,
    /// No operands: what a function returns, before any `return` has run.
    Unset,
}

/// A subscript as it is written, with a `T` for each operand that it has.
#[derive(Clone, Copy)]
pub(crate) enum Written<T> {
    /// An index, or a tensor of them.
    At(T),
    /// The start, the stop, the step, and the stop less the start.
    Slice([Option<T>; 4]),
}

/// How the attribute `subscripts` names an index, and the parts of a slice.
const AT: &str = "at";
const PARTS: [&str; 4] = ["start", "stop", "step", "extent"];

impl<T: Copy> Written<T> {
    /// Visits the operands in order.
    pub(crate) fn map<U>(self, mut convert: impl FnMut(T) -> U) -> Written<U> {
        match self {
            Self::At(index) => Written::At(convert(index)),
            Self::Slice(parts) => Written::Slice(parts.map(|part| part.map(&mut convert))),
        }
    }

    fn names(self) -> Vec<&'static str> {
        match self {
            Self::At(_) => vec![AT],
            Self::Slice(parts) => parts
                .iter()
                .zip(PARTS)
                .filter_map(|(part, name)| part.and(Some(name)))
                .collect(),
        }
    }
}

fn read_subscripts(op: Op<'_>) -> Option<Vec<Written<()>>> {
    let read = |names: Attribute<'_>| {
        let names = names.as_array()?.into_iter().map(AttributeExt::as_str);
        let names: Vec<_> = names.collect::<Option<_>>()?;
        let slice = Written::Slice(PARTS.map(|part| names.contains(&part).then_some(())));
        [Written::At(()), slice]
            .into_iter()
            .find(|written| written.names() == names)
    };
    op.attribute("subscripts")?
        .as_array()?
        .into_iter()
        .map(read)
        .collect()
}

impl<'c> Builtin<'c> {
    /// `None` unless the operation names a function, and has its operands and its result.
    pub(crate) fn of(op: Op<'c>) -> Option<Self> {
        let text = |attribute| op.attribute(attribute)?.as_str();
        let builtin = match text("callee")? {
            "size" => Self::Size,
            "reshape" => Self::Reshape,
            "fill" => Self::Fill,
            "range" => Self::Range,
            "random" => Self::Random,
            "load" => Self::Load(text("path")?),
            "transpose" => Self::Transpose,
            "concatenate" => Self::Concatenate,
            "stack" => Self::Stack,
            "reduce" => Self::Reduce(ops::reduction_named(text("with")?)?),
            "keepdims" => Self::Keepdims,
            "print" => Self::Print(items(op)),
            "index" => Self::Index(read_subscripts(op)?),
            "update" => Self::Update(
                read_subscripts(op)?,
                text("with").and_then(ops::binary_named),
            ),
            "trip_count" => Self::TripCount,
            "unset" => Self::Unset,
            _ => return None,
        };
        let has_result = !matches!(builtin, Self::Print(_));
        let fits =
            builtin.takes(op.operands().len()) && op.results().len() == usize::from(has_result);
        fits.then_some(builtin)
    }

    fn takes(&self, count: usize) -> bool {
        let operands =
            |subscripts: &[Written<()>]| subscripts.iter().map(|s| s.names().len()).sum::<usize>();
        match self {
            Self::Size => (1..=2).contains(&count),
            Self::Range => (1..=3).contains(&count),
            Self::Keepdims => (3..=4).contains(&count),
            Self::Reshape
            | Self::Fill
            | Self::Random
            | Self::Load(_)
            | Self::Transpose
            | Self::Stack => count >= 1,
            Self::Concatenate => count >= 2,
            Self::Reduce(_) => count == 2,
            Self::Print(items) => count == 1 + items.iter().filter(|item| item.is_none()).count(),
            Self::Index(subscripts) => count == 1 + operands(subscripts),
            Self::Update(subscripts, _) => count == 2 + operands(subscripts),
            Self::TripCount => count == 3,
            Self::Unset => count == 0,
        }
    }
}

impl Builtin<'_> {
    /// Builds the operation. All but `Print` have a result.
    pub(crate) fn build<'c>(
        &self,
        b: Builder<'c>,
        inputs: &[Value<'c>],
        result: Option<Type<'c>>,
    ) -> Op<'c> {
        let text = |text: &str| Attribute::from(string(b, text));
        let list =
            |items: Vec<Attribute<'c>>| Attribute::from(ArrayAttribute::new(b.context(), &items));
        let subscripts = |subscripts: &[Written<()>]| {
            let names =
                |written: &Written<()>| list(written.names().into_iter().map(text).collect());
            ("subscripts", list(subscripts.iter().map(names).collect()))
        };
        let (callee, attributes) = match self {
            Self::Size => ("size", vec![]),
            Self::Reshape => ("reshape", vec![]),
            Self::Fill => ("fill", vec![]),
            Self::Range => ("range", vec![]),
            Self::Random => ("random", vec![]),
            Self::Load(path) => ("load", vec![("path", text(path))]),
            Self::Transpose => ("transpose", vec![]),
            Self::Concatenate => ("concatenate", vec![]),
            Self::Stack => ("stack", vec![]),
            Self::Reduce(kind) => ("reduce", vec![("with", text(ops::reduction_name(*kind)))]),
            Self::Keepdims => ("keepdims", vec![]),
            Self::Print(items) => ("print", vec![("items", build::items(b, items).into())]),
            Self::Index(written) => ("index", vec![subscripts(written)]),
            Self::Update(written, None) => ("update", vec![subscripts(written)]),
            Self::Update(written, Some(operator)) => (
                "update",
                vec![
                    subscripts(written),
                    ("with", text(ops::binary_name(*operator))),
                ],
            ),
            Self::TripCount => ("trip_count", vec![]),
            Self::Unset => ("unset", vec![]),
        };
        let mut call = toy::BuiltinOperation::builder(b.context(), b.location())
            .callee(string(b, callee))
            .inputs(&Value::list(inputs));
        if let Some(ty) = result {
            call = call.output(ty);
        }
        let op = b.insert(call.build());
        for (name, value) in attributes {
            op.set_attribute(name, value);
        }
        op
    }
}
