//! Printed pages. They are read back from the SVG, which has the same shapes as the PDF.

use quick_xml::events::Event;
use sudoku_engine::Cancel;
use sudoku_syntax::{Board, Booklet, Format, PageSetup, Paper, Writer};

use super::{PUZZLE, SOLUTION};

struct Text {
    words: String,
    x: f32,
    y: f32,
    size: f32,
}

fn board(headers: &[(&str, &str)]) -> Board {
    let mut board = Board::game(PUZZLE.parse::<sudoku_engine::Grid>().unwrap());
    headers.iter().for_each(|(key, value)| board.add_header(key, value));
    board
}

fn at_levels(levels: &[&str]) -> Vec<Board> {
    levels.iter().map(|level| board(&[("difficulty", level)])).collect()
}

fn booklet(title: Option<&str>) -> PageSetup {
    let booklet = Booklet { title: title.map(str::to_owned), author: None };
    PageSetup { solutions: true, booklet: Some(booklet), ..PageSetup::default() }
}

fn print(boards: &[Board], format: Format, setup: &PageSetup) -> (Vec<u8>, Vec<String>) {
    let mut bytes = Vec::new();
    let mut writer = Writer::new(&mut bytes, format, setup.clone());
    boards.iter().for_each(|board| writer.board(board, Some(&SOLUTION.parse().unwrap())).unwrap());
    let warnings = writer.finish(&Cancel::NEVER).unwrap().warnings;
    (bytes, warnings)
}

fn pages(boards: &[Board], setup: &PageSetup) -> Vec<Vec<Text>> {
    let svg = String::from_utf8(print(boards, Format::Svg, setup).0).unwrap();
    let mut reader = quick_xml::Reader::from_str(&svg);
    let mut pages: Vec<Vec<Text>> = Vec::new();
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) if tag.name().as_ref() == "g" => pages.push(Vec::new()),
            Event::Start(tag) if tag.name().as_ref() == "text" => {
                let number =
                    |key| tag.try_get_attribute(key).unwrap().unwrap().value.parse().unwrap();
                let escaped = reader.read_text(tag.name()).unwrap();
                let words = quick_xml::escape::unescape(&escaped).unwrap().into_owned();
                let text =
                    Text { words, x: number("x"), y: number("y"), size: number("font-size") };
                pages.last_mut().unwrap().push(text);
            }
            Event::Eof => return pages,
            _ => {}
        }
    }
}

/// The texts of each page, but for lone digits, joined by bars.
fn wording(boards: &[Board], setup: &PageSetup) -> Vec<String> {
    let words = |page: Vec<Text>| {
        let words = page.into_iter().map(|text| text.words).filter(|words| words.len() > 1);
        words.collect::<Vec<_>>().join("|")
    };
    pages(boards, setup).into_iter().map(words).collect()
}

#[test]
fn loose_sheets_hold_the_chosen_number_and_titles_stay_text() {
    let boards = vec![board(&[("title", "<b>a) & \\ 数")]); 7];
    for (per_page, solutions, count) in [(1, false, 7), (2, false, 4), (4, true, 4), (6, true, 4)] {
        let setup = PageSetup { per_page, solutions, ..PageSetup::default() };
        let pdf = print(&boards, Format::Pdf, &setup).0;
        assert!(String::from_utf8_lossy(&pdf).contains(&format!("/Count {count}")));
        let pages = wording(&boards, &setup);
        assert_eq!(pages.len(), count);
        assert!(pages[0].starts_with("<b>a) & \\ 数"), "{}", pages[0]);
    }
}

#[test]
fn a_puzzle_prints_under_its_own_title() {
    let boards = [
        board(&[("daily", "2026-01-31")]),
        board(&[("practice", "x-wing")]),
        board(&[("title", "Mine"), ("daily", "2026-01-31")]),
        board(&[]),
    ];
    assert_eq!(
        wording(&boards, &PageSetup::default()),
        ["Daily puzzle, 2026-01-31", "Practice: X-Wing", "Mine", "Puzzle 4"]
    );
}

