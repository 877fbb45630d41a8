//! From the living checked program to the released one. An expression keeps its index.

use std::collections::BTreeSet;

use super::program::{
    Expr, ExprId, ExprKind, Function, Program, Stmt, StmtKind, Struct, Type, Variable,
};
use super::{Builtin, USE_ANALYZE};
use crate::checked;
use crate::operation::{Operation, Reducing};
use crate::{Code, Diagnostic, Span};

type Result<T> = std::result::Result<T, Diagnostic>;

fn refuse<T>(code: Code, title: &str, span: Span) -> Result<T> {
    Err(Diagnostic::error(code, title)
        .with_label(span, "")
        .with_help(USE_ANALYZE))
}

fn too_new<T>(span: Span) -> Result<T> {
    refuse(Code::UnknownFunction, "this is newer than `check`", span)
}

/// Fails at the first thing that the released types cannot hold.
pub(super) fn downgrade(new: &checked::Program) -> Result<Program> {
    let structs = new.structs.iter().map(|new| Struct {
        name: new.name.clone(),
        span: new.span,
        fields: new.fields.iter().map(variable).collect(),
    });
    let downgrade = Downgrade(new);
    Ok(Program {
        structs: structs.collect(),
        functions: new
            .functions
            .iter()
            .map(|new| downgrade.function(new))
            .collect::<Result<_>>()?,
        struct_order: new.struct_order.clone(),
        call_order: new.call_order.clone(),
        exprs: new
            .exprs
            .iter()
            .map(|new| downgrade.expr(new))
            .collect::<Result<_>>()?,
    })
}

fn variable(new: &checked::Variable) -> Variable {
    let ty = match &new.ty {
        checked::Type::Any => Type::Any,
        checked::Type::Shape(shape) => Type::Shape(shape.clone()),
        checked::Type::Struct(index) => Type::Struct(*index),
    };
    Variable {
        name: new.name.clone(),
        span: new.span,
        ty,
    }
}

fn id(new: &checked::ExprId) -> ExprId {
    ExprId(new.0)
}

struct Downgrade<'a>(&'a checked::Program);

