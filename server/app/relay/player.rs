//! One player's connection. Whatever is wrong with it ends it, and touches no other.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use sudoku_protocol::relay::{BEAT_SECONDS, Hello, Notice, Refusal};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep_until, timeout};

use super::rooms::{Rooms, written};

/// A player has this long to say hello, and to take each message.
const PATIENCE: Duration = Duration::from_secs(10);
const BEAT: Duration = Duration::from_secs(BEAT_SECONDS);
/// Each beat comes with a ping, which every WebSocket answers by itself.
const LONGEST_SILENCE: Duration = Duration::from_secs(4 * BEAT_SECONDS);

/// A message uses up this much time for each [`BYTES_PER_TURN`] of it. A player who is more than
/// [`BURST`] ahead of the clock is not read from, so a flood slows only its sender.
const TURN: Duration = Duration::from_millis(25);
const BYTES_PER_TURN: usize = 4 << 10;
const BURST: Duration = Duration::from_secs(4);

pub(super) async fn serve(mut socket: WebSocket, rooms: Arc<Rooms>, id: String) {
    if let Some(refusal) = converse(&mut socket, rooms, id).await {
        send(&mut socket, Message::Text(written(&Notice::Refused(refusal)))).await;
    }
    send(&mut socket, Message::Close(None)).await;
}

/// Returns what the player should be told at the end, if anything.
async fn converse(socket: &mut WebSocket, rooms: Arc<Rooms>, id: String) -> Option<Refusal> {
    let first = timeout(PATIENCE, socket.recv()).await.ok()??.ok()?;
    let hello: Hello = serde_json::from_str(first.to_text().ok()?).ok()?;
    let mut beats = interval(BEAT.min(rooms.limits.idle));
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    beats.reset();
    let (seat, mut messages) = match rooms.enter(id, &hello) {
        Ok(entered) => entered,
        Err(refusal) => return Some(refusal),
    };
    send(socket, Message::Text(written(&Notice::Welcome))).await?;
    let (mut heard_at, mut used_until) = (Instant::now(), Instant::now());
    loop {
        let is_held = used_until > Instant::now() + BURST;
        tokio::select! {
            message = messages.recv() => send(socket, Message::Text(message?)).await?,
            () = async { sleep_until(used_until - BURST).await }, if is_held => {}
            message = socket.recv(), if !is_held => {
                let length = match message?.ok()? {
                    Message::Text(text) => {
                        seat.say(&text);
                        text.len()
                    }
                    Message::Ping(_) | Message::Pong(_) => 0,
                    Message::Binary(_) | Message::Close(_) => return None,
                };
                heard_at = Instant::now();
                used_until = used_until.max(heard_at) + TURN * (1 + length / BYTES_PER_TURN) as u32;
            }
            _ = beats.tick() => {
                if seat.is_idle() {
                    return Some(Refusal::Idle);
                }
                (heard_at.elapsed() < LONGEST_SILENCE).then_some(())?;
                send(socket, Message::Ping(Default::default())).await?;
                send(socket, Message::Text(written(&Notice::Beat))).await?;
            }
        }
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(PATIENCE, socket.send(message)).await.ok()?.ok()
}
