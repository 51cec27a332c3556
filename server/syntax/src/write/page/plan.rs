//! What goes on which page.

use std::ops::Range;

use sudoku_engine::Difficulty;

use super::frame::Frame;
use super::{PageSetup, Sheet};

/// From one line of the contents to the next, as a multiple of the size of a section's name.
pub(super) const CONTENTS_PITCH: f32 = 1.7;

/// Pages are numbered from 1, the cover included, as a PDF viewer counts them.
pub(super) struct Plan {
    pub(super) pages: Vec<Page>,
    pub(super) sections: Vec<Section>,
    /// For each sheet.
    pub(super) puzzle_pages: Vec<usize>,
    pub(super) solution_pages: Vec<Option<usize>>,
}

pub(super) enum Page {
    Cover,
    Blank,
    /// With a range of the sections.
    Contents(Range<usize>),
    /// With indices of a section, and of sheets.
    Puzzles(usize, Vec<usize>),
    Solutions(usize, Vec<usize>),
}

/// The puzzles of one level, or all the solutions.
pub(super) struct Section {
    pub(super) name: String,
    pub(super) sheets: Vec<usize>,
    pub(super) first_page: usize,
    pub(super) is_solutions: bool,
}

/// Brings the sheets of each level together. If they already are, their order was chosen and stays;
/// otherwise the easiest come first.
pub(super) fn sort(sheets: &mut [Sheet]) {
    let mut names: Vec<String> = Vec::new();
    let mut runs = 0;
    for run in sheets.chunk_by(|a, b| a.section() == b.section()) {
        runs += 1;
        if !names.iter().any(|name| name == run[0].section()) {
            names.push(run[0].section().to_owned());
        }
    }
    if runs > names.len() {
        sheets.sort_by_cached_key(|sheet| {
            let level = Difficulty::from_id(&sheet.level);
            let place = names.iter().position(|name| name == sheet.section());
            (sheet.level.is_empty(), level.is_none(), level, place)
        });
    }
}

impl Plan {
    pub(super) fn new(sheets: &[Sheet], setup: &PageSetup, frame: &Frame) -> Plan {
        let mut plan = Plan {
            pages: Vec::new(),
            sections: sections(sheets, setup),
            puzzle_pages: vec![0; sheets.len()],
            solution_pages: vec![None; sheets.len()],
        };
        let has_cover = setup.booklet.as_ref().is_some_and(|booklet| booklet.has_cover());
        if has_cover {
            plan.add_front(frame);
        }
        let solutions_per_page =
            if frame.is_bound { frame.solutions(1).len() } else { setup.per_page };
        for index in 0..plan.sections.len() {
            let is_solutions = plan.sections[index].is_solutions;
            plan.add_section(index, if is_solutions { solutions_per_page } else { setup.per_page });
        }
        if frame.is_bound {
            // A leaf has two pages, and a folded sheet four.
            plan.pad_to(if has_cover { 4 } else { 2 });
        }
        plan
    }

    /// The cover, and the contents if there are several levels. Each ends on a left-hand page.
    fn add_front(&mut self, frame: &Frame) {
        self.pages.extend([Page::Cover, Page::Blank]);
        if self.sections.iter().filter(|section| !section.is_solutions).count() > 1 {
            let count = self.sections.len();
            let rows =
                (frame.body(1).height / (CONTENTS_PITCH * frame.section_size())) as usize - 1;
            let pages = (0..count).step_by(rows).map(|first| first..count.min(first + rows));
            self.pages.extend(pages.map(Page::Contents));
            self.pad_to(2);
        }
    }

    fn add_section(&mut self, index: usize, per_page: usize) {
        let section = &mut self.sections[index];
        section.first_page = self.pages.len() + 1;
        for sheets in section.sheets.chunks(per_page.max(1)) {
            let page = self.pages.len() + 1;
            if section.is_solutions {
                sheets.iter().for_each(|&sheet| self.solution_pages[sheet] = Some(page));
                self.pages.push(Page::Solutions(index, sheets.to_vec()));
            } else {
                sheets.iter().for_each(|&sheet| self.puzzle_pages[sheet] = page);
                self.pages.push(Page::Puzzles(index, sheets.to_vec()));
            }
        }
    }

    fn pad_to(&mut self, multiple: usize) {
        self.pages.resize_with(self.pages.len().next_multiple_of(multiple), || Page::Blank);
    }
}

/// Loose sheets run on from one level to the next, as one section.
fn sections(sheets: &[Sheet], setup: &PageSetup) -> Vec<Section> {
    let section = |name: &str, sheets: Vec<usize>, is_solutions| Section {
        name: name.to_owned(),
        sheets,
        first_page: 0,
        is_solutions,
    };
    let all: Vec<usize> = (0..sheets.len()).collect();
    let runs = all
        .chunk_by(|&a, &b| setup.booklet.is_none() || sheets[a].section() == sheets[b].section());
    let mut sections: Vec<Section> =
        runs.map(|run| section(sheets[run[0]].section(), run.to_vec(), false)).collect();
    let solved: Vec<usize> =
        all.into_iter().filter(|&index| sheets[index].solution.is_some()).collect();
    if setup.solutions && !solved.is_empty() {
        sections.push(section("Solutions", solved, true));
    }
    sections
}
