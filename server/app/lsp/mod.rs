//! The language server. Handlers convert in, call `sudoku_ide` or `sudoku_game`, and convert out.

mod backend;
mod capabilities;
mod features;
mod games;
mod moves;
mod outbox;
mod params;
mod positions;
mod requests;
mod search;
mod session;
mod settings;
mod state;
mod store;
mod transport;

use tower_lsp::LspService;

use self::backend::Backend;

/// Bytes in a document, and in a message.
const MAX_DOCUMENT: usize = 48 << 20;

/// Serves on standard input and output until the client leaves, then ends the process.
pub(crate) fn serve() -> anyhow::Result<std::convert::Infallible> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let status = runtime.block_on(async {
        let (service, socket) = LspService::build(Backend::start)
            .custom_method("sudoku/move", Backend::make_move)
            .custom_method("sudoku/state", Backend::state)
            .custom_method("sudoku/visible", Backend::visible)
            .custom_method("sudoku/steps", Backend::steps)
            .custom_method("sudoku/trace", Backend::trace)
            .custom_method("sudoku/export", Backend::export)
            .custom_method("sudoku/catalog", Backend::catalog)
            .custom_method("sudoku/createFile", Backend::create_file)
            .custom_method("sudoku/stats", Backend::stats)
            .custom_method("sudoku/setPlayer", Backend::set_player)
            .custom_method("window/workDoneProgress/cancel", Backend::cancel_search)
            .custom_method(transport::TOO_LARGE, Backend::too_large)
            .finish();
        let backend = service.inner().clone();
        let status = transport::run(service, socket).await;
        backend.session().games.save_all();
        status
    });
    // Dropping the runtime would wait for the threads that read input and search.
    std::process::exit(status)
}
