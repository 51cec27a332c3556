import assert from "node:assert/strict";
import { test } from "node:test";
import { gridLines, linkPath, noteSpot, popupBox } from "../../board/grid/geometry.ts";
import { candidates, spacedGrid } from "./fixture.mjs";

test("the pop-up pad stays on the board and off its cell", () => {
  for (const cell of spacedGrid().cells) {
    const { x, y, width, height } = popupBox(cell, 9);
    assert.ok(x >= 0 && y >= 0 && x + width <= 9 && y + height <= 9, cell.name);
    assert.ok(x >= cell.column + 1 || x + width <= cell.column, cell.name);
  }
});

test("notes are laid out like a telephone's keys", () => {
  const [one, three, five, seven] = [1, 3, 5, 7].map((digit) => noteSpot(digit, spacedGrid()));
  assert.deepEqual([five.x.toFixed(2), five.y.toFixed(2)], ["0.50", "0.50"]);
  assert.ok(one.y === three.y && one.x < three.x && one.x === seven.x && one.y < seven.y);
});

test("thick lines follow the boxes that the server names, whatever their shape", () => {
  const houses = [{ kind: "box", cells: ["r1c1", "r1c2"] }];
  assert.equal(gridLines({ ...spacedGrid(), houses }).thick, "M2 0v1M0 1h1M1 1h1");
});

test("a link to a group ends at the group's nearest candidate", () => {
  const path = (to) => linkPath(spacedGrid(), { from: candidates("5r1c9"), to: candidates(to) });
  assert.match(path("5r1c3"), /^M8\.3\d+ 0\.5\d+Q.* 2\.6\d+ 0\.5\d+$/);
  assert.equal(path("5r1c1 5r1c3"), path("5r1c3"));
});
