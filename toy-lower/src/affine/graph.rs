//! A block of toy operations as a graph of tensors, and a list of what happens in which order.
//!
//! A struct is just the list of its tensors here, so struct operations, casts and assignments leave
//! no trace. Wherever a tensor has to end up in a particular buffer (a function's result, a value
//! that a loop carries) there is a [`Kind::Copy`], which fusion can then merge with its source.

use super::{leaves, needs_lowering, returns_by_value};
use crate::Error;
use rustc_hash::FxHashMap;
use toy_dialect::{
    Binary, Function, Reduction, ToyOp, Unary, has_inferred_shapes, resolve_axis, types,
};
use toy_mlir::{Attribute, AttributeExt, Block, Elements, Location, Op, TypeExt, Value};

/// A tensor's position in [`Graph::nodes`], which is after those of its operands.
pub(super) type Id = usize;

pub(super) struct Node<'c> {
    pub(super) kind: Kind<'c>,
    pub(super) shape: Vec<usize>,
    pub(super) location: Location<'c>,
    /// Which loop's body it is in; 0 outside all loops.
    pub(super) scope: usize,
}

impl Node<'_> {
    pub(super) fn count(&self) -> usize {
        self.shape.iter().product()
    }
}

#[derive(Clone, Copy)]
pub(super) enum Kind<'c> {
    /// Not computed here: an [`Event`] supplies it.
    Given,
    Constant(Elements<'c>),
    /// A constant whose elements are all the same.
    Fill(f64),
    Range,
    Unary(Unary, Id),
    Binary(Binary, Id, Id),
    Transpose(Id),
    Reshape(Id),
    Reduce(Reduction, Id, Option<usize>),
    Matmul(Id, Id),
    Copy(Id),
}

/// What a nest has to do for an element of a tensor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Work {
    /// Load it: the tensor is in memory from the start.
    Input,
    /// Make it from its position alone.
    Generate,
    /// Take the operand's element at other subscripts.
    Rearrange,
    /// Take the same element of the operand.
    Copy,
    /// Apply a function to one element of each operand.
    Map,
    /// Combine many elements, in loops of its own.
    Reduce,
}

impl Kind<'_> {
    pub(super) fn work(self) -> Work {
        match self {
            Self::Given | Self::Constant(_) => Work::Input,
            Self::Fill(_) | Self::Range => Work::Generate,
            Self::Transpose(_) | Self::Reshape(_) => Work::Rearrange,
            Self::Copy(_) => Work::Copy,
            Self::Unary(..) | Self::Binary(..) => Work::Map,
            Self::Reduce(..) | Self::Matmul(..) => Work::Reduce,
        }
    }
}

