//! Takes structs apart: a struct becomes the list of its tensors, its leaves.
//!
//! ```text
//! toy.func @f(%s: !toy.struct<A, B>) -> B {        func.func private @f(%a: A, %b: B) -> B {
//!   %0 = toy.struct_access %s[1]                     return %b
//!   toy.return %0                                  }
//! }
//! ```
//!
//! Making a struct, or taking a field, then leaves no trace. A loop or a branch carries the leaves. A `toy.func` has
//! one result at most, so one that takes or returns a struct becomes a `func.func`, and its calls follow.
//! Operations that have nothing to do with a struct are left alone.

use super::{checks, declare};
use crate::Error;
use rustc_hash::{FxHashMap, FxHashSet};
use toy_dialect::{Function, OpView, build as toy, extensions::Extension, types};
use toy_emit::func;
use toy_mlir::{
    Action, Attribute, AttributeExt, Block, Builder, Ir, Op, Pass, PassError, Type, TypeExt, Value,
};

/// `toy-flatten-structs`
pub(crate) static FLATTEN_STRUCTS: Pass = Pass {
    name: "toy-flatten-structs",
    summary: "Replaces each struct with its tensors, in functions, calls, loops and branches.",
    options: &[],
    dialects: &["func"],
    action: Action::Edit(|ir, _| flatten_structs(ir)),
};

fn flatten_structs(ir: Ir<'_>) -> Result<(), PassError> {
    let mut ops = ir.module().descendants();
    let mut pending = FxHashSet::default();
    for &op in &ops {
        let ends_pending = || {
            matches!(OpView::of(op), Some(OpView::Return)) && pending.contains(&op.block().owner())
        };
        if has_struct(op) || !pending.is_empty() && ends_pending() {
            pending.insert(op);
        }
    }
    if pending.is_empty() {
        return Ok(());
    }
    checks::require_lowerable(&ops)?;
    ops.retain(|op| pending.contains(op));
    let mut flattener = Flattener {
        ir,
        pending,
        leaves: FxHashMap::default(),
        field_starts: FxHashMap::default(),
    };
    for op in ops {
        flattener.flatten(op)?;
    }
    Ok(())
}

fn has_struct(op: Op<'_>) -> bool {
    if let Some(function) = Function::of(op) {
        let (params, results) = function.signature();
        return params.into_iter().chain(results).any(types::is_struct);
    }
    let arguments = op.blocks().flat_map(Block::arguments);
    let mut values = op.operands().chain(op.results()).chain(arguments);
    values.any(|value| types::is_struct(value.ty()))
}

/// The types of the leaves of all these types.
fn leaf_types<'c>(of: impl IntoIterator<Item = Type<'c>>) -> Vec<Type<'c>> {
    fn gather<'c>(ty: Type<'c>, leaves: &mut Vec<Type<'c>>) {
        if types::is_struct(ty) {
            types::fields(ty).for_each(|field| gather(field, leaves));
        } else {
            leaves.push(ty);
        }
    }
    let mut leaves = Vec::new();
    for ty in of {
        gather(ty, &mut leaves);
    }
    leaves
}

/// What a function with these results returns instead: their leaves.
///
/// C takes each leaf of a struct through a pointer, but a lone scalar would be returned by value. So a
/// struct of one scalar leaves its function as a vector of one element.
fn returned_types(results: Vec<Type<'_>>) -> Vec<Type<'_>> {
    let is_struct = results.iter().copied().any(types::is_struct);
    let leaves = leaf_types(results);
    match leaves[..] {
        [leaf] if is_struct && leaf.rank() == Some(0) => {
            vec![toy_mlir::types::tensor(&[1], leaf.element())]
        }
        _ => leaves,
    }
}

/// The same leaves, with a `toy.reshape` of each that does not have its type.
fn reshape_all<'c>(b: Builder<'c>, leaves: Vec<Value<'c>>, types: &[Type<'c>]) -> Vec<Value<'c>> {
    let reshape = |(leaf, &ty): (Value<'c>, &Type<'c>)| {
        if leaf.ty() == ty {
            leaf
        } else {
            toy::reshape(b, leaf, ty)
        }
    };
    leaves.into_iter().zip(types).map(reshape).collect()
}

/// A `toy.constant` for each leaf of a constant struct.
fn build_constants<'c>(b: Builder<'c>, constant: Attribute<'c>, leaves: &mut Vec<Value<'c>>) {
    if let Some(elements) = constant.as_elements() {
        leaves.push(toy::constant(b, elements));
    }
    for field in constant.as_array().unwrap_or_default() {
        build_constants(b, field, leaves);
    }
}

struct Flattener<'c> {
    ir: Ir<'c>,
    /// The operations that are still to be replaced.
    pending: FxHashSet<Op<'c>>,
    leaves: FxHashMap<Value<'c>, Vec<Value<'c>>>,
    /// For each type of struct, where each field starts among its leaves, and where the last ends.
    field_starts: FxHashMap<usize, Vec<usize>>,
}

