//! Loops. The variables that the body assigns are the values that the loop carries.
//!
//! | Source | Operation |
//! | --- | --- |
//! | `for i in range(3)` | `toy.for` |
//! | any other `for` that runs to its end | `toy.repeat`, which shape inference makes a `toy.for` if it can |
//! | `while`, or `for` with a `break` or a `return` | `toy.while` |

use super::Generator;
use super::branches;
use super::effects::{self, Exit};
use super::exits::{Hidden, Next};
use crate::extensions::builtin::Builtin;
use crate::{BinaryOp, Predicate, build, types};
use toy_ast::checked::{Branch, ExprId, Stmt};
use toy_mlir::{Block, Builder, Op, Value};

/// The arguments of a loop's `range`, as they are written.
#[derive(Clone, Copy)]
pub(super) struct Range {
    pub(super) start: Option<ExprId>,
    pub(super) stop: ExprId,
    pub(super) step: Option<ExprId>,
}

/// What a loop carries, and its first values.
struct Carried<'c> {
    slots: Vec<usize>,
    inputs: Vec<Value<'c>>,
    /// The farthest exit that ends the loop early.
    exit: Option<Exit>,
}

impl<'c, 'p> Generator<'c, 'p> {
    fn carried(&self, b: Builder<'c>, body: &'p [Stmt]) -> Carried<'c> {
        let exit = effects::farthest_exit(body).filter(|&exit| exit > Exit::Continue);
        let slots = branches::union(self.assigned(body), &self.exit_slots(exit, Next::Round));
        let inputs = slots.iter().map(|&slot| self.current(b, slot)).collect();
        Carried {
            slots,
            inputs,
            exit,
        }
    }

    pub(super) fn for_loop(
        &mut self,
        b: Builder<'c>,
        statement: &Stmt,
        counter: usize,
        range: Range,
        body: &'p [Stmt],
    ) {
        let b = self.at(b, statement.span, &[self.frame.variables[counter].span]);
        let carried = self.carried(b, body);
        let types = self.types(&carried.slots);
        if let (None, None, None) = (range.start, range.step, carried.exit)
            && let Some(count @ 0..) = self.whole_literal(range.stop)
        {
            let op = build::for_loop(b, count as usize, &carried.inputs, &types);
            self.declare(b.end_of(op.body()), counter, op.body().argument(0));
            self.round(b, op.body(), &carried, body, None);
            return self.finish(b, op, &carried);
        }

        let start = range.start.map(|id| self.value(b, id));
        let stop = self.value(b, range.stop);
        let step = range.step.map(|id| self.value(b, id));
        let spans = [range.start, Some(range.stop), range.step]
            .map(|id| self.program[id.unwrap_or(range.stop)].span);
        let or = |value: Option<_>, default| value.unwrap_or_else(|| build::scalar(b, default));
        let bounds = [or(start, 0.0), stop, or(step, 1.0)];
        let count = self.builtin(
            self.at(b, statement.span, &spans),
            &Builtin::TripCount,
            &bounds,
        );

        let op = if carried.exit.is_none() {
            build::repeat(b, count, &carried.inputs, &types)
        } else {
            let inputs = [&[build::scalar(b, 0.0)], &carried.inputs[..]].concat();
            let op = build::while_loop(
                b,
                &inputs,
                &[&[types::tensor(self.context, &[])], &types[..]].concat(),
            );
            let b = self.enter(b, op.body(), &carried);
            let has_more = build::compare(b, Predicate::Less, op.body().argument(0), count);
            build::yield_values(
                b,
                &[build::compare(
                    b,
                    Predicate::And,
                    has_more,
                    self.is_short_of(b, Exit::Break),
                )],
            );
            op
        };

        let block = op.blocks().last().expect("a loop has a body");
        let (inside, round) = (b.end_of(block), block.argument(0));
        let distance = step.map_or(round, |step| {
            build::binary_op(inside, BinaryOp::Mul, round, step)
        });
        let value = start.map_or(distance, |start| {
            build::binary_op(inside, BinaryOp::Add, start, distance)
        });
        self.declare(inside, counter, value);
        let next_round = carried
            .exit
            .map(|_| build::binary_op(inside, BinaryOp::Add, round, build::scalar(inside, 1.0)));
        self.round(b, block, &carried, body, next_round);
        self.finish(b, op, &carried);
    }

    pub(super) fn while_loop(&mut self, b: Builder<'c>, statement: &Stmt, branch: &'p Branch) {
        let b = self.at(b, statement.span, &[]);
        let carried = self.carried(b, &branch.body);
        let op = build::while_loop(b, &carried.inputs, &self.types(&carried.slots));

        let id = branch.condition;
        let test = self.enter(b, op.body(), &carried);
        let test = self.at_expression(test, id, &[id]);
        let condition = if carried.exit.is_none() {
            self.value(test, id)
        } else if self.number(id).is_some_and(|x| x != 0.0) {
            self.is_short_of(test, Exit::Break)
        } else {
            // After an exit the condition is not evaluated, since it may print or fail.
            let goes_on = self.is_short_of(test, Exit::Break);
            both(test, goes_on, |b| {
                both(b, self.value(b, id), |b| build::scalar(b, 1.0))
            })
        };
        build::yield_values(test, &[condition]);

        let block = op.blocks().last().expect("a loop has a body");
        self.round(b, block, &carried, &branch.body, None);
        self.finish(b, op, &carried);
    }

    /// Starts on one of a loop's blocks, whose last arguments are what it carries.
    fn enter(&mut self, b: Builder<'c>, block: Block<'c>, carried: &Carried<'c>) -> Builder<'c> {
        let others = block.arguments().len() - carried.slots.len();
        self.bind(&carried.slots, block.arguments().skip(others));
        b.end_of(block)
    }

    /// Fills a loop's body. It yields `first`, and then what the loop carries.
    fn round(
        &mut self,
        b: Builder<'c>,
        block: Block<'c>,
        carried: &Carried<'c>,
        body: &'p [Stmt],
        first: Option<Value<'c>>,
    ) {
        let b = self.enter(b, block, carried);
        self.set(Hidden::Exit, None);
        self.block(b, &Vec::from_iter(body), Next::Round);
        let values = carried.slots.iter().map(|&slot| self.current(b, slot));
        build::yield_values(b, &first.into_iter().chain(values).collect::<Vec<_>>());
    }

    /// After the loop, only a `return` is still under way.
    fn finish(&mut self, b: Builder<'c>, op: Op<'c>, carried: &Carried<'c>) {
        let others = op.results().len() - carried.slots.len();
        self.bind(&carried.slots, op.results().skip(others));
        let exit = (carried.exit == Some(Exit::Return)).then(|| {
            let exit = self.current(b, self.slot(Hidden::Exit));
            build::select(
                b,
                self.is_short_of(b, Exit::Return),
                build::scalar(b, 0.0),
                exit,
            )
        });
        self.set(Hidden::Exit, exit);
    }
}

/// The scalar that `second` builds if `first` holds, and otherwise 0.
fn both<'c>(
    b: Builder<'c>,
    first: Value<'c>,
    second: impl FnOnce(Builder<'c>) -> Value<'c>,
) -> Value<'c> {
    let op = build::branch(b, first, &[types::tensor(b.context(), &[])]);
    let inside = b.end_of(op.body());
    build::yield_values(inside, &[second(inside)]);
    let otherwise = b.end_of(op.blocks().last().expect("it has two regions"));
    build::yield_values(otherwise, &[build::scalar(otherwise, 0.0)]);
    op.result()
}
