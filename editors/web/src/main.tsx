// Starts the server and the board, and opens what the address holds.

import { render } from "preact";
import { askWith } from "../../shared/flows/questions";
import type { Move } from "../../shared/protocol";
import { messageOf } from "../../shared/words";
import { Client } from "./client";
import { readFile } from "./desk";
import { PageHost } from "./host";
import { warn } from "./notices";
import { Overlay } from "./Overlay";
import { DIALOGS } from "./Questions";
import { load, loadRows, loadTab, storeRows } from "./storage";
import { Tabs } from "./tabs";

async function start(): Promise<void> {
  const tabs = new Tabs();
  const [rows, tab, options = {}] = await Promise.all([loadRows(), loadTab(), load("options")]);
  const client = await Client.start("server.wasm", {
    rows,
    store(changed) {
      storeRows(changed);
      tabs.onRows(changed);
    },
    crashed: (error) =>
      warn(`The game has stopped (${messageOf(error)}). It is saved: reload the page.`),
  });
  client.notify("workspace/didChangeConfiguration", {
    settings: { site: new URL(".", location.href).href },
  });
  const host = new PageHost(client, tab, options, tabs);
  tabs.listen(host.game);

  /** The board's own message would go with the screen that it was shown on. */
  async function open(move: Move): Promise<void> {
    const answer = await host.game.play({ ...move, add: true });
    if (answer?.ok) host.show(answer, move);
    else if (answer?.message) warn(answer.message);
  }
  function followLink(): void {
    const { href: link, hash } = location;
    // A reload must go on with the game, not open the link again.
    history.replaceState(null, "", location.pathname + location.search);
    if (hash !== "")
      open({ move: hash.startsWith("#room=") ? "join" : "open", link }).catch(showFault);
  }
  if (location.hash === "" && tab.room) open({ move: "join", link: tab.room }).catch(showFault);
  followLink();
  window.addEventListener("hashchange", followLink);
  document.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    readFile(file)
      .then((text) => open({ move: "open", text }))
      .catch(showFault);
  });
  // Other tabs went unheard while the browser kept this one for Back.
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  // Without it, as over plain HTTP, the page only needs the network again next time.
  if ("serviceWorker" in navigator)
    navigator.serviceWorker.register("offline.js").catch(() => undefined);
}

function showFault(error: unknown): void {
  const isTooOld = error instanceof WebAssembly.CompileError;
  warn(
    isTooOld
      ? `This browser cannot run the game, which needs WebAssembly with SIMD: ${error.message}`
      : messageOf(error),
  );
}

const dark = matchMedia("(prefers-color-scheme: dark)");
const followTheme = () => document.body.classList.toggle("dark", dark.matches);
dark.addEventListener("change", followTheme);
followTheme();
askWith(DIALOGS);
render(<Overlay />, document.body.appendChild(document.createElement("div")));
start().catch(showFault);
