//! Applies primitives, and during a `grad` records those that its variable reaches.

use std::rc::Rc;

use toy_ast::operation::{BinaryOp, Predicate, UnaryOp};
use toy_ast::{Diagnostic, Span};

use super::derivatives::{self, Needs};
use crate::numbers::{self, Array, Primitive, elements};
use crate::rules;
use crate::selection::Selection;

/// A tensor, unless memory is short.
pub(crate) type Computed<T = Tensor> = Result<T, Diagnostic>;

#[derive(Clone)]
pub(crate) struct Tensor {
    pub(crate) array: Array,
    /// The entry of the tape that made it, if a variable of `grad` reaches it.
    pub(super) entry: Option<usize>,
}

impl From<Array> for Tensor {
    fn from(array: Array) -> Self {
        Self { array, entry: None }
    }
}

impl Tensor {
    pub(crate) fn scalar(x: f64) -> Self {
        Array::from_elem(&[][..], x).into()
    }

    pub(crate) fn shape(&self) -> &[usize] {
        self.array.shape()
    }

    /// The first element, typically the only one.
    pub(crate) fn number(&self) -> f64 {
        elements(&self.array)[0]
    }
}

/// A primitive that has been applied.
pub(super) struct Entry {
    pub(super) primitive: Primitive,
    pub(super) inputs: Vec<Input>,
    /// The operands and then the result, if the derivative needs them. To hold others would keep
    /// them from being updated in place.
    pub(super) values: Vec<Tensor>,
}

/// Where an operand came from.
pub(super) struct Input {
    pub(super) entry: Option<usize>,
    pub(super) shape: Vec<usize>,
}

impl From<&Tensor> for Input {
    fn from(tensor: &Tensor) -> Self {
        Self {
            entry: tensor.entry,
            shape: tensor.shape().to_vec(),
        }
    }
}

#[derive(Default)]
pub(crate) struct Tape {
    pub(super) entries: Vec<Rc<Entry>>,
    /// How many `grad`s are running their function.
    pub(super) depth: usize,
    /// The operation to blame if memory is short.
    pub(super) span: Span,
}

impl Tape {
    /// Gets ready for the operation at `span`.
    pub(crate) fn at(&mut self, span: Span) -> &mut Self {
        self.span = span;
        self
    }

    /// Applies a primitive whose result has this shape.
    pub(crate) fn apply(
        &mut self,
        primitive: Primitive,
        operands: Vec<Tensor>,
        shape: &[usize],
    ) -> Computed {
        let is_reached = self.depth > 0 && operands.iter().any(|x| x.entry.is_some());
        let needs = derivatives::needs(&primitive);
        if !is_reached || needs == Needs::Nothing {
            return self.compute(&primitive, operands, shape);
        }
        let inputs = operands.iter().map(Input::from).collect();
        let mut values = Vec::new();
        if needs == Needs::Values {
            values.clone_from(&operands);
        }
        let mut result = self.compute(&primitive, operands, shape)?;
        result.entry = Some(self.entries.len());
        if needs == Needs::Values {
            values.push(result.clone());
        }
        self.entries.push(Rc::new(Entry {
            primitive,
            inputs,
            values,
        }));
        Ok(result)
    }

    fn compute(&self, primitive: &Primitive, operands: Vec<Tensor>, shape: &[usize]) -> Computed {
        let arrays = operands.into_iter().map(|tensor| tensor.array).collect();
        Ok(numbers::compute(primitive, arrays, shape, self.span)?.into())
    }

    fn elementwise(&mut self, primitive: Primitive, operands: &[&Tensor]) -> Computed {
        let shapes: Vec<_> = operands.iter().map(|tensor| tensor.shape()).collect();
        let shape = rules::broadcast(&shapes).expect("the shapes fit");
        self.apply(
            primitive,
            operands.iter().copied().cloned().collect(),
            &shape,
        )
    }

    pub(crate) fn unary(&mut self, operator: UnaryOp, x: &Tensor) -> Computed {
        self.elementwise(Primitive::Unary(operator), &[x])
    }

    pub(crate) fn binary(&mut self, operator: BinaryOp, a: &Tensor, b: &Tensor) -> Computed {
        self.elementwise(Primitive::Binary(operator), &[a, b])
    }

    pub(super) fn compare(&mut self, predicate: Predicate, a: &Tensor, b: &Tensor) -> Computed {
        self.elementwise(Primitive::Compare(predicate), &[a, b])
    }

    pub(super) fn choose(&mut self, condition: &Tensor, a: &Tensor, b: &Tensor) -> Computed {
        self.elementwise(Primitive::Where, &[condition, a, b])
    }

    pub(crate) fn matmul(&mut self, a: &Tensor, b: &Tensor) -> Computed {
        let shape = rules::matmul(a.shape(), b.shape()).expect("the shapes fit");
        self.apply(Primitive::Matmul, vec![a.clone(), b.clone()], &shape)
    }

    pub(crate) fn reshape(&mut self, x: &Tensor, shape: &[usize]) -> Computed {
        if x.shape() == shape {
            return Ok(x.clone());
        }
        self.apply(Primitive::Reshape, vec![x.clone()], shape)
    }

    /// Reshapes a tensor that has enough elements, and broadcasts any other.
    pub(crate) fn fill(&mut self, x: &Tensor, shape: &[usize]) -> Computed {
        if x.array.len() == shape.iter().product() {
            return self.reshape(x, shape);
        }
        self.apply(Primitive::Broadcast, vec![x.clone()], shape)
    }

    pub(crate) fn zeros(&mut self, shape: &[usize]) -> Computed {
        self.fill(&Tensor::scalar(0.0), shape)
    }

    pub(crate) fn permute(&mut self, x: &Tensor, axes: Vec<usize>) -> Computed {
        let shape: Vec<_> = axes.iter().map(|&axis| x.shape()[axis]).collect();
        self.apply(Primitive::Permute(axes), vec![x.clone()], &shape)
    }

    pub(crate) fn read(&mut self, x: &Tensor, selection: &Rc<Selection>) -> Computed {
        let read = Primitive::Read(selection.clone());
        self.apply(read, vec![x.clone()], &selection.shape)
    }

    pub(crate) fn write(
        &mut self,
        x: Tensor,
        selection: &Rc<Selection>,
        value: Tensor,
    ) -> Computed {
        let shape = x.shape().to_vec();
        self.apply(Primitive::Write(selection.clone()), vec![x, value], &shape)
    }

    pub(crate) fn accumulate(
        &mut self,
        x: Tensor,
        selection: &Rc<Selection>,
        value: Tensor,
    ) -> Computed {
        let shape = x.shape().to_vec();
        self.apply(
            Primitive::Accumulate(selection.clone()),
            vec![x, value],
            &shape,
        )
    }
}
