import * as vscode from "vscode";
import { Queue } from "../../../../shared/queue";
import type { Row } from "../../../../shared/wasm/server";
import { messageOf } from "../../../../shared/words";
import { notify } from "../notify";

/** A row, after the time at which it was written. */
type Entry = [number, ...Row];

/**
 * The history's rows in the extension's storage. Each run of the server has a file of its own, so
 * no window overwrites another's. Of the entries for one key, the latest holds.
 */
export class Journal {
  private readonly file: vscode.Uri;
  private readonly own = new Map<string, Entry>();
  /** When each key was last written, by any window. */
  private readonly times = new Map<string, number>();
  private readonly writes = new Queue();
  private hasWarned = false;

  constructor(private readonly folder: vscode.Uri) {
    this.file = vscode.Uri.joinPath(folder, `${crypto.randomUUID()}.json`);
  }

  async read(): Promise<Row[]> {
    const listing = this.attempt(async () => {
      await vscode.workspace.fs.createDirectory(this.folder);
      return vscode.workspace.fs.readDirectory(this.folder);
    });
    const files = ((await listing) ?? []).filter(([name]) => name.endsWith(".json"));
    const read = files.map(([name]) =>
      this.attempt(() => entriesOf(vscode.Uri.joinPath(this.folder, name))),
    );
    return this.newer((await Promise.all(read)).flatMap((entries) => entries ?? []));
  }

  write(rows: Row[]): void {
    for (const [key, value] of rows) {
      const time = Math.max(Date.now(), (this.times.get(key) ?? 0) + 1);
      this.times.set(key, time);
      this.own.set(key, [time, key, value]);
    }
    const bytes = () => new TextEncoder().encode(JSON.stringify([...this.own.values()]));
    void this.writes.run(() =>
      this.attempt(() => vscode.workspace.fs.writeFile(this.file, bytes())),
    );
  }

  written(): Promise<void> {
    return this.writes.run(() => undefined);
  }

  /** Calls back with what other windows write. */
  watch(onRows: (rows: Row[]) => void): vscode.Disposable {
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(this.folder, "*.json"),
    );
    const onWrite = async (file: vscode.Uri) => {
      // A file that is half written is reported again when it is whole.
      const entries = file.path === this.file.path ? [] : await entriesOf(file).catch(() => []);
      if (entries.length > 0) onRows(this.newer(entries));
    };
    return vscode.Disposable.from(
      watcher,
      watcher.onDidCreate(onWrite),
      watcher.onDidChange(onWrite),
    );
  }

  private newer(entries: Entry[]): Row[] {
    return entries
      .toSorted(([a], [b]) => b - a)
      .filter(([time, key]) => time > (this.times.get(key) ?? 0) && this.times.set(key, time))
      .map(([, ...row]) => row);
  }

  private async attempt<T>(action: () => PromiseLike<T>): Promise<T | undefined> {
    try {
      return await action();
    } catch (error) {
      const where = this.folder.toString(true);
      if (!this.hasWarned)
        notify(
          "warning",
          `The history in ${where} has a fault: ${messageOf(error)}. You can play on.`,
        );
      this.hasWarned = true;
      return undefined;
    }
  }
}

async function entriesOf(file: vscode.Uri): Promise<Entry[]> {
  const text = new TextDecoder().decode(await vscode.workspace.fs.readFile(file));
  return [...(JSON.parse(text) as Entry[])];
}
