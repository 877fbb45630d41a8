//! Lists what a file uses beyond the language of the tutorial's first six chapters.

use std::collections::HashSet;

use crate::ast::{Binding, Expr, ExprKind, Linkage, Module, Stmt, StmtKind, Type};
use crate::builtin::Form;
use crate::{Binary, Span};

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

/// Every use of a struct or an extension, in the order of the source. New spellings of numbers
/// and names do not count, and neither does broadcasting, which only shapes reveal.
pub fn features(module: &Module) -> Vec<Feature> {
    let functions = module.functions().map(|f| f.name.text.as_str()).collect();
    let mut finder = Finder {
        module,
        functions,
        found: Vec::new(),
    };
    for definition in module.structs() {
        finder.add(FeatureKind::Struct, definition.span, "a struct");
    }
    for function in module.functions() {
        match function.linkage {
            Linkage::Private => {}
            Linkage::Export => finder.extension(function.span, "an `export` function"),
            Linkage::Extern => finder.extension(function.span, "an `extern` function"),
        }
        function
            .params
            .iter()
            .for_each(|param| finder.binding(param));
        function.body.iter().for_each(|stmt| finder.stmt(stmt));
    }
    module.exprs.iter().for_each(|expr| finder.expr(expr));
    finder.found.sort_by_key(|feature| feature.span);
    finder.found
}

struct Finder<'a> {
    module: &'a Module,
    functions: HashSet<&'a str>,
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

    fn binding(&mut self, binding: &Binding) {
        if let Type::Struct(name) = &binding.ty {
            self.add(FeatureKind::Struct, name.span, "a struct");
        }
    }

    fn stmt(&mut self, stmt: &Stmt) {
        match &stmt.kind {
            StmtKind::Declare(binding, _) => self.binding(binding),
            StmtKind::Assign(..) => self.extension(stmt.span, "assignment"),
            StmtKind::For { body, .. } => {
                self.extension(stmt.span, "a `for` loop");
                body.iter().for_each(|stmt| self.stmt(stmt));
            }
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
                if !fields.iter().all(|&field| is_literal(&self.module[field])) {
                    self.extension(span, "a struct literal with computed fields");
                }
            }
            ExprKind::Field(..) => self.add(FeatureKind::Struct, span, "a struct's field"),
            ExprKind::Negate(_) => self.extension(span, "negation with `-`"),
            ExprKind::Binary(Binary::Add | Binary::Mul, ..) => {}
            ExprKind::Binary(operator, ..) => {
                self.extension(span, &format!("the operator `{}`", operator.name()));
            }
            ExprKind::Call(name, _) => {
                if Form::named(&name.text).is_some_and(|form| !form.is_in_tutorial())
                    && !self.functions.contains(name.text.as_str())
                {
                    self.extension(name.span, &format!("the built-in function `{}`", name.text));
                }
            }
            ExprKind::Number(_)
            | ExprKind::Tensor(_)
            | ExprKind::String(_)
            | ExprKind::Variable(_) => {}
        }
    }
}
