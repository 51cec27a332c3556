export interface Point {
  x: number;
  y: number;
}

/**
 * An SVG path for a chain's link, between the nearest points of its two ends. It is a slight arc,
 * so that links along one line do not hide each other. The unit is the height of a row, and the
 * path stops `clearance` short of each end.
 */
export function arc(starts: Point[], ends: Point[], clearance: number): string | undefined {
  const pairs = starts.flatMap((a) => ends.map((b) => [a, b] as const));
  const [from, to] = pairs.toSorted((p, q) => distance(...p) - distance(...q))[0] ?? [];
  if (!from || !to || distance(from, to) === 0) return undefined;

  const length = distance(from, to);
  // A short link swings wide, to have any length left.
  const swing = length < 5 * clearance ? 2.3 * clearance : Math.min(0.12 * length, 3.3 * clearance);
  const control = {
    x: (from.x + to.x) / 2 + ((to.y - from.y) * swing) / length,
    y: (from.y + to.y) / 2 - ((to.x - from.x) * swing) / length,
  };
  const clear = (end: Point) => {
    const share = clearance / distance(end, control);
    return { x: end.x + (control.x - end.x) * share, y: end.y + (control.y - end.y) * share };
  };
  const text = ({ x, y }: Point) => `${x.toFixed(3)} ${y.toFixed(3)}`;
  return `M${text(clear(from))}Q${text(control)} ${text(clear(to))}`;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
