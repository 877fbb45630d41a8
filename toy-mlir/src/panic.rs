//! A panic cannot unwind through MLIR's C++, so each callback turns it into an error.

use std::{
    error::Error,
    fmt,
    panic::{AssertUnwindSafe, catch_unwind},
};

/// A panic in a pass or a pattern. [`Failure::Pass`](crate::Failure::Pass) holds it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Panic {
    /// What panicked, such as ``the pass `my-inliner` ``.
    pub culprit: String,
    /// What it said.
    pub message: String,
}

impl Panic {
    pub(crate) fn catch<T>(
        culprit: fmt::Arguments<'_>,
        action: impl FnOnce() -> T,
    ) -> Result<T, Self> {
        // The error tells the caller that the work may be half done.
        catch_unwind(AssertUnwindSafe(action)).map_err(|payload| {
            let formatted = payload.downcast_ref::<String>().map(String::as_str);
            let message = formatted.or(payload.downcast_ref::<&str>().copied());
            Self {
                culprit: culprit.to_string(),
                message: message.unwrap_or("no message").to_owned(),
            }
        })
    }
}

impl fmt::Display for Panic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} panicked: {}", self.culprit, self.message)
    }
}

impl Error for Panic {}
