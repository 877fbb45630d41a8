//! Attributes on the parameters and results of a function, or on the arguments of a call.

use crate::{func::Func, string, types_of};
use melior::ir::{
    Identifier, TypeLike,
    attribute::{ArrayAttribute, DictionaryAttribute},
    r#type::IntegerType,
};
use toy_mlir::{Attribute, AttributeExt, Builder, Op, Type};

pub const READ_ONLY: &str = "llvm.readonly";
const SIGNED: &str = "llvm.signext";
const UNSIGNED: &str = "llvm.zeroext";

/// One list of an operation's values, with a dictionary for each.
pub struct Marks<'c> {
    op: Op<'c>,
    attribute: &'static str,
    types: Vec<Type<'c>>,
    dictionaries: Vec<Attribute<'c>>,
}

impl<'c> Marks<'c> {
    fn new(op: Op<'c>, attribute: &'static str, types: Vec<Type<'c>>) -> Self {
        let dictionaries = op.attribute(attribute).and_then(AttributeExt::as_array);
        Self {
            op,
            attribute,
            types,
            dictionaries: dictionaries.unwrap_or_default(),
        }
    }

    pub fn of_params(function: Func<'c>) -> Self {
        Self::new(function.0, "arg_attrs", function.signature().0)
    }

    pub fn of_results(function: Func<'c>) -> Self {
        Self::new(function.0, "res_attrs", function.signature().1)
    }

    /// The first operand of a `func.call_indirect` is the callee.
    pub fn of_indirect_call(call: Op<'c>) -> Self {
        Self::new(
            call,
            "arg_attrs",
            types_of(&call.operands().skip(1).collect::<Vec<_>>()),
        )
    }

    /// Gives the list a dictionary for each value, after values were added or removed at its end.
    pub fn fit(mut self, b: Builder<'c>) {
        if !self.dictionaries.is_empty() {
            self.dictionaries.resize(
                self.types.len(),
                DictionaryAttribute::new(b.context(), &[]).into(),
            );
            self.op.set_attribute(
                self.attribute,
                ArrayAttribute::new(b.context(), &self.dictionaries),
            );
        }
    }

    fn dictionary(&self, index: usize) -> Option<DictionaryAttribute<'c>> {
        DictionaryAttribute::try_from(*self.dictionaries.get(index)?).ok()
    }

    pub fn has(&self, index: usize, name: &str) -> bool {
        self.dictionary(index)
            .is_some_and(|marks| marks.element_by_name(name).is_some())
    }

    /// Adds the mark `name` to each value for whose position `wanted` holds.
    pub fn add(&mut self, b: Builder<'c>, name: &str, wanted: impl Fn(&Self, usize) -> bool) {
        self.add_valued(b, name, Attribute::unit(b.context()), wanted);
    }

    /// Tells bufferization that a function which is only declared does not write to its tensors.
    pub fn mark_tensors_read(mut self, b: Builder<'c>) {
        self.add_valued(
            b,
            "bufferization.access",
            string(b, "read"),
            |marks, index| marks.types[index].is_tensor(),
        );
    }

    fn add_valued(
        &mut self,
        b: Builder<'c>,
        name: &str,
        value: Attribute<'c>,
        wanted: impl Fn(&Self, usize) -> bool,
    ) {
        let context = b.context();
        let mut indices: Vec<_> = (0..self.types.len()).collect();
        indices.retain(|&index| wanted(self, index) && !self.has(index, name));
        if indices.is_empty() {
            return;
        }
        self.dictionaries.resize(
            self.types.len(),
            DictionaryAttribute::new(context, &[]).into(),
        );
        for index in indices {
            let mut entries = vec![(Identifier::new(context, name), value)];
            if let Some(old) = self.dictionary(index) {
                entries.extend((0..old.len()).filter_map(|entry| old.element(entry).ok()));
            }
            self.dictionaries[index] = DictionaryAttribute::new(context, &entries).into();
        }
        self.op.set_attribute(
            self.attribute,
            ArrayAttribute::new(context, &self.dictionaries),
        );
    }

    /// LLVM's integers have no sign, so this says that `ui8` and `ui16` are widened with zeros.
    pub fn mark_unsigned(mut self, b: Builder<'c>) {
        self.add(b, UNSIGNED, |marks, index| {
            let int = IntegerType::try_from(marks.types[index]);
            int.is_ok_and(|int| int.is_unsigned() && int.width() < 32) && !marks.has(index, SIGNED)
        });
    }

    /// Widens each integer as `other` does the one in the same place.
    fn widen_as(mut self, b: Builder<'c>, other: &Self) {
        for name in [SIGNED, UNSIGNED] {
            self.add(b, name, |marks, index| {
                other.has(index, name) && other.types[index] == marks.types[index]
            });
        }
    }
}

/// Makes a wrapper widen its narrow integers as the function that it wraps does.
pub fn copy_widening<'c>(b: Builder<'c>, from: Func<'c>, to: Func<'c>) {
    Marks::of_params(to).widen_as(b, &Marks::of_params(from));
    Marks::of_results(to).widen_as(b, &Marks::of_results(from));
}
