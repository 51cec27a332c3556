//! `sudoku-lsp new`

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{anyhow, bail, ensure};
use sudoku_engine::generate::{self, Part, Recipe};
use sudoku_engine::variant::Shape;
use sudoku_engine::variant::generate::{Kind, Recipe as VariantRecipe};
use sudoku_engine::{Cancel, Difficulty, RatingRange, Symmetry, Technique, logic};
use sudoku_ide::{NewPuzzle, new_variant, prepare_to_print};
use sudoku_syntax::{Board, limits};

use super::destination::Destination;
use super::options::{self, Output, Threads, one_of};
use super::status::Status;
use super::{batch, input};

const MAX_COUNT: u64 = 1_000_000;
/// The repeats in a row after which a request counts as having no more puzzles.
const MAX_REPEATS: u64 = 20;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The level, or several with commas, which share --count in that order [default: normal,
    /// unless --rating, --technique, --blanks or --minimal is given]
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = options::difficulty())]
    difficulty: Vec<Difficulty>,
    /// The side of the grid, 4 to 16. "6 3x2" also sets the rows and columns of a box [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<Shape>,
    /// Extra rules, with commas. With these or another size, the default level is any up to hard
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = one_of(Kind::ALL.map(Kind::id), Kind::from_id))]
    variant: Vec<Kind>,
    /// The rating, or a range such as 7.0-7.5
    #[arg(long, value_name = "LOW-HIGH")]
    rating: Option<RatingRange>,
    /// How many puzzles, all different [default: one of each level]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_COUNT))]
    count: Option<u64>,
    /// The same seed gives the same puzzles, within one release
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Leave exactly this many cells blank
    #[arg(long, value_name = "N")]
    blanks: Option<usize>,
    /// Leave no clue that could be removed
    #[arg(long)]
    minimal: bool,
    /// How the clues are arranged [default: rotational; none with --minimal or over 61 blanks]
    #[arg(long, value_name = "KIND", num_args = 0..=1, default_missing_value = "rotational", ignore_case = true, value_parser = one_of(Symmetry::ALL.map(Symmetry::id), Symmetry::from_id))]
    symmetry: Option<Symmetry>,
    /// Start at a position where this technique is needed
    #[arg(long, value_parser = options::technique)]
    technique: Option<Technique>,
    /// Today's puzzle, the same for everyone
    #[arg(long, conflicts_with_all = ["seed", "count"])]
    daily: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    threads: Threads,
}

/// The puzzles of one run. Each depends only on its place, so threads change nothing.
struct Series {
    first: NewPuzzle,
    /// Set unless the puzzles are classic.
    variant: Option<VariantRecipe>,
    levels: Vec<Difficulty>,
    count: u64,
}

struct Generated {
    board: Board,
    /// The same for all disguises of the puzzle.
    fingerprint: u64,
}

pub(super) fn run(args: Args, out: &mut Destination) -> anyhow::Result<Status> {
    let Args { difficulty: levels, rating, blanks, minimal, symmetry, technique, output, .. } =
        args;
    let count = args.count.unwrap_or(levels.len().max(1) as u64);
    let format = output.format(out);
    ensure!(
        !format.is_paged() || count <= limits::PRINTED as u64,
        "the limit for one printed file is {} puzzles",
        limits::PRINTED
    );
    let first = NewPuzzle {
        recipe: Recipe { difficulty: None, rating, blanks, minimal, symmetry, technique },
        daily: args.daily.then(crate::data::today),
        seed: args.seed.unwrap_or_else(rand::random),
    };
    let shape = args.size.unwrap_or(Shape::CLASSIC);
    let variant = VariantRecipe { shape, kinds: args.variant, difficulty: None, rating };
    let variant = Some(variant).filter(|recipe| !recipe.is_classic());
    let is_symmetric = symmetry.is_some_and(|symmetry| symmetry != Symmetry::None);
    ensure!(
        variant.is_none() || !(blanks.is_some() || minimal || is_symmetric || technique.is_some()),
        "--blanks, --minimal, --symmetry and --technique are only for classic 9×9 puzzles"
    );
    let first = if variant.is_some() { first } else { first.among(&levels).map_err(in_flags)? };
    let series = Series { first, variant, levels, count };
    let setup = output.setup();
    let mut writer = output.writer(out, setup.clone())?;
    let bar = input::progress_bar(Some(count), "");
    let mut seen = HashSet::new();
    let generate = |index| (index, series.generate(index, 0));
    let written = batch::in_order(0..count, args.threads.count(), 8, generate, |(index, first)| {
        let mut board = series.unseen(index, first?, &mut seen)?;
        bar.inc(1);
        let solution = prepare_to_print(&mut board, &setup, &Cancel::NEVER);
        // The user asked for a puzzle, not for our headers, so their loss is not worth a note.
        let headers = if format.is_one_line() { Vec::new() } else { board.headers };
        Ok(writer.board(&Board { headers, ..board }, solution.as_ref())?)
    });
    bar.finish_and_clear();
    options::finish(writer)?;
    written.map(|()| Status::Fine)
}

impl Series {
    fn generate(&self, index: u64, repeats: u64) -> anyhow::Result<Generated> {
        // The large odd stride keeps the runs of neighbouring seeds apart.
        let offset = (index + repeats * MAX_COUNT).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut request = self.first.clone();
        request.seed = request.seed.wrapping_add(offset);
        request.recipe.difficulty = self.level(index);
        let board = match &self.variant {
            Some(recipe) => {
                let recipe = VariantRecipe { difficulty: self.level(index), ..recipe.clone() };
                // A date takes the place of the seed, and of its offset.
                let seed = request.used_seed().wrapping_add(if request.daily.is_some() {
                    offset
                } else {
                    0
                });
                let mut board = new_variant(&recipe, seed, &Cancel::NEVER)?;
                board.add_header("daily", request.daily.as_deref().unwrap_or_default());
                board
            }
            None => request.generate(&Cancel::NEVER).map_err(in_flags)?,
        };
        let mut hasher = DefaultHasher::new();
        match board.classic_givens() {
            Some(givens) => logic::canonical(&givens).hash(&mut hasher),
            None => (&board.variant, board.givens).hash(&mut hasher),
        }
        Ok(Generated { board, fingerprint: hasher.finish() })
    }

    /// `puzzle`, or another in its place if it has been `seen`.
    fn unseen(
        &self,
        index: u64,
        mut puzzle: Generated,
        seen: &mut HashSet<u64>,
    ) -> anyhow::Result<Board> {
        for repeats in 1..=MAX_REPEATS {
            if seen.insert(puzzle.fingerprint) {
                return Ok(puzzle.board);
            }
            puzzle = self.generate(index, repeats)?;
        }
        bail!("found only {index} different puzzles of this kind; ask for a lower --count")
    }

    /// Each level has an equal run of puzzles, and the first levels one more if some are left over.
    fn level(&self, index: u64) -> Option<Difficulty> {
        let levels = self.levels.len() as u64;
        let (share, left_over) = (self.count.checked_div(levels)?, self.count % levels);
        let ends = (1..).map(|runs: u64| runs * share + runs.min(left_over));
        self.levels.iter().zip(ends).find(|&(_, end)| index < end).map(|(&level, _)| level)
    }
}

fn in_flags(error: generate::Error) -> anyhow::Error {
    anyhow!(error.naming(|part| match part {
        Part::Difficulty => "--difficulty",
        Part::Rating => "--rating",
        Part::Blanks => "--blanks",
        Part::Minimal => "--minimal",
        Part::Symmetry => "--symmetry",
        Part::Technique => "--technique",
    }))
}
