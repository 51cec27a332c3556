import type { MoveName, Setting } from "../../shared/protocol";
import { capitalised } from "../../shared/words";
import { Button, Card, Figures } from "../controls";
import { play } from "../model/actions";
import { allows, game } from "../model/store";

/** The read-out and the actions for making a puzzle. */
export function SetterCard({ setting }: { setting: Setting }) {
  const flagged = (flag: "redundant" | "ambiguous") =>
    game().cells.some(({ flags }) => flags.includes(flag));
  return (
    <Card title="Setting" staysPut>
      <p class="unseen" role="status">
        {setting.summary}
      </p>
      <Figures
        figures={{
          Clues: setting.clues,
          Solutions: game().searching ? "…" : `${setting.solutions}${setting.capped ? "+" : ""}`,
          Rating: setting.rating?.toFixed(1) ?? "–",
        }}
      />
      <div class="legend">
        <span>{capitalised(setting.symmetry ?? "no")} symmetry</span>
        {flagged("ambiguous") && (
          <span>
            <i class="ambiguous" />
            solutions differ
          </span>
        )}
        {flagged("redundant") && (
          <span>
            <i class="redundant" />
            redundant
          </span>
        )}
      </div>
      <div class="pairs">
        {ACTIONS.filter(([move]) => allows(move)).map(([move, label]) => (
          <Button key={move} label={label} onClick={() => play({ move })} />
        ))}
      </div>
      <Button look="primary" label="Start game" onClick={() => play({ move: "start" })} />
    </Card>
  );
}

const ACTIONS: [MoveName, string][] = [
  ["makeUnique", "Make unique"],
  ["minimize", "Minimise"],
  ["fillPattern", "Fill this pattern"],
  ["trueCandidates", "True candidates"],
];
