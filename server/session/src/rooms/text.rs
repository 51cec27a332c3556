//! Between a room and its document: the player's progress goes out, and the others' moves come in.

use std::time::Duration;

use serde_json::json;
use sudoku_game::{Round, Snapshot, Time};
use sudoku_ide::View;
use sudoku_protocol::{RaceResult, RoomMode};
use sudoku_syntax::Cells;

use super::Room;
use super::mirror::Mirror;
use super::table::{Table, plain_name};
use crate::documents::OpenDocument;
use crate::expected::{ExpectedMove, Meaning};
use crate::games::Act;
use crate::positions::Positions;
use crate::session::Session;

/// The room's edit waits this long for that of a move, since both are for the same text.
const MOVE_GRACE: Duration = Duration::from_millis(300);

/// The help and the mistakes since the player came to a race, whatever the game had before.
#[derive(Default)]
pub(super) struct HelpCount {
    hints: u32,
    mistakes: u32,
    /// The round's start and its own two counts, when last seen.
    seen: Option<(Time, u32, u32)>,
}

impl HelpCount {
    fn follow(&mut self, round: &Round) {
        let seen = self.seen.replace((round.start, round.hints, round.mistakes()));
        if let Some((_, hints, mistakes)) = seen.filter(|seen| seen.0 == round.start) {
            self.hints += round.hints.saturating_sub(hints);
            self.mistakes += round.mistakes().saturating_sub(mistakes);
        }
    }
}

impl Room {
    /// Its puzzle, where that was or has been moved to.
    pub(super) fn find_view(&mut self, open: &OpenDocument) -> Option<View> {
        self.awaited_version.take_if(|version| *version != open.version);
        let (puzzle, document) = (&self.table.current.as_ref()?.puzzle, &open.document);
        let near = [self.index, self.index + 1, self.index.saturating_sub(1)].into_iter();
        let views = near.filter_map(|index| Some(document.view(document.start_of(index)?.line)));
        let mut views = views.chain(std::iter::once_with(|| document.last_edited()));
        let view = views.find(|view| self.awaited_version.is_none() && view.identity() == *puzzle);
        self.is_away = view.is_none() && self.awaited_version.is_none();
        view.inspect(|view| self.index = view.index)
    }

    /// Whether `view` shows its puzzle.
    pub(super) fn is_about(&self, view: &View) -> bool {
        self.index == view.index
            && self.table.current.as_ref().is_some_and(|it| it.puzzle == view.identity())
    }
}

impl Session {
    pub(super) fn follow_text(&mut self, place: usize) {
        let room = &mut self.rooms.all[place];
        let Some(view) = self.documents.get(&room.uri).and_then(|open| room.find_view(open)) else {
            room.mirror = Mirror::default();
            return self.update_own_record(place, None);
        };
        let Some(contest) = &mut room.table.current else { return };
        let givens = contest.puzzle.givens;
        if view.readable().is_err() || view.cells.values().only(givens.filled()) != givens {
            room.mirror.was_broken = true;
            return;
        }
        let is_shared = contest.mode == RoomMode::Together;
        room.mirror.follow(view.cells, is_shared.then_some(&mut contest.grid));
        if is_shared {
            let cells = contest.grid.cells();
            self.edit_text(place, &view, cells, Meaning::Partner);
        } else if !contest.is_started(self.now.time) {
            self.edit_text(place, &view, Cells::from(&givens), Meaning::Replace);
        }
        self.update_own_record(place, Some(&view));
    }

    fn update_own_record(&mut self, place: usize, view: Option<&View>) {
        let (uri, now, name) = (self.rooms.all[place].uri.clone(), self.now.time, self.player());
        let standing = view.and_then(|view| self.standing(&uri, view).ok());
        let Room { table: Table { me, current: Some(contest), .. }, help, selection, .. } =
            &mut self.rooms.all[place]
        else {
            return;
        };
        // A plain grid has no game until its first move.
        let round = standing.map(|standing| standing.unwrap_or_default().round);
        round.iter().for_each(|round| help.follow(round));
        let is_solved = view.and_then(View::progress).is_some_and(|it| it.is_solved());
        let start = contest.start.filter(|&start| start <= now && is_solved);
        let result = start.zip(round).map(|(start, round)| RaceResult {
            elapsed_ms: (now - start).as_millis().try_into().unwrap_or(u32::MAX),
            hints: help.hints,
            mistakes: help.mistakes,
            gave_up: round.has_seen_solution(),
        });
        let blanks = Cells::from(&contest.puzzle.givens).open().len() as u16;
        let is_shared = contest.mode == RoomMode::Together;
        contest.update(*me, |own| {
            own.left = match view {
                _ if own.result.is_some() => 0,
                Some(view) => view.cells.open().len() as u16,
                None if own.version == 0 => blanks,
                None => own.left,
            };
            own.name =
                name.map_or_else(|| format!("Player {}", own.arrival + 1), |it| plain_name(&it));
            own.cells = if is_shared { selection.clone() } else { Vec::new() };
            own.result = own.result.or(result);
        });
    }

    /// Has the editor give the puzzle these cells. One edit is on its way at a time.
    fn edit_text(&mut self, place: usize, view: &View, cells: Cells, meaning: Meaning) {
        let (room, now, client) = (&mut self.rooms.all[place], self.now.time, self.client);
        let Some(open) = self.documents.get_mut(&room.uri) else { return };
        let (uri, version) = (room.uri.clone(), open.version);
        let may_send = room.mirror.may_send(client.checks_edit_versions.then_some(version), now);
        let moved_at = open.expected.last_made_at(version).filter(|_| cells != view.cells);
        room.edit_due = moved_at.map(|at| at + MOVE_GRACE);
        if cells == view.cells || !may_send || room.edit_due > Some(now) || !client.applies_edits {
            return;
        }
        let positions = Positions::new(open.document.text(), client.encoding).within(view);
        let edits = positions.edits(&view.write(&cells).edits);
        let params =
            json!({ "label": "Live play", "edit": client.workspace_edit(&uri, version, &edits) });
        let changes = Snapshot::between(&view.cells, &cells);
        room.mirror.note_sent(changes.clone(), version, now);
        let keeps_game =
            meaning == Meaning::Replace && view.progress().is_some_and(|it| !it.is_solved());
        let puzzle = view.identity();
        open.expected.add(ExpectedMove {
            puzzle,
            meaning,
            changes,
            result: cells,
            edits,
            version,
            made_at: now,
        });
        if keeps_game {
            self.act(&uri, view.clone(), Act::Keep);
        }
        self.outbox.ask("workspace/applyEdit", params, move |session, answer| {
            let is_applied = answer.is_some_and(|answer| answer["applied"] == true);
            if let Some(room) = session.rooms.of_mut(&uri) {
                room.mirror.note_answer(version, is_applied, session.now.time);
            }
        });
    }
}
