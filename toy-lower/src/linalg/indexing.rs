//! The patterns that read and update a part of a tensor.
//!
//! | Subscripts | `toy.index` | `toy.update` |
//! | --- | --- | --- |
//! | a scalar for each axis | `tensor.extract` | `tensor.insert` |
//! | scalars and slices | `tensor.extract_slice` | `tensor.insert_slice` |
//! | a tensor of indices | a gather: `tensor.extract` in a payload | a loop around one of the above |
//!
//! A slice copies nothing, and an insert is done in place if the old tensor is dead. Both are the work of
//! the pass that gives tensors their buffers.

use super::{
    broadcast_map,
    position::{self, Position, only_element},
    window::{Pick, Window},
};
use toy_dialect::{OpView, broadcast, extensions::Extension};
use toy_emit::{arith, linalg, scf, shaped, shapes, slices, tensor};
use toy_mlir::{Builder, Op, Replacement, Rewriter, Type, TypeExt, Value, types};

pub(super) fn lower_index<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let (b, input, ty) = (rewriter.builder(), operands[0], op.result().ty());
    let window = Window::of(b, op, &operands[1..])?;
    if !window.indices().is_empty() {
        return Some(vec![gather(b, input, &window, ty)?]);
    }
    // `tensor.extract` needs its tensor in memory, so `a[i][j]` would copy a row.
    if !is_view(op.operand(0))
        && let Some(at) = window.as_element(b)
    {
        let element = shaped::element(b, input, &at);
        return Some(vec![tensor::from_scalar(b, element, ty)]);
    }
    let shape = window.shape();
    let slice = slices::extract(b, input, &window.spans(b)?, &shape);
    if shape.is_empty() {
        // A scalar is read here and now. As a view, it would keep its tensor from being updated in place.
        return Some(vec![tensor::from_scalar(b, only_element(b, slice), ty)]);
    }
    Some(vec![arrange(b, slice, &window)?])
}

/// Whether a toy value only shows the elements of another in a new order.
fn is_view(value: Value<'_>) -> bool {
    matches!(
        OpView::defining(value),
        Some(
            OpView::Transpose(_)
                | OpView::Reshape(_)
                | OpView::Extension(Extension::Index(_) | Extension::Permute(_))
        )
    )
}

/// `out[i, j] = table[indices[i], j]`
fn gather<'c>(
    b: Builder<'c>,
    table: Value<'c>,
    window: &Window<'c>,
    ty: Type<'c>,
) -> Option<Value<'c>> {
    let shape = ty.shape()?;
    let leading = shape.len() - window.shape().len();
    let mut ins = Vec::new();
    for indices in window.indices() {
        let map = broadcast_map(b, &indices.ty().shape()?, &shape[..leading], shape.len());
        ins.push((indices, map));
    }
    Some(linalg::generic(b, &ins, shapes::empty(b, ty), |b, x| {
        let (mut input, mut axis) = (0, leading);
        let mut at = Vec::new();
        for &pick in &window.0 {
            match pick {
                Pick::One(position) => at.push(position.value(b)),
                Pick::Many(_, size) => {
                    at.push(position::of_number(b, x[input], size));
                    input += 1;
                }
                Pick::Slice { start, step, .. } => {
                    at.push(along_slice(b, linalg::index(b, axis), start, step));
                    axis += 1;
                }
            }
        }
        shaped::element(b, table, &at)
    }))
}

/// `start + counter * step`
fn along_slice<'c>(
    b: Builder<'c>,
    counter: Value<'c>,
    start: Position<'c>,
    step: i64,
) -> Value<'c> {
    if matches!((start, step), (Position::Static(0), 1)) {
        return counter;
    }
    let distance = arith::muli(b, counter, arith::int(b, step, counter.ty()));
    arith::addi(b, start.value(b), distance)
}

/// Broadcasts a tensor to the window's shape, and reverses the axes whose slices run backwards.
fn arrange<'c>(b: Builder<'c>, input: Value<'c>, window: &Window<'c>) -> Option<Value<'c>> {
    let (from, to) = (input.ty().shape()?, window.shape());
    if from == to && !window.is_reversed() {
        return Some(input);
    }
    let out = shapes::empty(b, types::tensor(&to, input.ty().element()));
    let ins = [(input, window.map_to(b, &from))];
    Some(linalg::generic(b, &ins, out, |_, x| x[0]))
}