pub(super) enum Event<'c> {
    /// The place where a tensor is computed, if it gets a buffer.
    Compute(Id),
    Print(Id),
    Save(&'c str, Id),
    Load(&'c str, Id),
    Call {
        callee: &'c str,
        arguments: Vec<Id>,
        results: Vec<Id>,
    },
    LoopStart {
        count: usize,
        counter: Id,
    },
    /// Each carried tensor, and the copy that renews it.
    LoopEnd(Vec<(Id, Id)>),
    /// The scalar that is returned by value.
    Return(Option<Id>),
    /// A tensor from an operation of another dialect.
    Import(Value<'c>, Id),
    /// A tensor for an operation of another dialect.
    Export(Id, Value<'c>),
    /// Such an operation itself.
    Foreign(Op<'c>),
}

#[derive(Default)]
pub(super) struct Graph<'c> {
    pub(super) nodes: Vec<Node<'c>>,
    pub(super) events: Vec<(Event<'c>, Location<'c>)>,
    /// The function's parameters, then the copies that go to its caller's buffers.
    pub(super) parameters: Vec<Id>,
}

struct Reader<'c> {
    graph: Graph<'c>,
    top: Block<'c>,
    tensors: FxHashMap<Value<'c>, Vec<Id>>,
    /// For each type of struct, where each field starts among its tensors, and where the last ends.
    field_starts: FxHashMap<usize, Vec<usize>>,
    location: Location<'c>,
    scope: usize,
}

impl<'c> Graph<'c> {
    pub(super) fn read(block: Block<'c>) -> Result<Self, Error> {
        let owner = block.owner();
        let mut reader = Reader {
            graph: Self::default(),
            top: block,
            tensors: FxHashMap::default(),
            field_starts: FxHashMap::default(),
            location: owner.location(),
            scope: 0,
        };
        if Function::of(owner).is_some() {
            for parameter in block.arguments() {
                let ids = reader.given(parameter);
                reader.graph.parameters.extend(&ids);
                reader.define(parameter, ids)?;
            }
        }
        block.ops().try_for_each(|op| reader.operation(op))?;
        // MLIR's verifier asks for no order in a block that is never reached.
        for (event, _) in &reader.graph.events {
            if let Event::Import(value, _) = event
                && let Some(op) = value.definition().filter(|&op| reader.is_ours(op))
            {
                return Err(Error::lowering(op, "comes after a use of its result"));
            }
        }
        Ok(reader.graph)
    }
}

impl<'c> Reader<'c> {
    fn event(&mut self, event: Event<'c>) {
        self.graph.events.push((event, self.location));
    }

    fn add(&mut self, kind: Kind<'c>, shape: Vec<usize>) -> Id {
        self.graph.nodes.push(Node {
            kind,
            shape,
            location: self.location,
            scope: self.scope,
        });
        self.graph.nodes.len() - 1
    }

    fn compute(&mut self, kind: Kind<'c>, shape: Vec<usize>) -> Id {
        let id = self.add(kind, shape);
        self.event(Event::Compute(id));
        id
    }

    fn given(&mut self, value: Value<'c>) -> Vec<Id> {
        leaves(value.ty())
            .into_iter()
            .map(|shape| self.add(Kind::Given, shape))
            .collect()
    }

    fn copy(&mut self, id: Id) -> Id {
        self.compute(Kind::Copy(id), self.graph.nodes[id].shape.clone())
    }

    /// Whether `op` is read into this graph, and is not inside an operation of another dialect.
    fn is_ours(&self, op: Op<'c>) -> bool {
        needs_lowering(op)
            && (op.block() == self.top || op.parent().is_some_and(|parent| self.is_ours(parent)))
    }

    fn define(&mut self, value: Value<'c>, ids: Vec<Id>) -> Result<(), Error> {
        if let Some(user) = value.users().into_iter().find(|&user| !self.is_ours(user)) {
            if types::is_struct(value.ty()) {
                return Err(Error::lowering(
                    user,
                    "uses a struct across the boundary of another dialect",
                ));
            }
            self.event(Event::Export(ids[0], value));
        }
        self.tensors.insert(value, ids);
        Ok(())
    }

    fn tensors(&mut self, value: Value<'c>) -> Vec<Id> {
        self.tensors.get(&value).cloned().unwrap_or_else(|| {
            let id = self.given(value)[0];
            self.event(Event::Import(value, id));
            vec![id]
        })
    }

    fn tensor(&mut self, value: Value<'c>) -> Id {
        self.tensors(value)[0]
    }

    fn operands(&mut self, op: Op<'c>) -> Vec<Id> {
        op.operands()
            .flat_map(|operand| self.tensors(operand))
            .collect()
    }

    /// Gives each of the values its share of `ids`.
    fn define_all(
        &mut self,
        values: impl Iterator<Item = Value<'c>>,
        ids: &[Id],
    ) -> Result<(), Error> {
        let mut ids = ids.iter().copied();
        values.into_iter().try_for_each(|value| {
            self.define(value, ids.by_ref().take(leaves(value.ty()).len()).collect())
        })
    }

    fn constant(&mut self, constant: Attribute<'c>) -> Vec<Id> {
        let Some(elements) = constant.as_elements() else {
            return constant
                .as_array()
                .into_iter()
                .flatten()
                .flat_map(|field| self.constant(field))
                .collect();
        };
        let kind = elements
            .splat()
            .map_or(Kind::Constant(elements), Kind::Fill);
        vec![self.compute(kind, elements.ty().shape().unwrap_or_default())]
    }

    fn operation(&mut self, op: Op<'c>) -> Result<(), Error> {
        self.location = op.location();
        let Some(toy_op) = ToyOp::of(op).filter(|_| needs_lowering(op)) else {
            if op.block().terminator() != Some(op) {
                self.event(Event::Foreign(op));
            }
            return Ok(());
        };
        let is_inferred = if let ToyOp::StructAccess(input, index) = toy_op {
            // The struct was checked where it was made; to do so for each field would be quadratic.
            types::field(input.ty(), index) == Some(op.result().ty())
        } else {
            has_inferred_shapes(op)
        };
        if !is_inferred {
            return Err(Error::not_inferred(op));
        }
        if op
            .operands()
            .any(|operand| types::is_struct(operand.ty()) && !self.tensors.contains_key(&operand))
        {
            return Err(Error::lowering(
                op,
                "uses a struct across the boundary of another dialect",
            ));
        }
        let results = self.results(op, toy_op)?;
        self.define_all(op.results(), &results)
    }

    /// Adds what an operation does to the graph, and returns the tensors of its results.
    fn results(&mut self, op: Op<'c>, toy_op: ToyOp<'c>) -> Result<Vec<Id>, Error> {
        let kind = match toy_op {
            // These compute one tensor.
            ToyOp::Range => Kind::Range,
            ToyOp::Unary(kind, x) => Kind::Unary(kind, self.tensor(x)),
            ToyOp::Binary(kind, x, y) => Kind::Binary(kind, self.tensor(x), self.tensor(y)),
            ToyOp::Transpose(x) => Kind::Transpose(self.tensor(x)),
            ToyOp::Reshape(x) => Kind::Reshape(self.tensor(x)),
            ToyOp::Matmul(x, y) => Kind::Matmul(self.tensor(x), self.tensor(y)),
            ToyOp::Reduce(kind, x, axis) => {
                let x = self.tensor(x);
                let rank = self.graph.nodes[x].shape.len();
                Kind::Reduce(kind, x, axis.and_then(|axis| resolve_axis(axis, rank)))
            }

            // These name tensors that are there already.
            ToyOp::Constant(elements) => return Ok(self.constant(elements.into())),
            ToyOp::StructConstant(fields) => return Ok(self.constant(fields)),
            ToyOp::Cast(_) | ToyOp::StructMake => return Ok(self.operands(op)),
            ToyOp::Assign(_, new) => return Ok(self.tensors(new)),
            ToyOp::StructAccess(input, index) => return Ok(self.field(input, index)),

            // These must happen in their order.
            ToyOp::For(count) => return self.for_loop(op, count),
            ToyOp::Yield => return Ok(Vec::new()),
            ToyOp::Print(x) => return Ok(self.effect(|this| Event::Print(this.tensor(x)))),
            ToyOp::Save(path, x) => {
                return Ok(self.effect(|this| Event::Save(path, this.tensor(x))));
            }
            ToyOp::Return => return Ok(self.effect(|this| Event::Return(this.return_values(op)))),
            ToyOp::Load(path) => return Ok(self.load(op, path)),
            ToyOp::Call(callee) => return Ok(self.call(op, callee)),

            ToyOp::LoadInto(..) | ToyOp::Func(_) => {
                return Err(Error::lowering(op, "cannot be lowered here"));
            }
            _ => return Err(Error::lowering(op, "has no lowering to loops")),
        };
        Ok(vec![self.compute(
            kind,
            op.result().ty().shape().unwrap_or_default(),
        )])
    }

    /// Adds the event of an operation that has no results.
    fn effect(&mut self, make: impl FnOnce(&mut Self) -> Event<'c>) -> Vec<Id> {
        let event = make(self);
        self.event(event);
        Vec::new()
    }

    fn field(&mut self, input: Value<'c>, index: usize) -> Vec<Id> {
        let starts = self
            .field_starts
            .entry(input.ty().key())
            .or_insert_with(|| {
                let mut starts = vec![0];
                for (index, field) in types::fields(input.ty()).enumerate() {
                    starts.push(starts[index] + leaves(field).len());
                }
                starts
            });
        self.tensors[&input][starts[index]..starts[index + 1]].to_vec()
    }

    fn load(&mut self, op: Op<'c>, path: &'c str) -> Vec<Id> {
        let results = self.given(op.result());
        self.event(Event::Load(path, results[0]));
        results
    }

    fn call(&mut self, op: Op<'c>, callee: &'c str) -> Vec<Id> {
        let arguments = self.operands(op);
        let results: Vec<_> = op.results().flat_map(|result| self.given(result)).collect();
        self.event(Event::Call {
            callee,
            arguments,
            results: results.clone(),
        });
        results
    }

    fn return_values(&mut self, op: Op<'c>) -> Option<Id> {
        let values = self.operands(op);
        if returns_by_value(
            &values
                .iter()
                .map(|&id| &self.graph.nodes[id].shape)
                .collect::<Vec<_>>(),
        ) {
            return Some(values[0]);
        }
        for value in values {
            let copy = self.copy(value);
            self.graph.parameters.push(copy);
        }
        None
    }

    fn for_loop(&mut self, op: Op<'c>, count: usize) -> Result<Vec<Id>, Error> {
        let carried: Vec<_> = self
            .operands(op)
            .into_iter()
            .map(|start| self.copy(start))
            .collect();
        let outer = std::mem::replace(&mut self.scope, self.graph.events.len() + 1);
        let counter = self.add(Kind::Given, Vec::new());
        self.event(Event::LoopStart { count, counter });
        self.define_all(
            op.body().arguments(),
            &[&[counter], carried.as_slice()].concat(),
        )?;
        op.body().ops().try_for_each(|op| self.operation(op))?;

        let end = op.body().terminator().expect("a loop ends in a yield");
        let mut renewals = Vec::new();
        for (&old, new) in carried.iter().zip(self.operands(end)) {
            if new != old {
                renewals.push((
                    old,
                    self.add(Kind::Copy(new), self.graph.nodes[new].shape.clone()),
                ));
            }
        }
        self.event(Event::LoopEnd(renewals));
        self.scope = outer;
        Ok(carried)
    }
}
