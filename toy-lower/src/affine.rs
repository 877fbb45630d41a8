//! Lowers toy operations on tensors to affine loops over buffers.
//!
//! ```text
//! %1 = toy.transpose(%0)        affine.for %i = 0 to 3 {
//!                                 affine.for %j = 0 to 2 {
//!                                   %x = affine.load %in[%j, %i]
//!                                   affine.store %x, %out[%i, %j]
//! ```
//!
//! 1. `graph.rs` reads a block into a graph of tensors, in which structs have come apart.
//! 2. `fusion.rs` decides which tensors get a buffer, and makes a loop nest for each. Without
//!    `fuse`, every tensor gets one.
//! 3. `lower.rs` writes the nests, with all buffers allocated at the top of their block and freed
//!    at the bottom. `toy-plan-buffers` improves on that later.
//!
//! The lowering is partial: `toy.print` and `toy.save` stay, now on buffers, and operations of other
//! dialects are left alone.

mod fusion;
mod graph;
mod index;
mod lower;
mod shared;

use crate::{Error, needs_lowering};
use graph::Graph;
use shared::Shared;
use toy_dialect::{Function, ToyOp, types};
use toy_emit::{func::Func, memref};
use toy_mlir::{Action, Builder, Ir, Op, Pass, PassError, PassOptions, Type, TypeExt};

/// `toy-to-affine`
pub(crate) static TO_AFFINE: Pass = Pass {
    name: "toy-to-affine",
    summary: "Turns tensors into buffers, and operations on them into affine loop nests.",
    options: &[
        (
            "fuse",
            "compute a chain of operations in one nest, with no buffers in between",
        ),
        (
            "outline",
            "put every nest in a function of its own, as is done in a long program",
        ),
    ],
    dialects: &["affine", "arith", "func", "math", "memref"],
    action: Action::Edit(to_affine),
};

fn to_affine(ir: Ir<'_>, options: &PassOptions<'_>) -> Result<(), PassError> {
    let mut shared = Shared::new(ir, options.flag("fuse"), options.flag("outline"));
    for op in ir.module().body().ops().collect::<Vec<_>>() {
        let lowered = match Function::of(op) {
            Some(function) => lower_function(ir, &mut shared, function)?,
            None if ToyOp::of(op).is_some() => {
                return Err(Error::lowering(op, "is outside any function").into());
            }
            None => op,
        };
        lower_nested(ir, &mut shared, lowered)?;
    }
    Ok(())
}

/// The shapes of the tensors that a value of this type consists of.
fn leaves(ty: Type<'_>) -> Vec<Vec<usize>> {
    ty.shape().map_or_else(
        || types::fields(ty).flat_map(leaves).collect(),
        |shape| vec![shape],
    )
}

/// Every function is called as C would call it. A scalar is passed by value and a tensor as a
/// buffer. A lone scalar is returned, and other results go to buffers that follow the parameters.
fn returns_by_value<Shape: AsRef<[usize]>>(results: &[Shape]) -> bool {
    matches!(results, [only] if only.as_ref().is_empty())
}

fn declare<'c>(b: Builder<'c>, function: Function<'c>) -> Func<'c> {
    let flatten = |types: Vec<Type<'_>>| types.into_iter().flat_map(leaves).collect::<Vec<_>>();
    let (params, results) = function.signature();
    let (params, results) = (flatten(params), flatten(results));
    let scalar = toy_mlir::types::f64(b.context());

    let mut inputs: Vec<_> = params
        .iter()
        .map(|shape| {
            if shape.is_empty() {
                scalar
            } else {
                memref::of_f64(b, shape)
            }
        })
        .collect();
    let mut read_only: Vec<_> = params.iter().map(|shape| !shape.is_empty()).collect();
    let by_value = returns_by_value(&results);
    if !by_value {
        inputs.extend(results.iter().map(|shape| memref::of_f64(b, shape)));
        read_only.resize(inputs.len(), false);
    }
    let lowered = Func::new(
        b,
        function.name(),
        &inputs,
        by_value.then_some(scalar).as_slice(),
    );
    if function.is_entry() {
        lowered.set_public();
    }
    if function.is_export() {
        let mut names = function.parameter_names();
        names.resize(params.len(), "");
        names.resize(inputs.len(), "result");
        lowered.describe_parameters(b, &names, &read_only);
    }
    lowered
}

fn lower_function<'c>(
    ir: Ir<'c>,
    shared: &mut Shared<'c>,
    function: Function<'c>,
) -> Result<Op<'c>, Error> {
    let (params, results) = function.signature();
    if !params.into_iter().chain(results).all(types::is_concrete) {
        return Err(Error::not_inferred(function.op()));
    }
    let b = ir.before(function.op());
    let lowered = declare(b, function);
    if let Some(body) = function.body() {
        lower::lower(b, shared, Graph::read(body)?, lowered.add_body());
    }
    ir.erase(function.op());
    Ok(lowered.0)
}

/// Lowers the toy operations that stand in the regions of other dialects' operations.
fn lower_nested<'c>(ir: Ir<'c>, shared: &mut Shared<'c>, op: Op<'c>) -> Result<(), Error> {
    for block in op.blocks() {
        let replaced: Vec<_> = block.ops().filter(|&op| needs_lowering(op)).collect();
        if !replaced.is_empty() {
            let end = block.terminator();
            lower::lower(ir.before(op), shared, Graph::read(block)?, block);
            end.inspect(|&end| ir.builder().end_of(block).take(end));
            replaced.into_iter().for_each(|op| ir.erase(op));
        }
        block
            .ops()
            .try_for_each(|op| lower_nested(ir, shared, op))?;
    }
    Ok(())
}
