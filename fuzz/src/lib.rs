//! What the fuzz targets share. Random bytes would never make a grid, so the fuzzer's input is read
//! as damage to a well-formed sample.

pub mod foreign;
#[path = "../../server/ide/tests/ide/invariants.rs"]
mod invariants;
pub mod samples;

use sudoku_syntax::{Decoder, Reader};

/// Reads a damaged sample. Whatever is read must survive being written as `.sudoku`.
pub fn read(samples: &[String], data: &[u8]) {
    let Some((&pick, mut data)) = data.split_first() else { return };
    let mut bytes = samples[usize::from(pick) % samples.len()].clone().into_bytes();
    while let Some((range, inserted)) = splice(&mut data, bytes.len()) {
        bytes.splice(range, inserted.iter().copied());
    }
    let lines: Vec<String> = Decoder::new(&bytes[..]).collect();
    let text = lines.join("\n");
    for board in
        Reader::new(lines.into_iter()).relating().flat_map(|block| block.boards()).flatten()
    {
        let back: Vec<_> =
            Reader::new(board.lines().into_iter()).flat_map(|block| block.boards()).collect();
        assert!(
            matches!(&back[..], [Ok(back)] if (back.givens, back.cells) == (board.givens, board.cells)),
            "{text}\n{back:?}"
        );
    }
    invariants::features_answer(
        &invariants::open(&text),
        usize::from(pick % 16),
        usize::from(pick % 31),
    );
}

/// Types into a sample and makes moves in it, in turn.
pub fn edit(data: &[u8]) {
    let Some((&pick, mut data)) = data.split_first() else { return };
    let samples =
        [samples::layouts(), samples::inferred(), samples::saves(), samples::code()].concat();
    let sample = |index: u8| samples[usize::from(index) % samples.len()].as_str();
    let mut document = invariants::open(&[sample(pick), sample(pick / 16)].join("\n"));
    while let Some((range, inserted)) = splice(&mut data, document.text().len_chars()) {
        let line = document.text().char_to_line(range.start);
        if let [0xff, kind, cell, digit, ..] = *inserted {
            // A hint on damaged clues can search for seconds.
            let kind = if kind % 24 == 22 { 0 } else { kind };
            invariants::moves_well(&mut document, line, &invariants::some_move(kind, cell, digit));
        } else {
            document.replace(range, &String::from_utf8_lossy(inserted));
            document.analyse();
        }
    }
    invariants::agrees_with_a_fresh_open(&document);
    invariants::formats_well(&document.text().to_string());
}

/// Takes from `data` a range within `length`, and what to put there.
fn splice<'a>(data: &mut &'a [u8], length: usize) -> Option<(std::ops::Range<usize>, &'a [u8])> {
    let (&[high, low, removed, count], rest) = data.split_first_chunk()?;
    let inserted;
    (inserted, *data) = rest.split_at(usize::from(count % 16).min(rest.len()));
    let start = usize::from(u16::from_be_bytes([high, low])) % (length + 1);
    let removed = if removed < 224 { removed % 3 } else { (removed - 224) * 8 };
    Some((start..length.min(start + usize::from(removed)), inserted))
}
