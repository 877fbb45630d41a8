//! The real run: what each operation computes.

use std::io::{self, Write};

use ndarray::{ArcArray, ArrayView2, Axis, IxDyn};
use toy_ast::program::Tensor;
use toy_ast::{Binary, Builtin, Reduction, Span, Unary};

use crate::eval::{Domain, Evaluator, Outcome, Value};
use crate::memory::collect;
use crate::shapes::FileShapes;
use crate::{Error, npy, rules};

/// A tensor. Its elements are always in row-major order.
pub(crate) type Array = ArcArray<f64, IxDyn>;

pub(crate) struct Numbers<'a> {
    pub(crate) out: &'a mut dyn Write,
    /// What the dry run found, and the files must still have.
    pub(crate) file_shapes: FileShapes,
}

impl Domain for Numbers<'_> {
    type Tensor = Array;

    fn shape(tensor: &Array) -> &[usize] {
        tensor.shape()
    }

    fn constant(Tensor { shape, values }: &Tensor) -> Array {
        Array::from_shape_vec(shape.as_slice(), values.clone()).expect("a literal is rectangular")
    }

    fn rounds(count: usize) -> usize {
        count
    }

    fn reshape(tensor: Array, shape: &[usize], span: Span) -> Result<Array, Error> {
        Ok(collect(shape, span, tensor.iter().copied().cycle())?)
    }

    fn file_shape(&mut self, path: &str, _: Span) -> Result<Vec<usize>, Error> {
        Ok(self.file_shapes[path].clone())
    }

    fn apply(
        &mut self,
        builtin: &Builtin,
        operands: &[Array],
        shape: &[usize],
        span: Span,
    ) -> Outcome<Array> {
        let result = match *builtin {
            Builtin::Print => {
                print(self.out, &operands[0])?;
                return Ok(None);
            }
            Builtin::Save { ref path } => {
                self.out.flush()?;
                npy::save(path, &operands[0], span)?;
                return Ok(None);
            }
            Builtin::Load { ref path, .. } => npy::load(path, shape, span),
            Builtin::Range(count) => collect(shape, span, (0..count).map(|index| index as f64)),
            Builtin::Transpose => collect(shape, span, operands[0].t().iter().copied()),
            Builtin::Unary(operator) => {
                collect(shape, span, operands[0].iter().map(|&x| unary(operator, x)))
            }
            Builtin::Binary(operator) => {
                let [lhs, rhs] =
                    [0, 1].map(|side| operands[side].broadcast(shape).expect("the shapes fit"));
                collect(
                    shape,
                    span,
                    lhs.iter().zip(&rhs).map(|(&a, &b)| binary(operator, a, b)),
                )
            }
            Builtin::Reduce { reduction, axis } => {
                match axis.and_then(|axis| rules::axis_index(axis, operands[0].ndim())) {
                    Some(axis) => {
                        let lanes = operands[0].lanes(Axis(axis)).into_iter();
                        collect(shape, span, lanes.map(|lane| reduce(reduction, lane)))
                    }
                    None => collect(shape, span, [reduce(reduction, &operands[0])]),
                }
            }
            Builtin::Matmul => {
                // A vector is one row on the left, and one column on the right.
                let inner = operands[1].shape()[0];
                let lhs = matrix(&operands[0], operands[0].len() / inner);
                let rhs = matrix(&operands[1], inner);
                let products = lhs.rows().into_iter().flat_map(|row| {
                    let dot =
                        move |column| row.iter().zip(column).fold(0.0, |sum, (a, b)| sum + a * b);
                    rhs.columns().into_iter().map(dot)
                });
                collect(shape, span, products)
            }
        };
        Ok(Some(Value::Tensor(result?)))
    }

    fn call(
        evaluator: &mut Evaluator<Self>,
        function: usize,
        arguments: Vec<Value<Array>>,
        _: Span,
    ) -> Outcome<Array> {
        evaluator.run(function, arguments)
    }
}

fn unary(operator: Unary, x: f64) -> f64 {
    match operator {
        Unary::Neg => -x,
        Unary::Exp => x.exp(),
        Unary::Log => x.ln(),
        Unary::Sqrt => x.sqrt(),
        Unary::Tanh => x.tanh(),
        Unary::Abs => x.abs(),
    }
}

fn binary(operator: Binary, a: f64, b: f64) -> f64 {
    match operator {
        Binary::Add => a + b,
        Binary::Sub => a - b,
        Binary::Mul => a * b,
        Binary::Div => a / b,
        // As in IEEE 754-2019, NaN propagates, and -0 is less than +0.
        Binary::Maximum | Binary::Minimum if a.is_nan() || b.is_nan() => f64::NAN,
        Binary::Maximum => std::cmp::max_by(a, b, f64::total_cmp),
        Binary::Minimum => std::cmp::min_by(a, b, f64::total_cmp),
    }
}

fn reduce<'a>(reduction: Reduction, elements: impl IntoIterator<Item = &'a f64>) -> f64 {
    let (operator, start) = match reduction {
        Reduction::Sum => (Binary::Add, 0.0),
        Reduction::Max => (Binary::Maximum, f64::NEG_INFINITY),
        Reduction::Min => (Binary::Minimum, f64::INFINITY),
    };
    elements
        .into_iter()
        .fold(start, |total, &x| binary(operator, total, x))
}

fn matrix(tensor: &Array, rows: usize) -> ArrayView2<'_, f64> {
    let shape = (rows, tensor.len() / rows);
    tensor
        .view()
        .into_shape_with_order(shape)
        .expect("the elements are in row-major order")
}

/// Writes each element as C's `"%f "`, and a newline wherever an axis other than the first ends.
fn print(out: &mut dyn Write, tensor: &Array) -> io::Result<()> {
    let periods: Vec<usize> = match tensor.ndim() {
        0 | 1 => vec![tensor.len()],
        rank => (1..rank)
            .map(|axis| tensor.shape()[axis..].iter().product())
            .collect(),
    };
    for (index, element) in tensor.iter().enumerate() {
        if element.is_nan() {
            write!(out, "nan ")?;
        } else {
            write!(out, "{element:.6} ")?;
        }
        for _ in periods.iter().filter(|&period| (index + 1) % period == 0) {
            writeln!(out)?;
        }
    }
    Ok(())
}
