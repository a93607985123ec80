import { burdenNote, flagNote, nameNote, totalNote, veiled } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { actorOf } from "../shared/actors.ts";
import type { Action, Actor, Deed, Game, Input, Intrusion, Rows, Test } from "./model.ts";
import { plainRoll } from "./pool.ts";
import { isDead, programOf, requireKind, sheetOf } from "./sheet.ts";

export const UNTOUCHED: Intrusion = { progress: 0, inside: false, detection: 0, spotted: false, logs: 0 };

export function intrusionsOf(node: Readonly<Actor> | undefined): [hacker: string, Intrusion][] {
  return Object.entries(node?.hackers ?? {}).map(([key, intrusion]) => [key.slice(1), intrusion]);
}

export function intrusionOf(state: Rows, node: string, hacker: string): Readonly<Intrusion> {
  return state.get("actors", node)?.hackers?.[`@${hacker}`] ?? UNTOUCHED;
}

export function editIntrusion({ state }: Game, node: string, hacker: string): Intrusion {
  return ((state.edit("actors", node).hackers ??= {})[`@${hacker}`] ??= { ...UNTOUCHED });
}

/** Moves the Detection Level and checks it (PS-28, PS-R11). */
export function detect(play: Game, node: string, hacker: string, change: number, notes: Note[]): void {
  const intrusion = editIntrusion(play, node, hacker);
  const sheet = sheetOf(play.state, hacker);
  const level = Math.max(0, intrusion.detection + change);
  notes.push(burdenNote("detection", level - intrusion.detection), totalNote("detection", level));
  intrusion.detection = level;
  if (intrusion.spotted || level <= sheet.response + programOf(sheet, "stealth")) return;
  Object.assign(intrusion, { spotted: true, progress: 0 });
  notes.push(flagNote("spotted"));
}

/** Puts what a node does on the card, for the GM and the node's owners. */
export function inSecret(
  play: Game,
  { line, targets: [target = ""] }: Test,
  body: (notes: Note[]) => void,
): void {
  const notes: Note[] = [];
  body(notes);
  // A late index, so that it is emptied if only an answer is taken back.
  play.report({ line, index: play.newIndex(), target, notes, secret: true });
}

/** PS-25 */
export function watch(play: Game, test: Test, hacker = test.by): void {
  const [node = ""] = test.targets;
  const { system, firewall } = sheetOf(play.state, node);
  inSecret(play, test, (notes) =>
    detect(play, node, hacker, plainRoll(play, node, "watch", system + firewall, notes).hits, notes),
  );
}

/** PS-29, PS-R13 */
export function forget(play: Game, node: string, hacker: string): void {
  Object.assign(editIntrusion(play, node, hacker), { spotted: false, detection: 0 });
}

/** An IC searches its node as the round ends, however quiet the intruders were (PS-26, PS-R12). */
export function patrol(play: Game, id: string): Note[] {
  const { state } = play;
  const ic = sheetOf(state, id);
  const notes: Note[] = [];
  for (const [hacker, { inside }] of intrusionsOf(state.get("actors", ic.patrols))) {
    if (!inside || ic.slain || !state.get("actors", hacker)) continue;
    const sheet = sheetOf(state, hacker);
    if (isDead(sheet) || (sheet.node || ic.patrols) !== ic.patrols) continue;
    notes.push(nameNote("hacker", hacker));
    const found = plainRoll(play, id, "analyze", ic.system + programOf(ic, "analyze"), notes).hits;
    const masked = plainRoll(play, hacker, "spoof", sheet.system + programOf(sheet, "spoof"), notes).hits;
    detect(play, ic.patrols, hacker, Math.max(0, found - masked), notes);
  }
  return notes.map(veiled);
}

/** What the GM rules about one hacker and one node. */
function ruling(
  icon: string,
  rule: (play: Game, deed: Deed, node: string, hacker: string) => void,
  ...inputs: Input[]
): Action {
  return {
    icon,
    category: "general",
    when: "gm",
    targets: [1, 1],
    inputs: [{ name: "hacker", kind: "actor", choices: ["character"], required: true }, ...inputs],
    play(play, deed) {
      const [node = ""] = deed.targets;
      const hacker = deed.options.hacker ?? refuse("needsHacker");
      requireKind(play.state, node, ["node"]);
      if (actorOf(play.state, hacker).kind !== "character") refuse("needsHacker");
      deed.notes.push(nameNote("node", node), nameNote("hacker", hacker));
      rule(play, deed, node, hacker);
    },
  };
}

export const DETECTION_COMMANDS: Record<string, Action> = {
  "set-detection": ruling(
    "gauge",
    (play, deed, node, hacker) => {
      const change = Math.floor(deed.options.value ?? 0) - intrusionOf(play.state, node, hacker).detection;
      inSecret(play, deed, (notes) => detect(play, node, hacker, change, notes));
    },
    { name: "value", kind: "number", default: 0 },
  ),
  "confirm-research": ruling("book", (play, _, node, hacker) => forget(play, node, hacker)),
  // PS-25 leaves it to the GM what else is unauthorised.
  "node-roll": ruling("eye", (play, deed, _, hacker) => watch(play, deed, hacker)),
};
