// Plays the packaged extension in real VS Code. All the tests share one window, in which each
// opens its own file. To run some: node --test-name-pattern=PATTERN test/e2e/main.mjs

import "./support/hooks.mjs";
import "./text.mjs";
import "./keys.mjs";
import "./targets.mjs";
import "./commands.mjs";
import "./board.mjs";
import "./modes.mjs";
import "./coach.mjs";
import "./study.mjs";
import "./variants.mjs";
import "./live.mjs";
import "./looks.mjs";
import "./faults.mjs";
import "./grammar.mjs";
