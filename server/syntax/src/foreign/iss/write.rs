//! To the text of the Interactive Sudoku Solver.

use sudoku_engine::variant::constraint::Relation;
use sudoku_engine::variant::{Cell, Digit, Grid, Rule, Shape, Side, Size, Variant};

use super::{BARE, EDGES, LINES, little_killer, pair};

pub(crate) fn write(variant: &Variant, givens: &Grid) -> String {
    let size = variant.size();
    let mut text = format!(".Shape~{size}x{size}");
    let has_usual_boxes = variant.regions().iter().map(|r| r.cells()).eq(Shape::new(size).boxes());
    if !has_usual_boxes {
        text += ".NoBoxes";
        let region =
            |cell| variant.regions().iter().position(|region| region.cells().contains(cell));
        let map = Grid::from_fn(size, |cell| region(cell).map(Digit::from_index));
        if map.is_full() {
            text += &format!(".Jigsaw~{map}");
        } else {
            text.extend(
                variant.regions().iter().map(|region| item("AllDifferent", region.cells())),
            );
        }
    }
    let mut marks = givens.marks();
    for limit in variant
        .constraints()
        .limits
        .iter()
        .filter(|limit| variant.rules()[limit.rule].name() != "thermo")
    {
        // A cell has one item, so a digit that breaks its limit is contradicted by a cage.
        match marks[limit.cell] & limit.digits {
            both if both.is_empty() => {
                text += &item(&format!("Cage~{}", limit.digits.low()), [limit.cell])
            }
            both => marks[limit.cell] = both,
        }
    }
    for (at, cell) in size.cells().iter().filter(|&cell| marks[cell] != size.digits()).enumerate() {
        text += &format!("{}~{}", if at == 0 { "." } else { "" }, name(cell));
        text.extend(marks[cell].iter().map(|digit| format!("_{}", digit.get())));
    }
    for (index, rule) in variant.rules().iter().enumerate() {
        text += &named(rule, variant, has_usual_boxes).unwrap_or_else(|| spelt_out(variant, index));
    }
    text
}

