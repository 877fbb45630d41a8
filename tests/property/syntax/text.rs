//! The text of a generated program, with no more parentheses than it needs.

use super::{COARSE, Declared, Expr, FINE, LIMIT, Program, SETTLED, Statement, Subscript};
use super::{infix, plus};
use std::fmt::{self, Display, Formatter};

/// How tightly some forms bind.
const COMPARISON: u8 = 3;
const SUM: u8 = 4;
const PREFIX: u8 = 6;
const POWER: u8 = 7;
const ATOM: u8 = 8;

pub(crate) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(", ")
}

fn literal(shape: &[usize], values: &[f64]) -> String {
    let [rows, rest @ ..] = shape else {
        return format!("{:?}", values[0]);
    };
    let rows = values.chunks(values.len() / rows);
    format!("[{}]", list(rows.map(|row| literal(rest, row))))
}

/// Adding a number whose last bit is worth `step`, and taking it away, rounds to a multiple of that.
fn rounded(value: impl Display, step: f64) -> String {
    let large = 1.5 * step / f64::EPSILON;
    format!("(minimum(maximum({value}, -{LIMIT}), {LIMIT}) + {large} - {large})")
}

impl Expr {
    fn precedence(&self) -> u8 {
        match self {
            Self::Infix(_, "||", _) => 1,
            Self::Infix(_, "&&", _) => 2,
            Self::Infix(_, "+" | "-", _) | Self::Spoilt(..) => SUM,
            Self::Infix(_, "*" | "/" | "%" | "@", _) | Self::Settle(_) => 5,
            Self::Infix(_, "**", _) => POWER,
            Self::Infix(..) => COMPARISON,
            Self::Prefix(..) | Self::Whole(..0) => PREFIX,
            Self::Literal(tensor) if tensor.values[0].is_sign_negative() => PREFIX,
            _ => ATOM,
        }
    }

    /// The text of an operand, in parentheses only where it binds less tightly than `least`.
    fn operand(&self, least: u8) -> String {
        if self.precedence() < least {
            format!("({self})")
        } else {
            self.to_string()
        }
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Literal(tensor) => f.write_str(&literal(&tensor.shape, &tensor.values)),
            Self::Whole(value) => write!(f, "{value}"),
            Self::Truth(value) => write!(f, "{value}"),
            Self::Text(text) => write!(f, "\"{text}\""),
            Self::Name(name) => f.write_str(name),
            Self::Const(number) => write!(f, "C{number}"),
            Self::Input(number) => write!(f, "load(\"../input{number}.npy\")"),
            Self::Prefix(operator, value) => write!(f, "{operator}{}", value.operand(PREFIX)),
            Self::Infix(a, operator, b) => {
                let (left, right) = match self.precedence() {
                    POWER => (ATOM, PREFIX),
                    COMPARISON => (SUM, SUM),
                    level => (level, level + 1),
                };
                write!(f, "{} {operator} {}", a.operand(left), b.operand(right))
            }
            Self::Builtin(name, arguments) => write!(f, "{name}({})", list(arguments)),
            Self::Named(name, value) => write!(f, "{name}={value}"),
            Self::Stack(parts) => write!(f, "[{}]", list(parts)),
            Self::Index(base, subscripts) => {
                write!(f, "{}[{}]", base.operand(ATOM), list(subscripts))
            }
            Self::Call(name, arguments) => write!(f, "{name}({})", list(arguments)),
            Self::Grad(name, arguments) => write!(f, "grad({name}, {})", list(arguments)),
            Self::Struct(_, fields) => write!(f, "{{{}}}", list(fields)),
            Self::Snap(value) => f.write_str(&rounded(value, COARSE)),
            Self::Smooth(name, value) => {
                f.write_str(&rounded(format!("{name}{}", rounded(value, COARSE)), FINE))
            }
            Self::Settle(value) => {
                let (value, scale) = (value.operand(PREFIX), SETTLED.recip());
                write!(f, "floor({value} * {scale} + 0.4142135623) / {scale}")
            }
            Self::Spoilt(good, offset) => infix(*good.clone(), "+", *offset.clone()).fmt(f),
        }
    }
}

