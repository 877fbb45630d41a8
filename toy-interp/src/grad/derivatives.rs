//! The derivative of each primitive.
//!
//! A rule takes `g`, the adjoint of the result `y`, and gives one operand's share of it. The caller
//! sums that over the axes along which the operand was broadcast.

use toy_ast::operation::BinaryOp::{self, Add, Div, Mul, Pow, Sub};
use toy_ast::operation::Predicate::{And, Equal, Greater, Less};
use toy_ast::operation::{ReduceOp, UnaryOp};

use super::tape::{Computed, Entry, Tape, Tensor};
use crate::numbers::Primitive;
use crate::rules;

/// What the tape must keep of a primitive.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Needs {
    /// Its derivative is 0.
    Nothing,
    /// It is linear.
    Shapes,
    Values,
}

pub(super) fn needs(primitive: &Primitive) -> Needs {
    match primitive {
        Primitive::Unary(UnaryOp::Floor)
        | Primitive::Compare(_)
        | Primitive::Reduce(ReduceOp::Argmax | ReduceOp::Argmin, _) => Needs::Nothing,
        Primitive::Binary(Add | Sub)
        | Primitive::Reduce(ReduceOp::Sum, _)
        | Primitive::Reshape
        | Primitive::Broadcast
        | Primitive::Permute(_)
        | Primitive::Read(_)
        | Primitive::Write(_)
        | Primitive::Accumulate(_) => Needs::Shapes,
        Primitive::Unary(_)
        | Primitive::Binary(_)
        | Primitive::Where
        | Primitive::Reduce(ReduceOp::Max | ReduceOp::Min, _)
        | Primitive::Matmul => Needs::Values,
    }
}

fn number(x: f64) -> Tensor {
    Tensor::scalar(x)
}

impl Tape {
    /// An operand's share of `g`, unless its derivative is 0.
    pub(super) fn share(
        &mut self,
        entry: &Entry,
        operand: usize,
        g: Tensor,
    ) -> Computed<Option<Tensor>> {
        let values = &entry.values;
        let shape = &entry.inputs[operand].shape;
        Ok(Some(match (&entry.primitive, operand) {
            (&Primitive::Unary(operator), _) => {
                self.of_unary(operator, &values[0], &values[1], &g)?
            }
            (&Primitive::Binary(operator), _) => self.of_binary(operator, operand, values, g)?,
            (Primitive::Compare(_), _) | (Primitive::Where, 0) => return Ok(None),
            (Primitive::Where, 1) => self.choose(&values[0], &g, &number(0.0))?,
            (Primitive::Where, _) => self.choose(&values[0], &number(0.0), &g)?,
            (&Primitive::Reduce(reduction, axis), _) => {
                let g = self.reshape(&g, &rules::reduced(shape, axis, true))?;
                match reduction {
                    ReduceOp::Sum => self.fill(&g, shape)?,
                    ReduceOp::Max | ReduceOp::Min => {
                        self.of_extreme(axis, &values[0], &values[1], &g)?
                    }
                    ReduceOp::Argmax | ReduceOp::Argmin => return Ok(None),
                }
            }
            (Primitive::Matmul, 0) => {
                let b = self.transposed(&values[1])?;
                self.matmul(&g, &b)?
            }
            (Primitive::Matmul, _) => {
                let a = self.transposed(&values[0])?;
                self.matmul(&a, &g)?
            }
            (Primitive::Reshape, _) => self.reshape(&g, shape)?,
            (Primitive::Broadcast, _) | (Primitive::Accumulate(_), 0) => g,
            (Primitive::Permute(axes), _) => {
                let mut inverse: Vec<usize> = (0..axes.len()).collect();
                inverse.sort_by_key(|&axis| axes[axis]);
                self.permute(&g, inverse)?
            }
            (Primitive::Read(selection), _) => {
                let zeros = self.zeros(shape)?;
                self.accumulate(zeros, selection, g)?
            }
            (Primitive::Write(selection), 0) => self.write(g, selection, number(0.0))?,
            (Primitive::Write(selection), _) => {
                let survives = selection.last_occurrences(self.span)?.into();
                let g = self.read(&g, selection)?;
                self.choose(&survives, &g, &number(0.0))?
            }
            (Primitive::Accumulate(selection), _) => self.read(&g, selection)?,
        }))
    }

