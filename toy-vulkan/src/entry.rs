//! The C entry points, which take the lock, and turn an error into an exit status.

use crate::{
    abi,
    device::{Device, Needs},
    error::{Error, Result},
    runtime::{Operand, Runtime},
    sys::{self, Mutex},
};
use alloc::format;
use core::{ffi::CStr, slice};

/// If this is set, `close` says what the device has done.
const STATISTICS: &CStr = c"TOY_GPU_STATS";

static RUNTIME: Mutex<Option<Runtime>> = Mutex::new(None);
static REPORTER: Mutex<fn(&[u8])> = Mutex::new(sys::write_stderr);

/// Sends the errors of this process's programs to `reporter`, and not to the standard error.
pub fn set_reporter(reporter: fn(&[u8])) {
    REPORTER.with(|current| *current = reporter);
}

/// The name of each function, and its address in this process.
pub fn symbols() -> [(&'static str, usize); 6] {
    [
        (abi::OPEN, toy_rt_gpu_open as *const () as usize),
        (abi::LAUNCH, toy_rt_gpu_launch as *const () as usize),
        (abi::READ, toy_rt_gpu_read as *const () as usize),
        (abi::WRITE, toy_rt_gpu_write as *const () as usize),
        (abi::FORGET, toy_rt_gpu_forget as *const () as usize),
        (abi::CLOSE, toy_rt_gpu_close as *const () as usize),
    ]
}

/// Ends the program if `action` fails, with the error coming after all that it has printed.
fn attempt(action: impl FnOnce(&mut Option<Runtime>) -> Result<()>) {
    if let Err(error) = RUNTIME.with(action) {
        sys::flush_stdout();
        REPORTER.with(|reporter| *reporter)(format!("{error}\n").as_bytes());
        sys::exit(1)
    }
}

/// Until a device is open, no buffer has a mirror.
fn if_open(action: impl FnOnce(&mut Runtime) -> Result<()>) {
    attempt(|runtime| runtime.as_mut().map_or(Ok(()), action));
}

#[cfg_attr(standalone, unsafe(no_mangle))]
extern "C" fn toy_rt_gpu_open(number: usize, types: u64, largest_buffer: u64, most_buffers: u64) {
    attempt(|runtime| {
        let device = match runtime {
            Some(runtime) => &runtime.device,
            None => &runtime.insert(Runtime::new(Device::open(number)?)?).device,
        };
        if device.number != number {
            let title = format!(
                "this process cannot use gpu:{number}, since it uses gpu:{} already",
                device.number
            );
            return Err(Error::new(title, "compile all its code for one device"));
        }
        device.check(Needs {
            types,
            largest_buffer,
            most_buffers,
        })
    });
}

/// # Safety
/// The arguments are as [`abi::LAUNCH`] says.
#[cfg_attr(standalone, unsafe(no_mangle))]
unsafe extern "C" fn toy_rt_gpu_launch(
    kernel: *mut u32,
    words: *const u64,
    buffers: usize,
    scalars: usize,
) {
    attempt(|runtime| {
        let Some(runtime) = runtime else {
            return Err(Error::new(
                "a kernel is launched before any device is open".into(),
                "call the code through a public function",
            ));
        };
        // SAFETY: the caller's promise. The lock keeps other threads from the kernel's first word.
        unsafe {
            let code = slice::from_raw_parts(kernel.add(2), *kernel.add(1) as usize);
            let operands = words.add(3).cast::<Operand>();
            let scalars =
                slice::from_raw_parts(operands.add(buffers).cast(), scalars * size_of::<u64>());
            runtime.launch(
                &mut *kernel,
                code,
                *words.cast(),
                slice::from_raw_parts(operands, buffers),
                scalars,
            )
        }
    });
}

#[cfg_attr(standalone, unsafe(no_mangle))]
extern "C" fn toy_rt_gpu_read(address: usize) {
    if_open(|runtime| runtime.read(address));
}

#[cfg_attr(standalone, unsafe(no_mangle))]
extern "C" fn toy_rt_gpu_write(address: usize) {
    if_open(|runtime| runtime.write(address));
}

#[cfg_attr(standalone, unsafe(no_mangle))]
extern "C" fn toy_rt_gpu_forget(address: usize) {
    if_open(|runtime| {
        runtime.forget(address);
        Ok(())
    });
}

#[cfg_attr(standalone, unsafe(no_mangle))]
extern "C" fn toy_rt_gpu_close(copies_back: u64) {
    if_open(|runtime| {
        runtime.close(copies_back != 0)?;
        if sys::is_switched_on(STATISTICS) {
            sys::write_stderr(format!("{runtime}\n").as_bytes());
        }
        Ok(())
    });
}
