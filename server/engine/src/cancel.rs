//! Stopping a long search from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A flag that searches poll. Clones share it. A time limit is a timer that calls [`Cancel::cancel`].
#[derive(Clone, Debug)]
pub struct Cancel(Option<Arc<AtomicBool>>);

/// A search was stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was cancelled")]
pub struct Cancelled;

impl Cancel {
    /// For searches that run to their end.
    pub const NEVER: Cancel = Cancel(None);

    /// A flag that is not yet raised.
    pub fn flag() -> Cancel {
        Cancel(Some(Arc::default()))
    }

    pub fn cancel(&self) {
        if let Some(flag) = &self.0 {
            flag.store(true, Ordering::Relaxed);
        }
    }

    #[inline]
    pub fn check(&self) -> Result<(), Cancelled> {
        match &self.0 {
            Some(flag) if flag.load(Ordering::Relaxed) => Err(Cancelled),
            _ => Ok(()),
        }
    }
}
