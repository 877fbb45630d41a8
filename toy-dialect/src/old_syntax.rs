//! Reading listings from before 2022, when `func` was built in and `std` held the arithmetic.
//!
//! ```text
//! func @main() {                 toy.func @main() {      if the body has `toy.return`; else `func.func`
//!   %0 = alloc() ...               %0 = memref.alloc() ...
//! ```
//!
//! Only the names of operations change. Anything else that is outdated stays an error.

use toy_ast::{Code, Diagnostic, Source, Span};
use toy_mlir::Position;

/// The dialects that took over the operations of `std`.
const MOVED: [(&str, &str); 4] = [
    (
        "arith.",
        "constant addf subf mulf divf remf negf addi subi muli cmpf cmpi select index_cast sitofp fptosi",
    ),
    ("memref.", "alloc alloca dealloc load store dim"),
    ("math.", "absf exp log sqrt tanh sin cos"),
    ("cf.", "br cond_br"),
];

/// A dialect's name, put in front of the word at this line and column.
struct Prefix {
    line: usize,
    column: usize,
    text: &'static str,
}

/// A file in today's syntax, and the way back to its own positions.
pub(crate) struct Upgraded {
    pub(crate) text: String,
    prefixes: Vec<Prefix>,
}

impl Upgraded {
    /// `None` unless the text has a function in the old syntax.
    pub(crate) fn of(text: &str) -> Option<Self> {
        let lines: Vec<_> = text.split_inclusive('\n').collect();
        let mut prefixes = Vec::new();
        let mut upgraded = String::new();
        for (index, &line) in lines.iter().enumerate() {
            let prefix = match operation(line) {
                Some((start, "func")) => Some((start, function_prefix(&lines[index..]))),
                Some((start, name)) => dialect_of(name, &line[start..]).map(|text| (start, text)),
                None => None,
            };
            match prefix {
                Some((start, text)) => {
                    upgraded.extend([&line[..start], text, &line[start..]]);
                    prefixes.push(Prefix {
                        line: index + 1,
                        column: start + 1,
                        text,
                    });
                }
                None => upgraded.push_str(line),
            }
        }
        let has_function = prefixes
            .iter()
            .any(|prefix| matches!(prefix.text, "toy." | "func."));
        has_function.then_some(Self {
            text: upgraded,
            prefixes,
        })
    }

    /// Moves a position in the upgraded text to where it is in the file.
    pub(crate) fn restore(&self, position: &mut Position) {
        if let Ok(index) = self
            .prefixes
            .binary_search_by_key(&position.line, |prefix| prefix.line)
        {
            let Prefix { column, text, .. } = self.prefixes[index];
            if position.column > column {
                position.column = column.max(position.column.saturating_sub(text.len()));
            }
        }
    }

    pub(crate) fn warning(&self, source: &Source) -> Diagnostic {
        let Prefix { line, column, text } = self.prefixes[0];
        let start = source.offset(line as u32, column as u32);
        let name = word(&source.text()[start as usize..]);
        Diagnostic::warning(Code::OldSyntax, "this file has the syntax of an old MLIR")
            .with_label(
                Span::new(start, start + name.len() as u32),
                format!("read as `{text}{name}`"),
            )
            .with_help("`-emit=mlir` prints it in today's syntax")
    }
}

fn word(text: &str) -> &str {
    let is_part = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '.';
    text.split(|c| !is_part(c)).next().unwrap_or_default()
}

/// Where the operation's name starts on this line, after any results; and that name.
fn operation(line: &str) -> Option<(usize, &str)> {
    let mut rest = line.trim_start();
    if rest.starts_with('%') {
        rest = rest.split_once('=')?.1.trim_start();
    }
    Some((line.len() - rest.len(), word(rest)))
}

/// The dialect of the function that starts on the first of these lines.
fn function_prefix(lines: &[&str]) -> &'static str {
    let starts_function =
        |line: &&&str| operation(line).is_some_and(|(_, name)| name.ends_with("func"));
    let rest = lines[1..].iter().take_while(|line| !starts_function(line));
    let mut code = lines[..1]
        .iter()
        .chain(rest)
        .filter_map(|line| line.split("//").next());
    if code.any(|line| line.contains("toy.return")) {
        "toy."
    } else {
        "func."
    }
}

fn dialect_of(name: &str, operation: &str) -> Option<&'static str> {
    // A function as a value is `func.constant`, which needs no prefix inside a function.
    if operation[name.len()..].trim_start().starts_with('@') {
        return None;
    }
    let has_it = |names: &str| names.split(' ').any(|moved| moved == name);
    MOVED
        .iter()
        .find(|(_, names)| has_it(names))
        .map(|&(dialect, _)| dialect)
}
