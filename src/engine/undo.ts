import { keepInBounds } from "./bounds.ts";
import { collide, reverse, type Change } from "./change.ts";
import { declaredIn, rewound, standingBeats, standingSince, startOfFlow, type Standing } from "./history.ts";
import { landAll } from "./landing.ts";
import { currentSlot, inOpenSlot } from "./order.ts";
import { FIRST_LATE_INDEX, type Play } from "./play.ts";
import type { GameRecord, Moment } from "./record.ts";
import { refuse } from "./refusal.ts";
import { seatProvoked } from "./rounds.ts";
import type { Game } from "./ruleset.ts";
import { fightOf, rowsOf, type Seat } from "./state.ts";
import { resumeTurn, slotAwaitsMember } from "./turns.ts";

/**
 * Takes back one action. What followed from it by itself goes too, as long as nothing has happened since:
 * its slot opens again, and the others' hits are pending again. An older action is reversed alone, and the
 * order stays where it has got to.
 */
export function undo<G extends Game>(
  play: Play<G>,
  history: readonly GameRecord[],
  deed: string,
): GameRecord {
  const all = standingSince(history, [deed]);
  const declaration = all.find(({ beat }) => beat.deed === deed && beat.lines.length > 0);
  if (!declaration) refuse(history.some(({ undoes }) => undoes?.includes(deed)) ? "alreadyUndone" : "tooOld");

  const rest = [...all];
  const recent = takeRecent(rest, declaration);
  let older = rest.filter(({ beat }) => beat.deed === deed);
  revert(play, recent);

  const { at, kind } = declaration.beat;
  const counts = (change: Change): boolean => kind === "flow" || stillCounts(play, at, change);
  const blockers = rest.filter(
    (later) =>
      later.beat.deed !== deed &&
      older.some(
        (own) =>
          isAfter(later, own) &&
          // Whatever came after the start or end of a round or a fight rests on it.
          ((declaration.beat.kind === "flow" && later.beat.at !== undefined) ||
            own.beat.changes.some(
              (change) => counts(change) && later.beat.changes.some((c) => collide(change, c)),
            )),
      ),
  );
  // A slot that opened for an action since undone has no card of its own, and goes with its round or fight.
  if (declaration.beat.kind === "flow" && blockers.every(({ beat }) => beat.deed === undefined))
    older = rest.filter((standing) => standing.beat.deed === deed || blockers.includes(standing));
  else if (blockers.length > 0)
    refuse("dependedOn", { deeds: [...new Set(blockers.flatMap(({ beat }) => beat.deed ?? []))] });
  revert(play, older, counts);
  if (at)
    owe(
      play,
      at,
      older.flatMap(({ beat }) => beat.changes.filter((change) => !counts(change))),
    );

  const reversed = [...older, ...recent];
  keepInBounds(play, history, reversed);

  play.beat("undo", undefined, () => {
    if (!isNow(play, declaration.beat.at, "slot")) return;
    for (const { by, action } of all
      .filter(({ beat }) => beat.deed === deed)
      .flatMap(({ beat }) => beat.lines)) {
      if (by === undefined || !play.rules.takesTurn({ by, do: action }, play) || !inOpenSlot(play.state, by))
        continue;
      const seat: Seat = play.state.edit("seats", by);
      seat.ended = false;
    }
  });
  if (!fightOf(play.state)) {
    // Outside a fight, no slot will close on an answered hit that is pending again.
    landAll(
      play,
      rowsOf(play.state, "pending").filter(({ asked }) => !asked),
    );
    seatProvoked(play);
  }
  return close(play, history, reversed);
}

/** Takes back a deed together with everything that came after it. */
export function undoSince<G extends Game>(
  play: Play<G>,
  history: readonly GameRecord[],
  deed: string,
): GameRecord {
  const all = standingBeats(history);
  const since = all.slice(all.findIndex(({ beat }) => beat.deed === deed));
  // Another fight that runs beside this one is left alone.
  const rows = new Set<string>();
  const beats = since.filter(({ beat }) => {
    const touched = beat.changes.map(({ table, id }) => (table === "fight" ? "" : id));
    const ours =
      beat.deed === deed ||
      (beat.at
        ? beat.at[0] === fightOf(play.state)?.id || beat.at[0] === since[0]?.beat.at?.[0]
        : touched.some((id) => rows.has(id)));
    if (ours) for (const id of touched) rows.add(id);
    return ours;
  });
  revert(play, beats);
  keepInBounds(play, history, beats);
  return close(play, history, beats);
}

/** Goes back to just before the last slot or round closed, and takes back all that was done since. */
export function rewind<G extends Game>(
  play: Play<G>,
  history: readonly GameRecord[],
  span: "slot" | "round",
): GameRecord {
  const beats = rewound(history, (fightOf(play.state) ?? refuse("noFight")).id, span);
  if (beats.length === 0) refuse("nothingBefore");
  revert(play, beats);
  for (const { beat } of beats) if (beat.owed) owe(play, beat.owed.at, beat.owed.changes);
  keepInBounds(play, history, beats);
  // A slot in which everybody is done would close again at once.
  if (fightOf(play.state)?.open && !slotAwaitsMember(play)) {
    play.beat("flow", undefined, () => {
      for (const id of currentSlot(play.rules, play.state)) resumeTurn(play, id);
    });
  }
  return close(play, history, beats);
}

