// What the review, the lessons and the drills have in common: a diagram with words beside it.

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { StudyRequest } from "../../shared/bridge";
import { ALL_WALKS, onShow, walked, WALKS, type Walk } from "../../shared/hint";
import type { PlayKey } from "../../shared/keys";
import type { Hint, Requests } from "../../shared/protocol";
import { Card, Message, useLoaded } from "../controls";
import { keepGridFocus, useMainFocus } from "../focus";
import { sizeStyle } from "../grid/geometry";
import { call } from "../host";
import type { Action } from "../keys";
import { Reasoning } from "../panels/Coach";
import { WindowButtons } from "../panels/Header";
import { BackButton, Page } from "../screens/Page";

/** Gives nothing if the request was cancelled. */
export function study<M extends StudyRequest>(method: M, params: Requests[M][0]) {
  return call("study", method, params) as Promise<Requests[M][1] | undefined>;
}

interface Refusable {
  ok: boolean;
  message: string | null;
}

interface LoadingProps<T> {
  title: string;
  load: () => Promise<T | undefined>;
  children: (loaded: T) => ComponentChildren;
}

/** Shows what the server gives, or else why not. Leaving the screen stops the server's work. */
export function Loading<T extends Refusable>({ title, load, children }: LoadingProps<T>) {
  const loaded = useLoaded(async () => (await load()) ?? null);
  useEffect(() => () => void call("interrupt"), []);
  useMainFocus(loaded);
  if (loaded?.ok) return <>{children(loaded)}</>;
  return (
    <Page title={title}>
      <p class={loaded ? "message refusal" : "aside"} role="status">
        {loaded === undefined ? "Working…" : (loaded?.message ?? "Cancelled.")}
      </p>
    </Page>
  );
}

interface StudyProps {
  title: string;
  /** A few words beside the title. */
  chip?: string;
  size: number;
  board: ComponentChildren;
  children: ComponentChildren;
}

export function Study({ title, chip, size, board, children }: StudyProps) {
  return (
    <div class="game study" style={sizeStyle(size)} onMouseDown={keepGridFocus}>
      <header class="header">
        <BackButton />
        <div class="titles">
          <h1>{title}</h1>
          {chip && <span class="chip">{chip}</span>}
        </div>
        <div class="window">
          <WindowButtons />
        </div>
      </header>
      <main>
        {board}
        <div class="side">
          <Message />
          {children}
        </div>
      </main>
    </div>
  );
}

/** The step that is drawn on a diagram. Its parts are walked through in the page alone. */
export type Shown = Signal<Hint | null>;

export function StepCard({ shown }: { shown: Shown }) {
  const hint = shown.value;
  if (!hint) return null;
  return (
    <Card title={hint.heading}>
      <Reasoning hint={hint} onWalk={(walk) => go(shown, walk)} />
      <p class="unseen" aria-live="polite">
        {onShow(hint).text}
      </p>
    </Card>
  );
}

export function walkKey(shown: Shown, key: PlayKey): Action {
  const walk = ALL_WALKS.find((way) => "character" in key && WALKS[way].key === key.character);
  return walk && (() => go(shown, walk));
}

function go(shown: Shown, walk: Walk): void {
  shown.value = shown.value && (walked(shown.value, walk) ?? shown.value);
}
