//! From the released syntax tree to the living one. An expression keeps its index.

use super::ast;
use crate::tree::{
    Argument, Binding, ExprId, ExprKind, Function, Item, Number, Operator, Shape, Stmt, StmtKind,
    Struct, Tree, Type,
};

pub(super) fn upgrade(module: &ast::Module) -> Tree {
    let mut tree = Tree::default();
    for (index, old) in module.exprs.iter().enumerate() {
        let whole = module.whole_numbers.get(&ast::ExprId(index as u32));
        tree.add(expr(&old.kind, whole.copied()), old.span, old.point);
    }
    for old in &module.items {
        let item = item(old, &mut tree);
        tree.items.push(item);
    }
    tree
}

fn id(old: &ast::ExprId) -> ExprId {
    ExprId(old.0)
}

fn expr(old: &ast::ExprKind, whole: Option<usize>) -> ExprKind {
    match old {
        &ast::ExprKind::Number(value) => ExprKind::Number(Number {
            value,
            whole,
            has_point: false,
        }),
        ast::ExprKind::Tensor(tensor) => ExprKind::Tensor(tensor.clone()),
        ast::ExprKind::String(text) => ExprKind::String(text.clone()),
        ast::ExprKind::Struct(fields) => ExprKind::Struct(fields.iter().map(id).collect()),
        ast::ExprKind::Variable(name) => ExprKind::Variable(name.clone()),
        ast::ExprKind::Field(base, name) => ExprKind::Field(id(base), name.clone()),
        ast::ExprKind::Negate(operand) => ExprKind::Negate(id(operand)),
        ast::ExprKind::Binary(operator, lhs, rhs) => {
            ExprKind::Binary(Operator::Arithmetic((*operator).into()), id(lhs), id(rhs))
        }
        ast::ExprKind::Call(name, arguments) => {
            let arguments = arguments.iter().map(|old| Argument {
                name: None,
                value: id(old),
            });
            ExprKind::Call(name.clone(), arguments.collect())
        }
    }
}

fn item(old: &ast::Item, tree: &mut Tree) -> Item {
    match old {
        ast::Item::Struct(old) => Item::Struct(Struct {
            name: old.name.clone(),
            fields: old
                .fields
                .iter()
                .map(|field| binding(field, tree))
                .collect(),
            span: old.span,
        }),
        ast::Item::Function(old) => Item::Function(Function {
            linkage: old.linkage,
            name: old.name.clone(),
            params: old
                .params
                .iter()
                .map(|param| binding(param, tree))
                .collect(),
            result: old.result.as_ref().map(|result| shape(result, tree)),
            body: block(&old.body, tree),
            span: old.span,
        }),
    }
}

fn binding(old: &ast::Binding, tree: &mut Tree) -> Binding {
    let ty = match &old.ty {
        ast::Type::Any => Type::Any,
        ast::Type::Shape(old) => Type::Shape(shape(old, tree)),
        ast::Type::Struct(name) => Type::Struct(name.clone()),
    };
    Binding {
        name: old.name.clone(),
        ty,
        span: old.span,
    }
}

fn shape(&ast::Shape { ref sizes, span }: &ast::Shape, tree: &mut Tree) -> Shape {
    let sizes = sizes.iter().map(|&size| {
        let number = Number {
            value: size as f64,
            whole: Some(size),
            has_point: false,
        };
        tree.add(ExprKind::Number(number), span, span.start)
    });
    Shape {
        sizes: sizes.collect(),
        span,
    }
}

fn block(old: &[ast::Stmt], tree: &mut Tree) -> Vec<Stmt> {
    old.iter()
        .map(|old| Stmt {
            kind: stmt(&old.kind, tree),
            span: old.span,
        })
        .collect()
}

fn stmt(old: &ast::StmtKind, tree: &mut Tree) -> StmtKind {
    match old {
        ast::StmtKind::Declare(old, value) => StmtKind::Declare(binding(old, tree), id(value)),
        ast::StmtKind::Assign(name, value) => StmtKind::Assign {
            target: tree.add(
                ExprKind::Variable(name.text.clone()),
                name.span,
                name.span.start,
            ),
            operator: None,
            value: id(value),
        },
        ast::StmtKind::Expr(value) => StmtKind::Expr(id(value)),
        ast::StmtKind::Return(value) => StmtKind::Return(value.as_ref().map(id)),
        ast::StmtKind::For {
            variable,
            count,
            body,
        } => StmtKind::For {
            variable: variable.clone(),
            bounds: vec![id(count)],
            body: block(body, tree),
        },
    }
}
