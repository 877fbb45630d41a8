//! Which element of a tensor a loop nest means, in each of its iterations.
//!
//! An element is named by its offset in row-major order, as a linear function of the nest's counters. So a
//! reshape changes nothing, and an indexing map or a slice is a composition.
//!
//! ```text
//! for i in 0..3, j in 0..2        the nest of a tensor<3x2>
//! 2i + j                          its own element
//! [i, j], swapped to [j, i]       through a transpose...
//! 3j + i                          ...the element of the tensor<2x3>
//! ```

use toy_emit::{arith, memref::strides, views::Span};
use toy_mlir::{Builder, Type, Value, linear::Linear};

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Element<'c> {
    pub(crate) offset: Linear,
    /// What is added at run time, below slices that start at variables.
    pub(crate) shift: Vec<Shift<'c>>,
}

/// `factor * index`. The slice lies inside its tensor, so the index is like a counter: from 0 to below `extent`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Shift<'c> {
    index: Value<'c>,
    factor: i64,
    extent: usize,
}

impl From<Linear> for Element<'_> {
    fn from(offset: Linear) -> Self {
        Self {
            offset,
            shift: Vec::new(),
        }
    }
}

/// A counter that is always 0 is left out, so that equal elements compare equal.
pub(crate) fn counter(position: usize, extent: usize) -> Linear {
    if extent > 1 {
        Linear::dim(position)
    } else {
        Linear::default()
    }
}

/// The offset of the element that has these subscripts.
pub(crate) fn offset(shape: &[usize], subscripts: &[Linear]) -> Linear {
    let axes = strides(shape).into_iter().zip(subscripts);
    axes.fold(Linear::default(), |sum, (stride, subscript)| {
        sum.plus(stride as i64, subscript)
    })
}

impl<'c> Element<'c> {
    /// Each element in turn, with one loop for each axis.
    pub(crate) fn each(shape: &[usize]) -> Self {
        let steps = strides(shape).into_iter().zip(shape);
        let steps = steps.map(|(stride, &size)| if size > 1 { stride as i64 } else { 0 });
        Linear::new(0, steps).into()
    }

    /// The subscripts in a tensor of this shape, for loops of these extents. `None` if they would need a
    /// division, as when one loop runs on from row to row.
    pub(crate) fn subscripts(&self, shape: &[usize], extents: &[usize]) -> Option<Vec<Linear>> {
        if !self.shift.is_empty() {
            return None;
        }
        // Each number is written in the mixed radix of the shape. If every subscript then stays on its axis,
        // they are the right ones, since an offset has only one such form.
        let mut rest = self.offset.clone();
        let mut subscripts = Vec::with_capacity(shape.len());
        for (stride, &size) in strides(shape).into_iter().zip(shape) {
            let stride = stride as i64;
            let digits = (0..extents.len()).map(|dim| rest.coefficient(dim) / stride);
            let subscript = Linear::new(rest.constant() / stride, digits);
            if !subscript.stays_below(size, extents) {
                return None;
            }
            rest = rest.plus(-stride, &subscript);
            subscripts.push(subscript);
        }
        (rest == Linear::default()).then_some(subscripts)
    }

    /// The same, where a subscript may have a shift of its own.
    pub(crate) fn shifted_subscripts(
        &self,
        shape: &[usize],
        extents: &[usize],
    ) -> Option<Vec<Self>> {
        if self.shift.is_empty() {
            return Some(
                self.subscripts(shape, extents)?
                    .into_iter()
                    .map(Self::from)
                    .collect(),
            );
        }
        let (mut offset, mut all) = (self.offset.clone(), extents.to_vec());
        for shift in &self.shift {
            offset = offset.plus(shift.factor, &Linear::dim(all.len()));
            all.push(shift.extent);
        }
        let split = |subscript: Linear| {
            let shifts = (extents.len()..)
                .zip(&self.shift)
                .map(|(dim, &shift)| Shift {
                    factor: subscript.coefficient(dim),
                    ..shift
                });
            let steps = (0..extents.len()).map(|dim| subscript.coefficient(dim));
            Self {
                offset: Linear::new(subscript.constant(), steps),
                shift: shifts.filter(|shift| shift.factor != 0).collect(),
            }
        };
        Some(
            Self::from(offset)
                .subscripts(shape, &all)?
                .into_iter()
                .map(split)
                .collect(),
        )
    }

