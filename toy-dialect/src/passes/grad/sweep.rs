//! Goes through a block from its end to its start, and builds the code that computes the adjoints.
//!
//! That code simply uses the block's values, even where it cannot see them. `residuals` mends that. It
//! may replace a loop, a branch or a call with one that has more results, which the function for each returns.

use super::adjoints::{Adjoints, Share};
use super::regions::{self, Control};
use super::residuals::Residuals;
use super::term::{Term, shape};
use super::{Differentiator, activity::Activity, errors, rules::rule};
use crate::extensions::{Extension, Subscript, Subscripts};
use crate::{OpView, build, shapes, verify::types_of, with_stack};
use toy_ast::Diagnostic;
use toy_mlir::{Block, Builder, Op, Value};

pub(super) struct Sweep<'a, 'c> {
    pub(super) pass: &'a mut Differentiator<'c>,
    pub(super) activity: &'a Activity<'c>,
    /// The function's body, if it runs once for each gradient.
    top: Option<Block<'c>>,
}

impl<'a, 'c> Sweep<'a, 'c> {
    pub(super) fn new(
        pass: &'a mut Differentiator<'c>,
        activity: &'a Activity<'c>,
        top: Option<Block<'c>>,
    ) -> Self {
        Self {
            pass,
            activity,
            top,
        }
    }

    /// From the adjoints of what a block yields, finds those of its arguments and of what it uses from outside.
    pub(super) fn block(
        &mut self,
        block: Block<'c>,
        b: Builder<'c>,
        adjoints: &mut Adjoints<'c>,
    ) -> Result<(), Diagnostic> {
        let ops: Vec<_> = block.ops().collect();
        for op in ops.into_iter().rev() {
            if !op
                .results()
                .any(|result| self.activity.has(result) && adjoints.has(result))
            {
                continue;
            }
            let b = b.at(op.location());
            let forward = with_stack(|| match (Control::of(op), OpView::of(op)) {
                (Some(Control::For(count)), _) => self.for_loop(op, count, b, adjoints),
                (Some(Control::If(condition)), _) => self.branch(op, condition, b, adjoints),
                (Some(Control::Repeat(_) | Control::While), _) => Err(errors::through_loop(op)),
                (None, Some(OpView::Call(_))) => self.call(op, b, adjoints),
                (None, _) => {
                    self.operation(op, b, adjoints);
                    Ok(op)
                }
            })?;
            if forward != op {
                adjoints.follow(op, forward);
            }
        }
        Ok(())
    }

    fn operation(&self, op: Op<'c>, b: Builder<'c>, adjoints: &mut Adjoints<'c>) {
        let adjoint = adjoints.take(op.result()).expect("it has one");
        if let Some(share) = part_of_part(op, b, &adjoint) {
            return adjoints.add(op.operand(0), share);
        }
        let result = shape(op.result());
        let mut g = adjoint.term(b, &result);
        let view = OpView::of(op);
        let is_elementwise = matches!(
            view,
            Some(OpView::Unary(..) | OpView::Binary(..) | OpView::Extension(Extension::Where(..)))
        );
        if !is_elementwise && !matches!(view, Some(OpView::Extension(Extension::Index(_)))) {
            g = g.stretch(&result);
        }
        for index in self.activity.operands(op).into_iter().rev() {
            let operand = op.operand(index);
            let own = shape(operand);
            let share = match rule(op, index).expect("an active operand has a rule")(&mut g) {
                Share::Whole(term) if is_elementwise => term.unbroadcast(&result, &own).into(),
                Share::Whole(term) => {
                    let wide = shapes::broadcast(&term.shape(), &own).expect("the share fits");
                    term.unbroadcast(&wide, &own).into()
                }
                part @ Share::Part(..) => part,
            };
            adjoints.add(operand, share);
        }
    }

