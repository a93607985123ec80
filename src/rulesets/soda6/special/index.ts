import type { Note } from "../../../engine/record.ts";
import { actorOf, alter, editActor, isResource, neighbours, shift } from "../actors.ts";
import { damageItem } from "../damage.ts";
import { coverOf } from "../defence.ts";
import { effectsOf, placeTwin } from "../effects.ts";
import { itemsWhere } from "../items.ts";
import type { Soda6Play } from "../model.ts";
import { changeNote, flagNote, totalNote } from "../../../engine/notes.ts";
import type { Later, Stroke } from "../primitives.ts";
import type { Special } from "../row.ts";
import { rest } from "../gm/time.ts";
import { soar } from "./air.ts";
import { brake, drive } from "./driving.ts";
import { alight, board, buildStation, farTeleport, stride } from "./moving.ts";
import { chase, flee } from "./pursuit.ts";
import { ambush, predict, seeThrough } from "./stealth.ts";
import { summon } from "./summon.ts";
import { harvest, revive, transplant } from "./surgery.ts";

export function performSpecial(
  play: Soda6Play,
  rule: Special,
  stroke: Stroke,
  notes: Note[],
  later: Later,
): void {
  const { by, target } = stroke;
  switch (rule) {
    case "ambush":
      return ambush(play, stroke, notes);
    case "predict":
      return predict(play, stroke, notes, later);
    case "seeThrough":
      return seeThrough(play, stroke, notes, later);
    case "summon":
      return summon(play, stroke, notes, later);
    case "harvest":
      return harvest(play, stroke, notes, later);
    case "transplant":
      return transplant(play, stroke, notes);
    case "revive":
      return revive(play, target, notes);
    case "rest":
      return rest(play, target, notes);
    case "unlock":
      editActor(play, by).healer = true;
      notes.push(flagNote("healer"));
      return;
    case "buy":
      return buy(play, stroke, notes);
    case "shelter":
      return shelter(play, stroke, notes);
    case "stride":
      return stride(play, stroke);
    case "climb":
      notes.push(totalNote("altitude", ++editActor(play, by).altitude));
      return;
    case "soar":
      return soar(play, stroke, notes);
    case "flee":
      return flee(play, stroke, notes, later);
    case "chase":
      return chase(play, stroke, notes, later);
    case "station":
      return buildStation(play, stroke, notes);
    case "farTeleport":
      return farTeleport(play, stroke, notes, later);
    case "board":
    case "takeWheel":
      return board(play, stroke, notes, rule === "takeWheel");
    case "alight":
      notes.push(flagNote("onFoot"));
      return alight(play, by);
    case "turn": {
      const { vehicle = "", direction = "n" } = stroke.with;
      if (play.state.get("actors", vehicle)) editActor(play, vehicle).facing = direction;
      notes.push(flagNote(direction));
      return;
    }
    // These roll dice.
    case "drive":
      return void later.push(() => drive(play, stroke));
    case "brake":
      return void later.push(() => brake(play, stroke));
    case "scatter":
      for (const ref of itemsWhere(play.state, ({ zone }) => zone === stroke.with.to))
        damageItem(play, ref, stroke.size, notes);
  }
}

function buy(play: Soda6Play, { by, key, with: { stat, text } }: Stroke, notes: Note[]): void {
  if (!stat) return;
  if (stat === "aspect") editActor(play, by).aspects.push({ id: key, tag: "", name: text });
  else alter(play, by, stat, 1);
  if (isResource(stat)) shift(play, by, stat, 1, []);
  notes.push(changeNote(stat, 1));
}

/** A free move enters the cover of the one that it names. With no name and no direction, any cover in the zone. */
function shelter(play: Soda6Play, { by, target, with: { direction } }: Stroke, notes: Note[]): void {
  const { state } = play;
  const hosts = target !== by ? [target] : direction ? [] : neighbours(play, by);
  const made = effectsOf(actorOf(state, target), "cover").map(([key]) => ({ key, of: target }));
  const [pool] = [...hosts.flatMap((id) => coverOf(state, id)), ...(hosts.length > 0 ? made : [])];
  if (pool) placeTwin(play, pool.of, pool.key, by, "sheltered");
  notes.push(flagNote(pool ? "sheltered" : "shifted"));
}
