//! Slow work: on a thread of its own, with a time limit, progress, and a way to stop it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use sudoku_engine::Cancel;
use sudoku_ide::Refusal;
use tokio::sync::oneshot;
use tower_lsp::lsp_types::notification::Progress;
use tower_lsp::lsp_types::request::WorkDoneProgressCreate;
use tower_lsp::lsp_types::*;

use super::backend::Backend;

pub(super) const TIME_LIMIT: Duration = Duration::from_secs(60);
/// Work that ends sooner shows no progress.
const QUIET_TIME: Duration = Duration::from_millis(300);

/// tower-lsp cancels a request by dropping its future.
struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Backend {
    pub(super) async fn search<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let cancel = CancelOnDrop(Cancel::flag());
        let (_searching, ended) = oneshot::channel::<()>();
        let client = self.session().client;
        if client.progress && !client.is_plugin {
            tokio::spawn(self.clone().show_progress(cancel.0.clone(), ended));
        }
        let flag = cancel.0.clone();
        match tokio::time::timeout(TIME_LIMIT, tokio::task::spawn_blocking(move || work(&flag)))
            .await
        {
            Ok(Ok(result)) => result,
            Ok(Err(_panic)) => {
                Err("The search failed through a fault in the server; nothing was changed".into())
            }
            Err(_) => {
                Err(format!("The search ran out of time after {} seconds", TIME_LIMIT.as_secs())
                    .into())
            }
        }
    }

    pub(super) async fn cancel_search(&self, params: WorkDoneProgressCancelParams) {
        if let NumberOrString::String(token) = params.token {
            self.session().searches.get(&token).inspect(|cancel| cancel.cancel());
        }
    }

    async fn show_progress(self, cancel: Cancel, mut ended: oneshot::Receiver<()>) {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        if tokio::time::timeout(QUIET_TIME, &mut ended).await.is_ok() {
            return;
        }
        let name = format!("sudoku-search-{}", NEXT.fetch_add(1, Ordering::Relaxed));
        let token = NumberOrString::String(name.clone());
        let create = WorkDoneProgressCreateParams { token: token.clone() };
        if self.client.send_request::<WorkDoneProgressCreate>(create).await.is_err() {
            return;
        }
        self.session().searches.insert(name.clone(), cancel);
        let report = |progress| {
            self.client.send_notification::<Progress>(ProgressParams {
                token: token.clone(),
                value: ProgressParamsValue::WorkDone(progress),
            })
        };
        let begin = WorkDoneProgressBegin {
            title: "Searching".to_owned(),
            cancellable: Some(true),
            ..Default::default()
        };
        report(WorkDoneProgress::Begin(begin)).await;
        _ = ended.await;
        self.session().searches.remove(&name);
        report(WorkDoneProgress::End(WorkDoneProgressEnd::default())).await;
    }
}
