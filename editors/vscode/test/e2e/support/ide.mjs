import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { launchBrowser } from "../../../../test/support/browser.mjs";
import { launchCodeServer } from "./launch.mjs";
import { becomes, eventually, PATIENCE_MS } from "../../../../test/support/wait.mjs";

const STARTUP_MS = 300_000;
const WINDOW = { width: 1200, height: 800 };

const QUIET = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.tips.enabled": false,
  "workbench.reduceMotion": "on",
  "workbench.editor.enablePreview": false,
  "workbench.colorTheme": "Dark Modern",
  "chat.disableAIFeatures": true,
  "editor.cursorBlinking": "solid",
  "files.autoSave": "off",
  "editor.lightbulb.enabled": "off",
  "git.enabled": false,
  "keyboard.dispatch": "keyCode",
  "telemetry.telemetryLevel": "off",
  "extensions.autoUpdate": false,
  "extensions.autoCheckUpdates": false,
};

/** A VS Code window, driven as a user would drive it. */
class Ide {
  #files = 0;

  /** `always` holds settings that no test changes. */
  async start(always = {}) {
    this.always = { ...QUIET, ...always };
    this.home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "sudoku-e2e-")));
    this.folder = join(this.home, "puzzles");
    for (const folder of ["puzzles/.vscode", "user/User"])
      fs.mkdirSync(join(this.home, folder), { recursive: true });
    fs.writeFileSync(this.#settingsFile, JSON.stringify(this.always));
    this.codeServer = await launchCodeServer(this.home);
    this.browser = await launchBrowser();
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await this.browser.newContext({ viewport: WINDOW, permissions });
    context.setDefaultTimeout(STARTUP_MS);
    this.page = await context.newPage();
    await this.page.goto(`http://${this.codeServer.host}/?folder=${this.folder}`);
    await this.page.locator(".explorer-folders-view").waitFor({ state: "attached" });
    // This is among the last things to appear.
    await this.page.locator('[id="status.problems"]').waitFor();
    context.setDefaultTimeout(PATIENCE_MS);
    await this.command("View: Close Primary Side Bar");
  }

  async stop() {
    await this.browser?.close();
    this.codeServer?.stop();
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Leaves the window as the next test expects it, however the last one ended. */
  async tidy(name) {
    if (!this.page) return;
    await this.screenshot(name.replace(/\W+/g, "-"));
    await this.page.setViewportSize(WINDOW);
    await this.press("Escape");
    const tabs = this.page.locator(".tabs-container .tab");
    for (let open = await tabs.count(); open > 0; open = await tabs.count()) {
      await this.command("View: Revert and Close Editor");
      await becomes(async () => (await tabs.count()) < open, true);
    }
    await this.configure({});
    await this.clearToasts();
  }

  async screenshot(name) {
    const folder = process.env.SUDOKU_TEST_SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: join(folder, `${name}.png`) });
  }

  async clearToasts() {
    if (await this.toasts.count()) await this.command("Notifications: Clear All Notifications");
  }

  get server() {
    const extensions = join(this.home, "extensions");
    const ours = fs.readdirSync(extensions).find((name) => name.startsWith("sudoku-lsp.sudoku"));
    return join(extensions, ours, "server", "sudoku-lsp");
  }

  get toasts() {
    return this.page.locator(".notification-toast");
  }

  /** Replaces the user's settings. */
  async configure(settings) {
    const [wanted, now, spare] = [
      { ...this.always, ...settings },
      this.settings(),
      "editor.minimap.enabled",
    ];
    delete now[spare];
    if (isDeepStrictEqual(now, wanted)) return;
    fs.writeFileSync(this.#settingsFile, JSON.stringify({ ...wanted, [spare]: "unread" }));
    // code-server does not watch the file, but reads it again when it changes a setting itself.
    await this.command("View: Toggle Minimap");
    await becomes(() => this.settings()[spare] === "unread", false);
  }

  settings() {
    return JSON.parse(fs.readFileSync(this.#settingsFile, "utf8"));
  }

  get #settingsFile() {
    return join(this.home, "user/User/settings.json");
  }

  /** Opens a new file, and waits until the extension has read it. */
  async open(text, name = `game-${(this.#files += 1)}.sudoku`) {
    await this.openOnly(text, name);
    await becomes(() => this.status(), /./);
  }

  async openOnly(text, name) {
    this.file = join(this.folder, name);
    fs.writeFileSync(this.file, text);
    await this.#quickOpen(this.file, name);
    await this.page
      .locator(".editor-group-container.active .tab.active", { hasText: name })
      .waitFor();
  }

  command(title) {
    return this.#quickOpen(`>${title}`, title);
  }

  /** Chooses from the picker that is open, or about to. */
  async choose(label) {
    const row = this.page.locator(".quick-input-list .monaco-list-row:visible");
    await row
      .filter({ has: this.page.getByText(label, { exact: true }) })
      .first()
      .click();
  }

  /** Fills in the input box with this title. */
  async answer(title, text) {
    await this.page.locator(".quick-input-title:visible", { hasText: title }).waitFor();
    await this.page.locator(".quick-input-box input").fill(text);
    await this.press("Enter");
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Sends digits and arrows without waiting for the page to take any of them. */
  async burst(keys) {
    const session = await this.page.context().newCDPSession(this.page);
    const events = keys.flatMap((key) => {
      const digit = /^\d$/.test(key);
      const windowsVirtualKeyCode = digit ? key.charCodeAt(0) : ARROW_CODES[key];
      const event = { key, code: digit ? `Digit${key}` : key, windowsVirtualKeyCode };
      return [
        { ...event, type: "keyDown", text: digit ? key : undefined },
        { ...event, type: "keyUp" },
      ];
    });
    await Promise.all(events.map((event) => session.send("Input.dispatchKeyEvent", event)));
    await session.detach();
  }

  async status() {
    const texts = await this.page.locator('[id="sudoku-lsp.sudoku.status"]').allInnerTexts();
    return texts.join().trim();
  }

  toast(text) {
    return this.toasts.filter({ hasText: text }).first();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** The file on disk, after saving. */
  async saved() {
    await this.press("Control+s");
    await this.page.locator(".editor-group-container.active .tab.active:not(.dirty)").waitFor();
    return fs.readFileSync(this.file, "utf8");
  }

  async #quickOpen(query, label) {
    const input = this.page.locator(".quick-input-box input");
    // Early in the window's life a key can go unheard, and a list can be out of date.
    await eventually(async () => {
      if (!(await input.isVisible())) await this.press("F1");
      await input.fill("", { timeout: 5000 });
      await input.fill(query, { timeout: 5000 });
      const row = this.page.locator(".quick-input-list .monaco-list-row:visible");
      await row
        .filter({ has: this.page.getByText(label, { exact: true }) })
        .first()
        .click({ timeout: 5000 });
    });
  }
}

const ARROW_CODES = { ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };

export const ide = new Ide();
