/* eslint-disable */
// Stands in for the fields and moves that the server does not have yet.
export async function interim(send: (m: string, p: any) => Promise<any>, method: string, p: any) {
  const name = p.move;
  if (method === "sudoku/move") {
    if (name === "backspace") p = { ...p, move: "erase" };
    if (name === "type") {
      const note = p.pen !== "digit" || p.cells.length > 1;
      const move = p.digit === 0 ? "erase" : note ? "note" : "place";
      p = { ...p, move, corner: p.pen === "corner", digit: p.digit || undefined };
    }
  }
  const r = await send(method, p);
  if (method === "sudoku/move") {
    r.replaced ??= r.ok && ["new", "blank", "zen", "restore", "challenge"].includes(name);
    if (r.replaced) r.next ??= "r1c1";
    if (name === "backspace") r.next = null;
  }
  const cap = (w: string) => w.charAt(0).toUpperCase() + w.slice(1);
  if (method === "sudoku/state") {
    r.label ??= cap(["setting", "zen"].includes(r.status) ? r.status : (r.difficulty ?? "sudoku"));
    const words: any = { invalid: "Not playable", paused: "Paused", solved: "Solved" };
    r.summary ??= r.setting?.summary ?? words[r.status] ?? `${r.left} left`;
    r.timed ??= ["ready", "playing", "paused", "solved"].includes(r.status);
    const game = "hint check reveal rewind pause editClues";
    r.moves ??= `type erase solve reset fillNotes clearNotes ${r.timed ? game : ""}`.split(" ");
    if (r.result) {
      r.result.help ??= `${r.result.hints} hints, ${r.result.mistakes} mistakes`;
      r.result.beaten ??= null;
    }
  }
  if (method === "sudoku/catalog") {
    const paces = Object.entries({ Gentle: 20, Steady: 8, Quick: 3, Fierce: 1 });
    r.paces ??= paces.map(([name, seconds]) => ({ id: name, name, seconds }));
    r.defaultPace ??= "Steady";
  }
  if (method === "sudoku/stats") {
    r.gameCount ??= r.games.length;
    r.unfinishedCount ??= r.unfinished.length;
  }
  return r;
}
