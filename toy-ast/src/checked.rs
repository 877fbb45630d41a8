//! A checked program: what code generation and the interpreter start from.
//!
//! Every name has become an index, operators have become built-ins, and unreachable statements
//! are gone. Nothing is recursive, every call has the right number of arguments, and structs and
//! tensors are never confused. Only shapes and static values remain to be checked.
//!
//! Internal: these types grow with the language.

use std::ops::Index;

use crate::operation::{BinaryOp, Operation};
pub use crate::tree::{Linkage, Tensor};
use crate::{Code, Diagnostic, Span};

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
        find_main(
            self.functions
                .iter()
                .map(|function| (function.name.as_str(), function.span)),
        )
    }
}

/// The position of `main` among the names of functions.
pub(crate) fn find_main<'a>(
    mut names: impl Iterator<Item = (&'a str, Span)> + Clone,
) -> Result<usize, Diagnostic> {
    names
        .clone()
        .position(|(name, _)| name == "main")
        .ok_or_else(|| {
            let error = Diagnostic::error(Code::NoMain, "there is no `main` function to run");
            match names.find(|(name, _)| strsim::osa_distance(&name.to_lowercase(), "main") <= 1) {
                Some((_, similar)) => error
                    .with_label(similar, "this name is similar")
                    .with_help("name the function that starts the program `main`"),
                None => error.with_help("add `def main() { ... }`, where the program starts"),
            }
        })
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
    /// Its reachable statements. If it returns a value, it does so on every path that ends.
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
    /// The first statement that assigns it, or any part of it. If there is one, it is never static.
    pub assigned_at: Option<Span>,
}

/// What a declaration says about a [`Variable`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    /// Nothing; `var a<>` says nothing either.
    Any,
    /// It is a tensor of this shape, whose sizes are literals or `const`s.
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

impl Stmt {
    /// The blocks directly inside it.
    pub fn blocks(&self) -> Vec<&[Stmt]> {
        match &self.kind {
            StmtKind::If {
                branches,
                otherwise,
            } => {
                let bodies = branches.iter().map(|branch| &branch.body[..]);
                bodies.chain([&otherwise[..]]).collect()
            }
            StmtKind::While(branch) => vec![&branch.body],
            StmtKind::For { body, .. } => vec![body],
            StmtKind::Declare { .. }
            | StmtKind::Assign { .. }
            | StmtKind::Update { .. }
            | StmtKind::Expr(_)
            | StmtKind::Return(_)
            | StmtKind::Break
            | StmtKind::Continue => Vec::new(),
        }
    }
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
    /// `place = value;`, which must keep its shape. `x += e` is `x = x + e`.
    Assign {
        /// What is assigned.
        place: Place,
        /// Its new value.
        value: ExprId,
    },
    /// `place[subscripts] = value;`. The subscripts are evaluated, then the value, and then the indices
    /// are checked.
    Update {
        /// The tensor that is updated.
        place: Place,
        /// Which of its elements; at least one.
        subscripts: Vec<Subscript>,
        /// `Add` for `+=`, and likewise `Sub`, `Mul` and `Div`. The first two act once for each time that
        /// an index occurs. The others read first, and the last write wins.
        operator: Option<BinaryOp>,
        /// What is written, which broadcasts.
        value: ExprId,
    },
    /// Evaluates an expression. Only here may it be a call that has no value.
    Expr(ExprId),
    /// Ends the function. It is the last statement of its block, as are `break` and `continue`.
    Return(Option<ExprId>),
    /// Runs the first branch whose condition holds, or else `otherwise`.
    If {
        /// The `if`, and each `else if`.
        branches: Vec<Branch>,
        /// The `else`, which may be empty.
        otherwise: Vec<Stmt>,
    },
    /// Repeats the body while the condition holds.
    While(Branch),
    /// `for slot in range(start, stop, step)`. The three are evaluated once, in that order.
    For {
        /// The counter, a scalar that is set at the start of each round. It is never static.
        slot: usize,
        /// Its first value, if that is written.
        start: Option<ExprId>,
        /// The value that it stops short of.
        stop: ExprId,
        /// What it grows by, if that is written.
        step: Option<ExprId>,
        /// The statements to repeat.
        body: Vec<Stmt>,
    },
    /// Leaves the innermost loop.
    Break,
    /// Starts the next round of the innermost loop.
    Continue,
}

/// A condition, and the statements that it guards.
#[derive(Clone, Debug)]
pub struct Branch {
    /// A tensor of one element.
    pub condition: ExprId,
    /// What runs unless that is 0.
    pub body: Vec<Stmt>,
}

/// A variable, or a field of one: `a`, or `s.b.c`.
#[derive(Clone, Debug)]
pub struct Place {
    /// The variable.
    pub slot: usize,
    /// The index of each field on the way, from the outermost struct in.
    pub fields: Vec<usize>,
    /// All of it.
    pub span: Span,
}

/// What stands between two commas of `a[...]`.
#[derive(Clone, Debug)]
pub enum Subscript {
    /// An index, or a tensor of them.
    At(ExprId),
    /// `start:stop:step`
    Slice(Slice),
}

impl Subscript {
    /// The expressions that are written in it, in order.
    pub fn written_parts(&self) -> impl Iterator<Item = ExprId> {
        let parts = match self {
            Self::At(index) => [Some(*index), None, None],
            Self::Slice(slice) => [slice.start, slice.stop, slice.step],
        };
        parts.into_iter().flatten()
    }
}

/// `start:stop:step`, each of which may be left out.
#[derive(Clone, Debug)]
pub struct Slice {
    /// The first index.
    pub start: Option<ExprId>,
    /// The index that it stops short of.
    pub stop: Option<ExprId>,
    /// The distance between indices, which must be static.
    pub step: Option<ExprId>,
    /// `stop - start`, with the terms that they share cancelled, if there are any such. It has no effects and
    /// cannot fail. It must be static unless both bounds are.
    pub extent: Option<ExprId>,
    /// All of it.
    pub span: Span,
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
    /// Its location in dumps; see [`tree::Expr::point`](crate::tree::Expr::point).
    pub point: u32,
}

/// The kinds of expression.
#[derive(Clone, Debug)]
pub enum ExprKind {
    /// A number, a tensor literal, or the value of a `const`.
    Constant(Tensor),
    /// A struct literal, with the value of each field.
    Struct(Vec<ExprId>),
    /// The current value of the variable in this slot.
    Variable(usize),
    /// The field of a struct that has this index.
    Field(ExprId, usize),
    /// A call of the function with this index in [`Program::functions`], and its arguments.
    Call(usize, Vec<ExprId>),
    /// `grad(f, x, rest...)`, with the index of `f` and at least one argument. It counts as a call of `f`.
    Grad(usize, Vec<ExprId>),
    /// `base[subscripts]`, with at least one. The indices are checked once all are evaluated.
    Index(ExprId, Vec<Subscript>),
    /// An operator or built-in function, and its operands, which are tensors.
    Operation(Operation, Vec<ExprId>),
}
