// A list of settings which comes back after each change.

import type { Named } from "../protocol";
import { askText, heading, pick, pickNamed, pickSeveral } from "./questions";

export interface Field {
  label: string;
  /** Its value, in words. */
  shown: string;
  edit(): unknown;
}

/** Gives true when the first line, `action`, is chosen, and false if the user backs out. */
export async function fillIn(title: string, action: string, fields: () => Field[]) {
  for (;;) {
    const chosen = await pick<Field | "action">(title, [
      { label: action, value: "action" },
      heading(""),
      ...fields().map((value) => ({ label: value.label, description: value.shown, value })),
    ]);
    if (typeof chosen !== "object") return chosen === "action";
    await chosen.edit();
  }
}

/** Where a field keeps its value. */
type Values<K extends string, T> = Partial<Record<K, T>>;

/** The id of one of `list`. With `none`, which names that choice, it may be left out. */
export function oneOf<K extends string>(
  label: string,
  [values, key]: [Values<NoInfer<K>, string>, K],
  list: Named[],
  none?: string,
): Field {
  const choices = none === undefined ? list : [{ id: "", name: none }, ...list];
  return {
    label,
    shown: choices.find(({ id }) => id === (values[key] ?? ""))?.name ?? "",
    async edit() {
      const chosen = await pickNamed(label, choices);
      if (chosen) values[key] = chosen.id === "" ? undefined : chosen.id;
    },
  };
}

/** The ids of any of `list`. */
export function someOf<K extends string>(
  label: string,
  [values, key]: [Values<NoInfer<K>, string[]>, K],
  list: Named[],
  none: string,
): Field {
  const choices = list.map(({ id, name }) => ({
    label: name,
    value: id,
    picked: values[key]?.includes(id) ?? false,
  }));
  const names = choices.flatMap(({ label, picked }) => (picked ? label : []));
  return {
    label,
    shown: names.length > 0 ? names.join(", ") : none,
    async edit() {
      const ids = await pickSeveral(label, choices);
      if (ids) values[key] = ids.length > 0 ? ids : undefined;
    },
  };
}

export function line<K extends string>(
  label: string,
  [values, key]: [Values<NoInfer<K>, string>, K],
  prompt: string,
  none: string,
): Field {
  return {
    label,
    shown: values[key] ?? none,
    async edit() {
      const text = await askText(label, prompt, values[key]);
      if (text !== undefined) values[key] = text === "" ? undefined : text;
    },
  };
}

/** `words` are for off and for on. */
export function toggle<K extends string>(
  label: string,
  [values, key]: [Values<NoInfer<K>, boolean>, K],
  words = ["No", "Yes"],
): Field {
  const on = values[key] ?? false;
  return { label, shown: words[Number(on)] ?? "", edit: () => (values[key] = !on) };
}
