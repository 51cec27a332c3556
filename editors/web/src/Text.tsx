import { Download } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Button } from "../../board/controls";
import { download } from "./desk";
import type { Game } from "./game";
import { PLAIN } from "./Questions";

/** More problems than this would push the text out of sight. */
const MAX_PROBLEMS = 5;
const WARNING = 2;

/** The game's `.sudoku` text. What is typed here counts at once, as in an editor. */
export function Text({ game }: { game: Game }) {
  const { buffer } = game;
  const typed = useRef<string>(undefined);
  const problems = game.problems.value
    .filter(({ severity }) => severity <= WARNING)
    .slice(0, MAX_PROBLEMS);
  return (
    <div class="question text">
      <textarea
        aria-label="The game's text"
        rows={18}
        wrap="off"
        value={buffer.text.value}
        onInput={({ currentTarget: { value } }) => {
          buffer.replace(value, typed.current === buffer.text.peek());
          typed.current = value;
        }}
        {...PLAIN}
        autofocus={false}
      />
      <div role="status">
        {problems.map(({ range, message }, index) => (
          <p class="aside" key={index}>
            Line {range.start.line + 1}: {message}
          </p>
        ))}
      </div>
      <Button
        icon={Download}
        label="Download"
        onClick={() =>
          download({ extension: "sudoku", bytes: new TextEncoder().encode(buffer.text.peek()) })
        }
      />
    </div>
  );
}
