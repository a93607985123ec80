import template from "../../../../template.json" with { type: "json" };
import type { Note } from "../../../engine/record.ts";
import { actorOf, newTurn, turnOf } from "../actors.ts";
import { reckon } from "../damage.ts";
import { placeEffect } from "../effects.ts";
import type { Soda6Play } from "../model.ts";
import type { Later, Stroke } from "../primitives.ts";
import { vehicleRow } from "../vehicle.ts";

export function summon(play: Soda6Play, stroke: Stroke, notes: Note[], later: Later): void {
  const { by, key } = stroke;
  // Two members of one slot may have asked for the same id.
  const id = stroke.with.id === undefined || play.state.get("actors", stroke.with.id) ? key : stroke.with.id;
  const { side, zone, spot, altitude } = actorOf(play.state, by);
  play.state.put("actors", id, {
    ...vehicleRow({ value: 0, max: 0 }, { side, zone, spot, altitude }),
    kind: "character",
    approaches: { force: 1, quick: 1, clever: 1, sense: 1, stealth: 1, charm: 1 },
    life: { value: 1, max: 1 },
    sanity: { ...template.Actor.character.sanity },
    initiative: -1,
    owner: by,
  });
  if (turnOf(play.state, by)) play.state.put("seats", id, newTurn());
  placeEffect(play, by, { kind: "summoner", value: 0, ends: "never", about: id }, key);
  notes.push({ kind: "change", term: "summon", value: 1, ref: id });
  later.push(() => reckon(play, stroke, by));
}
