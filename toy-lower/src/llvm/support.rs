//! What generated code needs around it: C functions, constants and helpers.

use melior::ir::attribute::DenseElementsAttribute;
use rustc_hash::FxHashMap;
use toy_emit::{
    Mark, Symbols, arith,
    func::{self, Func},
    llvm::{self, Signature},
    string, symbol_name,
};
use toy_mlir::{Attribute, Builder, Ir, Op, Type, TypeExt, Value, types};
use toy_native::names::REPORT;
use toy_vulkan::abi;

/// A C type.
#[derive(Clone, Copy)]
enum C {
    Int,
    Long,
    Pointer,
    /// `...`
    More,
}

/// A C function: its name, its result and its parameters.
#[derive(Clone, Copy)]
pub(crate) struct External(&'static str, Option<C>, &'static [C]);

use C::{Int, Long, More, Pointer};

pub(super) const PRINTF: External = External("printf", Some(Int), &[Pointer, More]);
pub(super) const FFLUSH: External = External("fflush", Some(Int), &[Pointer]);
pub(super) const FERROR: External = External("ferror", Some(Int), &[Pointer]);
/// The C library has two names for each of these. The second is for a program that defines the first.
pub(super) const NEWLOCALE: [External; 2] = twins(
    ["newlocale", "__newlocale"],
    Some(Pointer),
    &[Int, Pointer, Pointer],
);
pub(super) const USELOCALE: [External; 2] =
    twins(["uselocale", "__uselocale"], Some(Pointer), &[Pointer]);
pub(super) const FREELOCALE: [External; 2] =
    twins(["freelocale", "__freelocale"], None, &[Pointer]);

