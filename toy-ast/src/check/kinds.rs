//! Checks that tensors and structs are not confused, and that every needed value exists.
//!
//! Functions are checked once each, callees first. An untyped parameter starts out as "anything",
//! and the body may narrow that: `x + 1` makes `x` a tensor. The kinds of the parameters and the
//! result are the function's signature, which each call fills in with its own arguments. So
//! `def id(x) { return x; }` works for any struct, and still returns that very struct.

use std::collections::HashMap;

use super::kind_table::{Kind, KindId, KindTable, Mismatch};
use crate::diagnostic::Diagnostics;
use crate::limits::{MAX_STRUCT_DEPTH, MAX_STRUCT_TENSORS, with_stack};
use crate::program::{ExprId, ExprKind, Linkage, Program, Stmt, StmtKind, Type};
use crate::wording::counted;
use crate::{Code, Diagnostic, Span};

pub(super) fn check(program: &Program, diagnostics: &mut Diagnostics) {
    let mut table = KindTable::new(&program.structs);
    for &index in &program.struct_order {
        let kind = table.id(Kind::Named(index));
        if table.is_too_large(kind) {
            return diagnostics.push(too_large(program.structs[index].span));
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
        ..
    } = checker;
    table.forget_sizes();
    if let Some(&(_, span)) = literals.iter().find(|&&(kind, _)| table.is_too_large(kind)) {
        diagnostics.push(too_large(span));
    }
}

#[derive(Clone, Default)]
struct Signature {
    params: Vec<KindId>,
    result: Option<KindId>,
}

struct Checker<'a> {
    program: &'a Program,
    diagnostics: &'a mut Diagnostics,
    table: KindTable<'a>,
    tensor: KindId,
    error: KindId,
    signatures: Vec<Signature>,
    /// The index of the function that is being checked, and the kind of each of its variables.
    function: usize,
    slots: Vec<KindId>,
    /// Every struct that the program builds.
    literals: Vec<(KindId, Span)>,
}

impl Checker<'_> {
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
        function.body.iter().for_each(|stmt| self.stmt(stmt));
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
            StmtKind::Assign { slot, value } => {
                // A variable that held a nameless literal holds a named struct from here on.
                let kind = self.expect(self.slots[slot], value);
                if let Kind::Named(_) = self.table.kind(kind) {
                    self.slots[slot] = kind;
                }
            }
            StmtKind::Expr(expr) => {
                self.expr(expr);
            }
            StmtKind::Return(None) => {}
            StmtKind::Return(Some(value)) => {
                self.signatures[self.function].result = Some(match function.linkage {
                    Linkage::Private => self.value(value),
                    Linkage::Export | Linkage::Extern => self.expect(self.tensor, value),
                });
            }
            StmtKind::For { ref body, .. } => {
                body.iter().for_each(|stmt| with_stack(|| self.stmt(stmt)))
            }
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
                Some(match self.table.kind(base) {
                    Kind::Named(named) => self
                        .table
                        .declared(&self.program.structs[named].fields[*index].ty),
                    Kind::Tensor | Kind::Literal(_) | Kind::Parameter(..) | Kind::Error => {
                        self.error
                    }
                })
            }
            ExprKind::Call(callee, arguments) => self.call(*callee, arguments, expr.span),
            ExprKind::Builtin(builtin, operands) => {
                for &operand in operands {
                    self.expect(self.tensor, operand);
                }
                builtin.returns_value().then_some(self.tensor)
            }
        }
    }

    fn call(&mut self, callee: usize, arguments: &[ExprId], span: Span) -> Option<KindId> {
        let Signature { params, result } = self.signatures[callee].clone();
        let mut known = HashMap::new();
        for (index, (&param, &argument)) in params.iter().zip(arguments).enumerate() {
            let needed = self.table.resolve(param);
            let takes_anything = matches!(self.table.kind(needed), Kind::Parameter(..));
            let found = self.value(argument);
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
        let result = self.table.substitute(result?, &mut known);
        Some(self.limit(result, span))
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
        let mismatch = self.table.fit(expected, found, expr.span).err()?;
        let subject = if mismatch.found == found {
            "this is"
        } else {
            "this contains"
        };
        let label = format!("{subject} {}", self.describe(mismatch.found));
        let error = self.explain(&mismatch).with_label(expr.span, label);
        Some(match self.table.decided_at(mismatch.found) {
            Some(place) => error.with_label(place, "because of how it is used here"),
            None => error,
        })
    }

    fn explain(&mut self, &Mismatch { expected, found }: &Mismatch) -> Diagnostic {
        let (wanted, got) = (self.describe(expected), self.describe(found));
        let (code, help) = match (self.table.kind(expected), self.table.kind(found)) {
            (Kind::Parameter(..), _) | (_, Kind::Parameter(..)) => {
                (Code::UndeclaredStruct, "put the struct's name before the parameter, as in `def f(Pair p)`".into())
            }
            (Kind::Tensor, Kind::Named(index)) => {
                let field = &self.program.structs[index].fields[0].name;
                (Code::TensorNeeded, format!("take one of its fields, such as `.{field}`"))
            }
            (Kind::Tensor, _) => (Code::TensorNeeded, "write a tensor in square brackets; braces make a struct".into()),
            (_, Kind::Tensor) => (Code::StructNeeded, "write a struct as `{...}`, with one value for each field".into()),
            (Kind::Named(_), Kind::Named(_)) => {
                (Code::WrongStruct, "structs go by name, so build the right one from this one's fields, as in `{s.a, s.b}`".into())
            }
            _ => {
                let mut count = |kind| self.table.fields(kind).map_or(0, |fields| fields.len());
                let title = format!("expected {}, found {}", counted(count(expected), "field"), count(found));
                return Diagnostic::error(Code::FieldCount, title)
                    .with_help(format!("give exactly one value for each field of {wanted}"));
            }
        };
        Diagnostic::error(code, format!("expected {wanted}, found {got}")).with_help(help)
    }

    fn describe(&mut self, kind: KindId) -> String {
        match self.table.kind(kind) {
            Kind::Tensor | Kind::Error => "a tensor".into(),
            Kind::Named(index) => format!("the struct `{}`", self.program.structs[index].name),
            Kind::Literal(fields) => format!("a struct with {}", counted(fields.len(), "field")),
            Kind::Parameter(..) => "a parameter whose struct is not declared".into(),
        }
    }
}

fn no_value(program: &Program, call: ExprId) -> Diagnostic {
    let error = |name: &str| {
        Diagnostic::error(Code::NoValue, format!("{name} returns no value"))
            .with_label(program[call].span, "a value is needed here")
    };
    let ExprKind::Call(callee, _) = program[call].kind else {
        return error("this built-in function").with_help("make the call a statement of its own");
    };
    let callee = &program.functions[callee];
    error(&format!("`{}`", callee.name))
        .with_label(callee.span, "defined here")
        .with_help(match callee.linkage {
            Linkage::Extern => {
                "declare its result, as in `-> <2, 3>`, or make the call a statement of its own"
            }
            Linkage::Private | Linkage::Export => {
                "end the function with `return value;`, or make the call a statement of its own"
            }
        })
}

fn too_large(span: Span) -> Diagnostic {
    Diagnostic::error(Code::StructTooLarge, "this struct is too large")
        .with_label(span, "")
        .with_note(format!("the limits are {MAX_STRUCT_DEPTH} levels of structs, and {MAX_STRUCT_TENSORS} tensors in all"))
        .with_help("keep the data in fewer, larger tensors")
}
