//! How the process ends when it is not by choice: a crash in MLIR or LLVM, or Ctrl-C.
//!
//! Signals belong to the program that hosts the compiler, so nothing here acts until that calls
//! [`take_charge`].

#![allow(unsafe_code)]

use libc::{SIG_DFL, c_int, sighandler_t};
use std::{
    io::{self, Write},
    mem,
    process::{Command, ExitStatus},
    ptr,
    sync::{
        OnceLock,
        atomic::{AtomicI32, AtomicUsize, Ordering::SeqCst},
    },
};

const CRASHES: [c_int; 6] = [
    libc::SIGSEGV,
    libc::SIGBUS,
    libc::SIGILL,
    libc::SIGFPE,
    libc::SIGTRAP,
    libc::SIGABRT,
];
const INTERRUPTS: [c_int; 4] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];

/// What to write to the standard error, as the process ends with exit code 1.
pub struct LastWords {
    /// For a crash. It is made beforehand, since a signal handler may not allocate.
    pub crash: String,
    /// For an error from which LLVM cannot recover, given LLVM's reason.
    pub fatal_error: Box<dyn Fn(&str) -> String + Send + Sync>,
}

static LAST_WORDS: OnceLock<LastWords> = OnceLock::new();
/// How many [`Delay`]s there are, the interrupt that waits for them, and the tool that is running.
static DELAYS: AtomicUsize = AtomicUsize::new(0);
static PENDING: AtomicI32 = AtomicI32::new(0);
static TOOL: AtomicI32 = AtomicI32::new(0);

/// From now on a crash is a message, and an interrupt leaves no temporary file.
pub fn take_charge(words: LastWords) {
    if LAST_WORDS.set(words).is_err() {
        return;
    }
    provide_spare_stack();
    for signal in CRASHES {
        set_handler(signal, on_crash as *const () as sighandler_t);
    }
    // Under `nohup`, or in the background, some are ignored and must stay so.
    swap_handlers(
        &INTERRUPTS,
        SIG_DFL,
        on_interrupt as *const () as sighandler_t,
    );
}

/// Whether the process is toyc's own, and so ends when a program in the JIT does.
pub(crate) fn is_in_charge() -> bool {
    LAST_WORDS.get().is_some()
}

/// Runs code that is not the compiler's, so that its crash is not reported as one, and its handlers stay.
pub(crate) fn stand_aside<T>(foreign: impl FnOnce() -> T) -> T {
    let ours = on_crash as *const () as sighandler_t;
    if is_in_charge() {
        swap_handlers(&CRASHES, ours, SIG_DFL);
    }
    let result = foreign();
    if is_in_charge() {
        swap_handlers(&CRASHES, SIG_DFL, ours);
    }
    result
}

/// Leaves a program in the JIT with the signals that its executable would have.
pub(crate) fn hand_over() {
    if is_in_charge() {
        swap_handlers(&CRASHES, on_crash as *const () as sighandler_t, SIG_DFL);
        swap_handlers(
            &INTERRUPTS,
            on_interrupt as *const () as sighandler_t,
            SIG_DFL,
        );
        // Rust ignores this one, so a program that does not check its writes would never end.
        swap_handlers(&[libc::SIGPIPE], libc::SIG_IGN, SIG_DFL);
    }
}

/// Ends the process for LLVM, which would abort.
pub(crate) fn exit_on_fatal_error(reason: &str) -> ! {
    let is_closed_pipe = reason.ends_with("Broken pipe");
    if !is_closed_pipe {
        let text = match LAST_WORDS.get() {
            Some(words) => (words.fatal_error)(reason),
            None => format!("error[E0053]: LLVM cannot go on: {reason}\n"),
        };
        _ = io::stderr().write_all(text.as_bytes());
    }
    // SAFETY: this may be called from `exit`, which must not be entered twice.
    unsafe { libc::_exit(c_int::from(!is_closed_pipe)) }
}

/// While one of these lives, an interrupt waits. Drop it after the temporary files that it guards.
pub struct Delay(());

impl Delay {
    /// Starts to hold interrupts back.
    pub fn begin() -> Self {
        DELAYS.fetch_add(1, SeqCst);
        Self(())
    }

    /// Runs a tool, which an interrupt ends at once.
    pub(crate) fn run(&self, command: &mut Command) -> io::Result<ExitStatus> {
        let mut child = command.spawn()?;
        TOOL.store(child.id() as i32, SeqCst);
        if PENDING.load(SeqCst) != 0 {
            _ = child.kill();
        }
        let status = child.wait();
        TOOL.store(0, SeqCst);
        status
    }
}

impl Drop for Delay {
    fn drop(&mut self) {
        if DELAYS.fetch_sub(1, SeqCst) == 1 && PENDING.load(SeqCst) != 0 {
            die_of(PENDING.load(SeqCst));
        }
    }
}

extern "C" fn on_crash(_: c_int) {
    let text = LAST_WORDS.get().map_or("", |words| &words.crash);
    // SAFETY: the text lives for good, and a signal handler may call both functions.
    unsafe {
        libc::write(libc::STDERR_FILENO, text.as_ptr().cast(), text.len());
        libc::_exit(1)
    }
}

extern "C" fn on_interrupt(signal: c_int) {
    PENDING.store(signal, SeqCst);
    let tool = TOOL.load(SeqCst);
    if DELAYS.load(SeqCst) == 0 {
        die_of(signal);
    } else if tool != 0 {
        // SAFETY: a signal handler may call this, and the process is our own child.
        unsafe { libc::kill(tool, libc::SIGKILL) };
    }
}

/// The shell must see the signal, or a loop around toyc would go on.
fn die_of(signal: c_int) {
    set_handler(signal, SIG_DFL);
    // SAFETY: a signal handler may call this, and it touches no memory.
    unsafe { libc::raise(signal) };
}

/// Sets the handler of each of these signals that has the `old` one.
fn swap_handlers(signals: &[c_int], old: sighandler_t, new: sighandler_t) {
    for &signal in signals {
        if handler(signal) == old {
            set_handler(signal, new);
        }
    }
}

fn handler(signal: c_int) -> sighandler_t {
    // SAFETY: zeros are a valid `sigaction`, and this only reads into it.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &raw mut action);
        action.sa_sigaction
    }
}

/// Rust gives a program's main thread one, but the command may have been started by Python.
fn provide_spare_stack() {
    const BYTES: usize = 64 << 10;
    // SAFETY: zeros are a valid `stack_t`, and the new stack is never freed.
    unsafe {
        let mut stack: libc::stack_t = mem::zeroed();
        libc::sigaltstack(ptr::null(), &raw mut stack);
        if stack.ss_flags == libc::SS_DISABLE {
            stack.ss_sp = vec![0_u8; BYTES].leak().as_mut_ptr().cast();
            (stack.ss_size, stack.ss_flags) = (BYTES, 0);
            libc::sigaltstack(&raw const stack, ptr::null_mut());
        }
    }
}

/// The handler runs on the spare stack, so it survives an overflow.
fn set_handler(signal: c_int, handler: sighandler_t) {
    // SAFETY: zeros are a valid `sigaction`, and this file passes only `SIG_DFL` or its own handlers.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        action.sa_sigaction = handler;
        action.sa_flags = libc::SA_ONSTACK | libc::SA_RESTART;
        libc::sigaction(signal, &raw const action, ptr::null_mut());
    }
}
