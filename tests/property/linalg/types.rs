//! The types and values of a generated program. Each prints as it is written in MLIR.

use std::fmt::{self, Display, Formatter};

/// Every whole number up to this size is an `f32`.
pub(super) const EXACT: u64 = 1 << 24;
/// The bound on fresh data, and on what has been brought down.
pub(super) const SMALL: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Element {
    F32,
    F64,
    I8,
    I32,
    I64,
}

impl Element {
    pub(super) const ALL: [Self; 5] = [Self::F32, Self::F64, Self::I8, Self::I32, Self::I64];

    pub(super) fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }

    pub(super) fn bits(self) -> usize {
        match self {
            Self::I8 => 8,
            Self::F32 | Self::I32 => 32,
            Self::F64 | Self::I64 => 64,
        }
    }

    pub(super) fn literal(self, value: i64) -> String {
        format!("{value}{}", if self.is_float() { ".0" } else { "" })
    }

    /// Of two things, that for this kind of number.
    pub(super) fn choose<T>(self, for_floats: T, for_integers: T) -> T {
        if self.is_float() {
            for_floats
        } else {
            for_integers
        }
    }
}

impl Display for Element {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.choose('f', 'i'), self.bits())
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Type {
    pub(super) shape: Vec<usize>,
    pub(super) element: Element,
}

impl Type {
    pub(super) fn new(shape: &[usize], element: Element) -> Self {
        let shape = shape.to_vec();
        Self { shape, element }
    }

    pub(super) fn rank(&self) -> usize {
        self.shape.len()
    }

    pub(super) fn count(&self) -> usize {
        self.shape.iter().product()
    }

    /// Such as `2x3xf32`.
    pub(super) fn contents(&self) -> String {
        let sizes: String = self.shape.iter().map(|size| format!("{size}x")).collect();
        format!("{sizes}{}", self.element)
    }
}

impl Display for Type {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "tensor<{}>", self.contents())
    }
}

#[derive(Clone)]
pub(super) struct Tensor {
    pub(super) number: usize,
    pub(super) ty: Type,
    /// No element is larger. For integers it is [`SMALL`], and means nothing.
    pub(super) bound: u64,
    /// How far an element may be from upstream's, as a part of that; 0 for whole numbers.
    pub(super) tolerance: f64,
}

impl Display for Tensor {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "%t{}", self.number)
    }
}

#[derive(Clone)]
pub(super) struct Scalar {
    pub(super) name: String,
    pub(super) element: Element,
    /// As for a tensor.
    pub(super) bound: u64,
}

impl Display for Scalar {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// With commas between.
pub(super) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(", ")
}

pub(super) fn types_of(tensors: &[Tensor]) -> String {
    list(tensors.iter().map(|tensor| &tensor.ty))
}

/// Such as `%t1, %t2 : tensor<2xf32>, tensor<i8>`.
pub(super) fn typed(tensors: &[Tensor]) -> String {
    format!("{} : {}", list(tensors), types_of(tensors))
}
