import { effect } from "@preact/signals";
import { render } from "preact";
import type { News } from "../shared/bridge";
import { focusMain, useMainFocus } from "./focus";
import { call, connect, type Line } from "./host";
import { onKeyDown, onPaste } from "./keys";
import { receive } from "./model/news";
import * as store from "./model/store";
import { GameScreen } from "./screens/Game";
import { HistoryScreen } from "./screens/History";
import { StartScreen } from "./screens/Start";
import { Trouble } from "./screens/Trouble";
import { VariantScreen } from "./screens/Variant";
import { CourseScreen } from "./study/Course";
import { DrillScreen } from "./study/Drill";
import { LessonScreen } from "./study/Lesson";
import { ReviewScreen } from "./study/Review";

function App() {
  const [snapshot, screen, failure] = [
    store.snapshot.value,
    store.screen.value,
    store.failure.value,
  ];
  useMainFocus(screen, store.veil.value, store.dialog.value, snapshot?.state.cells.length);
  if (failure !== undefined) return <Trouble text={failure} />;
  if (!snapshot) return <main aria-busy="true" aria-label="Loading the game" />;
  // Each visit starts afresh, even from one drill to the next.
  switch (screen?.name) {
    case undefined:
      return <GameScreen />;
    case "start":
      return <StartScreen />;
    case "variant":
      return <VariantScreen />;
    case "history":
      return <HistoryScreen />;
    case "course":
      return <CourseScreen />;
    case "review":
      return <ReviewScreen key={screen} of={screen.of} />;
    case "lesson":
      return <LessonScreen key={screen} technique={screen.technique} />;
    case "drill":
      return <DrillScreen key={screen} technique={screen.technique} />;
  }
}

/** Puts the board into the page. Gives the function by which the host tells it news. */
export function mount(line: Line): (news: News) => void {
  connect(line);
  document.addEventListener("keydown", onKeyDown);
  document.addEventListener("paste", onPaste);
  window.addEventListener("focus", () => {
    if (document.activeElement === document.body) focusMain();
  });
  render(<App />, document.body.appendChild(document.createElement("div")));

  effect(() => {
    // A message is about the screen on which it appeared.
    store.message.value = { text: "", refusal: false };
    void call("cover", store.screen.value !== undefined);
  });
  effect(() => void call("select", store.targets()));
  void call("ready");
  return receive;
}
