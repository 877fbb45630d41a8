//! Lists what a file uses beyond the language of the tutorial's first six chapters.

use crate::Span;
use crate::analysis::{Target, Use};
use crate::builtin::Builtin;
use crate::limits::with_stack;
use crate::operation::BinaryOp;
use crate::tree::{
    Argument, Binding, Expr, ExprKind, Item, Linkage, Operator, Stmt, StmtKind, Tree, Type,
};

/// Where a [`Feature`] comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeatureKind {
    /// The tutorial's chapter 7, which brings structs.
    Struct,
    /// The extensions, which no chapter has.
    Extension,
}

/// One use of a struct or an extension.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Feature {
    /// Where it comes from.
    pub kind: FeatureKind,
    /// Where it is used.
    pub span: Span,
    /// A noun phrase for it, such as "the operator `/`".
    pub description: String,
}

pub(crate) fn find(tree: &Tree, uses: &[Use]) -> Vec<Feature> {
    let mut finder = Finder {
        tree,
        found: Vec::new(),
    };
    tree.items.iter().for_each(|item| finder.item(item));
    tree.exprs.iter().for_each(|expr| finder.expr(expr));
    for &comma in &tree.trailing_commas {
        finder.extension(comma, "a trailing comma");
    }
    for &Use { span, target } in uses {
        let Target::Builtin(name) = target else {
            continue;
        };
        match Builtin::named(name) {
            Some(builtin) if builtin.is_in_tutorial() => {}
            Some(_) => finder.extension(span, &format!("the built-in function `{name}`")),
            None => finder.extension(span, &format!("the value `{name}`")),
        }
    }
    finder.found.sort_by_key(|feature| feature.span);
    finder.found
}

struct Finder<'a> {
    tree: &'a Tree,
    found: Vec<Feature>,
}

impl Finder<'_> {
    fn add(&mut self, kind: FeatureKind, span: Span, description: &str) {
        let description = description.into();
        self.found.push(Feature {
            kind,
            span,
            description,
        });
    }

    fn extension(&mut self, span: Span, description: &str) {
        self.add(FeatureKind::Extension, span, description);
    }

    fn item(&mut self, item: &Item) {
        match item {
            Item::Struct(definition) => self.add(FeatureKind::Struct, definition.span, "a struct"),
            Item::Const(definition) => self.extension(definition.span, "a `const`"),
            Item::Function(function) => {
                match function.linkage {
                    Linkage::Private => {}
                    Linkage::Export => self.extension(function.span, "an `export` function"),
                    Linkage::Extern => self.extension(function.span, "an `extern` function"),
                }
                function.params.iter().for_each(|param| self.binding(param));
                self.block(&function.body);
            }
        }
    }

    fn binding(&mut self, binding: &Binding) {
        match &binding.ty {
            Type::Struct(name) => self.add(FeatureKind::Struct, name.span, "a struct"),
            Type::Shape(shape)
                if shape
                    .sizes
                    .iter()
                    .any(|&size| self.tree.literal(size).is_none()) =>
            {
                self.extension(shape.span, "a shape with computed sizes");
            }
            Type::Any | Type::Shape(_) => {}
        }
    }

    fn block(&mut self, body: &[Stmt]) {
        body.iter().for_each(|stmt| with_stack(|| self.stmt(stmt)));
    }

    fn stmt(&mut self, stmt: &Stmt) {
        match &stmt.kind {
            StmtKind::Declare(binding, _) => self.binding(binding),
            StmtKind::Assign { .. } => self.extension(stmt.span, "assignment"),
            StmtKind::For { body, .. } => {
                self.extension(stmt.span, "a `for` loop");
                self.block(body);
            }
            StmtKind::While(branch) => {
                self.extension(stmt.span, "a `while` loop");
                self.block(&branch.body);
            }
            StmtKind::If {
                branches,
                otherwise,
            } => {
                self.extension(stmt.span, "an `if`");
                branches.iter().for_each(|branch| self.block(&branch.body));
                self.block(otherwise.as_deref().unwrap_or_default());
            }
            StmtKind::Break => self.extension(stmt.span, "`break`"),
            StmtKind::Continue => self.extension(stmt.span, "`continue`"),
            StmtKind::Expr(_) | StmtKind::Return(_) => {}
        }
    }

    fn expr(&mut self, &Expr { ref kind, span, .. }: &Expr) {
        match kind {
            ExprKind::Struct(fields) => {
                self.add(FeatureKind::Struct, span, "a struct literal");
                let is_literal = |expr: &Expr| {
                    matches!(
                        expr.kind,
                        ExprKind::Number(_) | ExprKind::Tensor(_) | ExprKind::Struct(_)
                    )
                };
                if !fields.iter().all(|&field| is_literal(&self.tree[field])) {
                    self.extension(span, "a struct literal with computed fields");
                }
            }
            ExprKind::Field(..) => self.add(FeatureKind::Struct, span, "a struct's field"),
            ExprKind::Stack(_) => self.extension(span, "a tensor literal with computed elements"),
            ExprKind::Index(..) => self.extension(span, "indexing"),
            ExprKind::Negate(_) => self.extension(span, "negation with `-`"),
            ExprKind::Not(_) => self.extension(span, "the operator `!`"),
            ExprKind::Binary(Operator::Arithmetic(BinaryOp::Add | BinaryOp::Mul), ..) => {}
            ExprKind::Binary(operator, ..) => {
                self.extension(span, &format!("the operator `{}`", operator.name()));
            }
            ExprKind::Call(name, arguments) => self.call(&name.text, arguments, span),
            ExprKind::Number(_)
            | ExprKind::Tensor(_)
            | ExprKind::String(_)
            | ExprKind::Variable(_)
            | ExprKind::Error => {}
        }
    }

    /// No program can redefine `print` or `transpose`, so their names tell them.
    fn call(&mut self, name: &str, arguments: &[Argument], span: Span) {
        let is_string =
            |argument: &Argument| matches!(self.tree[argument.value].kind, ExprKind::String(_));
        if let Some(named) = arguments.iter().find_map(|argument| argument.name.as_ref()) {
            self.extension(named.span, "a named argument");
        } else if name == "print" && arguments.iter().any(is_string) {
            self.extension(span, "`print` of a string");
        } else if name == "print" && arguments.len() > 1 {
            self.extension(span, "`print` of several values");
        } else if name == "transpose" && arguments.len() > 1 {
            self.extension(span, "`transpose` with axes");
        }
    }
}
