//! Whether every device can run a kernel, and if not, why.

use super::{Families, launch, limits, math};
use crate::vector::kernel::{Kernel, Strides, Term};
use melior::ir::TypeLike;
use rustc_hash::FxHashSet;
use toy_mlir::{Op, Type, TypeExt, Value, linear};

/// The operations that MLIR converts for both SPIR-V and PTX, or that `math.rs` expands.
const ARITH: &str = "addf addi andi bitcast cmpf cmpi divf divsi divui extf extsi extui fptosi fptoui index_cast \
    index_castui maximumf maxnumf maxsi maxui minimumf minnumf minsi minui mulf muli negf ori remf remsi remui select \
    shli shrsi shrui sitofp subf subi truncf trunci uitofp xori";
const MATH: &str = "absf ceil copysign cos exp floor fma log powf roundeven rsqrt sin sqrt tanh";
/// Those that it converts for an `i1` too. A comparison may give one, but not take one.
const LOGIC: &str = "andi extsi extui index_cast index_castui ori select trunci uitofp xori";
/// The elements that a thread of `map.rs` or `transpose.rs` has at most.
const MOST_ELEMENTS: usize = 8;

/// All the terms of a kernel.
pub(super) fn terms<'k, 'c>(kernel: &'k Kernel<'c>) -> impl Iterator<Item = &'k Term<'c>> {
    let reducing = kernel
        .reduction
        .iter()
        .flat_map(|reduction| reduction.start.iter().chain(&reduction.code));
    reducing.chain(&kernel.code)
}

/// The buffers that a kernel reads.
pub(super) fn inputs<'c>(kernel: &Kernel<'c>) -> impl Iterator<Item = Value<'c>> {
    let buffer = |term: &Term<'c>| match term {
        Term::Load(access) => Some(access.buffer),
        Term::Gather(table, _) => Some(table.buffer),
        Term::Counter(..)
        | Term::Number(_)
        | Term::Outside(_)
        | Term::Given(_)
        | Term::Apply(..) => None,
    };
    terms(kernel).filter_map(buffer)
}

/// Those, and its output.
pub(super) fn buffers<'c>(kernel: &Kernel<'c>) -> Vec<Value<'c>> {
    inputs(kernel).chain([kernel.output.buffer]).collect()
}

/// The trips that the loops of `math.rs` may take for one element. They count towards [`limits::TRIPS`].
pub(super) fn math_trips(kernel: &Kernel<'_>) -> usize {
    let trips = |term: &Term<'_>| {
        if let &Term::Apply(op, _) = term {
            math::most_trips(op)
        } else {
            0
        }
    };
    terms(kernel).map(trips).sum()
}

/// The numbers that it takes from the host.
pub(super) fn scalars<'c>(kernel: &Kernel<'c>) -> impl Iterator<Item = Value<'c>> {
    terms(kernel).filter_map(|term| {
        if let &Term::Outside(value) = term {
            Some(value)
        } else {
            None
        }
    })
}

pub(super) fn check<'c>(kernel: &Kernel<'c>, families: &Families<'c>) -> Result<(), String> {
    for buffer in buffers(kernel) {
        let element = buffer.ty().element();
        if !is_word(element) || element.is_index() {
            return Err(format!("not every device has buffers of `{element}`"));
        }
        if families.escapes(buffer) {
            return Err("a buffer may be reached in ways that toyc cannot follow".to_owned());
        }
        if launch::memory_of(buffer).is_none() {
            return Err("a buffer is part of one whose size is not known".to_owned());
        }
    }
    for term in terms(kernel) {
        if let Some(ty) = term
            .ty()
            .filter(|&ty| !is_word(ty) && linear::bits_of(ty) != Some(1))
        {
            return Err(format!("not every device has `{ty}`"));
        }
        if let &Term::Apply(op, _) = term {
            check_operation(op)?;
        }
        if let Term::Counter(at, ..) = term
            && reach(at, &kernel.extents) > limits::INDEX as u128
        {
            return Err("it counts beyond 31 bits".to_owned());
        }
    }
    if kernel.iterations() / kernel.outputs() > limits::INDEX {
        return Err("it counts beyond 31 bits".to_owned());
    }
    if math_trips(kernel) * MOST_ELEMENTS > limits::TRIPS {
        return Err("it takes more remainders than one thread has time for".to_owned());
    }
    if !fits_one_launch([kernel]) {
        return Err("it has more operands than one launch can pass".to_owned());
    }
    Ok(())
}

pub(super) fn fits_one_launch<'k, 'c: 'k>(
    kernels: impl IntoIterator<Item = &'k Kernel<'c>>,
) -> bool {
    let (mut memories, mut numbers) = (FxHashSet::default(), FxHashSet::default());
    for kernel in kernels {
        numbers.extend(scalars(kernel));
        for buffer in buffers(kernel) {
            memories.insert(launch::memory_of(buffer));
            if !buffer.ty().is_plain_memref() {
                // It has an offset.
                numbers.insert(buffer);
            }
        }
    }
    // A store may need one more for its subscripts, and a reduction one more for its parts.
    memories.len() < limits::BUFFERS && numbers.len() < limits::SCALARS
}

fn is_word(ty: Type<'_>) -> bool {
    ty.is_f32() || ty.is_f64() || !ty.is_float() && matches!(linear::bits_of(ty), Some(32 | 64))
}

fn check_operation(op: Op<'_>) -> Result<(), String> {
    let (dialect, name) = op.name().split_once('.').unwrap_or_default();
    let is_in = |names: &str| names.split_whitespace().any(|known| known == name);
    let lacks = |kind| Err(format!("toyc has no `{}`{kind} for a device", op.name()));
    if !(dialect == "arith" && is_in(ARITH) || dialect == "math" && is_in(MATH)) {
        return lacks("");
    }
    let is_truth = |value: Value<'_>| linear::bits_of(value.ty().element()) == Some(1);
    let has_truth =
        op.operands().any(is_truth) || !name.starts_with("cmp") && is_truth(op.result());
    if has_truth && !is_in(LOGIC) {
        return lacks(" of `i1`");
    }
    if op.attribute("roundingmode").is_some() {
        return lacks(" with a rounding mode");
    }
    Ok(())
}

/// How far from 0 a counter may get.
fn reach(at: &Strides, extents: &[usize]) -> u128 {
    let along = at
        .steps
        .iter()
        .zip(extents)
        .map(|(step, &extent)| u128::from(step.unsigned_abs()) * extent as u128);
    along.fold(at.start.unsigned_abs().into(), u128::saturating_add)
}
