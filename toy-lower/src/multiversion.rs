//! Function multiversioning: a file for any x86-64 processor that is still fast on a new one.
//!
//! ```text
//! func.func @f(%a) { BODY }       func.func private @toy.f.baseline(%a) { BODY }
//!                                 func.func private @toy.f.avx2(%a) {target_cpu = "x86-64-v3"} { BODY }
//!                                 func.func private @toy.f.avx512(%a) {target_cpu = "x86-64-v4"} { BODY }
//!                                 func.func @f(%a) {
//!                                   <call the one that @toy.version() names>
//! ```
//!
//! 1. Estimate how much work each function does, and how often: `profile.rs`.
//! 2. Choose those that repay the time to compile them three times: `choice.rs`. Of a very long one, only the
//!    hot loops can: `outline.rs`.
//! 3. Copy each. A version calls the same version of its callees, so only the outermost call chooses.
//! 4. Where other code calls one, put a dispatcher in its place. `llvm/cpuid.rs` asks the processor.
//!
//! `toy-vectorize` comes next, and gives each version its own vectors and tiles. Globals are shared.

mod choice;
mod outline;
mod profile;

use crate::llvm::cpuid;
use choice::Chosen;
use profile::Profile;
use rustc_hash::FxHashMap;
use toy_emit::{
    Mark, Symbols, Version, arith, counted,
    func::{self, Func},
};
use toy_mlir::{Action, Builder, Ir, Pass, PassError, PassOptions, Value};

const ALL: &str = "all";
const PROGRAM: &str = "program";

/// `toy-multiversion`
pub(crate) static MULTIVERSION: Pass = Pass {
    name: "toy-multiversion",
    summary: "Copies each hot function for AVX2 and for AVX-512, and chooses among the versions at run time.",
    options: &[
        (ALL, "copy every function that can be copied, hot or not"),
        (PROGRAM, "nothing but main is called from outside"),
    ],
    dialects: &["arith", "func", "llvm", "scf"],
    action: Action::Edit(multiversion),
};

/// The pass, with its options, as an element of a pipeline.
#[doc(hidden)]
pub fn multiversion_pass(is_program: bool) -> String {
    if is_program {
        format!("{}{{{PROGRAM}}}", MULTIVERSION.name)
    } else {
        MULTIVERSION.name.to_owned()
    }
}

/// A function in each of [`Version::ALL`].
type Versions<'c> = [Func<'c>; 3];

fn multiversion(ir: Ir<'_>, options: &PassOptions<'_>) -> Result<(), PassError> {
    let (takes_all, is_program) = (options.flag(ALL), options.flag(PROGRAM));
    // A dump that is fed back in may have its versions already.
    if ir.module().body().ops().any(|op| Version::of(op).is_some()) {
        return Ok(());
    }
    let mut profile = Profile::new(ir, is_program);
    if outline::hot_loops(ir, &profile) {
        profile = Profile::new(ir, is_program);
    }
    let chosen = choice::choose(ir, &profile, takes_all);
    if chosen.is_empty() {
        return Ok(());
    }

    let best_version = cpuid::define(ir);
    let mut symbols = Symbols::new(ir);
    let mut by_name = FxHashMap::default();
    for function in &chosen {
        let name = function.original.name();
        let versions = copy(ir, &mut symbols, function.original);
        if function.has_dispatcher {
            add_dispatcher(ir, &mut symbols, function, versions, best_version);
        }
        by_name.insert(name, versions);
    }
    for function in Func::all(ir.module()) {
        call_same_version(ir, function, &by_name);
    }
    Ok(())
}

fn name_of(symbols: &mut Symbols, function: &str, version: Version) -> String {
    let stem = function.strip_prefix("toy.").unwrap_or(function);
    symbols.fresh(&format!("{stem}.{}", version.name()))
}

/// The original becomes the baseline.
fn copy<'c>(ir: Ir<'c>, symbols: &mut Symbols, original: Func<'c>) -> Versions<'c> {
    let b = ir.before(original.0).after(original.0);
    let versions = Version::ALL.map(|version| {
        if version == Version::Baseline {
            return original;
        }
        let copy = Func(b.copy(original.0));
        copy.set_name(b, &name_of(symbols, original.name(), version));
        copy.conceal(b);
        copy
    });
    for (version, function) in Version::ALL.into_iter().zip(versions) {
        version.set(b, function);
    }
    versions
}

/// Adds a function that takes the original's name, and passes each call on to one of the versions.
fn add_dispatcher<'c>(
    ir: Ir<'c>,
    symbols: &mut Symbols,
    function: &Chosen<'c>,
    versions: Versions<'c>,
    best_version: Func<'c>,
) {
    let baseline = function.original;
    let top = ir.before(baseline.0);
    let dispatcher = baseline.declare_again(top);
    baseline.set_name(top, &name_of(symbols, baseline.name(), Version::Baseline));
    baseline.conceal(top);
    // Its frame would otherwise be the dispatcher's, and stay on the stack under another version's.
    baseline.set_not_inlined(top);

    let body = dispatcher.add_body();
    let b = top.end_of(body);
    let calls = Calls {
        versions,
        arguments: body.arguments().collect(),
        best: best_version.call(b, &[]).result(),
        borrows: function.borrows,
    };
    func::return_values(b, &calls.up_to(b, Version::Avx512 as usize));
}

/// The calls in a dispatcher.
struct Calls<'c> {
    versions: Versions<'c>,
    arguments: Vec<Value<'c>>,
    /// The number of the version to run.
    best: Value<'c>,
    borrows: bool,
}

impl<'c> Calls<'c> {
    /// Calls the best version, whose number is at most `last`.
    fn up_to(&self, b: Builder<'c>, last: usize) -> Vec<Value<'c>> {
        if last == 0 {
            return self.one(b, last);
        }
        let is_best = arith::equal(b, self.best, arith::int(b, last as i64, self.best.ty()));
        let branch = counted::if_else(b, is_best, &self.versions[last].signature().1);
        let arms: Vec<_> = branch.blocks().map(|arm| b.end_of(arm)).collect();
        counted::yield_values(arms[0], &self.one(arms[0], last));
        counted::yield_values(arms[1], &self.up_to(arms[1], last - 1));
        branch.results().collect()
    }

    fn one(&self, b: Builder<'c>, number: usize) -> Vec<Value<'c>> {
        let call = self.versions[number].call(b, &self.arguments);
        if self.borrows {
            Mark::Borrows.set(b, call);
        }
        call.results().collect()
    }
}

/// If `caller` is a version, makes its calls go straight to the same version of each callee that has one.
fn call_same_version<'c>(ir: Ir<'c>, caller: Func<'c>, by_name: &FxHashMap<&str, Versions<'c>>) {
    let Some(version) = Version::of(caller.0) else {
        return;
    };
    for op in caller.0.descendants() {
        if let Some(versions) = func::as_call(op).and_then(|name| by_name.get(name)) {
            func::refer_to(ir.builder(), op, versions[version as usize]);
        }
    }
}
