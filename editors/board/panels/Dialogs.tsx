import { toChildArray, type ComponentChildren } from "preact";
import { OPTIONS, type Options } from "../../shared/bridge";
import type { MoveName } from "../../shared/protocol";
import { symbol } from "../../shared/words";
import { Button, closeDialog, Dialog } from "../controls";
import { call } from "../host";
import { SHORTCUTS } from "../keys";
import * as act from "../model/actions";
import { startRace } from "../model/race";
import { allows, dialog, digits, game, letterKey, option, visit } from "../model/store";
import { startWatch, type Watch } from "../model/watch";
import { METHODS, PaceChoice } from "./Solver";

export function Dialogs() {
  switch (dialog.value) {
    case "options":
      return <OptionsDialog />;
    case "more":
      return <MoreDialog />;
    case "keys":
      return <KeysDialog />;
    case undefined:
      return null;
  }
}

const OPTION_TEXTS: Record<keyof Options, [string, string]> = {
  "board.autoCandidates": ["Automatic candidates", "Show what is possible; click one to place it"],
  "board.popupPad": ["Pop-up pad", "A number pad beside the clicked cell"],
  "board.colourMode": ["Colour mode", "Nine colours stand for the digits"],
  "board.colourDigits": ["Digits on colours", "In colour mode and Zen"],
  "board.soundEffects": ["Sound effects", "A soft note for each move"],
  "board.music": ["Music", "Slow, quiet and never the same twice"],
  showTimer: ["Timer", "The game is timed either way"],
};

function OptionsDialog() {
  return (
    <Dialog title="Options">
      {OPTIONS.map((name) => (
        <label class="option" key={name}>
          <span>
            {OPTION_TEXTS[name][0]}
            <small>{OPTION_TEXTS[name][1]}</small>
          </span>
          <input
            type="checkbox"
            role="switch"
            defaultChecked={option(name)}
            onChange={({ currentTarget: { checked } }) =>
              act.inTurn(() => call("setOption", name, checked))
            }
          />
        </label>
      ))}
    </Dialog>
  );
}

function MoreDialog() {
  const move = (name: MoveName, label: string, play = act.play) =>
    allows(name) && <Item label={label} action={() => play({ move: name })} />;
  const { timed, puzzle, status } = game();
  return (
    <Dialog title="More">
      <Group title="Help">
        {allows("hint") && <Item label="Open steps" action={act.listSteps} />}
        {move("check", "Check this cell", act.playOnSelection)}
        {move("reveal", "Reveal this cell", act.playOnSelection)}
        {move("rewind", "Rewind to before a mistake")}
        {move("fillNotes", "Fill notes")}
        {move("clearNotes", "Clear notes")}
      </Group>
      <Group title="Reveal every place of a digit">
        {allows("reveal") &&
          digits().map((digit) => (
            <Item
              key={digit}
              label={symbol(digit)}
              action={() => act.play({ move: "reveal", digit })}
            />
          ))}
      </Group>
      <Group title="Watch the solve">
        {timed &&
          Object.entries(METHODS).map(([method, label]) => (
            <Item key={method} label={label} action={() => startWatch(method as Watch["method"])} />
          ))}
      </Group>
      {allows("hint") && (
        <Group title="Race the solver">
          <PaceChoice />
          <Item label="Start the race" action={startRace} />
        </Group>
      )}
      <Group title="Play live">
        {allows("host") && <Item label="Host this puzzle…" action={() => act.run("host")} />}
        <Item label="Join a room…" action={() => act.run("join")} />
      </Group>
      <Group title="Share">
        <Item label="Copy a link" action={() => act.run("copyLink")} />
        {timed && <Item label="Challenge a friend" action={() => act.run("copyChallenge")} />}
        <Item label="Copy as…" action={() => act.run("copyAs")} />
        <Item label="Export…" action={() => act.run("export")} />
        <Item label="Print…" action={() => act.run("print")} />
        {(puzzle?.count ?? 0) > 1 && (
          <Item label="Print a booklet…" action={() => act.run("booklet")} />
        )}
      </Group>
      <Group title="Other">
        {status === "solved" && <Item label="Review the game" action={act.review} />}
        {move("editClues", "Edit clues")}
        <Item label="History" action={() => visit({ name: "history" })} />
        <Item label="Lessons" action={() => visit({ name: "course" })} />
        <Item label="Keys" action={() => (dialog.value = "keys")} />
      </Group>
    </Dialog>
  );
}

function Group({ title, children }: { title: string; children: ComponentChildren }) {
  if (toChildArray(children).length === 0) return null;
  return (
    <div role="group" aria-label={title}>
      <h3>{title}</h3>
      <div class="row">{children}</div>
    </div>
  );
}

function Item({ label, action }: { label: string; action: () => unknown }) {
  const onClick = () => {
    closeDialog();
    action();
  };
  return <Button label={label} onClick={onClick} />;
}

function KeysDialog() {
  const rows = [
    ["Arrows", "Move; with Shift, select more"],
    [`1 to ${symbol(game().size)}`, "Place or note; with Shift, a corner mark"],
    ["Delete", "Erase"],
    ["Ctrl+V", "Open a pasted puzzle, on a blank grid or the start screen"],
    ["Enter", "Place the only note, or check the entry"],
    ["Escape", "Put a hint or the selection away"],
    ...Object.entries(SHORTCUTS)
      .filter(([key]) => letterKey(key))
      .map(([key, [label]]) => [/[A-Z]/.test(key) ? `Shift+${key}` : key.toUpperCase(), label]),
  ];
  return (
    <Dialog title="Keys">
      <dl class="keys">
        {rows.map(([key, label]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{label}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
