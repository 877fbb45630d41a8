//! Writes a group's loop over its tiles.

use super::{
    member::{Member, accesses_mut},
    scratch::Scratch,
    tiling::{self, Tiling},
};
use crate::vector::{
    self,
    kernel::{Access, Kernel, Strides, Term, flat},
    machine::Machine,
    matmul,
    range::Range,
    reduce::parts,
    tasks::Task,
};
use melior::ir::TypeLike;
use rustc_hash::FxHashMap;
use std::{cell::RefCell, mem};
use toy_emit::{arith, memref};
use toy_mlir::{Builder, Ir, Op, Type, TypeExt, Value};

/// A group that is ready to be written.
pub(super) struct Loop<'c, 'a> {
    pub(super) machine: Machine,
    /// One that accumulates does so to a buffer that has room for each task's totals.
    pub(super) members: Vec<Member<'c>>,
    pub(super) tiling: &'a Tiling,
    pub(super) scratch: &'a Scratch<'c>,
}

impl<'c> Loop<'c, '_> {
    /// Returns how each member is computed, for a remark.
    pub(super) fn write(self, ir: Ir<'c>, b: Builder<'c>) -> Vec<String> {
        let Self {
            machine,
            mut members,
            tiling,
            scratch,
        } = self;
        let packed = pack_shared_operands(b, machine, &mut members);
        let mut writer = Writer {
            ir,
            machine,
            methods: RefCell::new(vec![String::new(); members.len()]),
            members,
            scratch,
            slots: Vec::new(),
        };
        tiling.division.run(b, |b, task| {
            for member in writer
                .members
                .iter_mut()
                .filter(|member| member.accumulates)
            {
                start_totals(b, machine, &mut member.kernel, task);
            }
            let allocate = |&ty| memref::align(b, memref::alloc_of(b, ty));
            writer.slots = scratch.slots.iter().map(allocate).collect();
            writer.each_tile(b, &task.ranges, &[], tiling.rows);
            for &slot in &writer.slots {
                memref::dealloc(b, slot);
            }
        });
        packed.into_iter().for_each(|copy| memref::dealloc(b, copy));
        writer.methods.into_inner()
    }
}

/// Packs the right operand of each product once, if all the tiles use the same. Returns the copies.
fn pack_shared_operands<'c>(
    b: Builder<'c>,
    machine: Machine,
    members: &mut [Member<'c>],
) -> Vec<Value<'c>> {
    let written: Vec<_> = members.iter().map(|m| m.kernel.output.buffer).collect();
    let mut copies = Vec::new();
    for member in members {
        if member.accumulates || !tiling::is_product(machine, member) {
            continue;
        }
        let mut kernel = member.kernel.clone();
        let (columns, reduction) = (kernel.rank - 1, kernel.reduction.as_mut());
        let mut terms = reduction
            .into_iter()
            .flat_map(|reduction| &mut reduction.code);
        let right = terms.find(|term| matches!(term, Term::Load(load) if load.step(columns) != 0));
        if let Some(Term::Load(right)) = right
            && !member.moves(right)
            && !written.contains(&right.buffer)
        {
            right.buffer = flat(b, right.buffer);
            let machine = machine.for_elements_of(kernel.bits());
            if let Some((packed, copy)) =
                matmul::pack_ahead(b.at(member.op.location()), machine, &kernel)
            {
                member.kernel = packed;
                copies.push(copy);
            }
        }
    }
    copies
}

/// Clears a task's totals, and has the kernel add to them.
fn start_totals<'c>(b: Builder<'c>, machine: Machine, kernel: &mut Kernel<'c>, task: &Task<'c>) {
    parts::choose_own(b, kernel, task);
    let totals = vec![Term::Load(kernel.output.clone())];
    let reduction = kernel.reduction.as_mut().expect("the member accumulates");
    let mut clearing = Kernel {
        code: mem::replace(&mut reduction.start, totals),
        extents: vec![kernel.outputs()],
        rank: 1,
        reduction: None,
        output: kernel.output.clone(),
    };
    clearing.output.at.steps = vec![1];
    write_on_this_thread(b, machine, clearing);
}

fn write_on_this_thread<'c>(b: Builder<'c>, machine: Machine, mut kernel: Kernel<'c>) -> String {
    let machine = Machine {
        threads: false,
        ..machine.for_elements_of(kernel.bits())
    };
    kernel.simplify_axes();
    let outcome = vector::write(b, machine, &kernel);
    format!("{}; vectors of {}", outcome.method, outcome.lanes)
}

struct Writer<'c, 'a> {
    ir: Ir<'c>,
    machine: Machine,
    members: Vec<Member<'c>>,
    scratch: &'a Scratch<'c>,
    slots: Vec<Value<'c>>,
    methods: RefCell<Vec<String>>,
}

