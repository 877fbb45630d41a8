//! Goes through a planned body in order, and writes the IR for each statement.

use super::{
    MOST_STORES,
    border::Border,
    boundary::buffer_type,
    computation::Computation,
    memory::{Memory, Ownership},
    plan::Plan,
    region::Region,
    statement::{Body, Kind, Statement, stays_if_used, tensor_uses},
};
use crate::{
    element::Element,
    nest::{Nest, Outliner},
};
use melior::ir::attribute::FloatAttribute;
use rustc_hash::{FxHashMap, FxHashSet};
use toy_emit::{Symbols, affine, arith, memref, tensor, views::Span};
use toy_mlir::{Attribute, AttributeExt, Builder, Ir, Op, TypeExt, Value};

/// The most nests that a module has in place. Any more make it a long program, whose nests are shared.
const MOST_NESTS: usize = 64;

/// What the functions of a module share: large constants and, in a long program, loop nests.
pub(super) struct Shared<'c> {
    pub(super) symbols: Symbols,
    pub(super) outliner: Outliner<'c>,
    globals: FxHashMap<usize, String>,
    always_outlines: bool,
    nests: usize,
}

impl<'c> Shared<'c> {
    pub(super) fn new(ir: Ir<'c>, always_outlines: bool) -> Self {
        Self {
            symbols: Symbols::new(ir),
            outliner: Outliner::new(always_outlines),
            globals: FxHashMap::default(),
            always_outlines,
            nests: 0,
        }
    }

    fn is_long_program(&self) -> bool {
        self.nests > MOST_NESTS
    }

    /// A call would keep scalars out of registers, so one that `may_be_hot` is computed in place.
    pub(super) fn outlines(&self, nest: &Nest<'_, '_>, may_be_hot: bool) -> bool {
        self.always_outlines || self.is_long_program() && (nest.has_loops() || !may_be_hot)
    }
}

pub(super) struct Lowering<'c, 'a> {
    pub(super) shared: &'a mut Shared<'c>,
    pub(super) plan: &'a Plan<'c, 'a>,
    pub(super) memory: Memory<'c>,
    /// The plan refers to the old operations and values, so they go only at the end.
    lowered: Vec<Op<'c>>,
    pub(super) replacements: Vec<(Value<'c>, Value<'c>)>,
    /// The caller's buffers for the results.
    pub(super) outputs: Vec<Value<'c>>,
    /// Those that wait for the end of their loop.
    pub(super) borders: Vec<Border<'c>>,
}

pub(super) fn lower<'c>(shared: &mut Shared<'c>, plan: &Plan<'c, '_>, body: &Body<'c>) {
    shared.nests += plan.length();
    let mut lowering = Lowering {
        shared,
        plan,
        memory: Memory::new(body.block),
        lowered: Vec::new(),
        replacements: Vec::new(),
        outputs: Vec::new(),
        borders: Vec::new(),
    };
    let parameters = lowering.receive(body);
    lowering.statements(body);
    lowering.memory.leave(plan.ir.before(body.block.owner()));
    lowering.clean_up(body, &parameters);
}

