//! MLIR's common passes, put at random between toyc's own.

use fastrand::Rng;

const ANYWHERE: &[&str] = &[
    "canonicalize",
    "cse",
    "inline",
    "sccp",
    "symbol-dce",
    "loop-invariant-code-motion",
];
const ON_LOOPS: &[&str] = &[
    "affine-loop-fusion",
    "affine-loop-invariant-code-motion",
    "affine-loop-tile{tile-size=2}",
    "affine-loop-tile{tile-size=4}",
    "affine-loop-unroll{unroll-factor=2}",
    "affine-loop-unroll",
    "affine-scalrep",
];

/// A few `--run-after` flags, for a pipeline as `--print-pipeline` gives it.
pub(crate) fn additions(random: &mut Rng, pipeline: &str) -> Vec<String> {
    let mut own: Vec<_> = pipeline.split(['(', ')', ',', '{']).collect();
    own.retain(|name| name.starts_with("toy-"));
    let lowering = own
        .iter()
        .position(|name| name.ends_with("to-affine"))
        .unwrap();
    let mut addition = || {
        // Most is to be found just after loops are made.
        let place = if random.bool() {
            lowering
        } else {
            random.usize(..own.len())
        };
        let passes = if place >= lowering && random.bool() {
            ON_LOOPS
        } else {
            ANYWHERE
        };
        format!(
            "--run-after={}:{}",
            own[place],
            random.choice(passes).unwrap()
        )
    };
    [(); 4].map(|()| addition()).into()
}