/// The rule under its name there, if it has one with the same meaning.
fn named(rule: &Rule, variant: &Variant, has_usual_boxes: bool) -> Option<String> {
    let (size, cells) = (rule.size(), rule.cells());
    let with_cells = |head: &str| Some(item(head, cells.iter().chain(rule.others()).copied()));
    let has = |text: &str| variant.rules().iter().any(|other| other.to_string() == text);
    let is_plain_dot = |dot: &Rule| {
        matches!(
            (dot.name(), dot.number()),
            ("white-dot", Some(1)) | ("black-dot", Some(2)) | (_, None)
        )
    };
    let number = rule.number().unwrap_or(0);
    match rule.name() {
        "regions" | "no-boxes" | "only" | "odd" | "even" => Some(String::new()),
        "windoku" => (has_usual_boxes && size == Size::CLASSIC).then(|| ".Windoku".to_owned()),
        "disjoint" => has_usual_boxes.then(|| ".DisjointSets".to_owned()),
        "entropic" if size != Size::CLASSIC => None,
        "renban" => Some(item(
            "Renban",
            cells
                .iter()
                .enumerate()
                .filter(|(at, cell)| !cells[..*at].contains(cell))
                .map(|(_, &cell)| cell),
        )),
        "diagonal" => Some(match rule.word() {
            Some("positive") => ".Diagonal~1".to_owned(),
            Some(_) => ".Diagonal~-1".to_owned(),
            None => ".Diagonal~1.Diagonal~-1".to_owned(),
        }),
        "negative" if rule.word() != Some("xv") => {
            let mut dots = variant.rules().iter().filter(|other| other.name().ends_with("-dot"));
            let is_strict =
                has("negative white-dot") && has("negative black-dot") && dots.all(is_plain_dot);
            is_strict.then(|| {
                if rule.word() == Some("white-dot") { ".StrictKropki" } else { "" }.to_owned()
            })
        }
        "cage" if rule.number().is_none() => with_cells("AllDifferent"),
        "cage" => with_cells(&format!("Cage~{number}")),
        // There a corner is no diagonal.
        "little-killer" if cells.len() > 1 && little_killer(cells[0], size) == cells => {
            Some(item(&format!("LittleKiller~{number}"), [cells[0]]))
        }
        "sum" | "little-killer" => with_cells(&format!("Sum~{number}")),
        "arrow" if cells.len() == 1 => with_cells("Arrow"),
        "arrow"
            if cells.len() < 4
                && cells.windows(2).all(|two| two[0] < two[1] && two[0].is_beside(two[1])) =>
        {
            with_cells(&format!("PillArrow~{}", cells.len()))
        }
        "arrow" => {
            let pill: String = (0..cells.len())
                .rev()
                .map(|place| format!("_-{}", 10_u32.pow(place as u32)))
                .collect();
            with_cells(&format!("Sum~0_={pill}{}", "_1".repeat(rule.others().len())))
        }
        "slow-thermo" => {
            let relation = Relation::new(size, |a, b| a <= b);
            with_cells(&format!("Pair~{}~_", pair::key(&relation, size)))
        }
        "whisper" => with_cells(&format!(
            "Whisper~{}",
            rule.number().unwrap_or(size.get().div_ceil(2) as i32)
        )),
        "lockout" => {
            with_cells(&format!("Lockout~{}", rule.number().unwrap_or(size.get() as i32 / 2)))
        }
        "modular" => with_cells("Modular~3"),
        "indexing" => {
            with_cells(if rule.word() == Some("row") { "Indexing~R" } else { "Indexing~C" })
        }
        "clone" => Some(
            cells.iter().zip(rule.others()).map(|(&a, &b)| item("SameValues~2", [a, b])).collect(),
        ),
        "quadruple" => {
            let values: String =
                rule.digits().iter().map(|digit| format!("~{}", digit.get())).collect();
            Some(with_cells("Quad")? + &values)
        }
        "sandwich" | "x-sum" | "skyscraper" => {
            let (side, index) = rule.outside()?;
            let line = format!("{}{}", if side.faces_row() { 'R' } else { 'C' }, index + 1);
            let skip = if matches!(side, Side::Right | Side::Bottom) { "~" } else { "" };
            Some(match rule.name() {
                "sandwich" => format!(".Sandwich~{number}~{line}"),
                "x-sum" => format!(".XSum~{line}~{skip}{number}"),
                _ => format!(".Skyscraper~{line}~{skip}{number}"),
            })
        }
        ours => {
            let bare = BARE.iter().find(|bare| bare.1 == rule.to_string()).map(|bare| bare.0);
            let line = LINES.iter().find(|line| line.1 == ours).map(|line| line.0);
            let edge =
                EDGES.iter().find(|edge| edge.1 == ours && is_plain_dot(rule)).map(|edge| edge.0);
            with_cells(bare.or(line).or(edge)?)
        }
    }
}

/// The houses and pairs that the rule at `index` comes down to.
fn spelt_out(variant: &Variant, index: usize) -> String {
    let houses = variant.houses().iter().filter(|house| house.rule() == Some(index));
    let mut text: String = houses.map(|house| item("AllDifferent", house.cells())).collect();
    let rule = variant.rules()[index].name();
    for pair in variant.constraints().pairs.iter().filter(|pair| pair.rule == index) {
        let [own, other] = pair.cells;
        text += &match rule {
            "maximum" => item("GreaterThan", [own, other]),
            "minimum" => item("GreaterThan", [other, own]),
            // That cells three apart are alike follows from the rest.
            "entropic" if !pair.relation.twins().is_empty() => String::new(),
            _ => item(&format!("Pair~{}~_", pair::key(&pair.relation, variant.size())), pair.cells),
        };
    }
    text
}

fn item(head: &str, cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().fold(format!(".{head}"), |item, cell| format!("{item}~{}", name(cell)))
}

fn name(cell: Cell) -> String {
    let symbol = |index| Digit::from_index(index).to_char().to_ascii_lowercase();
    format!("R{}C{}", symbol(cell.row()), symbol(cell.column()))
}
