//! The dry run, in which a tensor is only its shape.
//!
//! Shapes depend only on static values, and an assignment keeps a variable's shape. So it is enough
//! to go once through every branch and the body of every loop.
//!
//! It stops at the first error. For an editor, `survey` goes on after one, and keeps the shapes.

mod calls;
mod control;
mod indexing;
mod static_values;
pub(crate) mod survey;

use std::collections::HashMap;
use std::rc::Rc;

use toy_ast::checked::{ExprId, ExprKind, Linkage, Place, Program, Stmt, StmtKind, Type};
use toy_ast::operation::Operation;
use toy_ast::requirement::Requirement;
use toy_ast::{Code, Diagnostic, ShapeError, Span, misuse, shape_text};

use self::calls::{Call, Memo};
use self::static_values::{StaticValues, Use};
use self::survey::Notes;
use crate::rules::{self, sizes};
use crate::statics::Statics;
use crate::value::Value;
use crate::{Options, grad, npy, with_stack};

type Shape = Rc<[usize]>;

type Checked<T = ()> = Result<T, Stop>;

/// Why a statement cannot be checked to its end.
enum Stop {
    Error(Diagnostic),
    /// It needs a shape that a survey has not found, because of a mistake somewhere else.
    Unknown,
}

/// The shape of each file that is loaded with no declared shape, by path.
pub(crate) type FileShapes = HashMap<String, Vec<usize>>;

