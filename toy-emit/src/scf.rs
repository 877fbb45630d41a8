//! `scf` and `cf`: loops and branches. A closure builds each body.

use crate::{arith, op, op_with_regions, segments, types_of};
use melior::{dialect::cf, ir::TypeLike};
use toy_mlir::{Attribute, AttributeExt, Block, Builder, Op, Type, Value};

const FOR: &str = "scf.for";
const CONDITION: &str = "scf.condition";
const IF: &str = "scf.if";
const WHILE: &str = "scf.while";
const PARALLEL: &str = "scf.parallel";
const YIELD: &str = "scf.yield";

/// `scf.for` with `iter_args`. The body gets the counter and the carried values, and renews those.
pub fn fold<'c>(
    b: Builder<'c>,
    [start, end]: [Value<'c>; 2],
    step: usize,
    carried: &[Value<'c>],
    body: impl FnOnce(Builder<'c>, Value<'c>, &[Value<'c>]) -> Vec<Value<'c>>,
) -> Vec<Value<'c>> {
    let types = types_of(carried);
    let operands = [&[start, end, arith::index(b, step)], carried].concat();
    let fold = op_with_regions(b, FOR, &operands, &types, 1);
    let block = fold.add_block(0, &[&[start.ty()], types.as_slice()].concat());
    let arguments: Vec<_> = block.arguments().collect();
    let renewed = body(b.end_of(block), arguments[0], &arguments[1..]);
    op(b.end_of(block), YIELD, &renewed, &[]);
    fold.results().collect()
}

/// Moves `inner` into an `scf.execute_region` that gives its results, and that `canonicalize` leaves in place.
pub fn region_around<'c>(b: Builder<'c>, inner: Op<'c>) -> Op<'c> {
    let results: Vec<_> = inner.results().collect();
    let region = op_with_regions(b, "scf.execute_region", &[], &crate::types_of(&results), 1);
    region.set_attribute("no_inline", Attribute::unit(b.context()));
    for (result, outside) in inner.results().zip(region.results()) {
        result.replace_with(outside);
    }
    let inside = b.end_of(region.add_block(0, &[]));
    inside.take(inner);
    op(inside, YIELD, &results, &[]);
    region
}

/// `scf.for` with nothing carried.
pub fn for_loop<'c>(
    b: Builder<'c>,
    bounds: [Value<'c>; 2],
    step: usize,
    body: impl FnOnce(Builder<'c>, Value<'c>),
) {
    fold(b, bounds, step, &[], |b, counter, _| {
        body(b, counter);
        Vec::new()
    });
}

/// `scf.if` whose results are those of `then` if `condition` holds, and `otherwise` if not.
pub fn if_else<'c>(
    b: Builder<'c>,
    condition: Value<'c>,
    otherwise: &[Value<'c>],
    then: impl FnOnce(Builder<'c>) -> Vec<Value<'c>>,
) -> Vec<Value<'c>> {
    let branch = op_with_regions(b, IF, &[condition], &types_of(otherwise), 2);
    let inside = b.end_of(branch.add_block(0, &[]));
    op(inside, YIELD, &then(inside), &[]);
    if !otherwise.is_empty() {
        op(b.end_of(branch.add_block(1, &[])), YIELD, otherwise, &[]);
    }
    branch.results().collect()
}

pub fn if_then<'c>(b: Builder<'c>, condition: Value<'c>, then: impl FnOnce(Builder<'c>)) {
    if_else(b, condition, &[], |b| {
        then(b);
        Vec::new()
    });
}

/// `scf.parallel (%i) = (0) to (count) step (1)`
pub fn parallel<'c>(
    b: Builder<'c>,
    count: usize,
    body: impl FnOnce(Builder<'c>, Value<'c>),
) -> Op<'c> {
    let parallel = op_with_regions(
        b,
        PARALLEL,
        &[0, count, 1].map(|n| arith::index(b, n)),
        &[],
        1,
    );
    segments(b, parallel, &[1, 1, 1, 0]);
    let block = parallel.add_block(0, &[Type::index(b.context())]);
    body(b.end_of(block), block.argument(0));
    op(b.end_of(block), "scf.reduce", &[], &[]);
    parallel
}

