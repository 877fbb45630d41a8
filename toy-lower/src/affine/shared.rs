//! What the functions of a module share: large constants and, in a long program, loop nests.
//!
//! A program of 100,000 statements has only a few different nests. Past the first few dozen, each
//! becomes a function that is called wherever it is needed, so that the work for the passes that
//! follow, and for LLVM, grows by a call for each statement and not by a nest.

use super::fusion::Planned;
use crate::nest::Nest;
use rustc_hash::FxHashMap;
use toy_emit::{
    Mark, Symbols, arith,
    func::{self, Func},
    memref, types_of,
};
use toy_mlir::{Attribute, AttributeExt, Block, Builder, Elements, Ir, Op, TypeExt, Value, types};

/// The most nests that a module has in place.
const MOST_NESTS: usize = 64;

pub(super) struct Shared<'c> {
    ir: Ir<'c>,
    pub(super) fuse: bool,
    outline: bool,
    symbols: Symbols,
    globals: FxHashMap<usize, String>,
    functions: FxHashMap<(Nest, Vec<usize>), Func<'c>>,
    nests: usize,
}

impl<'c> Shared<'c> {
    pub(super) fn new(ir: Ir<'c>, fuse: bool, outline: bool) -> Self {
        Self {
            ir,
            fuse,
            outline,
            symbols: Symbols::new(ir),
            globals: FxHashMap::default(),
            functions: FxHashMap::default(),
            nests: 0,
        }
    }

    /// Notes that a block has this many nests.
    pub(super) fn expect(&mut self, nests: usize) {
        self.nests += nests;
    }

    pub(super) fn is_long_program(&self) -> bool {
        self.nests > MOST_NESTS
    }

    pub(super) fn global(
        &mut self,
        b: Builder<'c>,
        elements: Elements<'c>,
        shape: &[usize],
    ) -> Value<'c> {
        let name = self
            .globals
            .entry(Attribute::from(elements).key())
            .or_insert_with(|| {
                let name = self.symbols.fresh("constant");
                memref::global(b.end_of(self.ir.module().body()), &name, shape, elements);
                name
            });
        memref::get_global(b, name, shape)
    }

    /// Writes a nest in place, or calls the function that holds it.
    pub(super) fn nest(
        &mut self,
        b: Builder<'c>,
        planned: Planned<'c>,
        buffers: &[Value<'c>],
        numbers: &mut Numbers<'c>,
    ) {
        // Constants differ from statement to statement, so a bare one is not worth a function.
        let is_shared = self.outline || self.is_long_program();
        if !is_shared || planned.nest.loops.is_empty() && planned.nest.code.len() == 1 {
            return planned
                .nest
                .write(b, buffers, &planned.locations, &mut |value| {
                    numbers.get(b, value)
                });
        }
        let types = types_of(buffers);
        let key = (planned.nest, types.iter().map(|ty| ty.key()).collect());
        let function = self.functions.entry(key).or_insert_with_key(|(nest, _)| {
            let function = Func::new(self.ir.builder(), &self.symbols.fresh("nest"), &types, &[]);
            let body = function.add_body();
            let (b, mut numbers) = (self.ir.builder().end_of(body), Numbers::new(body));
            nest.write(
                b,
                &body.arguments().collect::<Vec<_>>(),
                &[],
                &mut |value| numbers.get(b, value),
            );
            func::return_values(b, &[]);
            function
        });
        Mark::Borrows.set(b, function.call(b, buffers));
    }
}

/// The constants at the top of a block, one for each value.
pub(super) struct Numbers<'c> {
    block: Block<'c>,
    last: Option<Op<'c>>,
    known: FxHashMap<u64, Value<'c>>,
}

impl<'c> Numbers<'c> {
    pub(super) fn new(block: Block<'c>) -> Self {
        Self {
            block,
            last: None,
            known: FxHashMap::default(),
        }
    }

    /// The place just below the constants.
    pub(super) fn below(&self, b: Builder<'c>) -> Builder<'c> {
        self.last
            .map_or_else(|| b.start_of(self.block), |last| b.after(last))
    }

    pub(super) fn get(&mut self, b: Builder<'c>, value: f64) -> Value<'c> {
        let b = self.below(b);
        *self.known.entry(value.to_bits()).or_insert_with(|| {
            let constant = arith::float(b, value, types::f64(b.context()));
            self.last = constant.definition();
            constant
        })
    }
}