impl<'c> Flattener<'c> {
    #[expect(
        clippy::wildcard_enum_match_arm,
        reason = "an operation that is not listed is refused"
    )]
    fn flatten(&mut self, op: Op<'c>) -> Result<(), Error> {
        let Some(toy_op) = OpView::of(op) else {
            let fault = "uses a struct across the boundary of another dialect";
            return Err(Error::lowering(op, fault));
        };
        let mut definitions = op.operands().filter_map(Value::definition);
        if let Some(late) = definitions.find(|op| self.pending.contains(op)) {
            return Err(checks::too_late(late));
        }
        let b = self.ir.before(op);
        // To list all the leaves for each field would be quadratic.
        if let OpView::StructAccess(input, index) = toy_op {
            let field = self.field(input, index);
            self.replace(op, field);
            return Ok(());
        }
        let operands = self.leaves_of(op.operands());
        let types = leaf_types(op.results().map(Value::ty));
        let mut results = Vec::new();
        match toy_op {
            OpView::StructConstant(fields) => build_constants(b, fields, &mut results),
            OpView::StructMake | OpView::Cast(_) => results = operands,
            OpView::Assign(_, new) => results = self.leaves_of([new]),
            OpView::Call(callee) => {
                let returned = returned_types(op.results().map(Value::ty).collect());
                let call = func::call(b, callee, &operands, &returned);
                results = reshape_all(b, call.results().collect(), &types);
            }
            OpView::For(count) => {
                let flat = toy::for_loop(b, count, &operands, &types);
                results = self.move_blocks(op, flat);
            }
            OpView::Extension(Extension::Repeat(count)) => {
                let flat = toy::repeat(b, count, &operands[1..], &types);
                results = self.move_blocks(op, flat);
            }
            OpView::Extension(Extension::While(..)) => {
                results = self.move_blocks(op, toy::while_loop(b, &operands, &types));
            }
            OpView::Extension(Extension::If(condition, ..)) => {
                results = self.move_blocks(op, toy::branch(b, condition, &types));
            }
            OpView::Func(function) => {
                let (params, results) = function.signature();
                let flat = declare(b, function, &leaf_types(params), &returned_types(results));
                if let Some(body) = function.body() {
                    self.move_body(body, flat.add_body());
                }
            }
            OpView::Yield => toy::yield_values(b, &operands),
            OpView::Return => {
                let returned = returned_types(op.operands().map(Value::ty).collect());
                func::return_values(b, &reshape_all(b, operands, &returned));
            }
            _ => return Err(Error::lowering(op, "cannot take a struct")),
        }
        self.replace(op, results);
        Ok(())
    }

    fn replace(&mut self, op: Op<'c>, leaves: Vec<Value<'c>>) {
        self.define(op.results(), leaves);
        self.pending.remove(&op);
        self.ir.erase(op);
    }

    fn leaves_of(&self, values: impl IntoIterator<Item = Value<'c>>) -> Vec<Value<'c>> {
        let mut all = Vec::new();
        for value in values {
            match self.leaves.get(&value) {
                Some(leaves) => all.extend(leaves),
                None => all.push(value),
            }
        }
        all
    }

    /// Gives each of the old values its share of the leaves.
    fn define(&mut self, old: impl Iterator<Item = Value<'c>>, leaves: Vec<Value<'c>>) {
        let mut rest = leaves.as_slice();
        for value in old {
            let own;
            (own, rest) = rest.split_at(leaf_types([value.ty()]).len());
            if types::is_struct(value.ty()) {
                self.leaves.insert(value, own.to_vec());
            } else {
                value.replace_with(own[0]);
            }
        }
    }

    fn field(&mut self, input: Value<'c>, index: usize) -> Vec<Value<'c>> {
        let starts = self.field_starts.entry(input.ty().key());
        let starts = starts.or_insert_with(|| {
            let mut starts = vec![0];
            for (index, field) in types::fields(input.ty()).enumerate() {
                starts.push(starts[index] + leaf_types([field]).len());
            }
            starts
        });
        self.leaves[&input][starts[index]..starts[index + 1]].to_vec()
    }

    /// Gives a new loop or branch the blocks of the old one. Returns its results.
    fn move_blocks(&mut self, old: Op<'c>, new: Op<'c>) -> Vec<Value<'c>> {
        for (old, new) in old.blocks().zip(new.blocks()) {
            self.move_body(old, new);
        }
        new.results().collect()
    }

    fn move_body(&mut self, old: Block<'c>, new: Block<'c>) {
        self.define(old.arguments(), new.arguments().collect());
        let end = self.ir.builder().end_of(new);
        for op in old.ops() {
            end.take(op);
        }
    }
}
