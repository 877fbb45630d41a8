//! Prints a syntax tree in the format of the tutorial's `-emit=ast`.

mod literal;

use std::fmt::Display;
use std::io::{self, Write};

use crate::limits::{MAX_NESTING, with_stack};
use crate::tree::{
    Binding, Branch, ExprId, ExprKind, Function, Item, Linkage, Shape, Stmt, StmtKind, Subscript,
    Tree, Type,
};
use crate::{Source, Span};
use literal::Literal;

/// Returns the span of each node whose location it wrote, in order.
pub(crate) fn dump(tree: &Tree, source: &Source, out: &mut impl Write) -> io::Result<Vec<Span>> {
    let mut dumper = Dumper {
        tree,
        source,
        out,
        spans: Vec::new(),
    };
    dumper.line(1, "Module:")?;
    for item in &tree.items {
        dumper.item(2, item)?;
    }
    Ok(dumper.spans)
}

/// The offset that is written as a node's location, and all of the node.
#[derive(Clone, Copy)]
struct Place {
    point: u32,
    span: Span,
}

impl From<Span> for Place {
    fn from(span: Span) -> Self {
        Self {
            point: span.start,
            span,
        }
    }
}

struct Dumper<'a> {
    tree: &'a Tree,
    source: &'a Source,
    out: &'a mut dyn Write,
    spans: Vec<Span>,
}

