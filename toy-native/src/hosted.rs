//! Calling compiled code from a host, such as Python, whose process it must never end.
//!
//! The code is the same as a C library's: it prints with `printf`, and calls `exit` after an error. But the JIT links
//! it to the functions of `hooks.rs` in place of those. They hand its output and its error to the call that is under
//! way (`call.rs`), and `exit` jumps back to where that began.

#![allow(unsafe_code)]

mod call;
mod hooks;

use crate::{Error, Jit, LlvmModule, ffi::Loaded, loader::Library};
use inkwell::{AddressSpace, module::Module, values::BasicMetadataValueEnum};

const ADAPTOR: &str = "toy.call";

/// What a call needs from its host. Only the calling thread uses it.
pub trait Host {
    /// Takes some of what the program prints. Returns whether the program is to go on.
    fn write(&self, text: &str) -> bool;
    /// Whether the program is to go on. A long call asks several times a second.
    fn goes_on(&self) -> bool;
}

/// Why a call did not finish.
#[derive(Debug)]
pub enum Stop {
    /// The program has failed, with the text that an executable would print.
    Failure(String),
    /// The host has said not to go on.
    ByHost,
}

/// A function that is linked into this process. Any number of threads may call it at once.
pub struct Kernel {
    loaded: Loaded,
    adaptor: call::Body,
}

// SAFETY: after `new`, only `drop` touches the JIT, which is not tied to a thread.
unsafe impl Send for Kernel {}
// SAFETY: generated code keeps no state between calls.
unsafe impl Sync for Kernel {}

/// To be called before any JIT is made in a process that is not toyc's own.
pub fn prepare_process() {
    Library::share_helpers();
}

impl Kernel {
    /// Links the export of this name, which must have been made from Toy source.
    pub fn new(jit: &Jit, module: LlvmModule<'_>, name: &str) -> Result<Self, Error> {
        add_adaptor(&module.module, name)?;
        let loaded = jit.load(module, &hooks::all())?;
        let address = loaded.address(ADAPTOR).map_err(Error::Backend)?;
        // SAFETY: `add_adaptor` has given it that type.
        let adaptor = unsafe { std::mem::transmute::<usize, call::Body>(address) };
        Ok(Self { loaded, adaptor })
    }

    /// Runs the function. All that it has allocated is freed, even if it stops.
    ///
    /// # Safety
    /// There is an address for each tensor that the function takes, scalars too, and then for each that it returns.
    /// Each points to as many aligned elements as its shape has, and a result overlaps no other.
    pub unsafe fn call(&self, tensors: &[*mut f64], host: &dyn Host) -> Result<(), Stop> {
        // SAFETY: the caller's promise.
        unsafe { call::run(self.adaptor, tensors.as_ptr().cast_mut().cast(), host) }
    }
}

impl Drop for Kernel {
    fn drop(&mut self) {
        // SAFETY: no call is under way, and Toy hands out no address of its code or constants for keeping.
        unsafe { self.loaded.unload() }
    }
}

/// Adds a function that takes the export's arguments from one array, so that all exports are called in one way.
///
/// ```text
/// void toy.call(double **tensors, long) { *tensors[2] = f(tensors[0], *tensors[1]); }
/// ```
fn add_adaptor(module: &Module<'_>, name: &str) -> Result<(), Error> {
    let export = module
        .get_function(name)
        .ok_or_else(|| Error::NoEntry(name.to_owned()))?;
    let context = module.get_context();
    let (pointer, long) = (
        context.ptr_type(AddressSpace::default()),
        context.i64_type(),
    );
    let ty = context
        .void_type()
        .fn_type(&[pointer.into(), long.into()], false);
    let adaptor = module.add_function(ADAPTOR, ty, None);
    let builder = context.create_builder();
    builder.position_at_end(context.append_basic_block(adaptor, ""));

    let tensors = adaptor.get_params()[0].into_pointer_value();
    let tensor = |index: usize| {
        // SAFETY: this only builds an instruction.
        let place = unsafe {
            builder.build_gep(pointer, tensors, &[long.const_int(index as u64, false)], "")
        }?;
        Ok::<_, Error>(builder.build_load(pointer, place, "")?.into_pointer_value())
    };
    let mut arguments: Vec<BasicMetadataValueEnum> = Vec::new();
    for (index, parameter) in export.get_param_iter().enumerate() {
        arguments.push(if parameter.is_pointer_value() {
            tensor(index)?.into()
        } else {
            builder
                .build_load(parameter.get_type(), tensor(index)?, "")?
                .into()
        });
    }
    if let Some(result) = builder
        .build_call(export, &arguments, "")?
        .try_as_basic_value()
        .basic()
    {
        builder.build_store(tensor(arguments.len())?, result)?;
    }
    builder.build_return(None)?;
    Ok(())
}
