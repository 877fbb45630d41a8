//! What a structured operation of `linalg` means: its loops, the element of each operand, and its payload.
//!
//! Named operations and `linalg.generic` are read alike, through their indexing maps. A loop that the
//! output's map does not mention is a reduction.

use crate::element::{self, Element};
use melior::ir::TypeLike;
use rustc_hash::FxHashMap;
use std::rc::Rc;
use toy_emit::{arith, structured, views::TensorOp};
use toy_mlir::{
    Attribute, AttributeExt, Block, Op, Type, TypeExt, Value,
    linear::{self, Linear},
};

/// The shape of a tensor or a buffer that the optimiser can take: a known one, of numbers, and not empty.
pub(crate) fn known_shape(ty: Type<'_>) -> Option<Vec<usize>> {
    linear::bits_of(ty.element())?;
    if !linear::is_dense_tensor(ty) && !ty.is_mem_ref() {
        return None;
    }
    ty.shape().filter(|shape| !shape.contains(&0))
}

/// An operand whose elements the payload uses.
pub(crate) struct Operand<'c> {
    pub(crate) value: Value<'c>,
    /// The payload's name for the element.
    pub(crate) argument: Value<'c>,
    /// Which element, in terms of the operation's loops.
    pub(crate) offset: Linear,
}

/// What follows from an operation's indexing maps and its operands' types.
pub(crate) struct Loops {
    /// The trip count of each.
    extents: Vec<usize>,
    /// The shape of the output.
    pub(crate) shape: Vec<usize>,
    /// The loop of each axis of the output, unless its subscript is 0.
    of_output: Vec<Option<usize>>,
    /// The other loops.
    reduced: Vec<usize>,
    /// The element of each operand, and so last that of the output.
    offsets: Vec<Linear>,
}

impl Loops {
    fn new(op: Op<'_>, maps: &[Attribute<'_>]) -> Result<Self, &'static str> {
        let maps: Option<Vec<_>> = maps.iter().copied().map(Linear::of_map).collect();
        let maps = maps.ok_or("a subscript is not linear")?;
        let shape = |value: Value<'_>| match linear::bits_of(value.ty()) {
            Some(_) => Some(Vec::new()),
            None => known_shape(value.ty()),
        };
        let shapes: Option<Vec<_>> = op.operands().map(shape).collect();
        let shapes =
            shapes.ok_or("an operand is not a dense array of numbers with a known shape")?;

        let extents = loop_extents(&maps, &shapes).ok_or("a subscript leaves its axis")?;
        let counters: Vec<_> = (0..)
            .zip(&extents)
            .map(|(dim, &extent)| element::counter(dim, extent))
            .collect();
        let offset = |(shape, (_, subscripts)): (&Vec<_>, &(_, Vec<_>))| {
            element::offset(shape, subscripts).compose(&counters)
        };
        let last = shapes.len() - 1;
        let of_output = output_loops(&maps[last].1, &shapes[last])
            .ok_or("the output's subscripts are not its loops")?;
        Ok(Self {
            reduced: (0..extents.len())
                .filter(|&dim| !of_output.contains(&Some(dim)))
                .collect(),
            extents,
            shape: shapes[last].clone(),
            of_output,
            offsets: shapes.iter().zip(&maps).map(offset).collect(),
        })
    }
}

/// The loops of the operations that have been read, by their maps and types. A long program has few.
#[derive(Default)]
pub(crate) struct KnownLoops(FxHashMap<Vec<usize>, Result<Rc<Loops>, &'static str>>);

pub(crate) struct Structured<'c> {
    pub(crate) op: Op<'c>,
    pub(crate) loops: Rc<Loops>,
    /// In a reduction the last is the output's old value, from which the total starts.
    pub(crate) operands: Vec<Operand<'c>>,
    /// What the payload takes from outside its loops: its own name for each, and the value. That is a scalar, or
    /// a tensor from which it gathers.
    pub(crate) captures: Vec<(Value<'c>, Value<'c>)>,
    /// The payload, without its constants and its `linalg.yield`.
    pub(crate) payload: Vec<Op<'c>>,
    pub(crate) yielded: Value<'c>,
}

