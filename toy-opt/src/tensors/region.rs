//! A box in a tensor: a range of subscripts on each axis.

use crate::element::Element;
use std::ops::Range;
use toy_emit::views::Span;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Region {
    /// That of the whole tensor.
    pub(super) shape: Vec<usize>,
    pub(super) ranges: Vec<Range<usize>>,
}

impl Region {
    /// The least region that is sure to hold a slice.
    pub(super) fn around(spans: &[Span<'_>], shape: &[usize]) -> Self {
        let range = |(span, &size): (&Span<'_>, &usize)| {
            if span.shift.is_some() || span.start < 0 || span.step < 1 {
                return 0..size;
            }
            let start = span.start as usize;
            let reach = (span.size - 1).saturating_mul(span.step as usize);
            start..start.saturating_add(reach + 1).min(size)
        };
        Self {
            shape: shape.to_vec(),
            ranges: spans.iter().zip(shape).map(range).collect(),
        }
    }

    /// The region that a slice is, unless it has gaps or starts at a variable.
    pub(super) fn of(spans: &[Span<'_>], shape: &[usize]) -> Option<Self> {
        let is_solid = |(span, &size): (&Span<'_>, &usize)| {
            let is_inside = span.start >= 0 && span.start as usize + span.size <= size;
            span.shift.is_none() && span.step == 1 && span.size > 0 && is_inside
        };
        let is_solid = spans.iter().zip(shape).all(is_solid);
        is_solid.then(|| Self::around(spans, shape))
    }

    pub(super) fn sizes(&self) -> Vec<usize> {
        self.ranges.iter().map(Range::len).collect()
    }

    pub(super) fn count(&self) -> usize {
        self.sizes().into_iter().product()
    }

    pub(super) fn spans<'c>(&self) -> Vec<Span<'c>> {
        let span = |range: &Range<usize>| Span {
            start: range.start as i64,
            shift: None,
            size: range.len(),
            step: 1,
        };
        self.ranges.iter().map(span).collect()
    }

    /// Each of its elements in turn, with one loop for each axis.
    pub(super) fn each<'c>(&self) -> Element<'c> {
        let sizes = self.sizes();
        Element::each(&sizes)
            .in_whole(&self.spans(), &self.shape, &sizes)
            .expect("a whole part has subscripts")
    }

    /// Whether two regions of one buffer may have an element in common.
    pub(super) fn may_overlap(&self, other: &Self) -> bool {
        let meet = |(x, y): (&Range<usize>, &Range<usize>)| x.start < y.end && y.start < x.end;
        self.shape != other.shape || self.ranges.iter().zip(&other.ranges).all(meet)
    }

    /// The rest of the tensor, in up to two regions for each axis.
    pub(super) fn border(&self) -> Vec<Self> {
        let mut sides = Vec::new();
        let mut rest = self.clone();
        rest.ranges = self.shape.iter().map(|&size| 0..size).collect();
        for (axis, own) in self.ranges.iter().enumerate() {
            for range in [0..own.start, own.end..self.shape[axis]] {
                if !range.is_empty() {
                    rest.ranges[axis] = range;
                    sides.push(rest.clone());
                }
            }
            rest.ranges[axis] = own.clone();
        }
        sides
    }
}

#[test]
fn a_region_and_its_border_cover_the_tensor_once() {
    let inside = Region {
        shape: vec![5, 7, 4],
        ranges: vec![1..4, 0..5, 2..3],
    };
    let mut parts = inside.border();
    parts.push(inside);
    assert_eq!(parts.iter().map(Region::count).sum::<usize>(), 5 * 7 * 4);
    for (index, part) in parts.iter().enumerate() {
        assert!(!parts[..index].iter().any(|other| other.may_overlap(part)));
    }
}
