//! The syntax tree of the first release's language. [`analyze`](crate::analyze) has that of all of it.
//!
//! Expressions live in one list and refer to each other by [`ExprId`], so that dropping a sum of
//! 100,000 terms does not recurse. Only loops nest by ownership, and their depth is limited.

use std::collections::HashMap;
use std::ops::Index;

#[doc(inline)]
pub use crate::tree::{Linkage, Name, Tensor};
use crate::{Binary, Span};

/// A whole file. Index it with an [`ExprId`] to get the expression.
#[derive(Clone, Debug, Default)]
pub struct Module {
    /// The definitions, in the order of the source.
    pub items: Vec<Item>,
    pub(crate) exprs: Vec<Expr>,
    /// The exact value of each [`ExprKind::Number`] that is whole. Its float may be rounded.
    pub(crate) whole_numbers: HashMap<ExprId, usize>,
}

impl Module {
    /// The functions, in the order of the source.
    pub fn functions(&self) -> impl Iterator<Item = &Function> {
        self.items.iter().filter_map(|item| match item {
            Item::Function(function) => Some(function),
            Item::Struct(_) => None,
        })
    }

    /// The structs, in the order of the source.
    pub fn structs(&self) -> impl Iterator<Item = &Struct> {
        self.items.iter().filter_map(|item| match item {
            Item::Struct(definition) => Some(definition),
            Item::Function(_) => None,
        })
    }
}

impl Index<ExprId> for Module {
    type Output = Expr;

    fn index(&self, id: ExprId) -> &Expr {
        &self.exprs[id.0 as usize]
    }
}

/// A definition.
#[derive(Clone, Debug)]
pub enum Item {
    /// `def f(a) { ... }`
    Function(Function),
    /// `struct S { ... }`
    Struct(Struct),
}

/// `struct Name { var a; Other b; }`
#[derive(Clone, Debug)]
pub struct Struct {
    /// The struct's name.
    pub name: Name,
    /// Its fields, in order.
    pub fields: Vec<Binding>,
    /// From `struct` to the end of the name.
    pub span: Span,
}

/// `def name(params) { body }`, or its `export` or `extern` form.
#[derive(Clone, Debug)]
pub struct Function {
    /// How it relates to C.
    pub linkage: Linkage,
    /// The function's name.
    pub name: Name,
    /// Its parameters, in order.
    pub params: Vec<Binding>,
    /// The shape after `->` in an `extern` function.
    pub result: Option<Shape>,
    /// Its statements; none in an `extern` function.
    pub body: Vec<Stmt>,
    /// From the first keyword to the `)`.
    pub span: Span,
}

/// The introduction of a variable, parameter or field: `var a<2, 3>`, `a` or `Pair p`.
#[derive(Clone, Debug)]
pub struct Binding {
    /// The name that is introduced.
    pub name: Name,
    /// What is declared about it.
    pub ty: Type,
    /// All of it.
    pub span: Span,
}

/// What a [`Binding`] declares.
#[derive(Clone, Debug)]
pub enum Type {
    /// Nothing.
    Any,
    /// A shape. `<>` is a scalar on a parameter, and declares nothing on a `var`.
    Shape(Shape),
    /// A struct.
    Struct(Name),
}

/// `<2, 3>`, within the limits on rank and size.
#[derive(Clone, Debug)]
pub struct Shape {
    /// The size of each axis, at least 1.
    pub sizes: Vec<usize>,
    /// From `<` to `>`.
    pub span: Span,
}

/// A statement.
#[derive(Clone, Debug)]
pub struct Stmt {
    /// Which statement it is.
    pub kind: StmtKind,
    /// All of it but the `;`. For a loop, all but the body.
    pub span: Span,
}

/// The kinds of statement.
#[derive(Clone, Debug)]
pub enum StmtKind {
    /// `var a = value;` or `Pair p = value;`
    Declare(Binding, ExprId),
    /// `a = value;`
    Assign(Name, ExprId),
    /// `value;`
    Expr(ExprId),
    /// `return;` or `return value;`
    Return(Option<ExprId>),
    /// `for variable in range(count) { body }`
    For {
        /// The name of the counter.
        variable: Name,
        /// The argument of `range`.
        count: ExprId,
        /// The statements to repeat.
        body: Vec<Stmt>,
    },
}

/// An expression's place in its [`Module`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExprId(pub(crate) u32);

/// An expression.
#[derive(Clone, Debug)]
pub struct Expr {
    /// Which expression it is.
    pub kind: ExprKind,
    /// All of it, for diagnostics.
    pub span: Span,
    /// The offset that the tutorial's dumps give as its location: where it starts, or for a binary
    /// operator and `.`, where the right operand starts.
    pub point: u32,
}

/// The kinds of expression. Parentheses leave no trace.
#[derive(Clone, Debug)]
pub enum ExprKind {
    /// `5.5`
    Number(f64),
    /// `[[1, 2], [3, 4]]`
    Tensor(Tensor),
    /// `"a.npy"`, without the quotes.
    String(String),
    /// `{a, b}`
    Struct(Vec<ExprId>),
    /// `a`
    Variable(String),
    /// `base.name`
    Field(ExprId, Name),
    /// `-a`
    Negate(ExprId),
    /// `a + b` and the like.
    Binary(Binary, ExprId, ExprId),
    /// `f(a, b)`, built-in functions included.
    Call(Name, Vec<ExprId>),
}
