//! Arithmetic that builds toy operations, so that a derivative reads as its formula.

mod arranging;

use crate::extensions::scalar_constant;
use crate::shapes::{self, Fault};
use crate::{BinaryOp, Predicate, ReduceOp, UnaryOp, build, types};
use std::ops::{Add, Div, Mul, Neg, Sub};
use toy_ast::ShapeError;
use toy_mlir::{Builder, TypeExt, Value};

/// A tensor of known shape, and the place where operations on it are built.
#[derive(Clone, Copy)]
pub(super) struct Term<'c> {
    b: Builder<'c>,
    operand: Operand<'c>,
}

/// A number has no operation until one is needed, so `1 * x` leaves nothing behind.
#[derive(Clone, Copy)]
pub(super) enum Operand<'c> {
    Number(f64),
    Value(Value<'c>),
}

impl From<f64> for Operand<'_> {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl<'c> From<Value<'c>> for Operand<'c> {
    fn from(value: Value<'c>) -> Self {
        scalar_constant(value).map_or(Self::Value(value), Self::Number)
    }
}

impl<'c> From<Term<'c>> for Operand<'c> {
    fn from(term: Term<'c>) -> Self {
        term.operand
    }
}

pub(super) fn shape(value: Value<'_>) -> Vec<usize> {
    value
        .ty()
        .shape()
        .expect("flattening leaves only tensors of known shape")
}

fn size(shape: &[usize]) -> usize {
    shape
        .iter()
        .fold(1, |count, &size| count.saturating_mul(size))
}

impl<'c> Term<'c> {
    pub(super) fn new(b: Builder<'c>, operand: impl Into<Operand<'c>>) -> Self {
        Self {
            b,
            operand: operand.into(),
        }
    }

    pub(super) fn number(b: Builder<'c>, number: f64) -> Self {
        Self::new(b, number)
    }

    pub(super) fn zeros(b: Builder<'c>, shape: &[usize]) -> Self {
        Self::number(b, 0.0).reshape(shape)
    }

    pub(super) fn range(b: Builder<'c>, count: usize) -> Self {
        Self::new(b, build::range(b, count))
    }

    /// Another tensor, at the same place.
    pub(super) fn with(self, operand: impl Into<Operand<'c>>) -> Self {
        Self::new(self.b, operand)
    }

    pub(super) fn builder(self) -> Builder<'c> {
        self.b
    }

    pub(super) fn value(self) -> Value<'c> {
        match self.operand {
            Operand::Number(number) => build::scalar(self.b, number),
            Operand::Value(value) => value,
        }
    }

    pub(super) fn as_number(self) -> Option<f64> {
        match self.operand {
            Operand::Number(number) => Some(number),
            Operand::Value(_) => None,
        }
    }

    pub(super) fn shape(self) -> Vec<usize> {
        match self.operand {
            Operand::Number(_) => Vec::new(),
            Operand::Value(value) => shape(value),
        }
    }

    pub(super) fn rank(self) -> usize {
        self.shape().len()
    }

    pub(super) fn size(self) -> usize {
        size(&self.shape())
    }

    /// The result of a new operation, with its shape. One that is too large is reported at the end of the pass.
    fn inferred(self, result: Value<'c>) -> Self {
        let op = result.definition().expect("it is a result");
        result.set_type(match shapes::infer(self.b.context(), op) {
            Ok(ty) => ty,
            Err(Fault::Shape(ShapeError::TooLarge { shape })) => {
                types::tensor(self.b.context(), &shape)
            }
            Err(fault) => panic!("a derivative's `{}` {fault}", op.name()),
        });
        self.with(result)
    }

    fn unary(self, operator: UnaryOp) -> Self {
        self.inferred(build::unary_op(self.b, operator, self.value()))
    }

    fn binary(self, operator: BinaryOp, other: impl Into<Operand<'c>>) -> Self {
        let other = self.with(other);
        match (self.as_number(), operator, other.as_number()) {
            (Some(a), _, Some(b)) => self.with(operator.apply(a, b)),
            (Some(1.0), BinaryOp::Mul, _) => other,
            (_, BinaryOp::Mul | BinaryOp::Pow, Some(1.0)) => self,
            (_, _, _) => self.inferred(build::binary_op(
                self.b,
                operator,
                self.value(),
                other.value(),
            )),
        }
    }

    fn compare(self, predicate: Predicate, other: impl Into<Operand<'c>>) -> Self {
        self.inferred(build::compare(
            self.b,
            predicate,
            self.value(),
            self.with(other).value(),
        ))
    }

    pub(super) fn log(self) -> Self {
        self.unary(UnaryOp::Log)
    }

    pub(super) fn sin(self) -> Self {
        self.unary(UnaryOp::Sin)
    }

    pub(super) fn cos(self) -> Self {
        self.unary(UnaryOp::Cos)
    }

    pub(super) fn floor(self) -> Self {
        self.unary(UnaryOp::Floor)
    }

    pub(super) fn pow(self, exponent: Self) -> Self {
        self.binary(BinaryOp::Pow, exponent)
    }

    pub(super) fn lt(self, other: impl Into<Operand<'c>>) -> Self {
        self.compare(Predicate::Less, other)
    }

    pub(super) fn gt(self, other: impl Into<Operand<'c>>) -> Self {
        self.compare(Predicate::Greater, other)
    }

    pub(super) fn eq(self, other: Self) -> Self {
        self.compare(Predicate::Equal, other)
    }

    pub(super) fn or(self, other: Self) -> Self {
        self.compare(Predicate::Or, other)
    }

    /// `where(self, a, b)`
    pub(super) fn select(self, a: impl Into<Operand<'c>>, b: impl Into<Operand<'c>>) -> Self {
        self.inferred(build::select(
            self.b,
            self.value(),
            self.with(a).value(),
            self.with(b).value(),
        ))
    }

    pub(super) fn sum(self, axis: Option<i64>) -> Self {
        if self.rank() == 0 {
            return self;
        }
        self.inferred(build::reduce_op(self.b, ReduceOp::Sum, self.value(), axis))
    }

    pub(super) fn matmul(self, other: Self) -> Self {
        self.inferred(build::matmul(self.b, self.value(), other.value()))
    }
}

impl Neg for Term<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        match self.as_number() {
            Some(number) => self.with(-number),
            None => self.unary(UnaryOp::Neg),
        }
    }
}

macro_rules! operators {
    ($($name:ident $method:ident),*) => {$(
        impl<'c, T: Into<Operand<'c>>> $name<T> for Term<'c> {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                self.binary(BinaryOp::$name, other)
            }
        }

        impl<'c> $name<Term<'c>> for f64 {
            type Output = Term<'c>;

            fn $method(self, other: Term<'c>) -> Term<'c> {
                other.with(self).binary(BinaryOp::$name, other)
            }
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div);
