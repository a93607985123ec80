import type { Change } from "../../../engine/change.ts";
import type { GameRecord } from "../../../engine/record.ts";
import type { Entry } from "../../referee/journal.ts";
import { changesByRow } from "../../referee/patch.ts";
import type { TokenMove } from "../../referee/token-writes.ts";
import { zoneHeight, zoneOf } from "../map/scene-map.ts";
import { Spots } from "../map/spots.ts";
import { degreesOf, readPoint, writePoint } from "../map/zone-map.ts";
import { Soda6Documents } from "../world/state.ts";

function lastValue(changes: readonly Change[], field: string): string | undefined {
  const value = changes.findLast(({ path }) => path[0] === field)?.to;
  return typeof value === "string" ? value : undefined;
}

/** The zone, altitude and facing that the rules change are a token's place, elevation and rotation. */
export function tokenMoves(
  record: GameRecord,
  state: Soda6Documents,
  history: readonly Entry[],
): TokenMove[] {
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
        (move) => move.id === id && "x" in move.to && zoneOf(token, readPoint(move.from ?? "")) === zone,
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
