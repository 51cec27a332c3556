//! The data folder as a session's storage, on a thread of its own.

use std::sync::mpsc;
use std::time::Duration;

use sudoku_game::History;
use sudoku_history::Database;
use sudoku_session::{Input, Storage, StorageTask};
use tokio::sync::oneshot;
use tower_lsp::lsp_types::Url;

use super::inbox::{Arrival, Inbox};
use crate::data;

/// Storage waits this long, so that the answer to a key has the processor first, and a burst of keys
/// is one write.
const HEAD_START: Duration = Duration::from_millis(5);

pub(super) struct StorageThread {
    tasks: mpsc::Sender<StorageTask>,
    closed: oneshot::Receiver<()>,
}

struct DataFolder(Database);

impl StorageThread {
    pub(super) fn start(inbox: Inbox) -> StorageThread {
        let (tasks, queue) = mpsc::channel::<StorageTask>();
        let (close, closed) = oneshot::channel();
        std::thread::spawn(move || {
            let mut folder = DataFolder(match data::history_file() {
                Ok(path) => Database::at(&path),
                Err(error) => Database::nowhere(error.to_string()),
            });
            while let Ok(first) = queue.recv() {
                std::thread::sleep(HEAD_START);
                for task in [first].into_iter().chain(queue.try_iter()).collect::<Vec<_>>() {
                    inbox.send(Arrival::Input(Input::Done(task.run(&mut folder))));
                }
            }
            folder.0.checkpoint();
            drop((folder, close));
        });
        StorageThread { tasks, closed }
    }

    pub(super) fn run(&self, task: StorageTask) {
        _ = self.tasks.send(task);
    }

    /// Ends when the last task has run, and `history.db` is whole by itself.
    pub(super) async fn close(self) {
        drop(self.tasks);
        _ = self.closed.await;
    }
}

impl Storage for DataFolder {
    fn history(&mut self) -> &mut dyn History {
        &mut self.0
    }

    fn create_game_file(&mut self) -> Result<String, String> {
        let path = data::create_game_file("").map_err(|error| format!("{error:#}"))?;
        let uri =
            Url::from_file_path(&path).map_err(|()| format!("{} has no URI", path.display()))?;
        Ok(uri.into())
    }

    fn is_game_file(&mut self, uri: &str) -> bool {
        let uri = Url::parse(uri).ok().filter(|uri| uri.scheme() == "file");
        uri.and_then(|uri| uri.to_file_path().ok()).is_some_and(|path| data::is_game_file(&path))
    }
}
