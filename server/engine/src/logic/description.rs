//! What each technique is, for lessons and for `docs/techniques.md`.

use super::Technique::{self, *};

impl Technique {
    /// The pattern and what follows from it, in a few sentences.
    pub const fn description(self) -> &'static str {
        match self {
            FullHouse => {
                "A house has one open cell left, so that cell takes the one digit that the house \
                 lacks."
            }
            HiddenSingle => {
                "A digit has one place left in a box, or (1.5) in a line, so it goes there. Pick \
                 a digit, and follow the rows and columns that already have it across a box that \
                 does not."
            }
            NakedSingle => {
                "A cell has one candidate left, since its row, column and box rule out the other \
                 eight digits."
            }
            DirectPointing => {
                "A digit's places in a box lie in one line, which closes the rest of that line to \
                 it. That leaves the digit one place in another box. It needs no notes."
            }
            DirectClaiming => {
                "A digit's places in a line lie in one box, which closes the rest of that box to \
                 it. That leaves the digit one place in another line. Direct pointing finds the \
                 same digit, so a hint never needs it."
            }
            DirectHiddenPair => {
                "Two digits have only two places in a house, so they fill both. That leaves a \
                 third digit one place in the house. It needs no notes."
            }
            DirectHiddenTriple => {
                "Three digits have only three places in a house, so they fill all three. That \
                 leaves a fourth digit one place in the house."
            }
            Pointing => {
                "A digit's places in a box lie in one line. The box must have the digit, so the \
                 rest of that line cannot."
            }
            Claiming => {
                "A digit's places in a line lie in one box. The line must have the digit, so the \
                 rest of that box cannot."
            }
            NakedPair => {
                "Two cells of a house have only two digits between them. They use up both, so the \
                 rest of the house loses those digits."
            }
            HiddenPair => {
                "Two digits have only two places in a house. They fill both cells, which lose \
                 their other candidates."
            }
            NakedTriple => {
                "Three cells of a house have only three digits between them, though a cell need \
                 not have all three. The rest of the house loses those digits."
            }
            HiddenTriple => {
                "Three digits have only three places in a house. They fill those cells, which \
                 lose their other candidates."
            }
            NakedQuad => {
                "Four cells of a house have only four digits between them, so the rest of the \
                 house loses those digits."
            }
            HiddenQuad => {
                "Four digits have only four places in a house. They fill those cells, which lose \
                 their other candidates."
            }
            XWing => {
                "In two parallel lines, a digit's places lie in two crossing lines. Each crossing \
                 line gets the digit from one of the first two, and loses it everywhere else."
            }
            Swordfish => {
                "In three parallel lines, a digit's places lie in three crossing lines. Each \
                 crossing line gets the digit from one of the first three, and loses it \
                 everywhere else."
            }
            Jellyfish => {
                "In four parallel lines, a digit's places lie in four crossing lines. Each \
                 crossing line gets the digit from one of the first four, and loses it everywhere \
                 else."
            }
            FinnedXWing => {
                "An X-Wing but for some extra places, the fins. Either a fin is true or the \
                 X-Wing holds, so it removes only what sees every fin."
            }
            SashimiXWing => {
                "A finned X-Wing that lacks the corner beside its fins. It still removes what the \
                 X-Wing would, where that sees every fin."
            }
            FinnedSwordfish => {
                "A swordfish but for some extra places, the fins. It removes what the swordfish \
                 would, where that sees every fin."
            }
            SashimiSwordfish => {
                "A finned swordfish in which a line has only one place besides its fins. It \
                 removes what the swordfish would, where that sees every fin."
            }
            FinnedJellyfish => {
                "A jellyfish but for some extra places, the fins. It removes what the jellyfish \
                 would, where that sees every fin."
            }
            SashimiJellyfish => {
                "A finned jellyfish in which a line has only one place besides its fins. It \
                 removes what the jellyfish would, where that sees every fin."
            }
            FrankenFish => {
                "A fish of up to four houses, finned or not, with boxes in place of some lines. \
                 Some houses need the digit, and as many others hold all its places in them, and \
                 so lose it elsewhere."
            }
            MutantFish => {
                "A fish that mixes rows and columns on one side. Hints go up to four houses; \
                 asking for the technique by name, up to six."
            }
            Skyscraper => {
                "Two parallel lines each have two places for a digit, and one end of each lies in \
                 the same crossing line. One of the other two ends is true, so a cell that sees \
                 both loses the digit."
            }
            TwoStringKite => {
                "A row and a column each have two places for a digit, and one end of each lies in \
                 the same box. One of the other two ends is true, so a cell that sees both loses \
                 the digit."
            }
            TurbotFish => {
                "Two strong links of a digit, at least one of them in a box, are joined by a weak \
                 one. One of the two free ends is true, so a cell that sees both loses the digit."
            }
            EmptyRectangle => {
                "A digit's places in a box lie in one row and one column, and a strong link in a \
                 line meets one of them. The cell where the other crosses the link's far end \
                 loses the digit."
            }
            GroupedTurbotFish => {
                "Two strong links of a digit are joined by a weak one, and an end is a group. One \
                 of the two free ends is true, so a cell that sees both loses the digit."
            }
            XyWing => {
                "A cell with x and y, the pivot, sees one cell with x and z, and one with y and \
                 z. One of these two pincers is z, so a cell that sees both is not."
            }
            XyzWing => {
                "An XY-Wing whose pivot also has z. One of the three cells is z, so a cell that \
                 sees all three is not."
            }
            WWing => {
                "Two cells have only x and z, and between them see every place for x in some \
                 house. They cannot both be x, so a cell that sees both is not z."
            }
            WxyzWing => {
                "An almost locked set of three cells, and a cell with two of its digits, x and z, \
                 that sees every x in it. The cell or the set has z, so whatever sees every z of \
                 both is not z."
            }
            VwxyzWing => {
                "An almost locked set of four cells, and a cell with two of its digits, x and z, \
                 that sees every x in it. Whatever sees every z of both is not z."
            }
            UvwxyzWing => {
                "An almost locked set of five cells, and a cell with two of its digits, x and z, \
                 that sees every x in it. Whatever sees every z of both is not z."
            }
            TuvwxyzWing => {
                "An almost locked set of six cells, and a cell with two of its digits, x and z, \
                 that sees every x in it. Whatever sees every z of both is not z."
            }
            UniqueRectangle => {
                "Four cells in two rows, two columns and two boxes cannot all come from two \
                 digits. The extra candidates that prevent it lie in one cell (type 1), are one \
                 digit (types 2 and 5) or help to form a naked subset (type 3); or one of the two \
                 digits is confined to the rectangle in a house (type 4) or in two lines (type \
                 6)."
            }
            AvoidableRectangle => {
                "A unique rectangle in which some corners are already entries. Entries could \
                 trade places just as well, so the open corners must not complete the pattern."
            }
            UniqueLoop => {
                "Six cells or more share two digits and lie two to a house, so those digits could \
                 trade places all round. Some extra candidate must be true, and types 1 to 4 are \
                 as for rectangles."
            }
            HiddenRectangle => {
                "One corner of a unique rectangle has no extra candidate, and one digit is \
                 confined to the rectangle in both lines of the opposite corner. That corner \
                 loses the other digit."
            }
            Bug => {
                "But for a few extra candidates, every open cell has two candidates and every \
                 digit two places in each house. Such a grid never has just one solution, so an \
                 extra candidate is true. Types 1 to 4 are as for rectangles; type 1 is known as \
                 BUG+1."
            }
            RemotePair => {
                "A chain of cells with the same two candidates takes them in turn. A cell that \
                 sees one of each kind loses both digits."
            }
            SimpleColouring => {
                "A digit's strong links split its places into two colours, of which exactly one \
                 is true. A place that sees both is false (a trap), and so is a colour that sees \
                 itself (a wrap)."
            }
            MultiColouring => {
                "A digit's strong links make two clusters of two colours each, and a colour of \
                 one sees a colour of the other. One of their opposites is true (a trap); a \
                 colour that sees both of the other cluster's is false (a wrap)."
            }
            XChain => {
                "Strong and weak links of one digit in turn, strong at both ends. One end is \
                 true, so a cell that sees both loses the digit. With more than four strong links \
                 it is rated from 6.6, plus its length."
            }
            GroupedXChain => {
                "An X-Chain of three or four strong links, with groups. One end is true, so a \
                 cell that sees all of both loses the digit."
            }
            XCycle => {
                "An X-Chain whose ends see each other. One end of every link is then true, so a \
                 cell that sees both ends of any link loses the digit."
            }
            XyChain => {
                "A chain of cells with two candidates, each of which forces the next. If the \
                 first is not z the last is, so a cell that sees both is not z."
            }
            Aic => {
                "A chain with strong links in cells and in houses. If its first candidate is \
                 false its last is true, so whatever clashes with both is false. It includes \
                 discontinuous nice loops."
            }
            ContinuousLoop => {
                "An alternating inference chain whose ends are weakly linked. One end of every \
                 link is then true, so whatever clashes with both is false. It is rated from 7.0 \
                 unless all its strong links are cells."
            }
            GroupedLoop => {
                "A continuous loop with groups or almost locked sets. One end of every link is \
                 true, and each set keeps all of its other digits."
            }
            GroupedAic => {
                "An alternating inference chain with groups or almost locked sets. One of its \
                 ends is true, so whatever clashes with both is false."
            }
            SueDeCoq => {
                "Cells where a box meets a line share out their digits between a set in the box \
                 and a set in the line. Together they have as many digits as cells, so the rest \
                 of each house loses its share."
            }
            AlignedPairExclusion => {
                "List the ways to fill two cells, and strike those that would empty a cell that \
                 sees both. A candidate that is in no way left is false."
            }
            AlignedTripleExclusion => {
                "List the ways to fill three cells, and strike those that would empty a cell that \
                 sees them all. A candidate that is in no way left is false."
            }
            AlsXz => {
                "Two almost locked sets cannot both have x, so one of them has all its other \
                 digits. If both have z, a cell that sees every z in them is not z."
            }
            AlsXyWing => {
                "Three almost locked sets in a chain: a digit that one has is lost to the next, \
                 which then needs all its others. One of the end sets has z, so a cell that sees \
                 every z in both is not z."
            }
            AlsChain => {
                "Four or more almost locked sets in a chain: a digit that one has is lost to the \
                 next, which then needs all its others. A cell that sees every z in both end sets \
                 is not z."
            }
            DeathBlossom => {
                "Each candidate of a cell, the stem, forces the same digit into an almost locked \
                 set, its petal. A cell that sees that digit's every place in all the petals \
                 loses it."
            }
            Nishio => {
                "An assumption about one digit leaves no way to place the rest of that digit, so \
                 it is wrong."
            }
            Template => {
                "A candidate is in none of the ways to lay its digit over the grid, and is false; \
                 or in all of them, and is true."
            }
            CellForcingChain => {
                "A chain from each candidate of a cell reaches the same result. One of them is \
                 true, so the result holds."
            }
            RegionForcingChain => {
                "A chain from each place of a digit in a house reaches the same result. One of \
                 them is true, so the result holds."
            }
            DynamicForcingChain => {
                "A forcing chain, or a chain to a contradiction, whose steps may combine earlier \
                 ones."
            }
            DynamicForcingChainPlus => {
                "A dynamic forcing chain whose steps may also be locked candidates, pairs and \
                 X-Wings."
            }
            NestedForcingChain => {
                "A dynamic forcing chain whose steps may be chains themselves. It is rated from \
                 9.5, 10.0 or 10.5 by the kind of chain inside."
            }
            RuleSingle => {
                "A clue has one open cell left, and allows only one of its candidates: the last \
                 cell of a cage, or the other side of an X."
            }
            LoneInnie => {
                "Some whole houses have a known sum. The cages in and around them account for \
                 all of it but one open cell, whose digit is the difference."
            }
            RulePruning => {
                "A rule allows a candidate only if the other cells of its clue can still go \
                 with it. A white dot beside a cell that is 1 or 2 leaves only 1, 2 and 3."
            }
            ThermoBounds => {
                "Each cell of a thermometer is higher than the least that the one before can \
                 be, and lower than the most that the one after can be."
            }
            CageCombination => {
                "List the sets of different digits that make a cage's sum and fit its \
                 candidates. A candidate that none of them uses goes."
            }
            SumBounds => {
                "The cells of an arrow or another sum leave each other only so much room. A \
                 candidate that the others cannot make up to the total goes."
            }
            CommonPeer => {
                "A digit has a few places left in a house. A cell that sees them all, by a \
                 house or by a rule such as the knight's move, cannot have it."
            }
            RequiredDigit => {
                "A clue cannot be completed without some digit, as a two-cell 17 cage cannot \
                 without 9. A cell that sees all the places of that digit in the clue cannot \
                 have it."
            }
            InniesAndOuties => {
                "Each house adds up to 45 on a 9×9 grid. Take some whole houses, and subtract \
                 the sums that are known in them. The cells left inside (innies), or those that \
                 stick out (outies), have a known sum too, and act as a cage."
            }
            PeerSubset => {
                "Two or three cells that all see each other, by a house or by a rule, have only \
                 as many digits between them. A cell that sees them all has none of those \
                 digits."
            }
            Leftovers => {
                "Some rows or columns hold the same digits as the same number of regions. So \
                 the cells that lie only in the lines hold the same digits as those that lie \
                 only in the regions."
            }
            RuleOverlap => {
                "A candidate would strike its digit from the cells of a clue that it sees, and \
                 the clue could then not be completed. So it is false."
            }
            RulePointing => {
                "A digit has a few places left in a house. Wherever it goes, a rule or a house \
                 then rules out the same candidate, so that one is false."
            }
            RuleForcingChain => {
                "Suppose a candidate true or false, and follow the singles and what each rule \
                 then rules out. If that ends in a contradiction, the opposite holds."
            }
        }
    }
}
