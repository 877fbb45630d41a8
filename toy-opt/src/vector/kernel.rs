//! A loop nest in the form that is easiest to rearrange: flat buffers, and strides for each access.

use super::{
    combiner::Combiner,
    gather::Table,
    machine::{
        DIVISION_CYCLES, FUNCTION_CYCLES, GATHER_CYCLES, LOAD_CYCLES, LONG_FUNCTION_CYCLES,
        SIMPLE_CYCLES, STORE_CYCLES,
    },
    math::powers,
};
use melior::ir::{AttributeLike, TypeLike};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use toy_emit::memref;
use toy_mlir::{Attribute, Builder, Location, Op, Type, TypeExt, Value, linear};

/// The number `start + Σ steps[axis] * position[axis]`.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Strides {
    pub(crate) start: i64,
    pub(crate) steps: Vec<i64>,
}

/// An element of a flat buffer.
#[derive(Clone)]
pub(crate) struct Access<'c> {
    pub(crate) buffer: Value<'c>,
    pub(crate) at: Strides,
    pub(crate) location: Location<'c>,
}

impl Access<'_> {
    pub(crate) fn element_bytes(&self) -> usize {
        element_bytes(self.buffer)
    }

    /// How many bytes it touches in a kernel with these extents.
    pub(crate) fn bytes(&self, extents: &[usize]) -> usize {
        let moving = (0..extents.len()).filter(|&axis| self.step(axis) != 0);
        moving.fold(self.element_bytes(), |bytes, axis| {
            bytes.saturating_mul(extents[axis])
        })
    }

    /// The distance from one element to the next along an axis.
    pub(crate) fn step(&self, axis: usize) -> i64 {
        self.at.steps[axis]
    }

    /// Whether rows of `width` elements along `across` lie one after another, but for those that are repeated.
    pub(crate) fn is_dense(&self, down: usize, across: usize, width: usize) -> bool {
        match (self.step(down), self.step(across)) {
            (0, 0 | 1) | (1, 0) => true,
            steps => steps == (width as i64, 1),
        }
    }

    /// Whether a vector along this axis would have to be put together from single elements.
    pub(crate) fn is_strided(&self, axis: usize) -> bool {
        !matches!(self.step(axis), 0 | 1)
    }
}

