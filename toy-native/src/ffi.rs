//! The calls into LLVM that inkwell does not offer.

#![allow(unsafe_code)]

use crate::Error;
use crate::signals;
use inkwell::{
    basic_block::BasicBlock,
    context::Context,
    llvm_sys::{
        core::{
            LLVMConstIntGetZExtValue, LLVMCreateMemoryBufferWithMemoryRangeCopy,
            LLVMGetNumOperands, LLVMGetOperand, LLVMIsAFunction,
        },
        error::{LLVMDisposeErrorMessage, LLVMErrorRef, LLVMGetErrorMessage},
        error_handling::LLVMInstallFatalErrorHandler,
        orc2::{lljit::*, *},
        prelude::{LLVMBasicBlockRef, LLVMValueRef},
        target_machine::LLVMTargetMachineRef,
    },
    module::Module,
    targets::TargetMachine,
    values::{AsValueRef, BasicValue, FunctionValue, GlobalValue, InstructionValue},
};
use std::{
    cell::{Cell, RefCell},
    ffi::{CStr, CString, c_char, c_int, c_void},
    io::Write,
    ptr,
};

unsafe extern "C" {
    static mut environ: *mut *mut c_char;

    fn toyProcessorHas(
        triple: *const c_char,
        cpu: *const c_char,
        features: *const c_char,
        wanted: *const c_char,
    ) -> bool;
    fn toyEmulateThreadLocals(machine: LLVMTargetMachineRef);
    fn toyUseQuickCodeGenerator(machine: LLVMTargetMachineRef);
    fn toyOutline(function: LLVMValueRef, blocks: *const LLVMBasicBlockRef, count: usize);
    fn toySetLocal(global: LLVMValueRef);
    fn toySplitBlockBefore(instruction: LLVMValueRef);
}

pub(crate) fn c_string(text: impl Into<Vec<u8>>) -> CString {
    CString::new(text).unwrap_or_default()
}

/// Whether `cpu` is a processor of this target and, with `features` applied, has those `wanted`.
pub(crate) fn processor_has(triple: &str, cpu: &str, features: &str, wanted: &str) -> bool {
    let [triple, cpu, features, wanted] = [triple, cpu, features, wanted].map(c_string);
    // SAFETY: the strings outlive the call.
    unsafe {
        toyProcessorHas(
            triple.as_ptr(),
            cpu.as_ptr(),
            features.as_ptr(),
            wanted.as_ptr(),
        )
    }
}

/// Says that nothing outside this object takes the place of a definition.
pub(crate) fn set_local(global: GlobalValue<'_>) {
    // SAFETY: the global is live, and this sets a flag.
    unsafe { toySetLocal(global.as_value_ref()) }
}

/// Makes an instruction the first of a new block.
///
/// # Safety
/// It must be in a block that has a terminator, and must not be a `phi`.
pub(crate) unsafe fn split_block_before(instruction: InstructionValue<'_>) {
    // SAFETY: the caller answers for the instruction, and no handle goes stale.
    unsafe { toySplitBlockBefore(instruction.as_value_ref()) }
}

/// Moves each of these blocks of a function to a new function, where LLVM can, and calls that.
///
/// # Safety
/// The blocks must be the function's own, and distinct. No handle into them may be used again.
pub(crate) unsafe fn outline<'l>(function: FunctionValue<'l>, blocks: &[BasicBlock<'l>]) {
    let blocks: Vec<_> = blocks.iter().map(BasicBlock::as_mut_ptr).collect();
    // SAFETY: the caller's promise.
    unsafe { toyOutline(function.as_value_ref(), blocks.as_ptr(), blocks.len()) }
}

/// Deletes a function and a block that nothing refers to.
///
/// # Safety
/// No other handle to either, or to anything in them, may be used again.
pub(crate) unsafe fn discard(function: FunctionValue<'_>, block: BasicBlock<'_>) {
    assert!(
        function.as_global_value().get_first_use().is_none() && block.get_first_use().is_none()
    );
    // SAFETY: the IR does not use them, and the caller answers for the handles.
    unsafe {
        _ = block.delete();
        function.delete();
    }
}

/// Makes thread-local variables plain calls into libgcc. Code in the JIT cannot have real ones.
pub(crate) fn emulate_thread_locals(machine: &TargetMachine) {
    // SAFETY: the machine is live, and is not compiling.
    unsafe { toyEmulateThreadLocals(machine.as_mut_ptr()) }
}

