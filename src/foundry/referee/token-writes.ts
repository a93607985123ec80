import type { Change } from "../../engine/change.ts";
import type { GameRecord } from "../../engine/record.ts";
import { zoneHeight, zoneOf } from "../map/scene-map.ts";
import { Spots } from "../map/spots.ts";
import { degreesOf, readPoint, writePoint } from "../map/zone-map.ts";
import { SYSTEM } from "../system.ts";
import type { Write } from "../version.ts";
import type { DocumentState } from "../world/state.ts";
import type { Entry } from "./journal.ts";
import { changesByRow } from "./patch.ts";

/** The rules have already said where a token goes, so no wall may stop it halfway. */
export const UNCONSTRAINED = { ignoreWalls: true, ignoreCost: true };

/** Where a record puts one token, and where it stood before, so that undo can put it back exactly. */
export interface TokenMove {
  id: string;
  from: string;
  to: { x?: number; y?: number; elevation?: number; rotation?: number };
}

function lastValue(changes: readonly Change[], field: string): string | undefined {
  const value = changes.findLast(({ path }) => path[0] === field)?.to;
  return typeof value === "string" ? value : undefined;
}

/** The zone, altitude and facing that the rules change are a token's place, elevation and rotation. */
export function tokenMoves(record: GameRecord, state: DocumentState, history: readonly Entry[]): TokenMove[] {
  const reversed = new Set(record.reverses?.map(([seq]) => seq));
  const earlier = history.flatMap(({ seq, moves }) => (reversed.has(seq) ? moves : []));
  let spots: Spots | undefined;
  return [...changesByRow(record, "actors")].flatMap(([key, changes]) => {
    const token = state.tokens().get(key);
    if (!token) return [];
    const { id, _source: source } = token;
    const to: TokenMove["to"] = {};
    const [zone, facing] = [lastValue(changes, "zone"), lastValue(changes, "facing")];
    if (zone !== undefined) {
      const former = earlier.find(
        (move) => move.id === id && "x" in move.to && zoneOf(token, readPoint(move.from)) === zone,
      );
      const wanted = former?.from ?? lastValue(changes, "spot") ?? "";
      Object.assign(to, (spots ??= new Spots(token.parent)).within(token, zone, wanted));
    }
    const climb = changes.reduce((sum, { path, by = 0 }) => sum + (path[0] === "altitude" ? by : 0), 0);
    if (climb !== 0) to.elevation = source.elevation + climb * zoneHeight(token.parent);
    if (facing !== undefined) to.rotation = (degreesOf(facing) + 180) % 360;
    return Object.keys(to).length > 0 ? { id: id ?? "", from: writePoint(source), to } : [];
  });
}

export function tokenWrites({ moves, scene, seq }: Entry): Write[] {
  const parent = game.scenes.get(scene);
  const updates = moves.flatMap(({ id, to }) => {
    const token = parent?.tokens.get(id);
    return token && token.getFlag(SYSTEM, "stamp") !== seq
      ? { _id: id, ...to, [`flags.${SYSTEM}.stamp`]: seq }
      : [];
  });

  return [{ action: "update", documentName: "Token", parent, updates, constrainOptions: UNCONSTRAINED }];
}
