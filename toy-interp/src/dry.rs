//! The dry run, in which a tensor is only its shape.
//!
//! Shapes depend only on static values, and an assignment keeps a variable's shape. So it is enough
//! to go once through every branch and the body of every loop.

mod calls;
mod control;
mod indexing;
mod static_values;

use std::collections::HashMap;
use std::rc::Rc;

use toy_ast::checked::{ExprId, ExprKind, Linkage, Place, Program, Stmt, StmtKind, Type};
use toy_ast::operation::Operation;
use toy_ast::requirement::Requirement;
use toy_ast::{Code, Diagnostic, ShapeError, Span, misuse, shape_text};

use self::calls::{Call, Memo};
use self::static_values::StaticValues;
use crate::rules::{self, sizes};
use crate::statics::Statics;
use crate::value::Value;
use crate::{Options, grad, npy, with_stack};

type Shape = Rc<[usize]>;

type Checked<T = ()> = Result<T, Diagnostic>;

/// The shape of each file that is loaded with no declared shape, by path.
pub(crate) type FileShapes = HashMap<String, Vec<usize>>;

/// Checks all that `main` and the exports reach, and that `main` reaches no C.
pub(crate) fn run(program: &Program, options: &Options, main: usize) -> Checked<FileShapes> {
    let mut dry = DryRun {
        program,
        options,
        calls: Vec::new(),
        memos: HashMap::new(),
        file_shapes: FileShapes::new(),
        first_extern_call: None,
        has_grad: false,
    };
    let is_export = |&index: &usize| program.functions[index].linkage == Linkage::Export;
    let mut entries = vec![main];
    entries.extend((0..program.functions.len()).filter(is_export));

    dry.enter(main)?;
    let extern_call = dry.first_extern_call;
    for &export in &entries[1..] {
        dry.enter(export)?;
    }
    if dry.has_grad {
        grad::dependence::check(program, &entries)?;
    }

    let Some((function, span)) = extern_call else {
        return Ok(dry.file_shapes);
    };
    let title = format!(
        "the interpreter cannot call the C function `{}`",
        program.functions[function].name
    );
    Err(Diagnostic::error(Code::InterpreterCannotCallC, title)
        .with_label(span, "this function is `extern`")
        .with_help("run the program with `-emit=jit`, or build it with `-emit=exe`"))
}

struct DryRun<'a> {
    program: &'a Program,
    options: &'a Options,
    /// The calls under way, outermost first.
    calls: Vec<Call>,
    /// What the calls of each function have found.
    memos: HashMap<usize, Memo>,
    file_shapes: FileShapes,
    first_extern_call: Option<(usize, Span)>,
    has_grad: bool,
}

/// The variables of one call.
struct Frame<'a> {
    function: usize,
    slots: Vec<Value<Shape>>,
    statics: StaticValues<'a>,
    /// What the first `return` gives, and where.
    returned: Option<(Value<Shape>, Span)>,
}

impl<'a> DryRun<'a> {
    /// Checks a function that is called from outside.
    fn enter(&mut self, index: usize) -> Checked {
        let function = &self.program.functions[index];
        let arguments = function.params().iter().map(|param| match &param.ty {
            Type::Shape(shape) => tensor(shape),
            Type::Any | Type::Struct(_) => unreachable!("every parameter of an export has a shape"),
        });
        let statics = Statics::new(self.program, function, []);
        let statics = StaticValues::new(self.program, function, statics, &[]);
        self.body(index, arguments.collect(), statics)?;
        Ok(())
    }

