import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight, GraduationCap, Pause, Play } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Hint, Moment, Review, ReviewOptions } from "../../shared/protocol";
import { clock } from "../../shared/words";
import { Button } from "../controls";
import { Board } from "../grid/Board";
import { cellLooks } from "../grid/look";
import { useKeys, type Action } from "../keys";
import { start } from "../model/actions";
import { visit } from "../model/store";
import { boardAt } from "./replay";
import { Loading, StepCard, study, Study, walkKey } from "./Study";
import { Timeline } from "./Timeline";

export function ReviewScreen({ of }: { of: ReviewOptions }) {
  return (
    <Loading title="Review" load={() => study("sudoku/review", of)}>
      {(review) => <Replay review={review} />}
    </Loading>
  );
}

const FRAME_MS = 700;

function Replay({ review }: { review: Review }) {
  const { moves, frames, advice } = review;
  const [index, playing, shown] = [useSignal(0), useSignal(false), useSignal<Hint | null>(null)];
  function seek(to: number, hint: Hint | null = null) {
    index.value = Math.min(Math.max(to, 0), moves.length);
    [shown.value, playing.value] = [hint, false];
  }
  function togglePlaying() {
    const wasPlaying = playing.value;
    seek(index.value === moves.length ? 0 : index.value);
    playing.value = !wasPlaying;
  }
  useEffect(() => {
    if (!playing.value) return undefined;
    const timer = setInterval(() => (playing.value = ++index.value < moves.length), FRAME_MS);
    return () => clearInterval(timer);
  }, [playing.value]);
  const keys: Record<string, Action> = {
    ArrowLeft: () => seek(index.value - 1),
    ArrowRight: () => seek(index.value + 1),
    Home: () => seek(0),
    End: () => seek(moves.length),
    " ": togglePlaying,
  };
  useKeys((name, key) => keys[name] ?? walkKey(shown, key));

  const [move, code, hint] = [moves[index.value], frames[index.value]?.code, shown.value];
  // The step that was open is drawn on the board as it stood before the digit.
  const diagram = boardAt(review, index.value, hint === null);
  const looks = cellLooks(diagram, { hint }).map((look) =>
    !hint && look.name === move?.cell ? { ...look, verdict: move.verdict } : look,
  );
  return (
    <Study
      title={review.title}
      size={diagram.size}
      board={<Board diagram={diagram} looks={looks} hint={hint} numbered />}
    >
      <p>
        {review.summary} <span class="aside">{review.message}</span>
      </p>
      <Timeline review={review} index={index.value} onScrub={seek} />
      <div class="row transport">
        <Button
          look="icon"
          icon={ChevronLeft}
          label="Previous move"
          shortcut="Left"
          onClick={() => seek(index.value - 1)}
        />
        <Button
          look="icon"
          icon={playing.value ? Pause : Play}
          label={playing.value ? "Hold" : "Replay"}
          shortcut="Space"
          onClick={togglePlaying}
        />
        <Button
          look="icon"
          icon={ChevronRight}
          label="Next move"
          shortcut="Right"
          onClick={() => seek(index.value + 1)}
        />
        <Button
          label="Play on from here"
          disabled={!code}
          onClick={() => code && start({ move: "playOn", code })}
        />
      </div>
      <p class="move-text" aria-live={playing.value ? "off" : "polite"}>
        <strong>
          {move ? `Move ${index.value + 1} of ${moves.length}, at ${clock(move.atMs)}` : "The end"}
        </strong>
        {move?.text}
      </p>
      <StepCard shown={shown} />
      <Moments
        title="First mistake"
        moments={review.firstMistake ? [review.firstMistake] : []}
        onChoose={seek}
      />
      <Moments title="Longest stalls" moments={review.stalls} onChoose={seek} />
      {advice && (
        <section class="moments" aria-label="To practise">
          <h2>To practise</h2>
          <p>{advice.text}</p>
          <Button
            icon={GraduationCap}
            label={`Lesson: ${advice.name}`}
            onClick={() => visit({ name: "lesson", technique: advice.technique })}
          />
        </section>
      )}
    </Study>
  );
}

interface MomentsProps {
  title: string;
  moments: Moment[];
  onChoose: (index: number, hint: Hint | null) => void;
}

function Moments({ title, moments, onChoose }: MomentsProps) {
  if (moments.length === 0) return null;
  return (
    <section class="moments" aria-label={title}>
      <h2>{title}</h2>
      {moments.map(({ index, text, hint }) => (
        <button type="button" key={index} onClick={() => onChoose(index, hint)}>
          {text}
        </button>
      ))}
    </section>
  );
}
