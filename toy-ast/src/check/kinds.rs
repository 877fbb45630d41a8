//! Checks that tensors and structs are not confused, and that every needed value exists.
//!
//! Functions are checked once each, callees first. An untyped parameter starts out as "anything",
//! and the body may narrow that: `x + 1` makes `x` a tensor. The kinds of the parameters and the
//! result are the function's signature, which each call fills in with its own arguments. So
//! `def id(x) { return x; }` works for any struct, and still returns that very struct.

use std::collections::HashMap;

use super::kind_errors::{no_value, too_large};
use super::kind_table::{Kind, KindId, KindTable};
use crate::checked::{Branch, ExprId, ExprKind, Place, Program, Stmt, StmtKind, Subscript, Type};
use crate::diagnostic::Diagnostics;
use crate::limits::with_stack;
use crate::{Diagnostic, Span};

/// Returns the kinds, with the signature of each function.
pub(super) fn check<'a>(
    program: &'a Program,
    diagnostics: &mut Diagnostics,
) -> (KindTable<'a>, Vec<Signature>) {
    let mut table = KindTable::new(&program.structs);
    for &index in &program.struct_order {
        let kind = table.id(Kind::Named(index));
        if table.is_too_large(kind) {
            diagnostics.push(too_large(program.structs[index].span));
            return (table, Vec::new());
        }
    }
    let mut checker = Checker {
        program,
        diagnostics,
        tensor: table.id(Kind::Tensor),
        error: table.id(Kind::Error),
        table,
        signatures: vec![Signature::default(); program.functions.len()],
        function: 0,
        slots: Vec::new(),
        literals: Vec::new(),
    };
    program
        .call_order
        .iter()
        .for_each(|&index| checker.function(index));

    // A literal that holds a parameter is as large as the callers make it.
    let Checker {
        mut table,
        literals,
        signatures,
        ..
    } = checker;
    table.forget_sizes();
    if let Some(&(_, span)) = literals.iter().find(|&&(kind, _)| table.is_too_large(kind)) {
        diagnostics.push(too_large(span));
    }
    (table, signatures)
}

#[derive(Clone, Default)]
pub(super) struct Signature {
    pub(super) params: Vec<KindId>,
    pub(super) result: Option<KindId>,
}

pub(super) struct Checker<'a, 'd> {
    pub(super) program: &'a Program,
    diagnostics: &'d mut Diagnostics,
    pub(super) table: KindTable<'a>,
    tensor: KindId,
    error: KindId,
    signatures: Vec<Signature>,
    /// The index of the function that is being checked, and the kind of each of its variables.
    function: usize,
    slots: Vec<KindId>,
    /// Every struct that the program builds.
    literals: Vec<(KindId, Span)>,
}

impl Checker<'_, '_> {
    fn function(&mut self, index: usize) {
        let function = &self.program.functions[index];
        let kinds = function
            .slots
            .iter()
            .enumerate()
            .map(|(slot, variable)| match &variable.ty {
                Type::Any if slot < function.param_count => {
                    self.table.id(Kind::Parameter(index, slot))
                }
                ty @ (Type::Any | Type::Shape(_) | Type::Struct(_)) => self.table.declared(ty),
            });
        self.slots = kinds.collect();
        self.function = index;
        self.signatures[index] = Signature {
            params: self.slots[..function.param_count].to_vec(),
            result: function.result_shape.is_some().then_some(self.tensor),
        };
        self.block(&function.body);
    }

    fn block(&mut self, body: &[Stmt]) {
        body.iter().for_each(|stmt| with_stack(|| self.stmt(stmt)));
    }

    fn branch(&mut self, branch: &Branch) {
        self.tensors([branch.condition]);
        self.block(&branch.body);
    }