/// One value of straight-line code, whose result is its last. An operand is the position of an earlier one.
#[derive(Clone)]
pub(crate) enum Term<'c> {
    Load(Access<'c>),
    /// An element at the subscripts that these terms give.
    Gather(Table<'c>, Vec<usize>),
    /// The position itself, as a number of this type.
    Counter(Strides, Type<'c>, Location<'c>),
    Number(Attribute<'c>),
    /// A scalar from outside the nest.
    Outside(Value<'c>),
    /// One of the values that the code is given, such as the [`TOTAL`] of a reduction.
    Given(usize),
    /// One of the nest's own `arith` or `math` operations.
    Apply(Op<'c>, Vec<usize>),
}

/// The result of the reduction, which is all that the code after it is given.
pub(crate) const TOTAL: Term<'static> = Term::Given(0);

impl<'c> Term<'c> {
    pub(crate) fn operands(&self) -> &[usize] {
        match self {
            Self::Gather(_, operands) | Self::Apply(_, operands) => operands,
            Self::Load(_)
            | Self::Counter(..)
            | Self::Number(_)
            | Self::Outside(_)
            | Self::Given(_) => &[],
        }
    }

    pub(crate) fn ty(&self) -> Option<Type<'c>> {
        match self {
            Self::Load(access) => Some(access.buffer.ty().element()),
            Self::Gather(table, _) => Some(table.buffer.ty().element()),
            Self::Counter(_, ty, _) => Some(*ty),
            Self::Number(number) => Some(number.r#type()),
            Self::Outside(value) => Some(value.ty()),
            Self::Given(_) => None,
            Self::Apply(op, _) => Some(op.result().ty()),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Reduction<'c> {
    pub(crate) combiner: Combiner<'c>,
    /// The code of the total's first value, and that of each value which is combined with it.
    pub(crate) start: Vec<Term<'c>>,
    pub(crate) code: Vec<Term<'c>>,
    /// Set in a product whose right operand has been packed: the columns in each panel. That load's strides
    /// then lead only to the first column of a panel, so nothing but `matmul.rs` can write the kernel.
    pub(crate) panel_width: Option<usize>,
}

#[derive(Clone)]
pub(crate) struct Kernel<'c> {
    /// The size of each axis of the output, and then of each axis that is reduced.
    pub(crate) extents: Vec<usize>,
    /// How many of those are the output's.
    pub(crate) rank: usize,
    pub(crate) reduction: Option<Reduction<'c>>,
    pub(crate) code: Vec<Term<'c>>,
    pub(crate) output: Access<'c>,
}

impl<'c> Kernel<'c> {
    /// The code of the total's start, of what is added to it, and of what is stored.
    pub(crate) fn codes_mut(&mut self) -> impl Iterator<Item = &mut Vec<Term<'c>>> {
        let reducing = self.reduction.iter_mut();
        let reducing = reducing.flat_map(|reduction| [&mut reduction.start, &mut reduction.code]);
        reducing.chain([&mut self.code])
    }

    pub(crate) fn parts_mut(&mut self) -> (impl Iterator<Item = &mut Term<'c>>, &mut Access<'c>) {
        let reducing = self
            .reduction
            .iter_mut()
            .flat_map(|reduction| reduction.start.iter_mut().chain(&mut reduction.code));
        (reducing.chain(&mut self.code), &mut self.output)
    }

    /// Gives each access a view of its buffer that has one axis.
    pub(crate) fn flatten_buffers(&mut self, b: Builder<'c>) {
        let mut views = FxHashMap::default();
        let mut flatten = |buffer: &mut Value<'c>| {
            *buffer = *views.entry(*buffer).or_insert_with(|| flat(b, *buffer))
        };
        let (terms, output) = self.parts_mut();
        flatten(&mut output.buffer);
        for term in terms {
            if let Term::Load(Access { buffer, .. }) | Term::Gather(Table { buffer, .. }, _) = term
            {
                flatten(buffer);
            }
        }
    }

    /// The width of its widest elements, by which the lanes of a register are counted.
    pub(crate) fn bits(&self) -> usize {
        let terms = self.code.iter().chain(self.inner_code());
        let loaded = loads(&self.code)
            .chain(loads(self.inner_code()))
            .chain([&self.output]);
        let types = terms
            .filter_map(Term::ty)
            .filter(|ty| ty.is_float())
            .chain(loaded.map(|access| access.buffer.ty().element()));
        types.filter_map(linear::bits_of).max().unwrap_or(64)
    }

    /// Every list of strides.
    pub(crate) fn strides_mut(&mut self) -> impl Iterator<Item = &mut Vec<i64>> {
        let (terms, output) = self.parts_mut();
        let lists = terms.filter_map(|term| match term {
            Term::Load(Access { at, .. }) | Term::Counter(at, ..) => Some(&mut at.steps),
            Term::Number(_)
            | Term::Outside(_)
            | Term::Given(_)
            | Term::Gather(..)
            | Term::Apply(..) => None,
        });
        lists.chain([&mut output.at.steps])
    }

    /// Keeps the given axes, in the given order.
    pub(crate) fn select_axes(&mut self, axes: &[usize]) {
        self.rank = axes.iter().filter(|&&axis| axis < self.rank).count();
        self.extents = axes.iter().map(|&axis| self.extents[axis]).collect();
        self.strides_mut()
            .for_each(|strides| *strides = axes.iter().map(|&axis| strides[axis]).collect());
    }

    /// Drops axes of size 1, orders the reduced axes as they lie in memory, and joins neighbours
    /// that every access runs through as one. That makes the inner loops as long as they can be.
    pub(crate) fn simplify_axes(&mut self) {
        let all = 0..self.extents.len();
        let mut axes: Vec<_> = all.filter(|&axis| self.extents[axis] > 1).collect();
        if self.reduction.is_some() && axes.last().is_none_or(|&axis| axis < self.rank) {
            axes.push(self.rank);
        } else if axes.is_empty() {
            axes.push(0);
        }
        let span = |axis: usize| {
            loads(self.inner_code())
                .map(|load| load.step(axis).abs())
                .max()
        };
        axes.sort_by_key(|&axis| (axis >= self.rank).then(|| Reverse(span(axis))));
        self.select_axes(&axes);

        for axis in (1..self.extents.len()).rev() {
            let size = self.extents[axis];
            if axis != self.rank
                && self
                    .strides_mut()
                    .all(|strides| strides[axis - 1] == strides[axis] * size as i64)
            {
                self.extents[axis] *= self.extents[axis - 1];
                self.select_axes(
                    &(0..self.extents.len())
                        .filter(|&kept| kept != axis - 1)
                        .collect::<Vec<_>>(),
                );
            }
        }
    }

    /// The code that runs most often.
    pub(crate) fn inner_code(&self) -> &[Term<'c>] {
        self.reduction
            .as_ref()
            .map_or(&self.code, |reduction| &reduction.code)
    }

    /// Whether anything is done to the result of the reduction.
    pub(crate) fn has_epilogue(&self) -> bool {
        !matches!(self.code[..], [Term::Given(_)])
    }

    /// Whether a reduction's totals are of the output's type, so that they can be kept there.
    pub(crate) fn holds_totals(&self) -> bool {
        self.reduction
            .as_ref()
            .is_some_and(|reduction| reduction.combiner.ty == self.output.buffer.ty().element())
    }

    pub(crate) fn outputs(&self) -> usize {
        self.extents[..self.rank].iter().product()
    }

    pub(crate) fn iterations(&self) -> usize {
        self.extents
            .iter()
            .fold(1, |product, &extent| product.saturating_mul(extent))
    }

    /// Roughly how many processor cycles the kernel takes on one thread.
    pub(crate) fn cycles(&self) -> f64 {
        let iterations: f64 = self.extents.iter().map(|&extent| extent as f64).product();
        let inner = self
            .reduction
            .as_ref()
            .map_or(0.0, |reduction| cost(&reduction.code));
        iterations * inner + self.outputs() as f64 * (cost(&self.code) + STORE_CYCLES)
    }
}

pub(crate) fn element_bytes(buffer: Value<'_>) -> usize {
    linear::bits_of(buffer.ty().element()).map_or(8, |bits| bits / 8)
}

pub(crate) fn flat<'c>(b: Builder<'c>, buffer: Value<'c>) -> Value<'c> {
    if buffer.ty().is_plain_memref() {
        return memref::view(b, buffer, &[memref::element_count(buffer)]);
    }
    let (shape, strides) = buffer
        .ty()
        .shape()
        .zip(linear::strides_of(buffer.ty()))
        .expect("the nest was read");
    let last: usize = shape
        .iter()
        .zip(strides)
        .map(|(size, stride)| (size - 1) * stride as usize)
        .sum();
    let [base, offset] = memref::base_and_offset(b, buffer);
    memref::view_from(b, base, offset, last + 1)
}

pub(crate) fn loads<'a, 'c>(code: &'a [Term<'c>]) -> impl Iterator<Item = &'a Access<'c>> {
    code.iter().filter_map(|term| match term {
        Term::Load(access) => Some(access),
        Term::Gather(..)
        | Term::Counter(..)
        | Term::Number(_)
        | Term::Outside(_)
        | Term::Given(_)
        | Term::Apply(..) => None,
    })
}

pub(crate) fn has_gather(code: &[Term<'_>]) -> bool {
    code.iter().any(|term| matches!(term, Term::Gather(..)))
}

/// The part of `code` that computes one of its terms.
pub(crate) fn slice<'c>(code: &[Term<'c>], last: usize) -> Vec<Term<'c>> {
    let mut needed = vec![false; last + 1];
    needed[last] = true;
    for position in (0..=last).rev() {
        if needed[position] {
            for &operand in code[position].operands() {
                needed[operand] = true;
            }
        }
    }
    let kept: Vec<_> = (0..=last).filter(|&position| needed[position]).collect();
    let moved = |operand: &usize| kept.partition_point(|position| position < operand);
    let renumber = |&position: &usize| {
        let mut term = code[position].clone();
        if let Term::Gather(_, operands) | Term::Apply(_, operands) = &mut term {
            *operands = operands.iter().map(moved).collect();
        }
        term
    };
    kept.iter().map(renumber).collect()
}

