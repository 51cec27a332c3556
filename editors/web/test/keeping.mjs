import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { cli, puzzle } from "../../test/support/native.mjs";
import { withDigits } from "../../test/support/tab.mjs";
import { becomes } from "../../test/support/wait.mjs";
import { linkTo, newVisitor, serve, visit } from "./site.mjs";

const small = (seed) => puzzle(seed, ["--size", "4"]);
const wins = (tab) => tab.find("[aria-label='Recent games'] tbody tr").count();

test("keeping: a game outlasts a reload, Back and its tab", async (t) => {
  const game = puzzle(10);
  const [a, b] = game.open;
  const { tab, site, visitor } = await visit(t, `#${game.givens}`);
  await tab.place(a);
  await tab.place(b);
  await becomes(() => tab.find(".timer").innerText(), /0:0[2-9]|0:[1-9]/);
  await tab.page.reload();
  await tab.gridIs(withDigits(game.givens, a, b));
  assert.doesNotMatch(await tab.find(".timer").innerText(), /0:00/);
  await tab.click("Undo");
  await tab.gridIs(withDigits(game.givens, a));
  await tab.page.goto("about:blank");
  await tab.page.goBack();
  await tab.gridIs(withDigits(game.givens, a));
  await tab.page.close();
  await (await visitor.open(site.address)).gridIs(withDigits(game.givens, a));
});

test("keeping: two tabs play one game to one win, and then each its own", async (t) => {
  const [game, other] = [small(1), puzzle(11)];
  const { tab, site, visitor } = await visit(t, linkTo(game));
  await tab.gridIs(game.givens);
  const second = await visitor.open(site.address);
  for (const [index, cell] of game.open.entries()) {
    const turn = index % 2 ? tab : second;
    await turn.gridIs(withDigits(game.givens, ...game.open.slice(0, index)));
    await turn.place(cell);
  }
  for (const each of [tab, second]) await each.sees("#1");
  await second.page.goto(`${site.address}#${other.givens}`);
  await second.place(other.open[0]);
  await second.gridIs(withDigits(other.givens, other.open[0]));
  await tab.page.reload();
  await tab.gridIs(game.solution);
  await tab.click("New game");
  await becomes(() => tab.find(".removable").count(), 1);
  await tab.click("History");
  await becomes(() => wins(tab), 1);
});

test("keeping: the history goes to the command line and to another browser, once", async (t) => {
  const game = small(2);
  const { tab, site } = await visit(t, linkTo(game));
  for (const cell of game.open) await tab.place(cell);
  await tab.click("Play again", "History");
  const file = await tab.downloaded(() => tab.click("Export…"));
  const env = { SUDOKU_LSP_DATA: mkdtempSync(join(tmpdir(), "sudoku-web-")) };
  t.after(() => rmSync(env.SUDOKU_LSP_DATA, { recursive: true }));
  assert.match(cli(["history", "import", file], "", env), /1 puzzle/);
  assert.match(cli(["history", "import", file], "", env), /already/);
  assert.equal(JSON.parse(cli(["stats", "--json"], "", env)).best.length, 1);

  const back = {
    name: "back.json",
    mimeType: "text/plain",
    buffer: Buffer.from(cli(["history", "export"], "", env)),
  };
  const other = await (await newVisitor(t)).open(site.address);
  await other.click("History");
  for (const said of [/Added the games of 1 puzzle/, /already/]) {
    await other.upload("Import…", back);
    await other.sees(said);
    await becomes(() => wins(other), 1);
  }
});

const FAULTS = {
  denied: () => {
    for (const name of ["indexedDB", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException("The quota has been exceeded", "QuotaExceededError");
    };
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`keeping: storage that is ${name} gives one warning, and play goes on`, async (t) => {
    const [game, site, visitor] = [small(3), await serve(t), await newVisitor(t)];
    await visitor.context.addInitScript(fault);
    const tab = await visitor.open(site.address + linkTo(game));
    await tab.sees(/not keeping your games/);
    await tab.click("Close the notice");
    for (const cell of game.open) await tab.place(cell);
    await tab.sees("#1");
    assert.equal(await tab.find(".notices div").count(), 0);
  });
}

test("keeping: it can be installed, works offline, and takes a new version only between visits", async (t) => {
  const game = puzzle(12);
  const { tab, site, visitor } = await visit(t, `#${game.givens}`);
  await tab.place(game.open[0]);
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  const tools = await visitor.context.newCDPSession(tab.page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  const versionOf = ({ page }) => page.evaluate(() => document.scripts[0].src.split("?")[1]);
  const version = await versionOf(tab);
  site.change = (name, bytes) =>
    /html$|js$/.test(name) ? String(bytes).replaceAll(version, "next") : bytes;
  await tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await becomes(
    () => tab.page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)),
    true,
  );
  await tab.place(game.open[1]);
  await tab.gridIs(withDigits(game.givens, ...game.open.slice(0, 2)));
  assert.equal(await versionOf(tab), version);
  await tab.page.close();

  site.stop();
  await becomes(async () => {
    const later = await visitor.open(site.address);
    const found = await versionOf(later);
    await later.page.close();
    return found;
  }, "next");
  const offline = await visitor.open(site.address);
  await offline.gridIs(withDigits(game.givens, ...game.open.slice(0, 2)));
  await offline.click("Hint");
  await offline.button("Explain").waitFor();
});
