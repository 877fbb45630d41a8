//! Reshapes, slices and single elements.

use super::types::{Tensor, Type, list};
use super::writer::Writer;
use std::fmt::{self, Display, Formatter};

/// A strided part of a tensor or a buffer.
pub(super) struct Slice {
    /// Each is a number or a value.
    pub(super) offsets: Vec<String>,
    pub(super) sizes: Vec<usize>,
    pub(super) strides: Vec<usize>,
    /// The sizes, perhaps without those that are 1.
    shape: Vec<usize>,
}

impl Display for Slice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { sizes, strides, .. } = self;
        write!(f, "[{}] {sizes:?} {strides:?}", list(&self.offsets))
    }
}

impl Writer {
    pub(super) fn collapse(&mut self) {
        let input = self.of_rank(2, 4);
        let joined = self.random.usize(1..input.ty.rank());
        let (mut groups, mut shape) = (Vec::<Vec<usize>>::new(), Vec::new());
        for (axis, &size) in input.ty.shape.iter().enumerate() {
            if axis == 0 || axis != joined && self.random.bool() {
                groups.push(Vec::new());
                shape.push(1);
            }
            groups.last_mut().unwrap().push(axis);
            *shape.last_mut().unwrap() *= size;
        }
        let ty = Type::new(&shape, input.ty.element);
        let text = format!(
            "tensor.collapse_shape {input} {groups:?} : {} into {ty}",
            input.ty
        );
        self.tensor(&ty, input.bound, text);
    }

    pub(super) fn expand(&mut self) {
        let input = self.of_rank(1, 3);
        let split = self.random.usize(..input.ty.rank());
        let (mut groups, mut shape) = (Vec::new(), Vec::new());
        for (axis, &size) in input.ty.shape.iter().enumerate() {
            let first = shape.len();
            if axis == split {
                let factors: Vec<_> = (1..=size).filter(|&it| size.is_multiple_of(it)).collect();
                let factor = self.pick(&factors);
                shape.extend([factor, size / factor]);
            } else {
                shape.push(size);
            }
            groups.push(Vec::from_iter(first..shape.len()));
        }
        let ty = Type::new(&shape, input.ty.element);
        let text = format!(
            "{input} {groups:?} output_shape {shape:?} : {} into {ty}",
            input.ty
        );
        self.tensor(&ty, input.bound, format!("tensor.expand_shape {text}"));
    }

    pub(super) fn slice(&mut self, whole: &[usize]) -> Slice {
        let mut sizes = Vec::new();
        for &size in whole {
            sizes.push(match self.random.usize(..7) {
                0 | 1 => size,
                2 => 1,
                3 => (size - 1).max(1),
                4 => size.div_ceil(2),
                5 => self.size(size),
                _ => self.random.usize(1..=size),
            });
        }
        let mut shape = sizes.clone();
        if self.random.bool() {
            shape.retain(|&size| size > 1);
        }
        let slice = self.place(whole, &sizes);
        Slice { shape, ..slice }
    }

    /// A slice of the given sizes, anywhere in the whole.
    pub(super) fn place(&mut self, whole: &[usize], sizes: &[usize]) -> Slice {
        let (mut offsets, mut strides) = (Vec::new(), Vec::new());
        for (&whole, &size) in whole.iter().zip(sizes) {
            let widest = (whole - 1).checked_div(size - 1).unwrap_or(1);
            let stride = self.pick(&[1, 1, 2, 3]).min(widest);
            let places = whole - (size - 1) * stride;
            offsets.push(if places > 1 && self.one_in(3) {
                self.unknown_index(places)
            } else {
                self.random.usize(..places).to_string()
            });
            strides.push(stride);
        }
        Slice {
            offsets,
            sizes: sizes.to_vec(),
            strides,
            shape: sizes.to_vec(),
        }
    }

    fn take(&mut self, whole: &Tensor, slice: &Slice) -> Tensor {
        let ty = Type::new(&slice.shape, whole.ty.element);
        let text = format!("tensor.extract_slice {whole}{slice} : {} to {ty}", whole.ty);
        self.tensor(&ty, whole.bound, text)
    }

    pub(super) fn extract_slice(&mut self) {
        let whole = self.of_rank(1, 4);
        let slice = self.slice(&whole.ty.shape);
        self.take(&whole, &slice);
    }

    pub(super) fn insert_slice(&mut self) {
        let whole = self.of_rank(1, 4);
        self.replace_slice(&whole);
    }

    /// Puts in a slice: other data, its own changed, or that of another place, which may overlap.
    pub(super) fn replace_slice(&mut self, whole: &Tensor) -> Tensor {
        let slice = self.slice(&whole.ty.shape);
        let mut part = match self.random.usize(..3) {
            0 => self.of_type(&Type::new(&slice.shape, whole.ty.element)),
            1 => self.take(whole, &slice),
            _ => {
                let mut other = self.place(&whole.ty.shape, &slice.sizes);
                other.shape.clone_from(&slice.shape);
                self.take(whole, &other)
            }
        };
        if !self.one_in(3) {
            part = self.update(&part);
        }
        self.used.extend([part.number, whole.number]);
        let types = format!("{} into {}", part.ty, whole.ty);
        let text = format!("tensor.insert_slice {part} into {whole}{slice} : {types}");
        self.tensor(&whole.ty, whole.bound.max(part.bound), text)
    }

    pub(super) fn indices(&mut self, shape: &[usize]) -> String {
        list(shape.iter().map(|&size| {
            if self.one_in(3) {
                return self.unknown_index(size);
            }
            let index = self.random.usize(..size);
            self.index(index)
        }))
    }

    pub(super) fn extract(&mut self) {
        let tensor = self.any();
        let indices = self.indices(&tensor.ty.shape);
        let text = format!("tensor.extract {tensor}[{indices}] : {}", tensor.ty);
        let scalar = self.operation(tensor.ty.element, tensor.bound, text);
        self.scope.scalars.push(scalar);
        // One element says little of the others.
        self.used.remove(&tensor.number);
    }

    pub(super) fn insert(&mut self) {
        let tensor = self.any();
        self.replace_element(&tensor);
    }

    pub(super) fn replace_element(&mut self, tensor: &Tensor) -> Tensor {
        let scalar = self.scalar(tensor.ty.element);
        let indices = self.indices(&tensor.ty.shape);
        let text = format!(
            "tensor.insert {scalar} into {tensor}[{indices}] : {}",
            tensor.ty
        );
        self.tensor(&tensor.ty, tensor.bound.max(scalar.bound), text)
    }
}