impl Downgrade<'_> {
    fn function(&self, new: &checked::Function) -> Result<Function> {
        Ok(Function {
            name: new.name.clone(),
            span: new.span,
            point: new.point,
            linkage: new.linkage,
            slots: new.slots.iter().map(variable).collect(),
            param_count: new.param_count,
            body: self.block(&new.body)?,
            returns_value: new.returns_value,
            result_shape: new.result_shape.clone(),
        })
    }

    fn block(&self, new: &[checked::Stmt]) -> Result<Vec<Stmt>> {
        new.iter()
            .map(|new| {
                Ok(Stmt {
                    kind: self.stmt(new)?,
                    span: new.span,
                })
            })
            .collect()
    }

    fn stmt(&self, new: &checked::Stmt) -> Result<StmtKind> {
        use checked::StmtKind::*;
        Ok(match &new.kind {
            Declare { slot, value } => StmtKind::Declare {
                slot: *slot,
                value: id(value),
            },
            Assign { place, value } if place.fields.is_empty() => StmtKind::Assign {
                slot: place.slot,
                value: id(value),
            },
            Expr(value) => StmtKind::Expr(id(value)),
            Return(value) => StmtKind::Return(value.as_ref().map(id)),
            For {
                slot,
                start: None,
                stop,
                step: None,
                body,
            } => self.for_loop(*slot, self.literal(*stop)? as usize, body)?,
            Assign { .. }
            | Update { .. }
            | For { .. }
            | If { .. }
            | While(_)
            | Break
            | Continue => return too_new(new.span),
        })
    }

    fn for_loop(&self, slot: usize, count: usize, body: &[checked::Stmt]) -> Result<StmtKind> {
        let body = self.block(body)?;
        let mut slots = BTreeSet::new();
        for stmt in &body {
            match &stmt.kind {
                StmtKind::Assign { slot, .. } => slots.extend([slot]),
                StmtKind::For { assigned, .. } => slots.extend(assigned),
                StmtKind::Return(_) => {
                    return refuse(
                        Code::ReturnInLoop,
                        "a loop cannot contain `return`",
                        stmt.span,
                    );
                }
                StmtKind::Declare { .. } | StmtKind::Expr(_) => {}
            }
        }
        // Slots are numbered as they are declared, so the outer ones are those below the counter.
        let assigned = slots.range(..slot).copied().collect();
        Ok(StmtKind::For {
            slot,
            count,
            body,
            assigned,
        })
    }

    fn literal(&self, id: checked::ExprId) -> Result<f64> {
        if let checked::ExprKind::Constant(tensor) = &self.0[id].kind
            && tensor.shape.is_empty()
        {
            return Ok(tensor.values[0]);
        }
        refuse(
            Code::LiteralNeeded,
            "this must be a whole number that is written out",
            self.0[id].span,
        )
    }

    fn expr(&self, new: &checked::Expr) -> Result<Expr> {
        use checked::ExprKind::*;
        let ids = |ids: &[checked::ExprId]| ids.iter().map(id).collect();
        let kind = match &new.kind {
            Constant(tensor) => ExprKind::Constant(tensor.clone()),
            Struct(fields) => ExprKind::Struct(ids(fields)),
            Variable(slot) => ExprKind::Variable(*slot),
            Field(base, index) => ExprKind::Field(id(base), *index),
            Call(callee, arguments) => ExprKind::Call(*callee, ids(arguments)),
            Operation(operation, operands) => match self.builtin(operation, operands)? {
                Some((builtin, count)) => ExprKind::Builtin(builtin, ids(&operands[..count])),
                None => return too_new(new.span),
            },
            Grad(..) | Index(..) => return too_new(new.span),
        };
        Ok(Expr {
            kind,
            span: new.span,
            point: new.point,
        })
    }

    /// The released form if there is one, and how many of the operands it keeps.
    fn builtin(
        &self,
        operation: &Operation,
        operands: &[checked::ExprId],
    ) -> Result<Option<(Builtin, usize)>> {
        Ok(match (operation, operands) {
            (Operation::Print { items, .. }, [_]) if items[..] == [None] => {
                Some((Builtin::Print, 1))
            }
            (Operation::Transpose, [_]) => Some((Builtin::Transpose, 1)),
            (Operation::Unary(operator), _) => operator
                .released()
                .map(|operator| (Builtin::Unary(operator), 1)),
            (Operation::Binary(operator), _) => operator
                .released()
                .map(|operator| (Builtin::Binary(operator), 2)),
            (Operation::Matmul, _) => Some((Builtin::Matmul, 2)),
            (
                Operation::Reduce(
                    reduction,
                    Reducing {
                        has_keepdims: false,
                        ..
                    },
                ),
                _,
            ) => {
                let axis = operands
                    .get(1)
                    .map(|&axis| self.literal(axis))
                    .transpose()?;
                let axis = axis.map(|axis| axis as i64);
                reduction
                    .released()
                    .map(|reduction| (Builtin::Reduce { reduction, axis }, 1))
            }
            (Operation::Range, &[count]) => {
                Some((Builtin::Range(self.literal(count)? as usize), 0))
            }
            (Operation::Load { path }, sizes) => {
                let sizes = sizes.iter().map(|&size| Ok(self.literal(size)? as usize));
                let shape =
                    Some(sizes.collect::<Result<Vec<_>>>()?).filter(|sizes| !sizes.is_empty());
                Some((
                    Builtin::Load {
                        path: path.clone(),
                        shape,
                    },
                    0,
                ))
            }
            (Operation::Save { path }, _) => Some((Builtin::Save { path: path.clone() }, 1)),
            _ => None,
        })
    }
}
