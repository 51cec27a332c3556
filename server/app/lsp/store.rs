//! The history database, such that no fault of its stops a game.

use sudoku_game::{Error, History};

use super::outbox::Outbox;
use crate::data;

pub(super) struct Store {
    outbox: Outbox,
    history: Option<History>,
    /// After one warning, later faults pass in silence, and locks are not waited for.
    has_warned: bool,
    /// The file is not ours to touch again.
    has_given_up: bool,
}

impl Store {
    pub(super) fn new(outbox: Outbox) -> Store {
        Store { outbox, history: None, has_warned: false, has_given_up: false }
    }

    /// `None` if the database cannot be used for this.
    pub(super) fn with<T>(
        &mut self,
        task: impl FnOnce(&mut History) -> Result<T, Error>,
    ) -> Option<T> {
        if self.has_given_up {
            return None;
        }
        self.open().and_then(task).map_err(|error| self.fail(&error)).ok()
    }

    fn open(&mut self) -> Result<&mut History, Error> {
        let history = match self.history.take() {
            Some(history) => history,
            None => History::open(
                &data::history_file().map_err(|error| Error::Other(error.to_string()))?,
                !self.has_warned,
            )?,
        };
        Ok(self.history.insert(history))
    }

    fn fail(&mut self, error: &Error) {
        self.has_given_up = matches!(error, Error::Corrupt | Error::Newer(_));
        if !std::mem::replace(&mut self.has_warned, true) {
            _ = self.history.as_ref().map(|history| history.set_patient(false));
            let path = data::history_file().unwrap_or_default();
            self.outbox.warn(format!(
                "Cannot use the history database {}: {error}. It is left as it is; you can play on, but games may not be recorded",
                path.display()
            ));
        }
    }
}
