import type { Review } from "../../shared/protocol";
import { clock } from "../../shared/words";
import { percent } from "../grid/geometry";

interface TimelineProps {
  review: Review;
  index: number;
  onScrub: (index: number) => void;
}

/** A bar for each digit, as high as its thinking time, under a slider that scrubs the replay. */
export function Timeline({ review: { moves, verdicts }, index, onScrub }: TimelineProps) {
  const longest = Math.max(1, ...moves.map(({ thoughtMs }) => thoughtMs));
  return (
    <>
      <div class="timeline" style={{ "--slots": moves.length + 1 }}>
        <small aria-hidden="true">{clock(longest)}</small>
        {moves.map(({ verdict, thoughtMs }, at) => (
          <i key={at} data-verdict={verdict} style={{ height: percent(thoughtMs / longest) }} />
        ))}
        <input
          type="range"
          max={moves.length}
          value={index}
          aria-label="Replay"
          aria-valuetext={moves[index]?.text ?? "The end"}
          onInput={({ currentTarget }) => onScrub(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="legend">
        {verdicts.map(({ verdict, name, meaning, count }) => (
          <span key={verdict} title={meaning}>
            <i data-verdict={verdict} />
            {name} {count}
          </span>
        ))}
      </div>
    </>
  );
}
