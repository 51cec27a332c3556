import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { Lesson } from "../../shared/protocol";
import { Button } from "../controls";
import { Board } from "../grid/Board";
import { cellLooks } from "../grid/look";
import { useKeys } from "../keys";
import { turnTo, visit } from "../model/store";
import { Loading, StepCard, study, Study, walkKey } from "./Study";

export function LessonScreen({ technique }: { technique: string | undefined }) {
  return (
    <Loading title="Lesson" load={() => study("sudoku/lesson", { technique })}>
      {(lesson) => <Example lesson={lesson} />}
    </Loading>
  );
}

function Example({ lesson }: { lesson: Lesson }) {
  const { technique, board, previous, next } = lesson;
  const shown = useSignal(lesson.example);
  const drill = () => visit({ name: "drill", technique });
  const turn = (to: string | null) => () => to && turnTo({ name: "lesson", technique: to });
  useKeys((name, key) => {
    const character = "character" in key ? key.character : "";
    if (character === "[" || character === "]") return turn(character === "[" ? previous : next);
    return name === "Enter" ? drill : walkKey(shown, key);
  });
  const hint = shown.value;
  return (
    <Study
      title={lesson.name}
      chip={lesson.progress}
      size={board.size}
      board={<Board diagram={board} looks={cellLooks(board, { hint })} hint={hint} numbered />}
    >
      <p class="explanation">{lesson.explanation}</p>
      <StepCard shown={shown} />
      <div class="row transport">
        <Button
          look="icon"
          icon={ChevronLeft}
          label="Previous lesson"
          shortcut="["
          disabled={previous === null}
          onClick={turn(previous)}
        />
        <Button
          look="icon"
          icon={ChevronRight}
          label="Next lesson"
          shortcut="]"
          disabled={next === null}
          onClick={turn(next)}
        />
        <Button look="primary" label="Start a drill" shortcut="Enter" onClick={drill} />
      </div>
    </Study>
  );
}
