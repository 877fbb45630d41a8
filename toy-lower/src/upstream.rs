//! Readies functions on tensors from MLIR's own dialects for MLIR's own bufferization.
//!
//! A public function gets C's calling convention, as a Toy export has, by way of a wrapper:
//!
//! ```text
//! func.func @f(%a: tensor<4xi32>, %s: tensor<f32>) -> tensor<4xi32>
//! func.func @f(%a: memref<4xi32>, %s: f32, %result: memref<4xi32>)
//! ```
//!
//! A function on tensors that is only declared is a C function, and is wrapped the other way round.
//! Buffers that are there already belong to whoever wrote them, and are marked to be left alone.

mod contents;
mod frees;
mod loops;
mod survey;

pub use contents::Contents;
pub use survey::Upstream;

use melior::ir::TypeLike;
use toy_emit::{
    Symbols,
    func::{self, Func},
    marks::{self, Marks},
    memref, tensor,
};
use toy_mlir::{Action, Ir, Pass, PassError, Type, TypeExt, Value, types};
use toy_native::names;

/// `toy-prepare-bufferize`
pub(crate) static PREPARE_BUFFERIZE: Pass = Pass {
    name: "toy-prepare-bufferize",
    summary: "Gives public functions on upstream tensors the calling convention of an export.",
    options: &[],
    dialects: &["bufferization", "func", "memref", "tensor"],
    action: Action::Edit(|ir, _| prepare_bufferize(ir)),
};

fn needs_wrapper(function: Func<'_>) -> bool {
    let (params, results) = function.signature();
    let is_array = |ty: &Type<'_>| ty.is_shaped() && !ty.is_vector();
    let is_fixed = |ty: &Type<'_>| !is_array(ty) || ty.shape().is_some();
    let fits_a_buffer = |ty: &Type<'_>| is_array(ty) || memref::can_hold(*ty);
    let can_wrap = params.iter().chain(&results).all(is_fixed)
        && (results.len() == 1 || results.iter().all(fits_a_buffer));
    let is_foreign_to_c =
        params.iter().any(|ty| ty.is_tensor()) || results.iter().any(is_array) || results.len() > 1;
    let is_import =
        function.body().is_none() && params.iter().chain(&results).any(|ty| ty.is_tensor());
    can_wrap && (is_import || function.is_export() && is_foreign_to_c)
}

fn prepare_bufferize(ir: Ir<'_>) -> Result<(), PassError> {
    frees::leave_to_mlir(ir);
    for op in ir.module().descendants() {
        // A buffer that is returned passes to the caller, and must be freed there.
        if memref::is_dealloc(op)
            || memref::is_alloc(op) && !op.result().users().into_iter().any(func::is_return)
        {
            tensor::set_manual(ir.builder(), op);
        }
    }
    loops::replace_poison(ir);
    loops::separate_buffers(ir);
    for function in Func::all(ir.module()) {
        // MLIR takes a function that it cannot see into to write to its tensors. These helpers do not.
        let is_helper = ["printMemref", "verifyMemRef"]
            .iter()
            .any(|stem| function.name().starts_with(stem));
        if is_helper && function.body().is_none() {
            Marks::of_params(function).mark_tensors_read(ir.builder());
        }
    }
    let mut symbols = Symbols::new(ir);
    frees::hide_lenders(ir, &mut symbols);
    for function in Func::all(ir.module())
        .into_iter()
        .filter(|&function| needs_wrapper(function))
    {
        let name = function.name();
        function.set_private(ir.builder());
        // MLIR names `_mlir_ciface_NAME` after the function, so that keeps its name for now.
        if function.has_c_interface() && function.body().is_some() {
            wrap_export(ir, function, &names::stand_in(name));
            continue;
        }
        function
            .0
            .rename_symbol(name, &symbols.fresh(name), ir.module());
        if function.body().is_some() {
            wrap_export(ir, function, name)
        } else {
            wrap_import(ir, function, name)
        }
    }
    Ok(())
}

fn is_scalar_tensor(ty: Type<'_>) -> bool {
    ty.is_tensor() && ty.rank() == Some(0)
}

fn buffer_for(ty: Type<'_>) -> Type<'_> {
    match ty.shape().filter(|_| !ty.is_vector()) {
        Some(shape) => types::memref(&shape, ty.element()),
        None => types::memref(&[], ty),
    }
}

/// A function's signature as C sees it.
struct CSignature<'c> {
    inputs: Vec<Type<'c>>,
    /// The result, if it is not written to one of the inputs.
    by_value: Option<Type<'c>>,
}

