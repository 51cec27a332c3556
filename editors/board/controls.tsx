// The few kinds of control that every screen is made of.

import { ChevronLeft, ChevronRight, X, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { showError } from "./model/actions";
import { dialog, message } from "./model/store";

/** A class list from those of the names that are given. */
export function classes(...names: (string | false | null)[]): string {
  return names.filter(Boolean).join(" ");
}

interface ButtonProps {
  label: string;
  onClick: () => unknown;
  icon?: LucideIcon;
  /** `icon` shows the icon alone; `tool` puts it above the label. */
  look?: "plain" | "primary" | "icon" | "tool";
  /** The key that does the same. */
  shortcut?: string;
  /** For a button that is on or off. */
  pressed?: boolean;
  disabled?: boolean;
  /** Takes the focus when its screen appears. */
  first?: boolean;
}

export function Button(props: ButtonProps) {
  const { label, icon: Icon, look = "plain", shortcut, pressed } = props;
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={shortcut ? `${label} (${shortcut})` : look === "icon" ? label : undefined}
      aria-label={look === "icon" ? label : undefined}
      aria-pressed={pressed}
      disabled={props.disabled}
      data-focus={props.first ? "" : undefined}
      onClick={() => props.onClick()}
    >
      {Icon && <Icon aria-hidden="true" />}
      {look !== "icon" && <span>{label}</span>}
      {pressed !== undefined && (
        <small class="state" aria-hidden="true">
          {pressed ? "on" : "off"}
        </small>
      )}
    </button>
  );
}

interface TileProps {
  icon: LucideIcon;
  label: string;
  detail: string;
  onClick: () => void;
  first?: boolean;
}

export function Tile({ icon: Icon, label, detail, onClick, first }: TileProps) {
  return (
    <button type="button" class="tile" data-focus={first ? "" : undefined} onClick={onClick}>
      <span class="emblem">
        <Icon aria-hidden="true" />
      </span>
      <span>
        <strong>{label}</strong> <small>{detail}</small>
      </span>
    </button>
  );
}

interface CardProps {
  title: string;
  onClose?: () => unknown;
  /** The card comes into sight again when this changes. */
  about?: string;
  /** It is there for long, and must not push the pad out of sight. */
  staysPut?: boolean;
  children: ComponentChildren;
}

/** A panel among the controls, which scroll to bring it into sight. */
export function Card({ title, onClose, about, staysPut, children }: CardProps) {
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!staysPut) section.current?.scrollIntoView({ block: "nearest" });
  }, [about]);
  // Back to the tools, lest a second click land on Solve where the card's button was.
  useLayoutEffect(() => {
    const controls = section.current?.parentElement;
    return () => controls?.scrollTo({ top: 0 });
  }, []);
  return (
    <section class="card" aria-label={title} ref={section}>
      <Heading title={title} onClose={onClose} />
      {children}
    </section>
  );
}

export function Dialog({ title, onClose = closeDialog, children }: CardProps) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog
      ref={element}
      aria-label={title}
      onCancel={onClose}
      onClick={({ target }) => target === element.current && onClose()}
    >
      <div>
        <Heading title={title} onClose={onClose} />
        {children}
      </div>
    </dialog>
  );
}

export function closeDialog(): void {
  dialog.value = undefined;
}

interface ChoiceProps<T> {
  label: string;
  choices: Record<string, T>;
  value: T | undefined;
  onChange: (value: T) => unknown;
}

/** A row of buttons, of which one is on. */
export function Segments<T>({ label, choices, value, onChange }: ChoiceProps<T>) {
  return (
    <div class="segments" role="group" aria-label={label}>
      {Object.entries(choices).map(([name, choice]) => (
        <button
          type="button"
          key={name}
          aria-pressed={choice === value}
          onClick={() => onChange(choice)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

/** A row of large numbers, each over its name. */
export function Figures({ figures }: { figures: Record<string, string | number> }) {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What the server last said, unless it is `shownElsewhere`. Screen readers hear it either way. */
export function Message({ shownElsewhere }: { shownElsewhere?: boolean }) {
  const { text, refusal } = message.value;
  const look = shownElsewhere ? "unseen" : refusal ? "message refusal" : "message";
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (text !== "" && !shownElsewhere) element.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return (
    <p class={look} role="status" ref={element}>
      {text}
    </p>
  );
}

/** Asks the host for something once, and again when `changes` do. */
export function useLoaded<T>(load: () => Promise<T>, ...changes: unknown[]): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => void load().then(setValue, showError), changes);
  return value;
}

interface PagesProps {
  /** What is paged, such as `games`. */
  of: string;
  offset: number;
  total: number;
  onTurn: (offset: number) => void;
}

export const PAGE_SIZE = 10;

/** Turns the pages of a list that is newest first, if it has more than one. */
export function Pages({ of, offset, total, onTurn }: PagesProps) {
  if (total <= PAGE_SIZE && offset === 0) return null;
  const end = Math.min(offset + PAGE_SIZE, total);
  return (
    <div class="pager">
      <Button
        look="icon"
        icon={ChevronLeft}
        label={`Newer ${of}`}
        disabled={offset === 0}
        onClick={() => onTurn(offset - PAGE_SIZE)}
      />
      {offset + 1} to {end} of {total}
      <Button
        look="icon"
        icon={ChevronRight}
        label={`Older ${of}`}
        disabled={end === total}
        onClick={() => onTurn(end)}
      />
    </div>
  );
}

function Heading({ title, onClose }: Omit<CardProps, "children">) {
  return (
    <div class="heading">
      <h2>{title}</h2>
      {onClose && <Button look="icon" icon={X} label={`Close ${title}`} onClick={onClose} />}
    </div>
  );
}
