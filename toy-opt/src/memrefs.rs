//! Writes `linalg` on buffers as loop nests that `toy-vectorize` can take.
//!
//! Nothing is fused: any operation in between might write to a buffer. An operation is left to
//! `convert-linalg-to-loops` if its output may overlap an input, since then the order of its loops matters.

use crate::{
    element::Element,
    nest::{Access, Bindings, Constants, Method, Nest, Phase, operand_phases},
    structured::{KnownLoops, Structured},
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::iter;
use toy_emit::{
    func::{self, Func},
    memref, structured,
};
use toy_mlir::{Action, Ir, Op, Pass, PassError, TypeExt, Value};

/// `toy-lower-memrefs`
pub static LOWER_MEMREFS: Pass = Pass {
    name: "toy-lower-memrefs",
    summary: "Turns each linalg operation on buffers of known shape into a loop nest that can be vectorised.",
    options: &[],
    dialects: &["affine", "arith", "memref"],
    action: Action::Edit(|ir, _| lower_memrefs(ir)),
};

/// Through how many calls a buffer is followed back.
const MOST_CALLS: usize = 3;

fn lower_memrefs(ir: Ir<'_>) -> Result<(), PassError> {
    let ops = ir.module().descendants();
    let mut known = KnownLoops::default();
    let mut calls = Calls::default();
    for &op in &ops {
        if let Some(callee) = func::as_call(op) {
            calls.direct.entry(callee).or_default().push(op);
        }
        calls.addressed.extend(func::as_address(op));
    }
    let is_on_buffers = |op: Op<'_>| {
        op.dialect() == "linalg" && op.results().len() == 0 && op.blocks().next().is_some()
    };
    for op in ops
        .into_iter()
        .filter(|&op| is_on_buffers(op))
        .collect::<Vec<_>>()
    {
        match Structured::of(op, &mut known).and_then(|structured| lower(ir, &calls, &structured)) {
            Ok(()) => ir.erase(op),
            Err(reason) => ir.remark(op.location(), || format!("left as plain loops: {reason}")),
        }
    }
    Ok(())
}

fn lower<'c>(
    ir: Ir<'c>,
    calls: &Calls<'c>,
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
        if !is_in_place && calls.may_overlap(buffer, output, MOST_CALLS) {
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

#[derive(Default)]
struct Calls<'c> {
    /// The calls of each function.
    direct: FxHashMap<&'c str, Vec<Op<'c>>>,
    /// The functions that may be called from anywhere, through their addresses.
    addressed: FxHashSet<&'c str>,
}

/// The memory that a buffer is part of.
#[derive(PartialEq)]
enum Origin<'c> {
    Allocation(Op<'c>),
    Global(&'c str),
    Parameter(Func<'c>, usize),
    Unknown,
}

impl<'c> Origin<'c> {
    fn of(buffer: Value<'c>) -> Self {
        let root = iter::successors(Some(buffer), |&buffer| memref::viewed(buffer))
            .last()
            .unwrap_or(buffer);
        if let Some(op) = root.definition() {
            if memref::is_alloc(op) || memref::is_alloca(op) {
                return Self::Allocation(op);
            }
            return memref::as_get_global(op).map_or(Self::Unknown, Self::Global);
        }
        let function =
            Func::of(root.block().owner()).filter(|function| function.body() == Some(root.block()));
        let position = root
            .block()
            .arguments()
            .position(|argument| argument == root);
        function
            .zip(position)
            .map_or(Self::Unknown, |(function, position)| {
                Self::Parameter(function, position)
            })
    }
}

impl<'c> Calls<'c> {
    /// Callers outside the module are held to the calling convention: a result overlaps no input.
    fn may_overlap(&self, x: Value<'c>, y: Value<'c>, depth: usize) -> bool {
        let origins = [x, y].map(Origin::of);
        if origins[0] == origins[1] || origins.contains(&Origin::Unknown) {
            return true;
        }
        let function = match origins {
            [Origin::Allocation(_), _] | [_, Origin::Allocation(_)] => return false,
            [Origin::Parameter(function, _), _] | [_, Origin::Parameter(function, _)] => function,
            _ => return false,
        };
        if self.addressed.contains(function.name()) {
            return true;
        }
        let Some(calls) = self.direct.get(function.name()) else {
            return false;
        };
        let in_caller = |call: Op<'c>, origin: &Origin<'c>, buffer| match *origin {
            Origin::Parameter(_, position) => call.operand(position),
            Origin::Allocation(_) | Origin::Global(_) | Origin::Unknown => buffer,
        };
        depth == 0
            || calls.iter().any(|&call| {
                self.may_overlap(
                    in_caller(call, &origins[0], x),
                    in_caller(call, &origins[1], y),
                    depth - 1,
                )
            })
    }
}
