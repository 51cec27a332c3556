//! The table of techniques: their ids, names, ratings and finders.

use std::fmt;

use super::geometry::Geometry;
use super::rating::Rating;
use super::search::Finder;
use super::techniques::*;
use crate::variant::Variant;

macro_rules! techniques {
    ($($variant:ident, $id:literal, $name:literal, $tenths:expr, $finder:expr;)*) => {
        /// The classic ones are ordered as hints try them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique {
            $($variant),*
        }

        impl Technique {
            const EVERY: &[Technique] = &[$(Technique::$variant),*];

            pub(super) const fn finder<G: Geometry>(self) -> Finder<G> {
                match self {
                    $(Technique::$variant => $finder),*
                }
            }
        }

        const TABLE: &[Entry] = &[$(Entry { id: $id, name: $name, rating: Rating($tenths) }),*];
    };
}

macro_rules! on_rules {
    ($finder:path) => {
        |search| G::run_on_rules(search, $finder)
    };
}

/// The rating of a technique that the scale lacks.
const UNRATED: u8 = 0;

techniques! {
    FullHouse, "full-house", "Full House", 10, singles::full_house;
    HiddenSingle, "hidden-single", "Hidden Single", 12, singles::hidden;
    NakedSingle, "naked-single", "Naked Single", 23, singles::naked;
    DirectPointing, "direct-pointing", "Direct Pointing", 17, intersections::direct_pointing;
    DirectClaiming, "direct-claiming", "Direct Claiming", 19, intersections::direct_claiming;
    DirectHiddenPair, "direct-hidden-pair", "Direct Hidden Pair", 20, subsets::direct_hidden::<G, 2>;
    DirectHiddenTriple, "direct-hidden-triple", "Direct Hidden Triple", 25, subsets::direct_hidden::<G, 3>;
    Pointing, "pointing", "Pointing", 26, intersections::pointing;
    Claiming, "claiming", "Claiming", 28, intersections::claiming;
    NakedPair, "naked-pair", "Naked Pair", 30, subsets::naked::<G, 2>;
    XWing, "x-wing", "X-Wing", 32, fish::basic::<G, 2>;
    HiddenPair, "hidden-pair", "Hidden Pair", 34, subsets::hidden::<G, 2>;
    NakedTriple, "naked-triple", "Naked Triple", 36, subsets::naked::<G, 3>;
    Swordfish, "swordfish", "Swordfish", 38, fish::basic::<G, 3>;
    HiddenTriple, "hidden-triple", "Hidden Triple", 40, subsets::hidden::<G, 3>;
    RemotePair, "remote-pair", "Remote Pair", UNRATED, colouring::remote_pair;
    Skyscraper, "skyscraper", "Skyscraper", 40, strong_links::two;
    TwoStringKite, "two-string-kite", "Two-String Kite", 41, strong_links::two;
    TurbotFish, "turbot-fish", "Turbot Fish", 41, strong_links::two;
    XyWing, "xy-wing", "XY-Wing", 42, wings::xy;
    EmptyRectangle, "empty-rectangle", "Empty Rectangle", 43, strong_links::two;
    XyzWing, "xyz-wing", "XYZ-Wing", 44, wings::xyz;
    WWing, "w-wing", "W-Wing", UNRATED, wings::w;
    FinnedXWing, "finned-x-wing", "Finned X-Wing", UNRATED, fish::finned::<G, 2>;
    SashimiXWing, "sashimi-x-wing", "Sashimi X-Wing", UNRATED, fish::finned::<G, 2>;
    GroupedTurbotFish, "grouped-turbot-fish", "Grouped Turbot Fish", 43, strong_links::two;
    UniqueRectangle, "unique-rectangle", "Unique Rectangle", 45, uniqueness::rectangles;
    AvoidableRectangle, "avoidable-rectangle", "Avoidable Rectangle", UNRATED, uniqueness::rectangles;
    UniqueLoop, "unique-loop", "Unique Loop", 46, uniqueness::loops;
    HiddenRectangle, "hidden-rectangle", "Hidden Rectangle", UNRATED, uniqueness::rectangles;
    NakedQuad, "naked-quad", "Naked Quad", 50, subsets::naked::<G, 4>;
    Jellyfish, "jellyfish", "Jellyfish", 52, fish::basic::<G, 4>;
    HiddenQuad, "hidden-quad", "Hidden Quad", 54, subsets::hidden::<G, 4>;
    SimpleColouring, "simple-colouring", "Simple Colouring", UNRATED, colouring::simple;
    FinnedSwordfish, "finned-swordfish", "Finned Swordfish", UNRATED, fish::finned::<G, 3>;
    SashimiSwordfish, "sashimi-swordfish", "Sashimi Swordfish", UNRATED, fish::finned::<G, 3>;
    MultiColouring, "multi-colouring", "Multi-Colouring", UNRATED, colouring::multi;
    XCycle, "x-cycle", "X-Cycle", 65, chains::x_cycle;
    XChain, "x-chain", "X-Chain", 54, strong_links::x_chain;
    WxyzWing, "wxyz-wing", "WXYZ-Wing", 55, als::wing::<G, 4>;
    Bug, "bug", "Bivalue Universal Grave", 56, uniqueness::bug;
    FinnedJellyfish, "finned-jellyfish", "Finned Jellyfish", UNRATED, fish::finned::<G, 4>;
    SashimiJellyfish, "sashimi-jellyfish", "Sashimi Jellyfish", UNRATED, fish::finned::<G, 4>;
    GroupedXChain, "grouped-x-chain", "Grouped X-Chain", 57, strong_links::more;
    SueDeCoq, "sue-de-coq", "Sue de Coq", UNRATED, sue_de_coq::find;
    XyChain, "xy-chain", "XY-Chain", 70, chains::xy_chain;
    VwxyzWing, "vwxyz-wing", "VWXYZ-Wing", 62, als::wing::<G, 5>;
    AlignedPairExclusion, "aligned-pair-exclusion", "Aligned Pair Exclusion", 62, aligned::pair;
    UvwxyzWing, "uvwxyz-wing", "UVWXYZ-Wing", 66, als::wing::<G, 6>;
    ContinuousLoop, "continuous-loop", "Continuous Loop", 65, chains::continuous_loop;
    Aic, "aic", "Alternating Inference Chain", 70, chains::aic;
    TuvwxyzWing, "tuvwxyz-wing", "TUVWXYZ-Wing", 75, als::wing::<G, 7>;
    AlignedTripleExclusion, "aligned-triple-exclusion", "Aligned Triple Exclusion", 75, aligned::triple;
    AlsXz, "als-xz", "ALS-XZ", UNRATED, als::xz;
    FrankenFish, "franken-fish", "Franken Fish", UNRATED, fish::franken;
    MutantFish, "mutant-fish", "Mutant Fish", UNRATED, fish::mutant;
    AlsXyWing, "als-xy-wing", "ALS-XY-Wing", UNRATED, chains::als_xy_wing;
    AlsChain, "als-chain", "ALS Chain", UNRATED, chains::als_chain;
    GroupedLoop, "grouped-loop", "Grouped Loop", UNRATED, chains::grouped_loop;
    GroupedAic, "grouped-aic", "Grouped AIC", UNRATED, chains::grouped_aic;
    DeathBlossom, "death-blossom", "Death Blossom", UNRATED, als::death_blossom;
    Nishio, "nishio", "Nishio", 75, forcing::nishio;
    Template, "template", "Template", UNRATED, templates::find;
    CellForcingChain, "cell-forcing-chain", "Cell Forcing Chain", 80, forcing::multiple;
    RegionForcingChain, "region-forcing-chain", "Region Forcing Chain", 80, forcing::multiple;
    DynamicForcingChain, "dynamic-forcing-chain", "Dynamic Forcing Chain", 85, forcing::dynamic;
    DynamicForcingChainPlus, "dynamic-forcing-chain-plus", "Dynamic Forcing Chain Plus", 90, forcing::dynamic_plus;
    NestedForcingChain, "nested-forcing-chain", "Nested Forcing Chain", 95, forcing::nested;

    RuleSingle, "rule-single", "Rule Single", 15, on_rules!(rules::single);
    LoneInnie, "lone-innie", "Lone Innie or Outie", 22, on_rules!(rules::lone_innie);
    RulePruning, "rule-pruning", "Rule Pruning", 25, on_rules!(rules::pruning);
    ThermoBounds, "thermo-bounds", "Thermo Bounds", 25, on_rules!(rules::thermo);
    CageCombination, "cage-combination", "Cage Combination", 25, on_rules!(rules::cage);
    SumBounds, "sum-bounds", "Sum Bounds", 25, on_rules!(rules::sum);
    CommonPeer, "common-peer", "Common Peer", 29, on_rules!(rules::common_peer);
    RequiredDigit, "required-digit", "Required Digit", 31, on_rules!(rules::required);
    InniesAndOuties, "innies-and-outies", "Innies and Outies", 33, on_rules!(rules::innies);
    PeerSubset, "peer-subset", "Peer Subset", 37, on_rules!(rules::peer_subset);
    Leftovers, "leftovers", "Law of Leftovers", 39, on_rules!(rules::leftovers);
    RuleOverlap, "rule-overlap", "Rule Overlap", 41, on_rules!(rules::overlap);
    RulePointing, "rule-pointing", "Rule Pointing", 43, on_rules!(rules::pointing);
    RuleForcingChain, "rule-forcing-chain", "Rule Forcing Chain", 76, forcing::through_rules;
}

