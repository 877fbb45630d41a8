//! `toy.func`, and what its attributes mean.

use crate::ops;
use melior::ir::attribute::{ArrayAttribute, StringAttribute, TypeAttribute};
use toy_mlir::{AttributeExt, Block, Context, Op, Type, TypeExt, types};

const EXPORT: &str = "toy.export";

/// A `toy.func`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Function<'c>(Op<'c>);

impl<'c> Function<'c> {
    /// `None` if the operation is anything else.
    pub fn of(op: Op<'c>) -> Option<Self> {
        (op.name() == ops::FUNC).then_some(Self(op))
    }

    /// The operation.
    pub fn op(self) -> Op<'c> {
        self.0
    }

    /// The name, without `@`.
    pub fn name(self) -> &'c str {
        self.0
            .attribute("sym_name")
            .and_then(AttributeExt::as_str)
            .unwrap_or_default()
    }

    /// The body; none for a C function.
    pub fn body(self) -> Option<Block<'c>> {
        self.0.blocks().next()
    }

    /// The types of the parameters, and of the results.
    pub fn signature(self) -> (Vec<Type<'c>>, Vec<Type<'c>>) {
        let ty = self
            .0
            .attribute("function_type")
            .and_then(AttributeExt::as_type);
        ty.and_then(TypeExt::signature).unwrap_or_default()
    }

    /// Whether C may call it. Visibility does not say: before chapter 4, all functions are public.
    pub fn is_export(self) -> bool {
        self.0.attribute(EXPORT).is_some()
    }

    /// The names of an export's parameters in its C header. Those for the tensors of a struct result follow its own.
    pub fn parameter_names(self) -> Vec<&'c str> {
        let names = self
            .0
            .attribute(EXPORT)
            .and_then(AttributeExt::as_array)
            .unwrap_or_default();
        names.into_iter().filter_map(AttributeExt::as_str).collect()
    }

    /// Whether it is `main` or an export, and so is needed even if nothing calls it.
    pub fn is_entry(self) -> bool {
        self.body().is_some() && (self.is_export() || self.name() == "main")
    }

    pub(crate) fn set_name(self, context: &'c Context, name: &str) {
        self.0
            .set_attribute("sym_name", StringAttribute::new(context, name));
    }

    pub(crate) fn set_signature(
        self,
        context: &'c Context,
        params: &[Type<'c>],
        results: &[Type<'c>],
    ) {
        self.0.set_attribute(
            "function_type",
            TypeAttribute::new(types::function(context, params, results)),
        );
    }

    pub(crate) fn set_private(self, context: &'c Context) {
        self.0
            .set_attribute("sym_visibility", StringAttribute::new(context, "private"));
    }

    pub(crate) fn set_export<'a>(
        self,
        context: &'c Context,
        params: impl Iterator<Item = &'a str>,
    ) {
        let names: Vec<_> = params
            .map(|name| StringAttribute::new(context, name).into())
            .collect();
        self.0
            .set_attribute(EXPORT, ArrayAttribute::new(context, &names));
    }
}
