//! The variants that can be generated.

use crate::variant::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Jigsaw,
    Diagonal,
    Windoku,
    Disjoint,
    AntiKnight,
    AntiKing,
    NonConsecutive,
    Killer,
    Thermo,
    Arrow,
    Kropki,
    Xv,
    Whisper,
    Renban,
    Sandwich,
}

impl Kind {
    pub const ALL: [Kind; 15] = {
        use Kind::*;
        [
            Jigsaw,
            Diagonal,
            Windoku,
            Disjoint,
            AntiKnight,
            AntiKing,
            NonConsecutive,
            Killer,
            Thermo,
            Arrow,
            Kropki,
            Xv,
            Whisper,
            Renban,
            Sandwich,
        ]
    };

    /// Reads an id, in any letter case.
    pub fn from_id(id: &str) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.id().eq_ignore_ascii_case(id))
    }

    pub const fn id(self) -> &'static str {
        self.names().0
    }

    pub const fn name(self) -> &'static str {
        self.names().1
    }

    /// Whether it is one rule for the whole grid, whose name is its id.
    pub(super) fn binds_the_grid(self) -> bool {
        (Kind::Diagonal..=Kind::NonConsecutive).contains(&self)
    }

    /// Whether it is drawn on a full grid.
    pub(super) fn has_clues(self) -> bool {
        self >= Kind::Killer
    }

    /// Whether `rule` is one of this kind's.
    pub fn makes(self, rule: &Rule) -> bool {
        match self {
            Kind::Jigsaw => rule.name() == "regions",
            Kind::Killer => rule.name() == "cage",
            Kind::Kropki => matches!(rule.name(), "white-dot" | "black-dot"),
            Kind::Xv => matches!(rule.name(), "x" | "v"),
            _ => rule.name() == self.id(),
        }
    }

    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Kind::Jigsaw => ("jigsaw", "Jigsaw"),
            Kind::Diagonal => ("diagonal", "Diagonal"),
            Kind::Windoku => ("windoku", "Windoku"),
            Kind::Disjoint => ("disjoint", "Disjoint groups"),
            Kind::AntiKnight => ("anti-knight", "Anti-knight"),
            Kind::AntiKing => ("anti-king", "Anti-king"),
            Kind::NonConsecutive => ("non-consecutive", "Non-consecutive"),
            Kind::Killer => ("killer", "Killer"),
            Kind::Thermo => ("thermo", "Thermo"),
            Kind::Arrow => ("arrow", "Arrow"),
            Kind::Kropki => ("kropki", "Kropki dots"),
            Kind::Xv => ("xv", "XV"),
            Kind::Whisper => ("whisper", "German whispers"),
            Kind::Renban => ("renban", "Renban"),
            Kind::Sandwich => ("sandwich", "Sandwich"),
        }
    }
}
