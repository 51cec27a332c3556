//! Reads a rule by the form of its kind.

use std::iter::Peekable;
use std::ops::Range;
use std::vec;

use super::{Argument, Rule, RuleError, RuleKind, Side};
use crate::variant::cell::numbers_in_name;
use crate::variant::{Cell, Digit, MAX_RULE_CELLS, Size};

/// More than any sum of digits can be.
const MAX_NUMBER: u32 = 9999;
const DASHES: [char; 2] = ['-', '–'];

impl Rule {
    /// Reads what follows `rule:`. Spaces or commas part the words.
    pub fn parse(text: &str, size: Size) -> Result<Rule, RuleError> {
        let mut words = words(text).into_iter().peekable();
        let name = words.next().unwrap_or(Word { text: "", start: 0 });
        let kind = RuleKind::named(name.text).ok_or_else(|| unknown(name))?;
        let (digits, cells, others) = Default::default();
        let rule = Rule { kind, size, number: None, word: None, digits, cells, others };
        let mut parser = Parser { words, whole: name.start..text.trim_end().len(), rule };
        kind.form.iter().try_for_each(|&argument| parser.argument(argument))?;
        match parser.words.peek() {
            Some(_) => Err(parser.expected("nothing more")),
            None => Ok(parser.rule),
        }
    }

    /// Whether `text` is meant as a rule that can be checked: it starts with the name of one, or
    /// names a cell. Anything else is prose.
    pub fn is_meant(text: &str) -> bool {
        let words = words(text);
        let names_cell = |word: &Word<'_>| word.text.split(DASHES).all(is_cell_name);
        words.first().is_some_and(|name| RuleKind::named(name.text).is_some())
            || words.iter().any(names_cell)
    }
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    start: usize,
}

impl Word<'_> {
    fn error(self, message: String) -> RuleError {
        RuleError { range: self.start..self.start + self.text.len(), message }
    }
}

fn words(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::with_capacity(16);
    let mut start = 0;
    for (at, gap) in text.match_indices(|c: char| c.is_whitespace() || c == ',' || c == '=') {
        words.push(Word { text: &text[start..at], start });
        words.extend((gap == "=").then_some(Word { text: gap, start: at }));
        start = at + gap.len();
    }
    words.push(Word { text: &text[start..], start });
    words.retain(|word| !word.text.is_empty());
    words
}

fn is_cell_name(text: &str) -> bool {
    numbers_in_name(text).is_some()
}

fn unknown(name: Word<'_>) -> RuleError {
    if name.text.is_empty() || name.text.split(DASHES).all(is_cell_name) {
        return name.error("Expected the name of a rule, such as `cage` or `thermo`.".to_owned());
    }
    let typed: String = name.text.to_lowercase().chars().take(40).collect();
    let scored = RuleKind::all().iter().map(|k| (strsim::jaro_winkler(&typed, k.name), k.name));
    let hint = match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, near)) if likeness > 0.8 => format!(" Did you mean `{near}`?"),
        _ => String::new(),
    };
    name.error(format!("There is no rule called `{typed}`.{hint}"))
}

struct Parser<'a> {
    words: Peekable<vec::IntoIter<Word<'a>>>,
    whole: Range<usize>,
    rule: Rule,
}

impl<'a> Parser<'a> {
    fn argument(&mut self, argument: Argument) -> Result<(), RuleError> {
        match argument {
            Argument::Number | Argument::OptionalNumber => {
                self.rule.number = self.number()?;
                if argument == Argument::Number && self.rule.number.is_none() {
                    return Err(self.expected("a number"));
                }
            }
            Argument::OptionalWord(_) if self.words.peek().is_none() => {}
            Argument::Word(choices) | Argument::OptionalWord(choices) => {
                self.rule.word = Some(choices[self.choice(choices)?]);
            }
            Argument::Digits => self.digits()?,
            Argument::Cell => self.rule.cells = self.cells(1, 1, "one cell")?,
            Argument::Edge => {
                self.rule.cells = self.cells(2, 2, "two cells")?;
                let (a, b) = (self.rule.cells[0], self.rule.cells[1]);
                if !a.is_beside(b) {
                    return Err(self.error(format!("{a} and {b} do not share a side.")));
                }
            }
            Argument::Cells | Argument::Path(0 | 1) => self.rule.cells = self.some_cells()?,
            Argument::Path(least) => {
                let wanted = format!("at least {least} cells");
                self.rule.cells = self.cells(least, MAX_RULE_CELLS, &wanted)?;
            }
            Argument::Equation => {
                self.rule.cells = self.some_cells()?;
                self.choice(&["="])?;
                self.rule.others = self.some_cells()?;
            }
            Argument::Line | Argument::LineFromSide => self.line(argument)?,
            Argument::Map => self.map()?,
        }
        Ok(())
    }

    fn number(&mut self) -> Result<Option<i32>, RuleError> {
        let starts_number = |c: char| c.is_ascii_digit() || c == '-';
        let Some(word) = self.words.next_if(|word| word.text.starts_with(starts_number)) else {
            return Ok(None);
        };
        match word.text.parse::<u32>() {
            Ok(number) if number <= MAX_NUMBER => Ok(Some(number as i32)),
            _ => Err(word.error(format!("Expected a whole number from 0 to {MAX_NUMBER}."))),
        }
    }

    fn choice(&mut self, choices: &[&str]) -> Result<usize, RuleError> {
        let typed = self.words.peek().map_or("", |word| word.text);
        let found = choices.iter().position(|choice| choice.eq_ignore_ascii_case(typed));
        let at = found.ok_or_else(|| self.expected(&format!("`{}`", choices.join("` or `"))))?;
        self.words.next();
        Ok(at)
    }

