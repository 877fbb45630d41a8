//! Element-wise work on a tensor that is joined from slices of another, as a periodic stencil is, goes piece by piece.
//! Each piece reads the original, so the joined tensor is never made.
//!
//! ```text
//! v = u + concatenate(u[1:], u[:1])        v[:-1] = u[:-1] + u[1:]
//!                                          v[-1:] = u[-1:] + u[:1]
//! ```
//!
//! 1. Find each *expression*: an element-wise operation, with those that only it uses.
//! 2. Cut its result wherever one of its operands has a seam.
//! 3. Copy the expression for each piece, with slices of its operands.

use super::{
    elementwise::{is_identity, maps_of},
    region::Region,
};
use crate::structured::known_shape;
use rustc_hash::{FxHashMap, FxHashSet};
use std::{collections::BTreeSet, ops::Range};
use toy_emit::{
    shapes, slices,
    views::{self, TensorOp},
};
use toy_mlir::{Builder, Ir, Op, TypeExt, Value, linear::Linear, types};

/// A smaller tensor is joined in less time than the further nests take to start.
const LEAST_ELEMENTS: usize = 1 << 10;
/// Each piece is a nest to compile. These do for both neighbours along three axes.
const MOST_PIECES: usize = 27;
/// The most operations in an expression, and the most slices and joins that are followed from it.
const MOST_STEPS: usize = 256;

pub(super) fn split_expressions(ir: Ir<'_>) {
    let ops = ir.module().descendants();
    let is_roll = |op: &Op<'_>| views::is_insert_slice(*op) && parts_of_roll(op.result()).is_some();
    if !ops.iter().any(is_roll) {
        return;
    }
    let mut replaced = Vec::new();
    for op in ops {
        if maps_of(op).is_some() && !is_absorbed(op) && split(ir, op) {
            replaced.push(op);
        }
    }
    erase_unused(ir, replaced);
}

/// Whether one element-wise operation is all that uses `op`, and takes it in step with its own result.
fn is_absorbed(op: Op<'_>) -> bool {
    let (result, users) = (op.result(), op.result().users());
    let Some(&user) = users.first() else {
        return false;
    };
    let Some(maps) = maps_of(user) else {
        return false;
    };
    let rank = user.result().ty().rank().unwrap_or(0);
    let is_in_step = |(operand, map): (_, &Vec<_>)| operand != result || is_identity(map, rank);
    users.iter().all(|&other| other == user)
        && user.block() == op.block()
        && user.operands().zip(&maps).all(is_in_step)
}

/// The tensor of which this one is a solid part with all its axes, and which part.
fn as_slice(value: Value<'_>) -> Option<(Value<'_>, Region)> {
    let TensorOp::Slice(source, spans) = TensorOp::of(value.definition()?)? else {
        return None;
    };
    let region = Region::of(&spans, &known_shape(source.ty())?)?;
    (Some(region.sizes()) == value.ty().shape()).then_some((source, region))
}

/// Each part and its place, if this tensor is made entirely of parts of one other.
fn parts_of_roll(value: Value<'_>) -> Option<Vec<(Value<'_>, Region)>> {
    let shape = known_shape(value.ty())?;
    let (mut parts, mut op) = (Vec::<(_, Region)>::new(), value.definition()?);
    while let Some(TensorOp::InsertSlice(spans)) = TensorOp::of(op) {
        let region = Region::of(&spans, &shape)?;
        let is_apart = !parts.iter().any(|(_, other)| other.may_overlap(&region));
        if !is_apart || parts.len() == MOST_PIECES || op.operand(0).ty().shape()? != region.sizes()
        {
            return None;
        }
        parts.push((op.operand(0), region));
        op = op.operand(1).definition()?;
    }
    let origin = |part| as_slice(part).map_or(part, |(source, _)| source);
    let count: usize = parts.iter().map(|(_, region)| region.count()).sum();
    let is_roll = count >= LEAST_ELEMENTS
        && count == shape.iter().product()
        && parts
            .iter()
            .all(|&(part, _)| origin(part) == origin(parts[0].0));
    is_roll.then_some(parts)
}

