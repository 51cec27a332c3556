import { Button } from "../controls";
import { play } from "../model/actions";
import { game } from "../model/store";
import { Page } from "./Page";

/** Shown when the server cannot say what the game is. */
export function Trouble({ text }: { text: string }) {
  return (
    <Page title="Sudoku">
      <p class="message refusal" role="alert">
        {text}
      </p>
    </Page>
  );
}

/** Why the file cannot be played, with the cure if there is one. */
export function Problem() {
  const { problem, convertible } = game();
  if (problem === null) return null;
  return (
    <>
      <p class="message refusal">{problem}</p>
      {convertible && (
        <Button look="primary" label="Convert" onClick={() => play({ move: "convert" })} />
      )}
    </>
  );
}
