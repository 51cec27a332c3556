//! Bytes to lines: UTF-8, UTF-16 or Windows-1252, with any line end, in bounded memory.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::limits;

/// An iterator over the lines of a stream. It ends at an I/O error, which [`Decoder::finish`] returns.
pub struct Decoder<'a> {
    input: BufReader<Box<dyn Read + Send + 'a>>,
    after_cr: bool,
    error: Option<io::Error>,
}

impl<'a> Decoder<'a> {
    pub fn new(mut input: impl Read + Send + 'a) -> io::Result<Decoder<'a>> {
        let mut head = Vec::new();
        input.by_ref().take(4).read_to_end(&mut head)?;
        let utf16 = match head[..] {
            [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0] => Some(UTF_16LE),
            [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255] => Some(UTF_16BE),
            _ => None,
        };
        let input = DecodeReaderBytesBuilder::new()
            .encoding(utf16)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(Cursor::new(head).chain(input));
        let input = BufReader::with_capacity(1 << 16, Box::new(input) as Box<dyn Read + Send>);
        Ok(Decoder { input, after_cr: false, error: None })
    }

    pub fn finish(self) -> io::Result<()> {
        self.error.map_or(Ok(()), Err)
    }

    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            if std::mem::take(&mut self.after_cr) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            line.extend_from_slice(&buffer[..length]);
            self.after_cr = end.is_some_and(|end| buffer[end] == b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if line.len() > limits::IMPORT {
                let message =
                    format!("a line is longer than the limit of {} MB", limits::IMPORT >> 20);
                return Err(io::Error::new(io::ErrorKind::InvalidData, message));
            }
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }
}

impl Iterator for Decoder<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        if self.error.is_some() {
            return None;
        }
        let bytes = self.read_line().map_err(|error| self.error = Some(error)).ok()??;
        Some(String::from_utf8(bytes).unwrap_or_else(|error| {
            WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
        }))
    }
}
