//! An element-wise kernel. Neighbouring threads take neighbouring elements, so the device joins their loads into one:
//! they are *coalesced*.
//!
//! ```text
//! i = workgroup * 128 + thread
//! if i < count { out[i] = f(a[i], b[i]) }
//! ```

use super::{
    index::{self, Bounded},
    launch::{Grid, Launcher},
    limits::{ENOUGH_WORKGROUPS, THREADS},
};
use crate::vector::kernel::{Kernel, has_gather};
use std::cmp::Reverse;
use toy_mlir::Builder;

/// The elements of a thread in a large kernel. It asks for all of them before it needs one, which keeps the memory busy.
const ELEMENTS: usize = 4;
/// Longer code than this hides the wait for one element.
const LONGEST_REPEATED: usize = 32;

/// Puts the axes of the output in the order in which they lie in memory.
pub(super) fn in_output_order<'c>(kernel: &Kernel<'c>) -> Kernel<'c> {
    let mut axes: Vec<_> = (0..kernel.extents.len()).collect();
    axes[..kernel.rank].sort_by_key(|&axis| Reverse(kernel.output.step(axis).abs()));
    let mut sorted = kernel.clone();
    sorted.select_axes(&axes);
    sorted
}

pub(super) fn write<'c>(
    launcher: &mut Launcher<'c>,
    b: Builder<'c>,
    kernel: &Kernel<'c>,
) -> String {
    let (kernel, count) = (&in_output_order(kernel), kernel.outputs());
    let is_large = count >= ENOUGH_WORKGROUPS * THREADS * ELEMENTS;
    let is_simple = kernel.code.len() <= LONGEST_REPEATED && !has_gather(&kernel.code);
    let elements = if is_large && is_simple { ELEMENTS } else { 1 };
    let threads = count.min(THREADS);
    let tile = threads * elements;
    let grid = Grid {
        workgroups: count.div_ceil(tile),
        threads,
    };

    launcher.launch(
        b,
        if count == 1 { "scalar" } else { "map" },
        &[kernel],
        grid,
        |b, thread| {
            let first = index::join(b, thread.workgroup, tile, thread.number);
            index::guard(b, &[Bounded::new(b, first, count, tile).is_inside], |b| {
                let mut places = vec![Bounded {
                    safe: first,
                    is_inside: None,
                }];
                places.extend(
                    (1..elements).map(|nth| {
                        Bounded::new(b, index::plus(b, first, nth * threads), count, tile)
                    }),
                );
                let compute = |place: Bounded<'c>| {
                    let position = index::subscripts(b, place.safe, &kernel.extents);
                    (
                        place,
                        thread.evaluate(b, &kernel.code, &position, None),
                        position,
                    )
                };
                for (place, value, position) in places.into_iter().map(compute).collect::<Vec<_>>()
                {
                    index::guard(b, &[place.is_inside], |b| {
                        thread.store(b, kernel, value, &position)
                    });
                }
            });
        },
    );
    format!("element-wise; {grid}")
}
