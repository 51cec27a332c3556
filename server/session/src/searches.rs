//! The searches that a puzzle with rules needs. Each document has one at a time, for the puzzle that
//! was last edited or asked about.

use sudoku_ide::{Discovery, Refusal, Search, View};

use crate::dispatch::{Caller, Handled, NoResult};
use crate::games::Act;
use crate::jobs::{JobKind, Purpose};
use crate::session::Session;

impl Session {
    /// Begins the search that `view` needs, unless that is under way, and stops any other.
    pub(crate) fn search_for(&mut self, uri: &str, view: &View) {
        let Some(open) = self.documents.get_mut(uri) else { return };
        let search = view.search();
        if std::mem::replace(&mut open.search, search.clone()) == search {
            return;
        }
        let purpose = Purpose { uri: uri.to_owned(), caller: Caller(None), kind: JobKind::Search };
        self.drop_jobs(|old| *old == purpose);
        let Some(search) = search else { return };
        let (uri, work) = (uri.to_owned(), search.clone());
        self.start_job(
            purpose,
            move |cancel| Ok(work.run(cancel)?),
            move |session, found| session.end_search(&uri, &search, found),
        );
    }

    /// Holds a request back while the puzzle's solution is being sought.
    pub(crate) fn await_solution(&mut self, uri: &str, view: &View) -> Handled<()> {
        if !view.is_pending() || view.search().is_none() {
            return Ok(());
        }
        if self.documents.get(uri).is_some_and(|open| open.search.is_none()) {
            self.search_for(uri, view);
        }
        Err(NoResult::NotYet)
    }

    fn end_search(&mut self, uri: &str, search: &Search, found: Result<Discovery, Refusal>) {
        let Some(open) = self.documents.get_mut(uri) else { return };
        open.search = None;
        let discovery = found.unwrap_or_else(|_| search.given_up());
        let Some(view) = open.document.learn(search, discovery) else { return };
        open.needs_diagnostics = true;
        self.search_for(uri, &view);
        if search.is_for_solutions() && view.progress().is_some() {
            self.act(uri, view, Act::SolutionFound);
        }
    }
}
