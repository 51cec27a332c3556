import { signal } from "@preact/signals";
import { TextDocument, type TextEdit } from "vscode-languageserver-textdocument";
import { URI } from "./client";

/** The server's `WorkspaceEdit`, which is always for one version of our one document. */
export interface Edit {
  documentChanges: [{ textDocument: { version: number }; edits: TextEdit[] }];
}

/** What outlasts a reload. */
export interface Saved {
  text: string;
  past: string[];
  future: string[];
}

/** The undo steps hold at most this many characters, which keeps them within a tab's storage. */
const MAX_PAST = 500_000;

/** The `.sudoku` text, and its undo steps. */
export class Buffer {
  readonly text = signal("");
  version = 1;
  private past: string[];
  private future: string[];

  constructor(
    { text, past, future }: Saved,
    private readonly onChange: (before: string) => void,
  ) {
    [this.text.value, this.past, this.future] = [text, past, future];
  }

  get saved(): Saved {
    return { text: this.text.peek(), past: this.past, future: this.future };
  }

  /** Gives false if it is for a text that has since changed. */
  apply({ documentChanges: [{ textDocument, edits }] }: Edit): boolean {
    if (textDocument.version !== this.version) return false;
    this.replace(
      TextDocument.applyEdits(TextDocument.create(URI, "sudoku", 0, this.text.peek()), edits),
    );
    return true;
  }

  /** With `isSameStep`, Undo takes it back together with the change before. */
  replace(text: string, isSameStep = false): void {
    if (text === this.text.peek()) return;
    let room = MAX_PAST;
    const past = isSameStep ? this.past : [...this.past, this.text.peek()];
    // The last step stays, however large.
    this.past = past.slice(
      past.findLastIndex((_, index) => (room -= past[index + 1]?.length ?? 0) < 0) + 1,
    );
    this.future = [];
    this.set(text);
  }

  travel(way: "undo" | "redo"): void {
    const [from, to] = way === "undo" ? [this.past, this.future] : [this.future, this.past];
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text.peek());
    this.set(text);
  }

  private set(text: string): void {
    const before = this.text.peek();
    this.text.value = text;
    this.version += 1;
    this.onChange(before);
  }
}