    fn stmt(&mut self, stmt: &Stmt) {
        let function = &self.program.functions[self.function];
        match stmt.kind {
            StmtKind::Declare { slot, value } if function.slots[slot].ty == Type::Any => {
                self.slots[slot] = self.value(value);
            }
            StmtKind::Declare { slot, value } => {
                self.expect(self.slots[slot], value);
            }
            StmtKind::Assign { ref place, value } => {
                let old = self.place(place);
                let new = self.replace(old, value);
                if place.fields.is_empty() {
                    self.slots[place.slot] = new;
                }
            }
            StmtKind::Update {
                ref place,
                ref subscripts,
                value,
                ..
            } => {
                let kind = self.place(place);
                if let Some(error) = self.misfit_at(self.tensor, kind, place.span) {
                    self.diagnostics.push(error);
                }
                self.tensors(
                    subscripts
                        .iter()
                        .flat_map(Subscript::written_parts)
                        .chain([value]),
                );
            }
            StmtKind::Expr(expr) => {
                self.expr(expr);
            }
            StmtKind::Return(None) | StmtKind::Break | StmtKind::Continue => {}
            StmtKind::Return(Some(value)) => {
                self.signatures[self.function].result =
                    Some(match self.signatures[self.function].result {
                        Some(earlier) => self.replace(earlier, value),
                        None => self.value(value),
                    });
            }
            StmtKind::If {
                ref branches,
                ref otherwise,
            } => {
                branches.iter().for_each(|branch| self.branch(branch));
                self.block(otherwise);
            }
            StmtKind::While(ref branch) => self.branch(branch),
            StmtKind::For {
                start,
                stop,
                step,
                ref body,
                ..
            } => {
                self.tensors([start, Some(stop), step].into_iter().flatten());
                self.block(body);
            }
        }
    }

    /// The kind of what was `old`, once `value` may take its place: a nameless literal gains a name.
    fn replace(&mut self, old: KindId, value: ExprId) -> KindId {
        let new = self.expect(old, value);
        if let Kind::Named(_) = self.table.kind(new) {
            new
        } else {
            old
        }
    }

    fn place(&mut self, place: &Place) -> KindId {
        let variable = self.slots[place.slot];
        place
            .fields
            .iter()
            .fold(variable, |base, &index| self.field(base, index))
    }

    fn field(&mut self, base: KindId, index: usize) -> KindId {
        match self.table.kind(base) {
            Kind::Named(named) => self
                .table
                .declared(&self.program.structs[named].fields[index].ty),
            Kind::Tensor | Kind::Literal(_) | Kind::Parameter(..) | Kind::Error => self.error,
        }
    }

    fn tensors(&mut self, ids: impl IntoIterator<Item = ExprId>) {
        for id in ids {
            self.expect(self.tensor, id);
        }
    }

    /// The kind of an expression, or `None` for a call that has no value.
    fn expr(&mut self, id: ExprId) -> Option<KindId> {
        let expr = &self.program[id];
        match &expr.kind {
            ExprKind::Constant(_) => Some(self.tensor),
            ExprKind::Struct(fields) => {
                let fields = fields.iter().map(|&field| self.value(field)).collect();
                let kind = self.table.id(Kind::Literal(fields));
                Some(self.limit(kind, expr.span))
            }
            ExprKind::Variable(slot) => Some(self.slots[*slot]),
            ExprKind::Field(base, index) => {
                let base = self.value(*base);
                Some(self.field(base, *index))
            }
            ExprKind::Call(callee, arguments) => {
                let (_, mut known) = self.pass(*callee, arguments);
                let result = self
                    .table
                    .substitute(self.signatures[*callee].result?, &mut known);
                Some(self.limit(result, expr.span))
            }
            ExprKind::Grad(callee, arguments) => {
                let (kinds, _) = self.pass(*callee, arguments);
                let Signature { params, result } = &self.signatures[*callee];
                if result.is_none() {
                    self.diagnostics.push(no_value(self.program, id));
                }
                let param = params[0];
                Some(if let Kind::Named(_) = self.table.kind(param) {
                    param
                } else {
                    kinds[0]
                })
            }
            ExprKind::Index(base, subscripts) => {
                self.tensors(
                    [*base]
                        .into_iter()
                        .chain(subscripts.iter().flat_map(Subscript::written_parts)),
                );
                Some(self.tensor)
            }
            ExprKind::Operation(operation, operands) => {
                self.tensors(operands.iter().copied());
                operation.returns_value().then_some(self.tensor)
            }
        }
    }

