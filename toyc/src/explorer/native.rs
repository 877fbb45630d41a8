//! Traces LLVM IR and assembly to the source.
//!
//! Only line tables carry locations this far, but they add metadata and can change what LLVM
//! inlines, and the page must show what `-emit=llvm` and `-emit=asm` give. So:
//!
//! 1. A *twin* of the module is compiled with line tables. An operation's "line" in them is the
//!    number of its origin, so that an inlined operation keeps its calls.
//! 2. The twin's instructions get their origins from `!dbg` or `.loc`.
//! 3. Function by function, each instruction shown takes the origin of its match in the twin.

use super::{
    diff,
    listing::Listing,
    origins::{NOWHERE, Origin, Origins},
};
use crate::{Instruments, Pipeline};
use std::collections::HashMap;
use toy_mlir::{Failure, Module};

/// Makes a module of the LLVM dialect into its twin.
pub(super) fn add_line_tables(
    module: &mut Module<'_>,
    origins: &mut Origins<'_>,
) -> Result<(), Failure> {
    module.edit(|ir| origins.stamp(ir));
    Pipeline::from_iter(["toy-debug-info"]).run(module, None, Instruments::default())
}

pub(super) fn llvm_ir(text: &str, twin: &str) -> Listing {
    trace(text, &read_llvm_ir(text), &read_llvm_ir(twin))
}

pub(super) fn assembly(text: &str, twin: &str) -> Listing {
    trace(text, &read_assembly(text), &read_assembly(twin))
}

struct Instruction<'t> {
    row: usize,
    /// Without its comment and its metadata.
    text: &'t str,
    origin: Origin,
}

type Functions<'t> = HashMap<&'t str, Vec<Instruction<'t>>>;

fn trace(text: &str, functions: &Functions<'_>, twins: &Functions<'_>) -> Listing {
    /// The program's own `main`. C's `main` calls it, and may have it inlined.
    const TOY_MAIN: &str = "toy.main";
    let keys = |body: &[Instruction<'_>]| {
        let keys = body.iter().map(|it| diff::without_names(it.text));
        keys.collect::<Vec<_>>()
    };
    let mut listing = Listing::of_text(text);
    for (&name, body) in functions {
        let has_inlined = name == "main" && !functions.contains_key(TOY_MAIN);
        let inlined = twins.get(TOY_MAIN).filter(|_| has_inlined);
        if let Some(twin) = inlined.or(twins.get(name)) {
            for (ours, theirs) in diff::common(keys(body), keys(twin)) {
                listing.trace(body[ours].row, twin[theirs].origin);
            }
        }
    }
    listing
}

/// The number that follows `key`.
fn number_after(text: &str, key: &str) -> Option<u32> {
    let (_, rest) = text.split_once(key)?;
    let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok()
}

fn read_llvm_ir(text: &str) -> Functions<'_> {
    let origins: HashMap<_, _> = (text.lines())
        .filter(|row| row.starts_with('!'))
        .filter_map(|row| Some((number_after(row, "!")?, number_after(row, "line: ")?)))
        .collect();
    let (mut functions, mut name) = (Functions::new(), "");
    for (index, row) in text.lines().enumerate() {
        let text = if row.starts_with("define ") {
            let (_, rest) = row.split_once('@').unwrap_or_default();
            name = rest.split('(').next().unwrap_or_default();
            "define"
        } else if row.starts_with("  ") {
            let code = row.split(", !").next().unwrap_or_default();
            code.split(" #").next().unwrap_or_default()
        } else {
            continue;
        };
        let origin = number_after(row, "!dbg !").and_then(|node| origins.get(&node));
        functions.entry(name).or_default().push(Instruction {
            row: index,
            text,
            origin: origin.copied().unwrap_or(NOWHERE),
        });
    }
    functions
}

fn read_assembly(text: &str) -> Functions<'_> {
    let (mut functions, mut name, mut origin) = (Functions::new(), "", NOWHERE);
    for (index, row) in text.lines().enumerate() {
        let mut words = row.split_whitespace();
        match words.next() {
            Some(".type") => {
                let symbol = words.next().and_then(|word| word.split(',').next());
                (name, origin) = (symbol.unwrap_or_default(), NOWHERE);
            }
            Some(".loc") => {
                origin = (words.nth(1).and_then(|line| line.parse().ok())).unwrap_or(NOWHERE);
            }
            Some(word) if row.starts_with('\t') && word.starts_with(char::is_alphabetic) => {
                // Local labels are numbered by function, so they go with the comment.
                let end = [" # ", " // ", ".L"].map(|mark| row.find(mark).unwrap_or(row.len()));
                functions.entry(name).or_default().push(Instruction {
                    row: index,
                    text: row[..end.into_iter().fold(row.len(), usize::min)].trim_end(),
                    origin,
                });
            }
            _ => {}
        }
    }
    functions
}
