//! The processors to compile for.

use crate::toyc::{EXECUTABLE, Mode};

/// Machines that this one may not be: with the vectors of AVX-512, of NEON and of AVX2. LLVM splits vectors that are too
/// wide. With such small caches, a small kernel has blocks, packs its operands, and prefetches them.
pub(crate) const MODELS: [&str; 3] = [
    "lanes=8 registers=32 fma l1=4 l2=32",
    "lanes=2 registers=32 fma",
    "lanes=4 registers=16 fma l1=1 l2=16",
];

/// The values of `TOY_MAX_CPU` that lead to each version of a default file, as far as this processor goes.
pub(crate) const CAPS: [&str; 3] = ["x86-64", "x86-64-v3", "x86-64-v4"];

/// An executable in which every function has its versions, hot or not.
pub(crate) fn with_versions() -> Mode {
    let mut flags = vec!["-emit=exe", "-opt", "-verify-each", "-o", EXECUTABLE];
    if cfg!(target_arch = "x86_64") {
        flags.push("--run-after=toy-to-affine:toy-multiversion{all}");
    }
    Mode::new("versions", &flags)
}

/// One of its versions.
pub(crate) fn version(number: u64) -> Mode {
    with_versions().capped(CAPS[number as usize % CAPS.len()])
}

/// A default file, each level that this processor can run, and the [`MODELS`].
/// The program's pipeline under `-opt` is given.
pub(crate) fn all(pipeline: &str) -> Vec<Mode> {
    let levels = levels()
        .into_iter()
        .map(|cpu| Mode::new(cpu, &["-emit=jit", "-opt", "-mcpu", cpu]));
    let models = MODELS.map(|model| {
        let flags = [
            "-emit=jit",
            "-opt",
            "-verify-each",
            "--pass-pipeline",
            &with_model(pipeline, model),
        ];
        Mode::new(&model.replace([' ', '='], "-"), &flags)
    });
    [with_versions()]
        .into_iter()
        .chain(levels)
        .chain(models)
        .collect()
}

#[cfg(target_arch = "x86_64")]
pub(crate) fn levels() -> Vec<&'static str> {
    macro_rules! has {
        ($($feature:tt)*) => { $(is_x86_feature_detected!($feature))&&* };
    }
    let levels = [
        ("x86-64", true),
        ("x86-64-v2", has!("cmpxchg16b" "popcnt" "sse4.2" "ssse3")),
        (
            "x86-64-v3",
            has!("avx2" "bmi1" "bmi2" "f16c" "fma" "lzcnt" "movbe"),
        ),
        (
            "x86-64-v4",
            has!("avx512bw" "avx512cd" "avx512dq" "avx512f" "avx512vl"),
        ),
    ];
    levels
        .into_iter()
        .map_while(|(name, runs)| runs.then_some(name))
        .collect()
}

#[cfg(not(target_arch = "x86_64"))]
pub(crate) fn levels() -> Vec<&'static str> {
    vec!["native"]
}

/// The same pipeline, with another machine for `toy-vectorize`.
pub(crate) fn with_model(pipeline: &str, model: &str) -> String {
    let (before, rest) = pipeline
        .trim()
        .split_once("toy-vectorize{")
        .expect("-opt vectorises");
    let (_, after) = rest.split_once('}').unwrap();
    format!("{before}toy-vectorize{{{model} threads}}{after}")
}
