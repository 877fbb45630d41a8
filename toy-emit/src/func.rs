//! `func`: functions and calls.

use crate::{
    is_public, llvm,
    marks::{Marks, READ_ONLY},
    op, op_with_regions, string, symbol_name,
    version::TARGET_CPU,
};
use melior::ir::attribute::{ArrayAttribute, FlatSymbolRefAttribute, TypeAttribute};
use toy_mlir::{AttributeExt, Block, Builder, Op, Type, TypeExt, Value, types};

const CALL: &str = "func.call";
const CONSTANT: &str = "func.constant";
const FUNC: &str = "func.func";
const RETURN: &str = "func.return";
const PARAMETERS: &str = "toy.parameters";
const C_INTERFACE: &str = "llvm.emit_c_interface";
/// LLVM's attribute on a function whose arguments come in one array.
pub const PACKED: &str = "toy-packed";

/// A `func.func`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Func<'c>(pub Op<'c>);

impl<'c> Func<'c> {
    /// A private function with no body yet.
    pub fn new(b: Builder<'c>, name: &str, params: &[Type<'c>], results: &[Type<'c>]) -> Self {
        let function = Self(op_with_regions(b, FUNC, &[], &[], 1));
        function.set_name(b, name);
        function.0.set_attribute(
            "function_type",
            TypeAttribute::new(types::function(b.context(), params, results)),
        );
        function.set_private(b);
        function
    }

    pub fn of(op: Op<'c>) -> Option<Self> {
        (op.name() == FUNC).then_some(Self(op))
    }

    /// The functions of a module.
    pub fn all(module: Op<'c>) -> Vec<Self> {
        module.body().ops().filter_map(Self::of).collect()
    }

