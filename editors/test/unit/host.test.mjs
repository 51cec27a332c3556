import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { findServer } from "../../vscode/src/host/binary.ts";
import { statusText } from "../../vscode/src/host/statusText.ts";
import { hintCaptions } from "../../vscode/src/host/text/captions.ts";
import { candidates, spacedGrid } from "./fixture.mjs";

test("the status text follows the game and the settings", () => {
  const state = { label: "Hard", summary: "41 left", timed: true, beatMs: null };
  const options = { elapsedMs: 187_000, entry: "digit", showTimer: true, playKeys: true };
  const text = (changes, chosen) => statusText({ ...state, ...changes }, { ...options, ...chosen });
  assert.equal(text(), "Hard · 3:07 · 41 left");
  assert.equal(text({}, { showTimer: false, entry: "note" }), "Hard · 41 left · Notes");
  assert.equal(text({ summary: "Paused", beatMs: 60_000 }), "Hard · 3:07 · beat 1:00 · Paused");
  assert.equal(
    text({ label: "Zen", timed: false }, { playKeys: false }),
    "Zen · 41 left · Play keys off",
  );
});

test("a chain's links are written on the rows that they start from", () => {
  const hint = {
    links: [
      { from: candidates("5r1c1 5r1c2"), to: candidates("5r1c7"), strong: true },
      { from: candidates("5r1c7"), to: candidates("5r3c8"), strong: false },
    ],
    placements: [],
    eliminations: candidates("5r3c1 7r3c1"),
  };
  assert.deepEqual(
    [...hintCaptions(spacedGrid(), hint)],
    [
      [0, "1. (5)r1c1,r1c2 ══▶ (5)r1c7 · 2. (5)r1c7 ╌╌▶ (5)r3c8"],
      [2, "r3c1 ≠ 5,7"],
    ],
  );
});

test("a chosen program that is not the server is refused by the setting's name", async () => {
  await assert.rejects(findServer(process.execPath, "."), /sudoku\.server\.path names/);
});

test("with no server anywhere, the message says how to get one", async (t) => {
  const { PATH } = process.env;
  t.after(() => (process.env.PATH = PATH));
  process.env.PATH = import.meta.dirname;
  await assert.rejects(findServer("", import.meta.dirname), /Install the \.vsix.*cargo install/);
});

test("a server that cannot start is reported with the loader's message", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "sudoku-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const program = (name, text) => {
    writeFileSync(join(folder, name), text, { mode: 0o755 });
    return join(folder, name);
  };
  const old = program("old", "#!/bin/sh\necho version GLIBC_2.34 not found >&2; exit 1");
  await assert.rejects(findServer(old, "."), /failed with: version GLIBC_2.34 not found/);
  const foreign = program("foreign", "#!/no/such/loader");
  await assert.rejects(findServer(foreign, "."), /The loader for .*foreign is missing/);
});
