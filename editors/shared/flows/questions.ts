// Questions to the player. Each gives nothing if they back out. A host says how they are shown.

import type { Named } from "../protocol";

/** Its texts are plain. */
export interface Choice<T> {
  label: string;
  description?: string;
  value?: T;
  /** Among several, it starts ticked. */
  picked?: boolean;
  /** It cannot be chosen, and names those under it. */
  isHeading?: boolean;
}

export interface Asker {
  pick: <T>(title: string, choices: Choice<T>[]) => Promise<T | undefined>;
  pickSeveral: <T>(title: string, choices: Choice<T>[]) => Promise<T[] | undefined>;
  askText: (title: string, prompt: string, value?: string) => Promise<string | undefined>;
}

let asker: Asker;

/** A host calls this before anything is asked. */
export function askWith(hosts: Asker): void {
  asker = hosts;
}

export const pick: Asker["pick"] = (title, choices) => asker.pick(title, choices);
export const pickSeveral: Asker["pickSeveral"] = (title, choices) =>
  asker.pickSeveral(title, choices);
export const askText: Asker["askText"] = (...question) => asker.askText(...question);

export function pickNamed<T extends Named>(title: string, list: T[]): Promise<T | undefined> {
  return pick(
    title,
    list.map((value) => ({ label: value.name, value })),
  );
}

export function heading(label: string): Choice<never> {
  return { label, isHeading: true };
}
