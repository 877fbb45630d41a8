//! Resolves `base.name`. The field is looked up in the struct that `base` is declared with.

use std::collections::HashMap;

use super::items::UNKNOWN_STRUCT;
use super::resolver::Resolver;
use crate::checked::{ExprId, ExprKind, Type, Variable};
use crate::tree::{self, Name};
use crate::wording::{abridged, listed};
use crate::{Code, Diagnostic, habits};

impl Resolver<'_> {
    /// The declaration of the variable or field that an expression names.
    pub(super) fn declaration(&self, kind: &ExprKind) -> Option<&Variable> {
        match kind {
            ExprKind::Variable(slot) => Some(&self.body.slots[*slot]),
            ExprKind::Field(base, index) => {
                Some(&self.items.structs[self.declared_structs[base]].fields[*index])
            }
            ExprKind::Constant(_)
            | ExprKind::Struct(_)
            | ExprKind::Call(..)
            | ExprKind::Grad(..)
            | ExprKind::Index(..)
            | ExprKind::Operation(..) => None,
        }
    }

    pub(super) fn field(&mut self, base: tree::ExprId, name: &Name) -> Option<ExprKind> {
        let written = &self.tree[base];
        let base = if let tree::ExprKind::Variable(owner) = &written.kind
            && !self.is_known(owner)
        {
            self.unknown_variable(
                owner,
                written.span,
                habits::module_member(owner, &name.text),
            )
        } else {
            self.expr(base)
        };
        let Some((base, index)) = base.and_then(|base| Some((base, self.field_index(base, name)?)))
        else {
            self.references.unknown(name.span);
            return None;
        };
        let definition = self.items.written_structs[self.declared_structs[&base]];
        self.references
            .link(name.span, definition.fields[index].name.span);
        Some(ExprKind::Field(base, index))
    }

    fn field_index(&mut self, base: ExprId, name: &Name) -> Option<usize> {
        let Some(&index) = self.declared_structs.get(&base) else {
            return self.fail(
                self.attribute(base, name)
                    .unwrap_or_else(|| self.no_fields(base, name)),
            );
        };
        if index == UNKNOWN_STRUCT {
            return None;
        }
        let (definition, indices) = (&self.items.structs[index], &self.items.field_indices[index]);
        let found = indices.get(name.text.as_str()).copied();
        if found.is_some() || self.diagnostics.is_full() {
            return found;
        }
        let fields = abridged(&definition.fields, |field| format!("`{}`", field.name));
        let help = format!("use one of its fields: {}", listed(&fields, "or"));
        let title = format!(
            "the struct `{}` has no field `{}`",
            definition.name, name.text
        );
        self.fail(
            Diagnostic::error(Code::UnknownField, title)
                .with_label(name.span, "not a field")
                .with_suggestion(&name.text, indices.keys().copied(), &help),
        )
    }

    /// The error for one of NumPy's attributes, unless some struct has a field of that name.
    fn attribute(&self, base: ExprId, name: &Name) -> Option<Diagnostic> {
        let mut structs = self.items.field_indices.iter();
        if self.diagnostics.is_full()
            || structs.any(|fields| fields.contains_key(name.text.as_str()))
        {
            return None;
        }
        let help = habits::attribute(&self.path_to(base).unwrap_or("a".into()), &name.text)?;
        Some(self.tensor_field(base, name).with_help(help))
    }

    /// `a` or `s.a`, for a variable or a field of one.
    fn path_to(&self, mut id: ExprId) -> Option<String> {
        let mut names = Vec::new();
        loop {
            let kind = &self.resolved(id).kind;
            names.push(self.declaration(kind)?.name.as_str());
            let ExprKind::Field(base, _) = *kind else {
                break;
            };
            id = base;
        }
        names.reverse();
        Some(names.join("."))
    }

    fn tensor_field(&self, base: ExprId, name: &Name) -> Diagnostic {
        Diagnostic::error(
            Code::StructNeeded,
            format!("a tensor has no field `{}`", name.text),
        )
        .with_label(self.resolved(base).span, "this is a tensor")
    }

    /// The error for `base.name` where no struct is declared for `base`.
    fn no_fields(&self, id: ExprId, name: &Name) -> Diagnostic {
        let base = self.resolved(id);
        let declaration = self.declaration(&base.kind);
        let is_tensor = match base.kind {
            ExprKind::Constant(_)
            | ExprKind::Index(..)
            | ExprKind::Operation(..)
            | ExprKind::Field(..) => true,
            ExprKind::Variable(_) => declaration.is_some_and(|variable| variable.ty != Type::Any),
            ExprKind::Struct(_) | ExprKind::Call(..) | ExprKind::Grad(..) => false,
        };
        if is_tensor {
            return self
                .tensor_field(id, name)
                .with_help("take fields only from structs");
        }
        let title = format!(
            "cannot take the field `{}` of a value whose struct is not declared",
            name.text
        );
        let error = Diagnostic::error(Code::UndeclaredStruct, title).with_label(base.span, "");
        let has_field = |fields: &HashMap<&str, usize>| fields.contains_key(name.text.as_str());
        let owner = self.items.field_indices.iter().position(has_field);
        let owner = owner.map_or("Pair", |index| &self.items.structs[index].name);
        match declaration {
            Some(Variable { name, span, .. }) => error
                .with_label(*span, "no struct is named here")
                .with_help(format!(
                    "put the struct's name in the declaration, as in `{owner} {name}`"
                )),
            None => error.with_help(format!(
                "put the value in a variable first, as in `{owner} p = ...;`"
            )),
        }
    }
}
