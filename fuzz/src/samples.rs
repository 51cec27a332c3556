//! Well-formed input for each reader.

use sudoku_engine::Cancel;
use sudoku_syntax::{Board, Format, PageSetup, Reader, Writer, challenge};

const GAME: &str = include_str!("../../tests/fixtures/game.sudoku");
const COMPACT: &str = include_str!("../../tests/fixtures/compact.sudoku");
const FRAMED: &str = include_str!("../../tests/fixtures/framed.sudoku");

pub fn layouts() -> Vec<String> {
    let fixtures = [
        GAME,
        COMPACT,
        include_str!("../../tests/fixtures/box-drawing.sudoku"),
        include_str!("../../tests/fixtures/grouped.sudoku"),
        include_str!("../../tests/fixtures/lines.sudoku"),
    ];
    let fields =
        include_str!("../../tests/fixtures/spaced.sudoku").replace(' ', ",").replace('0', "");
    let labelled =
        COMPACT.lines().zip(1..).map(|(row, number)| format!("{number} {row}\n")).collect();
    fixtures
        .map(str::to_owned)
        .into_iter()
        .chain([fields, labelled, FRAMED.replace('.', " ")])
        .collect()
}

/// Layouts that only the whole grid explains.
pub fn inferred() -> Vec<String> {
    let each_cell = |write: fn(char) -> String| -> Vec<String> {
        COMPACT.lines().map(|row| row.chars().map(write).collect()).collect()
    };
    let lists = each_cell(|c| format!("{c}.0, ").replace("..0", "None"));
    vec![
        FRAMED.replace(['|', '+', '-'], "*"),
        FRAMED.replace(['|', '+'], "#").replace('.', " "),
        COMPACT.replace('.', "o"),
        each_cell(|c| format!("[{c}]").replace('.', " ")).join("\n"),
        format!(",{}", each_cell(|c| format!(",{c}").replace('.', "")).join("\n,")),
        format!("grid = [[{}]]", lists.join("],\n[")),
        format!("grid = [[{}]]", lists.join("], [")),
        each_cell(|c| format!("{c}\n")).concat(),
    ]
}

pub fn marks() -> Vec<String> {
    [written(Format::Marks), vec!["12.4....9".repeat(81)]].concat()
}

pub fn sdk() -> Vec<String> {
    written(Format::Sdk)
}

pub fn hodoku() -> Vec<String> {
    written(Format::Hodoku)
}

pub fn link() -> Vec<String> {
    [
        written(Format::Url),
        vec![format!("?bd={}", "0g".repeat(81)), format!("?s={}", "Za".repeat(10))],
    ]
    .concat()
}

pub fn solo() -> Vec<String> {
    let cells = digits().replace('0', "a");
    let moves = "STATEPOS:1:3\nMOVE    :6:R3,0,2\nMOVE    :1:M\nMOVE    :6:P4,0,1";
    vec![
        format!("3x3:{cells}"),
        format!("SAVEFILE:1:x\nGAME    :4:Solo\nPARAMS  :3:3x3\nDESC    :1:{cells}\n{moves}"),
    ]
}

pub fn challenge() -> Vec<String> {
    vec![challenge::encode(
        &board(GAME).classic_givens().unwrap(),
        Some(std::time::Duration::from_secs(99)),
    )]
}

