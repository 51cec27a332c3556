import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { createMessageConnection } from "vscode-jsonrpc/node";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import { ide } from "./support/ide.mjs";

const repository = resolve(import.meta.dirname, "../../../..");

test("grammar: TextMate and the parser find the same cells in the project's fixtures", async (t) => {
  const [grammar, server] = [await loadGrammar(), await startServer(t)];
  const fixtures = join(repository, "tests/fixtures");
  const files = readdirSync(fixtures).filter((name) => name.endsWith(".sudoku"));
  assert.ok(files.length > 0, "the project has no fixtures");
  for (const file of files) {
    // VS Code takes a byte order mark off before a grammar or a server sees the text.
    const text = readFileSync(join(fixtures, file), "utf8").replace(/^\ufeff/, "");
    const lines = text.split(/\r\n|\r|\n/);
    assert.deepEqual(
      colouredCells(grammar, lines),
      await parsedCells(server, file, text, lines),
      file,
    );
  }
});

async function loadGrammar() {
  const wasm = createRequire(import.meta.url).resolve("vscode-oniguruma/release/onig.wasm");
  await oniguruma.loadWASM(readFileSync(wasm));
  const source = readFileSync(join(repository, "grammars/textmate/sudoku.tmLanguage.json"), "utf8");
  const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: () => JSON.parse(source),
  });
  return registry.loadGrammar("source.sudoku");
}

async function startServer(t) {
  const env = { ...process.env, SUDOKU_LSP_DATA: join(ide.home, "grammar-data") };
  const child = spawn(ide.server, { env });
  const server = createMessageConnection(child.stdout, child.stdin);
  t.after(() => child.kill());
  server.listen();
  await server.sendRequest("initialize", { capabilities: {} });
  await server.sendNotification("initialized", {});
  return server;
}

/** Each line with only the characters that the grammar colours as cells. */
function colouredCells(grammar, lines) {
  let stack = textmate.INITIAL;
  return lines.map((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, stack);
    stack = ruleStack;
    const cells = tokens.filter(({ scopes }) =>
      /\.(digit|blank|candidates|corner-marks)\./.test(scopes.at(-1)),
    );
    return only(
      line,
      cells.map(({ startIndex, endIndex }) => [startIndex, endIndex]),
    );
  });
}

/** Each line with only the characters that the server reads as cells. */
async function parsedCells(server, file, text, lines) {
  const uri = `untitled:${file}`;
  const textDocument = { uri, text, languageId: "sudoku", version: 1 };
  await server.sendNotification("textDocument/didOpen", { textDocument });
  const spans = lines.map(() => []);
  for (let position = { line: 0, character: 0 }; position;) {
    const { cells, puzzle } = await server.sendRequest("sudoku/state", { uri, position });
    for (const { start, end } of cells.flatMap(({ range }) => range ?? [])) {
      spans[start.line].push([start.character, end.character]);
    }
    position = puzzle?.next;
  }
  return lines.map((line, index) => only(line, spans[index]));
}

function only(line, spans) {
  const kept = (at) => spans.some(([start, end]) => start <= at && at < end);
  return line
    .replace(/./g, (character, at) => (kept(at) ? character.trim() || " " : " "))
    .trimEnd();
}
