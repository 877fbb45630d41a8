//! `spirv`: the attributes that give a kernel its interface, and those that the conversion leaves out.
//!
//! MLIR's C API cannot build the dialect's attributes, so each is parsed.

use crate::{gpu::Kernel, op, symbol_name};
use melior::ir::{
    Identifier,
    attribute::{ArrayAttribute, DictionaryAttribute, FlatSymbolRefAttribute, IntegerAttribute},
    r#type::MemRefType,
};
use toy_mlir::{Attribute, AttributeExt, Builder, Op, Type, types};

fn parse<'c>(b: Builder<'c>, text: &str) -> Attribute<'c> {
    Attribute::parse(b.context(), text).expect("the attribute is well formed")
}

/// Where a variable lives.
#[derive(Clone, Copy, Debug)]
pub enum StorageClass {
    PushConstant,
    StorageBuffer,
    Workgroup,
}

pub fn memory<'c>(
    b: Builder<'c>,
    class: StorageClass,
    shape: &[usize],
    element: Type<'c>,
) -> Type<'c> {
    let space = parse(b, &format!("#spirv.storage_class<{class:?}>"));
    let shape: Vec<_> = shape.iter().map(|&size| size as i64).collect();
    MemRefType::new(element, &shape, None, Some(space)).into()
}

/// Makes a kernel an entry point, whose parameters are the bindings of the first descriptor set.
pub fn set_interface<'c>(b: Builder<'c>, kernel: Kernel<'c>, workgroup_size: &[usize]) {
    let abi = format!("#spirv.entry_point_abi<workgroup_size = {workgroup_size:?}>");
    kernel
        .0
        .set_attribute("spirv.entry_point_abi", parse(b, &abi));
    let binding = |number| {
        let name = Identifier::new(b.context(), "spirv.interface_var_abi");
        let abi = parse(b, &format!("#spirv.interface_var_abi<(0, {number})>"));
        DictionaryAttribute::new(b.context(), &[(name, abi)]).into()
    };
    let bindings: Vec<_> = (0..kernel.parameters().len()).map(binding).collect();
    kernel
        .0
        .set_attribute("arg_attrs", ArrayAttribute::new(b.context(), &bindings));
}

/// The name of the `gpu.module` from which `op` was converted, if it is a `spirv.module`.
pub fn as_module(op: Op<'_>) -> Option<&str> {
    (op.name() == "spirv.module")
        .then(|| symbol_name(op))??
        .strip_prefix("__spv__")
}

/// The function, if `op` is a `spirv.EntryPoint`.
pub fn as_entry_point(op: Op<'_>) -> Option<&str> {
    (op.name() == "spirv.EntryPoint")
        .then(|| op.attribute("fn"))??
        .as_str()
}

fn is_variable(op: Op<'_>, class: StorageClass) -> bool {
    let ty = op.attribute("type").and_then(AttributeExt::as_type);
    // The C API cannot take a pointer's type apart.
    op.name() == "spirv.GlobalVariable"
        && ty.is_some_and(|ty| ty.to_string().ends_with(&format!("{class:?}>")))
}

/// Push constants are in no descriptor set. If `op` is their variable, this takes it out of its one.
pub fn unbind_push_constants(op: Op<'_>) {
    if is_variable(op, StorageClass::PushConstant) {
        op.remove_attribute("binding");
        op.remove_attribute("descriptor_set");
    }
}

/// If `op` is the variable of a buffer, says that another may be the same memory. A driver would take it not to be.
pub fn allow_aliasing<'c>(b: Builder<'c>, op: Op<'c>) {
    if is_variable(op, StorageClass::StorageBuffer) {
        op.set_attribute("aliased", Attribute::unit(b.context()));
    }
}

/// If `op` is arithmetic on floats, forbids a driver to fuse it with another or to reorder it.
pub fn forbid_contraction<'c>(b: Builder<'c>, op: Op<'c>) {
    if matches!(
        op.name(),
        "spirv.FAdd"
            | "spirv.FSub"
            | "spirv.FMul"
            | "spirv.FDiv"
            | "spirv.FNegate"
            | "spirv.GL.Fma"
    ) {
        op.set_attribute("no_contraction", Attribute::unit(b.context()));
    }
}

/// `spirv.ExecutionMode`, for floats of one width.
pub fn set_float_mode(b: Builder<'_>, function: &str, mode: &str, bits: usize) {
    let op = op(b, "spirv.ExecutionMode", &[], &[]);
    op.set_attribute("fn", FlatSymbolRefAttribute::new(b.context(), function));
    op.set_attribute(
        "execution_mode",
        parse(b, &format!("#spirv.execution_mode<{mode}>")),
    );
    let width = IntegerAttribute::new(types::int(b.context(), 32), bits as i64).into();
    op.set_attribute("values", ArrayAttribute::new(b.context(), &[width]));
}

/// An operation of `GLSL.std.450`, with the operands and the type of `original`.
pub fn extended<'c>(b: Builder<'c>, name: &str, original: Op<'c>) -> Op<'c> {
    let operands: Vec<_> = original.operands().collect();
    op(
        b,
        &format!("spirv.GL.{name}"),
        &operands,
        &[original.result().ty()],
    )
}