    fn digits(&mut self) -> Result<(), RuleError> {
        let size = self.rule.size;
        while let Some(word) = self.words.next_if(|word| !word.text.starts_with(['r', 'R'])) {
            for symbol in word.text.chars() {
                let digit = size.digit_from_char(symbol).ok_or_else(|| {
                    word.error(format!("`{symbol}` is not a digit of a {} grid.", size.by()))
                })?;
                self.rule.digits.push(digit);
            }
        }
        self.rule.digits.sort_unstable();
        if self.rule.digits.is_empty() { Err(self.expected("digits")) } else { Ok(()) }
    }

    fn some_cells(&mut self) -> Result<Vec<Cell>, RuleError> {
        self.cells(1, MAX_RULE_CELLS, "a cell, such as r1c1")
    }

    fn cells(&mut self, least: usize, most: usize, wanted: &str) -> Result<Vec<Cell>, RuleError> {
        let mut cells = Vec::new();
        while let Some(word) = self.words.next_if(|word| word.text != "=") {
            self.run(word, &mut cells)?;
            if self.rule.cells.len() + cells.len() > MAX_RULE_CELLS {
                return Err(word.error(format!("A rule may name at most {MAX_RULE_CELLS} cells.")));
            }
            if cells.len() > most {
                return Err(word.error(self.wants(&format!("only {wanted}"))));
            }
        }
        if cells.len() < least { Err(self.expected(wanted)) } else { Ok(cells) }
    }

    /// A cell, or a run such as `r1c1-r1c4`, which may go on round a bend: `r1c1-r1c4-r3c4`.
    fn run(&self, word: Word<'_>, cells: &mut Vec<Cell>) -> Result<(), RuleError> {
        let size = self.rule.size;
        let mut last: Option<Cell> = None;
        for name in word.text.split(DASHES) {
            let end =
                Cell::from_name(name).filter(|&cell| size.contains(cell)).ok_or_else(|| {
                    word.error(match is_cell_name(name) {
                        true => format!("{name} is outside the {} grid.", size.by()),
                        false => self.wants("a cell, such as r1c1"),
                    })
                })?;
            let Some(start) = last.replace(end) else {
                cells.push(end);
                continue;
            };
            let (down, right) = start.step_to(end);
            if down != 0 && right != 0 && down.abs() != right.abs() {
                let message = format!("{start} and {end} are not in a straight or diagonal line.");
                return Err(word.error(message));
            }
            let steps =
                (1..=down.abs().max(right.abs())).map(|n| (n * down.signum(), n * right.signum()));
            cells.extend(steps.filter_map(|step| size.step(start, step)));
        }
        Ok(())
    }

    fn line(&mut self, argument: Argument) -> Result<(), RuleError> {
        let size = self.rule.size;
        let read = |word: &Word<'a>| {
            let (letter, number) = word.text.split_at_checked(1)?;
            let sides = match letter {
                "r" | "R" => [Side::Left, Side::Right],
                "c" | "C" => [Side::Top, Side::Bottom],
                _ => return None,
            };
            Some((*word, sides, number.parse::<usize>().ok()?))
        };
        let line = self.words.peek().and_then(read);
        let (word, sides, number) =
            line.ok_or_else(|| self.expected("a row or column, such as r3"))?;
        self.words.next();
        if !(1..=size.get()).contains(&number) {
            return Err(word.error(format!("{} is outside the {} grid.", word.text, size.by())));
        }
        let side =
            if argument == Argument::Line { 0 } else { self.choice(&sides.map(Side::name))? };
        self.rule.cells = sides[side].line(size, number - 1);
        Ok(())
    }

    /// Regions are numbered in the order of their characters, and `.` is a cell in none.
    fn map(&mut self) -> Result<(), RuleError> {
        let size = self.rule.size;
        let symbols = self.words.by_ref().flat_map(|word| word.text.chars());
        let map: Vec<char> = symbols.map(|symbol| symbol.to_ascii_uppercase()).collect();
        if map.len() != size.cell_count() {
            let (wanted, found) = (size.cell_count(), map.len());
            return Err(self.error(format!("The map needs {wanted} characters, and has {found}.")));
        }
        let mut labels: Vec<char> = map.iter().copied().filter(|&label| label != '.').collect();
        labels.sort_unstable();
        if let Some(region) = labels.chunk_by(|a, b| a == b).find(|r| r.len() != size.get()) {
            let (label, found) = (region[0], region.len());
            return Err(
                self.error(format!("Region `{label}` needs {size} cells, and has {found}."))
            );
        }
        labels.dedup();
        for (cell, label) in size.cells().iter().zip(map) {
            if let Ok(at) = labels.binary_search(&label) {
                self.rule.cells.push(cell);
                self.rule.digits.push(Digit::from_index(at));
            }
        }
        Ok(())
    }

    /// An error on the next word, or on the whole rule if it has ended.
    fn expected(&mut self, wanted: &str) -> RuleError {
        let message = self.wants(wanted);
        match self.words.peek() {
            Some(word) => word.error(message),
            None => self.error(message),
        }
    }

    fn wants(&self, wanted: &str) -> String {
        format!("Expected {wanted}. The form is `{}`.", self.rule.kind.usage())
    }

    fn error(&self, message: String) -> RuleError {
        RuleError { range: self.whole.clone(), message }
    }
}
