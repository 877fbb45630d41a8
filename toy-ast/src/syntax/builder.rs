//! The grammar's actions: they make nodes, and check shapes and assignments on the way.

use crate::diagnostic::Diagnostics;
use crate::limits::{MAX_ELEMENTS, MAX_RANK, element_count};
use crate::operation::BinaryOp;
use crate::tree::{Binding, ExprId, ExprKind, Item, Name, Shape, StmtKind, Tree, Type};
use crate::{Code, Diagnostic, ShapeError, Span};

/// The tree so far.
pub(crate) struct Builder<'s> {
    text: &'s str,
    pub(super) tree: Tree,
    pub(super) errors: Diagnostics,
    /// The outermost variable in scope that is called `break`, and likewise `continue`.
    hiding: Vec<Name>,
}

impl<'s> Builder<'s> {
    pub(super) fn new(text: &'s str, errors: Diagnostics) -> Self {
        Self {
            text,
            tree: Tree::default(),
            errors,
            hiding: Vec::new(),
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
        self.hiding.clear();
        self.tree.items.push(item);
    }

    pub(super) fn trailing_comma(&mut self, span: Span) {
        self.tree.trailing_commas.push(span);
    }

    pub(super) fn expr(&mut self, kind: ExprKind, start: u32, point: u32, end: u32) -> ExprId {
        self.tree.add(kind, Span::new(start, end), point)
    }

    pub(super) fn binding(&mut self, start: u32, name: Name, ty: Type) -> Binding {
        self.declare(&name);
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

    pub(super) fn declare(&mut self, name: &Name) {
        if matches!(name.text.as_str(), "break" | "continue") && !self.is_hidden(&name.text) {
            self.hiding.push(name.clone());
        }
    }

    /// Forgets the variables that are declared from this offset on.
    pub(super) fn end_scope(&mut self, start: u32) {
        self.hiding.retain(|name| name.span.start < start);
    }

    fn is_hidden(&self, word: &str) -> bool {
        self.hiding.iter().any(|name| name.text == word)
    }

    pub(super) fn expr_stmt(&mut self, id: ExprId) -> StmtKind {
        let ExprKind::Variable(word) = &self.tree[id].kind else {
            return StmtKind::Expr(id);
        };
        let jump = match word.as_str() {
            "break" if !self.is_hidden(word) => StmtKind::Break,
            "continue" if !self.is_hidden(word) => StmtKind::Continue,
            _ => return StmtKind::Expr(id),
        };
        self.tree.exprs.pop();
        jump
    }

    pub(super) fn assignment(
        &mut self,
        target: ExprId,
        operator: Option<BinaryOp>,
        value: ExprId,
    ) -> StmtKind {
        let mut root = target;
        if let ExprKind::Index(base, _) = self.tree[root].kind {
            root = base;
        }
        while let ExprKind::Field(base, _) = self.tree[root].kind {
            root = base;
        }
        if !matches!(self.tree[root].kind, ExprKind::Variable(_)) {
            let help = if let ExprKind::Index(..) = self.tree[root].kind {
                "put all the subscripts in one pair of brackets, as in `a[i, j] = 1;`"
            } else {
                "assign to a variable, a field or elements, as in `a`, `s.a` or `a[i]`; `==` compares"
            };
            self.errors.push(
                Diagnostic::error(Code::NotAssignable, "this cannot be assigned")
                    .with_label(self.tree[target].span, "")
                    .with_help(help),
            );
        }
        StmtKind::Assign {
            target,
            operator,
            value,
        }
    }

    /// Checks the sizes that are written out. The others have no value yet.
    pub(super) fn shape(&mut self, sizes: Vec<ExprId>, span: Span) -> Shape {
        let known: Vec<usize> = sizes.iter().filter_map(|&size| self.size(size)).collect();
        if self.is_within_rank(sizes.len(), span) && element_count(&known).is_none() {
            let error = ShapeError::TooLarge { shape: known };
            self.errors.push(error.into_diagnostic(span, &[], &[]));
        }
        Shape { sizes, span }
    }

    fn size(&mut self, id: ExprId) -> Option<usize> {
        self.tree.literal(id)?;
        let span = self.tree[id].span;
        let error = match self.tree.literal_size(id) {
            Some(size @ 1..=MAX_ELEMENTS) => return Some(size),
            None | Some(0) => {
                let title = format!("an axis cannot have size {}", self.text(span));
                Diagnostic::error(Code::BadDimension, title)
                    .with_help("make each size a whole number, 1 or more")
            }
            Some(_) => Diagnostic::error(Code::TensorTooLarge, "this size is too large").with_help(
                "use a smaller one: at 8 bytes an element, a tensor's size must fit 63 bits",
            ),
        };
        self.errors.push(error.with_label(span, ""));
        None
    }

    /// Reports a rank beyond the limit.
    pub(super) fn is_within_rank(&mut self, rank: usize, span: Span) -> bool {
        if rank > MAX_RANK {
            let title = format!("rank {rank} is beyond the limit of {MAX_RANK}");
            self.errors.push(
                Diagnostic::error(Code::RankTooHigh, title)
                    .with_label(span, format!("this has {rank} axes"))
                    .with_help("merge some axes, or drop those of size 1"),
            );
        }
        rank <= MAX_RANK
    }
}
