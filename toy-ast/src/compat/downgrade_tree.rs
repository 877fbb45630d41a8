//! From the living syntax tree to the released one. An expression keeps its index.

use super::USE_ANALYZE;
use super::ast::{
    Binding, Expr, ExprId, ExprKind, Function, Item, Module, Name, Shape, Stmt, StmtKind, Struct,
    Type,
};
use crate::tree::{self, Operator, Tree};
use crate::{Code, Diagnostic, Span};

type Result<T> = std::result::Result<T, Diagnostic>;

fn too_new<T>(span: Span) -> Result<T> {
    Err(
        Diagnostic::error(Code::Syntax, "this syntax is newer than `parse`")
            .with_label(span, "")
            .with_help(USE_ANALYZE),
    )
}

pub(super) fn downgrade(tree: Tree) -> Result<Module> {
    let mut module = Module::default();
    for new in &tree.items {
        module.items.push(item(new, &tree)?);
    }
    for tree::Expr { kind, span, point } in tree.exprs {
        if let tree::ExprKind::Number(tree::Number {
            whole: Some(whole), ..
        }) = kind
        {
            module
                .whole_numbers
                .insert(ExprId(module.exprs.len() as u32), whole);
        }
        module.exprs.push(Expr {
            kind: expr(kind, span)?,
            span,
            point,
        });
    }
    Ok(module)
}

fn id(new: tree::ExprId) -> ExprId {
    ExprId(new.0)
}

fn expr(new: tree::ExprKind, span: Span) -> Result<ExprKind> {
    use tree::ExprKind::*;
    Ok(match new {
        Number(number) => ExprKind::Number(number.value),
        Tensor(tensor) => ExprKind::Tensor(tensor),
        String(text) => ExprKind::String(text),
        Struct(fields) => ExprKind::Struct(fields.into_iter().map(id).collect()),
        Variable(name) => ExprKind::Variable(name),
        Field(base, name) => ExprKind::Field(id(base), name),
        Negate(operand) => ExprKind::Negate(id(operand)),
        Binary(Operator::Arithmetic(operator), lhs, rhs) => match operator.released() {
            Some(operator) => ExprKind::Binary(operator, id(lhs), id(rhs)),
            None => return too_new(span),
        },
        Call(name, arguments) if arguments.iter().all(|argument| argument.name.is_none()) => {
            ExprKind::Call(
                name,
                arguments
                    .iter()
                    .map(|argument| id(argument.value))
                    .collect(),
            )
        }
        Binary(..) | Call(..) | Stack(_) | Index(..) | Not(_) | Error => return too_new(span),
    })
}

fn item(new: &tree::Item, tree: &Tree) -> Result<Item> {
    let bindings = |new: &[tree::Binding]| {
        new.iter()
            .map(|new| binding(new, tree))
            .collect::<Result<_>>()
    };
    Ok(match new {
        tree::Item::Struct(new) => Item::Struct(Struct {
            name: new.name.clone(),
            fields: bindings(&new.fields)?,
            span: new.span,
        }),
        tree::Item::Function(new) => Item::Function(Function {
            linkage: new.linkage,
            name: new.name.clone(),
            params: bindings(&new.params)?,
            result: new
                .result
                .as_ref()
                .map(|result| shape(result, tree))
                .transpose()?,
            body: block(&new.body, tree)?,
            span: new.span,
        }),
        tree::Item::Const(new) => return too_new(new.span),
    })
}

fn binding(new: &tree::Binding, tree: &Tree) -> Result<Binding> {
    let ty = match &new.ty {
        tree::Type::Any => Type::Any,
        tree::Type::Shape(new) => Type::Shape(shape(new, tree)?),
        tree::Type::Struct(name) => Type::Struct(name.clone()),
    };
    Ok(Binding {
        name: new.name.clone(),
        ty,
        span: new.span,
    })
}

fn shape(new: &tree::Shape, tree: &Tree) -> Result<Shape> {
    match new
        .sizes
        .iter()
        .map(|&size| tree.literal_size(size))
        .collect()
    {
        Some(sizes) => Ok(Shape {
            sizes,
            span: new.span,
        }),
        None => too_new(new.span),
    }
}

fn block(new: &[tree::Stmt], tree: &Tree) -> Result<Vec<Stmt>> {
    new.iter()
        .map(|new| {
            Ok(Stmt {
                kind: stmt(new, tree)?,
                span: new.span,
            })
        })
        .collect()
}

fn stmt(new: &tree::Stmt, tree: &Tree) -> Result<StmtKind> {
    use tree::StmtKind::*;
    Ok(match &new.kind {
        Declare(new, value) => StmtKind::Declare(binding(new, tree)?, id(*value)),
        Assign {
            target,
            operator: None,
            value,
        } => {
            let tree::Expr {
                kind: tree::ExprKind::Variable(text),
                span,
                ..
            } = &tree[*target]
            else {
                return too_new(new.span);
            };
            StmtKind::Assign(
                Name {
                    text: text.clone(),
                    span: *span,
                },
                id(*value),
            )
        }
        Expr(value) => StmtKind::Expr(id(*value)),
        Return(value) => StmtKind::Return(value.map(id)),
        For {
            variable,
            bounds,
            body,
        } if bounds.len() == 1 => StmtKind::For {
            variable: variable.clone(),
            count: id(bounds[0]),
            body: block(body, tree)?,
        },
        Assign { .. } | For { .. } | While(_) | If { .. } | Break | Continue => {
            return too_new(new.span);
        }
    })
}
