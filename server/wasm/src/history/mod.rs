//! A history in memory, since a browser has no SQLite. The session's tests hold it against that.

mod rows;
mod wins;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use sudoku_engine::Technique;
use sudoku_game::{
    AnsweredDrill, Archive, ArchivedPuzzle, Course, Cursor, DrillRecord, Event, Game, History,
    HistoryError, News, Page, PastGame, PlainGame, Profile, Record, SavedText, Stats, TextUpdate,
    Time, Unfinished, Update,
};
use sudoku_syntax::Identity;

use self::rows::{Key, Text, Win};

/// A puzzle's *name* is the text of its identity.
#[derive(Default)]
pub struct MemoryHistory {
    /// Ids are made from it, so that two windows do not choose the same.
    pub now: Time,
    last_id: i64,
    player: Option<String>,
    /// By name, in the order of their times, each with the number of its arrival.
    logs: BTreeMap<String, Vec<(i64, Event)>>,
    last_arrival: i64,
    wins: BTreeMap<String, Vec<Win>>,
    texts: BTreeMap<i64, Text>,
    drills: BTreeMap<String, AnsweredDrill>,
    changed: BTreeSet<Key>,
}

type Result<T> = std::result::Result<T, HistoryError>;

impl MemoryHistory {
    fn new_id(&mut self) -> i64 {
        self.last_id = self.now.0.max(self.last_id + 1);
        self.last_id
    }

    fn events(&self, name: &str) -> impl Iterator<Item = &Event> {
        self.logs.get(name).into_iter().flatten().map(|(_, event)| event)
    }

    fn fold(&self, name: &str) -> Game {
        Game::fold(self.events(name))
    }

    /// A stretch of play that has grown arrives anew, so that other windows read it again.
    fn add_event(&mut self, name: &str, event: Event) {
        let log = self.logs.entry(name.to_owned()).or_default();
        self.last_arrival += 1;
        match log.binary_search_by_key(&event.key(), |(_, old)| old.key()) {
            Ok(index) if log[index].1.end() >= event.end() => {}
            Ok(index) => log[index] = (self.last_arrival, event),
            Err(index) => log.insert(index, (self.last_arrival, event)),
        }
    }

    /// With their ids, newest first.
    fn texts(&self, is_wanted: impl Fn(&SavedText) -> bool) -> Vec<(i64, &SavedText)> {
        let mut texts: Vec<_> =
            self.texts.iter().filter(|(_, text)| is_wanted(&text.saved)).collect();
        texts.sort_by_key(|&(id, text)| Reverse((text.saved_at, id)));
        texts.into_iter().map(|(&id, text)| (id, &text.saved)).collect()
    }

    fn latest_game(&self, is_wanted: impl Fn(&SavedText) -> bool) -> Option<String> {
        Some(self.texts(|it| it.cells.is_some() && is_wanted(it)).first()?.1.text.clone())
    }

    /// Returns one of their ids.
    fn remove_texts(&mut self, is_meant: impl Fn(i64, &SavedText) -> bool) -> Option<i64> {
        let removed: Vec<i64> = self
            .texts
            .extract_if(.., |&id, it| is_meant(id, &it.saved))
            .map(|(id, _)| id)
            .collect();
        self.changed.extend(removed.iter().copied().map(Key::Text));
        removed.first().copied()
    }

    /// The new text takes the id of one that it replaces, so that an id in a list stays good.
    fn update_text(&mut self, puzzle: &Identity, update: &TextUpdate) {
        let id = self.remove_texts(|_, old| old.puzzle == *puzzle && update.replaces(old));
        let is_new = |new: &SavedText| {
            self.texts(|it| it.puzzle == *puzzle && new.adds_nothing_to(it)).is_empty()
        };
        if let Some(saved) = update.text.clone().filter(is_new) {
            let saved_at = Time(self.new_id());
            let id = id.unwrap_or(saved_at.0);
            self.texts.insert(id, Text { saved_at, saved });
            self.changed.insert(Key::Text(id));
        }
    }

