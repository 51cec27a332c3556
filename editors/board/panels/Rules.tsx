// A variant's rules in words, and a setter's ways to add and remove them.

import { signal } from "@preact/signals";
import { Trash2 } from "lucide-preact";
import { Button, Card } from "../controls";
import { focusMain } from "../focus";
import { inTurn, play, send } from "../model/actions";
import { catalog, game, targets } from "../model/store";

export function RulesCard() {
  const { statements } = game();
  if (statements.length === 0) return null;
  return (
    <Card title="Rules" staysPut>
      <ul class="rules">
        {statements.map((statement) => (
          <li key={statement}>{statement}</li>
        ))}
      </ul>
    </Card>
  );
}

/** It stays chosen, since a setter adds many of a kind. */
const chosen = signal("cage");
const value = signal("");

export function RuleSetter() {
  const kinds = catalog.value?.rules ?? [];
  const kind = kinds.find(({ id }) => id === chosen.value);
  function add(event: Event) {
    event.preventDefault();
    const text = kind?.takesText ? value.value : "";
    inTurn(async () => {
      const answer = await send({ move: "addRule", rule: chosen.value, cells: targets(), text });
      if (answer?.ok) value.value = "";
    });
    focusMain();
  }
  return (
    <Card title="Rules" staysPut>
      <form class="rule-form" onSubmit={add}>
        <div class="row">
          <select
            aria-label="Rule"
            value={chosen.value}
            onChange={({ currentTarget }) => (chosen.value = currentTarget.value)}
          >
            {kinds.map(({ id }) => (
              <option key={id}>{id}</option>
            ))}
          </select>
          {kind?.takesText && (
            <input
              type="text"
              aria-label="The rule's value"
              value={value.value}
              onInput={({ currentTarget }) => (value.value = currentTarget.value)}
            />
          )}
          <button type="submit" class="button plain">
            Add rule
          </button>
        </div>
        <p class="aside">
          {kind?.meaning} {kind?.prompt}
        </p>
      </form>
      <RulesHere />
    </Card>
  );
}

/** Those on the selected cells, and those about the whole grid. */
function RulesHere() {
  const here = [...game().rules.entries()].filter(
    ([, { cells, look }]) => look === "none" || targets().some((cell) => cells.includes(cell)),
  );
  if (here.length === 0) return null;
  return (
    <ul class="rules">
      {here.map(([index, { name, text }]) => (
        <li key={index}>
          {text}
          <Button
            look="icon"
            icon={Trash2}
            label={`Remove this ${name}`}
            onClick={() => play({ move: "removeRule", index })}
          />
        </li>
      ))}
    </ul>
  );
}
