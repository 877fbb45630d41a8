//! The wording of the mistakes that `kinds` finds.

use super::kind_table::{Kind, KindId, Mismatch};
use super::kinds::Checker;
use crate::checked::{ExprId, ExprKind, Linkage, Program};
use crate::limits::{MAX_STRUCT_DEPTH, MAX_STRUCT_TENSORS};
use crate::wording::counted;
use crate::{Code, Diagnostic, Span};

impl Checker<'_, '_> {
    pub(super) fn explain(&mut self, &Mismatch { expected, found }: &Mismatch) -> Diagnostic {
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

    pub(super) fn describe(&mut self, kind: KindId) -> String {
        match self.table.kind(kind) {
            Kind::Tensor | Kind::Error => "a tensor".into(),
            Kind::Named(index) => format!("the struct `{}`", self.program.structs[index].name),
            Kind::Literal(fields) => format!("a struct with {}", counted(fields.len(), "field")),
            Kind::Parameter(..) => "a parameter whose struct is not declared".into(),
        }
    }
}

pub(super) fn no_value(program: &Program, call: ExprId) -> Diagnostic {
    let error = |name: &str| {
        Diagnostic::error(Code::NoValue, format!("{name} returns no value"))
            .with_label(program[call].span, "a value is needed here")
    };
    let (ExprKind::Call(callee, _) | ExprKind::Grad(callee, _)) = program[call].kind else {
        return error("this built-in function").with_help("make the call a statement of its own");
    };
    let callee = &program.functions[callee];
    error(&format!("`{}`", callee.name))
        .with_label(callee.span, "defined here")
        .with_help(match callee.linkage {
            Linkage::Extern => {
                "declare its result, as in `-> <2, 3>`, or make the call a statement of its own"
            }
            Linkage::Private | Linkage::Export
                if matches!(program[call].kind, ExprKind::Grad(..)) =>
            {
                "end the function with `return value;`, for `grad` to differentiate"
            }
            Linkage::Private | Linkage::Export => {
                "end the function with `return value;`, or make the call a statement of its own"
            }
        })
}

pub(super) fn too_large(span: Span) -> Diagnostic {
    Diagnostic::error(Code::StructTooLarge, "this struct is too large")
        .with_label(span, "")
        .with_note(format!("the limits are {MAX_STRUCT_DEPTH} levels of structs, and {MAX_STRUCT_TENSORS} tensors in all"))
        .with_help("keep the data in fewer, larger tensors")
}
