//! The real run: variables, structs and calls. The dry run has checked every shape.

mod control;
mod indexing;
mod operations;

use std::io::Write;
use std::mem;

use toy_ast::Span;
use toy_ast::checked::{ExprId, ExprKind, Function, Place, Program, Stmt, StmtKind, Type};
use toy_ast::requirement::Requirement;

use crate::dry::FileShapes;
use crate::grad::tape::{Tape, Tensor};
use crate::numbers::Array;
use crate::statics::Statics;
use crate::value::Value;
use crate::{Error, Options, rules, with_stack};

type Outcome<T> = Result<T, Error>;

/// Runs `main`. The files must still have the shapes that the dry run found.
pub(crate) fn run(
    program: &Program,
    options: &Options,
    file_shapes: &FileShapes,
    main: usize,
    out: &mut dyn Write,
) -> Outcome<()> {
    let mut evaluator = Evaluator {
        program,
        options,
        file_shapes,
        out,
        tape: Tape::default(),
    };
    let main = &program.functions[main];
    evaluator.body(main, Vec::new(), Statics::new(program, main, []))?;
    Ok(())
}

struct Evaluator<'a> {
    program: &'a Program,
    options: &'a Options,
    file_shapes: &'a FileShapes,
    out: &'a mut dyn Write,
    tape: Tape,
}

/// The variables of one call.
struct Frame<'a> {
    function: &'a Function,
    slots: Vec<Value<Tensor>>,
    statics: Statics<'a>,
}

/// How a statement ends.
enum Exit {
    Next,
    Break,
    Continue,
    Return(Option<Value<Tensor>>),
}

impl Frame<'_> {
    fn place(&mut self, place: &Place) -> &mut Value<Tensor> {
        self.slots[place.slot].part_mut(&place.fields)
    }

    /// Takes a value that is about to be replaced, so that its last holder can update it in place.
    fn take(&mut self, place: &Place) -> Value<Tensor> {
        mem::replace(self.place(place), Value::vacant())
    }
}

impl<'a> Evaluator<'a> {
    fn body(
        &mut self,
        function: &'a Function,
        mut slots: Vec<Value<Tensor>>,
        statics: Statics<'a>,
    ) -> Outcome<Option<Value<Tensor>>> {
        slots.resize(function.slots.len(), Value::vacant());
        let mut frame = Frame {
            function,
            slots,
            statics,
        };
        Ok(match self.block(&function.body, &mut frame)? {
            Exit::Return(value) => value,
            Exit::Next | Exit::Break | Exit::Continue => None,
        })
    }

    fn block(&mut self, body: &[Stmt], frame: &mut Frame<'a>) -> Outcome<Exit> {
        for stmt in body {
            let exit = with_stack(|| self.statement(stmt, frame))?;
            if !matches!(exit, Exit::Next) {
                return Ok(exit);
            }
        }
        Ok(Exit::Next)
    }

    fn statement(&mut self, stmt: &Stmt, frame: &mut Frame<'a>) -> Outcome<Exit> {
        match &stmt.kind {
            &StmtKind::Declare { slot, value } => self.declare(slot, value, stmt.span, frame)?,
            StmtKind::Assign { place, value } => self.assign(place, *value, frame)?,
            StmtKind::Update {
                place,
                subscripts,
                operator,
                value,
            } => self.update(place, subscripts, *operator, *value, stmt.span, frame)?,
            StmtKind::Expr(expr) => drop(self.expr(*expr, frame)?),
            StmtKind::Return(value) => {
                let value = value.map(|value| self.value(value, frame));
                return Ok(Exit::Return(value.transpose()?));
            }
            StmtKind::If {
                branches,
                otherwise,
            } => return self.choose(branches, otherwise, frame),
            StmtKind::While(branch) => return self.repeat(branch, frame),
            StmtKind::For {
                slot,
                start,
                stop,
                step,
                body,
            } => return self.count(*slot, [*start, Some(*stop), *step], body, frame),
            StmtKind::Break => return Ok(Exit::Break),
            StmtKind::Continue => return Ok(Exit::Continue),
        }
        Ok(Exit::Next)
    }

