//! The session's native host: pipes, sockets, threads, the clock and SQLite. It knows no rule of the game.

mod connection;
mod framing;
mod host;
mod inbox;
mod lifetime;
mod output;
mod sockets;
mod storage;

/// Serves on standard input and output until the client leaves, then ends the process.
pub(crate) fn serve() -> anyhow::Result<std::convert::Infallible> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let status = runtime.block_on(async {
        let (inbox, arrivals) = inbox::channel();
        let stdout = output::Stdout::start();
        let client = connection::start(inbox.clone(), stdout);
        lifetime::stop_on_signals(&inbox);
        host::Host::new(client, inbox).run(arrivals).await
    });
    // Dropping the runtime would wait for the threads that read input and search.
    std::process::exit(status)
}
