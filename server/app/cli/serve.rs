//! `sudoku-lsp serve`

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use tokio::net::TcpListener;

use super::status::Status;
use crate::relay::{self, Limits};

#[derive(clap::Args)]
#[command(
    after_help = "For a game on your own network, run `sudoku-lsp serve --bind 0.0.0.0`, and put \
http://THIS-COMPUTER:4000 in the editor's setting sudoku.relay."
)]
pub(super) struct Args {
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 4000, value_name = "N")]
    port: u16,
    /// The address to listen on; 0.0.0.0 is all of this computer's
    #[arg(long, default_value_t = Ipv4Addr::LOCALHOST.into(), value_name = "ADDRESS")]
    bind: IpAddr,
    /// Serve the web page from this folder too
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Refuse to open more rooms than this
    #[arg(long, default_value_t = Limits::default().rooms, value_name = "N")]
    max_rooms: usize,
    /// Close a room in which nothing has happened for this long
    #[arg(long, default_value_t = Limits::default().idle.as_secs(), value_name = "SECONDS")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    max_idle: u64,
}

pub(super) fn run(Args { port, bind, site, max_rooms, max_idle }: Args) -> anyhow::Result<Status> {
    if let Some(site) = &site {
        ensure!(
            site.join("index.html").is_file(),
            "{} has no index.html, so it is not the site",
            site.display()
        );
    }
    allow_many_connections();
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = TcpListener::bind((bind, port)).await;
        let listener = listener.with_context(|| format!("cannot listen on {bind}, port {port}"))?;
        let reach = match bind.is_loopback() {
            true => "Only this computer can reach it. For others, add --bind 0.0.0.0.",
            false => "Whoever can reach this computer can open rooms on it.",
        };
        io::stdout()
            .write_all(format!("http://{}\n{reach}\n", listener.local_addr()?).as_bytes())?;
        let limits = Limits { rooms: max_rooms, idle: Duration::from_secs(max_idle) };
        relay::serve(listener, limits, site.as_deref()).await;
        Ok(Status::Fine)
    })
}

/// The usual limit of 1,024 open files is a soft one, which a program may raise.
fn allow_many_connections() {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    }
}