    /// Checks the arguments of a call. Returns their kinds, and what each untyped parameter stands for.
    fn pass(
        &mut self,
        callee: usize,
        arguments: &[ExprId],
    ) -> (Vec<KindId>, HashMap<KindId, KindId>) {
        let params = self.signatures[callee].params.clone();
        let mut kinds = Vec::new();
        let mut known = HashMap::new();
        for (index, (&param, &argument)) in params.iter().zip(arguments).enumerate() {
            let needed = self.table.resolve(param);
            let takes_anything = matches!(self.table.kind(needed), Kind::Parameter(..));
            let found = self.value(argument);
            kinds.push(found);
            if takes_anything && !known.contains_key(&needed) {
                known.insert(needed, found);
                self.table.pass(needed, found);
            } else if let Some(error) =
                self.misfit(*known.get(&needed).unwrap_or(&needed), found, argument)
            {
                let declaration = &self.program.functions[callee].slots[index];
                self.diagnostics.push(match self.table.decided_at(param) {
                    Some(place) => error.with_label(
                        place,
                        format!("because of how `{}` is used here", declaration.name),
                    ),
                    None => error.with_label(declaration.span, "passed for this parameter"),
                });
            }
        }
        (kinds, known)
    }

    /// Refuses a struct that is too large already, and notes any other for the final check.
    fn limit(&mut self, kind: KindId, span: Span) -> KindId {
        if let Kind::Literal(_) = self.table.kind(kind) {
            if self.table.is_too_large(kind) {
                self.diagnostics.push(too_large(span));
                return self.error;
            }
            self.literals.push((kind, span));
        }
        kind
    }

    /// The kind of an expression that must have a value.
    fn value(&mut self, id: ExprId) -> KindId {
        with_stack(|| self.expr(id)).unwrap_or_else(|| {
            self.diagnostics.push(no_value(self.program, id));
            self.error
        })
    }

    /// The kind of an expression that must fit `expected`.
    fn expect(&mut self, expected: KindId, id: ExprId) -> KindId {
        let found = self.value(id);
        let Some(error) = self.misfit(expected, found, id) else {
            return found;
        };
        self.diagnostics.push(error);
        self.error
    }

    /// The error, if the expression `id` of kind `found` does not fit `expected`.
    fn misfit(&mut self, expected: KindId, found: KindId, id: ExprId) -> Option<Diagnostic> {
        let expr = &self.program[id];
        // Go into a literal, to point at the very field that is wrong.
        if let ExprKind::Struct(values) = &expr.kind
            && let (Some(expected), Some(found)) =
                (self.table.fields(expected), self.table.fields(found))
            && expected.len() == found.len()
        {
            return (0..values.len())
                .find_map(|i| with_stack(|| self.misfit(expected[i], found[i], values[i])));
        }
        self.misfit_at(expected, found, expr.span)
    }

    fn misfit_at(&mut self, expected: KindId, found: KindId, span: Span) -> Option<Diagnostic> {
        let mismatch = self.table.fit(expected, found, span).err()?;
        let subject = if mismatch.found == found {
            "this is"
        } else {
            "this contains"
        };
        let label = format!("{subject} {}", self.describe(mismatch.found));
        let error = self.explain(&mismatch).with_label(span, label);
        Some(match self.table.decided_at(mismatch.found) {
            Some(place) => error.with_label(place, "because of how it is used here"),
            None => error,
        })
    }
}
