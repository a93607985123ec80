import { flagNote, modifierNotes, nameNote, totalNote, veiled } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { plainName } from "../shared/actors.ts";
import { verdictNote } from "../shared/dice.ts";
import { remember } from "../shared/rules.ts";
import { detect, editIntrusion, forget, inSecret, intrusionOf, watch } from "./detection.ts";
import type { Action, Board, Deed, Game, Input, Test } from "./model.ts";
import { ACCESS, PROGRAMS } from "./options.ts";
import { declare, plainRoll, ROLL_INPUTS, type Sequel } from "./pool.ts";
import { programOf, requireKind, sheetOf, skillDice } from "./sheet.ts";
import { boundSeat, inTurn, spend } from "./turn.ts";

/** PS-23, PS-R11 */
export const ENTRY: Sequel = {
  term: "enter",
  finish(play, test, { hits }, notes) {
    const [node = ""] = test.targets;
    const { response, firewall } = sheetOf(play.state, node);
    const intrusion = editIntrusion(play, node, test.by);
    const progress = Math.max(0, intrusion.progress) + hits;
    const inside = progress >= response + firewall;
    Object.assign(intrusion, { inside, progress: inside ? 0 : progress });
    notes.push(totalNote("progress", progress), veiled(totalNote("threshold", response + firewall)));
    if (inside) notes.push(flagNote("inside"));
    watch(play, test);
  },
};

/** PS-27, PS-R12 */
export const SCRUB: Sequel = {
  term: "scrub",
  finish(play, test, { hits }) {
    const [node = ""] = test.targets;
    const sheet = sheetOf(play.state, node);
    const spotted = intrusionOf(play.state, node, test.by).spotted ? 2 : 0;
    const dice = sheet.system + sheet.firewall + programOf(sheet, "encrypt") + spotted;
    inSecret(play, test, (notes) => {
      notes.push(...modifierNotes("spotted", spotted));
      const resisted = plainRoll(play, node, "resistance", dice, notes).hits;
      detect(play, node, test.by, Math.min(0, resisted - hits), notes);
    });
  },
};

/** Against a threshold or the node's pool, either of them raised (PS-30, PS-31). */
function judge(play: Game, test: Test, hits: number, raised: number, notes: Note[]): void {
  const {
    by,
    targets: [node = ""],
    options: { opposed, threshold = 1 },
  } = test;
  if (opposed === undefined) notes.push(veiled(totalNote("threshold", threshold + raised)));
  const need =
    opposed === undefined
      ? threshold + raised
      : plainRoll(play, node, "resistance", opposed + raised, notes).hits + 1;
  notes.push(verdictNote(hits >= need));
  remember(play, by, { succeeded: hits >= need });
}

export const COMMAND: Sequel = {
  term: "command",
  finish(play, test, { hits }, notes) {
    const {
      by,
      targets: [node = ""],
      options: { access, quiet, traceless },
    } = test;
    // PS-R12
    const raises = Object.entries({
      admin: access === "admin" ? 4 : 0,
      security: access === "security" ? 2 : 0,
      spotted: intrusionOf(play.state, node, by).spotted ? 2 : 0,
      quiet: quiet ? 2 : 0,
      traceless: traceless ? 1 : 0,
    });
    notes.push(...raises.flatMap((raise) => modifierNotes(...raise)));
    judge(
      play,
      test,
      hits,
      raises.reduce((sum, [, by]) => sum + by, 0),
      notes,
    );
    if (!traceless) editIntrusion(play, node, by).logs++;
    if (!quiet) watch(play, test);
  },
};

/** PS-32, PS-R13 */
export const SPOOF: Sequel = {
  term: "spoof-order",
  finish(play, test, { hits }, notes) {
    judge(play, test, hits, 0, notes);
    watch(play, test);
  },
};

function hackerCards({ state }: Board, by: string): object[] {
  return Object.values(sheetOf(state, by).programs).some((value) => value > 0) ? [{}] : [];
}

/** What a hacker does to a node. */
function onNode(
  time: "free" | "complex",
  icon: string,
  inputs: Input[],
  act: (play: Game, deed: Deed, node: string) => void,
): Action {
  return inTurn(time, {
    icon,
    category: "variation",
    kinds: ["character"],
    targets: [1, 1],
    inputs,
    cards: hackerCards,
    play(play, deed) {
      const [node = ""] = deed.targets;
      requireKind(play.state, node, ["node"]);
      deed.notes.push(nameNote("node", node));
      act(play, deed, node);
    },
  });
}

