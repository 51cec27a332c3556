import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button, Message } from "../controls";
import { goBack, trail } from "../model/store";
import { WindowButtons } from "../panels/Header";

/** The frame of the screens without a grid. */
export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="page">
      <header>
        <BackButton />
        <h1>{title}</h1>
        <WindowButtons />
      </header>
      <main>
        <Message />
        {children}
      </main>
    </div>
  );
}

export function BackButton() {
  if (trail.value.length === 0) return null;
  return <Button look="icon" icon={ArrowLeft} label="Back" shortcut="Escape" onClick={goBack} />;
}
