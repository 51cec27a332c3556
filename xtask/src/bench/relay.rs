//! Many rooms on one relay, beside a single room.
//!
//! The relay has one thread. Each player sends a move a second, and the time is from its sending to
//! its arrival at each of the other three.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use futures::{SinkExt, StreamExt};
use serde_json::json;
use sudoku_protocol::relay::{Hello, Notice, room_id};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::process;

const PLAYERS: usize = 4;
/// About that of a move's packet.
const MOVE_BYTES: usize = 200;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub(super) fn run(rooms: usize, seconds: u32) -> anyhow::Result<()> {
    let server = crate::build::release("sudoku-lsp")?;
    println!("{:>6}{:>10}{:>10}{:>10}{:>10}", "rooms", "arrivals", "median", "99th", "peak");
    let mut slow = Vec::new();
    for count in [1, rooms] {
        let mut relay =
            Command::new(&server).args(["serve", "--port", "0"]).stdout(Stdio::piped()).spawn()?;
        let mut lines =
            BufReader::new(relay.stdout.take().context("the relay has no output")?).lines();
        let address = lines.next().context("the relay did not start")??.replace("http", "ws");
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let measured = runtime.block_on(play(&address, count, seconds));
        let peak = process::megabytes(relay.id(), "VmHWM:");
        relay.kill()?;
        relay.wait()?;
        let mut micros = measured?;
        micros.sort_unstable();
        let [median, high] = [50, 99].map(|percent| micros[micros.len() * percent / 100]);
        println!("{count:>6}{:>10}{median:>7} µs{high:>7} µs{:>7.1} MB", micros.len(), peak?);
        slow.push(high as f64);
    }
    println!("the 99th percentile is {:.2}× a single room's", slow[1] / slow[0]);
    Ok(())
}

/// Returns the microseconds that each arrival took.
async fn play(address: &str, rooms: usize, seconds: u32) -> anyhow::Result<Vec<u64>> {
    let mut sockets = Vec::new();
    for index in 0..rooms * PLAYERS {
        let entered = enter(address, format!("room {}", index % rooms)).await;
        sockets.push(entered.context("a player cannot connect; is `ulimit -n` high enough?")?);
    }
    let (start, count) = (Instant::now() + Duration::from_secs(1), sockets.len() as u32);
    // The moves are spread evenly over each second.
    let player = |(index, socket)| {
        tokio::spawn(take_turns(socket, start, Duration::from_secs(1) * index / count, seconds))
    };
    let mut micros = Vec::new();
    for player in (0..).zip(sockets).map(player).collect::<Vec<_>>() {
        micros.extend(player.await??);
    }
    Ok(micros)
}

async fn enter(address: &str, secret: String) -> anyhow::Result<Socket> {
    let config = WebSocketConfig::default().read_buffer_size(4 << 10);
    let (mut socket, _) = connect_async_with_config(
        format!("{address}/room/{}", room_id(&secret)),
        Some(config),
        true,
    )
    .await?;
    socket.send(json!(Hello { secret, create: true }).to_string().into()).await?;
    let first = socket.next().await.context("the relay closed the connection")??;
    ensure!(
        serde_json::from_str::<Notice>(first.to_text()?)? == Notice::Welcome,
        "the relay said {first}"
    );
    Ok(socket)
}

/// It ends only when every move of the others has come.
async fn take_turns(
    mut socket: Socket,
    start: Instant,
    offset: Duration,
    moves: u32,
) -> anyhow::Result<Vec<u64>> {
    let (mut sent, mut micros) = (0, Vec::new());
    let give_up = start + Duration::from_secs(u64::from(moves) + 30);
    while sent < moves || micros.len() < (PLAYERS - 1) * moves as usize {
        let due =
            if sent < moves { start + offset + Duration::from_secs(sent.into()) } else { give_up };
        match tokio::time::timeout_at(due.into(), socket.next()).await {
            Err(_) if sent == moves => bail!("a move was lost"),
            Err(_) => {
                socket.send(format!("{:<MOVE_BYTES$}", start.elapsed().as_micros()).into()).await?;
                sent += 1;
            }
            Ok(message) => {
                let message = message.context("the relay dropped a player")??;
                if let Ok(Notice::From(_, text)) = serde_json::from_slice(&message.into_data()) {
                    micros.push(start.elapsed().as_micros() as u64 - text.trim().parse::<u64>()?);
                }
            }
        }
    }
    Ok(micros)
}
