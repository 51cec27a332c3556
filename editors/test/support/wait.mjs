import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Long enough for a loaded machine. Nothing that passes waits for it. */
export const PATIENCE_MS = Number(process.env.SUDOKU_TEST_PATIENCE_MS ?? 90_000);

/** Runs a check until it stops throwing, and gives its result. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

/** Waits until `read` gives the expected value, or a string that matches it. */
export function becomes(read, expected) {
  const compare = expected instanceof RegExp ? assert.match : assert.deepEqual;
  return eventually(async () => compare(await read(), expected));
}

/** Waits until a grid is as expected, with fresh patience for each row of a long run of keys. */
export async function fillsUpTo(read, expected) {
  for (let end = 9; end <= 81; end += 9) {
    await becomes(async () => (await read()).slice(0, end), expected.slice(0, end));
  }
}
