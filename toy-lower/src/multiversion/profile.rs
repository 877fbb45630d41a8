//! A static profile: how much work each function does, and how often it is called.
//!
//! Work is counted in scalar operations, of which a processor does a few in a nanosecond. Both arms of a branch count.

use melior::ir::TypeLike;
use rustc_hash::FxHashMap;
use toy_emit::{
    Mark, affine, arith,
    func::{self, Func},
    scf, with_stack,
};
use toy_mlir::{Block, Ir, Op, TypeExt};

/// The guess for what the IR does not count: the trips of a `while`, or the calls of an export.
const MANY: f64 = 100_000.0;
/// With less work than this in all of its calls, a function is lost in the start of its process.
const LEAST_HEAT: f64 = 30_000.0;
/// Operations that are one instruction on a new processor, and on the baseline a call of libm.
const LIBRARY_CALLS: [&str; 6] = ["ceil", "floor", "fma", "fmod", "roundeven", "trunc"];
/// The work of such a call.
const LIBRARY_CALL_WORK: f64 = 64.0;

/// What is known of one function. Another is named by its position in the [`Profile`].
pub(super) struct Entry<'c> {
    pub(super) function: Func<'c>,
    /// The work of one call, without that of its callees.
    pub(super) own_work: f64,
    /// The same, with it.
    pub(super) work: f64,
    /// How often it is called, in all.
    pub(super) calls: f64,
    /// Whether it is called from outside the module, or through a pointer.
    pub(super) is_entered: bool,
    /// Whether some call says that it keeps no pointer to a buffer.
    pub(super) borrows: bool,
    pub(super) callees: Vec<Edge>,
    pub(super) callers: Vec<Edge>,
}

impl Entry<'_> {
    /// The work of all its calls, without that of its callees.
    pub(super) fn heat(&self) -> f64 {
        self.calls * self.own_work
    }

    pub(super) fn is_hot(&self) -> bool {
        self.heat() >= LEAST_HEAT
    }
}

/// The other end of a call, and how often it is made in one call of the caller.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) function: usize,
    times: f64,
}

/// The functions that a module defines.
pub(super) struct Profile<'c> {
    pub(super) entries: Vec<Entry<'c>>,
    positions: FxHashMap<&'c str, usize>,
}

impl<'c> Profile<'c> {
    /// In a program, nothing but `main` is called from outside.
    pub(super) fn new(ir: Ir<'c>, is_program: bool) -> Self {
        let mut functions = Func::all(ir.module());
        functions.retain(|function| function.body().is_some());
        let entry = |&function: &Func<'c>| {
            let is_visible = function.is_public() || function.has_c_interface();
            let calls = match function.name() {
                "main" => 1.0,
                _ if is_visible && !is_program => MANY,
                _ => 0.0,
            };
            Entry {
                function,
                own_work: 0.0,
                work: 0.0,
                calls,
                is_entered: calls > 0.0,
                borrows: false,
                callees: Vec::new(),
                callers: Vec::new(),
            }
        };
        let mut profile = Self {
            entries: functions.iter().map(entry).collect(),
            positions: functions.iter().map(|f| f.name()).zip(0..).collect(),
        };
        for (position, function) in functions.into_iter().enumerate() {
            visit_inside(function.0, 1.0, &mut |op, times| {
                profile.count(position, op, times)
            });
        }

        let entries = &profile.entries;
        let work = totals(entries, |entry| (entry.own_work, &entry.callees));
        let calls = totals(entries, |entry| (entry.calls, &entry.callers));
        for (position, entry) in profile.entries.iter_mut().enumerate() {
            entry.work = work[position];
            entry.calls = calls[position];
        }
        profile
    }

    /// Counts an operation that runs so many `times` in a call of the function.
    fn count(&mut self, function: usize, op: Op<'c>, times: f64) {
        self.entries[function].own_work += times * work_of(op);
        let find = |name| self.positions.get(name).copied();
        if let Some(callee) = func::as_call(op).and_then(find) {
            let edge = |function| Edge { function, times };
            self.entries[function].callees.push(edge(callee));
            self.entries[callee].callers.push(edge(function));
            self.entries[callee].borrows |= Mark::Borrows.is_on(op);
        } else if let Some(callee) = func::as_address(op).and_then(find) {
            self.entries[callee].calls = MANY;
            self.entries[callee].is_entered = true;
        }
    }
}

/// The work of one run of a loop, without that of the functions that it calls.
pub(super) fn work_inside(outer: Op<'_>) -> f64 {
    let mut work = 0.0;
    visit_inside(outer, 1.0, &mut |op, times| work += times * work_of(op));
    work
}

/// Visits each operation that is nested in `outer`, with how often it runs if that runs so many `times`.
fn visit_inside<'c>(outer: Op<'c>, times: f64, visit: &mut dyn FnMut(Op<'c>, f64)) {
    let times = product(times, trip_count(outer));
    for op in outer.blocks().flat_map(Block::ops) {
        visit(op, times);
        if op.blocks().next().is_some() {
            with_stack(|| visit_inside(op, times, visit));
        }
    }
}

/// It stays finite, since infinity times the count of an empty loop would be NaN.
fn product(x: f64, y: f64) -> f64 {
    (x * y).min(u64::MAX as f64)
}

/// How often the regions of `op` run.
fn trip_count(op: Op<'_>) -> f64 {
    if let Some(count) = affine::as_for(op).or_else(|| scf::as_counted(op)) {
        return count as f64;
    }
    // Branches between blocks may make a loop.
    let is_straight = Func::of(op).is_some() && op.blocks().count() == 1;
    if is_straight || scf::Control::of(op) == Some(scf::Control::If) {
        1.0
    } else {
        MANY
    }
}

fn work_of(op: Op<'_>) -> f64 {
    if let Some(vector) = op.results().find(|result| result.ty().is_vector()) {
        let shape = vector.ty().shape().unwrap_or_default();
        return shape.into_iter().map(|size| size as f64).product();
    }
    if arith::is_constant(op) {
        0.0
    } else if arith::maths_function(op).is_some_and(|name| LIBRARY_CALLS.contains(&name)) {
        LIBRARY_CALL_WORK
    } else {
        1.0
    }
}

/// Gives a function's own amount of something, and the calls along which others add theirs to it.
type Parts = for<'a> fn(&'a Entry<'_>) -> (f64, &'a [Edge]);

fn totals(entries: &[Entry<'_>], parts: Parts) -> Vec<f64> {
    fn total(entries: &[Entry<'_>], parts: Parts, known: &mut [Option<f64>], at: usize) -> f64 {
        if let Some(total) = known[at] {
            return total;
        }
        // Recursion finds this.
        known[at] = Some(MANY);
        let (mut sum, edges) = parts(&entries[at]);
        for edge in edges {
            let other = with_stack(|| total(entries, parts, known, edge.function));
            sum += product(edge.times, other);
        }
        known[at] = Some(sum);
        sum
    }
    let mut known = vec![None; entries.len()];
    (0..entries.len())
        .map(|at| total(entries, parts, &mut known, at))
        .collect()
}
