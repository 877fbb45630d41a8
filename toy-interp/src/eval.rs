//! Walks a program: variables, structs, calls and loops. What a tensor is, it leaves to a domain.

use std::rc::Rc;

use toy_ast::program::{ExprId, ExprKind, Function, Linkage, Stmt, StmtKind, Tensor, Type};
use toy_ast::{Builtin, CallFrame, Program, ShapeError, Span, shape_text};

use crate::{Error, Options, rules};

/// A tensor, or a struct of values. Values never change, so a copy shares everything.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Value<T> {
    Tensor(T),
    Struct(Rc<[Value<T>]>),
}

/// What a call gives: a value, unless the function returns none.
pub(crate) type Outcome<T> = Result<Option<Value<T>>, Error>;

/// One meaning of "tensor". The evaluator has checked the shapes before it asks for an operation.
pub(crate) trait Domain: Sized {
    type Tensor: Clone;

    fn shape(tensor: &Self::Tensor) -> &[usize];

    fn constant(tensor: &Tensor) -> Self::Tensor;

    /// How many rounds to make of a loop with this count.
    fn rounds(count: usize) -> usize;

    /// Rearranges the elements, or repeats the only one.
    fn reshape(tensor: Self::Tensor, shape: &[usize], span: Span) -> Result<Self::Tensor, Error>;

    /// The shape of a file for which the program declares none.
    fn file_shape(&mut self, path: &str, span: Span) -> Result<Vec<usize>, Error>;

    /// Performs an operation whose result, if it has one, has this shape.
    fn apply(
        &mut self,
        builtin: &Builtin,
        operands: &[Self::Tensor],
        shape: &[usize],
        span: Span,
    ) -> Outcome<Self::Tensor>;

    /// Performs the call at `span`, typically by [`Evaluator::run`].
    fn call(
        evaluator: &mut Evaluator<Self>,
        function: usize,
        arguments: Vec<Value<Self::Tensor>>,
        span: Span,
    ) -> Outcome<Self::Tensor>;
}

pub(crate) struct Evaluator<'a, D: Domain> {
    pub(crate) program: &'a Program,
    pub(crate) domain: D,
    options: &'a Options,
    /// The calls under way, outermost first.
    calls: Vec<Call<D::Tensor>>,
}

struct Call<T> {
    function: usize,
    arguments: Vec<Value<T>>,
    span: Span,
}

/// The variables of one call.
struct Frame<'a, T> {
    function: &'a Function,
    slots: Vec<Option<Value<T>>>,
}

impl<'a, D: Domain> Evaluator<'a, D> {
    pub(crate) fn new(program: &'a Program, options: &'a Options, domain: D) -> Self {
        Self {
            program,
            domain,
            options,
            calls: Vec::new(),
        }
    }

    /// Runs the body of a function.
    pub(crate) fn run(
        &mut self,
        function: usize,
        arguments: Vec<Value<D::Tensor>>,
    ) -> Outcome<D::Tensor> {
        let function = &self.program.functions[function];
        let mut slots: Vec<_> = arguments.into_iter().map(Some).collect();
        slots.resize(function.slots.len(), None);
        self.block(&function.body, &mut Frame { function, slots })
    }

    fn block(&mut self, body: &[Stmt], frame: &mut Frame<D::Tensor>) -> Outcome<D::Tensor> {
        for stmt in body {
            match stmt.kind {
                StmtKind::Declare { slot, value } => {
                    frame.slots[slot] = Some(match &frame.function.slots[slot].ty {
                        Type::Shape(shape) => {
                            let tensor = self.tensor(value, frame)?;
                            rules::reshape(D::shape(&tensor), shape)
                                .map_err(|error| self.fail(error, stmt.span, &[value]))?;
                            Value::Tensor(D::reshape(tensor, shape, stmt.span)?)
                        }
                        Type::Any | Type::Struct(_) => self.value(value, frame)?,
                    });
                }
                StmtKind::Assign { slot, value } => self.assign(slot, value, stmt.span, frame)?,
                StmtKind::Expr(expr) => {
                    self.expr(expr, frame)?;
                }
                StmtKind::Return(value) => {
                    return value.map(|value| self.value(value, frame)).transpose();
                }
                StmtKind::For {
                    slot,
                    count,
                    ref body,
                    ..
                } => {
                    for round in 0..D::rounds(count) {
                        let counter = Tensor {
                            shape: Vec::new(),
                            values: vec![round as f64],
                        };
                        frame.slots[slot] = Some(Value::Tensor(D::constant(&counter)));
                        with_stack(|| self.block(body, frame))?;
                    }
                }
            }
        }
        Ok(None)
    }

    fn assign(
        &mut self,
        slot: usize,
        value: ExprId,
        span: Span,
        frame: &mut Frame<D::Tensor>,
    ) -> Result<(), Error> {
        let new = self.value(value, frame)?;
        let old = frame.slots[slot]
            .as_ref()
            .expect("a variable is declared before it is assigned");
        if !Self::same_shape(old, &new) {
            let error = ShapeError::Assignment {
                old: Self::describe(old),
                new: Self::describe(&new),
            };
            let name = Span::new(
                span.start,
                span.start + frame.function.slots[slot].name.len() as u32,
            );
            return Err(error
                .into_diagnostic(span, &[name, self.program[value].span], &self.trace())
                .into());
        }
        frame.slots[slot] = Some(new);
        Ok(())
    }