/// Checks all that `main` and the exports reach, and that `main` reaches no C.
pub(crate) fn run(
    program: &Program,
    options: &Options,
    main: usize,
) -> Result<FileShapes, Diagnostic> {
    let mut dry = DryRun::new(program, options);
    let mut entries = vec![main];
    entries.extend(exports(program));

    let mut extern_call = None;
    for &entry in &entries {
        match dry.enter(entry) {
            Ok(()) if entry == main => extern_call = dry.first_extern_call,
            Ok(()) => {}
            Err(Stop::Error(error)) => return Err(error),
            Err(Stop::Unknown) => unreachable!("a checked program has all its statements"),
        }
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

fn exports(program: &Program) -> impl Iterator<Item = usize> {
    let is_export = |&index: &usize| program.functions[index].linkage == Linkage::Export;
    (0..program.functions.len()).filter(is_export)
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
    /// Only in a survey.
    notes: Option<Notes<'a>>,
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
    fn new(program: &'a Program, options: &'a Options) -> Self {
        Self {
            program,
            options,
            calls: Vec::new(),
            memos: HashMap::new(),
            file_shapes: FileShapes::new(),
            first_extern_call: None,
            has_grad: false,
            notes: None,
        }
    }

    /// Checks a function that is called from outside.
    fn enter(&mut self, index: usize) -> Checked {
        let function = &self.program.functions[index];
        let statics = Statics::new(self.program, function, []);
        let statics = StaticValues::new(self.program, function, statics, &[]);
        self.body(index, Vec::new(), statics)?;
        Ok(())
    }

    /// Goes through the body of a function. Gives its result, and how each variable's static value was used.
    fn body(
        &mut self,
        function: usize,
        mut slots: Vec<Value<Shape>>,
        statics: StaticValues<'a>,
    ) -> Checked<(Option<Value<Shape>>, Vec<Use>)> {
        let definition = &self.program.functions[function];
        for variable in &definition.slots[slots.len()..] {
            slots.push(match &variable.ty {
                Type::Shape(shape) => tensor(shape),
                Type::Any | Type::Struct(_) => Value::vacant(),
            });
        }
        let mut frame = Frame {
            function,
            slots,
            statics,
            returned: None,
        };
        self.note_start(function)?;
        self.block(&definition.body, &mut frame)?;
        let uses = frame.statics.uses();
        self.note_end(&frame, &uses);
        Ok((frame.returned.map(|(value, _)| value), uses))
    }

    fn block(&mut self, body: &[Stmt], frame: &mut Frame<'a>) -> Checked {
        for stmt in body {
            let outcome = with_stack(|| self.statement(stmt, frame));
            self.go_on(outcome)?;
        }
        Ok(())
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
            &StmtKind::Expr(id) => match self.expr(id, frame)? {
                Some(value) => self.note_value(self.program[id].span, &value),
                None => Ok(()),
            },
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
            let shape = rules::fill(&shape_of(value)?, shape.clone())
                .map_err(|error| self.fail(error, span, &[id]))?;
            value = tensor(&shape);
        }
        frame.slots[slot] = value;
        frame.statics.declare(slot, id);
        Ok(())
    }

    fn assign(&mut self, place: &Place, id: ExprId, span: Span, frame: &mut Frame<'a>) -> Checked {
        let new = self.value(id, frame)?;
        let old = part(&frame.slots[place.slot], &place.fields)?;
        self.note_value(place.span, old)?;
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
            ExprKind::Variable(slot) => part(&frame.slots[*slot], &[])?.clone(),
            ExprKind::Field(base, index) => part(&self.value(*base, frame)?, &[*index])?.clone(),
            ExprKind::Call(function, ids) => {
                let arguments = self.arguments(ids, frame)?;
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
        let operands = self.values(ids, frame)?.into_iter().map(shape_of);
        let operands = operands.collect::<Checked<Vec<_>>>()?;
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
            let file = self.locate(path)?;
            let shape = npy::shape(&file, span).map_err(Stop::Error)?;
            self.file_shapes.insert(path.into(), shape);
        }
        Ok(self.file_shapes[path].clone())
    }

    fn value(&mut self, id: ExprId, frame: &mut Frame<'a>) -> Checked<Value<Shape>> {
        let value = with_stack(|| self.expr(id, frame))?.ok_or(Stop::Unknown)?;
        self.note_value(self.program[id].span, &value)?;
        Ok(value)
    }

    fn values(&mut self, ids: &[ExprId], frame: &mut Frame<'a>) -> Checked<Vec<Value<Shape>>> {
        let values = self.arguments(ids, frame)?;
        if values.iter().any(Value::is_vacant) {
            return Err(Stop::Unknown);
        }
        Ok(values)
    }

    /// The same, but in a survey some may be unknown, and vacant. A function has shapes that the others decide.
    fn arguments(&mut self, ids: &[ExprId], frame: &mut Frame<'a>) -> Checked<Vec<Value<Shape>>> {
        let mut values = vec![Value::vacant(); ids.len()];
        for (place, &id) in values.iter_mut().zip(ids) {
            let outcome = self.value(id, frame).map(|value| *place = value);
            self.go_on(outcome)?;
        }
        if !ids.is_empty() && values.iter().all(Value::is_vacant) {
            return Err(Stop::Unknown);
        }
        Ok(values)
    }

    fn shape(&mut self, id: ExprId, frame: &mut Frame<'a>) -> Checked<Shape> {
        shape_of(self.value(id, frame)?)
    }

    fn scalar(&self, what: &str, id: ExprId, shape: &[usize]) -> Checked {
        if shape.is_empty() {
            return Ok(());
        }
        Err(self.fail(misuse::scalar(what, shape), self.program[id].span, &[id]))
    }

    fn fail(&self, error: ShapeError, span: Span, operands: &[ExprId]) -> Stop {
        let operands: Vec<Span> = operands.iter().map(|&id| self.program[id].span).collect();
        self.fail_at(error, span, &operands)
    }

    fn fail_at(&self, error: ShapeError, span: Span, operands: &[Span]) -> Stop {
        Stop::Error(error.into_diagnostic(span, operands, &self.trace()))
    }
}

fn tensor(shape: &[usize]) -> Value<Shape> {
    Value::Tensor(shape.into())
}

fn shape_of(value: Value<Shape>) -> Checked<Shape> {
    match value {
        Value::Tensor(shape) => Ok(shape),
        Value::Struct(_) => Err(Stop::Unknown),
    }
}

/// What a path of fields leads to, in a variable that has a value.
fn part<'v>(mut value: &'v Value<Shape>, path: &[usize]) -> Checked<&'v Value<Shape>> {
    for &index in path {
        let Value::Struct(fields) = value else {
            return Err(Stop::Unknown);
        };
        value = fields.get(index).ok_or(Stop::Unknown)?;
    }
    if value.is_vacant() {
        return Err(Stop::Unknown);
    }
    Ok(value)
}

fn describe(value: &Value<Shape>) -> String {
    match value {
        Value::Tensor(shape) => shape_text(shape),
        _ if value.is_vacant() => "?".to_owned(),
        Value::Struct(fields) => {
            let fields: Vec<String> = fields.iter().map(describe).collect();
            format!("{{{}}}", fields.join(", "))
        }
    }
}
