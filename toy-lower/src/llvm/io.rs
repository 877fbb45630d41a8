//! Lowers `toy.print`, `toy.save` and `toy.load_into`.
//!
//! Printing is a loop nest around `printf`, one function for each shape, so the LLVM IR of an
//! everyday program needs nothing but the C library. A program that prints a great deal calls the
//! run-time support instead, which writes the same bytes faster. Neither follows the locale.
//!
//! A failed write ends the program: quietly if the reader has gone, and with an error if not.

use super::support::{self, Support, int};
use crate::{
    Error,
    emit::{
        affine,
        arith::{self, Test},
        func::{self, Func},
        llvm, memref, scf,
    },
    with_stack,
};
use melior::ir::TypeLike;
use rustc_hash::FxHashMap;
use toy_dialect::{ToyOp, Unary};
use toy_mlir::{Builder, Ir, Op, TypeExt, Value, types};

/// From this many numbers on, `printf` is too slow.
const MANY_NUMBERS: usize = 1 << 16;

const EPIPE: i64 = 32;
const SIGPIPE: i64 = 13;
const SIG_IGN: i64 = 1;

pub(super) fn lower<'c>(
    ir: Ir<'c>,
    support: &mut Support<'c>,
    ops: &[Op<'c>],
) -> Result<(), Error> {
    let functions: FxHashMap<_, _> = Func::all(ir.module())
        .into_iter()
        .map(|function| (function.name(), function))
        .collect();
    let mut counter = Counter {
        functions: &functions,
        known: FxHashMap::default(),
    };
    let is_fast = support.has_runtime
        && functions
            .values()
            .any(|&function| counter.function(function) >= MANY_NUMBERS);

    let mut prints = false;
    for &op in ops {
        let Some(toy_op) = ToyOp::of(op) else {
            continue;
        };
        let b = ir.before(op);
        match toy_op {
            ToyOp::Print(buffer) if buffer.ty().is_mem_ref() => {
                print(b, support, buffer, is_fast);
                prints = true;
            }
            ToyOp::LoadInto(..) | ToyOp::Save(..) if !support.has_runtime => {
                return Err(Error::NeedsRuntime(crate::error::position(op)));
            }
            ToyOp::LoadInto(path, buffer) => file(b, support, support::LOAD, path, buffer),
            ToyOp::Save(path, buffer) if buffer.ty().is_mem_ref() => {
                file(b, support, support::SAVE, path, buffer)
            }
            ToyOp::Print(_)
            | ToyOp::Save(..)
            | ToyOp::Load(_)
            | ToyOp::Constant(_)
            | ToyOp::Unary(..)
            | ToyOp::Binary(..)
            | ToyOp::Reduce(..)
            | ToyOp::Matmul(..)
            | ToyOp::Transpose(_)
            | ToyOp::Reshape(_)
            | ToyOp::Range
            | ToyOp::Cast(_)
            | ToyOp::Assign(..)
            | ToyOp::StructConstant(_)
            | ToyOp::StructMake
            | ToyOp::StructAccess(..)
            | ToyOp::Call(_)
            | ToyOp::For(_)
            | ToyOp::Yield
            | ToyOp::Return
            | ToyOp::Func(_) => {
                return Err(Error::lowering(
                    op,
                    "works on tensors; `toy-to-affine` must run first",
                ));
            }
            _ => return Err(Error::lowering(op, "cannot be lowered here")),
        }
        ir.erase(op);
    }
    if let Some(&main) = functions
        .get("main")
        .filter(|main| prints && main.body().is_some())
    {
        guard_output(ir, support, main);
    }
    Ok(())
}

/// Counts the numbers that a function prints.
struct Counter<'c, 'a> {
    functions: &'a FxHashMap<&'c str, Func<'c>>,
    known: FxHashMap<Func<'c>, usize>,
}

impl<'c> Counter<'c, '_> {
    fn function(&mut self, function: Func<'c>) -> usize {
        if !self.known.contains_key(&function) {
            // Recursion, which other dialects may have, finds this zero.
            self.known.insert(function, 0);
            let count = with_stack(|| self.operation(function.0));
            self.known.insert(function, count);
        }
        self.known[&function]
    }

    fn operation(&mut self, op: Op<'c>) -> usize {
        if let Some(ToyOp::Print(buffer)) = ToyOp::of(op) {
            return memref::element_count(buffer);
        }
        if let Some(&callee) = func::as_call(op).and_then(|name| self.functions.get(name)) {
            return self.function(callee);
        }
        let inside = op
            .blocks()
            .flat_map(|block| block.ops())
            .fold(0usize, |sum, op| sum.saturating_add(self.operation(op)));
        inside.saturating_mul(affine::as_for(op).unwrap_or(1))
    }
}

fn shape(buffer: Value<'_>) -> Vec<usize> {
    buffer
        .ty()
        .shape()
        .expect("the verifier has seen the shape")
}

