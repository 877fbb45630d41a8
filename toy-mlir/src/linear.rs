//! Affine maps that only add and scale, as plain data; and the layouts of buffers.

use crate::{Op, TypeExt, attribute::map_attribute};
use melior::{
    Context,
    ir::{AffineExpr, AffineMap, Attribute, AttributeLike, Type, TypeLike},
};
use mlir_sys::*;
use smallvec::SmallVec;
use std::{fmt, ops::RangeInclusive};

/// `constant + Σ coefficient(i) * dᵢ`. Arithmetic wraps, as it does on `index`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Linear {
    constant: i64,
    /// The last is not 0, so that equal expressions compare equal.
    coefficients: SmallVec<[i64; 4]>,
}

impl Linear {
    pub fn new(constant: i64, coefficients: impl IntoIterator<Item = i64>) -> Self {
        Self {
            constant,
            coefficients: coefficients.into_iter().collect(),
        }
        .trimmed()
    }

    fn trimmed(mut self) -> Self {
        while self.coefficients.last() == Some(&0) {
            self.coefficients.pop();
        }
        self
    }

    pub fn number(constant: i64) -> Self {
        Self::new(constant, [])
    }

    /// `dᵢ`
    pub fn dim(position: usize) -> Self {
        Self::new(0, (0..=position).map(|dim| i64::from(dim == position)))
    }

    pub fn constant(&self) -> i64 {
        self.constant
    }

    pub fn coefficient(&self, dim: usize) -> i64 {
        self.coefficients.get(dim).copied().unwrap_or(0)
    }

    /// Each dimension that matters, with its coefficient.
    pub fn terms(&self) -> impl Iterator<Item = (usize, i64)> {
        let all = self.coefficients.iter().copied().enumerate();
        all.filter(|&(_, coefficient)| coefficient != 0)
    }

    pub fn is_constant(&self) -> bool {
        self.coefficients.is_empty()
    }

    /// The `i` of a bare `dᵢ`.
    pub fn as_dim(&self) -> Option<usize> {
        let (dim, coefficient) = self.terms().next()?;
        (self.constant == 0 && coefficient == 1 && dim + 1 == self.coefficients.len())
            .then_some(dim)
    }

    /// `self + factor * other`
    #[must_use]
    pub fn plus(mut self, factor: i64, other: &Self) -> Self {
        let length = self.coefficients.len().max(other.coefficients.len());
        self.coefficients.resize(length, 0);
        for (own, added) in self.coefficients.iter_mut().zip(&other.coefficients) {
            *own = own.wrapping_add(added.wrapping_mul(factor));
        }
        self.constant = self
            .constant
            .wrapping_add(other.constant.wrapping_mul(factor));
        self.trimmed()
    }

    /// The expression with `dims[i]` in place of each `dᵢ`.
    #[must_use]
    pub fn compose(&self, dims: &[Self]) -> Self {
        self.terms()
            .fold(Self::number(self.constant), |sum, (dim, factor)| {
                sum.plus(factor, &dims[dim])
            })
    }

    /// The least and the greatest value, as each `dᵢ` runs from 0 to just below `extents[i]`.
    pub fn range(&self, extents: &[usize]) -> RangeInclusive<i128> {
        let mut least = i128::from(self.constant);
        let mut greatest = least;
        for (dim, coefficient) in self.terms() {
            let reach = i128::from(coefficient) * (extents[dim] as i128 - 1);
            least = least.saturating_add(reach.min(0));
            greatest = greatest.saturating_add(reach.max(0));
        }
        least..=greatest
    }

    /// Whether it is a subscript of an axis of this size, for all values of the dimensions.
    pub fn stays_below(&self, size: usize, extents: &[usize]) -> bool {
        let range = self.range(extents);
        *range.start() >= 0 && *range.end() < size as i128
    }

    /// The number of dimensions of an `affine_map`, and its results. `None` if it divides, or has symbols.
    pub fn of_map(attribute: Attribute<'_>) -> Option<(usize, Vec<Self>)> {
        if !attribute.is_affine_map() {
            return None;
        }
        // SAFETY: the attribute is a map, and each index is in range.
        unsafe {
            let map = mlirAffineMapAttrGetValue(attribute.to_raw());
            let results = (0..mlirAffineMapGetNumResults(map))
                .map(|i| Self::of_expression(mlirAffineMapGetResult(map, i)));
            Some((
                mlirAffineMapGetNumDims(map) as usize,
                results.collect::<Option<_>>()?,
            ))
        }
    }

    /// # Safety
    /// The expression must be live.
    unsafe fn of_expression(expression: MlirAffineExpr) -> Option<Self> {
        // SAFETY: each call is made only on the kind of expression that it expects.
        unsafe {
            if mlirAffineExprIsADim(expression) {
                return Some(Self::dim(mlirAffineDimExprGetPosition(expression) as usize));
            }
            if mlirAffineExprIsAConstant(expression) {
                return Some(Self::number(mlirAffineConstantExprGetValue(expression)));
            }
            let is_sum = mlirAffineExprIsAAdd(expression);
            if !is_sum && !mlirAffineExprIsAMul(expression) {
                return None;
            }
            let left = Self::of_expression(mlirAffineBinaryOpExprGetLHS(expression))?;
            let right = Self::of_expression(mlirAffineBinaryOpExprGetRHS(expression))?;
            if is_sum {
                return Some(left.plus(1, &right));
            }
            // MLIR puts a constant factor on the right.
            right
                .is_constant()
                .then(|| Self::default().plus(right.constant, &left))
        }
    }

