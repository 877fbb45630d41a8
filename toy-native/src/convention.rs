//! Widens the narrow integers that go to C.
//!
//! C code may take the whole register for the value: clang's does so for anything under 32 bits, and on
//! RISC-V the ABI says the same of 32. LLVM fills the register only where an attribute asks.
//!
//! Only what the module hands over is marked. It assumes nothing of what it is given, but that a `bool`
//! which comes back is 0 or 1.

use inkwell::{
    attributes::{Attribute, AttributeLoc},
    context::Context,
    module::Module,
    types::BasicMetadataTypeEnum,
    values::{CallSiteValue, FunctionValue},
};

const SIGNED: &str = "signext";
const UNSIGNED: &str = "zeroext";

struct Widener<'l> {
    context: &'l Context,
    /// An integer of fewer bits than this is widened.
    register_bits: u32,
}

pub(crate) fn widen_integers<'l>(context: &'l Context, module: &Module<'l>, register_bits: u32) {
    let widener = Widener {
        context,
        register_bits,
    };
    for function in module.get_functions() {
        if function.get_intrinsic_id() == 0 {
            widener.function(function);
        }
    }
    let instructions = module
        .get_functions()
        .flat_map(|function| function.get_basic_block_iter())
        .flat_map(|block| block.get_instructions());
    for call in instructions.filter_map(|instruction| CallSiteValue::try_from(instruction).ok()) {
        if call.get_called_fn_value().is_none() {
            widener.indirect_call(call);
        }
    }
}

impl Widener<'_> {
    fn function(&self, function: FunctionValue<'_>) {
        let global = function.as_global_value();
        let mut places = Vec::new();
        if global.is_declaration() {
            let params = function.get_type().get_param_types();
            places.extend((0..).map(AttributeLoc::Param).zip(params));
        }
        if let Some(result) = function.get_type().get_return_type() {
            let is_bool = result == self.context.bool_type().into();
            if is_bool || !global.is_declaration() {
                places.push((AttributeLoc::Return, result.into()));
            }
        }
        for (place, ty) in places {
            if let Some(attribute) =
                self.extension(ty, |kind| function.get_enum_attribute(place, kind))
            {
                function.add_attribute(place, attribute);
            }
        }
    }

    fn indirect_call(&self, call: CallSiteValue<'_>) {
        let params = call.get_called_fn_type().get_param_types();
        for (place, ty) in (0..).map(AttributeLoc::Param).zip(params) {
            if let Some(attribute) = self.extension(ty, |kind| call.get_enum_attribute(place, kind))
            {
                call.add_attribute(place, attribute);
            }
        }
    }

    /// The attribute that a value of this type lacks. A header declares `i8` as `int8_t`, so it is signed.
    fn extension(
        &self,
        ty: BasicMetadataTypeEnum<'_>,
        existing: impl Fn(u32) -> Option<Attribute>,
    ) -> Option<Attribute> {
        let BasicMetadataTypeEnum::IntType(int) = ty else {
            return None;
        };
        let [signed, unsigned] = [SIGNED, UNSIGNED].map(Attribute::get_named_enum_kind_id);
        if int.get_bit_width() >= self.register_bits
            || existing(signed).or(existing(unsigned)).is_some()
        {
            return None;
        }
        let kind = if int.get_bit_width() == 1 {
            unsigned
        } else {
            signed
        };
        Some(self.context.create_enum_attribute(kind, 0))
    }
}