/// Other names in common use. A family's name stands for its simplest member.
const ALIASES: &[(Technique, &[&str])] = &[
    (Technique::FullHouse, &["last-digit"]),
    (Technique::HiddenSingle, &["single"]),
    (Technique::Pointing, &["locked-candidates", "pointing-pair", "pointing-triple"]),
    (Technique::Claiming, &["box-line-reduction"]),
    (Technique::NakedPair, &["locked-pair", "subset"]),
    (Technique::NakedTriple, &["locked-triple", "naked-triplet"]),
    (Technique::HiddenTriple, &["hidden-triplet"]),
    (Technique::NakedQuad, &["naked-quadruple"]),
    (Technique::HiddenQuad, &["hidden-quadruple"]),
    (Technique::XWing, &["fish"]),
    (Technique::FinnedXWing, &["finned-fish"]),
    (Technique::SashimiXWing, &["sashimi-fish"]),
    (Technique::TwoStringKite, &["kite", "2-string-kite"]),
    (Technique::XyWing, &["y-wing", "wing"]),
    (Technique::UniqueRectangle, &["ur", "uniqueness", "uniqueness-test"]),
    (Technique::HiddenRectangle, &["hidden-unique-rectangle"]),
    (Technique::SimpleColouring, &["colouring", "simple-colours", "singles-chain"]),
    (Technique::MultiColouring, &["multi-colours"]),
    (Technique::Bug, &["bug+1", "bug-plus-1", "bivalue-universal-grave"]),
    (Technique::AlignedPairExclusion, &["ape", "aligned-exclusion"]),
    (Technique::AlignedTripleExclusion, &["aligned-triplet-exclusion"]),
    (Technique::ContinuousLoop, &["loop", "nice-loop", "continuous-nice-loop"]),
    (Technique::Aic, &["chain", "alternating-inference-chain", "discontinuous-nice-loop"]),
    (Technique::GroupedLoop, &["grouped-nice-loop", "grouped-continuous-nice-loop"]),
    (Technique::GroupedAic, &["grouped-discontinuous-nice-loop"]),
    (Technique::AlsXz, &["als", "almost-locked-set"]),
    (Technique::AlsChain, &["als-xy-chain"]),
    (Technique::FrankenFish, &["franken-x-wing", "franken-swordfish", "franken-jellyfish"]),
    (Technique::MutantFish, &["mutant-x-wing", "mutant-swordfish", "mutant-jellyfish"]),
    (Technique::Template, &["pattern-overlay"]),
    (Technique::CellForcingChain, &["forcing-chain"]),
    (Technique::RegionForcingChain, &["unit-forcing-chain"]),
    (Technique::DynamicForcingChain, &["forcing-net"]),
    (Technique::InniesAndOuties, &["rule-of-45", "innie", "outie"]),
];

