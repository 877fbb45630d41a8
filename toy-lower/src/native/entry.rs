//! Where a program starts.

use super::ffi;
use crate::Error;
use inkwell::{
    module::{Linkage, Module},
    types::{BasicMetadataTypeEnum, BasicTypeEnum},
    values::{BasicValue, FunctionValue, InstructionOpcode},
};

/// The function that [`add_start`] adds.
pub(super) const START: &str = "toy.start";

fn definition<'l>(module: &Module<'l>) -> Option<FunctionValue<'l>> {
    module
        .get_function("main")
        .filter(|main| main.count_basic_blocks() > 0)
}

/// `main`, if it can start a program.
pub(super) fn main<'l>(module: &Module<'l>) -> Result<FunctionValue<'l>, Error> {
    use BasicMetadataTypeEnum::{IntType, PointerType};
    let main = definition(module).ok_or(Error::NoMain)?;
    if !matches!(
        main.get_type().get_param_types()[..],
        [] | [IntType(_), PointerType(_)]
    ) {
        return Err(Error::BadMain("takes arguments, or returns a tensor"));
    }
    match main.get_type().get_return_type() {
        Some(BasicTypeEnum::IntType(int)) if int.get_bit_width() == 32 => Ok(main),
        _ => Err(Error::BadMain(
            "returns something other than an i32 exit code",
        )),
    }
}

/// Toy's `main` returns nothing, but C takes an exit code from it. So it is made to return 0.
pub(super) fn give_main_a_status(module: &Module<'_>) -> Result<(), Error> {
    let Some(old) = definition(module) else {
        return Ok(());
    };
    old.set_linkage(Linkage::External);
    if old.count_params() > 0 || old.get_type().get_return_type().is_some() {
        return Ok(());
    }
    let context = module.get_context();
    let (builder, zero) = (context.create_builder(), context.i32_type().const_zero());
    old.as_global_value().set_name("toy.main");
    old.set_linkage(Linkage::Internal);
    let main = module.add_function("main", context.i32_type().fn_type(&[], false), None);
    let entry = context.append_basic_block(main, "");

    // A `main` that the program calls itself must stay as it is.
    if old.as_global_value().get_first_use().is_some() {
        builder.position_at_end(entry);
        builder.build_call(old, &[], "")?;
        builder.build_return(Some(&zero))?;
        return Ok(());
    }
    // Only `move_after` gives a block its new function.
    for block in old.get_basic_blocks().into_iter().rev() {
        block
            .move_after(entry)
            .expect("both blocks are in functions");
        if let Some(end) = block
            .get_terminator()
            .filter(|end| end.get_opcode() == InstructionOpcode::Return)
        {
            builder.position_before(&end);
            builder.build_return(Some(&zero))?;
            end.erase_from_basic_block();
        }
    }
    old.get_subprogram()
        .inspect(|&lines| main.set_subprogram(lines));
    ffi::discard(old, entry);
    Ok(())
}

/// Adds a function that does what C's start-up code would: constructors, `main`, destructors.
pub(super) fn add_start(module: &Module<'_>) -> Result<(), Error> {
    let main = main(module)?;
    let context = module.get_context();
    let start = module.add_function(START, main.get_type(), None);
    let builder = context.create_builder();
    builder.position_at_end(context.append_basic_block(start, ""));
    for constructor in ffi::listed_functions(module, "llvm.global_ctors") {
        builder.build_call(constructor, &[], "")?;
    }
    let arguments: Vec<_> = start.get_param_iter().map(Into::into).collect();
    let status = builder
        .build_call(main, &arguments, "")?
        .try_as_basic_value()
        .unwrap_basic();
    for destructor in ffi::listed_functions(module, "llvm.global_dtors")
        .into_iter()
        .rev()
    {
        builder.build_call(destructor, &[], "")?;
    }
    builder.build_return(Some(&status))?;
    Ok(())
}
