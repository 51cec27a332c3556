import { batch } from "@preact/signals";
import type { News, Snapshot } from "../../shared/bridge";
import { identity } from "../../shared/cells";
import { call } from "../host";
import { playEffect } from "../sound";
import { showError } from "./actions";
import * as paint from "./paint";
import { race } from "./race";
import * as store from "./store";
import { stopWatch } from "./watch";

/** Takes in what the host says. */
export function receive(news: News): void {
  batch(() => {
    switch (news.type) {
      case "snapshot":
        return update(news.snapshot);
      case "select":
        store.popupOpen.value = false;
        return void (store.selected.value = [news.cell]);
      case "message":
        return void (store.message.value = news);
      case "replaced":
        store.trail.value = [];
        return forgetPuzzle();
      case "visit":
        return void (store.trail.value = [news.screen]);
      case "askName":
        return void (store.askName.value = true);
      case "failure":
        return void (store.failure.value = news.text);
    }
  });
}

function update(next: Snapshot): void {
  const [before, after] = [store.snapshot.value?.state, next.state];
  store.snapshot.value = { ...next, receivedAt: performance.now() };
  store.failure.value = undefined;
  if (!before) call("catalog").then((catalog) => (store.catalog.value = catalog), showError);
  if (!before && after.firstOpen) store.selected.value = [after.firstOpen];
  if (!before) return;
  if (identity(before) !== identity(after)) forgetPuzzle();
  if (before.size !== after.size) store.selected.value = after.firstOpen ? [after.firstOpen] : [];
  if (before.version !== after.version) {
    // These were about the grid as it was.
    stopWatch();
    store.steps.value = undefined;
    store.message.value = { text: "", refusal: false };
  }
  if (!after.result && !after.fullButWrong) store.endingClosed.value = false;
  if (after.result && !before.result) {
    store.endingClosed.value = false;
    playEffect("win");
  }
  if (after.status === "zen" && after.complete && !before.complete) playEffect("win");
}

function forgetPuzzle(): void {
  paint.wipeAll();
  stopWatch();
  paint.painting.value = store.popupOpen.value = store.endingClosed.value = false;
  race.value = store.steps.value = undefined;
}