impl Technique {
    /// Those of classic sudoku.
    pub const ALL: &[Technique] = Technique::EVERY.split_at(Technique::RuleSingle as usize).0;
    /// Those that reason from a variant's rules. Their ratings are our own.
    pub const FOR_RULES: &[Technique] = Technique::EVERY.split_at(Technique::RuleSingle as usize).1;

    /// The common name in kebab case: `x-wing`.
    pub const fn id(self) -> &'static str {
        TABLE[self as usize].id
    }

    pub const fn name(self) -> &'static str {
        TABLE[self as usize].name
    }

    /// As [`Technique::from_any_id`], but only for those of classic sudoku.
    pub fn from_id(id: &str) -> Option<Technique> {
        Technique::from_any_id(id).filter(|technique| Technique::ALL.contains(technique))
    }

    /// Reads an id, a name or a common alias, whatever its letter case, hyphens and plural.
    pub fn from_any_id(id: &str) -> Option<Technique> {
        let key = |name: &str| {
            let letters: String = name.chars().filter(|c| !matches!(c, '-' | '_' | ' ')).collect();
            letters.to_lowercase().replace("colour", "color").trim_end_matches('s').to_owned()
        };
        let own = Technique::EVERY.iter().map(|&technique| (technique, technique.id()));
        let other = ALIASES.iter().flat_map(|&(t, aliases)| aliases.iter().map(move |&a| (t, a)));
        let wanted = key(id);
        own.chain(other).find(|&(_, name)| key(name) == wanted).map(|(technique, _)| technique)
    }

    /// The rating of its simplest form; `None` if the scale lacks the technique.
    pub fn rating(self) -> Option<Rating> {
        Some(self.base_rating()).filter(|rating| rating.tenths() != UNRATED)
    }

    /// Its rating or, if the scale lacks it, that of the last rated technique that hints try first.
    pub fn effort(self) -> Rating {
        let mut earlier = Technique::EVERY[..=self as usize].iter().rev();
        earlier.find_map(|technique| technique.rating()).unwrap_or(self.base_rating())
    }

    pub(super) const fn base_rating(self) -> Rating {
        TABLE[self as usize].rating
    }

    /// An earlier technique that applies wherever this one does.
    pub(super) fn shadow(self) -> Option<Technique> {
        (self == Technique::DirectClaiming).then_some(Technique::DirectPointing)
    }

    pub(super) fn is_last_resort(self) -> bool {
        self > Technique::Template && !self.is_for_rules() || self == Technique::RuleForcingChain
    }

    pub(super) fn is_for_rules(self) -> bool {
        self >= Technique::RuleSingle
    }

    /// Whether it places a digit by a pattern that needs no notes.
    pub(super) fn is_direct(self) -> bool {
        self < Technique::Pointing || matches!(self, Technique::RuleSingle | Technique::LoneInnie)
    }

    /// What hints try on a puzzle that is not classic, in order. `has_clues` says that its rules do
    /// more than keep digits apart.
    pub(super) fn for_variant(variant: &Variant, has_clues: bool) -> Vec<Technique> {
        use Technique::*;
        let is_worthwhile = |technique: &Technique| match *technique {
            // They take long to rule out on an open or a large grid, and a chain does their work.
            FinnedJellyfish | SashimiJellyfish | SueDeCoq | UvwxyzWing | Template => false,
            technique if technique > Aic && technique < Nishio => false,
            // These would go round a rule that a short chain through it can use.
            CellForcingChain | RegionForcingChain | DynamicForcingChain => !has_clues,
            _ => true,
        };
        let mut list: Vec<Technique> =
            Technique::ALL.iter().copied().filter(is_worthwhile).collect();
        for &technique in Technique::FOR_RULES {
            let needs_clues = !matches!(technique, CommonPeer | PeerSubset);
            if has_clues || !needs_clues && !variant.rules().is_empty() {
                let is_harder = |other: &Technique| other.effort() > technique.effort();
                list.insert(list.iter().position(is_harder).unwrap_or(list.len()), technique);
            }
        }
        list
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

struct Entry {
    id: &'static str,
    name: &'static str,
    rating: Rating,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_and_aliases_read_back() {
        for &technique in Technique::ALL {
            assert_eq!(Technique::from_id(technique.id()), Some(technique));
        }
        for &(technique, aliases) in ALIASES {
            assert!(aliases.iter().all(|alias| Technique::from_any_id(alias) == Some(technique)));
        }
        assert_eq!(Technique::from_id("Naked Pairs"), Some(Technique::NakedPair));
        assert_eq!(Technique::from_id("XWING"), Some(Technique::XWing));
        assert_eq!(Technique::from_id(""), None);
        assert_eq!(Technique::from_id("guess"), None);
    }
}
