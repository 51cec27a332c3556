// Plays the built site in Chromium. To run some: node --test-name-pattern=PATTERN web/test/main.mjs
import "./play.mjs";
import "./variants.mjs";
import "./keeping.mjs";
import "./live.mjs";
import "./looks.mjs";
