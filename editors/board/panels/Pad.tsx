import { Eraser, Pencil } from "lucide-preact";
import { symbol } from "../../shared/words";
import { Button } from "../controls";
import { percent, popupBox } from "../grid/geometry";
import { enter, erase, toggleEntry } from "../model/actions";
import { cursor, digits, game, popupOpen, snapshot } from "../model/store";

/** The number pad, with how many of each digit are still to be placed. */
export function Pad() {
  const { remaining } = game();
  return (
    <div class="pad" role="group" aria-label="Number pad" data-entry={snapshot.value?.entry}>
      {digits().map((digit) => {
        const left = remaining[digit - 1] ?? 0;
        return (
          <button
            type="button"
            key={digit}
            class={left === 0 ? "key done" : "key"}
            onClick={() => enter(digit)}
          >
            <span class="unseen">{`${symbol(digit)}, ${left} left`}</span>
            <span data-digit={digit} aria-hidden="true">
              {symbol(digit)}
            </span>
            <small aria-hidden="true">{left}</small>
          </button>
        );
      })}
    </div>
  );
}

/** The small pad beside the clicked cell. */
export function PopupPad() {
  const [cell, { size }, entry] = [cursor.value, game(), snapshot.value?.entry];
  if (!popupOpen.value || !cell) return null;
  const { x, y, width, height } = popupBox(cell, size);
  const [left, top] = [percent(x / size), percent(y / size)];
  return (
    <div
      class="popup"
      role="group"
      aria-label="Pop-up pad"
      data-entry={entry}
      style={{ left, top, width: percent(width / size), height: percent(height / size) }}
    >
      {digits().map((digit) => (
        <button type="button" class="key" key={digit} onClick={() => enter(digit)}>
          <span data-digit={digit}>{symbol(digit)}</span>
        </button>
      ))}
      <div>
        <Button
          look="icon"
          icon={Pencil}
          label="Notes"
          pressed={entry === "note"}
          onClick={() => toggleEntry("note")}
        />
        <Button look="icon" icon={Eraser} label="Erase" onClick={() => erase()} />
      </div>
    </div>
  );
}
