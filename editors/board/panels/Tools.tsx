import * as icons from "lucide-preact";
import { Button } from "../controls";
import * as act from "../model/actions";
import { painting } from "../model/paint";
import { allows, dialog, game, letterKey, snapshot } from "../model/store";

export function Tools() {
  const entry = snapshot.value?.entry;
  return (
    <div class="tools" role="group" aria-label="Tools">
      <Button look="tool" icon={icons.Undo2} label="Undo" onClick={() => act.run("undo")} />
      <Button look="tool" icon={icons.Redo2} label="Redo" onClick={() => act.run("redo")} />
      <Button
        look="tool"
        icon={icons.Eraser}
        label="Erase"
        shortcut="Delete"
        onClick={() => act.erase()}
      />
      {allows("hint") && (
        <Button
          look="tool"
          icon={icons.Lightbulb}
          label="Hint"
          shortcut="H"
          onClick={() => act.hint()}
        />
      )}
      <Button
        look="tool"
        icon={icons.Pencil}
        label="Notes"
        shortcut="N"
        pressed={entry === "note"}
        onClick={() => act.toggleEntry("note")}
      />
      <Button
        look="tool"
        icon={icons.Superscript}
        label="Corner"
        shortcut="M"
        pressed={entry === "corner"}
        onClick={() => act.toggleEntry("corner")}
      />
      <Button
        look="tool"
        icon={icons.Paintbrush}
        label="Paint"
        shortcut="O"
        pressed={painting.value}
        onClick={act.togglePainting}
      />
      {allows("check") && (
        <Button
          look="tool"
          icon={icons.CheckCheck}
          label="Check"
          shortcut={letterKey("C") ?? "V"}
          onClick={() => act.play({ move: "check" })}
        />
      )}
    </div>
  );
}

/** What is done at most once a game, kept apart from the tools so as not to be hit by accident. */
export function GameButtons() {
  return (
    <div class="row fill quiet">
      {allows("solve") && (
        <Button
          icon={icons.WandSparkles}
          label="Solve"
          shortcut="Shift+S"
          onClick={() => act.play({ move: "solve" })}
        />
      )}
      {allows("reset") && (
        <Button
          icon={icons.RotateCcw}
          label={game().status === "zen" ? "Clear the grid" : "Reset"}
          onClick={() => act.play({ move: "reset" })}
        />
      )}
      <Button icon={icons.Ellipsis} label="More" onClick={() => (dialog.value = "more")} />
    </div>
  );
}
