//! From the released checked program to the living one.

use super::{Builtin, program};
use crate::Span;
use crate::checked::{self, Expr, ExprId, ExprKind, Place, Stmt, StmtKind, Tensor};
use crate::operation::{Operation, Reducing};

/// The same program, in the living types.
pub fn upgrade(old: &program::Program) -> checked::Program {
    let mut upgrade = Upgrade { exprs: Vec::new() };
    // An expression keeps its index, so the numbers that become expressions go after them all.
    let placeholder = number(0.0, Span::default());
    upgrade.exprs.resize(old.exprs.len(), placeholder);
    for (index, expr) in old.exprs.iter().enumerate() {
        upgrade.exprs[index] = upgrade.expr(expr);
    }
    let structs = old.structs.iter().map(|old| checked::Struct {
        name: old.name.clone(),
        span: old.span,
        fields: old.fields.iter().map(variable).collect(),
    });
    checked::Program {
        structs: structs.collect(),
        functions: old.functions.iter().map(|f| upgrade.function(f)).collect(),
        struct_order: old.struct_order.clone(),
        call_order: old.call_order.clone(),
        exprs: upgrade.exprs,
    }
}

fn variable(old: &program::Variable) -> checked::Variable {
    checked::Variable {
        name: old.name.clone(),
        span: old.span,
        ty: match &old.ty {
            program::Type::Any => checked::Type::Any,
            program::Type::Shape(shape) => checked::Type::Shape(shape.clone()),
            program::Type::Struct(index) => checked::Type::Struct(*index),
        },
        assigned_at: None,
    }
}

fn number(value: f64, span: Span) -> Expr {
    let (shape, values) = (Vec::new(), vec![value]);
    Expr {
        kind: ExprKind::Constant(Tensor { shape, values }),
        span,
        point: span.start,
    }
}

struct Upgrade {
    exprs: Vec<Expr>,
}

impl Upgrade {
    fn number(&mut self, value: f64, span: Span) -> ExprId {
        self.exprs.push(number(value, span));
        ExprId(self.exprs.len() as u32 - 1)
    }

    fn function(&mut self, old: &program::Function) -> checked::Function {
        let mut slots: Vec<_> = old.slots.iter().map(variable).collect();
        checked::Function {
            name: old.name.clone(),
            span: old.span,
            point: old.point,
            linkage: old.linkage,
            body: self.block(&old.body, &mut slots),
            slots,
            param_count: old.param_count,
            returns_value: old.returns_value,
            result_shape: old.result_shape.clone(),
        }
    }

    fn block(&mut self, old: &[program::Stmt], slots: &mut [checked::Variable]) -> Vec<Stmt> {
        old.iter().map(|old| self.statement(old, slots)).collect()
    }

    fn statement(&mut self, old: &program::Stmt, slots: &mut [checked::Variable]) -> Stmt {
        let span = old.span;
        let kind = match old.kind {
            program::StmtKind::Declare { slot, value } => StmtKind::Declare {
                slot,
                value: ExprId(value.0),
            },
            program::StmtKind::Assign { slot, value } => {
                slots[slot].assigned_at.get_or_insert(span);
                let place = Place {
                    slot,
                    fields: Vec::new(),
                    span: Span::new(span.start, span.start + slots[slot].name.len() as u32),
                };
                StmtKind::Assign {
                    place,
                    value: ExprId(value.0),
                }
            }
            program::StmtKind::Expr(id) => StmtKind::Expr(ExprId(id.0)),
            program::StmtKind::Return(id) => StmtKind::Return(id.map(|id| ExprId(id.0))),
            program::StmtKind::For {
                slot,
                count,
                ref body,
                ..
            } => StmtKind::For {
                slot,
                start: None,
                stop: self.number(count as f64, span),
                step: None,
                body: self.block(body, slots),
            },
        };
        Stmt { kind, span }
    }

    fn expr(&mut self, old: &program::Expr) -> Expr {
        let ids = |ids: &[program::ExprId]| ids.iter().map(|id| ExprId(id.0)).collect::<Vec<_>>();
        let kind = match &old.kind {
            program::ExprKind::Constant(tensor) => ExprKind::Constant(tensor.clone()),
            program::ExprKind::Struct(fields) => ExprKind::Struct(ids(fields)),
            program::ExprKind::Variable(slot) => ExprKind::Variable(*slot),
            program::ExprKind::Field(base, index) => ExprKind::Field(ExprId(base.0), *index),
            program::ExprKind::Call(callee, arguments) => ExprKind::Call(*callee, ids(arguments)),
            program::ExprKind::Builtin(builtin, operands) => {
                let (operation, numbers) = operation(builtin);
                let mut operands = ids(operands);
                operands.extend(numbers.into_iter().map(|x| self.number(x, old.span)));
                ExprKind::Operation(operation, operands)
            }
        };
        Expr {
            kind,
            span: old.span,
            point: old.point,
        }
    }
}

/// The operation, and its static operands.
fn operation(old: &Builtin) -> (Operation, Vec<f64>) {
    let plain = |operation| (operation, Vec::new());
    match *old {
        Builtin::Print => plain(Operation::Print {
            items: vec![None],
            has_digits: false,
        }),
        Builtin::Transpose => plain(Operation::Transpose),
        Builtin::Unary(kind) => plain(Operation::Unary(kind.into())),
        Builtin::Binary(kind) => plain(Operation::Binary(kind.into())),
        Builtin::Matmul => plain(Operation::Matmul),
        Builtin::Save { ref path } => plain(Operation::Save { path: path.clone() }),
        Builtin::Range(count) => (Operation::Range, vec![count as f64]),
        Builtin::Reduce { reduction, axis } => {
            let reducing = Reducing {
                has_axis: axis.is_some(),
                has_keepdims: false,
            };
            let axis = axis.map(|axis| axis as f64);
            (
                Operation::Reduce(reduction.into(), reducing),
                Vec::from_iter(axis),
            )
        }
        Builtin::Load {
            ref path,
            ref shape,
        } => {
            let sizes = shape.iter().flatten().map(|&size| size as f64);
            (Operation::Load { path: path.clone() }, sizes.collect())
        }
    }
}
