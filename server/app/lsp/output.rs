//! Standard output, written by a thread of its own so that a client that is slow to read stalls
//! nothing.

use std::io::{self, Write};
use std::pin::Pin;
use std::sync::mpsc;
use std::task::{Context, Poll};

use tokio::io::AsyncWrite;
use tokio::sync::oneshot;

/// Each clone hands over whole messages only, so those of two clones never mix.
#[derive(Clone)]
pub(super) struct Stdout {
    writer: mpsc::Sender<Order>,
    unflushed: Vec<u8>,
}

enum Order {
    Write(Vec<u8>),
    Report(oneshot::Sender<()>),
}

impl Stdout {
    pub(super) fn start() -> Stdout {
        let (writer, orders) = mpsc::channel();
        std::thread::spawn(move || {
            let mut stdout = io::stdout().lock();
            orders.into_iter().try_for_each(|order| match order {
                Order::Write(bytes) => stdout.write_all(&bytes).and_then(|()| stdout.flush()),
                Order::Report(done) => done.send(()).or(Ok(())),
            })
        });
        Stdout { writer, unflushed: Vec::new() }
    }

    /// Writes one message, whose body is these pieces in a row.
    pub(super) fn write_message(&self, pieces: [String; 3]) {
        let length: usize = pieces.iter().map(String::len).sum();
        for piece in [format!("Content-Length: {length}\r\n\r\n")].into_iter().chain(pieces) {
            _ = self.writer.send(Order::Write(piece.into_bytes()));
        }
    }

    /// Ends when all that was handed over has been written, or cannot be.
    pub(super) async fn drain(&self) {
        let (done, written) = oneshot::channel();
        _ = self.writer.send(Order::Report(done));
        _ = written.await;
    }
}

/// tower-lsp flushes only at the end of a message.
impl AsyncWrite for Stdout {
    fn poll_write(
        mut self: Pin<&mut Self>,
        _: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.unflushed.extend_from_slice(bytes);
        Poll::Ready(Ok(bytes.len()))
    }

    fn poll_flush(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        let bytes = std::mem::take(&mut self.unflushed);
        if !bytes.is_empty() {
            // If nobody reads any more, the input is about to end too.
            _ = self.writer.send(Order::Write(bytes));
        }
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.poll_flush(context)
    }
}
