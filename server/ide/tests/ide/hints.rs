//! What hints take from notes, and walking through their parts.

use sudoku_engine::generate::Recipe;
use sudoku_engine::logic::Walk;
use sudoku_engine::variant::{Cell, CellSet, Grid, Variant};
use sudoku_engine::{Cancel, Digit, Technique};
use sudoku_ide::{Document, Hint, Move, NewPuzzle, Stage, Turn};

use crate::{at, open, place, play, refusal};

/// No digit can be placed in it until candidates are removed.
const STALLED: &str =
    ".2..7.9..796.....3...49.1.76...3975.2.37...9.9.7.8.63..7....2...62..7...8....5.7.";

fn ask(stage: Stage) -> Move {
    Move::Hint { stage: Some(stage), choice: None }
}

fn note(name: &str, digit: u8) -> Move {
    Move::Note { cells: at(name), digit: Digit::new(digit).unwrap(), corner: false }
}

fn explained(document: &mut Document) -> Hint {
    play(document, ask(Stage::Explain));
    document.view(0).hint().unwrap().clone()
}

fn solution() -> Grid {
    *open(STALLED).view(0).puzzle().unwrap().solution()
}

fn practising(technique: Technique) -> Document {
    let recipe = Recipe { technique: Some(technique), ..Recipe::default() };
    let mut document = open("");
    play(&mut document, Move::New(NewPuzzle { recipe, ..NewPuzzle::default() }));
    document
}

#[test]
fn half_written_notes_change_no_hint_whether_right_or_wrong() {
    let plain = explained(&mut open(STALLED));
    assert!(plain.step().unwrap().placements.is_empty());
    for digit in [1, 4, 5] {
        let mut document = open(STALLED);
        play(&mut document, note("r1c1", digit));
        play(&mut document, note("r1c3", digit));
        assert_eq!(explained(&mut document).text(), plain.text());
    }
}

#[test]
fn notes_written_a_digit_at_a_time_count_only_once_all_are_in() {
    let plain = explained(&mut open(STALLED));
    let (givens, mut document): (Grid, _) = (STALLED.parse().unwrap(), open(STALLED));
    for digit in Digit::all() {
        let fits = |cell: &Cell| {
            givens[*cell].is_none() && Variant::classic().candidates(&givens, *cell).contains(digit)
        };
        let cells = givens.size().cells().iter().filter(fits).collect::<CellSet>();
        if !cells.is_empty() {
            play(&mut document, Move::Note { cells, digit, corner: false });
            assert_eq!(explained(&mut document).text(), plain.text(), "up to {digit}");
        }
    }
}

#[test]
fn an_applied_removal_completes_the_notes_and_the_next_hint_builds_on_it() {
    let mut document = open(STALLED);
    play(&mut document, note("r1c1", 1));
    let first = explained(&mut document);
    let message = play(&mut document, ask(Stage::Apply)).message.unwrap();
    assert!(message.ends_with("Every open cell now has its candidates as notes."), "{message}");
    assert_eq!(refusal(&document, Move::FillNotes), "There are no notes to add");
    let second = explained(&mut document);
    for gone in &first.step().unwrap().eliminations {
        assert!(!second.position.candidates(gone.cell).contains(gone.digit));
    }
}

#[test]
fn filling_a_cell_writes_no_notes_for_a_player_who_keeps_none() {
    let mut document = open(STALLED);
    let filled = play(&mut document, ask(Stage::Fill)).next.unwrap();
    let cells = document.view(0).cells;
    assert_eq!(cells[filled].value, solution()[filled]);
    assert!(cells.all().iter().all(|cell| !cells[cell].has_notes()));
}

#[test]
fn a_true_digit_struck_from_full_notes_is_pointed_out_and_put_back() {
    let (solution, givens): (_, Grid) = (solution(), STALLED.parse().unwrap());
    for cell in givens.size().cells() - givens.filled() {
        let mut document = open(STALLED);
        play(&mut document, Move::FillNotes);
        let full = document.view(0).cells;
        play(&mut document, note(&cell.to_string(), solution[cell].unwrap().get()));
        let message = play(&mut document, ask(Stage::Fill)).message.unwrap();
        assert!(message.contains(&format!("struck out of the notes in {cell}")), "{message}");
        assert!(sudoku_ide::open_steps(&document.view(0), &Cancel::NEVER).is_err());
        play(&mut document, ask(Stage::Apply));
        assert_eq!(document.view(0).cells, full);
    }
}