    /// `self + factor * other`
    fn plus(mut self, factor: i64, other: &Self) -> Self {
        self.offset = self.offset.plus(factor, &other.offset);
        self.shift.extend(other.shift.iter().map(|&shift| Shift {
            factor: shift.factor.wrapping_mul(factor),
            ..shift
        }));
        self
    }

    /// The element at `offset`, with these in place of its dimensions.
    pub(crate) fn compose(offset: &Linear, dims: &[Self]) -> Self {
        let start = Self::from(Linear::number(offset.constant()));
        offset
            .terms()
            .fold(start, |sum, (dim, factor)| sum.plus(factor, &dims[dim]))
    }

    /// This element of a slice, as an element of the whole tensor.
    pub(crate) fn in_whole(
        &self,
        spans: &[Span<'c>],
        whole: &[usize],
        extents: &[usize],
    ) -> Option<Self> {
        let sizes: Vec<_> = spans.iter().map(|span| span.size).collect();
        let mut element = Self::default();
        let axes = spans.iter().zip(whole).zip(strides(whole));
        for (((span, &size), stride), subscript) in
            axes.zip(self.shifted_subscripts(&sizes, extents)?)
        {
            let mut position = Self::from(Linear::number(span.start));
            if let Some(index) = span.shift {
                let reach = (span.size - 1).saturating_mul(span.step.max(0) as usize);
                let extent = size.saturating_sub(reach).max(1);
                position.shift.push(Shift {
                    index,
                    factor: 1,
                    extent,
                });
            }
            element = element.plus(stride as i64, &position.plus(span.step, &subscript));
        }
        Some(element)
    }

    /// Computes `start` plus the shifts.
    pub(crate) fn shifted(&self, b: Builder<'c>, start: i64) -> Value<'c> {
        let number = |value| arith::int(b, value, Type::index(b.context()));
        self.shift.iter().fold(number(start), |sum, shift| {
            arith::addi(b, sum, arith::muli(b, shift.index, number(shift.factor)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn subscripts(offset: Linear, shape: &[usize], extents: &[usize]) -> Option<Vec<Linear>> {
        Element::from(offset).subscripts(shape, extents)
    }

    #[test]
    fn a_split_axis_needs_no_division_and_a_joined_one_does() {
        let joined = Linear::new(0, vec![3, 1]);
        assert_eq!(
            Element::each(&[2, 3]).subscripts(&[6], &[2, 3]),
            Some(vec![joined])
        );
        assert_eq!(Element::each(&[6]).subscripts(&[2, 3], &[6]), None);
        assert_eq!(Element::each(&[3, 2]).subscripts(&[2, 3], &[3, 2]), None);
    }

    #[test]
    fn diagonals_flips_and_windows_have_subscripts() {
        let i = Linear::dim(0);
        assert_eq!(
            subscripts(Linear::new(0, vec![5]), &[4, 4], &[4]),
            Some(vec![i.clone(), i.clone()])
        );
        assert_eq!(
            subscripts(Linear::new(2, vec![3, -1]), &[2, 3], &[2, 3]),
            Some(vec![i, Linear::new(2, vec![0, -1])])
        );
        let window = Linear::new(0, vec![2, 1]);
        assert_eq!(
            subscripts(window.clone(), &[1, 9], &[4, 3]),
            Some(vec![Linear::default(), window])
        );
    }

    #[test]
    fn a_slice_scales_and_moves_an_element() {
        let span = |start, size, step| Span {
            start,
            shift: None,
            size,
            step,
        };
        // `whole[2, 1::3]`, of a 4x10.
        let element = Element::each(&[3]).in_whole(&[span(2, 1, 1), span(1, 3, 3)], &[4, 10], &[3]);
        assert_eq!(element.unwrap().offset, Linear::new(21, vec![3]));
    }
}