/// How a part of a value can be had.
enum Form<'c> {
    Expression(Op<'c>, Vec<Vec<Linear>>),
    Slice(Value<'c>, Region),
    Roll(Vec<(Value<'c>, Region)>),
    /// Only by slicing it.
    Opaque,
}

impl<'c> Form<'c> {
    fn of(value: Value<'c>, root: Op<'c>) -> Self {
        let Some(op) = value.definition() else {
            return Self::Opaque;
        };
        if let Some(maps) = maps_of(op).filter(|_| op == root || is_absorbed(op)) {
            Self::Expression(op, maps)
        } else if let Some((source, region)) = as_slice(value) {
            Self::Slice(source, region)
        } else {
            parts_of_roll(value).map_or(Self::Opaque, Self::Roll)
        }
    }
}

/// The places on each axis of an expression's result where a piece starts or ends.
struct Cuts<'c> {
    root: Op<'c>,
    places: Vec<BTreeSet<usize>>,
    steps: usize,
}

impl<'c> Cuts<'c> {
    /// Adds the seams of a value whose first element is at `origin` in the result. `None` if there is too much to follow.
    fn add(&mut self, value: Value<'c>, origin: &[i64]) -> Option<()> {
        self.steps = self.steps.checked_sub(1)?;
        let moved = |region: &Region, sign: i64| -> Vec<i64> {
            let axes = origin.iter().zip(&region.ranges);
            axes.map(|(at, range)| at + sign * range.start as i64)
                .collect()
        };
        match Form::of(value, self.root) {
            Form::Expression(op, maps) => {
                for (operand, map) in op.operands().zip(maps) {
                    if is_identity(&map, origin.len()) {
                        self.add(operand, origin)?;
                    }
                }
            }
            Form::Slice(source, region) => self.add(source, &moved(&region, -1))?,
            Form::Roll(parts) => {
                for (part, region) in parts {
                    let start = moved(&region, 1);
                    for (places, &at) in self.places.iter_mut().zip(&start) {
                        if at > 0 && places.last() > Some(&(at as usize)) {
                            places.insert(at as usize);
                        }
                    }
                    self.add(part, &start)?;
                }
            }
            Form::Opaque => {}
        }
        Some(())
    }

    fn pieces(&self) -> Vec<Vec<Range<usize>>> {
        let mut pieces = vec![Vec::new()];
        for places in &self.places {
            let mut longer = Vec::new();
            for piece in &pieces {
                for (&start, &end) in places.iter().zip(places.iter().skip(1)) {
                    let mut piece: Vec<Range<usize>> = Vec::clone(piece);
                    piece.push(start..end);
                    longer.push(piece);
                }
            }
            pieces = longer;
        }
        pieces
    }
}

/// Says whether the expression that ends in `root` now has a replacement.
fn split<'c>(ir: Ir<'c>, root: Op<'c>) -> bool {
    let result = root.result();
    let shape = result.ty().shape().unwrap_or_default();
    let mut cuts = Cuts {
        root,
        places: shape
            .iter()
            .map(|&size| BTreeSet::from([0, size]))
            .collect(),
        steps: MOST_STEPS,
    };
    if shape.iter().product::<usize>() < LEAST_ELEMENTS
        || cuts.add(result, &vec![0; shape.len()]).is_none()
    {
        return false;
    }
    let counts = cuts.places.iter().map(|places| places.len() - 1);
    let count = counts.fold(1, usize::saturating_mul);
    if !(2..=MOST_PIECES).contains(&count) {
        return false;
    }
    ir.remark(root.location(), || {
        format!("computed in {count} pieces, so that what it reads need not be concatenated")
    });
    let b = ir.before(root);
    let mut whole = shapes::empty(b, result.ty());
    for ranges in cuts.pieces() {
        let part = piece(b, root, result, &ranges, &mut FxHashMap::default());
        let shape = shape.clone();
        whole = slices::insert(b, part, whole, &Region { shape, ranges }.spans());
    }
    result.replace_with(whole);
    true
}

/// The pieces that have been built for one piece of an expression.
type Built<'c> = FxHashMap<(Value<'c>, Vec<Range<usize>>), Value<'c>>;

