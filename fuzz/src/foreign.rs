//! The readers of sizes and rules.

use sudoku_engine::variant::{Grid, Rule, Shape, Variant, solver};
use sudoku_syntax::foreign::{Puzzle, Source, Target};

const RULES: [&str; 14] = [
    "cage 7 r1c1 r1c2",
    "little-killer 9 r1c3-r3c1",
    "arrow r2c1 r2c2 = r3c2-r3c6-r5c6",
    "thermo r4c1-r6c3",
    "whisper 2 r5c1-r5c3",
    "between r6c4-r6c6",
    "renban r4c4 r4c5",
    "white-dot 2 r1c5 r1c6",
    "only 135 r2c6",
    "quadruple 12 r4c4",
    "clone r1c4 = r6c1",
    "x-sum 9 r3 right",
    "negative xv",
    "regions 111122112222333344334444555566556666",
];

/// Fuzzes the words of a `rule:` line.
pub fn rule(data: &[u8]) {
    let Some(text) = damaged(&RULES.map(str::to_owned), data) else { return };
    let shape = shape();
    let Ok(rule) = Rule::parse(&text, shape.size())
        .inspect_err(|e| assert!(text.get(e.range.clone()).is_some()))
    else {
        return;
    };
    assert_eq!(Rule::parse(&rule.to_string(), shape.size()).as_ref(), Ok(&rule));
    if let Ok(variant) = Variant::new(shape, vec![rule]) {
        exercise(&Puzzle::new(variant, Grid::empty(shape.size())));
    }
}

pub fn iss(data: &[u8]) {
    let nested = ".Or.~R1C1_1.End.Sum~0_=_1_1_-1~R1C1~R1C2~R1C3.Windoku.SameValues~2~R1C1~R5C5";
    read(damaged(&[Target::Iss.write(&sample()), nested.to_owned()], data));
}

/// Damages the link, or the data in it.
pub fn fpuzzles(data: &[u8]) {
    let link = Target::Fpuzzles.write(&sample());
    let packed = link.split_once('=').and_then(|(_, data)| lz_str::decompress_from_base64(data));
    read(damaged(&[String::from_utf16_lossy(&packed.unwrap()), link], data));
}

pub fn sudokupad(data: &[u8]) {
    let own = "{global:['antiknight'],ce:[[,{v:2},,],[,,,],[,,,],[,,,]],re:[[[0,0],[0,1],[1,0],[1,1]]],\
               ca:[{v:'rules: It\\'s'},{unique:t,sum:3,ce:[[1,0],[1,1]],v:3}],u:[{c1:#0}]}";
    let link =
        |text: String| format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&text));
    read(damaged(&[own.to_owned()], data).map(link));
}

pub fn one_line(data: &[u8]) {
    let samples = [
        format!("2x2xk:a4n,a{},3a3_4l", "_".repeat(23)),
        format!("5j:5b1u,t{}", "_".repeat(20)),
        format!("3x3:d:k:769:769:{}", "7:".repeat(79)),
        format!("A<{:0<7}^{:0<71}", "", ""),
        "1...............aaababbbcccdcddd".to_owned(),
    ];
    read(damaged(&samples, data));
}

fn shape() -> Shape {
    "6".parse().unwrap()
}

fn sample() -> Puzzle {
    let rules = RULES.map(|text| Rule::parse(text, shape().size()).unwrap());
    Puzzle::new(
        Variant::new(shape(), rules.into()).unwrap(),
        format!("{:.<36}", "1").parse().unwrap(),
    )
}

fn damaged(samples: &[String], data: &[u8]) -> Option<String> {
    let (&pick, mut data) = data.split_first()?;
    let mut bytes = samples[usize::from(pick) % samples.len()].clone().into_bytes();
    while let Some((range, inserted)) = crate::splice(&mut data, bytes.len()) {
        bytes.splice(range, inserted.iter().copied());
    }
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

fn read(text: Option<String>) {
    if let Some(Ok(puzzle)) = text.and_then(|text| Some(Source::of(&text)?.read(&text))) {
        assert!(!puzzle.unchecked.iter().any(|name| Rule::is_meant(name)));
        exercise(&puzzle);
    }
}

/// Whatever was read can be drawn, checked, solved and written.
fn exercise(puzzle: &Puzzle) {
    let Puzzle { variant, givens, .. } = puzzle;
    assert_eq!(variant.drawings().len(), variant.rules().len());
    let is_possible = variant.contradiction().is_none() && variant.allows(givens);
    if let Some(solver::Solutions::One(solution)) = solver::solve_within(variant, givens, 50) {
        assert!(is_possible && variant.allows(&solution));
    }
    for target in Target::ALL {
        assert!(Source::of(&target.write(puzzle)).is_some());
    }
}