impl<'c> CSignature<'c> {
    fn of(function: Func<'c>) -> Self {
        let (params, results) = function.signature();
        let by_value = match results[..] {
            [ty] if is_scalar_tensor(ty) => Some(ty.element()),
            [ty] if !ty.is_tensor() && !ty.is_mem_ref() => Some(ty),
            _ => None,
        };
        let for_c = |&ty: &Type<'c>| match ty {
            _ if is_scalar_tensor(ty) => ty.element(),
            _ if ty.is_tensor() => buffer_for(ty),
            _ => ty,
        };
        let outputs = results
            .iter()
            .filter(|_| by_value.is_none())
            .map(|&ty| buffer_for(ty));
        Self {
            inputs: params.iter().map(for_c).chain(outputs).collect(),
            by_value,
        }
    }
}

/// Gives a declared function a body, which calls the C function `name`.
fn wrap_import<'c>(ir: Ir<'c>, function: Func<'c>, name: &str) {
    let CSignature { inputs, by_value } = CSignature::of(function);
    let import = Func::new(ir.before(function.0), name, &inputs, by_value.as_slice());
    function.move_c_interface(import);
    marks::copy_widening(ir.builder(), function, import);
    let body = function.add_body();
    let b = ir.before(function.0).end_of(body);
    let argument = |value: Value<'c>| match value.ty() {
        ty if is_scalar_tensor(ty) => tensor::to_scalar(b, value),
        ty if ty.is_tensor() => tensor::to_buffer(b, value),
        _ => value,
    };
    let outputs: Vec<_> = inputs[body.arguments().len()..]
        .iter()
        .map(|&ty| memref::alloc_of(b, ty).result())
        .collect();
    let call = import.call(
        b,
        &body
            .arguments()
            .map(argument)
            .chain(outputs.iter().copied())
            .collect::<Vec<_>>(),
    );
    let result = |(value, ty): (Value<'c>, Type<'c>)| match by_value {
        Some(_) if ty.is_tensor() => tensor::from_scalar(b, value, ty),
        None if ty.is_tensor() => tensor::from_buffer(b, value),
        None if !ty.is_mem_ref() => memref::load(b, value, &[]),
        _ => value,
    };
    func::return_values(
        b,
        &call
            .results()
            .chain(outputs)
            .zip(function.signature().1)
            .map(result)
            .collect::<Vec<_>>(),
    );
}

/// Adds a public function `name` for C, which calls `inner`.
fn wrap_export<'c>(ir: Ir<'c>, inner: Func<'c>, name: &str) {
    let (params, CSignature { inputs, by_value }) = (inner.signature().0, CSignature::of(inner));
    let wrapper = Func::new(ir.before(inner.0), name, &inputs, by_value.as_slice());
    wrapper.set_public();
    marks::copy_widening(ir.builder(), inner, wrapper);
    let is_input = |index: usize| {
        params
            .get(index)
            .is_some_and(|&ty| ty.is_tensor() && !is_scalar_tensor(ty))
    };
    let names = inner.c_parameter_names(params.len(), inputs.len());
    wrapper.describe_parameters(
        ir.builder(),
        &names,
        &(0..inputs.len()).map(is_input).collect::<Vec<_>>(),
    );

    let body = wrapper.add_body();
    let b = ir.before(inner.0).end_of(body);
    let argument = |(index, &ty): (usize, &Type<'c>)| match body.argument(index) {
        value if is_scalar_tensor(ty) => tensor::from_scalar(b, value, ty),
        value if ty.is_tensor() => tensor::from_buffer(b, value),
        value => value,
    };
    let call = inner.call(
        b,
        &params.iter().enumerate().map(argument).collect::<Vec<_>>(),
    );
    for (result, output) in call.results().zip(body.arguments().skip(params.len())) {
        match result.ty() {
            ty if ty.is_tensor() => tensor::store(b, result, output),
            ty if ty.is_mem_ref() => memref::copy(b, result, output),
            _ => memref::store(b, result, output, &[]),
        }
    }
    let returned = by_value.map(|_| {
        if call.result().ty().is_tensor() {
            tensor::to_scalar(b, call.result())
        } else {
            call.result()
        }
    });
    func::return_values(b, returned.as_slice());
}
