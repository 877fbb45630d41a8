//! Reading the builtin attributes.

use crate::{TypeExt, glue::bytes, types::signed};
use melior::Context;
use melior::ir::{
    AffineExpr, AffineMap, Attribute, AttributeLike, Type, TypeLike,
    attribute::{DenseElementsAttribute, TypeAttribute},
};
use mlir_sys::*;

/// The contents of an attribute, each `None` if it is of another kind.
pub trait AttributeExt<'c>: Copy {
    /// `42 : i64`.
    fn as_integer(self) -> Option<i64>;
    /// `"text"`, or the name in `@symbol`.
    fn as_str(self) -> Option<&'c str>;
    /// A type used as an attribute.
    fn as_type(self) -> Option<Type<'c>>;
    /// `[a, b]`.
    fn as_array(self) -> Option<Vec<Attribute<'c>>>;
    /// `array<i64: 1, 2>`.
    fn as_integers(self) -> Option<Vec<i64>>;
    /// `dense<[1.0, 2.0]> : tensor<2xf64>`.
    fn as_elements(self) -> Option<Elements<'c>>;
    /// The results of `affine_map<...>`, if each is an input (its position) or zero (`None`).
    fn as_projection(self) -> Option<Vec<Option<usize>>>;
    /// The value of `affine_map<() -> (42)>`.
    fn as_constant_map(self) -> Option<i64>;
    /// A number that stands for the attribute in a hash map.
    fn key(self) -> usize;
}

impl<'c> AttributeExt<'c> for Attribute<'c> {
    fn as_integer(self) -> Option<i64> {
        // SAFETY: the attribute is an integer.
        self.is_integer()
            .then(|| unsafe { mlirIntegerAttrGetValueInt(self.to_raw()) })
    }

    fn as_str(self) -> Option<&'c str> {
        // SAFETY: the kind is checked first, and the context owns the characters.
        let text = unsafe {
            if self.is_string() {
                bytes(mlirStringAttrGetValue(self.to_raw()))
            } else if self.is_flat_symbol_ref() {
                bytes(mlirFlatSymbolRefAttrGetValue(self.to_raw()))
            } else {
                return None;
            }
        };
        str::from_utf8(text).ok()
    }

    fn as_type(self) -> Option<Type<'c>> {
        self.is_type()
            .then(|| TypeAttribute::try_from(self).ok())?
            .map(|ty| ty.value())
    }

    fn as_array(self) -> Option<Vec<Attribute<'c>>> {
        let raw = self.to_raw();
        // SAFETY: the attribute is an array, and each index is in range.
        self.is_array().then(|| unsafe {
            (0..mlirArrayAttrGetNumElements(raw))
                .map(|i| Attribute::from_raw(mlirArrayAttrGetElement(raw, i)))
                .collect()
        })
    }

    fn as_integers(self) -> Option<Vec<i64>> {
        let raw = self.to_raw();
        // SAFETY: the kind is checked first, and each index is in range.
        unsafe {
            mlirAttributeIsADenseI64Array(raw).then(|| {
                (0..mlirDenseArrayGetNumElements(raw))
                    .map(|i| mlirDenseI64ArrayGetElement(raw, i))
                    .collect()
            })
        }
    }

    fn as_elements(self) -> Option<Elements<'c>> {
        let dense = self.is_dense_elements() && self.r#type().element().is_f64();
        dense.then(|| DenseElementsAttribute::try_from(self).ok().map(Elements))?
    }

    fn as_projection(self) -> Option<Vec<Option<usize>>> {
        // SAFETY: each call is made only on the kind of attribute or expression that it expects.
        unsafe {
            let map = self
                .is_affine_map()
                .then(|| mlirAffineMapAttrGetValue(self.to_raw()))?;
            (0..mlirAffineMapGetNumResults(map))
                .map(|i| match mlirAffineMapGetResult(map, i) {
                    e if mlirAffineExprIsADim(e) => {
                        Some(Some(mlirAffineDimExprGetPosition(e) as usize))
                    }
                    e if mlirAffineExprIsAConstant(e) && mlirAffineConstantExprGetValue(e) == 0 => {
                        Some(None)
                    }
                    _ => None,
                })
                .collect()
        }
    }

    fn as_constant_map(self) -> Option<i64> {
        // SAFETY: each call is made only on the kind of attribute or map that it expects.
        unsafe {
            let map = self
                .is_affine_map()
                .then(|| mlirAffineMapAttrGetValue(self.to_raw()))?;
            mlirAffineMapIsSingleConstant(map).then(|| mlirAffineMapGetSingleConstantResult(map))
        }
    }

    fn key(self) -> usize {
        self.to_raw().ptr as usize
    }
}

