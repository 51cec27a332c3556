//! Bytes to lines, with any line end, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::limits;

/// An iterator over the lines of a stream. It ends at an I/O error, which [`Decoder::finish`] returns.
///
/// The text is UTF-8, or UTF-16 with a byte order mark. Any byte that is neither reads as U+FFFD.
/// NUL is never text, and is dropped.
pub struct Decoder<'a> {
    input: BufReader<Box<dyn Read + Send + 'a>>,
    after_cr: bool,
    error: Option<io::Error>,
}

/// UTF-8 with no byte order mark, from UTF-8 or from UTF-16 with one.
pub fn as_utf8(input: impl Read + Send) -> impl Read + Send {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .strip_bom(true)
        .build(input)
}

impl<'a> Decoder<'a> {
    pub fn new(input: impl Read + Send + 'a) -> Decoder<'a> {
        let input =
            BufReader::with_capacity(1 << 16, Box::new(as_utf8(input)) as Box<dyn Read + Send>);
        Decoder { input, after_cr: false, error: None }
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
            if buffer[0] == 0 || std::mem::take(&mut self.after_cr) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let stop = memchr::memchr3(b'\n', b'\r', 0, buffer);
            let (length, end) = (stop.unwrap_or(buffer.len()), stop.filter(|&at| buffer[at] != 0));
            line.extend_from_slice(&buffer[..length]);
            self.after_cr = end.is_some_and(|end| buffer[end] == b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if line.len() > limits::IMPORT {
                let message =
                    format!("a line is longer than the limit of {} MiB", limits::IMPORT >> 20);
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
        String::from_utf8(bytes).ok()
    }
}
