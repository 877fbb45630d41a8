//! Sees a nest of affine loops as a [`Kernel`]. It starts from the IR alone, so a dump can be fed back in.

use super::{
    combiner::Combiner,
    gather::Table,
    kernel::{Access, Kernel, Reduction, Strides, TOTAL, Term, loads, slice},
};
use melior::ir::TypeLike;
use rustc_hash::FxHashMap;
use toy_emit::{
    affine::{self, Mapped},
    arith, memref, structured,
};
use toy_mlir::{
    Block, Op, Type, TypeExt, Value,
    linear::{self, Linear},
};

/// A nest with fewer iterations than this is left to LLVM.
const LEAST_ITERATIONS: usize = 32;

const UNKNOWN: &str = "a pass has changed its form";
const READS_ITS_OUTPUT: &str = "it reads what it stores";

/// The trip counts of a nest, as in `64x64`.
pub(crate) fn describe(nest: Op<'_>) -> String {
    let loops = [nest].into_iter().chain(nest.descendants());
    let counts: Vec<_> = loops
        .filter_map(affine::as_for)
        .map(|count| count.to_string())
        .collect();
    counts.join("x")
}

/// `Err` says why the nest cannot be rewritten. The kernel's buffers are not flat yet.
pub(crate) fn kernel(nest: Op<'_>) -> Result<Kernel<'_>, &'static str> {
    let kernel = kernel_of_any_size(nest)?;
    if kernel.iterations() < LEAST_ITERATIONS {
        return Err("it is too short to gain");
    }
    Ok(kernel)
}

pub(crate) fn kernel_of_any_size(nest: Op<'_>) -> Result<Kernel<'_>, &'static str> {
    let mut reader = Reader::default();
    let body = reader.loops(nest, 0).ok_or(UNKNOWN)?;
    let rank = reader.extents.len();
    let mut ops: Vec<_> = body.ops().collect();
    let (Some(_), Some(store)) = (ops.pop(), ops.pop()) else {
        return Err(UNKNOWN);
    };
    let mut inner = ops.iter().filter(|&&op| affine::is_for(op));
    let reducing = match (inner.next(), inner.next()) {
        (None, _) => None,
        (Some(&op), None) => Some((op, reader.loops(op, 1).ok_or(UNKNOWN)?)),
        (Some(_), Some(_)) => return Err(UNKNOWN),
    };
    let mut reduction = None;
    for op in ops {
        match reducing {
            Some((loops, body)) if loops == op => reduction = Some(reader.reduction(op, body)?),
            Some(_) | None => reader.operation(op)?,
        }
    }
    let (buffer, at) = affine::as_store(store).ok_or(UNKNOWN)?;
    let gathers_from_output =
        |term: &Term<'_>| matches!(term, Term::Gather(table, _) if table.buffer == buffer);
    if reader.terms.iter().any(gathers_from_output) {
        return Err(READS_ITS_OUTPUT);
    }
    let mut kernel = Kernel {
        code: reader.code(store.operand(0))?,
        output: reader.access(store, buffer, &at)?,
        extents: reader.extents,
        rank,
        reduction,
    };
    check_independence(&kernel)?;
    kernel.simplify_axes();
    Ok(kernel)
}

