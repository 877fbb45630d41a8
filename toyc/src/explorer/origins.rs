//! Where in the source things come from.
//!
//! A printed location is only a point, and `a * f(b)` has two operations at one point. So each
//! [`Provenance`] gets a number, and the numbers stand in for the locations while IR is printed.

use crate::Source;
use std::collections::HashMap;
use toy_ast::Span;
use toy_dialect::Provenance;
use toy_mlir::{Ir, Location, LocationExt, Module, Op, PrintOptions};

/// The number of a [`Provenance`].
pub(super) type Origin = u32;

/// The origin of what has no place in the source.
pub(super) const NOWHERE: Origin = 0;

/// The file whose "lines" are origins.
const FILE: &str = "origins";

/// Numbers the origins that are in one file.
pub(super) struct Origins<'s> {
    source: &'s Source,
    numbers: HashMap<Provenance, Origin>,
}

impl<'s> Origins<'s> {
    pub(super) fn new(source: &'s Source) -> Self {
        Self {
            source,
            numbers: HashMap::from([(Provenance::default(), NOWHERE)]),
        }
    }

    pub(super) fn number(&mut self, provenance: Provenance) -> Origin {
        let next = self.numbers.len() as Origin;
        *self.numbers.entry(provenance).or_insert(next)
    }

    pub(super) fn of_span(&mut self, span: Span) -> Origin {
        self.number(Provenance {
            written: vec![span],
            calls: Vec::new(),
        })
    }

    pub(super) fn of_op(&mut self, op: Op<'_>) -> Origin {
        self.number(Provenance::of(op.location(), self.source))
    }

    /// Gives each operation a location whose line is its origin. It carries the true location.
    pub(super) fn stamp(&mut self, ir: Ir<'_>) {
        for op in all_ops(ir) {
            let stamp = match self.of_op(op) {
                NOWHERE => Location::unknown(ir.context()),
                origin => Location::new(ir.context(), FILE, origin as usize, 1),
            };
            op.set_location(stamp.annotate(op.location().to_attribute()));
        }
    }

    /// The module as text, with a [stamp](read_stamp) as the location of each operation.
    pub(super) fn print(&mut self, module: &mut Module<'_>, mut options: PrintOptions) -> String {
        options.locations = true;
        module.edit(|ir| self.stamp(ir));
        let text = module.print(options);
        module.edit(remove_stamps);
        text
    }

    /// The provenance of each origin, by its number.
    pub(super) fn into_table(self) -> Vec<Provenance> {
        let mut table = vec![Provenance::default(); self.numbers.len()];
        for (provenance, origin) in self.numbers {
            table[origin as usize] = provenance;
        }
        table
    }
}

fn remove_stamps(ir: Ir<'_>) {
    for op in all_ops(ir) {
        let location = op.location().annotation().expect("it has a stamp");
        op.set_location(Location::from_attribute(location));
    }
}

/// The origin in a printed stamp: 7 for `loc("origins":7:1)`.
pub(super) fn read_stamp(location: &str) -> Origin {
    let line = location.split(':').nth(1);
    line.and_then(|line| line.parse().ok()).unwrap_or(NOWHERE)
}

/// The module, and every operation in it.
pub(super) fn all_ops(ir: Ir<'_>) -> Vec<Op<'_>> {
    [vec![ir.module()], ir.module().descendants()].concat()
}
