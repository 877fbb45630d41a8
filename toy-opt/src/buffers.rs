//! Gives buffers short lives, and lets them share memory.
//!
//! 1. See that each buffer is freed only once, whatever other passes have done: `frees.rs`.
//! 2. Number a function's operations, and find each buffer's first and last use.
//! 3. In that order, give each buffer a *slot*: one of the same size that has fallen idle, or else a
//!    new one. Before memory grows by a new slot, the idle ones are let go, so sharing never raises
//!    the peak.
//! 4. Put small slots on the stack, as far as `stack.rs` has room. Allocate any other just before
//!    the statement that first needs it, and free it just after the last. That is outside all loops,
//!    which so allocate nothing.
//!
//! A buffer is left alone if its address may be kept by something that uses it.

mod frees;
mod stack;
mod uses;

pub(crate) use uses::all_users;
pub use uses::only_dealloc;

use rustc_hash::FxHashMap;
use std::{cmp::Reverse, collections::BinaryHeap};
use toy_emit::{Mark, affine, memref, scf};
use toy_mlir::{Action, Block, Ir, Op, Pass, PassError, TypeExt, Value, linear, types};
use uses::{OnDevice, path_to};

/// `toy-plan-buffers`
pub static PLAN_BUFFERS: Pass = Pass {
    name: "toy-plan-buffers",
    summary: "Frees each buffer after its last use, reuses buffers, and moves small ones to the stack.",
    options: &[],
    dialects: &["memref"],
    action: Action::Edit(|ir, _| plan_buffers(ir)),
};

// All sizes are in words of 8 bytes.
const LARGEST_ON_STACK: usize = 512;
/// From this size on a buffer is worth aligning.
const LEAST_ALIGNED: usize = 32;
/// A function that needs this much first asks for all of it at once; see [`probe`].
const LEAST_PROBED: usize = 1 << 27;

/// A stretch of a function, from the start of one operation to the end of another.
#[derive(Clone, Copy)]
struct Life<'c> {
    start: usize,
    end: usize,
    /// The operations of the function's own block in which it starts and ends.
    first: Op<'c>,
    last: Op<'c>,
}

impl Life<'_> {
    fn join(self, other: Self) -> Self {
        let (early, late) = (
            if self.start <= other.start {
                self
            } else {
                other
            },
            if self.end >= other.end { self } else { other },
        );
        Self {
            start: early.start,
            first: early.first,
            end: late.end,
            last: late.last,
        }
    }
}

struct Buffer<'c> {
    alloc: Op<'c>,
    dealloc: Op<'c>,
    life: Life<'c>,
    on_device: OnDevice,
}

/// Buffers can share a slot if they have as many elements, of the same type, and a GPU does the same with them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Class {
    element: usize,
    count: usize,
    size: usize,
    on_device: OnDevice,
}

impl Class {
    fn of(buffer: Value<'_>, on_device: OnDevice) -> Self {
        let count = memref::element_count(buffer);
        let bits = linear::bits_of(buffer.ty().element()).unwrap_or(64);
        Self {
            element: buffer.ty().element().key(),
            count,
            size: count.div_ceil(64 / bits.max(8).next_power_of_two()),
            on_device,
        }
    }
}

struct Slot<'c> {
    class: Class,
    life: Life<'c>,
    buffers: Vec<Buffer<'c>>,
}

fn plan_buffers(ir: Ir<'_>) -> Result<(), PassError> {
    stack::share(ir.module(), |function, room| {
        frees::free_once(ir, function);
        let body = function.0.body();
        let slots = assign_slots(find_buffers(body));
        probe(ir, body, &slots);
        allocate(ir, body, slots, room)
    });
    Ok(())
}

fn find_buffers(body: Block<'_>) -> Vec<Buffer<'_>> {
    /// Records the stretch of each operation in `block` and in the sequential loops and the branches inside it.
    fn number<'c>(
        block: Block<'c>,
        top: Option<Op<'c>>,
        clock: &mut usize,
        lives: &mut FxHashMap<Op<'c>, Life<'c>>,
        allocs: &mut Vec<Op<'c>>,
    ) {
        for op in block.ops() {
            let (start, top) = (*clock, top.unwrap_or(op));
            *clock += 1;
            if affine::is_for(op) || scf::Control::of(op).is_some() {
                for block in op.blocks() {
                    number(block, Some(top), clock, lives, allocs);
                }
            }
            lives.insert(
                op,
                Life {
                    start,
                    end: *clock,
                    first: top,
                    last: top,
                },
            );
            if memref::is_alloc(op) {
                allocs.push(op);
            }
        }
    }
    let (mut lives, mut allocs) = (FxHashMap::default(), Vec::new());
    number(body, None, &mut 0, &mut lives, &mut allocs);
    allocs
        .into_iter()
        .filter_map(|alloc| examine(alloc, &lives))
        .collect()
}