impl Dumper<'_> {
    fn indent(&mut self, depth: usize) -> io::Result<()> {
        self.out
            .write_all(&[b' '; 2 * MAX_NESTING][..2 * depth.min(MAX_NESTING)])
    }

    fn line(&mut self, depth: usize, text: impl Display) -> io::Result<()> {
        self.indent(depth)?;
        writeln!(self.out, "{text}")
    }

    fn located(
        &mut self,
        depth: usize,
        text: impl Display,
        place: impl Into<Place>,
    ) -> io::Result<()> {
        let Place { point, span } = place.into();
        self.spans.push(span);
        let (line, column) = self.source.line_column(point);
        let name = self.source.name();
        self.line(depth, format_args!("{text} @{name}:{line}:{column}"))
    }

    fn item(&mut self, depth: usize, item: &Item) -> io::Result<()> {
        match item {
            Item::Function(function) => self.function(depth, function),
            Item::Const(definition) => {
                self.located(
                    depth,
                    format_args!("Const {}", definition.name.text),
                    definition.span,
                )?;
                self.exprs(depth + 1, &[definition.value])
            }
            Item::Struct(definition) => {
                let name = &definition.name.text;
                self.located(depth, format_args!("Struct: {name}"), definition.span)?;
                self.line(depth + 1, "Variables: [")?;
                for field in &definition.fields {
                    self.declaration(depth + 2, field, field.span)?;
                }
                self.line(depth + 1, "]")
            }
        }
    }

    fn function(&mut self, depth: usize, function: &Function) -> io::Result<()> {
        let linkage = match function.linkage {
            Linkage::Private => "",
            Linkage::Export => "export",
            Linkage::Extern => "extern",
        };
        self.line(depth, format_args!("Function {linkage}"))?;
        let name = &function.name.text;
        let place = Place {
            point: function.span.start,
            span: function.name.span,
        };
        self.located(depth + 1, format_args!("Proto '{name}'"), place)?;
        let params = function.params.iter().map(|param| match &param.ty {
            Type::Shape(shape) => param.name.text.clone() + &self.shape(shape),
            Type::Any | Type::Struct(_) => param.name.text.clone(),
        });
        let params = params.collect::<Vec<_>>().join(", ");
        self.line(depth + 1, format_args!("Params: [{params}]"))?;
        for param in &function.params {
            if let Type::Shape(shape) = &param.ty {
                self.computed_sizes(depth + 2, shape)?;
            }
        }
        match (&function.result, function.linkage) {
            (Some(shape), _) => {
                self.line(depth + 1, format_args!("Result: {}", self.shape(shape)))?;
                self.computed_sizes(depth + 2, shape)
            }
            (None, Linkage::Extern) => Ok(()),
            (None, _) => self.block(depth + 1, &function.body),
        }
    }

    /// `<2, ?>`, with a `?` for each of the [`computed_sizes`](Self::computed_sizes).
    fn shape(&self, shape: &Shape) -> String {
        let size = |&id| {
            self.tree
                .literal_size(id)
                .map_or("?".into(), |size| size.to_string())
        };
        format!(
            "<{}>",
            shape.sizes.iter().map(size).collect::<Vec<_>>().join(", ")
        )
    }

    fn computed_sizes(&mut self, depth: usize, shape: &Shape) -> io::Result<()> {
        for &size in &shape.sizes {
            if self.tree.literal_size(size).is_none() {
                self.line(depth, "Size")?;
                self.exprs(depth + 1, &[size])?;
            }
        }
        Ok(())
    }

    fn declaration(&mut self, depth: usize, binding: &Binding, span: Span) -> io::Result<()> {
        let name = &binding.name.text;
        match &binding.ty {
            Type::Any => self.located(depth, format_args!("VarDecl {name}<>"), span),
            Type::Struct(ty) => {
                self.located(depth, format_args!("VarDecl {name}<{}>", ty.text), span)
            }
            Type::Shape(shape) => {
                self.located(
                    depth,
                    format_args!("VarDecl {name}{}", self.shape(shape)),
                    span,
                )?;
                self.computed_sizes(depth + 1, shape)
            }
        }
    }

    fn block(&mut self, depth: usize, body: &[Stmt]) -> io::Result<()> {
        self.line(depth, "Block {")?;
        for stmt in body {
            with_stack(|| self.stmt(depth + 1, stmt))?;
        }
        self.line(depth, "} // Block")
    }

    fn stmt(&mut self, depth: usize, stmt: &Stmt) -> io::Result<()> {
        match &stmt.kind {
            StmtKind::Declare(binding, value) => {
                self.declaration(depth, binding, stmt.span)?;
                self.exprs(depth + 1, &[*value])
            }
            StmtKind::Assign {
                target,
                operator,
                value,
            } => {
                if let (ExprKind::Variable(name), None) = (&self.tree[*target].kind, operator) {
                    self.located(depth, format_args!("Assign {name}"), stmt.span)?;
                    return self.exprs(depth + 1, &[*value]);
                }
                let operator = operator.map_or("", |operator| operator.name());
                self.located(depth, format_args!("Assign: {operator}="), stmt.span)?;
                self.exprs(depth + 1, &[*target, *value])
            }
            StmtKind::Expr(value) => self.exprs(depth, &[*value]),
            StmtKind::Return(value) => {
                self.line(depth, "Return")?;
                match value {
                    Some(value) => self.exprs(depth + 1, &[*value]),
                    None => self.line(depth + 1, "(void)"),
                }
            }
            StmtKind::For {
                variable,
                bounds,
                body,
            } => {
                self.located(depth, format_args!("For {}", variable.text), stmt.span)?;
                self.exprs(depth + 1, bounds)?;
                self.block(depth + 1, body)
            }
            StmtKind::While(branch) => self.branch(depth, "While", branch),
            StmtKind::If {
                branches,
                otherwise,
            } => {
                for (index, branch) in branches.iter().enumerate() {
                    self.branch(depth, if index == 0 { "If" } else { "ElseIf" }, branch)?;
                }
                let Some(otherwise) = otherwise else {
                    return Ok(());
                };
                self.line(depth, "Else")?;
                self.block(depth + 1, otherwise)
            }
            StmtKind::Break => self.located(depth, "Break", stmt.span),
            StmtKind::Continue => self.located(depth, "Continue", stmt.span),
        }
    }

    fn branch(&mut self, depth: usize, heading: &str, branch: &Branch) -> io::Result<()> {
        self.located(depth, heading, branch.span)?;
        self.exprs(depth + 1, &[branch.condition])?;
        self.block(depth + 1, &branch.body)
    }

    fn subscript(&mut self, depth: usize, subscript: &Subscript) -> io::Result<()> {
        match *subscript {
            Subscript::At(index) => self.exprs(depth, &[index]),
            Subscript::Slice(parts, span) => {
                self.located(depth, "Slice", span)?;
                parts.into_iter().try_for_each(|part| match part {
                    Some(part) => self.exprs(depth + 1, &[part]),
                    None => self.line(depth + 1, "(void)"),
                })
            }
        }
    }

    fn exprs(&mut self, depth: usize, ids: &[ExprId]) -> io::Result<()> {
        ids.iter()
            .try_for_each(|&id| with_stack(|| self.expr(depth, id)))
    }

    fn expr(&mut self, depth: usize, id: ExprId) -> io::Result<()> {
        let expr = &self.tree[id];
        let place = Place {
            point: expr.point,
            span: expr.span,
        };
        match &expr.kind {
            ExprKind::Number(number) => self.located(depth, Literal(&[], &[number.value]), place),
            ExprKind::Error => self.located(depth, "Error", place),
            ExprKind::Stack(rows) => {
                self.located(depth, "Stack [", place)?;
                self.exprs(depth + 1, rows)?;
                self.line(depth, "]")
            }
            ExprKind::Index(base, subscripts) => {
                self.located(depth, "Index [", place)?;
                self.exprs(depth + 1, &[*base])?;
                for subscript in subscripts {
                    self.subscript(depth + 1, subscript)?;
                }
                self.line(depth, "]")
            }
            ExprKind::Not(operand) => {
                self.located(depth, "UnaryOp: !", place)?;
                self.exprs(depth + 1, &[*operand])
            }
            ExprKind::Tensor(tensor) => {
                let literal = Literal(&tensor.shape, &tensor.values);
                self.located(depth, format_args!("Literal: {literal}"), place)
            }
            ExprKind::String(text) => self.located(depth, format_args!("String: {text:?}"), place),
            // The tutorial does not end the first line, and puts the location last.
            ExprKind::Struct(fields) => {
                self.indent(depth)?;
                write!(self.out, "Struct Literal: ")?;
                self.exprs(depth + 1, fields)?;
                self.located(depth, "", place)
            }
            ExprKind::Variable(name) => self.located(depth, format_args!("var: {name}"), place),
            ExprKind::Field(base, name) => {
                self.located(depth, "BinOp: .", place)?;
                self.exprs(depth + 1, &[*base])?;
                self.located(depth + 1, format_args!("var: {}", name.text), name.span)
            }
            ExprKind::Negate(operand) => {
                self.located(depth, "UnaryOp: -", place)?;
                self.exprs(depth + 1, &[*operand])
            }
            ExprKind::Binary(operator, lhs, rhs) => {
                self.located(depth, format_args!("BinOp: {}", operator.name()), place)?;
                self.exprs(depth + 1, &[*lhs, *rhs])
            }
            ExprKind::Call(name, arguments) => {
                match name.text.as_str() {
                    "print" => self.located(depth, "Print [", place)?,
                    name => self.located(depth, format_args!("Call '{name}' ["), place)?,
                }
                for argument in arguments {
                    if let Some(name) = &argument.name {
                        self.located(depth + 1, format_args!("Named {}", name.text), name.span)?;
                    }
                    self.exprs(
                        depth + 1 + usize::from(argument.name.is_some()),
                        &[argument.value],
                    )?;
                }
                self.line(depth, "]")
            }
        }
    }
}