impl Display for Subscript {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = |part: &Option<Expr>| part.as_ref().map_or(String::new(), Expr::to_string);
        match self {
            Self::At(index) => index.fmt(f),
            Self::Slice([start, stop, None]) => write!(f, "{}:{}", text(start), text(stop)),
            Self::Slice([start, stop, step]) => {
                write!(f, "{}:{}:{}", text(start), text(stop), text(step))
            }
            Self::Window {
                start, stop, step, ..
            } => match step {
                1 => write!(f, "{start} : {stop}"),
                _ => write!(f, "{start} : {stop} : {step}"),
            },
        }
    }
}

impl Declared {
    fn of(&self, name: &str) -> String {
        match self {
            Self::Any => format!("var {name}"),
            Self::Shape(sizes) => {
                let sizes = sizes.iter().map(|size| size.operand(SUM));
                format!("var {name}<{}>", list(sizes))
            }
            Self::Struct(number) => format!("S{number} {name}"),
        }
    }
}

/// The statements, each on its own lines and indented.
fn indented(statements: &[Statement]) -> String {
    let mut text = String::new();
    for statement in statements {
        for line in statement.to_string().lines() {
            text += &format!("  {line}\n");
        }
    }
    text
}

impl Display for Statement {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Var(name, declared, value) => write!(f, "{} = {value};", declared.of(name)),
            Self::Reload(name, shape, value) => write!(
                f,
                "save(\"{name}.npy\", {value}); var {name}<{}> = load(\"{name}.npy\");",
                list(shape)
            ),
            Self::Assign {
                path,
                subscripts,
                operator,
                value,
            } => {
                f.write_str(path)?;
                if !subscripts.is_empty() {
                    write!(f, "[{}]", list(subscripts))?;
                }
                write!(f, " {}= {value};", operator.unwrap_or_default())
            }
            Self::If(branches, otherwise) => {
                for (index, (condition, body)) in branches.iter().enumerate() {
                    let before = if index == 0 { "" } else { " else " };
                    write!(f, "{before}if {condition} {{\n{}}}", indented(body))?;
                }
                if !otherwise.is_empty() {
                    write!(f, " else {{\n{}}}", indented(otherwise))?;
                }
                Ok(())
            }
            Self::For(counter, range, body) => {
                let (range, body) = (list(range), indented(body));
                write!(f, "for {counter} in range({range}) {{\n{body}}}")
            }
            Self::While {
                counter,
                limit,
                condition,
                body,
            } => {
                let next = plus(Expr::Name(counter.clone()), 1);
                writeln!(f, "var {counter} = 0;")?;
                match condition {
                    Some(condition) => {
                        let condition = condition.operand(COMPARISON);
                        writeln!(f, "while {counter} < {limit} && {condition} {{")?;
                    }
                    None => writeln!(f, "while true {{\n  if {counter} == {limit} {{ break; }}")?,
                }
                write!(f, "  {counter} = {next};\n{}}}", indented(body))
            }
            Self::Break => f.write_str("break;"),
            Self::Continue => f.write_str("continue;"),
            Self::Return(None) => f.write_str("return;"),
            Self::Return(Some(value)) => write!(f, "return {value};"),
            Self::Print(items) => write!(f, "print({});", list(items)),
            Self::Save(name, value) => write!(f, "save(\"{name}.npy\", {value});"),
            Self::Call(name, arguments) => write!(f, "{name}({});", list(arguments)),
            Self::Mistake(text) => f.write_str(text),
        }
    }
}

impl Display for Program {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (number, value) in self.constants.iter().enumerate() {
            writeln!(f, "const C{number} = {value};")?;
        }
        for (number, fields) in self.structs.iter().enumerate() {
            write!(f, "struct S{number} {{")?;
            for (index, field) in fields.iter().enumerate() {
                write!(f, " {};", field.of(&format!("f{index}")))?;
            }
            writeln!(f, " }}")?;
        }
        for function in &self.functions {
            let parameters = function
                .parameters
                .iter()
                .map(|(name, declared)| match declared {
                    Declared::Any => name.clone(),
                    _ => declared.of(name),
                });
            writeln!(f, "def {}({}) {{", function.name, list(parameters))?;
            f.write_str(&indented(&function.body))?;
            if let Some(result) = &function.result {
                writeln!(f, "  return {result};")?;
            }
            writeln!(f, "}}")?;
        }
        Ok(())
    }
}
