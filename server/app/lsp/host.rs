//! The loop that gives the session its inputs with the time, and carries out its outputs.

use std::time::{Duration, Instant, SystemTime};

use sudoku_game::Time;
use sudoku_session::{Input, Now, Output, Session};
use sudoku_syntax::Press;
use tokio::time::timeout;

use super::connection::Client;
use super::inbox::{Arrival, Arrivals, Inbox};
use super::lifetime;
use super::sockets::Sockets;
use super::storage::StorageThread;
use crate::data;

/// How long requests in hand may take to finish after `exit`, and after the input has ended.
const AFTER_EXIT: Duration = Duration::from_millis(100);
const AFTER_END: Duration = Duration::from_secs(2);
/// How long an ending server waits for another program's lock on the history.
const LAST_SAVE: Duration = Duration::from_secs(10);
/// How long the last messages may take to be written.
const LAST_WORDS: Duration = Duration::from_millis(500);

pub(super) struct Host {
    session: Session,
    client: Client,
    storage: StorageThread,
    sockets: Sockets,
    inbox: Inbox,
    /// The time that the session was last told, and when.
    told: (Time, Instant),
    /// The process is to end with this status, once requests in hand have had this long to finish.
    exit: Option<(i32, Duration)>,
}

impl Host {
    pub(super) fn new(client: Client, inbox: Inbox) -> Host {
        Host {
            session: Session::new(rand::random(), Press::BUILT_IN),
            client,
            storage: StorageThread::start(inbox.clone()),
            sockets: Sockets::new(inbox.clone()),
            inbox,
            told: (Time::default(), Instant::now()),
            exit: None,
        }
    }

    /// Returns the process's exit status.
    pub(super) async fn run(mut self, mut arrivals: Arrivals) -> i32 {
        self.run_until(&mut arrivals, |host| host.exit.is_some()).await;
        let (status, grace) = self.exit.unwrap_or_default();
        let answered = self.run_until(&mut arrivals, |host| !host.client.has_unanswered());
        _ = timeout(grace, answered).await;
        self.handle(Input::Stop);
        _ = timeout(LAST_SAVE, self.run_until(&mut arrivals, |host| host.session.is_saved())).await;
        _ = timeout(LAST_SAVE, self.storage.close()).await;
        _ = timeout(LAST_WORDS, self.client.stdout.drain()).await;
        status
    }

    /// A tick comes only when nothing else is waiting, so that a burst of edits costs one.
    async fn run_until(&mut self, arrivals: &mut Arrivals, is_over: impl Fn(&Host) -> bool) {
        while !is_over(self) {
            let arrival = match self.session.wake_at().map(|time| time - self.time()) {
                None => arrivals.recv().await,
                Some(Duration::ZERO) => arrivals.try_recv().ok(),
                Some(wait) => timeout(wait, arrivals.recv()).await.ok().flatten(),
            };
            match arrival.unwrap_or(Arrival::Input(Input::Tick)) {
                Arrival::Input(input) => self.handle(input),
                Arrival::End(status) => _ = self.exit.get_or_insert((status, AFTER_END)),
                Arrival::Call(request, answer) => {
                    if request.method() == "initialize" {
                        lifetime::stop_with_editor(&self.inbox, request.params());
                    }
                    let message = self.client.accept(request, answer);
                    self.handle(Input::Message(message));
                }
            }
        }
    }

    fn handle(&mut self, input: Input) {
        self.told = (self.time(), Instant::now());
        for output in self.session.handle(input, Now { time: self.told.0, date: data::today() }) {
            match output {
                Output::Send(message) => self.client.send(message),
                Output::LargeReply { id, json } => self.client.send_large(&id, json),
                Output::Storage(task) => self.storage.run(task),
                Output::Network(order) => self.sockets.carry_out(order),
                Output::Job(job) => {
                    let inbox = self.inbox.clone();
                    tokio::task::spawn_blocking(move || {
                        inbox.send(Arrival::Input(Input::Done(job.run())))
                    });
                }
                Output::Exit(status) => self.exit = Some((status, AFTER_EXIT)),
            }
        }
    }

    /// The wall clock, which all windows share, unless that has been set back.
    fn time(&self) -> Time {
        let wall = Time::default() + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        wall.max(self.told.0 + self.told.1.elapsed())
    }
}
