//! Work on a stream of items, on several threads, with the results in input order.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, PoisonError};

use anyhow::anyhow;
use rayon::iter::{ParallelBridge, ParallelIterator};

/// Chunks that may wait for an earlier one. This bounds memory when one puzzle is slow.
const MAX_WAITING: usize = 256;

/// Whichever thread is free reads the next chunk, and whichever completes the oldest writes it,
/// so no thread stands by for input or output. `chunk` is the most items worth taking at a time.
pub(super) fn in_order<T: Send, R: Send>(
    mut items: impl Iterator<Item = T> + Send,
    threads: usize,
    chunk: usize,
    work: impl Fn(T) -> R + Sync,
    mut emit: impl FnMut(R) -> anyhow::Result<()> + Send,
) -> anyhow::Result<()> {
    if threads == 1 {
        return items.try_for_each(|item| emit(work(item)));
    }
    // Small chunks first, so that a short input is shared out too.
    let chunks =
        (1..).map(|number: usize| items.by_ref().take(number.min(chunk)).collect::<Vec<T>>());
    let chunks = chunks.take_while(|chunk| !chunk.is_empty()).enumerate();
    let queue = Mutex::new(Queue { next: Some(0), waiting: BTreeMap::new(), emit });
    let moved_on = Condvar::new();
    let process = |(index, chunk): (usize, Vec<T>)| {
        let results: Vec<R> = chunk.into_iter().map(&work).collect();
        let is_far_ahead =
            |queue: &mut Queue<R, _>| queue.next.is_some_and(|next| index > next + MAX_WAITING);
        let queue = queue.lock().unwrap_or_else(PoisonError::into_inner);
        let mut queue =
            moved_on.wait_while(queue, is_far_ahead).unwrap_or_else(PoisonError::into_inner);
        let emitted = queue.add(index, results);
        moved_on.notify_all();
        emitted
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .map_err(|error| anyhow!("cannot start {threads} threads: {error}"))?;
    pool.install(|| chunks.par_bridge().try_for_each(process))
}

struct Queue<R, F> {
    /// The chunk to emit next; `None` once emitting has failed.
    next: Option<usize>,
    waiting: BTreeMap<usize, Vec<R>>,
    emit: F,
}

impl<R, F: FnMut(R) -> anyhow::Result<()>> Queue<R, F> {
    fn add(&mut self, index: usize, results: Vec<R>) -> anyhow::Result<()> {
        self.waiting.insert(index, results);
        while let Some((next, results)) =
            self.next.and_then(|next| self.waiting.remove_entry(&next))
        {
            self.next = None;
            results.into_iter().try_for_each(&mut self.emit)?;
            self.next = Some(next + 1);
        }
        Ok(())
    }
}
