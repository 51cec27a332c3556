//! Everything between the pipes and tower-lsp, and the remedies for that library's traps.
//!
//! Two more remedies are habits of the handlers: none awaits a reply from the client, and each
//! reads or changes the session before its first `.await`, which keeps messages in order.

mod framing;
mod guard;

use std::time::Duration;

use tokio::sync::mpsc;
use tower_lsp::{ClientSocket, LanguageServer, LspService, Server};

/// A notification that stands in for a message over the size limit. It names the document.
pub(super) const TOO_LARGE: &str = "sudoku/internal/tooLarge";
/// A notification that stands in for a message that cannot be read. It holds the error to answer.
const UNREADABLE: &str = "sudoku/internal/unreadable";

/// Slow requests must never use up the places, or edits would wait behind them.
const CONCURRENT_MESSAGES: usize = 1024;
/// How long requests in hand may take to finish once the input has ended.
const GRACE: Duration = Duration::from_secs(2);

/// Returns the process's exit status.
pub(super) async fn run<S: LanguageServer>(service: LspService<S>, socket: ClientSocket) -> i32 {
    let (exit, mut exited) = mpsc::unbounded_channel();
    let (input, ended) = framing::read_stdin();
    let service = guard::Guard::new(service, exit);
    let serve = Server::new(input, tokio::io::stdout(), socket)
        .concurrency_level(CONCURRENT_MESSAGES)
        .serve(service);
    let overdue = async {
        _ = ended.await;
        tokio::time::sleep(GRACE).await;
    };
    tokio::pin!(serve);
    tokio::select! {
        Some(status) = exited.recv() => {
            // The reply to `shutdown` may still be on its way out.
            _ = tokio::time::timeout(Duration::from_millis(50), serve).await;
            status
        }
        () = &mut serve => exited.try_recv().unwrap_or(0),
        () = overdue => 0,
    }
}
