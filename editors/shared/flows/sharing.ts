// Puzzles and the history, on their way out and in.

import type { Catalog, Export, ExportOptions, Format } from "../protocol";
import type { Desk } from "./desk";
import { fillIn, line, oneOf, toggle } from "./form";
import { pick, pickNamed } from "./questions";

export async function copyAs(desk: Desk): Promise<void> {
  const { formats } = await desk.catalog();
  const format = await pickNamed(
    "Copy as",
    formats.filter(({ binary, id }) => !binary && id !== CHALLENGE),
  );
  const options = format && (await askOptions(desk, format));
  if (options) await copy(desk, options, `Copied as ${format.name}.`);
}

export function copyChallenge(desk: Desk): Promise<void> {
  return copy(desk, { format: CHALLENGE }, "Challenge code copied. Send it to a friend.");
}

export function copyLink(desk: Desk): Promise<void> {
  return copy(desk, { format: LINK }, "Link copied. It opens this puzzle in a browser.");
}

export async function exportFile(desk: Desk): Promise<void> {
  const { formats } = await desk.catalog();
  const format = await pickNamed(
    "Export as",
    formats.filter(({ id }) => id !== CHALLENGE && id !== LINK),
  );
  if (format) await save(desk, format);
}

/** Neither VS Code nor a page can print a PDF itself. */
export async function print(desk: Desk, preset: ExportOptions = {}): Promise<void> {
  const pdf = (await desk.catalog()).formats.find(({ id }) => id === "pdf");
  if (pdf) await save(desk, pdf, preset);
}

export async function exportHistory(desk: Desk): Promise<void> {
  const written = await desk.request("sudoku/exportHistory", {});
  if (!written.ok) return desk.report(written);
  const { extension } = written;
  const name = await desk.save({
    title: "Export the history",
    name: "sudoku-history",
    extension,
    bytes: bytesOf(written),
  });
  if (name) desk.report({ ok: true, message: `Saved ${name}.` });
}

export async function importHistory(desk: Desk): Promise<void> {
  const text = await desk.read("Import a history");
  if (text !== undefined) desk.report(await desk.request("sudoku/importHistory", { text }));
}

const CHALLENGE = "challenge";
const LINK = "link";

async function copy(desk: Desk, options: ExportOptions, done: string): Promise<void> {
  const written = await write(desk, options);
  if (written && (await desk.copy(written.text ?? "")))
    desk.report({ ok: true, message: withLosses(done, written) });
}

/** With a preset, it is for printing. */
async function save(desk: Desk, format: Format, preset?: ExportOptions): Promise<void> {
  const options = await askOptions(desk, format, preset);
  const written = options && (await write(desk, options));
  if (!written) return;
  const [{ extension, warnings }, isToPrint] = [written, preset !== undefined];
  const name = await desk.save({
    title: `Export as ${format.name}`,
    extension,
    bytes: bytesOf(written),
    isToPrint,
    warnings,
  });
  const advice = isToPrint ? " Print it from a PDF viewer." : "";
  if (name) desk.report({ ok: true, message: withLosses(`Saved ${name}.${advice}`, written) });
}

async function write(desk: Desk, options: ExportOptions): Promise<Export | undefined> {
  const written = await desk.ask("sudoku/export", options);
  if (written?.ok === false) desk.report(written);
  return written?.ok ? written : undefined;
}

function bytesOf({ base64, text }: Export): Uint8Array<ArrayBuffer> {
  if (base64 === null) return new TextEncoder().encode(text ?? "");
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

function withLosses(done: string, { message }: Export): string {
  return message === null ? done : `${done} ${message}`;
}

/** Asks only what applies to this format and this document. */
async function askOptions(desk: Desk, format: Format, preset?: ExportOptions) {
  const puzzles = format.id === LINK ? 1 : ((await desk.current()).puzzle?.count ?? 1);
  const which = ["This puzzle", `All ${puzzles}`];
  if (format.paged)
    return askPages(await desk.catalog(), format, puzzles > 1 ? which : undefined, preset);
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