    /// The reverse of [`of_map`](Self::of_map). Panics if a result has more dimensions.
    pub fn to_map<'c>(context: &'c Context, dims: usize, results: &[Self]) -> Attribute<'c> {
        let number = |value| AffineExpr::constant(context, value);
        let expression = |result: &Self| {
            assert!(
                result.coefficients.len() <= dims,
                "{result} is not of {dims} dimensions"
            );
            let terms = result
                .terms()
                .map(|(dim, factor)| AffineExpr::dim(context, dim) * number(factor));
            terms.fold(number(0), |sum, term| sum + term) + number(result.constant)
        };
        map_attribute(AffineMap::new(
            context,
            dims,
            0,
            &results.iter().map(expression).collect::<Vec<_>>(),
        ))
    }
}

impl fmt::Display for Linear {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (dim, coefficient) in self.terms() {
            write!(f, "d{dim} * {coefficient} + ")?;
        }
        write!(f, "{}", self.constant)
    }
}

/// The indexing map of each operand, if `op` is a structured operation of `linalg`, named or generic.
pub fn indexing_maps(op: Op<'_>) -> Option<Vec<Attribute<'_>>> {
    // SAFETY: the operation is live. The answer is null for one of another kind.
    let maps =
        unsafe { Attribute::from_option_raw(mlirLinalgGetIndexingMapsAttribute(op.to_raw())) };
    crate::AttributeExt::as_array(maps?)
}

/// The strides of a `memref` in ordinary memory, if its sizes and strides are all known.
pub fn strides_of(ty: Type<'_>) -> Option<Vec<i64>> {
    if !ty.is_mem_ref() {
        return None;
    }
    let mut strides = vec![0; ty.shape()?.len()];
    // SAFETY: the type is a memref, and there is room for a stride for each axis.
    let is_strided = unsafe {
        mlirMemRefTypeGetMemorySpace(ty.to_raw()).ptr.is_null()
            && mlirMemRefTypeGetStridesAndOffset(ty.to_raw(), strides.as_mut_ptr(), &mut 0).value
                != 0
    };
    (is_strided && !strides.contains(&i64::MIN)).then_some(strides)
}

/// Whether this is a tensor of known rank, with no encoding such as a sparse one has.
pub fn is_dense_tensor(ty: Type<'_>) -> bool {
    // SAFETY: the type is a ranked tensor.
    ty.is_ranked_tensor()
        && unsafe { mlirRankedTensorTypeGetEncoding(ty.to_raw()) }
            .ptr
            .is_null()
}

/// The width of a float, a signless integer or an `index`: the types that `arith` works on.
pub fn bits_of(ty: Type<'_>) -> Option<usize> {
    let raw = ty.to_raw();
    // SAFETY: each call is made only on the kind of type that it expects.
    unsafe {
        if ty.is_float() {
            Some(mlirFloatTypeGetWidth(raw) as usize)
        } else if ty.is_integer() && mlirIntegerTypeIsSignless(raw) {
            Some(mlirIntegerTypeGetWidth(raw) as usize)
        } else {
            ty.is_index().then_some(64)
        }
    }
}

/// The one number that fills a constant tensor or vector, if one does.
pub fn splat_of(attribute: Attribute<'_>) -> Option<Attribute<'_>> {
    let raw = attribute.to_raw();
    let is_numeric =
        attribute.is_dense_elements() && bits_of(attribute.r#type().element()).is_some();
    // SAFETY: each call is made only on the kind of attribute that it expects.
    unsafe {
        (is_numeric && mlirDenseElementsAttrIsSplat(raw))
            .then(|| Attribute::from_raw(mlirDenseElementsAttrGetSplatValue(raw)))
    }
}

#[test]
fn a_map_reads_back() {
    let context = Context::new();
    let results = [
        Linear::new(4, vec![-1]),
        Linear::new(0, vec![2, 0, 3]),
        Linear::number(7),
    ];
    let map = Linear::to_map(&context, 3, &results);
    assert_eq!(
        map.to_string(),
        "affine_map<(d0, d1, d2) -> (-d0 + 4, d0 * 2 + d2 * 3, 7)>"
    );
    assert_eq!(Linear::of_map(map), Some((3, results.to_vec())));
    let divides = Attribute::parse(&context, "affine_map<(d0) -> (d0 floordiv 2)>").unwrap();
    assert_eq!(Linear::of_map(divides), None);
}

#[test]
fn composing_substitutes() {
    let flipped = Linear::new(4, vec![-1]);
    assert_eq!(
        flipped.compose(std::slice::from_ref(&flipped)),
        Linear::dim(0)
    );
    assert_eq!(flipped.range(&[5]), 0..=4);
    assert!(!flipped.stays_below(5, &[6]));
}
