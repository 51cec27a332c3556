import type { Diagram, Figure } from "../../shared/protocol";
import { classes } from "../controls";

/** The rules' figures that go under the grid's lines, or over them. */
export function Drawing({
  diagram: { rules, size },
  layer,
}: {
  diagram: Diagram;
  layer: "under" | "over";
}) {
  if (rules.length === 0) return null;
  return (
    <svg
      class={`drawing ${layer}`}
      viewBox={`0 0 ${size * UNIT} ${size * UNIT}`}
      aria-hidden="true"
    >
      {rules.map((rule, index) => (
        <g key={index} data-rule={rule.name} data-look={rule.look}>
          {rule[layer].map((figure, at) => (
            <Shape key={at} figure={figure} />
          ))}
        </g>
      ))}
    </svg>
  );
}

/** A cell's side. With a side of 1, browsers would round the sizes of letters. */
const UNIT = 100;

function Shape({ figure: { kind, points, size, colour, outline, text } }: { figure: Figure }) {
  const paint = (name: string) => `var(--${name}-figure)`;
  const path = points.map(({ x, y }) => `${x * UNIT},${y * UNIT}`).join(" ");
  const [x, y] = [(points[0]?.x ?? 0) * UNIT, (points[0]?.y ?? 0) * UNIT];
  switch (kind) {
    case "line":
    case "dashes":
      return (
        <polyline
          class={classes(kind === "dashes" && "dashed")}
          points={path}
          stroke={paint(colour)}
          stroke-width={size * UNIT}
        />
      );
    case "polygon":
      return <polygon points={path} fill={paint(colour)} />;
    case "circle":
      return (
        <circle
          cx={x}
          cy={y}
          r={size * UNIT}
          fill={paint(colour)}
          stroke={outline ? paint(outline) : "none"}
        />
      );
    case "text":
      return (
        <text x={x} y={y} font-size={size * UNIT}>
          {text}
        </text>
      );
  }
}
