use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sudoku_engine::variant::{Cell, Grid, Size, Variant};
use sudoku_engine::{Cancel, DigitSet};
use sudoku_syntax::{Cells, Content, Format, Mode, PageSetup, Writer};

use super::*;

fn write(boards: &[Board], format: Format, setup: PageSetup) -> (String, String) {
    let mut bytes = Vec::new();
    let mut writer = Writer::new(&mut bytes, format, setup);
    boards.iter().for_each(|board| writer.board(board, Some(&SOLUTION.parse().unwrap())).unwrap());
    let dropped = writer.finish(&Cancel::NEVER).unwrap().dropped.unwrap_or_default();
    (String::from_utf8_lossy(&bytes).into_owned(), dropped)
}

/// Games with any share of givens, entries and notes, and a title that looks like markup.
fn games() -> impl Strategy<Value = Board> {
    let cells =
        (2..12_u8).prop_flat_map(|kinds| prop::collection::vec((0..kinds, any::<u16>()), 81));
    (cells, "[a-z<>&\"#%\\\\(é ]{0,12}").prop_map(|(picks, title)| {
        let solution: Grid = SOLUTION.parse().unwrap();
        let is = |kind: u8, cell: Cell| picks[Size::CLASSIC.position(cell)].0 == kind;
        let givens = Grid::from_fn(Size::CLASSIC, |cell| solution[cell].filter(|_| is(0, cell)));
        let values = Grid::from_fn(Size::CLASSIC, |cell| {
            solution[cell].filter(|_| is(0, cell) || is(2, cell))
        });
        let marks = |kind, cell: Cell| {
            if is(kind, cell) {
                DigitSet::from_bits(picks[Size::CLASSIC.position(cell)].1)
                    & Variant::classic().candidates(&values, cell)
            } else {
                DigitSet::EMPTY
            }
        };
        let cells = Cells::from_fn(Size::CLASSIC, |cell| Content {
            value: values[cell],
            notes: marks(3, cell),
            corner: marks(9, cell),
        });
        let mut board = Board { cells, mode: Mode::Game, ..Board::plain(givens) };
        board.add_header("title", &title);
        board
    })
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn each_format_reads_back_all_that_it_did_not_say_it_dropped(boards in prop::collection::vec(games(), 1..4)) {
        for format in Format::ALL.into_iter().filter(|format| !format.is_paged()) {
            let (text, dropped) = write(&boards, format, PageSetup::default());
            // These games share a solution, so read as the command line does, some would be one save.
            let blocks = Reader::new(text.lines().map(str::to_owned));
            let back: Vec<Board> = blocks.flat_map(|block| block.boards()).collect::<Result<_, _>>().unwrap_or_else(|error| panic!("{text}\n{error:?}"));
            prop_assert_eq!(back.len(), boards.len(), "{}", text);
            for (old, new) in boards.iter().zip(&back) {
                prop_assert_eq!(old.givens, new.givens, "{}", text);
                prop_assert!(dropped.contains("entries") || old.cells.values() == new.cells.values(), "{}", text);
                prop_assert!(dropped.contains("titles") || old.header("title") == new.header("title"), "{}", text);
                // No notes, and notes of every candidate, say the same.
                let meaning = |board: &Board, cell| Some(board.cells[cell].notes).filter(|notes| !notes.is_empty()).unwrap_or(board.variant.candidates(&board.cells.values(), cell));
                prop_assert!(dropped.contains("entries") || dropped.contains("notes") || old.cells.all().iter().all(|cell| meaning(old, cell) == meaning(new, cell)), "{}", text);
                prop_assert!(dropped.contains("corner") || old.cells.all().iter().all(|cell| old.cells[cell].corner == new.cells[cell].corner));
            }
        }
    }
}
