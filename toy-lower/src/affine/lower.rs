//! Goes through a graph's events in order, and writes the IR for each.

use super::{
    fusion::{Plan, Planned},
    graph::{Event, Graph, Id, Kind},
    index::Index,
    returns_by_value,
    shared::{Numbers, Shared},
};
use crate::{
    MOST_STORES,
    nest::{Nest, Step},
};
use melior::ir::TypeLike;
use rustc_hash::FxHashSet;
use toy_dialect::build as toy;
use toy_emit::{Mark, affine, arith, func, memref, tensor};
use toy_mlir::{Block, Builder, Value, types};

/// So many fused tensors make a program as long as one more nest does.
const NODES_IN_A_NEST: usize = 200;
/// A nest with more constants than this is unlikely to be met again.
const MOST_PASSED_NUMBERS: usize = 16;

/// A block that is being written, and the buffers to free at its end.
struct Scope<'c> {
    block: Block<'c>,
    allocated: Vec<Value<'c>>,
}

struct Lowering<'c, 'a> {
    shared: &'a mut Shared<'c>,
    graph: &'a Graph<'c>,
    plan: Plan<'c, 'a>,
    buffers: Vec<Option<Value<'c>>>,
    numbers: Numbers<'c>,
    /// The outermost block, and then the bodies of the loops that have started.
    scopes: Vec<Scope<'c>>,
}

/// Appends the lowered graph to `block`.
pub(super) fn lower<'c>(
    b: Builder<'c>,
    shared: &mut Shared<'c>,
    graph: Graph<'c>,
    block: Block<'c>,
) {
    let plan = Plan::new(&graph, shared.fuse);
    let stored = plan.stored.iter().filter(|&&stored| stored).count();
    shared.expect(stored.max(graph.nodes.len() / NODES_IN_A_NEST));
    let mut lowering = Lowering {
        shared,
        graph: &graph,
        plan,
        buffers: vec![None; graph.nodes.len()],
        numbers: Numbers::new(block),
        scopes: vec![Scope {
            block,
            allocated: Vec::new(),
        }],
    };
    for (&id, argument) in graph.parameters.iter().zip(block.arguments()) {
        if argument.ty().is_mem_ref() {
            lowering.buffers[id] = Some(argument);
        } else {
            lowering.store_scalar(b.end_of(block), id, argument);
        }
    }
    for (event, location) in &graph.events {
        let block = lowering.scope().block;
        lowering.event(b.end_of(block).at(*location), event);
    }
    lowering.free(b.end_of(block));
}

