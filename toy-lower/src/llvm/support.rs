//! What generated code needs around it: C functions, constants, and a checked allocator.

use crate::{
    emit::{
        arith,
        func::{self, Func},
        llvm::{self, Signature},
        scf, string,
    },
    symbols::Symbols,
};
use melior::ir::attribute::DenseElementsAttribute;
use rustc_hash::FxHashMap;
use toy_mlir::{Attribute, Builder, Ir, Op, Type, Value, types};

/// What `finalize-memref-to-llvm{use-generic-functions}` calls for `memref.alloc` and `dealloc`.
const ALLOCATE: &str = "_mlir_memref_to_llvm_alloc";
const FREE: &str = "_mlir_memref_to_llvm_free";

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
pub(super) struct External(&'static str, Option<C>, &'static [C]);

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
pub(super) const EXIT: External = External("exit", None, &[Int]);
/// `dprintf`, under a name of its own so that the JIT can take the messages; see [`Support::declare`].
pub(crate) const REPORT: &str = "\u{1}dprintf";
const DPRINTF: External = External(REPORT, Some(Int), &[Int, Pointer, More]);
const MALLOC: External = External("malloc", Some(Pointer), &[Long]);
const C_FREE: External = External("free", None, &[Pointer]);
pub(super) const PRINT: External = External(toy_runtime::PRINT, None, &[Pointer, Pointer, Long]);
pub(super) const LOAD: External =
    External(toy_runtime::LOAD, None, &[Pointer, Pointer, Pointer, Long]);
pub(super) const SAVE: External =
    External(toy_runtime::SAVE, None, &[Pointer, Pointer, Pointer, Long]);
const STDOUT: &str = "stdout";

pub(crate) fn is_allocator(name: &str) -> bool {
    name == ALLOCATE || name == FREE
}

/// Whether this module refers to the name.
pub(crate) fn uses(name: &str) -> bool {
    let functions = [
        PRINTF, FFLUSH, FERROR, ERRNO, SIGNAL, EXIT, DPRINTF, MALLOC, C_FREE,
    ];
    name == STDOUT
        || is_allocator(name)
        || functions
            .iter()
            .any(|function| function.0.trim_start_matches('\u{1}') == name)
}

/// Adds each of those things to the module once, when it is first needed.
pub(super) struct Support<'c> {
    ir: Ir<'c>,
    pub(super) has_runtime: bool,
    pub(super) symbols: Symbols<'c>,
    externals: FxHashMap<&'static str, String>,
    constants: FxHashMap<String, String>,
    helpers: FxHashMap<String, Func<'c>>,
    has_allocator: bool,
}

impl<'c> Support<'c> {
    pub(super) fn new(ir: Ir<'c>, has_runtime: bool) -> Self {
        let symbols = Symbols::new(ir);
        Self {
            ir,
            has_runtime,
            has_allocator: symbols.get(ALLOCATE).is_some() || symbols.get(FREE).is_some(),
            symbols,
            externals: FxHashMap::default(),
            constants: FxHashMap::default(),
            helpers: FxHashMap::default(),
        }
    }

    /// Declares a symbol of the C library or the run-time support, and returns its name here.
    ///
    /// The program may have declared it too, in its own way. A first byte of 1 gives ours another
    /// name in the IR, and the same one in the object file.
    pub(super) fn declare(
        &mut self,
        name: &'static str,
        declare: impl FnOnce(Builder<'c>, &str),
    ) -> String {
        let Self {
            ir,
            symbols,
            externals,
            ..
        } = self;
        let local = externals.entry(name).or_insert_with(|| {
            let local = if name != REPORT && symbols.get(name).is_some() {
                format!("\u{1}{name}")
            } else {
                name.to_owned()
            };
            if symbols.get(&local).is_none() {
                declare(ir.builder(), &local);
            }
            local
        });
        local.clone()
    }

    pub(super) fn call(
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
        let name = self.declare(name, |b, name| _ = llvm::func(b, name, &signature));
        llvm::call(b, &name, &signature, arguments)
    }

    /// Calls a function by its first name, or by its second if the program has taken the first.
    pub(super) fn call_either(
        &mut self,
        b: Builder<'c>,
        twins: [External; 2],
        arguments: &[Value<'c>],
    ) -> Op<'c> {
        let is_taken = self.symbols.get(twins[0].0).is_some();
        self.call(b, twins[usize::from(is_taken)], arguments)
    }

    pub(super) fn stdout(&mut self, b: Builder<'c>) -> Value<'c> {
        let name = self.declare(STDOUT, |b, name| {
            llvm::global(b, name, llvm::pointer(b), None)
        });
        llvm::load(b, llvm::address_of(b, &name), llvm::pointer(b))
    }

    fn constant(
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
                llvm::global(self.ir.builder(), &name, ty, Some(value));
                name
            });
        llvm::address_of(b, name)
    }

