//! `sudoku/profile`. Each win is reviewed once, and the history keeps what that found.

use sudoku_engine::{Cancel, Cancelled};
use sudoku_game::{NoReview, PROFILE_GAMES, PastGame, Profile};
use sudoku_ide::Refusal;
use sudoku_protocol as protocol;

use super::words;
use crate::dispatch::{Caller, Handled, NoResult};
use crate::jobs::Purpose;
use crate::session::Session;

/// A profile in the making.
struct Gathering {
    caller: Caller,
    profile: Profile,
    /// The wins that have yet to be reviewed.
    unreviewed: Vec<i64>,
}

impl Session {
    pub(crate) fn profile(&mut self, caller: &Caller) -> Handled<()> {
        self.save_before_reading()?;
        let caller = caller.clone();
        self.ask_history(
            |history| history.profiles(PROFILE_GAMES),
            move |session, wins| {
                let wins = match wins {
                    Ok(wins) => wins,
                    Err(why) => return session.outbox.reply(&caller, refused(why)),
                };
                let mut gathering =
                    Gathering { caller, profile: Profile::default(), unreviewed: Vec::new() };
                for (id, kept) in wins {
                    match kept {
                        Some(kept) => gathering.profile.add(&kept),
                        None => gathering.unreviewed.push(id),
                    }
                }
                session.gather(gathering);
            },
        );
        Err(NoResult::AnsweredApart)
    }

    /// A job for each game, so that the time limit is a game's, and finished work is kept.
    fn gather(&mut self, mut gathering: Gathering) {
        let Some(id) = gathering.unreviewed.pop() else {
            return self.outbox.reply(&gathering.caller, profile_answer(&gathering.profile));
        };
        self.ask_history(
            move |history| history.past_game(Some(id)),
            move |session, game| {
                session.start_job(
                    Purpose::apart(&gathering.caller),
                    move |cancel| Ok(profile_of(game?, cancel)?),
                    move |session, found| match found {
                        Ok(found) => {
                            gathering.profile.add(&found);
                            // If it cannot be kept, it is worked out again next time.
                            session.ask_history(move |it| it.keep_profile(id, &found), |_, _| ());
                            session.gather(gathering);
                        }
                        Err(why) => session.outbox.reply(&gathering.caller, refused(why)),
                    },
                );
            },
        );
    }
}

/// What one win adds to the profile: nothing, if the player had seen its solution before.
pub fn profile_of(game: Option<PastGame>, cancel: &Cancel) -> Result<Profile, Cancelled> {
    match game.map(|game| game.review(cancel)) {
        Some(Ok(review)) if review.is_first_sight => Ok(Profile::of(&review)),
        Some(Err(NoReview::Cancelled)) => Err(Cancelled),
        _ => Ok(Profile::default()),
    }
}

pub fn profile_answer(profile: &Profile) -> protocol::Profile {
    let skill =
        |(technique, skill): (sudoku_engine::Technique, sudoku_game::Skill)| protocol::Skill {
            technique: technique.id(),
            name: technique.name(),
            needed: skill.needed(),
            found: skill.found,
            leapt: skill.leapt,
            asked: skill.asked,
            erred: skill.erred,
            text: words::skill(skill),
        };
    let unmet = || {
        let technique = profile.first_unmet().filter(|_| profile.games > 0)?;
        Some(words::advice(technique, "you seldom miss a step, and this one has not come up yet"))
    };
    protocol::Profile {
        ok: true,
        message: None,
        games: profile.games,
        summary: match profile.games {
            0 => "Finish a game, and your profile begins.".to_owned(),
            1 => "From your last game.".to_owned(),
            games => format!("From your last {games} games."),
        },
        techniques: profile.skills().map(skill).collect(),
        next: profile.weakest().map(words::weakness).or_else(unmet),
    }
}

fn refused(why: Refusal) -> protocol::Profile {
    protocol::Profile { message: Some(why.to_string()), ..protocol::Profile::default() }
}