#[test]
fn a_booklet_has_a_cover_sections_and_solutions_that_name_their_pages() {
    let mut boards = at_levels(&["hard", "easy", "Hard"]);
    boards[1].add_header("title", "Monday");
    assert_eq!(
        wording(&boards, &PageSetup { per_page: 2, ..booklet(Some("Book")) }),
        [
            "Book|3 puzzles",
            "",
            "Book|Contents|Easy|No. 1|Hard|No. 2 to 3|Solutions",
            "",
            "Book|Easy|1. Monday|Solution on page 7",
            "Book|Hard|Puzzle 2|Solution on page 7|Puzzle 3|Solution on page 7",
            "Book|Solutions|Puzzle 1|page 5|Puzzle 2|page 6|Puzzle 3|page 6",
            "",
        ]
    );
}

#[test]
fn levels_that_are_already_together_keep_their_order() {
    let setup = PageSetup { solutions: false, per_page: 2, ..booklet(None) };
    assert_eq!(
        wording(&at_levels(&["hard", "hard", "Leicht"]), &setup),
        ["Hard|Puzzle 1|Puzzle 2", "Leicht|Puzzle 3"]
    );
}

#[test]
fn every_layout_keeps_clear_of_the_edges_and_the_binding() {
    let boards = at_levels(&[["easy"; 7], ["hard"; 7]].concat());
    let papers = [
        (Paper::A4, 595.3, 841.9),
        (Paper::Letter, 612.0, 792.0),
        (Paper::A5, 419.6, 595.3),
        (Paper::SixByNine, 432.0, 648.0),
    ];
    let mut refused = 0;
    for (paper, width, height) in papers {
        for (per_page, large_print) in
            PageSetup::PER_PAGE.into_iter().flat_map(|n| [(n, false), (n, true)])
        {
            let setup = PageSetup { paper, per_page, large_print, ..booklet(Some("Book")) };
            if setup.check().is_err() {
                assert!(large_print && per_page > 1, "{setup:?}");
                refused += 1;
                continue;
            }
            for (number, page) in (1..).zip(pages(&boards, &setup)) {
                for Text { words, x, y, size } in page {
                    let from_binding = if number % 2 == 1 { x } else { width - x };
                    let place = format!("{words} on page {number} of {setup:?}");
                    assert!((62.9..=width - 35.9).contains(&from_binding), "{place}");
                    assert!((36.0..=height - 35.9).contains(&y), "{place}");
                    assert!(size >= if large_print { 16.0 } else { 7.5 }, "{size}: {place}");
                }
            }
        }
    }
    assert_eq!(refused, 8);
}

#[test]
fn a_pdf_embeds_part_of_the_font_and_warns_of_what_it_cannot_print() {
    let titles =
        ["Cafe\u{301} Łódź, Nguyễn", "Ἐν ἀρχῇ", "Ёжик Їжак №5", "数独数", &"long ".repeat(90)];
    let boards = titles.map(|title| board(&[("title", title)]));
    let (pdf, warnings) = print(&boards, Format::Pdf, &booklet(Some("Sudoku ☃")));
    assert_eq!(
        warnings,
        [
            "The book's title has letters that the font lacks, which print as boxes: ☃ (U+2603)",
            "The title of puzzle 4 has letters that the font lacks, which print as boxes: 数 (U+6570), 独 (U+72EC)",
            "The title of puzzle 5 is too long for its place, and was cut",
        ]
    );
    let text = String::from_utf8_lossy(&pdf);
    assert!(text.contains("+NotoSans-Bold") && text.contains("/FontFile2"));
    assert!(pdf.len() < 50_000, "{}", pdf.len());
    assert_eq!(pdf, print(&boards, Format::Pdf, &booklet(Some("Sudoku ☃"))).0);
}

#[test]
fn printing_can_be_cancelled() {
    let cancel = Cancel::flag();
    let mut writer = Writer::new(Vec::new(), Format::Pdf, PageSetup::default());
    writer.board(&board(&[]), None).unwrap();
    cancel.cancel();
    assert!(writer.finish(&cancel).unwrap_err().to_string().contains("cancelled"));
}
