//! How tensors pass in and out of a function: as C would pass them.
//!
//! ```text
//! func.func @f(%a: tensor<4xf32>, %s: tensor<f32>) -> tensor<4xf32>
//! func.func @f(%a: memref<4xf32>, %s: f32, %result: memref<4xf32>)
//! ```
//!
//! A scalar is passed by value and any other tensor as a buffer, which the callee only reads. A lone
//! scalar is returned, and other results go to buffers that follow the parameters.
//!
//! A private function that returns a new version of a parameter updates that in place instead. It is then
//! for the caller to copy the argument, if it still needs the old value.

use super::{
    lineage,
    statement::{Body, Kind},
};
use crate::structured::known_shape;
use melior::ir::TypeLike;
use rustc_hash::{FxHashMap, FxHashSet};
use toy_emit::{
    func::{self, Func},
    marks::Marks,
    with_stack,
};
use toy_mlir::{Ir, Type, TypeExt, Value, types};

fn is_scalar(ty: Type<'_>) -> bool {
    ty.is_tensor() && ty.rank() == Some(0)
}

pub(super) fn buffer_type(tensor: Type<'_>) -> Type<'_> {
    types::memref(
        &tensor.shape().expect("the shape is known"),
        tensor.element(),
    )
}

/// What stands for a parameter of this type.
pub(super) fn parameter_type(ty: Type<'_>) -> Type<'_> {
    if is_scalar(ty) {
        ty.element()
    } else if ty.is_tensor() {
        buffer_type(ty)
    } else {
        ty
    }
}

/// Whether results of these types go to the caller's buffers.
pub(super) fn returns_in_buffers(results: &[Type<'_>]) -> bool {
    match results {
        [] => false,
        &[only] => only.is_tensor() && !is_scalar(only),
        _ => true,
    }
}

/// The functions that get that convention.
#[derive(Default)]
pub(super) struct Boundaries<'c> {
    functions: FxHashMap<&'c str, Func<'c>>,
    /// For each result of a function, the parameter in whose buffer it comes back.
    updates: FxHashMap<&'c str, Vec<Option<usize>>>,
}

impl<'c> Boundaries<'c> {
    /// A function keeps its tensors if anything but a call in one of the `bodies` refers to it.
    pub(super) fn choose(ir: Ir<'c>, functions: &[Func<'c>], bodies: &[Body<'c>]) -> Self {
        let fitting = functions.iter().filter(|&&function| fits(function));
        let mut chosen: FxHashMap<_, _> = fitting
            .map(|&function| (function.name(), function))
            .collect();
        if chosen.is_empty() {
            return Self::default();
        }
        let mut unseen = FxHashMap::<_, isize>::default();
        for op in ir.module().descendants() {
            if let Some(name) = func::as_call(op).or_else(|| func::as_address(op)) {
                *unseen.entry(name).or_default() += 1;
            }
        }
        for body in bodies {
            body.walk(&mut |statement| {
                if let Kind::Call(name) = statement.kind {
                    *unseen.entry(name).or_default() -= 1;
                }
            });
        }
        chosen.retain(|name, _| unseen.get(name).is_none_or(|&count| count == 0));
        let mut this = Self {
            functions: chosen,
            ..Self::default()
        };
        let named = bodies
            .iter()
            .filter_map(|body| Some((this.function_of(body)?.name(), body)));
        let named: FxHashMap<_, _> = named.collect();
        for function in functions {
            this.find_updates(function.name(), &named);
        }
        this
    }

    /// Callees come first, since a parameter may be updated by way of a call.
    fn find_updates(&mut self, name: &'c str, bodies: &FxHashMap<&'c str, &Body<'c>>) {
        let (Some(body), false) = (bodies.get(name), self.updates.contains_key(name)) else {
            return;
        };
        // A recursive call finds this.
        self.updates.insert(name, Vec::new());
        if self.functions[name].is_public() {
            return;
        }
        body.walk(&mut |statement| {
            if let Kind::Call(callee) = statement.kind {
                with_stack(|| self.find_updates(callee, bodies));
            }
        });
        let is_parameter =
            |value: Value<'c>| value.definition().is_none() && value.block() == body.block;
        let mut updated = FxHashSet::default();
        let parameter = |result: Value<'c>| {
            if !result.ty().is_tensor() || is_scalar(result.ty()) {
                return None;
            }
            let origins = lineage::origins(result, self, is_parameter);
            origins
                .into_iter()
                .map(Value::position)
                .find(|&position| updated.insert(position))
        };
        let results = body
            .block
            .terminator()
            .into_iter()
            .flat_map(|end| end.operands());
        let updates = results.map(parameter).collect();
        self.updates.insert(name, updates);
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.functions.contains_key(name)
    }

    /// The parameter that a function updates in place, to give this result.
    pub(super) fn updated_parameter(&self, name: &str, result: usize) -> Option<usize> {
        *self.updates.get(name)?.get(result)?
    }

    /// All such parameters.
    pub(super) fn updated_parameters(&self, name: &str) -> FxHashSet<usize> {
        self.updates
            .get(name)
            .into_iter()
            .flatten()
            .flatten()
            .copied()
            .collect()
    }

    /// The types of the buffers that follow a function's parameters.
    fn outputs(&self, name: &str, results: &[Type<'c>]) -> Vec<Type<'c>> {
        let own =
            (0..results.len()).filter(|&result| self.updated_parameter(name, result).is_none());
        own.map(|result| buffer_type(results[result])).collect()
    }

    /// The function, if this is the body of such a one.
    pub(super) fn function_of(&self, body: &Body<'c>) -> Option<Func<'c>> {
        Func::of(body.block.owner())
            .filter(|function| self.functions.get(function.name()) == Some(function))
    }

    /// Gives each function its new type, once its body and its calls have been lowered.
    pub(super) fn retype(&self, ir: Ir<'c>) {
        let b = ir.builder();
        for function in self.functions.values() {
            let (params, results) = function.signature();
            let mut inputs: Vec<_> = params.iter().copied().map(parameter_type).collect();
            let mut outputs = Vec::new();
            if returns_in_buffers(&results) {
                inputs.extend(self.outputs(function.name(), &results));
            } else {
                outputs.extend(results.into_iter().map(parameter_type));
            }
            function.set_signature(b, &inputs, &outputs);
            Marks::of_params(*function).fit(b);
            Marks::of_results(*function).fit(b);
            if function.is_export() {
                let names = function.c_parameter_names(params.len(), inputs.len());
                let mut is_read_only: Vec<_> = params
                    .iter()
                    .map(|&ty| ty.is_tensor() && !is_scalar(ty))
                    .collect();
                is_read_only.resize(inputs.len(), false);
                function.describe_parameters(b, &names, &is_read_only);
            }
        }
    }
}

fn fits(function: Func<'_>) -> bool {
    let (params, results) = function.signature();
    let mut tensors = params
        .iter()
        .chain(&results)
        .filter(|ty| ty.is_tensor())
        .peekable();
    let has_plain_results = match results[..] {
        [only] => !only.is_shaped() || only.is_tensor(),
        _ => results.iter().all(|ty| ty.is_tensor()),
    };
    tensors.peek().is_some()
        && tensors.all(|&ty| known_shape(ty).is_some())
        && has_plain_results
        && function.0.blocks().all(|block| block.terminator().is_some_and(func::is_return))
        && function.0.blocks().count() <= 1
        // MLIR's C interface has a convention of its own.
        && !function.has_c_interface()
}