    fn change_wins(&mut self, mut change: impl FnMut(&mut Win) -> bool) {
        for (name, wins) in &mut self.wins {
            if wins.iter_mut().fold(false, |any, win| change(win) | any) {
                self.changed.insert(Key::Wins(name.clone()));
            }
        }
    }

    fn keep_drill(&mut self, drill: AnsweredDrill) {
        self.changed.insert(Key::Drill(drill.code.clone()));
        self.drills.insert(drill.code.clone(), drill);
    }
}

impl History for MemoryHistory {
    fn append(&mut self, update: &Update) -> Result<()> {
        let (puzzle, name) = (&update.puzzle, update.puzzle.to_string());
        for event in &update.events {
            self.changed.insert(Key::Log(name.clone(), event.writer));
            self.add_event(&name, event.clone());
        }
        if update.touches_wins(self.last_won_at(&name)) && self.refold(puzzle) {
            self.remove_texts(|_, text| text.puzzle == *puzzle && text.cells.is_some());
        }
        let won_at = self.last_won_at(&name);
        let wanted = update.texts.iter().filter(|text| won_at < Some(text.since));
        wanted.for_each(|text| self.update_text(puzzle, text));
        Ok(())
    }

    fn read(&mut self, puzzle: &Identity, cursor: Option<Cursor>) -> Result<News> {
        let (name, after) = (puzzle.to_string(), cursor.map_or(0, |cursor| cursor.last_event));
        let new =
            self.logs.get(&name).into_iter().flatten().filter(|(arrival, _)| *arrival > after);
        Ok(News {
            events: new.map(|(_, event)| event.clone()).collect(),
            cursor: Cursor { store: 0, last_event: self.last_arrival },
            rank: self.rank(&name),
            player: self.player.clone(),
        })
    }

    fn text(&mut self, id: i64) -> Result<Option<String>> {
        Ok(self.texts.get(&id).map(|text| text.saved.text.clone()))
    }

    fn daily_text(&mut self, date: &str, level: Option<&str>) -> Result<Option<String>> {
        let has_level =
            |it: &SavedText| level.is_none() || it.difficulty.map(|level| level.id()) == level;
        Ok(self.latest_game(|it| it.daily.as_deref() == Some(date) && has_level(it)))
    }

    fn latest_text(&mut self, puzzle: &Identity) -> Result<Option<String>> {
        Ok(self.latest_game(|it| it.puzzle == *puzzle))
    }

    fn discard(&mut self, id: i64) -> Result<()> {
        self.remove_texts(|other, _| other == id);
        Ok(())
    }

    fn plain_games(&mut self) -> Result<Vec<PlainGame>> {
        let plain = self.texts(|it| it.is_plain).into_iter().take(PlainGame::MAX as usize);
        Ok(plain
            .map(|(_, it)| PlainGame::new(it.clone(), &self.fold(&it.puzzle.to_string())))
            .collect())
    }

    fn stats(&mut self, today: &str, Page { offset, limit }: Page) -> Result<Stats> {
        let (offset, limit) = (offset as usize, limit as usize);
        let (wins, texts) = (self.all_wins(), self.texts(|_| true));
        let unfinished = |&(id, it): &(i64, &SavedText)| {
            Unfinished::new(id, it.clone(), &self.fold(&it.puzzle.to_string()))
        };
        Ok(Stats {
            player: self.player.clone(),
            streak: self.streak(today, |win| win.score.is_some()),
            daily_streak: self.streak(today, |win| win.daily.as_ref() == Some(&win.date)),
            best: self.best(),
            games: wins.iter().skip(offset).take(limit).map(|win| win.record.clone()).collect(),
            game_count: wins.len() as u32,
            unfinished: texts.iter().skip(offset).take(limit).map(unfinished).collect(),
            unfinished_count: texts.len() as u32,
        })
    }

    fn set_player(&mut self, name: &str) -> Result<()> {
        self.player = Some(name.to_owned());
        self.changed.insert(Key::Player);
        self.change_wins(|Win { record: Record { player, .. }, .. }| {
            let was_nameless = player.is_none();
            player.get_or_insert_with(|| name.to_owned());
            was_nameless
        });
        Ok(())
    }