pub(super) fn lower_update<'c>(
    op: Op<'c>,
    operands: &[Value<'c>],
    rewriter: Rewriter<'c, '_>,
) -> Replacement<'c> {
    let OpView::Extension(Extension::Update { add, .. }) = OpView::of(op)? else {
        return None;
    };
    let (b, whole, value) = (rewriter.builder(), operands[0], operands[1]);
    let window = Window::of(b, op, &operands[2..])?;
    let update = Update { window, value, add };
    let mut extents = Vec::new();
    for indices in update.window.indices() {
        extents = broadcast(&extents, &indices.ty().shape()?)?;
    }
    Some(vec![update.scatter(b, whole, &extents, &[])?])
}

/// `whole[window] = value`, or `+= value`.
struct Update<'c> {
    window: Window<'c>,
    value: Value<'c>,
    add: bool,
}

impl<'c> Update<'c> {
    /// A loop for each axis of the indices. They go in row-major order, so the last of equal indices wins.
    fn scatter(
        &self,
        b: Builder<'c>,
        whole: Value<'c>,
        extents: &[usize],
        counters: &[Value<'c>],
    ) -> Option<Value<'c>> {
        let Some(&extent) = extents.get(counters.len()) else {
            return self.at(b, counters)?.insert(b, whole);
        };
        let bounds = [0, extent].map(|bound| arith::index(b, bound));
        let updated = scf::fold(b, bounds, 1, &[whole], |b, counter, carried| {
            let counters = [counters, &[counter]].concat();
            Vec::from_iter(self.scatter(b, carried[0], extents, &counters))
        });
        Some(updated[0])
    }

    /// What one iteration of those loops does: it has one of each tensor's indices, and its share of the value.
    fn at(&self, b: Builder<'c>, counters: &[Value<'c>]) -> Option<Self> {
        let mut window = self.window.clone();
        for pick in &mut window.0 {
            if let Pick::Many(indices, size) = *pick {
                let at = Window(follow(counters, &indices.ty().shape()?)).as_element(b)?;
                let index = shaped::element(b, indices, &at);
                *pick = Pick::One(Position::Dynamic(position::of_number(b, index, size)));
            }
        }
        let shape = self.value.ty().shape()?;
        let (leading, rest) = shape.split_at(shape.len().saturating_sub(window.shape().len()));
        let mut value = self.value;
        if !leading.is_empty() {
            let mut share = Window(follow(counters, leading));
            share.0.extend(rest.iter().map(|&size| Pick::whole(size)));
            value = match share.as_element(b) {
                Some(at) => {
                    let element = shaped::element(b, value, &at);
                    tensor::from_scalar(b, element, types::tensor(&[], element.ty()))
                }
                None => slices::extract(b, value, &share.spans(b)?, rest),
            };
        }
        Some(Self {
            window,
            value,
            add: self.add,
        })
    }

    /// The update, if there is no tensor of indices.
    fn insert(&self, b: Builder<'c>, whole: Value<'c>) -> Option<Value<'c>> {
        let Self { window, value, add } = self;
        if let Some(at) = window.as_element(b) {
            let mut element = only_element(b, *value);
            if *add {
                element = arith::addf(b, shaped::element(b, whole, &at), element);
            }
            return Some(slices::insert_element(b, element, whole, &at));
        }
        let (spans, shape) = (window.spans(b)?, window.shape());
        let part = if *add {
            let old = slices::extract(b, whole, &spans, &shape);
            let ins = [
                (old, broadcast_map(b, &shape, &shape, shape.len())),
                (*value, window.map_to(b, &value.ty().shape()?)),
            ];
            let out = shapes::empty(b, old.ty());
            linalg::generic(b, &ins, out, |b, x| arith::addf(b, x[0], x[1]))
        } else {
            arrange(b, *value, window)?
        };
        Some(slices::insert(b, part, whole, &spans))
    }
}

/// Where loops with these counters are, in axes of these sizes that broadcast to them.
fn follow<'c>(counters: &[Value<'c>], sizes: &[usize]) -> Vec<Pick<'c>> {
    let counters = &counters[counters.len() - sizes.len()..];
    let position = |(&counter, &size)| match size {
        1 => Position::Static(0),
        _ => Position::Dynamic(counter),
    };
    counters
        .iter()
        .zip(sizes)
        .map(position)
        .map(Pick::One)
        .collect()
}