impl<'c> Writer<'c, '_> {
    /// `position` has a subscript for each leading axis whose loop has been opened.
    fn each_tile(&self, b: Builder<'c>, ranges: &[Range<'c>], position: &[Value<'c>], rows: usize) {
        let (range, further) = (ranges[position.len()], |at| [position, &[at]].concat());
        if position.len() + 1 < ranges.len() {
            return range.each(b, |b, at| self.each_tile(b, ranges, &further(at), rows));
        }
        range.steps(b, rows, &|b, start, rows| {
            for (number, member) in self.members.iter().enumerate() {
                let b = b.at(member.op.location());
                let mut kernel = self.narrow(b, member, &further(start), rows);
                let models = move_counters(b, member, &mut kernel, &further(start));
                let method = write_on_this_thread(b, self.machine, kernel);
                models.into_iter().for_each(|op| self.ir.erase(op));
                let known = &mut self.methods.borrow_mut()[number];
                if known.is_empty() {
                    *known = method;
                }
            }
        });
    }

    /// A member's kernel for so many rows from `position` on. Each buffer becomes a flat view that starts there.
    fn narrow(
        &self,
        b: Builder<'c>,
        member: &Member<'c>,
        position: &[Value<'c>],
        rows: usize,
    ) -> Kernel<'c> {
        let mut kernel = member.kernel.clone();
        kernel.extents[member.leading.clone()].fill(1);
        kernel.extents[member.tiled_axis()] = rows;
        for access in accesses_mut(&mut kernel) {
            if let Some(place) = self.scratch.places.get(&access.buffer) {
                access.buffer = self.slots[place.slot];
                access.at.start -= place.start;
            }
        }
        kernel.flatten_buffers(b);
        let mut views = FxHashMap::default();
        for access in accesses_mut(&mut kernel) {
            let steps = access.at.steps[member.leading.clone()].to_vec();
            if !self.slots.contains(&access.buffer) && steps.iter().any(|&step| step != 0) {
                let backwards = backwards(member, access, rows);
                let key = (access.buffer, steps, backwards);
                access.buffer = *views.entry(key).or_insert_with_key(|(buffer, steps, _)| {
                    view_at(b, *buffer, offset(b, position, steps, backwards))
                });
                access.at.start -= backwards;
            }
        }
        kernel
    }
}

/// For an access that runs backwards through the rows, its lowest offset in the first tile. A view starts there, so
/// that neither its offset nor a subscript in it is ever negative.
fn backwards<'c>(member: &Member<'c>, access: &Access<'c>, rows: usize) -> i64 {
    let steps = &access.at.steps[member.leading.clone()];
    if steps.iter().all(|&step| step >= 0) {
        return 0;
    }
    member.span(access).start() + (access.step(member.tiled_axis()) * (rows as i64 - 1)).min(0)
}

/// `start + Σ position * steps`
fn offset<'c>(b: Builder<'c>, position: &[Value<'c>], steps: &[i64], start: i64) -> Value<'c> {
    let index = |value| arith::int(b, value, Type::index(b.context()));
    let terms = position.iter().zip(steps);
    terms.fold(index(start), |sum, (&subscript, &step)| {
        arith::addi(b, sum, arith::muli(b, subscript, index(step)))
    })
}

fn view_at<'c>(b: Builder<'c>, flat: Value<'c>, offset: Value<'c>) -> Value<'c> {
    let size = memref::element_count(flat);
    if flat.ty().is_plain_memref() {
        return memref::view_from(b, flat, offset, size);
    }
    let [base, own] = memref::base_and_offset(b, flat);
    memref::view_from(b, base, arith::addi(b, own, offset), size)
}

/// Adds the tile's position to each counter that runs along the rows. The kernel's code needs an addition to copy, so
/// this makes one for each, and returns them.
fn move_counters<'c>(
    b: Builder<'c>,
    member: &Member<'c>,
    kernel: &mut Kernel<'c>,
    position: &[Value<'c>],
) -> Vec<Op<'c>> {
    let mut models = Vec::new();
    for code in kernel.codes_mut() {
        let (mut moved, mut places) = (Vec::new(), Vec::<usize>::new());
        for mut term in code.drain(..) {
            if let Term::Gather(_, operands) | Term::Apply(_, operands) = &mut term {
                *operands = operands.iter().map(|&operand| places[operand]).collect();
            }
            moved.push(term.clone());
            if let Term::Counter(Strides { steps, .. }, ty, location) = term
                && steps[member.leading.clone()].iter().any(|&step| step != 0)
            {
                let b = b.at(location);
                let shift = arith::index_as(
                    b,
                    offset(b, position, &steps[member.leading.clone()], 0),
                    ty,
                );
                let add = if ty.is_float() {
                    arith::addf
                } else {
                    arith::addi
                };
                let model = add(b, shift, shift).definition().expect("it was just made");
                moved.push(Term::Outside(shift));
                moved.push(Term::Apply(model, vec![moved.len() - 2, moved.len() - 1]));
                models.push(model);
            }
            places.push(moved.len() - 1);
        }
        *code = moved;
    }
    models
}
