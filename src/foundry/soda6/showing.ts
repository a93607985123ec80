import { turnIsOver } from "../../engine/order.ts";
import { rowsOf } from "../../engine/state.ts";
import { isDead } from "../../rulesets/soda6/actors.ts";
import { APPROACHES, type Actor as ActorRow } from "../../rulesets/soda6/model.ts";
import { stationsOf } from "../../rulesets/soda6/special/moving.ts";
import { pursuitOf } from "../../rulesets/soda6/special/pursuit.ts";
import type { Showing } from "../binding.ts";
import { actionName, listOf, t, termName } from "../text.ts";
import { actorByKey } from "../world/keys.ts";
import { knowsNumbers } from "../world/sight.ts";
import { DocumentState } from "../world/state.ts";
import { sceneInPlay } from "../world/tokens.ts";
import { effectViews } from "./applications/effect-list.ts";
import { gmTools } from "./applications/gm-tools.ts";
import { ICONS } from "./hand/icons.ts";
import { zoneName } from "./map/scene-map.ts";
import { NOWHERE } from "./map/zone-map.ts";
import { drawPlay } from "./map/zones.ts";
import { anyRow } from "./world/house.ts";
import { isNoticed, isScouted, predictedPoses, staysHidden } from "./world/sight.ts";
import { sceneAspects } from "./world/stage.ts";
import { ours, Soda6Documents } from "./world/state.ts";

/** What scouting tells besides life and energy: the dice and the aspects. */
function dossierOf(row: Readonly<ActorRow>, actor: Actor.Implementation): string {
  const dice = APPROACHES.map((approach) => `${termName(approach)} d${row.approaches[approach]}`);
  return listOf([...dice, ...actor.items.filter(({ type }) => type === "aspect").map(({ name }) => name)]);
}

/** Escape comes when its total passes the threshold. The pursuit catches up when it reaches that total. */
function flightOf(state: Soda6Documents, key: string): object | undefined {
  const flight = key ? pursuitOf(state, key) : undefined;
  if (!flight) return undefined;
  const goal = flight.threshold + 1;
  const percent = (total: number): number => Math.min(100, (100 * total) / goal);
  return {
    ...flight,
    goal,
    text: t("Tracker.Flight", { ...flight, goal }),
    fled: percent(flight.escape),
    chased: percent(flight.pursuit),
  };
}

const STAT_ICONS = { life: "heart", armor: "shield", energy: "bolt" } as const;

/** The seat of everybody who is in a vehicle. The driver's is 0. Every token asks, so it is worked out once. */
const seatings = new WeakMap<DocumentState, Map<string, number>>();

function seatOf(state: Soda6Documents, key: string): number | undefined {
  const seating =
    seatings.get(state) ??
    new Map(
      rowsOf(state, "actors").flatMap(({ occupants = [] }) => occupants.map((each, seat) => [each, seat])),
    );
  seatings.set(state, seating);
  return seating.get(key);
}

export const showing: Showing = {
  isDead(state, key) {
    const row = ours(state).get("actors", key);
    return row !== undefined && isDead(row);
  },
  perceives: isNoticed,
  staysHidden,
  knowsNumbers: isScouted,

  /** An aspect of the scene, or a teleport station. */
  thingName(state, key) {
    const aspect = sceneAspects(state.venue.scene).find(({ id }) => id === key);
    const station = aspect ? undefined : stationsOf(ours(state)).find((each) => each.key === key);
    const scene = station && game.scenes.get(station.place);
    return scene
      ? t("Detailed", { name: scene.name, details: zoneName(scene, station.zone, NOWHERE) })
      : aspect?.name;
  },

  look(action) {
    const row = anyRow(action);
    const texts = row && "name" in row ? { name: row.name, hint: row.hint } : {};
    return { icon: ICONS[action], category: row?.category, ...texts };
  },

  stats(state, key) {
    const row = ours(state).get("actors", key);
    if (row?.kind !== "character") return [];
    return (["life", "armor", "energy"] as const).map((id) => ({
      id,
      icon: STAT_ICONS[id],
      label: termName(id),
      value: row[id].value,
    }));
  },

  labels({ state }, key, hover) {
    const seat = seatOf(ours(state), key);
    const effects = effectViews(key, ours(state).get("actors", key)?.effects ?? {});
    return [
      ...(seat === undefined ? [] : [termName(seat === 0 ? "driver" : "aboard")]),
      ...effects.map(({ text, brief, ends }) => (hover ? `${text} · ${ends}` : brief)),
    ];
  },

  row(progress, key) {
    const state = ours(progress.state);
    const [row, seat, actor] = [state.get("actors", key), state.get("seats", key), actorByKey(key)];
    const observed = row && knowsNumbers(key);
    return {
      extraActions: observed && seat && seat.actions > 1 && !turnIsOver(state, seat) ? seat.actions : 0,
      effects: effectViews(key, row?.effects ?? {}),
      flight: flightOf(state, key),
      poses: predictedPoses(key).map((id) => actionName(id)),
      dossier: observed && row.kind === "character" && actor && dossierOf(row, actor),
    };
  },

  tracker: () => ({ aspects: sceneAspects(sceneInPlay()) }),
  openTools: () => void gmTools().render({ force: true }),
  draw: drawPlay,
};
