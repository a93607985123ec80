import { send } from "../../engine/landing.ts";
import { inOpenSlot } from "../../engine/order.ts";
import type { Play } from "../../engine/play.ts";
import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Ruleset, Step } from "../../engine/ruleset.ts";
import { fightOf, pendingId, rowsOf, type Pending, type State } from "../../engine/state.ts";
import { actorOf } from "./actors.ts";
import type { Action, Deed, Plan } from "./book.ts";
import { hexesBetween, METRES_PER_HEX, metresBetween } from "./geometry.ts";
import type { Body, BookGame } from "./model.ts";

/** Whoever stands this near to a first blow, on a side and in plain sight, is in the fight that it starts. */
const EARSHOT_METRES = 40;

type Written =
  | "id"
  | "newSeat"
  | "rank"
  | "isOut"
  | "hasActions"
  | "refill"
  | "passes"
  | "beginTurn"
  | "opensWithPurchases"
  | "ticksInPeace"
  | "foresee"
  | "land"
  | "bound";

/** What a book's rules have to say for themselves. The notes that a hook returns go on the round's card. */
export interface Parts<G extends BookGame> extends Pick<Ruleset<G>, Written> {
  map: "hex" | "metres";
  actions: Record<string, Action<G>>;
  /** Whether this seat has been readied for the round. A new one has not. */
  isReady(seat: Readonly<G["tables"]["seats"]>): boolean;
  /** Readies a seat, as by rolling initiative: as a round opens, or `late` for a newcomer. */
  ready(play: Play<G>, id: string, late: boolean): Note[];
  /** As the round ends, for every actor present, seated or not. */
  endRound?(play: Play<G>, id: string): Note[];
  /** As the fight ends, for every combatant. */
  endFight?(play: Play<G>, id: string): void;
}

export function planOf<G extends BookGame>({ by = "", targets = [], with: options }: Step<G>): Plan<G> {
  // Every option is optional.
  return { by, targets, options: options ?? ({} as G["options"]) };
}

/** Whether the turn and its budget bind this actor: it is in a fight, and the GM has not waived them. */
export function isBound<G extends BookGame>(state: State<G["tables"]>, { by, options }: Plan<G>): boolean {
  return !options.override && fightOf(state) !== undefined && state.get("seats", by) !== undefined;
}

type Outcome<G extends BookGame> = Omit<G["tables"]["pending"], keyof Pending> &
  Pick<Pending, "target"> &
  Partial<Pending>;

/** The row for an outcome of `from`, which is a deed or an earlier outcome. */
export function rowOf<G extends BookGame>(
  { deed, setting }: Play<G>,
  { by, line }: Pick<Pending, "by" | "line">,
  index: number,
  outcome: Outcome<G>,
): G["tables"]["pending"] {
  const usual = { since: setting.seq, held: false, asked: false, answered: false, forecast: 0 };
  // The two halves make up the row, which TypeScript cannot see through `Omit`.
  return { deed, line, index, by, ...usual, ...outcome } as G["tables"]["pending"];
}

/**
 * Sends an outcome to its target. It lands once the running beat is over, or once its target has answered.
 * `index` must differ from that of the line's other outcomes.
 */
export function sendTo<G extends BookGame>(
  play: Play<G>,
  from: Pick<Pending, "by" | "line">,
  index: number,
  outcome: Outcome<G>,
): void {
  send(play, rowOf(play, from, index, outcome));
}

/** An action of the actor's own turn, whose `time` is paid before it is played. */
export function paidFor<G extends BookGame>(
  time: string | undefined,
  pay: (play: Play<G>, deed: Deed<G>) => void,
  action: Action<G>,
): Action<G> {
  return {
    ...action,
    time,
    when: "turn",
    play(play, deed) {
      pay(play, deed);
      action.play(play, deed);
    },
  };
}

/** Starts a fight, or draws these actors into the running one. A scenario says for itself whether there is one. */
export function provoke<G extends BookGame>(play: Play<G>, ...actors: string[]): void {
  if (play.setting.assisted) play.provoked.push(...actors);
}

/** Keeps what a scenario may ask about an actor's latest rolls. */
export function remember<G extends BookGame>(
  play: Play<G>,
  id: string,
  latest: NonNullable<Body["latest"]>,
): void {
  if (play.setting.assisted) return;
  const actor: Body = play.state.edit("actors", id);
  actor.latest = { ...actor.latest, ...latest };
}

function requireTargets<G extends BookGame>(
  state: State<G["tables"]>,
  action: string,
  [least, most]: readonly [number, number],
  targets: readonly string[],
): void {
  for (const target of targets) actorOf(state, target);
  if (new Set(targets).size < targets.length) refuse("sameTarget");
  if (targets.length < least) refuse("needsTarget", { action });
  if (targets.length > most) refuse("tooManyTargets", { action, need: most });
}