    fn declare(
        &mut self,
        slot: usize,
        id: ExprId,
        span: Span,
        frame: &mut Frame<'a>,
    ) -> Outcome<()> {
        let mut value = self.value(id, frame)?;
        if let Type::Shape(shape) = &frame.function.slots[slot].ty {
            value = Value::Tensor(self.tape.at(span).fill(&value.into_tensor(), shape)?);
        }
        frame.slots[slot] = value;
        frame.statics.declare(slot, id);
        Ok(())
    }

    fn assign(&mut self, place: &Place, id: ExprId, frame: &mut Frame<'a>) -> Outcome<()> {
        let value = if let ExprKind::Call(function, ids) = &self.program[id].kind {
            // In `a = f(a)`, only `f` needs the old value.
            let arguments = self.values(ids, frame)?;
            frame.take(place);
            let result = self.call(*function, ids, arguments, frame)?;
            result.expect("a checked program has a value wherever it needs one")
        } else {
            self.value(id, frame)?
        };
        *frame.place(place) = value;
        Ok(())
    }

    /// The value of an expression, unless it is a call that has none.
    fn expr(&mut self, id: ExprId, frame: &Frame<'a>) -> Outcome<Option<Value<Tensor>>> {
        let expr = &self.program[id];
        Ok(Some(match &expr.kind {
            ExprKind::Constant(constant) => {
                let array = Array::from_shape_vec(&constant.shape[..], constant.values.clone());
                Value::Tensor(array.expect("a literal is rectangular").into())
            }
            ExprKind::Struct(fields) => Value::Struct(self.values(fields, frame)?.into()),
            ExprKind::Variable(slot) => frame.slots[*slot].clone(),
            ExprKind::Field(base, index) => self.value(*base, frame)?.part(&[*index]).clone(),
            ExprKind::Call(function, ids) => {
                let arguments = self.values(ids, frame)?;
                return self.call(*function, ids, arguments, frame);
            }
            ExprKind::Grad(function, ids) => self.grad(*function, ids, expr.span, frame)?,
            ExprKind::Index(base, subscripts) => {
                Value::Tensor(self.index(*base, subscripts, expr.span, frame)?)
            }
            ExprKind::Operation(operation, ids) => {
                let result = self.operation(operation, ids, expr.span, frame)?;
                return Ok(result.map(Value::Tensor));
            }
        }))
    }

    fn call(
        &mut self,
        function: usize,
        ids: &[ExprId],
        arguments: Vec<Value<Tensor>>,
        frame: &Frame<'a>,
    ) -> Outcome<Option<Value<Tensor>>> {
        let callee = &self.program.functions[function];
        self.body(callee, arguments, frame.statics.call(callee, ids))
    }

    /// Calls a function once, while the tape records what becomes of its first argument.
    fn grad(
        &mut self,
        function: usize,
        ids: &[ExprId],
        span: Span,
        frame: &Frame<'a>,
    ) -> Outcome<Value<Tensor>> {
        let mut arguments = self.values(ids, frame)?;
        let recording = self.tape.at(span).watch(&mut arguments[0])?;
        let result = self.call(function, ids, arguments, frame)?;
        let result = result.expect("`grad` has a scalar").into_tensor();
        Ok(self.tape.at(span).gradient(&result, recording)?)
    }

    fn value(&mut self, id: ExprId, frame: &Frame<'a>) -> Outcome<Value<Tensor>> {
        let value = with_stack(|| self.expr(id, frame))?;
        Ok(value.expect("a checked program has a value wherever it needs one"))
    }

    fn values(&mut self, ids: &[ExprId], frame: &Frame<'a>) -> Outcome<Vec<Value<Tensor>>> {
        ids.iter().map(|&id| self.value(id, frame)).collect()
    }

    fn tensor(&mut self, id: ExprId, frame: &Frame<'a>) -> Outcome<Tensor> {
        Ok(self.value(id, frame)?.into_tensor())
    }

    /// The only element of an expression, if there is an expression.
    fn number(&mut self, id: Option<ExprId>, frame: &Frame<'a>) -> Outcome<Option<f64>> {
        id.map(|id| Ok(self.tensor(id, frame)?.number()))
            .transpose()
    }

    /// Stops the program unless `x`, which an expression gave, will do.
    fn require(&self, requirement: Requirement, x: f64, id: ExprId) -> Outcome<i64> {
        rules::sizes::meets(requirement, x).map_err(|error| {
            error
                .into_diagnostic(self.program[id].span, &[], &[])
                .into()
        })
    }
}
