//! Writes `linalg` on buffers as loop nests that `toy-vectorize` can take.
//!
//! Nothing is fused: any operation in between might write to a buffer. An operation is left to
//! `convert-linalg-to-loops` if its output may overlap an input, since then the order of its loops matters.

use crate::{
    aliases::Aliases,
    element::Element,
    nest::{Access, Bindings, Constants, Method, Nest, Phase, operand_phases},
    structured::{KnownLoops, Structured},
};
use toy_emit::structured;
use toy_mlir::{Action, Ir, Op, Pass, PassError, TypeExt, Value};

/// `toy-lower-memrefs`
pub static LOWER_MEMREFS: Pass = Pass {
    name: "toy-lower-memrefs",
    summary: "Turns each linalg operation on buffers of known shape into a loop nest that can be vectorised.",
    options: &[],
    dialects: &["affine", "arith", "memref"],
    action: Action::Edit(|ir, _| lower_memrefs(ir)),
};

fn lower_memrefs(ir: Ir<'_>) -> Result<(), PassError> {
    let ops = ir.module().descendants();
    let mut known = KnownLoops::default();
    let aliases = Aliases::new(&ops);
    let is_on_buffers = |op: Op<'_>| {
        op.dialect() == "linalg" && op.results().len() == 0 && op.blocks().next().is_some()
    };
    for op in ops
        .into_iter()
        .filter(|&op| is_on_buffers(op))
        .collect::<Vec<_>>()
    {
        match Structured::of(op, &mut known).and_then(|structured| lower(ir, &aliases, &structured))
        {
            Ok(()) => ir.erase(op),
            Err(reason) => ir.remark(op.location(), || format!("left as plain loops: {reason}")),
        }
    }
    Ok(())
}

fn lower<'c>(
    ir: Ir<'c>,
    aliases: &Aliases<'c>,
    structured: &Structured<'c>,
) -> Result<(), &'static str> {
    let (op, whole) = (structured.op, Element::each(&structured.loops.shape));
    let output = op.operand(op.operands().len() - 1);
    if structured::declared_reductions(op)
        .is_some_and(|count| count > structured.reduced_extents().len())
    {
        return Err("a loop over its output is not parallel");
    }
    let mut nest = Nest::new(structured.loops.shape.clone());
    nest.add(
        Method::Compute(structured),
        whole.clone(),
        Phase::Last,
        op.location(),
    );
    let elements = structured
        .operand_elements(&whole, &nest.extents)
        .expect("a whole output has subscripts");
    for ((operand, element), phase) in structured
        .operands
        .iter()
        .zip(elements)
        .zip(operand_phases(structured, Phase::Last))
    {
        let load = nest.add(Method::Load(operand.value), element, phase, op.location());
        nest.members[0].operands.push(load);
    }

    let b = ir.before(op);
    let access = |buffer: Value<'c>, element: &Element<'c>, phase| {
        let extents = nest.extents_in(phase);
        match buffer.ty().is_plain_memref() {
            true => Ok(Access::new(b, buffer, element, &extents)),
            false => {
                Access::direct(buffer, element, &extents).ok_or("it runs across a strided buffer")
            }
        }
    };
    for (buffer, load) in nest.loads() {
        let is_in_place = buffer == output && nest.can_overwrite(load, &whole);
        if !is_in_place && aliases.may_overlap(buffer, output) {
            return Err("its output may overlap an input");
        }
    }
    let bindings = Bindings {
        store: access(output, &whole, Phase::Last)?,
        loads: nest
            .loads()
            .map(|(buffer, load)| access(buffer, &load.element, load.phase))
            .collect::<Result<_, _>>()?,
        inputs: nest.inputs(|_| unreachable!("only an operation on tensors gathers")),
    };
    nest.write(b, &bindings, &mut Constants::new(op.block()), true);
    Ok(())
}