/** Rolls a skill and a program on a node. Coming from another node takes the free action (PS-24). */
function hack(play: Game, deed: Deed, node: string, sequel: Sequel, skill: string, program: string): void {
  const { by, options } = deed;
  const sheet = sheetOf(play.state, by);
  if (sheet.node && sheet.node !== node) spend(play, deed, "free");
  // A scenario's hacker is nowhere in particular until it says so.
  if (sheet.node || play.setting.assisted) play.state.edit("actors", by).node = node;
  if (sequel === COMMAND || sequel === SPOOF) {
    const given = [options.threshold, options.opposed].filter((test) => test !== undefined).length;
    if (given > 1 || (given < 1 && !play.setting.assisted)) refuse("needsTest");
  }
  declare(play, sequel, deed, { base: skillDice(sheet, skill) + programOf(sheet, program) });
}

function requireInside({ state }: Game, { by }: Deed, node: string): void {
  if (!intrusionOf(state, node, by).inside) refuse("needsInside", { actor: by, target: node });
}

const TEST_INPUTS: Input[] = [
  { name: "threshold", kind: "number" },
  { name: "opposed", kind: "number" },
  ...ROLL_INPUTS,
];

export const HACKING_ACTIONS: Record<string, Action> = {
  enter: onNode("complex", "door-open", ROLL_INPUTS, (play, deed, node) => {
    const { by, options } = deed;
    const { inside, spotted } = intrusionOf(play.state, node, by);
    if (inside) refuse("alreadyInside", { actor: by, target: node });
    // PS-29
    if (spotted) refuse("spotted", { actor: by, target: node });
    if (options.quiet) refuse("badChoice", { action: "enter" });
    // PS-23: once a round in AR. In VR the complex action makes it once a pass.
    const seat = boundSeat(play, deed);
    const vr = ["cold", "hot"].includes(plainName(sheetOf(play.state, by).link));
    if (!vr && seat?.tried.includes(node)) refuse("limitReached", { actor: by, action: "enter" });
    seat?.tried.push(node);
    hack(play, deed, node, ENTRY, "hacking", "exploit");
  }),
  scrub: onNode("complex", "eraser", ROLL_INPUTS, (play, deed, node) => {
    requireInside(play, deed, node);
    hack(play, deed, node, SCRUB, "computer", "edit");
  }),
  command: onNode(
    "complex",
    "terminal",
    [
      { name: "access", kind: "choice", choices: ACCESS, default: "user" },
      { name: "quiet", kind: "flag" },
      { name: "traceless", kind: "flag" },
      { name: "skill", kind: "text", default: "hacking" },
      { name: "program", kind: "choice", choices: PROGRAMS, default: "exploit" },
      ...TEST_INPUTS,
    ],
    (play, deed, node) => {
      requireInside(play, deed, node);
      hack(play, deed, node, COMMAND, deed.options.skill ?? "hacking", deed.options.program ?? "exploit");
    },
  ),
  "spoof-order": onNode("complex", "masks-theater", TEST_INPUTS, (play, deed, node) =>
    hack(play, deed, node, SPOOF, "hacking", "spoof"),
  ),
  "new-exploit": onNode("free", "bug", [], (play, { by }, node) => forget(play, node, by)),
  // PS-24
  "change-node": onNode("free", "network-wired", [], ({ state }, { by }, node) => {
    state.edit("actors", by).node = node;
  }),
  "leave-node": onNode("free", "right-from-bracket", [], (play, deed, node) => {
    requireInside(play, deed, node);
    editIntrusion(play, node, deed.by).inside = false;
  }),
  "start-program": inTurn("free", {
    icon: "play",
    category: "variation",
    kinds: ["character"],
    usual: "timely",
    inputs: [{ name: "program", kind: "choice", choices: PROGRAMS, required: true }],
    cards({ state }, by) {
      const stopped = sheetOf(state, by).stopped.map(plainName);
      return PROGRAMS.flatMap((program) =>
        stopped.includes(program) ? { with: { program }, terms: [program] } : [],
      );
    },
    play({ state }, { by, options: { program }, notes }) {
      const { stopped } = sheetOf(state, by);
      const rest = stopped.filter((name) => plainName(name) !== program);
      if (!program || rest.length === stopped.length) refuse("noChoice", { action: "start-program" });
      state.edit("actors", by).stopped = rest;
      notes.push(flagNote(program));
    },
  }),
};
