//! A time limit for each search of a batch.

use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::{Duration, Instant};

use sudoku_engine::Cancel;

#[derive(clap::Args)]
pub(super) struct Timeout {
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = seconds)]
    timeout: Duration,
}

/// One thread that cancels the searches which are overdue.
pub(super) struct Watchdog {
    limit: Duration,
    searches: Arc<Mutex<Vec<Weak<TimedSearch>>>>,
}

struct TimedSearch {
    start: Instant,
    cancel: Cancel,
}

impl Timeout {
    pub(super) fn watchdog(&self) -> Watchdog {
        let watchdog = Watchdog { limit: self.timeout, searches: Arc::default() };
        let (searches, limit) = (Arc::downgrade(&watchdog.searches), self.timeout);
        std::thread::spawn(move || {
            while let Some(searches) = searches.upgrade() {
                std::thread::sleep(
                    (limit / 4).clamp(Duration::from_millis(1), Duration::from_millis(250)),
                );
                let mut searches = searches.lock().unwrap_or_else(PoisonError::into_inner);
                searches.retain(|search| search.strong_count() > 0);
                searches
                    .iter()
                    .filter_map(Weak::upgrade)
                    .filter(|s| s.start.elapsed() > limit)
                    .for_each(|search| search.cancel.cancel());
            }
        });
        watchdog
    }
}

impl Watchdog {
    pub(super) fn watch<T>(&self, search: impl FnOnce(&Cancel) -> T) -> T {
        let watched = Arc::new(TimedSearch { start: Instant::now(), cancel: Cancel::flag() });
        self.searches.lock().unwrap_or_else(PoisonError::into_inner).push(Arc::downgrade(&watched));
        search(&watched.cancel)
    }

    pub(super) fn complaint(&self) -> String {
        format!(
            "the search ran out of time after {} s; --timeout allows more",
            self.limit.as_secs_f64()
        )
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds")
}
