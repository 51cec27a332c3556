//! The real binary, as a command line.

#[path = "cli/collections.rs"]
mod collections;
#[path = "cli/learning.rs"]
mod learning;
#[path = "cli/variants.rs"]
mod variants;

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

const GAME: &str = include_str!("fixtures/game.sudoku");
const PUZZLE: &str =
    "465....8...39.5......4.73...4..73.511.....7.......92..8.9....7.3167..8.9..43.81..";
const SOLUTION: &str =
    "465231987783965412291487365942873651138526794657149238829614573316752849574398126";

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudoku-lsp"));
    command
        .args(args.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command that reads nothing may be gone before this is written.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run {
        status: output.status.code().unwrap(),
        out: text(&output.stdout),
        err: text(&output.stderr),
    }
}

fn run(args: &str, input: &str) -> Run {
    finish(&mut command(args), input)
}

#[test]
fn check_shows_what_a_compiler_would() {
    let clean = run("check", GAME);
    assert_eq!((clean.status, clean.out.as_str()), (0, ""));
    let broken = GAME.replace("| . . 3", "| 9 . 3");
    let report = run("check -", &broken);
    assert_eq!(report.status, 1);
    assert!(
        report.out.starts_with(
            "error[row-conflict]: 9 is repeated in row 2: r2c1 and r2c4\n --> <stdin>:8:3"
        ),
        "{}",
        report.out
    );
    let first: Value =
        serde_json::from_str(run("check --json", &broken).out.lines().next().unwrap()).unwrap();
    assert_eq!([&first["line"], &first["column"], &first["endColumn"]], [8, 3, 4]);
    assert_eq!(
        run("check", &format!(r#"{{"puzzle": "{}"}}"#, PUZZLE.replacen('.', "4", 1))).status,
        1
    );
}

#[test]
fn solve_keeps_a_line_for_every_puzzle() {
    let input =
        [PUZZLE, &PUZZLE[1..], &".".repeat(81), &PUZZLE.replacen('.', "1", 1), GAME].join("\n");
    let solved = run("solve --to line", &input);
    assert_eq!(
        solved.out.lines().collect::<Vec<_>>(),
        [SOLUTION, "unreadable", "multiple solutions", "no solution", SOLUTION]
    );
    assert!(
        solved.status == 1
            && solved.err.starts_with("<stdin>:2: The line is not a puzzle: 80 cells"),
        "{}",
        solved.err
    );
    let game = run("solve", GAME).out;
    assert!(
        game.contains("title: Morning puzzle")
            && game.contains(PUZZLE)
            && game.contains("| 4 6 5 | 2 3 1 | 9 8 7 |")
    );
}

#[test]
fn a_solution_printed_below_its_puzzle_is_not_another_puzzle() {
    let rows =
        |grid: &str| (0..9).map(|row| format!("{}\n", &grid[row * 9..][..9])).collect::<String>();
    assert_eq!(
        run("convert --to line", &format!("{}\n{}", rows(PUZZLE), rows(SOLUTION))).out,
        format!("{PUZZLE}\n")
    );
}

#[test]
fn trouble_is_status_2_with_its_cause() {
    for (args, words) in [
        ("solve missing.sudoku", "missing.sudoku"),
        ("solve", "no puzzle found"),
        ("new --blanks 70", "blanks"),
        ("new --count 99999999999", "1000000"),
        ("new --technique guess", "x-wing"),
        ("convert --to doc", "sdk"),
    ] {
        let failed = run(args, "Just words\n");
        assert!(
            failed.status == 2 && failed.out.is_empty() && failed.err.contains(words),
            "{args}: {}",
            failed.err
        );
    }
    assert_eq!(finish(command("solve").env("SUDOKU_LSP_SIMD", "mmx"), PUZZLE).status, 2);
}

#[test]
fn new_puzzles_have_their_level_whatever_the_threads_or_vector_path() {
    for level in ["easy", "normal", "hard", "expert", "extreme"] {
        let args = format!("new --difficulty {level} --count 12 --seed 5 --to line");
        let puzzles = run(&format!("{args} --threads 3"), "").out;
        assert_eq!(
            puzzles,
            finish(command(&format!("{args} --threads 1")).env("SUDOKU_LSP_SIMD", "portable"), "")
                .out
        );
        let rated = run("rate", &puzzles).out;
        assert_eq!(
            rated.lines().map(|line| line.split('\t').nth(2).unwrap()).collect::<Vec<_>>(),
            [level; 12]
        );
    }
    let line = run("new --blanks 40 --symmetry --to line", "")
        .out
        .replace(|c: char| c.is_ascii_digit(), "#");
    assert_eq!(
        (line.matches('.').count(), line.trim()),
        (40, line.trim().chars().rev().collect::<String>().as_str())
    );
    assert_eq!(
        run("new --daily", "").out.replace("normal", ""),
        run("new --daily --difficulty medium", "").out.replace("normal", "")
    );
}

#[test]
fn explain_goes_to_the_end_or_lists_the_open_steps() {
    let steps = |args: &str, input: &str| {
        serde_json::from_str::<Value>(&run(args, input).out).unwrap()["steps"].take()
    };
    let mut grid = PUZZLE.as_bytes().to_vec();
    for placed in steps("explain --json", PUZZLE)
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|step| step["placements"].as_array().unwrap())
    {
        let name = placed["cell"].as_str().unwrap().as_bytes();
        grid[usize::from((name[1] - b'1') * 9 + name[3] - b'1')] =
            b'0' + placed["digit"].as_u64().unwrap() as u8;
    }
    assert_eq!(grid, SOLUTION.as_bytes());
    let position = run("new --technique skyscraper --seed 1 --to hodoku", "").out;
    let open = steps("explain --json --all --technique skyscraper", &position);
    assert!(
        open[0]["eliminations"][0].is_object()
            && open.as_array().unwrap().iter().all(|step| step["technique"] == "skyscraper")
    );
}

#[test]
fn explain_takes_the_short_path_unless_asked_for_the_rated_one() {
    let puzzle =
        ".6....3..7.3....5.4..3.8..16..194...5.....9....8..5.7.....6..8..5..19........7..4";
    let named = run("rate", puzzle).out.trim_end().rsplit('\t').next().unwrap().to_owned();
    let [short, rated] = ["explain --json", "explain --json --path rated"].map(|args| {
        let mut line: Value = serde_json::from_str(&run(args, puzzle).out).unwrap();
        serde_json::from_value::<Vec<Value>>(line["steps"].take()).unwrap()
    });
    assert!(rated.iter().any(|step| step["technique"] == named.as_str()), "{named}");
    assert!(short.len() < rated.len());
    assert!(short.iter().chain(&rated).all(|step| step["parts"][0]["text"].is_string()));

    let brief = run("explain --brief", puzzle).out;
    let lines: Vec<&str> = brief.trim_end().lines().skip(1).collect();
    assert_eq!(lines.len(), short.len());
    assert!(lines.iter().all(|line| line.contains('=') || line.contains("<>")), "{brief}");
}

#[test]
fn convert_says_what_it_dropped() {
    let converted = run("convert --to ss", &GAME.replace("| . . 3", "| 7 [28] 3"));
    assert_eq!(
        (converted.status, converted.err.as_str()),
        (0, "note: The ss format dropped: comments, entries, headers, notes, titles\n")
    );
    assert_eq!(run("convert", GAME).out, GAME);
}

#[test]
fn convert_keeps_every_comment_or_says_how_many_it_dropped() {
    let comments = |count| (0..count).map(|n| format!("# line {n}\n")).collect::<String>();
    let kept = run("convert", &format!("{}{PUZZLE}\n# The end", comments(5200)));
    assert!(kept.out.starts_with(&comments(5200)) && kept.out.ends_with("\n# The end\n"));
    assert_eq!(kept.err, "");
    assert!(run("convert --to line", &format!("{PUZZLE}\n# The end")).err.contains("comments"));
    let cut = run("convert", &format!("{}{PUZZLE}", comments(60_000)));
    assert!(cut.err.contains("10000 lines of comments were dropped"), "{}", cut.err);
}

#[test]
fn output_replaces_a_file_only_on_success() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &str, input: &str| finish(command(args).current_dir(&folder), input);
    let read = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    let commands =
        ["solve", "rate", "explain", "convert", "check", "new --seed 1", "man", "completions zsh"];
    for args in commands {
        let written = run(&format!("{args} --output out"), GAME);
        assert_eq!(written.out, "", "{args}");
        assert_eq!(read("out"), run(args, GAME).out, "{args}");
    }

    run("convert -o game.json", GAME);
    assert!(read("game.json").starts_with('{'), "the extension names the format");
    assert_eq!(run("convert game.json --to line -o game.json", "").status, 0);
    assert_eq!(read("game.json").trim(), PUZZLE, "a file can be converted in place");

    let mixed = format!("{PUZZLE}\n{PUZZLE}1");
    for (input, status) in [("Just words", 2), (mixed.as_str(), 1)] {
        let failed = run("solve -o game.json", input);
        assert_eq!(failed.status, status);
        assert!(failed.err.contains("game.json was not written"), "{}", failed.err);
        assert_eq!(read("game.json").trim(), PUZZLE);
    }
    run("solve --to line -o new", &mixed);
    assert_eq!(read("new"), format!("{SOLUTION}\nunreadable\n"));
    run("check -o new", &mixed);
    assert!(read("new").contains("82 cells"));

    assert!(run("new -o missing/out", "").err.contains("cannot write missing/out"));
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 3, "nothing else is left behind");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command("new --count 1000000 --blanks 30 --to line").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn help_manual_and_completions_cover_every_command() {
    for text in [
        run("--help", "").out,
        run("man", "").out.to_lowercase(),
        run("completions bash", "").out,
        include_str!("../docs/command-line.md").to_owned(),
    ] {
        assert!(
            ["play", "check", "solve", "new", "rate", "explain", "convert", "stats"]
                .iter()
                .all(|name| text.contains(name)),
            "{text}"
        );
    }
    assert_eq!(run("--version", "").out, concat!("sudoku-lsp ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn play_without_an_editor_says_what_to_install() {
    let data = tempfile::tempdir().unwrap();
    let failed =
        finish(command("play").env("PATH", data.path()).env("SUDOKU_LSP_DATA", data.path()), "");
    assert!(failed.status == 2 && failed.err.contains("install 0.11 or later"), "{}", failed.err);
}
