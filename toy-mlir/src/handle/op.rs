//! Reading and changing an operation.

use super::{Block, Op, Value, in_range, live};
use crate::{
    Panic,
    glue::{bytes, string_ref},
    ownership, parts,
    session::{self, module_of},
};
use melior::{
    ContextRef,
    ir::{Attribute, AttributeLike, Location, Type},
};
use mlir_sys::*;
use std::iter;

impl<'c> Op<'c> {
    /// The full name, such as `arith.addf`.
    pub fn name(self) -> &'c str {
        str::from_utf8(live!(bytes(mlirIdentifierStr(mlirOperationGetName(
            self.0
        )))))
        .unwrap_or_default()
    }

    /// The part of the name before the first dot.
    pub fn dialect(self) -> &'c str {
        self.name().split('.').next().unwrap_or_default()
    }

    /// Calls `action` with the operation's context.
    pub fn with_context<T>(self, action: impl FnOnce(&melior::Context) -> T) -> T {
        let context = self.context();
        action(live!(context.to_ref()))
    }

    pub(crate) fn context(self) -> ContextRef<'c> {
        live!(ContextRef::from_raw(mlirOperationGetContext(self.0)))
    }

    /// Whether a loaded dialect defines the operation.
    pub(crate) fn is_registered(self) -> bool {
        !live!(mlirOperationGetTypeID(self.0)).ptr.is_null()
    }

    /// Where the operation came from.
    pub fn location(self) -> Location<'c> {
        live!(Location::from_raw(mlirOperationGetLocation(self.0)))
    }

    /// Changes the location. Panics if it is of another context.
    pub fn set_location(self, location: Location<'c>) {
        ownership::assert_same_context(vec![location.to_attribute()], self);
        live!(mlirOperationSetLocation(self.0, location.to_raw()));
    }

    /// The operands, in order.
    pub fn operands(self) -> impl ExactSizeIterator<Item = Value<'c>> {
        (0..live!(mlirOperationGetNumOperands(self.0)) as usize).map(move |i| self.operand(i))
    }

    /// One operand. Panics if there is no such operand.
    pub fn operand(self, index: usize) -> Value<'c> {
        let index = in_range("operand", index, live!(mlirOperationGetNumOperands(self.0)));
        Value::new(live!(mlirOperationGetOperand(self.0, index)))
            .expect("an erased operation has no operands")
    }

    /// Changes one operand. Panics if there is none such, if `value` is of another module, or in a conversion.
    pub fn set_operand(self, index: usize, value: Value<'c>) {
        let index = in_range("operand", index, live!(mlirOperationGetNumOperands(self.0)));
        let module = module_of(self);
        ownership::assert_usable(value, module);
        session::assert_not_converting(module, "change an operand");
        live!(mlirOperationSetOperand(self.0, index, value.0));
    }

    /// The blocks to which the operation may branch.
    pub(crate) fn successors(self) -> impl Iterator<Item = Block<'c>> {
        (0..live!(mlirOperationGetNumSuccessors(self.0))).map(move |i| {
            Block::new(live!(mlirOperationGetSuccessor(self.0, i)))
                .expect("an erased operation has no successors")
        })
    }

    /// The results, in order.
    pub fn results(self) -> impl ExactSizeIterator<Item = Value<'c>> {
        (0..live!(mlirOperationGetNumResults(self.0)))
            .map(move |i| live!(Value::from_raw(mlirOperationGetResult(self.0, i))))
    }

    /// The first result. Panics if there is none.
    pub fn result(self) -> Value<'c> {
        self.results().next().expect("the operation has a result")
    }

    /// The values that the operation defines: its results, and the arguments of its blocks.
    pub(crate) fn values(self) -> impl Iterator<Item = Value<'c>> {
        self.results()
            .chain(self.blocks().flat_map(Block::arguments))
    }

    /// Whether anything uses a value or a block of this operation, or of one nested in it.
    pub(crate) fn is_used(self) -> bool {
        let has_use = |value: Value<'c>| !live!(mlirValueGetFirstUse(value.0)).ptr.is_null();
        let is_target = |block: Block<'c>| live!(mlirBlockGetNumPredecessors(block.0)) > 0;
        let is_used = |block: Block<'c>| {
            is_target(block) || block.arguments().any(has_use) || block.ops().any(Self::is_used)
        };
        self.results().any(has_use) || self.blocks().any(is_used)
    }

    /// An attribute, inherent or not.
    pub fn attribute(self, name: &str) -> Option<Attribute<'c>> {
        let name = string_ref(name);
        live!(Attribute::from_option_raw(mlirOperationGetAttributeByName(
            self.0, name
        )))
    }

    /// Numbers that are equal for two operations if their names, attributes and result types are.
    #[doc(hidden)]
    pub fn kind(self) -> impl Iterator<Item = usize> {
        // The first part is the location.
        let parts = parts::of_op(self).into_iter().skip(1);
        iter::once(self.name().as_ptr() as usize).chain(parts.map(crate::AttributeExt::key))
    }

    /// Whether the operation declares, through MLIR's interface for effects, that it reads or writes `buffer`.
    #[doc(hidden)]
    pub fn accesses(self, buffer: Value<'c>) -> bool {
        live!(crate::glue::toyOperationAccesses(self.0, buffer.0))
    }

    /// The same, for writing alone.
    #[doc(hidden)]
    pub fn writes(self, buffer: Value<'c>) -> bool {
        live!(crate::glue::toyOperationWrites(self.0, buffer.0))
    }

    /// Adds or changes an attribute. Panics if it is of another context.
    pub fn set_attribute(self, name: &str, value: impl Into<Attribute<'c>>) {
        let value = value.into();
        ownership::assert_same_context(vec![value], self);
        let (name, value) = (string_ref(name), value.to_raw());
        live!(mlirOperationSetAttributeByName(self.0, name, value));
    }

    /// Removes an attribute, if it is there.
    pub fn remove_attribute(self, name: &str) {
        live!(mlirOperationRemoveAttributeByName(self.0, string_ref(name)));
    }

    /// The block that holds the operation. Panics if there is none.
    pub fn block(self) -> Block<'c> {
        Block::new(live!(mlirOperationGetBlock(self.0))).expect("the operation is in a block")
    }

    /// The operation whose region holds this one.
    pub fn parent(self) -> Option<Self> {
        Self::new(live!(mlirOperationGetParentOperation(self.0)))
    }

    /// The next operation in the block. An erased one has none.
    pub fn next(self) -> Option<Self> {
        Block::new(live!(mlirOperationGetBlock(self.0)))?;
        Self::new(live!(mlirOperationGetNextInBlock(self.0)))
    }

    /// Every block of every region.
    pub fn blocks(self) -> impl Iterator<Item = Block<'c>> {
        (0..live!(mlirOperationGetNumRegions(self.0))).flat_map(move |i| {
            let first = live!(mlirRegionGetFirstBlock(mlirOperationGetRegion(self.0, i)));
            iter::successors(Block::new(first), |block| {
                Block::new(live!(mlirBlockGetNextInRegion(block.0)))
            })
        })
    }

    /// The first block. Panics if there is none.
    pub fn body(self) -> Block<'c> {
        self.blocks().next().expect("the operation has a body")
    }

    /// Appends an empty block to one of the regions. Panics if there is no such region, or a type
    /// is of another context.
    pub fn add_block(self, region: usize, arguments: &[Type<'c>]) -> Block<'c> {
        let region = in_range("region", region, live!(mlirOperationGetNumRegions(self.0)));
        let types = arguments.iter().copied().map(parts::of_type);
        ownership::assert_same_context(types.collect(), self);
        let arguments: Vec<_> = arguments.iter().map(|&ty| (ty, self.location())).collect();
        let block = melior::ir::Block::new(&arguments).into_raw();
        let region = live!(mlirOperationGetRegion(self.0, region));
        live!(mlirRegionAppendOwnedBlock(region, block));
        live!(Block::from_raw(block))
    }

    /// Every operation nested in this one, each before those nested in it. The list is made
    /// first, so the caller is free to change the IR while going through it.
    pub fn descendants(self) -> Vec<Self> {
        fn gather<'c>(parent: Op<'c>, all: &mut Vec<Op<'c>>) {
            for op in parent.blocks().flat_map(Block::ops) {
                all.push(op);
                gather(op, all);
            }
        }
        let mut all = Vec::new();
        gather(self, &mut all);
        all
    }

    pub(crate) fn with_descendants(self) -> impl Iterator<Item = Self> {
        iter::once(self).chain(self.descendants())
    }

    /// Whether this is `outer`, or is nested in it.
    pub fn is_within(self, outer: Self) -> bool {
        iter::successors(Some(self), |op| op.parent()).any(|op| op == outer)
    }

    /// Renames a symbol, and every reference to it in `scope`.
    pub fn rename_symbol(self, old: &str, new: &str, scope: Self) {
        let (old, new) = (string_ref(old), string_ref(new));
        live!(mlirSymbolTableReplaceAllSymbolUses(old, new, scope.0));
        let name = live!(mlirStringAttrGet(mlirOperationGetContext(self.0), new));
        self.set_attribute("sym_name", live!(Attribute::from_raw(name)));
    }

    /// Reports an error at this operation, through the context's diagnostic handler.
    pub fn emit_error(self, message: &str) {
        let message = std::ffi::CString::new(message.replace('\0', " ")).unwrap_or_default();
        live!(mlirEmitError(self.location().to_raw(), message.as_ptr()));
    }

    /// Runs a dialect's verifier, for a hook that MLIR calls, and returns whether the operation is
    /// valid. What the verifier finds, or a panic in it, is [reported](Self::emit_error).
    pub fn verify_with(self, verifier: impl FnOnce() -> Result<(), String>) -> bool {
        let fault = match Panic::catch(format_args!("its verifier"), verifier) {
            Ok(Ok(())) => return true,
            Ok(Err(fault)) => fault,
            Err(panic) => format!("cannot be verified, as {panic}"),
        };
        self.emit_error(&format!("'{}' op {fault}", self.name()));
        false
    }
}
