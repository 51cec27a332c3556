//! `sudoku/catalog`

use sudoku_engine::variant::Size;
use sudoku_engine::variant::generate::Kind;
use sudoku_engine::{Difficulty, Symmetry, Technique};
use sudoku_protocol::{self as protocol, Catalog, Layout, Named, Pace};
use sudoku_syntax::{Format, PageSetup, Paper};

use super::export::{CHALLENGE, LINK};

/// The seconds that the solver may take over each cell of a race.
const PACES: [u32; 5] = [20, 10, 5, 2, 1];
const DEFAULT_PACE: u32 = 10;

pub(crate) fn catalog() -> Catalog {
    let named = |id: &str, name: &str| Named { id: id.to_owned(), name: name.to_owned() };
    let format = |id: &str, name: &str, paged| protocol::Format {
        id: id.to_owned(),
        name: name.to_owned(),
        binary: id == Format::Pdf.id(),
        paged,
    };
    let formats = Format::ALL.iter().map(|it| format(it.id(), it.name(), it.is_paged()));
    let pace =
        |seconds: u32| Pace { id: seconds.to_string(), name: format!("{seconds} s"), seconds };
    Catalog {
        difficulties: Difficulty::ALL.map(|level| named(level.id(), level.name())).into(),
        symmetries: Symmetry::ALL
            .map(|it| named(it.id(), &format!("{} symmetry", it.name())))
            .into(),
        techniques: Technique::ALL.iter().map(|it| named(it.id(), it.name())).collect(),
        formats: formats
            .chain([
                format(CHALLENGE, "Challenge code", false),
                format(LINK, "Link to the web page", false),
            ])
            .collect(),
        variants: Kind::ALL.iter().map(|kind| named(kind.id(), kind.name())).collect(),
        sizes: Size::all().map(|size| named(&size.to_string(), &size.by())).collect(),
        rules: super::rules::kinds(),
        papers: Paper::ALL.map(|paper| named(paper.id(), paper.name())).into(),
        layouts: layouts(),
        paces: PACES.map(pace).into(),
        default_pace: DEFAULT_PACE.to_string(),
    }
}

/// Those that fit every paper.
fn layouts() -> Vec<Layout> {
    let usual = PageSetup::PER_PAGE.map(|per_page| Layout {
        id: per_page.to_string(),
        name: format!("{per_page} to a page"),
        per_page,
        large_print: false,
    });
    let (id, name) = ("large-print".to_owned(), "Large print".to_owned());
    usual.into_iter().chain([Layout { id, name, per_page: 1, large_print: true }]).collect()
}
