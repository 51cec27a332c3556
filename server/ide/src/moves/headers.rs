//! The headers that go when a puzzle's clues change.

use sudoku_syntax::TextDraft;

/// True of one exact set of clues.
const DERIVED: [&str; 7] =
    ["difficulty", "rating", "solution", "daily", "practice", "exercise", "beat"];

/// With the title, these say where a puzzle came from. They outlast a setter's changes.
const CREDITS: [&str; 4] = ["author", "date", "source", "url"];

pub(super) fn remove_derived(draft: &mut TextDraft<'_>) {
    DERIVED.iter().for_each(|key| draft.remove_header(key));
}

/// For when another puzzle takes this one's place.
pub(super) fn remove_all(draft: &mut TextDraft<'_>) {
    remove_derived(draft);
    CREDITS.iter().for_each(|key| draft.remove_header(key));
    draft.remove_title();
}