    fn expr(&mut self, id: ExprId, frame: &Frame<D::Tensor>) -> Outcome<D::Tensor> {
        let expr = &self.program[id];
        Ok(match &expr.kind {
            ExprKind::Constant(tensor) => Some(Value::Tensor(D::constant(tensor))),
            ExprKind::Struct(fields) => Some(Value::Struct(self.values(fields, frame)?.into())),
            ExprKind::Variable(slot) => frame.slots[*slot].clone(),
            ExprKind::Field(base, index) => match self.value(*base, frame)? {
                Value::Struct(fields) => Some(fields[*index].clone()),
                Value::Tensor(_) => {
                    unreachable!("a checked program takes fields only from structs")
                }
            },
            ExprKind::Call(function, arguments) => {
                self.call(*function, arguments, expr.span, frame)?
            }
            ExprKind::Builtin(builtin, ids) => {
                let operands = ids
                    .iter()
                    .map(|&id| self.tensor(id, frame))
                    .collect::<Result<Vec<_>, _>>()?;
                let shape = if let Builtin::Load { path, shape: None } = builtin {
                    self.domain.file_shape(path, expr.span)?
                } else {
                    let shapes: Vec<_> = operands.iter().map(D::shape).collect();
                    rules::result(builtin, &shapes, self.options)
                        .map_err(|error| self.fail(error, expr.span, ids))?
                };
                self.domain.apply(builtin, &operands, &shape, expr.span)?
            }
        })
    }

    fn call(
        &mut self,
        function: usize,
        ids: &[ExprId],
        span: Span,
        frame: &Frame<D::Tensor>,
    ) -> Outcome<D::Tensor> {
        let callee = &self.program.functions[function];
        let arguments = self.values(ids, frame)?;
        if callee.linkage != Linkage::Private {
            for ((param, argument), &id) in callee.params().iter().zip(&arguments).zip(ids) {
                if let (Type::Shape(expected), Value::Tensor(found)) = (&param.ty, argument) {
                    rules::argument(&callee.name, expected, D::shape(found))
                        .map_err(|error| self.fail(error, span, &[id]))?;
                }
            }
        }
        self.calls.push(Call {
            function,
            arguments: arguments.clone(),
            span,
        });
        let outcome = with_stack(|| D::call(self, function, arguments, span));
        self.calls.pop();
        outcome
    }

    fn value(&mut self, id: ExprId, frame: &Frame<D::Tensor>) -> Result<Value<D::Tensor>, Error> {
        let value = with_stack(|| self.expr(id, frame))?;
        Ok(value.expect("a checked program has a value wherever it needs one"))
    }

    fn values(
        &mut self,
        ids: &[ExprId],
        frame: &Frame<D::Tensor>,
    ) -> Result<Vec<Value<D::Tensor>>, Error> {
        ids.iter().map(|&id| self.value(id, frame)).collect()
    }

    fn tensor(&mut self, id: ExprId, frame: &Frame<D::Tensor>) -> Result<D::Tensor, Error> {
        match self.value(id, frame)? {
            Value::Tensor(tensor) => Ok(tensor),
            Value::Struct(_) => {
                unreachable!("a checked program has no struct where it needs a tensor")
            }
        }
    }

    fn same_shape(a: &Value<D::Tensor>, b: &Value<D::Tensor>) -> bool {
        match (a, b) {
            (Value::Tensor(a), Value::Tensor(b)) => D::shape(a) == D::shape(b),
            (Value::Struct(a), Value::Struct(b)) => {
                a.iter().zip(b.iter()).all(|(a, b)| Self::same_shape(a, b))
            }
            (Value::Tensor(_), Value::Struct(_)) | (Value::Struct(_), Value::Tensor(_)) => false,
        }
    }

    fn describe(value: &Value<D::Tensor>) -> String {
        match value {
            Value::Tensor(tensor) => shape_text(D::shape(tensor)),
            Value::Struct(fields) => {
                let fields: Vec<String> = fields.iter().map(Self::describe).collect();
                format!("{{{}}}", fields.join(", "))
            }
        }
    }

    fn trace(&self) -> Vec<CallFrame> {
        let frame = |call: &Call<D::Tensor>| CallFrame {
            function: self.program.functions[call.function].name.clone(),
            span: call.span,
            arguments: call.arguments.iter().map(Self::describe).collect(),
        };
        self.calls.iter().map(frame).collect()
    }

    pub(crate) fn fail(&self, error: ShapeError, span: Span, operands: &[ExprId]) -> Error {
        let operands: Vec<Span> = operands.iter().map(|&id| self.program[id].span).collect();
        error.into_diagnostic(span, &operands, &self.trace()).into()
    }
}

/// Runs one level of a recursion whose depth the program decides, growing the stack when it is low.
fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(512 << 10, 8 << 20, level)
}
