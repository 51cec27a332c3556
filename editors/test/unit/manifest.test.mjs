import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { OPTIONS } from "../../shared/bridge.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const { contributes } = JSON.parse(read("../../vscode/package.json"));
const settings = contributes.configuration.properties;
const manual = read("../../../docs/vscode.md");

test("the manual names every command and setting", () => {
  const names = [...contributes.commands.map(({ command }) => command), ...Object.keys(settings)];
  assert.deepEqual(
    names.filter((name) => !manual.includes(`\`${name}\``)),
    [],
  );
});

test("each of the board's options is a setting, and only the timer starts on", () => {
  const on = OPTIONS.filter((name) => settings[`sudoku.${name}`].default);
  assert.deepEqual(on, ["showTimer"]);
});
