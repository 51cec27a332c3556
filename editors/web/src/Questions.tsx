// The flows' questions, as dialogs.

import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { Dialog } from "../../board/controls";
import type { Asker, Choice } from "../../shared/flows/questions";

/** The dialog on show. */
export const question = signal<VNode | undefined>(undefined);

export const DIALOGS: Asker = {
  pick: (title, choices) =>
    ask(title, (answer) => (
      <div class="options">
        {choices.map((choice, index) =>
          choice.isHeading ? (
            choice.label !== "" && <h3 key={index}>{choice.label}</h3>
          ) : (
            <button
              type="button"
              key={index}
              autofocus={index === 0}
              onClick={() => answer(choice.value)}
            >
              {choice.label} <small>{choice.description}</small>
            </button>
          ),
        )}
      </div>
    )),
  pickSeveral: <T,>(title: string, choices: Choice<T>[]) =>
    ask<T[]>(title, (answer) => (
      <Form
        onSubmit={(data) =>
          answer(
            choices.flatMap(({ value }, index) =>
              data.has(`${index}`) && value !== undefined ? [value] : [],
            ),
          )
        }
      >
        {choices.map(({ label, picked }, index) => (
          <label class="option" key={index}>
            {label}
            <input type="checkbox" name={`${index}`} defaultChecked={picked} />
          </label>
        ))}
      </Form>
    )),
  askText: (title, prompt, value) =>
    askIn(title, prompt, <input type="text" name="text" defaultValue={value} {...PLAIN} />),
};

export function askLongText(title: string, prompt: string): Promise<string | undefined> {
  return askIn(title, prompt, <textarea name="text" rows={9} {...PLAIN} />);
}

export function showToCopy(text: string): Promise<unknown> {
  const field = (
    <textarea
      name="text"
      rows={5}
      value={text}
      readOnly
      onFocus={({ currentTarget }) => currentTarget.select()}
      {...PLAIN}
    />
  );
  return askIn("Copy", "The browser did not let the page copy this, so copy it from here.", field);
}

/** A field that a phone's keyboard leaves as it is typed. */
export const PLAIN = {
  autofocus: true,
  spellcheck: false,
  autocapitalize: "off",
  autocomplete: "off",
} as const;

export function ask<T>(
  title: string,
  body: (answer: (value?: T) => void) => ComponentChildren,
): Promise<T | undefined> {
  return new Promise((resolve) => {
    const answer = (value?: T) => {
      question.value = undefined;
      resolve(value);
    };
    question.value = (
      <Dialog key={answer} title={title} onClose={() => answer()}>
        {body(answer)}
      </Dialog>
    );
  });
}

function askIn(title: string, prompt: string, field: VNode): Promise<string | undefined> {
  return ask<string>(title, (answer) => (
    <Form onSubmit={(data) => answer((data.get("text") as string).trim())}>
      <label>
        {prompt}
        {field}
      </label>
    </Form>
  ));
}

function Form({
  onSubmit,
  children,
}: {
  onSubmit: (data: FormData) => void;
  children: ComponentChildren;
}) {
  return (
    <form
      class="question"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(new FormData(event.currentTarget));
      }}
    >
      {children}
      <button type="submit" class="button primary">
        OK
      </button>
    </form>
  );
}
