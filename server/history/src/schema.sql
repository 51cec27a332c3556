-- History format 2. Times are microseconds since 1970, and dates are written 2026-01-31.

-- One random number, which tells this file from one that is made in its place.
CREATE TABLE store (id INTEGER NOT NULL);
INSERT INTO store VALUES (random());

CREATE TABLE IF NOT EXISTS settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);

-- A classic puzzle is known by its 81 givens. Any other has its size and rules after those.
CREATE TABLE puzzles (id INTEGER PRIMARY KEY, identity TEXT NOT NULL UNIQUE);

-- Each puzzle's log. `id` is the order of arrival, and `action` is JSON.
CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    puzzle INTEGER NOT NULL REFERENCES puzzles,
    at INTEGER NOT NULL,
    writer INTEGER NOT NULL,
    action TEXT NOT NULL,
    UNIQUE (puzzle, at, writer)
);
CREATE INDEX events_by_arrival ON events (puzzle, id);

-- Folded from the logs, but for those from format 1, which have no `at`. Only a win that ranks
-- has a score, and a puzzle ranks once. `profile` is what its review found, as JSON, once asked for.
-- `variant` names the size and the kinds of rule, and is empty for a classic puzzle.
CREATE TABLE wins (
    id INTEGER PRIMARY KEY,
    puzzle INTEGER NOT NULL REFERENCES puzzles,
    at INTEGER,
    player TEXT,
    difficulty TEXT,
    elapsed_ms INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    score INTEGER,
    date TEXT NOT NULL,
    daily TEXT,
    profile TEXT,
    variant TEXT NOT NULL DEFAULT '',
    is_shared INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX wins_by_date ON wins (date);
CREATE INDEX wins_by_puzzle ON wins (puzzle, at);
CREATE INDEX wins_by_rank ON wins (variant, difficulty, score DESC, elapsed_ms) WHERE score IS NOT NULL;
CREATE INDEX ranked_days ON wins (date) WHERE score IS NOT NULL;
CREATE INDEX daily_days ON wins (date) WHERE daily = date;

-- What unfinished puzzles are resumed from. `cells` is JSON, and null unless it is a game;
-- `right_entries` is a JSON list of cells; `saved` is a Julian day.
CREATE TABLE texts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    puzzle INTEGER NOT NULL REFERENCES puzzles,
    text TEXT NOT NULL,
    cells TEXT,
    right_entries TEXT NOT NULL,
    is_plain INTEGER NOT NULL,
    title TEXT,
    difficulty TEXT,
    daily TEXT,
    cells_left INTEGER NOT NULL,
    date TEXT NOT NULL,
    saved REAL NOT NULL
);
CREATE INDEX texts_by_puzzle ON texts (puzzle);
CREATE INDEX texts_by_age ON texts (saved);
CREATE INDEX plain_texts ON texts (saved) WHERE is_plain;

-- Each drill that has been answered. `streak` counts the right answers since its last miss, and
-- `due` is when it comes back.
CREATE TABLE drills (
    code TEXT PRIMARY KEY,
    technique TEXT NOT NULL,
    streak INTEGER NOT NULL,
    answered INTEGER NOT NULL,
    due INTEGER
);
