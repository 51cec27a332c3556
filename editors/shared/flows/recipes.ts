// Asking what kind of puzzle to start.

import type { Catalog, Move } from "../protocol";
import { fillIn, line, oneOf, someOf } from "./form";
import { heading, pick, pickNamed, type Choice } from "./questions";

export async function pickPuzzle(catalog: Catalog): Promise<Move | undefined> {
  type Chosen = Move | (() => Promise<Move | undefined>);
  const levels = catalog.difficulties
    .toSorted((a, b) => Number(b.id === "normal") - Number(a.id === "normal"))
    .map(({ id, name }): Choice<Move> => ({ label: name, value: { move: "new", difficulty: id } }));
  const chosen = await pick<Chosen>("New puzzle", [
    ...levels,
    { label: "Daily puzzle", value: { move: "new", daily: true } },
    {
      label: "Custom…",
      description: "Levels, rating, technique and symmetry",
      value: () => pickCustom(catalog),
    },
    {
      label: "Variant or other size…",
      description: "Killer, thermo, 6×6 and more",
      value: () => pickVariant(catalog),
    },
    heading("By clues"),
    ...[30, 40, 50].map((blanks): Choice<Move> => ({
      label: `${blanks} blanks`,
      value: { move: "new", blanks },
    })),
    { label: "Minimal", description: "No clue to spare", value: { move: "new", minimal: true } },
    heading("More"),
    { label: "Practise a technique…", value: () => pickPractice(catalog) },
    { label: "Blank grid", description: "Type in or set a puzzle", value: { move: "blank" } },
    { label: "Zen", description: "No clues and no clock", value: { move: "zen" } },
  ]);
  return typeof chosen === "function" ? chosen() : chosen;
}

export async function pickPractice(catalog: Catalog): Promise<Move | undefined> {
  const technique = await pickNamed("Practise a technique", catalog.techniques);
  return technique && { move: "new", technique: technique.id };
}

export async function pickCustom(catalog: Catalog): Promise<Move | undefined> {
  const wanted = await fillIn("Custom puzzle", "Make the puzzle", () => [
    someOf("Levels", [recipe, "difficulties"], catalog.difficulties, "Any"),
    line("Rating", [recipe, "rating"], "A number or a range, such as 7.0-7.5", "Any"),
    oneOf("Technique", [recipe, "technique"], catalog.techniques, "Any"),
    oneOf("Symmetry", [recipe, "symmetry"], catalog.symmetries, "The usual"),
  ]);
  return wanted ? recipe : undefined;
}

export async function pickVariant(catalog: Catalog): Promise<Move | undefined> {
  const wanted = await fillIn("Variant", "Make the puzzle", () => [
    someOf("Rules", [variant, "variants"], catalog.variants, "None"),
    oneOf("Size", [variant, "size"], catalog.sizes),
    oneOf("Level", [variant, "difficulty"], catalog.difficulties, "Any"),
  ]);
  return wanted ? variant : undefined;
}

/** These stay for the next time, so that a refused request can be mended. */
const variant: Move = { move: "new", size: "9" };
const recipe: Move = { move: "new" };
