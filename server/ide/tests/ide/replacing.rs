//! Moves that bring another puzzle, and what they keep of the file.

use sudoku_engine::Difficulty;
use sudoku_engine::generate::Recipe;
use sudoku_ide::NewPuzzle;
use sudoku_syntax::challenge;

use super::*;

const EXTREME: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn new() -> Move {
    Move::New(NewPuzzle::default())
}

fn credited(body: &str) -> String {
    format!("title: Old\nauthor: Someone\ndifficulty: easy\nnote: mine\ngivens: {PUZZLE}\n\n{body}")
}

#[test]
fn the_title_author_and_difficulty_go_with_the_givens() {
    let technique = sudoku_engine::Technique::from_id("hidden-single");
    let cases = [
        (FRAMED.to_owned(), new()),
        (
            FRAMED.to_owned(),
            Move::New(NewPuzzle {
                recipe: Recipe { technique, ..Recipe::default() },
                ..NewPuzzle::default()
            }),
        ),
        (FRAMED.to_owned(), Move::EditClues),
        (FRAMED.to_owned(), Move::Open(EXTREME.to_owned())),
        (format!(":0000:x:{EXTREME}::::\n"), Move::Convert),
        (format!("{EXTREME}\n"), Move::Convert),
    ];
    for (body, request) in cases {
        let mut document = open(&credited(&body));
        assert!(play(&mut document, request).replaced);
        let text = document.text().to_string();
        assert!(!["Old", "Someone", "easy"].iter().any(|word| text.contains(word)), "{text}");
        assert!(text.contains("note: mine") && document.view(0).puzzle().is_ok(), "{text}");
        if text.contains(EXTREME) {
            assert_eq!(document.view(0).difficulty(), Some(Difficulty::Extreme));
        }
    }
}

#[test]
fn a_title_in_plain_text_goes_too() {
    let mut document = open(&format!("From the paper\nMonday\n{FRAMED}"));
    play(&mut document, new());
    assert_eq!(document.view(0).title(), None);
    assert!(document.text().to_string().starts_with("# From the paper\n"));
}

#[test]
fn a_remark_after_a_header_is_a_comment_and_stays() {
    let text = format!("daily: 2026-01-31 # first\ngivens: {PUZZLE}  # second\n{FRAMED}");
    let mut document = open(&text);
    assert_eq!(found(&document), [""; 0]);
    play(&mut document, new());
    let view = document.view(0);
    assert_eq!(
        view.block.lines.to_vec()[..2],
        ["# first".to_owned(), format!("givens: {}  # second", view.clues())]
    );
}

#[test]
fn a_restored_game_is_its_old_text() {
    let remarks = format!("Monday\ngivens: {PUZZLE} # mine\n\n\n# more\n{FRAMED}");
    for text in [GAME, FRAMED, &format!("{PUZZLE} ED=1.2\n"), &credited(FRAMED), &remarks] {
        let mut document = open(text);
        let kept = document.view(0).text();
        play(&mut document, new());
        let outcome = play(&mut document, Move::Restore(kept.clone()));
        assert_eq!(document.text(), text);
        assert_eq!(outcome.next, Cell::from_name("r1c4"));
        let mut empty = open("");
        play(&mut empty, Move::Restore(kept));
        assert_eq!(empty.text(), text);
    }
}

#[test]
fn in_a_collection_a_puzzle_is_added_after_the_current_one() {
    let bare: String =
        PUZZLE.as_bytes().chunks(9).map(|row| String::from_utf8_lossy(row) + "\n").collect();
    for old in [GAME, FRAMED, &bare, &format!("{PUZZLE}\n")] {
        let mut document = open(&old.repeat(2));
        let outcome = play(&mut document, Move::Add(Box::new(Move::Open(EXTREME.to_owned()))));
        let clues: Vec<_> =
            document.views(0..usize::MAX).map(|view| view.clues().to_string()).collect();
        assert_eq!(clues[..3], [PUZZLE, EXTREME, PUZZLE]);
        assert_eq!(document.view(outcome.added_at.unwrap()).index, 1);
        assert!(outcome.effect.is_none() && found(&document).is_empty());
    }
    let mut single = open(GAME);
    assert_eq!(play(&mut single, Move::Add(Box::new(new()))).added_at, None);
    assert_eq!(single.puzzle_count(), 1);
}

#[test]
fn pasted_text_opens_or_says_what_is_wrong() {
    let code = challenge::encode(&PUZZLE.parse().unwrap(), None);
    for text in [format!("Try {code}!"), FRAMED.replace('\n', "\r\n"), format!(" {PUZZLE}\n")] {
        let mut document = open("");
        play(&mut document, Move::Open(text));
        assert_eq!(document.text(), &format!("givens: {PUZZLE}\n\n{FRAMED}"));
    }
    let refused = |text: &str| refusal(&open(GAME), Move::Open(text.to_owned()));
    assert_eq!(refused("hello"), "The pasted text holds no puzzle, link or challenge code");
    assert!(refused(&format!("\n{}", &PUZZLE[1..])).starts_with("Line 2 of the pasted text: "));
    assert!(refused(&format!("{PUZZLE}\n").repeat(1001)).contains("more than 1000 puzzles"));
}
