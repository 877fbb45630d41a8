//! The grammar's actions for numbers, `[...]` and `{...}`.
//!
//! A list of numbers, or of such lists, becomes one node, however large it is.

use super::builder::Builder;
use super::whole_number::whole_number;
use crate::tree::{ExprId, ExprKind, Number, Tensor};
use crate::{Code, Diagnostic, Span, shape_text};

/// What stands between two commas of `[...]`.
pub(crate) enum Element {
    /// A number with its sign, which has no node.
    Number(f64, Span),
    /// A literal, whose node is among the last of the tree.
    Row(ExprId),
    Computed(ExprId),
}

impl Builder<'_> {
    pub(super) fn number(&mut self, span: Span) -> ExprKind {
        let text = self.text(span);
        let Ok(value) = text.parse() else {
            return self.refuse(
                Diagnostic::error(Code::BadNumber, format!("`{text}` is not a number"))
                    .with_label(span, "")
                    .with_help("write a number like `12`, `1.5` or `2.5e-3`; a name cannot start with a digit"),
            );
        };
        ExprKind::Number(Number {
            value,
            whole: whole_number(text),
            has_point: text.contains('.'),
        })
    }

    /// `span` is that of the expression with any parentheses, which a literal does not have.
    pub(super) fn element(&mut self, id: ExprId, span: Span) -> Element {
        if self.text(span).ends_with(')') {
            return Element::Computed(id);
        }
        if let Some((Number { value, .. }, is_negated)) = self.tree.literal(id) {
            self.tree
                .exprs
                .truncate(id.0 as usize - usize::from(is_negated));
            return Element::Number(if is_negated { -value } else { value }, span);
        }
        if let ExprKind::Tensor(_) = self.tree[id].kind {
            Element::Row(id)
        } else {
            Element::Computed(id)
        }
    }

    pub(super) fn list(&mut self, elements: Vec<Element>, span: Span) -> ExprKind {
        let Some(first) = elements.first() else {
            return self.refuse(
                Diagnostic::error(Code::EmptyLiteral, "a tensor cannot be empty")
                    .with_label(span, "")
                    .with_help("put at least one number between the brackets"),
            );
        };
        if elements
            .iter()
            .any(|element| matches!(element, Element::Computed(_)))
        {
            return ExprKind::Stack(
                elements
                    .into_iter()
                    .map(|element| self.node(element))
                    .collect(),
            );
        }

        let (row_shape, ..) = self.row(first);
        let mut values = Vec::new();
        for element in &elements {
            let (shape, row, _) = self.row(element);
            if !shape.iter().eq(row_shape) {
                return self.refuse(self.ragged(first, element));
            }
            values.extend(row);
        }
        let shape = [&[elements.len()], row_shape].concat();
        if let Element::Row(id) = first {
            self.tree.exprs.truncate(id.0 as usize);
        }
        if !self.is_within_rank(shape.len(), span) {
            return ExprKind::Error;
        }
        ExprKind::Tensor(Tensor { shape, values })
    }

    /// The shape, the numbers and the place of a literal's element.
    fn row<'a>(&'a self, element: &'a Element) -> (&'a [usize], &'a [f64], Span) {
        match element {
            Element::Number(value, span) => (&[], std::slice::from_ref(value), *span),
            Element::Row(id) | Element::Computed(id) => {
                let ExprKind::Tensor(tensor) = &self.tree[*id].kind else {
                    unreachable!("a literal has no computed element")
                };
                (&tensor.shape, &tensor.values, self.tree[*id].span)
            }
        }
    }

    fn node(&mut self, element: Element) -> ExprId {
        match element {
            Element::Row(id) | Element::Computed(id) => id,
            Element::Number(value, span) => {
                let number = Number {
                    value,
                    whole: None,
                    has_point: self.text(span).contains('.'),
                };
                self.tree.add(ExprKind::Number(number), span, span.start)
            }
        }
    }

    fn ragged(&self, first: &Element, other: &Element) -> Diagnostic {
        let describe = |shape: &[usize]| match shape {
            [] => "is a number".into(),
            _ => format!("has shape {}", shape_text(shape)),
        };
        let (first_shape, _, first_span) = self.row(first);
        let (shape, _, span) = self.row(other);
        Diagnostic::error(
            Code::RaggedLiteral,
            "the rows of this literal differ in shape",
        )
        .with_label(span, format!("this one {}", describe(shape)))
        .with_label(
            first_span,
            format!("the first one {}", describe(first_shape)),
        )
        .with_help("give every row the same number of elements")
    }

    pub(super) fn struct_literal(&mut self, fields: Vec<ExprId>, span: Span) -> ExprKind {
        if fields.is_empty() {
            return self.refuse(
                Diagnostic::error(Code::EmptyLiteral, "a struct literal cannot be empty")
                    .with_label(span, "")
                    .with_help("put one value for each field between the braces"),
            );
        }
        ExprKind::Struct(fields)
    }

    fn refuse(&mut self, error: Diagnostic) -> ExprKind {
        self.errors.push(error);
        ExprKind::Error
    }
}
