//! The session's host in WebAssembly. `editors/shared/wasm` is its other half, with the clock, the
//! sockets, the worker and lasting storage. It knows no rule of the game.

#[allow(unsafe_code)]
mod exports;
mod history;
mod host;

pub use exports::install;
pub use history::MemoryHistory;
