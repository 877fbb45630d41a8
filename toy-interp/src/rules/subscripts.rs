//! The rules of subscripts.

use toy_ast::misuse;
use toy_ast::requirement::Requirement;

use super::sizes::trip_count;
use super::{Rule, broadcast, significant, within_limits};

/// Beyond this, a larger bound or step selects nothing else from any tensor.
const FAR: f64 = (1u64 << 62) as f64;

/// A subscript, in terms of what its indices are.
pub(crate) enum Pick<T> {
    /// An index, or a tensor of them.
    At(T),
    Slice(Stride),
}

/// Evenly spaced indices.
#[derive(Clone, Copy)]
pub(crate) struct Stride {
    pub(crate) first: usize,
    pub(crate) step: isize,
    pub(crate) count: usize,
}

impl Stride {
    pub(crate) fn consecutive(first: usize, count: usize) -> Self {
        let step = 1;
        Self { first, step, count }
    }

    pub(crate) fn indices(self) -> impl Iterator<Item = usize> {
        (0..self.count as isize).map(move |k| self.first.wrapping_add_signed(k * self.step))
    }
}

fn whole(x: f64) -> i128 {
    x.clamp(-FAR, FAR) as i128
}

/// A slice with static bounds, which count from the end if negative, and are clipped.
pub(crate) fn clipped(
    size: usize,
    start: Option<f64>,
    stop: Option<f64>,
    step: f64,
) -> Rule<Stride> {
    let length = size as i128;
    let step = whole(step);
    let (near, far) = if step > 0 {
        (0, length)
    } else {
        (length - 1, -1)
    };
    let clip = |bound: f64| {
        let index = whole(bound) + if bound < 0.0 { length } else { 0 };
        index.clamp(near.min(far), near.max(far))
    };
    let first = start.map_or(near, clip);
    match trip_count(stop.map_or(far, clip) - first, step) {
        0 => Err(misuse::slice(size, true)),
        count => Ok(Stride {
            first: first as usize,
            step: step as isize,
            count: count as usize,
        }),
    }
}

/// A slice that ends `extent` after its run-time start: its indices but for the first, and what that must be.
pub(crate) fn sliding(size: usize, extent: f64, step: f64) -> Rule<(Stride, Requirement)> {
    let last = size as i128 - 1;
    let extent = whole(extent);
    let step = whole(step);
    let count = trip_count(extent, step);
    // Going down, the end must not pass 0, where NumPy would count it from the other end.
    let (least, greatest) = if step > 0 {
        (0, last - (count - 1) * step)
    } else {
        (-extent, last)
    };
    if count == 0 || least > greatest {
        return Err(misuse::slice(size, count == 0));
    }
    let stride = Stride {
        first: 0,
        step: step as isize,
        count: count as usize,
    };
    let requirement = Requirement::Start {
        size,
        least: least as usize,
        greatest: greatest as usize,
    };
    Ok((stride, requirement))
}

/// The shape of what subscripts select: that of the indices together, the slices, and the axes that are left.
pub(crate) fn selected<T>(
    shape: &[usize],
    picks: &[Pick<T>],
    shape_of: impl Fn(&T) -> &[usize],
) -> Rule {
    let mut common = Vec::new();
    let mut slices = Vec::new();
    for pick in picks {
        match pick {
            Pick::Slice(stride) => slices.push(stride.count),
            Pick::At(indices) => {
                let indices = shape_of(indices);
                if !indices.is_empty() && !slices.is_empty() {
                    return Err(misuse::indices_after_slice());
                }
                common = broadcast(&[&common, indices])
                    .ok_or_else(|| misuse::indices(&common, indices))?;
            }
        }
    }
    within_limits([&common, &slices, &shape[picks.len()..]].concat())
}

/// A value that is written stretches to the selected elements, and never they to it.
pub(crate) fn update(selected: &[usize], value: &[usize]) -> Rule<()> {
    if broadcast(&[selected, significant(value)]).is_some_and(|shape| shape == selected) {
        return Ok(());
    }
    Err(misuse::update(selected, value))
}
