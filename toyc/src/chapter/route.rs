//! Which programs the tutorial's own passes can take, and in good time.
//!
//! They need a program to be one function once it is inlined, and give each operation loops of its own.
//! A chapter accepts more than that: MLIR input with other dialects or with C functions, and programs of
//! any length. Those take plain toyc's passes.

use toy_dialect::{Function, OpView, passes};
use toy_mlir::{Attribute, AttributeExt, Ir, Op, TypeExt};

// The longest programs, in operations once all calls are inlined. Each takes a few seconds at worst.
/// LLVM's time for one function grows with the square of its length.
const LONGEST: usize = 500;
/// The time of `affine-loop-fusion` grows with the cube of the number of loop nests.
const LONGEST_TO_FUSE: usize = 200;
/// Deeper nests count for more, by the square of their depth.
const USUAL_RANK: usize = 3;
/// A small constant becomes a store for each element. So many cost as much as a nest.
const STORES_IN_AN_OPERATION: usize = 8;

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

/// For a program that a chapter has accepted. `built` is what the user's rules may add to it.
pub(crate) fn fits_tutorial(ir: Ir<'_>, built: &[String], optimize: bool) -> bool {
    let longest = if optimize { LONGEST_TO_FUSE } else { LONGEST };
    let Some(size) = passes::inlined_size(ir, weight) else {
        return false;
    };
    let ops = ir.module().descendants();
    let ranks = ops
        .iter()
        .flat_map(|&op| stated_shapes(op))
        .map(|shape| shape.len());
    size * ranks.fold(USUAL_RANK, usize::max).pow(2) <= longest * USUAL_RANK.pow(2)
        && ops.iter().all(|&op| is_lowered(ir, op))
        && built.iter().all(|name| LOWERED.contains(&name.as_str()))
}

fn is_lowered<'c>(ir: Ir<'c>, op: Op<'c>) -> bool {
    match Function::of(op) {
        Some(main) if main.is_entry() => {
            !main.is_export() && main.signature() == Default::default()
        }
        Some(function) => function.body().is_some(),
        None => OpView::of(op).is_some() && op.parent() != Some(ir.module()),
    }
}

fn weight(op: Op<'_>) -> usize {
    let counts = stated_shapes(op)
        .into_iter()
        .map(|shape| shape.iter().product::<usize>());
    let stores: usize = counts
        .filter(|&count| count <= toy_lower::MOST_STORES)
        .sum();
    1 + stores / STORES_IN_AN_OPERATION
}

/// The shapes that a constant or a reshape brings into the program. All others follow from those.
fn stated_shapes(op: Op<'_>) -> Vec<Vec<usize>> {
    fn of_constant(constant: Attribute<'_>) -> Vec<Vec<usize>> {
        match constant.as_elements() {
            Some(elements) => elements.ty().shape().into_iter().collect(),
            None => constant
                .as_array()
                .into_iter()
                .flatten()
                .flat_map(of_constant)
                .collect(),
        }
    }
    match OpView::of(op) {
        Some(OpView::Constant(elements)) => of_constant(elements.into()),
        Some(OpView::StructConstant(fields)) => of_constant(fields),
        Some(OpView::Reshape(_)) => op.result().ty().shape().into_iter().collect(),
        _ => Vec::new(),
    }
}
