//! The relay for live play. It passes text between the players of a room, and keeps none of it.

mod player;
mod rooms;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{self, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::get;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use sudoku_protocol::relay::MAX_MESSAGE;
use tokio::net::TcpListener;
use tower_http::services::ServeDir;

pub(crate) use self::rooms::Limits;
use self::rooms::Rooms;

/// A request's headers must have come within this long.
const HEADER_PATIENCE: Duration = Duration::from_secs(10);
/// The library's default is 128 KiB, which thousands of connections cannot afford.
const READ_BUFFER: usize = 2 << 10;

const NO_SITE: &str = "This is a relay for sudoku-lsp's live play, and has no web page.\n\
    To join a room, give its whole link to Join, in your editor or on the game's page.\n";

/// Serves for ever. Any path but a room's is a file of `site`.
pub(crate) async fn serve(listener: TcpListener, limits: Limits, site: Option<&Path>) {
    let router =
        Router::new().route("/room/{id}", get(connect)).with_state(Arc::new(Rooms::new(limits)));
    let router = match site {
        Some(site) => router.fallback_service(ServeDir::new(site)),
        None => router.fallback((StatusCode::NOT_FOUND, NO_SITE)),
    };
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_PATIENCE);
    loop {
        // A failure, such as having too many files open, passes as other connections end.
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(router.clone());
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    }
}

async fn connect(
    State(rooms): State<Arc<Rooms>>,
    extract::Path(id): extract::Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade
        .max_message_size(MAX_MESSAGE)
        .max_frame_size(MAX_MESSAGE)
        .read_buffer_size(READ_BUFFER)
        .on_upgrade(move |socket| player::serve(socket, rooms, id))
}
