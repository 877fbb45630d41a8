//! Lets a host interrupt a long computation, as Python does for Ctrl-C.
//!
//! ```text
//! scf.while ... do {          scf.while ... do {
//!   ...                         %fuel -= 12
//! }                             scf.if %fuel < 0 { %fuel = 65536; call @toy_rt_poll() }
//!                               ...
//! ```
//!
//! Work is counted in operations. A loop that cannot do much in all is left alone, and so the kernels inside a nest
//! keep their speed. Any other pays for each iteration from its function's fuel, which LLVM keeps in a register.
//! The tasks of a parallel loop have fuel of their own, and the thread pool polls between them.

mod trip_count;

use rustc_hash::FxHashMap;
use toy_emit::{
    Mark, arith,
    func::{self, Func},
    memref, scf, with_stack,
};
use toy_mlir::{Action, Block, Builder, Ir, Op, Pass, TypeExt, Value, types};
use toy_native::names::POLL;

/// `toy-poll-loops`
pub static POLL_LOOPS: Pass = Pass {
    name: "toy-poll-loops",
    summary: "Makes each loop that may run long call toy_rt_poll now and then, so that a host can interrupt it.",
    options: &[],
    dialects: &["arith", "func", "memref", "scf"],
    action: Action::Edit(|ir, _| {
        poll_loops(ir);
        Ok(())
    }),
};

/// The most work that is done without a poll. It takes a few hundredths of a second.
const LONG: u64 = 1 << 26;
/// The work between two polls in a loop. A poll costs as much as a few dozen operations.
const FUEL: u64 = 1 << 16;
/// What a function that polls counts for in its caller. It may have used up nearly all of its own fuel, or hardly any.
const POLLING_CALL: u64 = 1 << 8;

/// Upper bounds, which saturate.
#[derive(Clone, Copy, Default)]
struct Work {
    total: u64,
    /// The part that no poll accounts for.
    unpaid: u64,
}

impl Work {
    fn of(total: u64, unpaid: u64) -> Self {
        Self { total, unpaid }
    }

    fn plus(self, other: Self) -> Self {
        Self::of(
            self.total.saturating_add(other.total),
            self.unpaid.saturating_add(other.unpaid),
        )
    }
}

struct Poller<'c> {
    ir: Ir<'c>,
    functions: FxHashMap<&'c str, Func<'c>>,
    known: FxHashMap<Func<'c>, Work>,
    /// The fuel of each function's or task's body that has needed any.
    fuel: FxHashMap<Block<'c>, Value<'c>>,
    poll: Option<Func<'c>>,
}

fn poll_loops(ir: Ir<'_>) {
    let functions = Func::all(ir.module());
    let mut poller = Poller {
        ir,
        functions: functions.iter().map(|&it| (it.name(), it)).collect(),
        known: FxHashMap::default(),
        fuel: FxHashMap::default(),
        poll: None,
    };
    poller.poll = poller.functions.get(POLL).copied();
    for function in functions {
        poller.function(function);
    }
}

impl<'c> Poller<'c> {
    /// The work of one call.
    fn function(&mut self, function: Func<'c>) -> Work {
        // C may take any time, and so may a recursive call, which finds this entry.
        let unknown = Work::of(LONG, FUEL);
        let Some(body) = function.body() else {
            return unknown;
        };
        if let Some(&work) = self.known.get(&function) {
            return work;
        }
        self.known.insert(function, unknown);
        let mut work = with_stack(|| self.contents(function.0, body));
        if work.unpaid > LONG {
            // Calls that branch out can take as long as any loop.
            self.call_poll(self.ir.before(function.0).start_of(body));
            work.unpaid = POLLING_CALL;
        } else if work.total > work.unpaid {
            work.unpaid += POLLING_CALL;
        }
        self.known.insert(function, work);
        work
    }

    /// The work of running each of an operation's blocks once. `scope` is the body whose fuel it uses.
    fn contents(&mut self, op: Op<'c>, scope: Block<'c>) -> Work {
        let inner: Vec<_> = op.blocks().flat_map(Block::ops).collect();
        let each = inner
            .into_iter()
            .map(|op| with_stack(|| self.operation(op, scope)));
        each.fold(Work::of(1, 1), Work::plus)
    }

    fn operation(&mut self, op: Op<'c>, scope: Block<'c>) -> Work {
        if let Some(&callee) = func::as_call(op).and_then(|name| self.functions.get(name)) {
            return self.function(callee);
        }
        if memref::is_copy(op) && op.operand(0).ty().shape().is_some() {
            let elements = memref::element_count(op.operand(0)) as u64;
            return Work::of(elements, elements);
        }
        let Some(trips) = trip_count::at_most(op) else {
            return self.contents(op, scope);
        };
        let has_tasks = Mark::Threads.is_on(op);
        let once = self.contents(op, if has_tasks { op.body() } else { scope });
        let total = once.total.saturating_mul(trips);
        if has_tasks {
            return Work::of(total, 1);
        }
        if total <= LONG {
            return Work::of(total, once.unpaid.saturating_mul(trips));
        }
        self.spend(self.ir.before(op).start_of(op.body()), scope, once.unpaid);
        Work::of(total, 1)
    }

    fn spend(&mut self, b: Builder<'c>, scope: Block<'c>, work: u64) {
        if work >= FUEL {
            return self.call_poll(b);
        }
        let long = types::int(b.context(), 64);
        let amount = |b, amount: u64| arith::int(b, amount as i64, long);
        let fuel = *self.fuel.entry(scope).or_insert_with(|| {
            let b = b.start_of(scope);
            let fuel = memref::alloca(b, types::memref(&[], long)).result();
            memref::store(b, amount(b, FUEL), fuel, &[]);
            fuel
        });
        let left = arith::subi(b, memref::load(b, fuel, &[]), amount(b, work));
        memref::store(b, left, fuel, &[]);
        scf::if_then(b, arith::is_negative(b, left), |b| {
            memref::store(b, amount(b, FUEL), fuel, &[]);
            self.call_poll(b);
        });
    }

    fn call_poll(&mut self, b: Builder<'c>) {
        let poll = self.poll.get_or_insert_with(|| {
            let poll = Func::new(self.ir.builder(), POLL, &[], &[]);
            poll.set_cold(b);
            poll
        });
        poll.call(b, &[]);
    }
}
