use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::invariants::*;
use super::{GAME, PUZZLE};

/// The project's fixtures, and layouts that are awkward to edit.
fn samples() -> Vec<String> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let mut samples: Vec<_> =
        paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let draw = |blank: &str, inner: &str, outer: &str| -> String {
        let cell = |c: &u8| if *c == b'.' { blank.to_owned() } else { char::from(*c).to_string() };
        let row = |row: &[u8]| {
            row.chunks(3)
                .map(|group| group.iter().map(cell).collect::<Vec<_>>().join(inner))
                .collect::<Vec<_>>()
                .join(outer)
        };
        PUZZLE
            .as_bytes()
            .chunks(9)
            .map(|cells| row(cells).trim_end_matches(' ').to_owned() + "\n")
            .collect()
    };
    samples.extend([
        draw(" ", "", "|"),
        draw("", ",", ","),
        draw("", "\t", "\t"),
        draw("-", "", ""),
        draw(" ", " ", " | "),
        draw("0", " ", "  "),
    ]);
    samples.extend([
        GAME.to_owned(),
        GAME.replace('\n', "\r\n"),
        format!("mode: set\n{}", draw(".", " ", " ").replace('\n', " # row\n")),
    ]);
    samples
}

fn texts() -> impl Strategy<Value = String> {
    let parts = prop::collection::vec(prop::sample::select(samples()), 1..4);
    (parts, any::<bool>())
        .prop_map(|(parts, mark)| if mark { "\u{feff}" } else { "" }.to_owned() + &parts.join("\n"))
}

fn keystrokes() -> impl Strategy<Value = Vec<(prop::sample::Index, usize, String)>> {
    let typed = prop_oneof![4 => "[1-9. ]?", 2 => "[0-9.\n\r|#:\\[\\]{}│😀 -]{0,3}", 1 => prop::sample::select(samples())];
    prop::collection::vec(
        (any::<prop::sample::Index>(), prop_oneof![5 => 0..2_usize, 1 => 0..200_usize], typed),
        1..12,
    )
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 200, ..Config::default() })]

    #[test]
    fn incremental_edits_end_as_a_fresh_open(text in texts(), keystrokes in keystrokes()) {
        let mut document = open(&text);
        for (count, (at, length, typed)) in keystrokes.iter().enumerate() {
            let end = document.text().len_chars();
            let at = at.index(end + 1);
            document.replace(at..end.min(at + length), typed);
            // Some changes come in batches.
            if count % 3 != 1 {
                document.analyse();
                features_answer(&document, document.text().char_to_line(at), length * 7 % 30);
            }
        }
        document.analyse();
        agrees_with_a_fresh_open(&document);
    }

    #[test]
    fn moves_and_formatting_keep_the_file_whole(text in texts(), moves in prop::collection::vec(any::<(u8, u8, u8, u8)>(), 1..12)) {
        let mut document = open(&text);
        for (kind, cell, digit, line) in moves {
            moves_well(&mut document, usize::from(line % 32), &some_move(kind, cell, digit));
        }
        agrees_with_a_fresh_open(&document);
        formats_well(&document.text().to_string());
    }
}