/// Builds a part of a value, across which that has no seam.
fn piece<'c>(
    b: Builder<'c>,
    root: Op<'c>,
    value: Value<'c>,
    ranges: &[Range<usize>],
    built: &mut Built<'c>,
) -> Value<'c> {
    if let Some(&known) = built.get(&(value, ranges.to_vec())) {
        return known;
    }
    let region = Region {
        shape: value.ty().shape().expect("the shape is known"),
        ranges: ranges.to_vec(),
    };
    let moved = |by: &Region, sign: isize| -> Vec<Range<usize>> {
        let shift = |(range, by): (&Range<usize>, &Range<usize>)| {
            let start = range.start.wrapping_add_signed(sign * by.start as isize);
            start..start + range.len()
        };
        ranges.iter().zip(&by.ranges).map(shift).collect()
    };
    let part = match Form::of(value, root) {
        Form::Expression(op, maps) => {
            let mut operands = Vec::new();
            for (operand, map) in op.operands().zip(maps) {
                operands.push(if is_identity(&map, ranges.len()) {
                    piece(b, root, operand, ranges, built)
                } else {
                    broadcast_part(b, operand, &map, ranges)
                });
            }
            let ty = types::tensor(&region.sizes(), value.ty().element());
            operands.push(shapes::empty(b, ty));
            let copy = b.copy(op);
            for (index, operand) in operands.into_iter().enumerate() {
                copy.set_operand(index, operand);
            }
            copy.result().set_type(ty);
            copy.result()
        }
        Form::Slice(source, within) => piece(b, root, source, &moved(&within, 1), built),
        Form::Roll(parts) => {
            let holder = parts.iter().find(|(_, place)| place.may_overlap(&region));
            let (part, place) = holder.expect("the parts cover the tensor");
            piece(b, root, *part, &moved(place, -1), built)
        }
        Form::Opaque => slices::extract(b, value, &region.spans(), &region.sizes()),
    };
    built.insert((value, ranges.to_vec()), part);
    part
}

/// What an operand with these subscripts gives to a part of the result.
fn broadcast_part<'c>(
    b: Builder<'c>,
    operand: Value<'c>,
    map: &[Linear],
    ranges: &[Range<usize>],
) -> Value<'c> {
    if map.iter().all(Linear::is_constant) {
        return operand;
    }
    let shape = operand.ty().shape().expect("the shape is known");
    let range = |(subscript, &size): (&Linear, _)| match subscript.as_dim() {
        Some(dim) => ranges[dim].clone(),
        None => 0..size,
    };
    let ranges = map.iter().zip(&shape).map(range).collect();
    let region = Region { shape, ranges };
    slices::extract(b, operand, &region.spans(), &region.sizes())
}

/// Erases these operations, and the ones that only they needed. The plan would carry out a join that nothing uses.
fn erase_unused<'c>(ir: Ir<'c>, mut pending: Vec<Op<'c>>) {
    let mut erased = FxHashSet::default();
    while let Some(op) = pending.pop() {
        if erased.contains(&op) {
            continue;
        }
        let is_part = matches!(
            TensorOp::of(op),
            Some(TensorOp::Empty | TensorOp::Slice(..) | TensorOp::InsertSlice(_))
        );
        if (is_part || maps_of(op).is_some()) && op.result().users().is_empty() {
            pending.extend(op.operands().filter_map(Value::definition));
            ir.erase(op);
            erased.insert(op);
        }
    }
}