pub fn json() -> Vec<String> {
    let (rows, played) = (rows(&digits()), rows(&played()));
    let cell = |(at, digit): (usize, char)| {
        let (row, column, fixed) = (at / 9, at % 9, at % 4 > 0);
        format!(r#"{{"position":[{row},{column}],"value":{digit},"fixed":{fixed},"earmarks":[1]}}"#)
    };
    let cells = digits().char_indices().map(cell).collect::<Vec<_>>().join(",");
    let key = |(at, digit): (usize, char)| format!(r#""r{}c{}":{digit}"#, at / 9 + 1, at % 9 + 1);
    let keys = digits().char_indices().map(key).collect::<Vec<_>>().join(",");
    let shapes = vec![
        format!("{rows:?}"),
        format!("{{\"board\": {rows:#?}}}"),
        format!(r#"{{"a": {played:?}, "b": [{rows:?}], "thermo": [], "fixed": [1, 2]}}"#),
        format!(r#"{{"cells": [{cells}]}}"#),
        format!("{{{keys}}}"),
    ];
    [written(Format::Json), shapes].concat()
}

pub fn html() -> Vec<String> {
    let row = |row: &Vec<u32>| {
        let cell = |digit| format!("<td class=given><input value={digit}>&nbsp;");
        format!("<tr><th>A{}\n", row.iter().map(cell).collect::<String>())
    };
    let table = format!("<table>\n{}</table>", rows(&digits()).iter().map(row).collect::<String>());
    vec![format!("<!DOCTYPE html><script>a<b</script>{table}<pre>{COMPACT}</pre></html>"), table]
}

pub fn yaml() -> Vec<String> {
    let list: String = rows(&digits()).iter().map(|row| format!("  - {row:?}\n")).collect();
    vec![
        format!("one: \"{}\"\ntwo: &a '{}'\nthree: *a", digits(), played()),
        format!("---\n- name: A\n  grid:\n{list}  board: |\n    {}\n...", played()),
    ]
}

pub fn code() -> Vec<String> {
    let (rows, played) = (rows(&digits()), rows(&played()));
    let braces = format!("{rows:?}").replace('[', "{").replace("],", "}, /* row */\n");
    vec![
        format!("pair = np.array([{rows:?},\n{played:?}]) # two"),
        format!("int[][] grid = new int[][] {};", braces.replace(']', "}")),
        format!("{{'puzzle': '{}', notes: {{}}}}", digits()),
    ]
}

/// Several grids that are one game.
pub fn saves() -> Vec<String> {
    let mask = digits().replace(|c| c != '0', "1");
    let grid =
        |digits: &str| format!("{:?}", rows(digits)).replace("], [", "\n").replace(['[', ']'], "");
    vec![
        format!("{}\nLOCKED\n{}", grid(&played()), grid(&mask)),
        format!("{}\n\n{}", grid(&digits()), grid(&played())),
        format!("{} {mask} {}", played(), digits()),
        format!("{}\n{}", played(), mask.replace('0', "F").replace('1', "T")),
    ]
}

pub fn xml() -> Vec<String> {
    vec![
        format!(
            "<?xml version=\"1.0\"?>\n<opensudoku>\n<name>A</name>\n<game data=\"{}\"/>\n</opensudoku>",
            digits()
        ),
        format!("<opensudoku><game data='version: 2 {}'/></opensudoku>", "0|5|1|".repeat(81)),
        format!("<opensudoku><game data='version: 4 {}'/></opensudoku>", "0|1|5|1|".repeat(81)),
        format!(
            "<ksudoku><graph order='9'/><values>b{}</values><history><simple-event index='9' value='2'/></history></ksudoku>",
            "_".repeat(80)
        ),
        format!(
            "<s>{}</s>",
            COMPACT.lines().map(|row| format!("<r>{row}</r>\n")).collect::<String>()
        ),
        format!(
            "<s>{}</s>",
            digits().chars().map(|c| format!("<c given='1'>{c}</c>")).collect::<String>()
        ),
    ]
}

/// The game before and after some play.
fn written(format: Format) -> Vec<String> {
    let write = |text: &str| {
        let mut bytes = Vec::new();
        let mut writer = Writer::new(&mut bytes, format, PageSetup::default());
        writer
            .board(&board(text), None)
            .and_then(|()| writer.finish(&Cancel::NEVER))
            .expect("memory can be written");
        String::from_utf8(bytes).expect("the format is text")
    };
    vec![write(GAME), write(&GAME.replace("| . . 3", "| 7 [28]{2} 3"))]
}

fn digits() -> String {
    board(GAME).givens.to_string().replace('.', "0")
}

/// The givens and one entry.
fn played() -> String {
    digits().replacen('0', "2", 1)
}

fn rows(digits: &str) -> Vec<Vec<u32>> {
    let digits: Vec<u32> = digits.chars().filter_map(|c| c.to_digit(10)).collect();
    digits.chunks(9).map(<[u32]>::to_vec).collect()
}

fn board(text: &str) -> Board {
    let mut boards = Reader::new(text.lines().map(str::to_owned)).flat_map(|block| block.boards());
    boards.find_map(Result::ok).expect("the fixture is a puzzle")
}
