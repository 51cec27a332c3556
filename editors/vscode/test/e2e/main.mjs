// Plays the packaged extension in real VS Code. All the tests share one window, in which each
// opens its own file. To run some: node --test-name-pattern=PATTERN test/e2e/main.mjs

import { after, afterEach, before } from "node:test";
import { ide } from "./support/ide.mjs";

before(() => ide.start());
afterEach(() => ide.tidy());
after(() => ide.stop());

for (const suite of ["text", "commands", "board", "modes", "coach", "looks", "faults", "grammar"]) {
  await import(`./${suite}.mjs`);
}
