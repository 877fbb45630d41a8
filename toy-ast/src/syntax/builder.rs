//! The grammar's actions: they make nodes, and check numbers, shapes and literals on the way.

use super::whole_number::whole_number;
use crate::ast::{Binding, Expr, ExprId, ExprKind, Item, Module, Name, Shape, Tensor, Type};
use crate::diagnostic::Diagnostics;
use crate::limits::{MAX_ELEMENTS, MAX_RANK, element_count};
use crate::{Code, Diagnostic, ShapeError, Span, shape_text};

/// The module so far. After an error the nodes are only placeholders, and nobody sees them.
pub(crate) struct Builder<'s> {
    text: &'s str,
    module: Module,
    /// The numbers of the tensor literal that is being read.
    elements: Vec<f64>,
    pub(super) errors: Diagnostics,
}

/// The rows of one `[...]` so far. A number counts as a row of rank 0.
pub(crate) struct Rows {
    count: usize,
    shape: Option<Vec<usize>>,
    first: Span,
}

impl Rows {
    pub(super) fn new(shape: Option<Vec<usize>>, first: Span) -> Self {
        Self {
            count: 1,
            shape,
            first,
        }
    }

    pub(super) fn into_shape(self) -> Option<Vec<usize>> {
        let mut shape = self.shape?;
        shape.insert(0, self.count);
        Some(shape)
    }
}

impl<'s> Builder<'s> {
    pub(super) fn new(text: &'s str, errors: Diagnostics) -> Self {
        Self {
            text,
            module: Module::default(),
            elements: Vec::new(),
            errors,
        }
    }

    pub(super) fn finish(self) -> Result<Module, Vec<Diagnostic>> {
        if self.errors.has_errors() {
            Err(self.errors.into_sorted())
        } else {
            Ok(self.module)
        }
    }

    pub(super) fn text(&self, span: Span) -> &'s str {
        &self.text[span.range()]
    }

    pub(super) fn name(&self, span: Span) -> Name {
        Name {
            text: self.text(span).into(),
            span,
        }
    }

    pub(super) fn item(&mut self, item: Item) {
        self.module.items.push(item);
    }

    pub(super) fn binding(&self, start: u32, name: Name, ty: Type) -> Binding {
        let end = match &ty {
            Type::Shape(shape) => shape.span.end,
            Type::Any | Type::Struct(_) => name.span.end,
        };
        Binding {
            name,
            ty,
            span: Span::new(start, end),
        }
    }

    pub(super) fn expr(&mut self, kind: ExprKind, start: u32, point: u32, end: u32) -> ExprId {
        let span = Span::new(start, end);
        let id = ExprId(self.module.exprs.len() as u32);
        if let ExprKind::Number(_) = kind
            && let Some(value) = whole_number(self.text(span))
        {
            self.module.whole_numbers.insert(id, value);
        }
        self.module.exprs.push(Expr { kind, span, point });
        id
    }

    pub(super) fn number(&mut self, span: Span) -> Option<f64> {
        let text = self.text(span);
        let number = text.parse().ok();
        if number.is_none() {
            self.errors.push(
                Diagnostic::error(Code::BadNumber, format!("`{text}` is not a number"))
                    .with_label(span, "")
                    .with_help("write a number like `12`, `1.5` or `2.5e-3`; a name cannot start with a digit"),
            );
        }
        number
    }

    pub(super) fn size(&mut self, span: Span) -> usize {
        if self.number(span).is_none() {
            return 1;
        }
        let Some(size @ 1..) = whole_number(self.text(span)) else {
            return self.bad_size(span);
        };
        if size > MAX_ELEMENTS {
            self.errors.push(too_large(span));
            return 1;
        }
        size
    }

    pub(super) fn bad_size(&mut self, span: Span) -> usize {
        self.errors.push(bad_size(self.text(span), span));
        1
    }

    pub(super) fn shape(&mut self, sizes: Vec<usize>, span: Span) -> Shape {
        self.check_rank(sizes.len(), span);
        if sizes.len() <= MAX_RANK && element_count(&sizes).is_none() {
            let error = ShapeError::TooLarge {
                shape: sizes.clone(),
            };
            self.errors.push(error.into_diagnostic(span, &[], &[]));
        }
        Shape { sizes, span }
    }

    fn check_rank(&mut self, rank: usize, span: Span) {
        if rank > MAX_RANK {
            let title = format!("rank {rank} is beyond the limit of {MAX_RANK}");
            self.errors.push(
                Diagnostic::error(Code::RankTooHigh, title)
                    .with_label(span, format!("this has {rank} axes"))
                    .with_help("merge some axes, or drop those of size 1"),
            );
        }
    }

    pub(super) fn element(&mut self, value: f64) -> Option<Vec<usize>> {
        self.elements.push(value);
        Some(Vec::new())
    }

    pub(super) fn add_row(
        &mut self,
        mut rows: Rows,
        shape: Option<Vec<usize>>,
        span: Span,
    ) -> Rows {
        rows.count += 1;
        match (&rows.shape, &shape) {
            (Some(first), Some(this)) if first.iter().eq(this) => return rows,
            (Some(first), Some(this)) => {
                let describe = |shape: &[usize]| match shape {
                    [] => "is a number".into(),
                    _ => format!("has shape {}", shape_text(shape)),
                };
                self.errors.push(
                    Diagnostic::error(
                        Code::RaggedLiteral,
                        "the rows of this literal differ in shape",
                    )
                    .with_label(span, format!("this one {}", describe(this)))
                    .with_label(rows.first, format!("the first one {}", describe(first)))
                    .with_help("give every row the same number of elements"),
                );
            }
            _ => {}
        }
        Rows {
            shape: None,
            ..rows
        }
    }

    pub(super) fn empty_list(&mut self, span: Span) -> Option<Vec<usize>> {
        self.errors.push(
            Diagnostic::error(Code::EmptyLiteral, "a tensor cannot be empty")
                .with_label(span, "")
                .with_help("put at least one number between the brackets"),
        );
        None
    }

    pub(super) fn tensor(&mut self, shape: Option<Vec<usize>>, span: Span) -> ExprKind {
        let shape = shape.unwrap_or_default();
        self.check_rank(shape.len(), span);
        let values = std::mem::take(&mut self.elements);
        ExprKind::Tensor(Tensor { shape, values })
    }

    pub(super) fn struct_literal(&mut self, fields: Vec<ExprId>, span: Span) -> ExprKind {
        if fields.is_empty() {
            self.errors.push(
                Diagnostic::error(Code::EmptyLiteral, "a struct literal cannot be empty")
                    .with_label(span, "")
                    .with_help("put one value for each field between the braces"),
            );
        }
        ExprKind::Struct(fields)
    }
}

fn bad_size(text: &str, span: Span) -> Diagnostic {
    Diagnostic::error(
        Code::BadDimension,
        format!("an axis cannot have size {text}"),
    )
    .with_label(span, "")
    .with_help("make each size a whole number, 1 or more")
}

fn too_large(span: Span) -> Diagnostic {
    Diagnostic::error(Code::TensorTooLarge, "this size is too large")
        .with_label(span, "")
        .with_help("use a smaller one: at 8 bytes an element, a tensor's size must fit 63 bits")
}