const fn twins(names: [&'static str; 2], result: Option<C>, params: &'static [C]) -> [External; 2] {
    [
        External(names[0], result, params),
        External(names[1], result, params),
    ]
}

pub(super) const ERRNO: External = External("__errno_location", Some(Pointer), &[]);
pub(super) const SIGNAL: External = External("signal", Some(Pointer), &[Int, Long]);
pub(super) const GETENV: External = External("getenv", Some(Pointer), &[Pointer]);
pub(super) const EXIT: External = External("exit", None, &[Int]);
pub(super) const DPRINTF: External = External(REPORT, Some(Int), &[Int, Pointer, More]);
pub(super) const MALLOC: External = External("malloc", Some(Pointer), &[Long]);
pub(super) const C_FREE: External = External("free", None, &[Pointer]);
pub(super) const PRINT: External = External(toy_runtime::PRINT, None, &[Pointer, Pointer, Long]);
pub(super) const LOAD: External =
    External(toy_runtime::LOAD, None, &[Pointer, Pointer, Pointer, Long]);
pub(super) const SAVE: External =
    External(toy_runtime::SAVE, None, &[Pointer, Pointer, Pointer, Long]);
pub(crate) const GPU_OPEN: External = External(abi::OPEN, None, &[Long; 4]);
pub(crate) const GPU_LAUNCH: External =
    External(abi::LAUNCH, None, &[Pointer, Pointer, Long, Long]);
pub(crate) const GPU_READ: External = External(abi::READ, None, &[Long]);
pub(crate) const GPU_WRITE: External = External(abi::WRITE, None, &[Long]);
pub(crate) const GPU_FORGET: External = External(abi::FORGET, None, &[Long]);
pub(crate) const GPU_CLOSE: External = External(abi::CLOSE, None, &[Long]);
const STDOUT: &str = "stdout";

/// Adds each of those things to the module once, when it is first needed. It holds no handle, so a
/// conversion pattern can keep it.
pub(crate) struct Support {
    pub(crate) symbols: Symbols,
    /// The type of each C function that was declared before this pass.
    declared: FxHashMap<String, usize>,
    externals: FxHashMap<&'static str, String>,
    constants: FxHashMap<String, String>,
    helpers: FxHashMap<String, String>,
}

impl Support {
    pub(crate) fn new(ir: Ir<'_>) -> Self {
        let declarations = ir
            .module()
            .body()
            .ops()
            .filter(|&op| llvm::is_declaration(op));
        let describe = |op| Some((symbol_name(op)?.to_owned(), llvm::as_func(op)?.key()));
        Self {
            symbols: Symbols::new(ir),
            declared: declarations.filter_map(describe).collect(),
            externals: FxHashMap::default(),
            constants: FxHashMap::default(),
            helpers: FxHashMap::default(),
        }
    }

    /// Declares a symbol of the C library or the run-time support, and returns its name here.
    ///
    /// The program may have declared it too, in its own way. A first byte of 1 gives ours another
    /// name in the IR, and the same one in the object file.
    pub(super) fn declare(&mut self, name: &'static str, declare: impl FnOnce(&str)) -> String {
        let local = self.externals.entry(name).or_insert_with(|| {
            let local = if name != REPORT && self.symbols.has(name) {
                format!("\u{1}{name}")
            } else {
                name.to_owned()
            };
            if !self.symbols.has(&local) {
                declare(&local);
            }
            local
        });
        local.clone()
    }

    pub(crate) fn call<'c>(
        &mut self,
        b: Builder<'c>,
        External(name, result, params): External,
        arguments: &[Value<'c>],
    ) -> Op<'c> {
        let ty = |&ty: &C| match ty {
            Int => Some(types::int(b.context(), 32)),
            Long => Some(types::int(b.context(), 64)),
            Pointer => Some(llvm::pointer(b)),
            More => None,
        };
        let signature = Signature {
            result: result.as_ref().and_then(ty),
            params: params.iter().filter_map(ty).collect(),
            variadic: matches!(params.last(), Some(More)),
        };
        if self.declared.get(name) == Some(&signature.ty(b).key()) {
            return llvm::call(b, name, &signature, arguments);
        }
        let name = self.declare(name, |name| _ = llvm::func(b.in_module(), name, &signature));
        llvm::call(b, &name, &signature, arguments)
    }

    /// Calls a function by its first name, or by its second if the program has taken the first.
    pub(super) fn call_either<'c>(
        &mut self,
        b: Builder<'c>,
        twins: [External; 2],
        arguments: &[Value<'c>],
    ) -> Op<'c> {
        let is_taken = self.symbols.has(twins[0].0);
        self.call(b, twins[usize::from(is_taken)], arguments)
    }

    pub(super) fn stdout<'c>(&mut self, b: Builder<'c>) -> Value<'c> {
        let name = self.declare(STDOUT, |name| {
            llvm::global(b.in_module(), name, llvm::pointer(b), None)
        });
        llvm::load(b, llvm::address_of(b, &name), llvm::pointer(b))
    }

    fn constant<'c>(
        &mut self,
        b: Builder<'c>,
        stem: &str,
        key: String,
        ty: Type<'c>,
        value: Attribute<'c>,
    ) -> Value<'c> {
        let name = self
            .constants
            .entry(format!("{stem} {key}"))
            .or_insert_with(|| {
                let name = self.symbols.fresh(stem);
                llvm::global(b.in_module(), &name, ty, Some(value));
                name
            });
        llvm::address_of(b, name)
    }

    /// The address of a C string.
    pub(super) fn text<'c>(&mut self, b: Builder<'c>, text: &str) -> Value<'c> {
        let text = format!("{text}\0");
        let (ty, value) = (
            llvm::array(types::int(b.context(), 8), text.len()),
            string(b, &text),
        );
        self.constant(b, "text", text, ty, value)
    }

    /// The address of a shape's sizes, and its rank.
    pub(super) fn shape<'c>(&mut self, b: Builder<'c>, shape: &[usize]) -> [Value<'c>; 2] {
        let long = types::int(b.context(), 64);
        let rank = arith::int(b, shape.len() as i64, long);
        // An array may not be empty.
        let sizes: Vec<_> = shape
            .iter()
            .map(|&size| size as i64)
            .chain(shape.is_empty().then_some(0))
            .collect();
        let value = DenseElementsAttribute::i64_values(types::tensor(&[sizes.len()], long), &sizes);
        [
            self.constant(
                b,
                "shape",
                format!("{shape:?}"),
                llvm::array(long, sizes.len()),
                value.into(),
            ),
            rank,
        ]
    }

    /// Calls a private function that returns nothing, and whose body `define` builds the first time.
    pub(super) fn helper<'c>(
        &mut self,
        b: Builder<'c>,
        stem: &str,
        arguments: &[Value<'c>],
        define: impl FnOnce(&mut Self, Builder<'c>, Func<'c>),
    ) {
        if !self.helpers.contains_key(stem) {
            let (name, params) = (self.symbols.fresh(stem), toy_emit::types_of(arguments));
            let function = Func::new(b.in_module(), &name, &params, &[]);
            let inside = b.in_module().end_of(function.add_body());
            define(self, inside, function);
            func::return_values(inside, &[]);
            self.helpers.insert(stem.to_owned(), name);
        }
        Mark::Borrows.set(b, func::call(b, &self.helpers[stem], arguments, &[]));
    }

    pub(super) fn exit(&mut self, b: Builder<'_>, status: i64) {
        self.call(b, EXIT, &[int(b, status)]);
    }

    /// Ends the program with a message, whose format may use one integer.
    pub(super) fn fail<'c>(&mut self, b: Builder<'c>, format: &str, number: Option<Value<'c>>) {
        self.call(b, FFLUSH, &[llvm::null(b)]);
        let number = number.unwrap_or_else(|| arith::int(b, 0, types::int(b.context(), 64)));
        let format = self.text(b, format);
        self.call(b, DPRINTF, &[int(b, 2), format, number]);
        self.exit(b, 1);
    }
}

/// A C `int`.
pub(super) fn int(b: Builder<'_>, value: i64) -> Value<'_> {
    arith::int(b, value, types::int(b.context(), 32))
}

#[test]
fn no_program_can_take_a_name_that_lowering_calls() {
    let functions = [
        PRINTF, FFLUSH, FERROR, ERRNO, SIGNAL, GETENV, EXIT, DPRINTF, MALLOC, C_FREE,
    ];
    for name in functions
        .map(|function| function.0)
        .into_iter()
        .chain([STDOUT])
    {
        assert!(
            toy_native::names::is_reserved(name.trim_start_matches('\u{1}')),
            "{name}"
        );
    }
}
