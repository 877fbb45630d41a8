//! Lets equal groups of calls share one function, as equal nests do in a long program.

use super::{member::outside_values, tiles::Loop};
use rustc_hash::FxHashMap;
use toy_emit::{
    Mark, Symbols, Version,
    func::{self, Func},
    types_of,
};
use toy_mlir::{Builder, Ir, Op, TypeExt, Value};

/// The most nests that a module's functions hold in all, for each version. Each costs LLVM tens of milliseconds.
const MOST_NESTS: usize = 128;

/// All that decides a group's code.
#[derive(PartialEq, Eq, Hash)]
struct Fingerprint<'c> {
    version: Option<Version>,
    /// The loops of each member, and whether it accumulates.
    members: Vec<(Op<'c>, bool)>,
    /// For each use of a value, which value that is, its type, and whether it shrinks to a tile.
    values: Vec<(usize, usize, bool)>,
}

#[derive(Default)]
pub(super) struct Shared<'c> {
    /// Each function, and how it computes its members.
    functions: FxHashMap<Fingerprint<'c>, (Func<'c>, Vec<String>)>,
    symbols: Option<Symbols>,
    nests: FxHashMap<Option<Version>, usize>,
}

impl<'c> Shared<'c> {
    /// Whether a group may still need a function of its own.
    pub(super) fn has_room(&self, version: Option<Version>) -> bool {
        self.nests
            .get(&version)
            .is_none_or(|&nests| nests < MOST_NESTS)
    }

    /// Calls the function that holds the loop, and defines it if it is the first. Returns how that computes each member.
    pub(super) fn call(
        &mut self,
        ir: Ir<'c>,
        b: Builder<'c>,
        version: Option<Version>,
        mut tiles: Loop<'c, '_>,
    ) -> Vec<String> {
        let mut fingerprint = Fingerprint {
            version,
            members: tiles
                .members
                .iter()
                .map(|m| (m.loops, m.accumulates))
                .collect(),
            values: Vec::new(),
        };
        let (mut arguments, mut numbers) = (Vec::new(), FxHashMap::default());
        for member in &mut tiles.members {
            for &mut value in outside_values(&mut member.kernel) {
                let (next, shrinks) = (numbers.len(), tiles.scratch.places.contains_key(&value));
                let number = *numbers.entry(value).or_insert(next);
                if number == next && !shrinks {
                    arguments.push(value);
                }
                fingerprint.values.push((number, value.ty().key(), shrinks));
            }
        }
        let (function, methods) = self.functions.entry(fingerprint).or_insert_with(|| {
            *self.nests.entry(version).or_default() += tiles.members.len();
            let name = self
                .symbols
                .get_or_insert_with(|| Symbols::new(ir))
                .fresh("rows");
            let (function, methods) =
                define(ir, b.in_module().at(b.location()), &name, &arguments, tiles);
            if let Some(version) = version {
                version.set(b, function);
            }
            (function, methods)
        });
        Mark::Borrows.set(b, function.call(b, &arguments));
        methods.clone()
    }
}

fn define<'c>(
    ir: Ir<'c>,
    top: Builder<'c>,
    name: &str,
    arguments: &[Value<'c>],
    mut tiles: Loop<'c, '_>,
) -> (Func<'c>, Vec<String>) {
    let function = Func::new(top, name, &types_of(arguments), &[]);
    let body = function.add_body();
    let parameters: FxHashMap<_, _> = arguments.iter().copied().zip(body.arguments()).collect();
    for member in &mut tiles.members {
        for value in outside_values(&mut member.kernel) {
            *value = parameters.get(value).copied().unwrap_or(*value);
        }
    }
    let methods = tiles.write(ir, top.end_of(body));
    func::return_values(top.end_of(body), &[]);
    (function, methods)
}
