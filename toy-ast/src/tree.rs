//! The syntax tree: a file as it was written, with names not yet resolved.
//!
//! Expressions live in one list and refer to each other by [`ExprId`], so that dropping a sum of
//! 100,000 terms does not recurse. Only blocks nest by ownership, and their depth is limited.
//!
//! Internal: these types grow with the language.

use std::ops::Index;

use crate::Span;
use crate::operation::{BinaryOp, Predicate};

/// A whole file. Index it with an [`ExprId`] to get the expression.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// The definitions, in the order of the source.
    pub items: Vec<Item>,
    /// Each `,` that ends a list other than a shape.
    pub trailing_commas: Vec<Span>,
    pub(crate) exprs: Vec<Expr>,
}

impl Tree {
    /// The functions, in the order of the source.
    pub fn functions(&self) -> impl Iterator<Item = &Function> {
        self.items.iter().filter_map(|item| match item {
            Item::Function(function) => Some(function),
            Item::Struct(_) | Item::Const(_) => None,
        })
    }

    /// The structs, in the order of the source.
    pub fn structs(&self) -> impl Iterator<Item = &Struct> {
        self.items.iter().filter_map(|item| match item {
            Item::Struct(definition) => Some(definition),
            Item::Function(_) | Item::Const(_) => None,
        })
    }

    /// The `const`s, in the order of the source.
    pub fn consts(&self) -> impl Iterator<Item = &Const> {
        self.items.iter().filter_map(|item| match item {
            Item::Const(definition) => Some(definition),
            Item::Function(_) | Item::Struct(_) => None,
        })
    }

    /// The number that an expression writes out, and whether a `-` stands before it.
    pub fn literal(&self, id: ExprId) -> Option<(Number, bool)> {
        let (digits, is_negated) = if let ExprKind::Negate(operand) = self[id].kind {
            (operand, true)
        } else {
            (id, false)
        };
        let ExprKind::Number(number) = self[digits].kind else {
            return None;
        };
        Some((number, is_negated))
    }

    /// The exact value of a size that is written out as a whole number.
    pub fn literal_size(&self, id: ExprId) -> Option<usize> {
        match self.literal(id)? {
            (number, false) => number.whole,
            (_, true) => None,
        }
    }

    pub(crate) fn add(&mut self, kind: ExprKind, span: Span, point: u32) -> ExprId {
        self.exprs.push(Expr { kind, span, point });
        ExprId(self.exprs.len() as u32 - 1)
    }
}

impl Index<ExprId> for Tree {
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
    /// `const n = 3;`
    Const(Const),
}

