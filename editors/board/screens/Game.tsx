import { useLayoutEffect, useRef } from "preact/hooks";
import { classes, Message } from "../controls";
import { keepGridFocus } from "../focus";
import { GameBoard } from "../grid/GameBoard";
import { sizeStyle } from "../grid/geometry";
import { painting } from "../model/paint";
import { race } from "../model/race";
import {
  allows,
  announcement,
  game,
  inColour,
  isHidden,
  message,
  option,
  selected,
  steps,
  veil,
} from "../model/store";
import { watch } from "../model/watch";
import { HintCard, PaintCard, StepsCard } from "../panels/Coach";
import { Dialogs } from "../panels/Dialogs";
import { Header } from "../panels/Header";
import { Pad, PopupPad } from "../panels/Pad";
import { RoomCard } from "../panels/Room";
import { RulesCard, RuleSetter } from "../panels/Rules";
import { SetterCard } from "../panels/Setter";
import { RaceCard, WatchCard } from "../panels/Solver";
import { GameButtons, Tools } from "../panels/Tools";
import { Problem } from "./Trouble";
import { Veil } from "./Veil";

export function GameScreen() {
  const side = useRef<HTMLDivElement>(null);
  // Whoever picks a cell wants the pad, unless they are following a card or setting rules.
  useLayoutEffect(() => {
    if (!game().hint && !game().setting && !steps.value) side.current?.scrollTo({ top: 0 });
  }, [selected.value]);
  const look = [inColour.value && "in-colour", option("board.colourDigits") && "with-digits"];
  return (
    <>
      <div
        class={classes("game", ...look)}
        style={sizeStyle(game().size)}
        onMouseDown={keepGridFocus}
      >
        <Header />
        <main>
          <GameBoard>
            <PopupPad />
            {!watch.value && <Veil />}
          </GameBoard>
          <div class="side" ref={side}>
            {watch.value ? <WatchCard watch={watch.value} /> : <Controls />}
          </div>
          <p class="unseen" aria-live="polite">
            {announcement}
          </p>
        </main>
      </div>
      <Dialogs />
    </>
  );
}

function Controls() {
  const { hint, setting, room, result } = game();
  const paused = isHidden();
  const { text, ofHint = false } = message.value;
  return (
    <>
      <div class="controls" inert={paused}>
        <Tools />
        <Pad />
      </div>
      <Problem />
      <Message shownElsewhere={ofHint || (veil.value && text === result?.message)} />
      {room && <RoomCard room={room} />}
      {!paused && (
        <>
          {painting.value && <PaintCard />}
          {hint && <HintCard hint={hint} />}
          {steps.value && <StepsCard {...steps.value} />}
          {setting && <SetterCard setting={setting} />}
          {allows("addRule") ? <RuleSetter /> : <RulesCard />}
        </>
      )}
      {race.value && <RaceCard {...race.value} />}
      <GameButtons />
    </>
  );
}
