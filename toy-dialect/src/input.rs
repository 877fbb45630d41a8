//! Reading `.mlir` input, under the same limits as Toy source.

use crate::{Function, OpView, old_syntax::Upgraded, origin, types};
use rustc_hash::FxHashMap;
use toy_ast::{Code, Diagnostic, Source, Span, limits};
use toy_mlir::{Context, Ir, Location, LocationExt, Message, Module, Op, Type, TypeExt, Value};

/// Parses and verifies MLIR text, in the toy dialect or any other.
pub fn parse<'c>(context: &'c Context, source: &Source) -> Result<Module<'c>, Vec<Diagnostic>> {
    parse_with_warnings(context, source, &|_| {})
}

/// The same, passing each warning to `warn`.
pub fn parse_with_warnings<'c>(
    context: &'c Context,
    source: &Source,
    warn: &dyn Fn(&Diagnostic),
) -> Result<Module<'c>, Vec<Diagnostic>> {
    check_nesting(source.text()).map_err(|error| vec![error])?;
    let text = with_plain_spaces(source.text());
    let mut parsed = Module::parse(context, source.name(), &text);
    if parsed.is_err()
        && let Some(upgraded) = Upgraded::of(&text)
    {
        warn(&upgraded.warning(source));
        parsed = parse_upgraded(context, source.name(), &upgraded);
    }
    accept(parsed, source)
}

/// Reads and verifies MLIR's bytecode. `source` gives only the file's name.
pub fn parse_bytecode<'c>(
    context: &'c Context,
    source: &Source,
    file: &[u8],
) -> Result<Module<'c>, Vec<Diagnostic>> {
    accept(Module::read(context, source.name(), file), source)
}

fn accept<'c>(
    parsed: Result<Module<'c>, Vec<Message>>,
    source: &Source,
) -> Result<Module<'c>, Vec<Diagnostic>> {
    let mut module = parsed.map_err(|messages| {
        let errors = messages
            .iter()
            .take(limits::MAX_DIAGNOSTICS)
            .map(|message| {
                origin::from_message(Code::InvalidMlir, message, source).with_help(
                    "correct the IR; `-emit=mlir` on a Toy file shows the toy dialect's syntax",
                )
            });
        errors.collect::<Vec<_>>()
    })?;
    module
        .edit(|ir| admit(ir, source))
        .map_err(|error| vec![error])?;
    Ok(module)
}

/// Parses the upgraded text, with the positions of the file as it was written.
fn parse_upgraded<'c>(
    context: &'c Context,
    name: &str,
    upgraded: &Upgraded,
) -> Result<Module<'c>, Vec<Message>> {
    fn restore(message: &mut Message, upgraded: &Upgraded) {
        if let Some(position) = &mut message.position {
            upgraded.restore(position);
        }
        for note in &mut message.notes {
            restore(note, upgraded);
        }
    }
    let mut module = Module::parse(context, name, &upgraded.text).map_err(|mut messages| {
        for message in &mut messages {
            restore(message, upgraded);
        }
        messages
    })?;
    module.edit(|ir| {
        for op in ir.module().descendants() {
            if let Some(mut position) = op
                .location()
                .position()
                .filter(|position| position.file == name)
            {
                upgraded.restore(&mut position);
                op.set_location(Location::new(
                    ir.context(),
                    name,
                    position.line,
                    position.column,
                ));
            }
        }
    });
    Ok(module)
}

/// IR pasted from a web page has non-breaking spaces. Outside strings each becomes as many plain
/// ones as it had bytes, so that columns stay right.
fn with_plain_spaces(text: &str) -> String {
    let (mut plain, mut in_string, mut escaped) = (String::with_capacity(text.len()), false, false);
    for c in text.chars() {
        in_string = c != '\n' && in_string != (c == '"' && !escaped);
        escaped = c == '\\' && !escaped;
        if !in_string && !c.is_ascii() && c.is_whitespace() {
            plain.extend(std::iter::repeat_n(' ', c.len_utf8()));
        } else {
            plain.push(c);
        }
    }
    plain
}