/// The trip count, if `op` is a loop such as [`parallel`] builds.
pub fn as_parallel(op: Op<'_>) -> Option<Value<'_>> {
    let plain = op.name() == PARALLEL && op.operands().len() == 3 && op.results().len() == 0;
    (plain && arith::as_index(op.operand(0))? == 0 && arith::as_index(op.operand(2))? == 1)
        .then(|| op.operand(1))
}

/// `cf.br`
pub fn branch<'c>(b: Builder<'c>, to: Block<'c>, arguments: &[Value<'c>]) {
    b.insert(cf::br(
        &to.into_ref(),
        &Value::list(arguments),
        b.location(),
    ));
}

/// `cf.cond_br`
pub fn branch_if<'c>(b: Builder<'c>, condition: Value<'c>, yes: Block<'c>, no: Block<'c>) {
    let (yes, no) = (yes.into_ref(), no.into_ref());
    b.insert(cf::cond_br(
        b.context(),
        condition.into(),
        &yes,
        &no,
        &[],
        &[],
        b.location(),
    ));
}

/// The condition and the message, if `op` is a `cf.assert`.
pub fn as_assertion(op: Op<'_>) -> Option<(Value<'_>, &str)> {
    let message = (op.name() == "cf.assert").then(|| op.attribute("msg"))??;
    Some((
        op.operand(0),
        message.as_str().unwrap_or("(its message is not UTF-8)"),
    ))
}

pub fn is_for(op: Op<'_>) -> bool {
    op.name() == FOR
}

/// Whether `op` is a loop of any kind, in this dialect or in `affine`.
pub fn is_loop(op: Op<'_>) -> bool {
    matches!(
        op.name(),
        FOR | WHILE | PARALLEL | "scf.forall" | "affine.for" | "affine.parallel"
    )
}

/// Whether `op` does nothing with its operands but to hand them to a block, or to the operation around it.
pub fn only_passes_on(op: Op<'_>) -> bool {
    matches!(op.dialect(), "scf" | "cf")
        || matches!(op.name(), "affine.for" | "affine.if" | "affine.yield")
}

/// An operation whose regions run in turn, on the thread that meets it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Control {
    For,
    If,
    While,
}

impl Control {
    pub fn of(op: Op<'_>) -> Option<Self> {
        match op.name() {
            FOR => Some(Self::For),
            IF => Some(Self::If),
            WHILE => Some(Self::While),
            _ => None,
        }
    }

    /// Builds one like `old`, with other operands and results, and with regions that are still empty.
    pub fn rebuild<'c>(
        self,
        b: Builder<'c>,
        old: Op<'c>,
        operands: &[Value<'c>],
        results: &[Type<'c>],
    ) -> Op<'c> {
        const UNSIGNED: &str = "unsignedCmp";
        let regions = if self == Self::For { 1 } else { 2 };
        let new = op_with_regions(b, old.name(), operands, results, regions);
        if let Some(flag) = old.attribute(UNSIGNED) {
            new.set_attribute(UNSIGNED, flag);
        }
        new
    }
}

/// Whether `op` ends a region of a [`Control`].
pub fn is_terminator(op: Op<'_>) -> bool {
    matches!(op.name(), YIELD | CONDITION)
}

/// Builds a terminator like `old`, with other operands.
pub fn terminate_like<'c>(b: Builder<'c>, old: Op<'c>, operands: &[Value<'c>]) {
    op(b, old.name(), operands, &[]);
}

/// The trip count, if `op` is an `scf.for` whose `index` counts from 0 to a constant.
pub fn as_counted(op: Op<'_>) -> Option<usize> {
    let bound = |index| arith::as_index(op.operand(index));
    if !is_for(op) || !op.operand(0).ty().is_index() || bound(0)? != 0 || bound(2)? != 1 {
        return None;
    }
    bound(1)?.try_into().ok()
}

/// Whether `op` is an `scf.for` whose constant bounds make it run at least once.
pub fn surely_iterates(op: Op<'_>) -> bool {
    let bound = |index| arith::as_index(op.operand(index));
    op.name() == FOR
        && bound(0)
            .zip(bound(1))
            .is_some_and(|(start, end)| (0..end).contains(&start))
}
