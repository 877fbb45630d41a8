//! Tells someone who is waiting for unoptimised code that there is a flag.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

const PATIENCE: Duration = Duration::from_secs(2);
const HINT: &str = "note: this has run for two seconds; with `-opt` it may be many times faster\n";

/// Gives the hint in due time, unless it is dropped first.
pub(super) struct Timer {
    _cancels: Sender<()>,
}

impl Timer {
    pub(super) fn start() -> Self {
        let (_cancels, cancelled) = mpsc::channel();
        // If there is no thread to be had, the program runs without the hint.
        _ = thread::Builder::new().spawn(move || {
            if cancelled.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                super::complain(HINT);
            }
        });
        Self { _cancels }
    }
}
