//! Dialect conversion: say which operations may stay, and give a pattern for each that may not.
//!
//! MLIR's driver goes through the module from the top. It gives each illegal operation to its patterns,
//! together with the operands as they have been converted, and then sees to what they built. Nothing
//! is erased until all has succeeded. A pass describes a conversion through
//! [`Action::Convert`](crate::Action::Convert); `tests/api/conversion.rs` has a whole one.

mod driver;

use crate::{Block, Builder, Context, Op, Type, Value, ownership, session};
use mlir_sys::{MlirRewriterBase, mlirRewriterBaseMergeBlocks};

type Legality = fn(Op<'_>) -> bool;
type TypeRule = for<'c> fn(&'c Context, Type<'c>) -> Option<Type<'c>>;
type Materialization = for<'c> fn(Builder<'c>, Value<'c>, Type<'c>) -> Option<Value<'c>>;
type Rewrite = dyn for<'c> Fn(Op<'c>, &[Value<'c>], Rewriter<'c, '_>) -> Replacement<'c>;

/// What a conversion pattern answers: a value for each result, or `None` if it does not apply.
pub type Replacement<'c> = Option<Vec<Value<'c>>>;

/// Which operations are legal once a conversion is done. A rule for an operation overrides that for
/// its dialect.
#[derive(Default)]
#[must_use]
pub struct ConversionTarget {
    dialects: Vec<(&'static str, bool)>,
    operations: Vec<(&'static str, Legality)>,
}

impl ConversionTarget {
    /// Lets the operations of these dialects stay, and be built.
    pub fn legal_dialects(mut self, names: &[&'static str]) -> Self {
        self.dialects.extend(names.iter().map(|&name| (name, true)));
        self
    }

    /// Requires every operation of this dialect to go.
    pub fn illegal_dialect(mut self, name: &'static str) -> Self {
        self.dialects.push((name, false));
        self
    }

    /// Lets this operation stay.
    pub fn legal_op(self, name: &'static str) -> Self {
        self.dynamically_legal_op(name, |_| true)
    }

    /// Requires this operation to go.
    pub fn illegal_op(self, name: &'static str) -> Self {
        self.dynamically_legal_op(name, |_| false)
    }

    /// Lets an operation of this name stay if `is_legal` holds for it, and else requires it to go.
    pub fn dynamically_legal_op(mut self, name: &'static str, is_legal: Legality) -> Self {
        self.operations.push((name, is_legal));
        self
    }
}

/// What each type becomes. By default, every type stays as it is.
#[derive(Default)]
#[must_use]
pub struct TypeConverter {
    rules: Vec<TypeRule>,
    materialization: Option<Materialization>,
}

impl TypeConverter {
    /// Adds a rule, which returns `None` for a type that it does not know. Later rules are asked first.
    pub fn conversion(mut self, rule: TypeRule) -> Self {
        self.rules.push(rule);
        self
    }

    /// Says how to get a value of the given type from one of another. The driver needs that, in either
    /// direction, wherever a converted operation meets one that stays.
    pub fn materialization(mut self, build: Materialization) -> Self {
        self.materialization = Some(build);
        self
    }

    fn convert<'c>(&self, context: &'c Context, ty: Type<'c>) -> Type<'c> {
        let mut rules = self.rules.iter().rev();
        rules.find_map(|rule| rule(context, ty)).unwrap_or(ty)
    }
}

/// A target, a type converter, and the patterns that lead there.
#[must_use]
pub struct Conversion {
    target: ConversionTarget,
    converter: TypeConverter,
    patterns: Vec<(&'static str, Box<Rewrite>)>,
    is_full: bool,
    erases_unreachable: bool,
}

impl Conversion {
    /// One that leaves alone the operations of which the target says nothing.
    pub fn partial(target: ConversionTarget, converter: TypeConverter) -> Self {
        Self {
            target,
            converter,
            patterns: Vec::new(),
            is_full: false,
            erases_unreachable: false,
        }
    }

    /// One that fails unless every operation ends up legal, the module included.
    pub fn full(target: ConversionTarget, converter: TypeConverter) -> Self {
        Self {
            is_full: true,
            ..Self::partial(target, converter)
        }
    }

    /// Erases the blocks that are never reached first. The driver would leave them as they are.
    #[doc(hidden)]
    pub fn without_unreachable_blocks(mut self) -> Self {
        self.erases_unreachable = true;
        self
    }

    /// Adds a pattern for the operations called `root`. It gets one, and its converted operands.
    ///
    /// It builds what is to stand in the operation's place, all of which must be legal or have patterns
    /// too. It may not move an operation, change an operand, or insert one whose regions are filled
    /// already: the driver could not undo that.
    pub fn pattern(
        mut self,
        root: &'static str,
        rewrite: impl for<'c> Fn(Op<'c>, &[Value<'c>], Rewriter<'c, '_>) -> Replacement<'c> + 'static,
    ) -> Self {
        self.patterns.push((root, Box::new(rewrite)));
        self
    }
}

/// What a conversion pattern works with.
#[derive(Clone, Copy)]
pub struct Rewriter<'c, 'a> {
    op: Op<'c>,
    builder: Builder<'c>,
    converter: &'a TypeConverter,
    raw: MlirRewriterBase,
}

impl<'c> Rewriter<'c, '_> {
    /// A builder that inserts before the operation, with its location.
    pub fn builder(self) -> Builder<'c> {
        self.builder
    }

    /// What the type converter makes of a type.
    pub fn convert_type(self, ty: Type<'c>) -> Type<'c> {
        self.converter.convert(self.builder.context(), ty)
    }

    /// Moves all that a block of the operation holds to the end of `into`, with `arguments` in place of
    /// its own. The driver converts those operations afterwards.
    ///
    /// Panics unless `from` is the only block in a region of the operation, and `into` is outside the operation.
    pub fn merge_blocks(self, from: Block<'c>, into: Block<'c>, arguments: &[Value<'c>]) {
        let root = session::module_of(self.op);
        assert!(
            self.op.blocks().any(|block| block == from)
                && from.is_alone()
                && from.ops().all(|op| op.successors().next().is_none()),
            "the block is not the only one of {}",
            self.op.name()
        );
        assert!(
            into.owner().is_within(root) && !into.owner().is_within(self.op),
            "a block is merged into itself, or into another module"
        );
        assert!(
            from.arguments().len() == arguments.len(),
            "a block is merged with the wrong number of arguments"
        );
        for &argument in arguments {
            ownership::assert_usable(argument, root);
            assert!(
                !argument.comes_from(self.op),
                "a block is merged with a value of its own"
            );
        }
        let arguments: Vec<_> = arguments.iter().map(|value| value.0).collect();
        // SAFETY: the checks are the rewriter's preconditions. It frees the block only when it ends.
        unsafe {
            let count = arguments.len() as isize;
            mlirRewriterBaseMergeBlocks(self.raw, from.0, into.0, count, arguments.as_ptr());
        }
    }
}