fn file<'c>(
    b: Builder<'c>,
    support: &mut Support<'c>,
    function: support::External,
    path: &str,
    buffer: Value<'c>,
) {
    let [sizes, rank] = support.shape(b, &shape(buffer));
    let arguments = [
        support.text(b, path),
        llvm::buffer_address(b, buffer),
        sizes,
        rank,
    ];
    support.call(b, function, &arguments);
}

fn print<'c>(b: Builder<'c>, support: &mut Support<'c>, buffer: Value<'c>, is_fast: bool) {
    let shape = shape(buffer);
    let name = shape
        .iter()
        .map(|size| format!("{size}x"))
        .collect::<String>();
    support.helper(
        b,
        &format!("print.{name}f64"),
        &[buffer],
        |support, b, arguments| {
            if is_fast {
                let [sizes, rank] = support.shape(b, &shape);
                support.call(
                    b,
                    support::PRINT,
                    &[llvm::buffer_address(b, arguments[0]), sizes, rank],
                );
            } else {
                in_c_locale(b, support, |support| {
                    print_from(b, support, arguments[0], &shape, &[])
                });
            }
            check_output(b, support);
        },
    );
}

/// Puts this thread in the C locale for a while. A host's own may have a comma as its decimal point.
fn in_c_locale<'c>(b: Builder<'c>, support: &mut Support<'c>, body: impl FnOnce(&mut Support<'c>)) {
    // Every category that the mask does not name is C's, and asking for that allocates nothing.
    let arguments = [int(b, 0), support.text(b, "C"), llvm::null(b)];
    let plain = support
        .call_either(b, support::NEWLOCALE, &arguments)
        .result();
    let hosts = support
        .call_either(b, support::USELOCALE, &[plain])
        .result();
    body(support);
    support.call_either(b, support::USELOCALE, &[hosts]);
    support.call_either(b, support::FREELOCALE, &[plain]);
}

/// Prints the part of `buffer` whose first subscripts are `at`.
fn print_from<'c>(
    b: Builder<'c>,
    support: &mut Support<'c>,
    buffer: Value<'c>,
    shape: &[usize],
    at: &[Value<'c>],
) {
    if let Some(&size) = shape.get(at.len()) {
        let bounds = [0, size].map(|bound| arith::index(b, bound));
        scf::for_loop(b, bounds, 1, |b, subscript| {
            print_from(b, support, buffer, shape, &[at, &[subscript]].concat())
        });
    } else {
        print_number(b, support, memref::load(b, buffer, at));
    }
    let ends_line = if at.is_empty() {
        shape.len() <= 1
    } else {
        at.len() < shape.len()
    };
    if ends_line {
        let newline = support.text(b, "\n");
        support.call(b, support::PRINTF, &[newline]);
    }
}

fn print_number<'c>(b: Builder<'c>, support: &mut Support<'c>, x: Value<'c>) {
    // `printf` would show a NaN's sign, which means nothing.
    let is_nan = arith::cmpf(b, Test::Unordered, x, x);
    let x = arith::select(b, is_nan, arith::unary(b, Unary::Abs, x), x);
    let format = support.text(b, "%f ");
    support.call(b, support::PRINTF, &[format, x]);
}

fn check_output<'c>(b: Builder<'c>, support: &mut Support<'c>) {
    let check = support.helper(b, "check_output", &[], |support, b, _| {
        let stdout = support.stdout(b);
        let failed = support.call(b, support::FERROR, &[stdout]).result();
        scf::if_then(b, arith::unequal(b, failed, int(b, 0)), |b| {
            let cause = llvm::load(
                b,
                support.call(b, support::ERRNO, &[]).result(),
                failed.ty(),
            );
            scf::if_then(b, arith::equal(b, cause, int(b, EPIPE)), |b| {
                support.exit(b, 0)
            });

            support.fail(
                b,
                "error[E0049]: cannot write the program's output: %m\n",
                None,
            );
        });
    });
    // That keeps its callers short, and easy to read.
    check.set_not_inlined(b);
}

/// Makes `main` see a closed pipe as a failed write, not a signal, and check its last write.
fn guard_output<'c>(ir: Ir<'c>, support: &mut Support<'c>, main: Func<'c>) {
    let b = ir.before(main.0).start_of(main.0.body());
    support.call(
        b,
        support::SIGNAL,
        &[
            int(b, SIGPIPE),
            arith::int(b, SIG_IGN, types::int(b.context(), 64)),
        ],
    );
    for end in main
        .0
        .blocks()
        .filter_map(|block| block.terminator())
        .filter(|&end| func::is_return(end))
    {
        let b = ir.before(end);
        let stdout = support.stdout(b);
        support.call(b, support::FFLUSH, &[stdout]);
        check_output(b, support);
    }
}
