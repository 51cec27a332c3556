import { signal } from "@preact/signals";
import type { Move, Named } from "../../shared/protocol";
import { Button } from "../controls";
import { inTurn, start } from "../model/actions";
import { catalog } from "../model/store";
import { Page } from "./Page";

// These stay for the next time, so that a refused request can be mended.
const variants = signal<string[]>([]);
const size = signal("9");
const difficulty = signal("");
const isWorking = signal(false);

export function VariantScreen() {
  const toggle = (id: string) =>
    (variants.value = variants.value.includes(id)
      ? variants.value.filter((it) => it !== id)
      : [...variants.value, id]);
  function make(move: Move) {
    isWorking.value = true;
    start({ ...move, size: size.value });
    inTurn(() => (isWorking.value = false));
  }
  const levels = [{ id: "", name: "Any" }, ...(catalog.value?.difficulties ?? [])];
  return (
    <Page title="Variants">
      <Choices title="Rules" all={catalog.value?.variants} on={variants.value} onClick={toggle} />
      <Choices
        title="Size"
        all={catalog.value?.sizes}
        on={[size.value]}
        onClick={(id) => (size.value = id)}
      />
      <Choices
        title="Level"
        all={levels}
        on={[difficulty.value]}
        onClick={(id) => (difficulty.value = id)}
      />
      <p class="aside">A variant's level is on our own scale.</p>
      <div class="row">
        <Button
          first
          look="primary"
          label={isWorking.value ? "Working…" : "Make the puzzle"}
          disabled={isWorking.value}
          onClick={() =>
            make({
              move: "new",
              variants: variants.value,
              difficulty: difficulty.value || undefined,
            })
          }
        />
        <Button label="Blank grid of this size" onClick={() => make({ move: "blank" })} />
      </div>
    </Page>
  );
}

interface ChoicesProps {
  title: string;
  all: Named[] | undefined;
  on: string[];
  onClick: (id: string) => unknown;
}

function Choices({ title, all = [], on, onClick }: ChoicesProps) {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <div class="row choices">
        {all.map(({ id, name }) => (
          <Button key={id} label={name} pressed={on.includes(id)} onClick={() => onClick(id)} />
        ))}
      </div>
    </section>
  );
}
