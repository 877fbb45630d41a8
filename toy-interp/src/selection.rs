//! Which elements subscripts select, and how they are read and written.

use std::collections::HashSet;
use std::iter::repeat_n;

use toy_ast::{Diagnostic, Span};

use crate::memory::{collect, reserve};
use crate::numbers::{Array, elements, stretched};
use crate::rules::subscripts::{self, Pick};

/// Elements of a tensor, as runs of neighbours in its row-major order.
pub(crate) struct Selection {
    /// The shape that the elements have together.
    pub(crate) shape: Vec<usize>,
    /// Where each run starts.
    starts: Vec<usize>,
    /// The number of elements in a run: those of the axes that have no subscript.
    run: usize,
}

impl Selection {
    /// What subscripts select from a tensor of this shape. Their indices have been checked.
    pub(crate) fn new(
        from: &[usize],
        picks: &[Pick<Array>],
        span: Span,
    ) -> Result<Self, Diagnostic> {
        let shape = subscripts::selected(from, picks, Array::shape).expect("the subscripts fit");
        let pitch = |axis: usize| from[axis + 1..].iter().product::<usize>();
        let slices = picks.iter().filter(|pick| matches!(pick, Pick::Slice(_)));
        let subscripted = shape.len() - (from.len() - picks.len());
        let mut rank = subscripted - slices.count();

        let mut starts = reserve(&shape[..rank], span)?;
        starts.resize(shape[..rank].iter().product(), 0);
        for (axis, pick) in picks.iter().enumerate() {
            let pitch = pitch(axis);
            match pick {
                Pick::At(indices) => {
                    let indices = stretched(indices, &shape[..rank], span)?;
                    for (start, &index) in starts.iter_mut().zip(elements(&indices).iter().cycle())
                    {
                        *start += (index as i64).rem_euclid(from[axis] as i64) as usize * pitch;
                    }
                }
                Pick::Slice(stride) => {
                    rank += 1;
                    let mut finer = reserve(&shape[..rank], span)?;
                    for start in starts {
                        finer.extend(stride.indices().map(|index| start + index * pitch));
                    }
                    starts = finer;
                }
            }
        }
        let run = pitch(picks.len() - 1);
        Ok(Self { shape, starts, run })
    }

    fn offsets(&self) -> impl Iterator<Item = usize> {
        self.starts
            .iter()
            .flat_map(|&start| start..start + self.run)
    }

    pub(crate) fn read(&self, tensor: &Array, span: Span) -> Result<Array, Diagnostic> {
        let elements = elements(tensor);
        collect(&self.shape, span, self.offsets().map(|at| elements[at]))
    }

    /// Replaces each selected element in turn by `combine(old, new)`, in place if nothing else holds the tensor.
    pub(crate) fn write(
        &self,
        mut tensor: Array,
        value: &Array,
        combine: impl Fn(f64, f64) -> f64,
        span: Span,
    ) -> Result<Array, Diagnostic> {
        if !tensor.is_unique() {
            tensor = collect(tensor.shape(), span, elements(&tensor).iter().copied())?;
        }
        let target = tensor.as_slice_mut().expect("the order is row-major");
        let value = stretched(value, &self.shape, span)?;
        for (at, &new) in self.offsets().zip(elements(&value).iter().cycle()) {
            target[at] = combine(target[at], new);
        }
        Ok(tensor)
    }

    /// For each selected element, 1 unless it is selected again later.
    pub(crate) fn last_occurrences(&self, span: Span) -> Result<Array, Diagnostic> {
        let mut seen = HashSet::new();
        let backwards: Vec<bool> = self.starts.iter().rev().map(|at| seen.insert(at)).collect();
        let runs = backwards.into_iter().rev().map(f64::from);
        collect(&self.shape, span, runs.flat_map(|x| repeat_n(x, self.run)))
    }
}