    /// The address of a C string.
    pub(super) fn text(&mut self, b: Builder<'c>, text: &str) -> Value<'c> {
        let text = format!("{text}\0");
        let (ty, value) = (
            llvm::array(types::int(b.context(), 8), text.len()),
            string(b, &text),
        );
        self.constant(b, "text", text, ty, value)
    }

    /// The address of a shape's sizes, and its rank.
    pub(super) fn shape(&mut self, b: Builder<'c>, shape: &[usize]) -> [Value<'c>; 2] {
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
    pub(super) fn helper(
        &mut self,
        b: Builder<'c>,
        stem: &str,
        arguments: &[Value<'c>],
        define: impl FnOnce(&mut Self, Builder<'c>, &[Value<'c>]),
    ) -> Func<'c> {
        if !self.helpers.contains_key(stem) {
            let function = Func::new(
                self.ir.builder(),
                &self.symbols.fresh(stem),
                &crate::emit::types_of(arguments),
                &[],
            );
            let body = function.add_body();
            define(
                self,
                self.ir.builder().end_of(body),
                &body.arguments().collect::<Vec<_>>(),
            );
            func::return_values(self.ir.builder().end_of(body), &[]);
            self.helpers.insert(stem.to_owned(), function);
        }
        self.helpers[stem].call(b, arguments);
        self.helpers[stem]
    }

    /// The functions that [`helper`](Self::helper) has made.
    pub(super) fn helpers(&self) -> impl Iterator<Item = Func<'c>> {
        self.helpers.values().copied()
    }

    pub(super) fn exit(&mut self, b: Builder<'c>, status: i64) {
        self.call(b, EXIT, &[int(b, status)]);
    }

    /// Ends the program with a message, whose format may use one integer.
    pub(super) fn fail(&mut self, b: Builder<'c>, format: &str, number: Option<Value<'c>>) {
        self.call(b, FFLUSH, &[llvm::null(b)]);
        let number = number.unwrap_or_else(|| arith::int(b, 0, types::int(b.context(), 64)));
        let format = self.text(b, format);
        self.call(b, DPRINTF, &[int(b, 2), format, number]);
        self.exit(b, 1);
    }

    /// `malloc`, but ending the program with a message if there is no memory; and `free`.
    pub(super) fn define_allocator(&mut self) {
        if std::mem::replace(&mut self.has_allocator, true) {
            return;
        }
        let top = self.ir.builder();
        let (pointer, long) = (llvm::pointer(top), types::int(top.context(), 64));
        let define = |name, result, param| {
            let function = llvm::func(
                top,
                name,
                &Signature {
                    result,
                    params: vec![param],
                    variadic: false,
                },
            );
            llvm::set_helper(top, function);
            let body = function.add_block(0, &[param]);
            (top.end_of(body), body.argument(0))
        };

        let (b, size) = define(ALLOCATE, Some(pointer), long);
        let memory = self.call(b, MALLOC, &[size]).result();
        let is_null = arith::equal(b, llvm::pointer_to_int(b, memory), arith::int(b, 0, long));
        scf::if_then(b, is_null, |b| {
            self.fail(
                b,
                "error[E0045]: out of memory: the program needs at least %zu bytes for its tensors\n",
                Some(size),
            );
        });
        llvm::return_value(b, Some(memory));

        let (b, memory) = define(FREE, None, pointer);
        self.call(b, C_FREE, &[memory]);
        llvm::return_value(b, None);
    }
}

/// Calls the allocator that [`Support::define_allocator`] has defined.
pub(super) fn allocate<'c>(b: Builder<'c>, bytes: Value<'c>) -> Value<'c> {
    let signature = Signature {
        result: Some(llvm::pointer(b)),
        params: vec![bytes.ty()],
        variadic: false,
    };
    llvm::call(b, ALLOCATE, &signature, &[bytes]).result()
}

/// Gives such memory back.
pub(super) fn free<'c>(b: Builder<'c>, address: Value<'c>) {
    let signature = Signature {
        result: None,
        params: vec![address.ty()],
        variadic: false,
    };
    llvm::call(b, FREE, &signature, &[address]);
}

/// A C `int`.
pub(super) fn int(b: Builder<'_>, value: i64) -> Value<'_> {
    arith::int(b, value, types::int(b.context(), 32))
}
