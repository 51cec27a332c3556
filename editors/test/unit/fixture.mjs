/** The cells of an empty grid whose rows are written `. . . . . . . . .` from line 0. */
export function spacedGrid() {
  const cells = Array.from({ length: 81 }, (_, index) => {
    const [row, column] = [Math.floor(index / 9), index % 9];
    const span = (length) => ({
      start: { line: row, character: 2 * column },
      end: { line: row, character: 2 * column + length },
    });
    const name = `r${row + 1}c${column + 1}`;
    return { name, row, column, range: span(1), area: span(column === 8 ? 1 : 2), flags: [] };
  });
  return { size: 9, cells, rules: [] };
}

/** Candidates from words such as `5r1c2`. */
export function candidates(text) {
  return text.split(" ").map((word) => ({ digit: Number(word[0]), cell: word.slice(1) }));
}