/** Takes back a "done". If it closed the slot, the slot opens again, as long as nothing has happened since. */
export function resume<G extends Game>(
  play: Play<G>,
  history: readonly GameRecord[],
  actor: string,
): GameRecord {
  const all = standingBeats(history);
  let closing: Standing[] = [];
  if (!inOpenSlot(play.state, actor)) {
    const flow = all.slice(startOfFlow(all, all.length - 1));
    // The closing record may also have opened the slot and ended turns, and that part stays.
    closing = flow.slice(flow.findIndex(({ beat }) => beat.deed !== undefined || beat.advances));
    if (!closing.some(({ beat }) => beat.advances && beat.at?.[0] === fightOf(play.state)?.id)) {
      refuse("slotClosed", { actor });
    }
    revert(play, closing);
    keepInBounds(play, history, closing);
  }
  play.beat("flow", undefined, () => resumeTurn(play, actor));
  return close(play, history, closing);
}

/** Moves out of `beats`, from its end, the deed's own beats and the flow that they led to. */
function takeRecent(beats: Standing[], declaration: Standing): Standing[] {
  const { deed, at } = declaration.beat;
  const taken: Standing[] = [];
  const startsFight = declaration.beat.kind === "flow" && at === undefined;
  for (let last = beats.at(-1); last && last.seq >= declaration.seq; last = beats.at(-1)) {
    const { seq } = last;
    const record = beats.slice(beats.findLastIndex((standing) => standing.seq !== seq) + 1);
    if (
      !record.some(
        ({ beat }) => beat.deed === deed || (beat.advances && at && String(beat.at) === String(at)),
      ) &&
      !endsHeldRound(record, at) &&
      !onlyOpensSlot(record)
    )
      break;
    // The blow that started a fight stays landed when only the fight is taken back.
    const foreign = record.findLastIndex(
      (other) =>
        (other.beat.kind === "act" && other.beat.deed !== deed) ||
        (startsFight && isAfter(declaration, other)),
    );
    taken.unshift(...beats.splice(beats.length - record.length + foreign + 1));
    if (foreign >= 0) break;
  }
  return taken;
}

/** Whether the record answers a question that alone kept the round open after the slot at `at` had closed. */
function endsHeldRound(record: readonly Standing[], at: Moment | undefined): boolean {
  const first = record[0]?.beat;
  if (!at || first?.deed === undefined || first.advances || first.lines.length > 0) return false;
  const next = String([at[0], at[1], at[2] + 1, at[3]]);
  return record.some(({ beat }) => beat.advances === "round" && String(beat.at) === next);
}

/** All that is left of a record whose action has been undone alone. */
function onlyOpensSlot(record: readonly Standing[]): boolean {
  return record.every(({ beat }) => beat.opens);
}

function isAfter(a: Standing, b: Standing): boolean {
  return a.seq > b.seq || (a.seq === b.seq && a.place > b.place);
}

function isNow<G extends Game>(
  play: Play<G>,
  at: Moment | undefined,
  span: "slot" | "pass" | "round",
): boolean {
  const fight = fightOf(play.state);
  if (fight?.id !== at?.[0] || fight?.round !== at?.[1]) return false;
  return span === "round" || (span === "pass" ? fight?.pass === at?.[3] : fight?.slot === at?.[2]);
}

/** A new round or pass refills the seats, so what a deed did to them before it no longer counts. */
function stillCounts<G extends Game>(
  play: Play<G>,
  at: Moment | undefined,
  { table, path }: Change,
): boolean {
  return (table !== "seats" && table !== "fight") || isNow(play, at, path[0] === "turn" ? "pass" : "round");
}

/** Reverses those of an undone deed's changes that count again, and keeps the rest in case play goes back further. */
function owe<G extends Game>(play: Play<G>, at: Moment, changes: readonly Change[]): void {
  const later = changes.filter((change) => !stillCounts(play, at, change));
  play.beat("undo", undefined, () => {
    for (const change of changes.toReversed()) if (!later.includes(change)) play.state.apply(reverse(change));
  });
  if (later.length > 0 && fightOf(play.state)?.id === at[0])
    play.beat("flow", undefined, (beat) =>
      Object.assign(beat, { opens: true, owed: { at, changes: later } }),
    );
}

function revert<G extends Game>(
  play: Play<G>,
  beats: readonly Standing[],
  counts: (change: Change) => boolean = () => true,
): void {
  play.beat("undo", undefined, () => {
    const changes = beats.flatMap(({ beat }) => beat.changes).filter(counts);
    for (const change of changes.reverse()) play.state.apply(reverse(change));
  });
}

/** Finishes the record, and has each card that lost only some beats show its earlier outcomes again. */
function close<G extends Game>(
  play: Play<G>,
  history: readonly GameRecord[],
  reversed: readonly Standing[],
): GameRecord {
  const undoes = declaredIn(reversed);
  const gone = new Set(reversed.map(({ beat }) => beat));
  const altered = new Set(reversed.flatMap(({ beat }) => beat.deed ?? []));
  for (const deed of undoes) altered.delete(deed);
  // What joined a card along the way has no earlier state to show, so it is emptied first.
  for (const { deed, outcomes } of gone) {
    if (deed === undefined || !altered.has(deed)) continue;
    for (const { line, index, target } of outcomes.filter((outcome) => outcome.index >= FIRST_LATE_INDEX))
      play.beat("undo", deed, () => play.report({ line, index, target, notes: [] }));
  }
  for (const standing of standingSince(history, altered)) {
    const { deed, outcomes } = standing.beat;
    if (deed === undefined || !altered.has(deed) || gone.has(standing.beat)) continue;
    play.beat("undo", deed, () => outcomes.forEach((outcome) => play.report(outcome)));
  }
  return { ...play.record(), reverses: reversed.map(({ seq, place }) => [seq, place]), undoes };
}
