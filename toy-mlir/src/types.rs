//! Making and taking apart the builtin types. A size must fit in 63 bits.

use melior::{
    Context,
    ir::{
        Type, TypeLike,
        r#type::{FunctionType, IntegerType, MemRefType},
    },
};
use mlir_sys::*;

/// A size or a subscript as MLIR keeps it. Panics if it would become negative.
pub(crate) fn signed(size: usize) -> i64 {
    i64::try_from(size).unwrap_or_else(|_| panic!("{size} does not fit in 63 bits"))
}

/// `f64`.
pub fn f64(context: &Context) -> Type<'_> {
    Type::float64(context)
}

/// `i32`, `i64` and so on.
pub fn int(context: &Context, bits: u32) -> Type<'_> {
    IntegerType::new(context, bits).into()
}

/// `tensor<2x3xf64>`.
pub fn tensor<'c>(shape: &[usize], element: Type<'c>) -> Type<'c> {
    let shape: Vec<_> = shape.iter().map(|&size| signed(size) as u64).collect();
    melior::ir::r#type::RankedTensorType::new(&shape, element, None).into()
}

/// `tensor<*xf64>`.
pub fn unranked_tensor(element: Type<'_>) -> Type<'_> {
    // SAFETY: types live as long as their context.
    unsafe { Type::from_raw(mlirUnrankedTensorTypeGet(element.to_raw())) }
}

/// `memref<2x3xf64>`.
pub fn memref<'c>(shape: &[usize], element: Type<'c>) -> Type<'c> {
    let shape: Vec<_> = shape.iter().copied().map(signed).collect();
    MemRefType::new(element, &shape, None, None).into()
}

/// `vector<4xf64>`.
pub fn vector(lanes: usize, element: Type<'_>) -> Type<'_> {
    Type::vector(&[signed(lanes) as u64], element)
}

/// The `f32` of `complex<f32>`.
#[doc(hidden)]
pub fn complex_part(ty: Type<'_>) -> Option<Type<'_>> {
    let raw = ty.to_raw();
    // SAFETY: the second call is made only on a complex type.
    unsafe { mlirTypeIsAComplex(raw).then(|| Type::from_raw(mlirComplexTypeGetElementType(raw))) }
}

/// `(inputs) -> results`.
pub fn function<'c>(context: &'c Context, inputs: &[Type<'c>], results: &[Type<'c>]) -> Type<'c> {
    FunctionType::new(context, inputs, results).into()
}

/// More questions to ask of a type.
pub trait TypeExt<'c>: Copy {
    /// The shape of a tensor, memref or vector, if every dimension is known.
    fn shape(self) -> Option<Vec<usize>>;
    /// The number of axes of a tensor, memref or vector, if that is known.
    fn rank(self) -> Option<usize>;
    /// The element type of a tensor, memref or vector; any other type itself.
    fn element(self) -> Type<'c>;
    /// Whether this is a memref of known shape, contiguous and in row-major order.
    fn is_plain_memref(self) -> bool;
    /// The inputs and results of a function type.
    fn signature(self) -> Option<(Vec<Type<'c>>, Vec<Type<'c>>)>;
    /// A number that stands for the type in a hash map.
    fn key(self) -> usize;
}

impl<'c> TypeExt<'c> for Type<'c> {
    fn shape(self) -> Option<Vec<usize>> {
        let raw = self.to_raw();
        // SAFETY: each call is made only on the kind of type that it expects.
        unsafe {
            (mlirTypeIsAShaped(raw) && mlirShapedTypeHasStaticShape(raw)).then(|| {
                (0..mlirShapedTypeGetRank(raw))
                    .map(|axis| mlirShapedTypeGetDimSize(raw, axis as isize) as usize)
                    .collect()
            })
        }
    }

    fn rank(self) -> Option<usize> {
        let raw = self.to_raw();
        // SAFETY: each call is made only on the kind of type that it expects.
        unsafe {
            (mlirTypeIsAShaped(raw) && mlirShapedTypeHasRank(raw))
                .then(|| mlirShapedTypeGetRank(raw) as usize)
        }
    }

    fn element(self) -> Type<'c> {
        if !self.is_shaped() {
            return self;
        }
        // SAFETY: the type is shaped.
        unsafe { Type::from_raw(mlirShapedTypeGetElementType(self.to_raw())) }
    }

    fn is_plain_memref(self) -> bool {
        self.is_mem_ref()
            && self
                .shape()
                .is_some_and(|shape| memref(&shape, self.element()) == self)
    }

    fn signature(self) -> Option<(Vec<Type<'c>>, Vec<Type<'c>>)> {
        let function = FunctionType::try_from(self).ok()?;
        let inputs = (0..function.input_count()).filter_map(|i| function.input(i).ok());
        let results = (0..function.result_count()).filter_map(|i| function.result(i).ok());
        Some((inputs.collect(), results.collect()))
    }

    fn key(self) -> usize {
        self.to_raw().ptr as usize
    }
}