    fn past_game(&mut self, id: Option<i64>) -> Result<Option<PastGame>> {
        let win = self.all_wins().into_iter().find(|win| id.is_none_or(|id| id == win.record.id));
        Ok(win.map(|Win { at, record: Record { puzzle, .. }, .. }| PastGame {
            puzzle: puzzle.clone(),
            events: self.events(&puzzle.to_string()).cloned().collect(),
            during: *at,
        }))
    }

    fn profiles(&mut self, limit: u32) -> Result<Vec<(i64, Option<Profile>)>> {
        let logged = self.all_wins().into_iter().filter(|win| win.at.is_some());
        Ok(logged.take(limit as usize).map(|win| (win.record.id, win.profile.clone())).collect())
    }

    fn keep_profile(&mut self, id: i64, profile: &Profile) -> Result<()> {
        self.change_wins(|win| {
            (win.record.id == id).then(|| win.profile = Some(profile.clone())).is_some()
        });
        Ok(())
    }

    fn course(&mut self, now: Time) -> Result<Course> {
        let mut course = Course::default();
        for AnsweredDrill { technique, record, .. } in self.drills.values() {
            let Some(technique) = Technique::from_id(technique) else { continue };
            let lesson = course.lessons.entry(technique).or_default();
            lesson.tried += 1;
            lesson.passed += u32::from(record.streak > 0);
            lesson.due += u32::from(record.due.is_some_and(|due| due <= now));
            lesson.last_answered = lesson.last_answered.max(record.answered);
        }
        Ok(course)
    }

    fn due_drill(&mut self, technique: Option<Technique>, now: Time) -> Result<Option<String>> {
        let wanted = self
            .drills
            .values()
            .filter(|it| technique.is_none_or(|wanted| wanted.id() == it.technique));
        let due =
            wanted.filter_map(|it| Some((it.record.due.filter(|&due| due <= now)?, &it.code)));
        Ok(due.min().map(|(_, code)| code.clone()))
    }

    fn answer_drill(
        &mut self,
        code: &str,
        technique: Technique,
        is_right: bool,
        now: Time,
    ) -> Result<Option<DrillRecord>> {
        let new = DrillRecord::after(self.drills.get(code).map(|old| old.record), is_right, now);
        let (code, technique) = (code.to_owned(), technique.id().to_owned());
        Ok(new.inspect(|&record| self.keep_drill(AnsweredDrill { code, technique, record })))
    }

    fn archive(&mut self) -> Result<Archive> {
        let of_texts = self.texts.values().map(|text| text.saved.puzzle.to_string());
        let names: BTreeSet<String> = self.logs.keys().cloned().chain(of_texts).collect();
        let archived = |name: &String| {
            let puzzle: Identity = name.parse().ok()?;
            let texts = self
                .texts(|it| it.puzzle == puzzle)
                .into_iter()
                .map(|(_, it)| it.clone())
                .collect();
            Some(ArchivedPuzzle { puzzle, events: self.events(name).cloned().collect(), texts })
        };
        let old_wins = self.all_wins().into_iter().rev().filter(|win| win.at.is_none());
        Ok(Archive {
            player: self.player.clone(),
            puzzles: names.iter().filter_map(archived).collect(),
            old_wins: old_wins.map(|win| win.record.clone()).collect(),
            drills: self.drills.values().cloned().collect(),
        })
    }

    fn adopt(&mut self, wins: &[Record], drills: &[AnsweredDrill]) -> Result<()> {
        for win in wins {
            let (name, record) =
                (win.puzzle.to_string(), Record { id: self.new_id(), ..win.clone() });
            self.changed.insert(Key::Wins(name.clone()));
            self.wins.entry(name).or_default().push(Win { at: None, record, profile: None });
        }
        drills.iter().for_each(|drill| self.keep_drill(drill.clone()));
        Ok(())
    }
}