    /// Goes through the body of a function, and gives its variables as they are at the end.
    fn body(
        &mut self,
        function: usize,
        mut slots: Vec<Value<Shape>>,
        statics: StaticValues<'a>,
    ) -> Checked<Frame<'a>> {
        let definition = &self.program.functions[function];
        slots.resize(definition.slots.len(), Value::vacant());
        let mut frame = Frame {
            function,
            slots,
            statics,
            returned: None,
        };
        self.block(&definition.body, &mut frame)?;
        Ok(frame)
    }

    fn block(&mut self, body: &[Stmt], frame: &mut Frame<'a>) -> Checked {
        with_stack(|| body.iter().try_for_each(|stmt| self.statement(stmt, frame)))
    }

    fn statement(&mut self, stmt: &Stmt, frame: &mut Frame<'a>) -> Checked {
        match &stmt.kind {
            &StmtKind::Declare { slot, value } => self.declare(slot, value, stmt.span, frame),
            StmtKind::Assign { place, value } => self.assign(place, *value, stmt.span, frame),
            StmtKind::Update {
                place,
                subscripts,
                value,
                ..
            } => self.update(place, subscripts, *value, stmt.span, frame),
            StmtKind::Expr(expr) => self.expr(*expr, frame).map(drop),
            StmtKind::Return(Some(value)) => self.give(*value, stmt.span, frame),
            StmtKind::If {
                branches,
                otherwise,
            } => {
                for branch in branches {
                    self.branch(branch, frame)?;
                }
                self.block(otherwise, frame)
            }
            StmtKind::While(branch) => self.branch(branch, frame),
            StmtKind::For {
                slot,
                start,
                stop,
                step,
                body,
            } => self.counted_loop(*slot, [*start, Some(*stop), *step], body, frame),
            StmtKind::Return(None) | StmtKind::Break | StmtKind::Continue => Ok(()),
        }
    }

    fn declare(&mut self, slot: usize, id: ExprId, span: Span, frame: &mut Frame<'a>) -> Checked {
        let mut value = self.value(id, frame)?;
        if let Type::Shape(shape) = &self.program.functions[frame.function].slots[slot].ty {
            let shape = rules::fill(&value.into_tensor(), shape.clone())
                .map_err(|error| self.fail(error, span, &[id]))?;
            value = tensor(&shape);
        }
        frame.slots[slot] = value;
        frame.statics.declare(slot, id);
        Ok(())
    }

    fn assign(&mut self, place: &Place, id: ExprId, span: Span, frame: &mut Frame<'a>) -> Checked {
        let new = self.value(id, frame)?;
        let old = frame.slots[place.slot].part(&place.fields);
        if *old == new {
            return Ok(());
        }
        let error = ShapeError::Assignment {
            old: describe(old),
            new: describe(&new),
        };
        let declaration = self.program.functions[frame.function].slots[place.slot].span;
        let target = if place.fields.is_empty() {
            declaration
        } else {
            place.span
        };
        Err(self.fail_at(error, span, &[target, self.program[id].span]))
    }

    /// The value of an expression, unless it is a call that has none.
    fn expr(&mut self, id: ExprId, frame: &mut Frame<'a>) -> Checked<Option<Value<Shape>>> {
        let expr = &self.program[id];
        Ok(Some(match &expr.kind {
            ExprKind::Constant(constant) => tensor(&constant.shape),
            ExprKind::Struct(fields) => Value::Struct(self.values(fields, frame)?.into()),
            ExprKind::Variable(slot) => frame.slots[*slot].clone(),
            ExprKind::Field(base, index) => self.value(*base, frame)?.part(&[*index]).clone(),
            ExprKind::Call(function, ids) => {
                let arguments = self.values(ids, frame)?;
                return self.call(*function, ids, arguments, expr.span, frame);
            }
            ExprKind::Grad(function, ids) => self.grad(*function, ids, expr.span, frame)?,
            ExprKind::Index(base, subscripts) => self.index(*base, subscripts, expr.span, frame)?,
            ExprKind::Operation(operation, ids) => {
                let shape = self.operation(id, operation, ids, frame)?;
                return Ok(operation.returns_value().then(|| tensor(&shape)));
            }
        }))
    }

    fn operation(
        &mut self,
        id: ExprId,
        operation: &Operation,
        ids: &[ExprId],
        frame: &mut Frame<'a>,
    ) -> Checked<Vec<usize>> {
        let span = self.program[id].span;
        if let (Operation::Load { path }, []) = (operation, ids) {
            return self.file_shape(path, span);
        }
        let operands = self.values(ids, frame)?;
        let operands: Vec<_> = operands.into_iter().map(Value::into_tensor).collect();
        let mut shapes = Vec::new();
        let mut numbers = Vec::new();
        for (index, shape) in operands.iter().enumerate() {
            match sizes::role(operation, index, ids.len()) {
                Some(role) => numbers.push(self.number(role, ids[index], shape, span, frame)?),
                None => shapes.push(&shape[..]),
            }
        }

        let apply = |shapes: &[&[usize]], ids: &[ExprId]| {
            rules::result(operation, shapes, &numbers, self.options)
                .map_err(|error| self.fail(error, span, ids))
        };
        if matches!(operation, Operation::Concatenate | Operation::Stack) {
            // Two at a time, so that an error shows the part that does not fit.
            for index in 1..shapes.len() {
                apply(&[shapes[0], shapes[index]], &[ids[0], ids[index]])?;
            }
        }
        let shape = apply(&shapes, ids)?;
        if *operation == Operation::Random {
            self.scalar("a seed", ids[0], shapes[0])?;
            self.require(Requirement::Seed, ids[0], frame)?;
        } else if *operation == Operation::Size {
            let size = sizes::size(shapes[0], &numbers).expect("the axis has been checked");
            frame.statics.set_size(id, size);
        }
        Ok(shape)
    }

    fn file_shape(&mut self, path: &str, span: Span) -> Checked<Vec<usize>> {
        if !self.file_shapes.contains_key(path) {
            let shape = npy::shape(path, span)?;
            self.file_shapes.insert(path.into(), shape);
        }
        Ok(self.file_shapes[path].clone())
    }

    fn value(&mut self, id: ExprId, frame: &mut Frame<'a>) -> Checked<Value<Shape>> {
        let value = with_stack(|| self.expr(id, frame))?;
        Ok(value.expect("a checked program has a value wherever it needs one"))
    }

    fn values(&mut self, ids: &[ExprId], frame: &mut Frame<'a>) -> Checked<Vec<Value<Shape>>> {
        ids.iter().map(|&id| self.value(id, frame)).collect()
    }

    fn shape(&mut self, id: ExprId, frame: &mut Frame<'a>) -> Checked<Shape> {
        Ok(self.value(id, frame)?.into_tensor())
    }

    fn scalar(&self, what: &str, id: ExprId, shape: &[usize]) -> Checked {
        if shape.is_empty() {
            return Ok(());
        }
        Err(self.fail(misuse::scalar(what, shape), self.program[id].span, &[id]))
    }

    fn fail(&self, error: ShapeError, span: Span, operands: &[ExprId]) -> Diagnostic {
        let operands: Vec<Span> = operands.iter().map(|&id| self.program[id].span).collect();
        self.fail_at(error, span, &operands)
    }

    fn fail_at(&self, error: ShapeError, span: Span, operands: &[Span]) -> Diagnostic {
        error.into_diagnostic(span, operands, &self.trace())
    }
}

fn tensor(shape: &[usize]) -> Value<Shape> {
    Value::Tensor(shape.into())
}

fn describe(value: &Value<Shape>) -> String {
    match value {
        Value::Tensor(shape) => shape_text(shape),
        Value::Struct(fields) => {
            let fields: Vec<String> = fields.iter().map(describe).collect();
            format!("{{{}}}", fields.join(", "))
        }
    }
}
