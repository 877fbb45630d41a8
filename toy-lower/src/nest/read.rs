//! From affine loops back to a [`Nest`]. Anything that `write.rs` would not write gives `None`.

use super::{Axes, Nest, Reduce, Step};
use crate::scalar;
use melior::ir::TypeLike;
use rustc_hash::FxHashMap;
use toy_emit::{Mark, affine, arith, memref};
use toy_mlir::{Block, Op, TypeExt, Value};

#[derive(Default)]
struct Reader<'c> {
    buffers: Vec<Value<'c>>,
    /// Each loop's counter, and its number of rounds.
    counters: Vec<(Value<'c>, usize)>,
}

impl Nest {
    /// The nest that `op` starts, and its buffers.
    pub(crate) fn read(op: Op<'_>) -> Option<(Self, Vec<Value<'_>>)> {
        let mut reader = Reader::default();
        let (loops, body) = reader.loops(Some(op).filter(|&op| Mark::Nest.is_on(op))?, 0)?;
        let mut ops: Vec<_> = body.ops().collect();
        let (_, store) = (ops.pop()?, ops.pop()?);
        let (output, at) = affine::as_store(store)?;
        let (_, axes) = reader.access(output, at)?;
        // Every round stores to an element of its own, and together they fill the buffer.
        let in_order = axes.iter().flatten().is_sorted_by(|a, b| a < b);
        let rounds = loops
            .iter()
            .try_fold(1usize, |rounds, &count| rounds.checked_mul(count))?;
        let named: usize = axes.iter().flatten().map(|&axis| loops[axis]).product();
        if !in_order || named != rounds || rounds != memref::element_count(output) {
            return None;
        }

        let (reduction, total) = match ops.first().filter(|&&op| affine::is_for(op)) {
            Some(&op) => (Some(reader.reduction(op)?), Some(op.results().next()?)),
            None => (None, None),
        };
        let code = reader.code(
            &ops[usize::from(total.is_some())..],
            total,
            store.operand(0),
        )?;
        let nest = Self {
            loops,
            reduction,
            code,
            store: axes,
        };
        let safe = |step: &Step| !matches!(step, Step::Load(0, axes) if total.is_some() || *axes != nest.store);
        nest.steps()
            .all(safe)
            .then(|| (nest.clone(), reader.buffers))
    }
}

impl<'c> Reader<'c> {
    /// Loops that hold only each other and carry `carried` values; and the innermost body.
    fn loops(&mut self, mut op: Op<'c>, carried: usize) -> Option<(Vec<usize>, Block<'c>)> {
        let mut counts = Vec::new();
        loop {
            let count =
                affine::as_for(op).filter(|&count| count > 0 && op.results().len() == carried)?;
            let body = op.body();
            counts.push(count);
            self.counters.push((body.argument(0), count));
            let (first, end) = (body.ops().next()?, body.terminator()?);
            let passes_through = affine::is_for(first)
                && first.next() == Some(end)
                && first.operands().eq(body.arguments().skip(1))
                && end.operands().eq(first.results());
            if !passes_through {
                return Some((counts, body));
            }
            op = first;
        }
    }

    fn reduction(&mut self, op: Op<'c>) -> Option<Reduce> {
        let (loops, body) = self.loops(op, 1)?;
        let mut ops: Vec<_> = body.ops().collect();
        let (end, combine) = (ops.pop()?, ops.pop()?);
        let kind = scalar::as_reduction(combine, arith::as_float(op.operand(0))?)?;
        if combine.operand(0) != body.argument(1) || end.operand(0) != combine.result() {
            return None;
        }
        Some(Reduce {
            kind,
            loops,
            code: self.code(&ops, None, combine.operand(1))?,
        })
    }

    fn counter(&self, value: Value<'c>) -> Option<usize> {
        self.counters
            .iter()
            .position(|&(counter, _)| counter == value)
    }

    fn access(&mut self, buffer: Value<'c>, at: affine::Subscripts<'c>) -> Option<(usize, Axes)> {
        let shape = buffer
            .ty()
            .shape()
            .filter(|_| buffer.ty().is_plain_memref() && buffer.ty().element().is_f64())?;
        let axes = at
            .into_iter()
            .zip(shape)
            .map(|(subscript, size)| match subscript {
                Some(value) => self
                    .counter(value)
                    .filter(|&axis| self.counters[axis].1 == size)
                    .map(Some),
                None => Some(None),
            });
        let axes = axes.collect::<Option<_>>()?;
        let known = self.buffers.iter().position(|&known| known == buffer);
        let position = known.unwrap_or_else(|| {
            self.buffers.push(buffer);
            self.buffers.len() - 1
        });
        Some((position, axes))
    }

    fn code(
        &mut self,
        ops: &[Op<'c>],
        total: Option<Value<'c>>,
        result: Value<'c>,
    ) -> Option<Vec<Step>> {
        let mut code = Code::default();
        total.map(|total| code.push(total, Step::Total));
        for &op in ops.iter().filter(|&&op| !arith::is_index_cast(op)) {
            let step = if let Some((buffer, at)) = affine::as_load(op) {
                self.access(buffer, at)
                    .map(|(buffer, axes)| Step::Load(buffer, axes))?
            } else if let Some(counter) = arith::as_index_to_float(op) {
                Step::Counter(self.counter(counter)?)
            } else if let Some(kind) = scalar::as_unary(op) {
                Step::Unary(kind, code.position(op.operand(0))?)
            } else {
                Step::Binary(
                    scalar::as_binary(op)?,
                    code.position(op.operand(0))?,
                    code.position(op.operand(1))?,
                )
            };
            code.push(op.result(), step);
        }
        let last = code.position(result)?;
        code.steps.truncate(last + 1);
        Some(code.steps)
    }
}

#[derive(Default)]
struct Code<'c> {
    steps: Vec<Step>,
    positions: FxHashMap<Value<'c>, usize>,
}

impl<'c> Code<'c> {
    fn push(&mut self, value: Value<'c>, step: Step) -> usize {
        self.positions.insert(value, self.steps.len());
        self.steps.push(step);
        self.steps.len() - 1
    }

    /// The step that computes `value`. Constants stand outside the loops, and get a step here.
    fn position(&mut self, value: Value<'c>) -> Option<usize> {
        match self.positions.get(&value) {
            Some(&position) => Some(position),
            None => Some(self.push(value, Step::Number(arith::as_float(value)?.to_bits()))),
        }
    }
}
