//! The functions that the pass makes.
//!
//! While it runs they take and return lists of tensors. A `toy.func` may have only one result, so in the end
//! each list of several becomes a struct.

use super::{errors, flatten, regions};
use crate::{
    Function, build, passes::call_graph::callee_name, shapes, types, verify::types_of, with_stack,
};
use melior::ir::{attribute::FlatSymbolRefAttribute, operation::OperationBuilder};
use rustc_hash::{FxHashMap, FxHashSet};
use toy_ast::Diagnostic;
use toy_mlir::{AttributeExt, Builder, Ir, Op, Type, Value};

pub(super) struct Functions<'c> {
    pub(super) ir: Ir<'c>,
    by_name: FxHashMap<&'c str, Function<'c>>,
    /// The names of the module's symbols, of any dialect.
    taken: FxHashSet<&'c str>,
    /// Each new function, with the one of the program that it is named after.
    origins: FxHashMap<Function<'c>, Function<'c>>,
    flat: FxHashMap<Function<'c>, Function<'c>>,
    sizes: FxHashMap<Function<'c>, usize>,
}

/// A call, with however many results.
pub(super) fn call<'c>(b: Builder<'c>, callee: Function<'c>, arguments: &[Value<'c>]) -> Op<'c> {
    let op = OperationBuilder::new(build::ods::toy::GenericCallOperation::name(), b.location())
        .add_operands(&Value::list(arguments))
        .add_results(&callee.signature().1);
    let op = b.insert(op.build().expect("the results' types are given"));
    op.set_attribute(
        "callee",
        FlatSymbolRefAttribute::new(b.context(), callee.name()),
    );
    op
}

impl<'c> Functions<'c> {
    pub(super) fn new(ir: Ir<'c>) -> Self {
        let ops = || ir.module().body().ops();
        Self {
            ir,
            by_name: ops()
                .filter_map(Function::of)
                .map(|function| (function.name(), function))
                .collect(),
            taken: ops()
                .filter_map(|op| op.attribute("sym_name")?.as_str())
                .collect(),
            origins: FxHashMap::default(),
            flat: FxHashMap::default(),
            sizes: FxHashMap::default(),
        }
    }

    fn named_by(&self, op: Op<'c>) -> Option<Function<'c>> {
        self.by_name.get(callee_name(op)?).copied()
    }

    /// The function of a call or a gradient, which must take exactly the operands' types.
    pub(super) fn callee(&self, op: Op<'c>) -> Result<Function<'c>, Diagnostic> {
        let fits = |callee: &Function<'c>| {
            let (params, results) = callee.signature();
            shapes::all_concrete(op)
                && params == types_of(op.operands())
                && results.into_iter().all(types::is_concrete)
        };
        self.named_by(op)
            .filter(fits)
            .ok_or_else(|| errors::not_inferred(op))
    }

    /// How many operations a function would have with all its calls inlined.
    pub(super) fn size(&mut self, function: Function<'c>) -> usize {
        if let Some(&known) = self.sizes.get(&function) {
            return known;
        }
        let mut size = 0usize;
        for op in function.op().descendants() {
            let inlined = self
                .named_by(op)
                .map_or(0, |callee| with_stack(|| self.size(callee)));
            size = size.saturating_add(inlined).saturating_add(1);
        }
        self.sizes.insert(function, size);
        size
    }

    /// The copy of a function that has no structs. A C function has none anyway.
    pub(super) fn flat(&mut self, function: Function<'c>) -> Result<Function<'c>, Diagnostic> {
        if function.body().is_none() {
            return Ok(function);
        }
        if let Some(&known) = self.flat.get(&function) {
            return Ok(known);
        }
        let flat = with_stack(|| flatten::function(self, function))?;
        self.flat.insert(function, flat);
        Ok(flat)
    }

    /// A function that only returns, named after `model`.
    pub(super) fn declare(
        &mut self,
        model: Function<'c>,
        suffix: &str,
        params: &[Type<'c>],
    ) -> Function<'c> {
        let b = self.ir.before(model.op());
        let function = build::func(b, "", params, &[]);
        function.set_private(b.context());
        build::return_value(b.end_of(function.op().add_block(0, params)), None);
        self.register(function, model, suffix)
    }

    pub(super) fn copy(&mut self, model: Function<'c>, suffix: &str) -> Function<'c> {
        let copy = self.ir.before(model.op()).copy(model.op());
        self.register(Function::of(copy).expect("it is a function"), model, suffix)
    }

    fn register(&mut self, new: Function<'c>, model: Function<'c>, suffix: &str) -> Function<'c> {
        let origin = self.origins.get(&model).copied().unwrap_or(model);
        let mut name = format!("{}.{suffix}", origin.name());
        let mut number = 0;
        while self.taken.contains(name.as_str()) {
            number += 1;
            name = format!("{}.{suffix}.{number}", origin.name());
        }
        new.set_name(self.ir.context(), &name);
        self.taken.insert(new.name());
        self.by_name.insert(new.name(), new);
        self.origins.insert(new, origin);
        new
    }

    /// Makes a function return these values, and take what its body does.
    pub(super) fn set_results(&self, function: Function<'c>, results: &[Value<'c>]) {
        let body = function.op().body();
        regions::set_end(self.ir, body, results);
        let results = types_of(results.iter().copied());
        function.set_signature(self.ir.context(), &types_of(body.arguments()), &results);
    }

    /// Makes the new functions, and their calls, valid.
    pub(super) fn finish(self) -> Result<(), Diagnostic> {
        let context = self.ir.context();
        for function in self.ir.module().body().ops().filter_map(Function::of) {
            if !self.origins.contains_key(&function) {
                continue;
            }
            function
                .op()
                .descendants()
                .into_iter()
                .try_for_each(errors::require_within_limits)?;
            let end = regions::end(function.op().body());
            let results: Vec<_> = end.operands().collect();
            if results.len() > 1 {
                let ty = types::structure(context, &types_of(end.operands()));
                self.set_results(
                    function,
                    &[build::struct_make(self.ir.before(end), &results, ty)],
                );
            }
        }
        for op in self.ir.module().descendants() {
            if op.results().len() > 1
                && let Some(callee) = self.named_by(op)
            {
                let b = self.ir.before(op);
                let whole = call(b, callee, &op.operands().collect::<Vec<_>>()).result();
                self.ir.replace(op, &flatten::leaves(b, whole));
            }
        }
        Ok(())
    }
}
