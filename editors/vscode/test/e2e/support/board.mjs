// The board of the window.

import { ide } from "./ide.mjs";
import { becomes } from "../../../../test/support/wait.mjs";

export const board = {
  find: (selector, options) => board.frame().locator(selector, options),
  frame: () => ide.page.frameLocator("iframe.webview.ready:visible").frameLocator("#active-frame"),
  cell: ({ name }) => board.find(`#${name}`),
  button: (name) => board.frame().getByRole("button", { name, exact: true }),
  key: (digit) => board.find(".pad").getByRole("button", { name: new RegExp(`^${digit},`) }),
  heading: (name) => board.frame().getByRole("heading", { name, exact: true }),
  label: (cell) => board.cell(cell).locator(".unseen").textContent(),
  notes: (cell) => board.cell(cell).locator(".note").allTextContents(),

  /** A cell as the file writes it. */
  text: (cell) =>
    board.cell(cell).evaluate((element) => {
      const all = (selector) =>
        [...element.querySelectorAll(selector)].map((e) => e.textContent).join("");
      const [notes, corner] = [all(".note"), all(".corners")];
      return all(".value") + (notes && `[${notes}]`) + (corner && `{${corner}}`);
    }),

  grid: () =>
    board
      .find("[role=gridcell]")
      .evaluateAll((cells) =>
        cells.map((cell) => cell.querySelector(".value")?.textContent ?? ".").join(""),
      ),

  async open(text) {
    await ide.open(text);
    await board.show();
  },

  /** Goes from the text to the board, and waits until it has the keys. */
  async show() {
    await ide.page
      .locator(".editor-group-container.active")
      .getByRole("button", { name: /^Show the Board/ })
      .click();
    await board.ready();
  },

  ready: () => board.find("[data-focus]:focus").waitFor(),

  async click(...names) {
    for (const name of names) await board.button(name).click();
  },

  async place(cell, digit) {
    await board.cell(cell).click();
    await board.key(digit).click();
  },

  /** Turns an option on, by its label and the name of its setting. */
  async turnOn(label, setting) {
    await board.click("Options");
    await board
      .frame()
      .getByRole("switch", { name: new RegExp(`^${label}`) })
      .click();
    await becomes(() => ide.settings()[`sudoku.board.${setting}`], true);
    await board.click("Close Options");
  },
};