fn examine<'c>(alloc: Op<'c>, lives: &FxHashMap<Op<'c>, Life<'c>>) -> Option<Buffer<'c>> {
    let (ty, block) = (alloc.result().ty(), alloc.block());
    let holds_numbers = linear::bits_of(ty.element()).is_some_and(|bits| bits <= 64);
    if !ty.is_plain_memref() || !holds_numbers || memref::is_aligned(alloc) {
        return None;
    }
    let (deallocs, users): (Vec<_>, Vec<_>) = all_users(alloc.result())?
        .into_iter()
        .partition(|&user| memref::is_dealloc(user));
    let [dealloc] = deallocs[..] else { return None };
    if dealloc.block() != block {
        return None;
    }
    let on_device = OnDevice::of(&users);
    // A use inside a loop lasts for all of that loop.
    let stretches: Option<Vec<_>> = users
        .into_iter()
        .map(|user| Some(lives[path_to(block, user)?.last()?]))
        .collect();
    Some(Buffer {
        alloc,
        dealloc,
        on_device,
        life: stretches?.into_iter().reduce(Life::join)?,
    })
}

fn assign_slots(mut buffers: Vec<Buffer<'_>>) -> Vec<Slot<'_>> {
    buffers.sort_by_key(|buffer| buffer.life.start);
    let mut slots: Vec<Slot<'_>> = Vec::new();
    let mut busy = BinaryHeap::<Reverse<(usize, usize)>>::new();
    let mut idle = FxHashMap::<Class, Vec<usize>>::default();
    for buffer in buffers {
        let (class, life) = (
            Class::of(buffer.alloc.result(), buffer.on_device),
            buffer.life,
        );
        while let Some(&Reverse((end, slot))) = busy.peek()
            && end <= life.start
        {
            busy.pop();
            idle.entry(slots[slot].class).or_default().push(slot);
        }
        let slot = idle.get_mut(&class).and_then(Vec::pop).unwrap_or_else(|| {
            // A slot that this same statement has used stays allocated anyway.
            if class.size > LARGEST_ON_STACK {
                idle.retain(|class, list| {
                    if class.size > LARGEST_ON_STACK {
                        list.retain(|&slot| slots[slot].life.last == life.first);
                    }
                    !list.is_empty()
                });
            }
            slots.push(Slot {
                class,
                life,
                buffers: Vec::new(),
            });
            slots.len() - 1
        });
        slots[slot].life = slots[slot].life.join(life);
        slots[slot].buffers.push(buffer);
        busy.push(Reverse((life.end, slot)));
    }
    slots
}

/// Linux grants any one request that could fit in memory, and kills the process later if their sum
/// does not. Asking for the sum turns that signal into a failed allocation, which is reported.
fn probe<'c>(ir: Ir<'c>, body: Block<'c>, slots: &[Slot<'c>]) {
    let mut changes: Vec<_> = slots
        .iter()
        .flat_map(|slot| {
            [
                (slot.life.start, slot.class.size as i128),
                (slot.life.end, -(slot.class.size as i128)),
            ]
        })
        .collect();
    changes.sort_unstable();
    let levels = changes.into_iter().scan(0, |level, (_, change)| {
        *level += change;
        Some(*level)
    });
    let peak = levels.max().unwrap_or(0).min(i128::from(i64::MAX / 8)) as usize;
    if peak >= LEAST_PROBED {
        let b = ir.before(body.owner()).start_of(body);
        memref::dealloc(
            b,
            memref::alloc_of(b, types::memref(&[peak], types::f64(b.context()))).result(),
        );
    }
}

/// Returns how many words it has put on the stack, which has `room` for so many.
fn allocate<'c>(ir: Ir<'c>, body: Block<'c>, slots: Vec<Slot<'c>>, room: usize) -> usize {
    // Old allocations go first, so that none of them is chosen as a place below.
    for buffer in slots.iter().flat_map(|slot| &slot.buffers) {
        ir.erase(buffer.dealloc);
        ir.erase(buffer.alloc);
    }
    let mut stacked = 0;
    for Slot {
        class: Class { size, .. },
        life,
        buffers,
    } in slots
    {
        let shape = |buffer: &Buffer<'c>| buffer.alloc.result().ty().shape().unwrap_or_default();
        let on_stack = size <= LARGEST_ON_STACK.min(room - stacked);
        let b = if on_stack {
            ir.before(body.owner()).start_of(body)
        } else {
            ir.before(life.first)
        };
        let first = buffers[0].alloc.result().ty();
        let allocation = if on_stack {
            memref::alloca(b, first)
        } else {
            memref::alloc_of(b, first)
        };
        if buffers.len() > 1 {
            Mark::Shared.set(b, allocation);
        }
        let memory = if size >= LEAST_ALIGNED {
            memref::align(b, allocation)
        } else {
            allocation.result()
        };
        if on_stack {
            stacked += size;
        } else {
            memref::dealloc(ir.before(life.last).after(life.last), memory);
        }
        let mut views = FxHashMap::default();
        for buffer in &buffers {
            let view = views
                .entry(shape(buffer))
                .or_insert_with_key(|shape| memref::view(b, memory, shape));
            buffer.alloc.result().replace_with(*view);
        }
    }
    stacked
}
