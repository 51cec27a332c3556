import { test } from "node:test";
import { cli, puzzle } from "../../test/support/native.mjs";
import { DESKTOP, phone } from "../../test/support/tab.mjs";
import { becomes } from "../../test/support/wait.mjs";
import { linkTo, visit } from "./site.mjs";

const SCREENS = {
  desktop: DESKTOP,
  phone: { ...phone(320, 568), colorScheme: "dark" },
  landscape: phone(667, 375),
};

const MANY_RULES = `mode: set
rule: cage 15 r1c1 r1c2 r2c1
rule: thermo r3c1-r3c4
rule: arrow r5c5 = r6c6 r7c7
rule: whisper r9c1-r9c4
rule: renban r7c1 r7c2 r8c3
rule: between r1c5-r1c8
rule: white-dot r4c7 r4c8
rule: black-dot r5c7 r5c8
rule: x r5c1 r5c2
rule: greater r6c1 r6c2
rule: quadruple 12 r2c7
rule: odd r8c5
rule: even r9c9
rule: sandwich 12 r4
rule: little-killer 10 r1c2 r2c1
rule: diagonal positive
${". . . . . . . . .\n".repeat(9)}`;

for (const [device, options] of Object.entries(SCREENS)) {
  test(`looks: axe finds nothing on any screen, on a ${device}`, async (t) => {
    const { tab, site } = await visit(t, "", options);
    const look = async (name, awaited) => {
      await tab.find(awaited).first().waitFor();
      await tab.inspect(`${device}-${name}`);
    };
    const open = (game) => tab.page.goto(site.address + linkTo(game));
    await look("start", ".level");
    await becomes(() => tab.find("body.dark").count(), Number(options.colorScheme === "dark"));
    await tab.click("Variants Killer, thermo and more, from 4×4 to 16×16");
    await look("variants", ".choices button");
    await tab.click("Back", "Lessons Learn each technique, with drills");
    await look("lessons", ".lessons button");
    await tab.find(".lessons button", { hasText: "X-Wing" }).first().click();
    await look("lesson", ".explanation");
    await tab.click("Start a drill");
    await look("drill", "text=Show me");

    await open({ text: cli(["new", "--technique", "xy-chain", "--seed", "3"]) });
    await look("game", ".game:not(.study) .note");
    await tab.click("Hint", "Explain", "Next");
    await look("hint", ".links");
    await tab.click("More");
    await look("more", "dialog");
    await tab.click("Start the race");
    await look("race", ".race");
    await tab.click("More", "Export…");
    await look("export", "dialog .options");
    await tab.press("Escape");
    await tab.click("Show the text");
    await look("text", "textarea");
    await tab.click("Close Text", "More", "Logic");
    await look("watch", ".frame-text");

    await open({ text: MANY_RULES });
    await look("setting", "[data-rule=arrow] circle");
    await open(puzzle(1, ["--variant", "jigsaw,killer"]));
    await tab.find("[data-rule=arrow]").first().waitFor({ state: "detached" });
    await tab.click("More", "Fill notes");
    await look("killer", ".note");
    await open(puzzle(1, ["--size", "16", "--difficulty", "easy"]));
    await look("sixteen", "#r16c16");

    const small = puzzle(1, ["--size", "4"]);
    await open(small);
    await tab.gridIs(small.givens);
    for (const cell of small.open) await tab.place(cell);
    await look("won", ".veil .name");
    await tab.click("Review");
    await look("review", ".timeline");
    await tab.click("Back", "Zen mode");
    await look("zen", ".in-colour");
    await tab.click("More", "History");
    await look("history", "table");
  });
}