/// MLIR's parser recurses on brackets, so their depth is checked before it starts.
fn check_nesting(text: &str) -> Result<(), Diagnostic> {
    // Toy source at the limit becomes IR that is inside a module, an operation and an attribute.
    const WRAPPING: usize = 48;
    let (text, mut at, mut open) = (text.as_bytes(), 0, Vec::new());
    while let Some(&byte) = text.get(at) {
        let next = text.get(at + 1).copied();
        match (byte, next) {
            (b'/', Some(b'/')) => {
                at += text[at..].iter().take_while(|&&byte| byte != b'\n').count()
            }
            (b'"', _) => {
                at += 1;
                while text.get(at).is_some_and(|byte| !b"\"\n".contains(byte)) {
                    at += if text[at] == b'\\' { 2 } else { 1 };
                }
            }
            (b'-', Some(b'>')) | (b'<' | b'>', Some(b'=')) => at += 1,
            (b'(' | b'[' | b'{' | b'<', _) => open.push(byte),
            (b')' | b']' | b'}' | b'>', _) => _ = open.pop(),
            _ => {}
        }
        if open.len() > limits::MAX_NESTING + WRAPPING {
            let title = format!("brackets nest more than {} deep", limits::MAX_NESTING);
            return Err(Diagnostic::error(Code::NestingTooDeep, title)
                .with_label(
                    Span::new(at as u32, at as u32 + 1),
                    "this one is past the limit",
                )
                .with_help("move the inner part into a function or an alias"));
        }
        at += 1;
    }
    Ok(())
}

/// Gives each operation its span, for later errors, and checks the limits on its types.
fn admit(ir: Ir<'_>, source: &Source) -> Result<(), Diagnostic> {
    let mut sizes = FxHashMap::default();
    let word = |op: Op<'_>| origin::word_at(source, &op.location().position()?);
    for op in ir.module().descendants() {
        if let Some(span) = word(op) {
            op.set_location(origin::with_spans(ir.context(), op.location(), [span]));
        }
        let function = Function::of(op);
        let outermost = |op| {
            std::iter::successors(Some(op), |op: &Op<'_>| op.parent())
                .find(|op| op.parent() == Some(ir.module()))
        };
        let is_nested = function.is_some() && op.parent() != Some(ir.module());
        let is_in_inner_module =
            || outermost(op).is_some_and(|outer| outer.name() == ir.module().name());
        if is_nested || (OpView::of(op).is_some() && is_in_inner_module()) {
            let error = origin::error_at(
                op,
                Code::InvalidMlir,
                format!("`{}` is nested where it cannot be compiled", op.name()),
            );
            return Err(error.with_help("move the function to the outermost module"));
        }
        let (params, results) = function.map(Function::signature).unwrap_or_default();
        let values = op
            .results()
            .chain(op.blocks().flat_map(|block| block.arguments()));
        for ty in values.map(Value::ty).chain(params).chain(results) {
            measure(ty, 0, &mut sizes).map_err(|(code, title)| {
                origin::error_at(op, code, title).with_help("use a smaller type")
            })?;
        }
    }
    Ok(())
}

/// How deep structs nest in a type, and how many tensors it holds.
#[derive(Clone, Copy)]
struct Size {
    depth: usize,
    tensors: usize,
}

fn measure(
    ty: Type<'_>,
    outer: usize,
    known: &mut FxHashMap<usize, Size>,
) -> Result<Size, (Code, String)> {
    use limits::{MAX_RANK, MAX_STRUCT_DEPTH, MAX_STRUCT_TENSORS};
    if let Some(&size) = known.get(&ty.key()) {
        return Ok(size);
    }
    match ty.shape() {
        Some(shape) if shape.len() > MAX_RANK => {
            return Err((
                Code::RankTooHigh,
                format!("a tensor may have at most {MAX_RANK} axes"),
            ));
        }
        Some(shape) if limits::element_count(&shape).is_none() => {
            return Err((
                Code::TensorTooLarge,
                "a tensor's size in bytes must fit 63 bits".to_owned(),
            ));
        }
        _ => {}
    }
    let mut size = Size {
        depth: 0,
        tensors: usize::from(!types::is_struct(ty)),
    };
    for field in types::fields(ty) {
        if outer < MAX_STRUCT_DEPTH {
            let inner = measure(field, outer + 1, known)?;
            size = Size {
                depth: size.depth.max(inner.depth + 1),
                tensors: size.tensors + inner.tensors,
            };
        }
        if outer.max(size.depth.saturating_sub(1)) >= MAX_STRUCT_DEPTH
            || size.tensors > MAX_STRUCT_TENSORS
        {
            let title = format!(
                "a struct may nest {MAX_STRUCT_DEPTH} deep, and hold {MAX_STRUCT_TENSORS} tensors"
            );
            return Err((Code::StructTooLarge, title));
        }
    }
    known.insert(ty.key(), size);
    Ok(size)
}
