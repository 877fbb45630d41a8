//! Turns a long run of `for` statements into branches.
//!
//! `convert-scf-to-cf` moves the rest of a block at each loop that it meets, which takes time and
//! memory quadratic in their number. Here each operation moves once. Loop nests are left to it.

use toy_emit::{Mark, affine, arith, func::Func, scf};
use toy_mlir::{Action, Block, Builder, Ir, Op, Pass, PassError};

/// `toy-flatten-loops`
pub(crate) static FLATTEN_LOOPS: Pass = Pass {
    name: "toy-flatten-loops",
    summary: "Turns the loops of a function that has very many into branches, in linear time.",
    options: &[],
    dialects: &["arith", "cf"],
    action: Action::Edit(|ir, _| flatten_loops(ir)),
};

const MOST_LOOPS: usize = 64;

fn flatten_loops(ir: Ir<'_>) -> Result<(), PassError> {
    for function in Func::all(ir.module())
        .into_iter()
        .filter(|function| function.0.blocks().count() == 1)
    {
        if function
            .0
            .descendants()
            .into_iter()
            .filter_map(rounds)
            .count()
            > MOST_LOOPS
        {
            let body = function.0.body();
            let statements: Vec<_> = body.ops().collect();
            append(ir, function, ir.builder().end_of(body), &statements);
        }
    }
    Ok(())
}

/// The number of rounds, if `op` is a loop whose counter is no subscript, which must stay affine.
fn rounds(op: Op<'_>) -> Option<usize> {
    let count = affine::as_for(op).filter(|_| op.results().len() == 0 && !Mark::Nest.is_on(op))?;
    op.body()
        .argument(0)
        .users()
        .into_iter()
        .all(arith::is_index_cast)
        .then_some(count)
}

/// Moves the statements to where `b` is, and returns the place after them.
fn append<'c>(
    ir: Ir<'c>,
    function: Func<'c>,
    mut b: Builder<'c>,
    statements: &[Op<'c>],
) -> Builder<'c> {
    for &op in statements {
        let Some(count) = rounds(op) else {
            b.take(op);
            continue;
        };
        b = b.at(op.location());
        let start = arith::index(b, 0);
        let (test, body): (Block<'c>, _) = (
            function.0.add_block(0, &[start.ty()]),
            function.0.add_block(0, &[]),
        );
        let counter = test.argument(0);
        op.body().argument(0).replace_with(counter);
        scf::branch(b, test, &[start]);

        let inner: Vec<_> = op.body().ops().filter(|op| op.next().is_some()).collect();
        let end = append(ir, function, b.end_of(body), &inner).at(op.location());
        scf::branch(
            end,
            test,
            &[arith::addi(end, counter, arith::index(end, 1))],
        );

        let (at_test, after) = (b.end_of(test), function.0.add_block(0, &[]));
        scf::branch_if(
            at_test,
            arith::equal(at_test, counter, arith::index(at_test, count)),
            after,
            body,
        );
        ir.erase(op);
        b = b.end_of(after);
    }
    b
}
