//! The functions that JavaScript calls. Text goes in and out through one buffer.
//!
//! The only thing unsafe here is that their names are not mangled. No other symbol has them.

use std::cell::RefCell;
use std::io::Write;

use sudoku_engine::solver::{self, Solutions};
use sudoku_syntax::Press;

use crate::host::Host;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static HOST: RefCell<Option<Host>> = const { RefCell::new(None) };
}

/// For a module's `main`, which JavaScript calls first.
pub fn install(press: Press) {
    HOST.set(Some(Host::new(press)));
}

/// Returns the address of the buffer, which is first replaced if it is not this long.
#[unsafe(no_mangle)]
extern "C" fn sudoku_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        if buffer.len() != length {
            *buffer = vec![0; length];
        }
        buffer.as_mut_ptr()
    })
}

/// Takes the input in the buffer, leaves the outputs there, and returns their length.
#[unsafe(no_mangle)]
extern "C" fn sudoku_handle() -> usize {
    let input = BUFFER.take();
    let outputs = HOST.with_borrow_mut(|host| host.as_mut().expect("main has run").handle(&input));
    let length = outputs.len();
    BUFFER.set(outputs.into_bytes());
    length
}

/// Runs the job that the last outputs named.
#[unsafe(no_mangle)]
extern "C" fn sudoku_work() {
    HOST.with_borrow_mut(|host| host.as_mut().expect("main has run").work());
}

/// For the benchmark: solves the buffer's grids, one a line, and leaves an answer for each.
#[unsafe(no_mangle)]
extern "C" fn sudoku_solve() -> usize {
    let grids = String::from_utf8(BUFFER.take()).unwrap_or_default();
    let mut answers = Vec::with_capacity(grids.len());
    for line in grids.lines() {
        match line.parse().map(|grid| solver::solve(&grid)) {
            Ok(Solutions::One(puzzle)) => _ = write!(answers, "{}", puzzle.solution()),
            Ok(Solutions::Many) => answers.extend(b"multiple solutions"),
            _ => answers.extend(b"no solution"),
        }
        answers.push(b'\n');
    }
    let length = answers.len();
    BUFFER.set(answers);
    length
}