/// Each iteration must have an element of the output to itself.
fn check_independence(kernel: &Kernel<'_>) -> Result<(), &'static str> {
    let Kernel {
        output,
        extents,
        rank,
        ..
    } = kernel;
    let mut axes: Vec<_> = (0..*rank).filter(|&axis| extents[axis] > 1).collect();
    axes.sort_by_key(|&axis| output.at.steps[axis].unsigned_abs());
    let mut reach = 0;
    for axis in axes {
        let step = output.at.steps[axis].unsigned_abs();
        if step <= reach {
            return Err("several iterations store to one element");
        }
        reach += step * (extents[axis] as u64 - 1);
    }
    let reads_output = |load: &Access<'_>| load.buffer == output.buffer;
    let reads_another = |load: &Access<'_>| reads_output(load) && load.at != output.at;
    let is_safe = match &kernel.reduction {
        None => !loads(&kernel.code).any(reads_another),
        // The totals may be kept in the output.
        Some(Reduction { start, code, .. }) => {
            !loads(start).any(reads_another)
                && !loads(code).chain(loads(&kernel.code)).any(reads_output)
        }
    };
    if is_safe {
        Ok(())
    } else {
        Err(READS_ITS_OUTPUT)
    }
}

/// Whether vectors of this type are laid out as arrays of it are, and processors have arithmetic on them.
fn fits_vectors(ty: Type<'_>) -> bool {
    ty.is_f64()
        || ty.is_f32()
        || !ty.is_float() && matches!(linear::bits_of(ty), Some(8 | 16 | 32 | 64))
}

fn strides_of(buffer: Value<'_>) -> Result<Vec<i64>, &'static str> {
    if !fits_vectors(buffer.ty().element()) {
        return Err("processors have no vectors of its type");
    }
    linear::strides_of(buffer.ty())
        .filter(|strides| strides.iter().all(|&stride| stride >= 0))
        .ok_or("a buffer's strides are not known")
}

#[derive(Default)]
struct Reader<'c> {
    counters: Vec<Value<'c>>,
    extents: Vec<usize>,
    /// The code of the whole nest, and where each value is in it.
    terms: Vec<Term<'c>>,
    positions: FxHashMap<Value<'c>, usize>,
}

impl<'c> Reader<'c> {
    /// Loops that hold only each other and carry `carried` values. Returns the innermost body.
    fn loops(&mut self, mut op: Op<'c>, carried: usize) -> Option<Block<'c>> {
        loop {
            let count =
                affine::as_for(op).filter(|&count| count > 0 && op.results().len() == carried)?;
            let body = op.body();
            self.counters.push(body.argument(0));
            self.extents.push(count);
            let (first, end) = (body.ops().next()?, body.terminator()?);
            let passes_through = affine::is_for(first)
                && first.next() == Some(end)
                && first.operands().eq(body.arguments().skip(1))
                && end.operands().eq(first.results());
            if !passes_through {
                return Some(body);
            }
            op = first;
        }
    }

    fn reduction(&mut self, loops: Op<'c>, body: Block<'c>) -> Result<Reduction<'c>, &'static str> {
        const ORDERED: &str = "its reduction cannot be regrouped";
        let (total, end) = (body.argument(1), body.terminator().ok_or(UNKNOWN)?);
        let last = end
            .operand(0)
            .definition()
            .filter(|op| op.block() == body && total.users() == [*op]);
        let (last, combiner) = last
            .and_then(|op| Some((op, Combiner::of(op)?)))
            .ok_or(ORDERED)?;
        if !fits_vectors(combiner.ty) || last.result().users() != [end] {
            return Err(ORDERED);
        }
        for op in body.ops().filter(|&op| op != last && op != end) {
            self.operation(op)?;
        }
        let element = last.operand(usize::from(last.operand(0) == total));
        let reduction = Reduction {
            combiner,
            start: self.code(loops.operand(0))?,
            code: self.code(element)?,
            panel_width: None,
        };
        self.add(loops.result(), TOTAL);
        Ok(reduction)
    }

    fn add(&mut self, value: Value<'c>, term: Term<'c>) -> usize {
        self.positions.insert(value, self.terms.len());
        self.terms.push(term);
        self.terms.len() - 1
    }

    fn operation(&mut self, op: Op<'c>) -> Result<(), &'static str> {
        if arith::is_constant(op) {
            return Ok(());
        }
        let term = if let Some((buffer, at)) = affine::as_load(op) {
            Term::Load(self.access(op, buffer, &at)?)
        } else if let Some(at) = affine::as_apply(op) {
            Term::Counter(
                self.strides(&at.results[0], &at.dims)?,
                op.result().ty(),
                op.location(),
            )
        } else if structured::is_arithmetic(op) && op.results().len() == 1 {
            let operands: Vec<_> = op
                .operands()
                .map(|operand| self.position(operand))
                .collect();
            self.converted_counter(op, &operands)
                .unwrap_or(Term::Apply(op, operands))
        } else if memref::is_load(op) {
            let table = Table {
                buffer: op.operand(0),
                strides: strides_of(op.operand(0))?,
                location: op.location(),
            };
            Term::Gather(
                table,
                op.operands().skip(1).map(|at| self.position(at)).collect(),
            )
        } else {
            return Err("it has an operation with no vector form");
        };
        self.add(op.result(), term);
        Ok(())
    }

    /// Few processors convert a vector of 64-bit integers, so a counter is converted before it has lanes.
    fn converted_counter(&self, op: Op<'c>, operands: &[usize]) -> Option<Term<'c>> {
        let (Term::Counter(at, ..), ty) = (&self.terms[*operands.first()?], op.result().ty())
        else {
            return None;
        };
        let is_exact = arith::is_index_cast(op) && linear::bits_of(ty) == Some(64)
            || arith::is_signed_to_float(op) && ty.is_f64();
        is_exact.then(|| Term::Counter(at.clone(), ty, op.location()))
    }

    /// The term of a value. One that no operation of the nest computes gets it here.
    fn position(&mut self, value: Value<'c>) -> usize {
        if let Some(&position) = self.positions.get(&value) {
            return position;
        }
        let term = match self.strides(&Linear::dim(0), &[value]) {
            Ok(at) => Term::Counter(at, value.ty(), value.block().owner().location()),
            Err(_) => arith::as_constant(value).map_or(Term::Outside(value), Term::Number),
        };
        self.add(value, term)
    }

    /// The part of the code that computes `value`.
    fn code(&mut self, value: Value<'c>) -> Result<Vec<Term<'c>>, &'static str> {
        linear::bits_of(value.ty()).ok_or(UNKNOWN)?;
        let last = self.position(value);
        Ok(slice(&self.terms, last))
    }

    fn strides(&self, linear: &Linear, dims: &[Value<'c>]) -> Result<Strides, &'static str> {
        let mut steps = vec![0; self.counters.len()];
        for (dim, factor) in linear.terms() {
            steps[self
                .counters
                .iter()
                .position(|&counter| counter == dims[dim])
                .ok_or(UNKNOWN)?] += factor;
        }
        Ok(Strides {
            start: linear.constant(),
            steps,
        })
    }

    fn access(
        &self,
        op: Op<'c>,
        buffer: Value<'c>,
        at: &Mapped<'c>,
    ) -> Result<Access<'c>, &'static str> {
        let axes = strides_of(buffer)?.into_iter().zip(&at.results);
        let offset = axes.fold(Linear::default(), |sum, (stride, subscript)| {
            sum.plus(stride, subscript)
        });
        Ok(Access {
            buffer,
            at: self.strides(&offset, &at.dims)?,
            location: op.location(),
        })
    }
}
