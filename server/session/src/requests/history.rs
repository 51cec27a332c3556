//! The requests about the history and the data folder.

use sudoku_engine::Difficulty;
use sudoku_game::{Archive, Page, Record, Stats, Unfinished};
use sudoku_ide::Refusal;
use sudoku_protocol::{
    self as protocol, Discard, Export, ExportedHistory, File, GameRecord, Import, Player,
    StatsOptions,
};
use sudoku_syntax::Identity;

use super::export;
use crate::dispatch::{Caller, Handled, NoResult};
use crate::games::help_in_words;
use crate::host::RpcError;
use crate::session::Session;
use crate::settings::player_name;

const MAX_PAGE: u32 = 1000;

impl Session {
    pub(crate) fn stats(&mut self, caller: &Caller, options: StatsOptions) -> Handled<()> {
        self.save_before_reading()?;
        let limit = options.limit.unwrap_or(MAX_PAGE).min(MAX_PAGE);
        let page = Page { offset: options.offset.unwrap_or(0), limit };
        let (today, caller) = (self.now.date.clone(), caller.clone());
        self.with_history(
            move |history| history.stats(&today, page),
            move |session, stats| {
                let mut stats = stats.unwrap_or_default();
                stats.player = session.settings.player_name.clone().or(stats.player);
                session.outbox.reply_large(&caller, stats_answer(stats));
            },
        );
        Err(NoResult::AnsweredApart)
    }

    pub(crate) fn set_player(&mut self, caller: &Caller, Player { name }: Player) -> Handled<()> {
        let name =
            player_name(&name).ok_or_else(|| NoResult::invalid_params("The name is empty"))?;
        self.save_before_reading()?;
        self.games.stored_player = Some(name.clone());
        let caller = caller.clone();
        self.with_history(
            move |history| history.set_player(&name),
            move |session, _| session.outbox.reply(&caller, ()),
        );
        Err(NoResult::AnsweredApart)
    }

    pub(crate) fn discard(&mut self, caller: &Caller, Discard { id }: Discard) -> Handled<()> {
        self.save_before_reading()?;
        let caller = caller.clone();
        self.with_history(
            move |history| history.discard(id),
            move |session, _| session.outbox.reply(&caller, ()),
        );
        Err(NoResult::AnsweredApart)
    }

    pub(crate) fn export_history(&mut self, caller: &Caller) -> Handled<()> {
        self.save_before_reading()?;
        let caller = caller.clone();
        self.ask_history(
            |history| Ok(history.archive()?.write()),
            move |session, text| {
                let export = |text| Export {
                    ok: true,
                    text: Some(text),
                    extension: "json",
                    ..Export::default()
                };
                session.outbox.reply_large(&caller, text.map_or_else(export::refused, export));
            },
        );
        Err(NoResult::AnsweredApart)
    }

    pub(crate) fn import_history(&mut self, caller: &Caller, file: ExportedHistory) -> Handled<()> {
        self.save_before_reading()?;
        let caller = caller.clone();
        self.ask_history(
            move |history| match Archive::read(&file.text) {
                Ok(archive) => {
                    Ok(Import { ok: true, message: archive.add_to(history)?.to_string() })
                }
                Err(why) => Ok(Import { ok: false, message: format!("The file {why}") }),
            },
            move |session, import| {
                session.read_all_games();
                let refused = |why: Refusal| Import { ok: false, message: why.to_string() };
                session.outbox.reply(&caller, import.unwrap_or_else(refused));
            },
        );
        Err(NoResult::AnsweredApart)
    }

    pub(crate) fn create_file(&mut self, caller: &Caller) -> Handled<()> {
        let caller = caller.clone();
        self.with_storage(
            |storage| storage.create_game_file(),
            move |session, created| match created.unwrap_or(Err("Internal error".to_owned())) {
                Ok(uri) => session.outbox.reply(&caller, File { uri }),
                Err(why) => {
                    session.outbox.reply_with(&caller, Err(RpcError::new(RpcError::INTERNAL, why)))
                }
            },
        );
        Err(NoResult::AnsweredApart)
    }

    /// Makes the next storage task see all that this session has done.
    pub(super) fn save_before_reading(&mut self) -> Handled<()> {
        if self.games.is_busy() {
            return Err(NoResult::NotYet);
        }
        self.save_all_games();
        Ok(())
    }
}

/// The answer to `sudoku/stats`, which the command line prints too.
pub fn stats_answer(stats: Stats) -> protocol::Stats {
    protocol::Stats {
        player: stats.player,
        streak: stats.streak,
        daily_streak: stats.daily_streak,
        best: stats.best.into_iter().map(record).collect(),
        games: stats.games.into_iter().map(record).collect(),
        game_count: stats.game_count,
        unfinished: stats.unfinished.into_iter().map(unfinished).collect(),
        unfinished_count: stats.unfinished_count,
    }
}

fn record(record: Record) -> GameRecord {
    GameRecord {
        id: record.id,
        player: record.player,
        difficulty: record.difficulty.map(Difficulty::id),
        variant: variant(&record.puzzle),
        givens: record.puzzle.givens.to_string(),
        elapsed_ms: record.elapsed.as_millis() as u64,
        score: record.score,
        hints: record.hints,
        mistakes: record.mistakes,
        help: help_in_words(record.hints, record.mistakes),
        shared: record.is_shared,
        date: record.date,
    }
}

fn variant(puzzle: &Identity) -> Option<String> {
    (!puzzle.variant.is_classic()).then(|| puzzle.variant.label())
}

fn unfinished(Unfinished { id, saved, elapsed }: Unfinished) -> protocol::Unfinished {
    protocol::Unfinished {
        id,
        title: saved.title,
        difficulty: saved.difficulty.map(Difficulty::id),
        variant: variant(&saved.puzzle),
        givens: saved.puzzle.givens.to_string(),
        elapsed_ms: elapsed.as_millis() as u64,
        left: saved.left,
        date: saved.date,
    }
}
