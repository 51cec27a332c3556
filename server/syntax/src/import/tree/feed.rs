//! The window's lines as a stream of bytes, for parsers that pull their input.

use std::cell::Cell;
use std::io::{self, BufRead, Read};

use crate::limits;
use crate::read::Window;

/// It hands out no more than a line at a time, so that a parser never reads past its document.
pub(super) struct Feed<'f, 'a> {
    window: &'f mut Window<'a>,
    start: usize,
    /// How much of the current line has been read.
    offset: usize,
    progress: &'f Progress,
}

/// How far a [`Feed`] has come, which can be seen while a parser owns that.
pub(super) struct Progress {
    pub(super) line: Cell<usize>,
    /// Another tag follows on the current line.
    pub(super) has_more: Cell<bool>,
    pub(super) is_too_large: Cell<bool>,
}

impl Progress {
    pub(super) fn at(line: usize) -> Progress {
        Progress { line: line.into(), has_more: false.into(), is_too_large: false.into() }
    }
}

impl<'f, 'a> Feed<'f, 'a> {
    pub(super) fn new(window: &'f mut Window<'a>, progress: &'f Progress) -> Feed<'f, 'a> {
        let start = progress.line.get();
        let offset = window.seen(start).find('<').unwrap_or(0);
        Feed { window, start, offset, progress }
    }

    fn rest(&self) -> &[u8] {
        let line = self.progress.line.get();
        &self.window.text(line..line + 1).as_bytes()[self.offset..]
    }
}

impl BufRead for Feed<'_, '_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let next = self.progress.line.get() + 1;
        if self.rest().is_empty() && self.window.get(next).is_some() {
            if self.window.text(self.start..next + 1).len() > limits::IMPORT + 1 {
                self.progress.is_too_large.set(true);
                return Ok(&[]);
            }
            self.progress.line.set(next);
            self.offset = 0;
        }
        Ok(self.rest())
    }

    fn consume(&mut self, length: usize) {
        self.offset += length;
        self.progress.has_more.set(self.rest().trim_ascii_start().starts_with(b"<"));
    }
}

impl Read for Feed<'_, '_> {
    /// Up to the end of a tag.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let rest = self.fill_buf()?;
        let rest = &rest[..rest.len().min(buffer.len())];
        let length = memchr::memchr(b'>', rest).map_or(rest.len(), |at| at + 1);
        buffer[..length].copy_from_slice(&rest[..length]);
        self.consume(length);
        Ok(length)
    }
}
