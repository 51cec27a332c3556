import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { cellAt, neighbour } from "../../shared/cells.ts";
import { walked } from "../../shared/hint.ts";
import { readKey } from "../../shared/keys.ts";
import { Queue } from "../../shared/queue.ts";
import { clock } from "../../shared/words.ts";
import { spacedGrid } from "./fixture.mjs";

test("the queue keeps order past slow and failing tasks", async () => {
  const [queue, done] = [new Queue(), []];
  const results = await Promise.allSettled([
    queue.run(() => sleep(20).then(() => done.push("slow"))),
    queue.run(() => Promise.reject(new Error("no"))),
    queue.run(() => done.push("quick")),
  ]);
  assert.deepEqual(done, ["slow", "quick"]);
  assert.deepEqual(
    results.map(({ status }) => status),
    ["fulfilled", "rejected", "fulfilled"],
  );
});

test("a cursor on the edge of two cells is on the second, and at a row's end on the last", () => {
  const at = (character) => cellAt(spacedGrid(), { line: 1, character })?.name;
  assert.deepEqual([0, 1, 2, 17, 18].map(at), ["r2c1", "r2c1", "r2c2", "r2c9", undefined]);
});

test("a cell at the edge has no neighbour beyond it", () => {
  const state = spacedGrid();
  const next = (direction) => neighbour(state, state.cells[8], direction)?.name;
  assert.deepEqual(["up", "right", "left", "down"].map(next), [
    undefined,
    undefined,
    "r1c8",
    "r2c9",
  ]);
});

test("the clock rounds down, and shows hours only when there are some", () => {
  assert.deepEqual([0, 59_999, 247_000, 3_847_000].map(clock), ["0:00", "0:59", "4:07", "1:04:07"]);
});

test("a key is read by its character, and by its place only where that means nothing", () => {
  const read = (text, code, shift) => readKey({ text, code, shift });
  assert.deepEqual(read("5", "Digit5", true), { digit: 5, corner: false }, "French");
  assert.deepEqual(read("ě", "Digit2"), { digit: 2, corner: false }, "Czech");
  assert.deepEqual(read("&", "Digit6", true), { digit: 6, corner: true }, "German");
  assert.deepEqual(read("{", "Digit7"), { character: "{" }, "German, with AltGr");
  assert.deepEqual(read("ü", "BracketLeft"), { character: "ü" }, "German");
  assert.deepEqual(read("Η", "KeyH", true), { character: "H" }, "Greek");
  assert.deepEqual(read("n", "KeyL"), { character: "n" }, "Dvorak");
  assert.deepEqual(read("S", "KeyS"), { character: "s" }, "Caps Lock");
});

test("a hint in no document is walked by its parts' own pointers, from the whole and back", () => {
  const none = { next: null, back: null, into: null, out: null, earlier: [] };
  const parts = [
    { ...none, heading: "one", next: 2, into: 1 },
    { ...none, heading: "inner", back: 0, out: 0 },
    { ...none, heading: "two", back: 0, earlier: [0] },
  ];
  const after = (...walks) => walks.reduce(walked, { name: "Chain", parts, part: null });
  assert.deepEqual(after("next").walks, ["back", "next", "into"]);
  assert.equal(after("next", "into").heading, "inner");
  assert.deepEqual(after("next", "next").earlier, [0]);
  assert.equal(after("next", "back").heading, "Chain");
  assert.equal(after("back"), undefined);
});