impl<'c> Structured<'c> {
    /// `Err` says what is unknown about it.
    pub(crate) fn of(op: Op<'c>, known: &mut KnownLoops) -> Result<Self, &'static str> {
        let maps = linear::indexing_maps(op).ok_or("the optimiser does not know this operation")?;
        let body = op.body();
        let end = body.terminator().expect("a payload ends in a yield");
        if end.operands().len() != 1 {
            return Err("it has several outputs");
        }
        let key = maps
            .iter()
            .map(|map| map.key())
            .chain(op.operands().map(|operand| operand.ty().key()));
        let loops = known
            .0
            .entry(key.collect())
            .or_insert_with(|| Loops::new(op, &maps).map(Rc::new));
        let last = maps.len() - 1;
        let mut this = Self {
            op,
            loops: loops.clone()?,
            operands: Vec::new(),
            captures: Vec::new(),
            payload: Vec::new(),
            yielded: end.operand(0),
        };
        let used = this
            .read_payload(body)
            .ok_or("its payload is more than arithmetic")?;
        for (index, (value, argument)) in op.operands().zip(body.arguments()).enumerate() {
            if !(used.contains(&argument) || index == last && this.is_reduction()) {
                continue;
            }
            if value.ty().is_shaped() {
                this.operands.push(Operand {
                    value,
                    argument,
                    offset: this.loops.offsets[index].clone(),
                });
            } else {
                this.captures.push((argument, value));
            }
        }
        Ok(this)
    }

    /// Returns the block's arguments that are used.
    fn read_payload(&mut self, body: Block<'c>) -> Option<Vec<Value<'c>>> {
        let mut used = Vec::new();
        for op in body.ops() {
            for value in op.operands() {
                if value.block() != body || arith::as_constant(value).is_some() {
                    self.captures.push((value, value));
                } else if value.definition().is_none() {
                    used.push(value);
                }
            }
            let is_gather = || {
                let is_known =
                    |table: Value<'_>| table.block() != body && known_shape(table.ty()).is_some();
                self.op.results().len() == 1
                    && matches!(TensorOp::of(op), Some(TensorOp::Extract(table)) if is_known(table))
            };
            if op.next().is_none() || arith::is_constant(op) && structured::is_arithmetic(op) {
                continue;
            }
            if !structured::is_arithmetic(op) && structured::as_index(op).is_none() && !is_gather()
            {
                return None;
            }
            self.payload.push(op);
        }
        Some(used)
    }

    pub(crate) fn is_reduction(&self) -> bool {
        !self.loops.reduced.is_empty()
    }

    /// A reduction of several operands, such as a matrix product.
    pub(crate) fn is_contraction(&self) -> bool {
        self.is_reduction() && self.operands.len() > 2
    }

    pub(crate) fn reduced_extents(&self) -> Vec<usize> {
        self.loops
            .reduced
            .iter()
            .map(|&dim| self.loops.extents[dim])
            .collect()
    }

    pub(crate) fn uses_counters(&self) -> bool {
        self.payload
            .iter()
            .any(|&op| structured::as_index(op).is_some())
    }

    /// The tensors that the payload reads at subscripts of its own making.
    pub(crate) fn gathered(&self) -> impl Iterator<Item = Value<'c>> {
        self.captures
            .iter()
            .map(|&(_, value)| value)
            .filter(|value| value.ty().is_tensor())
    }

    /// The value of each of the operation's counters, when a nest with these extents computes `element` of
    /// the output. The reduction's loops become further loops of the nest.
    pub(crate) fn counters(
        &self,
        element: &Element<'c>,
        extents: &[usize],
    ) -> Option<Vec<Element<'c>>> {
        // A nest computes `linalg.index` from its own counters alone.
        if !element.shift.is_empty() && self.uses_counters() {
            return None;
        }
        let mut counters = vec![Element::default(); self.loops.extents.len()];
        for (dim, subscript) in self
            .loops
            .of_output
            .iter()
            .zip(element.shifted_subscripts(&self.loops.shape, extents)?)
        {
            if let &Some(dim) = dim {
                counters[dim] = subscript;
            }
        }
        for (position, &dim) in (extents.len()..).zip(&self.loops.reduced) {
            counters[dim] = element::counter(position, self.loops.extents[dim]).into();
        }
        Some(counters)
    }

