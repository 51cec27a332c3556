//! What the pages are to be like.

use super::frame::Frame;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageSetup {
    pub paper: Paper,
    /// One of [`PageSetup::PER_PAGE`].
    pub per_page: usize,
    /// Add pages of solutions at the end.
    pub solutions: bool,
    /// Heavy black lines, and no text or digit under 16 points.
    pub large_print: bool,
    /// Without one, the pages are loose sheets.
    pub booklet: Option<Booklet>,
}

/// Pages to be bound: a section for each level, numbered puzzles, and compact solutions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Booklet {
    pub title: Option<String>,
    pub author: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
    A5,
    SixByNine,
}

impl PageSetup {
    pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

    /// Says why the puzzles do not fit a page, if they do not.
    pub fn check(&self) -> Result<(), String> {
        if !PageSetup::PER_PAGE.contains(&self.per_page) {
            return Err("a page holds 1, 2, 4 or 6 puzzles".to_owned());
        }
        let fits =
            |&per_page: &usize| Frame::new(&PageSetup { per_page, ..self.clone() }).is_legible();
        match PageSetup::PER_PAGE.into_iter().rfind(fits).unwrap_or(1) {
            most if most < self.per_page => Err(format!(
                "large print on {} paper has room for {most} to a page, not {}",
                self.paper.name(),
                self.per_page
            )),
            _ => Ok(()),
        }
    }
}

impl Default for PageSetup {
    fn default() -> PageSetup {
        PageSetup {
            paper: Paper::A4,
            per_page: 1,
            solutions: false,
            large_print: false,
            booklet: None,
        }
    }
}

impl Booklet {
    pub(super) fn has_cover(&self) -> bool {
        self.title.is_some() || self.author.is_some()
    }
}

impl Paper {
    pub const ALL: [Paper; 4] = [Paper::A4, Paper::Letter, Paper::A5, Paper::SixByNine];

    pub fn from_id(id: &str) -> Option<Paper> {
        Paper::ALL.into_iter().find(|paper| paper.id().eq_ignore_ascii_case(id))
    }

    pub fn id(self) -> &'static str {
        ["a4", "letter", "a5", "6x9"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["A4", "US Letter", "A5", "6 × 9 inch"][self as usize]
    }

    /// The width and the height, in points.
    pub(super) fn size(self) -> (f32, f32) {
        [(595.28, 841.89), (612.0, 792.0), (419.53, 595.28), (432.0, 648.0)][self as usize]
    }
}
