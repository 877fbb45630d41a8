//! Turns each `scf.parallel` that is worth threads into a function, and hands that to the pool.
//!
//! ```text
//! scf.parallel (%i) = (0) to (8) {        func.func @toy.task(%context: !llvm.ptr, %i: i64) {
//!   ... %a ... %b ...                       %a = <context[0]>    %b = <context[1]>
//! } {toy.threads}                           ... %a ... %b ...
//!                                         }
//!                                         call @toy_rt_parallel(@toy.task, <[%a, %b]>, 8)
//! ```

use super::{NO_RUNTIME, support::Support};
use melior::ir::TypeLike;
use rustc_hash::FxHashMap;
use std::cell::LazyCell;
use toy_emit::{
    Mark, Version, arith,
    func::{self, Func},
    llvm, scf, types_of, uses_from_outside,
};
use toy_mlir::{
    Action, Builder, Ir, Op, Pass, PassError, PassOptions, Type, TypeExt, Value, linear, types,
};

/// `toy-outline-threads`
pub(crate) static OUTLINE_THREADS: Pass = Pass {
    name: "toy-outline-threads",
    summary: "Turns each parallel loop into a function, and a call that hands it to the thread pool.",
    options: &[(
        NO_RUNTIME,
        "there is no pool, so call the function in a loop",
    )],
    dialects: &["arith", "func", "llvm", "memref", "scf"],
    action: Action::Edit(outline_threads),
};

fn outline_threads(ir: Ir<'_>, options: &PassOptions<'_>) -> Result<(), PassError> {
    let has_pool = !options.flag(NO_RUNTIME);
    let mut support = LazyCell::new(|| Support::new(ir));
    for op in ir
        .module()
        .descendants()
        .into_iter()
        .filter(|&op| Mark::Threads.is_on(op))
    {
        let function = std::iter::successors(op.parent(), |op| op.parent()).find_map(Func::of);
        if let (Some(count), Some(captured), Some(function)) =
            (scf::as_parallel(op), captured(op), function)
        {
            let (task, slots) = outline(ir, &mut support, function, op, &captured);
            let pool = has_pool.then_some(&mut *support);
            launch(ir, pool, op, function, task, &slots, count);
            ir.erase(op);
        }
    }
    Ok(())
}

/// Each use of a value from outside the loop, unless one is of a kind that a context cannot hold.
fn captured(parallel: Op<'_>) -> Option<Vec<(Op<'_>, usize)>> {
    let uses = uses_from_outside(parallel);
    let can_pass = |value: Value<'_>| {
        let (ty, is_constant) = (
            value.ty(),
            value.definition().is_some_and(arith::is_constant),
        );
        let is_row = linear::strides_of(ty) == Some(vec![1]);
        is_constant
            || ty.is_plain_memref()
            || is_row
            || linear::bits_of(ty).is_some_and(|bits| bits <= 64)
    };
    uses.iter()
        .all(|&(op, index)| can_pass(op.operand(index)))
        .then_some(uses)
}

/// Moves the loop's body to a new function. Also returns what it expects in its context.
fn outline<'c>(
    ir: Ir<'c>,
    support: &mut Support,
    caller: Func<'c>,
    parallel: Op<'c>,
    captured: &[(Op<'c>, usize)],
) -> (Func<'c>, Vec<Value<'c>>) {
    let top = ir.builder().at(parallel.location());
    let params = [llvm::pointer(top), types::int(ir.context(), 64)];
    let stem = match Version::of(caller.0) {
        Some(version) => format!("task.{}", version.name()),
        None => "task".to_owned(),
    };
    let task = Func::new(top, &support.symbols.fresh(&stem), &params, &[]);
    Version::inherit(top, caller, task);
    let body = task.add_body();
    let b = top.end_of(body);

    let (mut slots, mut inside) = (Vec::new(), FxHashMap::default());
    for &(user, index) in captured {
        let value = user.operand(index);
        let local = inside.entry(value).or_insert_with(|| {
            match value.definition().filter(|&op| arith::is_constant(op)) {
                Some(constant) => b.copy(constant).result(),
                None => {
                    let mut words = Vec::new();
                    for word in to_words(ir.before(parallel), value) {
                        let slot = llvm::nth_pointer(b, body.argument(0), slots.len());
                        words.push(llvm::load(b, slot, word.ty()));
                        slots.push(word);
                    }
                    from_words(b, &words, value.ty())
                }
            }
        });
        user.set_operand(index, *local);
    }
    let old = parallel.body();
    old.argument(0).replace_with(arith::index_cast(
        b,
        body.argument(1),
        Type::index(ir.context()),
    ));
    old.ops()
        .filter(|op| op.next().is_some())
        .for_each(|op| b.take(op));
    func::return_values(b, &[]);
    (task, slots)
}

/// A value as LLVM's scalars, each of which fits a pointer's room.
fn to_words<'c>(b: Builder<'c>, value: Value<'c>) -> Vec<Value<'c>> {
    let ty = value.ty();
    if ty.is_plain_memref() {
        vec![llvm::buffer_address(b, value)]
    } else if ty.is_mem_ref() {
        vec![
            llvm::buffer_address(b, value),
            llvm::buffer_offset(b, value),
        ]
    } else if ty.is_index() {
        vec![arith::index_cast(b, value, types::int(b.context(), 64))]
    } else {
        vec![value]
    }
}

fn from_words<'c>(b: Builder<'c>, words: &[Value<'c>], ty: Type<'c>) -> Value<'c> {
    if ty.is_plain_memref() {
        llvm::buffer_at(b, words[0], ty)
    } else if ty.is_mem_ref() {
        llvm::buffer_from(b, words[0], words[1], ty)
    } else if ty.is_index() {
        arith::index_cast(b, words[0], ty)
    } else {
        words[0]
    }
}

/// `pool` declares the thread pool, if there is one.
fn launch<'c>(
    ir: Ir<'c>,
    pool: Option<&mut Support>,
    parallel: Op<'c>,
    caller: Func<'c>,
    task: Func<'c>,
    slots: &[Value<'c>],
    count: Value<'c>,
) {
    let b = ir.before(parallel);
    let context = llvm::alloca(b.start_of(caller.0.body()), llvm::pointer(b), slots.len());
    for (index, &word) in slots.iter().enumerate() {
        llvm::store(b, word, llvm::nth_pointer(b, context, index));
    }
    let long = |b, index| arith::index_cast(b, index, types::int(ir.context(), 64));
    if let Some(support) = pool {
        let arguments = [task.address(b), context, long(b, count)];
        let name = support.declare(toy_runtime::PARALLEL, |name| {
            _ = Func::new(ir.builder(), name, &types_of(&arguments), &[])
        });
        func::call(b, &name, &arguments, &[]);
    } else {
        scf::for_loop(b, [arith::index(b, 0), count], 1, |b, number| {
            _ = task.call(b, &[context, long(b, number)])
        });
    }
}