    /// The element of each operand from which that one is computed: the indexing maps, composed.
    pub(crate) fn operand_elements(
        &self,
        element: &Element<'c>,
        extents: &[usize],
    ) -> Option<Vec<Element<'c>>> {
        // Operands that lie as the output does need no subscripts, so any reshape of the output will do.
        let is_aligned = |operand: &Operand<'_>| {
            Some(&operand.offset) == self.loops.offsets.last() || operand.offset.is_constant()
        };
        if !self.is_reduction() && !self.uses_counters() && self.operands.iter().all(is_aligned) {
            let same = |operand: &Operand<'_>| match operand.offset.is_constant() {
                true => operand.offset.clone().into(),
                false => element.clone(),
            };
            return Some(self.operands.iter().map(same).collect());
        }
        let counters = self.counters(element, extents)?;
        Some(
            self.operands
                .iter()
                .map(|operand| Element::compose(&operand.offset, &counters))
                .collect(),
        )
    }
}

/// Each loop runs over the first axis whose subscript is its bare counter.
fn loop_extents(maps: &[(usize, Vec<Linear>)], shapes: &[Vec<usize>]) -> Option<Vec<usize>> {
    let axes = || {
        maps.iter()
            .zip(shapes)
            .flat_map(|((_, subscripts), shape)| subscripts.iter().zip(shape))
    };
    let extent = |dim| {
        axes()
            .find(|(subscript, _)| subscript.as_dim() == Some(dim))
            .map(|(_, &size)| size)
    };
    let extents: Vec<_> = (0..maps[0].0).map(extent).collect::<Option<_>>()?;
    axes()
        .all(|(subscript, &size)| subscript.stays_below(size, &extents))
        .then_some(extents)
}

/// `None` unless the loops go through each element of the output once.
fn output_loops(subscripts: &[Linear], shape: &[usize]) -> Option<Vec<Option<usize>>> {
    let mut loops = Vec::new();
    for (subscript, &size) in subscripts.iter().zip(shape) {
        match subscript.as_dim() {
            Some(dim) if !loops.contains(&Some(dim)) => loops.push(Some(dim)),
            None if size == 1 => loops.push(None),
            Some(_) | None => return None,
        }
    }
    Some(loops)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_gets_its_extents_from_the_other_operands() {
        let map = |subscript| (2, vec![subscript]);
        let maps = [
            map(Linear::new(0, vec![1, 1])),
            map(Linear::dim(1)),
            map(Linear::dim(0)),
        ];
        assert_eq!(
            loop_extents(&maps, &[vec![10], vec![3], vec![8]]),
            Some(vec![8, 3])
        );
        assert_eq!(loop_extents(&maps, &[vec![9], vec![3], vec![8]]), None);
    }

    #[test]
    fn an_output_must_be_written_whole() {
        let (i, zero) = (Linear::dim(0), Linear::default());
        assert_eq!(
            output_loops(&[i.clone(), zero.clone()], &[4, 1]),
            Some(vec![Some(0), None])
        );
        assert_eq!(output_loops(&[i.clone(), zero], &[4, 2]), None);
        assert_eq!(output_loops(&[i.clone(), i], &[4, 4]), None);
    }
}