    fn of_unary(&mut self, operator: UnaryOp, x: &Tensor, y: &Tensor, g: &Tensor) -> Computed {
        let slope = match operator {
            UnaryOp::Neg => number(-1.0),
            UnaryOp::Exp => y.clone(),
            UnaryOp::Log => return self.binary(Div, g, x),
            UnaryOp::Sqrt => self.binary(Div, &number(0.5), y)?,
            UnaryOp::Tanh => {
                let square = self.binary(Mul, y, y)?;
                self.binary(Sub, &number(1.0), &square)?
            }
            UnaryOp::Abs => {
                let positive = self.compare(Greater, x, &number(0.0))?;
                let negative = self.compare(Less, x, &number(0.0))?;
                self.binary(Sub, &positive, &negative)?
            }
            UnaryOp::Floor => number(0.0),
            UnaryOp::Sin => self.unary(UnaryOp::Cos, x)?,
            UnaryOp::Cos => {
                let sine = self.unary(UnaryOp::Sin, x)?;
                self.unary(UnaryOp::Neg, &sine)?
            }
        };
        self.binary(Mul, g, &slope)
    }

    /// The `values` are `a`, `b` and `y`.
    fn of_binary(
        &mut self,
        operator: BinaryOp,
        operand: usize,
        values: &[Tensor],
        g: Tensor,
    ) -> Computed {
        let slope = match (operator, operand) {
            (Add, _) | (Sub | BinaryOp::Rem, 0) => return Ok(g),
            (Sub, _) => number(-1.0),
            (Mul, _) => values[1 - operand].clone(),
            (Div, 0) => return self.binary(Div, &g, &values[1]),
            (Div, _) => {
                let ratio = self.binary(Div, &values[2], &values[1])?;
                self.unary(UnaryOp::Neg, &ratio)?
            }
            (BinaryOp::Rem, _) => {
                let ratio = self.binary(Div, &values[0], &values[1])?;
                let quotient = self.unary(UnaryOp::Floor, &ratio)?;
                self.unary(UnaryOp::Neg, &quotient)?
            }
            (Pow, 0) => self.power_by_base(&values[0], &values[1])?,
            (Pow, _) => {
                // `0 ** b` is flat.
                let base = self.choose(&values[0], &values[0], &number(1.0))?;
                let log = self.unary(UnaryOp::Log, &base)?;
                self.binary(Mul, &log, &values[2])?
            }
            (BinaryOp::Maximum | BinaryOp::Minimum, _) => {
                let wins = self.compare(Equal, &values[operand], &values[2])?;
                let ties = self.compare(Equal, &values[1 - operand], &values[2])?;
                let winners = self.binary(Add, &ties, &number(1.0))?;
                self.binary(Div, &wins, &winners)?
            }
        };
        self.binary(Mul, &g, &slope)
    }

    /// `b * a ** (b - 1)`, but 0 at `0 ** 0`, where that would be 0 times infinity.
    fn power_by_base(&mut self, a: &Tensor, b: &Tensor) -> Computed {
        let no_base = self.compare(Equal, a, &number(0.0))?;
        let no_exponent = self.compare(Equal, b, &number(0.0))?;
        let neither = self.compare(And, &no_base, &no_exponent)?;
        let lower = self.binary(Sub, b, &number(1.0))?;
        let exponent = self.choose(&neither, &number(0.0), &lower)?;
        let power = self.binary(Pow, a, &exponent)?;
        self.binary(Mul, b, &power)
    }

    /// The elements that equal a maximum or minimum share equally. `g` has kept the reduced axes.
    fn of_extreme(&mut self, axis: Option<usize>, x: &Tensor, y: &Tensor, g: &Tensor) -> Computed {
        let y = self.reshape(y, g.shape())?;
        let wins = self.compare(Equal, x, &y)?;
        let sum = Primitive::Reduce(ReduceOp::Sum, axis);
        let winners = self.apply(sum, vec![wins.clone()], g.shape())?;
        let each = self.binary(Div, g, &winners)?;
        self.binary(Mul, &each, &wins)
    }

    /// Transposes each matrix of a batch.
    fn transposed(&mut self, x: &Tensor) -> Computed {
        let rank = x.shape().len();
        let mut axes: Vec<usize> = (0..rank).collect();
        axes.swap(rank - 2, rank - 1);
        self.permute(x, axes)
    }
}
