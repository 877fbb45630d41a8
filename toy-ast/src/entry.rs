//! Gives a program an entry, through which another language calls one function with arguments of its own.
//!
//! ```text
//! def at(Line line, x, n) {...}      export def entry.at(a<>, b<3>, c<4, 3>, d<>) {
//!                                      Line line = {a, b};
//! at({1.5, <3>}, <4, 3>, 2)            return at(line, c, 2);
//!                                    }
//! ```
//!
//! The entry takes one parameter for each tensor, whether or not that is static. It is the only place at
//! which the program starts, so all that it does not reach is left out.
//!
//! Internal: these types grow with the language.

use crate::check::forms;
use crate::checked::{
    Expr, ExprId, ExprKind, Function, Linkage, Program, Stmt, StmtKind, Tensor, Type, Variable,
};
use crate::{Diagnostic, Span};

/// What a value is, whatever its shapes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Form {
    /// A tensor.
    Tensor,
    /// The struct with this index in [`Program::structs`].
    Struct(usize),
    /// A struct literal that has been given no name.
    Literal(Vec<Form>),
    /// A parameter that takes anything.
    Any,
}

impl Form {
    /// That of a field.
    pub fn of(field: &Variable) -> Self {
        match field.ty {
            Type::Struct(index) => Self::Struct(index),
            Type::Any | Type::Shape(_) => Self::Tensor,
        }
    }
}

/// What the compiler is told of an argument.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A tensor of this shape.
    Tensor(Vec<usize>),
    /// A static value.
    Number(f64),
    /// The struct with this index, and its fields.
    Struct(usize, Vec<Argument>),
}

/// A program whose last function is an entry.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The program.
    pub program: Program,
    /// The entry's name.
    pub name: String,
    /// What it returns.
    pub result: Option<Form>,
}

impl Program {
    /// What each parameter of a function takes.
    pub fn parameter_forms(&self, function: usize) -> Vec<Form> {
        let (params, _) = forms(self, function).expect("the program is checked");
        params
    }

    /// Adds an entry that calls a function with an argument for each parameter.
    ///
    /// # Errors
    ///
    /// If a struct is passed for a tensor, or for another struct.
    pub fn with_entry(
        &self,
        function: usize,
        arguments: &[Argument],
    ) -> Result<Entry, Vec<Diagnostic>> {
        let callee = &self.functions[function];
        let mut writer = Writer {
            program: self.clone(),
            span: callee.span,
            slots: Vec::new(),
        };
        let mut values = Vec::new();
        for (argument, parameter) in arguments.iter().zip(callee.params()) {
            writer.span = parameter.span;
            values.push(writer.value(argument));
        }
        writer.span = callee.span;
        let param_count = writer.slots.len();

        let (mut body, mut passed) = (Vec::new(), Vec::new());
        for (argument, value) in arguments.iter().zip(values) {
            passed.push(if let Argument::Struct(index, _) = *argument {
                let slot = writer.declare(Type::Struct(index));
                body.push(StmtKind::Declare { slot, value });
                writer.add(ExprKind::Variable(slot))
            } else {
                value
            });
        }
        let call = writer.add(ExprKind::Call(function, passed));
        body.push(if callee.returns_value {
            StmtKind::Return(Some(call))
        } else {
            StmtKind::Expr(call)
        });

        let Writer {
            mut program,
            span,
            slots,
        } = writer;
        program.functions.iter_mut().for_each(close);
        let name = format!("entry.{}", callee.name);
        let index = program.functions.len();
        program.call_order.push(index);
        program.functions.push(Function {
            name: name.clone(),
            span,
            point: callee.point,
            linkage: Linkage::Export,
            slots,
            param_count,
            body: body.into_iter().map(|kind| Stmt { kind, span }).collect(),
            returns_value: callee.returns_value,
            result_shape: None,
        });
        let (_, result) = forms(&program, index)?;
        Ok(Entry {
            program,
            name,
            result,
        })
    }
}

/// Makes a function one at which the program does not start.
fn close(function: &mut Function) {
    if function.linkage == Linkage::Export {
        function.linkage = Linkage::Private;
    }
    if function.name == "main" {
        function.name = "toy.main".to_owned();
    }
}

struct Writer {
    program: Program,
    /// What stands for the text of the next node: the callee's name, or the parameter that it is for.
    span: Span,
    slots: Vec<Variable>,
}

impl Writer {
    /// An argument, made of new parameters.
    fn value(&mut self, argument: &Argument) -> ExprId {
        let kind = match argument {
            Argument::Tensor(shape) => ExprKind::Variable(self.declare(Type::Shape(shape.clone()))),
            Argument::Number(value) => {
                self.declare(Type::Shape(Vec::new()));
                ExprKind::Constant(Tensor {
                    shape: Vec::new(),
                    values: vec![*value],
                })
            }
            Argument::Struct(_, fields) => {
                ExprKind::Struct(fields.iter().map(|field| self.value(field)).collect())
            }
        };
        self.add(kind)
    }

    fn declare(&mut self, ty: Type) -> usize {
        let slot = self.slots.len();
        self.slots.push(Variable {
            name: format!("arg{slot}"),
            span: self.span,
            ty,
            assigned_at: None,
        });
        slot
    }

    fn add(&mut self, kind: ExprKind) -> ExprId {
        self.program.exprs.push(Expr {
            kind,
            span: self.span,
            point: self.span.start,
        });
        ExprId(self.program.exprs.len() as u32 - 1)
    }
}