/// `affine_map<(d0, d1) -> (d1, 0)>`, the reverse of [`AttributeExt::as_projection`].
pub fn projection<'c>(
    context: &'c Context,
    inputs: usize,
    results: &[Option<usize>],
) -> Attribute<'c> {
    assert!(
        u32::try_from(inputs).is_ok(),
        "{inputs} inputs are too many"
    );
    let expression = |&result: &Option<usize>| match result {
        Some(input) => {
            assert!(input < inputs, "there is no input {input}, among {inputs}");
            AffineExpr::dim(context, input)
        }
        None => AffineExpr::constant(context, 0),
    };
    map_attribute(AffineMap::new(
        context,
        inputs,
        0,
        &results.iter().map(expression).collect::<Vec<_>>(),
    ))
}

/// `affine_map<() -> (1, 2)>`.
pub fn constant_map<'c>(context: &'c Context, values: &[usize]) -> Attribute<'c> {
    let results: Vec<_> = values
        .iter()
        .map(|&value| AffineExpr::constant(context, signed(value)))
        .collect();
    map_attribute(AffineMap::new(context, 0, 0, &results))
}

/// `affine_map<(d0, d1) -> (...)>`, from a position in the shape `to` to the one in `from` that is as far
/// along in row-major order. Panics unless each size is at least 1.
pub fn reshape_map<'c>(context: &'c Context, from: &[usize], to: &[usize]) -> Attribute<'c> {
    assert!(!from.contains(&0), "a size is 0");
    let number = |value: usize| AffineExpr::constant(context, signed(value));
    let stride = |shape: &[usize], axis: usize| number(shape[axis + 1..].iter().product());
    let mut offset = number(0);
    for axis in (0..to.len()).filter(|&axis| to[axis] > 1) {
        offset = offset + AffineExpr::dim(context, axis) * stride(to, axis);
    }
    let subscript = |axis: usize| {
        let steps = AffineExpr::floor_div(offset, stride(from, axis));
        // The first axis cannot wrap round.
        match (axis, from[axis]) {
            (_, 1) => number(0),
            (0, _) => steps,
            (_, size) => AffineExpr::modulo(steps, number(size)),
        }
    };
    let subscripts: Vec<_> = (0..from.len()).map(subscript).collect();
    map_attribute(AffineMap::new(context, to.len(), 0, &subscripts))
}

pub(crate) fn map_attribute(map: AffineMap<'_>) -> Attribute<'_> {
    // SAFETY: maps and attributes live as long as their context.
    unsafe { Attribute::from_raw(mlirAffineMapAttrGet(map.to_raw())) }
}

/// The number of elements, if the shape is known and MLIR can count them.
fn element_count(ty: Type<'_>) -> Option<usize> {
    let count = (ty.shape()?.into_iter()).try_fold(1, usize::checked_mul)?;
    i64::try_from(count).is_ok().then_some(count)
}

/// A constant tensor or vector of `f64`.
#[derive(Clone, Copy)]
pub struct Elements<'c>(DenseElementsAttribute<'c>);

impl<'c> Elements<'c> {
    /// A constant of type `ty`, from all its elements or from one that fills it.
    pub fn new(ty: Type<'c>, values: &[f64]) -> Self {
        let count = element_count(ty).expect("a constant has a shape, whose size fits in 63 bits");
        assert!(ty.element().is_f64() && (values.len() == count || values.len() == 1));
        Self(DenseElementsAttribute::f64_values(ty, values))
    }

    /// The type.
    pub fn ty(self) -> Type<'c> {
        self.0.r#type()
    }

    /// The value of every element, if all are the same.
    pub fn splat(self) -> Option<f64> {
        self.0.is_splat().then(|| self.0.f64_splat_value())
    }

    /// The elements, in row-major order.
    pub fn values(self) -> impl Iterator<Item = f64> {
        // SAFETY: the elements are `f64`, and each index is in range.
        (0..self.0.len()).map(move |i| unsafe {
            mlirDenseElementsAttrGetDoubleValue(self.0.to_raw(), i as isize)
        })
    }

    /// The same elements with type `ty`, if the counts agree or there is just one element.
    pub fn reshape(self, ty: Type<'c>) -> Option<Self> {
        let count = element_count(ty)?;
        match self.0.len() {
            _ if !ty.is_tensor() || !ty.element().is_f64() => None,
            1 => Some(Self::new(ty, &[self.splat()?])),
            n if n == count => Some(Self(self.0.reshape(ty))),
            _ => None,
        }
    }
}

impl<'c> From<Elements<'c>> for DenseElementsAttribute<'c> {
    fn from(elements: Elements<'c>) -> Self {
        elements.0
    }
}

impl<'c> From<Elements<'c>> for Attribute<'c> {
    fn from(elements: Elements<'c>) -> Self {
        elements.0.into()
    }
}
