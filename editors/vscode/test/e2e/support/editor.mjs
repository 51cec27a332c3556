// The text editor of the window.

import { ide } from "./ide.mjs";
import { cellsOf, FIRST_ROW } from "./puzzles.mjs";
import { becomes } from "../../../../test/support/wait.mjs";

export const editor = {
  find: (selector) => ide.page.locator(`.editor-instance .monaco-editor ${selector}`),

  text: () =>
    editor.find(".view-lines > .view-line").evaluateAll((lines) =>
      lines
        .toSorted((a, b) => a.offsetTop - b.offsetTop)
        .map((line) => line.textContent.replaceAll("\u00a0", " "))
        .join("\n"),
    ),

  cells: async () => cellsOf(await editor.text()),
  grid: async () => (await editor.cells()).join(""),
  cursor: () =>
    ide.page
      .locator('[id="status.editor.selection"]')
      .innerText()
      .then((text) => text.trim()),

  /** How many decorations of the extension's have this CSS property set. */
  marks: (property) =>
    editor
      .find(".view-overlays [class*=TextEditorDecorationType]")
      .evaluateAll(
        (marks, name) =>
          marks.filter(
            (mark) => !["none", "rgba(0, 0, 0, 0)"].includes(getComputedStyle(mark)[name]),
          ).length,
        property,
      ),

  /** What is written after the lines, and the pictures that are drawn over them. */
  captions: () =>
    editor
      .find(".view-line [class*=TextEditorDecorationType]")
      .evaluateAll((spans) =>
        spans
          .map(
            (span) =>
              getComputedStyle(span, "::after").content +
              getComputedStyle(span, "::before").content +
              getComputedStyle(span, "::before").backgroundImage,
          )
          .join("\n"),
      ),

  /** Puts the cursor at a line and column, from 1, and waits until it is on a cell or is not. */
  async goTo(line, column, onCell) {
    await ide.press("Control+g");
    await ide.page.locator(".quick-input-box input").fill(`:${line}:${column}`);
    await ide.page.locator(".quick-input-list", { hasText: `line ${line}` }).waitFor();
    await ide.press("Enter");
    await becomes(editor.cursor, `Ln ${line}, Col ${column}`);
    await becomes(() => editor.marks("outlineStyle"), onCell ? 1 : 0);
  },

  /** Clicks on a cell of a framed grid. */
  async click({ index }) {
    const { x, y } = await editor.find(".view-lines").evaluate((lines, index) => {
      const rows = [...lines.children].filter((line) => line.textContent.startsWith("|"));
      const row = rows.toSorted((a, b) => a.offsetTop - b.offsetTop)[Math.floor(index / 9)];
      let offset = [...row.textContent.matchAll(/[^|\s]+/g)][index % 9].index;
      const texts = document.createTreeWalker(row, NodeFilter.SHOW_TEXT);
      while (offset >= texts.nextNode().length) offset -= texts.currentNode.length;
      const range = new Range();
      range.setStart(texts.currentNode, offset);
      range.setEnd(texts.currentNode, offset + 1);
      const { left, top, height } = range.getBoundingClientRect();
      return { x: left + 2, y: top + height / 2 };
    }, index);
    await ide.page.mouse.click(x, y);
  },

  /** Opens a game's file with the cursor on a cell. */
  async open(text, { index } = { index: 0 }) {
    await ide.open(text);
    const framed = (n) => n + Math.floor(n / 3);
    await editor.goTo(FIRST_ROW + framed(Math.floor(index / 9)), 3 + 2 * framed(index % 9), true);
  },
};
