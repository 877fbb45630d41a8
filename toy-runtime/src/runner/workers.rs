//! The threads that resume the `async` dialect's coroutines.
//!
//! As many run as the pool of [`crate::PARALLEL`] has. One that blocks is not counted, so a task can wait
//! for another however few the processors are. When the program ends, its tasks are finished first.

use core::cell::UnsafeCell;
use core::ffi::c_void;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use core::{iter, ptr};

use super::sys::{self, Opaque};

/// A suspended coroutine, and the function that resumes it.
pub(super) struct Task {
    pub(super) coroutine: *mut c_void,
    pub(super) resume: unsafe extern "C" fn(*mut c_void),
}

struct Node<T> {
    item: T,
    next: *mut Self,
}

/// First in, first out.
pub(super) struct Queue<T> {
    first: *mut Node<T>,
    last: *mut Node<T>,
    length: usize,
}

impl<T> Queue<T> {
    pub(super) const EMPTY: Self = Self {
        first: ptr::null_mut(),
        last: ptr::null_mut(),
        length: 0,
    };

    pub(super) fn push(&mut self, item: T) {
        let next = ptr::null_mut();
        let node = sys::boxed(Node { item, next }, 0);
        if self.length == 0 {
            self.first = node;
        } else {
            // SAFETY: the queue owns its nodes.
            unsafe { (*self.last).next = node };
        }
        self.last = node;
        self.length += 1;
    }

    pub(super) fn pop(&mut self) -> Option<T> {
        self.length = self.length.checked_sub(1)?;
        // SAFETY: the queue owns its first node, which is read once and freed.
        unsafe {
            let Node { item, next } = self.first.read();
            sys::free(self.first.cast());
            self.first = next;
            Some(item)
        }
    }

    fn items(&self) -> impl Iterator<Item = &T> {
        // SAFETY: the queue owns its nodes, and each link is null or points to one.
        let node = |link: *mut Node<T>| unsafe { link.as_ref() };
        iter::successors(node(self.first), move |last| node(last.next)).map(|node| &node.item)
    }
}

struct State {
    tasks: Queue<Task>,
    /// The thread of each worker.
    threads: Queue<usize>,
    /// The workers that are in a task, and not blocked in it.
    busy: usize,
    blocked: usize,
}

struct Shared {
    mutex: UnsafeCell<Opaque>,
    /// For workers that have no task.
    work: UnsafeCell<Opaque>,
    /// For threads that wait for a future, or for the workers.
    progress: UnsafeCell<Opaque>,
    state: UnsafeCell<State>,
}

// SAFETY: the state is reached only through a `Pool`, which holds the mutex.
unsafe impl Sync for Shared {}

static SHARED: Shared = Shared {
    mutex: UnsafeCell::new([0; _]),
    work: UnsafeCell::new([0; _]),
    progress: UnsafeCell::new([0; _]),
    state: UnsafeCell::new(State {
        tasks: Queue::EMPTY,
        threads: Queue::EMPTY,
        busy: 0,
        blocked: 0,
    }),
};

/// How many workers run at once.
pub(super) fn count() -> usize {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    if COUNT.load(Relaxed) == 0 {
        COUNT.store(crate::pool::size(), Relaxed);
    }
    COUNT.load(Relaxed)
}

/// The lock on the workers and on all futures, held until this is dropped.
pub(super) struct Pool(());

impl Pool {
    pub(super) fn lock() -> Self {
        // SAFETY: the mutex is static.
        unsafe { sys::pthread_mutex_lock(SHARED.mutex.get()) };
        Self(())
    }

    fn state(&mut self) -> &mut State {
        // SAFETY: the mutex is held, and is let go only through `&mut self`.
        unsafe { &mut *SHARED.state.get() }
    }

    fn wait(&mut self, condition: &'static UnsafeCell<Opaque>) {
        // SAFETY: both are static, and the mutex is held.
        unsafe { sys::pthread_cond_wait(condition.get(), SHARED.mutex.get()) };
    }

    /// Makes each thread in [`Self::block_until`] look again.
    pub(super) fn announce(&self) {
        // SAFETY: the condition is static.
        unsafe { sys::pthread_cond_broadcast(SHARED.progress.get()) };
    }

    pub(super) fn submit(&mut self, task: Task) {
        self.state().tasks.push(task);
        self.find_worker();
    }

    pub(super) fn block_until(&mut self, is_done: impl Fn() -> bool) {
        if is_done() {
            return;
        }
        let is_worker = usize::from(self.is_on_worker());
        self.state().busy -= is_worker;
        self.state().blocked += is_worker;
        self.find_worker();
        while !is_done() {
            self.wait(&SHARED.progress);
        }
        self.state().blocked -= is_worker;
        self.state().busy += is_worker;
    }

    fn is_on_worker(&mut self) -> bool {
        let mut threads = self.state().threads.items();
        threads.any(|&thread| thread == sys::pthread_self())
    }

    /// Wakes a worker for the queue, and starts another if there are too few.
    fn find_worker(&mut self) {
        let state = self.state();
        let available = state.threads.length - state.blocked;
        if available < count().min(state.busy + state.tasks.length) {
            let is_first = state.threads.length == 0;
            let thread = AtomicUsize::new(0);
            if crate::pool::spawn_thread(&thread, serve, ptr::null_mut()) {
                state.threads.push(thread.into_inner());
            } else if available == 0 {
                self.give_up();
            }
            if is_first {
                sys::call_at_exit(finish);
            }
        }
        // SAFETY: the condition is static.
        unsafe { sys::pthread_cond_signal(SHARED.work.get()) };
    }

    /// The exit handler will need the lock, and must not wait for workers that are all blocked.
    fn give_up(&mut self) -> ! {
        self.state().threads.push(sys::pthread_self());
        drop(Self(()));
        sys::fail(b"error[E0045]: out of memory: cannot start a thread for `async.execute`\n")
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        // SAFETY: the mutex is static, and this thread holds it.
        unsafe { sys::pthread_mutex_unlock(SHARED.mutex.get()) };
    }
}

/// A worker's life. It lasts for as long as the thread is in the list.
extern "C" fn serve(_: *mut c_void) -> *mut c_void {
    let mut pool = Pool::lock();
    loop {
        if let Some(Task { coroutine, resume }) = pool.state().tasks.pop() {
            pool.state().busy += 1;
            drop(pool);
            // SAFETY: generated code gave this function for this coroutine.
            unsafe { resume(coroutine) };
            pool = Pool::lock();
            pool.state().busy -= 1;
        } else if pool.is_on_worker() {
            pool.announce();
            pool.wait(&SHARED.work);
        } else {
            return ptr::null_mut();
        }
    }
}

/// Waits for the tasks, and ends the workers. A task that has itself called `exit` waits for nothing.
extern "C" fn finish(_: *mut c_void) {
    let mut pool = Pool::lock();
    if pool.is_on_worker() {
        return;
    }
    while pool.state().tasks.length + pool.state().busy + pool.state().blocked > 0 {
        pool.wait(&SHARED.progress);
    }
    let mut threads = core::mem::replace(&mut pool.state().threads, Queue::EMPTY);
    // SAFETY: the condition is static.
    unsafe { sys::pthread_cond_broadcast(SHARED.work.get()) };
    drop(pool);
    while let Some(thread) = threads.pop() {
        // SAFETY: the thread is from `pthread_create`, and is joined only here.
        unsafe { crate::sys::pthread_join(thread, ptr::null_mut()) };
    }
}
