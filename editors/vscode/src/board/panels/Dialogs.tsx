import type { ComponentChildren } from "preact";
import { OPTIONS, type Options } from "../../shared/bridge";
import { Button, closeDialog, Dialog } from "../controls";
import { call } from "../host";
import { SHORTCUTS } from "../keys";
import * as act from "../model/actions";
import { startRace } from "../model/race";
import { away, dialog, digits, option } from "../model/store";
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
  const move = (name: string) => () => act.play({ move: name });
  return (
    <Dialog title="More">
      <Group title="Help">
        <Item label="Open steps" action={act.listSteps} />
        <Item label="Check this cell" action={() => act.playOnSelection({ move: "check" })} />
        <Item label="Reveal this cell" action={() => act.playOnSelection({ move: "reveal" })} />
        <Item label="Rewind to before a mistake" action={move("rewind")} />
        <Item label="Fill notes" action={move("fillNotes")} />
        <Item label="Clear notes" action={move("clearNotes")} />
      </Group>
      <Group title="Reveal every place of a digit">
        {digits().map((digit) => (
          <Item key={digit} label={`${digit}`} action={() => act.play({ move: "reveal", digit })} />
        ))}
      </Group>
      <Group title="Watch the solve">
        {Object.entries(METHODS).map(([method, label]) => (
          <Item key={method} label={label} action={() => startWatch(method as Watch["method"])} />
        ))}
      </Group>
      <Group title="Race the solver">
        <PaceChoice />
        <Item label="Start the race" action={startRace} />
      </Group>
      <Group title="Share">
        <Item label="Challenge a friend" action={() => act.run("copyChallenge")} />
        <Item label="Copy as…" action={() => act.run("copyAs")} />
        <Item label="Export…" action={() => act.run("export")} />
        <Item label="Print…" action={() => act.run("print")} />
      </Group>
      <Group title="Other">
        <Item label="Edit clues" action={move("editClues")} />
        <Item label="History" action={() => (away.value = "history")} />
        <Item label="Keys" action={() => (dialog.value = "keys")} />
      </Group>
    </Dialog>
  );
}

function Group({ title, children }: { title: string; children: ComponentChildren }) {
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
    ["1 to 9", "Place or note; with Shift, a corner mark"],
    ["Delete", "Erase"],
    ["Enter", "Place the only note, or check the entry"],
    ["Escape", "Put a hint or the selection away"],
    ...Object.entries(SHORTCUTS).map(([key, [label]]) => [
      /[A-Z]/.test(key) ? `Shift+${key}` : key.toUpperCase(),
      label,
    ]),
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
