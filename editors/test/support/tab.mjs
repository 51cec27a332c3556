import axe from "axe-core";
import assert from "node:assert/strict";
import { join } from "node:path";
import { becomes, PATIENCE_MS } from "./wait.mjs";

export const DESKTOP = { viewport: { width: 1200, height: 800 } };
export const phone = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
});

/** One visitor's browser. The test fails if a page throws, breaks its policy or asks another host. */
export async function visitor(test, browser, options = DESKTOP) {
  const context = await browser.newContext({
    permissions: ["clipboard-read", "clipboard-write"],
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
  );
  context.on(
    "request",
    (request) =>
      /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const open = async (address) => {
    const tab = new Tab(await context.newPage(), options.hasTouch);
    await tab.page.goto(address);
    return tab;
  };
  return { context, open };
}

/** The web page in one tab, used as a player would. */
class Tab {
  constructor(page, byTouch) {
    Object.assign(this, { page, byTouch });
  }

  find(selector, options) {
    return this.page.locator(selector, options);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(...names) {
    for (const name of names) await this.#hit(this.button(name));
  }

  async select({ name }) {
    await this.#hit(this.find(`#${name}`));
  }

  async place(cell, digit = cell.digit) {
    await this.select(cell);
    await this.#hit(this.find(".pad").getByRole("button", { name: new RegExp(`^${digit},`) }));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Fills in the dialog's one field. */
  async answer(text) {
    await this.find("dialog [name=text]").fill(text);
    await this.click("OK");
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  grid() {
    return this.find("[role=gridcell]").evaluateAll((cells) =>
      cells.map((cell) => cell.querySelector(".value")?.textContent ?? ".").join(""),
    );
  }

  gridIs(expected) {
    return becomes(() => this.grid(), expected);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The path of the file that `action` downloads. */
  async downloaded(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return download.path();
  }

  async upload(button, file) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.click(button),
    ]);
    await chooser.setFiles(file);
  }

  /** Checks that axe finds nothing and that nothing is too wide. It keeps a screenshot if asked to. */
  async inspect(name) {
    const folder = process.env.SUDOKU_TEST_SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: join(folder, `${name}.png`) });
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ resultTypes: ["violations"], preload: false }),
    );
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    assert.equal(found.join("\n"), "", name);
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    assert.ok(width <= this.page.viewportSize().width, `${name} is ${width} px wide`);
  }

  #hit(target) {
    return this.byTouch ? target.tap() : target.click();
  }
}

export function withDigits(grid, ...cells) {
  return cells.reduce(
    (before, { index, digit }) => before.slice(0, index) + digit + before.slice(index + 1),
    grid,
  );
}
