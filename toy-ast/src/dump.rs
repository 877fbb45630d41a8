//! Prints a syntax tree in the format of the tutorial's `-emit=ast`.

use std::fmt::{self, Display};
use std::io::{self, Write};

use crate::ast::{
    Binding, ExprId, ExprKind, Function, Item, Linkage, Module, Stmt, StmtKind, Type,
};
use crate::limits::{MAX_NESTING, with_stack};
use crate::{Source, Span, shape_text};

/// Writes `module`, one node to a line, with the location of each in `source`.
///
/// # Errors
///
/// Those of `out`, which should be buffered.
pub fn dump(module: &Module, source: &Source, out: &mut impl Write) -> io::Result<()> {
    dump_with_spans(module, source, out).map(drop)
}

/// Like [`dump`], and returns the span of each node whose location it wrote, in order.
#[doc(hidden)]
pub fn dump_with_spans(
    module: &Module,
    source: &Source,
    out: &mut impl Write,
) -> io::Result<Vec<Span>> {
    let mut dumper = Dumper {
        module,
        source,
        out,
        spans: Vec::new(),
    };
    dumper.line(1, "Module:")?;
    for item in &module.items {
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
    module: &'a Module,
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
            Type::Shape(shape) => param.name.text.clone() + &shape_text(&shape.sizes),
            Type::Any | Type::Struct(_) => param.name.text.clone(),
        });
        let params = params.collect::<Vec<_>>().join(", ");
        self.line(depth + 1, format_args!("Params: [{params}]"))?;
        match (&function.result, function.linkage) {
            (Some(shape), _) => self.line(
                depth + 1,
                format_args!("Result: {}", shape_text(&shape.sizes)),
            ),
            (None, Linkage::Extern) => Ok(()),
            (None, _) => self.block(depth + 1, &function.body),
        }
    }

    fn declaration(&mut self, depth: usize, binding: &Binding, span: Span) -> io::Result<()> {
        let ty = match &binding.ty {
            Type::Any => shape_text(&[]),
            Type::Shape(shape) => shape_text(&shape.sizes),
            Type::Struct(name) => format!("<{}>", name.text),
        };
        let name = &binding.name.text;
        self.located(depth, format_args!("VarDecl {name}{ty}"), span)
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
            StmtKind::Assign(name, value) => {
                self.located(depth, format_args!("Assign {}", name.text), stmt.span)?;
                self.exprs(depth + 1, &[*value])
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
                count,
                body,
            } => {
                self.located(depth, format_args!("For {}", variable.text), stmt.span)?;
                self.exprs(depth + 1, &[*count])?;
                self.block(depth + 1, body)
            }
        }
    }

    fn exprs(&mut self, depth: usize, ids: &[ExprId]) -> io::Result<()> {
        ids.iter()
            .try_for_each(|&id| with_stack(|| self.expr(depth, id)))
    }

    fn expr(&mut self, depth: usize, id: ExprId) -> io::Result<()> {
        let expr = &self.module[id];
        let place = Place {
            point: expr.point,
            span: expr.span,
        };
        match &expr.kind {
            ExprKind::Number(value) => self.located(depth, Literal(&[], &[*value]), place),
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
                self.exprs(depth + 1, arguments)?;
                self.line(depth, "]")
            }
        }
    }
}

/// A shape and its elements: `<2>[ 1.000000e+00, 2.000000e+00]`, or for a scalar, C's `%e`.
struct Literal<'a>(&'a [usize], &'a [f64]);

impl Display for Literal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(shape, values) = *self;
        let [rows, row_shape @ ..] = shape else {
            // Rust writes `1.5e0` where C writes `1.5e+00`.
            let text = format!("{:.6e}", values[0]);
            return match text.split_once('e') {
                Some((digits, exponent)) => match exponent.strip_prefix('-') {
                    Some(exponent) => write!(f, "{digits}e-{exponent:0>2}"),
                    None => write!(f, "{digits}e+{exponent:0>2}"),
                },
                None => f.write_str(&text),
            };
        };
        write!(f, "{}[ ", shape_text(shape))?;
        for (index, row) in values.chunks(values.len() / rows).enumerate() {
            let separator = if index == 0 { "" } else { ", " };
            write!(f, "{separator}{}", Literal(row_shape, row))?;
        }
        f.write_str("]")
    }
}
