//! A puzzle's events in memory, kept in order and folded.

use std::collections::HashSet;

use crate::{Action, Event, Game, Time};

/// A log is thinned once it has doubled and grown by this many events.
const SLACK: usize = 256;

#[derive(Clone, Debug, Default)]
pub struct Log {
    events: Vec<Event>,
    game: Game,
    end: Time,
    thinned_length: usize,
}

impl Log {
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Enough of the events to fold to the same game. Only the history holds every move.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The latest time that any event speaks of.
    pub fn end(&self) -> Time {
        self.end
    }

    /// Events may come in any order, and more than once.
    pub fn extend(&mut self, events: impl IntoIterator<Item = Event>) {
        let mut needs_refold = false;
        for event in events {
            self.end = self.end.max(event.end());
            let place = self.events.binary_search_by_key(&event.key(), Event::key);
            if place == Err(self.events.len()) || matches!(event.action, Action::Played { .. }) {
                self.game.apply(event.at, &event.action);
            } else {
                needs_refold |= place.is_err();
            }
            match place {
                Ok(index) => self.events[index].lengthen(&event),
                Err(index) => self.events.insert(index, event),
            }
        }
        if needs_refold {
            self.game = Game::fold(&self.events);
        }
        if self.events.len() > 2 * self.thinned_length + SLACK {
            self.thin();
        }
    }

    /// Drops the moves that make no difference to the fold, so that memory does not grow with play.
    fn thin(&mut self) {
        let last = |is_kind: fn(&Action) -> bool| {
            self.events.iter().rfind(|event| is_kind(&event.action)).map(Event::key)
        };
        let last_change = last(|action| matches!(action, Action::Changed { .. }));
        let last_point = last(|action| matches!(action, Action::RewindPoint { .. }));
        let mut seen = HashSet::new();
        self.events.retain(|event| match &event.action {
            Action::Changed { cells, by } => {
                let new = cells.answers().filter(|&answer| seen.insert((answer, *by as u8)));
                new.count() > 0 || Some(event.key()) == last_change
            }
            Action::RewindPoint { .. } => Some(event.key()) == last_point,
            _ => true,
        });
        self.thinned_length = self.events.len();
    }
}

impl Event {
    /// The latest time that it speaks of.
    pub fn end(&self) -> Time {
        if let Action::Played { until } = self.action { until.max(self.at) } else { self.at }
    }

    /// Takes the end of `again`, if that is the same stretch of play and has grown.
    fn lengthen(&mut self, again: &Event) {
        if let (Action::Played { until }, Action::Played { until: later }) =
            (&mut self.action, &again.action)
        {
            *until = *later.max(until);
        }
    }
}
