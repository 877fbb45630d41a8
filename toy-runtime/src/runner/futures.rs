//! The tokens, values and groups of the `async` dialect. All three are a [`Future`]: something that is
//! ready once a number of events have come, which is one for a token or a value.
//!
//! Generated code counts the references. Every future is read and changed under the workers' one lock.

use core::ffi::c_void;

use super::print::Stream;
use super::sys;
use super::workers::{self, Pool, Queue, Task};

type Resume = unsafe extern "C" fn(*mut c_void);

exports! {
    "mlirAsyncRuntimeAddRef" => fn(future: *mut Future, count: i64) { add_references(&Pool::lock(), future, count) }
    "mlirAsyncRuntimeDropRef" => fn(future: *mut Future, count: i64) { add_references(&Pool::lock(), future, -count) }

    // The task that will complete a token or a value holds a second reference.
    "mlirAsyncRuntimeCreateToken" => fn() -> *mut Future { create(2, 1, 0) }
    "mlirAsyncRuntimeCreateValue" => fn(bytes: usize) -> *mut Future { create(2, 1, bytes) }
    "mlirAsyncRuntimeCreateGroup" => fn(members: i64) -> *mut Future { create(1, members, 0) }
    "mlirAsyncRuntimeGetValueStorage" => fn(value: *mut Future) -> *mut c_void { value.add(1).cast() }
    "mlirAsyncRuntimeAddTokenToGroup" => fn(token: *mut Future, group: *mut Future) -> i64 { join(token, group) }

    "mlirAsyncRuntimeEmplaceToken" => fn(token: *mut Future) { complete(&mut Pool::lock(), token, false) }
    "mlirAsyncRuntimeEmplaceValue" => fn(value: *mut Future) { complete(&mut Pool::lock(), value, false) }
    "mlirAsyncRuntimeSetTokenError" => fn(token: *mut Future) { complete(&mut Pool::lock(), token, true) }
    "mlirAsyncRuntimeSetValueError" => fn(value: *mut Future) { complete(&mut Pool::lock(), value, true) }
    "mlirAsyncRuntimeIsTokenError" => fn(token: *mut Future) -> bool { has_failed(token) }
    "mlirAsyncRuntimeIsValueError" => fn(value: *mut Future) -> bool { has_failed(value) }
    "mlirAsyncRuntimeIsGroupError" => fn(group: *mut Future) -> bool { has_failed(group) }

    "mlirAsyncRuntimeAwaitToken" => fn(token: *mut Future) { wait(token) }
    "mlirAsyncRuntimeAwaitValue" => fn(value: *mut Future) { wait(value) }
    "mlirAsyncRuntimeAwaitAllInGroup" => fn(group: *mut Future) { wait(group) }

    "mlirAsyncRuntimeExecute" => fn(coroutine: *mut c_void, resume: Resume) {
        Pool::lock().submit(Task { coroutine, resume })
    }
    "mlirAsyncRuntimeAwaitTokenAndExecute" => fn(token: *mut Future, coroutine: *mut c_void, resume: Resume) {
        run_after(token, Task { coroutine, resume })
    }
    "mlirAsyncRuntimeAwaitValueAndExecute" => fn(value: *mut Future, coroutine: *mut c_void, resume: Resume) {
        run_after(value, Task { coroutine, resume })
    }
    "mlirAsyncRuntimeAwaitAllInGroupAndExecute" => fn(group: *mut Future, coroutine: *mut c_void, resume: Resume) {
        run_after(group, Task { coroutine, resume })
    }

    // MLIR spells it so.
    "mlirAsyncRuntimGetNumWorkerThreads" => fn() -> i64 { workers::count() as i64 }
    "mlirAsyncRuntimePrintCurrentThreadId" => fn() {
        Stream::Out.format(format_args!("Current thread id: {}\n", sys::pthread_self()))
    }
}

/// A value's bytes follow this, aligned for any vector.
#[repr(align(64))]
struct Future {
    references: i64,
    events_to_come: i64,
    has_failed: bool,
    /// How many tokens a group has been given.
    members: i64,
    /// What is to run when it is ready.
    tasks: Queue<Task>,
    /// The groups that it is in, each of which it holds a reference to.
    groups: Queue<*mut Future>,
}

fn create(references: i64, events_to_come: i64, bytes: usize) -> *mut Future {
    let future = Future {
        references,
        events_to_come,
        has_failed: false,
        members: 0,
        tasks: Queue::EMPTY,
        groups: Queue::EMPTY,
    };
    sys::boxed(future, bytes)
}

/// # Safety
/// Here and below, each future is from [`create`], and the caller has a reference to it.
unsafe fn add_references(_lock: &Pool, future: *mut Future, count: i64) {
    // SAFETY: the future is live, and nothing else has a reference once the count is 0.
    unsafe {
        (*future).references += count;
        if (*future).references == 0 {
            sys::free(future.cast());
        }
    }
}

/// Counts an event, and gives up the reference of whoever brought it.
unsafe fn complete(pool: &mut Pool, future: *mut Future, has_failed: bool) {
    // SAFETY: the future is live, and the lock is held.
    let this = unsafe { &mut *future };
    this.has_failed |= has_failed;
    this.events_to_come -= 1;
    if this.events_to_come == 0 {
        while let Some(task) = this.tasks.pop() {
            pool.submit(task);
        }
        while let Some(group) = this.groups.pop() {
            // SAFETY: `join` took a reference for this.
            unsafe { complete(pool, group, this.has_failed) };
        }
        pool.announce();
    }
    // SAFETY: the caller's reference.
    unsafe { add_references(pool, future, -1) };
}

/// Returns the token's place in the group.
unsafe fn join(token: *mut Future, group: *mut Future) -> i64 {
    let mut pool = Pool::lock();
    // SAFETY: both are live, and the lock is held.
    unsafe {
        let place = (*group).members;
        (*group).members += 1;
        add_references(&pool, group, 1);
        if (*token).events_to_come > 0 {
            (*token).groups.push(group);
        } else {
            complete(&mut pool, group, (*token).has_failed);
        }
        place
    }
}

unsafe fn has_failed(future: *mut Future) -> bool {
    let _lock = Pool::lock();
    // SAFETY: the future is live, and the lock is held.
    unsafe { (*future).has_failed }
}

unsafe fn wait(future: *mut Future) {
    // SAFETY: the future is live, and the test runs with the lock held.
    Pool::lock().block_until(|| unsafe { (*future).events_to_come } <= 0);
}

unsafe fn run_after(future: *mut Future, task: Task) {
    let mut pool = Pool::lock();
    // SAFETY: the future is live, and the lock is held.
    let future = unsafe { &mut *future };
    if future.events_to_come > 0 {
        future.tasks.push(task);
    } else {
        // To resume it from here would deepen the stack with each `async.await` in a loop.
        pool.submit(task);
    }
}