#[test]
fn erasing_a_wrong_entry_mends_the_notes_that_it_cleared() {
    let mut document = open(STALLED);
    play(&mut document, Move::FillNotes);
    let full = document.view(0).cells;
    let cell = Cell::at(0, 0);
    let wrong = full[cell].notes.iter().find(|&digit| Some(digit) != solution()[cell]).unwrap();
    play(&mut document, place("r1c1", wrong.get()));
    assert_eq!(explained(&mut document).name(), "Wrong entry");
    play(&mut document, ask(Stage::Apply));
    assert_eq!(document.view(0).cells, full);
}

#[test]
fn a_cell_that_shows_its_last_note_comes_first() {
    let mut document = open(crate::GAME);
    assert_eq!(explained(&mut document).name(), "Hidden Single");
    play(&mut document, Move::FillNotes);
    assert_eq!(explained(&mut document).name(), "Naked Single");
}

#[test]
fn practice_opens_with_its_technique() {
    for technique in [Technique::HiddenSingle, Technique::Claiming, Technique::Swordfish] {
        assert_eq!(explained(&mut practising(technique)).step().unwrap().technique, technique);
    }
}

#[test]
fn a_short_step_opens_whole_and_is_walked_for_free() {
    let mut document = practising(Technique::XWing);
    let next = Move::Walk(Turn::By(Walk::Next));
    assert!(refusal(&document, next.clone()).starts_with("No step is being explained"));
    let whole = explained(&mut document);
    assert_eq!((whole.part, whole.walks()), (None, vec![Walk::Next]));
    for (index, part) in whole.step().unwrap().parts.iter().enumerate() {
        let outcome = play(&mut document, next.clone());
        assert_eq!(
            outcome.message,
            Some(format!("X-Wing, part {} of 4: {}", index + 1, part.text))
        );
        assert!(outcome.help == 0 && outcome.edits.is_empty());
    }
    assert_eq!(refusal(&document, next), "That was the last part of the explanation");
    assert_eq!(refusal(&document, Move::Walk(Turn::ToPart(4))), "The explanation has no such part");
    play(&mut document, Move::Walk(Turn::ToPart(0)));
    play(&mut document, Move::Walk(Turn::By(Walk::Back)));
    assert_eq!(document.view(0).hint().unwrap().heading(), "X-Wing");
}

#[test]
fn a_nested_chain_opens_at_its_first_part_and_has_actions_to_enter_and_leave() {
    let mut document = practising(Technique::NestedForcingChain);
    let hint = explained(&mut document);
    assert_eq!(hint.part, Some(0));
    let inner = hint.step().unwrap().parts.iter().position(|part| part.depth == 1).unwrap();
    let titles = |document: &Document| -> Vec<String> {
        let actions = sudoku_ide::actions(&document.view(0)).into_iter();
        actions
            .filter(|action| matches!(action.argument, Some(("walk", _))))
            .map(|a| a.title)
            .collect()
    };
    play(&mut document, Move::Walk(Turn::ToPart(inner - 1)));
    assert_eq!(titles(&document), ["Hint: next part", "Hint: back", "Hint: into the nested chain"]);
    let message = play(&mut document, Move::Walk(Turn::By(Walk::Into))).message.unwrap();
    assert!(message.starts_with("Nested Forcing Chain, nested chain, part 1 of"), "{message}");
    assert_eq!(titles(&document)[2], "Hint: out of the nested chain");
}

#[test]
fn open_steps_are_grouped_by_technique() {
    let steps = sudoku_ide::open_steps(&open(STALLED).view(0), &Cancel::NEVER).unwrap();
    let groups = sudoku_ide::step_groups(&steps);
    assert!(groups.is_sorted_by(|a, b| a.technique < b.technique));
    let listed: Vec<usize> = groups.iter().flat_map(|group| group.steps.clone()).collect();
    assert_eq!(listed, Vec::from_iter(0..steps.len()));
    assert_eq!(groups[0].technique, Technique::Pointing);
    assert!(steps[0].step().unwrap().summary().starts_with("Removes "));
}