/** A book's rules, as the engine takes them. */
export function rulesOf<G extends BookGame>(parts: Parts<G>): Ruleset<G> {
  const actions = new Map(Object.entries(parts.actions));

  function questionOf(
    state: State<G["tables"]>,
    step: Step<G>,
  ): Readonly<G["tables"]["pending"]> | undefined {
    const target = actions.get(step.do)?.answers?.(planOf(step));
    const hit = step.with?.hit;
    if (target === undefined) return undefined;
    return rowsOf(state, "pending")
      .filter((row) => row.asked && row.target === target && (hit === undefined || hit === pendingId(row)))
      .sort((a, b) => a.since - b.since || a.line - b.line || a.index - b.index)[0];
  }

  function answer(play: Play<G>, action: Action<G>, step: Step<G>, deed: Deed<G>): void {
    const id = pendingId(questionOf(play.state, step) ?? refuse("nothingToAnswer", { actor: deed.by }));
    const question = Object.assign(play.state.edit("pending", id), { asked: false, answered: true });
    action.play(play, { question, ...deed });
    // An answer may hand the question on, as covering an ally does.
    if (question.answered) return void play.due.push(id);
    send(play, question);
  }

  function act(play: Play<G>, step: Step<G>, line: number): void {
    const action = actions.get(step.do) ?? refuse("unknownAction", { detail: step.do });
    const deed: Deed<G> = { line, notes: [], ...planOf(step) };
    const { by, targets, notes } = deed;
    const { state } = play;
    if ((action.when === "gm") !== (step.by === undefined))
      refuse(step.by === undefined ? "needsActor" : "gmOnly", { action: step.do });
    if (step.by !== undefined && action.kinds?.includes(actorOf(state, by).kind) === false)
      refuse("wrongKind", { actor: by, action: step.do });

    if (action.when === "turn" && isBound(state, deed)) {
      if (!inOpenSlot(state, by)) refuse("outOfTurn", { actor: by });
      if (state.get("seats", by)?.ended) refuse("turnEnded", { actor: by });
    }
    requireTargets(state, step.do, action.targets ?? [0, 0], targets);
    if (action.answers) return answer(play, action, step, deed);
    action.play(play, deed);
    play.tell({ line, by: step.by, action: step.do, riders: [], notes });
  }

  /** Runs a hook for each of these actors, and puts what it has to say on one line of the round's card. */
  function forEach(
    play: Play<G>,
    ids: readonly string[],
    line: number,
    action: string,
    hook: (id: string) => Note[],
  ): void {
    const before = play.reported;
    ids.forEach((target, index) => {
      const notes = hook(target);
      if (notes.length > 0) play.report({ line, index, target, notes });
    });
    if (play.reported > before) play.tell({ line, action, riders: [], notes: [] });
  }

  function unready({ state }: Play<G>): string[] {
    return state.ids("seats").filter((id) => {
      const seat = state.get("seats", id);
      return seat && !parts.isReady(seat) && state.get("actors", id);
    });
  }

  return {
    ...parts,
    act,
    command: act,
    takesTurn: (step) => actions.get(step.do)?.when === "turn" && !step.with?.override,
    cutsIn: (step) => actions.get(step.do)?.when === "cutIn",
    answers: (state, step) => questionOf(state, step)?.deed,
    asks: (state, target) => state.get("actors", target)?.reaction === "ask",
    landingPhase: () => 0,

    admit({ state, setting }, { by, do: id }) {
      const action = actions.get(id);
      if (state.ids("pending").length === 0 || id === "decline" || action?.answers) return;
      // At a table, the slot waits for the answer by itself, and others need not.
      if (setting.assisted && id === "end-turn") return;
      const everybody = !setting.assisted || action?.when === "cutIn";
      const open = rowsOf(state, "pending").find(
        (row) => row.asked && (everybody || row.by === by || row.target === by),
      );
      if (open) refuse("awaitingAnswer", { actor: open.target });
    },

    drawnIn({ state }, actors) {
      const places = actors.flatMap((id) => {
        const { at } = actorOf(state, id);
        return at ? [at] : [];
      });
      const joins = (id: string): boolean => {
        const { at, side, hidden } = actorOf(state, id);
        if (!at || hidden || side === "neutral") return false;
        return places.some(
          (place) =>
            (parts.map === "hex" ? hexesBetween(place, at) * METRES_PER_HEX : metresBetween(place, at)) <=
            EARSHOT_METRES,
        );
      };
      return [...new Set([...state.ids("actors").filter(joins), ...actors])].filter(
        (id) => !parts.isOut(state, id),
      );
    },

    openRound(play) {
      const seated = play.state.ids("seats").filter((id) => play.state.get("actors", id));
      forEach(play, seated, 1, "start-round", (id) => parts.ready(play, id, false));
    },
    welcome: (play) => forEach(play, unready(play), 2, "join-combat", (id) => parts.ready(play, id, true)),
    closeRound: (play) =>
      forEach(play, play.state.ids("actors"), 0, "end-round", (id) => parts.endRound?.(play, id) ?? []),
    closeFight(play) {
      for (const id of play.state.ids("seats")) if (play.state.get("actors", id)) parts.endFight?.(play, id);
    },
  };
}
