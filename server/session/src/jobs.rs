//! Slow work, which the host runs apart: its time limit, its progress, and stopping it.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::{Value, json};
use sudoku_engine::Cancel;
use sudoku_game::Time;
use sudoku_ide::Refusal;

use crate::dispatch::Caller;
use crate::host::{AnyResult, Done, Job, Output};
use crate::session::Session;

const TIME_LIMIT: Duration = Duration::from_secs(60);
/// Work that ends sooner shows no progress.
const QUIET_TIME: Duration = Duration::from_millis(300);

/// By ticket.
#[derive(Default)]
pub(crate) struct Jobs(BTreeMap<u64, RunningJob>);

/// On whose behalf a job runs.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Purpose {
    pub(crate) uri: String,
    pub(crate) caller: Caller,
    pub(crate) kind: JobKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JobKind {
    Request,
    /// A move that came as a command. The document's next command waits for it.
    Command,
    /// The rating of a setter's clues, which nobody is waiting for.
    Rating,
    /// The solutions and the rating of a puzzle with rules.
    Search,
}

struct RunningJob {
    purpose: Purpose,
    cancel: Cancel,
    deadline: Time,
    progress: Progress,
    then: OnResult,
}

type OnResult = Box<dyn FnOnce(&mut Session, Result<AnyResult, Refusal>)>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Hidden,
    DueAt(Time),
    Shown,
}

impl Purpose {
    pub(crate) fn request(uri: &str, caller: &Caller) -> Purpose {
        Purpose { uri: uri.to_owned(), caller: caller.clone(), kind: JobKind::Request }
    }

    /// For a request that goes on whichever documents are closed.
    pub(crate) fn apart(caller: &Caller) -> Purpose {
        Purpose::request("", caller)
    }
}

impl Jobs {
    pub(crate) fn has(&self, ticket: u64) -> bool {
        self.0.contains_key(&ticket)
    }

    pub(crate) fn any(&self, test: impl Fn(&Purpose) -> bool) -> bool {
        self.0.values().any(|job| test(&job.purpose))
    }

    pub(crate) fn wake_at(&self) -> Option<Time> {
        let next = |job: &RunningJob| match job.progress {
            Progress::DueAt(time) => time,
            Progress::Hidden | Progress::Shown => job.deadline,
        };
        self.0.values().map(next).min()
    }

    fn tickets(&self, test: impl Fn(&RunningJob) -> bool) -> Vec<u64> {
        self.0.iter().filter(|(_, job)| test(job)).map(|(&ticket, _)| ticket).collect()
    }
}

impl Session {
    /// `then` gets the result, or the reason why the job was given up. It is not called if the
    /// client cancels the request.
    pub(crate) fn start_job<T: Send + 'static>(
        &mut self,
        purpose: Purpose,
        work: impl FnOnce(&Cancel) -> Result<T, Refusal> + Send + 'static,
        then: impl FnOnce(&mut Session, Result<T, Refusal>) + 'static,
    ) {
        let (ticket, cancel) = (self.outbox.new_number(), Cancel::flag());
        let shows_progress =
            self.client.shows_progress && !self.client.is_plugin && purpose.kind != JobKind::Rating;
        let due = Progress::DueAt(self.now.time + QUIET_TIME);
        let typed = |result: AnyResult| *result.downcast().expect("a ticket is for one job");
        let job = RunningJob {
            purpose,
            cancel: cancel.clone(),
            deadline: self.now.time + TIME_LIMIT,
            progress: if shows_progress { due } else { Progress::Hidden },
            then: Box::new(move |session, result| then(session, result.and_then(typed))),
        };
        self.jobs.0.insert(ticket, job);
        let work = Box::new(|cancel: &Cancel| Box::new(work(cancel)) as AnyResult);
        self.outbox.push(Output::Job(Job { ticket, cancel, work }));
    }

    pub(crate) fn finish_job(&mut self, Done { ticket, result }: Done) {
        let fault = "The search failed through a fault in the server; nothing was changed";
        self.end_job(ticket, result.ok_or_else(|| fault.into()));
    }

    pub(crate) fn abandon_jobs(
        &mut self,
        test: impl Fn(&Purpose) -> bool,
        why: impl Into<Refusal>,
    ) {
        let why = why.into();
        for ticket in self.jobs.tickets(|job| test(&job.purpose)) {
            self.end_job(ticket, Err(why.clone()));
        }
    }

    /// Returns whether a job was running for this request.
    pub(crate) fn drop_job_of(&mut self, caller: &Caller) -> bool {
        self.drop_jobs(|purpose| purpose.caller == *caller)
    }

    /// Stops them without a word, and returns whether there were any.
    pub(crate) fn drop_jobs(&mut self, test: impl Fn(&Purpose) -> bool) -> bool {
        let tickets = self.jobs.tickets(|job| test(&job.purpose));
        tickets.into_iter().filter_map(|ticket| self.stop_job(ticket)).count() > 0
    }

    pub(crate) fn cancel_progress(&mut self, cancelled: &Value) {
        if let Some(&ticket) = self.jobs.0.keys().find(|&&ticket| *cancelled == token(ticket)) {
            self.end_job(ticket, Err(Refusal::Cancelled));
        }
    }

    /// Ends the jobs that are out of time, and shows the progress of those that are slow.
    pub(crate) fn watch_jobs(&mut self) {
        let now = self.now.time;
        for ticket in self.jobs.tickets(|job| job.deadline <= now) {
            let why = format!("The search ran out of time after {} seconds", TIME_LIMIT.as_secs());
            self.end_job(ticket, Err(why.into()));
        }
        for (&ticket, job) in &mut self.jobs.0 {
            if matches!(job.progress, Progress::DueAt(time) if time <= now) {
                job.progress = Progress::Hidden;
                let params = json!({ "token": token(ticket) });
                self.outbox.ask(
                    "window/workDoneProgress/create",
                    params,
                    move |session, created| {
                        created.inspect(|_| session.begin_progress(ticket));
                    },
                );
            }
        }
    }

    fn begin_progress(&mut self, ticket: u64) {
        if let Some(job) = self.jobs.0.get_mut(&ticket) {
            job.progress = Progress::Shown;
            let begin = json!({ "kind": "begin", "title": "Searching", "cancellable": true });
            self.outbox.notify("$/progress", json!({ "token": token(ticket), "value": begin }));
        }
    }

    fn end_job(&mut self, ticket: u64, result: Result<AnyResult, Refusal>) {
        if let Some(job) = self.stop_job(ticket) {
            (job.then)(self, result);
        }
    }

    fn stop_job(&mut self, ticket: u64) -> Option<RunningJob> {
        let job = self.jobs.0.remove(&ticket)?;
        job.cancel.cancel();
        if job.progress == Progress::Shown {
            let end = json!({ "token": token(ticket), "value": { "kind": "end" } });
            self.outbox.notify("$/progress", end);
        }
        Some(job)
    }
}

fn token(ticket: u64) -> String {
    format!("sudoku-search-{ticket}")
}