    /// Builds a loop that undoes the rounds from the last to the first. It carries the adjoints of what the
    /// loop carries, and the running sums of what it only reads.
    fn for_loop(
        &mut self,
        op: Op<'c>,
        count: usize,
        b: Builder<'c>,
        adjoints: &mut Adjoints<'c>,
    ) -> Result<Op<'c>, Diagnostic> {
        let ir = self.pass.ir;
        let body = op.body();
        let end = regions::end(body);
        let all: Vec<_> = op.results().collect();
        let is_active = |&index: &usize| {
            self.activity.has(all[index]) || self.activity.has(body.argument(index + 1))
        };
        let carried: Vec<_> = (0..all.len()).filter(is_active).collect();
        let captured = self.activity.captured(op);

        let results = carried.iter().map(|&index| all[index]);
        let inputs = adjoints.take_all(
            b,
            &captured.iter().copied().chain(results).collect::<Vec<_>>(),
        );
        let reverse = build::for_loop(b, count, &inputs, &types_of(inputs.iter().copied()));
        let inside = b.end_of(reverse.body());
        let mut own = Adjoints::default();
        let arguments: Vec<_> = reverse.body().arguments().skip(1).collect();
        self.resume(inside, &mut own, &captured, end, &carried, &arguments);
        self.block(body, inside, &mut own)?;
        let arguments = carried.iter().map(|&index| body.argument(index + 1));
        let yielded = own.take_all(
            inside,
            &captured
                .iter()
                .copied()
                .chain(arguments)
                .collect::<Vec<_>>(),
        );
        build::yield_values(inside, &yielded);

        let (reverse, results) = regions::prune(ir, reverse);
        self.resume(b, adjoints, &captured, op, &carried, &results);
        Residuals::new(body, reverse.body(), &[body.argument(0)], self.top).stack(ir, count)
    }

    /// Takes up what a reverse loop carries: the sums for `captured`, and then shares for operands of `user`.
    fn resume(
        &self,
        b: Builder<'c>,
        adjoints: &mut Adjoints<'c>,
        captured: &[Value<'c>],
        user: Op<'c>,
        operands: &[usize],
        values: &[Value<'c>],
    ) {
        adjoints.add_all(b, captured, values);
        for (&index, &share) in operands.iter().zip(&values[captured.len()..]) {
            if self.activity.has(user.operand(index)) {
                adjoints.add(user.operand(index), Term::new(b, share));
            }
        }
    }

    /// Builds a branch on the same condition, which gives the running sums of what either side uses.
    fn branch(
        &mut self,
        op: Op<'c>,
        condition: Value<'c>,
        b: Builder<'c>,
        adjoints: &mut Adjoints<'c>,
    ) -> Result<Op<'c>, Diagnostic> {
        let captured = self.activity.captured(op);
        let before = adjoints.split_off(&captured);
        let seeds: Vec<_> = op.results().map(|result| adjoints.take(result)).collect();
        let reverse = build::branch(b, condition, &types_of(captured.iter().copied()));
        let mut sides = Vec::new();
        for (forward, backward) in op.blocks().zip(reverse.blocks()) {
            let inside = b.end_of(backward);
            let end = regions::end(forward);
            let mut own = before.clone();
            for index in self.activity.operands(end) {
                if let Some(seed) = &seeds[index] {
                    own.add(end.operand(index), seed.at(inside));
                }
            }
            self.block(forward, inside, &mut own)?;
            build::yield_values(inside, &own.take_all(inside, &captured));
            sides.push(Residuals::new(forward, backward, &[], self.top));
        }
        adjoints.add_all(b, &captured, &reverse.results().collect::<Vec<_>>());
        Ok(Residuals::yield_from(self.pass.ir, op, sides))
    }
}

/// The share of `x` in `x[i][j]`, for which the rest of the row needs no zeros.
fn part_of_part<'c>(op: Op<'c>, b: Builder<'c>, adjoint: &Share<'c>) -> Option<Share<'c>> {
    let (OpView::Extension(Extension::Index(_)), Share::Part(inner, term)) =
        (OpView::of(op)?, adjoint)
    else {
        return None;
    };
    let Subscripts(outer) = Subscripts::of(op)?;
    let is_scalar = |subscript: &Subscript<'c>| matches!(subscript, Subscript::At(index) if shape(*index).is_empty());
    let both = Subscripts([&outer[..], &inner.0].concat());
    outer
        .iter()
        .all(is_scalar)
        .then(|| Share::Part(both, Term::new(b, *term)))
}
