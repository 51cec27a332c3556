import assert from "node:assert/strict";
import { test } from "node:test";
import { puzzle, startRelay } from "../../test/support/native.mjs";
import { phone, withDigits } from "../../test/support/tab.mjs";
import { becomes } from "../../test/support/wait.mjs";
import { linkTo, newVisitor } from "./site.mjs";

/** A host at a desk, and a guest on a phone who follows the link. */
async function openRoom(t, game, mode) {
  const relay = await startRelay(t);
  const host = await (await newVisitor(t)).open(`${relay.address}/${linkTo(game)}`);
  await host.click("More", "Host this puzzle…", mode, "OK");
  await host.sees("Link copied");
  const guest = await (
    await newVisitor(t, { ...phone(360, 700), colorScheme: "dark" })
  ).open(await host.clipboard());
  return { relay, host, guest };
}

const players = (tab) => tab.find(".players").innerText();

test("live: a race, from its lobby to a rematch", async (t) => {
  const game = puzzle(1, ["--size", "4", "--variant", "killer"]);
  const { host, guest } = await openRoom(t, game, "Race Each player has their own grid");
  await guest.page.getByLabel("Your name").fill("<i>Guest</i>");
  await guest.click("Save");
  await becomes(() => players(host), /Player 1\s+\(you\)\s+here\s+<i>Guest<\/i>/);
  assert.equal(await guest.find("[data-rule]").count(), 0);
  await host.inspect("live-lobby");
  await guest.inspect("live-lobby-phone");
  await host.click("Start the race");
  await guest.find(".countdown").waitFor();
  await guest.place(game.open[0]);
  await becomes(() => players(host), new RegExp(`Guest</i>\\s+${game.open.length - 1} left`));
  assert.equal(await host.grid(), game.givens);
  await host.inspect("live-race");
  await guest.inspect("live-race-phone");
  for (const tab of [guest, host])
    for (const cell of game.open) if (tab === host || cell !== game.open[0]) await tab.place(cell);
  await becomes(() => players(guest), /1st in \d+:\d\d, no help[^]*2nd in/);
  await guest.inspect("live-result-phone");
  await host.click("Rematch");
  await guest.sees("A rematch is on offer");
  assert.equal(await guest.grid(), game.solution);
  await guest.click("Review");
  await guest.find(".timeline").waitFor();
  await guest.click("Back", "Rematch");
  await becomes(() => players(host), /Guest<\/i>\s+here/);
});

test("live: a shared grid outlasts its relay, and Undo takes back one's own digit", async (t) => {
  const game = puzzle(20);
  const [a, b, c, d] = game.open;
  const { relay, host, guest } = await openRoom(t, game, "Together Everyone shares one grid");
  await host.place(a);
  await guest.gridIs(withDigits(game.givens, a));
  await guest.place(b);
  await host.gridIs(withDigits(game.givens, a, b));
  await host.find(`#${b.name}[data-player]`).waitFor();
  await host.inspect("live-together");
  await host.click("Undo");
  await guest.gridIs(withDigits(game.givens, b));

  await relay.stop();
  await host.sees("Together: offline");
  await host.place(c);
  await guest.place(d);
  await startRelay(t, new URL(relay.address).port);
  for (const tab of [host, guest]) await tab.gridIs(withDigits(game.givens, b, c, d));
  await guest.page.reload();
  await host.place(a);
  await guest.gridIs(withDigits(game.givens, a, b, c, d));
});
