import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** For work that is under way. It stops that. */
  cancel?: () => void;
}

/** What stands over the board until it is closed. */
export const notices = signal<Notice[]>([]);

export function show(notice: Notice): void {
  notices.value = [...notices.value.filter(({ text }) => text !== notice.text), notice];
}

export function hide(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function warn(text: string): void {
  show({ text });
}