impl<'c> Lowering<'c, '_> {
    fn clean_up(self, body: &Body<'c>, placeholders: &[Op<'c>]) {
        let ir = self.plan.ir;
        // These may still be of use to a foreign operation, or to scalar code.
        let mut spare = FxHashSet::default();
        body.walk(&mut |statement| {
            let mut values: Vec<_> = statement
                .op
                .operands()
                .chain(statement.op.results())
                .collect();
            if let Kind::Compute(Computation::Structured(structured)) = &statement.kind {
                values.extend(
                    structured
                        .captures
                        .iter()
                        .map(|&(_, value)| value)
                        .filter(|value| value.block() != statement.op.body()),
                );
            }
            spare.extend(
                values
                    .into_iter()
                    .filter_map(Value::definition)
                    .filter(|&op| stays_if_used(op)),
            );
        });
        for (old, new) in self.replacements {
            old.replace_with(new);
        }
        self.lowered.into_iter().for_each(|op| ir.erase(op));
        for &placeholder in placeholders {
            let parameter = placeholder.operand(0);
            parameter.set_type(placeholder.result().ty());
            ir.replace(placeholder, &[parameter]);
        }
        spare.retain(|op| op.result().users().is_empty());
        spare.into_iter().for_each(|op| ir.erase(op));
    }

    pub(super) fn statements(&mut self, body: &Body<'c>) {
        for statement in &body.statements {
            let (op, b) = (statement.op, self.plan.ir.before(statement.op));
            if self.plan.is_foreign(statement) {
                self.foreign(b, op);
                continue;
            }
            // Its loop or branch ends the block.
            if matches!(statement.kind, Kind::Yield) {
                continue;
            }
            self.statement(b, statement);
            if !stays_if_used(op) {
                self.discard(op);
            }
        }
    }

    pub(super) fn discard(&mut self, op: Op<'c>) {
        self.lowered.push(op);
    }

    fn foreign(&mut self, b: Builder<'c>, op: Op<'c>) {
        let mut copies = FxHashMap::default();
        for (user, index) in tensor_uses(op) {
            let value = user.operand(index);
            if self.plan.is_exported(value) {
                b.context().get_or_load_dialect("bufferization");
                let copy = || tensor::copy(b, tensor::from_buffer(b, self.memory.whole(b, value)));
                user.set_operand(index, *copies.entry(value).or_insert_with(copy));
            }
        }
        let after = b.after(op);
        op.results().for_each(|result| self.import(after, result));
    }

    pub(super) fn import(&mut self, b: Builder<'c>, value: Value<'c>) {
        if self.plan.is_read(value) {
            b.context().get_or_load_dialect("bufferization");
            memref::copy(
                b,
                tensor::to_buffer(b, value),
                self.memory.allocate_for(b, value),
            );
        }
    }

    fn statement(&mut self, b: Builder<'c>, statement: &Statement<'c>) {
        let op = statement.op;
        let subscripts = |first| op.operands().skip(first).collect::<Vec<_>>();
        match statement.kind {
            Kind::Compute(_) => self.compute(b, op.result()),
            Kind::Constant(elements) => self.constant(b, op.result(), elements),
            Kind::FromElements => self.store_each(b, op.result(), op.operands()),
            Kind::Extract(tensor) => {
                let element = memref::load(b, self.memory.whole(b, tensor), &subscripts(1));
                self.replacements.push((op.result(), element));
            }
            Kind::Insert(element) => self.insert(b, statement, element),
            Kind::InsertSlice(ref spans) => self.insert_slice(b, statement, spans),
            // Not put off: a loop around this one may yet select another buffer for each use.
            Kind::Lend(tensor) => op.result().replace_with(self.memory.whole(b, tensor)),
            Kind::Adopt(buffer) => self.memory.adopt(op.result(), buffer),
            Kind::Control(control, ref bodies) => self.control(b, statement, control, bodies),
            Kind::Call(callee) => self.call(b, statement, callee),
            Kind::Return => self.return_values(b, op),
            Kind::Yield | Kind::Foreign => unreachable!("it is not lowered on its own"),
        }
    }

    fn insert(&mut self, b: Builder<'c>, statement: &Statement<'c>, element: Value<'c>) {
        let at: Vec<_> = statement.op.operands().skip(2).collect();
        let span = |&subscript: &Value<'c>| Span {
            start: arith::as_index(subscript).unwrap_or(0),
            shift: arith::as_index(subscript).is_none().then_some(subscript),
            size: 1,
            step: 1,
        };
        self.buffer_to_update(b, statement, &at.iter().map(span).collect::<Vec<_>>());
        memref::store(b, element, self.memory.whole(b, statement.op.result()), &at);
    }

    fn insert_slice(&mut self, b: Builder<'c>, statement: &Statement<'c>, spans: &[Span<'c>]) {
        let (op, part) = (statement.op, self.plan.sink(statement.op, 0));
        let element = Element::each(&part.shape)
            .in_whole(spans, &self.plan.tensors[&op.result()].shape, &part.extents)
            .expect("a whole part has subscripts");
        if !self.insert_with_border(b, statement, spans, &element) {
            let buffer = self.buffer_to_update(b, statement, spans);
            self.update(b, op, &[(0, buffer, element)]);
        }
    }

    /// Gives the result of an insert a buffer with the old value in it, of which these spans are to change.
    fn buffer_to_update(
        &mut self,
        b: Builder<'c>,
        statement: &Statement<'c>,
        spans: &[Span<'c>],
    ) -> Value<'c> {
        let result = statement.op.result();
        let buffer = self.take_or_copy(b, statement, 1, Some(result));
        let region = Region::around(spans, &self.plan.tensors[&result].shape);
        self.memory.narrow_change(buffer, region);
        self.memory.assign(result, buffer, Ownership::Owned);
        buffer
    }

    fn compute(&mut self, b: Builder<'c>, value: Value<'c>) {
        let tensor = &self.plan.tensors[&value];
        if let Some(view) = &tensor.view {
            self.memory.assign_view(b, value, view);
        } else if let Some(nest) = tensor.nest
            && !arith::as_constant(value)
                .is_some_and(|constant| self.store_if_small(b, value, constant))
        {
            let buffer = self.memory.allocate_for(b, value);
            self.fill(b, value, self.plan.nest(nest), buffer);
        }
    }

    /// Writes a small constant as the tutorial does, with a store for each element. Says whether it has.
    fn store_if_small(
        &mut self,
        b: Builder<'c>,
        value: Value<'c>,
        constant: Attribute<'c>,
    ) -> bool {
        let count: usize = self.plan.tensors[&value].shape.iter().product();
        let is_small = count <= MOST_STORES && !self.shared.is_long_program();
        let (true, Some(elements)) = (is_small, constant.as_elements()) else {
            return false;
        };
        let number = |number| {
            self.memory.constants.get(
                b,
                FloatAttribute::new(b.context(), value.ty().element(), number).into(),
            )
        };
        let numbers: Vec<_> = elements.values().map(number).collect();
        self.store_each(b, value, numbers.into_iter());
        true
    }

    fn constant(&mut self, b: Builder<'c>, value: Value<'c>, constant: Attribute<'c>) {
        if !self.plan.tensors[&value].is_stored || self.store_if_small(b, value, constant) {
            return;
        }
        let Shared {
            globals, symbols, ..
        } = &mut *self.shared;
        let ty = buffer_type(value.ty());
        let name = globals.entry(constant.key()).or_insert_with(|| {
            let name = symbols.fresh("constant");
            memref::global(b.in_module().at(b.location()), &name, ty, constant);
            name
        });
        self.memory
            .assign(value, memref::get_global(b, name, ty), Ownership::Borrowed);
    }

    fn store_each(
        &mut self,
        b: Builder<'c>,
        value: Value<'c>,
        elements: impl Iterator<Item = Value<'c>>,
    ) {
        let (buffer, shape) = (
            self.memory.allocate_for(b, value),
            &self.plan.tensors[&value].shape,
        );
        for (position, element) in elements.enumerate() {
            affine::store_at(b, element, buffer, &memref::subscripts(shape, position));
        }
    }
}
