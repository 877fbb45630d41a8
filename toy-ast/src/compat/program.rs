//! A checked program in the first release's language. [`analyze`](crate::analyze) takes all of it.
//!
//! Every name has become an index, operators have become built-ins, and unreachable statements
//! are gone. Nothing is recursive, every call has the right number of arguments, and structs and
//! tensors are never confused. Only shapes remain to be checked.

use std::ops::Index;

pub use crate::ast::{Linkage, Tensor};
use crate::{Builtin, Diagnostic, Span};

/// A checked file. Index it with an [`ExprId`] to get the expression.
#[derive(Clone, Debug)]
pub struct Program {
    /// The structs, in the order of the source.
    pub structs: Vec<Struct>,
    /// The functions, in the order of the source.
    pub functions: Vec<Function>,
    /// Every index of `structs`, each after those of the structs that it contains.
    pub struct_order: Vec<usize>,
    /// Every index of `functions`, each after those of the functions that it calls.
    pub call_order: Vec<usize>,
    pub(crate) exprs: Vec<Expr>,
}

impl Program {
    /// The index of `main` in [`functions`](Self::functions).
    ///
    /// # Errors
    ///
    /// If there is none. That is a mistake only in a program that has to run.
    pub fn main(&self) -> Result<usize, Diagnostic> {
        crate::checked::find_main(
            self.functions
                .iter()
                .map(|function| (function.name.as_str(), function.span)),
        )
    }
}

impl Index<ExprId> for Program {
    type Output = Expr;

    fn index(&self, id: ExprId) -> &Expr {
        &self.exprs[id.0 as usize]
    }
}

/// A struct's definition.
#[derive(Clone, Debug)]
pub struct Struct {
    /// Its name.
    pub name: String,
    /// Where the name stands.
    pub span: Span,
    /// At least one field. [`Type::Any`] is a tensor here, and no field has a shape.
    pub fields: Vec<Variable>,
}

/// A function's definition.
#[derive(Clone, Debug)]
pub struct Function {
    /// Its name.
    pub name: String,
    /// Where the name stands.
    pub span: Span,
    /// The offset of its first keyword, which dumps give as its location.
    pub point: u32,
    /// How it relates to C.
    pub linkage: Linkage,
    /// Its variables, by slot. The parameters come first.
    pub slots: Vec<Variable>,
    /// How many of the slots are parameters.
    pub param_count: usize,
    /// Its reachable statements. Only the last can be a `return`.
    pub body: Vec<Stmt>,
    /// Whether a call of it has a value.
    pub returns_value: bool,
    /// The shape of that value, in an `extern` function.
    pub result_shape: Option<Vec<usize>>,
}

impl Function {
    /// The parameters. Those of `export` and `extern` functions have shapes; no others do.
    pub fn params(&self) -> &[Variable] {
        &self.slots[..self.param_count]
    }
}

/// A parameter, local variable, loop counter or field.
#[derive(Clone, Debug)]
pub struct Variable {
    /// Its name.
    pub name: String,
    /// Where it is declared.
    pub span: Span,
    /// What the declaration says.
    pub ty: Type,
}

/// What a declaration says about a [`Variable`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// Nothing; `var a<>` says nothing either.
    Any,
    /// It is a tensor of this shape.
    Shape(Vec<usize>),
    /// It is the struct with this index in [`Program::structs`].
    Struct(usize),
}

/// A statement.
#[derive(Clone, Debug)]
pub struct Stmt {
    /// Which statement it is.
    pub kind: StmtKind,
    /// All of it but the `;` or a loop's body. Dumps give its start as the location.
    pub span: Span,
}

/// The kinds of statement. A slot is an index in [`Function::slots`].
#[derive(Clone, Debug)]
pub enum StmtKind {
    /// Gives a variable its first value, reshaped if the slot's type is a [`Type::Shape`].
    Declare {
        /// The variable.
        slot: usize,
        /// Its value.
        value: ExprId,
    },
    /// Gives a variable a new value, which must have the shape of the old one.
    Assign {
        /// The variable.
        slot: usize,
        /// Its new value.
        value: ExprId,
    },
    /// Evaluates an expression. Only here may it be a call that has no value.
    Expr(ExprId),
    /// Ends the function.
    Return(Option<ExprId>),
    /// Repeats statements.
    For {
        /// The counter: a scalar, set to 0, 1 and so on at the start of each round.
        slot: usize,
        /// The number of rounds, which may be 0.
        count: usize,
        /// The statements, with no `return` among them.
        body: Vec<Stmt>,
        /// The slots from outside the loop that it, or a loop inside it, assigns; ascending.
        assigned: Vec<usize>,
    },
}

/// An expression's place in its [`Program`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExprId(pub(crate) u32);

/// An expression. Operands are evaluated from left to right.
#[derive(Clone, Debug)]
pub struct Expr {
    /// Which expression it is.
    pub kind: ExprKind,
    /// All of it, for diagnostics.
    pub span: Span,
    /// Its location in dumps; see [`ast::Expr::point`](crate::ast::Expr::point).
    pub point: u32,
}

/// The kinds of expression.
#[derive(Clone, Debug)]
pub enum ExprKind {
    /// A number or a tensor literal.
    Constant(Tensor),
    /// A struct literal, with the value of each field.
    Struct(Vec<ExprId>),
    /// The current value of the variable in this slot.
    Variable(usize),
    /// The field of a struct that has this index.
    Field(ExprId, usize),
    /// A call of the function with this index in [`Program::functions`], and its arguments.
    Call(usize, Vec<ExprId>),
    /// An operator or built-in function, and its tensor operands.
    Builtin(Builtin, Vec<ExprId>),
}
