//! What some numbers must be. A static one is checked at compile time, and any other when the program runs.

use crate::Code;
use crate::limits::MAX_TRIP_COUNT;

/// A use of a number. Each needs a whole one, within its [`bounds`](Self::bounds).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requirement {
    /// An index, which may count from the end.
    Index {
        /// The size of the axis.
        size: usize,
    },
    /// The run-time start of a slice.
    Start {
        /// The size of the axis.
        size: usize,
        /// The least start that keeps the slice inside.
        least: usize,
        /// The greatest.
        greatest: usize,
    },
    /// The seed of `random`.
    Seed,
    /// The start or the stop of a loop's `range`.
    Bound,
    /// Its step, which must not be 0 either.
    Step,
}

impl Requirement {
    /// The least and the greatest number allowed.
    pub fn bounds(self) -> (f64, f64) {
        let exact = MAX_TRIP_COUNT as f64;
        match self {
            Self::Index { size } => (-(size as f64), (size - 1) as f64),
            Self::Start {
                least, greatest, ..
            } => (least as f64, greatest as f64),
            Self::Seed => (0.0, exact),
            Self::Bound | Self::Step => (-exact, exact),
        }
    }

    /// Whether the number will do.
    pub fn allows(self, x: f64) -> bool {
        let (least, greatest) = self.bounds();
        x.floor() == x && least <= x && x <= greatest && (self != Self::Step || x != 0.0)
    }

    /// The code of the error.
    pub fn code(self) -> Code {
        match self {
            Self::Index { .. } | Self::Start { .. } => Code::BadIndex,
            Self::Seed | Self::Bound | Self::Step => Code::BadValue,
        }
    }

    /// The error's title: the words before the number, and those after it.
    pub fn title(self) -> (&'static str, String) {
        match self {
            Self::Index { size } => ("index ", format!(" is not in an axis of size {size}")),
            Self::Start { size, .. } => (
                "a slice that starts at ",
                format!(" does not fit in an axis of size {size}"),
            ),
            Self::Seed => ("`random` cannot start from the seed ", String::new()),
            Self::Bound => ("`range` cannot have the bound ", String::new()),
            Self::Step => ("`range` cannot have the step ", String::new()),
        }
    }

    /// What to do about it.
    pub fn help(self) -> String {
        let (least, greatest) = self.bounds();
        match self {
            Self::Index { .. } | Self::Start { .. } => {
                format!("use a whole number from {least} to {greatest}")
            }
            Self::Seed => "use a whole number from 0 to 2^53".into(),
            Self::Bound => "use a whole number from -2^53 to 2^53; `floor` makes one".into(),
            Self::Step => "use a whole number other than 0, from -2^53 to 2^53".into(),
        }
    }
}
