//! How tensors pass in and out of a function: as C would pass them.
//!
//! ```text
//! func.func @f(%a: tensor<4xf32>, %s: tensor<f32>) -> tensor<4xf32>
//! func.func @f(%a: memref<4xf32>, %s: f32, %result: memref<4xf32>)
//! ```
//!
//! A scalar is passed by value and any other tensor as a buffer, which the callee only reads. A lone
//! scalar is returned, and other results go to buffers that follow the parameters.

use super::statement::{Body, Kind};
use crate::structured::known_shape;
use melior::ir::TypeLike;
use rustc_hash::FxHashMap;
use toy_emit::{
    func::{self, Func},
    marks::Marks,
};
use toy_mlir::{Ir, Type, TypeExt, types};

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
pub(super) struct Boundaries<'c>(FxHashMap<&'c str, Func<'c>>);

impl<'c> Boundaries<'c> {
    /// A function keeps its tensors if anything but a call in one of the `bodies` refers to it.
    pub(super) fn choose(ir: Ir<'c>, functions: &[Func<'c>], bodies: &[Body<'c>]) -> Self {
        let fitting = functions.iter().filter(|&&function| fits(function));
        let mut chosen: FxHashMap<_, _> = fitting
            .map(|&function| (function.name(), function))
            .collect();
        if chosen.is_empty() {
            return Self(chosen);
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
        Self(chosen)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Whether this is the body of such a function.
    pub(super) fn has_body(&self, body: &Body<'c>) -> bool {
        Func::of(body.block.owner())
            .is_some_and(|function| self.0.get(function.name()) == Some(&function))
    }

    /// Gives each function its new type, once its body and its calls have been lowered.
    pub(super) fn retype(&self, ir: Ir<'c>) {
        let b = ir.builder();
        for function in self.0.values() {
            let (params, results) = function.signature();
            let mut inputs: Vec<_> = params.iter().copied().map(parameter_type).collect();
            let mut outputs = Vec::new();
            if returns_in_buffers(&results) {
                inputs.extend(results.into_iter().map(buffer_type));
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
