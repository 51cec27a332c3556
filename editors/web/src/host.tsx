import { mount } from "../../board/main";
import { newsOf, OPTIONS } from "../../shared/bridge";
import type { BoardCommand, HostFunctions, News, Options, Outcome } from "../../shared/bridge";
import type { Entry } from "../../shared/entry";
import { FLOWS } from "../../shared/flows";
import type { Answer, Finished, Move, State } from "../../shared/protocol";
import type { Edit } from "./buffer";
import { URI, type Client } from "./client";
import { deskOf } from "./desk";
import { Game } from "./game";
import { warn } from "./notices";
import { ask } from "./Questions";
import { keep, type Tab } from "./storage";
import type { Tabs } from "./tabs";
import { Text } from "./Text";

/** The page's end of the conversation with the board. */
export class PageHost {
  readonly game: Game;
  private readonly post: (news: News) => void;
  private readonly options: Options;
  private entry: Entry = "digit";
  private selected: string[] = [];
  private isCovered = false;

  constructor(
    private readonly client: Client,
    tab: Tab,
    options: Partial<Options>,
    tabs: Tabs,
  ) {
    const defaults = Object.fromEntries(OPTIONS.map((name) => [name, name === "showTimer"]));
    this.options = { ...(defaults as Options), ...options };
    const game = (this.game = new Game(client, tab, {
      onState: (state) => this.draw(state),
      onText: (before, after) => tabs.onText(game, before, after),
    }));
    client.handlers = {
      "sudoku/stateChanged": () => void game.refresh(),
      "sudoku/finished": ({ askName }: Finished) => askName && this.post({ type: "askName" }),
      "workspace/applyEdit": ({ edit }: { edit: Edit }) => ({ applied: game.buffer.apply(edit) }),
      "window/showMessage": ({ message }: { message: string }) => warn(message),
      "textDocument/publishDiagnostics": ({
        diagnostics,
      }: {
        diagnostics: typeof game.problems.value;
      }) => (game.problems.value = diagnostics),
    };
    const call = async (method: keyof HostFunctions, args: unknown[]) => {
      // Not within the board's own drawing, which a host's news would start again.
      await Promise.resolve();
      return Reflect.apply(this.functions[method], undefined, args) as never;
    };
    this.post = mount({ isInEditor: false, call });
    document.addEventListener("visibilitychange", () => this.reportSight());
  }

  /** Makes a move, and shows the answer. */
  async play(move: Move): Promise<Answer | undefined> {
    const answer = await this.game.play(move);
    if (answer) this.show(answer, move);
    return answer;
  }

  show(answer: Answer, move: Move): void {
    if (answer.replaced) this.setEntry("digit");
    if (answer.position) this.reportSight();
    // The protocol leaves the selection where it is after Delete.
    if (answer.next && move.move !== "erase") this.post({ type: "select", cell: answer.next });
    this.report(answer, move);
  }

  private readonly functions: HostFunctions = {
    ready: async () => {
      await this.game.refresh();
    },
    move: (move) => this.play(move),
    interrupt: () => this.game.interrupt(),
    select: (cells) => {
      this.selected = cells;
      this.reportSelection();
    },
    cover: (covered) => {
      this.isCovered = covered;
      this.reportSight();
    },
    setEntry: (entry) => this.setEntry(entry),
    setOption: async (name, value) => {
      this.options[name] = value;
      keep("options", this.options);
      await this.game.refresh();
    },
    setPlayer: async (name) => {
      await this.client.request("sudoku/setPlayer", { name });
    },
    run: async (command) => {
      await this.run(command);
      await this.game.refresh();
    },
    steps: async () => {
      const found = await this.game.ask("sudoku/steps", {}, true);
      if (found) this.report(found);
      return found;
    },
    trace: (options) => this.game.ask("sudoku/trace", options),
    catalog: () => this.client.request("sudoku/catalog", {}),
    stats: (page) => this.client.request("sudoku/stats", page),
    discard: async (id) => {
      await this.client.request("sudoku/discard", { id });
    },
    study: (method, params) => this.game.search(method, params, true),
  };

  private async run(command: BoardCommand): Promise<unknown> {
    const { game } = this;
    if (isFlow(command)) {
      return FLOWS[command](
        deskOf(
          game,
          (move) => this.play(move),
          (outcome) => this.report(outcome),
        ),
      );
    }
    switch (command) {
      case "undo":
      case "redo":
        return game.state?.moves.includes(command)
          ? this.play({ move: command })
          : game.buffer.travel(command);
      case "text":
        return ask("Text", () => <Text game={game} />);
      case "nextPuzzle":
      case "previousPuzzle":
        return this.turn(command === "nextPuzzle" ? "next" : "previous");
      case "close":
        return undefined;
    }
  }

  private async turn(way: "next" | "previous"): Promise<void> {
    const position = this.game.state?.puzzle?.[way];
    if (!position) return this.report({ ok: false, message: `There is no ${way} puzzle.` });
    this.game.goTo(position);
    this.reportSight();
    const { firstOpen } = await this.game.refresh();
    if (firstOpen) this.post({ type: "select", cell: firstOpen });
  }

  private report(outcome: Outcome | Answer, move?: Move): void {
    newsOf(outcome, this.game.state, move).forEach(this.post);
  }

  private setEntry(entry: Entry): void {
    this.entry = entry;
    if (this.game.state) this.draw(this.game.state);
  }

  private draw(state: State): void {
    const [{ place, elapsedMs }, { entry }] = [this.game, this];
    this.post({
      type: "snapshot",
      snapshot: {
        state,
        place,
        elapsedMs,
        entry,
        visible: !document.hidden,
        options: { ...this.options },
      },
    });
    this.reportSelection();
    document.title = state.title === null ? "Sudoku" : `${state.title} · Sudoku`;
  }

  private reportSight(): void {
    this.client.notify("sudoku/visible", {
      ...this.game.place,
      visible: !document.hidden && !this.isCovered,
    });
    // A hidden page may be ended without another word.
    if (document.hidden) this.client.server.flush();
  }

  private reportSelection(): void {
    if (this.game.state?.room)
      this.client.notify("sudoku/select", { uri: URI, cells: this.selected });
  }
}

function isFlow(command: BoardCommand): command is BoardCommand & keyof typeof FLOWS {
  return command in FLOWS;
}
