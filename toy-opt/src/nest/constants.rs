//! The constants at the top of a block, one for each value.

use melior::ir::AttributeLike;
use rustc_hash::FxHashMap;
use toy_emit::arith;
use toy_mlir::{Attribute, AttributeExt, Block, Builder, Op, Value};

pub(crate) struct Constants<'c> {
    block: Block<'c>,
    last: Option<Op<'c>>,
    known: FxHashMap<usize, Value<'c>>,
}

impl<'c> Constants<'c> {
    pub(crate) fn new(block: Block<'c>) -> Self {
        Self {
            block,
            last: None,
            known: FxHashMap::default(),
        }
    }

    /// The place just below the constants.
    pub(crate) fn below(&self, b: Builder<'c>) -> Builder<'c> {
        match self.last {
            Some(last) => b.after(last),
            None => b.start_of(self.block),
        }
    }

    pub(crate) fn get(&mut self, b: Builder<'c>, number: Attribute<'c>) -> Value<'c> {
        let b = self.below(b);
        *self.known.entry(number.key()).or_insert_with(|| {
            let constant = arith::constant(b, number, number.r#type());
            self.last = constant.definition();
            constant
        })
    }
}
