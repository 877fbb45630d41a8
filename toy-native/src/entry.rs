//! Where a program starts, and how it ends.

use crate::Error;
use crate::ffi;
use inkwell::{
    AddressSpace,
    builder::Builder,
    module::{Linkage, Module},
    types::{BasicMetadataTypeEnum, BasicTypeEnum, FunctionType},
    values::{BasicValue, BasicValueEnum, FunctionValue, InstructionOpcode, PointerValue},
};

/// The function that [`add_start`] adds.
pub(crate) const START: &str = "toy.start";

fn definition<'l>(module: &Module<'l>) -> Option<FunctionValue<'l>> {
    module
        .get_function("main")
        .filter(|main| main.count_basic_blocks() > 0)
}

/// `main`, if it can start a program.
pub(crate) fn main<'l>(module: &Module<'l>) -> Result<FunctionValue<'l>, Error> {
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
#[allow(unsafe_code)]
pub(crate) fn give_main_a_status(module: &Module<'_>) -> Result<(), Error> {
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
    // SAFETY: the old function's blocks have moved out of it, and this is the last use of both.
    unsafe { ffi::discard(old, entry) };
    Ok(())
}

/// Adds a function that does what C's start-up code would: constructors, `main`, exit handlers, destructors.
///
/// The last two are registered with the C library, so they also run if the program calls `exit`. If the
/// process ends with the program, they are left for then, which gives them exactly an executable's order.
#[allow(unsafe_code)]
pub(crate) fn add_start(module: &Module<'_>, ends_process: bool) -> Result<(), Error> {
    let main = main(module)?;
    // SAFETY: a module is verified when it is read or translated.
    let [constructors, destructors] = ["llvm.global_ctors", "llvm.global_dtors"]
        .map(|list| unsafe { ffi::listed_functions(module, list) });
    let context = module.get_context();
    let (int, pointer) = (
        context.i32_type(),
        context.ptr_type(AddressSpace::default()),
    );
    let params = [int.into(), pointer.into(), pointer.into()];
    let b = context.create_builder();
    let handle = define_handle(module);
    define_atexit(module, handle)?;

    let start = module.add_function(START, int.fn_type(&params, false), None);
    b.position_at_end(context.append_basic_block(start, ""));
    // Handlers run last to first, so these follow all that the program adds.
    for destructor in destructors {
        on_exit(
            module,
            &b,
            destructor.as_global_value().as_pointer_value(),
            handle,
        )?;
    }
    let arguments: Vec<_> = start.get_param_iter().map(Into::into).collect();
    let takes_arguments = context.void_type().fn_type(&params, false);
    for constructor in constructors {
        b.build_indirect_call(
            takes_arguments,
            constructor.as_global_value().as_pointer_value(),
            &arguments,
            "",
        )?;
    }
    let status = b.build_call(main, &arguments[..main.count_params() as usize], "")?;
    if !ends_process {
        let ty = context.void_type().fn_type(&[pointer.into()], false);
        b.build_indirect_call(
            ty,
            c_function(module, "__cxa_finalize", ty),
            &[handle.into()],
            "",
        )?;
    }
    b.build_return(Some(&status.try_as_basic_value().unwrap_basic()))?;
    Ok(())
}

/// The address by which the C library tells this program's exit handlers from toyc's own. C++ code knows
/// it as `__dso_handle`.
fn define_handle<'l>(module: &Module<'l>) -> PointerValue<'l> {
    let byte = module.get_context().i8_type();
    let handle = module.add_global(byte, None, "toy.handle");
    handle.set_initializer(&byte.const_zero());
    handle.set_linkage(Linkage::Internal);
    if let Some(declared) = module
        .get_global("__dso_handle")
        .filter(|global| global.is_declaration())
    {
        declared
            .as_pointer_value()
            .replace_all_uses_with(handle.as_pointer_value());
        // Even an unused one would be in the object, if it is hidden.
        declared.set_visibility(Default::default());
    }
    handle.as_pointer_value()
}

/// No shared library has `atexit`: each program gets a copy that knows its own handle.
fn define_atexit<'l>(module: &Module<'l>, handle: PointerValue<'l>) -> Result<(), Error> {
    let Some(declared) = module.get_function("atexit") else {
        return Ok(());
    };
    // ORC keeps that name for a function of its own, whose handlers would never run.
    declared.as_global_value().set_name("toy.own_atexit");
    if declared.count_basic_blocks() > 0 {
        return Ok(());
    }
    let context = module.get_context();
    let ty = context
        .i32_type()
        .fn_type(&[handle.get_type().into()], false);
    let atexit = module.add_function("toy.atexit", ty, Some(Linkage::Internal));
    let b = context.create_builder();
    b.position_at_end(context.append_basic_block(atexit, ""));
    let status = on_exit(
        module,
        &b,
        atexit.get_params()[0].into_pointer_value(),
        handle,
    )?;
    b.build_return(Some(&status))?;
    declared.replace_all_uses_with(atexit);
    Ok(())
}

fn on_exit<'l>(
    module: &Module<'l>,
    b: &Builder<'l>,
    handler: PointerValue<'l>,
    handle: PointerValue<'l>,
) -> Result<BasicValueEnum<'l>, Error> {
    let pointer = handle.get_type();
    let ty = module
        .get_context()
        .i32_type()
        .fn_type(&[pointer.into(); 3], false);
    let arguments = [handler, pointer.const_null(), handle].map(Into::into);
    let call = b.build_indirect_call(ty, c_function(module, "__cxa_atexit", ty), &arguments, "")?;
    Ok(call.try_as_basic_value().unwrap_basic())
}

/// A function of the C library, which the program may have declared already, in its own way.
fn c_function<'l>(module: &Module<'l>, name: &str, ty: FunctionType<'l>) -> PointerValue<'l> {
    let function = module
        .get_function(name)
        .unwrap_or_else(|| module.add_function(name, ty, None));
    function.as_global_value().as_pointer_value()
}