pub(crate) fn use_quick_code_generator(machine: &TargetMachine) {
    // SAFETY: the machine is live, and is not compiling.
    unsafe { toyUseQuickCodeGenerator(machine.as_mut_ptr()) }
}

/// LLVM aborts on IR that it cannot compile. This makes that a message and a plain exit.
pub(crate) fn exit_on_fatal_errors() {
    extern "C" fn report(reason: *const c_char) {
        // SAFETY: LLVM passes a C string.
        signals::exit_on_fatal_error(&unsafe { CStr::from_ptr(reason) }.to_string_lossy())
    }
    // SAFETY: the handler does not return.
    unsafe { LLVMInstallFatalErrorHandler(Some(report)) }
}

/// MLIR's translation of the LLVM dialect, made straight into inkwell's context.
pub(crate) fn translate<'l>(
    module: &toy_mlir::Module<'_>,
    context: &'l Context,
) -> Result<Module<'l>, Error> {
    // SAFETY: the context is live, and the module that comes back is ours and belongs to it.
    unsafe {
        module
            .to_llvm_ir(context.raw().cast())
            .map(|raw| Module::new(raw.cast()))
    }
    .map_err(Error::Translation)
}

/// The functions in `llvm.global_ctors` or `llvm.global_dtors`, by rising priority.
///
/// # Safety
/// `list` must be one of those two, and the module must have been verified.
pub(crate) unsafe fn listed_functions<'l>(
    module: &Module<'l>,
    list: &str,
) -> Vec<FunctionValue<'l>> {
    let Some(array) = module
        .get_global(list)
        .and_then(|global| global.get_initializer())
    else {
        return Vec::new();
    };
    // SAFETY: the verifier has seen that this is an array of `{ i32, ptr, ptr }`.
    let mut entries: Vec<_> = unsafe {
        let entries = (0..LLVMGetNumOperands(array.as_value_ref()))
            .map(|index| LLVMGetOperand(array.as_value_ref(), index as u32));
        let entries = entries.filter(|&entry| LLVMGetNumOperands(entry) == 3);
        entries
            .filter_map(|entry| {
                let function = LLVMIsAFunction(LLVMGetOperand(entry, 1));
                (!function.is_null()).then(|| {
                    Some((
                        LLVMConstIntGetZExtValue(LLVMGetOperand(entry, 0)),
                        FunctionValue::new(function)?,
                    ))
                })?
            })
            .collect()
    };
    entries.sort_by_key(|&(priority, _)| priority);
    entries.into_iter().map(|(_, function)| function).collect()
}

/// Runs `program`, and passes the line of any error that ends it to `report`.
pub(crate) fn with_reporter<T>(report: &dyn Fn(&str), program: impl FnOnce() -> T) -> T {
    toy_runtime::set_reporter(|pieces| report_line(&pieces.concat()));
    toy_vulkan::set_reporter(report_line);
    let outer = REPORTER.replace((&raw const report).cast());
    let result = program();
    REPORTER.set(outer);
    result
}

fn report_line(line: &[u8]) {
    // SAFETY: the pointer is null, or `with_reporter` is running on this thread.
    match unsafe { REPORTER.get().cast::<&dyn Fn(&str)>().as_ref() } {
        Some(report) => report(String::from_utf8_lossy(line).trim_end()),
        None => _ = std::io::stderr().write_all(line),
    }
}

/// The address of what stands in for `dprintf` when generated code reports an error.
pub(crate) fn report_formatted() -> usize {
    extern "C" fn report(_: c_int, format: *const c_char, word: usize, number: f64) -> c_int {
        // SAFETY: generated code passes a format that uses at most an integer or a string, and then a
        // `double`. Each has a register of its own, as it would in a variadic call.
        let write = |line: &mut [u8]| unsafe {
            libc::snprintf(line.as_mut_ptr().cast(), line.len(), format, word, number)
        };
        // `%m` must give the same words both times.
        let cause = std::io::Error::last_os_error().raw_os_error().unwrap_or(0);
        let length = usize::try_from(write(&mut [])).unwrap_or(0);
        let mut line = vec![0; length + 1];
        // SAFETY: this is the thread's own `errno`.
        unsafe { *libc::__errno_location() = cause };
        write(&mut line);
        report_line(&line[..length]);
        0
    }
    report as *const () as usize
}