/// Roughly how many cycles the code takes for each element. It also measures the code's length.
pub(crate) fn cost(code: &[Term<'_>]) -> f64 {
    let cycles = |term: &Term<'_>| match term {
        Term::Number(_) | Term::Outside(_) | Term::Given(_) => 0.0,
        Term::Load(_) => LOAD_CYCLES,
        Term::Gather(..) => GATHER_CYCLES,
        Term::Counter(..) => SIMPLE_CYCLES,
        Term::Apply(op, _) => cycles_of(*op),
    };
    code.iter().map(cycles).sum()
}

/// The same for one operation.
pub(crate) fn cycles_of(op: Op<'_>) -> f64 {
    match op.name() {
        "arith.divf" | "math.sqrt" | "math.rsqrt" => DIVISION_CYCLES,
        "math.absf" | "math.absi" | "math.ceil" | "math.copysign" | "math.floor" | "math.fma"
        | "math.round" | "math.roundeven" | "math.trunc" => SIMPLE_CYCLES,
        "arith.ceildivsi" | "arith.ceildivui" | "arith.floordivsi" | "arith.divsi"
        | "arith.divui" | "arith.remsi" | "arith.remui" | "arith.remf" => LONG_FUNCTION_CYCLES,
        "math.exp" | "math.log" | "math.tanh" => FUNCTION_CYCLES,
        "math.powf" => powers::cycles(op),
        _ if op.dialect() == "math" => LONG_FUNCTION_CYCLES,
        _ => SIMPLE_CYCLES,
    }
}
