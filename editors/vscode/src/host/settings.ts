import * as vscode from "vscode";
import { OPTIONS, type Options } from "../../../shared/bridge";

interface Settings extends Options {
  "server.path": string;
  openWith: "text" | "board";
  playKeys: boolean;
  playerName: string;
  mistakes: "check" | "live";
  hover: boolean;
  relay: string;
  site: string;
}

/** A setting's value. The defaults are in package.json. */
export function setting<K extends keyof Settings>(name: K): Settings[K] {
  return section().get(name) as Settings[K];
}

export async function changeSetting<K extends keyof Settings>(name: K, value: Settings[K]) {
  // A user setting would have no effect under a workspace's.
  const inWorkspace = section().inspect(name)?.workspaceValue !== undefined;
  await section().update(name, value, !inWorkspace);
}

/** Calls back when the named setting changes, or any of them. */
export function onSetting(name: keyof Settings | "any", listener: () => unknown) {
  const key = name === "any" ? "sudoku" : `sudoku.${name}`;
  return vscode.workspace.onDidChangeConfiguration(
    (e) => e.affectsConfiguration(key) && listener(),
  );
}

export function boardOptions(): Options {
  return Object.fromEntries(OPTIONS.map((name) => [name, setting(name)])) as Options;
}

export function serverSettings(): Partial<Settings> {
  return {
    mistakes: setting("mistakes"),
    hover: setting("hover"),
    playerName: setting("playerName"),
    relay: setting("relay"),
    site: setting("site"),
  };
}

function section() {
  return vscode.workspace.getConfiguration("sudoku");
}
