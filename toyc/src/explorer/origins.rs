//! Where in the source things come from.

use std::collections::HashMap;
use toy_mlir::{Context, Location};

/// A line and a column, both from 1.
pub(super) type Place = (u32, u32);

/// The number of a list of places: where an operation was written, and then each call through
/// which it was inlined.
pub(super) type Origin = u32;

/// The origin of what has no place in the source.
pub(super) const NOWHERE: Origin = 0;

/// Numbers the origins that are in one file.
pub(super) struct Origins {
    /// How a location in the file starts, with MLIR's escapes: `"a.toy":`.
    prefix: String,
    numbers: HashMap<Vec<Place>, Origin>,
}

impl Origins {
    pub(super) fn new(context: &Context, file: &str) -> Self {
        let sample = Location::new(context, file, 1, 1).to_string();
        Self {
            prefix: sample["loc(".len()..sample.len() - "1:1)".len()].to_owned(),
            numbers: HashMap::from([(Vec::new(), NOWHERE)]),
        }
    }

    pub(super) fn of_places(&mut self, places: Vec<Place>) -> Origin {
        let next = self.numbers.len() as Origin;
        *self.numbers.entry(places).or_insert(next)
    }

    /// The origin of a printed location, such as `loc(callsite("a.toy":2:9 at "a.toy":6:3))`.
    pub(super) fn of_location(&mut self, location: &str) -> Origin {
        let places = location.split(&self.prefix).skip(1).filter_map(|rest| {
            let mut numbers = rest.split(|c: char| !c.is_ascii_digit());
            Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
        });
        self.of_places(places.collect())
    }

    /// The places of each origin, by its number.
    pub(super) fn into_table(self) -> Vec<Vec<Place>> {
        let mut table = vec![Vec::new(); self.numbers.len()];
        for (places, origin) in self.numbers {
            table[origin as usize] = places;
        }
        table
    }
}