    pub fn name(self) -> &'c str {
        symbol_name(self.0).unwrap_or_default()
    }

    /// Changes the name, but not the references to it.
    pub fn set_name(self, b: Builder<'c>, name: &str) {
        self.0.set_attribute("sym_name", string(b, name));
    }

    pub fn ty(self) -> Type<'c> {
        self.0
            .attribute("function_type")
            .and_then(AttributeExt::as_type)
            .expect("a function has a type")
    }

    pub fn signature(self) -> (Vec<Type<'c>>, Vec<Type<'c>>) {
        self.ty().signature().unwrap_or_default()
    }

    pub fn set_params(self, b: Builder<'c>, params: &[Type<'c>]) {
        self.set_signature(b, params, &self.signature().1);
    }

    pub fn set_signature(self, b: Builder<'c>, params: &[Type<'c>], results: &[Type<'c>]) {
        let ty = types::function(b.context(), params, results);
        self.0
            .set_attribute("function_type", TypeAttribute::new(ty));
    }

    pub fn body(self) -> Option<Block<'c>> {
        self.0.blocks().next()
    }

    pub fn add_body(self) -> Block<'c> {
        self.0.add_block(0, &self.signature().0)
    }

    pub fn is_public(self) -> bool {
        is_public(self.0)
    }

    /// Whether C may call it.
    pub fn is_export(self) -> bool {
        self.is_public() && self.body().is_some() && self.name() != "main"
    }

    pub fn set_public(self) {
        self.0.remove_attribute("sym_visibility");
    }

    pub fn set_private(self, b: Builder<'c>) {
        self.0.set_attribute("sym_visibility", string(b, "private"));
    }

    /// Makes it private, and takes away its C interface.
    pub fn conceal(self, b: Builder<'c>) {
        self.set_private(b);
        self.0.remove_attribute(C_INTERFACE);
    }

    /// A function with no body yet, which has this one's name and looks the same to its callers.
    pub fn declare_again(self, b: Builder<'c>) -> Self {
        let (params, results) = self.signature();
        let other = Self::new(b, self.name(), &params, &results);
        other.set_public();
        for name in [
            "arg_attrs",
            "res_attrs",
            "sym_visibility",
            llvm::BARE_POINTERS,
            C_INTERFACE,
            PARAMETERS,
        ] {
            if let Some(value) = self.0.attribute(name) {
                other.0.set_attribute(name, value);
            }
        }
        other
    }

    /// Whether its attributes tell LLVM how to compile it or to link it.
    pub fn directs_llvm(self) -> bool {
        let names = [
            "CConv",
            "passthrough",
            "section",
            "target_features",
            "visibility_",
            llvm::LINKAGE,
            TARGET_CPU,
        ];
        names.iter().any(|name| self.0.attribute(name).is_some())
    }

    /// Attributes of LLVM's that MLIR has no name for on a `func.func`.
    fn pass_through(self, b: Builder<'c>, names: &[&str]) {
        let attributes: Vec<_> = names.iter().map(|name| string(b, name)).collect();
        self.0
            .set_attribute("passthrough", ArrayAttribute::new(b.context(), &attributes));
    }

    pub fn set_not_inlined(self, b: Builder<'c>) {
        self.pass_through(b, &["noinline"]);
    }

    pub fn set_always_inlined(self, b: Builder<'c>) {
        self.pass_through(b, &["alwaysinline"]);
    }

    /// Says that it ends the program, so that its callers need keep nothing for after it.
    pub fn set_fatal(self, b: Builder<'c>) {
        self.pass_through(b, &["noinline", "cold", "noreturn"]);
    }

    /// Says that it is seldom called.
    pub fn set_cold(self, b: Builder<'c>) {
        self.pass_through(b, &["noinline", "cold"]);
    }

    pub fn set_packed(self, b: Builder<'c>) {
        self.pass_through(b, &["noinline", PACKED]);
    }

    /// Whether MLIR is to add `_mlir_ciface_NAME`, which takes each buffer as a pointer to its descriptor.
    pub fn has_c_interface(self) -> bool {
        self.0.attribute(C_INTERFACE).is_some()
    }

    pub fn move_c_interface(self, to: Self) {
        if let Some(mark) = self.0.attribute(C_INTERFACE) {
            self.0.remove_attribute(C_INTERFACE);
            to.0.set_attribute(C_INTERFACE, mark);
        }
    }

    /// Records what a C header needs: each parameter's name, and whether it is only read.
    pub fn describe_parameters(self, b: Builder<'c>, names: &[&str], read_only: &[bool]) {
        let context = b.context();
        let names: Vec<_> = names.iter().map(|name| string(b, name)).collect();
        self.0
            .set_attribute(PARAMETERS, ArrayAttribute::new(context, &names));
        Marks::of_params(self).add(b, READ_ONLY, |_, index| read_only[index]);
    }

    pub fn parameter_name(self, index: usize) -> Option<&'c str> {
        self.0
            .attribute(PARAMETERS)?
            .as_array()?
            .get(index)?
            .as_str()
    }

    /// The names of `count` parameters in C, of which the first `own` are the function's, and the rest take results.
    pub fn c_parameter_names(self, own: usize, count: usize) -> Vec<&'c str> {
        let unnamed = |index| if index < own { "" } else { "result" };
        let name = |index| self.parameter_name(index).unwrap_or(unnamed(index));
        (0..count).map(name).collect()
    }

    pub fn is_read_only(self, index: usize) -> bool {
        Marks::of_params(self).has(index, READ_ONLY)
    }

    /// The function as a value.
    pub fn address(self, b: Builder<'c>) -> Value<'c> {
        let op = op(b, CONSTANT, &[], &[self.ty()]);
        op.set_attribute(
            "value",
            FlatSymbolRefAttribute::new(b.context(), self.name()),
        );
        op.result()
    }

    pub fn call(self, b: Builder<'c>, arguments: &[Value<'c>]) -> Op<'c> {
        call(b, self.name(), arguments, &self.signature().1)
    }
}

pub fn call<'c>(
    b: Builder<'c>,
    callee: &str,
    arguments: &[Value<'c>],
    results: &[Type<'c>],
) -> Op<'c> {
    let op = op(b, CALL, arguments, results);
    op.set_attribute("callee", FlatSymbolRefAttribute::new(b.context(), callee));
    op
}

/// The callee's name, if `op` is a call.
pub fn as_call(op: Op<'_>) -> Option<&str> {
    (op.name() == CALL)
        .then(|| op.attribute("callee"))??
        .as_str()
}

pub fn is_indirect_call(op: Op<'_>) -> bool {
    op.name() == "func.call_indirect"
}

/// The function's name, if `op` takes its [address](Func::address).
pub fn as_address(op: Op<'_>) -> Option<&str> {
    (op.name() == CONSTANT)
        .then(|| op.attribute("value"))??
        .as_str()
}

/// Makes a call, or the taking of an address, mean another function.
pub fn refer_to<'c>(b: Builder<'c>, reference: Op<'c>, function: Func<'c>) {
    let attribute = if reference.name() == CALL {
        "callee"
    } else {
        "value"
    };
    reference.set_attribute(
        attribute,
        FlatSymbolRefAttribute::new(b.context(), function.name()),
    );
}

pub fn return_values<'c>(b: Builder<'c>, values: &[Value<'c>]) {
    op(b, RETURN, values, &[]);
}

pub fn is_return(op: Op<'_>) -> bool {
    op.name() == RETURN
}
