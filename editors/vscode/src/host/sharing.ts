import { homedir } from "node:os";
import { posix } from "node:path";
import * as vscode from "vscode";
import type { Catalog, Export, ExportOptions, Format } from "../shared/protocol";
import { fillIn, line, oneOf, toggle } from "./form";
import { notify } from "./notify";
import { pick, pickNamed } from "./pickers";
import type { View } from "./view";

export async function copyAs(view: View, catalog: Catalog): Promise<void> {
  const format = await pickNamed(
    "Copy as",
    catalog.formats.filter(({ binary, id }) => !binary && id !== CHALLENGE),
  );
  const options = format && (await askOptions(view, catalog, format));
  if (options) await copy(view, options, `Copied as ${format.name}.`);
}

export function copyChallenge(view: View): Promise<void> {
  return copy(view, { format: CHALLENGE }, "Challenge code copied. Send it to a friend.");
}

export async function exportFile(view: View, catalog: Catalog): Promise<void> {
  const format = await pickNamed(
    "Export as",
    catalog.formats.filter(({ id }) => id !== CHALLENGE),
  );
  const saved = format && (await save(view, catalog, format));
  if (saved) view.report({ ok: true, message: saved.message });
}

/** VS Code cannot print, so this saves a PDF and offers it to the system's viewer. */
export async function print(view: View, catalog: Catalog, preset?: ExportOptions): Promise<void> {
  const pdf = catalog.formats.find(({ id }) => id === "pdf");
  const saved = pdf && (await save(view, catalog, pdf, preset));
  if (!saved) return;
  // A viewer on this computer cannot open a file on a remote one.
  const local = vscode.env.remoteName === undefined;
  if (local) await vscode.env.openExternal(saved.uri);
  notify("info", `${saved.message} Print it from a PDF viewer.`);
}

export const BOOKLET: ExportOptions = { all: true, booklet: true, solutions: true };

const CHALLENGE = "challenge";

async function copy(view: View, options: ExportOptions, done: string): Promise<void> {
  const written = await write(view, options);
  if (!written) return;
  await vscode.env.clipboard.writeText(written.text ?? "");
  view.report({ ok: true, message: withLosses(done, written) });
}

async function save(view: View, catalog: Catalog, format: Format, preset?: ExportOptions) {
  const options = await askOptions(view, catalog, format, preset);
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
  if (written.warnings.length > 1) offerWarnings(written.warnings);
  return { uri, message: withLosses(`Saved ${posix.basename(uri.path)}.`, written) };
}

async function write(view: View, options: ExportOptions): Promise<Export | undefined> {
  const written = await view.game.queue.run(() => view.game.ask("sudoku/export", options));
  if (written?.ok === false) view.report(written);
  return written?.ok ? written : undefined;
}

function offerWarnings(warnings: string[]): void {
  notify("warning", `The pages have ${warnings.length} flaws.`, {
    "List Them": async () => {
      const list = await vscode.workspace.openTextDocument({ content: warnings.join("\n") });
      await vscode.window.showTextDocument(list);
    },
  });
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
async function askOptions(view: View, catalog: Catalog, format: Format, preset?: ExportOptions) {
  const puzzles = (await view.game.current()).puzzle?.count ?? 1;
  const which = ["This puzzle", `All ${puzzles}`];
  if (format.paged) return askPages(catalog, format, puzzles > 1 ? which : undefined, preset);
  const choices = which.map((label, index) => ({ label, value: index === 1 }));
  const all = puzzles > 1 && (await pick("Which puzzles", choices));
  return all === undefined ? undefined : { format: format.id, all };
}

async function askPages(
  { papers, layouts }: Catalog,
  format: Format,
  which: string[] | undefined,
  preset: ExportOptions = {},
): Promise<ExportOptions | undefined> {
  stationery.paper ??= papers[0]?.id;
  stationery.layout ??= layouts[0]?.id;
  const options = { ...preset, format: format.id };
  const wanted = await fillIn("Pages", `Save the ${format.name}`, () => [
    ...(which ? [toggle("Puzzles", [options, "all"], which)] : []),
    toggle("Binding", [options, "booklet"], ["Loose sheets", "Booklet, with a section a level"]),
    ...(options.booklet
      ? [
          line("Title", [options, "title"], "For the cover", "None"),
          line("Author", [options, "author"], "For the cover", "None"),
        ]
      : []),
    oneOf("Paper", [stationery, "paper"], papers),
    oneOf("Layout", [stationery, "layout"], layouts),
    toggle("Solutions", [options, "solutions"]),
  ]);
  if (!wanted) return undefined;
  const { perPage, largePrint } = layouts.find(({ id }) => id === stationery.layout) ?? {};
  // A title would make a booklet of loose sheets.
  if (!options.booklet) options.title = options.author = undefined;
  return { solutions: false, ...options, paper: stationery.paper, perPage, largePrint };
}

/** These stay for the next time. */
const stationery: { paper?: string; layout?: string } = {};
