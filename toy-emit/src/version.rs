//! The versions of a function that is compiled for several processors.

use crate::{func::Func, string};
use toy_mlir::{AttributeExt, Builder, Op};

const VERSION: &str = "toy.version";
/// It reaches LLVM as `target-cpu`, which overrides the module's processor for one function.
pub(crate) const TARGET_CPU: &str = "target_cpu";

/// A kind of x86-64 processor. Each runs all that the one before it does.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Version {
    Baseline,
    Avx2,
    Avx512,
}

impl Version {
    pub const ALL: [Self; 3] = [Self::Baseline, Self::Avx2, Self::Avx512];

    pub fn name(self) -> &'static str {
        match self {
            Self::Baseline => "baseline",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        }
    }

    /// Its name for `-mcpu`: a level of the x86-64 ABI.
    pub fn processor(self) -> &'static str {
        match self {
            Self::Baseline => "x86-64",
            Self::Avx2 => "x86-64-v3",
            Self::Avx512 => "x86-64-v4",
        }
    }

    /// Which version a function is, if it is one of several.
    pub fn of(function: Op<'_>) -> Option<Self> {
        let name = function.attribute(VERSION)?.as_str()?;
        Self::ALL.into_iter().find(|version| version.name() == name)
    }

    pub fn set<'c>(self, b: Builder<'c>, Func(function): Func<'c>) {
        function.set_attribute(VERSION, string(b, self.name()));
        if self != Self::Baseline {
            function.set_attribute(TARGET_CPU, string(b, self.processor()));
        }
    }

    /// Compiles a function that was outlined from another for the same processor.
    pub fn inherit<'c>(b: Builder<'c>, from: Func<'c>, outlined: Func<'c>) {
        if let Some(version) = Self::of(from.0) {
            version.set(b, outlined);
        }
    }
}
