import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button, Message } from "../controls";
import { WindowButtons } from "../panels/Header";

interface PageProps {
  title: string;
  onBack?: (() => unknown) | undefined;
  children: ComponentChildren;
}

/** The frame of the screens without a grid. */
export function Page({ title, onBack, children }: PageProps) {
  return (
    <div class="page">
      <header>
        {onBack && (
          <Button look="icon" icon={ArrowLeft} label="Back" shortcut="Escape" onClick={onBack} />
        )}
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
