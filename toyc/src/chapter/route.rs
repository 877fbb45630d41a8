//! Which programs the tutorial's own passes can take, and in good time.
//!
//! They need a program to be one function once it is inlined, and give each operation loops of its own.
//! A chapter accepts more than that: MLIR input with other dialects or with C functions, and programs of
//! any length. Those take plain toyc's passes.

use toy_dialect::{Function, ToyOp, passes};
use toy_mlir::{Attribute, AttributeExt, Ir, Op, TypeExt};

/// In operations, once all calls are inlined. LLVM's time for one function grows with their square.
const LONGEST_PROGRAM: usize = 500;
/// In operations, times the square of the highest rank, or of 2. The time of `affine-loop-fusion` grows
/// with the cube of the number of loop nests, and faster still with their depth. This is a few seconds.
const MOST_FUSION_WORK: usize = 800;

/// What the user's rules may build.
const LOWERED: [&str; 7] = [
    "toy.add",
    "toy.cast",
    "toy.constant",
    "toy.mul",
    "toy.print",
    "toy.reshape",
    "toy.transpose",
];

/// The passes that lead from the toy dialect to LLVM.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Route {
    /// toyc's own, for the whole language.
    #[default]
    Plain,
    /// MLIR's inliner, canonicaliser and dialect conversion; under `-opt`, its loop fusion.
    Tutorial,
    /// The same, for a program with too many loops to fuse.
    TutorialWithoutFusion,
}

impl Route {
    /// For a program that a chapter has accepted. `built` is what the user's rules may add to it.
    pub(crate) fn of(ir: Ir<'_>, built: &[String]) -> Self {
        let Some(size) = passes::inlined_size(ir).filter(|&size| size <= LONGEST_PROGRAM) else {
            return Self::Plain;
        };
        let ops = ir.module().descendants();
        if !ops.iter().all(|&op| is_lowered(ir, op))
            || !built.iter().all(|name| LOWERED.contains(&name.as_str()))
        {
            return Self::Plain;
        }
        let rank = ops.into_iter().filter_map(highest_rank).fold(2, usize::max);
        if size * rank * rank <= MOST_FUSION_WORK {
            Self::Tutorial
        } else {
            Self::TutorialWithoutFusion
        }
    }
}

fn is_lowered<'c>(ir: Ir<'c>, op: Op<'c>) -> bool {
    match Function::of(op) {
        Some(main) if main.is_entry() => {
            !main.is_export() && main.signature() == Default::default()
        }
        Some(function) => function.body().is_some(),
        None => ToyOp::of(op).is_some() && op.parent() != Some(ir.module()),
    }
}

/// Among the tensors that an operation gives, those in a constant struct included.
fn highest_rank(op: Op<'_>) -> Option<usize> {
    fn of_constant(constant: Attribute<'_>) -> Option<usize> {
        match constant.as_array() {
            Some(fields) => fields.into_iter().filter_map(of_constant).max(),
            None => constant.as_elements()?.ty().rank(),
        }
    }
    let of_results = op.results().filter_map(|result| result.ty().rank());
    of_results
        .chain(op.attribute("value").and_then(of_constant))
        .max()
}