impl<'c> Lowering<'c, '_> {
    fn scope(&mut self) -> &mut Scope<'c> {
        self.scopes.last_mut().expect("the outermost scope stays")
    }

    /// A tensor's buffer, which is allocated at the top of the block when first asked for.
    fn buffer(&mut self, b: Builder<'c>, id: Id) -> Value<'c> {
        if let Some(buffer) = self.buffers[id] {
            return buffer;
        }
        let buffer = self.allocate(b, &self.graph.nodes[id].shape);
        *self.buffers[id].insert(buffer)
    }

    fn allocate(&mut self, b: Builder<'c>, shape: &[usize]) -> Value<'c> {
        let top = if self.scopes.len() == 1 {
            self.numbers.below(b)
        } else {
            b.start_of(self.scope().block)
        };
        let buffer = memref::alloc(top, shape).result();
        self.scope().allocated.push(buffer);
        buffer
    }

    fn free(&mut self, b: Builder<'c>) {
        self.scope()
            .allocated
            .drain(..)
            .for_each(|buffer| memref::dealloc(b, buffer));
    }

    fn store_scalar(&mut self, b: Builder<'c>, id: Id, scalar: Value<'c>) {
        if self.plan.stored[id] {
            affine::store(b, scalar, self.buffer(b, id), &Vec::new());
        }
    }

    fn load_scalar(&mut self, b: Builder<'c>, id: Id) -> Value<'c> {
        affine::load(b, self.buffer(b, id), &Vec::new())
    }

    fn event(&mut self, b: Builder<'c>, event: &Event<'c>) {
        match *event {
            Event::Compute(id) if self.plan.stored[id] => self.compute(b, id),
            Event::Compute(_) => {}
            Event::Print(id) => toy::print(b, self.buffer(b, id)),
            Event::Save(path, id) => toy::save(b, path, self.buffer(b, id)),
            Event::Load(path, id) => toy::load_into(b, path, self.buffer(b, id)),
            Event::Call {
                callee,
                ref arguments,
                ref results,
            } => self.call(b, callee, arguments, results),
            Event::LoopStart { count, counter } => {
                let block = affine::for_loop(b, count, &[]).body();
                self.scopes.push(Scope {
                    block,
                    allocated: Vec::new(),
                });
                if self.plan.stored[counter] {
                    self.store_scalar(
                        b.end_of(block),
                        counter,
                        arith::index_to_float(b.end_of(block), block.argument(0)),
                    );
                }
            }
            Event::LoopEnd(ref renewals) => {
                self.renew(b, renewals);
                self.free(b);
                affine::yield_values(b, &[]);
                self.scopes.pop();
            }
            Event::Return(scalar) => {
                let scalar = scalar.map(|id| self.load_scalar(b, id));
                self.free(b);
                func::return_values(b, scalar.as_slice());
            }
            // Each side gets a copy, so that neither depends on how the other manages memory.
            Event::Import(value, id) => {
                b.context().get_or_load_dialect("bufferization");
                memref::copy(b, tensor::to_buffer(b, value), self.buffer(b, id));
            }
            Event::Export(id, value) => {
                b.context().get_or_load_dialect("bufferization");
                value.replace_with(tensor::copy(b, tensor::from_buffer(b, self.buffer(b, id))));
            }
            Event::Foreign(op) => b.take(op),
        }
    }

    fn compute(&mut self, b: Builder<'c>, id: Id) {
        let node = &self.graph.nodes[id];
        let is_small = node.count() <= MOST_STORES && !self.shared.is_long_program();
        match node.kind {
            Kind::Constant(elements) if is_small => self.stores(b, id, elements.values()),
            Kind::Fill(value) if is_small => {
                self.stores(b, id, std::iter::repeat_n(value, node.count()))
            }
            Kind::Constant(elements) => {
                self.buffers[id] = Some(self.shared.global(b, elements, &node.shape))
            }
            Kind::Fill(_)
            | Kind::Range
            | Kind::Unary(..)
            | Kind::Binary(..)
            | Kind::Transpose(_)
            | Kind::Reshape(_)
            | Kind::Reduce(..)
            | Kind::Matmul(..)
            | Kind::Copy(_) => self.nest(b, self.plan.nest(id)),
            Kind::Given => unreachable!("another event supplies it"),
        }
    }

    fn stores(&mut self, b: Builder<'c>, id: Id, values: impl Iterator<Item = f64>) {
        let (buffer, shape) = (self.buffer(b, id), &self.graph.nodes[id].shape);
        for (position, value) in values.enumerate() {
            let at = memref::subscripts(shape, position);
            affine::store_at(b, self.numbers.get(b, value), buffer, &at);
        }
    }

    fn nest(&mut self, b: Builder<'c>, mut planned: Planned<'c>) {
        let mut buffers: Vec<_> = planned
            .buffers
            .iter()
            .map(|(id, shape)| memref::view(b, self.buffer(b, *id), shape))
            .collect();
        if self.shared.is_long_program() && planned.nest.steps().nth(1).is_some() {
            self.pass_numbers(b, &mut planned.nest, &mut buffers);
        }
        self.shared.nest(b, planned, &buffers, &mut self.numbers);
    }

    /// Moves a nest's constants to buffers, so that nests which differ only in those are the same.
    fn pass_numbers(&mut self, b: Builder<'c>, nest: &mut Nest, buffers: &mut Vec<Value<'c>>) {
        if nest
            .steps()
            .filter(|step| matches!(step, Step::Number(_)))
            .count()
            > MOST_PASSED_NUMBERS
        {
            return;
        }
        for step in nest.steps_mut() {
            if let Step::Number(bits) = *step {
                let buffer = self.allocate(b, &[]);
                affine::store(
                    b,
                    self.numbers.get(b, f64::from_bits(bits)),
                    buffer,
                    &Vec::new(),
                );
                *step = Step::Load(buffers.len(), Vec::new());
                buffers.push(buffer);
            }
        }
    }

    fn call(&mut self, b: Builder<'c>, callee: &str, arguments: &[Id], results: &[Id]) {
        let shape = |id: &Id| self.graph.nodes[*id].shape.as_slice();
        let by_value = returns_by_value(&results.iter().map(shape).collect::<Vec<_>>());
        let pass = |id: &Id| {
            if shape(id).is_empty() {
                self.load_scalar(b, *id)
            } else {
                self.buffer(b, *id)
            }
        };
        let mut operands: Vec<_> = arguments.iter().map(pass).collect();
        if !by_value {
            operands.extend(results.iter().map(|&id| self.buffer(b, id)));
        }
        let call = func::call(
            b,
            callee,
            &operands,
            by_value.then(|| types::f64(b.context())).as_slice(),
        );
        Mark::Borrows.set(b, call);
        if by_value {
            self.store_scalar(b, results[0], call.result());
        }
    }

    /// Gives the tensors that a loop carries their values for the next round.
    ///
    /// A new value overwrites the old one directly if nothing can notice. If something can, as in
    /// `a = transpose(a)` or when two variables swap, it waits in a buffer of its own until all the
    /// new values have been computed.
    fn renew(&mut self, b: Builder<'c>, renewals: &[(Id, Id)]) {
        let mut read_later = FxHashSet::default();
        let (mut nests, mut waiting) = (Vec::new(), Vec::new());
        for &(old, new) in renewals.iter().rev() {
            let mut planned = self.plan.nest(new);
            let inputs: Vec<_> = planned.buffers.iter().map(|&(id, _)| id).collect();
            if read_later.contains(&old) || !overwrite(&mut planned, old) {
                waiting.push(copy(new, old, &self.graph.nodes[new].shape));
            }
            read_later.extend(inputs);
            nests.push(planned);
        }
        nests
            .into_iter()
            .rev()
            .chain(waiting)
            .for_each(|planned| self.nest(b, planned));
    }
}

/// Makes a nest store to `target`, if it reads no element of it but the one that it is replacing.
fn overwrite(planned: &mut Planned<'_>, target: Id) -> bool {
    let Planned { nest, buffers, .. } = planned;
    let whole = (target, buffers[0].1.clone());
    let is_harmless = |step: &Step| match step {
        Step::Load(buffer, axes) if buffers[*buffer].0 == target => {
            nest.reduction.is_none() && buffers[*buffer] == whole && *axes == nest.store
        }
        Step::Load(..)
        | Step::Number(_)
        | Step::Counter(_)
        | Step::Total
        | Step::Unary(..)
        | Step::Binary(..) => true,
    };
    if !nest.steps().all(is_harmless) {
        return false;
    }
    for step in &mut nest.code {
        if let Step::Load(buffer, _) = step
            && buffers[*buffer] == whole
        {
            *buffer = 0;
        }
    }
    buffers[0] = whole;
    true
}

fn copy<'c>(from: Id, to: Id, shape: &[usize]) -> Planned<'c> {
    let axes = Index::whole(shape, 0).axes;
    let nest = Nest {
        loops: shape.to_vec(),
        reduction: None,
        code: vec![Step::Load(1, axes.clone())],
        store: axes,
    };
    Planned {
        nest,
        buffers: vec![(to, shape.to_vec()), (from, shape.to_vec())],
        locations: Vec::new(),
    }
}
