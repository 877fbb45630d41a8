//! Assignments. Values never change, so each makes a new one, and the variable names that from then on.
//!
//! ```text
//! s.b[i] = e;      %old = toy.struct_access %s[1]
//!                  %new = toy.builtin "update"(%old, %e, %i)
//!                  %a = toy.struct_access %s[0]
//!                  %s2 = toy.struct_make %a, %new
//! ```

use super::{Generator, operations::written};
use crate::extensions::builtin::Builtin;
use crate::{BinaryOp, build, types};
use melior::ir::TypeLike;
use toy_ast::Span;
use toy_ast::checked::{ExprId, Place, Subscript};
use toy_mlir::{Builder, Ir, TypeExt, Value};

impl<'c> Generator<'c, '_> {
    /// Gives a variable its first value.
    ///
    /// One that is assigned anywhere is never static, but SSA form forgets that until the assignment. So if
    /// the value may be a scalar, it is marked by being assigned to itself.
    pub(super) fn declare(&mut self, b: Builder<'c>, slot: usize, mut value: Value<'c>) {
        if let Some(span) = self.frame.variables[slot].assigned_at
            && (value.ty().is_unranked_tensor() || value.ty().rank() == Some(0))
        {
            value = build::assign(self.at(b, span, &[]), value, value, value.ty());
            self.frame.marks.extend(value.definition());
        }
        self.frame.values[slot] = Some(value);
    }

    /// Most functions never ask whether a value is static.
    pub(super) fn remove_needless_marks(&self, ir: Ir<'c>) {
        if !self.frame.uses_static_values {
            for &mark in &self.frame.marks {
                ir.replace(mark, &[mark.operand(0)]);
            }
        }
    }

    pub(super) fn assign(&mut self, b: Builder<'c>, span: Span, place: &Place, id: ExprId) {
        let new = self.value(b, id);
        let target = if place.fields.is_empty() {
            self.frame.variables[place.slot].span
        } else {
            place.span
        };
        let b = self.at(b, span, &[target, self.program[id].span]);
        self.change(b, place, |this, old| {
            build::assign(b, old, new, this.without_shape(old.ty()))
        });
    }

    pub(super) fn update(
        &mut self,
        b: Builder<'c>,
        span: Span,
        place: &Place,
        subscripts: &[Subscript],
        operator: Option<BinaryOp>,
        id: ExprId,
    ) {
        let mut ids = Vec::new();
        let update = Builtin::Update(written(subscripts, &mut ids), operator);
        let subscripts = self.values(b, &ids);
        let value = self.value(b, id);

        let mut spans = vec![place.span, self.program[id].span];
        spans.extend(ids.iter().map(|&id| self.program[id].span));
        let b = self.at(b, span, &spans);
        self.change(b, place, |this, old| {
            this.builtin(b, &update, &[&[old, value], &subscripts[..]].concat())
        });
    }

    /// Replaces what a place holds, and with it each struct around that.
    fn change(
        &mut self,
        b: Builder<'c>,
        place: &Place,
        renew: impl FnOnce(&mut Self, Value<'c>) -> Value<'c>,
    ) {
        let mut value = self.variable(place.slot);
        let mut structs = Vec::new();
        for &index in &place.fields {
            structs.push((value, index));
            value = build::struct_access(b, value, index);
        }
        value = renew(self, value);
        for (old, changed) in structs.into_iter().rev() {
            let field = |index| {
                if index == changed {
                    value
                } else {
                    build::struct_access(b, old, index)
                }
            };
            let fields: Vec<_> = (0..types::fields(old.ty()).count()).map(field).collect();
            value = build::struct_make(b, &fields, old.ty());
        }
        self.frame.values[place.slot] = Some(value);
    }
}