thread_local! {
    static REPORTER: Cell<*const ()> = const { Cell::new(ptr::null()) };
    /// What ORC has reported; a failed lookup only says that something failed.
    static REPORTED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

fn check(error: LLVMErrorRef) -> Result<(), String> {
    if error.is_null() {
        return Ok(());
    }
    // SAFETY: the error is ours, and its message is freed once it is copied.
    unsafe {
        let message = LLVMGetErrorMessage(error);
        let text = CStr::from_ptr(message).to_string_lossy().into_owned();
        LLVMDisposeErrorMessage(message);
        Err(text)
    }
}

/// An object file, linked into this process by LLVM's ORC. Dropping it does not unload it, because the C
/// library may keep pointers into it.
pub(crate) struct Loaded(LLVMOrcLLJITRef);

impl Loaded {
    /// # Safety
    /// The object must be sound code for this machine, and each address what the object takes its name for.
    pub(crate) unsafe fn new(
        object: &[u8],
        symbols: &[(String, usize)],
        debuggable: bool,
    ) -> Result<Self, String> {
        extern "C" fn report(_: *mut c_void, error: LLVMErrorRef) {
            REPORTED.with_borrow_mut(|reported| reported.extend(check(error).err()));
        }
        let mut jit = ptr::null_mut();
        // SAFETY: each object that is made here passes to the JIT, which lives on.
        unsafe {
            check(LLVMOrcCreateLLJIT(&raw mut jit, ptr::null_mut()))?;
            LLVMOrcExecutionSessionSetErrorReporter(
                LLVMOrcLLJITGetExecutionSession(jit),
                report,
                ptr::null_mut(),
            );
            if debuggable {
                // The program runs all the same without a debugger's support.
                _ = check(LLVMOrcLLJITEnableDebugSupport(jit));
            }
            let pair = |(name, address): &(String, usize)| LLVMOrcCSymbolMapPair {
                Name: LLVMOrcLLJITMangleAndIntern(jit, c_string(name.as_str()).as_ptr()),
                Sym: LLVMJITEvaluatedSymbol {
                    Address: *address as u64,
                    Flags: LLVMJITSymbolFlags {
                        GenericFlags: 1,
                        TargetFlags: 0,
                    },
                },
            };
            let (main, mut pairs) = (
                LLVMOrcLLJITGetMainJITDylib(jit),
                symbols.iter().map(pair).collect::<Vec<_>>(),
            );
            check(LLVMOrcJITDylibDefine(
                main,
                LLVMOrcAbsoluteSymbols(pairs.as_mut_ptr(), pairs.len()),
            ))?;
            let buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(
                object.as_ptr().cast(),
                object.len(),
                c"program".as_ptr(),
            );
            check(LLVMOrcLLJITAddObjectFile(jit, main, buffer))?;
        }
        Ok(Self(jit))
    }

    /// The address of a function. The first such call links the object.
    pub(crate) fn address(&self, name: &str) -> Result<usize, String> {
        let mut address = 0;
        // SAFETY: the JIT is live, and the name outlives the call.
        let found =
            check(unsafe { LLVMOrcLLJITLookup(self.0, &raw mut address, c_string(name).as_ptr()) });
        found.map_err(|error| REPORTED.take().into_iter().next().unwrap_or(error))?;
        Ok(address as usize)
    }

    /// # Safety
    /// Nothing may use this, or any address in the object, again.
    pub(crate) unsafe fn unload(&mut self) {
        // SAFETY: the caller's promise.
        _ = check(unsafe { LLVMOrcDisposeLLJIT(self.0) });
    }

    /// Calls a function as C's start-up code calls `main`.
    ///
    /// # Safety
    /// It must be `int name(int argc, char **argv, char **envp)`. It runs in this process, and may do anything.
    pub(crate) unsafe fn call_main(&self, name: &str) -> Result<i32, String> {
        let address = self.address(name)?;
        signals::hand_over();
        let mut program = *b"toyc\0";
        let mut arguments = [program.as_mut_ptr().cast(), ptr::null_mut()];
        // SAFETY: the caller answers for the function.
        unsafe {
            let main: extern "C" fn(c_int, *mut *mut c_char, *mut *mut c_char) -> c_int =
                std::mem::transmute(address);
            let status = main(1, arguments.as_mut_ptr(), environ);
            libc::fflush(ptr::null_mut());
            Ok(status)
        }
    }
}
