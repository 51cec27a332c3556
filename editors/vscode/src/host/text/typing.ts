import * as vscode from "vscode";
import type { Session } from "../session";

/** The arguments of VS Code's `type` command, and of those that compose a character. */
export interface Typed {
  text: string;
}

/** Each command is handed on to `default:` and its name, unless it is a play key. */
export type OnTyped = (command: string, typed: Typed) => unknown;

const COMMANDS = ["type", "replacePreviousChar", "compositionType"];

/**
 * Takes over typing while a sudoku's text is in sight. A key binding knows only which key was
 * pressed; this learns what it types, which depends on the layout.
 *
 * Only one extension can do so, and a Vim emulator has the better claim. The context key
 * `sudoku.typing` is then off, and package.json binds the digits instead.
 */
export function takeTyping(session: Session, onTyped: OnTyped): vscode.Disposable {
  let allowed = false;
  let taken: vscode.Disposable | undefined;
  /** The commands are kept while it runs, or VS Code would report them missing. */
  let warmUp: "due" | "running" | "done" = "due";

  function update() {
    const wanted = allowed && (warmUp === "running" || session.visibleTexts.length > 0);
    if (wanted === (taken !== undefined)) return;
    taken?.dispose();
    taken = wanted ? register(onTyped) : undefined;
    if (wanted && !taken) allowed = false;
    void vscode.commands.executeCommand("setContext", "sudoku.typing", taken !== undefined);
    if (!taken || warmUp !== "due") return;
    warmUp = "running";
    void vscode.commands.executeCommand("runCommands", WARM_UP).then(() => {
      warmUp = "done";
      update();
    });
  }

  void startKeymaps().then(() => {
    allowed = true;
    update();
  });
  const giveBack = () => void taken?.dispose();
  return vscode.Disposable.from(session.onDidChange(update), { dispose: giveBack });
}

/** VS Code holds back the first use of each command, which lets later keys overtake it. */
const WARM_UP = { commands: ["sudoku.key", { command: "type", args: { text: "" } }] };

/** Gives nothing if another extension has one of the commands. */
function register(onTyped: OnTyped): vscode.Disposable | undefined {
  const registered: vscode.Disposable[] = [];
  try {
    for (const name of COMMANDS) {
      registered.push(
        vscode.commands.registerCommand(name, (typed: Typed) => onTyped(name, typed)),
      );
    }
    return vscode.Disposable.from(...registered);
  } catch {
    vscode.Disposable.from(...registered).dispose();
    return undefined;
  }
}

/** A keymap that wants the typing would fail to start if it found it taken. */
function startKeymaps(): Promise<unknown> {
  const keymaps = vscode.extensions.all.filter(({ packageJSON }) =>
    (packageJSON as { categories?: string[] }).categories?.includes("Keymaps"),
  );
  return Promise.allSettled(keymaps.map((keymap) => keymap.activate() as Thenable<unknown>));
}
