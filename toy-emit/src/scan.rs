//! `vector.scan`, and the slices along its axis.

use crate::{arith, integer, op};
use melior::ir::{TypeLike, attribute::ArrayAttribute};
use toy_mlir::{Attribute, AttributeExt, Builder, Op, Type, TypeExt, Value};

/// Each `#vector.kind`, with its operation on integers and on floats.
const KINDS: [(&str, &str, &str); 13] = [
    ("add", "arith.addi", "arith.addf"),
    ("mul", "arith.muli", "arith.mulf"),
    ("minui", "arith.minui", ""),
    ("minsi", "arith.minsi", ""),
    ("maxui", "arith.maxui", ""),
    ("maxsi", "arith.maxsi", ""),
    ("and", "arith.andi", ""),
    ("or", "arith.ori", ""),
    ("xor", "arith.xori", ""),
    ("minnumf", "", "arith.minnumf"),
    ("maxnumf", "", "arith.maxnumf"),
    ("minimumf", "", "arith.minimumf"),
    ("maximumf", "", "arith.maximumf"),
];

pub struct Scan<'c> {
    pub source: Value<'c>,
    pub is_inclusive: bool,
    /// The size of the axis.
    pub length: usize,
    initial: Value<'c>,
    axis: usize,
    /// The source's shape, with 1 for the axis.
    slice_shape: Vec<usize>,
    combiner: &'static str,
}

impl<'c> Scan<'c> {
    pub fn of(op: Op<'c>) -> Option<Self> {
        if op.name() != "vector.scan" {
            return None;
        }
        let source = op.operand(0);
        let axis = usize::try_from(op.attribute("reduction_dim")?.as_integer()?).ok()?;
        let mut slice_shape = source.ty().shape()?;
        let length = std::mem::replace(slice_shape.get_mut(axis)?, 1);
        // MLIR's C API does not open this attribute, so it is known by its text.
        let kind = op.attribute("kind")?.to_string();
        let mut kinds = KINDS.into_iter();
        let (_, on_integers, on_floats) =
            kinds.find(|row| kind.ends_with(&format!("<{}>", row.0)))?;
        let is_float = source.ty().element().is_float();
        let combiner = if is_float { on_floats } else { on_integers };
        let is_inclusive = op.attribute("inclusive")?.as_integer()? != 0;
        (!combiner.is_empty()).then(|| Self {
            source,
            is_inclusive,
            length,
            initial: op.operand(1),
            axis,
            slice_shape,
            combiner,
        })
    }

    fn slice_type(&self) -> Type<'c> {
        let shape: Vec<_> = self.slice_shape.iter().map(|&size| size as u64).collect();
        Type::vector(&shape, self.source.ty().element())
    }

    /// Says where the slice at `index` is.
    fn place(&self, b: Builder<'c>, op: Op<'c>, index: usize) {
        let mut offsets = vec![0; self.slice_shape.len()];
        offsets[self.axis] = index;
        op.set_attribute("offsets", list(b, &offsets));
        op.set_attribute("strides", list(b, &vec![1; offsets.len()]));
    }

    pub fn slice(&self, b: Builder<'c>, index: usize) -> Value<'c> {
        let ty = self.slice_type();
        let op = op(b, "vector.extract_strided_slice", &[self.source], &[ty]);
        self.place(b, op, index);
        op.set_attribute("sizes", list(b, &self.slice_shape));
        op.result()
    }

    pub fn with_slice(
        &self,
        b: Builder<'c>,
        whole: Value<'c>,
        index: usize,
        slice: Value<'c>,
    ) -> Value<'c> {
        let op = op(
            b,
            "vector.insert_strided_slice",
            &[slice, whole],
            &[whole.ty()],
        );
        self.place(b, op, index);
        op.result()
    }

    pub fn initial_slice(&self, b: Builder<'c>) -> Value<'c> {
        op(
            b,
            "vector.shape_cast",
            &[self.initial],
            &[self.slice_type()],
        )
        .result()
    }

    pub fn without_axis(&self, b: Builder<'c>, slice: Value<'c>) -> Value<'c> {
        op(b, "vector.shape_cast", &[slice], &[self.initial.ty()]).result()
    }

    pub fn combine(&self, b: Builder<'c>, x: Value<'c>, y: Value<'c>) -> Value<'c> {
        arith::apply(b, self.combiner, &[x, y])
    }
}

fn list<'c>(b: Builder<'c>, values: &[usize]) -> Attribute<'c> {
    let values: Vec<_> = values.iter().map(|&value| integer(b, value)).collect();
    ArrayAttribute::new(b.context(), &values).into()
}