/// A name, and where it stands.
#[derive(Clone, Debug)]
pub struct Name {
    /// Its spelling.
    pub text: String,
    /// Its place.
    pub span: Span,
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

/// `const name = value;`
#[derive(Clone, Debug)]
pub struct Const {
    /// Its name.
    pub name: Name,
    /// Its value.
    pub value: ExprId,
    /// All of it but the `;`.
    pub span: Span,
}

/// How a function relates to C.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    /// `def`: only Toy calls it.
    Private,
    /// `export def`: C may call it too.
    Export,
    /// `extern def`: it is written in C.
    Extern,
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

/// `<2, n + 1>`
#[derive(Clone, Debug)]
pub struct Shape {
    /// The size of each axis.
    pub sizes: Vec<ExprId>,
    /// From `<` to `>`.
    pub span: Span,
}

/// A statement.
#[derive(Clone, Debug)]
pub struct Stmt {
    /// Which statement it is.
    pub kind: StmtKind,
    /// All of it but the `;`; or all that comes before its first block.
    pub span: Span,
}

/// The kinds of statement.
#[derive(Clone, Debug)]
pub enum StmtKind {
    /// `var a = value;` or `Pair p = value;`
    Declare(Binding, ExprId),
    /// `target = value;` or `target += value;`
    Assign {
        /// A variable, a field of one, or elements of either.
        target: ExprId,
        /// `Add` for `+=`, and so on.
        operator: Option<BinaryOp>,
        /// The right side.
        value: ExprId,
    },
    /// `value;`
    Expr(ExprId),
    /// `return;` or `return value;`
    Return(Option<ExprId>),
    /// `for variable in range(bounds) { body }`
    For {
        /// The name of the counter.
        variable: Name,
        /// The arguments of `range`.
        bounds: Vec<ExprId>,
        /// The statements to repeat.
        body: Vec<Stmt>,
    },
    /// `while condition { body }`
    While(Branch),
    /// `if a { ... } else if b { ... } else { ... }`
    If {
        /// The `if`, and each `else if`.
        branches: Vec<Branch>,
        /// The `else`.
        otherwise: Option<Vec<Stmt>>,
    },
    /// `break;`
    Break,
    /// `continue;`
    Continue,
}

/// A condition, and the statements that it guards.
#[derive(Clone, Debug)]
pub struct Branch {
    /// The condition.
    pub condition: ExprId,
    /// The statements.
    pub body: Vec<Stmt>,
    /// From the keyword to the end of the condition.
    pub span: Span,
}

/// An expression's place in its [`Tree`].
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
    Number(Number),
    /// `[[1, 2], [3, 4]]`, which holds only numbers.
    Tensor(Tensor),
    /// `[a, b]`, which holds anything else.
    Stack(Vec<ExprId>),
    /// `"a.npy"`, without the quotes.
    String(String),
    /// `{a, b}`
    Struct(Vec<ExprId>),
    /// `a`: a variable, a `const`, `true` or `false`.
    Variable(String),
    /// `base.name`
    Field(ExprId, Name),
    /// `base[i, 1:]`
    Index(ExprId, Vec<Subscript>),
    /// `-a`
    Negate(ExprId),
    /// `!a`
    Not(ExprId),
    /// `a + b` and the like.
    Binary(Operator, ExprId, ExprId),
    /// `f(a, axis=1)`, built-in functions included.
    Call(Name, Vec<Argument>),
    /// Text that has a syntax error.
    Error,
}

impl ExprKind {
    /// The expressions directly inside this one, in the order of the source.
    pub fn operands(&self) -> Vec<ExprId> {
        match self {
            Self::Number(_)
            | Self::Tensor(_)
            | Self::String(_)
            | Self::Variable(_)
            | Self::Error => Vec::new(),
            Self::Stack(operands) | Self::Struct(operands) => operands.clone(),
            Self::Field(operand, _) | Self::Negate(operand) | Self::Not(operand) => vec![*operand],
            Self::Binary(_, lhs, rhs) => vec![*lhs, *rhs],
            Self::Call(_, arguments) => arguments.iter().map(|argument| argument.value).collect(),
            Self::Index(base, subscripts) => {
                let parts = subscripts.iter().flat_map(|subscript| match *subscript {
                    Subscript::At(index) => [Some(index), None, None],
                    Subscript::Slice(parts, _) => parts,
                });
                [*base].into_iter().chain(parts.flatten()).collect()
            }
        }
    }
}

/// A number as it is written.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    /// The nearest float.
    pub value: f64,
    /// Its exact value if that is whole, which saturates.
    pub whole: Option<usize>,
    /// Whether it has a decimal point.
    pub has_point: bool,
}

/// A tensor that is written out.
#[derive(Clone, Debug, PartialEq)]
pub struct Tensor {
    /// The size of each axis; empty for a scalar.
    pub shape: Vec<usize>,
    /// The elements, in row-major order.
    pub values: Vec<f64>,
}

/// An operator between two operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    /// `+`, `**` and the like.
    Arithmetic(BinaryOp),
    /// `<`, `&&` and the like.
    Compare(Predicate),
    /// `@`
    Matmul,
}

impl Operator {
    /// How Toy spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Arithmetic(operator) => operator.name(),
            Self::Compare(predicate) => predicate.name(),
            Self::Matmul => "@",
        }
    }
}

/// `value` or `name=value`, in a call.
#[derive(Clone, Debug)]
pub struct Argument {
    /// The name before the `=`.
    pub name: Option<Name>,
    /// The value.
    pub value: ExprId,
}

/// What stands between two commas of `a[...]`.
#[derive(Clone, Debug)]
pub enum Subscript {
    /// An index, or a tensor of them.
    At(ExprId),
    /// `start:stop:step`, each of which may be left out, and all of it.
    Slice([Option<ExprId>; 3], Span),
}
