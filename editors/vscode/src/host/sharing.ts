import { homedir } from "node:os";
import { posix } from "node:path";
import * as vscode from "vscode";
import type { Export, ExportOptions, Format } from "../shared/protocol";
import { count } from "../shared/words";
import { notify } from "./notify";
import { pick, pickNamed } from "./pickers";
import type { View } from "./view";

export async function copyAs(view: View, formats: Format[]): Promise<void> {
  const format = await pickNamed(
    "Copy as",
    formats.filter(({ binary, id }) => !binary && id !== CHALLENGE),
  );
  const options = format && (await askOptions(view, format));
  if (options) await copy(view, options, `Copied as ${format.name}.`);
}

export function copyChallenge(view: View): Promise<void> {
  return copy(view, { format: CHALLENGE }, "Challenge code copied. Send it to a friend.");
}

export async function exportFile(view: View, formats: Format[]): Promise<void> {
  const format = await pickNamed(
    "Export as",
    formats.filter(({ id }) => id !== CHALLENGE),
  );
  const saved = format && (await save(view, format));
  if (saved) view.report({ ok: true, message: saved.message });
}

/** VS Code cannot print, so this saves a PDF and offers it to the system's viewer. */
export async function print(view: View, formats: Format[]): Promise<void> {
  const pdf = formats.find(({ id }) => id === "pdf");
  const saved = pdf && (await save(view, pdf));
  if (!saved) return;
  // A viewer on this computer cannot open a file on a remote one.
  const local = vscode.env.remoteName === undefined;
  if (local) await vscode.env.openExternal(saved.uri);
  notify("info", `${saved.message} Print it from a PDF viewer.`);
}

const CHALLENGE = "challenge";

async function copy(view: View, options: ExportOptions, done: string): Promise<void> {
  const written = await write(view, options);
  if (!written) return;
  await vscode.env.clipboard.writeText(written.text ?? "");
  view.report({ ok: true, message: withLosses(done, written) });
}

async function save(view: View, format: Format) {
  const options = await askOptions(view, format);
  const written = options && (await write(view, options));
  if (!written) return undefined;
  const defaultUri = suggestedFile(view.game.document, written.extension);
  const uri = await vscode.window.showSaveDialog({ title: `Export as ${format.name}`, defaultUri });
  if (!uri) return undefined;
  const { base64, text } = written;
  await vscode.workspace.fs.writeFile(
    uri,
    format.binary ? Buffer.from(base64 ?? "", "base64") : Buffer.from(text ?? ""),
  );
  return { uri, message: withLosses(`Saved ${posix.basename(uri.path)}.`, written) };
}

async function write(view: View, options: ExportOptions): Promise<Export | undefined> {
  const written = await view.game.queue.run(() => view.game.ask("sudoku/export", options));
  if (written?.ok === false) view.report(written);
  return written?.ok ? written : undefined;
}

function withLosses(done: string, { message }: Export): string {
  return message === null ? done : `${done} ${message}`;
}

function suggestedFile({ uri, isUntitled }: vscode.TextDocument, extension: string): vscode.Uri {
  const { name, ext } = posix.parse(uri.path);
  const folder = isUntitled ? vscode.Uri.file(homedir()) : vscode.Uri.joinPath(uri, "..");
  const suffix = ext === `.${extension}` ? "-copy" : "";
  return vscode.Uri.joinPath(folder, `${name}${suffix}.${extension}`);
}

/** Asks only what applies to this format and this document. */
async function askOptions(view: View, format: Format): Promise<ExportOptions | undefined> {
  const puzzles = (await view.game.current()).puzzle?.count ?? 1;
  const all =
    puzzles > 1 &&
    (await pick("Which puzzles", [
      { label: "This puzzle", value: false },
      { label: `All ${puzzles}`, value: true },
    ]));
  if (all === undefined) return undefined;
  if (!format.paged) return { format: format.id, all };

  const paper = await pick<"a4" | "letter">("Paper", [
    { label: "A4", value: "a4" },
    { label: "Letter", value: "letter" },
  ]);
  if (paper === undefined) return undefined;
  const layouts = [1, 2, 4, 6].map((n) => ({ label: `${count(n, "puzzle")} to a page`, value: n }));
  const perPage = await pick("Layout", layouts);
  if (perPage === undefined) return undefined;
  const solutions = await pick("Solutions", [
    { label: "Without solutions", value: false },
    { label: "With solution pages", value: true },
  ]);
  return solutions === undefined
    ? undefined
    : { format: format.id, all, paper, perPage, solutions };
}
