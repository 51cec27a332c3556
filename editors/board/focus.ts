import { useLayoutEffect } from "preact/hooks";

/** Gives the focus to what the keys should go to: the topmost screen's first choice, or the grid. */
export function focusMain(): void {
  const candidates = document.querySelectorAll<HTMLElement>("[data-focus]");
  const main = [...candidates].find((element) => !element.closest("[inert]"));
  (document.querySelector("dialog[open]") ? undefined : main)?.focus({ preventScroll: true });
}

/** Refocuses when a screen comes or goes, unless the player is in another part of VS Code. */
export function useMainFocus(...changes: unknown[]): void {
  useLayoutEffect(() => {
    if (document.hasFocus()) focusMain();
  }, changes);
}

/** A click on a tool leaves the keys with the grid, so that Enter does not press the tool again. */
export function keepGridFocus(event: MouseEvent): void {
  if (!(event.target instanceof Element) || !event.target.closest("button")) return;
  event.preventDefault();
  focusMain();
}
