//! An element-wise kernel with operands that lie across its output. Loads or stores would not be coalesced, so a
//! workgroup turns one tile round in its own memory.
//!
//! ```text
//! tile[column][row] = a[column][row]       neighbouring threads take neighbouring rows
//! barrier
//! out[row][column] = f(tile[column][row])  and now neighbouring columns
//! ```

use super::{
    index::{self, Bounded},
    launch::{Grid, Launcher},
    limits::{THREADS, WORKGROUP_BYTES},
    map,
};
use crate::vector::kernel::{Access, Kernel, loads};
use toy_emit::{gpu, memref};
use toy_mlir::{Builder, TypeExt, Value};

/// The sides that a tile may have. With the first, a row of it is one load of a whole warp.
const SIDES: [usize; 2] = [32, 16];
/// Along a shorter axis than this, most of a tile would be empty.
const SHORTEST_AXIS: usize = 8;

pub(super) struct Transpose<'c> {
    /// Its last two axes are the rows and the columns.
    kernel: Kernel<'c>,
    /// The loads that go through tiles.
    turned: Vec<Access<'c>>,
    side: usize,
}

/// The elements in a tile. With one more in each line, the threads that read down a column use different banks.
fn room(side: usize) -> usize {
    side * (side + 1)
}

impl<'c> Transpose<'c> {
    pub(super) fn recognize(kernel: &Kernel<'c>) -> Option<Self> {
        let mut kernel = map::in_output_order(kernel);
        let columns = kernel.rank - 1;
        let is_long = |axis: usize| kernel.extents[axis] >= SHORTEST_AXIS;
        let runs_down = |load: &Access<'c>, axis: usize| {
            load.step(axis).abs() == 1 && load.step(columns).abs() > 1
        };
        let rows = (0..columns).rfind(|&axis| {
            is_long(axis)
                && is_long(columns)
                && loads(&kernel.code).any(|load| runs_down(load, axis))
        })?;
        let mut axes: Vec<_> = (0..columns).filter(|&axis| axis != rows).collect();
        axes.extend([rows, columns]);
        kernel.select_axes(&axes);

        let mut turned: Vec<_> = loads(&kernel.code)
            .filter(|load| runs_down(load, columns - 1))
            .cloned()
            .collect();
        let bytes = |turned: &[Access<'c>], side| {
            turned
                .iter()
                .map(|load| room(side) * load.element_bytes())
                .sum::<usize>()
        };
        let side = SIDES[usize::from(bytes(&turned, SIDES[0]) > WORKGROUP_BYTES)];
        while bytes(&turned, side) > WORKGROUP_BYTES {
            turned.pop();
        }
        Some(Self {
            kernel,
            turned,
            side,
        })
    }

    pub(super) fn write(&self, launcher: &mut Launcher<'c>, b: Builder<'c>) -> String {
        let &Self {
            ref kernel,
            ref turned,
            side,
        } = self;
        let [rows, columns] = [kernel.rank - 2, kernel.rank - 1];
        let mut tiles = kernel.extents.clone();
        for axis in [rows, columns] {
            tiles[axis] = tiles[axis].div_ceil(side);
        }
        let grid = Grid::of(tiles.iter().product());

        launcher.launch(b, "transpose", &[kernel], grid, |b, thread| {
            let tile = index::subscripts(b, thread.workgroup, &tiles);
            let memories: Vec<_> = turned
                .iter()
                .map(|load| thread.share(b, room(side), load.buffer.ty().element()))
                .collect();
            // Goes over the tile, with neighbouring threads along `fast`.
            let sweep = |fast: usize, body: &dyn Fn(Builder<'c>, Visit<'c>)| {
                index::repeat(b, side * side / THREADS, &[], |b, pass, _| {
                    let [slow, quick] =
                        index::split(b, index::join(b, pass, THREADS, thread.number), side);
                    let [row, column] = if fast == rows {
                        [quick, slow]
                    } else {
                        [slow, quick]
                    };
                    let mut position = tile.clone();
                    let is_inside = [(rows, row), (columns, column)].map(|(axis, within)| {
                        let bounded = Bounded::new(
                            b,
                            index::join(b, tile[axis], side, within),
                            kernel.extents[axis],
                            side,
                        );
                        position[axis] = bounded.safe;
                        bounded.is_inside
                    });
                    body(
                        b,
                        Visit {
                            position,
                            is_inside,
                            cell: index::join(b, column, side + 1, row),
                        },
                    );
                    Vec::new()
                });
            };
            sweep(rows, &|b, visit| {
                for (load, &memory) in turned.iter().zip(&memories) {
                    memref::store(
                        b,
                        thread.load(b, load, &visit.position),
                        memory,
                        &[visit.cell],
                    );
                }
            });
            gpu::barrier(b);
            sweep(columns, &|b, visit| {
                let from_tile = |b, access: &Access<'c>| {
                    let number = turned
                        .iter()
                        .position(|load| load.buffer == access.buffer && load.at == access.at)?;
                    Some(memref::load(b, memories[number], &[visit.cell]))
                };
                index::guard(b, &visit.is_inside, |b| {
                    let value =
                        thread.evaluate_with(b, &kernel.code, &visit.position, None, &from_tile);
                    thread.store(b, kernel, value, &visit.position);
                });
            });
        });
        format!("a transpose, through tiles of {side}x{side}; {grid}")
    }
}

/// One element of a tile.
struct Visit<'c> {
    position: Vec<Value<'c>>,
    is_inside: [Option<Value<'c>>; 2],
    /// Its place in the workgroup's memory.
    cell: Value<'c>,
}
