//! The code by which a program finds the best [`Version`] that it can run.
//!
//! The processor must have every instruction of the version's level, which `cpuid` tells. The operating system
//! must also save the wider registers when it switches threads, which `xgetbv` tells.
//!
//! It is generated, and is no part of the run-time support, so that an object needs only the C library.

use super::support::{self, Support, int};
use toy_emit::{
    Version, arith,
    func::{self, Func},
    llvm, scf, x86,
};
use toy_mlir::{Builder, Ir, Value, types};

/// The environment variable that names the newest level to use.
const CAP: &str = "TOY_MAX_CPU";
/// The level between the baseline and AVX2's, which has no version of its own.
const SECOND_LEVEL: &str = "x86-64-v2";
/// In place of a version's number, until the first call.
const UNKNOWN: i64 = -1;

// The leaves of `cpuid`.
const HIGHEST_LEAF: u32 = 0;
const FEATURES: u32 = 1;
const NEWER_FEATURES: u32 = 7;
const EXTENDED_FEATURES: u32 = 0x8000_0001;

/// Among the [`FEATURES`]: the system has switched `xgetbv` on. Without that it is an illegal instruction.
const OSXSAVE: u32 = 27;

/// The bits that a version needs in each of the words that [`read_words`] gives.
fn needed_bits(version: Version) -> [&'static [u32]; 4] {
    match version {
        Version::Baseline => [&[]; 4],
        Version::Avx2 => [
            // SSE3, SSSE3, FMA, CMPXCHG16B, SSE4.1, SSE4.2, MOVBE, POPCNT, XSAVE, AVX and F16C
            &[0, 9, 12, 13, 19, 20, 22, 23, 26, 28, 29],
            // BMI1, AVX2 and BMI2
            &[3, 5, 8],
            // LAHF and LZCNT
            &[0, 5],
            // The registers of SSE and of AVX
            &[1, 2],
        ],
        Version::Avx512 => [
            &[],
            // AVX-512 F, DQ, CD, BW and VL
            &[16, 17, 28, 30, 31],
            &[],
            // The masks, the upper halves, and the sixteen further registers
            &[5, 6, 7],
        ],
    }
}

/// Defines a function that returns the number of the best version, and works it out only once.
///
/// Threads that come first together all store the same number, so they need no lock.
pub(crate) fn define(ir: Ir<'_>) -> Func<'_> {
    let mut support = Support::new(ir);
    let top = ir.builder();
    let word = types::int(ir.context(), 32);
    let [variable, detect, version] =
        ["known_version", "detect_version", "version"].map(|stem| support.symbols.fresh(stem));
    llvm::variable(
        top,
        &variable,
        word,
        arith::whole_number(top, UNKNOWN, word),
    );

    let detect = Func::new(top, &detect, &[], &[word]);
    detect.set_cold(top);
    let b = top.end_of(detect.add_body());
    let best = best_supported(b);
    let best = arith::minui(b, best, best_allowed(b, &mut support));
    llvm::store_atomic(b, best, llvm::address_of(b, &variable));
    func::return_values(b, &[best]);

    let version = Func::new(top, &version, &[], &[word]);
    version.set_always_inlined(top);
    let b = top.end_of(version.add_body());
    let known = llvm::load_atomic(b, llvm::address_of(b, &variable), word);
    let is_unknown = arith::equal(b, known, int(b, UNKNOWN));
    let best = scf::if_else(b, is_unknown, &[known], |b| {
        vec![detect.call(b, &[]).result()]
    });
    func::return_values(b, &best);
    version
}

/// A C `int` with the same bits.
fn word(b: Builder<'_>, bits: u32) -> Value<'_> {
    int(b, bits.cast_signed().into())
}

fn has_bits<'c>(b: Builder<'c>, value: Value<'c>, bits: &[u32]) -> Value<'c> {
    let mask = word(b, bits.iter().map(|bit| 1 << bit).sum());
    arith::equal(b, arith::andi(b, value, mask), mask)
}

/// Three words of the processor's features, and one of the registers that the system saves.
fn read_words(b: Builder<'_>) -> [Value<'_>; 4] {
    let zero = word(b, 0);
    let [highest, ..] = x86::cpuid(b, word(b, HIGHEST_LEAF), zero);
    let [_, _, features, _] = x86::cpuid(b, word(b, FEATURES), zero);
    let [_, _, extended, _] = x86::cpuid(b, word(b, EXTENDED_FEATURES), zero);

    // An old processor answers for its highest leaf instead.
    let leaf = word(b, NEWER_FEATURES);
    let has_leaf = arith::equal(b, arith::minui(b, highest, leaf), leaf);
    let newer = arith::select(b, has_leaf, x86::cpuid(b, leaf, zero)[1], zero);

    let saved = scf::if_else(b, has_bits(b, features, &[OSXSAVE]), &[zero], |b| {
        vec![x86::xgetbv(b, zero)]
    });
    [features, newer, extended, saved[0]]
}

fn best_supported(b: Builder<'_>) -> Value<'_> {
    let words = read_words(b);
    let mut best = int(b, Version::Baseline as i64);
    // Each version also needs all that those before it do.
    let mut has_all = arith::equal(b, best, best);
    for version in [Version::Avx2, Version::Avx512] {
        for (word, bits) in words.into_iter().zip(needed_bits(version)) {
            has_all = arith::andi(b, has_all, has_bits(b, word, bits));
        }
        best = arith::select(b, has_all, int(b, version as i64), best);
    }
    best
}

/// A value that names no level is ignored.
fn best_allowed<'c>(b: Builder<'c>, support: &mut Support) -> Value<'c> {
    let name = support.text(b, CAP);
    let value = support.call(b, support::GETENV, &[name]).result();
    let address = llvm::pointer_to_int(b, value);
    let is_set = arith::unequal(b, address, arith::int(b, 0, address.ty()));
    let any = int(b, Version::Avx512 as i64);
    scf::if_else(b, is_set, &[any], |b| {
        let mut best = any;
        for (level, version) in [
            (Version::Baseline.processor(), Version::Baseline),
            (SECOND_LEVEL, Version::Baseline),
            (Version::Avx2.processor(), Version::Avx2),
        ] {
            let is_named = equals_text(b, support, value, level);
            best = arith::select(b, is_named, int(b, version as i64), best);
        }
        vec![best]
    })[0]
}

/// Compares a C string without `strcmp`, a name that the program may have taken for an export.
fn equals_text<'c>(
    b: Builder<'c>,
    support: &mut Support,
    string: Value<'c>,
    text: &str,
) -> Value<'c> {
    let expected = support.text(b, text);
    let byte = types::int(b.context(), 8);
    let with_nul = text.len() + 1;
    let bounds = [0, with_nul].map(|bound| arith::index(b, bound));
    // The count stays at the first byte that differs, so nothing past the string's end is read.
    let matched = scf::fold(b, bounds, 1, &[int(b, 0)], |b, _, carried| {
        let matched = carried[0];
        let [x, y] =
            [string, expected].map(|start| llvm::load(b, llvm::add_bytes(b, start, matched), byte));
        let next = arith::addi(b, matched, int(b, 1));
        vec![arith::select(b, arith::equal(b, x, y), next, matched)]
    });
    arith::equal(b, matched[0], int(b, with_nul as i64))
}
